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
    document.push(Block::Text(tr!(
        "{first} scores {score}% ± {margin}% against {second}: \
         {wins} won, {draws} drawn, {losses} lost (95% margin).",
        first = contest.first.name(),
        second = contest.second.name(),
        score = format!("{:.1}", 100.0 * standing.score()),
        margin = format!("{:.1}", 100.0 * standing.margin()),
        wins = standing.wins,
        draws = standing.draws,
        losses = standing.losses,
    )));
    if standing.games() > 2 && !contest.varies_openings() {
        document.push(Block::Text(tr!(
            "All games began from the same position. If they repeat, the margin is too small."
        )));
    }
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
        Fault::DidNotStart(cause) => tr!(
            "Game {game}: {loser} did not start: {cause}.",
            game,
            loser,
            cause
        ),
        Fault::RefusedBoard { reply } => {
            let reply = excerpt(reply);
            tr!(
                "Game {game}: {loser} refused the board: '{reply}'.",
                game,
                loser,
                reply
            )
        }
        Fault::Crashed => tr!("Game {game}: {loser} crashed.", game, loser),
        Fault::OutOfTime => tr!("Game {game}: {loser} ran out of time.", game, loser),
        Fault::NotAMove { reply } => {
            let reply = excerpt(reply);
            tr!(
                "Game {game}: {loser} played illegally: '{reply}'.",
                game,
                loser,
                reply
            )
        }
        Fault::IllegalMove(why) => tr!(
            "Game {game}: {loser} played illegally: {why}.",
            game,
            loser,
            why
        ),
        Fault::NoMove => tr!("Game {game}: {loser} had no move.", game, loser),
        Fault::Stopped(Limit::Time) => tr!(
            "Game {game}: {loser} stopped at the time limit.",
            game,
            loser
        ),
        Fault::Stopped(Limit::Nodes) => tr!(
            "Game {game}: {loser} stopped at the node limit.",
            game,
            loser
        ),
        Fault::Stopped(Limit::Memory) => {
            tr!(
                "Game {game}: {loser} stopped at the memory limit.",
                game,
                loser
            )
        }
        Fault::Stopped(_) => tr!("Game {game}: {loser} was cut short.", game, loser),
    }
}
