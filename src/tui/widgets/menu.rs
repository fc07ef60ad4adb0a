//! The settings menu.

use super::line::Line;
use super::paint;
use crate::present::draw::Ink;
use crate::text::padded;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Clear, Widget};

const WIDTH: u16 = 68;
const NAME_WIDTH: usize = 14;
const NOTE_ROWS: u16 = 2;
/// The border, the note and a blank row above it.
const OTHER_ROWS: u16 = NOTE_ROWS + 3;

pub(crate) struct MenuItem {
    /// The setting's key, which is its name in the menu too.
    pub key: &'static str,
    /// Empty where it is left to a default.
    pub value: String,
    /// What the arrows go through. Enter asks for any other value.
    pub choices: Vec<&'static str>,
    /// What stands below the list while this item is chosen.
    pub note: String,
    /// What applies while `value` is empty.
    pub in_force: Option<InForce>,
}

pub(crate) struct InForce {
    pub value: String,
    /// Where it came from, such as "from the course mit".
    pub origin: String,
}

impl MenuItem {
    fn line(&self, is_chosen: bool) -> Line {
        let name = padded(self.key, NAME_WIDTH);
        let is_set = !self.value.is_empty();
        let value = match &self.in_force {
            _ if is_set => self.value.clone(),
            Some(InForce { value, origin }) => format!("{value} ({origin})"),
            None => "none".into(),
        };
        if is_chosen {
            return Line::new(Ink::Cursor, format!("> {name} ◄ {value} ► "));
        }
        let ink = if is_set { Ink::Plain } else { Ink::Faint };
        Line::new(ink, format!("  {name}   {value}"))
    }
}

pub(crate) fn draw_menu(frame: &mut Buffer, area: Rect, items: &[MenuItem], chosen: usize) {
    let height = items.len() as u16 + OTHER_ROWS;
    let area = area.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    Clear.render(area, frame);
    let inside = paint::indented(paint::panel(frame, area, "Settings"));
    let [list, note] = paint::above(inside, NOTE_ROWS);
    let first = paint::first_shown(chosen, items.len(), list.height.into());
    for (index, item) in items.iter().enumerate().skip(first) {
        let line = item.line(index == chosen);
        paint::line(frame, list, index - first, line.ink, &line.text);
    }
    if let Some(item) = items.get(chosen) {
        paint::text(frame, note, &[Line::new(Ink::Waiting, &item.note)]);
    }
}
