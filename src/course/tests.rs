use super::check::Checker;
use super::exercise::{Exercise, Terms, Topic};
use super::generate::{Difficulty, generate};
use super::{Verdict, audit};
use crate::budget::Budget;
use crate::lab::{Kind, Lesson, Task};
use crate::notation::Named;
use crate::search::{Algorithm, Course};
use std::collections::HashSet;

fn each_exercise(topic: Topic, rules: &[(&str, &str)], seeds: u64) -> Vec<Exercise> {
    let terms = Terms::new(
        topic,
        Vec::new(),
        rules
            .iter()
            .map(|rule| (rule.0.into(), rule.1.into()))
            .collect(),
    )
    .fixed();
    Difficulty::ALL
        .iter()
        .flat_map(|difficulty| {
            (0..seeds).map(|seed| generate(&terms, *difficulty, seed, &|_| true).unwrap())
        })
        .collect()
}

#[test]
fn each_key_is_correct_under_every_course_and_stops_being_so_when_spoilt() {
    for (topic, course) in Topic::ALL
        .iter()
        .flat_map(|topic| Course::ALL.iter().map(move |course| (*topic, course)))
    {
        // Without any check for repeats, depth-first search circles for ever on a grid.
        if *course == Course::Poole && topic == Topic::Maze {
            continue;
        }
        for exercise in each_exercise(topic, &[("course", course.name())], 2) {
            for (question, (order, _)) in exercise.keys().unwrap().into_iter().enumerate() {
                assert_eq!(
                    exercise.check(question, &order.join("; ")).unwrap().verdict,
                    Verdict::Correct,
                    "{course} {}",
                    exercise.problem()
                );
                let spoilt = exercise.check(question, &order[1..].join(" -> ")).unwrap();
                assert_eq!(
                    (spoilt.verdict, spoilt.step),
                    (Verdict::Wrong, Some(0)),
                    "{course} {}",
                    exercise.problem()
                );
            }
        }
    }
}

#[test]
fn a_graph_exercise_has_an_admissible_h_no_ties_and_five_different_orders() {
    for exercise in each_exercise(Topic::Graph, &[], 15) {
        let Exercise::Path(lesson, algorithms) = &exercise else {
            panic!("a graph is a path problem")
        };
        assert!(
            audit::audit(lesson, None, &Budget::default())
                .unwrap()
                .unwrap()
                .passes
        );
        let keys = exercise.keys().unwrap();
        assert_eq!(
            keys.iter().map(|key| &key.0).collect::<HashSet<_>>().len(),
            5
        );
        for ties in ["lifo", "name", "path", "low-h"] {
            assert_eq!(
                Exercise::Path(
                    lesson.clone().with(&[("ties", ties)]).unwrap().into(),
                    algorithms.clone()
                )
                .keys()
                .unwrap(),
                keys
            );
        }
    }
}

#[test]
fn a_tree_exercise_has_both_kinds_of_cut() {
    for exercise in each_exercise(Topic::Tree, &[], 10) {
        let Exercise::Tree(analysis) = exercise else {
            panic!("a tree was asked for")
        };
        assert_eq!(
            analysis
                .cuts()
                .map(|cut| analysis.tree.player(cut.node))
                .collect::<HashSet<_>>()
                .len(),
            2
        );
    }
}

fn feedback(graph: &str, algorithm: Algorithm, answer: &str) -> String {
    let lesson = Lesson::new(Task::parse(Kind::Graph, graph, None).unwrap());
    Checker::new(&lesson, algorithm, answer, &Budget::default())
        .unwrap()
        .diagnose()
        .unwrap()
        .feedback
        .join(" ")
}

#[test]
fn the_common_slips_are_named() {
    let graph = "start: S\ngoal: G\nh: A=5 B=1 C=2\nS A 1\nS B 6\nS C 3\nA G 9\nB G 9\nC G 9";
    assert!(feedback(graph, Algorithm::AStar, "S B G").contains("rank by h alone"));
    assert!(feedback(graph, Algorithm::AStar, "S A C B G").contains("rank by g alone"));
    assert!(feedback(graph, Algorithm::Ucs, "S A G").contains("stop when the goal is first seen"));
    let cheaper = "start: S\ngoal: G\nS A 1\nS B 5\nS C 4\nA B 1\nB G 9";
    assert!(feedback(cheaper, Algorithm::Ucs, "S A C B G").contains("g of B fell from 5 to 2"));
    assert!(
        feedback(cheaper, Algorithm::Bfs, "S A B")
            .contains("Right if the goal is tested on generation (goal-test generate), as in AIMA")
    );
    let tree = Terms::new(Topic::Tree, Vec::new(), Vec::new())
        .exercise(crate::games::tree::Tree::CLASSIC)
        .unwrap();
    assert!(
        tree.check(0, "10 6 100 8 1 2").unwrap().feedback[1].starts_with("A missed cut. β-cut")
    );
    assert!(tree.check(0, "10 100 1 2").unwrap().feedback[1].starts_with("An extra cut"));
}

#[test]
fn any_order_of_thousands_of_ties_is_correct_however_it_is_typed() {
    let star: String = (1..=2000).map(|leaf| format!("S n{leaf}\n")).collect();
    let answer = crate::text::joined((1..=2000).rev().map(|leaf| format!("n{leaf}")), " ");
    assert!(
        feedback(
            &format!("start: S\n{star}"),
            Algorithm::Ucs,
            &format!("S {answer}")
        )
        .starts_with("Correct")
    );
    for typed in [
        "s a g",
        "[S, A, G]",
        "S-A-G",
        "SAG",
        "S => A => G",
        "Ｓ，Ａ，Ｇ",
        "S\r\nA\r\n",
    ] {
        assert!(
            feedback("start: S\ngoal: G\nS A\nA G", Algorithm::Bfs, typed).starts_with("Correct"),
            "{typed}"
        );
    }
}
