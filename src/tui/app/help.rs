//! The help page, made from the bindings.

use super::global;
use super::screens::Screens;
use crate::present::Block;
use crate::text::padded;
use crate::tui::framework::Binding;
use crate::tui::widgets::Page;

const PAGE_COLUMNS: usize = 2;
const PAGE_COLUMN_WIDTH: usize = 38;
const ARROWS_ALONE: &str = "The arrows and Enter are enough. Go up past the top of the screen to \
    reach the other screens, and down past its bottom to reach a menu of every action.";

pub(super) fn page(screens: &Screens) -> Page {
    let mut everywhere = entries(&global::bindings());
    everywhere.push(entry("hjkl", "the arrows"));
    everywhere.push(entry("Esc", "cancel or go back"));
    let mut document = vec![
        Block::Text(ARROWS_ALONE.into()),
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
