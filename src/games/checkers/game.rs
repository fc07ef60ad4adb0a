//! A game: its moves so far, and how it ends.

use super::position::{Move, Position};
use super::squares::{BLACK, WHITE};
use super::weights::Evaluation;
use crate::adversarial::{Game, Outcome, Turn};
use crate::random::Random;
use rustc_hash::FxHashSet;

/// Forty moves each.
pub(super) const MAX_QUIET_PLIES: usize = 80;
/// How often a random opening move is one that leaves nothing to capture.
const OPENING_CARE: f64 = 0.8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum End {
    NoMove,
    Repetition,
    FortyMoves,
}

#[derive(Clone, Copy)]
struct Moment {
    position: Position,
    /// Since a capture or a man's move.
    quiet_plies: usize,
}

#[derive(Clone)]
pub(crate) struct Checkers {
    now: Moment,
    earlier: Vec<Moment>,
    pub(super) moves: Vec<Move>,
    /// What the computer judges positions by.
    pub evaluation: Evaluation,
}

impl Checkers {
    pub fn new(position: Position, evaluation: Evaluation) -> Self {
        Self {
            now: Moment {
                position,
                quiet_plies: 0,
            },
            earlier: Vec::new(),
            moves: Vec::new(),
            evaluation,
        }
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn first_position(&self) -> &Position {
        &self.earlier.first().unwrap_or(&self.now).position
    }

    pub(super) fn has_passed(&self, position: &Position) -> bool {
        self.earlier.iter().any(|old| old.position == *position)
    }

    /// The earlier positions that could come again, oldest first.
    pub(super) fn repeatable(&self) -> impl ExactSizeIterator<Item = &Position> {
        let first = self.earlier.len() - self.now.quiet_plies;
        self.earlier[first..].iter().map(|moment| &moment.position)
    }

    /// Whether a position that could come again has come twice already.
    pub(super) fn has_repeated(&self) -> bool {
        let mut seen = FxHashSet::default();
        let mut positions = self.repeatable().chain([self.position()]);
        positions.any(|position| !seen.insert(position.key()))
    }

    pub fn end(&self) -> Option<End> {
        let repeats = self.repeatable().filter(|old| *old == self.position());
        if !self.position().can_move() {
            Some(End::NoMove)
        } else if repeats.count() >= 2 {
            Some(End::Repetition)
        } else if self.now.quiet_plies >= MAX_QUIET_PLIES {
            Some(End::FortyMoves)
        } else {
            None
        }
    }

    pub(super) fn play_at_random(&mut self, plies: usize, random: &mut Random) {
        for _ in 0..plies {
            let all = self.legal_moves();
            let mut safe = all.clone();
            safe.retain(|chosen| self.position().after(*chosen).capturers() == 0);
            let is_careful = random.chance(OPENING_CARE) && !safe.is_empty();
            if let Some(&chosen) = random.pick(if is_careful { &safe } else { &all }) {
                self.play(chosen);
            }
        }
    }
}

impl Game for Checkers {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.position().mover {
            BLACK => Turn::Max,
            WHITE => Turn::Min,
        }
    }

    fn moves(&self, list: &mut Vec<Move>) {
        self.position().for_each_move(|chosen| list.push(chosen));
    }

    fn play(&mut self, chosen: Move) {
        self.earlier.push(self.now);
        self.moves.push(chosen);
        if self.position().is_reversible(chosen) {
            self.now.quiet_plies += 1;
        } else {
            self.now.quiet_plies = 0;
        }
        self.now.position = self.position().after(chosen);
    }

    fn undo(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.now = before;
            self.moves.pop();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.end()? {
            End::NoMove => Outcome::Win(self.position().mover.opponent()),
            End::Repetition | End::FortyMoves => Outcome::Draw,
        })
    }
}
