//! The one list of domains. The two front ends get their commands and screens from here.

use crate::cli::domains::{gomocup, graph, klotski, maze, puzzle, queens, riddle, sudoku, tree};
use crate::cli::games::{GameArgs, GameCommand};
use crate::cli::teaching::{self, Topic};
use crate::cli::{self, Command, Run};
use crate::course::PathExercise;
use crate::course::domains::tree::TreeExercise;
use crate::games::mnk;
use crate::present::course::Printable;
use crate::tui::screens::game::GameScreen;
use crate::tui::views::game::BoardView;
use crate::tui::views::path::PathView;
use crate::tui::{self, ScreenEntry, screens, views};
use std::process::ExitCode;
use std::sync::LazyLock;

/// In the order of their screens. The UI opens on the first.
const DOMAINS: &[Domain] = &[
    taught_path_problem::<puzzle::PuzzleArgs, views::puzzle::PuzzleView>(),
    board_game::<mnk::Board, views::mnk::KInARowView>(),
    other::<tree::TreeArgs>(screens::tree::entry).taught_as::<TreeExercise>(),
    taught_path_problem::<graph::GraphArgs, views::graph::GraphView>(),
    taught_path_problem::<maze::MazeArgs, views::maze::MazeView>(),
    path_problem::<riddle::RiddleArgs, views::riddle::RiddleView>(),
    other::<queens::QueensArgs>(screens::queens::entry),
    other::<sudoku::SudokuArgs>(screens::sudoku::entry),
    path_problem::<klotski::KlotskiArgs, views::klotski::KlotskiView>(),
];

struct Domain {
    command: fn() -> Command,
    screen: fn() -> ScreenEntry,
    /// What `exercise` sets and `mark` marks.
    topic: Option<Topic>,
}

const fn path_problem<Arguments: Run + 'static, View: PathView>() -> Domain {
    other::<Arguments>(screens::paths::entry::<View>)
}

const fn taught_path_problem<Arguments: Run + 'static, View: PathView>() -> Domain
where
    PathExercise<View::Domain>: Printable,
{
    path_problem::<Arguments, View>().taught_as::<PathExercise<View::Domain>>()
}

const fn board_game<Game: GameCommand, View: BoardView<Game>>() -> Domain {
    other::<GameArgs<Game>>(GameScreen::<Game, View>::entry)
}

/// A domain with a command and a screen of its own.
const fn other<Arguments: Run + 'static>(screen: fn() -> ScreenEntry) -> Domain {
    Domain {
        command: Command::of::<Arguments>,
        screen,
        topic: None,
    }
}

impl Domain {
    const fn taught_as<Exercise: Printable>(self) -> Self {
        Self {
            topic: Some(Topic::of::<Exercise>()),
            ..self
        }
    }
}

pub(crate) fn commands() -> Vec<Command> {
    static TOPICS: LazyLock<Vec<Topic>> =
        LazyLock::new(|| DOMAINS.iter().filter_map(|domain| domain.topic).collect());

    let tools = [
        teaching::exercise_command(&TOPICS),
        teaching::mark_command(&TOPICS),
        Command::of::<gomocup::GomocupArgs>(),
        Command::of::<cli::tables::TablesArgs>(),
    ];
    let domains = DOMAINS.iter().map(|domain| (domain.command)());
    domains.chain(tools).collect()
}

pub(crate) fn screens() -> Vec<ScreenEntry> {
    DOMAINS.iter().map(|domain| (domain.screen)()).collect()
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    // Its reports are for bugs; a user's mistake is an `Error`, which is printed plainly.
    let _ = color_eyre::install();
    cli::run(&commands(), |launch| tui::run(screens(), launch))
}
