//! What a match's sequential test found.

use crate::games::sprt::{Sprt, Verdict};
use crate::present::Block;
use serde_json::{Value, json};

/// `first` names the player whose strength was tested.
pub(crate) fn block(test: &Sprt, first: &str) -> Block {
    let elo = test.elo;
    Block::Text(match test.verdict() {
        Some(Verdict::Stronger) => tr!("The sequential test finds {first} stronger.", first),
        Some(Verdict::NotStronger) => tr!(
            "The sequential test finds that {first} is not {elo} Elo stronger.",
            first,
            elo
        ),
        None => tr!("The sequential test is undecided; it needs more games."),
    })
}

pub(crate) fn json(test: &Sprt) -> Value {
    let verdict = match test.verdict() {
        Some(Verdict::Stronger) => "stronger",
        Some(Verdict::NotStronger) => "not_stronger",
        None => "undecided",
    };
    json!({
        "verdict": verdict,
        "elo": test.elo,
        "llr": test.log_likelihood_ratio(),
        "bound": Sprt::bound(),
        "pairs": test.pairs,
    })
}
