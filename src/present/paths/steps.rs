//! The table that a lecturer writes: each node taken, then the frontier and the closed list.

use super::{Wording, explanation, summary};
use crate::present::words::{grouped, paragraph};
use crate::present::{Block, Document, Table};
use crate::search::{Algorithm, Cost};
use crate::session::paths::{Domain, Report, Trace, TraceNode, Waiting};
use crate::text::joined;
use std::fmt::Display;

/// How many entries of a frontier or a closed list a table shows.
pub(crate) fn entries_shown<D: Domain>() -> usize {
    if D::HAS_BOARDS { 6 } else { 40 }
}

/// The number that an algorithm ranks or bounds its nodes by.
#[derive(Clone, Copy)]
enum Ranking {
    G,
    H,
    F,
}

fn ranking(algorithm: Algorithm) -> Option<Ranking> {
    match algorithm {
        Algorithm::Bfs | Algorithm::Dfs | Algorithm::Iddfs => None,
        Algorithm::Ucs | Algorithm::Bidir => Some(Ranking::G),
        Algorithm::Greedy | Algorithm::Beam | Algorithm::Hill => Some(Ranking::H),
        Algorithm::AStar | Algorithm::IdaStar | Algorithm::Bnb | Algorithm::Auto => {
            Some(Ranking::F)
        }
    }
}

/// What the frontier is, as it stands in a sentence.
pub(crate) fn container(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => phrase!("queue"),
        Algorithm::Beam | Algorithm::Hill => phrase!("a container" => "beam"),
        _ if algorithm.uses_stack() => phrase!("stack"),
        _ => phrase!("priority queue"),
    }
}

/// A node's rank with its working, such as `1+3=4`.
pub(crate) fn working<S>(trace: &Trace<S>, node: usize) -> Option<String> {
    let TraceNode { g, h, f, .. } = trace.nodes[node];
    let weight = trace.rules.weight;
    Some(match ranking(trace.rules.algorithm)? {
        Ranking::G => g.to_string(),
        Ranking::H => h.to_string(),
        Ranking::F if weight == Cost::ONE => format!("{g}+{h}={f}"),
        Ranking::F => format!("{g}+{weight}·{h}={f}"),
    })
}

/// The same with its letter, such as `f 1+3=4`.
pub(crate) fn score<S>(trace: &Trace<S>, node: usize) -> Option<String> {
    let letter = match ranking(trace.rules.algorithm)? {
        Ranking::G => 'g',
        Ranking::H => 'h',
        Ranking::F => 'f',
    };
    Some(format!("{letter} {}", working(trace, node)?))
}

/// A frontier entry as a lecturer writes it: `A`, `A(3)` or `A(1+3=4)`.
pub(crate) fn entry<S: Display>(trace: &Trace<S>, node: usize) -> String {
    labelled_entry(trace, node, &trace.nodes[node].state.to_string())
}

/// The same, under another name than the state's own.
pub(crate) fn labelled_entry<S>(trace: &Trace<S>, node: usize, label: &str) -> String {
    match working(trace, node) {
        None => label.to_owned(),
        Some(working) if label.ends_with(')') => format!("{label}:{working}"),
        Some(working) => format!("{label}({working})"),
    }
}

/// At most `most` entries of a frontier, and how many are left out.
pub(crate) fn frontier_list(
    frontier: &Waiting,
    most: usize,
    entry: impl Fn(usize) -> String,
) -> String {
    let mut entries: Vec<String> = frontier
        .front
        .iter()
        .take(most)
        .map(|node| entry(*node))
        .collect();
    let left_out = frontier.count.saturating_sub(entries.len());
    if left_out > 0 {
        entries.push(tr!("{} more", grouped(left_out as u64)));
    }
    entries.join(", ")
}

/// The first `limit` steps of a recorded search.
pub(crate) fn document<D: Wording>(
    report: &Report<D>,
    trace: &Trace<D::State>,
    limit: usize,
) -> Document {
    let shown = trace.steps.len().min(limit);
    let title = summary::title(report);
    let mut header = vec![
        phrase!("a step's number" => "step"),
        phrase!("taken"),
        phrase!("frontier"),
    ];
    if !D::HAS_BOARDS {
        header.push(phrase!("closed"));
    }
    header.push(phrase!("note"));
    let rows = (0..=shown).map(|done| row::<D>(trace, done));

    let mut sentences = vec![
        tr!("{title} step by step.", title),
        frontier_sentence(trace.rules.algorithm),
    ];
    if trace.is_cut || shown < trace.steps.len() {
        sentences.push(tr!(
            "The search goes on after these {}.",
            counted!(shown, "{n} step" | "{n} steps")
        ));
    }
    vec![
        Block::Text(paragraph(sentences)),
        Block::Table(Table {
            source: title,
            ..Table::new(header, rows)
        }),
    ]
}

fn frontier_sentence(algorithm: Algorithm) -> String {
    let container = container(algorithm);
    let number = match ranking(algorithm) {
        None => return tr!("The frontier is a {container}, next node first.", container),
        Some(Ranking::G) => "g",
        Some(Ranking::H) => "h",
        Some(Ranking::F) => "g+h=f",
    };
    tr!(
        "The frontier is a {container}, next node first, with {number}.",
        container,
        number
    )
}

fn row<D: Wording>(trace: &Trace<D::State>, done: usize) -> Vec<String> {
    let most = entries_shown::<D>();
    let step = trace.last_step(done);
    let taken = step.map(|step| entry(trace, step.node));
    let frontier = frontier_list(&trace.frontier(done), most, |node| entry(trace, node));
    let note = step.map(|step| explanation::step_note(trace, step));

    let mut row = vec![done.to_string(), taken.unwrap_or_default(), frontier];
    if !D::HAS_BOARDS {
        row.push(closed_list(&trace.closed(done), most));
    }
    row.push(note.unwrap_or_default());
    row
}

/// The latest `most` states of the closed list.
fn closed_list(closed: &[impl Display], most: usize) -> String {
    let earlier = closed.len().saturating_sub(most);
    let latest = joined(&closed[earlier..], ", ");
    if earlier > 0 {
        tr!("{earlier} earlier, {latest}", earlier, latest)
    } else {
        latest
    }
}
