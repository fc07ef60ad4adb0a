//! The playing search: principal variation search with iterative deepening, aspiration windows,
//! a transposition table, late move reductions and ProbCut. Every score is for the side to move.

use super::game::{Checkers, MAX_QUIET_PLIES};
use super::position::{Move, Position};
use super::squares::BITS;
use super::table::{Bound, Entry, Table};
use super::weights::value;
use crate::adversarial::{Choice, Value};
use crate::budget::{Activity, Limit, Meter};
use crate::cpu;
use std::hint::select_unpredictable;

/// Less one for each ply to the end.
const WIN: i32 = 1_000_000;
const LARGEST_ESTIMATE: i32 = WIN / 2;
const MAX_DEPTH: u32 = 100;
const ENTRIES_A_SECOND: f64 = 8e6;
const MOST_ENTRIES: f64 = 4e6;
/// An only move is searched just far enough to give a score.
const FORCED_MOVE_DEPTH: u32 = 8;
/// From this depth on, the score is first looked for within so many points of the last one.
const ASPIRATION_DEPTH: u32 = 5;
const ASPIRATION_MARGIN: i32 = 20;
/// From this depth on, a shallow search that beats β by a margin stands for the deep one.
const PROBCUT_DEPTH: i32 = 3;
const PROBCUT_MARGIN: i32 = 12;
const PROBCUT_MARGIN_A_PLY: i32 = 6;
/// The shallow search's share of the depth.
const PROBCUT_TENTHS: i32 = 3;
const MOVES_NOT_REDUCED: usize = 2;
const LATENESS_A_PLY_OF_REDUCTION: u32 = 3;
/// Both sides must go and come back.
const PLIES_TO_REPEAT: usize = 4;
/// A move's history is the share of its recent tries that were best, out of this.
const FULL_HISTORY: i16 = 4096;
const HISTORY_MEMORY: i16 = 32;

#[derive(Clone, Copy)]
struct Candidate {
    chosen: Move,
    /// Among the legal moves.
    place: u8,
    promise: i16,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: i32,
    quiet_plies: usize,
}

impl Node {
    #[inline(always)]
    fn after(&self, chosen: Move) -> Self {
        let is_quiet = self.position.is_reversible(chosen);
        Self {
            position: self.position.after(chosen),
            ply: self.ply + 1,
            quiet_plies: if is_quiet { self.quiet_plies + 1 } else { 0 },
        }
    }

    /// A win that was found on another path may come too late here, by the rule of forty moves.
    #[inline(always)]
    fn has_time_for(&self, score: i32) -> bool {
        let plies_to_end = (WIN - score.abs()) as usize;
        score.abs() <= LARGEST_ESTIMATE || self.quiet_plies + plies_to_end <= MAX_QUIET_PLIES
    }
}

/// What a search finds out that is still of use at the next move.
pub(super) struct Memory {
    table: Table,
    /// By side, by the square left, and by direction.
    history: [[[i16; 4]; BITS]; 2],
}

impl Memory {
    pub fn new(depth_limit: Option<u32>, meter: &Meter) -> Self {
        Self {
            table: Table::new(table_size(depth_limit, meter)),
            history: [[[FULL_HISTORY / 2; 4]; BITS]; 2],
        }
    }

    /// Whether it has the size that a search with no depth limit would ask for.
    pub fn suits(&self, meter: &Meter) -> bool {
        self.table.size() == table_size(None, meter)
    }
}

fn entries_for(depth: u32) -> usize {
    16_usize.saturating_mul(2_usize.saturating_pow(depth))
}

/// The most that a search to this depth takes.
pub(super) fn table_bytes(depth: u32) -> usize {
    entries_for(depth).saturating_mul(size_of::<Entry>())
}

fn table_size(depth_limit: Option<u32>, meter: &Meter) -> usize {
    let by_depth = entries_for(depth_limit.unwrap_or(MAX_DEPTH));
    let by_time = (meter.seconds_left() * ENTRIES_A_SECOND).min(MOST_ENTRIES) as usize;
    // A table that is kept from the last move may be there beside this one.
    let by_memory = meter.budget.memory as usize / 2 / size_of::<Entry>();
    1 << by_depth.min(by_time).min(by_memory).max(1).ilog2()
}

struct Search<'a> {
    weights: &'a [f32],
    meter: &'a mut Meter,
    memory: &'a mut Memory,
    /// The keys of the positions that led to the one in hand.
    path: Vec<u64>,
    /// The moves of every position on the path, one list after another.
    candidates: Vec<Candidate>,
    nodes: u64,
    depth: u32,
}

/// [`deepen`], with nothing remembered.
pub(super) fn best_move(
    game: &Checkers,
    weights: &[f32],
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Result<Choice<Move>, Limit> {
    let mut memory = Memory::new(depth_limit, meter);
    deepen(game, weights, depth_limit, &mut memory, meter)
}

/// Searches one ply deeper each time, until the depth or the budget is used up.
pub(super) fn deepen(
    game: &Checkers,
    weights: &[f32],
    depth_limit: Option<u32>,
    memory: &mut Memory,
    meter: &mut Meter,
) -> Result<Choice<Move>, Limit> {
    let last_depth = depth_limit.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH);
    let mut search = Search {
        weights,
        memory,
        meter,
        path: game.repeatable().map(Position::key).collect(),
        candidates: Vec::with_capacity(128),
        nodes: 0,
        depth: 0,
    };
    let root = Node {
        position: *game.position(),
        ply: 0,
        quiet_plies: search.path.len(),
    };
    let moves = root.position.legal_moves();
    let mut choice = Choice::unsearched(moves.first().copied());
    for depth in 1..=last_depth {
        search.depth = depth;
        let mut line = Vec::new();
        let expected = choice.score.filter(|_| depth >= ASPIRATION_DEPTH);
        match search.aspire(&root, expected.map(|score| score as i32), &mut line) {
            Ok(score) => choice = chosen_by(line, score, depth),
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(_) => {
                // The last best move is tried first, so one that has replaced it is better.
                if !line.is_empty() && line.first() != choice.chosen.as_ref() {
                    choice.chosen = line.first().copied();
                    choice.line = line;
                }
                break;
            }
        }
        let is_proved = choice.plies.is_some_and(|plies| plies <= depth);
        let is_forced = moves.len() == 1 && depth_limit.is_none() && depth >= FORCED_MOVE_DEPTH;
        if is_proved || is_forced {
            break;
        }
    }
    choice.nodes = search.nodes;
    Ok(choice)
}

fn chosen_by(line: Vec<Move>, score: i32, depth: u32) -> Choice<Move> {
    let mut choice = Choice {
        chosen: line.first().copied(),
        depth: Some(depth),
        line,
        ..Choice::default()
    };
    if score.abs() <= LARGEST_ESTIMATE {
        choice.score = Some(score.into());
    } else {
        choice.value = if score > 0 { Value::Win } else { Value::Loss };
        choice.plies = Some((WIN - score.abs()) as u32);
    }
    choice
}

/// The score as seen from `plies` further down, where a win or a loss is that much nearer.
fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() > LARGEST_ESTIMATE {
        score + score.signum() * plies
    } else {
        score
    }
}

impl Search<'_> {
    /// Searches with a narrow window round the expected score, and widens it until the score fits.
    fn aspire(
        &mut self,
        root: &Node,
        expected: Option<i32>,
        line: &mut Vec<Move>,
    ) -> Result<i32, Limit> {
        let mut margin = ASPIRATION_MARGIN;
        let mut alpha = expected.map_or(-WIN, |score| score - margin);
        let mut beta = expected.map_or(WIN, |score| score + margin);
        loop {
            let score = self.negamax(root, self.depth as i32, alpha, beta, line)?;
            margin = WIN.min(3 * margin);
            if score <= alpha && alpha > -WIN {
                alpha = (score - margin).max(-WIN);
            } else if score >= beta && beta < WIN {
                beta = (score + margin).min(WIN);
            } else {
                return Ok(score);
            }
        }
    }

    /// Where the window is open, `line` gets the moves down to the position that gave the score.
    #[inline(always)]
    fn negamax(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        line: &mut Vec<Move>,
    ) -> Result<i32, Limit> {
        self.nodes += 1;
        self.meter.tick(self.nodes, || Activity::Deepening {
            depth: self.depth,
            score: None,
        })?;
        let position = &node.position;
        if !position.can_move() {
            return Ok(node.ply - WIN);
        }
        if node.ply > 0 && self.is_drawn(node) {
            return Ok(0);
        }
        // No position is judged with a capture pending.
        let must_capture = position.capturers() != 0;
        if depth <= 0 && !must_capture {
            // At the horizon, a piece under attack gets one move to save itself.
            if depth < 0 || position.passed().capturers() == 0 {
                let estimate = value(self.weights, position) as i32;
                return Ok(estimate.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE));
            }
        }
        self.expand_accelerated(node, depth, alpha, beta, line)
    }

    /// The one real call in the recursion. A leaf is judged without it.
    #[inline(never)]
    fn expand_accelerated(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        line: &mut Vec<Move>,
    ) -> Result<i32, Limit> {
        cpu::accelerated(
            #[inline(always)]
            || self.expand(node, depth, alpha, beta, line),
        )
    }

    /// Asks the table, then a shallow search, and only then tries the moves.
    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        line: &mut Vec<Move>,
    ) -> Result<i32, Limit> {
        let position = &node.position;
        let key = position.key();
        let is_principal = beta - alpha > 1;
        let mut likely_best = None;
        if depth > 0
            && let Some(mut entry) = self.memory.table.get(key)
        {
            let is_in_time = node.has_time_for(entry.score);
            entry.score = nearer(entry.score, -node.ply);
            if !is_principal && is_in_time && entry.settles(depth, alpha, beta) {
                return Ok(entry.score);
            }
            likely_best = entry.best;
        }
        if !is_principal && depth >= PROBCUT_DEPTH && beta.abs() < LARGEST_ESTIMATE / 2 {
            let margin = PROBCUT_MARGIN + PROBCUT_MARGIN_A_PLY * depth;
            let raised = beta + margin;
            let shallow = depth * PROBCUT_TENTHS / 10;
            let score = self.negamax(node, shallow, raised - 1, raised, line)?;
            if score >= raised {
                let is_win = score > LARGEST_ESTIMATE;
                return Ok(if is_win { score } else { score - margin });
            }
        }

        let first = self.candidates.len();
        self.list_moves(position, likely_best);
        self.path.push(key);
        let mut entry = self.try_moves(node, first, depth, alpha, beta, line)?;
        self.path.pop();
        self.candidates.truncate(first);
        let score = entry.score;
        if depth > 0 {
            entry.key = key;
            entry.score = nearer(score, node.ply);
            entry.best = entry.best.or(likely_best);
            self.memory.table.put(entry);
        }
        Ok(score)
    }

    /// Tries the candidates from `first` on, the most promising first.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        first: usize,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        line: &mut Vec<Move>,
    ) -> Result<Entry, Limit> {
        let count = self.candidates.len() - first;
        let is_principal = beta - alpha > 1;
        // A forced move costs no depth.
        let is_free = count == 1 && depth > 0 && self.candidates[first].chosen.captured != 0;
        let next_depth = if is_free { depth } else { depth - 1 };
        let mut found = Entry {
            score: -WIN,
            depth: depth.max(0) as u8,
            ..Entry::default()
        };
        let mut rest = Vec::new();
        for tried in 0..count {
            let Candidate { chosen, place, .. } = self.next_best(first + tried);
            let child = node.after(chosen);
            let mut score = alpha + 1;
            if tried > 0 || !is_principal {
                let reduction = reduction(depth, tried, chosen, is_principal);
                let reduced = next_depth - reduction;
                score = -self.negamax(&child, reduced, -alpha - 1, -alpha, &mut rest)?;
                if score > alpha && reduction > 0 && !is_principal {
                    score = -self.negamax(&child, next_depth, -alpha - 1, -alpha, &mut rest)?;
                }
            }
            if is_principal && score > alpha {
                rest.clear();
                score = -self.negamax(&child, next_depth, -beta, -alpha, &mut rest)?;
            }
            found.score = found.score.max(score);
            if score <= alpha {
                continue;
            }
            alpha = score;
            found.best = Some(place);
            found.bound = Bound::Exact;
            if is_principal {
                line.clear();
                line.push(chosen);
                line.append(&mut rest);
            }
            if score >= beta {
                found.bound = Bound::AtLeast;
                if depth > 0 && chosen.captured == 0 {
                    self.remember_cut(&node.position, first, tried);
                }
                break;
            }
        }
        Ok(found)
    }

    /// One repetition counts as a draw, since whoever chose it could choose it again.
    #[inline(always)]
    fn is_drawn(&self, node: &Node) -> bool {
        if node.quiet_plies < PLIES_TO_REPEAT {
            return false;
        }
        let repeatable = &self.path[self.path.len() - node.quiet_plies..];
        node.quiet_plies >= MAX_QUIET_PLIES || repeatable.contains(&node.position.key())
    }

    #[inline(always)]
    fn history_of(&mut self, position: &Position, chosen: Move) -> &mut i16 {
        // The steps of 4, 5, -4 and -5 bits are 4, 5, 12 and 11 in a nibble.
        let step = chosen.to.place().wrapping_sub(chosen.from.place());
        let direction = step >> 2 & 2 | step & 1;
        &mut self.memory.history[position.mover as usize][chosen.from.place()][direction]
    }

    #[inline(always)]
    fn list_moves(&mut self, position: &Position, likely_best: Option<u8>) {
        let mut place: u8 = 0;
        position.for_each_move(
            #[inline(always)]
            |chosen| {
                let promise = if likely_best == Some(place) {
                    i16::MAX
                } else if chosen.captured != 0 {
                    chosen.captured.count_ones() as i16
                } else if position.crowns(chosen) {
                    FULL_HISTORY
                } else {
                    *self.history_of(position, chosen)
                };
                self.candidates.push(Candidate {
                    chosen,
                    place,
                    promise,
                });
                place = place.wrapping_add(1);
            },
        );
    }

    /// Brings the most promising of the untried moves to `next`.
    #[inline(always)]
    fn next_best(&mut self, next: usize) -> Candidate {
        let untried = &mut self.candidates[next..];
        let (mut best, mut most) = (0, i16::MIN);
        for (index, candidate) in untried.iter().enumerate() {
            best = select_unpredictable(candidate.promise > most, index, best);
            most = most.max(candidate.promise);
        }
        untried.swap(0, best);
        untried[0]
    }

    #[inline(always)]
    fn remember_cut(&mut self, position: &Position, first: usize, failures: usize) {
        for tried in 0..=failures {
            let target = if tried == failures { FULL_HISTORY } else { 0 };
            let history = self.history_of(position, self.candidates[first + tried].chosen);
            *history += (target - *history) / HISTORY_MEMORY;
        }
    }
}

/// The plies by which a late move is searched less deeply at first. They grow with the logarithms
/// of the depth and of the move's place in the order.
#[inline(always)]
fn reduction(depth: i32, tried: usize, chosen: Move, is_principal: bool) -> i32 {
    if depth <= 1 || chosen.captured != 0 || tried < MOVES_NOT_REDUCED {
        return 0;
    }
    let lateness = depth.ilog2() * (tried + 1).ilog2();
    let plies = lateness.div_ceil(LATENESS_A_PLY_OF_REDUCTION) as i32;
    (plies - i32::from(is_principal)).min(depth - 1)
}

#[cfg(test)]
mod tests {
    use super::super::{Evaluation, Weights};
    use super::*;
    use crate::budget::Budget;
    use crate::games::BoardGame;

    #[test]
    fn a_remembered_win_is_not_claimed_when_the_forty_moves_run_out_first() {
        // Black waits a move, and then takes the king that has to leave its corner.
        let game = Checkers::read("B:WK29:BK1,K22", &Evaluation::Shipped).unwrap();
        let Weights(weights) = Evaluation::Shipped.weights();
        let depth = 3;
        let mut meter = Meter::start(&Budget::default());
        let mut memory = Memory::new(Some(depth), &meter);
        let mut wins_after = |quiet_plies| {
            let mut search = Search {
                weights,
                meter: &mut meter,
                memory: &mut memory,
                path: vec![0; quiet_plies],
                candidates: Vec::new(),
                nodes: 0,
                depth,
            };
            let node = Node {
                position: *game.position(),
                ply: 0,
                quiet_plies,
            };
            let (alpha, beta) = (LARGEST_ESTIMATE, LARGEST_ESTIMATE + 1);
            let score = search.negamax(&node, depth as i32, alpha, beta, &mut Vec::new());
            score.unwrap() > LARGEST_ESTIMATE
        };
        assert!(wins_after(0));
        assert!(!wins_after(MAX_QUIET_PLIES - 1));
    }
}
