//! Several methods' answers side by side.

use super::{Wording, answer, summary};
use crate::present::words::{duration, grouped, grouped_cost};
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
    Solution,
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
            Self::Algorithm => phrase!("algorithm"),
            Self::Result => phrase!("result"),
            Self::Moves => phrase!("how many" => "moves"),
            Self::Cost => phrase!("cost"),
            Self::Expanded => phrase!("how many" => "expanded"),
            Self::Generated => phrase!("how many" => "generated"),
            Self::Frontier => phrase!("its largest size" => "frontier"),
            Self::Branching => "b*",
            Self::Time if reader == Reader::Spreadsheet => "seconds",
            Self::Time => phrase!("how long it took" => "time"),
            Self::Rules => phrase!("rules"),
            Self::Solution => phrase!("solution"),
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
            Self::Cost if reader == Reader::Person => grouped_cost(report.answer()?.cost),
            Self::Cost => report.answer()?.cost.to_string(),
            Self::Expanded => count(counts.expanded),
            Self::Generated => count(counts.generated),
            Self::Frontier => count(counts.max_frontier as u64),
            Self::Branching => format!("{:.2}", report.effective_branching()?),
            Self::Time if reader == Reader::Spreadsheet => format!("{:.6}", report.seconds),
            Self::Time => duration(report.seconds),
            Self::Rules => summary::rules(report),
            Self::Solution => answer::abridged_route(report.answer()?),
        })
    }
}

fn result<D: Wording>(report: &Report<D>) -> &'static str {
    let is_optimal = report.answer().is_some_and(|answer| answer.is_optimal);
    match report.ending() {
        Ending::Solved if is_optimal => phrase!("optimal"),
        ending => summary::ending_name(ending),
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
    let columns = [&Column::FIGURES[..], &[Column::Rules, Column::Solution]].concat();
    table(reports, &columns, Reader::Spreadsheet)
}

/// The table, and the proof if there is no solution.
pub(crate) fn document<D: Wording>(reports: &[Report<D>]) -> Document {
    let mut document = vec![Block::Table(table(
        reports,
        &Column::FIGURES,
        Reader::Person,
    ))];
    document.extend(reports.iter().find_map(D::proof).map(Block::Text));
    document
}

/// One search's part of a comparison. There is none if a proof stood in for all the searches.
pub(crate) fn section<D: Wording>(problem: &D, report: &Report<D>) -> Document {
    if D::proof(report).is_some() {
        return Document::new();
    }
    let mut section = vec![Block::Heading(summary::headline(report))];
    section.extend(summary::excuse(report).map(Block::Text));
    section.extend(
        report
            .answer()
            .map(answer::abridged_route_line)
            .map(Block::Text),
    );
    section.push(Block::Text(tr!("Rules: {}.", summary::rules(report))));
    if report.recorded.order.is_some() || report.recorded.trace.is_some() {
        section.extend(answer::details(problem, report));
    }
    section
}

/// What a student should take from the figures: who found the best path with the least work.
pub(crate) fn lesson<D: Wording>(reports: &[Report<D>]) -> Option<String> {
    let expanded = |report: &&Report<D>| report.found.counts.expanded;
    let is_proved = |report: &&Report<D>| report.answer().is_some_and(|it| it.is_optimal);
    let quickest = reports.iter().filter(is_proved).min_by_key(expanded)?;
    let slowest = reports.iter().filter(is_proved).max_by_key(expanded)?;
    let name = summary::title(quickest);
    let nodes = counted!(expanded(&quickest), "{n} node" | "{n} nodes");
    if expanded(&quickest) == expanded(&slowest) {
        return Some(tr!(
            "To be sure of a best path, {name} expands {nodes}.",
            name,
            nodes
        ));
    }
    let other = summary::title(slowest);
    let more = grouped(expanded(&slowest));
    Some(tr!(
        "To be sure of a best path, {name} expands {nodes}; {other} needs {more}.",
        name,
        nodes,
        other,
        more
    ))
}
