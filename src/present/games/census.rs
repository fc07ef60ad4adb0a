//! The size of a game tree.

use crate::games::study::Census;
use crate::present::words::grouped;
use crate::present::{Block, Document, Table};
use serde_json::{Value, json};

pub(crate) fn document(census: &Census) -> Document {
    let table = match *census {
        Census::Whole {
            nodes,
            games,
            positions,
            distinct,
        } => Table::new(
            [
                phrase!("how many" => "nodes"),
                phrase!("how many" => "games"),
                phrase!("how many" => "positions"),
                phrase!("positions, less their symmetries" => "distinct"),
            ],
            [[nodes, games, positions, distinct].map(grouped).to_vec()],
        ),
        Census::ToDepth { nodes, leaves } => Table::new(
            [
                phrase!("how many" => "nodes"),
                phrase!("how many" => "leaves"),
            ],
            [[nodes, leaves].map(grouped).to_vec()],
        ),
    };
    vec![Block::Table(table)]
}

pub(crate) fn json(census: &Census) -> Value {
    match *census {
        Census::Whole {
            nodes,
            games,
            positions,
            distinct,
        } => json!({"nodes": nodes, "games": games, "positions": positions, "distinct": distinct}),
        Census::ToDepth { nodes, leaves } => json!({"nodes": nodes, "leaves": leaves}),
    }
}
