//! Sets of values of the unknown leaf, such as `3 < x ≤ 5`.

use super::leaves::leaf;
use super::names::UNKNOWN;
use crate::adversarial::Score;
use crate::notation::{Result, bail, excerpt, normalize};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Bound {
    pub value: Score,
    pub is_included: bool,
}

/// An end that is `None` is unbounded.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Interval {
    pub low: Option<Bound>,
    pub high: Option<Bound>,
}

impl Interval {
    pub fn contains(self, x: Score) -> bool {
        let is_above = |low: Bound| x > low.value || low.is_included && x == low.value;
        let is_below = |high: Bound| x < high.value || high.is_included && x == high.value;
        self.low.is_none_or(is_above) && self.high.is_none_or(is_below)
    }

    pub fn ends(self) -> impl Iterator<Item = Score> {
        self.low
            .into_iter()
            .chain(self.high)
            .map(|bound| bound.value)
    }

    /// One of its values.
    pub fn sample(self) -> Score {
        match (self.low, self.high) {
            (Some(low), Some(high)) => low.value.midpoint(high.value),
            (Some(low), None) => low.value + 1.0,
            (None, Some(high)) => high.value - 1.0,
            (None, None) => 0.0,
        }
    }

    /// The line of numbers in rising pieces: each of `points`, and the gaps round them.
    pub fn pieces(mut points: Vec<Score>) -> Vec<Self> {
        points.retain(|point| point.is_finite());
        points.sort_by(Score::total_cmp);
        points.dedup();
        let mut pieces = Vec::new();
        let mut low = None;
        for value in points {
            let open = Some(Bound {
                value,
                is_included: false,
            });
            let closed = Some(Bound {
                value,
                is_included: true,
            });
            pieces.push(Self { low, high: open });
            pieces.push(Self {
                low: closed,
                high: closed,
            });
            low = open;
        }
        pieces.push(Self { low, high: None });
        pieces
    }

    /// Reads `x <= 5`, `3 < x < 5 or x = 9`, `always` or `never`.
    pub fn read_all(text: &str) -> Result<Vec<Self>> {
        let text = normalize(text)
            .to_lowercase()
            .replace('≤', "<=")
            .replace('≥', ">=")
            .replace('∪', " or ");
        match text.trim().trim_end_matches('.') {
            "never" | "none" | "no x" => Ok(Vec::new()),
            "always" | "all" | "any" | "all x" | "any x" => Ok(vec![Self::default()]),
            text => text.split(" or ").map(Self::read).collect(),
        }
    }

    /// `x ∈ (3, 5]`, or `(-∞, 5]` alone.
    fn in_brackets(text: &str) -> Option<Self> {
        let compact: String = text.split_whitespace().collect();
        let starts = ["x∈", "xin", ""];
        let range = starts.iter().find_map(|it| compact.strip_prefix(it))?;
        let inside = range.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?;
        let (low, high) = inside.split_once(',')?;
        let mut interval = Self::default();
        if !["-∞", "-inf"].contains(&low) {
            interval.narrow(if range.starts_with('[') { ">=" } else { ">" }, low)?;
        }
        if !["∞", "inf"].contains(&high.trim_start_matches('+')) {
            interval.narrow(if range.ends_with(']') { "<=" } else { "<" }, high)?;
        }
        Some(interval)
    }

    fn read(text: &str) -> Result<Self> {
        if let Some(interval) = Self::in_brackets(text) {
            return Ok(interval);
        }
        let mut interval = Self::default();
        for comparison in text.split(" and ") {
            let compact: String = comparison.split_whitespace().collect();
            let narrowed = compact.split_once(UNKNOWN).and_then(|(left, right)| {
                let has_sign = !left.is_empty() || !right.is_empty();
                let left_ok = left.is_empty() || interval.narrow_from_left(left).is_some();
                let right_ok = right.is_empty() || interval.narrow_from_right(right).is_some();
                (has_sign && left_ok && right_ok).then_some(())
            });
            if narrowed.is_none() {
                bail!(
                    "'{}' is no condition on x; write one such as x <= 5, 3 < x < 5 or never",
                    excerpt(comparison.trim())
                );
            }
        }
        Ok(interval)
    }

    /// `3 <` says what `> 3` would on the right.
    fn narrow_from_left(&mut self, text: &str) -> Option<()> {
        let (number, sign) = text.split_at(text.find(['<', '>', '='])?);
        let turned = match sign {
            "<" => ">",
            "<=" => ">=",
            ">" => "<",
            ">=" => "<=",
            same => same,
        };
        self.narrow(turned, number)
    }

    fn narrow_from_right(&mut self, text: &str) -> Option<()> {
        let number = text.trim_start_matches(['<', '>', '=']);
        self.narrow(&text[..text.len() - number.len()], number)
    }

    /// Sets the end that `x SIGN number` gives, which must still be open.
    fn narrow(&mut self, sign: &str, number: &str) -> Option<()> {
        let bound = Some(Bound {
            value: leaf(number).ok()?,
            is_included: sign.contains('='),
        });
        match sign {
            "<" | "<=" if self.high.is_none() => self.high = bound,
            ">" | ">=" if self.low.is_none() => self.low = bound,
            "=" | "==" if *self == Self::default() => {
                *self = Self {
                    low: bound,
                    high: bound,
                }
            }
            _ => return None,
        }
        Some(())
    }
}
