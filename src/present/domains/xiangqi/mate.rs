//! The answer of a search for a mate.

use crate::budget::{Limit, Reached};
use crate::games::xiangqi::mate::{Attack, Finding, MateSearch};
use crate::games::xiangqi::piece::side_name;
use crate::games::xiangqi::{Move, Notation, Position};
use crate::notation::Named;
use crate::present::limits;
use crate::present::words::{duration, paragraph};
use crate::present::{Block, Document, Table};

use serde_json::{Value, json};

pub(crate) struct MateAnswer<'a> {
    pub position: &'a Position,
    pub attack: Attack,
    pub search: MateSearch,
}

impl MateAnswer<'_> {
    fn line(&self) -> &[Move] {
        match &self.search.finding {
            Finding::Mate(line) => line,
            Finding::NoMate | Finding::Stopped { .. } => &[],
        }
    }

    fn verdict(&self) -> String {
        let side = side_name(self.position.to_move());
        let moves = self.line().len().div_ceil(2);
        match (&self.search.finding, self.attack) {
            (Finding::Mate(_), Attack::AnyMove) => tr!("{side} mates in {moves}.", side, moves),
            (Finding::Mate(_), Attack::ChecksOnly) => {
                tr!("{side} mates in {moves} by checks.", side, moves)
            }
            (Finding::NoMate, Attack::AnyMove) => tr!("{side} cannot force mate.", side),
            (Finding::NoMate, Attack::ChecksOnly) => {
                tr!("{side} cannot force mate by checks.", side)
            }
            (Finding::Stopped { searched: 0, .. }, _) => phrase!("Nothing is proved.").into(),
            (Finding::Stopped { searched, .. }, Attack::AnyMove) => {
                tr!(
                    "{side} has no mate within {}.",
                    counted!(*searched, "{n} move" | "{n} moves"),
                    side
                )
            }
            (Finding::Stopped { searched, .. }, Attack::ChecksOnly) => {
                tr!(
                    "{side} has no mate by checks within {}.",
                    counted!(*searched, "{n} move" | "{n} moves"),
                    side
                )
            }
        }
    }

    fn limit(&self) -> Option<Limit> {
        match self.search.finding {
            Finding::Stopped { limit, .. } => Some(limit),
            Finding::Mate(_) | Finding::NoMate => None,
        }
    }

    fn limit_text(&self) -> Option<String> {
        let limit = self.limit()?;
        let advice = limits::advice(limit, Reached::Unknown);
        Some(paragraph([limits::stopped(limit), advice]))
    }

    /// For a batch.
    pub fn one_line(&self) -> String {
        let detail = self
            .limit_text()
            .unwrap_or_else(|| self.position.write_line(self.line()));
        paragraph([self.verdict(), detail]).trim_end().to_owned()
    }

    pub fn json(&self) -> Value {
        let line: Vec<String> = self.line().iter().map(Move::to_string).collect();
        let status = match self.search.finding {
            Finding::Mate(_) => "solved",
            Finding::NoMate => "unsolvable",
            Finding::Stopped { .. } => "limit",
        };
        let mut object = json!({
            "status": status,
            "mate_in": (!line.is_empty()).then_some(line.len().div_ceil(2)),
            "move": line.first(),
            "line": line,
            "checks_only": self.attack == Attack::ChecksOnly,
            "nodes": self.search.nodes,
            "seconds": self.search.seconds,
        });
        if let Finding::Stopped { limit, searched } = self.search.finding {
            object["limit"] = limit.name().into();
            object["no_mate_within"] = searched.into();
            object["message"] = self.one_line().into();
        }
        object
    }

    pub fn document(&self) -> Document {
        let mut document = vec![Block::Heading(self.verdict())];
        if let Some(text) = self.limit_text() {
            document.push(Block::Text(text));
        }
        if !self.line().is_empty() {
            document.push(Block::Table(self.line_table()));
        }
        let nodes = counted!(self.search.nodes, "{n} node" | "{n} nodes");
        let time = duration(self.search.seconds);
        document.push(Block::Text(tr!("{nodes}, in {time}.", nodes, time)));
        document
    }

    fn line_table(&self) -> Table {
        let by_files = match Notation::usual() {
            Notation::Iccs | Notation::Wxf => Notation::Wxf,
            Notation::Chinese => Notation::Chinese,
        };
        let mut position = self.position.clone();
        let mut rows = Vec::new();
        for (number, round) in (1_usize..).zip(self.line().chunks(2)) {
            let mut row = vec![number.to_string(), String::new(), String::new()];
            for (cell, &chosen) in row[1..].iter_mut().zip(round) {
                *cell = format!("{chosen} ({})", position.write_move(chosen, by_files));
                position.play(chosen);
            }
            rows.push(row);
        }
        let attacker = self.position.to_move();
        Table::new(
            [
                phrase!("a table's column of move numbers" => "move"),
                side_name(attacker),
                side_name(attacker.opponent()),
            ],
            rows,
        )
    }
}
