//! Uniform-cost search from both ends at once: AIMA's BIBF-SEARCH, with f = g.

use super::observer::{Fate, Observer, StepEnd, Visit};
use super::run::{End, Run};
use super::state_index::StateIndex;
use super::tree::{Node, NodeId, Tree};
use super::{Cost, Reversible, Solution};
use std::collections::BTreeSet;

/// About what an entry of a frontier takes.
const ENTRY_BYTES: usize = 32;

/// Always expands the node with the lowest g on either side. The first meeting need not be the
/// cheapest, so it stops only once the two lowest g together cannot beat the best meeting.
pub(super) fn bidirectional_search<P: Reversible>(
    run: &mut Run<P, impl Observer<P::State>>,
) -> End {
    let problem = run.problem;
    let mut search = Search::new(run);
    search.offer(Side::Start, Node::root(problem.start()));
    for goal in problem.goals() {
        search.offer(Side::Goal, Node::root(goal));
    }
    while let Some(&forward) = search.from_start.frontier.first()
        && let Some(&backward) = search.from_goal.frontier.first()
    {
        let least_cost = forward.g + backward.g;
        if search.meeting.is_some_and(|best| least_cost >= best.cost) {
            break;
        }
        if forward.g <= backward.g {
            search.expand(Side::Start, forward.node)?;
        } else {
            search.expand(Side::Goal, backward.node)?;
        }
    }
    search.run.solution = search.meeting.map(|meeting| search.join(meeting));
    Ok(())
}

/// The end that a node descends from.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Start,
    Goal,
}

/// Entries are compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    g: Cost,
    node: NodeId,
}

/// The search from one end.
struct Half {
    frontier: BTreeSet<Entry>,
    reached: StateIndex,
}

/// A state that both sides have reached, as each side's node for it.
#[derive(Clone, Copy)]
struct Meeting {
    cost: Cost,
    from_start: NodeId,
    from_goal: NodeId,
}

struct Search<'r, 'a, P: Reversible, O> {
    run: &'r mut Run<'a, P, O>,
    tree: Tree<P::State>,
    from_start: Half,
    from_goal: Half,
    /// The cheapest so far.
    meeting: Option<Meeting>,
}

impl<'r, 'a, P: Reversible, O: Observer<P::State>> Search<'r, 'a, P, O> {
    fn new(run: &'r mut Run<'a, P, O>) -> Self {
        let half = || Half {
            frontier: BTreeSet::new(),
            reached: StateIndex::new(run.problem.slots()),
        };
        Self {
            tree: Tree::new(),
            from_start: half(),
            from_goal: half(),
            meeting: None,
            run,
        }
    }

    /// Pops `node`, which is the first on its side's frontier, and offers its children.
    fn expand(&mut self, side: Side, node: NodeId) -> End {
        let problem = self.run.problem;
        match side {
            Side::Start => self.from_start.frontier.pop_first(),
            Side::Goal => self.from_goal.frontier.pop_first(),
        };
        self.run.take(visit(&self.tree[node], node, side))?;
        if self.run.is_check_due() {
            let g = self.tree[node].g;
            self.run.check_limits(self.bytes(), g, self.waiting())?;
        }
        self.run.counts.expanded += 1;

        let state = self.tree[node].state.clone();
        let offer_child = |child_state, step_cost| {
            self.run.counts.generated += 1;
            self.offer(side, self.tree.child(node, child_state, step_cost));
        };
        match side {
            Side::Start => problem.successors(&state, offer_child),
            Side::Goal => problem.predecessors(&state, offer_child),
        }
        let waiting = self.waiting();
        let frontier = || merged(&self.from_start, &self.from_goal);
        self.run.end_step(StepEnd::Expanded, waiting, frontier);
        Ok(())
    }

    /// Keeps a node whose state is new to its side or now cheaper, and looks for a meeting there.
    #[inline(always)]
    fn offer(&mut self, side: Side, node: Node<P::State>) {
        let (own, other) = match side {
            Side::Start => (&mut self.from_start, &self.from_goal),
            Side::Goal => (&mut self.from_goal, &self.from_start),
        };
        let key = own.reached.key(self.run.problem, &node.state);
        let earlier = own.reached.get(key, &node.state, &self.tree);
        let fate = match earlier {
            None => Fate::Kept,
            Some(earlier) if node.g < self.tree[earlier].g => Fate::Cheaper,
            Some(_) => Fate::Duplicate,
        };
        let visit = visit(&node, self.tree.next_id(), side);
        self.run.observer.generated(visit, fate);
        if !fate.is_kept() {
            return;
        }

        let met = other.reached.get(key, &node.state, &self.tree);
        let g = node.g;
        let node = self.tree.add(node);
        own.reached.insert(key, node, &self.tree);
        if let Some(dearer) = earlier {
            own.frontier.remove(&Entry {
                g: self.tree[dearer].g,
                node: dearer,
            });
        }
        own.frontier.insert(Entry { g, node });
        self.run.observer.pushed(node as usize);
        self.run.note_frontier(self.waiting());
        if let Some(met) = met {
            match side {
                Side::Start => self.meet(node, met),
                Side::Goal => self.meet(met, node),
            }
        }
    }

    fn meet(&mut self, from_start: NodeId, from_goal: NodeId) {
        let cost = self.tree[from_start].g + self.tree[from_goal].g;
        if self.meeting.is_none_or(|best| cost < best.cost) {
            self.meeting = Some(Meeting {
                cost,
                from_start,
                from_goal,
            });
        }
    }

    /// The path from the start to the meeting, and on to the goal.
    fn join(&self, meeting: Meeting) -> Solution<P::State> {
        let mut path = self.tree.path(meeting.from_start);
        let onward = self.tree.states_to_root(meeting.from_goal).skip(1);
        path.extend(onward.cloned());
        Solution::new(path, meeting.cost)
    }

    fn waiting(&self) -> usize {
        self.from_start.frontier.len() + self.from_goal.frontier.len()
    }

    fn bytes(&self) -> usize {
        self.tree.bytes(self.run.problem.heap_bytes())
            + self.from_start.reached.bytes()
            + self.from_goal.reached.bytes()
            + self.waiting() * ENTRY_BYTES
    }
}

fn visit<S>(node: &Node<S>, id: NodeId, side: Side) -> Visit<'_, S> {
    Visit {
        from_goal: side == Side::Goal,
        ..node.visit(id)
    }
}

/// Both frontiers' nodes, in the order that they would be expanded.
fn merged(from_start: &Half, from_goal: &Half) -> impl Iterator<Item = NodeId> {
    let mut forward = from_start.frontier.iter().peekable();
    let mut backward = from_goal.frontier.iter().peekable();
    std::iter::from_fn(move || {
        let entry = match (forward.peek(), backward.peek()) {
            (Some(ahead), Some(behind)) if behind.g < ahead.g => backward.next(),
            (Some(_), _) => forward.next(),
            (None, _) => backward.next(),
        };
        entry.map(|entry| entry.node)
    })
}
