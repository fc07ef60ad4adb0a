//! Text mazes, Pacman layouts and Moving AI maps.

use super::map::{Diagonal, MAX_SIDE, Maze, WALL};
use crate::notation::{Error, Result, bail, error, is_title, normalize};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Pacman,
    MovingAi,
}

enum Square {
    Ground(u8),
    Start,
    Goal,
}

impl Format {
    fn square(self, symbol: char) -> Option<Square> {
        Some(match (self, symbol.to_ascii_uppercase()) {
            (Self::Text, '#' | '█')
            | (Self::Pacman, '%')
            | (Self::MovingAi, '@' | 'O' | 'T' | 'W') => Square::Ground(WALL),
            (Self::Text, 'S') | (Self::Pacman, 'P') => Square::Start,
            (Self::Text, 'G') | (Self::Pacman, '.') => Square::Goal,
            (Self::Text, digit @ '1'..='9') => Square::Ground(digit as u8 - b'0'),
            (Self::Text, ' ' | '.' | '·')
            | (Self::Pacman, ' ' | 'O' | 'G' | '1'..='4')
            | (Self::MovingAi, '.' | 'G' | 'S') => Square::Ground(1),
            _ => return None,
        })
    }

    fn legend(self) -> &'static str {
        match self {
            Self::Text => "use # for a wall, . for open ground, S, G, or a cost from 1 to 9",
            Self::Pacman => "a Pacman layout has %, P, dots and spaces",
            Self::MovingAi => "a Moving AI map has . G S @ O T and W",
        }
    }
}

/// A row as a spreadsheet saves it has one cell between separators, and an empty cell is open.
fn symbols(row: &str) -> String {
    if !row.contains([',', ';', '\t']) {
        return row.to_owned();
    }
    row.split([',', ';', '\t'])
        .map(|cell| cell.trim_matches([' ', '"']))
        .map(|cell| if cell.is_empty() { " " } else { cell })
        .collect()
}

impl Maze {
    /// Reads a maze in any of the formats that `searchlab maze` reads. It must mark its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::read(text)?.ready()
    }

    /// Reads a maze that need not have a start yet.
    pub(crate) fn read(text: &str) -> Result<Self> {
        let text = normalize(text);
        let format = match text.trim_start() {
            start
                if start
                    .get(..5)
                    .is_some_and(|word| word.eq_ignore_ascii_case("type ")) =>
            {
                Format::MovingAi
            }
            start if start.contains("%%") => Format::Pacman,
            _ => Format::Text,
        };
        let lines: Vec<(usize, &str)> = (1..)
            .zip(text.split(['\n', '/']))
            .filter(|(_, row)| !row.is_empty())
            .take(2 * MAX_SIDE)
            .collect();
        let letters = if format == Format::Text {
            "sg"
        } else {
            "sgotw"
        };
        let titles = lines
            .iter()
            .take_while(|(_, row)| row.trim().is_empty() || is_title(row, letters))
            .count();
        if let Some((line, _)) = lines.iter().find(|(_, row)| row.len() > 8 * MAX_SIDE) {
            bail!("line {line} is too long: a maze is at most {MAX_SIDE}x{MAX_SIDE}");
        }
        let mut rows: Vec<(usize, String)> = lines[titles..]
            .iter()
            .map(|(line, row)| (*line, symbols(row)))
            .collect();
        let width = rows
            .iter()
            .map(|(_, row)| row.trim_end().chars().count())
            .max()
            .unwrap_or(0);
        let has_dots = format != Format::Pacman && rows.iter().any(|(_, row)| row.contains('.'));
        // Editors strip trailing spaces, so a short row is a mistake only where dots mark the ground.
        rows.retain(|(_, row)| !row.trim().is_empty() || !has_dots && row.len() >= width);
        while rows.pop_if(|(_, row)| row.trim().is_empty()).is_some() {}
        if rows.is_empty() {
            bail!("this is neither a maze nor a file; write rows such as S..#/.#.G");
        }
        let mut maze = Self::open_ground(Self::grid((rows.len(), width))?);
        if format == Format::MovingAi {
            maze.diagonal = Diagonal::NoCorners;
            maze.check_stated_size(&lines[..titles])?;
        }
        for (row, (line, symbols)) in rows.iter().enumerate() {
            let length = symbols.chars().count();
            if has_dots && length < width {
                bail!(
                    "line {line} has {length} cells but the longest row has {width}; make the rows equally long"
                );
            }
            for (column, symbol) in symbols.chars().take(width).enumerate() {
                let place = || format!("line {line}, column {}", column + 1);
                let cell = (row as u16, column as u16);
                match format.square(symbol).ok_or_else(|| {
                    error!(
                        "{}: unknown symbol '{symbol}'; {}",
                        place(),
                        format.legend()
                    )
                })? {
                    Square::Ground(1) => {}
                    Square::Ground(cost) => {
                        Arc::make_mut(&mut maze.ground)[row * width + column] = cost
                    }
                    Square::Start if maze.start.is_some() => {
                        bail!("{}: a second start; keep one", place())
                    }
                    Square::Start => maze.start = Some(cell),
                    Square::Goal => maze.goals.push(cell),
                }
            }
        }
        Ok(maze)
    }

    fn check_stated_size(&self, header: &[(usize, &str)]) -> Result<()> {
        for (line, text) in header {
            let found = match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                ["height", stated] if stated != self.grid.rows.to_string() => self.grid.rows,
                ["width", stated] if stated != self.grid.columns.to_string() => self.grid.columns,
                _ => continue,
            };
            bail!("line {line} says '{text}' but the map has {found}; is the file cut short?");
        }
        Ok(())
    }

    pub(crate) fn symbol(&self, index: usize) -> char {
        match self.ground[index] {
            _ if self.start == Some(self.cell(index)) => 'S',
            _ if self.goals.contains(&self.cell(index)) => 'G',
            WALL => '#',
            1 => '.',
            cost => char::from(b'0' + cost),
        }
    }

    /// The maze in the text format.
    pub(crate) fn text(&self) -> String {
        let row = |row| {
            (0..self.grid.columns)
                .map(move |column| self.symbol(self.grid.cell(row, column)))
                .chain(['\n'])
        };
        (0..self.grid.rows).flat_map(row).collect()
    }
}
