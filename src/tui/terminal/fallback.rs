//! Taking out of a frame what a terminal cannot show.

use crate::present::formats::text::{SPELT, ascii};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

pub(in crate::tui) fn remove_colour(frame: &mut Buffer) {
    for cell in &mut frame.content {
        cell.fg = Color::Reset;
        cell.bg = Color::Reset;
    }
}

pub(in crate::tui) fn to_ascii(frame: &mut Buffer) {
    let width = usize::from(frame.area.width).max(1);
    for row in frame.content.chunks_mut(width) {
        for column in 0..row.len() {
            spell_out(&mut row[column..]);
        }
    }
    for cell in &mut frame.content {
        if !cell.symbol().is_ascii() {
            let symbol = cell.symbol().chars().next();
            cell.set_char(symbol.and_then(ascii).unwrap_or('?'));
        }
    }
}

/// Writes the first cell as two, if it needs them: one character would turn ≥ into >, which is
/// false. The second cell comes out of the next gap in the row.
fn spell_out(cells: &mut [Cell]) {
    let symbol = cells[0].symbol();
    let Some((_, [first, second])) = SPELT.iter().find(|(sign, _)| symbol.starts_with(*sign))
    else {
        return;
    };
    if cells.len() < 2 {
        return;
    }
    let spare = spare_cell(cells);
    cells[1..=spare].rotate_right(1);
    cells[1] = cells[0].clone();
    cells[0].set_char(*first);
    cells[1].set_char(*second);
}

/// The cell after the first that will be missed least.
fn spare_cell(cells: &[Cell]) -> usize {
    let is_filler = |column: usize| [" ", "─"].contains(&cells[column].symbol());
    let last = cells.len() - 1;
    let wide_gap = (1..last).find(|&column| is_filler(column) && is_filler(column + 1));
    let last_gap = (1..=last).rfind(|&column| is_filler(column));
    wide_gap.or(last_gap).unwrap_or(last)
}
