//! From the tokens of a constraint to its expression, by recursive descent.

use super::tokens::Token;
use crate::csp::{Comparison, Expression, Operator, Value, Variable};
use crate::notation::{Error, Result, bail, error, excerpt, unknown};
use rustc_hash::FxHashMap;

const MAX_DEPTH: usize = 50;

const COMPARISONS: [(&str, Comparison); 6] = [
    ("=", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];
const PRODUCTS: [(&str, Operator); 3] = [
    ("*", Operator::Times),
    ("/", Operator::Divide),
    ("%", Operator::Remainder),
];

/// What the declarations have named.
#[derive(Default)]
pub(super) struct Names {
    pub variables: Vec<Variable>,
    pub words: Vec<String>,
    pub variable_places: FxHashMap<String, usize>,
    pub word_places: FxHashMap<String, usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Number,
    /// It may be used as the number 0 or 1.
    Truth,
    /// A word, or a variable that has words among its values. It holds the name.
    Word(&'a str),
}

struct Typed<'a> {
    expression: Expression,
    kind: Kind<'a>,
}

impl Typed<'_> {
    fn number(expression: Expression) -> Self {
        Self {
            expression,
            kind: Kind::Number,
        }
    }

    fn truth(expression: Expression) -> Self {
        Self {
            expression,
            kind: Kind::Truth,
        }
    }

    fn into_number(self) -> Result<Expression> {
        if let Kind::Word(name) = self.kind {
            bail!(
                "'{}' is not a number; words take only = and !=",
                excerpt(name)
            );
        }
        Ok(self.expression)
    }

    fn into_truth(self) -> Result<Expression> {
        if self.kind != Kind::Truth {
            bail!("a comparison is missing; write a constraint such as A + B = 5");
        }
        Ok(self.expression)
    }
}

pub(super) fn constraint(tokens: &[Token], names: &Names) -> Result<Expression> {
    let mut parser = Parser {
        tokens,
        names,
        depth: 0,
    };
    let whole = parser.disjunction()?;
    if !parser.tokens.is_empty() {
        return Err(parser.misplaced());
    }
    whole.into_truth()
}

struct Parser<'a> {
    /// Those not yet read.
    tokens: &'a [Token<'a>],
    names: &'a Names,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn takes(&mut self, sign: &'static str) -> bool {
        let is_next = self.tokens.first() == Some(&Token::Sign(sign));
        if is_next {
            self.tokens = &self.tokens[1..];
        }
        is_next
    }

    fn take_one_of<T: Copy>(&mut self, meanings: &[(&'static str, T)]) -> Option<T> {
        let (_, meaning) = meanings.iter().find(|(sign, _)| self.takes(sign))?;
        Some(*meaning)
    }

    fn misplaced(&self) -> Error {
        match self.tokens.first() {
            Some(token) => error!(
                "'{token}' cannot stand here; a sign or a value is missing",
                token
            ),
            None => error!("the constraint ends too soon; a value or a ')' is missing"),
        }
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            bail!(
                "the constraint is nested more than the limit of {MAX_DEPTH} deep",
                MAX_DEPTH
            );
        }
        Ok(())
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<Typed<'a>>) -> Result<Typed<'a>> {
        self.descend()?;
        let inner = read(self)?;
        self.depth -= 1;
        Ok(inner)
    }

    fn disjunction(&mut self) -> Result<Typed<'a>> {
        self.joined("or", Self::conjunction, Expression::Or)
    }

    fn conjunction(&mut self) -> Result<Typed<'a>> {
        self.joined("and", Self::negation, Expression::And)
    }

    fn joined(
        &mut self,
        word: &'static str,
        read: fn(&mut Self) -> Result<Typed<'a>>,
        join: fn(Vec<Expression>) -> Expression,
    ) -> Result<Typed<'a>> {
        let mut latest = read(self)?;
        let mut parts = Vec::new();
        while self.takes(word) {
            parts.push(latest.into_truth()?);
            latest = read(self)?;
        }
        if parts.is_empty() {
            return Ok(latest);
        }
        parts.push(latest.into_truth()?);
        Ok(Typed::truth(join(parts)))
    }

    fn negation(&mut self) -> Result<Typed<'a>> {
        if !self.takes("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?.into_truth()?;
        Ok(Typed::truth(Expression::Not(inner.into())))
    }

    fn comparison(&mut self) -> Result<Typed<'a>> {
        let mut operands = vec![self.sum()?];
        let mut comparisons = Vec::new();
        while let Some(comparison) = self.take_one_of(&COMPARISONS) {
            comparisons.push(comparison);
            operands.push(self.sum()?);
        }
        if comparisons.is_empty() {
            return Ok(operands.remove(0));
        }
        let is_equality = |it: &Comparison| matches!(it, Comparison::Equal | Comparison::Unequal);
        let operands = if comparisons.iter().all(is_equality) {
            to_be_told_apart(operands)?
        } else {
            numbers(operands)?
        };
        Ok(Typed::truth(Expression::Chain(operands, comparisons)))
    }

    fn sum(&mut self) -> Result<Typed<'a>> {
        let mut terms = vec![self.product()?];
        loop {
            if self.takes("+") {
                terms.push(self.product()?);
            } else if self.takes("-") {
                terms.push(negative(self.product()?)?);
            } else if terms.len() == 1 {
                return Ok(terms.remove(0));
            } else {
                return Ok(Typed::number(Expression::Sum(numbers(terms)?)));
            }
        }
    }

    fn product(&mut self) -> Result<Typed<'a>> {
        let depth = self.depth;
        let mut product = self.factor()?;
        while let Some(operator) = self.take_one_of(&PRODUCTS) {
            self.descend()?;
            product = binary(product, operator, self.factor()?)?;
        }
        self.depth = depth;
        Ok(product)
    }

    fn factor(&mut self) -> Result<Typed<'a>> {
        if self.takes("-") {
            return negative(self.nested(Self::factor)?);
        }
        if self.takes("(") {
            let inner = self.nested(Self::disjunction)?;
            self.close()?;
            return Ok(inner);
        }
        match *self.tokens {
            [Token::Number(number), ref rest @ ..] => {
                self.tokens = rest;
                Ok(Typed::number(Expression::Constant(number)))
            }
            [Token::Name(function), Token::Sign("("), ref rest @ ..] => {
                self.tokens = rest;
                self.call(function)
            }
            [Token::Name(name), ref rest @ ..] => {
                self.tokens = rest;
                self.named(name)
            }
            _ => Err(self.misplaced()),
        }
    }

    fn close(&mut self) -> Result<()> {
        if !self.takes(")") {
            return Err(self.misplaced());
        }
        Ok(())
    }

    fn call(&mut self, function: &str) -> Result<Typed<'a>> {
        let mut arguments = vec![self.nested(Self::disjunction)?];
        while self.takes(",") {
            arguments.push(self.nested(Self::disjunction)?);
        }
        self.close()?;
        match function.to_lowercase().as_str() {
            "abs" if arguments.len() > 1 => bail!("abs takes one value, as in abs(A - B)"),
            "abs" => {
                let inner = arguments.remove(0).into_number()?;
                Ok(Typed::number(Expression::Abs(inner.into())))
            }
            "min" => extreme(Operator::Min, arguments),
            "max" => extreme(Operator::Max, arguments),
            "alldiff" | "alldifferent" => {
                let operands = to_be_told_apart(arguments)?;
                Ok(Typed::truth(Expression::AllDifferent(operands)))
            }
            _ => Err(unknown(
                phrase!("function"),
                function,
                ["abs", "min", "max", "alldiff"],
            )),
        }
    }

    /// A name that is both a variable and a value means the variable.
    fn named(&self, name: &'a str) -> Result<Typed<'a>> {
        let names = self.names;
        if let Some(&variable) = names.variable_places.get(name) {
            let mut values = names.variables[variable].values.iter();
            let has_words = values.any(|value| matches!(value, Value::Word(_)));
            return Ok(Typed {
                expression: Expression::Variable(variable),
                kind: if has_words {
                    Kind::Word(name)
                } else {
                    Kind::Number
                },
            });
        }
        if let Some(&word) = names.word_places.get(name) {
            return Ok(Typed {
                expression: Expression::Constant(Value::Word(word).code()),
                kind: Kind::Word(name),
            });
        }
        let variables = names.variables.iter().map(|variable| &*variable.name);
        let known = variables.chain(names.words.iter().map(String::as_str));
        Err(unknown(phrase!("name"), name, known))
    }
}

fn numbers(operands: Vec<Typed>) -> Result<Vec<Expression>> {
    operands.into_iter().map(Typed::into_number).collect()
}

/// Operands that are only tested for being equal. They may be words, unless one is worked out.
fn to_be_told_apart(operands: Vec<Typed>) -> Result<Vec<Expression>> {
    let is_plain = |it: &Typed| {
        matches!(
            it.expression,
            Expression::Variable(_) | Expression::Constant(_)
        )
    };
    if !operands.iter().all(is_plain) {
        return numbers(operands);
    }
    Ok(operands.into_iter().map(|it| it.expression).collect())
}

fn negative(inner: Typed) -> Result<Typed> {
    Ok(Typed::number(match inner.into_number()? {
        Expression::Constant(number) => Expression::Constant(-number),
        other => Expression::Negative(other.into()),
    }))
}

fn binary<'a>(left: Typed, operator: Operator, right: Typed) -> Result<Typed<'a>> {
    let left = left.into_number()?.into();
    let right = right.into_number()?.into();
    Ok(Typed::number(Expression::Binary(left, operator, right)))
}

/// It halves the list, so that a long one does not nest deep.
fn extreme(operator: Operator, mut arguments: Vec<Typed>) -> Result<Typed> {
    if arguments.len() == 1 {
        return Ok(Typed::number(arguments.remove(0).into_number()?));
    }
    let later = arguments.split_off(arguments.len() / 2);
    binary(
        extreme(operator, arguments)?,
        operator,
        extreme(operator, later)?,
    )
}
