//! `searchlab game`.

use super::arena::MatchArgs;
use super::args::named;
use super::console::{Console, Exit, Failure, Outcome};
use crate::adversarial::Game;
use crate::budget::{Limit, Meter};
use crate::export::{Block, Table, games, json};
use crate::games::mnk::{Board, Choice, Engine, Humans, Level, Player, cell_name, engine, psq, study};
use crate::input::{self, Result};
use crate::tui::Opening;
use crate::words::{counted, duration, grouped, joined};
use clap::{Args, Subcommand};
use serde_json::json;
use std::path::PathBuf;

/// Tic-tac-toe, gomoku and any k in a row
#[derive(Subcommand)]
#[command(after_help = "Example:\n  searchlab game best XO./.../...")]
pub(super) enum GameCommand {
    /// Play in the console, a line at a time
    #[command(after_help = "Examples:\n  searchlab game play\n  searchlab game play gomoku --human o --level casual")]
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
pub(super) struct BoardArgs {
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
pub(super) struct PlayerArgs {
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

#[derive(Args)]
pub(super) struct PlayArgs {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    player: PlayerArgs,
    /// Which side you play
    #[arg(long, value_parser = named::<Humans>("side"), default_value_t)]
    human: Humans,
    /// Whether rows and columns count from 0 or 1
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: u8,
    /// Save the game to a new .psq file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl BoardArgs {
    pub fn read(&self) -> Result<Board> {
        input::parse(&self.board, |text| Board::parse(text, self.k, self.no_overline))
    }
}

impl PlayerArgs {
    fn player(&self, console: &Console) -> Player {
        let seed = console.common.seed.unwrap_or_else(crate::random::Random::fresh_seed);
        Player { engine: self.engine, level: self.level, depth_limit: self.depth_limit, seed }
    }
}

fn stopped(meter: &Meter) -> impl Fn(Limit) -> Failure {
    |limit| Failure::Stopped(limit, format!("after {}, with no answer", duration(meter.seconds())))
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
                return console.open(Some(Opening::Game(board, player, args.human)));
            }
            _ if console.common.tui => return console.open(Some(Opening::Game(board, player, Humans::Both))),
            Self::Play(args) => args.play(&mut board.clone(), player, console)?,
            Self::Count(_) => {
                let census = study::census(&board, &budget)
                    .map_err(|(limit, nodes)| Failure::Stopped(limit, format!("after {}", counted(nodes, "node"))))?;
                let row = [census.nodes, census.games, census.positions as u64, census.distinct as u64].map(grouped);
                console.answer(&json!(census), || {
                    vec![Block::Table(Table::new(["nodes", "games", "positions", "distinct"], [row.to_vec()]))]
                })?;
            }
            Self::Techniques { depth_limit, .. } => {
                let rows = study::techniques(&board, *depth_limit, &budget).map_err(stopped(&meter))?;
                let object = |([minimax, alphabeta, ordered, table], depth): (&[Option<u64>; 4], u32)| json!({"depth": depth, "minimax": minimax, "alphabeta": alphabeta, "ordered": ordered, "table": table});
                console.answer(&json!({"depths": rows.iter().zip(1..).map(object).collect::<Vec<_>>()}), || {
                    vec![Block::Table(games::techniques(&board, &rows))]
                })?;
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
                console.answer(&object, || describe(&board, &choice, meter.seconds()))?;
            }
        }
        Ok(Exit::Answered)
    }
}

fn cell_text(board: &Board, cell: usize, origin: usize) -> String {
    let (row, column) = board.variant.grid.place(cell);
    format!("({},{}) {}", row + origin, column + origin, cell_name(board.variant.grid, cell))
}

fn describe(board: &Board, choice: &Choice, seconds: f64) -> Vec<Block> {
    let Some(cell) = choice.cell else { return vec![Block::Text(format!("The game is over: {}", board.ending()))] };
    let mut blocks =
        vec![Block::Heading(format!("{} plays {}: {}", board.turn, cell_text(board, cell, 0), choice.outlook()))];
    blocks.extend((choice.line.len() > 1).then(|| {
        Block::Text(format!(
            "Best line: {}",
            joined(choice.line.iter().map(|cell| cell_name(board.variant.grid, *cell)), " ")
        ))
    }));
    let depth = choice.depth.map_or(String::new(), |depth| format!(" to depth {depth}"));
    blocks.push(Block::Text(format!("{}{depth}, in {}.", counted(choice.nodes, "node"), duration(seconds))));
    let tally = choice
        .tally
        .iter()
        .map(|(cell, counts)| [cell_text(board, *cell, 0)].into_iter().chain(counts.map(grouped)).collect());
    blocks.extend(
        (!choice.tally.is_empty()).then(|| Block::Table(Table::new(["move", "wins", "draws", "losses"], tally))),
    );
    blocks
}

impl PlayArgs {
    fn play(&self, board: &mut Board, player: Player, console: &Console) -> std::result::Result<(), Failure> {
        // After every move, so that a dropped link loses nothing.
        let save = |board: &Board, is_ours| {
            self.save.iter().try_for_each(|path| crate::files::save(path, &psq::write(board, None), is_ours))
        };
        save(board, false)?;
        let origin = usize::from(self.origin);
        let say = |text: &str| console.aside(text);
        say(&format!(
            "{}. Type row,column such as {origin},{}, or a cell such as b1; u undoes, q quits.",
            board.variant,
            origin + 1
        ))?;
        say(&games::console_board(board, origin))?;
        while !board.is_over() {
            let mover = board.turn;
            if self.human.play(mover) {
                say(&format!("{mover} to move:"))?;
                let Some(line) =
                    input::next_line()?.filter(|line| !matches!(&*line.trim().to_lowercase(), "q" | "quit" | "exit"))
                else {
                    return say("The game is left unfinished.");
                };
                if matches!(&*line.trim().to_lowercase(), "u" | "undo") {
                    self.human.take_back(board);
                    save(board, true)?;
                    say(&games::console_board(board, origin))?;
                    continue;
                }
                if let Err(error) = board.read_move(&line, origin).and_then(|cell| board.try_play(cell)) {
                    say(&format!("{error}."))?;
                    continue;
                }
            } else {
                let meter = Meter::start(&console.budget());
                player
                    .choose(board, &console.budget())
                    .map_err(stopped(&meter))?
                    .cell
                    .inspect(|cell| board.play(*cell));
            }
            save(board, true)?;
            let cell = board.history.last().copied().unwrap_or(0);
            match console.common.json {
                true => console.object(json!({"player": mover.to_string(), "move": json::cell(board.variant.grid, cell), "board": board.to_string(), "winner": board.winner.map(|mark| mark.to_string()), "over": board.is_over()}))?,
                false => console.line(&format!("\n{mover} plays {}\n{}", cell_text(board, cell, origin), games::console_board(board, origin)))?,
            }
        }
        say(&board.ending())
    }
}
