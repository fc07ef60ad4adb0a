//! A list in front of the screen, to pick one entry from.

use super::paint;
use crate::notation::printable;
use crate::present::draw::Ink;
use crate::text::{padded, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListItem, Widget};
use unicode_normalization::UnicodeNormalization;

/// The columns of the mark before a name.
const MARK_COLUMNS: usize = 2;
/// The border, and a margin at each side.
const OTHER_COLUMNS: usize = 4;
const BORDER_ROWS: usize = 2;

#[derive(Clone)]
pub(crate) struct Entry<T> {
    /// The heading that it stands under, if this is not empty.
    pub group: &'static str,
    pub name: String,
    pub detail: String,
    pub value: T,
}

#[derive(Clone)]
pub(crate) struct Picker<T> {
    title: &'static str,
    entries: Vec<Entry<T>>,
    /// What has been typed, if the list has a filter.
    filter: Option<String>,
    /// A second name for each entry, which the filter finds too.
    aliases: Vec<&'static str>,
    /// A place among the entries that pass the filter.
    chosen: usize,
}

enum Row<'a, T> {
    Heading(&'static str),
    Entry { place: usize, entry: &'a Entry<T> },
}

/// How the rows are dealt into columns.
struct Grid {
    columns: usize,
    rows: usize,
    name_width: usize,
    column_width: usize,
}

impl<T> Picker<T> {
    pub fn new(title: &'static str, entries: Vec<Entry<T>>) -> Self {
        Self {
            title,
            entries,
            filter: None,
            aliases: Vec::new(),
            chosen: 0,
        }
    }

    pub fn with_filter(self, chosen: usize, aliases: Vec<&'static str>) -> Self {
        Self {
            filter: Some(String::new()),
            aliases,
            chosen,
            ..self
        }
    }

    pub fn filter(&self) -> Option<&str> {
        self.filter.as_deref()
    }

    /// Chooses the entry that the filter names, or else the first whose name begins with it.
    pub fn set_filter(&mut self, filter: String) {
        let wanted = simplified(&filter);
        self.filter = Some(filter);
        let begins_so = |entry: &&Entry<T>| self.names(entry).any(|it| it.starts_with(&wanted));
        let is_named = |entry: &&Entry<T>| self.names(entry).any(|it| it == wanted);
        let passing = self.passing();
        let named = passing.iter().position(is_named);
        self.chosen = named.or(passing.iter().position(begins_so)).unwrap_or(0);
    }

    pub fn chosen(&self) -> Option<&T> {
        Some(&self.passing().get(self.chosen)?.value)
    }

    /// Up or down the list, and round at its ends.
    pub fn move_by(&mut self, places: isize) {
        let count = self.passing().len().max(1) as isize;
        self.chosen = (self.chosen as isize + places).rem_euclid(count) as usize;
    }

    /// To the same height in another column, when the list is drawn in `area`.
    pub fn move_across(&mut self, columns: isize, area: Rect) {
        let height = self.grid(area).rows;
        let rows = rows_of(self.passing());
        let row = self.chosen_row(&rows);
        let Some(target) = row.checked_add_signed(columns * height as isize) else {
            return;
        };
        if target / height >= rows.len().div_ceil(height) {
            return;
        }
        let first_entry = rows.iter().skip(target).find_map(Row::place);
        self.chosen = first_entry.unwrap_or(self.passing().len() - 1);
    }

    /// The entries whose names match the filter, or failing those, whose other words do.
    fn passing(&self) -> Vec<&Entry<T>> {
        let wanted = simplified(self.filter().unwrap_or_default());
        let matches = |text: &str| simplified(text).contains(&wanted);
        let is_named = |entry: &&Entry<T>| self.names(entry).any(|it| it.contains(&wanted));
        let entries = self.entries.iter();
        let by_name: Vec<_> = entries.clone().filter(is_named).collect();
        if !by_name.is_empty() {
            return by_name;
        }
        let by_words = entries.filter(|it| matches(&it.detail) || matches(it.group));
        by_words.collect()
    }

    fn names(&self, entry: &Entry<T>) -> impl Iterator<Item = String> {
        let place = self.entries.iter().position(|it| it.name == entry.name);
        let alias = place.and_then(|place| self.aliases.get(place));
        let names = [Some(entry.name.as_str()), alias.copied()];
        names.into_iter().flatten().map(simplified)
    }

    fn chosen_row(&self, rows: &[Row<T>]) -> usize {
        let is_chosen = |row: &Row<T>| row.place() == Some(self.chosen);
        rows.iter().position(is_chosen).unwrap_or(0)
    }

    fn filter_rows(&self) -> usize {
        self.filter.is_some().into()
    }

    /// It fits all the entries, so that the box keeps still while the filter changes.
    fn grid(&self, area: Rect) -> Grid {
        let widest = |text: fn(&Entry<T>) -> &str| {
            let widths = self.entries.iter().map(|entry| width(text(entry)));
            widths.max().unwrap_or(0)
        };
        let name_width = widest(|entry| &entry.name) + 1;
        let column_width = MARK_COLUMNS + name_width + widest(|entry| &entry.detail);
        let (room_across, room_down) = paint::room(area);
        let most_columns = room_across.saturating_sub(OTHER_COLUMNS) / column_width;
        let most_rows = room_down.saturating_sub(BORDER_ROWS + self.filter_rows());
        let most_rows = most_rows.max(1);
        let count = rows_of(self.entries.iter().collect()).len().max(1);
        let columns = count.div_ceil(most_rows).min(most_columns.max(1));
        Grid {
            columns,
            rows: count.div_ceil(columns).min(most_rows),
            name_width,
            column_width,
        }
    }

    /// A long list turns a page at a time, which costs a slow link less than scrolling does.
    /// Gives the cursor's place if there is a filter.
    pub fn draw(&self, frame: &mut Buffer, area: Rect) -> Option<Position> {
        let grid = self.grid(area);
        let rows = rows_of(self.passing());
        let rows_a_page = grid.columns * grid.rows;
        let page = self.chosen_row(&rows) / rows_a_page;
        let outline = area.centered(
            Constraint::Length((grid.columns * grid.column_width + OTHER_COLUMNS) as u16),
            Constraint::Length((grid.rows + self.filter_rows() + BORDER_ROWS) as u16),
        );
        let inside = paint::indented(paint::popup(frame, outline, self.title));
        paint::scrollbar(frame, outline, page, rows.len().div_ceil(rows_a_page));
        let [filter_area, list_area] = paint::above(inside, grid.rows as u16);
        if rows.is_empty() {
            paint::line(frame, list_area, 0, Ink::Faint, phrase!("Nothing matches."));
        }
        let areas = Layout::horizontal(vec![Constraint::Fill(1); grid.columns]).split(list_area);
        let columns = rows[page * rows_a_page..].chunks(grid.rows);
        for (column, area) in columns.zip(areas.iter()) {
            let items = column.iter().map(|row| self.item(row, grid.name_width));
            List::new(items).render(*area, frame);
        }
        Some(draw_filter(frame, filter_area, self.filter()?))
    }

    fn item(&self, row: &Row<T>, name_width: usize) -> ListItem<'static> {
        let (place, entry) = match row {
            Row::Heading(heading) => return paint::span(Ink::Strong, heading).into(),
            Row::Entry { place, entry } => (*place, entry),
        };
        let name = padded(&entry.name, name_width);
        if place == self.chosen {
            let text = format!("► {name}{}", printable(&entry.detail));
            return ListItem::new(Span::raw(text)).style(paint::style(paint::CHOSEN));
        }
        let name = paint::span(Ink::Plain, &format!("  {name}"));
        Line::from(vec![name, paint::span(Ink::Waiting, &entry.detail)]).into()
    }
}

impl<T> Row<'_, T> {
    fn place(&self) -> Option<usize> {
        match self {
            Self::Heading(_) => None,
            Self::Entry { place, .. } => Some(*place),
        }
    }
}

fn rows_of<T>(entries: Vec<&Entry<T>>) -> Vec<Row<'_, T>> {
    let mut rows = Vec::new();
    let mut group = "";
    for (place, entry) in entries.into_iter().enumerate() {
        if entry.group != group {
            group = entry.group;
            rows.push(Row::Heading(group));
        }
        rows.push(Row::Entry { place, entry });
    }
    rows
}

fn draw_filter(frame: &mut Buffer, area: Rect, filter: &str) -> Position {
    let prompt = phrase!("Type a name: ");
    let typed = paint::from_column(area, width(prompt) as u16);
    paint::line(frame, area, 0, Ink::Faint, prompt);
    paint::line(frame, typed, 0, Ink::Strong, filter);
    let column = width(filter).min(typed.width.into());
    Position::new(typed.x + column as u16, typed.y)
}

/// So that `tictactoe` finds Tic-tac-toe.
fn simplified(text: &str) -> String {
    let letters = text.nfkc().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
