//! Stones on a board, their strings and their liberties.

use crate::grid::Grid;
use crate::notation::named_enum;

pub(crate) const MAX_SIDE: usize = 19;

/// A point's number, row by row from the top left.
pub(crate) type Point = usize;

named_enum! {
    pub(crate) enum Colour { Black = "black", White = "white" }
}

impl Colour {
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub grid: Grid,
    pub stones: Vec<Option<Colour>>,
}

impl Board {
    pub fn empty(grid: Grid) -> Self {
        Self {
            grid,
            stones: vec![None; grid.cells()],
        }
    }

    pub fn points(&self) -> std::ops::Range<Point> {
        0..self.stones.len()
    }

    /// The points that `from` reaches through those that pass the test, itself first.
    pub fn flood(&self, from: Point, passes: impl Fn(Point) -> bool) -> Vec<Point> {
        let mut is_reached = vec![false; self.stones.len()];
        is_reached[from] = true;
        let mut reached = vec![from];
        let mut next = 0;
        while let Some(&point) = reached.get(next) {
            for neighbour in self.grid.neighbours(point) {
                if !is_reached[neighbour] && passes(neighbour) {
                    is_reached[neighbour] = true;
                    reached.push(neighbour);
                }
            }
            next += 1;
        }
        reached
    }

    /// The stones that are joined to the one on `point`, in order.
    pub fn string(&self, point: Point) -> Vec<Point> {
        let mut string = self.flood(point, |other| self.stones[other] == self.stones[point]);
        string.sort_unstable();
        string
    }

    /// Every string, each once.
    pub fn strings(&self) -> Vec<Vec<Point>> {
        let mut is_listed = vec![false; self.stones.len()];
        let mut strings = Vec::new();
        for point in self.points() {
            if self.stones[point].is_some() && !is_listed[point] {
                let string = self.string(point);
                for &stone in &string {
                    is_listed[stone] = true;
                }
                strings.push(string);
            }
        }
        strings
    }

    /// The empty points beside a string, in order.
    pub fn liberties(&self, string: &[Point]) -> Vec<Point> {
        let beside = string.iter().flat_map(|stone| self.grid.neighbours(*stone));
        let mut liberties: Vec<Point> = beside
            .filter(|point| self.stones[*point].is_none())
            .collect();
        liberties.sort_unstable();
        liberties.dedup();
        liberties
    }

    /// Puts a stone on an empty point, and gives the stones that it captures.
    pub fn place(&mut self, point: Point, colour: Colour) -> Vec<Point> {
        self.stones[point] = Some(colour);
        let mut captured = Vec::new();
        for neighbour in self.grid.neighbours(point) {
            if self.stones[neighbour] != Some(colour.other()) {
                continue;
            }
            let string = self.string(neighbour);
            if self.liberties(&string).is_empty() {
                for &stone in &string {
                    self.stones[stone] = None;
                }
                captured.extend(string);
            }
        }
        captured
    }
}
