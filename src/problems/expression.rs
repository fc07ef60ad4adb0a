//! Heuristics that the user writes, such as `max(manhattan, 2*misplaced)`.

use crate::notation::{Named, Result, bail, excerpt, normalize};
use winnow::ascii::multispace0;
use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated};
use winnow::token::{one_of, take_while};
use winnow::{ModalResult, Parser};

const MAX_LENGTH: usize = 400;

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
    Apply(Operator, Box<[Node<T>; 2]>),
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
        if text.len() > MAX_LENGTH || text.matches('(').count() > 40 {
            bail!("a heuristic may have at most {MAX_LENGTH} characters and 40 brackets");
        }
        // Names with a hyphen would read as a subtraction.
        let spelt = T::ALL.iter().fold(text.clone(), |text, term| {
            text.replace(term.name(), &term.name().replace('-', "_"))
        });
        match sum.parse(&spelt) {
            Ok(root) => Ok(Self {
                root: root.resolve()?,
                text,
            }),
            Err(error) => bail!(
                "cannot read the heuristic '{}' at character {}; use names, numbers, + - * /, max(a, b) and min(a, b)",
                excerpt(&text),
                error.offset() + 1
            ),
        }
    }

    /// The one built-in heuristic that this is, if it is no more than that.
    pub fn plain(&self) -> Option<T> {
        if let Node::Term(term) = self.root {
            Some(term)
        } else {
            None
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
    fn resolve<T: Named>(&self) -> Result<Node<T>> {
        Ok(match self {
            Self::Number(number) => Node::Number(*number),
            Self::Term(name) => Node::Term(T::from_name("heuristic", &name.replace('_', "-"))?),
            Self::Apply(Operator::Divide, sides) if matches!(sides[1], Self::Number(0.0)) => {
                bail!("the heuristic divides by 0")
            }
            Self::Apply(operator, sides) => Node::Apply(
                *operator,
                Box::new([sides[0].resolve()?, sides[1].resolve()?]),
            ),
        })
    }
}

impl<T: Copy> Node<T> {
    fn value(&self, term: &impl Fn(T) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Term(name) => term(*name),
            Self::Apply(operator, sides) => {
                let (a, b) = (sides[0].value(term), sides[1].value(term));
                match operator {
                    Operator::Add => a + b,
                    Operator::Subtract => a - b,
                    Operator::Multiply => a * b,
                    Operator::Divide if b == 0.0 => 0.0,
                    Operator::Divide => a / b,
                    Operator::Max => a.max(b),
                    Operator::Min => a.min(b),
                }
            }
        }
    }

    /// A factor k such that this is 0 at a goal and falls by at most k times a step's cost.
    fn slope(&self, consistent: &impl Fn(T) -> bool) -> f64 {
        match self {
            Self::Number(0.0) => 0.0,
            Self::Term(term) if consistent(*term) => 1.0,
            Self::Apply(operator, sides) => match (operator, &**sides) {
                (Operator::Add, [a, b]) => a.slope(consistent) + b.slope(consistent),
                (Operator::Max | Operator::Min, [a, b]) => {
                    a.slope(consistent).max(b.slope(consistent))
                }
                (Operator::Multiply, [Self::Number(k), a] | [a, Self::Number(k)]) if *k > 0.0 => {
                    k * a.slope(consistent)
                }
                (Operator::Divide, [a, Self::Number(k)]) => a.slope(consistent) / k,
                _ => f64::INFINITY,
            },
            _ => f64::INFINITY,
        }
    }
}

type Parsed<'a> = ModalResult<Node<&'a str>>;

fn chain<'a>(
    input: &mut &'a str,
    operand: fn(&mut &'a str) -> Parsed<'a>,
    signs: [(char, Operator); 2],
) -> Parsed<'a> {
    let first = operand(input)?;
    let rest: Vec<_> =
        repeat(0.., (one_of(signs.map(|sign| sign.0)), operand)).parse_next(input)?;
    Ok(rest.into_iter().fold(first, |a, (sign, b)| {
        Node::Apply(signs[usize::from(sign == signs[1].0)].1, Box::new([a, b]))
    }))
}

fn sum<'a>(input: &mut &'a str) -> Parsed<'a> {
    chain(
        input,
        product,
        [('+', Operator::Add), ('-', Operator::Subtract)],
    )
}

fn product<'a>(input: &mut &'a str) -> Parsed<'a> {
    chain(
        input,
        atom,
        [('*', Operator::Multiply), ('/', Operator::Divide)],
    )
}

fn atom<'a>(input: &mut &'a str) -> Parsed<'a> {
    let number = take_while(1.., ('0'..='9', '.'))
        .parse_to()
        .map(Node::Number);
    delimited(
        multispace0,
        alt((number, delimited('(', sum, ')'), name_or_call)),
        multispace0,
    )
    .parse_next(input)
}

fn name_or_call<'a>(input: &mut &'a str) -> Parsed<'a> {
    let name = take_while(1.., ('a'..='z', '_')).parse_next(input)?;
    let operator = match name {
        "max" => Operator::Max,
        "min" => Operator::Min,
        _ => return Ok(Node::Term(name)),
    };
    let first = preceded((multispace0, '('), sum).parse_next(input)?;
    let rest: Vec<_> = delimited(opt(','), separated(0.., sum, ','), ')').parse_next(input)?;
    Ok(rest
        .into_iter()
        .fold(first, |a, b| Node::Apply(operator, Box::new([a, b]))))
}
