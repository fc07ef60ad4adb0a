//! What an expression can come to while its variables are known only by their least and most.

use super::domains::Domains;
use super::expression::{Comparison, Expression, Operator};
use super::model::Csp;
use std::cmp::Ordering;

/// Both ends included.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Interval {
    pub low: i128,
    pub high: i128,
}

const TRUE: Interval = Interval::new(1, 1);
const FALSE: Interval = Interval::new(0, 0);
const EITHER: Interval = Interval::new(0, 1);

impl Interval {
    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub fn point(code: i64) -> Self {
        Self::new(code.into(), code.into())
    }

    /// Of the values that a variable has left.
    pub fn of(variable: usize, csp: &Csp, domains: &Domains) -> Self {
        let mut codes = domains.values(variable).map(|it| csp.code(variable, it));
        let mut interval = Self::point(codes.next().unwrap_or(0));
        for code in codes {
            interval.low = interval.low.min(code.into());
            interval.high = interval.high.max(code.into());
        }
        interval
    }

    pub fn plus(self, other: Self) -> Self {
        Self::new(self.low + other.low, self.high + other.high)
    }

    pub fn scaled(self, factor: i128) -> Self {
        let first = self.low * factor;
        let second = self.high * factor;
        Self::new(first.min(second), first.max(second))
    }

    /// The least of each end.
    fn least(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.min(other.high))
    }

    /// The most of each end.
    fn most(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.max(other.high))
    }

    fn times(self, other: Self) -> Self {
        let first = self.scaled(other.low);
        let second = self.scaled(other.high);
        Self::new(first.low.min(second.low), first.high.max(second.high))
    }

    fn abs(self) -> Self {
        let nearest_zero = 0.clamp(self.low, self.high);
        Self::new(nearest_zero.abs(), self.high.max(-self.low))
    }

    fn compare(self, comparison: Comparison, other: Self) -> Self {
        let overlaps = self.low <= other.high && other.low <= self.high;
        let orders = [
            (Ordering::Less, self.low < other.high),
            (Ordering::Equal, overlaps),
            (Ordering::Greater, self.high > other.low),
        ];
        let mut truth = Self::new(1, 0);
        for (order, is_possible) in orders {
            if is_possible && comparison.allows(order) {
                truth.high = 1;
            } else if is_possible {
                truth.low = 0;
            }
        }
        truth
    }
}

impl Expression {
    /// It says no only if no values within the variables' intervals make it true.
    pub(super) fn may_hold(&self, variables: &[Interval]) -> bool {
        self.interval(variables) != Some(FALSE)
    }

    /// There is none for a division, whose result may not be whole.
    fn interval(&self, variables: &[Interval]) -> Option<Interval> {
        match self {
            Self::Constant(number) => Some(Interval::point(*number)),
            Self::Variable(variable) => Some(variables[*variable]),
            Self::Negative(inner) => Some(inner.interval(variables)?.scaled(-1)),
            Self::Abs(inner) => Some(inner.interval(variables)?.abs()),
            Self::Sum(terms) => fold(terms, Interval::point(0), Interval::plus, variables),
            Self::Binary(left, operator, right) => {
                let left = left.interval(variables)?;
                let right = right.interval(variables)?;
                match operator {
                    Operator::Times => Some(left.times(right)),
                    Operator::Min => Some(left.least(right)),
                    Operator::Max => Some(left.most(right)),
                    Operator::Divide | Operator::Remainder => None,
                }
            }
            Self::Chain(operands, comparisons) => {
                Some(chain(operands, comparisons, variables).unwrap_or(EITHER))
            }
            Self::AllDifferent(_) => Some(EITHER),
            Self::Not(inner) => Some(TRUE.plus(inner.interval(variables)?.scaled(-1))),
            Self::And(parts) => fold(parts, TRUE, Interval::least, variables),
            Self::Or(parts) => fold(parts, FALSE, Interval::most, variables),
        }
    }
}

fn fold(
    parts: &[Expression],
    mut whole: Interval,
    combine: fn(Interval, Interval) -> Interval,
    variables: &[Interval],
) -> Option<Interval> {
    for part in parts {
        whole = combine(whole, part.interval(variables)?);
    }
    Some(whole)
}

fn chain(
    operands: &[Expression],
    comparisons: &[Comparison],
    variables: &[Interval],
) -> Option<Interval> {
    let mut truth = TRUE;
    let mut left = operands[0].interval(variables)?;
    for (&comparison, operand) in comparisons.iter().zip(&operands[1..]) {
        let right = operand.interval(variables)?;
        truth = truth.least(left.compare(comparison, right));
        left = right;
    }
    Some(truth)
}
