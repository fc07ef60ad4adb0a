//! Weights, and what they make of a position.

use crate::games::BoardGame;
use crate::games::arena::Standing;
use crate::games::checkers::analysis::explain;
use crate::games::checkers::squares::side_name;
use crate::games::checkers::{Checkers, Feature, Weights, unsigned_if_zero};
use crate::notation::Named;
use crate::present::words::duration;
use crate::present::{Block, Document, Table};
use serde_json::{Map, Value, json};
use std::path::Path;

fn meaning(feature: Feature) -> &'static str {
    match feature {
        Feature::Men => phrase!("uncrowned pieces"),
        Feature::Kings => phrase!("crowned pieces"),
        Feature::BackRank => phrase!("men on the first row"),
        Feature::Centre => phrase!("men on the middle eight"),
        Feature::Mobility => phrase!("safe steps, in fours"),
        Feature::Advance => phrase!("rows gone early, in fours"),
        Feature::LateAdvance => phrase!("rows gone late, in fours"),
        Feature::Runaways => phrase!("men free to be crowned"),
        Feature::CentreKings => phrase!("kings on the middle eight"),
        Feature::TrappedKings => phrase!("kings with no safe step"),
        Feature::FirstKing => phrase!("having a king at all"),
        Feature::Exchanges => phrase!("a lead, as pieces get few"),
        Feature::Pursuit => phrase!("kings closing in, if ahead"),
        Feature::Refuge => phrase!("double corners, if behind"),
        Feature::Threats => phrase!("pieces that can capture"),
        Feature::Turn => phrase!("having the move"),
    }
}

/// In English it is the name that files of weights use.
pub(crate) fn feature_name(feature: Feature) -> &'static str {
    match feature {
        Feature::Men => phrase!("a feature of checkers" => "men"),
        Feature::Kings => phrase!("a feature of checkers" => "kings"),
        Feature::BackRank => phrase!("a feature of checkers" => "back-rank"),
        Feature::Centre => phrase!("a feature of checkers" => "centre"),
        Feature::Mobility => phrase!("a feature of checkers" => "mobility"),
        Feature::Advance => phrase!("a feature of checkers" => "advance"),
        Feature::LateAdvance => phrase!("a feature of checkers" => "late-advance"),
        Feature::Runaways => phrase!("a feature of checkers" => "runaways"),
        Feature::CentreKings => phrase!("a feature of checkers" => "centre-kings"),
        Feature::TrappedKings => phrase!("a feature of checkers" => "trapped-kings"),
        Feature::FirstKing => phrase!("a feature of checkers" => "first-king"),
        Feature::Exchanges => phrase!("a feature of checkers" => "exchanges"),
        Feature::Pursuit => phrase!("a feature of checkers" => "pursuit"),
        Feature::Refuge => phrase!("a feature of checkers" => "refuge"),
        Feature::Threats => phrase!("a feature of checkers" => "threats"),
        Feature::Turn => phrase!("a feature of checkers" => "turn"),
    }
}

/// A position's value, feature by feature.
pub(crate) fn explanation(game: &Checkers) -> Document {
    let explanation = explain(game);
    let mut rows = Vec::new();
    for share in explanation.shares.iter().filter(|it| it.amount != 0.0) {
        rows.push(vec![
            feature_name(share.feature).to_owned(),
            meaning(share.feature).to_owned(),
            format!("{:+.2}", unsigned_if_zero(share.amount, 2)),
            format!("{:.1}", unsigned_if_zero(share.weight, 1)),
            format!("{:+.1}", unsigned_if_zero(share.amount * share.weight, 1)),
        ]);
    }
    if let Some(points) = explanation.patterns {
        let cells = [
            phrase!("a feature of checkers" => "patterns"),
            phrase!("arrangements of pieces"),
            "",
            "",
        ];
        let mut row = cells.map(String::from).to_vec();
        row.push(format!("{:+.1}", unsigned_if_zero(points, 1)));
        rows.push(row);
    }
    let side = side_name(game.side_to_move());
    let total = unsigned_if_zero(explanation.total, 1);
    let mut document = vec![
        Block::Heading(tr!(
            "For {side}, it is worth {total} points",
            side,
            total = format!("{total:+.1}")
        )),
        Block::Table(Table::new(
            [
                phrase!("feature"),
                phrase!("what a feature counts" => "counts"),
                phrase!("one side's count less the other's" => "lead"),
                phrase!("weight"),
                phrase!("of a position's value" => "points"),
            ],
            rows,
        )),
        Block::Text(tr!(
            "A lead is {side}'s count less the other side's. Level features are left out.",
            side
        )),
    ];
    if game.position().capturers() != 0 {
        let warning = phrase!("A capture is due, so the search would play on before it judged.");
        document.push(Block::Text(warning.into()));
    }
    document
}

pub(crate) fn score_against_material(standing: Standing) -> String {
    tr!(
        "It scores {}% ± {} against material.",
        format!("{:.0}", 100.0 * standing.score()),
        format!("{:.0}", 100.0 * standing.margin())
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
            let weight = format!("{:.1}", unsigned_if_zero(self.weights.of(feature), 1));
            vec![feature.to_string(), meaning(feature).to_owned(), weight]
        });
        vec![
            Block::Heading(tr!(
                "Learned from {games} against itself, in {time}",
                games,
                time
            )),
            Block::Table(Table::new(
                [
                    phrase!("feature"),
                    phrase!("what a feature counts" => "counts"),
                    phrase!("weight"),
                ],
                rows,
            )),
            Block::Text(match self.file {
                Some(path) => tr!("The weights are in {}.", path.display()),
                None => phrase!("Add --out FILE to keep the weights.").into(),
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
