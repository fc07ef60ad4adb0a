//! Solving as a person does: one row or column at a time, never touching it again.

use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::problems::puzzle::Board;
use std::collections::{HashMap, VecDeque};
use std::ops::Range;

/// A row or a column, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

/// What a stage is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// On a board of one line, only the blank can be out of place.
    BlankHome,
    /// One tile of a line goes home and stays there.
    TileHome { line: Line, tile: u16 },
    /// The last tile but one of a line waits in the home of the last.
    Park { line: Line, tile: u16 },
    /// The last tile of a line comes near the parked one.
    BringClose { line: Line, tile: u16 },
    /// The last two tiles of a line go home together.
    TurnIn { line: Line, first: u16, second: u16 },
    /// The three tiles of the last 2×2 go round until they are home.
    LastSquare,
}

pub(crate) struct Stage {
    /// The index of its first move.
    pub start: usize,
    pub aim: Aim,
    /// The rows and columns that are still unsolved.
    pub open: (Range<usize>, Range<usize>),
}

pub(crate) struct Method {
    pub moves: Vec<Direction>,
    pub stages: Vec<Stage>,
}

/// Solves a board that can reach `goal`.
pub(crate) fn solve(start: &Board, goal: &Board) -> Method {
    let grid = start.grid;
    let mut hand = Hand::new(start, goal);
    let (blank_row, blank_column) = grid.place(goal.blank());
    if grid.rows.min(grid.columns) == 1 {
        hand.stage(Aim::BlankHome);
        hand.fetch_blank(&[goal.blank()]);
        return hand.method;
    }
    // Peel the longer side each time, from an edge that is not the blank's home.
    while hand.open.0.len().max(hand.open.1.len()) > 2 {
        let (rows, columns) = hand.open.clone();
        let by_row = rows.len() >= columns.len();
        let (lines, along, blank_line) = if by_row {
            (rows, columns, blank_row)
        } else {
            (columns, rows, blank_column)
        };
        let from_start = lines.start != blank_line;
        let line = |depth: usize| {
            if from_start {
                lines.start + depth
            } else {
                lines.end - 1 - depth
            }
        };
        let cell = |depth, place| {
            if by_row {
                grid.cell(line(depth), place)
            } else {
                grid.cell(place, line(depth))
            }
        };
        let title = if by_row {
            Line::Row(line(0))
        } else {
            Line::Column(line(0))
        };
        for home in (along.start..along.end - 2).map(|place| cell(0, place)) {
            hand.stage(Aim::TileHome {
                line: title,
                tile: goal.tiles[home],
            });
            hand.carry(goal.tiles[home], home, &[home]);
            hand.locked[home] = true;
        }
        hand.finish_line(
            title,
            std::array::from_fn(|index| cell(index / 2, along.end - 2 + index % 2)),
        );
        let rest = if from_start {
            lines.start + 1..lines.end
        } else {
            lines.start..lines.end - 1
        };
        *(if by_row {
            &mut hand.open.0
        } else {
            &mut hand.open.1
        }) = rest;
    }
    let (rows, columns) = hand.open.clone();
    let last: Vec<usize> = rows
        .flat_map(|row| columns.clone().map(move |column| grid.cell(row, column)))
        .collect();
    let tiles: Vec<u16> = last
        .iter()
        .map(|cell| goal.tiles[*cell])
        .filter(|tile| *tile != 0)
        .collect();
    hand.stage(Aim::LastSquare);
    hand.shuffle_home(&last, &tiles);
    hand.method
}

struct Hand<'a> {
    grid: Grid,
    goal: &'a Board,
    homes: Vec<usize>,
    tiles: Vec<u16>,
    cells: Vec<usize>,
    locked: Vec<bool>,
    open: (Range<usize>, Range<usize>),
    /// Each cell's neighbours; a missing one is the cell itself.
    neighbours: Vec<[usize; 4]>,
    /// For routing: the search that last reached each cell, and from where.
    reached: Vec<(usize, usize)>,
    searches: usize,
    queue: Vec<usize>,
    method: Method,
}

impl<'a> Hand<'a> {
    fn new(start: &Board, goal: &'a Board) -> Self {
        let grid = start.grid;
        Self {
            grid,
            goal,
            homes: goal.cells_of_tiles(),
            tiles: start.tiles.clone(),
            cells: start.cells_of_tiles(),
            locked: vec![false; grid.cells()],
            open: (0..grid.rows, 0..grid.columns),
            neighbours: (0..grid.cells())
                .map(|cell| std::array::from_fn(|way| grid.nudged(cell, Direction::ALL[way])))
                .collect(),
            reached: vec![(0, 0); grid.cells()],
            searches: 0,
            queue: Vec::new(),
            method: Method {
                moves: Vec::new(),
                stages: Vec::new(),
            },
        }
    }

    /// Begins a stage, in place of the last one if that needed no moves.
    fn stage(&mut self, aim: Aim) {
        let start = self.method.moves.len();
        self.method.stages.pop_if(|stage| stage.start == start);
        self.method.stages.push(Stage {
            start,
            aim,
            open: self.open.clone(),
        });
    }

    fn slide(&mut self, from: usize) {
        let (blank, tile) = (self.cells[0], self.tiles[from]);
        self.method.moves.push(self.grid.direction(blank, from));
        self.tiles.swap(blank, from);
        (self.cells[0], self.cells[usize::from(tile)]) = (from, blank);
    }

    /// The free neighbours of `cell` that are nearer to `target`.
    fn toward(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let (here, there) = (self.grid.place(cell), self.grid.place(target));
        let helps = [
            there.1 < here.1,
            there.0 < here.0,
            there.1 > here.1,
            there.0 > here.0,
        ];
        self.neighbours[cell]
            .into_iter()
            .zip(helps)
            .filter(|(next, helps)| *helps && !self.locked[*next])
            .map(|(next, _)| next)
    }

    /// Moves a tile toward `target` until it is in `area`. Taking whichever way the blank reaches
    /// sooner makes it zigzag, at three moves a step where going straight takes five.
    fn carry(&mut self, tile: u16, target: usize, area: &[usize]) {
        let mut ways = Vec::new();
        while !area.contains(&self.cells[usize::from(tile)]) {
            let cell = self.cells[usize::from(tile)];
            ways.clear();
            ways.extend(self.toward(cell, target));
            self.locked[cell] = true;
            self.fetch_blank(&ways);
            self.locked[cell] = false;
            self.slide(cell);
        }
    }

    /// Takes the blank to the nearest of `targets`, round locked cells.
    fn fetch_blank(&mut self, targets: &[usize]) {
        // On a long way, prefer steps that push another tile toward its own home.
        while self.grid.distance(self.cells[0], targets[0]) > 5 {
            let blank = self.cells[0];
            let harm = |next: &usize| {
                let home = self.homes[usize::from(self.tiles[*next])];
                self.grid.distance(blank, home) > self.grid.distance(*next, home)
            };
            let Some(next) = self.toward(blank, targets[0]).min_by_key(harm) else {
                break;
            };
            self.slide(next);
        }
        self.searches += 1;
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        queue.extend(targets.iter().filter(|cell| !self.locked[**cell]));
        queue
            .iter()
            .for_each(|cell| self.reached[*cell] = (self.searches, *cell));
        let mut taken = 0;
        while self.reached[self.cells[0]].0 != self.searches {
            for next in self.neighbours[queue[taken]] {
                if !self.locked[next] && self.reached[next].0 != self.searches {
                    self.reached[next] = (self.searches, queue[taken]);
                    queue.push(next);
                }
            }
            taken += 1;
        }
        self.queue = queue;
        while self.reached[self.cells[0]].1 != self.cells[0] {
            self.slide(self.reached[self.cells[0]].1);
        }
    }

    /// Places a line's last two tiles, which must go in together. `corner` is their two homes and
    /// the four cells behind them.
    fn finish_line(&mut self, line: Line, corner: [usize; 6]) {
        let pair = [self.goal.tiles[corner[0]], self.goal.tiles[corner[1]]];
        if pair != [self.tiles[corner[0]], self.tiles[corner[1]]] {
            self.stage(Aim::Park {
                line,
                tile: pair[0],
            });
            self.carry(pair[0], corner[1], &[corner[1]]);
            self.locked[corner[1]] = true;
            self.stage(Aim::BringClose {
                line,
                tile: pair[1],
            });
            self.carry(pair[1], corner[3], &corner);
            self.stage(Aim::TurnIn {
                line,
                first: pair[0],
                second: pair[1],
            });
            let second = self.cells[usize::from(pair[1])];
            self.locked[second] = true;
            self.fetch_blank(&corner);
            self.locked[second] = false;
            self.shuffle_home(&corner, &pair);
        }
        (self.locked[corner[0]], self.locked[corner[1]]) = (true, true);
    }

    /// Brings `tiles` home in the fewest moves that stay within a few cells.
    fn shuffle_home(&mut self, area: &[usize], tiles: &[u16]) {
        let places = |cells: &[usize]| -> Vec<usize> {
            tiles.iter().map(|tile| cells[usize::from(*tile)]).collect()
        };
        let (start, wanted) = ((self.cells[0], places(&self.cells)), places(&self.homes));
        let mut seen = HashMap::from([(start.clone(), Vec::new())]);
        let mut queue = VecDeque::from([start]);
        while let Some(state) = queue.pop_front() {
            let (walk, (blank, cells)) = (seen[&state].clone(), state);
            if cells == wanted {
                return walk.into_iter().for_each(|cell| self.slide(cell));
            }
            for next in self.neighbours[blank]
                .into_iter()
                .filter(|next| area.contains(next))
            {
                let after = (
                    next,
                    cells
                        .iter()
                        .map(|cell| if *cell == next { blank } else { *cell })
                        .collect(),
                );
                seen.entry(after).or_insert_with_key(|after| {
                    queue.push_back(after.clone());
                    [&walk[..], &[next]].concat()
                });
            }
        }
    }
}
