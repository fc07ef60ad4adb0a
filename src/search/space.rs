//! A whole state space as an explicit graph.

use super::run::LARGE_STATE_BYTES;
use super::{Cost, Limit, Problem};
use crate::budget::{Activity, Meter, Progress};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What listing the solutions holds for each state: its cost, its children and its place on a path.
const LISTING_BYTES_PER_STATE: usize = 96;

/// One step between two states, each given by its index in [`Space::states`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Transition {
    pub from: u32,
    pub to: u32,
    pub cost: Cost,
}

impl Transition {
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            cost: self.cost,
        }
    }
}

pub(crate) struct Space<S> {
    /// In breadth-first order from the roots.
    pub states: Vec<S>,
    /// In order of `from`.
    pub steps: Vec<Transition>,
    /// False if there were more states than asked for. The outermost then have no steps listed.
    pub is_whole: bool,
}

impl<S: Clone + Eq + std::hash::Hash> Space<S> {
    /// Everything that `roots` can reach, stopping soon after `most` states.
    pub fn explore(
        problem: &impl Problem<State = S>,
        roots: Vec<S>,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        // A state is held twice, and both its list and its table may be about to double.
        let state_bytes = 4 * size_of::<S>() + 2 * problem.heap_bytes() + 16;
        let step_bytes = 2 * size_of::<Transition>();

        let mut indexes: FxHashMap<S, u32> = roots.iter().cloned().zip(0..).collect();
        let mut states = roots;
        let mut steps = Vec::new();
        let mut from = 0;
        while from < states.len() && states.len() <= most {
            let expanded = from as u64;
            if meter.due(expanded) || problem.heap_bytes() > LARGE_STATE_BYTES {
                let bytes = states.len() * state_bytes + steps.len() * step_bytes;
                let progress = || Progress::new(expanded, Activity::ListingStates);
                meter.check(expanded, bytes, progress)?;
            }
            let state = states[from].clone();
            problem.successors(&state, |child, cost| {
                let to = *indexes.entry(child).or_insert_with_key(|child| {
                    states.push(child.clone());
                    states.len() as u32 - 1
                });
                let from = from as u32;
                steps.push(Transition { from, to, cost });
            });
            from += 1;
        }
        Ok(Self {
            is_whole: from == states.len(),
            states,
            steps,
        })
    }

    /// The true cost from each state to the nearest goal, along the steps listed: Dijkstra's
    /// algorithm, run backward from all the goals at once.
    pub fn costs_to_go(&self, is_goal: impl Fn(&S) -> bool) -> Vec<Option<Cost>> {
        let mut backward: Vec<_> = self.steps.iter().map(|step| step.reversed()).collect();
        backward.sort_unstable_by_key(|step| step.from);

        let mut costs = vec![None; self.states.len()];
        let mut frontier = BinaryHeap::new();
        for (index, state) in (0..).zip(&self.states) {
            if is_goal(state) {
                frontier.push(Reverse((Cost::ZERO, index)));
            }
        }
        while let Some(Reverse((cost, index))) = frontier.pop() {
            if costs[index as usize].is_some() {
                continue;
            }
            costs[index as usize] = Some(cost);
            for step in steps_from(&backward, index) {
                if costs[step.to as usize].is_none() {
                    frontier.push(Reverse((cost + step.cost, step.to)));
                }
            }
        }
        costs
    }

    /// Calls `found` with every loop-free path from the first state to a goal.
    pub fn each_solution(
        &self,
        is_goal: impl Fn(&S) -> bool,
        meter: &mut Meter,
        mut found: impl FnMut(&[u32]),
    ) -> Result<(), Limit> {
        let bytes = self.states.len() * LISTING_BYTES_PER_STATE + size_of_val(&self.steps[..]);
        meter.budget.reserve(bytes)?;
        let useful_children = self.useful_children(&is_goal);
        let mut is_on_path = vec![false; self.states.len()];
        is_on_path[0] = true;
        let mut path = vec![0];
        // For each state on the path, the children that are still to be tried.
        let mut untried = vec![useful_children[0].iter()];
        let mut visited = 0;
        while let (Some(&last), Some(children)) = (path.last(), untried.last_mut()) {
            if is_goal(&self.states[last as usize]) {
                found(&path);
            } else if let Some(&child) = children.find(|child| !is_on_path[**child as usize]) {
                meter.tick(visited, || Activity::ListingSolutions)?;
                visited += 1;
                is_on_path[child as usize] = true;
                path.push(child);
                untried.push(useful_children[child as usize].iter());
                continue;
            }
            is_on_path[last as usize] = false;
            path.pop();
            untried.pop();
        }
        Ok(())
    }

    /// Each state's children that can reach a goal. A child is listed once however many steps
    /// lead to it, since they all make the same path of states.
    fn useful_children(&self, is_goal: impl Fn(&S) -> bool) -> Vec<Vec<u32>> {
        let costs = self.costs_to_go(is_goal);
        let mut children = vec![Vec::new(); self.states.len()];
        // A state's steps stand together, so a repeat is one whose child has it as latest parent.
        let mut latest_parent = vec![None; self.states.len()];
        for step in &self.steps {
            let child = step.to as usize;
            if costs[child].is_some() && latest_parent[child] != Some(step.from) {
                latest_parent[child] = Some(step.from);
                children[step.from as usize].push(step.to);
            }
        }
        children
    }
}

/// The steps that leave one state. `steps` must be in order of `from`.
fn steps_from(steps: &[Transition], from: u32) -> impl Iterator<Item = &Transition> {
    let first = steps.partition_point(|step| step.from < from);
    steps[first..]
        .iter()
        .take_while(move |step| step.from == from)
}
