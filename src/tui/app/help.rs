//! The help bar and the help page, both made from the bindings.

use super::global;
use super::screens::Screens;
use crate::present::Block;
use crate::present::draw::Ink;
use crate::text::{padded, width};
use crate::tui::framework::{Binding, Prominence};
use crate::tui::widgets::{Page, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The columns between two bindings in the bar.
const GAP: u16 = 2;
const PAGE_COLUMNS: usize = 3;
const PAGE_COLUMN_WIDTH: usize = 25;

/// A binding's columns in the bar, with the gap after it.
fn length(binding: &Binding<()>) -> u16 {
    let keys = binding.keys.to_string();
    (width(&keys) + 1 + width(binding.label)) as u16 + GAP
}

/// Draws as many bindings as fit, and then those that are always shown.
pub(super) fn draw_bar(frame: &mut Buffer, area: Rect, bindings: &[Binding<()>]) {
    let shown = |prominence| {
        let is_wanted = move |binding: &&Binding<()>| binding.prominence == prominence;
        bindings.iter().filter(is_wanted)
    };
    let reserved = shown(Prominence::Always).map(length).sum();
    let mut bar = Bar {
        area,
        row: 0,
        column: 0,
    };
    for binding in shown(Prominence::IfItFits) {
        bar.add(frame, binding, reserved);
    }
    for binding in shown(Prominence::Always) {
        bar.add(frame, binding, 0);
    }
}

/// The bar, and where its next binding goes.
struct Bar {
    area: Rect,
    row: u16,
    column: u16,
}

impl Bar {
    fn is_on_last_row(&self) -> bool {
        self.row + 1 >= self.area.height
    }

    fn has_room_for(&self, columns: u16) -> bool {
        self.column + columns <= self.area.width + GAP
    }

    /// Leaves the binding out unless `reserved` columns remain after it.
    fn add(&mut self, frame: &mut Buffer, binding: &Binding<()>, reserved: u16) {
        let length = length(binding);
        if !self.has_room_for(length) && !self.is_on_last_row() {
            self.row += 1;
            self.column = 0;
        }
        if self.is_on_last_row() && !self.has_room_for(length + reserved) {
            return;
        }
        let keys = binding.keys.to_string();
        let keys_area = paint::from_column(self.area, self.column);
        let label_area = paint::from_column(keys_area, width(&keys) as u16 + 1);
        let row = self.row.into();
        paint::line(frame, keys_area, row, Ink::Strong, &keys);
        paint::line(frame, label_area, row, Ink::Faint, binding.label);
        self.column += length;
    }
}

pub(super) fn page(screens: &Screens) -> Page {
    let mut everywhere = entries(&global::screen_changes());
    everywhere.push(entry("hjkl", "the arrows"));
    everywhere.push(entry("Esc", "cancel or go back"));
    everywhere.extend(entries(&global::requests()));
    let mut document = vec![
        Block::Heading(format!("{} keys", screens.title())),
        in_columns(&entries(&screens.current().bindings())),
        Block::Heading("Everywhere".into()),
        in_columns(&everywhere),
    ];
    document.extend(screens.current().help());
    Page::new("Help".into(), document)
}

fn entry(keys: &str, description: &str) -> String {
    format!("{keys:6} {description}")
}

fn entries<Action>(bindings: &[Binding<Action>]) -> Vec<String> {
    let describe =
        |binding: &Binding<Action>| entry(&binding.keys.to_string(), binding.description);
    bindings.iter().map(describe).collect()
}

/// Fills each column from the top.
fn in_columns(entries: &[String]) -> Block {
    let height = entries.len().div_ceil(PAGE_COLUMNS);
    let mut rows = vec![String::new(); height];
    for (index, entry) in entries.iter().enumerate() {
        rows[index % height] += &padded(entry, PAGE_COLUMN_WIDTH);
    }
    let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    Block::Code(rows.join("\n"))
}
