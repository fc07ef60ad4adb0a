//! A whole state space as an explicit graph.

use super::{Cost, Limit, Problem};
use crate::budget::{Activity, Meter, Progress};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) struct Space<S> {
    /// In breadth-first order from the roots.
    pub states: Vec<S>,
    /// (from, to, cost), grouped by `from`.
    pub steps: Vec<(u32, u32, Cost)>,
    /// False if there were more states than asked for. The outermost then have no steps listed.
    pub whole: bool,
}

impl<S: Clone + Eq + std::hash::Hash> Space<S> {
    /// Everything that `roots` can reach, stopping soon after `most` states.
    pub fn explore(
        problem: &impl Problem<State = S>,
        roots: Vec<S>,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let mut ids: FxHashMap<S, u32> = roots.iter().cloned().zip(0..).collect();
        let mut space = Self {
            states: roots,
            steps: Vec::new(),
            whole: false,
        };
        let mut next = 0;
        while next < space.states.len() && space.states.len() <= most {
            if meter.due(next as u64) {
                let bytes = ids.len() * (4 * size_of::<S>() + 2 * problem.heap_bytes() + 16)
                    + space.steps.len() * 32;
                meter.check(next as u64, bytes, || {
                    Progress::new(next as u64, Activity::ListingStates)
                })?;
            }
            problem.successors(&space.states[next].clone(), |child, cost| {
                let id = *ids.entry(child).or_insert_with_key(|child| {
                    space.states.push(child.clone());
                    space.states.len() as u32 - 1
                });
                space.steps.push((next as u32, id, cost));
            });
            next += 1;
        }
        space.whole = next == space.states.len();
        Ok(space)
    }

    /// The true cost from each state to the nearest goal, along the steps listed.
    pub fn costs_to_go(&self, is_goal: impl Fn(&S) -> bool) -> Vec<Option<Cost>> {
        let mut by_target = self.steps.clone();
        by_target.sort_unstable_by_key(|step| step.1);
        let mut costs = vec![None; self.states.len()];
        let goals = (0..).zip(&self.states).filter(|(_, state)| is_goal(state));
        let mut heap: BinaryHeap<_> = goals
            .map(|(id, _): (u32, _)| Reverse((Cost::ZERO, id)))
            .collect();
        while let Some(Reverse((cost, id))) = heap.pop() {
            if costs[id as usize].is_none() {
                costs[id as usize] = Some(cost);
                let into = by_target[by_target.partition_point(|step| step.1 < id)..]
                    .iter()
                    .take_while(|step| step.1 == id);
                heap.extend(
                    into.filter(|step| costs[step.0 as usize].is_none())
                        .map(|step| Reverse((cost + step.2, step.0))),
                );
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
        let first_step = |id: u32| self.steps.partition_point(|step| step.0 < id);
        let useful = self.costs_to_go(&is_goal);
        let mut on_path = vec![false; self.states.len()];
        on_path[0] = true;
        let (mut path, mut next_steps, mut visited) = (vec![0], vec![0], 0);
        while let (Some(&id), Some(next)) = (path.last(), next_steps.last_mut()) {
            let at_goal = is_goal(&self.states[id as usize]);
            if at_goal {
                found(&path);
            }
            let Some(&(_, child, _)) = self
                .steps
                .get(*next)
                .filter(|step| step.0 == id && !at_goal)
            else {
                on_path[id as usize] = false;
                path.pop();
                next_steps.pop();
                continue;
            };
            // Two steps to one state make one path of states.
            let repeats = self.steps[first_step(id)..*next]
                .iter()
                .any(|step| step.1 == child);
            *next += 1;
            if !repeats && !on_path[child as usize] && useful[child as usize].is_some() {
                meter.tick(visited, || Activity::ListingSolutions)?;
                visited += 1;
                on_path[child as usize] = true;
                path.push(child);
                next_steps.push(first_step(child));
            }
        }
        Ok(())
    }
}
