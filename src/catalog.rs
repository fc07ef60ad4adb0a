//! The one list of what the program can do.

use crate::cli::teaching::{self, Topic};
use crate::cli::{self, Command};
use crate::course::PathExercise;
use crate::course::domains::tree::TreeExercise;
use crate::games::mnk;
use crate::lab::Kind;
use crate::session::domains::graph::GraphDomain;
use crate::session::domains::maze::MazeDomain;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::tui::screens::game::GameScreen;
use crate::tui::screens::queens::QueensScreen;
use crate::tui::screens::sudoku::SudokuScreen;
use crate::tui::screens::tree::TreeScreen;
use crate::tui::views::mnk::KInARowView;
use crate::tui::{self, ScreenEntry, legacy};
use std::process::ExitCode;

/// What `exercise` can set and `mark` can mark.
const EXERCISES: &[Topic] = &[
    Topic::of::<PathExercise<GraphDomain>>(),
    Topic::of::<PathExercise<MazeDomain>>(),
    Topic::of::<PathExercise<PuzzleDomain>>(),
    Topic::of::<TreeExercise>(),
];

fn commands() -> Vec<Command> {
    vec![
        Command::of::<cli::domains::puzzle::PuzzleArgs>(),
        Command::of::<cli::domains::graph::GraphArgs>(),
        Command::of::<cli::domains::maze::MazeArgs>(),
        Command::of::<cli::domains::riddle::RiddleArgs>(),
        Command::of::<cli::domains::klotski::KlotskiArgs>(),
        Command::of::<cli::tree::TreeArgs>(),
        Command::of::<cli::games::GameArgs<mnk::Board>>(),
        Command::of::<cli::domains::gomocup::GomocupArgs>(),
        Command::of::<cli::sudoku::SudokuArgs>(),
        Command::of::<cli::queens::QueensArgs>(),
        teaching::exercise_command(EXERCISES),
        teaching::mark_command(EXERCISES),
        Command::of::<cli::tables::TablesArgs>(),
    ]
}

/// In the order of their tabs. The UI opens on the first.
pub(crate) fn screens() -> Vec<ScreenEntry> {
    vec![
        legacy::path("Puzzle", Kind::Puzzle),
        GameScreen::<mnk::Board, KInARowView>::entry(),
        ScreenEntry::new("Tree", "Tree", TreeScreen::usual, TreeScreen::opened),
        legacy::path("Graph", Kind::Graph),
        legacy::path("Maze", Kind::Maze),
        legacy::path("Riddles", Kind::Riddle),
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
        legacy::path("Klotski", Kind::Klotski),
    ]
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    // Its reports are for bugs; a user's mistake is an `Error`, which is printed plainly.
    let _ = color_eyre::install();
    cli::run(&commands(), |launch| tui::run(screens(), launch))
}
