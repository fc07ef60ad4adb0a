//! The names that a board game's settings go by.

use crate::games::BoardGame;
use crate::language::translated;
use crate::session::setting::{Configurable, Flag, Scope, Setting};

/// A board game whose options are settings. Its keys are in users' files, and never change.
pub(crate) trait ConfigurableGame:
    BoardGame<Options: Configurable, Notation: Configurable>
{
    /// MAX and MIN, as values of `you-play`.
    const SIDE_KEYS: [&'static str; 2];
    /// The setting for MAX's engine, when two engines play each other.
    const FIRST_ENGINE_KEY: &'static str;
    /// What can be typed for `board` in the menu.
    const BOARD_HELP: &'static str;

    /// The options that make a difference on this board.
    fn option_settings(&self) -> Vec<Setting<Self::Options>> {
        Self::Options::settings()
    }
}

/// Changes to another board or position.
pub(crate) fn board_setting<G: ConfigurableGame>() -> Setting<G> {
    let change = |game: &mut G, text: String| {
        *game = game.read_next_board(&text)?;
        Ok(())
    };
    let mut setting = Setting::checked("board", translated(G::BOARD_HELP), G::board_name, change);
    setting.is_optional = false;
    setting
        .suggesting(G::BOARDS)
        .flag(Flag::None)
        .scope(Scope::Problem)
}

/// For a game that has no options, or one way to write its moves.
impl Configurable for () {
    fn settings() -> Vec<Setting<Self>> {
        Vec::new()
    }
}
