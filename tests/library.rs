//! Every public item, used from outside the crate. If this stops compiling, so does a user's code.

use searchlab::Error;
use searchlab::problems::{Graph, Maze, SlidingPuzzle};
use searchlab::search::{
    Algorithm, Budget, Cost, Counts, Course, DfsChild, Duplicates, GoalTest, Guarantees, Limit,
    Options, Outcome, Problem, Reversible, Solution, Status, Ties, solve, solve_reversible,
};
use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

/// S G has the fewest steps and costs 9, S A G looks best and costs 6, and S B C G costs 4.
const DETOUR: &str = "start: S\ngoal: G\nh: S=2 A=1 B=2 C=1
S -> A 1\nS -> B 2\nS -> G 9\nA -> G 5\nB -> C 1\nC -> G 1";

fn options(choose: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    choose(&mut options);
    options
}

fn budget(choose: impl FnOnce(&mut Budget)) -> Budget {
    let mut budget = Budget::default();
    choose(&mut budget);
    budget
}

fn solve_plainly<P: Problem>(problem: &P, algorithm: Algorithm) -> Outcome<P::State> {
    solve(problem, algorithm, &Options::default(), &Budget::default()).unwrap()
}

fn search(graph: &str, algorithm: Algorithm, options: &Options) -> Outcome<u32> {
    let graph = Graph::parse(graph).unwrap();
    solve_reversible(&graph, algorithm, options, &Budget::default()).unwrap()
}

/// The names along the solution, joined.
fn route(graph: &str, algorithm: Algorithm, options: &Options) -> String {
    let path = search(graph, algorithm, options).solution.unwrap().path;
    let graph = Graph::parse(graph).unwrap();
    path.into_iter().map(|node| graph.name(node)).collect()
}

fn children<P: Problem>(problem: &P, state: &P::State) -> Vec<(P::State, Cost)> {
    let mut children = Vec::new();
    problem.successors(state, |child, cost| children.push((child, cost)));
    children
}

fn parents<P: Reversible>(problem: &P, state: &P::State) -> Vec<(P::State, Cost)> {
    let mut parents = Vec::new();
    problem.predecessors(state, |parent, cost| parents.push((parent, cost)));
    parents
}

/// Counts up from 0 for ever. It has only the methods that the traits require.
struct Endless;

impl Problem for Endless {
    type State = u64;

    fn start(&self) -> u64 {
        0
    }
    fn is_goal(&self, _number: &u64) -> bool {
        false
    }
    fn successors(&self, number: &u64, mut visit: impl FnMut(u64, Cost)) {
        visit(number + 1, Cost::ONE);
    }
}

impl Reversible for Endless {
    fn goals(&self) -> Vec<u64> {
        Vec::new()
    }
    fn predecessors(&self, number: &u64, mut visit: impl FnMut(u64, Cost)) {
        if *number > 0 {
            visit(number - 1, Cost::ONE);
        }
    }
}

/// Climbs one or two stairs at a time. It has every method that the traits offer.
struct Stairs {
    top: u32,
    heap_bytes: usize,
}

/// A state with no more traits than [`Problem::State`] asks for.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Stair(u32);

impl Problem for Stairs {
    type State = Stair;

    fn start(&self) -> Stair {
        Stair(0)
    }
    fn is_goal(&self, stair: &Stair) -> bool {
        stair.0 == self.top
    }
    fn successors(&self, stair: &Stair, mut visit: impl FnMut(Stair, Cost)) {
        for higher in stair.0 + 1..=self.top.min(stair.0 + 2) {
            visit(Stair(higher), Cost::ONE);
        }
    }
    fn heuristic(&self, stair: &Stair) -> Cost {
        Cost::from((self.top - stair.0).div_ceil(2))
    }
    fn guarantees(&self) -> Guarantees {
        let mut guarantees = Guarantees::default();
        guarantees.equal_costs = true;
        guarantees.admissible = true;
        guarantees.consistent = true;
        guarantees
    }
    fn slots(&self) -> Option<usize> {
        Some(self.top as usize + 1)
    }
    fn slot(&self, stair: &Stair) -> usize {
        stair.0 as usize
    }
    fn heap_bytes(&self) -> usize {
        self.heap_bytes
    }
}

impl Reversible for Stairs {
    fn goals(&self) -> Vec<Stair> {
        vec![Stair(self.top)]
    }
    fn predecessors(&self, stair: &Stair, mut visit: impl FnMut(Stair, Cost)) {
        for lower in stair.0.saturating_sub(2)..stair.0 {
            visit(Stair(lower), Cost::ONE);
        }
    }
    fn heuristic_from_start(&self, stair: &Stair) -> Option<Cost> {
        Some(Cost::from(stair.0.div_ceil(2)))
    }
}

#[test]
fn a_problem_with_every_method_is_solved_optimally_in_both_directions() {
    use Algorithm::*;
    let stairs = Stairs {
        top: 8,
        heap_bytes: 0,
    };
    for algorithm in [Auto, Bfs, Ucs, AStar, Iddfs, IdaStar, Bnb, Bidir] {
        for backward in [false, true] {
            let options = options(|options| options.backward = backward);
            let outcome = solve_reversible(&stairs, algorithm, &options, &Budget::default());
            let solution = outcome.unwrap().solution.unwrap();
            assert!(solution.path == [0, 2, 4, 6, 8].map(Stair), "{algorithm}");
            assert_eq!(solution.cost, Cost::from(4), "{algorithm}");
            assert!(solution.optimal, "{algorithm}");
        }
    }
}

#[test]
fn the_optional_methods_promise_nothing() {
    assert_eq!(Endless.heuristic(&7), Cost::ZERO);
    assert_eq!(Endless.heuristic_from_start(&7), None);
    assert_eq!(Endless.slots(), None);
    assert_eq!(Endless.slot(&7), 0);
    assert_eq!(Endless.heap_bytes(), 0);
    let known = Endless.guarantees();
    assert_eq!(known, Guarantees::default());
    assert!(!known.equal_costs && !known.admissible && !known.consistent);
}

#[test]
fn each_algorithm_takes_the_route_found_by_hand() {
    use Algorithm::*;
    let route = |algorithm| route(DETOUR, algorithm, &Options::default());
    for algorithm in [Auto, Ucs, AStar, IdaStar, Bnb, Bidir] {
        assert_eq!(route(algorithm), "SBCG", "{algorithm}");
    }
    for algorithm in [Bfs, Iddfs, Greedy, Beam, Hill] {
        assert_eq!(route(algorithm), "SG", "{algorithm}");
    }
    assert_eq!(route(Dfs), "SAG");
}

#[test]
fn an_outcome_has_the_status_the_solution_and_the_counts() {
    let outcome = search(DETOUR, Algorithm::Bfs, &Options::default());
    let Outcome {
        status,
        solution,
        counts,
        ..
    } = outcome.clone();
    assert_eq!(status, Status::Solved);
    assert_eq!(solution, outcome.solution);
    let Solution {
        path,
        cost,
        optimal,
        ..
    } = solution.unwrap();
    assert_eq!(path.len(), 2);
    assert_eq!(cost, Cost::from(9));
    assert!(!optimal);
    // S, A and B are expanded, and then G is taken.
    let Counts {
        expanded,
        generated,
        max_frontier,
        ..
    } = counts;
    assert_eq!(expanded, 3_u64);
    assert_eq!(generated, 5_u64);
    assert_eq!(max_frontier, 3_usize);
    assert_eq!(Counts::default().expanded, 0);
    assert!(format!("{outcome:?}").contains("Solved"));

    let cut_off = search(
        "start: S\ngoal: G\nG -> S",
        Algorithm::Bfs,
        &Options::default(),
    );
    assert_eq!(cut_off.status, Status::Exhausted);
    assert_eq!(cut_off.solution, None);
}

#[test]
fn the_goal_test_the_dfs_child_and_the_weight_change_the_search() {
    let expanded = |goal_test| {
        let options = options(|options| options.goal_test = Some(goal_test));
        search(DETOUR, Algorithm::Bfs, &options).counts.expanded
    };
    assert_eq!(expanded(GoalTest::Expand), 3);
    assert_eq!(expanded(GoalTest::Generate), 1);

    let first = options(|options| options.dfs_child = Some(DfsChild::First));
    let last = options(|options| options.dfs_child = Some(DfsChild::Last));
    assert_eq!(route(DETOUR, Algorithm::Dfs, &first), "SAG");
    assert_eq!(route(DETOUR, Algorithm::Dfs, &last), "SG");

    let weighted = options(|options| options.weight = Some(Cost::from(3)));
    assert_eq!(route(DETOUR, Algorithm::AStar, &weighted), "SAG");
}

#[test]
fn an_option_wins_over_its_course() {
    let mut options = options(|options| options.course = Some(Course::Cs188));
    assert_ne!(options.clone(), Options::default());
    assert_eq!(route(DETOUR, Algorithm::Dfs, &options), "SG");
    options.dfs_child = Some(DfsChild::First);
    assert_eq!(route(DETOUR, Algorithm::Dfs, &options), "SAG");
}

#[test]
fn each_rule_for_ties_takes_its_own_goal() {
    // Four goals, each with f = 2.
    let fan = "start: S\ngoal: A,B,C,D\nh: A=1 B=1 C=0 D=1
S -> B 1\nS -> A 1\nS -> C 2\nS -> D 1";
    let route = |ties| {
        let options = options(|options| {
            options.ties = Some(ties);
            options.dfs_child = Some(DfsChild::Last);
        });
        route(fan, Algorithm::AStar, &options)
    };
    assert_eq!(route(Ties::Fifo), "SB");
    assert_eq!(route(Ties::Lifo), "SD");
    assert_eq!(route(Ties::Name), "SA");
    assert_eq!(route(Ties::Path), "SA");
    assert_eq!(route(Ties::LowH), "SC");
}

#[test]
fn each_rule_for_duplicates_expands_what_it_should() {
    let diamond = "start: S\ngoal: G\nnodes: G\nS -> A\nS -> B\nA -> C\nB -> C\nC -> S";
    let graph = Graph::parse(diamond).unwrap();
    let expanded = |duplicates| {
        let options = options(|options| options.duplicates = Some(duplicates));
        let budget = budget(|budget| budget.nodes = Some(50));
        let outcome = solve(&graph, Algorithm::Bfs, &options, &budget).unwrap();
        outcome.counts.expanded
    };
    assert_eq!(expanded(Duplicates::Reached), 4);
    assert_eq!(expanded(Duplicates::Seen), 4);
    assert_eq!(expanded(Duplicates::Closed), 4);
    assert_eq!(expanded(Duplicates::Path), 5);
    assert_eq!(expanded(Duplicates::None), 50);
}

#[test]
fn each_field_of_a_budget_stops_a_search() {
    let usual = Budget::default();
    assert_eq!(usual.time, None);
    assert_eq!(usual.nodes, None);
    assert_eq!(usual.memory, 1_u64 << 30);

    let status = |budget: Budget| {
        let outcome = solve(&Endless, Algorithm::Bfs, &Options::default(), &budget);
        outcome.unwrap().status
    };
    let no_time = budget(|budget| budget.time = Some(Duration::ZERO));
    let few_nodes = budget(|budget| budget.nodes = Some(10));
    let little_memory = budget(|budget| budget.memory = 10_000);
    assert_eq!(status(no_time.clone()), Status::Stopped(Limit::Time));
    assert_eq!(status(few_nodes), Status::Stopped(Limit::Nodes));
    assert_eq!(status(little_memory), Status::Stopped(Limit::Memory));

    let heavy = Stairs {
        top: 100,
        heap_bytes: 1 << 28,
    };
    let outcome = solve_plainly(&heavy, Algorithm::Bfs);
    assert_eq!(outcome.status, Status::Stopped(Limit::Memory));
}

#[test]
fn a_search_that_hides_nodes_says_which_limit_hid_them() {
    let dead_end = "start: S\ngoal: G\nh: S=3 A=1 B=2\nS -> A\nS -> B\nB -> G";
    let status = |algorithm, options: Options| search(dead_end, algorithm, &options).status;
    let shallow = options(|options| options.depth_limit = Some(1_u32));
    let cheap = options(|options| options.bound = Some(Cost::ONE));
    let narrow = options(|options| options.width = Some(1_usize));
    assert_eq!(
        status(Algorithm::Dfs, shallow),
        Status::Stopped(Limit::Depth)
    );
    assert_eq!(status(Algorithm::Bnb, cheap), Status::Stopped(Limit::Bound));
    assert_eq!(
        status(Algorithm::Beam, narrow),
        Status::Stopped(Limit::Beam)
    );
    assert_eq!(status(Algorithm::Beam, Options::default()), Status::Solved);
    assert_eq!(
        status(Algorithm::Hill, Options::default()),
        Status::Stopped(Limit::LocalOptimum)
    );
}

#[test]
fn a_path_too_dear_for_a_cost_is_a_limit() {
    let edges = (0..10).map(|node| format!("{node} -> {} 1000000000\n", node + 1));
    let chain = format!("start: 0\ngoal: 10\n{}", edges.collect::<String>());
    let outcome = search(&chain, Algorithm::Ucs, &Options::default());
    assert_eq!(outcome.status, Status::Stopped(Limit::Cost));
}

#[test]
fn a_search_from_the_goal_is_refused_where_it_cannot_work() {
    let budget = Budget::default();
    let backward = options(|options| options.backward = true);
    let graph = Graph::parse(DETOUR).unwrap();
    assert!(solve(&graph, Algorithm::Bidir, &Options::default(), &budget).is_err());
    assert!(solve(&graph, Algorithm::Bfs, &backward, &budget).is_err());
    assert!(solve_reversible(&graph, Algorithm::AStar, &backward, &budget).is_err());
    assert!(solve_reversible(&Endless, Algorithm::Bfs, &backward, &budget).is_err());
}

#[test]
fn costs_add_compare_and_print_exactly() {
    let sum = Cost::from_f64(0.1) + Cost::from_f64(0.2);
    assert_eq!(sum, Cost::from_f64(0.3));
    assert_eq!(HashSet::from([sum, Cost::from_f64(0.3)]).len(), 1);
    assert_eq!(sum.to_f64(), 0.3);
    assert_eq!(Cost::default(), Cost::ZERO);
    assert_eq!(Cost::from_f64(-1.0), Cost::ZERO);
    assert_eq!(Cost::from(1_u32), Cost::ONE);
    assert!(Cost::ZERO < sum);
    assert_eq!(sum.max(Cost::ONE), Cost::ONE);
    assert_eq!(format!("{sum:>5}"), "  0.3");
    assert_eq!(Cost::from(12).to_string(), "12");
    assert_eq!(Cost::from_f64(2_f64.sqrt()).to_string(), "1.414");
}

/// Also checks that the values differ, and that the first is the default.
fn names<T, const COUNT: usize>(values: [T; COUNT]) -> String
where
    T: Copy + Debug + Default + Display + Eq + Hash + Send + Sync + 'static,
{
    assert_eq!(T::default(), values[0]);
    assert_eq!(HashSet::from(values).len(), COUNT);
    values.map(|value| value.to_string()).join(" ")
}

#[test]
fn every_choice_prints_its_name() {
    {
        use Algorithm::*;
        let all = [
            Auto, Bfs, Dfs, Ucs, Greedy, AStar, Iddfs, IdaStar, Bnb, Bidir, Beam, Hill,
        ];
        assert_eq!(
            names(all),
            "auto bfs dfs ucs greedy astar iddfs idastar bnb bidir beam hill"
        );
    }
    {
        use Limit::*;
        let all = [
            Time,
            Nodes,
            Memory,
            Depth,
            Bound,
            Beam,
            LocalOptimum,
            Steps,
            Cost,
            Cancelled,
        ];
        assert_eq!(
            names(all),
            "time nodes memory depth bound beam local-optimum steps cost cancelled"
        );
    }
    {
        use Course::*;
        let all = [Aima3, Aima4, Cs188, Columbia, Mit, Poole];
        assert_eq!(names(all), "aima3 aima4 cs188 columbia mit poole");
    }
    {
        use Duplicates::*;
        let all = [Reached, Seen, Closed, Path, None];
        assert_eq!(names(all), "reached seen closed path none");
    }
    {
        use Ties::*;
        let all = [Fifo, Lifo, Name, Path, LowH];
        assert_eq!(names(all), "fifo lifo name path low-h");
    }
    assert_eq!(
        names([GoalTest::Expand, GoalTest::Generate]),
        "expand generate"
    );
    assert_eq!(names([DfsChild::First, DfsChild::Last]), "first last");
}

#[test]
fn a_graph_numbers_its_nodes_in_the_order_of_their_names() {
    let graph = Graph::parse(DETOUR).unwrap();
    let [a, b, c, goal, start]: [u32; 5] = [0, 1, 2, 3, 4];
    assert_eq!(graph.name(c), "C");
    assert_eq!(graph.start(), start);
    assert_eq!(graph.goals(), [goal]);
    assert!(graph.is_goal(&goal) && !graph.is_goal(&start));
    assert_eq!(children(&graph, &a), [(goal, Cost::from(5))]);
    assert_eq!(parents(&graph, &b), [(start, Cost::from(2))]);
    assert_eq!(graph.heuristic(&b), Cost::from(2));
    assert_eq!(graph.heuristic_from_start(&b), None);
    assert_eq!(graph.slots(), Some(5));
    assert_eq!(graph.slot(&c), 2);
    let known = graph.guarantees();
    assert!(known.admissible && known.consistent && !known.equal_costs);
}

#[test]
fn a_maze_charges_for_the_cell_entered() {
    let maze = Maze::parse("S9G\n...").unwrap();
    let start: (u16, u16) = maze.start();
    assert_eq!(start, (0, 0));
    assert_eq!(maze.goals(), [(0, 2)]);
    assert!(maze.is_goal(&(0, 2)) && !maze.is_goal(&start));
    assert_eq!(
        children(&maze, &start),
        [((0, 1), Cost::from(9)), ((1, 0), Cost::ONE)]
    );
    assert_eq!(
        parents(&maze, &start),
        [((0, 1), Cost::ONE), ((1, 0), Cost::ONE)]
    );
    assert_eq!(maze.heuristic(&(1, 0)), Cost::from(3));
    assert_eq!(maze.heuristic_from_start(&(1, 0)), Some(Cost::ONE));
    assert_eq!(maze.slots(), Some(6));
    assert_eq!(maze.slot(&(1, 1)), 4);
    let known = maze.guarantees();
    assert!(known.admissible && known.consistent && !known.equal_costs);
    let solution = solve_plainly(&maze.clone(), Algorithm::AStar)
        .solution
        .unwrap();
    assert_eq!(solution.path, [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]);
}

#[test]
fn a_sliding_puzzle_packs_a_cell_into_four_bits() {
    let puzzle = SlidingPuzzle::new("1 2/0 3", "last").unwrap();
    let start: u64 = 0x1203_ffff_ffff_ffff;
    let goal = 0x1230_ffff_ffff_ffff;
    let blank_up = 0x0213_ffff_ffff_ffff;
    assert_eq!(puzzle.start(), start);
    assert!(puzzle.is_goal(&goal) && !puzzle.is_goal(&start));
    assert_eq!(
        children(&puzzle, &start),
        [(blank_up, Cost::ONE), (goal, Cost::ONE)]
    );
    assert_eq!(puzzle.heuristic(&blank_up), Cost::from(2));
    let known = puzzle.guarantees();
    assert!(known.admissible && known.consistent && known.equal_costs);
}

#[test]
fn the_hardest_eight_puzzle_takes_31_moves_through_different_slots() {
    let puzzle = SlidingPuzzle::new("8 6 7/2 5 4/3 0 1", "last").unwrap();
    let solution = solve_plainly(&puzzle, Algorithm::AStar).solution.unwrap();
    assert_eq!(solution.cost, Cost::from(31));
    let slots: HashSet<usize> = solution
        .path
        .iter()
        .map(|state| puzzle.slot(state))
        .collect();
    assert_eq!(slots.len(), 32);
    assert!(slots.iter().all(|slot| *slot < puzzle.slots().unwrap()));
}

#[test]
fn bad_input_is_an_error_that_names_the_place() {
    let error: Error = Graph::parse("start: S\nS -> A -1").err().unwrap();
    assert_eq!(error.clone(), error);
    let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(boxed.to_string().contains("line 2"));
    assert!(Maze::parse("..G").is_err());
    assert!(SlidingPuzzle::new("2 1/3 0", "last").is_err());
}

/// The compiler makes these assertions.
const _: () = {
    const fn crosses_threads<T: Send + Sync + Unpin + 'static>() {}
    const fn is_plain<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn is_value<T: Clone + Debug + Eq>() {}
    const fn is_copied<T: Copy + Debug + Eq>() {}

    crosses_threads::<Budget>();
    is_plain::<Cost>();
    is_plain::<Error>();
    is_plain::<Graph>();
    is_plain::<Guarantees>();
    is_plain::<Maze>();
    is_plain::<Options>();
    is_plain::<Outcome<u32>>();
    is_plain::<SlidingPuzzle>();
    is_value::<Error>();
    is_value::<Solution<u32>>();
    is_copied::<Cost>();
    is_copied::<Counts>();
    is_copied::<Guarantees>();
    is_copied::<Status>();
    let _: fn() -> std::process::ExitCode = searchlab::main;
};
