//! The algorithms and courses by their textbook names, and what each algorithm promises.

use crate::present::{Block, Document, Table};
use crate::search::{Algorithm, Course, Meaning};
use crate::session::paths::{Method, Rule};

pub(crate) fn title(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Auto => phrase!("Auto"),
        Algorithm::Bfs => phrase!("BFS"),
        Algorithm::Dfs => phrase!("DFS"),
        Algorithm::Ucs => phrase!("UCS"),
        Algorithm::Greedy => phrase!("Greedy"),
        Algorithm::AStar => "A*",
        Algorithm::Iddfs => phrase!("IDDFS"),
        Algorithm::IdaStar => "IDA*",
        Algorithm::Bnb => phrase!("B&B"),
        Algorithm::Bidir => phrase!("Bidir"),
        Algorithm::Beam => phrase!("Beam"),
        Algorithm::Hill => phrase!("Hill"),
    }
}

/// For a narrow place, in a language whose titles are not abbreviations already.
pub(crate) fn short_title(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => phrase!("in four columns" => "BFS"),
        Algorithm::Dfs => phrase!("in four columns" => "DFS"),
        Algorithm::Ucs => phrase!("in four columns" => "UCS"),
        Algorithm::Greedy => phrase!("in four columns" => "Greedy"),
        Algorithm::Iddfs => phrase!("in four columns" => "IDDFS"),
        Algorithm::Bnb => phrase!("in four columns" => "B&B"),
        Algorithm::Bidir => phrase!("in four columns" => "Bidir"),
        Algorithm::Beam => phrase!("in four columns" => "Beam"),
        Algorithm::Hill => phrase!("in four columns" => "Hill"),
        Algorithm::Auto | Algorithm::AStar | Algorithm::IdaStar => title(algorithm),
    }
}

pub(crate) fn method_title(method: Method) -> &'static str {
    match method {
        Method::Search(algorithm) => title(algorithm),
        Method::Human => phrase!("Human method"),
    }
}

pub(crate) fn course_title(course: Course) -> &'static str {
    match course {
        Course::Aima3 => phrase!("AIMA 3rd ed."),
        Course::Aima4 => phrase!("AIMA 4th ed."),
        Course::Cs188 => phrase!("Berkeley CS 188"),
        Course::Columbia => phrase!("Columbia"),
        Course::Mit => "MIT 6.034",
        Course::Poole => phrase!("Poole and Mackworth"),
        Course::AimaPython => "aima-python",
        Course::Cs188Written => phrase!("Berkeley CS 188's written work"),
        Course::Cs50 => "CS50 AI",
    }
}

/// What the course means by the algorithm's name, if that is another search.
pub(crate) fn meaning(rules: &[Rule]) -> Option<&'static str> {
    rules.iter().find_map(|rule| match rule {
        Rule::Means(Meaning::DfsByH) => Some(phrase!(
            "In this course, hill climbing means DFS with the children by h and then by name, so \
             it backtracks."
        )),
        Rule::Means(Meaning::Ucs) => Some(phrase!("In this course, branch and bound means UCS.")),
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

fn key_to_letters() -> &'static str {
    phrase!(
        "b is the branching factor, d the depth of the nearest goal, m the greatest \
    depth, C the best cost, e the cheapest step, and w the beam's width."
    )
}

fn properties(algorithm: Algorithm) -> Properties {
    let yes = phrase!("yes");
    let no = phrase!("no");
    let varies = phrase!("varies");
    let if_equal = phrase!("if costs are equal");
    let if_finite = phrase!("if finite, no loops");
    let if_bounded = phrase!("if finite or bound");
    let if_positive = phrase!("if steps cost > 0");
    let if_admissible = phrase!("if h is admissible");
    let [complete, optimal, time, space] = match algorithm {
        Algorithm::Auto => [yes, phrase!("where it says so"), varies, varies],
        Algorithm::Bfs => [yes, if_equal, "b^d", "b^d"],
        Algorithm::Dfs => [if_finite, no, "b^m", "b·m"],
        Algorithm::Ucs => [if_positive, yes, "b^(1+C/e)", "b^(1+C/e)"],
        Algorithm::Greedy => [if_finite, no, "b^m", "b^m"],
        Algorithm::AStar => [if_positive, if_admissible, "b^(1+C/e)", "b^(1+C/e)"],
        Algorithm::Iddfs => [yes, if_equal, "b^d", "b·d"],
        Algorithm::IdaStar => [if_positive, if_admissible, "b^(1+C/e)", "b·C/e"],
        Algorithm::Bnb => [if_bounded, if_admissible, "b^m", "b·m"],
        Algorithm::Bidir => [if_positive, yes, "b^(1+C/2e)", "b^(1+C/2e)"],
        Algorithm::Beam => [no, no, "w·b·m", "w·b·m"],
        Algorithm::Hill => [no, no, "b·m", "b·m"],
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
    tr!(
        "Complete: {complete}. Optimal: {optimal}. Time {time}, space {space}.",
        complete,
        optimal,
        time,
        space
    )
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
    let header = [
        "",
        phrase!("a property" => "complete"),
        phrase!("a property" => "optimal"),
        phrase!("a property" => "time"),
        phrase!("a property" => "space"),
    ];
    vec![
        Block::Heading(phrase!("Algorithms").into()),
        Block::Table(Table::new(header, algorithms.map(row))),
        Block::Text(key_to_letters().into()),
    ]
}

/// What a method is, and what it promises.
pub(crate) fn about(method: Method) -> String {
    match method.traced() {
        Some(algorithm) => {
            let title = title(algorithm);
            tr!("{title}. {}", properties_line(algorithm), title)
        }
        None if method == Method::Human => {
            phrase!("A row and a column at a time, as a person solves it.").into()
        }
        None => phrase!("The fastest way to a best answer. Its steps are shown by A*.").into(),
    }
}
