//! The moves of a game as they are played, and its end.

use super::wording::GameWording;
use crate::adversarial::{Side, Value};
use serde_json::json;

/// The name of the side that has won, if one has.
pub(super) fn winner<G: GameWording>(game: &G) -> Option<&'static str> {
    match Value::of(game.outcome()?, Side::Max) {
        Value::Win => Some(G::side_name(Side::Max)),
        Value::Loss => Some(G::side_name(Side::Min)),
        Value::Draw | Value::Unknown => None,
    }
}

/// For a game that is over.
pub(crate) fn ending<G: GameWording>(game: &G) -> String {
    match winner(game) {
        Some(side) => tr!("{side} wins.", side),
        None => phrase!("It is a draw.").into(),
    }
}

/// A move, with the positions on both sides of it.
pub(crate) struct PlayedMove<'a, G: GameWording> {
    pub before: &'a G,
    pub chosen: G::Move,
    pub after: &'a G,
}

impl<G: GameWording> PlayedMove<'_, G> {
    pub fn text(&self, notation: &G::Notation) -> String {
        tr!(
            "\n{side} plays {text}\n{diagram}",
            side = G::side_name(self.before.side_to_move()),
            text = self.before.move_text(self.chosen, notation),
            diagram = self.after.diagram(notation)
        )
    }

    pub fn json(&self) -> serde_json::Value {
        json!({
            "player": G::side_name(self.before.side_to_move()),
            "move": self.before.move_json(self.chosen),
            "board": self.after.to_string(),
            "winner": winner(self.after),
            "over": self.after.is_over(),
        })
    }
}
