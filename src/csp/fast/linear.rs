//! Constraints that hold a weighted sum within bounds, such as `A + 2 * B <= C`.

use crate::csp::expression::{Comparison, Expression, Operator};
use crate::csp::interval::Interval;

/// Beyond any sum that a problem can make, with room to add one to it.
const UNBOUNDED: i128 = i128::MAX / 2;

pub(super) struct Term {
    pub factor: i128,
    pub variable: usize,
}

pub(super) struct Linear {
    /// Each variable is in one of them.
    pub terms: Vec<Term>,
    pub allowed: Interval,
}

impl Linear {
    pub fn of(expression: &Expression) -> Option<Self> {
        let Expression::Chain(operands, comparisons) = expression else {
            return None;
        };
        let [left, right] = &operands[..] else {
            return None;
        };
        let allowed = match comparisons[0] {
            Comparison::Equal => Interval::new(0, 0),
            Comparison::Less => Interval::new(-UNBOUNDED, -1),
            Comparison::AtMost => Interval::new(-UNBOUNDED, 0),
            Comparison::Greater => Interval::new(1, UNBOUNDED),
            Comparison::AtLeast => Interval::new(0, UNBOUNDED),
            Comparison::Unequal => return None,
        };
        let mut difference = Self {
            terms: Vec::new(),
            allowed,
        };
        difference.add(left, 1)?;
        difference.add(right, -1)?;
        Some(difference)
    }

    /// Adds `factor` times an expression to the sum, if that is linear.
    fn add(&mut self, expression: &Expression, factor: i128) -> Option<()> {
        match expression {
            Expression::Constant(number) => {
                self.allowed = self.allowed.plus(Interval::point(*number).scaled(-factor));
            }
            &Expression::Variable(variable) => {
                match self.terms.iter_mut().find(|term| term.variable == variable) {
                    Some(term) => term.factor += factor,
                    None => self.terms.push(Term { factor, variable }),
                }
            }
            Expression::Negative(inner) => self.add(inner, -factor)?,
            Expression::Sum(terms) => {
                for term in terms {
                    self.add(term, factor)?;
                }
            }
            Expression::Binary(left, Operator::Times, right) => match (&**left, &**right) {
                (Expression::Constant(number), other) | (other, Expression::Constant(number)) => {
                    self.add(other, factor * i128::from(*number))?;
                }
                _ => return None,
            },
            _ => return None,
        }
        Some(())
    }
}
