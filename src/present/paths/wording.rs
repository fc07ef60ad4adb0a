//! What each path problem says for itself.

use crate::present::Block;
use crate::session::paths::{Report, Solvable};
use crate::text::joined;
use serde_json::Value;

/// A part of a solution that has an aim of its own.
pub(crate) struct NamedStage {
    pub first_move: usize,
    pub name: String,
}

pub(crate) trait Wording: Solvable {
    const STATE_SEPARATOR: &'static str = ", ";

    /// Whether a move is known only by the state that it leads to, as in a graph.
    const MOVES_ARE_STATES: bool = false;

    /// Whether JSON lists a solution's states beside its moves.
    const LISTS_PATH: bool = true;

    /// Whether the figure of an answer is the problem with its solution, and not a search tree.
    const DRAWS_SOLUTION: bool = false;

    /// A move as people read it. Its `Display` is for JSON and stored files.
    fn move_name(action: &Self::Move) -> String {
        action.to_string()
    }

    fn move_separator() -> &'static str {
        phrase!("between the items of a list" => ", ")
    }

    fn move_list<'a>(moves: impl IntoIterator<Item = &'a Self::Move>) -> String {
        joined(
            moves.into_iter().map(Self::move_name),
            Self::move_separator(),
        )
    }

    /// What kind of problem it is, as the heading of a report.
    fn title(&self) -> String;

    /// Where the search starts and what it must reach, in sentences.
    fn start_and_goal(&self) -> String;

    /// Whether its statement is small enough to print.
    fn fits_a_page(&self) -> bool {
        true
    }

    /// The problem itself, as a sheet shows it.
    fn statement(&self) -> Block {
        Block::Code(self.write())
    }

    fn state_json(state: &Self::State) -> Value {
        state.to_string().into()
    }

    /// A state as the rows of a small picture.
    fn state_lines(state: &Self::State) -> Vec<String> {
        vec![state.to_string()]
    }

    /// The problem with the search or its solution drawn in.
    fn picture(&self, _report: &Report<Self>) -> Option<Block> {
        None
    }

    /// The same for a format that holds nothing but figures.
    fn solution_figure(&self, report: &Report<Self>) -> Option<Block> {
        self.picture(report)
    }

    /// Why there is no solution, where that is known without searching.
    fn proof(_report: &Report<Self>) -> Option<String> {
        None
    }

    fn stages(_report: &Report<Self>) -> Vec<NamedStage> {
        Vec::new()
    }
}
