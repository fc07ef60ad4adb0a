//! Checking a list of pruned nodes. To name a node, or all the leaves below it, is the same.

use super::OtherCut;
use crate::course::answer::chinese;
use crate::course::{Diagnosis, Verdict};
use crate::games::tree::{Analysis, Tree};
use crate::notation::Result;
use std::sync::Arc;

pub(crate) struct PrunedDiagnosis {
    pub analysis: Arc<Analysis>,
    /// The tops of the subtrees that are pruned, and that the answer leaves out.
    pub missed: Vec<usize>,
    /// The tops of those that it names, and that the search reads.
    pub extra: Vec<usize>,
    pub other_cut: Option<OtherCut>,
}

impl PrunedDiagnosis {
    /// The leftmost node on which the answer is wrong.
    pub fn first_wrong(&self) -> Option<usize> {
        self.missed.iter().chain(&self.extra).copied().min()
    }
}

impl Diagnosis for PrunedDiagnosis {
    fn verdict(&self) -> Verdict {
        super::verdict(self.first_wrong().is_none(), self.other_cut.as_ref())
    }

    /// How many subtrees it prunes rightly before its first mistake.
    fn wrong_step(&self) -> Option<usize> {
        let wrong = self.first_wrong()?;
        let above: Vec<usize> = self.analysis.tree.ancestry(wrong).collect();
        let pruned = self.analysis.pruned().into_iter();
        Some(
            pruned
                .filter(|top| *top < wrong && !above.contains(top))
                .count(),
        )
    }

    fn given_steps(&self) -> usize {
        0
    }
}

pub(crate) fn check(analysis: &Arc<Analysis>, answer: &str) -> Result<PrunedDiagnosis> {
    let tree = &analysis.tree;
    let answer = chinese::in_notation(answer, chinese::NODES, tree);
    let given = covered(tree, &analysis.names.read_nodes(tree, &answer)?);
    let truth = covered(tree, &analysis.pruned());
    let mut diagnosis = PrunedDiagnosis {
        analysis: analysis.clone(),
        missed: tops(tree, |leaf| truth[leaf] && !given[leaf]),
        extra: tops(tree, |leaf| given[leaf] && !truth[leaf]),
        other_cut: None,
    };
    if diagnosis.first_wrong().is_some() {
        diagnosis.other_cut = OtherCut::that_explains(analysis.settings, |rules| {
            let other = covered(tree, &Analysis::new(tree.clone(), rules).pruned());
            tree.leaves().all(|leaf| other[leaf] == given[leaf])
        });
    }
    Ok(diagnosis)
}

/// For each node, whether it is one of `tops` or below one.
fn covered(tree: &Tree, tops: &[usize]) -> Vec<bool> {
    let mut covered = vec![false; tree.nodes.len()];
    for top in tops {
        covered[*top] = true;
    }
    for (index, node) in tree.nodes.iter().enumerate() {
        covered[index] |= node.parent.is_some_and(|parent| covered[parent]);
    }
    covered
}

/// The highest nodes all of whose leaves are chosen.
fn tops(tree: &Tree, is_chosen: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut is_whole = vec![false; tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        is_whole[index] = match node.value {
            Some(_) => is_chosen(index),
            None => node.children.iter().all(|child| is_whole[*child]),
        };
    }
    let is_top = |node: &usize| {
        is_whole[*node]
            && tree.nodes[*node]
                .parent
                .is_none_or(|parent| !is_whole[parent])
    };
    (0..tree.nodes.len()).filter(is_top).collect()
}
