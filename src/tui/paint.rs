//! Panels, text and pictures in ratatui's buffer.

use crate::notation::printable;
use crate::present::draw::{Canvas, Ink};
use crate::text::{clipped, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

pub(super) type Lines = Vec<(Ink, String)>;

/// Only named colours on the terminal's own background, so that any theme stays readable.
pub(super) fn style(ink: Ink) -> Style {
    let plain = Style::reset();
    match ink {
        Ink::Plain => plain,
        Ink::Faint => plain.dim(),
        Ink::Strong => plain.bold(),
        Ink::Current => plain.magenta().bold().reversed(),
        Ink::Waiting => plain.cyan(),
        Ink::Done => plain.magenta(),
        Ink::Good => plain.green().bold(),
        Ink::Bad => plain.red().bold(),
        Ink::Struck => plain.dim().crossed_out(),
        Ink::Cursor => plain.bold().reversed(),
    }
}

pub(super) fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

pub(super) fn room(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

/// Draws a border with a title, and gives the area within.
pub(super) fn panel(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style(Ink::Faint))
        .render(area, frame);
    let heading = Rect {
        y: area.y,
        height: area.height.min(1),
        ..inside(area)
    };
    line(frame, heading, 0, Ink::Strong, &format!(" {title} "));
    inside(area)
}

/// A panel of wrapped text.
pub(super) fn notes(frame: &mut Buffer, area: Rect, title: &str, lines: &[(Ink, String)]) {
    let area = panel(frame, area, title).inner(Margin::new(1, 0));
    text(frame, area, lines);
}

pub(super) fn line(frame: &mut Buffer, area: Rect, row: usize, ink: Ink, text: &str) {
    if row < area.height.into() && area.width > 0 {
        frame.set_stringn(
            area.x,
            area.y + row as u16,
            clipped(&printable(text), area.width.into()),
            area.width.into(),
            style(ink),
        );
    }
}

/// Wraps the lines, and ends in an ellipsis if they do not fit. Gives the rows used.
pub(super) fn text(frame: &mut Buffer, area: Rect, lines: &[(Ink, String)]) -> usize {
    let (width, height) = room(area);
    let rows: Lines = lines
        .iter()
        .flat_map(|(ink, text)| wrapped(text, width).into_iter().map(|row| (*ink, row)))
        .collect();
    for (row, (ink, text)) in rows.iter().enumerate().take(height) {
        line(
            frame,
            area,
            row,
            *ink,
            &if row + 1 == height && rows.len() > height {
                format!("{text} …")
            } else {
                text.clone()
            },
        );
    }
    rows.len().min(height)
}

fn corner(area: Rect, canvas: &Canvas) -> Position {
    let (spare_x, spare_y) = (
        room(area).0.saturating_sub(canvas.size().0),
        room(area).1.saturating_sub(canvas.size().1),
    );
    Position::new(area.x + spare_x as u16 / 2, area.y + spare_y as u16 / 2)
}

/// Draws a picture in the middle of `area`.
pub(super) fn picture(frame: &mut Buffer, area: Rect, canvas: &Canvas) {
    let corner = corner(area, canvas);
    for (y, row) in (corner.y..area.bottom()).zip(canvas.rows()) {
        for (x, (symbol, ink)) in (corner.x..area.right())
            .zip(row)
            .filter(|(_, cell)| !cell.0.is_empty())
        {
            frame.set_stringn(x, y, symbol, usize::from(area.right() - x), style(*ink));
        }
    }
}

/// The picture's own column and row under a click.
pub(super) fn locate(area: Rect, canvas: &Canvas, click: Position) -> Option<(usize, usize)> {
    let corner = corner(area, canvas);
    let (x, y) = (
        usize::from(click.x.checked_sub(corner.x)?),
        usize::from(click.y.checked_sub(corner.y)?),
    );
    (x < canvas.size().0 && y < canvas.size().1)
        .then_some((x + canvas.origin.0, y + canvas.origin.1))
}

/// The left part and a right part of `width` columns.
pub(super) fn beside(area: Rect, width: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area)
}

/// The upper part and a lower part of `height` rows.
pub(super) fn above(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area)
}

/// A picture's area and a column of notes, as most screens have.
pub(super) fn with_notes(area: Rect) -> [Rect; 2] {
    beside(area, (area.width * 3 / 8).clamp(36.min(area.width / 2), 56))
}

/// The first of `count` rows to show so that `focus` is in view.
pub(super) fn first_shown(focus: usize, count: usize, height: usize) -> usize {
    focus
        .saturating_sub(height / 2)
        .min(count.saturating_sub(height))
}
