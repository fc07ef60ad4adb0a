//! A maze in the plain form.

use super::map::{Maze, OPEN, WALL};

impl Maze {
    pub(crate) fn symbol(&self, index: usize) -> char {
        let cell = self.cell(index);
        if self.start == Some(cell) {
            'S'
        } else if self.goals.contains(&cell) {
            'G'
        } else {
            ground_symbol(self.ground[index])
        }
    }

    /// The rows, and below them any end that a letter cannot mark: one on ground with a cost, or a
    /// goal at the start.
    pub(crate) fn text(&self) -> String {
        let mut symbols: Vec<char> = self
            .ground
            .iter()
            .map(|cost| ground_symbol(*cost))
            .collect();
        let mut below = String::new();
        let start = self.start.iter().map(|cell| (cell, 'S', "start"));
        let goals = self.goals.iter().map(|cell| (cell, 'G', "goal"));
        for (&cell, letter, heading) in start.chain(goals) {
            let symbol = &mut symbols[self.index(cell)];
            if *symbol == ground_symbol(OPEN) {
                *symbol = letter;
            } else {
                let (row, column) = cell;
                below.push_str(&format!("{heading}: {row},{column}\n"));
            }
        }
        let mut text = String::new();
        for row in symbols.chunks(self.grid.columns) {
            text.extend(row);
            text.push('\n');
        }
        text + &below
    }
}

fn ground_symbol(cost: u8) -> char {
    match cost {
        WALL => '#',
        OPEN => '.',
        _ => char::from(b'0' + cost),
    }
}
