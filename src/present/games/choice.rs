//! An engine's move, and what it knows of the position.

use super::mcts::{visits_json, visits_table};
use super::play::winner;
use super::wording::GameWording;
use crate::adversarial::{Choice, Side, Value};
use crate::notation::Named;
use crate::present::words::{duration, grouped};
use crate::present::{Block, Document, Table};
use serde_json::json;

/// `win in 3`, `draw`, `not proved`.
pub(crate) fn verdict(value: Value, plies: Option<u32>) -> String {
    match (value, plies) {
        (Value::Win, Some(plies)) => tr!("win in {plies}", plies),
        (Value::Win, None) => phrase!("a game's result" => "win").into(),
        (Value::Loss, Some(plies)) => tr!("loss in {plies}", plies),
        (Value::Loss, None) => phrase!("a game's result" => "loss").into(),
        (Value::Draw, _) => phrase!("a game's result" => "draw").into(),
        (Value::Unknown, _) => phrase!("not proved").into(),
    }
}

/// The [`verdict`], or where nothing is proved an estimate such as `score +40`.
fn outlook<M>(choice: &Choice<M>) -> String {
    match (choice.value, choice.score) {
        (Value::Unknown, Some(score)) => tr!("score {score}", score = format!("{score:+}")),
        _ => verdict(choice.value, choice.plies),
    }
}

/// From where a [`forecast`] counts the moves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Viewpoint {
    BeforeTheMove,
    AfterTheMove,
}

/// What the engine that chose a move in `game` expects, if it knows and the game goes on.
pub(crate) fn forecast<G: GameWording>(
    game: &G,
    choice: &Choice<G::Move>,
    viewpoint: Viewpoint,
) -> Option<String> {
    let mover = game.side_to_move();
    let mut plies = choice.plies;
    if viewpoint == Viewpoint::AfterTheMove {
        let mut after = game.clone();
        after.play(choice.chosen?);
        if after.is_over() {
            return None;
        }
        plies = plies.map(|plies| plies.saturating_sub(1));
    }
    let winner = match (choice.value, mover) {
        (Value::Win, Side::Max) | (Value::Loss, Side::Min) => G::side_name(Side::Max),
        (Value::Win, Side::Min) | (Value::Loss, Side::Max) => G::side_name(Side::Min),
        (Value::Draw, _) => return Some(phrase!("With best play, a draw.").into()),
        (Value::Unknown, _) => return choice.score.map(|score| estimate::<G>(mover, score)),
    };
    Some(match plies {
        Some(plies) => {
            let moves = counted!(plies.div_ceil(2), "{n} move" | "{n} moves");
            tr!("With best play, {winner} wins in {moves}.", winner, moves)
        }
        None => tr!("With best play, {winner} wins.", winner),
    })
}

fn estimate<G: GameWording>(side: Side, score: i64) -> String {
    let side = G::side_name(side);
    let size = grouped(score.unsigned_abs());
    match score {
        0 => phrase!("The position looks even.").into(),
        1.. => tr!("{side} seems ahead, by a score of {size}.", side, size),
        _ => tr!("{side} seems behind, by a score of {size}.", side, size),
    }
}

/// Writes each move of a line in the position where it is played, since its name may depend on it.
pub(crate) fn along_line<G: GameWording, T>(
    game: &G,
    line: &[G::Move],
    write: impl Fn(&G, G::Move) -> T,
) -> Vec<T> {
    let mut position = game.clone();
    let mut written = Vec::new();
    for &chosen in line {
        written.push(write(&position, chosen));
        if position.try_play(chosen).is_err() {
            break;
        }
    }
    written
}

pub(crate) fn document<G: GameWording>(
    game: &G,
    choice: &Choice<G::Move>,
    seconds: f64,
) -> Document {
    let Some(chosen) = choice.chosen else {
        let sentence = match winner(game) {
            Some(side) => tr!("The game is over: {side} wins.", side),
            None => phrase!("The game is over: It is a draw.").into(),
        };
        return vec![Block::Text(sentence)];
    };
    let mut document = vec![Block::Heading(tr!(
        "{side} plays {text}: {outlook}",
        side = G::side_name(game.side_to_move()),
        text = game.move_text(chosen, &G::usual_notation()),
        outlook = outlook(choice)
    ))];
    if choice.line.len() > 1 {
        let line = along_line(game, &choice.line, G::move_name).join(" ");
        document.push(Block::Text(tr!("Best line: {line}", line)));
    }
    let nodes = counted!(choice.nodes, "{n} node" | "{n} nodes");
    let time = duration(seconds);
    document.push(Block::Text(match choice.depth {
        Some(depth) => tr!("{nodes} to depth {depth}, in {time}.", nodes, depth, time),
        None => tr!("{nodes}, in {time}.", nodes, time),
    }));
    if !choice.tally.is_empty() {
        document.push(Block::Table(tally_table(game, choice)));
    }
    if !choice.visits.is_empty() {
        let playouts: u32 = choice.visits.iter().map(|counts| counts.visits).sum();
        let playouts = counted!(playouts, "{n} playout" | "{n} playouts");
        document.push(Block::Text(tr!(
            "It is the most visited move after {playouts}. A draw counts as half a win.",
            playouts
        )));
        document.push(Block::Table(visits_table(game, &choice.visits)));
    }
    document
}

fn tally_table<G: GameWording>(game: &G, choice: &Choice<G::Move>) -> Table {
    let rows = choice.tally.iter().map(|tally| {
        vec![
            game.move_text(tally.first, &G::usual_notation()),
            grouped(tally.wins),
            grouped(tally.draws),
            grouped(tally.losses),
        ]
    });
    Table::new(
        [
            phrase!("a table's column of moves" => "move"),
            phrase!("a table's column of results" => "wins"),
            phrase!("a table's column of results" => "draws"),
            phrase!("a table's column of results" => "losses"),
        ],
        rows,
    )
}

pub(crate) fn json<G: GameWording>(
    game: &G,
    choice: &Choice<G::Move>,
    seconds: f64,
) -> serde_json::Value {
    let mut object = json!({
        "move": choice.chosen.map(|chosen| game.move_json(chosen)),
        "result": choice.value.name(),
        "plies": choice.plies,
        "nodes": choice.nodes,
        "turn": G::side_name(game.side_to_move()),
        "depth": choice.depth,
        "score": choice.score,
        "line": along_line(game, &choice.line, G::move_json),
    });
    if !choice.tally.is_empty() {
        let tallies = choice.tally.iter().map(|tally| {
            json!({
                "move": game.move_json(tally.first),
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
            })
        });
        object["tally"] = tallies.collect();
    }
    if !choice.visits.is_empty() {
        object["moves"] = visits_json(game, &choice.visits);
    }
    object["seconds"] = seconds.into();
    object
}
