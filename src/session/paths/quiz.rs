//! The quiz on a path search: which node does it take next?

use super::{Domain, Recording, Request, Script, SearchTask, Solvable, Solver, Trace};
use crate::budget::Budget;
use crate::notation::{Result, bail};
use crate::search::Algorithm;
use crate::session::quiz::{Feedback, Questions};
use std::sync::Arc;

const MAX_CHOICES: usize = 200;

pub(crate) struct NextNode<D: Domain> {
    solver: Arc<dyn Solver<D>>,
    /// Its script has the states taken so far.
    request: Request<D>,
    is_free: bool,
    stand: Stand<D::State>,
}

/// The search as far as the student has taken it.
struct Stand<State> {
    trace: Trace<State>,
    /// The frontier's nodes in the order added, which does not give a priority away.
    choices: Vec<usize>,
    /// Those that the search may take.
    right: Vec<usize>,
}

/// Why a pick was right or wrong. Its nodes are those of `trace`.
pub(crate) struct Judged<State> {
    /// The search as it stood when the question was asked.
    pub trace: Trace<State>,
    pub picked: usize,
    pub taken: usize,
    pub right: Vec<usize>,
    /// Ties and siblings may fall any way.
    pub is_free: bool,
}

impl<D: Solvable> NextNode<D> {
    pub fn new(task: &SearchTask<D>, algorithm: Algorithm, is_free: bool) -> Result<Self> {
        let recording = Recording {
            steps: usize::MAX,
            frontier: MAX_CHOICES,
            ..Recording::default()
        };
        let mut request = Request::recorded(algorithm, &task.options, recording);
        request.script = Some(Script::new(Vec::new(), is_free));
        let solver = task.solver()?;
        Ok(Self {
            stand: Stand::after(&*solver, &request)?,
            solver,
            request,
            is_free,
        })
    }

    pub fn trace(&self) -> &Trace<D::State> {
        &self.stand.trace
    }
}

impl<State: Eq + std::hash::Hash> Stand<State> {
    /// Runs the search as far as the script goes, and sees what could come next.
    fn after<D: Domain<State = State>>(
        solver: &dyn Solver<D>,
        request: &Request<D>,
    ) -> Result<Self> {
        let recorded = solver.run(request, &Budget::default())?.recorded;
        let (Some(trace), Some(followed)) = (recorded.trace, recorded.followed) else {
            bail!("there is no search to follow");
        };
        let mut choices = Vec::new();
        if let Some(next) = followed.allowed.first() {
            choices = trace.frontier(trace.steps.len()).front;
            // A new round of deepening starts from a node that was on no frontier.
            if choices.iter().all(|node| trace.state(*node) != next) {
                choices.extend(trace.nodes.iter().rposition(|node| node.state == *next));
            }
        }
        choices.sort_unstable();

        let mut right = choices.clone();
        right.retain(|node| followed.allowed.contains(trace.state(*node)));
        // A state can wait twice, and only its cheaper node may go.
        if trace.rules.algorithm.uses_priority() {
            let lowest = right.iter().map(|node| trace.nodes[*node].f).min();
            right.retain(|node| Some(trace.nodes[*node].f) == lowest);
        }
        Ok(Self {
            trace,
            choices,
            right,
        })
    }
}

impl<D: Solvable> Questions for NextNode<D> {
    /// The number of the step, from 1.
    type Question = usize;
    /// A node of the trace.
    type Answer = usize;
    type Reason = Judged<D::State>;

    fn question(&self) -> Option<usize> {
        let is_over = self.stand.choices.is_empty();
        (!is_over).then(|| self.trace().steps.len() + 1)
    }

    fn choices(&self) -> Vec<usize> {
        self.stand.choices.clone()
    }

    fn judge(&mut self, picked: usize) -> Result<Feedback<Self::Reason>> {
        let is_right = self.stand.right.contains(&picked);
        let taken = match self.stand.right.first() {
            Some(first_right) if !is_right => *first_right,
            _ => picked,
        };
        let mut request = self.request.clone();
        if let Some(script) = &mut request.script {
            script.states.push(self.trace().state(taken).clone());
        }
        let next = Stand::after(&*self.solver, &request)?;
        self.request = request;
        let asked = std::mem::replace(&mut self.stand, next);
        let reason = Judged {
            trace: asked.trace,
            picked,
            taken,
            right: asked.right,
            is_free: self.is_free,
        };
        Ok(Feedback { is_right, reason })
    }
}
