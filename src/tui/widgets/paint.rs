//! Panels, text and pictures in ratatui's buffer.

use super::line::Line;
use crate::notation::printable;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::text::{clipped, width, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget,
    Widget,
};

/// The open tab, and the chosen row of a list.
pub(crate) const CHOSEN: Ink = Ink::Tile(Hue::Blue);
/// The tab or the button that the arrows have gone to.
pub(crate) const FOCUSED: Ink = Ink::Tile(Hue::Yellow);

/// Only named colours on the terminal's own background, so that any theme stays readable.
pub(crate) fn style(ink: Ink) -> Style {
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
        Ink::Colour(hue) => plain.fg(colour(hue)),
        // Reversed, so that a tile is still filled when its colours are taken away.
        Ink::Tile(hue) => plain.fg(colour(hue)).bg(legible_on(hue)).reversed(),
        Ink::Over { front, back } => plain.fg(colour(front)).bg(colour(back)),
    }
}

fn colour(hue: Hue) -> Color {
    match hue {
        Hue::Black => Color::Black,
        Hue::Red => Color::Red,
        Hue::Green => Color::Green,
        Hue::Yellow => Color::Yellow,
        Hue::Blue => Color::Blue,
        Hue::Magenta => Color::Magenta,
        Hue::Cyan => Color::Cyan,
        Hue::Grey => Color::DarkGray,
        Hue::White => Color::White,
    }
}

fn legible_on(hue: Hue) -> Color {
    match hue {
        Hue::Green | Hue::Yellow | Hue::Cyan | Hue::White => Color::Black,
        Hue::Black | Hue::Red | Hue::Blue | Hue::Magenta | Hue::Grey => Color::White,
    }
}

pub(crate) fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

pub(crate) fn room(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

/// Draws a border with a title, and gives the area within.
pub(crate) fn panel(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    outlined(frame, area, title, Ink::Faint)
}

/// A panel in front of others.
pub(crate) fn popup(frame: &mut Buffer, area: Rect, title: &str) -> Rect {
    Clear.render(area, frame);
    // A wide character that begins just outside would cover the border.
    for y in area.top()..area.bottom() {
        if let Some(x) = area.x.checked_sub(1)
            && let Some(cell) = frame.cell_mut((x, y))
            && width(cell.symbol()) > 1
        {
            cell.set_char(' ');
        }
    }
    outlined(frame, area, title, Ink::Waiting)
}

/// Shows on a panel's right border which of `count` places is in view, if there are several.
pub(crate) fn scrollbar(frame: &mut Buffer, panel: Rect, place: usize, count: usize) {
    let track = panel.inner(Margin::new(0, 1));
    if count > 1 && !track.is_empty() {
        let mut state = ScrollbarState::new(count).position(place);
        Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .track_symbol(None)
            .render(track, frame, &mut state);
    }
}

/// Text for one of ratatui's widgets.
pub(crate) fn span(ink: Ink, text: &str) -> Span<'static> {
    Span::styled(printable(text).into_owned(), style(ink))
}

fn outlined(frame: &mut Buffer, area: Rect, title: &str, ink: Ink) -> Rect {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style(ink))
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
pub(crate) fn notes(frame: &mut Buffer, area: Rect, title: &str, lines: &[Line]) {
    let area = indented(panel(frame, area, title));
    text(frame, area, lines);
}

/// Writes one row of `area`, and ends in an ellipsis if the text does not fit.
pub(crate) fn line(frame: &mut Buffer, area: Rect, row: usize, ink: Ink, text: &str) {
    let (width, height) = room(area);
    if row < height && width > 0 {
        let text = clipped(&printable(text), width);
        frame.set_stringn(area.x, area.y + row as u16, text, width, style(ink));
    }
}

/// Wraps the lines, and ends in an ellipsis if they do not fit. Gives the rows used.
pub(crate) fn text(frame: &mut Buffer, area: Rect, lines: &[Line]) -> usize {
    let (width, height) = room(area);
    let mut rows = Vec::new();
    for Line { ink, text } in lines {
        for row in wrapped(text, width) {
            rows.push(Line::new(*ink, row));
        }
    }
    if rows.len() > height {
        rows.truncate(height);
        if let Some(last) = rows.last_mut() {
            last.text.push_str(" …");
        }
    }
    for (index, row) in rows.iter().enumerate() {
        line(frame, area, index, row.ink, &row.text);
    }
    rows.len()
}

/// Where a picture's top left corner goes, for it to be in the middle of `area`.
fn corner(area: Rect, canvas: &Canvas) -> Position {
    let (width, height) = canvas.size();
    let left = usize::from(area.width).saturating_sub(width) / 2;
    let top = usize::from(area.height).saturating_sub(height) / 2;
    Position::new(area.x + left as u16, area.y + top as u16)
}

/// Draws a picture in the middle of `area`.
pub(crate) fn picture(frame: &mut Buffer, area: Rect, canvas: &Canvas) {
    let corner = corner(area, canvas);
    for (y, row) in (corner.y..area.bottom()).zip(canvas.rows()) {
        for (x, (symbol, ink)) in (corner.x..area.right()).zip(row) {
            if !symbol.is_empty() {
                frame.set_stringn(x, y, symbol, usize::from(area.right() - x), style(*ink));
            }
        }
    }
}

/// The picture's own column and row under a click.
pub(crate) fn locate(area: Rect, canvas: &Canvas, click: Position) -> Option<(usize, usize)> {
    let corner = corner(area, canvas);
    let x = usize::from(click.x.checked_sub(corner.x)?);
    let y = usize::from(click.y.checked_sub(corner.y)?);
    let (width, height) = canvas.size();
    let (left, top) = canvas.origin;
    (x < width && y < height).then_some((left + x, top + y))
}

/// `area` less a column at each side.
pub(crate) fn indented(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// `area` less its first `column` columns.
pub(crate) fn from_column(area: Rect, column: u16) -> Rect {
    Rect {
        x: area.x + column,
        width: area.width.saturating_sub(column),
        ..area
    }
}

/// The left part and a right part of `width` columns.
pub(crate) fn beside(area: Rect, width: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area)
}

/// The upper part and a lower part of `height` rows.
pub(crate) fn above(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(area)
}

/// A picture's area and a column of notes, as most screens have.
pub(crate) fn with_notes(area: Rect) -> [Rect; 2] {
    const NARROWEST: u16 = 36;
    const WIDEST: u16 = 56;
    let narrowest = NARROWEST.min(area.width / 2);
    beside(area, (area.width * 3 / 8).clamp(narrowest, WIDEST))
}

/// The first of `count` rows to show so that `focus` is in view.
pub(crate) fn first_shown(focus: usize, count: usize, height: usize) -> usize {
    focus
        .saturating_sub(height / 2)
        .min(count.saturating_sub(height))
}
