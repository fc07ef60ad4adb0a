//! Exact path costs.

/// A cost is held as a whole number of billionths.
const SCALE: i64 = 1_000_000_000;

/// A cost with nine decimal places, up to about 9 billion.
///
/// Sums are exact, so 0.1 + 0.2 ties with 0.3 as it does on paper. With floats, rounding would
/// decide such ties and the trace would differ from the hand's.
///
/// ```
/// use searchlab::search::Cost;
///
/// assert_eq!(Cost::from_f64(0.1) + Cost::from_f64(0.2), Cost::from_f64(0.3));
/// assert_eq!((Cost::from(2) + Cost::from_f64(0.5)).to_string(), "2.5");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(i64);

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);
    /// The cost of one plain step.
    pub const ONE: Self = Self(SCALE);
    pub(crate) const MAX: Self = Self(i64::MAX);
    pub(crate) const SQRT_2: Self = Self(1_414_213_562);

    /// The nearest cost to `value`. A negative value gives zero.
    pub fn from_f64(value: f64) -> Self {
        let value = value.max(0.0);
        let whole = (value.trunc() as i64).saturating_mul(SCALE);
        let fraction = (value.fract() * SCALE as f64).round() as i64;
        Self(whole.saturating_add(fraction))
    }

    /// The cost as a float.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / SCALE as f64
    }

    pub(super) fn billionths(self) -> u64 {
        self.0 as u64
    }

    /// How much more this is than `smaller`.
    pub(crate) fn less(self, smaller: Self) -> Self {
        let Self(own) = self;
        let Self(other) = smaller;
        Self(own - other)
    }

    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }

    pub(crate) fn scaled(self, factor: Self) -> Self {
        if factor == Self::ONE {
            return self;
        }
        let product = i128::from(self.0) * i128::from(factor.0) / i128::from(SCALE);
        Self(product.try_into().unwrap_or(i64::MAX))
    }

    /// Every digit, for files that are read back.
    pub(crate) fn exact(self) -> String {
        format!("{}.{:09}", self.0 / SCALE, self.0 % SCALE)
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    }
}

impl From<u32> for Cost {
    fn from(whole: u32) -> Self {
        Self(i64::from(whole) * SCALE)
    }
}

impl std::ops::Add for Cost {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl std::fmt::Display for Cost {
    /// Up to six decimals as they are; longer ones, such as multiples of √2, rounded to three.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let has_six_decimals_at_most = self.0 % 1000 == 0;
        if has_six_decimals_at_most || *self < Self::ONE {
            f.pad(&self.exact())
        } else {
            f.pad(&format!("{:.3}", self.to_f64()))
        }
    }
}
