//! Checking an answer to "for which x is this node pruned?".

use super::OtherCut;
use crate::adversarial::Score;
use crate::budget::Budget;
use crate::course::answer::chinese;
use crate::course::{Diagnosis, Halt, Verdict};
use crate::games::tree::{Cases, Interval};
use crate::notation::{Result, bail};
use std::sync::Arc;

pub(crate) struct ConditionDiagnosis {
    pub cases: Arc<Cases>,
    pub node: usize,
    /// A value of x about which the answer is wrong.
    pub counterexample: Option<Score>,
    /// The answer is wrong only about whether an end of a range belongs to it.
    pub is_only_at_ends: bool,
    pub other_cut: Option<OtherCut>,
}

impl Diagnosis for ConditionDiagnosis {
    fn verdict(&self) -> Verdict {
        super::verdict(self.counterexample.is_none(), self.other_cut.as_ref())
    }

    fn wrong_step(&self) -> Option<usize> {
        self.counterexample.map(|_| 0)
    }

    fn given_steps(&self) -> usize {
        0
    }
}

/// The node that is meant where none is named: the leftmost whose pruning depends on x.
pub(crate) fn usual_node(cases: &Cases) -> Result<usize> {
    match cases.nodes_in_doubt().first() {
        Some(node) => Ok(*node),
        None => bail!("x changes nothing that is pruned; name the node, as in 'c: never'"),
    }
}

/// The answer is a condition such as `x <= 5`, which may follow a node's name and a colon.
pub(crate) fn check(
    cases: &Arc<Cases>,
    answer: &str,
    budget: &Budget,
) -> std::result::Result<ConditionDiagnosis, Halt> {
    let answer = chinese::in_notation(answer, chinese::CONDITION, &cases.tree);
    let (node, condition) = match answer.split_once(':') {
        Some((name, condition)) => (cases.names.find(&cases.tree, name.trim())?, condition),
        None => (usual_node(cases)?, answer.as_str()),
    };
    let given = Interval::read_all(&bare(condition, &cases.name(node)))?;
    let wrong = differences(&given, &cases.ranges_that_prune(node));
    let is_point = |piece: &&Interval| piece.low.is_some() && piece.low == piece.high;
    let gap = wrong.iter().find(|piece| !is_point(piece));
    let mut other_cut = None;
    if !wrong.is_empty() {
        let mut stop = None;
        other_cut = OtherCut::that_explains(cases.settings, |rules| {
            match Cases::within(cases.tree.clone(), rules, budget) {
                Ok(other) => differences(&given, &other.ranges_that_prune(node)).is_empty(),
                Err(limit) => {
                    stop = Some(limit);
                    false
                }
            }
        });
        if let Some(limit) = stop {
            return Err(limit.into());
        }
    }
    Ok(ConditionDiagnosis {
        cases: cases.clone(),
        node,
        counterexample: gap.or(wrong.first()).map(|piece| piece.sample()),
        is_only_at_ends: gap.is_none(),
        other_cut,
    })
}

/// The condition without what is left of a sentence round it: the node's name, or the x of "x any".
fn bare(condition: &str, name: &str) -> String {
    let mut words: Vec<&str> = condition.split_whitespace().collect();
    words.retain(|word| *word == "x" || word.trim_matches(',') != name);
    let words = words.join(" ");
    match words.trim_matches([' ', ',']) {
        "x any" => "any".into(),
        "never x" | "x never" => "never".into(),
        condition => condition
            .replace(", or ", " or ")
            .replace(", and ", " and "),
    }
}

/// The values and gaps that are in just one of two sets.
fn differences(first: &[Interval], second: &[Interval]) -> Vec<Interval> {
    let ends = first.iter().chain(second).flat_map(|range| range.ends());
    let has = |set: &[Interval], x| set.iter().any(|range| range.contains(x));
    let mut pieces = Interval::pieces(ends.collect());
    pieces.retain(|piece| has(first, piece.sample()) != has(second, piece.sample()));
    pieces
}
