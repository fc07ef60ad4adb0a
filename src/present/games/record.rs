//! A game's moves and its position, as a document.

use super::choice::along_line;
use super::play::ending;
use super::wording::GameWording;
use crate::adversarial::Side;
use crate::present::{Block, Document, Table};

/// MAX's move and MIN's reply. A game that was set up may begin with the reply.
#[derive(Default)]
pub(crate) struct Round {
    pub max: String,
    pub min: String,
}

pub(crate) fn rounds<G: GameWording>(game: &G) -> Vec<Round> {
    let describe = |position: &G, chosen| (position.side_to_move(), position.move_name(chosen));
    let mut rounds: Vec<Round> = Vec::new();
    for (side, name) in along_line(&game.at_start(), game.played(), describe) {
        match (side, rounds.last_mut()) {
            (Side::Min, Some(round)) if round.min.is_empty() => round.min = name,
            (Side::Min, _) => rounds.push(Round {
                min: name,
                ..Round::default()
            }),
            (Side::Max, _) => rounds.push(Round {
                max: name,
                ..Round::default()
            }),
        }
    }
    rounds
}

pub(crate) fn document<G: GameWording>(game: &G) -> Document {
    let state = if game.is_over() {
        ending(game)
    } else {
        tr!("{} to move.", G::side_name(game.side_to_move()))
    };
    let mut document = vec![
        Block::Heading(game.title()),
        game.figure(),
        Block::Text(state),
    ];
    if !game.played().is_empty() {
        let header = [
            phrase!("a table's column of move numbers" => "move"),
            G::side_name(Side::Max),
            G::side_name(Side::Min),
        ];
        let numbered = (1_usize..).zip(rounds(game));
        let rows = numbered.map(|(number, round)| vec![number.to_string(), round.max, round.min]);
        document.push(Block::Table(Table::new(header, rows)));
    }
    document
}
