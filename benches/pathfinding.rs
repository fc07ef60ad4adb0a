//! BFS and A* beside the `pathfinding` crate, on the same problems with the same successor functions.

use pathfinding::prelude::{astar, bfs};
use searchlab::problems::{Maze, SlidingPuzzle};
use searchlab::search::{Algorithm, Budget, Cost, GoalTest, Options, Problem, Ties, solve};
use std::time::Instant;

/// Each one's answer and least time in milliseconds. They take turns, so both meet the same noise.
fn best_times(works: [&dyn Fn() -> usize; 2]) -> [(usize, f64); 2] {
    let mut best = [(0, f64::INFINITY); 2];
    for side in (0..200).map(|turn| turn / 5 % 2) {
        let began = Instant::now();
        best[side] = (
            works[side](),
            best[side].1.min(began.elapsed().as_secs_f64() * 1e3),
        );
    }
    best
}

/// Up to four children without allocating, so that the other crate pays for nothing but its search.
fn children<P: Problem<State: Copy>>(
    problem: &P,
    state: &P::State,
) -> impl Iterator<Item = P::State> + use<P> {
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
    let ours = || {
        solve(problem, algorithm, &options, &Budget::default())
            .unwrap()
            .solution
            .unwrap()
            .path
            .len()
    };
    let (start, is_goal) = (problem.start(), |state: &P::State| problem.is_goal(state));
    let theirs = || match algorithm {
        Algorithm::Bfs => bfs(&start, |state| children(problem, state), is_goal)
            .unwrap()
            .len(),
        _ => astar(
            &start,
            |state| children(problem, state).map(|child| (child, Steps(Cost::ONE))),
            |state| Steps(problem.heuristic(state)),
            is_goal,
        )
        .unwrap()
        .0
        .len(),
    };
    let [ours, theirs] = best_times([&ours, &theirs]);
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
    let arguments = [
        "maze",
        "--random",
        "--size",
        "1024x1024",
        "--seed",
        "1",
        "--json",
    ];
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_searchlab"))
        .args(arguments)
        .output()
        .unwrap();
    let drawn: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    race(
        "1024x1024 maze",
        &Maze::parse(drawn["problem"].as_str().unwrap()).unwrap(),
        Algorithm::AStar,
    );
}
