//! Moving chosen tiles about a board without disturbing those that are done.

use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::problems::puzzle::board::Board;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

/// Within this distance of its target, the blank's way is found by search.
const NEAR: usize = 5;

/// What a search for the blank's way left on a cell.
#[derive(Clone, Copy, Default)]
struct Signpost {
    /// Which search it was. Numbering them saves clearing the board for each.
    search: usize,
    /// The next cell on the way. At a target it is the cell itself.
    next: usize,
}

/// Where the blank and a few chosen tiles are.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Placement {
    blank: usize,
    tiles: Vec<usize>,
}

impl Placement {
    fn with_blank_at(&self, blank: usize) -> Self {
        let moved = |&cell: &usize| if cell == blank { self.blank } else { cell };
        Self {
            blank,
            tiles: self.tiles.iter().map(moved).collect(),
        }
    }
}

pub(super) struct Mover {
    grid: Grid,
    /// By cell.
    tiles: Vec<u16>,
    /// By tile: where it is, and where it belongs.
    cells: Vec<usize>,
    homes: Vec<usize>,
    /// The cells that the blank must keep off.
    locked: Vec<bool>,
    /// Each cell's neighbours: left, up, right and down. A missing one is the cell itself.
    neighbours: Vec<[usize; 4]>,
    signposts: Vec<Signpost>,
    searches: usize,
    /// Kept between searches for its memory.
    queue: Vec<usize>,
    pub moves: Vec<Direction>,
}

impl Mover {
    pub fn new(start: &Board, goal: &Board) -> Self {
        let grid = start.grid;
        let neighbours = |cell| std::array::from_fn(|way| grid.nudged(cell, Direction::ALL[way]));
        Self {
            grid,
            tiles: start.tiles.clone(),
            cells: start.cells_of_tiles(),
            homes: goal.cells_of_tiles(),
            locked: vec![false; grid.cells()],
            neighbours: (0..grid.cells()).map(neighbours).collect(),
            signposts: vec![Signpost::default(); grid.cells()],
            searches: 0,
            queue: Vec::new(),
            moves: Vec::new(),
        }
    }

    fn blank(&self) -> usize {
        self.cells[0]
    }

    fn cell_of(&self, tile: u16) -> usize {
        self.cells[usize::from(tile)]
    }

    fn home_of(&self, tile: u16) -> usize {
        self.homes[usize::from(tile)]
    }

    pub fn is_home(&self, tile: u16) -> bool {
        self.cell_of(tile) == self.home_of(tile)
    }

    pub fn lock(&mut self, cell: usize) {
        self.locked[cell] = true;
    }

    /// Slides the tile at `from` into the blank.
    fn slide(&mut self, from: usize) {
        let blank = self.blank();
        let tile = self.tiles[from];
        self.moves.push(self.grid.direction(blank, from));
        self.tiles.swap(blank, from);
        self.cells[0] = from;
        self.cells[usize::from(tile)] = blank;
    }

    /// The free neighbours of `cell` that are nearer to `target`.
    fn toward(&self, cell: usize, target: usize) -> impl Iterator<Item = usize> {
        let (row, column) = self.grid.place(cell);
        let (target_row, target_column) = self.grid.place(target);
        let is_nearer = [
            target_column < column,
            target_row < row,
            target_column > column,
            target_row > row,
        ];
        let ways = self.neighbours[cell].into_iter().zip(is_nearer);
        ways.filter_map(|(next, is_nearer)| (is_nearer && !self.locked[next]).then_some(next))
    }

    /// Moves a tile toward `target` until it is in `area`. Taking whichever way the blank reaches
    /// sooner makes it zigzag, at three moves a step where going straight takes five.
    pub fn carry(&mut self, tile: u16, target: usize, area: &[usize]) {
        let mut ahead = Vec::new();
        while !area.contains(&self.cell_of(tile)) {
            let cell = self.cell_of(tile);
            ahead.clear();
            ahead.extend(self.toward(cell, target));
            self.fetch_blank_round(tile, &ahead);
            self.slide(cell);
        }
    }

    /// As [`Self::fetch_blank`], without moving `tile`.
    pub fn fetch_blank_round(&mut self, tile: u16, targets: &[usize]) {
        let cell = self.cell_of(tile);
        self.locked[cell] = true;
        self.fetch_blank(targets);
        self.locked[cell] = false;
    }

    /// Takes the blank to the nearest of `targets`, round locked cells.
    pub fn fetch_blank(&mut self, targets: &[usize]) {
        self.bring_blank_near(targets[0]);
        self.signpost_way_to(targets);
        loop {
            let next = self.signposts[self.blank()].next;
            if next == self.blank() {
                return;
            }
            self.slide(next);
        }
    }

    /// On a long way, prefers the steps that push another tile toward its own home.
    fn bring_blank_near(&mut self, target: usize) {
        while self.grid.distance(self.blank(), target) > NEAR {
            let blank = self.blank();
            let pushes_tile_away = |next: &usize| {
                let home = self.home_of(self.tiles[*next]);
                self.grid.distance(blank, home) > self.grid.distance(*next, home)
            };
            let Some(next) = self.toward(blank, target).min_by_key(pushes_tile_away) else {
                return;
            };
            self.slide(next);
        }
    }

    /// Breadth-first search from the targets until it reaches the blank.
    fn signpost_way_to(&mut self, targets: &[usize]) {
        self.searches += 1;
        let search = self.searches;
        let blank = self.blank();
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        for &target in targets {
            if !self.locked[target] {
                self.signposts[target] = Signpost {
                    search,
                    next: target,
                };
                queue.push(target);
            }
        }
        let mut taken = 0;
        while self.signposts[blank].search != search {
            let cell = queue[taken];
            taken += 1;
            for neighbour in self.neighbours[cell] {
                if !self.locked[neighbour] && self.signposts[neighbour].search != search {
                    self.signposts[neighbour] = Signpost { search, next: cell };
                    queue.push(neighbour);
                }
            }
        }
        self.queue = queue;
    }

    /// Brings `tiles` home in the fewest moves that stay within `area`, by breadth-first search.
    pub fn turn_home(&mut self, tiles: &[u16], area: &[usize]) {
        let homes: Vec<usize> = tiles.iter().map(|tile| self.home_of(*tile)).collect();
        let start = Placement {
            blank: self.blank(),
            tiles: tiles.iter().map(|tile| self.cell_of(*tile)).collect(),
        };
        let mut walks = HashMap::from([(start.clone(), Vec::new())]);
        let mut queue = VecDeque::from([start]);
        while let Some(placement) = queue.pop_front() {
            let walk = walks[&placement].clone();
            if placement.tiles == homes {
                for cell in walk {
                    self.slide(cell);
                }
                return;
            }
            for next in self.neighbours[placement.blank] {
                if !area.contains(&next) {
                    continue;
                }
                if let Entry::Vacant(unseen) = walks.entry(placement.with_blank_at(next)) {
                    queue.push_back(unseen.key().clone());
                    unseen.insert([&walk[..], &[next]].concat());
                }
            }
        }
    }
}
