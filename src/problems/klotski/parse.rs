//! Reading a layout, by its traditional name or from its rows.

use super::layout::{EMPTY, Layout, SQUARE};
use crate::grid::Grid;
use crate::notation::{self, Result, bail, content_lines, is_title, normalize, unknown};

const MAX_SIDE: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Traditional {
    pub name: &'static str,
    pub chinese: &'static str,
    pub layout: &'static str,
}

pub(crate) const TRADITIONAL: [Traditional; 6] = [
    Traditional {
        name: "sword-and-horse",
        chinese: "横刀立马",
        layout: "BAAC/BAAC/DFFE/DGHE/I..J",
    },
    Traditional {
        name: "calm-command",
        chinese: "指挥若定",
        layout: "BAAC/BAAC/GFFH/DIJE/D..E",
    },
    Traditional {
        name: "side-by-side",
        chinese: "齐头并进",
        layout: "BAAC/BAAC/GHIJ/DFFE/D..E",
    },
    Traditional {
        name: "swift-feet",
        chinese: "捷足先登",
        layout: "GAAH/IAAJ/.FF./BCDE/BCDE",
    },
    Traditional {
        name: "watertight",
        chinese: "水泄不通",
        layout: "BAAG/BAAH/CCDD/EEFF/I..J",
    },
    Traditional {
        name: "winding-road",
        chinese: "峰回路转",
        layout: "GHIB/AACB/AACD/.EED/.JFF",
    },
];

impl Layout {
    /// A traditional layout by either name, or the file or text that the argument stands for.
    pub fn load(argument: &str) -> Result<Self> {
        if let Some(layout) = Self::named(argument) {
            return layout;
        }
        let text = notation::load(argument)?;
        if text == argument && !text.contains(['/', '\n', EMPTY]) {
            return Err(unknown(
                "layout",
                argument,
                TRADITIONAL
                    .iter()
                    .flat_map(|known| [known.name, known.chinese]),
            ));
        }
        Self::parse(&text)
    }

    pub fn named(name: &str) -> Option<Result<Self>> {
        let name = name.trim().to_lowercase().replace(' ', "-");
        TRADITIONAL
            .iter()
            .find(|known| known.name == name || known.chinese == name)
            .map(|known| Self::parse(known.layout))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let text = normalize(text);
        let lines: Vec<&str> = content_lines(&text)
            .flat_map(|(_, line)| line.split('/'))
            .take(100)
            .collect();
        let is_heading = |line: &&&str| {
            is_title(line, "") && line.contains(' ') && line.contains(char::is_lowercase)
        };
        let letter = |c: char| {
            if "_·-".contains(c) {
                EMPTY
            } else {
                c.to_ascii_uppercase()
            }
        };
        let cells = |line: &&str| {
            line.chars()
                .filter(|c| !c.is_whitespace() && !",;\"".contains(*c))
                .take(100)
                .map(letter)
                .collect()
        };
        let mut rows: Vec<Vec<char>> = lines
            .iter()
            .skip_while(is_heading)
            .map(cells)
            .filter(|row: &Vec<char>| !row.is_empty())
            .collect();
        if let [flat] = &rows[..]
            && flat.len() == 20
        {
            rows = flat.chunks(4).map(<[char]>::to_vec).collect();
        }
        let grid = Grid::limited(
            (rows.len(), rows.first().map_or(0, Vec::len)),
            MAX_SIDE,
            "layout",
        )?;
        for (row, number) in rows.iter().zip(1..) {
            if row.len() != grid.columns {
                bail!(
                    "row {number} has {} cells but row 1 has {}; make the rows equally long",
                    row.len(),
                    grid.columns
                );
            }
            if let Some(column) = row.iter().position(|c| *c != EMPTY && !c.is_alphanumeric()) {
                bail!(
                    "row {number}, column {}: '{}' is no piece; use letters, and . for an empty cell",
                    column + 1,
                    row[column]
                );
            }
        }
        let layout = Self {
            grid,
            letters: rows.concat(),
        };
        layout.check_pieces()?;
        Ok(layout)
    }

    fn check_pieces(&self) -> Result<()> {
        for piece in self.pieces() {
            let letter = piece.letter;
            let mut joined = vec![piece.first_cell];
            let is_loose = |cell: &usize, joined: &[usize]| {
                self.letters[*cell] == letter && !joined.contains(cell)
            };
            while let Some(next) = joined
                .iter()
                .flat_map(|cell| self.grid.neighbours(*cell))
                .find(|cell| is_loose(cell, &joined))
            {
                joined.push(next);
            }
            if let Some((row, column)) = (0..self.grid.cells())
                .find(|cell| is_loose(cell, &joined))
                .map(|cell| self.grid.place(cell))
            {
                bail!(
                    "row {}, column {}: this {letter} does not touch the rest of its piece; give each piece its own letter",
                    row + 1,
                    column + 1
                );
            }
        }
        let squares = self
            .pieces()
            .iter()
            .filter(|piece| piece.shape == SQUARE)
            .count();
        if squares != 1 {
            bail!(
                "the layout has {squares} pieces of 2×2; it needs exactly one, as in {}",
                TRADITIONAL[0].layout
            );
        }
        if self.grid.columns % 2 == 1 {
            bail!(
                "the layout has {} columns; it needs an even number, so that the exit is in the centre",
                self.grid.columns
            );
        }
        Ok(())
    }
}
