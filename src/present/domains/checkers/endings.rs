//! The results of whole endings.

use crate::games::checkers::endings::{Force, Material, Totals};
use crate::games::checkers::squares::{BLACK, WHITE, side_name};
use crate::present::words::{duration, grouped};
use crate::present::{Block, Document, Table};
use serde_json::{Value, json};

pub(crate) struct Solved {
    pub material: Material,
    pub totals: Totals,
}

fn letters(force: Force) -> String {
    "K".repeat(force.kings as usize) + &"m".repeat(force.men as usize)
}

pub(crate) fn document(endings: &[Solved], seconds: f64) -> Document {
    let rows = endings.iter().map(|Solved { material, totals }| {
        vec![
            letters(material.black),
            letters(material.white),
            grouped(totals.wins),
            grouped(totals.draws),
            grouped(totals.losses),
            totals.longest_win.to_string(),
        ]
    });
    let headings = [
        side_name(BLACK),
        side_name(WHITE),
        phrase!("a table's column of results" => "wins"),
        phrase!("a table's column of results" => "draws"),
        phrase!("a table's column of results" => "losses"),
        phrase!("longest win"),
    ];
    let time = duration(seconds);
    vec![
        Block::Table(Table::new(headings, rows)),
        Block::Text(tr!(
            "Black is to move. K is a king and m a man, and wins are in plies. Solved in {time}.",
            time
        )),
    ]
}

pub(crate) fn json(endings: &[Solved], seconds: f64) -> Value {
    let objects = endings.iter().map(|Solved { material, totals }| {
        json!({
            "black_kings": material.black.kings,
            "black_men": material.black.men,
            "white_kings": material.white.kings,
            "white_men": material.white.men,
            "wins": totals.wins,
            "draws": totals.draws,
            "losses": totals.losses,
            "longest_win": totals.longest_win,
        })
    });
    json!({"endings": objects.collect::<Value>(), "seconds": seconds})
}
