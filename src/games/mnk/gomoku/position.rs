//! A board that keeps every empty cell's shapes, threats and worth up to date.
//!
//! A stone changes only the cells near it on its four lines. Updating just those makes the
//! evaluation, and the question "where can this player make a four?", cost next to nothing.

use super::lines::Lines;
use super::patterns::{Code, Patterns, Prospect};
use super::shape::{AXES, Shape, Threat};
use super::spots::{self, SPOTS, Spot, Spots};
use crate::games::mnk::{Board, Mark};
use crate::grid::Grid;
use crate::random::Random;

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

/// A cell's codes as they were before a move.
#[derive(Clone, Copy)]
struct Replaced {
    spot: Spot,
    codes: [Code; 2],
}

struct Played {
    spot: Spot,
    /// Where this move's share of the replaced codes begins.
    first_replaced: usize,
}

/// Every array of two is indexed by [`Mark`].
pub(super) struct Position {
    pub grid: Grid,
    patterns: &'static Patterns,
    pub turn: Mark,
    /// The Zobrist hash: the exclusive or of each stone's random key.
    pub key: u64,
    keys: Vec<[u64; 2]>,
    lines: Lines,
    codes: Box<[[Code; 2]; SPOTS]>,
    pub empty: Spots,
    stones: Spots,
    /// The cells where a stone makes each kind of threat, and how many they are.
    threats: [[Spots; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
    /// The evaluation, by who is to move.
    balance: [i32; 2],
    replaced: Vec<Replaced>,
    moves: Vec<Played>,
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let grid = board.variant.grid;
        let spots: Vec<Spot> = (0..grid.cells()).map(|cell| spot_of(grid, cell)).collect();
        let mut random = Random::new(0);
        let mut counts = [0; Threat::COUNT];
        counts[Threat::None as usize] = grid.cells() as u16;
        let mut position = Self {
            grid,
            patterns: Patterns::get(board.variant.k, board.variant.exact),
            turn: Mark::X,
            key: 0,
            keys: (0..SPOTS).map(|_| [random.bits(), random.bits()]).collect(),
            lines: Lines::new(&spots),
            codes: Box::new([[0; 2]; SPOTS]),
            empty: Spots::default(),
            stones: Spots::default(),
            threats: Default::default(),
            counts: [counts; 2],
            balance: [0; 2],
            replaced: Vec::new(),
            moves: Vec::new(),
        };
        for &spot in &spots {
            position.empty.flip(spot);
            for axis in 0..AXES {
                position.update_shapes(spot, axis);
            }
        }
        for (&spot, &stone) in spots.iter().zip(&board.cells) {
            if let Some(mark) = stone {
                position.turn = mark;
                position.play(spot);
            }
        }
        position.turn = board.turn;
        position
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

    pub fn play(&mut self, spot: Spot) {
        self.moves.push(Played {
            spot,
            first_replaced: self.replaced.len(),
        });
        let codes = self.codes_at(spot);
        self.replaced.push(Replaced { spot, codes });
        self.set_codes(spot, [0; 2]);
        self.flip_stone(spot);
        // With the axis as a constant, each of the four loops compiles to less.
        self.update_line::<0>(spot);
        self.update_line::<1>(spot);
        self.update_line::<2>(spot);
        self.update_line::<3>(spot);
        self.turn = self.opponent();
    }

    pub fn undo(&mut self) {
        let Some(last) = self.moves.pop() else {
            return;
        };
        self.turn = self.opponent();
        self.flip_stone(last.spot);
        for index in (last.first_replaced..self.replaced.len()).rev() {
            let Replaced { spot, codes } = self.replaced[index];
            self.set_codes(spot, codes);
        }
        self.replaced.truncate(last.first_replaced);
    }

    fn flip_stone(&mut self, spot: Spot) {
        self.lines.flip_stone(spot, self.turn);
        self.key ^= self.keys[usize::from(spot)][self.turn as usize];
        self.empty.flip(spot);
        self.stones.flip(spot);
    }

    #[inline(always)]
    fn update_line<const AXIS: usize>(&mut self, spot: Spot) {
        for near in self.lines.empty_near(spot, AXIS, self.patterns.reach) {
            self.update_shapes(near, AXIS);
        }
    }

    /// Reads an empty cell's shapes along one axis afresh.
    #[inline(always)]
    fn update_shapes(&mut self, spot: Spot, axis: usize) {
        let window = self.lines.window(spot, axis, self.patterns.reach);
        let shapes = Code::from(self.patterns.shapes[window]);
        let shift = Shape::BITS * axis;
        let with_shape = |code: Code, shape: Code| code & !(Shape::MASK << shift) | shape << shift;
        let old = self.codes_at(spot);
        let new = [
            with_shape(old[Mark::X as usize], shapes & Shape::MASK),
            with_shape(old[Mark::O as usize], shapes >> Shape::BITS),
        ];
        if new != old {
            self.replaced.push(Replaced { spot, codes: old });
            self.set_codes(spot, new);
        }
    }

    /// Changes a cell's codes, and the evaluation and the sets of threats with them.
    #[inline(always)]
    fn set_codes(&mut self, spot: Spot, codes: [Code; 2]) {
        let before = std::mem::replace(&mut self.codes[usize::from(spot) % SPOTS], codes);
        for side in 0..2 {
            let old = self.patterns.prospects[usize::from(before[side])];
            let new = self.patterns.prospects[usize::from(codes[side])];
            self.balance[side] += i32::from(new.weight.to_move - old.weight.to_move);
            self.balance[1 - side] -= i32::from(new.weight.waiting - old.weight.waiting);
            if old.threat != new.threat {
                self.counts[side][old.threat as usize] -= 1;
                self.counts[side][new.threat as usize] += 1;
                self.threats[side][old.threat as usize].flip(spot);
                self.threats[side][new.threat as usize].flip(spot);
            }
        }
    }

    #[inline(always)]
    fn codes_at(&self, spot: Spot) -> [Code; 2] {
        // The remainder changes nothing, but saves a bounds check.
        self.codes[usize::from(spot) % SPOTS]
    }

    #[inline(always)]
    pub fn prospect(&self, spot: Spot, side: Mark) -> Prospect {
        let code = self.codes[usize::from(spot) % SPOTS][side as usize];
        self.patterns.prospects[usize::from(code)]
    }

    /// For the player to move.
    pub fn evaluate(&self) -> i32 {
        self.balance[self.turn as usize]
    }

    fn count(&self, side: Mark, threat: Threat) -> u16 {
        self.counts[side as usize][threat as usize]
    }

    /// Whether `side` has a cell that makes just this threat.
    pub fn can_make(&self, side: Mark, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    /// The first cell where `side` makes just this threat.
    fn first(&self, side: Mark, threat: Threat) -> Option<Spot> {
        if !self.can_make(side, threat) {
            return None;
        }
        self.threats[side as usize][threat as usize].iter().next()
    }

    /// The cells where `side` makes `least` or better.
    pub fn making(&self, side: Mark, least: Threat) -> Spots {
        let mut cells = Spots::default();
        for threat in least as usize..Threat::COUNT {
            if self.counts[side as usize][threat] > 0 {
                cells = cells.union(self.threats[side as usize][threat]);
            }
        }
        cells
    }

    /// The cells on a line with `spot` where `side` would make `least` or better along that line.
    pub fn partners(&self, spot: Spot, side: Mark, least: Shape) -> Spots {
        let mut partners = Spots::default();
        for axis in 0..AXES {
            for near in self.lines.empty_near(spot, axis, self.patterns.reach) {
                let code = self.codes[usize::from(near) % SPOTS][side as usize];
                let shape = (code >> (Shape::BITS * axis)) & Shape::MASK;
                if near != spot && shape >= least as Code {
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
        for four in self.threats[opponent as usize][Threat::Unstoppable as usize].iter() {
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
