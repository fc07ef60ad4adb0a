//! A player's own moves, beside the best.

use super::{Wording, summary};
use crate::present::words::{grouped, grouped_cost};
use crate::search::Cost;
use crate::session::by_hand::{Best, Hint, Playable, Tally};

pub(crate) fn hint<D: Wording + Playable>(hint: &Hint<D>) -> String {
    match hint {
        Hint::Move { next, best } => {
            let next = D::move_name(next);
            let moves = counted!(best.moves, "{n} move" | "{n} moves");
            if best.is_proved {
                tr!("Hint: {next}. From here it takes {moves}.", next, moves)
            } else {
                tr!(
                    "Hint: {next}. From here it takes at most {moves}.",
                    next,
                    moves
                )
            }
        }
        Hint::None(report) => tr!("No hint: {}.", summary::verdict(report)),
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
        None if has_costs(played, best) => tr!("Moves {moves} · cost {cost}", moves, cost),
        None => tr!("Moves {moves}", moves),
        Some(best) if has_costs(played, Some(best)) => {
            tr!(
                "Moves {moves} · cost {cost} · the cheapest is {}",
                grouped_cost(best.cost),
                moves,
                cost
            )
        }
        Some(best) if best.is_proved => {
            tr!(
                "Moves {moves} · the optimum is {}",
                grouped(best.moves as u64),
                moves
            )
        }
        Some(best) => tr!(
            "Moves {moves} · best found {}",
            grouped(best.moves as u64),
            moves
        ),
    }
}

pub(crate) fn solved(played: Tally, best: Option<Best>) -> String {
    let moves = counted!(played.moves, "{n} move" | "{n} moves");
    let cost = grouped_cost(played.cost);
    match best {
        None => tr!("Solved in {moves}.", moves),
        Some(best) if best.is_proved && best.cost == played.cost => {
            tr!("Solved in {moves}: the optimum!", moves)
        }
        Some(best) if has_costs(played, Some(best)) => {
            let least = grouped_cost(best.cost);
            tr!(
                "Solved in {moves} at cost {cost}; the solver's path costs {least}.",
                moves,
                cost,
                least
            )
        }
        Some(best) => {
            let fewest = grouped(best.moves as u64);
            tr!(
                "Solved in {moves}; the solver takes {fewest}.",
                moves,
                fewest
            )
        }
    }
}
