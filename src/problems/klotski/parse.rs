//! Reading a layout, by its traditional name or from its rows.

use super::layout::{EMPTY, Layout, SQUARE};
use super::spelling::{self, Spelling};
use crate::grid::Grid;
use crate::notation::grid::{Block, Dialect, Row, Source, Split};
use crate::notation::{self, Reading, Result, bail, is_title, normalize, unknown};

const MAX_SIDE: usize = 8;
/// The usual board, which may be written on one line.
const USUAL: Grid = Grid::new(5, 4);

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

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read(Layout),
    /// Several pieces were written alike, so each got a letter of its own.
    Relettered,
}

fn traditional(name: &str) -> Option<&'static Traditional> {
    let name = name.trim().to_lowercase().replace(' ', "-");
    TRADITIONAL
        .iter()
        .find(|known| known.name == name || known.chinese == name)
}

fn is_layout_title(line: &str) -> bool {
    let line = line.trim_matches([' ', ',', ';', '\t']);
    let has_spaces = line.contains(' ') && line.contains(char::is_lowercase) && !line.contains('.');
    let is_word = line.len() > 4
        && line.chars().skip(1).all(|c| c.is_ascii_lowercase())
        && line.starts_with(char::is_uppercase);
    is_title(line, "v") && (has_spaces || is_word || line.ends_with(':'))
        || traditional(line).is_some()
}

impl Layout {
    /// A traditional layout by either name, or the file or text that the argument stands for.
    pub fn load(argument: &str) -> Result<Reading<Self, Note>> {
        if traditional(argument).is_some() {
            return Self::read(argument);
        }
        notation::parse(argument, |text| {
            if text == argument && !text.contains(['/', '\n', EMPTY, '0', '_', ',']) {
                let names = TRADITIONAL
                    .iter()
                    .flat_map(|known| [known.name, known.chinese]);
                return Err(unknown(phrase!("layout"), argument, names));
            }
            Self::read(text)
        })
    }

    /// Reads a layout where nobody is there to be told how.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self::read(text)?.problem)
    }

    /// A traditional layout's name, or rows of cells.
    pub fn read(text: &str) -> Result<Reading<Self, Note>> {
        let text = normalize(traditional(text).map_or(text, |known| known.layout));
        let dialect = Dialect {
            is_title: is_layout_title,
            has_comments: true,
        };
        let source = Source::new(&text)?;
        let blocks = source.blocks(dialect, 4)?;
        let [block] = &blocks[..] else {
            bail!(
                "the text holds {} layouts; give one, such as {}",
                blocks.len(),
                TRADITIONAL[0].layout
            );
        };
        let rows = rows(block);
        let grid = grid_of(&rows)?;
        let (letters, spelling) = spelling::letters(grid, &rows.concat())?;
        let layout = Self { grid, letters };
        layout.check_pieces()?;

        let mut notes = Vec::new();
        let written = notation::lines::content(&text).map(|line| line.text);
        if crate::text::joined(written, "/") != layout.to_string() {
            notes.push(Note::Read(layout.clone()));
        }
        if spelling == Spelling::Shared {
            notes.push(Note::Relettered);
        }
        Ok(Reading {
            problem: layout,
            notes,
        })
    }

    fn check_pieces(&self) -> Result<()> {
        let pieces = self.pieces();
        for piece in &pieces {
            let letter = piece.letter;
            let joined = spelling::joined_cells(self.grid, &self.letters, piece.first_cell);
            if let Some(loose) = self.cells(letter).find(|cell| !joined.contains(cell)) {
                let (row, column) = self.grid.place(loose);
                bail!(
                    "row {}, column {}: this {letter} does not touch the rest of its piece; give \
                     each piece its own letter",
                    row + 1,
                    column + 1,
                    letter
                );
            }
        }
        let squares = pieces.iter().filter(|piece| piece.shape == SQUARE).count();
        if squares != 1 {
            let example = TRADITIONAL[0].layout;
            bail!(
                "the layout has {squares} pieces of 2×2; it needs exactly one, as in {example}",
                squares,
                example
            );
        }
        let columns = self.grid.columns;
        if columns % 2 == 1 {
            bail!(
                "the layout has {columns} columns; it needs an even number, so that the exit is \
                 in the centre",
                columns
            );
        }
        Ok(())
    }
}

/// Each row's cells as they are written.
fn rows(block: &Block) -> Vec<Vec<String>> {
    let mut block = block.clone();
    block.drop_size();
    let is_sheet = block.split != Split::Spaces && block.width() > 1;
    if is_sheet {
        block
            .rows
            .retain(|row| !row.is_blank() || block.split != Split::Separators);
        if block.rows.iter().any(|row| row.cells.contains(&".")) {
            block.trim();
        }
    }
    let width = block.width();
    let has_whole_cells = width > 2
        && block.rows.iter().all(|row| row.cells.len() == width)
        && (block.rows.len() > 1 || width == USUAL.cells());
    let is_packed = |row: &Row| row.text.chars().count() == USUAL.columns;
    let has_spaces_for_gaps = block.split == Split::Spaces
        && block.rows.iter().all(is_packed)
        && block.rows.iter().any(|row| !row.text.contains(' '));
    let cells = |row: &Row| -> Vec<String> {
        if has_spaces_for_gaps {
            row.text
                .chars()
                .map(|c| c.to_string().trim().to_owned())
                .collect()
        } else if has_whole_cells {
            row.cells
                .iter()
                .map(|cell| cell.trim().to_owned())
                .collect()
        } else {
            row.words().flat_map(str::chars).map(String::from).collect()
        }
    };
    let rows: Vec<Vec<String>> = block
        .rows
        .iter()
        .map(cells)
        .filter(|row| !row.is_empty())
        .collect();
    match &rows[..] {
        [flat] if flat.len() == USUAL.cells() => {
            flat.chunks(USUAL.columns).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    }
}

fn grid_of(rows: &[Vec<String>]) -> Result<Grid> {
    let columns = rows.first().map_or(0, Vec::len);
    if rows.len() == 2 * USUAL.rows && columns == USUAL.columns {
        bail!(
            "the text holds 2 layouts; keep the start, since the goal is always the bottom centre"
        );
    }
    let grid = Grid::limited((rows.len(), columns), MAX_SIDE, phrase!("layout"))?;
    for (number, row) in (1..).zip(rows) {
        if row.len() != columns {
            bail!(
                "row {number} has {} cells but row 1 has {columns}; write . for each empty cell",
                row.len(),
                number,
                columns
            );
        }
    }
    Ok(grid)
}
