//! `searchlab game`: k in a row, and the verbs that only it has.

use super::mnk_training::TrainArgs;
use crate::cli::console::{Console, Exit, Outcome};
use crate::cli::games::position::{
    Asked, PositionArgs, Reading, answer_with_move, open_for_study, unanswered, usual_players,
};
use crate::cli::games::{GameCommand, Help};
use crate::games::mnk::{Board, engine, techniques};
use crate::present::Block;
use crate::present::domains::mnk::{techniques_json, techniques_table};

#[derive(clap::Subcommand)]
pub(crate) enum Verb {
    /// Prove who wins
    #[command(after_help = "Example:\n  searchlab game solve 5x5 --k 4")]
    Solve(PositionArgs<Board>),
    /// Show the nodes that pruning, move ordering and a table each save
    #[command(after_help = "Example:\n  searchlab game techniques 4x4 --depth-limit 5")]
    Techniques {
        #[command(flatten)]
        position: PositionArgs<Board>,
        /// The deepest search
        #[arg(long, value_name = "D", default_value_t = 6)]
        depth_limit: u32,
    },
    /// Learn the gomoku engine's weights by self-play, for a new build of the program
    #[command(after_help = "Example:\n  searchlab game train --games 2 --seed 1 --out my.weights")]
    Train(TrainArgs),
}

impl GameCommand for Board {
    type Verbs = Verb;

    const COMMAND: &str = "game";
    const HELP: Help = Help {
        about: "Tic-tac-toe, gomoku and any k in a row",
        position: "A position such as XO./.X./..., moves such as 'h8 i9', a size, tictactoe, \
                   machinarium, gomoku, a .psq or other file, or -",
        play_example: "Examples:\n  searchlab game play\n  \
                       searchlab game play gomoku --human o --level casual",
        best_example: "Example:\n  searchlab game best XO./.../... --engine alphabeta",
        count_example: "Example:\n  searchlab game count",
        match_example: "Example:\n  searchlab game match club greedy --games 4 --seed 1\n\n\
                        Another program must speak the Gomocup protocol.",
    };

    fn run_verb(verb: Verb, console: &Console) -> Outcome {
        match verb {
            Verb::Solve(position) => study(&position, console, |asked| {
                let board = &asked.position;
                answer_with_move(asked, console, || engine::solve(board, &console.budget()))
            }),
            Verb::Techniques {
                position,
                depth_limit,
            } => study(&position, console, |asked| {
                compare(asked, depth_limit, console)
            }),
            Verb::Train(args) => args.run(console),
        }
    }
}

/// Answers each position, or opens it on the screen.
fn study(
    position: &PositionArgs<Board>,
    console: &Console,
    answer: impl Fn(&Asked<Board>) -> Outcome,
) -> Outcome {
    position.answer_each(Reading::LastPosition, console, |asked| {
        if console.common.tui {
            return open_for_study(&asked.position, usual_players(console), console);
        }
        answer(asked)
    })
}

fn compare(asked: &Asked<Board>, deepest: u32, console: &Console) -> Outcome {
    let board = &asked.position;
    let comparisons = techniques::compare(board, deepest, &console.budget()).map_err(unanswered)?;
    let document = || vec![Block::Table(techniques_table(board, &comparisons))];
    asked.answer(console, techniques_json(&comparisons), document)?;
    Ok(Exit::Answered)
}
