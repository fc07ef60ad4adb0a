//! BFS and A* beside the `pathfinding` crate, on the same problems with the same successor functions.

use pathfinding::prelude::{astar, bfs};
use searchlab::problems::{Maze, SlidingPuzzle};
use searchlab::search::{Algorithm, Budget, Cost, GoalTest, Options, Problem, Ties, solve};
use std::time::Instant;

/// The answer, and the least time of several runs in milliseconds.
fn best_time(work: impl Fn() -> usize) -> (usize, f64) {
    let timed = |_| {
        let began = Instant::now();
        (work(), began.elapsed().as_secs_f64() * 1e3)
    };
    (0..40).map(timed).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// Up to four children without allocating, so that the other crate pays for nothing but its search.
fn children<P: Problem<State: Copy>>(problem: &P, state: &P::State) -> impl Iterator<Item = P::State> + use<P> {
    let (mut found, mut count) = ([*state; 4], 0);
    problem.successors(state, |child, _| {
        found[count] = child;
        count += 1;
    });
    found.into_iter().take(count)
}

fn race<P: Problem<State: Copy>>(name: &str, problem: &P, algorithm: Algorithm) {
    let mut options = Options::default();
    // The other crate's rules: BFS tests for the goal on generation, and A* prefers the deeper node.
    options.ties = Some(Ties::LowH);
    options.goal_test = (algorithm == Algorithm::Bfs).then_some(GoalTest::Generate);
    let ours =
        best_time(|| solve(problem, algorithm, &options, &Budget::default()).unwrap().solution.unwrap().path.len());
    let (start, is_goal) = (problem.start(), |state: &P::State| problem.is_goal(state));
    let theirs = best_time(|| match algorithm {
        Algorithm::Bfs => bfs(&start, |state| children(problem, state), is_goal).unwrap().len(),
        _ => astar(
            &start,
            |state| children(problem, state).map(|child| (child, Steps(Cost::ONE))),
            |state| Steps(problem.heuristic(state)),
            is_goal,
        )
        .unwrap()
        .0
        .len(),
    });
    assert_eq!(ours.0, theirs.0);
    println!(
        "{name:16} {algorithm:6} {:5} moves  searchlab {:7.2} ms  pathfinding {:7.2} ms  ratio {:.2}",
        ours.0 - 1,
        ours.1,
        theirs.1,
        ours.1 / theirs.1
    );
}

/// A cost as the other crate needs it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Steps(Cost);

impl std::ops::Add for Steps {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl pathfinding::num_traits::Zero for Steps {
    fn zero() -> Self {
        Self(Cost::ZERO)
    }
    fn is_zero(&self) -> bool {
        self.0 == Cost::ZERO
    }
}

fn main() {
    for board in ["867254301", "647850321"] {
        let puzzle = SlidingPuzzle::new(board, "last").unwrap();
        race(board, &puzzle, Algorithm::Bfs);
        race(board, &puzzle, Algorithm::AStar);
    }
    let arguments = ["maze", "--random", "--size", "1024x1024", "--seed", "1", "--json"];
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_searchlab")).args(arguments).output().unwrap();
    let drawn: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    race("1024x1024 maze", &Maze::parse(drawn["problem"].as_str().unwrap()).unwrap(), Algorithm::AStar);
}
