//! The tuned solver: df-pn on bitboards, with Benson's test for life.

mod benson;
mod bits;
mod dfpn;
mod estimate;
mod eyeless;
mod field;
mod frame;
mod knowledge;
mod moves;
mod table;

use super::prover::{Evident, Proved, Prover};
use super::rules::{Ending, Move, Position, Terms, Threats};
use crate::budget::{Limit, Meter};
use benson::is_unconditionally_alive;
use bits::{Bits, WholeBoard};
use dfpn::Search;
use eyeless::{Siege, capture_of_eyeless};
use field::{Field, NOWHERE, state_of};
use frame::Frame;
use table::Key;

/// A prover for `start` and every position that can follow it. It remembers what it has proved.
pub(super) fn tuned(terms: &Terms, start: &Position) -> Box<dyn Prover> {
    let frame = Frame::new(terms, &start.board);
    match frame.window.cells() {
        ..=64 => Tuned::<u64>::boxed(terms, start, frame),
        65..=128 => Tuned::<u128>::boxed(terms, start, frame),
        _ => Tuned::<WholeBoard>::boxed(terms, start, frame),
    }
}

struct Tuned<B> {
    terms: Terms,
    frame: Frame,
    search: Search<B>,
}

impl<B: Bits> Tuned<B> {
    fn boxed(terms: &Terms, start: &Position, frame: Frame) -> Box<dyn Prover> {
        let search = Search::new(Field::new(terms, &start.board, &frame));
        Box::new(Self {
            terms: terms.clone(),
            frame,
            search,
        })
    }
}

impl<B: Bits> Prover for Tuned<B> {
    fn prove(
        &mut self,
        position: &Position,
        threats: Threats,
        meter: &mut Meter,
    ) -> Result<Proved, Limit> {
        if let Some(ending) = self.terms.ending(position) {
            return Ok(Proved {
                is_captured: ending == Ending::Captured,
                winning_move: None,
            });
        }
        let state = state_of(&self.terms, &self.frame, position);
        let knowledge = self.search.solve(state, threats, meter)?;
        let is_captured = knowledge.is_captured(threats) == Some(true);
        let best = match knowledge.best {
            NOWHERE => Move::Pass,
            index => Move::Play(self.frame.point(index.into())),
        };
        Ok(Proved {
            is_captured,
            winning_move: (is_captured == state.attacker_moves).then_some(best),
        })
    }

    fn nodes(&self) -> u64 {
        self.search.nodes
    }

    fn toughness(&self, position: &Position) -> u8 {
        let state = state_of(&self.terms, &self.frame, position);
        self.search.table.work(&Key::of(&state))
    }

    fn evident(&self, position: &Position) -> Option<Evident> {
        let field = &self.search.field;
        let state = state_of(&self.terms, &self.frame, position);
        let target = field.flood(field.target, state.defender);
        if is_unconditionally_alive(field, &state) {
            return Some(Evident::TwoEyes);
        }
        let capture = capture_of_eyeless(field, &state, Siege::of(field, &state), target);
        capture.map(|_| Evident::NoRoomForEyes)
    }
}
