//! The one loop behind BFS, DFS, UCS, greedy search and A*: AIMA's BEST-FIRST-SEARCH.
//!
//! They differ only in the node that the [`Frontier`] gives back first. What counts as a repeated
//! state is up to [`Reached`]. Under a [`Bound`], the same loop is also iterative deepening, IDA*
//! and branch and bound.
//!
//! | in the book | here |
//! |---|---|
//! | the start node goes into `frontier` and `reached` | [`Search::push_starts`] |
//! | f | `Rules::priority` in `rules.rs`, which the frontier sorts by |
//! | EXPAND | [`Problem::successors`], which hands each child to a closure |
//! | `s` is not in `reached`, or the child's path is cheaper | [`Reached::look_up`] |
//!
//! The book leaves a dearer node for the same state on the frontier. Here it is removed.

use super::bound::Bound;
use super::frontier::Frontier;
use super::observer::{Fate, Observer, StepEnd};
use super::reached::Reached;
use super::run::{End, Run};
use super::tree::{Node, NodeId, Tree};
use super::waiting::Waiting;
use super::{Algorithm, Cost, GoalTest, Limit, Problem};
use std::ops::Range;

pub(super) struct Search<'r, 'a, P: Problem, O> {
    run: &'r mut Run<'a, P, O>,
    bound: &'r mut Bound,
    /// Every node that was kept. The others hold a node by its id in this tree.
    tree: Tree<P::State>,
    frontier: Frontier<'a, P>,
    reached: Reached<'a, P>,
    /// Empty unless the observer steers.
    waiting: Waiting<P::State>,
}

impl<P: Problem, O: Observer<P::State>> Search<'_, '_, P, O> {
    /// Returns a goal node, or `None` once the frontier is empty. The start is already on it.
    pub fn best_first_search(&mut self) -> Result<Option<NodeId>, Limit> {
        let problem = self.run.problem;
        let goal_test = self.run.rules.goal_test;

        // 1. Pop the best node. A* pops the one with the lowest f = g + h.
        while let Some(node) = self.pop_frontier()? {
            // 2. Test it for being a goal, unless the rules test children as they are generated.
            if goal_test == GoalTest::Expand && self.is_goal(node) {
                self.end_step(StepEnd::Goal);
                return Ok(Some(node));
            }
            // 3. A node at the depth limit is not expanded.
            if self.bound.stops_at(self.tree[node].depth) {
                self.end_step(StepEnd::AtDepthLimit);
                continue;
            }
            // 4. Generate its children, and push each whose state is new or now cheaper to reach.
            let state = self.begin_expansion(node)?;
            let first_child = self.tree.next_id();
            let mut goal = None;
            problem.successors(
                &state,
                #[inline(always)]
                |child_state, step_cost| {
                    // A closure cannot leave the loop, so the children after a goal are skipped.
                    if goal.is_some() {
                        return;
                    }
                    let child = self.tree.child(node, child_state, step_cost);
                    // The reached test.
                    let lookup = self.reached.look_up(&child, &self.tree);
                    self.count_child(&child, lookup.fate);
                    if lookup.fate.is_kept() {
                        let child = self.tree.add(child);
                        if let Some(dearer) = self.reached.insert(child, lookup, &self.tree) {
                            self.frontier.remove(dearer);
                        }
                        self.frontier.add(child, &self.tree);
                        if goal_test == GoalTest::Generate && self.is_goal(child) {
                            goal = Some(child);
                        }
                    }
                },
            );
            if goal.is_some() {
                self.end_step_at_goal_child(first_child);
                return Ok(goal);
            }
            // 5. Under some rules, such as DFS's, the children have waited to be pushed together.
            self.end_siblings(first_child);
            self.end_step(StepEnd::Expanded);
        }
        Ok(None)
    }
}

/// BFS, DFS, UCS, greedy search or A*.
pub(super) fn search<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut bound = Bound::on_depth(run.rules.depth_limit);
    search_within(run, starts, &mut bound)?;
    if run.solution.is_none() && bound.has_stopped_a_node() {
        return Err(Limit::Depth);
    }
    Ok(())
}

/// One pass from the start, up to the first goal that `bound` lets it see.
pub(super) fn search_within<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
    bound: &mut Bound,
) -> End {
    let mut search = Search::new(run, bound);
    let mut goal = search.push_starts(starts);
    if goal.is_none() {
        goal = search.best_first_search()?;
    }
    if let Some(goal) = goal {
        search.keep_if_cheapest(goal);
    }
    Ok(())
}

/// The loop's parts. Each is inlined, so that the loop is compiled as a whole.
impl<'r, 'a, P: Problem, O: Observer<P::State>> Search<'r, 'a, P, O> {
    pub fn new(run: &'r mut Run<'a, P, O>, bound: &'r mut Bound) -> Self {
        Self {
            tree: Tree::new(),
            frontier: Frontier::new(run.problem, run.rules),
            reached: Reached::new(run.problem, run.rules),
            waiting: Waiting::new(),
            run,
            bound,
        }
    }

    /// Returns a start that the early goal test accepts, if there is one. A search from the goal
    /// has as many starts as there are goals.
    pub fn push_starts(&mut self, starts: &[P::State]) -> Option<NodeId> {
        let first_start = self.tree.next_id();
        let tests_early = self.run.rules.goal_test == GoalTest::Generate;
        let mut goal = None;
        for state in starts {
            let node = Node::root(state.clone());
            let lookup = self.reached.look_up(&node, &self.tree);
            let visit = node.visit(self.tree.next_id());
            self.run.observer.generated(visit, lookup.fate);
            if lookup.fate.is_kept() {
                let node = self.tree.add(node);
                self.reached.insert(node, lookup, &self.tree);
                self.frontier.add(node, &self.tree);
                if tests_early && goal.is_none() && self.is_goal(node) {
                    goal = Some(node);
                }
            }
        }
        self.end_siblings(first_start);
        goal
    }

    /// Makes the path to `goal` the run's solution, unless it has one that is as cheap.
    pub fn keep_if_cheapest(&mut self, goal: NodeId) {
        if self.bound.lower_to(self.tree[goal].g) {
            self.run.solution = Some(self.tree.solution(goal));
        }
    }

    /// Pops nodes until there is one that need not be dropped.
    #[inline(always)]
    fn pop_frontier(&mut self) -> Result<Option<NodeId>, Limit> {
        loop {
            let popped = if self.run.observer.steers() {
                self.pop_observers_choice()
            } else {
                self.frontier.pop()
            };
            let Some(node) = popped else {
                return Ok(None);
            };
            if let Some(fate) = self.reason_to_drop(node) {
                if fate == Fate::OverBound {
                    self.bound.note_excess(self.f(node));
                }
                self.run.observer.dropped(self.tree.visit(node), fate);
                continue;
            }
            if self.reached.needs_only_current_path() {
                self.tree.backtrack(self.tree[node].depth);
            }
            self.run.take(self.tree.visit(node))?;
            return Ok(Some(node));
        }
    }

    /// Sees that `first`, and every node that was added to the tree after it, is on the frontier.
    #[inline(always)]
    fn end_siblings(&mut self, first: NodeId) {
        let siblings = first..self.tree.next_id();
        if self.run.observer.steers() {
            self.note_waiting(siblings.clone());
        }
        let pushed = |node| self.run.observer.pushed(node as usize);
        self.frontier.end_siblings(siblings, &self.tree, pushed);
        self.run.note_frontier(self.frontier.len());
    }

    #[inline(always)]
    fn is_goal(&mut self, node: NodeId) -> bool {
        self.run.is_goal(node, &self.tree[node].state)
    }

    #[inline(always)]
    fn reason_to_drop(&self, node: NodeId) -> Option<Fate> {
        if self.reached.is_closed(&self.tree[node].state, &self.tree) {
            Some(Fate::Closed)
        } else if self.bound.excludes(|| self.f(node)) {
            Some(Fate::OverBound)
        } else {
            None
        }
    }

    fn f(&self, node: NodeId) -> Cost {
        let node = &self.tree[node];
        self.run.rules.priority(node.g, self.run.h(&node.state))
    }

    /// Counts an expansion if the limits allow it, and gives the state to expand.
    #[inline(always)]
    fn begin_expansion(&mut self, node: NodeId) -> Result<P::State, Limit> {
        if self.run.is_check_due() {
            self.check_limits(node)?;
        }
        self.run.counts.expanded += 1;
        self.reached.note_expanded(node, &self.tree);
        Ok(self.tree[node].state.clone())
    }

    #[cold]
    fn check_limits(&mut self, node: NodeId) -> End {
        let heap_bytes = self.run.problem.heap_bytes();
        let bytes = self.tree.bytes(heap_bytes) + self.frontier.bytes() + self.reached.bytes();
        let f = self.f(node);
        self.run.check_limits(bytes, f, self.frontier.len())
    }

    #[inline(always)]
    fn count_child(&mut self, child: &Node<P::State>, fate: Fate) {
        self.run.counts.generated += 1;
        let visit = child.visit(self.tree.next_id());
        self.run.observer.generated(visit, fate);
    }

    #[inline(always)]
    fn end_step(&mut self, end: StepEnd) {
        let frontier = &self.frontier;
        self.run.end_step(end, frontier.len(), || frontier.iter());
    }

    fn end_step_at_goal_child(&mut self, first_child: NodeId) {
        // Branch and bound goes on after a goal, so it alone needs the goal's siblings.
        if self.run.rules.algorithm == Algorithm::Bnb {
            self.end_siblings(first_child);
        }
        self.end_step(StepEnd::GoalChild);
    }

    fn note_waiting(&mut self, nodes: Range<NodeId>) {
        for node in nodes {
            if self.reached.needs_only_current_path() {
                self.frontier.reuse_id(node);
            }
            self.waiting.add(node, &self.tree);
        }
    }

    /// Pops the observer's choice among the nodes with an equal claim to be next.
    fn pop_observers_choice(&mut self) -> Option<NodeId> {
        let mut node = self.frontier.peek()?;
        if self.reason_to_drop(node).is_none() {
            let tied = self.choices(node);
            let visits: Vec<_> = tied.iter().map(|node| self.tree.visit(*node)).collect();
            node = tied[self.run.observer.choose(&visits)];
        }
        self.frontier.remove(node);
        self.waiting.remove(node, &self.tree);
        Some(node)
    }

    /// The nodes that tie with `first` and have the state that the observer wants, or else all
    /// that tie with it.
    fn choices(&self, first: NodeId) -> Vec<NodeId> {
        let is_tied = |node: &NodeId| self.frontier.is_tied(*node, first, &self.tree);
        let may_be_taken = |node: &NodeId| self.reason_to_drop(*node).is_none();
        if let Some(state) = self.run.observer.wanted() {
            let copies = self.waiting.with_state(state).iter().copied();
            let wanted: Vec<NodeId> = copies.filter(is_tied).filter(may_be_taken).collect();
            if !wanted.is_empty() {
                return wanted;
            }
        }
        let tied = self.frontier.iter().take_while(is_tied);
        tied.filter(may_be_taken).collect()
    }
}
