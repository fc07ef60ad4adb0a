//! The algorithms and courses by their textbook names, and what each algorithm promises.

use crate::present::{Block, Document, Table};
use crate::search::{Algorithm, Course, Meaning};
use crate::session::paths::{Method, Rule};

pub(crate) fn title(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Auto => "Auto",
        Algorithm::Bfs => "BFS",
        Algorithm::Dfs => "DFS",
        Algorithm::Ucs => "UCS",
        Algorithm::Greedy => "Greedy",
        Algorithm::AStar => "A*",
        Algorithm::Iddfs => "IDDFS",
        Algorithm::IdaStar => "IDA*",
        Algorithm::Bnb => "B&B",
        Algorithm::Bidir => "Bidir",
        Algorithm::Beam => "Beam",
        Algorithm::Hill => "Hill",
    }
}

pub(crate) fn method_title(method: Method) -> &'static str {
    match method {
        Method::Search(algorithm) => title(algorithm),
        Method::Human => "Human method",
    }
}

pub(crate) fn course_title(course: Course) -> &'static str {
    match course {
        Course::Aima3 => "AIMA 3rd ed.",
        Course::Aima4 => "AIMA 4th ed.",
        Course::Cs188 => "Berkeley CS 188",
        Course::Columbia => "Columbia",
        Course::Mit => "MIT 6.034",
        Course::Poole => "Poole and Mackworth",
        Course::AimaPython => "aima-python",
        Course::Cs188Written => "Berkeley CS 188's written work",
        Course::Cs50 => "CS50 AI",
    }
}

/// What the course means by the algorithm's name, if that is another search.
pub(crate) fn meaning(rules: &[Rule]) -> Option<&'static str> {
    rules.iter().find_map(|rule| match rule {
        Rule::Means(Meaning::DfsByH) => Some(
            "In this course, hill climbing means DFS with the children by h and then by name, so \
             it backtracks.",
        ),
        Rule::Means(Meaning::Ucs) => Some("In this course, branch and bound means UCS."),
        _ => None,
    })
}

/// The textbook's four measures, in the letters of [`LETTERS`].
struct Properties {
    complete: &'static str,
    optimal: &'static str,
    time: &'static str,
    space: &'static str,
}

const LETTERS: &str = "b is the branching factor, d the depth of the nearest goal, m the greatest \
    depth, C the best cost, e the cheapest step, and w the beam's width.";

fn properties(algorithm: Algorithm) -> Properties {
    let [complete, optimal, time, space] = match algorithm {
        Algorithm::Auto => ["yes", "where it says so", "varies", "varies"],
        Algorithm::Bfs => ["yes", "if costs are equal", "b^d", "b^d"],
        Algorithm::Dfs => ["if finite, no loops", "no", "b^m", "b·m"],
        Algorithm::Ucs => ["if steps cost > 0", "yes", "b^(1+C/e)", "b^(1+C/e)"],
        Algorithm::Greedy => ["if finite, no loops", "no", "b^m", "b^m"],
        Algorithm::AStar => [
            "if steps cost > 0",
            "if h is admissible",
            "b^(1+C/e)",
            "b^(1+C/e)",
        ],
        Algorithm::Iddfs => ["yes", "if costs are equal", "b^d", "b·d"],
        Algorithm::IdaStar => [
            "if steps cost > 0",
            "if h is admissible",
            "b^(1+C/e)",
            "b·C/e",
        ],
        Algorithm::Bnb => ["if finite or bound", "if h is admissible", "b^m", "b·m"],
        Algorithm::Bidir => ["if steps cost > 0", "yes", "b^(1+C/2e)", "b^(1+C/2e)"],
        Algorithm::Beam => ["no", "no", "w·b·m", "w·b·m"],
        Algorithm::Hill => ["no", "no", "b·m", "b·m"],
    };
    Properties {
        complete,
        optimal,
        time,
        space,
    }
}

pub(crate) fn properties_line(algorithm: Algorithm) -> String {
    let Properties {
        complete,
        optimal,
        time,
        space,
    } = properties(algorithm);
    format!("Complete: {complete}. Optimal: {optimal}. Time {time}, space {space}.")
}

/// Every algorithm's properties, for a page of help.
pub(crate) fn overview() -> Document {
    let row = |algorithm: Algorithm| {
        let Properties {
            complete,
            optimal,
            time,
            space,
        } = properties(algorithm);
        [title(algorithm), complete, optimal, time, space]
            .map(String::from)
            .to_vec()
    };
    let algorithms = Method::all().filter_map(Method::traced);
    let header = ["", "complete", "optimal", "time", "space"];
    vec![
        Block::Heading("Algorithms".into()),
        Block::Table(Table::new(header, algorithms.map(row))),
        Block::Text(LETTERS.into()),
    ]
}

/// What a method is, and what it promises.
pub(crate) fn about(method: Method) -> String {
    match method.traced() {
        Some(algorithm) => {
            let title = title(algorithm);
            format!("{title}. {}", properties_line(algorithm))
        }
        None if method == Method::Human => {
            "A row and a column at a time, as a person solves it.".into()
        }
        None => "The fastest way to a best answer. Its steps are shown by A*.".into(),
    }
}
