//! Weights, and what they make of a position.

use crate::games::BoardGame;
use crate::games::arena::Standing;
use crate::games::checkers::engine::explain;
use crate::games::checkers::squares::side_name;
use crate::games::checkers::{Checkers, Feature, Weights};
use crate::notation::Named;
use crate::present::words::duration;
use crate::present::{Block, Document, Table};
use serde_json::{Map, Value, json};
use std::path::Path;

fn meaning(feature: Feature) -> &'static str {
    match feature {
        Feature::Men => "uncrowned pieces",
        Feature::Kings => "crowned pieces",
        Feature::BackRank => "men on the first row",
        Feature::Centre => "men on the middle eight",
        Feature::Mobility => "safe steps, in fours",
        Feature::Advance => "rows gone early, in fours",
        Feature::LateAdvance => "rows gone late, in fours",
        Feature::Runaways => "men free to be crowned",
        Feature::CentreKings => "kings on the middle eight",
        Feature::TrappedKings => "kings with no safe step",
        Feature::FirstKing => "having a king at all",
        Feature::Exchanges => "a lead, as pieces get few",
        Feature::Pursuit => "kings closing in, if ahead",
        Feature::Refuge => "double corners, if behind",
        Feature::Threats => "pieces that can capture",
        Feature::Turn => "having the move",
    }
}

/// A position's value, feature by feature.
pub(crate) fn explanation(game: &Checkers) -> Document {
    let explanation = explain(game);
    let mut rows = Vec::new();
    for share in explanation.shares.iter().filter(|it| it.amount != 0.0) {
        rows.push(vec![
            share.feature.to_string(),
            meaning(share.feature).to_owned(),
            format!("{:+.2}", share.amount),
            format!("{:.1}", share.weight),
            format!("{:+.1}", share.amount * share.weight),
        ]);
    }
    if let Some(points) = explanation.patterns {
        let cells = ["patterns", "men in blocks of 4 by 4", "", ""];
        let mut row = cells.map(String::from).to_vec();
        row.push(format!("{points:+.1}"));
        rows.push(row);
    }
    let side = side_name(game.side_to_move());
    let total = explanation.total;
    let mut document = vec![
        Block::Heading(format!("For {side}, it is worth {total:+.1} points")),
        Block::Table(Table::new(
            ["feature", "counts", "lead", "weight", "points"],
            rows,
        )),
        Block::Text(format!(
            "A lead is {side}'s count less the other side's. Level features are left out."
        )),
    ];
    if game.position().capturers() != 0 {
        let warning = "A capture is due, so the search would play on before it judged.";
        document.push(Block::Text(warning.into()));
    }
    document
}

pub(crate) fn score_against_material(standing: Standing) -> String {
    format!(
        "It scores {:.0}% ± {:.0} against material.",
        100.0 * standing.score(),
        100.0 * standing.margin()
    )
}

/// What `train` has learned.
pub(crate) struct Trained<'a> {
    pub weights: &'a Weights,
    pub games: u32,
    pub seed: u64,
    pub seconds: f64,
    pub file: Option<&'a Path>,
}

impl Trained<'_> {
    pub fn document(&self) -> Document {
        let games = counted!(self.games, "{n} game" | "{n} games");
        let time = duration(self.seconds);
        let rows = Feature::ALL.iter().map(|&feature| {
            let weight = format!("{:.1}", self.weights.of(feature));
            vec![feature.to_string(), meaning(feature).to_owned(), weight]
        });
        vec![
            Block::Heading(format!("Learned from {games} against itself, in {time}")),
            Block::Table(Table::new(["feature", "counts", "weight"], rows)),
            Block::Text(match self.file {
                Some(path) => format!("The weights are in {}.", path.display()),
                None => "Add --out FILE to keep the weights.".into(),
            }),
        ]
    }

    pub fn json(&self) -> Value {
        let mut weights = Map::new();
        for &feature in Feature::ALL {
            weights.insert(feature.to_string(), self.weights.of(feature).into());
        }
        json!({
            "games": self.games,
            "seed": self.seed,
            "weights": weights,
            "file": self.file.map(Path::to_string_lossy),
            "seconds": self.seconds,
        })
    }
}
