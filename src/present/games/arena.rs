//! The result of a match.

use crate::budget::Limit;
use crate::games::BoardGame;
use crate::games::arena::{Forfeit, Match, Standing};
use crate::games::external::Fault;
use crate::notation::excerpt;
use crate::present::{Block, Document};
use serde_json::{Value, json};

pub(crate) fn document<G: BoardGame>(
    contest: &Match<G>,
    standing: Standing,
    forfeits: &[Forfeit],
) -> Document {
    let mut document: Document = forfeits.iter().map(forfeit).map(Block::Text).collect();
    document.push(Block::Text(format!(
        "{first} scores {score:.1}% ± {margin:.1}% against {second}: \
         {wins} won, {draws} drawn, {losses} lost (95% margin).",
        first = contest.first.name(),
        second = contest.second.name(),
        score = 100.0 * standing.score(),
        margin = 100.0 * standing.margin(),
        wins = standing.wins,
        draws = standing.draws,
        losses = standing.losses,
    )));
    document
}

pub(crate) fn json<G: BoardGame>(
    contest: &Match<G>,
    standing: Standing,
    forfeits: &[Forfeit],
) -> Value {
    json!({
        "first": contest.first.name(),
        "second": contest.second.name(),
        "games": standing.games(),
        "wins": standing.wins,
        "draws": standing.draws,
        "losses": standing.losses,
        "score": standing.score(),
        "margin": standing.margin(),
        "forfeits": forfeits.iter().map(forfeit).collect::<Value>(),
        "seed": contest.seed,
    })
}

fn forfeit(forfeit: &Forfeit) -> String {
    let game = forfeit.round + 1;
    let loser = &forfeit.loser;
    match &forfeit.fault {
        Fault::DidNotStart(cause) => format!("Game {game}: {loser} did not start: {cause}."),
        Fault::RefusedBoard { reply } => {
            let reply = excerpt(reply);
            format!("Game {game}: {loser} refused the board: '{reply}'.")
        }
        Fault::Crashed => format!("Game {game}: {loser} crashed."),
        Fault::OutOfTime => format!("Game {game}: {loser} ran out of time."),
        Fault::NotAMove { reply } => {
            let reply = excerpt(reply);
            format!("Game {game}: {loser} played illegally: '{reply}'.")
        }
        Fault::IllegalMove(why) => format!("Game {game}: {loser} played illegally: {why}."),
        Fault::NoMove => format!("Game {game}: {loser} had no move."),
        Fault::Stopped(Limit::Time) => format!("Game {game}: {loser} stopped at the time limit."),
        Fault::Stopped(Limit::Nodes) => format!("Game {game}: {loser} stopped at the node limit."),
        Fault::Stopped(Limit::Memory) => {
            format!("Game {game}: {loser} stopped at the memory limit.")
        }
        Fault::Stopped(_) => format!("Game {game}: {loser} was cut short."),
    }
}
