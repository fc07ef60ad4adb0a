//! The settings menu.

use super::line::Line;
use super::paint;
use crate::language::{SETTING_NAME, SETTING_VALUE, translated_in};
use crate::present::draw::Ink;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Row, Table, Widget};

const WIDTH: u16 = 74;
const NAME_WIDTH: u16 = 16;
const ORIGIN_WIDTH: u16 = 26;
const NOTE_ROWS: u16 = 2;
/// The border, the row that closes the menu, the note and a blank row above it.
const OTHER_ROWS: u16 = NOTE_ROWS + 4;

#[derive(Clone)]
pub(crate) struct MenuItem {
    /// The setting's key, which is its name in an English menu too.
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

#[derive(Clone)]
pub(crate) struct InForce {
    pub value: String,
    /// Where it came from, such as "from the course mit".
    pub origin: String,
}

impl MenuItem {
    pub fn name(&self) -> &'static str {
        translated_in(Some(SETTING_NAME), self.key)
    }

    /// A choice may be typed as the menu shows it.
    pub fn value_shown_as<'a>(&self, typed: &'a str) -> &'a str {
        let mut choices = self.choices.iter().filter(|choice| !choice.is_empty());
        choices
            .find(|choice| shown(choice) == typed.trim())
            .map_or(typed, |choice| choice)
    }

    /// `usual` is the menu of an untouched screen.
    fn applied(&self, usual: &[Self]) -> InForce {
        let is_open = self.value.is_empty();
        if is_open && let Some(in_force) = &self.in_force {
            return InForce {
                value: shown(&in_force.value).into(),
                origin: in_force.origin.clone(),
            };
        }
        let origin = match usual.iter().find(|usual| usual.key == self.key) {
            Some(usual) if usual.value == self.value => phrase!("default"),
            Some(_) => phrase!("your choice"),
            None => "",
        };
        InForce {
            value: shown(&self.value).into(),
            origin: origin.into(),
        }
    }

    fn row(&self, usual: &[Self], is_chosen: bool) -> Row<'static> {
        let InForce { value, origin } = self.applied(usual);
        if is_chosen {
            let cells = [format!("► {}", self.name()), format!("◄ {value} ►"), origin];
            return Row::new(cells.map(|text| paint::span(paint::CHOSEN, &text)))
                .style(paint::style(paint::CHOSEN));
        }
        Row::new([
            paint::span(Ink::Plain, &format!("  {}", self.name())),
            paint::span(Ink::Waiting, &format!("  {value}")),
            paint::span(Ink::Faint, &origin),
        ])
    }
}

/// A catalogue has the values that are plain words, such as `yes`, and leaves out names like `bfs`.
fn shown(value: &str) -> &str {
    match value {
        "" => phrase!("none"),
        _ => translated_in(Some(SETTING_VALUE), value),
    }
}

/// `chosen` is one past the items for the row that closes the menu.
pub(crate) fn draw_menu(
    frame: &mut Buffer,
    area: Rect,
    items: &[MenuItem],
    usual: &[MenuItem],
    chosen: usize,
) {
    let height = items.len() as u16 + OTHER_ROWS;
    let outline = area.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    let inside = paint::indented(paint::popup(frame, outline, phrase!("Settings")));
    let [list_area, note_area] = paint::above(inside, NOTE_ROWS);
    let mut rows = Vec::new();
    for (index, item) in items.iter().enumerate() {
        rows.push(item.row(usual, index == chosen));
    }
    let done = phrase!("Done");
    let note = match items.get(chosen) {
        Some(item) => {
            rows.push(Row::new([paint::span(Ink::Strong, &format!("  {done}"))]));
            &item.note
        }
        None => {
            rows.push(Row::new([format!("► {done}")]).style(paint::style(paint::CHOSEN)));
            phrase!("Enter closes the settings. Each change took effect when you made it.")
        }
    };
    // A page at a time, which costs a slow link less than scrolling does.
    let rows_a_page = usize::from(list_area.height).max(1);
    let page = chosen / rows_a_page;
    paint::scrollbar(frame, outline, page, rows.len().div_ceil(rows_a_page));
    let first = (page * rows_a_page).min(rows.len().saturating_sub(rows_a_page));
    let widths = [
        Constraint::Length(NAME_WIDTH),
        Constraint::Fill(1),
        Constraint::Max(ORIGIN_WIDTH),
    ];
    Table::new(rows.split_off(first), widths).render(list_area, frame);
    paint::text(frame, note_area, &[Line::plain(note)]);
}
