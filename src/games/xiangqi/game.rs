//! A game: a position with the moves that led to it, and the rules that need them.

use super::evaluation;
use super::piece::{BLACK, Piece, RED};
use super::position::{Move, Position};
use crate::adversarial::{Game, Outcome, Refinable, Side, Turn};

/// Sixty moves each with no capture are a draw.
pub(super) const MAX_QUIET_PLIES: u32 = 120;
/// A position cannot come for the third time sooner than this.
const PLIES_TO_REPEAT_TWICE: u32 = 8;

/// What it takes to undo a move.
#[derive(Clone, Copy)]
struct Before {
    key: u64,
    quiet_plies: u32,
    captured: Option<Piece>,
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum End {
    /// Checkmate and stalemate both lose.
    NoMove,
    Repetition,
    /// The side that gave every check has lost.
    PerpetualCheck(Side),
    SixtyMoves,
}

#[derive(Clone)]
pub(crate) struct Xiangqi {
    position: Position,
    played: Vec<Move>,
    history: Vec<Before>,
    quiet_plies: u32,
}

impl Xiangqi {
    /// `position` must have passed [`Position::check`].
    pub fn new(position: Position, quiet_plies: u32) -> Self {
        Self {
            position,
            played: Vec::new(),
            history: Vec::new(),
            quiet_plies,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn moves_played(&self) -> &[Move] {
        &self.played
    }

    /// The plies since the last capture.
    pub(super) fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    pub fn end(&self) -> Option<End> {
        if !self.position.has_move() {
            return Some(End::NoMove);
        }
        if let Some(plies) = self.plies_of_third_repetition() {
            return Some(self.judge_repetition(plies));
        }
        (self.quiet_plies >= MAX_QUIET_PLIES).then_some(End::SixtyMoves)
    }

    /// How far back the first of three equal positions lies.
    fn plies_of_third_repetition(&self) -> Option<usize> {
        if self.quiet_plies < PLIES_TO_REPEAT_TWICE {
            return None;
        }
        let earlier = self.history.iter().rev().take(self.quiet_plies as usize);
        let mut equal = (1..)
            .zip(earlier)
            .filter(|(_, before)| before.key == self.position.key());
        equal.nth(1).map(|(plies, _)| plies)
    }

    fn judge_repetition(&self, plies: usize) -> End {
        let mut always_checked = [true; 2];
        let mut position = self.position.clone();
        for &chosen in self.played.iter().rev().take(plies) {
            always_checked[position.to_move() as usize] &= position.is_in_check();
            position.undo(chosen, None);
        }
        match always_checked {
            [true, false] => End::PerpetualCheck(BLACK),
            [false, true] => End::PerpetualCheck(RED),
            _ => End::Repetition,
        }
    }
}

impl Game for Xiangqi {
    type Move = Move;

    fn turn(&self) -> Turn {
        match self.position.to_move() {
            RED => Turn::Max,
            BLACK => Turn::Min,
        }
    }

    fn moves(&self, list: &mut Vec<Move>) {
        self.position.add_moves(list);
    }

    fn move_count(&self, _: &mut Vec<Move>) -> usize {
        self.position.move_count()
    }

    fn play(&mut self, chosen: Move) {
        let key = self.position.key();
        let captured = self.position.play(chosen);
        self.played.push(chosen);
        self.history.push(Before {
            key,
            quiet_plies: self.quiet_plies,
            captured,
        });
        self.quiet_plies = match captured {
            Some(_) => 0,
            None => self.quiet_plies + 1,
        };
    }

    fn undo(&mut self) {
        if let Some((chosen, before)) = self.played.pop().zip(self.history.pop()) {
            self.position.undo(chosen, before.captured);
            self.quiet_plies = before.quiet_plies;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.end()? {
            End::NoMove => Outcome::Win(self.position.to_move().opponent()),
            End::PerpetualCheck(checker) => Outcome::Win(checker.opponent()),
            End::Repetition | End::SixtyMoves => Outcome::Draw,
        })
    }
}

impl Refinable for Xiangqi {
    fn key(&self) -> u64 {
        self.position.key()
    }

    fn promise(&self, chosen: Move) -> i64 {
        evaluation::promise(&self.position, chosen).into()
    }

    fn noisy_moves(&self, list: &mut Vec<Move>) {
        if self.position.is_in_check() {
            self.position.add_moves(list);
        } else {
            self.position.add_captures(list);
            list.retain(|capture| !evaluation::loses_material(&self.position, *capture));
        }
    }

    fn is_forced(&self) -> bool {
        self.position.is_in_check()
    }

    fn is_ended_by_history(&self) -> bool {
        self.position.has_move()
    }
}

impl std::fmt::Display for Xiangqi {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.position.fmt(f)
    }
}
