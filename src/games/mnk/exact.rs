//! Proving the value of boards of up to 64 cells.
//!
//! The one question asked is "can this player force a row within so many plies?". Forced moves,
//! symmetry, a transposition table and the Erdős–Selfridge bound keep the answer small.

use super::{Board, Mark, Value};
use crate::budget::{Activity, Limit, Meter};
use crate::cpu::{accelerated, ones};
use crate::random::Random;

pub(super) const MAX_CELLS: usize = 64;
/// The weight of a line that is complete; each missing mark halves it.
const WHOLE: u32 = 1 << 22;

#[derive(Clone, Copy)]
struct Line {
    cells: u64,
    /// Where a mark of one's own would make the row too long.
    flanks: u64,
}

#[derive(Clone, Copy)]
struct Position {
    /// The marks of the player to move, and the other's.
    marks: [u64; 2],
    /// The position's hash under each symmetry.
    keys: [u64; 8],
    turn: Mark,
}

/// What one pass over the lines shows.
struct Survey {
    /// Cells that win at once, for the player to move and for the other.
    wins: [u64; 2],
    /// The attacker's lines that can still be completed in time, weighted.
    potential: u32,
    /// Cells in any line that still matters.
    relevant: u64,
    urgency: [u32; MAX_CELLS],
}

pub(super) struct Solver<'a> {
    lines: Vec<Line>,
    all: u64,
    /// An extra mark can spoil a row, so no move may be left out as useless.
    exact: bool,
    keys: Vec<[[u64; 8]; 2]>,
    /// A key's high 48 bits, the fewest plies known to win, and the most known not to.
    table: Vec<u64>,
    root: Position,
    meter: &'a mut Meter,
    pub nodes: u64,
}

impl<'a> Solver<'a> {
    pub fn new(board: &Board, meter: &'a mut Meter) -> Self {
        let (grid, exact) = (board.variant.grid, board.variant.exact);
        let line = |(cells, (down, right)): (Vec<usize>, (isize, isize))| {
            let ends = [
                grid.shifted(cells[0], (-down, -right)),
                grid.shifted(cells[cells.len() - 1], (down, right)),
            ];
            Line {
                cells: cells.iter().map(|cell| 1 << cell).sum(),
                flanks: ends
                    .iter()
                    .flatten()
                    .map(|cell| u64::from(exact) << cell)
                    .sum(),
            }
        };
        let (mut random, symmetries) = (Random::new(0), grid.symmetries());
        let plain: Vec<[u64; 2]> = (0..grid.cells())
            .map(|_| [random.bits(), random.bits()])
            .collect();
        let images = |cell: usize, mark: usize| {
            std::array::from_fn(|kind| plain[symmetries[kind % symmetries.len()][cell]][mark])
        };
        let keys: Vec<_> = (0..grid.cells())
            .map(|cell| [images(cell, 0), images(cell, 1)])
            .collect();
        let mut root = Position {
            marks: [0; 2],
            keys: [0; 8],
            turn: board.turn,
        };
        for (cell, mark) in board
            .cells
            .iter()
            .enumerate()
            .filter_map(|(cell, mark)| Some((cell, (*mark)?)))
        {
            root.marks[usize::from(mark != board.turn)] |= 1 << cell;
            root.keys =
                std::array::from_fn(|kind| root.keys[kind] ^ keys[cell][mark as usize][kind]);
        }
        let wanted = 1
            << (board.empty_cells().count() * 3 / 4)
                .clamp(10, if meter.budget.time.is_some() { 21 } else { 24 });
        let table = vec![0; wanted.min(1 << (meter.budget.memory / 16).max(1).ilog2())];
        Self {
            lines: board.variant.lines().map(line).collect(),
            all: u64::MAX >> (64 - grid.cells()),
            exact,
            keys,
            table,
            root,
            meter,
            nodes: 0,
        }
    }

    fn plies_left(&self) -> u32 {
        (self.all & !self.root.marks[0] & !self.root.marks[1]).count_ones()
    }

    /// The value for the player to move, and a move that keeps it.
    pub fn value(&mut self) -> Result<(Value, Option<usize>), Limit> {
        if let Some(cell) = self.decide(true, self.plies_left())? {
            return Ok((Value::Win, Some(cell)));
        }
        Ok(self
            .decide(false, self.plies_left())?
            .map_or((Value::Loss, None), |cell| (Value::Draw, Some(cell))))
    }

    /// The plies to a proved win or loss, with the quickest winning or the slowest losing move.
    pub fn distance(&mut self, value: Value) -> Result<(u32, Option<usize>), Limit> {
        let (attacks, mut holding) = (value == Value::Win, None);
        for plies in (if attacks { 1 } else { 2 }..=self.plies_left()).step_by(2) {
            match self.decide(attacks, plies)? {
                Some(cell) if attacks => return Ok((plies, Some(cell))),
                None if !attacks => return Ok((plies, holding)),
                cell => holding = cell,
            }
        }
        Ok((self.plies_left(), holding))
    }

    /// A move at the root that wins within `plies` (if it `attacks`) or does not lose within them.
    fn decide(&mut self, attacks: bool, plies: u32) -> Result<Option<usize>, Limit> {
        let (root, survey) = (
            self.root,
            self.survey(&self.root, attacks, self.plies_left()),
        );
        if survey.wins[0] != 0 {
            return Ok(ones(survey.wins[0]).next());
        }
        let mut moves: Vec<usize> = ones(self.all & !root.marks[0] & !root.marks[1]).collect();
        moves.sort_by_key(|cell| std::cmp::Reverse(survey.urgency[*cell]));
        for cell in moves {
            if self.attacker_wins(&self.after(&root, cell), !attacks, plies - 1)? == attacks {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn after(&self, position: &Position, cell: usize) -> Position {
        let keys = std::array::from_fn(|kind| {
            position.keys[kind] ^ self.keys[cell][position.turn as usize][kind]
        });
        Position {
            marks: [position.marks[1], position.marks[0] | 1 << cell],
            keys,
            turn: position.turn.other(),
        }
    }

    fn survey(&self, position: &Position, attacks: bool, plies: u32) -> Survey {
        accelerated(
            #[inline(always)]
            || {
                let mut survey = Survey {
                    wins: [0; 2],
                    potential: 0,
                    relevant: 0,
                    urgency: [0; MAX_CELLS],
                };
                for side in 0..2 {
                    let (own, is_attacker) = (position.marks[side], attacks == (side == 0));
                    let moves_left = (plies + 1 - side as u32) / 2;
                    for line in self.lines.iter().filter(|line| {
                        line.cells & position.marks[1 - side] | line.flanks & own == 0
                    }) {
                        let (gaps, missing) = (line.cells & !own, (line.cells & !own).count_ones());
                        if missing == 1 {
                            survey.wins[side] |= gaps;
                        }
                        if missing <= moves_left {
                            let weight = WHOLE >> missing;
                            survey.potential += if is_attacker { weight } else { 0 };
                            survey.relevant |= gaps;
                            ones(gaps).for_each(|cell| {
                                survey.urgency[cell] +=
                                    if is_attacker { weight } else { weight / 2 }
                            });
                        }
                    }
                }
                survey
            },
        )
    }

    /// Whether the attacker, who is to move if `attacks`, can force a row within `plies`.
    fn attacker_wins(
        &mut self,
        position: &Position,
        attacks: bool,
        plies: u32,
    ) -> Result<bool, Limit> {
        self.meter.tick(self.nodes, || Activity::Proving)?;
        self.nodes += 1;
        if plies == 0 {
            return Ok(false);
        }
        let key = position
            .keys
            .into_iter()
            .min()
            .unwrap_or(0)
            .wrapping_add(attacks.into())
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = key as usize & (self.table.len() - 1);
        let entry = if self.table[slot] >> 16 == key >> 16 {
            self.table[slot]
        } else {
            key >> 16 << 16 | 0xff00
        };
        let (wins_within, fails_within) = (u32::from((entry >> 8) as u8), u32::from(entry as u8));
        if wins_within <= plies || fails_within >= plies {
            return Ok(wins_within <= plies);
        }
        let survey = self.survey(position, attacks, plies);
        if survey.wins[0] != 0 {
            return Ok(attacks);
        }
        if survey.wins[1].count_ones() > 1 {
            return Ok(!attacks && plies > 1);
        }
        // Erdős and Selfridge: below this the defender, always taking the weightiest cell, holds.
        if survey.potential < if attacks { WHOLE / 2 } else { WHOLE } {
            return Ok(false);
        }
        let mut moves = match survey.wins[1] {
            0 if self.exact => self.all & !position.marks[0] & !position.marks[1],
            0 => survey.relevant,
            block => block,
        };
        let mut wins = !attacks;
        while let Some(cell) = ones(moves)
            .max_by_key(|cell| survey.urgency[*cell])
            .filter(|_| wins != attacks)
        {
            moves ^= 1 << cell;
            wins = self.attacker_wins(&self.after(position, cell), !attacks, plies - 1)?;
        }
        self.table[slot] = if wins {
            entry & !0xff00 | u64::from(plies) << 8
        } else {
            entry & !0xff | u64::from(plies)
        };
        Ok(wins)
    }
}
