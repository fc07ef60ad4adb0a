//! A player's own moves, beside the best.

use super::{Wording, summary};
use crate::present::words::{grouped, grouped_cost};
use crate::search::Cost;
use crate::session::by_hand::{Best, Hint, Playable, Tally};

pub(crate) fn hint<D: Wording + Playable>(hint: &Hint<D>) -> String {
    match hint {
        Hint::Move { next, best } => {
            let moves = counted!(best.moves, "{n} move" | "{n} moves");
            if best.is_proved {
                format!("Hint: {next}. From here it takes {moves}.")
            } else {
                format!("Hint: {next}. From here it takes at most {moves}.")
            }
        }
        Hint::None(report) => format!("No hint: {}.", summary::verdict(report)),
    }
}

/// Whether either route costs something other than its number of moves.
fn has_costs(played: Tally, best: Option<Best>) -> bool {
    let differs = |moves: usize, cost: Cost| cost != Cost::from(moves as u32);
    differs(played.moves, played.cost) || best.is_some_and(|it| differs(it.moves, it.cost))
}

pub(crate) fn progress(played: Tally, best: Option<Best>) -> String {
    let moves = grouped(played.moves as u64);
    let cost = grouped_cost(played.cost);
    match best {
        None if has_costs(played, best) => format!("Moves {moves} · cost {cost}"),
        None => format!("Moves {moves}"),
        Some(best) if has_costs(played, Some(best)) => {
            format!(
                "Moves {moves} · cost {cost} · the cheapest is {}",
                grouped_cost(best.cost)
            )
        }
        Some(best) if best.is_proved => {
            format!(
                "Moves {moves} · the optimum is {}",
                grouped(best.moves as u64)
            )
        }
        Some(best) => format!("Moves {moves} · best found {}", grouped(best.moves as u64)),
    }
}

pub(crate) fn solved(played: Tally, best: Option<Best>) -> String {
    let moves = counted!(played.moves, "{n} move" | "{n} moves");
    let cost = grouped_cost(played.cost);
    match best {
        None => format!("Solved in {moves}."),
        Some(best) if best.is_proved && best.cost == played.cost => {
            format!("Solved in {moves}: the optimum!")
        }
        Some(best) if has_costs(played, Some(best)) => {
            let least = grouped_cost(best.cost);
            format!("Solved in {moves} at cost {cost}; the solver's path costs {least}.")
        }
        Some(best) => {
            let fewest = grouped(best.moves as u64);
            format!("Solved in {moves}; the solver takes {fewest}.")
        }
    }
}
