//! Changes to a graph. Each is made in place, and keeps only what it takes to undo it.

use super::GraphView;
use crate::notation::{Reading, Result};
use crate::present::draw::{Canvas, Ink};
use crate::problems::graph::{Checkpoint, GraphDescription, Losses, Note, ReadOptions, Revision};
use crate::session::by_hand::Undo;
use crate::session::domains::graph::GraphDomain;
use crate::session::{Configurable, setting};
use crate::text::width;
use crate::tui::views::path::{Change, Room};
use std::sync::Arc;

/// Another graph under the same settings.
pub(super) fn with_graph(problem: &GraphDomain, graph: GraphDescription) -> GraphDomain {
    GraphDomain {
        graph: Arc::new(graph),
        ..problem.clone()
    }
}

pub(super) fn read_graph(text: &str) -> Result<Reading<GraphDescription, Note>> {
    match &*text.trim().to_lowercase() {
        "" | "clear" => Ok(Reading::plain(GraphDescription::default())),
        "romania" => Ok(Reading::plain(GraphDescription::romania())),
        _ => GraphDescription::read(text, ReadOptions::default()),
    }
}

fn undoing(revisions: Vec<Revision>) -> Undo<GraphDomain> {
    Box::new(move |problem| {
        for revision in revisions.into_iter().rev() {
            Arc::make_mut(&mut problem.graph).undo(revision);
        }
    })
}

/// Applies all the lines, or none.
pub(super) fn lines(text: String) -> Change<GraphView> {
    Change::edit(move |problem: &mut GraphDomain| {
        let mut revisions = Vec::new();
        for line in text.lines() {
            match Arc::make_mut(&mut problem.graph).edit(line) {
                Ok(revision) => revisions.push(revision),
                Err(refusal) => {
                    undoing(revisions)(problem);
                    return Err(refusal);
                }
            }
        }
        Ok(undoing(revisions))
    })
}

/// Changes the start, the goals or h.
pub(super) fn set(key: &'static str, value: String) -> Change<GraphView> {
    Change::edit(move |problem: &mut GraphDomain| {
        let checkpoint = Checkpoint::of(&problem.graph);
        setting::restore(&GraphDomain::settings(), problem, &[(key.into(), value)])?;
        let revision = checkpoint.revision(&problem.graph, Losses::default());
        Ok(undoing(vec![revision]))
    })
}

/// What stands in place of an empty graph.
pub(super) fn example((columns, rows): Room) -> Canvas {
    let lines = [
        phrase!("S -> A 2      one way, at cost 2"),
        phrase!("A -- G 3      both ways"),
        phrase!("h: S=4 A=3    the estimates"),
        "start: S",
        "goal: G",
    ];
    let widest = lines.map(width).into_iter().fold(0, usize::max);
    let mut canvas = Canvas::new(widest.min(columns), lines.len().min(rows));
    for (row, line) in lines.iter().enumerate() {
        canvas.put(0, row, line, Ink::Faint);
    }
    canvas
}
