//! Heuristics that the user writes, such as `max(manhattan, 2*misplaced)`.

use crate::notation::{Named, Result, bail, excerpt, normalize};
use winnow::ascii::multispace0;
use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated};
use winnow::token::take_while;
use winnow::{ModalResult, Parser};

// Parsing and evaluating are recursive, so these limit how deep they go.
const MAX_LENGTH: usize = 400;
const MAX_BRACKETS: usize = 40;

/// Arithmetic over the built-in heuristics `T`.
#[derive(Debug, Clone)]
pub(crate) struct Expression<T> {
    text: String,
    root: Node<T>,
}

#[derive(Debug, Clone)]
enum Node<T> {
    Number(f64),
    Term(T),
    Apply(Box<Operation<T>>),
}

#[derive(Debug, Clone)]
struct Operation<T> {
    operator: Operator,
    left: Node<T>,
    right: Node<T>,
}

#[derive(Debug, Clone, Copy)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Max,
    Min,
}

impl Operator {
    fn of<T>(self, left: Node<T>, right: Node<T>) -> Node<T> {
        Node::Apply(Box::new(Operation {
            operator: self,
            left,
            right,
        }))
    }

    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Max => left.max(right),
            Self::Min => left.min(right),
        }
    }
}

impl<T: Named> From<T> for Expression<T> {
    fn from(term: T) -> Self {
        Self {
            text: term.name().to_owned(),
            root: Node::Term(term),
        }
    }
}

impl<T> std::fmt::Display for Expression<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl<T: Named> Expression<T> {
    pub fn parse(text: &str) -> Result<Self> {
        let text = normalize(text).trim().to_lowercase().replace('×', "*");
        if text.len() > MAX_LENGTH || text.matches('(').count() > MAX_BRACKETS {
            bail!(
                "a heuristic may have at most {MAX_LENGTH} characters and {MAX_BRACKETS} brackets",
                MAX_LENGTH,
                MAX_BRACKETS
            );
        }
        // Names with a hyphen would read as a subtraction.
        let mut spelt = text.clone();
        for name in T::names() {
            spelt = spelt.replace(name, &name.replace('-', "_"));
        }
        match sum.parse(&spelt) {
            Ok(root) => Ok(Self {
                root: root.resolve()?,
                text,
            }),
            Err(error) => bail!(
                "cannot read the heuristic '{text}' at character {place}; \
                 use names, numbers, + - * /, max(a, b) and min(a, b)",
                text = excerpt(&text),
                place = error.offset() + 1
            ),
        }
    }

    /// The one built-in heuristic that this is, if it is no more than that.
    pub fn plain(&self) -> Option<T> {
        match self.root {
            Node::Term(term) => Some(term),
            _ => None,
        }
    }

    pub fn uses(&self, term: T) -> bool {
        self.text.contains(term.name())
    }

    pub fn value(&self, term: &impl Fn(T) -> f64) -> f64 {
        self.root.value(term)
    }

    /// Whether it is consistent by its form alone, given which terms are.
    pub fn is_consistent(&self, term: &impl Fn(T) -> bool) -> bool {
        self.root.slope(term) <= 1.0
    }
}

impl Node<&str> {
    /// The same tree with each name looked up.
    fn resolve<T: Named>(&self) -> Result<Node<T>> {
        match self {
            Self::Number(number) => Ok(Node::Number(*number)),
            Self::Term(name) => {
                T::from_name(phrase!("heuristic"), &name.replace('_', "-")).map(Node::Term)
            }
            Self::Apply(operation) => {
                let Operation {
                    operator,
                    left,
                    right,
                } = &**operation;
                if matches!((operator, right), (Operator::Divide, Self::Number(0.0))) {
                    bail!("the heuristic divides by 0");
                }
                Ok(operator.of(left.resolve()?, right.resolve()?))
            }
        }
    }
}

impl<T: Copy> Node<T> {
    fn value(&self, term: &impl Fn(T) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Term(name) => term(*name),
            Self::Apply(operation) => {
                let left = operation.left.value(term);
                let right = operation.right.value(term);
                operation.operator.apply(left, right)
            }
        }
    }

    /// A factor k such that this is 0 at a goal and falls by at most k times a step's cost.
    /// It is infinite where the form shows none.
    fn slope(&self, is_consistent: &impl Fn(T) -> bool) -> f64 {
        match self {
            Self::Number(0.0) => 0.0,
            Self::Term(term) if is_consistent(*term) => 1.0,
            Self::Apply(operation) => operation.slope(is_consistent),
            _ => f64::INFINITY,
        }
    }
}

impl<T: Copy> Operation<T> {
    fn slope(&self, is_consistent: &impl Fn(T) -> bool) -> f64 {
        let slope = |node: &Node<T>| node.slope(is_consistent);
        match (self.operator, &self.left, &self.right) {
            (Operator::Add, left, right) => slope(left) + slope(right),
            (Operator::Max | Operator::Min, left, right) => slope(left).max(slope(right)),
            (Operator::Multiply, Node::Number(k), right) if *k > 0.0 => k * slope(right),
            (Operator::Multiply, left, Node::Number(k)) if *k > 0.0 => k * slope(left),
            (Operator::Divide, left, Node::Number(k)) => slope(left) / k,
            _ => f64::INFINITY,
        }
    }
}

// The grammar: a sum is products joined by + and -, and a product is atoms joined by * and /.

type Parsed<'a> = ModalResult<Node<&'a str>>;

fn sum<'a>(input: &mut &'a str) -> Parsed<'a> {
    chain(input, product, plus_or_minus)
}

fn product<'a>(input: &mut &'a str) -> Parsed<'a> {
    chain(input, atom, times_or_over)
}

fn plus_or_minus(input: &mut &str) -> ModalResult<Operator> {
    alt(('+'.value(Operator::Add), '-'.value(Operator::Subtract))).parse_next(input)
}

fn times_or_over(input: &mut &str) -> ModalResult<Operator> {
    alt(('*'.value(Operator::Multiply), '/'.value(Operator::Divide))).parse_next(input)
}

/// Operands with signs between them, grouped from the left.
fn chain<'a>(
    input: &mut &'a str,
    operand: fn(&mut &'a str) -> Parsed<'a>,
    sign: fn(&mut &'a str) -> ModalResult<Operator>,
) -> Parsed<'a> {
    let mut tree = operand(input)?;
    let rest: Vec<_> = repeat(0.., (sign, operand)).parse_next(input)?;
    for (operator, right) in rest {
        tree = operator.of(tree, right);
    }
    Ok(tree)
}

fn atom<'a>(input: &mut &'a str) -> Parsed<'a> {
    let digits = take_while(1.., ('0'..='9', '.'));
    let number = digits.parse_to().map(Node::Number);
    let bracketed = delimited('(', sum, ')');
    let any_atom = alt((number, bracketed, name_or_call));
    delimited(multispace0, any_atom, multispace0).parse_next(input)
}

fn name_or_call<'a>(input: &mut &'a str) -> Parsed<'a> {
    let name = take_while(1.., ('a'..='z', '_')).parse_next(input)?;
    let operator = match name {
        "max" => Operator::Max,
        "min" => Operator::Min,
        _ => return Ok(Node::Term(name)),
    };
    let mut tree = preceded((multispace0, '('), sum).parse_next(input)?;
    let rest: Vec<_> = delimited(opt(','), separated(0.., sum, ','), ')').parse_next(input)?;
    for argument in rest {
        tree = operator.of(tree, argument);
    }
    Ok(tree)
}
