//! A player's own moves, beside the best.

use super::{Wording, summary};
use crate::present::words::{counted, grouped};
use crate::session::by_hand::{Best, Hint, Playable};

pub(crate) fn hint<D: Wording + Playable>(hint: &Hint<D>) -> String {
    match hint {
        Hint::Move { next, best } => {
            let moves = counted(best.moves, "move");
            if best.is_proved {
                format!("Hint: {next}. From here it takes {moves}.")
            } else {
                format!("Hint: {next}. From here it takes at most {moves}.")
            }
        }
        Hint::None(report) => format!("No hint: {}.", summary::verdict(report)),
    }
}

pub(crate) fn progress(played: usize, best: Option<Best>) -> String {
    let played = grouped(played as u64);
    let Some(best) = best else {
        return format!("Moves {played}");
    };
    let moves = grouped(best.moves as u64);
    if best.is_proved {
        format!("Moves {played} · the optimum is {moves}")
    } else {
        format!("Moves {played} · best found {moves}")
    }
}

pub(crate) fn solved(played: usize, best: Option<Best>) -> String {
    let moves = counted(played, "move");
    match best {
        Some(best) if best.is_proved && best.moves == played => {
            format!("Solved in {moves}: the optimum!")
        }
        Some(best) => {
            let fewest = grouped(best.moves as u64);
            format!("Solved in {moves}; the solver takes {fewest}.")
        }
        None => format!("Solved in {moves}."),
    }
}
