//! Proving the value of boards of up to 64 cells.
//!
//! The one question asked is "can this player force a row within so many plies?". That player is
//! the attacker. Forced moves, symmetry, a transposition table and the Erdős–Selfridge bound keep
//! the answer small. A set of cells is one word, with a bit for each cell.

mod table;

use super::variant::Run;
use super::{Board, Mark, Value, Variant};
use crate::budget::{Activity, Limit, Meter};
use crate::cpu::{accelerated, ones};
use crate::grid::Grid;
use crate::random::Random;
use std::cmp::Reverse;
use table::Table;

pub(super) const MAX_CELLS: usize = 64;
/// The weight of a line that is complete; each missing mark halves it.
const WHOLE: u32 = 1 << 22;

/// A position's hash under each turn and mirror image of the board.
type Keys = [u64; 8];

/// The part that a player has in the question.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Attacker,
    Defender,
}

impl Role {
    fn other(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// A run of k cells.
#[derive(Clone, Copy)]
struct Line {
    cells: u64,
    /// Where a mark of one's own would make the row too long.
    flanks: u64,
}

#[derive(Clone, Copy)]
struct Position {
    /// The marks of the player to move.
    own: u64,
    opposing: u64,
    keys: Keys,
    turn: Mark,
}

/// What one pass over the lines shows.
struct Survey {
    /// The cells where the player to move wins at once.
    wins: u64,
    /// The cells where the other player would.
    threats: u64,
    /// The weight of the attacker's lines that can still be completed in time.
    potential: u32,
    /// The cells of every line that still matters.
    relevant: u64,
    /// The weight of the lines through each cell, for ordering moves.
    urgency: [u32; MAX_CELLS],
}

impl Survey {
    /// Adds the lines that one player can complete in `moves`. Gives the cells that win at once.
    #[inline(always)]
    fn add(&mut self, lines: &[Line], own: u64, opposing: u64, role: Role, moves: u32) -> u64 {
        let mut wins = 0;
        for line in lines {
            let spoilers = (line.cells & opposing) | (line.flanks & own);
            if spoilers != 0 {
                continue;
            }
            let gaps = line.cells & !own;
            let missing = gaps.count_ones();
            if missing == 1 {
                wins |= gaps;
            }
            if missing > moves {
                continue;
            }
            let mut weight = WHOLE >> missing;
            match role {
                Role::Attacker => self.potential += weight,
                Role::Defender => weight /= 2,
            }
            self.relevant |= gaps;
            for cell in ones(gaps) {
                self.urgency[cell] += weight;
            }
        }
        wins
    }

    /// Erdős and Selfridge: if the attacker's lines weigh less than one whole line on the
    /// defender's turn, the defender holds by always taking the weightiest cell. A move by the
    /// attacker at most doubles their weight.
    fn defender_holds(&self, mover: Role) -> bool {
        match mover {
            Role::Attacker => self.potential < WHOLE / 2,
            Role::Defender => self.potential < WHOLE,
        }
    }
}

/// The value for the player to move, and a move that keeps it.
pub(super) struct Proof {
    pub value: Value,
    pub chosen: Option<usize>,
}

/// The plies to a win or a loss, with the quickest winning or the slowest losing move.
pub(super) struct Distance {
    pub plies: u32,
    pub chosen: Option<usize>,
}

pub(super) struct Solver<'a> {
    lines: Vec<Line>,
    all_cells: u64,
    /// An extra mark can spoil a row, so no move may be left out as useless.
    exact: bool,
    /// By cell and mark.
    keys: Vec<[Keys; 2]>,
    table: Table,
    root: Position,
    meter: &'a mut Meter,
    pub nodes: u64,
}

impl<'a> Solver<'a> {
    pub fn new(board: &Board, meter: &'a mut Meter) -> Self {
        let grid = board.variant.grid;
        let keys = symmetric_keys(grid);
        let mut root = Position {
            own: 0,
            opposing: 0,
            keys: Keys::default(),
            turn: board.turn,
        };
        for (cell, content) in board.cells.iter().enumerate() {
            let Some(mark) = *content else { continue };
            if mark == board.turn {
                root.own |= 1 << cell;
            } else {
                root.opposing |= 1 << cell;
            }
            root.keys = combined(&root.keys, &keys[cell][mark as usize]);
        }
        Self {
            lines: lines(board.variant),
            all_cells: u64::MAX >> (MAX_CELLS - grid.cells()),
            exact: board.variant.exact,
            keys,
            table: Table::new(board.empty_cells().count(), &meter.budget),
            root,
            meter,
            nodes: 0,
        }
    }

    pub fn value(&mut self) -> Result<Proof, Limit> {
        let plies = self.plies_left();
        if let Some(cell) = self.successful_move(Role::Attacker, plies)? {
            return Ok(Proof {
                value: Value::Win,
                chosen: Some(cell),
            });
        }
        if let Some(cell) = self.successful_move(Role::Defender, plies)? {
            return Ok(Proof {
                value: Value::Draw,
                chosen: Some(cell),
            });
        }
        Ok(Proof {
            value: Value::Loss,
            chosen: None,
        })
    }

    /// `value` is a win or a loss that is already proved.
    pub fn distance(&mut self, value: Value) -> Result<Distance, Limit> {
        let most = self.plies_left();
        if value == Value::Win {
            for plies in (1..=most).step_by(2) {
                if let Some(cell) = self.successful_move(Role::Attacker, plies)? {
                    return Ok(Distance {
                        plies,
                        chosen: Some(cell),
                    });
                }
            }
            return Ok(Distance {
                plies: most,
                chosen: None,
            });
        }
        let mut slowest = None;
        for plies in (2..=most).step_by(2) {
            match self.successful_move(Role::Defender, plies)? {
                Some(cell) => slowest = Some(cell),
                None => {
                    return Ok(Distance {
                        plies,
                        chosen: slowest,
                    });
                }
            }
        }
        Ok(Distance {
            plies: most,
            chosen: slowest,
        })
    }

    fn empty_cells(&self, position: &Position) -> u64 {
        self.all_cells & !position.own & !position.opposing
    }

    fn plies_left(&self) -> u32 {
        self.empty_cells(&self.root).count_ones()
    }

    /// A move at the root by which an attacker wins within `plies`, or a defender lasts them out.
    fn successful_move(&mut self, mover: Role, plies: u32) -> Result<Option<usize>, Limit> {
        let root = self.root;
        let survey = self.survey(&root, mover, self.plies_left());
        if survey.wins != 0 {
            return Ok(ones(survey.wins).next());
        }
        let mut moves: Vec<usize> = ones(self.empty_cells(&root)).collect();
        moves.sort_by_key(|cell| Reverse(survey.urgency[*cell]));
        for cell in moves {
            let child = self.after(&root, cell);
            if self.winner(&child, mover.other(), plies - 1)? == mover {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The attacker if it can force a row within `plies`, and otherwise the defender.
    fn winner(&mut self, position: &Position, mover: Role, plies: u32) -> Result<Role, Limit> {
        self.meter.tick(self.nodes, || Activity::Proving)?;
        self.nodes += 1;
        if plies == 0 {
            return Ok(Role::Defender);
        }
        let key = canonical_key(position, mover);
        let mut known = self.table.get(key);
        if plies >= known.wins_within.into() {
            return Ok(Role::Attacker);
        }
        if plies <= known.fails_within.into() {
            return Ok(Role::Defender);
        }
        let survey = self.survey(position, mover, plies);
        if survey.wins != 0 {
            return Ok(mover);
        }
        // Two threats cannot both be blocked, but the row takes two more plies.
        if survey.threats.count_ones() > 1 {
            return Ok(if plies > 1 {
                mover.other()
            } else {
                Role::Defender
            });
        }
        if survey.defender_holds(mover) {
            return Ok(Role::Defender);
        }
        let mut moves = self.moves_worth_trying(position, &survey);
        let mut winner = mover.other();
        while winner != mover
            && let Some(cell) = ones(moves).max_by_key(|cell| survey.urgency[*cell])
        {
            moves ^= 1 << cell;
            winner = self.winner(&self.after(position, cell), mover.other(), plies - 1)?;
        }
        match winner {
            Role::Attacker => known.wins_within = plies as u8,
            Role::Defender => known.fails_within = plies as u8,
        }
        self.table.put(key, known);
        Ok(winner)
    }

    /// A threat must be blocked, and a cell on no line that matters is no better than a pass.
    fn moves_worth_trying(&self, position: &Position, survey: &Survey) -> u64 {
        if survey.threats != 0 {
            survey.threats
        } else if self.exact {
            self.empty_cells(position)
        } else {
            survey.relevant
        }
    }

    fn after(&self, position: &Position, cell: usize) -> Position {
        Position {
            own: position.opposing,
            opposing: position.own | 1 << cell,
            keys: combined(&position.keys, &self.keys[cell][position.turn as usize]),
            turn: position.turn.other(),
        }
    }

    fn survey(&self, position: &Position, mover: Role, plies: u32) -> Survey {
        accelerated(
            #[inline(always)]
            || {
                let Position { own, opposing, .. } = *position;
                let mut survey = Survey {
                    wins: 0,
                    threats: 0,
                    potential: 0,
                    relevant: 0,
                    urgency: [0; MAX_CELLS],
                };
                survey.wins = survey.add(&self.lines, own, opposing, mover, plies.div_ceil(2));
                survey.threats = survey.add(&self.lines, opposing, own, mover.other(), plies / 2);
                survey
            },
        )
    }
}

fn lines(variant: Variant) -> Vec<Line> {
    let mut lines = Vec::new();
    for Run { cells, axis } in variant.runs() {
        let mut flanks = 0;
        if variant.exact {
            let before = variant.along(cells[0], axis, -1);
            let after = variant.along(cells[cells.len() - 1], axis, 1);
            flanks = set_of([before, after].into_iter().flatten());
        }
        lines.push(Line {
            cells: set_of(cells),
            flanks,
        });
    }
    lines
}

fn set_of(cells: impl IntoIterator<Item = usize>) -> u64 {
    cells.into_iter().map(|cell| 1 << cell).sum()
}

/// Zobrist keys: for each cell and mark, the random key of its image under each symmetry.
fn symmetric_keys(grid: Grid) -> Vec<[Keys; 2]> {
    let mut random = Random::new(0);
    let plain: Vec<[u64; 2]> = (0..grid.cells())
        .map(|_| [random.bits(), random.bits()])
        .collect();
    let symmetries = grid.symmetries();
    let keys = |cell: usize, mark: Mark| {
        std::array::from_fn(|symmetry| {
            // A board that is not square has four symmetries, and uses each twice.
            let image = symmetries[symmetry % symmetries.len()][cell];
            plain[image][mark as usize]
        })
    };
    (0..grid.cells())
        .map(|cell| [keys(cell, Mark::X), keys(cell, Mark::O)])
        .collect()
}

fn combined(keys: &Keys, others: &Keys) -> Keys {
    std::array::from_fn(|symmetry| keys[symmetry] ^ others[symmetry])
}

/// One key for a position and all its images, so that only one of them is searched.
fn canonical_key(position: &Position, mover: Role) -> u64 {
    /// The least of eight keys is seldom large. Multiplying by this spreads them out again.
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let least = position.keys.into_iter().min().unwrap_or(0);
    let with_role = least.wrapping_add(u64::from(mover == Role::Attacker));
    with_role.wrapping_mul(GOLDEN_RATIO)
}
