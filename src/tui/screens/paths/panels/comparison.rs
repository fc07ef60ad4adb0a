//! Several searches' figures, with a bar for the nodes that each expanded.

use crate::present::draw::Ink;
use crate::present::formats::text;
use crate::present::paths::comparison::{self, Column, Reader};
use crate::present::paths::{Wording, algorithms, summary};
use crate::present::words::bar;
use crate::search::Cost;
use crate::session::paths::Report;
use crate::text::{padded, width};
use crate::tui::screens::paths::state::Compared;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// With more columns than this there is room for every figure.
const WIDE: u16 = 100;

fn columns<D: Wording>(reports: &[Report<D>], is_wide: bool) -> Vec<Column> {
    let mut answers = reports.iter().filter_map(Report::answer);
    let has_costs = answers.any(|it| it.cost != Cost::from(it.route.moves.len() as u32));
    let is_kept = |column: &Column| match column {
        Column::Result | Column::Generated => is_wide,
        Column::Cost => is_wide || has_costs,
        _ => true,
    };
    Column::FIGURES.into_iter().filter(is_kept).collect()
}

pub(super) fn draw<D: Wording>(compared: &Compared<D>, area: Rect, frame: &mut Buffer) {
    let Compared { reports, chosen } = compared;
    let spare_rows = area.height.saturating_sub(reports.len() as u16 + 3);
    let [upper, lower] = paint::above(area, spare_rows.clamp(3, 8));
    let title = "Compare · the bars show nodes expanded";
    let inside = paint::indented(paint::panel(frame, upper, title));

    let columns = columns(reports, inside.width > WIDE);
    let mut table = comparison::table(reports, &columns, Reader::Person);
    for cell in table.rows.iter_mut().flatten() {
        if cell.is_empty() {
            cell.push('-');
        }
    }
    let lines = text::lines(&table, usize::MAX / 2);
    let length = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let bars = paint::from_column(inside, length as u16 + 4);
    let expanded = |report: &Report<D>| report.found.counts.expanded;
    let most = reports.iter().map(expanded).fold(1, u64::max);
    paint::line(frame, inside, 0, Ink::Faint, &format!("  {}", lines[0]));
    let rows = usize::from(inside.height).saturating_sub(1);
    let first = paint::first_shown(*chosen, reports.len(), rows);
    for (index, report) in reports.iter().enumerate().skip(first) {
        let row = index - first + 1;
        let figures = padded(&lines[index + 1], length);
        if index == *chosen {
            paint::line(frame, inside, row, Ink::Cursor, &format!("> {figures}"));
        } else {
            paint::line(frame, inside, row, Ink::Plain, &format!("  {figures}"));
        }
        let share = expanded(report) as f64 / most as f64;
        paint::line(
            frame,
            bars,
            row,
            Ink::Waiting,
            &bar(share, bars.width.into()),
        );
    }
    draw_notes(&reports[*chosen], lower, frame);
}

fn draw_notes<D: Wording>(report: &Report<D>, area: Rect, frame: &mut Buffer) {
    let algorithm = report.method.stepped();
    let mut notes = vec![
        Line::plain(algorithms::properties_line(algorithm)),
        Line::new(Ink::Faint, format!("Rules: {}", summary::rules(report))),
    ];
    if let Some(proof) = D::proof(report) {
        notes.push(Line::new(Ink::Bad, proof));
    }
    let key = "frontier is its peak size; b* is the effective branching factor.";
    notes.push(Line::new(Ink::Faint, key));
    paint::notes(frame, area, algorithms::title(algorithm), &notes);
}
