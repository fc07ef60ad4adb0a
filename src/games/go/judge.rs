//! Verdicts on the positions of one fight, and the moves that keep them.

use super::prover::{Evident, Prover};
use super::rules::{Ending, Move, Position, Terms, Threats, Verdict};
use super::solver;
use super::textbook::Textbook;
use crate::adversarial::{and_or_search, proof_number_search};
use crate::budget::{Limit, Meter};
use crate::notation::named_enum;
use std::cmp::Reverse;

named_enum! {
    pub(crate) enum Method { Auto = "auto", AndOr = "and-or", ProofNumber = "proof-number" }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Assessment {
    pub verdict: Verdict,
    /// A move that keeps the verdict. There is none if the fight is over.
    pub best: Option<Move>,
}

/// A move, and the verdict after it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rated {
    pub chosen: Move,
    pub verdict: Verdict,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Settled {
    Ended(Ending),
    Evident(Evident),
}

pub(crate) struct Judge {
    pub(super) terms: Terms,
    pub(super) prover: Box<dyn Prover>,
}

impl Judge {
    /// A judge of `start`, and of every position that can follow it.
    pub fn new(method: Method, terms: &Terms, start: &Position) -> Self {
        let prover = match method {
            Method::Auto => solver::tuned(terms, start),
            Method::AndOr => Box::new(Textbook::new(terms, and_or_search)),
            Method::ProofNumber => Box::new(Textbook::new(terms, proof_number_search)),
        };
        Self {
            terms: terms.clone(),
            prover,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.prover.nodes()
    }

    pub fn verdict(&mut self, position: &Position, meter: &mut Meter) -> Result<Verdict, Limit> {
        let mut is_captured = |threats| {
            let proved = self.prover.prove(position, threats, meter);
            proved.map(|proved| proved.is_captured)
        };
        // With no threats there are the fewest lines, and that search leaves only one more to do.
        if is_captured(Threats::NONE)? {
            Ok(if is_captured(Threats::DEFENDERS)? {
                Verdict::Dead
            } else {
                Verdict::Ko
            })
        } else {
            Ok(if is_captured(Threats::ATTACKERS)? {
                Verdict::Ko
            } else {
                Verdict::Alive
            })
        }
    }

    pub fn assess(&mut self, position: &Position, meter: &mut Meter) -> Result<Assessment, Limit> {
        let verdict = self.verdict(position, meter)?;
        if self.terms.ending(position).is_some() {
            return Ok(Assessment {
                verdict,
                best: None,
            });
        }
        let threats = self.threats_that_show(verdict, position);
        let proved = self.prover.prove(position, threats, meter)?;
        let best = proved
            .winning_move
            .unwrap_or_else(|| self.toughest_move(position));
        Ok(Assessment {
            verdict,
            best: Some(best),
        })
    }

    /// The threats under which a verdict is proved. A ko goes to the mover.
    pub(super) fn threats_that_show(&self, verdict: Verdict, position: &Position) -> Threats {
        match verdict {
            Verdict::Dead => Threats::DEFENDERS,
            Verdict::Alive => Threats::ATTACKERS,
            Verdict::Ko if self.terms.attacks(position.turn) => Threats::ATTACKERS,
            Verdict::Ko => Threats::DEFENDERS,
        }
    }

    /// For a mover who has lost: the move whose refutation took the most work. Among equals, it is
    /// the one nearest to a liberty of the target.
    fn toughest_move(&self, position: &Position) -> Move {
        let board = &position.board;
        let liberties = board.liberties(&board.string(self.terms.target));
        let merit = |chosen: &Move| {
            let (Move::Play(point), Ok(next)) = (*chosen, position.after(*chosen)) else {
                return None;
            };
            let distances = liberties
                .iter()
                .map(|liberty| board.grid.distance(point, *liberty));
            Some((self.prover.toughness(&next), Reverse(distances.min())))
        };
        let moves = self.free_moves(position).into_iter();
        moves.max_by_key(merit).unwrap_or(Move::Pass)
    }

    /// Why a position needs no search, if it does not.
    pub fn settled(&self, position: &Position) -> Option<Settled> {
        let ending = self.terms.ending(position).map(Settled::Ended);
        ending.or_else(|| self.prover.evident(position).map(Settled::Evident))
    }

    /// The verdict after each move that costs no threat.
    pub fn rate_moves(
        &mut self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Vec<Rated>, Limit> {
        let mut rated = Vec::new();
        for chosen in self.free_moves(position) {
            let next = position.after(chosen).expect("the move is legal");
            let verdict = self.verdict(&next, meter)?;
            rated.push(Rated { chosen, verdict });
        }
        Ok(rated)
    }

    fn free_moves(&self, position: &Position) -> Vec<Move> {
        if self.terms.ending(position).is_some() {
            return Vec::new();
        }
        let mut moves = self.terms.moves(position);
        moves.retain(|chosen| !position.is_retake(*chosen));
        moves
    }
}
