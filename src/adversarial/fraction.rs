//! The simple fraction that a float stands for.

const LARGEST_DENOMINATOR: f64 = 1e6;
/// What a sum of up to a hundred or so floats can be out by, as a share of their size.
const ROUNDING_ERROR: f64 = 64.0 * f64::EPSILON;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Fraction {
    pub numerator: f64,
    pub denominator: f64,
}

impl Fraction {
    /// The simplest fraction within rounding error of `value`, if that was made of terms which
    /// add up to `size`. It tries each convergent of the continued fraction.
    pub fn near(value: f64, size: f64) -> Option<Self> {
        let mut earlier = Self {
            numerator: 1.0,
            denominator: 0.0,
        };
        let mut latest = Self {
            numerator: value.floor(),
            denominator: 1.0,
        };
        let mut rest = value;
        while latest.denominator <= LARGEST_DENOMINATOR {
            if (latest.value() - value).abs() <= ROUNDING_ERROR * size {
                return Some(latest);
            }
            rest = 1.0 / (rest - rest.floor());
            let next = Self {
                numerator: rest.floor() * latest.numerator + earlier.numerator,
                denominator: rest.floor() * latest.denominator + earlier.denominator,
            };
            earlier = latest;
            latest = next;
        }
        None
    }

    pub fn value(self) -> f64 {
        self.numerator / self.denominator
    }
}
