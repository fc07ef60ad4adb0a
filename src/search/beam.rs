//! Beam search and hill climbing: searches that throw most of the frontier away.

use super::observer::{Fate, Observer, StepEnd};
use super::run::{End, Run};
use super::state_index::StateIndex;
use super::tree::{Node, NodeId, Tree};
use super::{Limit, Problem};

/// Expands a level, then keeps the `width` new states with the lowest h as the next level.
pub(super) fn beam_search<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let problem = run.problem;
    let width = run.rules.width;
    let mut beam = Beam::new(run, starts);
    // The states of all the levels so far, and each state's latest candidate for a level.
    let mut kept = StateIndex::new(problem.slots());
    let mut offered = StateIndex::new(problem.slots());

    beam.keep_best(width);
    while !beam.candidates.is_empty() {
        let level = std::mem::take(&mut beam.candidates);
        let first_candidate = beam.tree.next_id();
        for &node in &level {
            kept.insert(kept.key(problem, &beam.tree[node].state), node, &beam.tree);
        }
        for (index, &node) in level.iter().enumerate() {
            beam.run.take(beam.tree.visit(node))?;
            if beam.ends_at(node) {
                return Ok(());
            }
            let state = beam.begin_expansion(node, level.len(), kept.bytes() + offered.bytes())?;
            problem.successors(&state, |child_state, step_cost| {
                let key = kept.key(problem, &child_state);
                let rival = offered.get(key, &child_state, &beam.tree);
                let is_repeat = rival.is_some_and(|rival| rival >= first_candidate)
                    || kept.contains(key, &child_state, &beam.tree);
                let child = beam.tree.child(node, child_state, step_cost);
                beam.run.counts.generated += 1;
                if is_repeat {
                    let visit = child.visit(beam.tree.next_id());
                    beam.run.observer.generated(visit, Fate::Duplicate);
                } else {
                    let child = beam.add_candidate(child);
                    offered.insert(key, child, &beam.tree);
                }
            });
            let rest_of_level = &level[index + 1..];
            let waiting = rest_of_level.len() + beam.candidates.len();
            beam.run.note_frontier(waiting);
            if rest_of_level.is_empty() {
                beam.keep_best(width);
            }
            beam.end_step(rest_of_level);
        }
    }
    if beam.has_dropped_a_node {
        return Err(Limit::Beam);
    }
    Ok(())
}

/// Moves to the child with the lowest h for as long as that is lower than the current one.
pub(super) fn hill_climbing<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let problem = run.problem;
    let mut beam = Beam::new(run, starts);
    beam.keep_best(1);
    while let Some(current) = beam.candidates.pop() {
        beam.run.take(beam.tree.visit(current))?;
        if beam.ends_at(current) {
            return Ok(());
        }
        let state = beam.begin_expansion(current, 1, 0)?;
        problem.successors(&state, |child_state, step_cost| {
            beam.run.counts.generated += 1;
            beam.add_candidate(beam.tree.child(current, child_state, step_cost));
        });
        beam.run.note_frontier(beam.candidates.len());
        let current_h = problem.heuristic(&state);
        let is_better = |child: &NodeId| problem.heuristic(&beam.tree[*child].state) < current_h;
        let can_improve = beam.candidates.iter().any(is_better);
        beam.keep_best(if can_improve { 1 } else { 0 });
        beam.end_step(&[]);
    }
    Err(Limit::LocalOptimum)
}

struct Beam<'r, 'a, P: Problem, O> {
    run: &'r mut Run<'a, P, O>,
    tree: Tree<P::State>,
    /// The nodes that compete for the next level.
    candidates: Vec<NodeId>,
    has_dropped_a_node: bool,
}

impl<'r, 'a, P: Problem, O: Observer<P::State>> Beam<'r, 'a, P, O> {
    fn new(run: &'r mut Run<'a, P, O>, starts: &[P::State]) -> Self {
        run.note_frontier(starts.len());
        let mut beam = Self {
            run,
            tree: Tree::new(),
            candidates: Vec::new(),
            has_dropped_a_node: false,
        };
        for start in starts {
            beam.add_candidate(Node::root(start.clone()));
        }
        beam
    }

    #[inline]
    fn add_candidate(&mut self, node: Node<P::State>) -> NodeId {
        let node = self.tree.add(node);
        let observer = &mut self.run.observer;
        observer.generated(self.tree.visit(node), Fate::Kept);
        self.candidates.push(node);
        observer.pushed(node as usize);
        node
    }

    /// Keeps the `width` candidates with the lowest h, the earlier first among equals.
    fn keep_best(&mut self, width: usize) {
        let h = |node: &NodeId| self.run.h(&self.tree[*node].state);
        self.candidates.sort_by_cached_key(h);
        for &node in self.candidates.iter().skip(width) {
            let visit = self.tree.visit(node);
            self.run.observer.dropped(visit, Fate::OutOfBeam);
            self.has_dropped_a_node = true;
        }
        self.candidates.truncate(width);
    }

    /// The goal test. A goal becomes the run's solution.
    fn ends_at(&mut self, node: NodeId) -> bool {
        let is_goal = self.run.is_goal(node, &self.tree[node].state);
        if is_goal {
            self.run.solution = Some(self.tree.solution(node));
            self.run.end_step(StepEnd::Goal, 0, std::iter::empty);
        }
        is_goal
    }

    /// Counts an expansion if the limits allow it, and gives the state to expand.
    fn begin_expansion(
        &mut self,
        node: NodeId,
        waiting: usize,
        index_bytes: usize,
    ) -> Result<P::State, Limit> {
        let state = &self.tree[node].state;
        if self.run.is_check_due() {
            let bytes = self.tree.bytes(self.run.problem.heap_bytes()) + index_bytes;
            self.run.check_limits(bytes, self.run.h(state), waiting)?;
        }
        self.run.counts.expanded += 1;
        Ok(state.clone())
    }

    fn end_step(&mut self, rest_of_level: &[NodeId]) {
        let waiting = rest_of_level.len() + self.candidates.len();
        let frontier = || rest_of_level.iter().chain(&self.candidates).copied();
        self.run.end_step(StepEnd::Expanded, waiting, frontier);
    }
}
