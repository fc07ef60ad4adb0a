//! Checking what a student says of a game tree's nodes.

pub(crate) mod condition;
pub(crate) mod pruned;
#[cfg(test)]
mod tests;
pub(crate) mod values;

use super::verdict::Verdict;
use crate::adversarial::{CutRule, Settings};
use crate::notation::Named;
use crate::search::Course;
use crate::session::domains::tree::cut_rule_of;

/// The other rule for cuts, under which a wrong answer would be right.
pub(crate) struct OtherCut {
    pub cut: CutRule,
    pub courses: Vec<Course>,
}

impl OtherCut {
    fn that_explains(own: Settings, is_right: impl FnOnce(Settings) -> bool) -> Option<Self> {
        let cut = own.cut.cycled(1);
        let mut courses = Course::ALL.to_vec();
        courses.retain(|course| cut_rule_of(Some(*course)) == cut);
        is_right(Settings { cut, ..own }).then_some(Self { cut, courses })
    }
}

fn verdict(is_right: bool, other_cut: Option<&OtherCut>) -> Verdict {
    match other_cut {
        _ if is_right => Verdict::Correct,
        Some(_) => Verdict::OtherRules,
        None => Verdict::Wrong,
    }
}
