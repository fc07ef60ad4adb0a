//! A board that keeps every empty cell's shapes, threats and worth up to date as stones come and go.

use super::patterns::{Patterns, Prospect, Shape, THREATS, Threat};
use crate::cpu::ones;
use crate::games::mnk::Board;
use crate::grid::Grid;
use crate::random::Random;

/// A cell is its row times 32, plus its column.
pub(super) type Spot = u16;
const SPOTS: usize = 1024;
const STEPS: [isize; 4] = [1, 32, 33, 31];
/// Wall cells before each line's first.
const MARGIN: usize = 5;

/// A set of cells: one word a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Spots([u32; 20]);

impl Spots {
    fn flip(&mut self, spot: Spot) {
        self.0[usize::from(spot / 32)] ^= 1 << (spot % 32);
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    fn within(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let pair =
            move |row: usize| u64::from(self.0[2 * row]) | u64::from(self.0[2 * row + 1]) << 32;
        (0..10).flat_map(move |row| ones(pair(row)).map(move |bit| (row * 64 + bit) as Spot))
    }
}

pub(super) struct Position {
    pub grid: Grid,
    patterns: &'static Patterns,
    /// 0 for X, 1 for O.
    pub turn: usize,
    pub key: u64,
    keys: Vec<[u64; 2]>,
    /// Each line's cells at two bits each, by axis.
    lines: [[u64; 64]; 4],
    /// For each side, a cell's four shapes.
    codes: Box<[[u16; 2]; SPOTS]>,
    pub empty: Spots,
    stones: Spots,
    threats: [[Spots; THREATS]; 2],
    counts: [[u16; THREATS]; 2],
    /// The evaluation if X is to move, and if O is.
    balance: [i32; 2],
    /// For undoing: the codes replaced, and where each move's share of them begins.
    replaced: Vec<(Spot, [u16; 2])>,
    moves: Vec<(Spot, usize)>,
}

/// Which line of an axis a cell is on, and where along it.
fn on_line(spot: Spot, axis: usize) -> (usize, usize) {
    let (row, column) = (usize::from(spot / 32), usize::from(spot % 32));
    let (line, along) = [
        (row, column),
        (column, row),
        (row + 32 - column, row),
        (row + column, row),
    ][axis];
    (line % 64, along + MARGIN)
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let (grid, mut random) = (board.variant.grid, Random::new(0));
        let mut position = Self {
            grid,
            patterns: Patterns::get(board.variant.k, board.variant.exact),
            turn: 0,
            key: 0,
            keys: (0..SPOTS).map(|_| [random.bits(), random.bits()]).collect(),
            lines: [[u64::MAX; 64]; 4],
            codes: Box::new([[0; 2]; SPOTS]),
            empty: Spots::default(),
            stones: Spots::default(),
            threats: Default::default(),
            counts: [[grid.cells() as u16, 0, 0, 0, 0, 0, 0, 0, 0, 0]; 2],
            balance: [0; 2],
            replaced: Vec::new(),
            moves: Vec::new(),
        };
        let spots: Vec<Spot> = (0..grid.cells()).map(|cell| position.spot(cell)).collect();
        for &spot in &spots {
            position.empty.flip(spot);
            position.mark_lines(spot, 3);
        }
        for &spot in &spots {
            (0..4).for_each(|axis| position.reshape(spot, axis));
        }
        for (spot, mark) in spots
            .iter()
            .zip(&board.cells)
            .filter_map(|(spot, mark)| Some((*spot, (*mark)?)))
        {
            position.turn = mark as usize;
            position.play(spot);
        }
        position.turn = board.turn as usize;
        position
    }

    pub fn spot(&self, cell: usize) -> Spot {
        let (row, column) = self.grid.place(cell);
        (row * 32 + column) as Spot
    }

    pub fn cell(&self, spot: Spot) -> usize {
        self.grid.cell((spot / 32).into(), (spot % 32).into())
    }

    fn mark_lines(&mut self, spot: Spot, bits: u64) {
        for axis in 0..4 {
            let (line, along) = on_line(spot, axis);
            self.lines[axis][line] ^= bits << (2 * along);
        }
    }

    #[inline(always)]
    pub fn prospect(&self, spot: Spot, side: usize) -> Prospect {
        self.patterns.prospects[usize::from(self.codes[usize::from(spot) % SPOTS][side % 2])]
    }

    #[inline(always)]
    fn recode(&mut self, spot: Spot, codes: [u16; 2]) {
        let before = std::mem::replace(&mut self.codes[usize::from(spot) % SPOTS], codes);
        for side in 0..2 {
            let [old, new] =
                [before[side], codes[side]].map(|code| self.patterns.prospects[usize::from(code)]);
            self.balance[side] += i32::from(new.worth[0] - old.worth[0]);
            self.balance[1 - side] -= i32::from(new.worth[1] - old.worth[1]);
            if old.threat != new.threat {
                self.counts[side][old.threat as usize] -= 1;
                self.counts[side][new.threat as usize] += 1;
                self.threats[side][old.threat as usize].flip(spot);
                self.threats[side][new.threat as usize].flip(spot);
            }
        }
    }

    /// Reads an empty cell's shapes along one axis afresh.
    #[inline(always)]
    fn reshape(&mut self, spot: Spot, axis: usize) {
        let ((line, along), width) = (on_line(spot, axis), 2 * self.patterns.reach);
        let window = (self.lines[axis][line] >> (2 * along - width)) as usize;
        let half = (1 << width) - 1;
        let shapes = u16::from(self.patterns.shapes[window & half | window >> 2 & half << width]);
        let (old, shift) = (self.codes[usize::from(spot) % SPOTS], 4 * axis);
        let new = [
            old[0] & !(15 << shift) | (shapes & 15) << shift,
            old[1] & !(15 << shift) | shapes >> 4 << shift,
        ];
        if new != old {
            self.replaced.push((spot, old));
            self.recode(spot, new);
        }
    }

    /// The empty cells within reach of `spot` along an axis, itself included if it is empty.
    #[inline(always)]
    fn empty_along(&self, spot: Spot, axis: usize) -> impl Iterator<Item = Spot> + use<> {
        let ((line, along), reach) = (on_line(spot, axis), self.patterns.reach);
        let window = self.lines[axis][line] >> (2 * (along - reach));
        let empty = !(window | window >> 1) & 0x15_5555 & ((4 << (4 * reach)) - 1);
        ones(empty).map(move |bit| {
            (spot as isize + (bit as isize / 2 - reach as isize) * STEPS[axis]) as Spot
        })
    }

    fn toggle(&mut self, spot: Spot) {
        self.mark_lines(spot, 1 << self.turn);
        self.key ^= self.keys[usize::from(spot)][self.turn];
        self.empty.flip(spot);
        self.stones.flip(spot);
    }

    pub fn play(&mut self, spot: Spot) {
        self.moves.push((spot, self.replaced.len()));
        self.replaced.push((spot, self.codes[usize::from(spot)]));
        self.recode(spot, [0; 2]);
        self.toggle(spot);
        self.reshape_along::<0>(spot);
        self.reshape_along::<1>(spot);
        self.reshape_along::<2>(spot);
        self.reshape_along::<3>(spot);
        self.turn ^= 1;
    }

    #[inline(always)]
    fn reshape_along<const AXIS: usize>(&mut self, spot: Spot) {
        for near in self.empty_along(spot, AXIS) {
            self.reshape(near, AXIS);
        }
    }

    pub fn undo(&mut self) {
        let Some((spot, first)) = self.moves.pop() else {
            return;
        };
        self.turn ^= 1;
        self.toggle(spot);
        for index in (first..self.replaced.len()).rev() {
            self.recode(self.replaced[index].0, self.replaced[index].1);
        }
        self.replaced.truncate(first);
    }

    /// For the player to move.
    pub fn evaluate(&self) -> i32 {
        self.balance[self.turn]
    }

    pub fn count(&self, side: usize, threat: Threat) -> u16 {
        self.counts[side][threat as usize]
    }

    pub fn first(&self, side: usize, threat: Threat) -> Option<Spot> {
        if self.count(side, threat) == 0 {
            None
        } else {
            self.threats[side][threat as usize].iter().next()
        }
    }

    /// The cells where `side` makes `least` or better.
    pub fn making(&self, side: usize, least: Threat) -> Spots {
        let kinds = (least as usize..THREATS).filter(|kind| self.counts[side][*kind] > 0);
        kinds.fold(Spots::default(), |all, kind| {
            all.with(self.threats[side][kind])
        })
    }

    /// The cells on a line with `spot` where `side` would make `least` along that line.
    pub fn partners(&self, spot: Spot, side: usize, least: Shape) -> Spots {
        let mut partners = Spots::default();
        for axis in 0..4 {
            let is_partner = |near: &Spot| {
                *near != spot
                    && self.codes[usize::from(*near)][side] >> (4 * axis) & 15 >= least as u16
            };
            self.empty_along(spot, axis)
                .filter(is_partner)
                .for_each(|near| partners.flip(near));
        }
        partners
    }

    /// Every move that might stop the opponent's unstoppable fours: one's own fours, and the cells
    /// that each of those fours stands on or would win with.
    pub fn defences(&self) -> Spots {
        let other = 1 - self.turn;
        let spoilers = |spot: Spot| {
            let mut cells = self.partners(spot, other, Shape::Four);
            cells.flip(spot);
            cells
        };
        let common = self.threats[other][Threat::Unstoppable as usize]
            .iter()
            .map(spoilers)
            .fold(self.empty, Spots::within);
        common.with(self.making(self.turn, Threat::Four))
    }

    /// The empty cells within two steps of a stone, or that make a threat for either side.
    pub fn candidates(&self) -> Spots {
        let wide = self
            .stones
            .0
            .map(|row| row | row << 1 | row << 2 | row >> 1 | row >> 2);
        let near = Spots(std::array::from_fn(|row| {
            wide[row.saturating_sub(2)..(row + 3).min(20)]
                .iter()
                .fold(0, |all, row| all | row)
        }));
        near.with(self.making(self.turn, Threat::Fork))
            .within(self.empty)
    }

    pub fn appeal(&self, spot: Spot) -> i32 {
        3 * i32::from(self.prospect(spot, self.turn).appeal)
            + 2 * i32::from(self.prospect(spot, 1 - self.turn).appeal)
    }

    /// The position's value if the next few plies are forced: a win in 1 or 3, or a loss in 2.
    pub fn forced_end(&self) -> Option<(i32, Option<Spot>)> {
        let (own, other) = (self.turn, 1 - self.turn);
        match self.count(other, Threat::Five) {
            _ if self.count(own, Threat::Five) > 0 => Some((1, self.first(own, Threat::Five))),
            2.. => Some((-2, self.first(other, Threat::Five))),
            0 if self.count(own, Threat::Unstoppable) > 0 => {
                Some((3, self.first(own, Threat::Unstoppable)))
            }
            _ => None,
        }
    }
}
