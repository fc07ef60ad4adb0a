//! What `game train` has done.

use crate::present::words::duration;
use crate::present::{Block, Document};
use serde_json::{Value, json};
use std::path::Path;

/// In the source.
const SHIPPED: &str = "src/games/mnk/gomoku/shipped.weights";

pub(crate) struct Trained<'a> {
    pub games: usize,
    pub positions: usize,
    pub seed: u64,
    pub seconds: f64,
    pub file: &'a Path,
}

impl Trained<'_> {
    pub fn document(&self) -> Document {
        let learned = tr!(
            "Learned from {positions} of {games} in {time}. The weights are in {file}.",
            positions = counted!(self.positions, "{n} position" | "{n} positions"),
            games = counted!(self.games, "{n} game" | "{n} games"),
            time = duration(self.seconds),
            file = self.file.display()
        );
        let next = tr!(
            "To play with them, put that file at {SHIPPED} and build again.",
            SHIPPED
        );
        vec![Block::Text(learned), Block::Text(next)]
    }

    pub fn json(&self) -> Value {
        json!({
            "games": self.games,
            "positions": self.positions,
            "seed": self.seed,
            "seconds": self.seconds,
            "file": self.file.display().to_string(),
        })
    }
}
