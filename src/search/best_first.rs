//! The loop behind BFS, DFS, UCS, greedy and A*. They differ only in their frontier.

use super::bounded::Bound;
use super::frontier::Frontier;
use super::observer::{Fate, Observer, StepEnd};
use super::reached::Reached;
use super::run::{End, Run};
use super::tree::{Node, NodeId, Tree};
use super::{Algorithm, Cost, GoalTest, Limit, Problem};

pub(super) fn frontier_search<P: Problem, O: Observer<P::State>>(
    run: &mut Run<P, O>,
    starts: &[P::State],
    bound: &mut Bound,
) -> End {
    let (problem, rules) = (run.problem, run.rules);
    let mut search = Search::new(run, bound);
    if let Some(goal) = search.plant(starts) {
        search.reach(goal);
        return Ok(());
    }
    // 1. Take the next node that the duplicates rule and the bound let through.
    while let Some(node) = search.take_next()? {
        // 2. Stop if it is a goal. Branch and bound goes on, to look for a cheaper one.
        let end =
            if rules.goal_test == GoalTest::Expand && problem.is_goal(&search.tree[node].state) {
                search.reach(node);
                StepEnd::Goal
            // 3. A node at the depth limit is not expanded.
            } else if search.bound.stops_at(search.tree[node].depth) {
                StepEnd::AtDepthLimit
            // 4 and 5. Generate its children, and put those that are kept on the frontier.
            } else if let Some(goal) = search.expand(node)? {
                search.reach(goal);
                StepEnd::GoalChild
            } else {
                StepEnd::Expanded
            };
        search.step_done(end);
        if matches!(end, StepEnd::Goal | StepEnd::GoalChild) && rules.algorithm != Algorithm::Bnb {
            break;
        }
    }
    Ok(())
}

struct Search<'r, 'a, P: Problem, O> {
    run: &'r mut Run<'a, P, O>,
    bound: &'r mut Bound,
    tree: Tree<P::State>,
    frontier: Frontier<P::State>,
    memory: Reached<P::State>,
    /// Entries on the frontier, void ones included.
    entries: usize,
}

impl<'r, 'a, P: Problem, O: Observer<P::State>> Search<'r, 'a, P, O> {
    fn new(run: &'r mut Run<'a, P, O>, bound: &'r mut Bound) -> Self {
        let (frontier, memory) = (
            Frontier::new(run.rules),
            Reached::new(run.problem, run.rules),
        );
        Self {
            run,
            bound,
            tree: Tree::new(),
            frontier,
            memory,
            entries: 0,
        }
    }

    /// Puts the start on the frontier, and returns it if an early goal test accepts it.
    fn plant(&mut self, starts: &[P::State]) -> Option<NodeId> {
        let goals: Vec<NodeId> = starts
            .iter()
            .filter_map(|start| self.generate(Node::root(start.clone())))
            .collect();
        self.enqueue(0);
        goals.first().copied()
    }

    #[inline(always)]
    fn take_next(&mut self) -> Result<Option<NodeId>, Limit> {
        loop {
            let next = if self.run.observer.steers() {
                self.pop_steered()
            } else {
                self.frontier.pop()
            };
            let Some(id) = next else { return Ok(None) };
            self.entries -= 1;
            if self.memory.is_void(id) {
                self.memory.voids -= 1;
            } else if let Some(fate) = self.objection(id) {
                if fate == Fate::OverBound {
                    self.bound.note_excess(self.f(id));
                }
                self.run.observer.dropped(self.tree.visit(id), fate);
            } else {
                if self.memory.forgets() && self.run.rules.algorithm.uses_stack() {
                    self.tree.backtrack(self.tree[id].depth);
                }
                return if self.run.observer.taken(self.tree.visit(id)) {
                    Ok(Some(id))
                } else {
                    Err(Limit::Cancelled)
                };
            }
        }
    }

    /// Why a node must be dropped when its turn comes, if it must.
    #[inline(always)]
    fn objection(&self, id: NodeId) -> Option<Fate> {
        if self.memory.is_closed(self.run.problem, &self.tree, id) {
            return Some(Fate::Closed);
        }
        self.bound
            .excludes(|| self.f(id))
            .then_some(Fate::OverBound)
    }

    fn pop_steered(&mut self) -> Option<NodeId> {
        let is_live = |id: &NodeId| !self.memory.is_void(*id) && self.objection(*id).is_none();
        if !is_live(&self.frontier.iter().next()?) {
            return self.frontier.pop();
        }
        let live: Vec<_> = self
            .frontier
            .tied(&self.tree)
            .into_iter()
            .enumerate()
            .filter(|(_, id)| is_live(id))
            .collect();
        let visits: Vec<_> = live.iter().map(|(_, id)| self.tree.visit(*id)).collect();
        let chosen = self.run.observer.choose(&visits);
        self.frontier.remove(live[chosen].0)
    }

    /// Returns the child that an early goal test accepts, if there is one.
    #[inline(always)]
    fn expand(&mut self, parent: NodeId) -> Result<Option<NodeId>, Limit> {
        let (problem, rules) = (self.run.problem, self.run.rules);
        self.run.expand(self.entries - self.memory.voids, || {
            let (heap, node) = (problem.heap_bytes(), &self.tree[parent]);
            let bytes = self.tree.bytes(heap) + self.frontier.bytes(heap) + self.memory.bytes(heap);
            (
                bytes,
                rules.priority(node.g, problem.heuristic(&node.state)),
            )
        })?;
        self.memory.close(problem, &self.tree, parent);
        let (first_child, mut goal) = (self.tree.next_id(), None);
        problem.successors(
            &self.tree[parent].state.clone(),
            #[inline(always)]
            |state, cost| {
                if goal.is_none() {
                    self.run.counts.generated += 1;
                    goal = self.generate(self.tree.child(parent, state, cost));
                }
            },
        );
        if goal.is_none() || rules.algorithm == Algorithm::Bnb {
            self.enqueue(first_child);
        }
        Ok(goal)
    }

    #[inline(always)]
    fn generate(&mut self, node: Node<P::State>) -> Option<NodeId> {
        let id = self.tree.next_id();
        let (fate, rejected) = self.memory.admit(self.run.problem, &mut self.tree, node);
        if let Some(node) = rejected {
            self.run.observer.generated(node.visit(id), fate);
            return None;
        }
        self.run.observer.generated(self.tree.visit(id), fate);
        (self.run.rules.goal_test == GoalTest::Generate
            && self.run.problem.is_goal(&self.tree[id].state))
        .then_some(id)
    }

    #[inline(always)]
    fn enqueue(&mut self, first: NodeId) {
        let (problem, siblings) = (self.run.problem, first..self.tree.next_id());
        self.entries += siblings.len();
        self.frontier
            .add(siblings, &self.tree, self.run.rules, |state| {
                problem.heuristic(state)
            });
        self.run.note_frontier(self.entries - self.memory.voids);
    }

    fn f(&self, id: NodeId) -> Cost {
        self.run
            .rules
            .priority(self.tree[id].g, self.run.h(&self.tree[id].state))
    }

    fn reach(&mut self, goal: NodeId) {
        if self.bound.improve(self.tree[goal].g) {
            self.run.best = self.tree.solution(goal);
        }
    }

    #[inline(always)]
    fn step_done(&mut self, end: StepEnd) {
        if self.run.observer.wants_frontier() {
            let mut live = self
                .frontier
                .iter()
                .filter(|id| !self.memory.is_void(*id))
                .map(|id| id as usize);
            self.run
                .observer
                .step_done(end, &mut live, self.entries - self.memory.voids);
        }
    }
}
