//! The computer as a player.

use crate::adversarial::{Choice, Mcts, MctsSettings, Refinable, Strategy};
use crate::budget::{Budget, Limit};
use crate::notation::{Named, named_enum};

named_enum! {
    /// How well the computer plays. Each game decides what the easier levels overlook.
    pub(crate) enum Level {
        Full = "full",
        Child = "child",
        Beginner = "beginner",
        Casual = "casual",
        Club = "club",
    }
}

/// `K` names the engines of one game.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Player<K> {
    /// Plays only at the full level.
    pub engine: K,
    pub level: Level,
    pub depth_limit: Option<u32>,
    pub mcts: MctsSettings,
    pub seed: u64,
}

impl<K: Named> Player<K> {
    /// The move of the engine `mcts`, which is the same in every game.
    pub fn monte_carlo<G: Refinable>(
        &self,
        game: &G,
        budget: &Budget,
    ) -> Result<Choice<G::Move>, Limit> {
        Mcts::choose(game, self.mcts, self.seed, budget)
    }

    /// The textbook search that its engine is, if it is one. They go by the same names.
    pub fn textbook_strategy(&self) -> Option<Strategy> {
        let mut all = Strategy::ALL.iter().copied();
        all.find(|strategy| strategy.name() == self.name())
    }

    pub fn name(&self) -> &'static str {
        match self.level {
            Level::Full => self.engine.name(),
            easier => easier.name(),
        }
    }
}
