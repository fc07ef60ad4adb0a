//! The one list of domains. The two front ends get their commands and screens from here.

use crate::cli::domains::{
    csp, go, gomocup, graph, klotski, maze, puzzle, queens, riddle, sudoku, tree,
};
use crate::cli::games::{GameArgs, GameCommand};
use crate::cli::teaching::{self, Topic};
use crate::cli::{self, Command, Run};
use crate::course::PathExercise;
use crate::course::domains::csp::CspExercise;
use crate::course::domains::tree::TreeExercise;
use crate::course::domains::tree_nodes::{
    Expectimax, NodeExercise, Pruning, UnknownLeaf, Utilities,
};
use crate::games::checkers::Checkers;
use crate::games::mnk;
use crate::games::xiangqi::Xiangqi;
use crate::present::course::Printable;
use crate::tui::screens::game::GameScreen;
use crate::tui::views::game::BoardView;
use crate::tui::views::mnk::{Gomoku, KInARowView, TicTacToe};
use crate::tui::views::path::PathView;
use crate::tui::{self, Group, ScreenEntry, screens, views};
use std::process::ExitCode;
use std::sync::LazyLock;

/// In the order of their screens. The UI opens on the first.
const DOMAINS: &[Domain] = &[
    taught_path_problem::<puzzle::PuzzleArgs, views::puzzle::PuzzleView>().listed(
        Group::Paths,
        deferred!("Slide the tiles, and see five searches solve them"),
    ),
    board_game::<mnk::Board, KInARowView<TicTacToe>>().listed(
        Group::Games,
        deferred!("Play minimax, and see what each move is worth"),
    ),
    other::<tree::TreeArgs>(screens::tree::entry)
        .taught_as::<TreeExercise>()
        .listed(
            Group::Games,
            deferred!("Step through minimax and alpha-beta pruning"),
        ),
    taught_path_problem::<graph::GraphArgs, views::graph::GraphView>().listed(
        Group::Paths,
        deferred!("Trace a search on Romania, or on your own graph"),
    ),
    taught_path_problem::<maze::MazeArgs, views::maze::MazeView>().listed(
        Group::Paths,
        deferred!("Walk or draw a maze, and watch a search fill it"),
    ),
    path_problem::<riddle::RiddleArgs, views::riddle::RiddleView>().listed(
        Group::Paths,
        deferred!("The farmer, the monkey, missionaries and jugs"),
    ),
    second_screen::<mnk::Board, KInARowView<Gomoku>>().listed(
        Group::Games,
        deferred!("Five in a row, where a search must estimate"),
    ),
    other::<GameArgs<Xiangqi>>(screens::xiangqi::entry).listed(
        Group::Games,
        deferred!("Chinese chess, and endings solved from the mates"),
    ),
    other::<GameArgs<Checkers>>(screens::checkers::entry).listed(
        Group::Games,
        deferred!("Watch it learn by playing itself, then play it"),
    ),
    other::<queens::QueensArgs>(screens::queens::entry).listed(
        Group::Constraints,
        deferred!("Hill climbing, annealing and other local searches"),
    ),
    other::<sudoku::SudokuArgs>(screens::sudoku::entry).listed(
        Group::Constraints,
        deferred!("Fill in a grid, or watch backtracking do it"),
    ),
    other::<csp::CspArgs>(screens::csp::entry)
        .taught_as::<CspExercise>()
        .listed(
            Group::Constraints,
            deferred!("Backtracking, forward checking and AC-3"),
        ),
    path_problem::<klotski::KlotskiArgs, views::klotski::KlotskiView>().listed(
        Group::Paths,
        deferred!("Free Cao Cao from the sliding blocks"),
    ),
    other::<go::GoArgs>(screens::go::entry).listed(
        Group::Games,
        deferred!("Capture a string, and walk through the AND-OR proof"),
    ),
];

/// The exercises of domains that have several kinds.
const FURTHER_TOPICS: [Topic; 4] = [
    Topic::of::<NodeExercise<Pruning>>(),
    Topic::of::<NodeExercise<Expectimax>>(),
    Topic::of::<NodeExercise<Utilities>>(),
    Topic::of::<NodeExercise<UnknownLeaf>>(),
];

struct Domain {
    /// None if it shares the command of another.
    command: Option<fn() -> Command>,
    screen: fn() -> ScreenEntry,
    group: Group,
    summary: &'static str,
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

/// One more screen for a game that is already listed.
const fn second_screen<Game: GameCommand, View: BoardView<Game>>() -> Domain {
    Domain {
        command: None,
        ..board_game::<Game, View>()
    }
}

/// A domain with a command and a screen of its own.
const fn other<Arguments: Run + 'static>(screen: fn() -> ScreenEntry) -> Domain {
    Domain {
        command: Some(Command::of::<Arguments>),
        screen,
        group: Group::Paths,
        summary: "",
        topic: None,
    }
}

impl Domain {
    /// Its place and its line in the list of screens.
    const fn listed(self, group: Group, summary: &'static str) -> Self {
        Self {
            group,
            summary,
            ..self
        }
    }

    const fn taught_as<Exercise: Printable>(self) -> Self {
        Self {
            topic: Some(Topic::of::<Exercise>()),
            ..self
        }
    }
}

pub(crate) fn commands() -> Vec<Command> {
    static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
        let own = DOMAINS.iter().filter_map(|domain| domain.topic);
        own.chain(FURTHER_TOPICS).collect()
    });

    let tools = [
        teaching::exercise_command(&TOPICS),
        teaching::mark_command(&TOPICS),
        Command::of::<gomocup::GomocupArgs>(),
        Command::of::<cli::tables::TablesArgs>(),
    ];
    let domains = DOMAINS.iter().filter_map(|domain| domain.command);
    domains.map(|command| command()).chain(tools).collect()
}

pub(crate) fn screens() -> Vec<ScreenEntry> {
    let entry = |domain: &Domain| (domain.screen)().listed(domain.group, domain.summary);
    DOMAINS.iter().map(entry).collect()
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    // Its reports are for bugs; a user's mistake is an `Error`, which is printed plainly.
    let _ = color_eyre::install();
    cli::run(&commands(), |launch| tui::run(screens(), launch))
}
