//! What an SGF record means.

use super::syntax::{Node, Property};
use super::{ESCAPE, KO_BAN, REGION};
use crate::games::go::board::{Board, Colour, MAX_SIDE, Point};
use crate::games::go::points;
use crate::games::go::problem::{Problem, Region};
use crate::games::go::rules::Move;
use crate::grid::Grid;
use crate::notation::{Result, bail, error, excerpt, printable};

pub(in crate::games::go) struct Record {
    /// The position before the first move.
    problem: Problem,
    /// The stones that `MA` marks there.
    marked: Vec<Point>,
    /// Whether the moves are a solution, and not a game.
    is_set_up: bool,
    moves: Vec<Played>,
}

struct Played {
    colour: Colour,
    chosen: Move,
    line: usize,
}

impl Record {
    pub fn new(nodes: &[Node]) -> Result<Self> {
        let root = nodes.first().map_or(&[][..], Vec::as_slice);
        let mut record = Self {
            problem: Problem::new(Board::empty(grid(root)?), Colour::Black),
            marked: Vec::new(),
            is_set_up: false,
            moves: Vec::new(),
        };
        let mut turn = None;
        for node in nodes {
            // Marks in the node of a move belong to the solution.
            let is_before_play =
                record.moves.is_empty() && !node.iter().any(|each| mover(each).is_some());
            for property in node {
                let taken = record.take(property, is_before_play, &mut turn);
                taken.map_err(|error| error.on_line(property.line))?;
            }
        }
        let handicap = root.iter().find(|property| property.name == "HA");
        let has_handicap = handicap.is_some_and(|stones| {
            stones.values[0]
                .trim()
                .parse()
                .is_ok_and(|count: u8| count > 1)
        });
        record.is_set_up &= !has_handicap;

        let first_mover = record.moves.first().map(|played| played.colour);
        record.problem.start.turn = turn.or(first_mover).unwrap_or(Colour::Black);
        let stones = &record.problem.start.board.stones;
        record.marked.retain(|point| stones[*point].is_some());
        Ok(record)
    }

    fn take(
        &mut self,
        property: &Property,
        is_before_play: bool,
        turn: &mut Option<Colour>,
    ) -> Result<()> {
        let grid = self.problem.start.board.grid;
        let value = property.values[0].trim();
        if let Some(colour) = mover(property) {
            let is_pass = value.is_empty() || value == "tt";
            let chosen = if is_pass {
                Move::Pass
            } else {
                Move::Play(point(grid, value)?)
            };
            self.moves.push(Played {
                colour,
                chosen,
                line: property.line,
            });
            return Ok(());
        }
        if !self.moves.is_empty() {
            return Ok(());
        }
        match property.name.as_str() {
            "GM" if value != "1" => bail!(
                "GM[{}] is another game than Go, which is GM[1]",
                excerpt(value)
            ),
            "AB" => self.set_up(property, Some(Colour::Black))?,
            "AW" => self.set_up(property, Some(Colour::White))?,
            "AE" => self.set_up(property, None)?,
            "MA" if is_before_play => self.marked.extend(point_list(grid, property)?),
            "PL" => *turn = Some(colour(value)?),
            "GN" if !value.is_empty() => {
                self.problem.name = Some(printable(value).replace('\n', " "))
            }
            REGION if value == "all" => self.problem.region = Some(Region::All),
            REGION => self.problem.region = Some(Region::Points(point_list(grid, property)?)),
            KO_BAN => self.problem.start.ban = Some(point(grid, value)?),
            ESCAPE => {
                let refusal = |_| {
                    error!(
                        "{ESCAPE}[{}] is not a number of liberties",
                        excerpt(value),
                        ESCAPE
                    )
                };
                self.problem.escape = Some(value.parse().map_err(refusal)?);
            }
            _ => {}
        }
        Ok(())
    }

    fn set_up(&mut self, property: &Property, stone: Option<Colour>) -> Result<()> {
        let board = &mut self.problem.start.board;
        for point in point_list(board.grid, property)? {
            board.stones[point] = stone;
            self.is_set_up = true;
        }
        Ok(())
    }

    /// The position after `ply` moves. Unless that is given, it is the set-up position if there is
    /// one, or else the last.
    pub fn problem(mut self, ply: Option<usize>, has_other_target: bool) -> Result<Problem> {
        let length = self.moves.len();
        let ply = ply.unwrap_or(if self.is_set_up { 0 } else { length });
        if ply > length {
            bail!(
                "the record has no ply {ply}; give --ply from 0 to {length}",
                ply,
                length
            );
        }
        if !has_other_target {
            self.problem.target = self.marked_target()?;
        }
        for played in &self.moves[..ply] {
            self.problem.start.turn = played.colour;
            let result = self.problem.play(played.chosen);
            result.map_err(|error| error.on_line(played.line))?;
        }
        Ok(self.problem)
    }

    fn marked_target(&self) -> Result<Option<Point>> {
        let board = &self.problem.start.board;
        let Some(&first) = self.marked.first() else {
            return Ok(None);
        };
        let string = board.string(first);
        if let Some(&other) = self.marked.iter().find(|point| !string.contains(point)) {
            let [first, other] = [first, other].map(|point| points::name(board.grid, point));
            bail!(
                "two strings are marked, at {first} and at {other}; choose one with --target",
                first,
                other
            );
        }
        Ok(Some(first))
    }
}

fn mover(property: &Property) -> Option<Colour> {
    match property.name.as_str() {
        "B" => Some(Colour::Black),
        "W" => Some(Colour::White),
        _ => None,
    }
}

fn colour(value: &str) -> Result<Colour> {
    match value {
        "B" | "b" | "1" => Ok(Colour::Black),
        "W" | "w" | "2" => Ok(Colour::White),
        _ => bail!(
            "PL[{}] names no colour; write PL[B] or PL[W]",
            excerpt(value)
        ),
    }
}

fn grid(root: &[Property]) -> Result<Grid> {
    let Some(size) = root.iter().find(|property| property.name == "SZ") else {
        return Ok(Grid::new(MAX_SIDE, MAX_SIDE));
    };
    let value = size.values[0].as_str();
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    match [rows, columns].map(|side| side.trim().parse()) {
        [Ok(rows @ 1..=MAX_SIDE), Ok(columns @ 1..=MAX_SIDE)] => Ok(Grid::new(rows, columns)),
        _ => bail!(
            "line {}: SZ[{}] is not a size from 1 to {MAX_SIDE}",
            size.line,
            excerpt(value),
            MAX_SIDE
        ),
    }
}

/// Two letters: the column, and the row from the top.
fn point(grid: Grid, text: &str) -> Result<Point> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.trim().as_bytes() else {
        bail!(
            "[{}] is not a point; SGF writes two small letters, such as [dd]",
            excerpt(text)
        );
    };
    let [column, row] = [column, row].map(|letter| usize::from(letter - b'a'));
    if column >= grid.columns || row >= grid.rows {
        bail!("[{}] is off the {grid} board; check SZ", text.trim(), grid);
    }
    Ok(grid.cell(row, column))
}

/// A value may be a rectangle, as `aa:cb`.
fn point_list(grid: Grid, property: &Property) -> Result<Vec<Point>> {
    let mut is_listed = vec![false; grid.cells()];
    for value in property
        .values
        .iter()
        .filter(|value| !value.trim().is_empty())
    {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        for each in points::rectangle(grid, point(grid, first)?, point(grid, last)?) {
            is_listed[each] = true;
        }
    }
    Ok((0..grid.cells()).filter(|each| is_listed[*each]).collect())
}
