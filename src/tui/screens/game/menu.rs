//! The game screen's settings.

use super::state::GameScreen;
use crate::adversarial::Side;
use crate::games::Level;
use crate::notation::Named;
use crate::present::games::GameWording;
use crate::session::Setting;
use crate::session::games::{Humans, Players, board_setting};
use crate::tui::framework::MenuRow;
use crate::tui::views::game::BoardView;

/// What an engine takes while `seconds` is not set.
const USUAL_SECONDS: &str = "1";

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub(super) fn menu_rows(&self) -> Vec<MenuRow<Self>> {
        let players = &self.game.players;
        let mut rows = vec![self.players_row(Players::humans_setting())];
        if players.humans != Humans::Both {
            let level = players.computer.level;
            let mut row = self.players_row(Players::level_setting());
            row.item.note = tr!(
                "{name}: {summary}.",
                name = level,
                summary = G::level_summary(level)
            );
            rows.push(row);
            if level == Level::Full {
                rows.extend(self.engine_rows());
            }
        }
        rows.extend(self.rules_rows());
        rows
    }

    /// What matters only to the computer at full strength.
    fn engine_rows(&self) -> Vec<MenuRow<Self>> {
        let players = &self.game.players;
        let mut engine = self.players_row(Players::engine_setting());
        engine.item.note = Self::engine_note(players.computer.engine);
        let mut rows = vec![engine];
        let first_engine = Players::first_engine_setting();
        if first_engine.applies_to(players) {
            let note = Self::engine_note(players.computer_for(Side::Max).engine);
            rows.push(self.players_row(first_engine).noting(&note));
        }
        let depth = self.players_row(Players::depth_setting());
        rows.push(depth.in_force(
            phrase!("a limit" => "none"),
            phrase!("as deep as time allows"),
        ));
        if [Side::Max, Side::Min]
            .iter()
            .any(|side| players.computer_for(*side).engine == G::MCTS)
        {
            let playouts = self.players_row(Players::playouts_setting());
            rows.push(playouts.in_force(
                phrase!("a limit" => "none"),
                phrase!("as many as time allows"),
            ));
            let exploration = self.players_row(Players::exploration_setting());
            rows.push(exploration.in_force("1.4", phrase!("the usual")));
        }
        let mut seconds = self.players_row(Players::seconds_setting());
        if players.thinking_time.is_none() {
            seconds.item.value = USUAL_SECONDS.to_owned();
        }
        rows.push(seconds);
        rows
    }

    fn engine_note(engine: G::EngineKind) -> String {
        tr!(
            "{name}: {summary}.",
            name = engine.name(),
            summary = G::engine_summary(engine)
        )
    }

    fn players_row(&self, setting: Setting<Players<G>>) -> MenuRow<Self> {
        let players = self.game.players.clone();
        MenuRow::new(setting, players, |screen: &mut Self, players, context| {
            screen.change_players(players, context);
            Ok(())
        })
    }

    /// The board and the game's own options.
    fn rules_rows(&self) -> impl Iterator<Item = MenuRow<Self>> + use<G, V> {
        let position = self.game.position();
        let mut rows = vec![MenuRow::new(
            board_setting().suggesting(V::BOARDS),
            position.clone(),
            |screen: &mut Self, position, context| {
                screen.begin(&position, context);
                Ok(())
            },
        )];
        rows.extend(MenuRow::all(
            position.option_settings(),
            position.options(),
            |screen: &mut Self, options, context| {
                let board = screen.game.position().board_name();
                screen.begin(&G::read(&board, &options)?, context);
                Ok(())
            },
        ));
        rows.into_iter()
            .map(|row| row.noting(phrase!("Starts a new game.")))
    }
}
