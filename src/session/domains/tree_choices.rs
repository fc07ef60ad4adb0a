//! The quiz on a tree with chance, tuples or an unknown leaf: pick each value, or each case.

use crate::games::tree::{Backups, Cases, Slip, Solution, Worth, is_about};
use crate::notation::{Result, bail};
use crate::session::quiz::{Feedback, Questions};
use std::sync::Arc;

pub(crate) enum Subject {
    /// What is each inner node worth?
    Values(Arc<Backups>),
    /// What does the search do in each range of x?
    Cases(Arc<Cases>),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Pick {
    Worth(Worth),
    /// What the search does in the case with this index.
    LikeCase(usize),
}

pub(crate) struct Reason {
    pub step: usize,
    pub slip: Option<Slip>,
}

pub(crate) struct TreeChoices {
    pub subject: Subject,
    /// How many questions are answered.
    pub done: usize,
}

impl TreeChoices {
    /// There are none where the quiz is on α and β.
    pub fn of(solution: &Solution) -> Option<Self> {
        let subject = match solution {
            Solution::Unknown(cases) => Subject::Cases(cases.clone()),
            _ => Subject::Values(solution.backups()?),
        };
        Some(Self { subject, done: 0 })
    }
}

fn value_choices(backups: &Backups, node: usize) -> Vec<Pick> {
    let mut worths = vec![backups.worths[node].clone()];
    worths.extend(backups.wrong_ways(node).into_iter().map(|way| way.worth));
    worths.retain(|worth| worth.iter().all(|value| !value.is_nan()));
    // Sorted, so that the place of the right one gives nothing away.
    worths.sort_by(|first, second| first.partial_cmp(second).expect("none is NaN"));
    worths.dedup();
    worths.into_iter().map(Pick::Worth).collect()
}

fn are_alike(cases: &Cases, first: usize, second: usize) -> bool {
    let [first, second] = [first, second].map(|index| &cases.all[index]);
    first.best == second.best && first.pruned == second.pruned
}

fn case_choices(cases: &Cases) -> Vec<Pick> {
    let mut indexes: Vec<usize> = (0..cases.all.len()).collect();
    indexes.sort_by_key(|index| (&cases.all[*index].pruned, cases.all[*index].best));
    indexes.dedup_by(|first, second| are_alike(cases, *first, *second));
    indexes.into_iter().map(Pick::LikeCase).collect()
}

impl Questions for TreeChoices {
    /// The step that is asked about.
    type Question = usize;
    type Answer = Pick;
    type Reason = Reason;

    fn question(&self) -> Option<usize> {
        let count = match &self.subject {
            Subject::Values(backups) => backups.order.len(),
            Subject::Cases(cases) => cases.all.len(),
        };
        (self.done < count).then_some(self.done)
    }

    fn choices(&self) -> Vec<Pick> {
        match (&self.subject, self.question()) {
            (_, None) => Vec::new(),
            (Subject::Values(backups), Some(step)) => value_choices(backups, backups.order[step]),
            (Subject::Cases(cases), Some(_)) => case_choices(cases),
        }
    }

    fn judge(&mut self, pick: Pick) -> Result<Feedback<Reason>> {
        let Some(step) = self.question() else {
            bail!("the quiz is over");
        };
        let mut slip = None;
        let is_right = match (&self.subject, pick) {
            (Subject::Values(backups), Pick::Worth(worth)) => {
                let node = backups.order[step];
                let mut ways = backups.wrong_ways(node).into_iter();
                slip = ways.find(|way| way.worth == worth).map(|way| way.slip);
                is_about(&worth, &backups.worths[node])
            }
            (Subject::Cases(cases), Pick::LikeCase(index)) => are_alike(cases, index, step),
            _ => bail!("that answers another kind of question"),
        };
        self.done += 1;
        let reason = Reason { step, slip };
        Ok(Feedback { is_right, reason })
    }
}
