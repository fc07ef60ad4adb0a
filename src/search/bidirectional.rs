//! Uniform-cost search from both ends at once.

use super::observer::{Fate, Observer, StepEnd, Visit};
use super::run::{End, Run};
use super::tree::{Node, NodeId, StateIndex, Tree};
use super::{Cost, Limit, Reversible};
use std::collections::BTreeSet;

/// The start's half is 0 and the goal's half is 1.
struct Halves<S> {
    tree: Tree<S>,
    reached: [StateIndex; 2],
    frontiers: [BTreeSet<(Cost, NodeId)>; 2],
    /// The cheapest meeting so far: its cost, and its node in each half.
    meeting: Option<(Cost, [NodeId; 2])>,
}

/// Always expands the node with the lowest g in either half. The first meeting need not be the
/// cheapest, so it stops only once the two lowest g together cannot beat the best meeting.
pub(super) fn search<P: Reversible>(run: &mut Run<P, impl Observer<P::State>>) -> End {
    let problem = run.problem;
    let reached = [StateIndex::new(problem), StateIndex::new(problem)];
    let mut halves = Halves {
        tree: Tree::new(),
        reached,
        frontiers: Default::default(),
        meeting: None,
    };
    halves.offer(run, 0, Node::root(problem.start()));
    problem
        .goals()
        .into_iter()
        .for_each(|goal| halves.offer(run, 1, Node::root(goal)));

    while let [Some(&forward), Some(&backward)] = halves.frontiers.each_ref().map(BTreeSet::first) {
        if halves
            .meeting
            .is_some_and(|(cost, _)| forward.0 + backward.0 >= cost)
        {
            break;
        }
        let (half, (g, id)) = if forward.0 <= backward.0 {
            (0, forward)
        } else {
            (1, backward)
        };
        halves.frontiers[half].pop_first();
        if !run.observer.taken(Visit {
            from_goal: half == 1,
            ..halves.tree.visit(id)
        }) {
            return Err(Limit::Cancelled);
        }
        run.expand(halves.waiting(), || (halves.bytes(problem.heap_bytes()), g))?;
        let state = halves.tree[id].state.clone();
        let visit = |state, cost| {
            run.counts.generated += 1;
            halves.offer(run, half, halves.tree.child(id, state, cost));
        };
        if half == 0 {
            problem.successors(&state, visit)
        } else {
            problem.predecessors(&state, visit)
        }
        if run.observer.wants_frontier() {
            let mut forward_first = halves
                .frontiers
                .each_ref()
                .map(|nodes| nodes.iter().peekable());
            let mut merged = std::iter::from_fn(|| {
                let heads = forward_first
                    .each_mut()
                    .map(|nodes| nodes.peek().map_or(Cost::MAX, |node| node.0));
                forward_first[usize::from(heads[1] < heads[0])]
                    .next()
                    .map(|node| node.1 as usize)
            });
            run.observer
                .step_done(StepEnd::Expanded, &mut merged, halves.waiting());
        }
    }
    run.best = halves.meeting.map(|(cost, [forward, backward])| {
        let mut path = halves.tree.path(forward);
        path.extend(halves.tree.ancestry(backward).skip(1).cloned());
        (path, cost)
    });
    Ok(())
}

impl<S: Clone + Eq + std::hash::Hash> Halves<S> {
    fn offer<P: Reversible<State = S>>(
        &mut self,
        run: &mut Run<P, impl Observer<S>>,
        half: usize,
        node: Node<S>,
    ) {
        let (id, g, key) = (
            self.tree.next_id(),
            node.g,
            self.reached[half].key(run.problem, &node.state),
        );
        let earlier = self.reached[half].get(key, &node.state, &self.tree);
        let fate = earlier.map_or(Fate::Kept, |old| {
            if g < self.tree[old].g {
                Fate::Cheaper
            } else {
                Fate::Duplicate
            }
        });
        run.observer.generated(
            Visit {
                from_goal: half == 1,
                ..node.visit(id)
            },
            fate,
        );
        if !fate.is_kept() {
            return;
        }
        if let Some(old) = earlier {
            self.frontiers[half].remove(&(self.tree[old].g, old));
        }
        if let Some(other) = self.reached[1 - half].get(key, &node.state, &self.tree) {
            let cost = g + self.tree[other].g;
            if self.meeting.is_none_or(|(best, _)| cost < best) {
                self.meeting = Some((cost, if half == 0 { [id, other] } else { [other, id] }));
            }
        }
        self.tree.add(node);
        self.reached[half].set(key, id, &self.tree);
        self.frontiers[half].insert((g, id));
        run.note_frontier(self.waiting());
    }

    fn waiting(&self) -> usize {
        self.frontiers[0].len() + self.frontiers[1].len()
    }

    fn bytes(&self, heap_bytes: usize) -> usize {
        self.tree.bytes(heap_bytes)
            + self.reached[0].bytes()
            + self.reached[1].bytes()
            + self.waiting() * 32
    }
}
