//! Checking the values of a tree's inner nodes: expectimax's numbers, or tuples of utilities.

use crate::course::answer::chinese;
use crate::course::{Diagnosis, Verdict};
use crate::games::tree::{self, Backups, ROOT, Slip, Worth, is_about};
use crate::notation::{Result, bail, excerpt};
use std::sync::Arc;

pub(crate) struct ValuesDiagnosis {
    pub backups: Arc<Backups>,
    pub wrong: Option<WrongValue>,
}

/// The first node, in the order of the search, whose value is wrong.
pub(crate) struct WrongValue {
    pub step: usize,
    pub node: usize,
    /// It is empty if the answer leaves the node out.
    pub given: Worth,
    pub slip: Option<Slip>,
}

impl Diagnosis for ValuesDiagnosis {
    fn verdict(&self) -> Verdict {
        super::verdict(self.wrong.is_none(), None)
    }

    fn wrong_step(&self) -> Option<usize> {
        self.wrong.as_ref().map(|wrong| wrong.step)
    }

    fn given_steps(&self) -> usize {
        0
    }
}

pub(crate) fn check(backups: &Arc<Backups>, answer: &str) -> Result<ValuesDiagnosis> {
    let given = read(backups, answer)?;
    let is_wrong = |node: &usize| !is_about(&given[*node], &backups.worths[*node]);
    let wrong = backups.order.iter().position(is_wrong).map(|step| {
        let node = backups.order[step];
        let mut ways = backups.wrong_ways(node).into_iter();
        let slip = ways
            .find(|way| is_about(&given[node], &way.worth))
            .map(|way| way.slip);
        let given = given[node].clone();
        WrongValue {
            step,
            node,
            given,
            slip,
        }
    });
    let backups = backups.clone();
    Ok(ValuesDiagnosis { backups, wrong })
}

/// `B=3.25, A=(5,3,6)` in any order, or the bare values in the order of the search. It gives
/// them by node.
fn read(backups: &Backups, answer: &str) -> Result<Vec<Worth>> {
    let answer = chinese::in_notation(answer, chinese::VALUES, &backups.tree);
    let text = answer.replace([':', '=', '≈'], " = ");
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]{}'\"".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut given = vec![Worth::new(); backups.tree.nodes.len()];
    let mut bare = Worth::new();
    let mut node: Option<usize> = None;
    // In `A = B = 3`, A is worth what B turns out to be.
    let mut equal_pairs = Vec::new();
    for (place, &word) in words.iter().enumerate() {
        if word == "=" {
            continue;
        }
        let is_name = words.get(place + 1) == Some(&"=");
        match (tree::leaf(word), node) {
            (Ok(value), Some(node)) if !is_name => Worth::push(&mut given[node], value),
            (Ok(value), None) if !is_name => bare.push(value),
            _ => {
                let named = backups.names.find(&backups.tree, word)?;
                if !given[named].is_empty() {
                    bail!("{} has two values in the answer; keep one", excerpt(word));
                }
                if let Some(earlier) = node
                    && words[place - 1] == "="
                    && given[earlier].is_empty()
                {
                    equal_pairs.push((earlier, named));
                }
                node = Some(named);
            }
        }
    }
    for (earlier, later) in equal_pairs.into_iter().rev() {
        if given[earlier].is_empty() {
            given[earlier] = given[later].clone();
        }
    }
    let width = backups.worths[ROOT].len();
    if node.is_some() && bare.is_empty() {
        return Ok(given);
    }
    if node.is_some() || bare.len() != width * backups.order.len() {
        bail!(
            "give the value of each of the {} inner nodes after its name, such as 'B=3.5 A=4'",
            backups.order.len()
        );
    }
    for (node, worth) in backups.order.iter().zip(bare.chunks(width)) {
        given[*node] = worth.to_vec();
    }
    Ok(given)
}
