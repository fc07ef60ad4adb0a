//! A position, the moves that led to it, and who has won.

use crate::adversarial::{Evaluator, Game, Outcome, Refinable, Score, Side, Turn};
use crate::grid::Grid;
use crate::notation::{Result, bail, named_enum};
use crate::random::Random;
use std::sync::Arc;

const MAX_SIDE: usize = 20;
pub(super) const AXES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

named_enum! {
    pub(crate) enum Mark { X = "X", O = "O" }
}

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variant {
    pub grid: Grid,
    pub k: usize,
    /// A row of more than k does not win.
    pub exact: bool,
}

impl Variant {
    pub fn new(size: (usize, usize), k: Option<usize>, exact: bool) -> Result<Self> {
        let grid = Grid::limited(size, MAX_SIDE, "game board")?;
        let (k, longest) = (
            k.unwrap_or(grid.rows.min(grid.columns).min(5)),
            grid.rows.max(grid.columns),
        );
        if !(1..=longest).contains(&k) {
            bail!("{k} in a row cannot be played on {grid}; give k from 1 to {longest}");
        }
        Ok(Self { grid, k, exact })
    }

    /// Every run of k cells, with the axis that it lies along.
    pub(super) fn lines(self) -> impl Iterator<Item = (Vec<usize>, (isize, isize))> {
        let line = move |first, (down, right): (isize, isize)| {
            let cells = (0..self.k as isize)
                .map(|step| self.grid.shifted(first, (step * down, step * right)));
            Some((cells.collect::<Option<_>>()?, (down, right)))
        };
        (0..self.grid.cells())
            .flat_map(move |first| AXES.into_iter().filter_map(move |axis| line(first, axis)))
    }
}

impl std::fmt::Display for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}, {}{} in a row",
            self.grid,
            if self.exact { "exactly " } else { "" },
            self.k
        )
    }
}

struct Geometry {
    /// For each cell, the lines through it.
    through: Vec<Vec<usize>>,
    keys: Vec<[u64; 2]>,
    /// What an open line is worth, by the marks in it.
    worth: Vec<i64>,
}

#[derive(Clone)]
pub(crate) struct Board {
    pub variant: Variant,
    pub cells: Vec<Option<Mark>>,
    pub turn: Mark,
    /// The moves since the position was set up.
    pub history: Vec<usize>,
    pub winner: Option<Mark>,
    empty: usize,
    geometry: Arc<Geometry>,
    /// X's and O's marks in each line.
    marks: Vec<[u8; 2]>,
    /// The open-lines evaluation, for X.
    balance: i64,
    key: u64,
}

impl Board {
    pub fn new(variant: Variant) -> Self {
        let (cells, mut random) = (variant.grid.cells(), Random::new(0));
        let (mut through, mut marks) = (vec![Vec::new(); cells], Vec::new());
        for (line, _) in variant.lines() {
            line.into_iter()
                .for_each(|cell| through[cell].push(marks.len()));
            marks.push([0; 2]);
        }
        // Up to three in a row every open line counts 1, as in the textbooks. Longer games need
        // fuller lines to count for more.
        let base: i64 = if variant.k <= 3 { 1 } else { 8 };
        let worth = (0..=variant.k).map(|count| {
            if count == 0 {
                0
            } else {
                base.pow((count + 8).saturating_sub(variant.k.max(9)) as u32)
            }
        });
        let geometry = Geometry {
            through,
            keys: (0..cells).map(|_| [random.bits(), random.bits()]).collect(),
            worth: worth.collect(),
        };
        Self {
            variant,
            cells: vec![None; cells],
            turn: Mark::X,
            history: Vec::new(),
            winner: None,
            empty: cells,
            geometry: geometry.into(),
            marks,
            balance: 0,
            key: 0,
        }
    }

    /// A board with these marks on it, whether or not a game could have led to them.
    pub fn with_marks(
        variant: Variant,
        marks: impl IntoIterator<Item = (usize, Mark)>,
        turn: Mark,
    ) -> Self {
        let mut board = Self {
            turn,
            ..Self::new(variant)
        };
        marks
            .into_iter()
            .for_each(|(cell, mark)| board.toggle(cell, mark));
        board.winner = board
            .winning_line()
            .first()
            .and_then(|cell| board.cells[*cell]);
        board
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.empty == 0
    }

    pub fn ending(&self) -> String {
        self.winner
            .map_or("It is a draw.".into(), |mark| format!("{mark} wins."))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|cell| self.cells[*cell].is_none())
    }

    fn line_worth(&self, [x, o]: [u8; 2]) -> i64 {
        let worth = |own: u8, other: u8| {
            if other == 0 {
                self.geometry.worth[usize::from(own)]
            } else {
                0
            }
        };
        worth(x, o) - worth(o, x)
    }

    fn toggle(&mut self, cell: usize, mark: Mark) {
        let change = if self.cells[cell].is_none() { 1 } else { -1 };
        self.cells[cell] = self.cells[cell].xor(Some(mark));
        self.empty = self.empty.wrapping_add_signed(-isize::from(change));
        self.key ^= self.geometry.keys[cell][mark as usize];
        for &line in &self.geometry.through[cell] {
            let before = self.marks[line];
            self.marks[line][mark as usize] = before[mark as usize].wrapping_add_signed(change);
            self.balance += self.line_worth(self.marks[line]) - self.line_worth(before);
        }
    }

    /// The row of `mark`s that a mark on `cell` would be part of.
    pub(super) fn run(
        &self,
        cell: usize,
        mark: Mark,
        (down, right): (isize, isize),
    ) -> impl Iterator<Item = usize> {
        let ray = move |sign: isize| {
            let cells = (1..).map_while(move |step| {
                self.variant
                    .grid
                    .shifted(cell, (sign * step * down, sign * step * right))
            });
            cells.take_while(move |next| self.cells[*next] == Some(mark))
        };
        ray(-1).chain([cell]).chain(ray(1))
    }

    fn winning_axis(&self, cell: usize, mark: Mark) -> Option<(isize, isize)> {
        let Variant { k, exact, .. } = self.variant;
        let wins = |length| length == k || length > k && !exact;
        let is_close = self.geometry.through[cell]
            .iter()
            .any(|line| usize::from(self.marks[*line][mark as usize]) + 1 >= k);
        is_close
            .then(|| {
                AXES.into_iter()
                    .find(|axis| wins(self.run(cell, mark, *axis).count()))
            })
            .flatten()
    }

    pub fn would_win(&self, cell: usize, mark: Mark) -> bool {
        self.winning_axis(cell, mark).is_some()
    }

    /// The cells of a winning row; none if there is no winner.
    pub fn winning_line(&self) -> Vec<usize> {
        let through = |cell: usize| {
            self.cells[cell].and_then(|mark| {
                Some(
                    self.run(cell, mark, self.winning_axis(cell, mark)?)
                        .collect(),
                )
            })
        };
        (0..self.cells.len()).find_map(through).unwrap_or_default()
    }

    /// Plays a move that a person or another program chose.
    pub fn try_play(&mut self, cell: usize) -> Result<()> {
        if self.is_over() {
            bail!("the game is over");
        }
        if let Some(mark) = self.cells[cell] {
            bail!(
                "{} already has an {mark}; choose an empty cell",
                super::cell_name(self.variant.grid, cell)
            );
        }
        self.play(cell);
        Ok(())
    }

    /// The board before any of its moves.
    pub fn at_start(&self) -> Self {
        let mut board = self.clone();
        self.history.iter().for_each(|_| board.undo());
        board
    }
}

/// The lines that are still open to X, less those open to O.
pub(crate) struct OpenLines;

impl Evaluator<Board> for OpenLines {
    fn evaluate(&self, board: &Board) -> Score {
        board.balance as Score
    }
}

impl Game for Board {
    type Move = usize;

    fn turn(&self) -> Turn {
        match self.turn {
            Mark::X => Turn::Max,
            Mark::O => Turn::Min,
        }
    }
    fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(Mark::X) => Some(Outcome::Win(Side::Max)),
            Some(Mark::O) => Some(Outcome::Win(Side::Min)),
            None => (self.empty == 0).then_some(Outcome::Draw),
        }
    }
    fn moves(&self, list: &mut Vec<usize>) {
        list.reserve(self.empty);
        list.extend(self.empty_cells());
    }
    fn play(&mut self, cell: usize) {
        self.winner = self.would_win(cell, self.turn).then_some(self.turn);
        self.toggle(cell, self.turn);
        self.history.push(cell);
        self.turn = self.turn.other();
    }
    fn undo(&mut self) {
        if let Some(cell) = self.history.pop() {
            (self.turn, self.winner) = (self.turn.other(), None);
            self.toggle(cell, self.turn);
        }
    }
}

impl Refinable for Board {
    fn key(&self) -> u64 {
        self.key
    }
    fn promise(&self, cell: usize) -> i64 {
        let (own, other) = (self.turn as usize, self.turn.other() as usize);
        let stake = |marks: [u8; 2], side: usize| {
            if marks[1 - side] == 0 {
                1 << (2 * marks[side])
            } else {
                0
            }
        };
        self.geometry.through[cell]
            .iter()
            .map(|line| 2 * stake(self.marks[*line], own) + stake(self.marks[*line], other))
            .sum()
    }
}
