//! Path search, generic over a [`Problem`].
//!
//! One loop, in `best_first.rs`, is BFS, DFS, UCS, greedy and A*, and under a bound it is also
//! iterative deepening, IDA* and branch and bound.

mod backward;
mod beam;
mod best_first;
mod bidirectional;
mod bounded;
mod bucket_queue;
mod cost;
mod frontier;
pub(crate) mod observer;
mod outcome;
mod problem;
mod properties;
mod reached;
pub(crate) mod rules;
mod run;
pub(crate) mod space;
#[cfg(test)]
mod tests;
mod tree;

pub use crate::budget::{Budget, Limit};
pub use cost::Cost;
pub use outcome::{Counts, Outcome, Solution, Status};
pub use problem::{Guarantees, Problem, Reversible};
pub use rules::{Algorithm, Course, DfsChild, Duplicates, GoalTest, Options, Ties};

use crate::notation::{Error, bail};
pub(crate) use backward::Backward;
use observer::{Observer, Silent};
pub(crate) use rules::Rules;
use run::Run;

/// Searches `problem` from its start.
///
/// # Errors
/// If the options ask for a search from the goal, which needs [`solve_reversible`].
pub fn solve<P: Problem>(
    problem: &P,
    algorithm: Algorithm,
    options: &Options,
    budget: &Budget,
) -> Result<Outcome<P::State>, Error> {
    if algorithm == Algorithm::Bidir || options.backward {
        bail!("searching from the goal needs a Reversible problem; call solve_reversible");
    }
    Ok(one_way(
        problem,
        &[problem.start()],
        &options.rules(algorithm),
        budget,
        &mut Silent,
    ))
}

/// Searches `problem` in any direction.
///
/// # Errors
/// If the search starts from the goal and the problem lists no goal, or has no heuristic that way.
pub fn solve_reversible<P: Reversible>(
    problem: &P,
    algorithm: Algorithm,
    options: &Options,
    budget: &Budget,
) -> Result<Outcome<P::State>, Error> {
    observed(problem, &options.rules(algorithm), budget, &mut Silent)
}

/// Says why `problem` cannot be searched under `rules`, if it cannot.
pub(crate) fn supports<P: Reversible>(problem: &P, rules: &Rules) -> Result<(), Error> {
    if (rules.backward || rules.algorithm == Algorithm::Bidir) && problem.goals().is_empty() {
        bail!(
            "searching from the goal needs explicit goal states, and this problem lists none; search forward"
        );
    }
    if rules.backward
        && rules.algorithm.is_informed()
        && problem.heuristic_from_start(&problem.start()).is_none()
    {
        bail!(
            "{} needs a heuristic toward the start to run backward, and there is none; use bfs or ucs",
            rules.algorithm
        );
    }
    Ok(())
}

pub(crate) fn observed<P: Reversible>(
    problem: &P,
    rules: &Rules,
    budget: &Budget,
    observer: &mut impl Observer<P::State>,
) -> Result<Outcome<P::State>, Error> {
    supports(problem, rules)?;
    if rules.algorithm == Algorithm::Bidir {
        let mut run = Run::new(problem, rules, budget, observer);
        let end = bidirectional::search(&mut run);
        return Ok(run.finish(end));
    }
    if !rules.backward {
        return Ok(one_way(
            problem,
            &[problem.start()],
            rules,
            budget,
            observer,
        ));
    }
    let mut outcome = one_way(
        &Backward::new(problem),
        &problem.goals(),
        rules,
        budget,
        observer,
    );
    if let Some(solution) = &mut outcome.solution {
        solution.path.reverse();
    }
    Ok(outcome)
}

fn one_way<P: Problem>(
    problem: &P,
    starts: &[P::State],
    rules: &Rules,
    budget: &Budget,
    observer: &mut impl Observer<P::State>,
) -> Outcome<P::State> {
    let rules = &if rules.algorithm == Algorithm::Auto {
        Rules::fastest(problem.guarantees())
    } else {
        rules.clone()
    };
    let mut run = Run::new(problem, rules, budget, observer);
    let end = match rules.algorithm {
        Algorithm::Iddfs => bounded::iterative_deepening(&mut run, starts),
        Algorithm::IdaStar => bounded::ida_star(&mut run, starts),
        Algorithm::Bnb => bounded::branch_and_bound(&mut run, starts),
        Algorithm::Beam => beam::beam(&mut run, starts),
        Algorithm::Hill => beam::hill_climb(&mut run, starts),
        _ => bounded::single_pass(&mut run, starts),
    };
    run.finish(end)
}
