//! Depth-first search under a bound: iterative deepening, IDA*, and branch and bound.

use super::best_first::{Search, search_within};
use super::bound::Bound;
use super::observer::{Observer, Round};
use super::run::{End, Run};
use super::{Limit, Problem};

/// AIMA's ITERATIVE-DEEPENING-SEARCH.
pub(super) fn iterative_deepening<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    for depth in 0..=run.rules.depth_limit.unwrap_or(u32::MAX) {
        run.observer.round(Round::Depth(depth));
        let mut bound = Bound::on_depth(Some(depth));
        search_within(run, starts, &mut bound)?;
        if run.solution.is_some() || !bound.has_stopped_a_node() {
            return Ok(());
        }
    }
    Err(Limit::Depth)
}

/// Each round's limit is the lowest f that was over the limit of the round before.
pub(super) fn ida_star<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut next_limit = starts.iter().map(|start| run.h(start)).min();
    while let Some(f_limit) = next_limit {
        run.observer.round(Round::Cost(f_limit));
        let mut bound = Bound::on_f(Some(f_limit));
        search_within(run, starts, &mut bound)?;
        if run.solution.is_some() {
            break;
        }
        next_limit = bound.least_excess();
    }
    Ok(())
}

/// Goes on after each goal, with that goal's cost as the one to beat.
pub(super) fn branch_and_bound<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut bound = Bound::on_f(run.rules.bound);
    let mut search = Search::new(run, &mut bound);
    if let Some(start) = search.push_starts(starts) {
        search.keep_if_cheapest(start);
        return Ok(());
    }
    while let Some(goal) = search.best_first_search()? {
        search.keep_if_cheapest(goal);
    }
    if run.solution.is_none() && bound.least_excess().is_some() {
        return Err(Limit::Bound);
    }
    Ok(())
}
