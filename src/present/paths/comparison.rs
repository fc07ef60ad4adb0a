//! Several methods' answers side by side.

use super::{Wording, json, summary};
use crate::present::words::{duration, grouped};
use crate::present::{Block, Document, Table};
use crate::session::paths::{Ending, Report};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Algorithm,
    Result,
    Moves,
    Cost,
    Expanded,
    Generated,
    Frontier,
    Branching,
    Time,
    Rules,
}

/// Who will read the numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reader {
    Person,
    Spreadsheet,
}

impl Column {
    pub const FIGURES: [Self; 9] = [
        Self::Algorithm,
        Self::Result,
        Self::Moves,
        Self::Cost,
        Self::Expanded,
        Self::Generated,
        Self::Frontier,
        Self::Branching,
        Self::Time,
    ];

    fn heading(self, reader: Reader) -> &'static str {
        match self {
            Self::Algorithm => "algorithm",
            Self::Result => "result",
            Self::Moves => "moves",
            Self::Cost => "cost",
            Self::Expanded => "expanded",
            Self::Generated => "generated",
            Self::Frontier => "frontier",
            Self::Branching => "b*",
            Self::Time if reader == Reader::Spreadsheet => "seconds",
            Self::Time => "time",
            Self::Rules => "rules",
        }
    }

    /// `None` if the report has no such figure.
    fn cell<D: Wording>(self, report: &Report<D>, reader: Reader) -> Option<String> {
        let count = |number: u64| match reader {
            Reader::Person => grouped(number),
            Reader::Spreadsheet => number.to_string(),
        };
        let counts = report.found.counts;
        Some(match self {
            Self::Algorithm => summary::title(report),
            Self::Result => result(report).into(),
            Self::Moves => count(report.answer()?.route.moves.len() as u64),
            Self::Cost => report.answer()?.cost.to_string(),
            Self::Expanded => count(counts.expanded),
            Self::Generated => count(counts.generated),
            Self::Frontier => count(counts.max_frontier as u64),
            Self::Branching => format!("{:.2}", report.effective_branching()?),
            Self::Time if reader == Reader::Spreadsheet => format!("{:.6}", report.seconds),
            Self::Time => duration(report.seconds),
            Self::Rules => summary::rules(report),
        })
    }
}

fn result<D: Wording>(report: &Report<D>) -> &'static str {
    let is_optimal = report.answer().is_some_and(|answer| answer.is_optimal);
    match report.ending() {
        Ending::Solved if is_optimal => "optimal",
        ending => json::status(ending),
    }
}

pub(crate) fn table<D: Wording>(
    reports: &[Report<D>],
    columns: &[Column],
    reader: Reader,
) -> Table {
    let row = |report: &Report<D>| {
        let cell = |column: &Column| column.cell(report, reader).unwrap_or_default();
        columns.iter().map(cell).collect()
    };
    let header = columns.iter().map(|column| column.heading(reader));
    Table::new(header, reports.iter().map(row))
}

pub(crate) fn spreadsheet<D: Wording>(reports: &[Report<D>]) -> Table {
    let columns = [&Column::FIGURES[..], &[Column::Rules]].concat();
    table(reports, &columns, Reader::Spreadsheet)
}

/// The table, with each algorithm's rules and anything that stopped it.
pub(crate) fn document<D: Wording>(reports: &[Report<D>]) -> Document {
    let mut document = vec![Block::Table(table(
        reports,
        &Column::FIGURES,
        Reader::Person,
    ))];
    match reports.iter().find_map(D::proof) {
        Some(proof) => document.push(Block::Text(proof)),
        None => document.extend(reports.iter().map(note).map(Block::Text)),
    }
    document
}

fn note<D: Wording>(report: &Report<D>) -> String {
    let title = summary::title(report);
    let rules = summary::rules(report);
    match report.ending() {
        Ending::Stopped(limit) => {
            format!("{title}: {rules}. It {}. {}", limit.cause(), limit.advice())
        }
        _ => format!("{title}: {rules}."),
    }
}
