//! The expression of a constraint, worked out exactly.

use std::cmp::Ordering;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Comparison {
    pub(super) fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Operator {
    Times,
    Divide,
    /// The remainder has the sign of the divisor, as in Python.
    Remainder,
    Min,
    Max,
}

/// True is 1 and false is 0. Whoever builds one makes sure that it cannot overflow.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Expression {
    Constant(i64),
    Variable(usize),
    Negative(Box<Self>),
    Abs(Box<Self>),
    Sum(Vec<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
    /// `A < B <= C` has three operands, and a comparison between each and the next.
    Chain(Vec<Self>, Vec<Comparison>),
    AllDifferent(Vec<Self>),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

impl Expression {
    /// `codes` has a value for each variable. A division by zero makes the whole of it false.
    pub fn holds(&self, codes: &[i64]) -> bool {
        self.truth(codes) == Some(true)
    }

    fn truth(&self, codes: &[i64]) -> Option<bool> {
        Some(self.value(codes)?.numerator != 0)
    }

    fn value(&self, codes: &[i64]) -> Option<Fraction> {
        Some(match self {
            Self::Constant(number) => Fraction::whole(*number),
            Self::Variable(variable) => Fraction::whole(codes[*variable]),
            Self::Negative(inner) => inner.value(codes)?.with_numerator(|number| -number),
            Self::Abs(inner) => inner.value(codes)?.with_numerator(i128::abs),
            Self::Sum(terms) => {
                let mut sum = Fraction::whole(0);
                for term in terms {
                    sum = sum.plus(term.value(codes)?);
                }
                sum
            }
            Self::Binary(left, operator, right) => {
                left.value(codes)?.apply(*operator, right.value(codes)?)?
            }
            Self::Chain(operands, comparisons) => {
                Fraction::whole(chain_holds(operands, comparisons, codes)?)
            }
            Self::AllDifferent(operands) => Fraction::whole(all_differ(operands, codes)?),
            Self::Not(inner) => Fraction::whole(!inner.truth(codes)?),
            Self::And(parts) => Fraction::whole(!any_is(false, parts, codes)?),
            Self::Or(parts) => Fraction::whole(any_is(true, parts, codes)?),
        })
    }

    /// Its variables, each once, in the order written.
    pub fn scope(&self) -> Vec<usize> {
        let mut scope = Vec::new();
        self.add_variables(&mut scope);
        scope
    }

    fn add_variables(&self, scope: &mut Vec<usize>) {
        match self {
            Self::Constant(_) => {}
            Self::Variable(variable) => {
                if !scope.contains(variable) {
                    scope.push(*variable);
                }
            }
            Self::Negative(inner) | Self::Abs(inner) | Self::Not(inner) => {
                inner.add_variables(scope);
            }
            Self::Binary(left, _, right) => {
                left.add_variables(scope);
                right.add_variables(scope);
            }
            Self::Sum(parts)
            | Self::Chain(parts, _)
            | Self::AllDifferent(parts)
            | Self::And(parts)
            | Self::Or(parts) => {
                for part in parts {
                    part.add_variables(scope);
                }
            }
        }
    }
}

/// It stops at the first such part, so `B = 0 or A / B = 2` never divides by zero.
fn any_is(wanted: bool, parts: &[Expression], codes: &[i64]) -> Option<bool> {
    for part in parts {
        if part.truth(codes)? == wanted {
            return Some(true);
        }
    }
    Some(false)
}

fn chain_holds(operands: &[Expression], comparisons: &[Comparison], codes: &[i64]) -> Option<bool> {
    let mut left = operands[0].value(codes)?;
    for (comparison, operand) in comparisons.iter().zip(&operands[1..]) {
        let right = operand.value(codes)?;
        if !comparison.allows(left.compare(right)) {
            return Some(false);
        }
        left = right;
    }
    Some(true)
}

fn all_differ(operands: &[Expression], codes: &[i64]) -> Option<bool> {
    let mut values = Vec::new();
    for operand in operands {
        values.push(operand.value(codes)?);
    }
    values.sort_by(|left, right| left.compare(*right));
    Some(
        values
            .windows(2)
            .all(|pair| pair[0].compare(pair[1]).is_ne()),
    )
}

/// Its denominator is positive. It is not kept in lowest terms.
#[derive(Clone, Copy)]
struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    fn whole(number: impl Into<i128>) -> Self {
        Self {
            numerator: number.into(),
            denominator: 1,
        }
    }

    fn with_numerator(self, change: impl Fn(i128) -> i128) -> Self {
        Self {
            numerator: change(self.numerator),
            ..self
        }
    }

    /// Its numerator once it has a denominator in common with `other`.
    fn scaled_for(self, other: Self) -> i128 {
        self.numerator * other.denominator
    }

    fn compare(self, other: Self) -> Ordering {
        self.scaled_for(other).cmp(&other.scaled_for(self))
    }

    fn plus(self, other: Self) -> Self {
        Self {
            numerator: self.scaled_for(other) + other.scaled_for(self),
            denominator: self.denominator * other.denominator,
        }
    }

    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        Some(match operator {
            Operator::Divide | Operator::Remainder if other.numerator == 0 => return None,
            Operator::Times => Self {
                numerator: self.numerator * other.numerator,
                denominator: self.denominator * other.denominator,
            },
            Operator::Divide => Self {
                numerator: self.scaled_for(other) * other.numerator.signum(),
                denominator: other.scaled_for(self).abs(),
            },
            Operator::Remainder => {
                let divisor = other.scaled_for(self);
                Self {
                    numerator: (self.scaled_for(other) % divisor + divisor) % divisor,
                    denominator: self.denominator * other.denominator,
                }
            }
            Operator::Min => std::cmp::min_by(self, other, |left, right| left.compare(*right)),
            Operator::Max => std::cmp::max_by(self, other, |left, right| left.compare(*right)),
        })
    }
}
