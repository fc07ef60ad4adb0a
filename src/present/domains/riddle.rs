//! How a riddle's answers are written.

use crate::present::paths::Wording;
use crate::session::domains::riddle::RiddleDomain;

impl Wording for RiddleDomain {
    /// A state has commas of its own.
    const STATE_SEPARATOR: &str = " ";
}
