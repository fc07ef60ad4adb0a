use super::check::{Checker, Confusion, Mistake, TraceDiagnosis};
use super::domains::tree::{TreeExercise, TreeQuestion};
use super::leaves::LeafMistake;
use super::*;
use crate::budget::Budget;
use crate::games::tree::Tree;
use crate::notation::Named;
use crate::random::Random;
use crate::search::{
    Algorithm, Cost, Course, DfsChild, Duplicates, GoalTest, Options, Status, Ties,
};
use crate::session::Stored;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{Domain, Recording, Request, Rule, SearchTask};
use crate::text::joined;
use std::collections::HashSet;

type GraphExercise = PathExercise<GraphDomain>;

fn terms<E: Exercise>(rules: &[(&str, &str)]) -> Terms<E> {
    let rules = rules.iter().map(|&(key, value)| (key.into(), value.into()));
    Terms::new(Vec::new(), rules.collect::<Stored>()).fixed()
}

fn exercises<E: Exercise>(terms: &Terms<E>, seeds: u64) -> Vec<E> {
    let mut all = Vec::new();
    for &difficulty in Difficulty::ALL {
        for seed in 0..seeds {
            all.push(generate(terms, Draft::first(difficulty), seed, &Budget::default()).unwrap());
        }
    }
    all
}

/// The key is correct, and wrong from the start without its first item.
fn assert_keys_hold<E: Exercise>(course: Course, items: fn(&E::Key) -> Vec<String>) {
    let terms = terms::<E>(&[("course", course.name())]);
    for exercise in exercises(&terms, 1) {
        let problem = exercise.problem();
        for (&question, key) in terms.questions.iter().zip(exercise.keys().unwrap()) {
            let check = |answer: String| exercise.check(question, &answer, &Budget::default());
            let items = items(&key);
            let whole = check(items.join("; ")).unwrap();
            assert_eq!(whole.verdict(), Verdict::Correct, "{course} {problem}");
            let spoilt = check(items[1..].join(" -> ")).unwrap();
            assert_eq!(spoilt.verdict(), Verdict::Wrong, "{course} {problem}");
            assert_eq!(spoilt.wrong_step(), Some(0), "{course} {problem}");
        }
    }
}

fn written(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

#[test]
fn each_key_is_correct_under_every_course_and_stops_being_so_when_spoilt() {
    for &course in Course::ALL {
        assert_keys_hold::<GraphExercise>(course, |key| written(&key.order));
        assert_keys_hold::<PathExercise<PuzzleDomain>>(course, |key| written(&key.order));
        assert_keys_hold::<TreeExercise>(course, |leaves| written(leaves));
        // Without any check for repeats, depth-first search circles for ever on a grid.
        if course != Course::Poole {
            assert_keys_hold::<PathExercise<MazeDomain>>(course, |key| written(&key.order));
        }
    }
}

#[test]
fn a_graph_exercise_has_an_admissible_h_no_ties_and_five_different_orders() {
    for exercise in exercises::<GraphExercise>(&terms(&[]), 15) {
        let audit = audit::audit(exercise.task(), None, &Budget::default()).unwrap();
        assert!(audit.passes());
        let keys = exercise.keys().unwrap();
        let orders: HashSet<_> = keys.iter().map(|key| &key.order).collect();
        assert_eq!(orders.len(), 5);
        for ties in ["lifo", "name", "path", "low-h"] {
            let other = GraphExercise::read(&exercise.problem(), &terms(&[("ties", ties)]));
            assert_eq!(other.unwrap().keys().unwrap(), keys);
        }
    }
}

#[test]
fn an_undirected_graph_has_a_consistent_h_and_its_neighbours_in_order() {
    let by_name = terms(&[("child-order", "name")]);
    for exercise in exercises::<GraphExercise>(&terms(&[("undirected", "yes")]), 4) {
        let edges = &exercise.task().problem.graph.edges;
        assert!(edges.iter().all(|edge| edge.both_ways));
        let audit = audit::audit(exercise.task(), None, &Budget::default()).unwrap();
        assert!(audit.passes());
        let sorted = GraphExercise::read(&exercise.problem(), &by_name).unwrap();
        assert_eq!(sorted.keys().unwrap(), exercise.keys().unwrap());
    }
}

#[test]
fn a_tree_exercise_has_both_kinds_of_cut() {
    for TreeExercise { analysis } in exercises(&terms(&[]), 10) {
        let players = analysis.cuts().map(|cut| analysis.tree.player(cut.node));
        assert_eq!(players.collect::<HashSet<_>>().len(), 2);
    }
}

fn diagnose(graph: &str, algorithm: Algorithm, answer: &str) -> TraceDiagnosis<GraphDomain> {
    let task = SearchTask::new(GraphDomain::read(graph, None).unwrap());
    let checker = Checker::new(task).unwrap();
    let diagnosis = checker.check(algorithm, answer, &Budget::default());
    diagnosis.unwrap_or_else(|halt| panic!("{answer}: {halt:?}"))
}

#[test]
fn the_common_mistakes_are_named() {
    let mistake = |graph, algorithm, answer| diagnose(graph, algorithm, answer).wrong?.mistake;
    let graph = "start: S\ngoal: G\nh: A=8 B=1 C=2\nS A 1\nS B 6\nS C 3\nA G 9\nB G 9\nC G 9";
    assert_eq!(
        mistake(graph, Algorithm::AStar, "S B G"),
        Some(Mistake::Confused(Confusion::GreedyForAStar))
    );
    assert_eq!(
        mistake(graph, Algorithm::AStar, "S A C B G"),
        Some(Mistake::Confused(Confusion::UcsForAStar))
    );
    assert_eq!(
        mistake(HOMEWORK, Algorithm::Ucs, "S A G"),
        Some(Mistake::StopsAtSight)
    );

    let cheaper = "start: S\ngoal: G\nS A 1\nS B 5\nS C 4\nA B 1\nB G 9";
    let Some(Mistake::KeptOldCost { state, old, new }) =
        mistake(cheaper, Algorithm::Ucs, "S A C B G")
    else {
        panic!("the cheaper path to B was missed");
    };
    assert_eq!(state.as_str(), "B");
    assert_eq!([old, new], [5, 2].map(Cost::from));

    let other = diagnose(cheaper, Algorithm::Bfs, "S A B")
        .other_rules
        .unwrap();
    assert_eq!(other.changes, [Rule::GoalTest(GoalTest::Generate)]);
    assert!(other.taught_by.contains(&Course::Aima3));
}

#[test]
fn a_missed_cut_and_an_extra_cut_are_named() {
    let tree = TreeExercise::read(Tree::CLASSIC, &terms(&[])).unwrap();
    let mistake = |answer| {
        let diagnosis = tree.check(TreeQuestion::Leaves, answer, &Budget::default());
        diagnosis.unwrap().wrong?.mistake
    };
    let missed = mistake("10 6 100 8 1 2");
    assert!(matches!(missed, Some(LeafMistake::MissedCut { .. })));
    let extra = mistake("10 100 1 2");
    assert!(matches!(extra, Some(LeafMistake::ExtraCut { .. })));
}

#[test]
fn any_order_of_thousands_of_ties_is_correct() {
    let edges = joined((1..=2000).map(|leaf| format!("S n{leaf}")), "\n");
    let leaves = joined((1..=2000).rev().map(|leaf| format!("n{leaf}")), " ");
    let star = format!("start: S\n{edges}");
    let diagnosis = diagnose(&star, Algorithm::Ucs, &format!("S {leaves}"));
    assert_eq!(diagnosis.verdict(), Verdict::Correct);
}

const HOMEWORK: &str = "start: S\ngoal: G\nS A 1\nS B 2\nA G 5\nB G 1";

#[test]
fn a_diagnosis_is_true_or_absent() {
    let mistake = |answer| {
        diagnose(HOMEWORK, Algorithm::Ucs, answer)
            .wrong
            .unwrap()
            .mistake
    };
    assert_eq!(mistake("S B G"), Some(Mistake::PathForOrder));
    let Some(Mistake::SwappedSiblings { first, second }) = mistake("S B A G") else {
        panic!("A and B were swapped");
    };
    assert_eq!([first.as_str(), second.as_str()], ["A", "B"]);
    assert_eq!(mistake("S B"), None);
    assert_eq!(mistake("S B A A G"), None);
}

#[test]
fn an_answer_need_go_round_an_endless_loop_only_once() {
    let graph = "start: S\ngoal: G\nS A\nA B\nB A\nB G";
    let mut task = SearchTask::new(GraphDomain::read(graph, None).unwrap());
    task.options.course = Some(Course::Poole);
    let checker = Checker::new(task).unwrap();
    for (answer, verdict) in [
        ("S A B A ... loops forever", Verdict::Correct),
        ("S A", Verdict::Wrong),
    ] {
        let diagnosis = checker
            .check(Algorithm::Dfs, answer, &Budget::default())
            .unwrap();
        assert_eq!(diagnosis.verdict(), verdict);
        assert_eq!(joined(diagnosis.cycle.unwrap(), " "), "A B A");
    }
}

/// A small graph with many ties, cycles and cheaper paths.
fn tangle(random: &mut Random) -> String {
    let mut text = String::from("start: n0\ngoal: n5\nn0 n1 1\nn4 n5 2\n");
    for _ in 0..9 {
        let [from, to] = [random.below(5), random.below(6)];
        text += &format!("n{from} n{to} {}\n", random.between(1, 3));
        text += &format!("h: n{from}={}\n", from % 3);
    }
    text
}

/// The shortcuts that rule out mixes of rules must never rule out one that gives the answer.
#[test]
fn the_order_under_any_rules_is_never_called_wrong() {
    let mut random = Random::new(1);
    let budget = Budget {
        nodes: Some(40),
        ..Budget::default()
    };
    let recording = Recording {
        order: true,
        ..Recording::default()
    };
    let searches = [
        &Algorithm::CLASSIC[..],
        &[Algorithm::Iddfs, Algorithm::IdaStar],
    ]
    .concat();
    for _ in 0..800 {
        let graph = tangle(&mut random);
        let mut task = SearchTask::new(GraphDomain::read(&graph, None).unwrap());
        task.options.course = random
            .pick(Course::ALL)
            .copied()
            .filter(|_| random.chance(0.5));
        let options = Options {
            goal_test: random.pick(GoalTest::ALL).copied(),
            duplicates: random.pick(Duplicates::ALL).copied(),
            ties: random.pick(Ties::ALL).copied(),
            dfs_child: random.pick(DfsChild::ALL).copied(),
            ..task.options.clone()
        };
        let algorithm = *random.pick(&searches).unwrap();
        let checker = Checker::new(task).unwrap();
        let request = Request::recorded(algorithm, &options, recording);
        let report = checker.solver.run(&request, &budget).unwrap();
        if matches!(report.found.status, Status::Stopped(_)) {
            continue;
        }
        let answer = joined(report.recorded.order.unwrap(), " ");
        let diagnosis = checker
            .check(algorithm, &answer, &Budget::default())
            .unwrap();
        assert_ne!(
            diagnosis.verdict(),
            Verdict::Wrong,
            "{algorithm} {options:?} {answer}\n{graph}"
        );
    }
}
