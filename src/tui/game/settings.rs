//! The game screen's settings, and everything else that is typed into it.

use super::super::screen::{Context, Setting, whole};
use super::GameScreen;
use crate::games::mnk::{Board, Engine, Humans, Level, PRESETS, Player, Variant};
use crate::notation::{self, Named, Result, bail};
use std::time::Duration;

impl GameScreen {
    fn preset(&self) -> Option<usize> {
        let Variant { grid, k, .. } = self.board.variant;
        PRESETS
            .iter()
            .position(|preset| (preset.1, preset.1, preset.2) == (grid.rows, grid.columns, k))
    }

    pub(super) fn next_preset(&mut self, context: &mut Context) {
        let next = PRESETS[self.preset().map_or(0, |index| (index + 1) % PRESETS.len())].0;
        self.take_setting("board", next, context)
            .unwrap_or_else(|error| context.complain(&error));
    }

    pub(super) fn setting_list(&self) -> Vec<Setting> {
        let ([x, o], variant) = (self.players, self.board.variant);
        let board = self
            .preset()
            .map_or(variant.grid.to_string(), |index| PRESETS[index].0.into());
        let mut settings = vec![
            Setting::named(
                "engine",
                o.engine,
                format!("{}: {}.", o.engine, o.engine.summary()),
            ),
            Setting::named(
                "level",
                o.level,
                format!("{}: {}.", o.level, o.level.summary()),
            ),
            Setting::named(
                "you-play",
                self.humans,
                "x or o against the computer, both with a friend, none to watch two engines.",
            ),
            Setting::new(
                "board",
                board,
                &PRESETS.map(|preset| preset.0),
                "Starts a new game. Enter takes any size up to 20x20, or a position such as XO./.X./...",
            ),
            Setting::new(
                "k",
                variant.k,
                &["3", "4", "5", "6"],
                "How many in a row win. Starts a new game.",
            ),
            Setting::new(
                "overline",
                if variant.exact { "no" } else { "wins" },
                &["wins", "no"],
                "Whether a row of more than k wins. Starts a new game.",
            ),
            Setting::new(
                "depth-limit",
                o.depth_limit
                    .map_or(String::new(), |depth| depth.to_string()),
                &["", "1", "2", "3", "4", "6"],
                "The plies that an engine looks ahead. If not set, as many as its time allows.",
            ),
            Setting::new(
                "seconds",
                self.thinking_time.map_or(1.0, |time| time.as_secs_f64()),
                &["0.2", "0.5", "1", "3", "10"],
                "An engine's time for a move.",
            ),
        ];
        settings.extend((self.humans == Humans::None).then(|| {
            Setting::named(
                "engine-x",
                x.engine,
                format!(
                    "X's engine, to set against O's. {}: {}.",
                    x.engine,
                    x.engine.summary()
                ),
            )
        }));
        settings
    }

    pub(super) fn take_setting(
        &mut self,
        name: &str,
        value: &str,
        context: &mut Context,
    ) -> Result<()> {
        let Variant { grid, k, exact } = self.board.variant;
        let fresh =
            |k, exact| Variant::new((grid.rows, grid.columns), Some(k), exact).map(Board::new);
        let board = match name {
            "move" => return self.place(self.board.read_move(value, 0)?, context),
            "board" | "problem" => Board::parse(
                value,
                PRESETS
                    .iter()
                    .find(|preset| preset.0 == value.trim())
                    .map(|preset| preset.2),
                exact && name == "board",
            )?,
            "k" => fresh(whole(name, value, 1..=20)?, exact)?,
            "overline" => fresh(k, value.trim() == "no")?,
            _ => return self.set_players(name, value, context),
        };
        self.begin(board, context);
        // An opened game is there to be looked at, so no engine plays into it unasked.
        self.is_paused = self.board.empty_cells().count() < self.board.cells.len();
        self.changed(context);
        Ok(())
    }

    fn set_players(&mut self, name: &str, value: &str, context: &Context) -> Result<()> {
        let mut player = self.players[1];
        match name {
            "engine" | "engine-x" => player.engine = Engine::from_name("engine", value)?,
            "level" => player.level = Level::from_name(name, value)?,
            "depth-limit" => {
                player.depth_limit = (!value.trim().is_empty())
                    .then(|| whole(name, value, 1..=400))
                    .transpose()?
                    .map(|depth| depth as u32)
            }
            "you-play" => self.humans = Humans::from_name("side", value)?,
            _ => match notation::number(value)? {
                seconds @ 0.01..=3600.0 => {
                    self.thinking_time = Some(Duration::from_secs_f64(seconds))
                }
                _ => bail!("the time must be from 0.01 to 3600 seconds"),
            },
        }
        // The two sides share every setting, except their engines when they play each other.
        let sets_x = name == "engine-x" || name == "engine" && self.humans != Humans::None;
        self.players[0] = Player {
            engine: if sets_x {
                player.engine
            } else {
                self.players[0].engine
            },
            ..player
        };
        if name != "engine-x" {
            self.players[1] = player;
        }
        // Going through the sides must not make an engine move for each one passed.
        self.is_paused |= name == "you-play";
        self.changed(context);
        Ok(())
    }
}
