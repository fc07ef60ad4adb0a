//! `searchlab game`.

use super::Run;
use super::arena::MatchArgs;
use super::args::named;
use super::console::{Console, Exit, Failure, Outcome};
use super::play::PlayArgs;
use crate::budget::{Limit, Meter};
use crate::export::{games, json};
use crate::games::mnk::{Board, Engine, Humans, Level, Player, engine, study};
use crate::notation::{self, Result};
use crate::present::words::{counted, duration, grouped};
use crate::present::{Block, Table};
use crate::session::Opening;
use clap::{Args, Subcommand};
use serde_json::json;

/// Tic-tac-toe, gomoku and any k in a row
#[derive(clap::Args)]
#[command(after_help = "Example:\n  searchlab game best XO./.../...")]
#[command(arg_required_else_help = true)]
pub(crate) struct GameArgs {
    #[command(subcommand)]
    verb: GameCommand,
}

impl Run for GameArgs {
    const NAME: &str = "game";

    fn run(self, console: &Console) -> Outcome {
        self.verb.run(console)
    }
}

#[derive(Subcommand)]
enum GameCommand {
    /// Play in the console, a line at a time
    #[command(
        after_help = "Examples:\n  searchlab game play\n  searchlab game play gomoku --human o --level casual"
    )]
    Play(PlayArgs),
    /// Choose a move
    #[command(after_help = "Example:\n  searchlab game best XO./.../... --engine alphabeta")]
    Best {
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        player: PlayerArgs,
    },
    /// Prove who wins
    #[command(after_help = "Example:\n  searchlab game solve 5x5 --k 4")]
    Solve(BoardArgs),
    /// Count the game tree's nodes, games and positions
    #[command(after_help = "Example:\n  searchlab game count")]
    Count(BoardArgs),
    /// Show the nodes that pruning, move ordering and a table each save
    #[command(after_help = "Example:\n  searchlab game techniques 4x4 --depth-limit 5")]
    Techniques {
        #[command(flatten)]
        board: BoardArgs,
        /// The deepest search
        #[arg(long, value_name = "D", default_value_t = 6)]
        depth_limit: u32,
    },
    Match(MatchArgs),
}

#[derive(Args)]
pub(crate) struct BoardArgs {
    /// A position such as XO./.X./..., a size, tictactoe, machinarium, gomoku, a .psq or other file, or -
    #[arg(default_value = "tictactoe")]
    board: String,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long)]
    k: Option<usize>,
    /// A longer row does not win
    #[arg(long)]
    no_overline: bool,
}

#[derive(Args)]
pub(crate) struct PlayerArgs {
    /// Who chooses the moves
    #[arg(long, value_parser = named::<Engine>("engine"), default_value_t)]
    engine: Engine,
    /// An easier opponent, in place of the engine
    #[arg(long, value_parser = named::<Level>("level"), default_value_t)]
    level: Level,
    /// The plies to look ahead
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u32).range(1..))]
    depth_limit: Option<u32>,
}

impl BoardArgs {
    pub fn read(&self) -> Result<Board> {
        notation::parse(&self.board, |text| {
            Board::parse(text, self.k, self.no_overline)
        })
    }
}

impl PlayerArgs {
    fn player(&self, console: &Console) -> Player {
        let seed = console
            .common
            .seed
            .unwrap_or_else(crate::random::Random::fresh_seed);
        Player {
            engine: self.engine,
            level: self.level,
            depth_limit: self.depth_limit,
            seed,
        }
    }
}

pub(crate) fn stopped(meter: &Meter) -> impl Fn(Limit) -> Failure {
    |limit| {
        Failure::Stopped(
            limit,
            format!("after {}, with no answer", duration(meter.seconds())),
        )
    }
}

impl GameCommand {
    pub fn run(&self, console: &Console) -> Outcome {
        let (board, player) = match self {
            Self::Match(args) => return args.run(console),
            Self::Play(PlayArgs { board, player, .. }) | Self::Best { board, player } => {
                (board.read()?, player.player(console))
            }
            Self::Solve(board) | Self::Count(board) | Self::Techniques { board, .. } => {
                (board.read()?, Player::default())
            }
        };
        let (budget, meter) = (console.budget(), Meter::start(&console.budget()));
        match self {
            Self::Play(args) if console.common.tui => {
                return console.open(Some(Opening::new((board, player, args.human))));
            }
            _ if console.common.tui => {
                return console.open(Some(Opening::new((board, player, Humans::Both))));
            }
            Self::Play(args) => args.play(&mut board.clone(), player, console)?,
            Self::Count(_) => {
                let census = study::census(&board, &budget).map_err(|(limit, nodes)| {
                    Failure::Stopped(limit, format!("after {}", counted(nodes, "node")))
                })?;
                let row = [
                    census.nodes,
                    census.games,
                    census.positions as u64,
                    census.distinct as u64,
                ]
                .map(grouped);
                console.answer(&json!(census), || {
                    vec![Block::Table(Table::new(
                        ["nodes", "games", "positions", "distinct"],
                        [row.to_vec()],
                    ))]
                })?;
            }
            Self::Techniques { depth_limit, .. } => {
                let rows =
                    study::techniques(&board, *depth_limit, &budget).map_err(stopped(&meter))?;
                let object = |([minimax, alphabeta, ordered, table], depth): (
                    &[Option<u64>; 4],
                    u32,
                )| json!({"depth": depth, "minimax": minimax, "alphabeta": alphabeta, "ordered": ordered, "table": table});
                console.answer(
                    &json!({"depths": rows.iter().zip(1..).map(object).collect::<Vec<_>>()}),
                    || vec![Block::Table(games::techniques(&board, &rows))],
                )?;
            }
            _ => {
                let choice = if let Self::Solve(_) = self {
                    engine::solve(&board, &budget)
                } else {
                    player.choose(&board, &budget)
                }
                .map_err(stopped(&meter))?;
                let mut object = json::choice(&board, &choice);
                object["seconds"] = meter.seconds().into();
                console.answer(&object, || games::choice(&board, &choice, meter.seconds()))?;
            }
        }
        Ok(Exit::Answered)
    }
}
