//! The help page, made from the bindings.

use super::global;
use super::screens::Screens;
use crate::language::translated;
use crate::present::Block;
use crate::text::padded;
use crate::tui::framework::Binding;
use crate::tui::widgets::Page;

const PAGE_COLUMNS: usize = 2;
const PAGE_COLUMN_WIDTH: usize = 38;
const KEY_COLUMNS: usize = 6;
const ARROWS_ALONE: &str = deferred!(
    "The arrows and Enter are enough. Go up past the top of the screen to \
    reach the other screens, and down past its bottom to reach a menu of every action."
);

pub(super) fn page(screens: &Screens) -> Page {
    let mut everywhere = entries(&global::bindings());
    everywhere.push(entry("hjkl", phrase!("the arrows")));
    everywhere.push(entry("Esc", phrase!("cancel or go back")));
    let mut document = vec![
        Block::Text(translated(ARROWS_ALONE).into()),
        Block::Heading(tr!("{} keys", screens.title())),
        in_columns(&entries(&screens.current().bindings())),
        Block::Heading(phrase!("Everywhere").into()),
        in_columns(&everywhere),
    ];
    document.extend(screens.current().help());
    Page::new(phrase!("Help").into(), document)
}

fn entry(keys: &str, description: &str) -> String {
    format!("{} {description}", padded(keys, KEY_COLUMNS))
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
