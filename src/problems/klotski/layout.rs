//! A Klotski position with a letter for each piece.

use crate::grid::{Direction, Grid};
use crate::notation::{self, Result, bail, content_lines, is_title, normalize, unknown};
use crate::text::joined;

const MAX_SIDE: usize = 8;
pub(crate) const EMPTY: char = '.';
pub(super) const SQUARE: [(isize, isize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// English name, Chinese name, layout.
pub(crate) const TRADITIONAL: [(&str, &str, &str); 6] = [
    ("sword-and-horse", "横刀立马", "BAAC/BAAC/DFFE/DGHE/I..J"),
    ("calm-command", "指挥若定", "BAAC/BAAC/GFFH/DIJE/D..E"),
    ("side-by-side", "齐头并进", "BAAC/BAAC/GHIJ/DFFE/D..E"),
    ("swift-feet", "捷足先登", "GAAH/IAAJ/.FF./BCDE/BCDE"),
    ("watertight", "水泄不通", "BAAG/BAAH/CCDD/EEFF/I..J"),
    ("winding-road", "峰回路转", "GHIB/AACB/AACD/.EED/.JFF"),
];

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Layout {
    pub grid: Grid,
    pub letters: Vec<char>,
}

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
                TRADITIONAL.iter().flat_map(|known| [known.0, known.1]),
            ));
        }
        Self::parse(&text)
    }

    pub fn named(name: &str) -> Option<Result<Self>> {
        let name = name.trim().to_lowercase().replace(' ', "-");
        TRADITIONAL
            .iter()
            .find(|known| known.0 == name || known.1 == name)
            .map(|known| Self::parse(known.2))
    }

    /// The letter of the 2×2 piece.
    pub fn square(&self) -> char {
        self.pieces()
            .iter()
            .find(|piece| piece.1 == SQUARE)
            .map_or(EMPTY, |piece| self.letters[piece.0])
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
        for (first, _) in self.pieces() {
            let (letter, mut joined) = (self.letters[first], vec![first]);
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
            .filter(|piece| piece.1 == SQUARE)
            .count();
        if squares != 1 {
            bail!(
                "the layout has {squares} pieces of 2×2; it needs exactly one, as in {}",
                TRADITIONAL[0].2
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

    /// Where the 2×2 piece's first cell must end.
    pub fn exit(&self) -> usize {
        self.grid
            .cell(self.grid.rows - 2, self.grid.columns / 2 - 1)
    }

    pub fn is_solved(&self) -> bool {
        self.pieces().contains(&(self.exit(), SQUARE.to_vec()))
    }

    pub fn first_cell(&self, letter: char) -> Option<usize> {
        self.letters.iter().position(|other| *other == letter)
    }

    fn cells(&self, letter: char) -> impl Iterator<Item = usize> {
        (0..self.letters.len()).filter(move |cell| self.letters[*cell] == letter)
    }

    /// Each piece's first cell, and its cells as (down, right) from there.
    pub fn pieces(&self) -> Vec<(usize, Vec<(isize, isize)>)> {
        let begins_piece = |cell: &usize| {
            self.letters[*cell] != EMPTY && self.first_cell(self.letters[*cell]) == Some(*cell)
        };
        let offset = |first: usize, cell: usize| {
            let (from, to) = (self.grid.place(first), self.grid.place(cell));
            (
                to.0 as isize - from.0 as isize,
                to.1 as isize - from.1 as isize,
            )
        };
        let piece = |first: usize| {
            (
                first,
                self.cells(self.letters[first])
                    .map(|cell| offset(first, cell))
                    .collect(),
            )
        };
        (0..self.letters.len())
            .filter(begins_piece)
            .map(piece)
            .collect()
    }

    /// The layout after one piece takes one step, if nothing is in its way.
    pub fn slid(&self, letter: char, direction: Direction) -> Option<Self> {
        let mut next = self.clone();
        self.cells(letter)
            .for_each(|cell| next.letters[cell] = EMPTY);
        for cell in self.cells(letter) {
            let target = self
                .grid
                .step(cell, direction)
                .filter(|target| [EMPTY, letter].contains(&self.letters[*target]))?;
            next.letters[target] = letter;
        }
        Some(next)
    }
}

impl std::fmt::Display for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&joined(
            self.letters
                .chunks(self.grid.columns)
                .map(String::from_iter),
            "/",
        ))
    }
}
