//! What each symbol of a maze stands for.

use super::super::map::{OPEN, WALL};
use super::note::Note;
use super::rows::Rows;
use crate::notation::{Result, bail};
use std::collections::BTreeMap;

const SOLID: &str = "#█■▓▒⬛🧱墙";
/// One of these is the wall where nothing solid is.
const OTHER_WALLS: &str = "WX*@%+=BH";
const GROUND: &str = " .·-_0OF□⬜░";
/// A symbol that stands once is the start, or the goal, where S or G is missing.
const OTHER_STARTS: &str = "AP@OIMR起";
const OTHER_GOALS: &str = "EBFTDX$*Z终";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Square {
    Ground(u8),
    Start,
    Goal,
}

pub(super) struct Legend {
    /// By symbol, in upper case.
    squares: BTreeMap<char, Square>,
    /// What to write in place of an unknown symbol.
    pub advice: &'static str,
}

/// How often each symbol stands, in upper case.
struct Census(BTreeMap<char, usize>);

impl Census {
    fn of(rows: &Rows) -> Self {
        let mut ascii = [0; 128];
        let mut counts = BTreeMap::new();
        for symbol in rows.iter().flat_map(|row| row.symbols.chars()) {
            match ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None => *counts.entry(symbol).or_insert(0) += 1,
            }
        }
        for (symbol, count) in (0u8..).zip(ascii).filter(|(_, count)| *count > 0) {
            *counts
                .entry(symbol.to_ascii_uppercase().into())
                .or_insert(0) += count;
        }
        Self(counts)
    }

    fn count(&self, symbol: char) -> usize {
        self.0.get(&symbol).copied().unwrap_or(0)
    }

    fn has(&self, symbol: char) -> bool {
        self.count(symbol) > 0
    }
}

impl Legend {
    fn new(advice: &'static str, meanings: &[(&str, Square)]) -> Self {
        let squares = BTreeMap::new();
        let mut legend = Self { squares, advice };
        for (symbols, square) in meanings {
            legend.add(symbols, *square);
        }
        legend
    }

    /// A symbol keeps the first meaning that it is given.
    fn add(&mut self, symbols: &str, square: Square) {
        for symbol in symbols.chars() {
            self.squares
                .entry(symbol.to_ascii_uppercase())
                .or_insert(square);
        }
    }

    pub fn square(&self, symbol: char) -> Option<Square> {
        self.squares.get(&symbol.to_ascii_uppercase()).copied()
    }

    pub fn pacman() -> Self {
        let meanings = [
            ("%", Square::Ground(WALL)),
            ("P", Square::Start),
            (".", Square::Goal),
            (" -OG1234", Square::Ground(OPEN)),
        ];
        Self::new(
            phrase!("a Pacman layout has %, P, dots and spaces"),
            &meanings,
        )
    }

    pub fn moving_ai() -> Self {
        let meanings = [
            ("@OTW", Square::Ground(WALL)),
            (".GS", Square::Ground(OPEN)),
        ];
        Self::new(phrase!("a Moving AI map has . G S @ O T and W"), &meanings)
    }

    /// The legend that the symbols themselves suggest. `walls` are those that the user named.
    pub fn of(rows: &Rows, walls: Option<&str>, notes: &mut Vec<Note>) -> Result<Self> {
        let census = Census::of(rows);
        let meanings = [
            (walls.unwrap_or(""), Square::Ground(WALL)),
            (SOLID, Square::Ground(WALL)),
            ("S", Square::Start),
            ("G", Square::Goal),
        ];
        let advice = phrase!(
            "use # for a wall, . for open ground, S, G, or a cost from 1 to 9, or name \
                      the walls with --walls"
        );
        let mut legend = Self::new(advice, &meanings);
        if !census.has('S')
            && let Some(symbol) = legend.single(&census, OTHER_STARTS)
        {
            legend.squares.insert(symbol, Square::Start);
            notes.push(Note::Start { symbol });
        }
        let has_walls = walls.is_some()
            || SOLID.chars().any(|symbol| census.has(symbol))
            || census.has('0') && census.has('1');
        let is_only_wall = |symbol: &char| {
            !has_walls
                && "X*".contains(*symbol)
                && !OTHER_WALLS.chars().any(|other| census.count(other) > 1)
        };
        if !census.has('G')
            && let Some(symbol) = legend
                .single(&census, OTHER_GOALS)
                .filter(|symbol| !is_only_wall(symbol))
        {
            legend.squares.insert(symbol, Square::Goal);
            notes.push(Note::Goal { symbol });
        }
        if !has_walls {
            let is_free = |symbol: &char| census.has(*symbol) && legend.square(*symbol).is_none();
            if let Some(wall) = OTHER_WALLS
                .chars()
                .filter(is_free)
                .max_by_key(|symbol| census.count(*symbol))
            {
                legend.squares.insert(wall, Square::Ground(WALL));
            }
        }
        legend.add_digits(&census, rows, walls.is_some(), notes)?;
        legend.add(GROUND, Square::Ground(OPEN));
        Ok(legend)
    }

    /// The first of `symbols` that stands once and has no meaning yet.
    fn single(&self, census: &Census, symbols: &str) -> Option<char> {
        let is_free = |symbol: &char| census.count(*symbol) == 1 && self.square(*symbol).is_none();
        symbols.chars().find(is_free)
    }

    /// Digits are costs, except in a grid of 0 and 1.
    fn add_digits(
        &mut self,
        census: &Census,
        rows: &Rows,
        knows_walls: bool,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        let higher: Vec<char> = ('2'..='9')
            .filter(|digit| census.has(*digit) && self.square(*digit).is_none())
            .collect();
        let has_walls = !self.walls(rows).is_empty();
        let is_binary = census.has('0')
            && self.square('0').is_none()
            && census.has('1')
            && (!has_walls || self.square('1').is_some());
        let could_be_ends = higher.iter().all(|digit| census.count(*digit) == 1);
        let missing_ends = 2 - usize::from(census.has('S')) - usize::from(census.has('G'));
        if is_binary && could_be_ends && (1..=missing_ends).contains(&higher.len()) {
            if let [start, _] = higher[..] {
                self.squares.insert(start, Square::Start);
                notes.push(Note::Start { symbol: start });
            }
            let symbol = higher[higher.len() - 1];
            let is_goal = !census.has('G');
            self.squares
                .insert(symbol, if is_goal { Square::Goal } else { Square::Start });
            notes.push(if is_goal {
                Note::Goal { symbol }
            } else {
                Note::Start { symbol }
            });
            notes.push(Note::DigitsAreEnds);
        } else if census.has('0') && !higher.is_empty() && !has_walls && !knows_walls {
            bail!(
                "the grid has 0 and digits above 1, so its walls are unclear; give --walls 0 if \
                 the other digits are costs, or name the walls' digit with --walls"
            );
        }
        if is_binary && !knows_walls {
            self.add("1", Square::Ground(WALL));
            notes.push(if looks_inverted(rows) {
                Note::ZerosCouldBeWalls
            } else {
                Note::OnesAreWalls
            });
        } else if census.has('1') && higher.is_empty() && !knows_walls {
            notes.push(Note::OnesCouldBeWalls);
        } else if census.has('0') && !knows_walls && (census.has('.') || census.has(' ')) {
            notes.push(Note::ZerosCouldBeWalls);
        }
        for cost in 1..=9 {
            self.add(&cost.to_string(), Square::Ground(cost));
        }
        Ok(())
    }

    /// The symbols that are walls in these rows.
    pub fn walls(&self, rows: &Rows) -> String {
        let is_wall = |square: &Square| *square == Square::Ground(WALL);
        let walls = self.squares.iter().filter(|(_, square)| is_wall(square));
        let is_used = |symbol: &char| {
            rows.iter().any(|row| {
                row.symbols.contains(*symbol) || row.symbols.contains(symbol.to_ascii_lowercase())
            })
        };
        walls.map(|(symbol, _)| *symbol).filter(is_used).collect()
    }
}

/// "Rat in a maze" runs on the ones from corner to corner, where a border would be all wall.
fn looks_inverted(rows: &Rows) -> bool {
    /// A border may have an entrance and an exit.
    const GATES: usize = 2;

    let [top, middle @ .., bottom] = &rows[..] else {
        return false;
    };
    let sides = middle
        .iter()
        .flat_map(|row| [row.symbols.chars().next(), row.symbols.chars().last()]);
    let border: String = top
        .symbols
        .chars()
        .chain(bottom.symbols.chars())
        .chain(sides.flatten())
        .collect();
    let is_walled =
        rows.len() > 2 && border.matches('0').count() <= GATES && border.len() > 5 * GATES;
    let has_open_corners = top.symbols.starts_with('1') && bottom.symbols.ends_with('1');
    let is_walled_by_zeros = border.chars().all(|symbol| symbol == '0')
        && middle.iter().any(|row| row.symbols.contains('S'));
    (has_open_corners && !is_walled) || is_walled_by_zeros
}
