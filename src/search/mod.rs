//! Path search, generic over a [`Problem`].
//!
//! To read an algorithm, open `best_first.rs`. The loop at its top is BFS, DFS, UCS, greedy search
//! and A*, and under the bounds of `bounded.rs` it is also iterative deepening, IDA* and branch
//! and bound. The commands and screens get there through `observed` and `one_way`, below.

mod backward;
mod beam;
mod best_first;
mod bidirectional;
mod bound;
mod bounded;
mod bucket_queue;
mod choices;
mod cost;
mod course;
mod frontier;
mod node_set;
pub(crate) mod observer;
mod outcome;
mod problem;
mod properties;
mod reached;
pub(crate) mod rules;
mod run;
mod sorted_queue;
pub(crate) mod space;
mod state_index;
#[cfg(test)]
mod tests;
mod tree;
mod waiting;

pub use crate::budget::{Budget, Limit};
pub use choices::{Algorithm, DfsChild, Duplicates, GoalTest, Ties};
pub use cost::Cost;
pub use course::Course;
pub use outcome::{Counts, Outcome, Solution, Status};
pub use problem::{Guarantees, Problem, Reversible};
pub use rules::Options;

use crate::notation::{Error, bail};
pub(crate) use backward::Backward;
pub(crate) use course::Meaning;
use observer::{Observer, Silent};
pub(crate) use rules::Rules;
use run::Run;

/// Searches `problem` from its start.
///
/// ```
/// use searchlab::problems::Graph;
/// use searchlab::search::{Algorithm, Budget, Cost, Options, solve};
///
/// let graph = Graph::parse("start: S\ngoal: G\nS -> G 9\nS -> A 2\nA -> G 3")?;
/// let outcome = solve(&graph, Algorithm::AStar, &Options::default(), &Budget::default())?;
/// let solution = outcome.solution.expect("G is in reach");
/// assert_eq!(solution.cost, Cost::from(5));
/// assert!(solution.optimal);
/// # Ok::<(), searchlab::Error>(())
/// ```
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
    let starts = [problem.start()];
    let rules = options.rules(algorithm);
    Ok(one_way(problem, &starts, &rules, budget, &mut Silent))
}

/// Searches `problem` in any direction.
///
/// ```
/// use searchlab::problems::Maze;
/// use searchlab::search::{Algorithm, Budget, Cost, Options, solve_reversible};
///
/// let maze = Maze::parse("S#G\n...")?;
/// let options = Options::default();
/// let outcome = solve_reversible(&maze, Algorithm::Bidir, &options, &Budget::default())?;
/// assert_eq!(outcome.solution.map(|solution| solution.cost), Some(Cost::from(4)));
/// # Ok::<(), searchlab::Error>(())
/// ```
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
    let algorithm = rules.algorithm;
    let starts_at_goal = rules.backward || algorithm == Algorithm::Bidir;
    if starts_at_goal && problem.goals().is_empty() {
        bail!(
            "searching from the goal needs explicit goal states, and this problem lists none; \
             search forward"
        );
    }
    let needs_h_to_start = rules.backward && rules.uses_h();
    if needs_h_to_start && problem.heuristic_from_start(&problem.start()).is_none() {
        bail!(
            "{algorithm} needs a heuristic toward the start to run backward, and there is none; \
             use bfs or ucs",
            algorithm
        );
    }
    Ok(())
}

/// Searches in the direction that `rules` give, and tells `observer` all that happens.
pub(crate) fn observed<P: Reversible>(
    problem: &P,
    rules: &Rules,
    budget: &Budget,
    observer: &mut impl Observer<P::State>,
) -> Result<Outcome<P::State>, Error> {
    supports(problem, rules)?;
    if rules.algorithm == Algorithm::Bidir {
        let mut run = Run::new(problem, rules, budget, observer);
        let end = bidirectional::bidirectional_search(&mut run);
        return Ok(run.finish(end));
    }
    if rules.backward {
        let backward = Backward::new(problem);
        let mut outcome = one_way(&backward, &problem.goals(), rules, budget, observer);
        if let Some(solution) = &mut outcome.solution {
            solution.path.reverse();
        }
        return Ok(outcome);
    }
    let starts = [problem.start()];
    Ok(one_way(problem, &starts, rules, budget, observer))
}

fn one_way<P: Problem>(
    problem: &P,
    starts: &[P::State],
    rules: &Rules,
    budget: &Budget,
    observer: &mut impl Observer<P::State>,
) -> Outcome<P::State> {
    use Algorithm::*;
    let mut run = Run::new(problem, rules, budget, observer);
    let end = match rules.algorithm {
        Bfs | Dfs | Ucs | Greedy | AStar => best_first::search(&mut run, starts),
        Iddfs => bounded::iterative_deepening(&mut run, starts),
        IdaStar => bounded::ida_star(&mut run, starts),
        Bnb => bounded::branch_and_bound(&mut run, starts),
        Beam => beam::beam_search(&mut run, starts),
        Hill => beam::hill_climbing(&mut run, starts),
        Auto => {
            let fastest = Rules::fastest(problem.guarantees());
            return one_way(problem, starts, &fastest, budget, observer);
        }
        Bidir => unreachable!("the callers refuse it or run it themselves"),
    };
    run.finish(end)
}
