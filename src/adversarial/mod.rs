//! Game-tree search, generic over a [`Game`].
//!
//! Start with `game`, then read `minimax`, `alphabeta` and `negamax` beside the textbook.
//! `search` has what those three share, and starts them. `textbook` makes an engine of them, and
//! `deepening` is α-β as a playing program uses it. `mcts` is Monte Carlo tree search.
//! `and_or` and `proof_number` ask only whether MAX can win. `retrograde` works backward from the
//! mates, and `census` counts a game's tree.

mod alphabeta;
mod and_or;
pub(crate) mod census;
mod deepening;
mod engine;
mod fraction;
mod game;
mod mcts;
mod mcts_tree;
mod minimax;
mod negamax;
mod proof_number;
pub(crate) mod retrograde;
mod search;
mod table;
pub(crate) mod td_leaf;
#[cfg(test)]
mod tests;
mod textbook;
mod window;

pub(crate) use and_or::{Solved, and_or_search};
pub(crate) use deepening::{Deepening, Refinable, Refinement, refined_search};
pub(crate) use engine::{Choice, Engine, MoveVisits, Value};
pub(crate) use fraction::Fraction;
pub(crate) use game::{Evaluator, Game, Neutral, Outcome, Score, Side, Turn};
pub(crate) use mcts::{Mcts, MctsSettings, Round};
pub(crate) use mcts_tree::MctsTree;
pub(crate) use proof_number::proof_number_search;
pub(crate) use search::{CutRule, Event, Fail, Search, Settings, Strategy};
pub(crate) use textbook::{Depth, Textbook};
pub(crate) use window::Window;
