//! Refusing a constraint whose arithmetic could overflow, so that every answer is exact.

use crate::csp::{Expression, Operator};
use crate::notation::{Result, bail};

/// Sums of a few such numbers still fit in 128 bits.
const LARGEST: f64 = 1e36;

/// The most that a fraction's two parts can be, without their signs.
#[derive(Clone, Copy)]
struct Magnitude {
    numerator: f64,
    denominator: f64,
}

impl Magnitude {
    const ONE: Self = Self {
        numerator: 1.0,
        denominator: 1.0,
    };

    fn new(numerator: f64, denominator: f64) -> Result<Self> {
        if numerator.max(denominator) > LARGEST {
            bail!("its arithmetic could pass the limit of 10^36; split it, or use smaller values");
        }
        Ok(Self {
            numerator: numerator.max(1.0),
            denominator,
        })
    }

    /// It also bounds a remainder, the least, the most, and what a comparison works out.
    fn plus(self, other: Self) -> Result<Self> {
        let numerator = self.numerator * other.denominator + other.numerator * self.denominator;
        Self::new(numerator, self.denominator * other.denominator)
    }

    fn times(self, other: Self) -> Result<Self> {
        let numerator = self.numerator * other.numerator;
        Self::new(numerator, self.denominator * other.denominator)
    }

    fn inverse(self) -> Self {
        Self {
            numerator: self.denominator,
            denominator: self.numerator,
        }
    }
}

/// `largest` has each variable's largest value, without its sign.
pub(super) fn check(expression: &Expression, largest: &[f64]) -> Result<()> {
    magnitude(expression, largest).map(drop)
}

fn magnitude(expression: &Expression, largest: &[f64]) -> Result<Magnitude> {
    match expression {
        Expression::Constant(number) => Magnitude::new(number.abs() as f64, 1.0),
        Expression::Variable(variable) => Magnitude::new(largest[*variable], 1.0),
        Expression::Negative(inner) | Expression::Abs(inner) | Expression::Not(inner) => {
            magnitude(inner, largest)
        }
        Expression::Binary(left, operator, right) => {
            let left = magnitude(left, largest)?;
            let right = magnitude(right, largest)?;
            match operator {
                Operator::Times => left.times(right),
                Operator::Divide => left.times(right.inverse()),
                Operator::Remainder | Operator::Min | Operator::Max => left.plus(right),
            }
        }
        Expression::Sum(terms) => sum(terms, largest),
        Expression::Chain(parts, _)
        | Expression::AllDifferent(parts)
        | Expression::And(parts)
        | Expression::Or(parts) => sum(parts, largest).map(|_| Magnitude::ONE),
    }
}

fn sum(terms: &[Expression], largest: &[f64]) -> Result<Magnitude> {
    let mut sum = Magnitude::ONE;
    for term in terms {
        sum = sum.plus(magnitude(term, largest)?)?;
    }
    Ok(sum)
}
