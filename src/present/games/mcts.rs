//! The counts of Monte Carlo tree search.

use super::wording::GameWording;
use crate::adversarial::MoveVisits;
use crate::present::Table;
use crate::present::json::number;
use crate::present::words::grouped;
use serde_json::{Value, json};

pub(crate) fn visits_table<G: GameWording>(game: &G, moves: &[MoveVisits<G::Move>]) -> Table {
    let rows = moves.iter().map(|counts| {
        vec![
            game.move_name(counts.chosen),
            counts.wins.to_string(),
            grouped(counts.visits.into()),
            ucb_text(counts.ucb),
        ]
    });
    Table::new(
        [
            phrase!("a table's column of moves" => "move"),
            phrase!("a table's column of results" => "wins"),
            phrase!("how many" => "visits"),
            "UCB",
        ],
        rows,
    )
}

pub(crate) fn ucb_text(ucb: Option<f64>) -> String {
    match ucb {
        Some(ucb) => format!("{ucb:.3}"),
        None => "-".into(),
    }
}

pub(super) fn visits_json<G: GameWording>(game: &G, moves: &[MoveVisits<G::Move>]) -> Value {
    let object = |counts: &MoveVisits<G::Move>| {
        json!({
            "move": game.move_json(counts.chosen),
            "visits": counts.visits,
            "wins": number(counts.wins),
            "ucb": counts.ucb,
        })
    };
    moves.iter().map(object).collect()
}
