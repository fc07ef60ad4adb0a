//! The puzzle as a path problem, for the textbook algorithms.

use super::heuristic::Estimator;
use super::{Board, Heuristic, UsualGoal, can_reach};
use crate::grid::{ChildOrder, Direction, Grid};
use crate::notation::{Error, Result, bail, named_enum};
use crate::problems::expression::Expression;
use crate::search::{Cost, Guarantees, Problem, Reversible};
use std::sync::OnceLock;

named_enum! {
    /// Whose direction a move is named by.
    pub(crate) enum Notation { Blank = "blank", Tile = "tile" }
}

impl Notation {
    pub fn of(self, blank_move: Direction) -> Direction {
        if self == Self::Tile {
            blank_move.opposite()
        } else {
            blank_move
        }
    }
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub start: Board,
    pub goal: Board,
    pub heuristic: Expression<Heuristic>,
    pub order: ChildOrder,
    pub notation: Notation,
    /// On large boards `auto` goes on until it has a proof.
    pub prove: bool,
    pub threads: usize,
}

impl Setup {
    pub fn new(start: Board, goal: Board) -> Self {
        let heuristic = Heuristic::default().into();
        Self {
            start,
            goal,
            heuristic,
            order: ChildOrder::default(),
            notation: Notation::Blank,
            prove: false,
            threads: 1,
        }
    }

    pub fn classic() -> Self {
        Self::new(
            Board::classic(),
            Board::goal(Board::classic().grid, UsualGoal::Spiral),
        )
    }
}

/// How a state is stored. Both forms order boards by their numbers.
pub(crate) trait Tiles: Clone + Eq + Ord + std::hash::Hash + Send + Sync + 'static {
    fn pack(tiles: &[u16]) -> Self;
    fn unpacked<R>(&self, cells: usize, read: impl FnOnce(&[u16]) -> R) -> R;
    fn blank(&self) -> usize;
    fn slid(&self, blank: usize, from: usize) -> Self;
    fn word(&self) -> Option<u64>;
}

/// Up to 16 cells at four bits each, the first cell highest. Unused cells hold 15, so the one 0 is the blank.
impl Tiles for u64 {
    fn pack(tiles: &[u16]) -> Self {
        (0..16).fold(0, |word, cell| {
            word << 4 | tiles.get(cell).map_or(15, |tile| u64::from(*tile))
        })
    }
    fn unpacked<R>(&self, cells: usize, read: impl FnOnce(&[u16]) -> R) -> R {
        read(
            &std::array::from_fn::<_, 16, _>(|cell| (self >> (60 - 4 * cell) & 15) as u16)[..cells],
        )
    }
    #[inline]
    fn blank(&self) -> usize {
        let pairs = self | self >> 2;
        15 - (!(pairs | pairs >> 1) & 0x1111_1111_1111_1111).trailing_zeros() as usize / 4
    }
    #[inline]
    fn slid(&self, blank: usize, from: usize) -> Self {
        let tile = self >> (60 - 4 * from) & 15;
        self ^ tile << (60 - 4 * from) ^ tile << (60 - 4 * blank)
    }
    fn word(&self) -> Option<u64> {
        Some(*self)
    }
}

impl Tiles for Box<[u16]> {
    fn pack(tiles: &[u16]) -> Self {
        tiles.into()
    }
    fn unpacked<R>(&self, _: usize, read: impl FnOnce(&[u16]) -> R) -> R {
        read(self)
    }
    fn blank(&self) -> usize {
        self.iter().position(|tile| *tile == 0).unwrap_or(0)
    }
    fn slid(&self, blank: usize, from: usize) -> Self {
        let mut tiles = self.clone();
        tiles.swap(blank, from);
        tiles
    }
    fn word(&self) -> Option<u64> {
        None
    }
}

pub(crate) struct Puzzle<T> {
    pub setup: Setup,
    goal: T,
    /// For each cell, how many neighbours it has, and those in child order.
    neighbours: Vec<(u8, [u16; 4])>,
    to_goal: Estimator,
    to_start: OnceLock<Option<Estimator>>,
}

impl<T: Tiles> Puzzle<T> {
    pub fn new(setup: Setup) -> Result<Self> {
        let grid = setup.start.grid;
        let neighbours = (0..grid.cells()).map(|cell| {
            let steps = setup
                .order
                .0
                .iter()
                .filter_map(|direction| grid.step(cell, *direction));
            steps.fold((0, [0; 4]), |(count, mut cells), next| {
                cells[usize::from(count)] = next as u16;
                (count + 1, cells)
            })
        });
        let (neighbours, to_goal) = (
            neighbours.collect(),
            Estimator::new(&setup.heuristic, &setup.goal)?,
        );
        Ok(Self {
            goal: T::pack(&setup.goal.tiles),
            neighbours,
            to_goal,
            to_start: OnceLock::new(),
            setup,
        })
    }

    pub fn board(&self, state: &T) -> Board {
        Board {
            grid: self.setup.start.grid,
            tiles: state.unpacked(self.neighbours.len(), <[u16]>::to_vec),
        }
    }

    #[inline]
    fn estimate(&self, estimator: &Estimator, state: &T) -> Cost {
        let quick = state.word().and_then(|word| estimator.of_packed(word));
        quick.unwrap_or_else(|| state.unpacked(self.neighbours.len(), |tiles| estimator.of(tiles)))
    }
}

impl<T: Tiles> Problem for Puzzle<T> {
    type State = T;

    fn start(&self) -> T {
        T::pack(&self.setup.start.tiles)
    }
    fn is_goal(&self, state: &T) -> bool {
        *state == self.goal
    }
    #[inline(always)]
    fn successors(&self, state: &T, mut visit: impl FnMut(T, Cost)) {
        let blank = state.blank();
        let (count, cells) = &self.neighbours[blank];
        for &from in cells.iter().take(usize::from(*count)) {
            visit(state.slid(blank, from.into()), Cost::ONE);
        }
    }
    #[inline]
    fn heuristic(&self, state: &T) -> Cost {
        self.estimate(&self.to_goal, state)
    }
    fn guarantees(&self) -> Guarantees {
        let consistent = self.to_goal.is_consistent();
        Guarantees {
            equal_costs: true,
            admissible: consistent,
            consistent,
        }
    }
    fn slots(&self) -> Option<usize> {
        (self.setup.start.grid == Grid::new(3, 3) && can_reach(&self.setup.start, &self.setup.goal))
            .then_some(181_440)
    }
    /// The order of the first six tiles, and the blank's cell. Parity fixes the order of the last two.
    #[inline(always)]
    fn slot(&self, state: &T) -> usize {
        let (word, blank) = (state.word().unwrap_or(0), state.blank());
        let before_blank = !(u64::MAX >> (4 * blank));
        let tiles = word & before_blank | (word & !before_blank) << 4;
        // Four bits for each tile: how many smaller ones have not come yet.
        let (mut smaller, mut rank) = (0x7_6543_2100u64, 0);
        for place in 0..6 {
            let shift = tiles >> (58 - 4 * place) & 60;
            rank = rank * (8 - place) + (smaller >> shift & 15);
            smaller = smaller.wrapping_sub(0x1111_1111_1111_1110 << shift);
        }
        rank as usize * 9 + blank
    }
    fn heap_bytes(&self) -> usize {
        if self.goal.word().is_some() {
            0
        } else {
            2 * self.neighbours.len() + 24
        }
    }
}

impl<T: Tiles> Reversible for Puzzle<T> {
    fn goals(&self) -> Vec<T> {
        vec![self.goal.clone()]
    }
    fn predecessors(&self, state: &T, visit: impl FnMut(T, Cost)) {
        self.successors(state, visit);
    }
    fn heuristic_from_start(&self, state: &T) -> Option<Cost> {
        let estimator = self
            .to_start
            .get_or_init(|| Estimator::new(&self.setup.heuristic, &self.setup.start).ok());
        Some(self.estimate(estimator.as_ref()?, state))
    }
}

/// A sliding puzzle of up to 16 cells, with the Manhattan heuristic.
///
/// A state holds four bits for each cell, the first cell in the highest. Unused bits are set.
pub struct SlidingPuzzle(Puzzle<u64>);

impl SlidingPuzzle {
    /// Reads a board such as `2 8 3/1 0 4/7 6 5`, and a goal: `last`, `first`, `spiral` or a board.
    ///
    /// # Errors
    /// If either is malformed, has over 16 cells, or the board cannot reach the goal.
    pub fn new(board: &str, goal: &str) -> std::result::Result<Self, Error> {
        let start = Board::parse(board, None)?;
        let goal = Board::parse_goal(goal, start.grid)?;
        if start.tiles.len() > 16 {
            bail!("a SlidingPuzzle has at most 16 cells");
        }
        if !can_reach(&start, &goal) {
            bail!(
                "unsolvable. No moves lead from this board to that goal; swap any two tiles, or choose another goal"
            );
        }
        Puzzle::new(Setup::new(start, goal)).map(Self)
    }
}

impl Problem for SlidingPuzzle {
    type State = u64;

    fn start(&self) -> u64 {
        self.0.start()
    }
    fn is_goal(&self, state: &u64) -> bool {
        self.0.is_goal(state)
    }
    #[inline(always)]
    fn successors(&self, state: &u64, visit: impl FnMut(u64, Cost)) {
        self.0.successors(state, visit);
    }
    #[inline]
    fn heuristic(&self, state: &u64) -> Cost {
        self.0.heuristic(state)
    }
    fn guarantees(&self) -> Guarantees {
        self.0.guarantees()
    }
    fn slots(&self) -> Option<usize> {
        self.0.slots()
    }
    #[inline(always)]
    fn slot(&self, state: &u64) -> usize {
        self.0.slot(state)
    }
}
