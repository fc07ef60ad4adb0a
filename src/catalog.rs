//! The one list of what the program can do.

use crate::cli::{self, Command};
use crate::games::mnk;
use crate::lab::Kind;
use crate::tui::screens::game::GameScreen;
use crate::tui::screens::queens::QueensScreen;
use crate::tui::screens::sudoku::SudokuScreen;
use crate::tui::screens::tree::TreeScreen;
use crate::tui::views::mnk::KInARowView;
use crate::tui::{self, ScreenEntry, legacy};
use std::process::ExitCode;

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
        Command::of::<cli::teaching::ExerciseArgs>(),
        Command::of::<cli::teaching::MarkArgs>(),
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
