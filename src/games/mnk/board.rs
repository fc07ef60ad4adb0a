//! A position, the moves that led to it, and who has won.

use super::variant::{AXES, Axis, Run, Variant};
use crate::adversarial::{Evaluator, Game, Outcome, Refinable, Score, Side, Turn};
use crate::notation::{Result, bail, named_enum};
use crate::random::Random;
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};

/// Up to this k every open line counts 1, as in the textbooks.
const MAX_TEXTBOOK_K: usize = 3;
/// In longer games, each further mark multiplies what a line is worth by this much.
const WORTH_PER_MARK: i64 = 8;
/// Only a line's last few marks multiply it, so that no estimate comes near a win.
const MAX_MULTIPLYING_MARKS: usize = 8;

named_enum! {
    pub(crate) enum Mark { X = "X", O = "O" }
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn of(side: Side) -> Self {
        match side {
            Side::Max => Self::X,
            Side::Min => Self::O,
        }
    }
}

/// How many marks X and O have in one run of k cells.
type LineMarks = [u8; 2];

/// What every position of a variant shares.
struct Geometry {
    lines: usize,
    /// For each cell, the lines through it.
    lines_through: Vec<Vec<usize>>,
    /// For each cell, a random number for X and one for O (Zobrist hashing).
    keys: Vec<[u64; 2]>,
    /// What an open line is worth, by the marks in it.
    worth: Vec<i64>,
    symmetries: OnceLock<Vec<Vec<usize>>>,
}

impl Geometry {
    fn new(variant: Variant) -> Self {
        let cells = variant.grid.cells();
        let mut lines = 0;
        let mut lines_through = vec![Vec::new(); cells];
        for Run { cells: line, .. } in variant.runs() {
            for cell in line {
                lines_through[cell].push(lines);
            }
            lines += 1;
        }
        let mut random = Random::new(0);
        let worth = (0..=variant.k).map(|marks| open_line_worth(marks, variant.k));
        Self {
            lines,
            lines_through,
            keys: (0..cells).map(|_| [random.bits(), random.bits()]).collect(),
            worth: worth.collect(),
            symmetries: OnceLock::new(),
        }
    }

    /// For X. A line that holds both marks is open to neither.
    fn line_worth(&self, [x, o]: LineMarks) -> i64 {
        let for_x = if o == 0 {
            self.worth[usize::from(x)]
        } else {
            0
        };
        let for_o = if x == 0 {
            self.worth[usize::from(o)]
        } else {
            0
        };
        for_x - for_o
    }
}

fn open_line_worth(marks: usize, k: usize) -> i64 {
    if marks == 0 {
        return 0;
    }
    if k <= MAX_TEXTBOOK_K {
        return 1;
    }
    let first_marks = k.saturating_sub(MAX_MULTIPLYING_MARKS).max(1);
    WORTH_PER_MARK.pow(marks.saturating_sub(first_marks) as u32)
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
    line_marks: Vec<LineMarks>,
    /// The open-lines evaluation, for X.
    balance: i64,
    key: u64,
}

impl Board {
    pub fn new(variant: Variant) -> Self {
        let geometry = Geometry::new(variant);
        Self {
            variant,
            cells: vec![None; variant.grid.cells()],
            turn: Mark::X,
            history: Vec::new(),
            winner: None,
            empty: variant.grid.cells(),
            line_marks: vec![[0; 2]; geometry.lines],
            geometry: Arc::new(geometry),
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
        let mut board = Self::new(variant);
        board.turn = turn;
        for (cell, mark) in marks {
            board.put(cell, mark);
        }
        if let Some(&cell) = board.winning_line().first() {
            board.winner = board.cells[cell];
        }
        board
    }

    /// The position, if a game can reach it. With equal marks it is `turn`'s move, or else X's.
    pub(super) fn reachable(
        variant: Variant,
        cells: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<Self> {
        let count = |mark| cells.iter().filter(|cell| **cell == Some(mark)).count();
        let x = count(Mark::X);
        let o = count(Mark::O);
        if x.abs_diff(o) > 1 {
            bail!(
                "the position has {x} X and {o} O; the players take turns, so neither has more \
                 than one mark over the other",
                x,
                o
            );
        }
        let turn = match (x.cmp(&o), turn) {
            (Ordering::Equal, Some(stated)) => stated,
            // If X has won with equal marks, O began.
            (Ordering::Equal, None) => {
                let winner = Self::with_marks(variant, marks_in(cells), Mark::X).winner;
                winner.map_or(Mark::X, Mark::other)
            }
            (Ordering::Less, None | Some(Mark::X)) => Mark::X,
            (Ordering::Greater, None | Some(Mark::O)) => Mark::O,
            (_, Some(stated)) => bail!(
                "the position has {x} X and {o} O, so {stated} has just moved; leave out --turn",
                x,
                o,
                stated
            ),
        };
        let board = Self::with_marks(variant, marks_in(cells), turn);
        if board.winner.is_some() && board.winning_move().is_none() {
            bail!(
                "the position is impossible: play went on after a row of {k} was made; \
                 remove the later marks",
                k = variant.k
            );
        }
        Ok(board)
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some() || self.empty == 0
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|cell| self.cells[*cell].is_none())
    }

    pub fn empty_count(&self) -> usize {
        self.empty
    }

    pub(super) fn cells_of(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |cell| self.cells[*cell] == Some(mark))
    }

    pub(super) fn check_empty(&self, cell: usize) -> Result<()> {
        if let Some(mark) = self.cells[cell] {
            let name = self.variant.cell_name(cell);
            bail!(
                "{name} already has an {mark}; choose an empty cell",
                name,
                mark
            );
        }
        Ok(())
    }

    fn put(&mut self, cell: usize, mark: Mark) {
        self.cells[cell] = Some(mark);
        self.empty -= 1;
        self.recount(cell, mark, 1);
    }

    fn remove(&mut self, cell: usize, mark: Mark) {
        self.cells[cell] = None;
        self.empty += 1;
        self.recount(cell, mark, -1);
    }

    /// Brings the key, the lines and the evaluation up to date with a mark that came or went.
    fn recount(&mut self, cell: usize, mark: Mark, change: i8) {
        let geometry = &*self.geometry;
        self.key ^= geometry.keys[cell][mark as usize];
        for &line in &geometry.lines_through[cell] {
            let marks = &mut self.line_marks[line];
            self.balance -= geometry.line_worth(*marks);
            marks[mark as usize] = marks[mark as usize].wrapping_add_signed(change);
            self.balance += geometry.line_worth(*marks);
        }
    }

    /// The row of `mark`s that a mark on `cell` would be part of.
    fn run(&self, cell: usize, mark: Mark, axis: Axis) -> impl Iterator<Item = usize> {
        let ray = move |sign: isize| {
            let cells = (1..).map_while(move |steps| self.variant.along(cell, axis, sign * steps));
            cells.take_while(move |next| self.cells[*next] == Some(mark))
        };
        ray(-1).chain([cell]).chain(ray(1))
    }

    fn winning_axis(&self, cell: usize, mark: Mark) -> Option<Axis> {
        let Variant { k, exact, .. } = self.variant;
        let is_nearly_full =
            |line: &usize| usize::from(self.line_marks[*line][mark as usize]) + 1 >= k;
        if !self.geometry.lines_through[cell].iter().any(is_nearly_full) {
            return None;
        }
        AXES.into_iter().find(|axis| {
            let length = self.run(cell, mark, *axis).count();
            length == k || length > k && !exact
        })
    }

    pub fn would_win(&self, cell: usize, mark: Mark) -> bool {
        self.winning_axis(cell, mark).is_some()
    }

    /// The cells of a winning row; none if there is no winner.
    pub fn winning_line(&self) -> Vec<usize> {
        for (cell, mark) in marks_in(&self.cells) {
            if let Some(axis) = self.winning_axis(cell, mark) {
                return self.run(cell, mark, axis).collect();
            }
        }
        Vec::new()
    }

    /// A mark that can have been the last one played and the first to win.
    pub(super) fn winning_move(&self) -> Option<usize> {
        let mover = self.turn.other();
        let was_undecided_without = |last: usize| {
            let mut before = self.clone();
            before.remove(last, mover);
            before.winning_line().is_empty()
        };
        self.cells_of(mover)
            .find(|&cell| self.would_win(cell, mover) && was_undecided_without(cell))
    }

    /// The least key among the position's turned and mirrored images.
    pub(super) fn least_image_key(&self) -> u64 {
        let Geometry {
            keys, symmetries, ..
        } = &*self.geometry;
        let mut least = u64::MAX;
        for image_of in symmetries.get_or_init(|| self.variant.grid.symmetries()) {
            let mut key = 0;
            for (cell, mark) in marks_in(&self.cells) {
                key ^= keys[image_of[cell]][mark as usize];
            }
            least = least.min(key);
        }
        least
    }
}

/// Each cell that holds a mark, with the mark.
fn marks_in(cells: &[Option<Mark>]) -> impl Iterator<Item = (usize, Mark)> {
    (0..cells.len()).filter_map(|cell| Some((cell, cells[cell]?)))
}

impl Game for Board {
    type Move = usize;

    fn turn(&self) -> Turn {
        match self.turn {
            Mark::X => Turn::Max,
            Mark::O => Turn::Min,
        }
    }

    fn moves(&self, list: &mut Vec<usize>) {
        list.reserve(self.empty);
        list.extend(self.empty_cells());
    }

    fn play(&mut self, cell: usize) {
        self.winner = self.would_win(cell, self.turn).then_some(self.turn);
        self.put(cell, self.turn);
        self.history.push(cell);
        self.turn = self.turn.other();
    }

    fn undo(&mut self) {
        if let Some(cell) = self.history.pop() {
            self.turn = self.turn.other();
            self.winner = None;
            self.remove(cell, self.turn);
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(Mark::X) => Some(Outcome::Win(Side::Max)),
            Some(Mark::O) => Some(Outcome::Win(Side::Min)),
            None => (self.empty == 0).then_some(Outcome::Draw),
        }
    }
}

impl Refinable for Board {
    fn key(&self) -> u64 {
        self.key
    }

    /// Each mark makes an open line four times as urgent, and one's own lines count double.
    fn promise(&self, cell: usize) -> i64 {
        let mut promise = 0;
        for &line in &self.geometry.lines_through[cell] {
            let own = self.line_marks[line][self.turn as usize];
            let other = self.line_marks[line][self.turn.other() as usize];
            if other == 0 {
                promise += 2 << (2 * own);
            }
            if own == 0 {
                promise += 1 << (2 * other);
            }
        }
        promise
    }
}

/// The lines that are still open to X, less those that are open to O.
pub(super) struct OpenLines;

impl Evaluator<Board> for OpenLines {
    fn evaluate(&self, board: &Board) -> Score {
        board.balance as Score
    }
}
