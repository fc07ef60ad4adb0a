//! What the tables say of a position and of its moves.

use crate::adversarial::retrograde::Verdict;
use crate::adversarial::{Choice, Value};
use crate::games::xiangqi::piece::side_name;
use crate::games::xiangqi::tables::{Material, Missing, Room, Tablebase};
use crate::games::xiangqi::{Move, Position, Xiangqi};
use crate::notation::{Error, error};
use crate::present::games::choice;
use crate::present::limits;
use crate::present::words::megabytes;
use crate::present::{Block, Document, Table};
use crate::text::joined;

/// The plies in which a game must have a capture or be drawn.
const SIXTY_MOVES: u32 = 120;

/// The winner's moves.
pub(crate) fn moves_to_mate(plies: u32) -> u32 {
    plies.div_ceil(2)
}

/// A move's worth, beside that of the best one.
pub(crate) fn move_value(verdict: Verdict, best: Verdict) -> String {
    match (verdict, best) {
        (Verdict::Win(plies), _) => tr!("mate in {}", moves_to_mate(plies)),
        (Verdict::Draw, Verdict::Win(_)) => phrase!("throws away the win").into(),
        (Verdict::Draw, _) => phrase!("holds the draw").into(),
        (Verdict::Loss(plies), _) => tr!("mated in {}", moves_to_mate(plies)),
    }
}

/// The same for a move that was only searched.
pub(crate) fn searched_value(choice: &Choice<Move>) -> String {
    match (choice.value, choice.plies) {
        (Value::Win, Some(plies)) => tr!("mate in {}", moves_to_mate(plies)),
        (Value::Loss, Some(plies)) => tr!("mated in {}", moves_to_mate(plies)),
        (Value::Draw, _) => phrase!("a game's result" => "draw").into(),
        _ => tr!("score {}", format!("{:+}", choice.score.unwrap_or(0))),
    }
}

pub(crate) fn position_value(position: &Position, verdict: Verdict) -> String {
    let mover = side_name(position.to_move());
    let other = side_name(position.to_move().opponent());
    match verdict {
        Verdict::Win(plies) => tr!("{mover} mates in {}.", moves_to_mate(plies), mover),
        Verdict::Draw => phrase!("Neither side can force mate.").into(),
        Verdict::Loss(0) => tr!("{mover} is mated.", mover),
        Verdict::Loss(plies) => tr!("{other} mates in {}.", moves_to_mate(plies), other),
    }
}

/// The rules of play that could change what the tables say, if there are any.
pub(crate) fn caveat(material: Material, longest: u32) -> Option<&'static str> {
    if material.both_sides_attack() {
        Some(phrase!(
            "The rules of repetition, perpetual check and sixty moves are not applied."
        ))
    } else if longest > SIXTY_MOVES {
        Some(phrase!("The rule of sixty moves is not applied."))
    } else {
        None
    }
}

/// Why the tables give no answer.
pub(crate) fn missing(material: Material, missing: Missing) -> Error {
    let room = Room::of(material);
    match missing {
        Missing::Failed(error) => error,
        Missing::Stopped(limit) => error!("the tables were not built. {}", limits::stopped(limit)),
        Missing::NotStored if room.can_be_numbered => error!(
            "the tables of {material} take {size}, so they are built only on request: \
             run 'searchlab tables build {material}'",
            size = megabytes(room.tables as u64),
            material
        ),
        Missing::NotStored => {
            error!("this position has too many pieces for a table; try 'mate' or 'best'")
        }
    }
}

/// The answer of `solve`.
pub(crate) struct Solution<'a> {
    pub position: &'a Position,
    pub tablebase: &'a Tablebase,
    pub seconds: f64,
}

impl Solution<'_> {
    fn caveat(&self) -> Option<&'static str> {
        let plies = self.tablebase.verdict(self.position).plies();
        caveat(Material::of(self.position), plies.unwrap_or(0))
    }

    pub fn json(&self) -> serde_json::Value {
        let verdict = self.tablebase.verdict(self.position);
        let line = self.tablebase.best_line(self.position);
        let found = Choice {
            value: verdict.value(),
            plies: verdict.plies(),
            nodes: 1 + self.position.legal_moves().len() as u64,
            chosen: line.first().copied(),
            ..Choice::default()
        };
        let game = Xiangqi::new(self.position.clone(), 0);
        let mut object = choice::json(&game, &found, self.seconds);
        object["line"] = line.iter().map(Move::to_string).collect();
        object["ending"] = Material::of(self.position).to_string().into();
        object["note"] = self.caveat().into();
        object
    }

    pub fn document(&self) -> Document {
        let verdict = self.tablebase.verdict(self.position);
        let material = Material::of(self.position);
        let value = position_value(self.position, verdict);
        let mut document = vec![Block::Heading(tr!("{material}: {value}", material, value))];
        if let Some(plies) = verdict.plies().filter(|plies| *plies > 0) {
            let line = self
                .position
                .write_line(&self.tablebase.best_line(self.position));
            let plies = counted!(plies, "{n} half-move" | "{n} half-moves");
            document.push(Block::Text(tr!("Best line, {plies}: {line}", plies, line)));
        }
        if let Some(caveat) = self.caveat() {
            document.push(Block::Text(caveat.into()));
        }
        let moves = self.tablebase.rated_moves(self.position);
        if !moves.is_empty() {
            let rows = moves
                .chunk_by(|one, other| one.verdict == other.verdict)
                .map(|equal| {
                    let names = equal
                        .iter()
                        .map(|rated| self.position.move_name(rated.chosen));
                    vec![move_value(equal[0].verdict, verdict), joined(names, " ")]
                });
            document.push(Block::Table(Table::new(
                [
                    phrase!("what a move is worth" => "value"),
                    phrase!("a table's column of moves" => "moves"),
                ],
                rows,
            )));
        }
        document
    }
}
