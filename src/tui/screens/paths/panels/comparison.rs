//! The comparison in full: every figure, and what the chosen search promises.

use super::figures::{self, Bars, Measure};
use super::layout;
use crate::present::draw::Ink;
use crate::present::paths::comparison::{self, Column};
use crate::present::paths::{Wording, algorithms, summary};
use crate::session::paths::Report;
use crate::text::wrapped;
use crate::tui::screens::paths::state::Compared;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// With more columns than this there is room for every figure.
const WIDE: u16 = 100;
/// The header and the borders.
const OTHER_ROWS: usize = 3;
const LEAST_CHART_ROWS: u16 = 9;
const ROOMY_NOTE_ROWS: u16 = 7;

fn columns<D: Wording>(reports: &[Report<D>], is_wide: bool) -> Vec<Column> {
    let is_kept = |column: &Column| match column {
        Column::Result | Column::Generated => is_wide,
        Column::Cost => is_wide || figures::has_costs(reports),
        _ => true,
    };
    Column::FIGURES.into_iter().filter(is_kept).collect()
}

pub(super) fn draw<D: Wording>(compared: &Compared<D>, area: Rect, frame: &mut Buffer) {
    let Compared {
        reports, chosen, ..
    } = compared;
    let [table, mut notes] = layout::top(area, reports.len() + OTHER_ROWS);
    let has_chart = notes.height >= LEAST_CHART_ROWS;
    let (title, bars) = if has_chart {
        (phrase!("Compare · ✓ best path"), Bars::InChart)
    } else {
        let title = phrase!("Compare · ✓ best path · the bars show nodes expanded");
        (title, Bars::InRows)
    };
    let inside = paint::indented(paint::panel(frame, table, title));
    let columns = columns(reports, inside.width > WIDE);
    figures::draw_table(frame, inside, reports, &columns, Some(*chosen), bars);
    if has_chart && layout::is_roomy(area) {
        let charts;
        [charts, notes] = paint::above(notes, ROOMY_NOTE_ROWS);
        let [time, space] = paint::beside(charts, charts.width / 2);
        figures::draw_chart(frame, time, reports, Measure::Time);
        figures::draw_chart(frame, space, reports, Measure::Space);
    } else if has_chart {
        let chart;
        [chart, notes] = paint::beside(notes, notes.width / 2);
        figures::draw_chart(frame, chart, reports, Measure::Time);
    }
    draw_notes(reports, &reports[*chosen], notes, frame);
}

/// What is true of every search stays at the bottom, so that choosing another redraws little.
fn draw_notes<D: Wording>(reports: &[Report<D>], own: &Report<D>, area: Rect, frame: &mut Buffer) {
    let algorithm = own.method.stepped();
    let inside = paint::indented(paint::panel(frame, area, algorithms::title(algorithm)));
    let key = phrase!("The frontier is at its largest; b* is the effective branching factor.");
    let mut shared = vec![Line::new(Ink::Faint, key)];
    match D::proof(own) {
        Some(proof) => shared = vec![Line::new(Ink::Bad, proof)],
        None => shared.extend(comparison::lesson(reports).map(Line::plain)),
    }
    let rows = shared
        .iter()
        .map(|it| wrapped(&it.text, inside.width.into()).len());
    let [upper, lower] = paint::above(inside, rows.sum::<usize>() as u16);
    let notes = [
        Line::plain(algorithms::properties_line(algorithm)),
        Line::new(Ink::Faint, tr!("Rules: {}.", summary::rules(own))),
    ];
    paint::text(frame, upper, &notes);
    paint::text(frame, lower, &shared);
}
