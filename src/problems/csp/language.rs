//! The language: lines that declare variables, such as `A, B: 1..4`, and lines that constrain them.

use super::magnitude;
use super::parser::{self, Names};
use super::tokens::{self, Statement, Token};
use crate::csp::{Comparison, Constraint, Csp, Expression, Relation, Value, Variable};
use crate::notation::{Result, bail, excerpt};
use rustc_hash::FxHashSet;

pub(super) const MAX_VARIABLES: usize = 5_000;
pub(super) const MAX_VALUES: usize = 4_096;
/// The values of all the variables together.
const MAX_TOTAL_VALUES: usize = 1_000_000;
/// A constraint counts once for each pair of its variables.
pub(super) const MAX_PAIRS: usize = 250_000;
const MAX_BYTES: usize = 8 << 20;
/// Each pair of them becomes a constraint of its own.
const MAX_DIFFERENT_EXPRESSIONS: usize = 200;

const COLON: Token = Token::Sign(":");

pub(super) fn read(text: &str) -> Result<Csp> {
    if text.len() > MAX_BYTES {
        bail!("the problem is over the limit of {} MB", MAX_BYTES >> 20);
    }
    let mut reader = Reader::default();
    // A constraint may stand above the declarations that it needs.
    for_each_statement(text, |statement| reader.declare(&statement.tokens))?;
    if reader.names.variables.is_empty() {
        bail!("no variable is declared; begin with a line such as 'A, B: 1..4'");
    }
    for_each_statement(text, |statement| reader.constrain(statement))?;
    let names = reader.names;
    Ok(Csp::new(names.variables, names.words, reader.constraints))
}

fn for_each_statement(text: &str, mut read: impl FnMut(&Statement) -> Result<()>) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        let statements = tokens::statements(line).map_err(|error| error.on_line(number))?;
        for statement in &statements {
            read(statement).map_err(|error| error.on_line(number))?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    names: Names,
    /// By variable, its largest value without a sign.
    largest: Vec<f64>,
    total_values: usize,
    constraints: Vec<Constraint>,
    pairs: usize,
}

impl Reader {
    fn declare(&mut self, tokens: &[Token]) -> Result<()> {
        let Some(colon) = tokens.iter().position(|token| *token == COLON) else {
            return Ok(());
        };
        let values = self.values(&tokens[colon + 1..])?;
        let declared = self.largest.len();
        for token in &tokens[..colon] {
            match token {
                Token::Name(name) => self.add_variable(name, &values)?,
                Token::Sign(",") => {}
                _ => bail!(
                    "'{token}' cannot name a variable; use a word, or put it in quotes",
                    token
                ),
            }
        }
        if self.largest.len() == declared {
            bail!("no variable stands before the colon; write a line such as 'A, B: 1..4'");
        }
        Ok(())
    }

    fn add_variable(&mut self, name: &str, values: &[Value]) -> Result<()> {
        let place = self.largest.len();
        self.total_values += values.len();
        if place == MAX_VARIABLES {
            bail!(
                "there are more than the limit of {MAX_VARIABLES} variables",
                MAX_VARIABLES
            );
        }
        if self.total_values > MAX_TOTAL_VALUES {
            bail!(
                "the variables have more than the limit of {MAX_TOTAL_VALUES} values in all",
                MAX_TOTAL_VALUES
            );
        }
        let places = &mut self.names.variable_places;
        if places.insert(name.to_owned(), place).is_some() {
            bail!("'{}' is declared twice; keep one", excerpt(name));
        }
        let sizes = values.iter().map(|value| value.code().abs() as f64);
        self.largest.push(sizes.fold(0.0, f64::max));
        self.names.variables.push(Variable {
            name: name.to_owned(),
            values: values.to_vec(),
        });
        Ok(())
    }

    fn values(&mut self, mut tokens: &[Token]) -> Result<Vec<Value>> {
        let mut values = Vec::new();
        while let [token, rest @ ..] = tokens {
            match token {
                Token::Sign("," | "{" | "}" | "[" | "]") => tokens = rest,
                Token::Name(word) => {
                    values.push(self.word(word));
                    tokens = rest;
                }
                _ => {
                    let range = take_range(&mut tokens)?;
                    values.extend(range.take(MAX_VALUES + 1).map(Value::Number));
                }
            }
            if values.len() > MAX_VALUES {
                bail!(
                    "there are more than the limit of {MAX_VALUES} values for one variable",
                    MAX_VALUES
                );
            }
        }
        if values.is_empty() {
            bail!("no values follow the colon; write them as 1..4 or as red green blue");
        }
        let mut seen = FxHashSet::default();
        values.retain(|value| seen.insert(*value));
        Ok(values)
    }

    fn word(&mut self, word: &str) -> Value {
        let words = &mut self.names.words;
        let entry = self.names.word_places.entry(word.to_owned());
        Value::Word(*entry.or_insert_with(|| {
            words.push(word.to_owned());
            words.len() - 1
        }))
    }

    fn constrain(&mut self, statement: &Statement) -> Result<()> {
        if statement.tokens.contains(&COLON) {
            return Ok(());
        }
        let text = statement.text;
        let expression = parser::constraint(&statement.tokens, &self.names)?;
        magnitude::check(&expression, &self.largest)?;
        let scope = expression.scope();
        if scope.is_empty() {
            bail!("'{}' names no variable", excerpt(text));
        }
        match &expression {
            _ if says_all_differ(&expression, &scope) => {
                self.add(scope, Relation::AllDifferent, text)
            }
            Expression::AllDifferent(operands) => self.add_each_pair(operands, scope[0], text),
            _ => self.add(scope, Relation::Holds(expression), text),
        }
    }

    /// For `alldiff(A + 1, B + 2, C + 3)`. A pair with no variable is put on `some_variable`.
    fn add_each_pair(
        &mut self,
        operands: &[Expression],
        some_variable: usize,
        text: &str,
    ) -> Result<()> {
        if operands.len() > MAX_DIFFERENT_EXPRESSIONS {
            bail!(
                "alldiff takes at most {MAX_DIFFERENT_EXPRESSIONS} items that are worked out",
                MAX_DIFFERENT_EXPRESSIONS
            );
        }
        let text = excerpt(text);
        for (place, first) in operands.iter().enumerate() {
            for second in &operands[place + 1..] {
                let pair = vec![first.clone(), second.clone()];
                let differ = Expression::Chain(pair, vec![Comparison::Unequal]);
                let mut scope = differ.scope();
                if scope.is_empty() {
                    scope.push(some_variable);
                }
                self.add(scope, Relation::Holds(differ), &text)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, scope: Vec<usize>, relation: Relation, text: &str) -> Result<()> {
        self.pairs += (scope.len() * (scope.len() - 1) / 2).max(1);
        if self.pairs > MAX_PAIRS {
            bail!(
                "the constraints link more than the limit of {MAX_PAIRS} pairs of variables",
                MAX_PAIRS
            );
        }
        self.constraints.push(Constraint {
            scope,
            relation,
            text: text.to_owned(),
        });
        Ok(())
    }
}

/// Whether it is `A != B` or `alldiff(A, B, C)`, with no variable twice.
fn says_all_differ(expression: &Expression, scope: &[usize]) -> bool {
    let operands = match expression {
        Expression::AllDifferent(operands) => operands,
        Expression::Chain(operands, signs) if signs[..] == [Comparison::Unequal] => operands,
        _ => return false,
    };
    let is_variable = |operand: &Expression| matches!(operand, Expression::Variable(_));
    operands.len() == scope.len() && operands.iter().all(is_variable)
}

/// `-2..2`, or a single number.
fn take_range(tokens: &mut &[Token]) -> Result<std::ops::RangeInclusive<i64>> {
    let first = take_number(tokens)?;
    let [Token::Sign(".."), rest @ ..] = *tokens else {
        return Ok(first..=first);
    };
    *tokens = rest;
    let last = take_number(tokens)?;
    if last < first {
        bail!(
            "{first}..{last} holds no value; write {last}..{first}, or list the values",
            first,
            last
        );
    }
    Ok(first..=last)
}

fn take_number(tokens: &mut &[Token]) -> Result<i64> {
    let (number, rest) = match *tokens {
        [Token::Number(number), rest @ ..] => (*number, rest),
        [Token::Sign("-"), Token::Number(number), rest @ ..] => (-number, rest),
        [token, ..] => bail!(
            "'{token}' cannot stand here; write 1..4, or red green blue",
            token
        ),
        [] => bail!("the range has no end; write it as 1..4"),
    };
    *tokens = rest;
    Ok(number)
}
