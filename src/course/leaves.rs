//! Checking the leaves that a student read in a game tree.

use super::answer::{self, Leaves, List};
use super::verdict::{Diagnosis, Verdict};
use crate::adversarial::{Event, Fail, Score, Settings, Window};
use crate::games::tree::{Analysis, Read};
use crate::notation::{Named, Result, bail};
use crate::search::Course;
use crate::session::domains::tree::cut_rule_of;
use std::sync::Arc;

pub(crate) struct LeafDiagnosis {
    /// The search under the rules in force.
    pub analysis: Arc<Analysis>,
    /// `None` if the answer is correct.
    pub wrong: Option<WrongLeaf>,
    /// The other rules that give the answer, the nearest first.
    pub matches: Vec<Settings>,
    /// The courses among those.
    pub courses: Vec<Course>,
}

/// The first place where an answer leaves the rules in force.
pub(crate) struct WrongLeaf {
    pub step: usize,
    /// `None` if nothing more is read.
    pub expected: Option<Score>,
    pub mistake: Option<LeafMistake>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum LeafMistake {
    /// The answer reads a leaf that this step of the search cuts off.
    MissedCut {
        step: usize,
    },
    /// The answer skips children of a node whose window is still open.
    ExtraCut {
        node: usize,
        window: Window,
    },
    CutInMinimax,
}

impl Diagnosis for LeafDiagnosis {
    fn verdict(&self) -> Verdict {
        if self.wrong.is_none() {
            Verdict::Correct
        } else if self.matches.is_empty() {
            Verdict::Wrong
        } else {
            Verdict::OtherRules
        }
    }

    fn wrong_step(&self) -> Option<usize> {
        self.wrong.as_ref().map(|wrong| wrong.step)
    }

    /// Up to the first cut, the leaves are just copied from left to right.
    fn given_steps(&self) -> usize {
        let first_cut = self
            .analysis
            .cuts()
            .next()
            .map_or(usize::MAX, |cut| cut.step);
        let reads = self.analysis.reads();
        reads.take_while(|read| read.step < first_cut).count()
    }
}

pub(crate) fn check(analysis: &Arc<Analysis>, answer: &str) -> Result<LeafDiagnosis> {
    let List {
        items: given,
        doubt,
    } = answer::read(&Leaves, answer)?;
    if given.is_empty() {
        bail!("the answer is empty; list the leaves in the order read, such as '10 6 100'");
    }
    let mut diagnosis = LeafDiagnosis {
        analysis: analysis.clone(),
        wrong: wrong_leaf(analysis, &given),
        matches: Vec::new(),
        courses: Vec::new(),
    };
    if diagnosis.wrong.is_some() {
        diagnosis.matches = other_rules(analysis, &given);
    }
    if let Some(doubt) = doubt
        && diagnosis.verdict() == Verdict::Wrong
        && diagnosis.wrong_step() == Some(given.len())
    {
        return Err(doubt);
    }
    for &course in Course::ALL {
        let cut = cut_rule_of(Some(course));
        let is_taught = |rules: &Settings| rules.cut == cut && rules.fail == Fail::Soft;
        if diagnosis.matches.iter().any(is_taught) {
            diagnosis.courses.push(course);
        }
    }
    Ok(diagnosis)
}

fn other_rules(analysis: &Analysis, given: &[Score]) -> Vec<Settings> {
    let own = analysis.settings;
    let cut = own.cut.cycled(1);
    let fail = own.fail.cycled(1);
    let mut others = vec![
        Settings { cut, ..own },
        Settings { fail, ..own },
        Settings { cut, fail, ..own },
    ];
    others.retain(|rules| {
        let other = Analysis::new(analysis.tree.clone(), *rules);
        let values = other.reads().map(|read| read.value);
        values.eq(given.iter().copied())
    });
    others
}

fn wrong_leaf(analysis: &Analysis, given: &[Score]) -> Option<WrongLeaf> {
    let reads: Vec<Read> = analysis.reads().collect();
    let value_read = |step: usize| reads.get(step).map(|read| read.value);
    let length = given.len().max(reads.len());
    let step = (0..length).find(|step| given.get(*step).copied() != value_read(*step))?;
    let gap = Gap {
        analysis,
        last: reads[..step].last().copied(),
        next: reads.get(step).copied(),
        given: given.get(step).copied(),
    };
    Some(WrongLeaf {
        step,
        expected: value_read(step),
        mistake: gap.missed_cut().or_else(|| gap.extra_cut()),
    })
}

/// The part of the search between the last leaf that the answer has right and the next one.
struct Gap<'a> {
    analysis: &'a Analysis,
    last: Option<Read>,
    next: Option<Read>,
    given: Option<Score>,
}

impl Gap<'_> {
    fn steps(&self) -> std::ops::Range<usize> {
        let first = self.last.map_or(0, |read| read.step);
        let end = self
            .next
            .map_or(self.analysis.steps.len(), |read| read.step);
        first..end
    }

    /// The first leaf to the right of `leaf` that has the value given.
    fn given_leaf_after(&self, leaf: usize) -> Option<usize> {
        let given = self.given?;
        let nodes = &self.analysis.tree.nodes;
        (leaf + 1..nodes.len()).find(|node| nodes[*node].value == Some(given))
    }

    fn missed_cut(&self) -> Option<LeafMistake> {
        let leaf = self.given_leaf_after(self.last?.leaf)?;
        if self.next.is_some_and(|next| next.leaf < leaf) {
            return None;
        }
        let above: Vec<usize> = self.analysis.tree.ancestry(leaf).collect();
        let mut cuts = self.analysis.cuts();
        let cut = cuts.find(|cut| self.steps().contains(&cut.step) && above.contains(&cut.node))?;
        Some(LeafMistake::MissedCut { step: cut.step })
    }

    /// The answer goes on just as the search would after a cut at the last node updated.
    fn extra_cut(&self) -> Option<LeafMistake> {
        let next = self.next?;
        let mut steps = self.analysis.steps[self.steps()].iter().rev();
        let (node, window) = steps.find_map(|step| match step.event {
            Event::Update { window, .. } => Some((step.node, window)),
            _ => None,
        })?;
        let tree = &self.analysis.tree;
        let mut later_leaves = tree.leaves().filter(|leaf| *leaf > next.leaf);
        let after_cut = later_leaves.find(|leaf| tree.ancestry(*leaf).all(|above| above != node));
        if self.given != after_cut.and_then(|leaf| tree.nodes[leaf].value) {
            return None;
        }
        Some(if self.analysis.prunes() {
            LeafMistake::ExtraCut { node, window }
        } else {
            LeafMistake::CutInMinimax
        })
    }
}
