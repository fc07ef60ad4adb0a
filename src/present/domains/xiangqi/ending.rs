//! A whole ending: its totals, its layers and its file.

use super::values::{caveat, moves_to_mate};
use crate::games::xiangqi::piece::{BLACK, RED, side_name};
use crate::games::xiangqi::tables::{Material, Room, Totals, store};
use crate::present::words::{duration, grouped, megabytes};
use crate::present::{Block, Document, Table};
use serde_json::{Value, json};

/// Retrograde analysis, in lines that fit beside the board.
pub(crate) const PSEUDOCODE: [&str; 4] = [
    deferred!("no legal move: lost now"),
    deferred!("some move to a loss: won"),
    deferred!("every move to a win: lost"),
    deferred!("all that is left: drawn"),
];

pub(crate) fn layer_name(plies: usize) -> String {
    let moves = moves_to_mate(plies as u32);
    match plies {
        0 => phrase!("mated now").into(),
        _ if plies % 2 == 1 => tr!("mate in {moves}", moves),
        _ => tr!("mated in {moves}", moves),
    }
}

/// The answer of `ending`.
pub(crate) struct Summary {
    pub material: Material,
    /// With Red to move.
    pub red: Totals,
    pub black: Totals,
    pub seconds: f64,
}

impl Summary {
    fn layers(&self) -> usize {
        self.red.layers.len().max(self.black.layers.len())
    }

    fn caveat(&self) -> Option<&'static str> {
        caveat(self.material, self.layers().saturating_sub(1) as u32)
    }

    pub fn json(&self) -> Value {
        let mut object = totals_json(&self.red);
        object["black"] = totals_json(&self.black);
        object["ending"] = self.material.to_string().into();
        object["note"] = self.caveat().into();
        object["seconds"] = self.seconds.into();
        object
    }

    pub fn document(&self, shows_layers: bool) -> Document {
        let header = [
            phrase!("to move"),
            phrase!("positions" => "legal"),
            phrase!("a table's column of results" => "wins"),
            phrase!("a table's column of results" => "draws"),
            phrase!("a table's column of results" => "losses"),
            phrase!("longest win (plies)"),
        ];
        let rows = [
            totals_row(side_name(RED), &self.red),
            totals_row(side_name(BLACK), &self.black),
        ];
        let time = duration(self.seconds);
        let mut document = vec![
            Block::Heading(tr!(
                "{}, by retrograde analysis in {time}",
                self.material,
                time
            )),
            Block::Table(Table::new(header, rows)),
        ];
        if let Some(caveat) = self.caveat() {
            document.push(Block::Text(caveat.into()));
        }
        if shows_layers {
            let rows = (0..self.layers()).map(|plies| {
                let count =
                    |totals: &Totals| grouped(totals.layers.get(plies).copied().unwrap_or(0));
                vec![
                    plies.to_string(),
                    layer_name(plies),
                    count(&self.red),
                    count(&self.black),
                ]
            });
            let header = [
                phrase!("plies"),
                phrase!("of retrograde analysis" => "layer"),
                phrase!("Red to move"),
                phrase!("Black to move"),
            ];
            document.push(Block::Table(Table::new(header, rows)));
        }
        document
    }
}

fn totals_json(totals: &Totals) -> Value {
    json!({
        "legal": totals.legal(),
        "wins": totals.wins(),
        "draws": totals.draws,
        "losses": totals.losses(),
        "longest_win": totals.longest_win(),
        "longest_loss": totals.longest_loss(),
        "ply_sum": totals.ply_sum(),
        "layers": totals.layers,
    })
}

fn totals_row(side: &str, totals: &Totals) -> Vec<String> {
    let mut row = vec![side.to_owned()];
    row.extend([totals.legal(), totals.wins(), totals.draws, totals.losses()].map(grouped));
    row.push(
        totals
            .longest_win()
            .map_or("-".into(), |plies| plies.to_string()),
    );
    row
}

pub(crate) fn room_needed(material: Material) -> String {
    let disk = megabytes(store::file_bytes(material));
    let memory = megabytes(Room::of(material).to_build as u64);
    tr!(
        "the {material} tables take {disk} on disk, and {memory} of memory to build",
        material,
        disk,
        memory
    )
}
