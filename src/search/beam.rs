//! Beam search and hill climbing: searches that throw most of the frontier away.

use super::observer::{Fate, Observer, StepEnd};
use super::run::{End, Run};
use super::tree::{Node, NodeId, StateIndex, Tree};
use super::{Limit, Problem};

/// Expands a level, then keeps the `width` new states with the lowest h as the next level.
pub(super) fn beam<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let (problem, mut tree) = (run.problem, Tree::new());
    // `kept` holds the states of all levels so far, `offered` each state's latest candidate.
    let (mut kept, mut offered) = (StateIndex::new(problem), StateIndex::new(problem));
    let mut candidates = plant(run, &mut tree, starts);
    let mut narrowed = narrow(run, &tree, &mut candidates, run.rules.width);
    while !candidates.is_empty() {
        let (level, level_end) = (std::mem::take(&mut candidates), tree.next_id());
        for &id in &level {
            kept.set(kept.key(problem, &tree[id].state), id, &tree);
        }
        for (place, &id) in level.iter().enumerate() {
            if take(run, &tree, id)? {
                return Ok(());
            }
            let h = run.h(&tree[id].state);
            run.expand(level.len(), || {
                (
                    tree.bytes(problem.heap_bytes()) + kept.bytes() + offered.bytes(),
                    h,
                )
            })?;
            problem.successors(&tree[id].state.clone(), |state, cost| {
                run.counts.generated += 1;
                let key = kept.key(problem, &state);
                let is_rival = offered
                    .get(key, &state, &tree)
                    .is_some_and(|rival| rival >= level_end);
                let repeats = is_rival || kept.get(key, &state, &tree).is_some();
                let child = tree.child(id, state, cost);
                run.observer.generated(
                    child.visit(tree.next_id()),
                    if repeats { Fate::Duplicate } else { Fate::Kept },
                );
                if !repeats {
                    candidates.push(tree.add(child));
                    offered.set(key, tree.next_id() - 1, &tree);
                }
            });
            let rest = &level[place + 1..];
            run.note_frontier(rest.len() + candidates.len());
            if rest.is_empty() {
                narrowed |= narrow(run, &tree, &mut candidates, run.rules.width);
            }
            step_done(run, StepEnd::Expanded, rest, &candidates);
        }
    }
    if narrowed { Err(Limit::Beam) } else { Ok(()) }
}

/// Moves to the child with the lowest h for as long as that is lower than the current one.
pub(super) fn hill_climb<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let (problem, mut tree) = (run.problem, Tree::new());
    let mut next = plant(run, &mut tree, starts);
    narrow(run, &tree, &mut next, 1);
    while let Some(id) = next.pop() {
        if take(run, &tree, id)? {
            return Ok(());
        }
        let h = run.h(&tree[id].state);
        run.expand(1, || (tree.bytes(problem.heap_bytes()), h))?;
        problem.successors(&tree[id].state.clone(), |state, cost| {
            run.counts.generated += 1;
            let child = tree.add(tree.child(id, state, cost));
            run.observer.generated(tree.visit(child), Fate::Kept);
            next.push(child);
        });
        run.note_frontier(next.len());
        let improves = next.iter().any(|child| run.h(&tree[*child].state) < h);
        narrow(run, &tree, &mut next, usize::from(improves));
        step_done(run, StepEnd::Expanded, &next, &[]);
    }
    Err(Limit::LocalOptimum)
}

fn plant<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    tree: &mut Tree<P::State>,
    starts: &[P::State],
) -> Vec<NodeId> {
    let roots: Vec<NodeId> = starts
        .iter()
        .map(|start| tree.add(Node::root(start.clone())))
        .collect();
    roots
        .iter()
        .for_each(|root| run.observer.generated(tree.visit(*root), Fate::Kept));
    run.note_frontier(roots.len());
    roots
}

/// Keeps the `width` nodes with the lowest h, the earlier first among equals. Says if any were lost.
fn narrow<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    tree: &Tree<P::State>,
    nodes: &mut Vec<NodeId>,
    width: usize,
) -> bool {
    nodes.sort_by_cached_key(|id| run.h(&tree[*id].state));
    let lost = nodes.split_off(width.min(nodes.len()));
    lost.iter()
        .for_each(|id| run.observer.dropped(tree.visit(*id), Fate::OutOfBeam));
    !lost.is_empty()
}

/// Takes a node and says whether it is a goal.
fn take<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    tree: &Tree<P::State>,
    id: NodeId,
) -> Result<bool, Limit> {
    if !run.observer.taken(tree.visit(id)) {
        return Err(Limit::Cancelled);
    }
    if run.problem.is_goal(&tree[id].state) {
        run.best = tree.solution(id);
        step_done(run, StepEnd::Goal, &[], &[]);
    }
    Ok(run.best.is_some())
}

fn step_done<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    end: StepEnd,
    level: &[NodeId],
    next: &[NodeId],
) {
    if run.observer.wants_frontier() {
        run.observer.step_done(
            end,
            &mut level.iter().chain(next).map(|id| *id as usize),
            level.len() + next.len(),
        );
    }
}
