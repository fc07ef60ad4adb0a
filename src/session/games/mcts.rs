//! The settings of Monte Carlo tree search.

use crate::adversarial::MctsSettings;
use crate::notation::bail;
use crate::session::setting::{Configurable, Setting, Whole};

const MOST_EXPLORATION: f64 = 1000.0;

impl Configurable for MctsSettings {
    fn settings() -> Vec<Setting<Self>> {
        vec![playouts(), exploration()]
    }
}

pub(super) fn playouts() -> Setting<MctsSettings> {
    Setting::new::<Option<Whole<1>>>(
        "playouts",
        phrase!(
            "The random games that mcts plays for a move; if not set, as many as its time allows"
        ),
        |mcts: &MctsSettings| mcts.playouts.map(|count| Whole(count.into())),
        |mcts, count| mcts.playouts = count.map(|Whole(count)| count as u32),
    )
    .placeholder("N")
    .suggesting(&["10", "100", "1000", "10000"])
}

pub(super) fn exploration() -> Setting<MctsSettings> {
    Setting::checked(
        "exploration",
        phrase!("C in mcts's U/N + C·√(ln N(parent) / N); usually 1.4"),
        |mcts: &MctsSettings| mcts.exploration,
        |mcts, exploration: Option<f64>| {
            if exploration.is_some_and(|c| !(0.0..=MOST_EXPLORATION).contains(&c)) {
                bail!(
                    "exploration must be from 0 to {MOST_EXPLORATION}; 1.4 is usual",
                    MOST_EXPLORATION
                );
            }
            mcts.exploration = exploration;
            Ok(())
        },
    )
    .placeholder("C")
    .suggesting(&["0", "0.7", "1.4", "3"])
}
