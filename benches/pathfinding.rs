//! BFS and A* beside the `pathfinding` crate, on the same problems with the same successors.

use pathfinding::prelude::{astar, bfs};
use searchlab::problems::{Maze, SlidingPuzzle};
use searchlab::search::{Algorithm, Budget, Cost, GoalTest, Options, Problem, Ties, solve};
use std::process::Command;
use std::time::Instant;

const TURNS: usize = 20;
const RUNS_PER_TURN: usize = 5;

fn main() {
    for board in ["867254301", "647850321"] {
        let puzzle = SlidingPuzzle::new(board, "last").unwrap();
        compare(board, &puzzle, Algorithm::Bfs);
        compare(board, &puzzle, Algorithm::AStar);
    }
    compare("1024x1024 maze", &large_maze(), Algorithm::AStar);
}

fn large_maze() -> Maze {
    let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    command.args("maze --random --size 1024x1024 --seed 1 --json".split(' '));
    let output = command.output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    Maze::parse(answer["problem"].as_str().unwrap()).unwrap()
}

fn compare<P: Problem<State: Copy>>(name: &str, problem: &P, algorithm: Algorithm) {
    let moves = our_path(problem, algorithm).len() - 1;
    assert_eq!(their_path(problem, algorithm).len() - 1, moves);
    let mut ours = f64::INFINITY;
    let mut theirs = f64::INFINITY;
    // They take turns, so that both meet the same noise.
    for _ in 0..TURNS {
        ours = ours.min(least_milliseconds(|| our_path(problem, algorithm)));
        theirs = theirs.min(least_milliseconds(|| their_path(problem, algorithm)));
    }
    let ratio = ours / theirs;
    println!(
        "{name:16} {algorithm:6} {moves:5} moves  searchlab {ours:7.2} ms  \
         pathfinding {theirs:7.2} ms  ratio {ratio:.2}"
    );
}

fn least_milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let mut least = f64::INFINITY;
    for _ in 0..RUNS_PER_TURN {
        let began = Instant::now();
        std::hint::black_box(work());
        least = least.min(began.elapsed().as_secs_f64() * 1e3);
    }
    least
}

fn our_path<P: Problem>(problem: &P, algorithm: Algorithm) -> Vec<P::State> {
    // The other crate's rules: BFS tests for the goal on generation, and A* prefers deeper nodes.
    let mut options = Options::default();
    options.ties = Some(Ties::LowH);
    if algorithm == Algorithm::Bfs {
        options.goal_test = Some(GoalTest::Generate);
    }
    let outcome = solve(problem, algorithm, &options, &Budget::default()).unwrap();
    outcome.solution.unwrap().path
}

fn their_path<P: Problem<State: Copy>>(problem: &P, algorithm: Algorithm) -> Vec<P::State> {
    let start = problem.start();
    let is_goal = |state: &P::State| problem.is_goal(state);
    if algorithm == Algorithm::Bfs {
        return bfs(&start, |state| children(problem, state), is_goal).unwrap();
    }
    let successors =
        |state: &P::State| children(problem, state).map(|child| (child, Steps(Cost::ONE)));
    let heuristic = |state: &P::State| Steps(problem.heuristic(state));
    let (path, _cost) = astar(&start, successors, heuristic, is_goal).unwrap();
    path
}

/// Up to four children without allocating, so that the other crate pays only for its search.
fn children<P: Problem<State: Copy>>(
    problem: &P,
    state: &P::State,
) -> impl Iterator<Item = P::State> + use<P> {
    let mut found = [*state; 4];
    let mut count = 0;
    problem.successors(state, |child, _| {
        found[count] = child;
        count += 1;
    });
    found.into_iter().take(count)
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
