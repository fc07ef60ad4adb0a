//! Several searches' figures, as tables and as a chart.

use crate::present::draw::{Hue, Ink};
use crate::present::paths::comparison::{self, Column, Reader};
use crate::present::paths::{Wording, summary};
use crate::present::words::{bar, grouped};
use crate::search::Cost;
use crate::session::paths::{Ending, Report};
use crate::text::width;
use crate::tui::widgets::paint::{self, style};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Bar, BarChart, Cell, Row, StatefulWidget, Table, TableState, Widget};

const GAP: u16 = 2;
const POINTER: &str = "► ";
const BAR_INK: Ink = Ink::Colour(Hue::Cyan);
const WIDEST_BAR: u16 = 12;

pub(super) fn has_costs<D: Wording>(reports: &[Report<D>]) -> bool {
    let mut answers = reports.iter().filter_map(Report::answer);
    answers.any(|it| it.cost != Cost::from(it.route.moves.len() as u32))
}

fn expanded<D: Wording>(report: &Report<D>) -> u64 {
    report.found.counts.expanded
}

/// The figures as text. A cost that is known to be the least stands out, and so does a limit.
struct Figures {
    header: Vec<String>,
    rows: Vec<Vec<Figure>>,
}

struct Figure {
    text: String,
    ink: Ink,
}

impl Figures {
    fn of<D: Wording>(reports: &[Report<D>], columns: &[Column]) -> Self {
        let table = comparison::table(reports, columns, Reader::Person);
        let cost = |report: &Report<D>| report.answer().map(|answer| answer.cost);
        let mut answers = reports.iter().filter_map(Report::answer);
        let least = answers.find(|it| it.is_optimal).map(|it| it.cost);
        let measure = if has_costs(reports) {
            Column::Cost
        } else {
            Column::Moves
        };
        let figure = |report: &Report<D>, column: Column, text: String| {
            let is_stopped = matches!(report.ending(), Ending::Stopped(_));
            let (text, ink) = match column {
                Column::Algorithm => (text, Ink::Strong),
                _ if column == measure && text.is_empty() && is_stopped => {
                    (phrase!("how a search ended" => "limit").into(), Ink::Bad)
                }
                _ if text.is_empty() => ("-".into(), Ink::Faint),
                _ if column == measure && cost(report) == least => (format!("✓ {text}"), Ink::Good),
                _ => (text, Ink::Plain),
            };
            Figure { text, ink }
        };
        let mut rows = Vec::new();
        for (report, texts) in reports.iter().zip(table.rows) {
            let cells = columns.iter().zip(texts);
            rows.push(cells.map(|(it, text)| figure(report, *it, text)).collect());
        }
        let mut header = table.header;
        header[0].clear();
        Self { header, rows }
    }

    fn width(&self, column: usize) -> u16 {
        let texts = self.rows.iter().map(|row| &row[column].text);
        let widths = texts.chain([&self.header[column]]).map(|text| width(text));
        widths.max().unwrap_or(0) as u16
    }
}

/// The first cell of a row is a name, and the others are numbers.
fn cell(place: usize, text: &str, ink: Ink) -> Cell<'_> {
    let text = Text::styled(text, style(ink));
    Cell::new(if place == 0 {
        text
    } else {
        text.right_aligned()
    })
}

/// Where the nodes expanded are drawn as bars.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bars {
    InRows,
    InChart,
}

/// A row for each search.
pub(super) fn draw_table<D: Wording>(
    frame: &mut Buffer,
    area: Rect,
    reports: &[Report<D>],
    columns: &[Column],
    chosen: Option<usize>,
    bars: Bars,
) {
    let figures = Figures::of(reports, columns);
    let mut widths: Vec<u16> = (0..columns.len()).map(|it| figures.width(it)).collect();
    let pointer = chosen.map_or(0, |_| width(POINTER) as u16);
    let used = pointer + widths.iter().map(|width| width + GAP).sum::<u16>();
    let bar_room = area.width.saturating_sub(used);
    if bars == Bars::InRows && bar_room > 0 {
        widths.push(bar_room);
    }

    let most = reports.iter().map(expanded).fold(1, u64::max);
    let mut rows = Vec::new();
    for (report, row) in reports.iter().zip(&figures.rows) {
        let cells = row.iter().enumerate();
        let cells = cells.map(|(place, it)| cell(place, &it.text, it.ink));
        let bar = bar(expanded(report) as f64 / most as f64, bar_room.into());
        rows.push(Row::new(
            cells.chain([Cell::new(bar).style(style(BAR_INK))]),
        ));
    }
    let header = figures.header.iter().enumerate();
    let header = header.map(|(place, text)| cell(place, text, Ink::Faint));
    let table = Table::new(rows, widths.into_iter().map(Constraint::Length))
        .header(Row::new(header))
        .column_spacing(GAP)
        .flex(Flex::SpaceBetween)
        .highlight_symbol(POINTER)
        .cell_highlight_style(style(Ink::Cursor));
    let mut state = TableState::new().with_selected_cell(chosen.map(|row| (row, 0)));
    StatefulWidget::render(table, area, frame, &mut state);
}

/// A column for each search, for a panel that is wide and low.
pub(super) fn draw_table_across<D: Wording>(
    frame: &mut Buffer,
    area: Rect,
    reports: &[Report<D>],
    columns: &[Column],
) {
    let figures = Figures::of(reports, columns);
    let mut rows = Vec::new();
    for (column, heading) in figures.header.iter().enumerate() {
        let mut cells = vec![cell(0, heading, Ink::Faint)];
        for row in &figures.rows {
            cells.push(cell(1, &row[column].text, row[column].ink));
        }
        rows.push(Row::new(cells));
    }
    let widths = vec![Constraint::Fill(1); reports.len() + 1];
    Widget::render(Table::new(rows, widths), area, frame);
}

/// What a search costs.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Time,
    Space,
}

/// A panel with an upright bar for each search.
pub(super) fn draw_chart<D: Wording>(
    frame: &mut Buffer,
    area: Rect,
    reports: &[Report<D>],
    measure: Measure,
) {
    let title = match measure {
        Measure::Time => phrase!("Time: nodes expanded"),
        Measure::Space => phrase!("Space: the largest frontier"),
    };
    let inside = paint::indented(paint::panel(frame, area, title));
    let count = reports.len().max(1) as u16;
    let pitch = ((inside.width + 1) / count).clamp(2, WIDEST_BAR + 1);
    let bar = |report: &Report<D>| {
        let value = match measure {
            Measure::Time => expanded(report),
            Measure::Space => report.found.counts.max_frontier as u64,
        };
        let mut label = summary::title(report);
        if width(&label) >= pitch.into() {
            label = summary::short_title(report);
        }
        Bar::with_label(label, value).text_value(grouped(value))
    };
    let chart = BarChart::new(reports.iter().map(bar).collect::<Vec<_>>())
        .bar_width(pitch - 1)
        .bar_style(style(BAR_INK))
        .value_style(style(Ink::Tile(Hue::Cyan)))
        .label_style(style(Ink::Plain));
    let used = Constraint::Length(count * pitch - 1);
    chart.render(inside.centered_horizontally(used), frame);
}
