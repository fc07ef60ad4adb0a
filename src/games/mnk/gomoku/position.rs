//! A board that keeps every empty cell's shapes and threats up to date.
//!
//! A stone changes only the cells near it on its four lines. Updating just those makes the
//! evaluation, and the question "where can this player make a four?", cost next to nothing.

use super::lines::{self, Lines};
use super::network::{Network, Sums};
use super::patterns::{CELL_BITS, Patterns};
use super::prospect::{Prospect, Prospects};
use super::shape::{AXES, Shape, Threat};
use super::spots::{self, SPOTS, Spot, Spots};
use super::threat_map::ThreatMap;
use crate::cpu;
use crate::games::mnk::{Board, Mark};
use crate::grid::Grid;
use crate::random::Random;

/// Enough to count every cell of the largest board.
const COUNT_BITS: usize = 10;
/// A move changes its own cell, and at most five on each side of it along each axis.
const MAX_CHANGES: usize = 1 + 10 * AXES;
/// Room for the cells in reach along one axis.
const PLACES: usize = 16;

/// An end of the game that the next few plies force, as the player to move sees it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ForcedEnd {
    WinByFive,
    LossToTwoFives,
    WinByUnstoppableFour,
}

impl ForcedEnd {
    pub fn is_win(self) -> bool {
        self != Self::LossToTwoFives
    }

    pub fn plies(self) -> i32 {
        match self {
            Self::WinByFive => 1,
            Self::LossToTwoFives => 2,
            Self::WinByUnstoppableFour => 3,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Along each axis: X's shape, and O's in the high half.
    shapes: [u8; AXES],
    prospects: [Prospect; 2],
}

/// What a move did to one cell.
#[derive(Clone, Copy, Default)]
struct Change {
    spot: Spot,
    before: Cell,
    after: [Prospect; 2],
}

/// How many cells make each kind of threat, at [`COUNT_BITS`] a kind.
type Counts = u128;

const ONE_OF: [Counts; Threat::COUNT] = {
    let mut ones = [1; Threat::COUNT];
    let mut threat = 0;
    while threat < Threat::COUNT {
        ones[threat] <<= COUNT_BITS * threat;
        threat += 1;
    }
    ones
};

#[derive(Clone)]
struct Played {
    spot: Spot,
    counts_before: [Counts; 2],
    changes: [Change; MAX_CHANGES],
    changed: usize,
}

/// Every array of two is indexed by [`Mark`].
pub(super) struct Position {
    pub grid: Grid,
    patterns: &'static Patterns,
    prospects: &'static Prospects,
    pub turn: Mark,
    /// The Zobrist hash: the exclusive or of each stone's random key.
    pub key: u64,
    keys: Vec<[u64; 2]>,
    lines: Lines,
    cells: Box<[Cell; SPOTS]>,
    pub empty: Spots,
    stones: Spots,
    threats: [ThreatMap; 2],
    counts: [Counts; 2],
    /// The first `stone_count` of these are on the board.
    moves: Vec<Played>,
    pub stone_count: usize,
    /// The network's sums for the empty board, and after each move as far as they were needed.
    sums: Vec<Sums>,
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let grid = board.variant.grid;
        let spots: Vec<Spot> = (0..grid.cells()).map(|cell| spot_of(grid, cell)).collect();
        let mut random = Random::new(0);
        let mut position = Self {
            grid,
            patterns: Patterns::get(board.variant.k, board.variant.exact),
            prospects: Prospects::get(),
            turn: Mark::X,
            key: 0,
            keys: (0..SPOTS).map(|_| [random.bits(), random.bits()]).collect(),
            lines: Lines::new(&spots),
            cells: Box::new([Cell::default(); SPOTS]),
            empty: Spots::default(),
            stones: Spots::default(),
            threats: [ThreatMap::new(grid), ThreatMap::new(grid)],
            counts: [0; 2],
            moves: Vec::new(),
            stone_count: 0,
            sums: vec![Sums::default()],
        };
        for &spot in &spots {
            position.add_empty_cell(spot);
        }
        let set_up = (0..grid.cells()).filter(|cell| !board.history.contains(cell));
        for cell in set_up.chain(board.history.iter().copied()) {
            if let Some(mark) = board.cells[cell] {
                position.turn = mark;
                position.play(spots[cell]);
            }
        }
        position.turn = board.turn;
        position
    }

    fn add_empty_cell(&mut self, spot: Spot) {
        let reach = self.patterns.reach;
        let shapes = std::array::from_fn(|axis| {
            self.patterns.shapes[lines::window(self.lines.around(spot, axis, reach), reach)]
        });
        let prospects = self.prospects.of(shapes);
        self.cells[usize::from(spot)] = Cell { shapes, prospects };
        self.empty.flip(spot);
        for (side, prospect) in prospects.into_iter().enumerate() {
            self.threats[side].set(spot, prospect.threat);
            self.counts[side] += ONE_OF[prospect.threat as usize];
        }
    }

    pub fn spot(&self, cell: usize) -> Spot {
        spot_of(self.grid, cell)
    }

    pub fn cell(&self, spot: Spot) -> usize {
        self.grid.cell(spots::row(spot), spots::column(spot))
    }

    pub fn opponent(&self) -> Mark {
        self.turn.other()
    }

    /// The last move, or one that was made `earlier` plies before it.
    pub fn recent_move(&self, earlier: usize) -> Option<Spot> {
        Some(self.moves[self.stone_count.checked_sub(earlier + 1)?].spot)
    }

    pub fn key_after(&self, spot: Spot) -> u64 {
        self.key ^ self.keys[usize::from(spot)][self.turn as usize]
    }

    pub fn play(&mut self, spot: Spot) {
        self.flip_stone(spot);
        if self.moves.len() == self.stone_count {
            self.moves.push(Played {
                spot,
                counts_before: self.counts,
                changes: [Change::default(); MAX_CHANGES],
                changed: 0,
            });
        }
        cpu::accelerated(
            #[inline(always)]
            || match self.patterns.reach {
                // With the reach as a constant, the loops unroll.
                3 => self.update_around::<3>(spot),
                4 => self.update_around::<4>(spot),
                _ => self.update_around::<5>(spot),
            },
        );
        self.stone_count += 1;
        self.turn = self.opponent();
    }

    /// The shapes of the cells on the lines through a new stone, and a bit for each that differs
    /// from before. A processor cannot predict which do, so they are found without a branch.
    #[inline(always)]
    fn read_around<const REACH: usize>(&self, spot: Spot) -> ([u8; AXES * PLACES], u64) {
        let known_shapes = &self.patterns.shapes[..1 << (2 * REACH * CELL_BITS)];
        let mut shapes = [0; AXES * PLACES];
        let mut differing = 0;
        for axis in 0..AXES {
            let line = self.lines.around(spot, axis, 2 * REACH);
            let mut on_line = 0;
            for place in (0..2 * REACH).map(|other| other + usize::from(other >= REACH)) {
                let near = lines::along(spot, axis, place as isize - REACH as isize);
                let new = known_shapes[lines::window(line >> (CELL_BITS * place), REACH)];
                shapes[axis * PLACES + place] = new;
                on_line |= u64::from(new != self.cells[usize::from(near)].shapes[axis]) << place;
            }
            let empty = lines::empty_bits(line >> (CELL_BITS * REACH));
            differing |= (on_line & empty) << (axis * PLACES);
        }
        (shapes, differing)
    }

    #[inline(always)]
    fn update_around<const REACH: usize>(&mut self, spot: Spot) {
        let (new_shapes, differing) = self.read_around::<REACH>(spot);
        let played = &mut self.moves[self.stone_count];
        played.spot = spot;
        played.counts_before = self.counts;
        played.changed = 1 + differing.count_ones() as usize;
        let mut counts = self.counts;
        let mut changes = played.changes.iter_mut();
        let mut update = |spot: Spot, kept: u32, added: u32| {
            let cell = &mut self.cells[usize::from(spot) % SPOTS];
            let shapes = (u32::from_le_bytes(cell.shapes) & kept | added).to_le_bytes();
            let after = self.prospects.of(shapes);
            let change = changes.next().expect("room for every cell in reach");
            *change = Change {
                spot,
                before: *cell,
                after,
            };
            for side in 0..2 {
                counts[side] += ONE_OF[after[side].threat as usize];
                counts[side] -= ONE_OF[cell.prospects[side].threat as usize];
                self.threats[side].set(spot, after[side].threat);
            }
            *cell = Cell {
                shapes,
                prospects: after,
            };
        };
        update(spot, 0, 0);
        for bit in cpu::ones(differing) {
            let (axis, place) = (bit / PLACES % AXES, bit % PLACES);
            let near = lines::along(spot, axis, place as isize - REACH as isize);
            let added = u32::from(new_shapes[bit]) << (8 * axis);
            update(near, !(0xff << (8 * axis)), added);
        }
        self.counts = counts;
    }

    pub fn undo(&mut self) {
        self.sums.truncate(self.stone_count);
        self.stone_count -= 1;
        self.turn = self.opponent();
        self.flip_stone(self.moves[self.stone_count].spot);
        let played = &self.moves[self.stone_count];
        self.counts = played.counts_before;
        for change in &played.changes[..played.changed] {
            self.cells[usize::from(change.spot) % SPOTS] = change.before;
            for (threats, prospect) in self.threats.iter_mut().zip(change.before.prospects) {
                threats.set(change.spot, prospect.threat);
            }
        }
    }

    #[inline(always)]
    fn flip_stone(&mut self, spot: Spot) {
        self.lines.flip_stone(spot, self.turn);
        self.key = self.key_after(spot);
        self.empty.flip(spot);
        self.stones.flip(spot);
    }

    #[inline(always)]
    pub fn prospect(&self, spot: Spot, side: Mark) -> Prospect {
        // The remainder changes nothing, but saves a bounds check.
        self.cells[usize::from(spot) % SPOTS].prospects[side as usize]
    }

    /// For the player to move, and always by the same network. Most positions are never evaluated,
    /// so the sums catch up with the moves only now.
    pub fn evaluate(&mut self, network: &Network) -> i32 {
        cpu::accelerated(
            #[inline(always)]
            || {
                let mut sums = self.sums[self.sums.len() - 1];
                for played in &self.moves[self.sums.len() - 1..self.stone_count] {
                    for Change { before, after, .. } in &played.changes[..played.changed] {
                        network.replace(&mut sums, before.prospects, *after);
                    }
                    self.sums.push(sums);
                }
                network.value(&sums, self.turn)
            },
        )
    }

    #[inline(always)]
    fn count(&self, side: Mark, threat: Threat) -> usize {
        (self.counts[side as usize] >> (COUNT_BITS * threat as usize)) as usize % (1 << COUNT_BITS)
    }

    /// Whether the opponent is about to make an unstoppable four.
    pub fn is_threatened(&self) -> bool {
        self.can_make(self.opponent(), Threat::Unstoppable)
    }

    /// Whether `side` has a cell that makes `least` or better.
    #[inline(always)]
    pub fn can_reach(&self, side: Mark, least: Threat) -> bool {
        self.counts[side as usize] >= ONE_OF[least as usize]
    }

    /// Whether `side` has a cell that makes just this threat.
    pub fn can_make(&self, side: Mark, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    /// The first cell where `side` makes `least` or better.
    #[inline(always)]
    fn first(&self, side: Mark, least: Threat) -> Option<Spot> {
        if !self.can_reach(side, least) {
            return None;
        }
        self.making(side, least).iter().next()
    }

    /// The cells where `side` makes `least` or better.
    pub fn making(&self, side: Mark, least: Threat) -> Spots {
        if !self.can_reach(side, least) {
            return Spots::default();
        }
        self.threats[side as usize].at_least(least)
    }

    /// The cells on a line with `spot` where `side` would make `least` or better along that line.
    pub fn partners(&self, spot: Spot, side: Mark, least: Shape) -> Spots {
        let mut partners = Spots::default();
        for axis in 0..AXES {
            for near in self.lines.empty_near(spot, axis, self.patterns.reach) {
                let shapes = self.cells[usize::from(near)].shapes[axis];
                let shape = (shapes >> (Shape::BITS * side as usize)) & Shape::MASK;
                if near != spot && shape >= least as u8 {
                    partners.flip(near);
                }
            }
        }
        partners
    }

    /// Every move that might stop the opponent's unstoppable fours: one's own fours, and the cells
    /// that each of those fours stands on or would win with.
    pub fn defences(&self) -> Spots {
        let opponent = self.opponent();
        let mut spoiling_all = self.empty;
        for four in self.making(opponent, Threat::Unstoppable).iter() {
            let mut spoiling = self.partners(four, opponent, Shape::Four);
            spoiling.flip(four);
            spoiling_all = spoiling_all.intersection(spoiling);
        }
        spoiling_all.union(self.making(self.turn, Threat::Four))
    }

    /// The empty cells that are near a stone, or where the player to move makes a threat.
    pub fn candidates(&self) -> Spots {
        let near = self.stones.surroundings();
        let threatening = self.making(self.turn, Threat::Fork);
        near.union(threatening).intersection(self.empty)
    }

    /// The cell where the opponent would make five.
    pub fn forced_block(&self) -> Option<Spot> {
        self.first(self.opponent(), Threat::Five)
    }

    pub fn forced_end(&self) -> Option<ForcedEnd> {
        if self.can_make(self.turn, Threat::Five) {
            return Some(ForcedEnd::WinByFive);
        }
        match self.count(self.opponent(), Threat::Five) {
            0 if self.can_make(self.turn, Threat::Unstoppable) => {
                Some(ForcedEnd::WinByUnstoppableFour)
            }
            0 | 1 => None,
            _ => Some(ForcedEnd::LossToTwoFives),
        }
    }

    /// The move to play on the way to `end`.
    pub fn move_towards(&self, end: ForcedEnd) -> Option<Spot> {
        match end {
            ForcedEnd::WinByFive => self.first(self.turn, Threat::Five),
            ForcedEnd::LossToTwoFives => self.forced_block(),
            ForcedEnd::WinByUnstoppableFour => self.first(self.turn, Threat::Unstoppable),
        }
    }
}

fn spot_of(grid: Grid, cell: usize) -> Spot {
    let (row, column) = grid.place(cell);
    spots::at(row, column)
}
