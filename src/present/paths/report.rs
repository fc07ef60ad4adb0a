//! The whole document for one problem: the problem, its answers, and their steps and trees.

use super::{Wording, answer, comparison, figures, steps};
use crate::notation::Result;
use crate::present::{Block, Document, Format};
use crate::session::paths::{Report, SearchTask};

/// What a document is to hold besides the answers.
#[derive(Clone, Copy)]
pub(crate) struct Contents {
    pub format: Format,
    /// How many steps to give as a table.
    pub steps: Option<usize>,
    /// How many steps of the search tree to draw.
    pub tree_steps: Option<usize>,
    /// The problem was drawn at random, so the user has not seen it yet.
    pub is_drawn: bool,
}

pub(crate) fn document<D: Wording>(
    task: &SearchTask<D>,
    reports: &[Report<D>],
    contents: Contents,
) -> Result<Document> {
    let problem = &task.problem;
    let is_comparison = reports.len() > 1;
    let mut document = Document::new();
    match contents.format {
        Format::Csv => document.push(Block::Table(comparison::spreadsheet(reports))),
        format if format.is_figure() => {}
        format if format.is_paper() || is_comparison => {
            document.extend(introduction(problem, format))
        }
        // Any other problem shows in its answer's picture.
        _ if contents.is_drawn && D::HAS_BOARDS => document.push(problem.statement()),
        _ => {}
    }
    if is_comparison && contents.format != Format::Csv {
        document.extend(comparison::document(reports));
    }
    for report in reports {
        match contents.format {
            Format::Csv => document.extend(answer::order_table(report).map(Block::Table)),
            Format::Svg if contents.tree_steps.is_none() => {
                document.extend(problem.solution_figure(report))
            }
            format if format.is_figure() => {}
            _ if is_comparison => document.extend(comparison::section(problem, report)),
            _ => document.extend(answer::answer(problem, report)),
        }
        document.extend(recorded_steps(task, report, contents)?);
    }
    Ok(document)
}

/// A report that is to be handed in shows the whole problem. On a terminal only boards are worth
/// the room.
fn introduction<D: Wording>(problem: &D, format: Format) -> Document {
    let mut document = Document::new();
    if format.is_paper() {
        document.push(Block::Heading(problem.title()));
    }
    document.push(Block::Text(problem.start_and_goal()));
    if D::HAS_BOARDS || (format.is_paper() && problem.fits_a_page()) {
        document.push(problem.statement());
    }
    document
}

fn recorded_steps<D: Wording>(
    task: &SearchTask<D>,
    report: &Report<D>,
    contents: Contents,
) -> Result<Document> {
    let mut document = Document::new();
    let Some(trace) = &report.recorded.trace else {
        return Ok(document);
    };
    if let Some(limit) = contents.steps {
        document.extend(steps::document(report, trace, limit));
    }
    if let Some(limit) = contents.tree_steps {
        let tree = figures::search_tree::<D>(trace, limit.min(trace.steps.len()));
        document.push(Block::Figure(tree.labelled(trace, &*task.solver()?)));
    }
    Ok(document)
}
