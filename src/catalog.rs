//! The one list of what the program can do.

use crate::cli::domains::{graph, klotski, maze, puzzle, riddle};
use crate::cli::teaching::{self, Topic};
use crate::cli::{self, Command};
use crate::course::PathExercise;
use crate::course::domains::tree::TreeExercise;
use crate::games::mnk;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::tui::screens::game::GameScreen;
use crate::tui::screens::paths;
use crate::tui::screens::queens::QueensScreen;
use crate::tui::screens::sudoku::SudokuScreen;
use crate::tui::screens::tree::TreeScreen;
use crate::tui::views::graph::GraphView;
use crate::tui::views::klotski::KlotskiView;
use crate::tui::views::maze::MazeView;
use crate::tui::views::mnk::KInARowView;
use crate::tui::views::path::PathView;
use crate::tui::views::puzzle::PuzzleView;
use crate::tui::views::riddle::RiddleView;
use crate::tui::{self, ScreenEntry};
use std::process::ExitCode;

/// What `exercise` can set and `mark` can mark.
const EXERCISES: &[Topic] = &[
    Topic::of::<PathExercise<GraphDomain>>(),
    Topic::of::<PathExercise<MazeDomain>>(),
    Topic::of::<PathExercise<PuzzleDomain>>(),
    Topic::of::<TreeExercise>(),
];

/// The ids of the screens whose tabs come first. Any other screen follows them.
const FIRST_TABS: [&str; 8] = [
    "Puzzle",
    "Tic-tac-toe",
    "Tree",
    "Graph",
    "Maze",
    "Riddles",
    "Queens",
    "Sudoku",
];

struct PathProblem {
    command: fn() -> Command,
    screen: fn() -> ScreenEntry,
}

const PATH_PROBLEMS: &[PathProblem] = &[
    path_problem::<puzzle::PuzzleArgs, PuzzleView>(),
    path_problem::<graph::GraphArgs, GraphView>(),
    path_problem::<maze::MazeArgs, MazeView>(),
    path_problem::<riddle::RiddleArgs, RiddleView>(),
    path_problem::<klotski::KlotskiArgs, KlotskiView>(),
];

const fn path_problem<Arguments: cli::Run + 'static, View: PathView>() -> PathProblem {
    PathProblem {
        command: Command::of::<Arguments>,
        screen: paths::entry::<View>,
    }
}

fn commands() -> Vec<Command> {
    let path_commands = PATH_PROBLEMS.iter().map(|problem| (problem.command)());
    let others = [
        Command::of::<cli::domains::tree::TreeArgs>(),
        Command::of::<cli::games::GameArgs<mnk::Board>>(),
        Command::of::<cli::domains::gomocup::GomocupArgs>(),
        Command::of::<cli::domains::sudoku::SudokuArgs>(),
        Command::of::<cli::domains::queens::QueensArgs>(),
        teaching::exercise_command(EXERCISES),
        teaching::mark_command(EXERCISES),
        Command::of::<cli::tables::TablesArgs>(),
    ];
    path_commands.chain(others).collect()
}

/// In the order of their tabs. The UI opens on the first.
pub(crate) fn screens() -> Vec<ScreenEntry> {
    let mut screens = vec![
        GameScreen::<mnk::Board, KInARowView>::entry(),
        ScreenEntry::new("Tree", "Tree", TreeScreen::usual, TreeScreen::opened),
        ScreenEntry::new(
            "Queens",
            "Queens",
            QueensScreen::usual,
            QueensScreen::opened,
        ),
        ScreenEntry::new(
            "Sudoku",
            "Sudoku",
            SudokuScreen::usual,
            SudokuScreen::opened,
        ),
    ];
    screens.extend(PATH_PROBLEMS.iter().map(|problem| (problem.screen)()));
    let place = |screen: &ScreenEntry| FIRST_TABS.iter().position(|id| *id == screen.id);
    screens.sort_by_key(|screen| place(screen).unwrap_or(FIRST_TABS.len()));
    screens
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    // Its reports are for bugs; a user's mistake is an `Error`, which is printed plainly.
    let _ = color_eyre::install();
    cli::run(&commands(), |launch| tui::run(screens(), launch))
}
