//! The words that only a game itself can give.

use crate::games::Level;
use crate::present::Block;
use crate::present::reading::Account;
use crate::session::games::ConfigurableGame;
use serde_json::Value;

pub(crate) trait GameWording: ConfigurableGame {
    /// How a text that [`BoardGame::read`](crate::games::BoardGame::read) accepts was read.
    fn account_of(_text: &str, _options: &Self::Options) -> Account {
        Account::default()
    }

    /// The game and its rules in a few words, such as `3x3, 3 in a row`.
    fn title(&self) -> String;

    /// The position as lines of text, for the console.
    fn diagram(&self, notation: &Self::Notation) -> String;

    /// The position, for a document.
    fn figure(&self) -> Block {
        Block::Code(self.diagram(&Self::usual_notation()))
    }

    /// The position in a few short lines, for a node of a tree. There are none if it is too large.
    fn miniature(&self) -> Vec<String> {
        Vec::new()
    }

    /// What the console says first: the game, and how to type a move.
    fn instructions(&self, notation: &Self::Notation) -> String;

    /// What a field that takes a move asks.
    fn move_question() -> &'static str;

    /// A move that can be played now, as the console reports it.
    fn move_text(&self, chosen: Self::Move, _notation: &Self::Notation) -> String {
        self.move_name(chosen)
    }

    fn move_json(&self, chosen: Self::Move) -> Value {
        self.move_name(chosen).into()
    }

    /// A move of `--moves`, as JSON lists it under `played`.
    fn played_json(&self, chosen: Self::Move) -> Value {
        self.move_json(chosen)
    }

    fn engine_summary(engine: Self::EngineKind) -> &'static str;

    fn level_summary(level: Level) -> &'static str;
}

/// In English it is the name that is typed.
pub(crate) fn level_name(level: Level) -> &'static str {
    match level {
        Level::Child => phrase!("an opponent's level" => "child"),
        Level::Beginner => phrase!("an opponent's level" => "beginner"),
        Level::Casual => phrase!("an opponent's level" => "casual"),
        Level::Club => phrase!("an opponent's level" => "club"),
        Level::Full => phrase!("an opponent's level" => "full"),
    }
}
