//! Who plays each side.

use super::configurable::ConfigurableGame;
use super::mcts::{exploration, playouts};
use crate::adversarial::{MctsSettings, Side};
use crate::games::Player;
use crate::notation::{self, Named, Result, bail, normalize, unknown};
use crate::session::setting::{Configurable, Flag, Setting, Value, Whole};
use std::marker::PhantomData;
use std::time::Duration;

/// The sides that people play.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Humans {
    Only(Side),
    Both,
    None,
}

impl Humans {
    const ALL: [Self; 4] = [
        Self::Only(Side::Max),
        Self::Only(Side::Min),
        Self::Both,
        Self::None,
    ];

    pub fn play(self, side: Side) -> bool {
        self == Self::Both || self == Self::Only(side)
    }
}

#[derive(Clone)]
pub(crate) struct Players<G: ConfigurableGame> {
    pub humans: Humans,
    /// Plays every side that no person does.
    pub computer: Player<G::EngineKind>,
    /// MAX's engine while the computer plays itself, if that is another one.
    pub first_engine: Option<G::EngineKind>,
    /// For one move.
    pub thinking_time: Option<Duration>,
}

impl<G: ConfigurableGame> Default for Players<G> {
    fn default() -> Self {
        Self {
            humans: Humans::Only(Side::Max),
            computer: Player::default(),
            first_engine: None,
            thinking_time: None,
        }
    }
}

impl<G: ConfigurableGame> Players<G> {
    /// The computer as it plays `side`.
    pub fn computer_for(&self, side: Side) -> Player<G::EngineKind> {
        let mut player = self.computer;
        if self.humans == Humans::None && side == Side::Max {
            player.engine = self.first_engine.unwrap_or(player.engine);
        }
        player
    }

    pub fn engine_setting() -> Setting<Self> {
        Self::of_computer(engine())
    }

    pub fn level_setting() -> Setting<Self> {
        Self::of_computer(level())
    }

    pub fn depth_setting() -> Setting<Self> {
        Self::of_computer(depth_limit())
    }

    pub fn playouts_setting() -> Setting<Self> {
        Self::of_computer(of_mcts(playouts()))
    }

    pub fn exploration_setting() -> Setting<Self> {
        Self::of_computer(of_mcts(exploration()))
    }

    fn of_computer(setting: Setting<Player<G::EngineKind>>) -> Setting<Self> {
        setting.within(|players| &players.computer, |players| &mut players.computer)
    }

    pub fn humans_setting() -> Setting<Self> {
        Setting::new(
            "you-play",
            phrase!(
                "Your side against the computer; both with a friend, none to watch two engines"
            ),
            |players: &Self| NamedHumans::<G>::new(players.humans),
            |players, named| players.humans = named.humans,
        )
        .flag(Flag::Valued("human"))
        .placeholder("SIDE")
    }

    /// On the command line this is `--time-limit`, which every command has.
    pub fn seconds_setting() -> Setting<Self> {
        let mut setting = Setting::new(
            "seconds",
            phrase!("An engine's time for a move"),
            |players: &Self| players.thinking_time.map(Seconds),
            |players, seconds| players.thinking_time = seconds.map(|Seconds(time)| time),
        );
        setting.is_optional = false;
        setting
            .suggesting(&["0.2", "0.5", "1", "3", "10"])
            .flag(Flag::None)
    }

    pub fn first_engine_setting() -> Setting<Self> {
        Setting::new(
            G::FIRST_ENGINE_KEY,
            phrase!("The first player's engine, to set against the other's"),
            |players: &Self| players.first_engine.unwrap_or(players.computer.engine),
            |players, engine| {
                players.first_engine = (engine != players.computer.engine).then_some(engine);
            },
        )
        .only_if(|players| players.humans == Humans::None)
        .flag(Flag::None)
    }
}

impl<G: ConfigurableGame> Configurable for Players<G> {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Self::engine_setting(),
            Self::first_engine_setting(),
            Self::level_setting(),
            Self::depth_setting(),
            Self::playouts_setting(),
            Self::exploration_setting(),
            Self::humans_setting(),
            Self::seconds_setting(),
        ]
    }
}

impl<K: Named> Configurable for Player<K> {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            engine(),
            level(),
            depth_limit(),
            of_mcts(playouts()),
            of_mcts(exploration()),
        ]
    }
}

fn of_mcts<K: Named>(setting: Setting<MctsSettings>) -> Setting<Player<K>> {
    setting.within(|player| &player.mcts, |player| &mut player.mcts)
}

fn engine<K: Named>() -> Setting<Player<K>> {
    Setting::new(
        "engine",
        phrase!("Who chooses the computer's moves; usually the strongest engine"),
        |player: &Player<K>| player.engine,
        |player, engine| player.engine = engine,
    )
    .placeholder("ENGINE")
}

fn level<K: Named>() -> Setting<Player<K>> {
    Setting::new(
        "level",
        phrase!("An easier opponent, in place of the engine"),
        |player: &Player<K>| player.level,
        |player, level| player.level = level,
    )
    .placeholder("LEVEL")
}

fn depth_limit<K: Named>() -> Setting<Player<K>> {
    Setting::new::<Option<Whole<1>>>(
        "depth-limit",
        phrase!("The plies that an engine looks ahead; if not set, as many as its time allows"),
        |player: &Player<K>| player.depth_limit.map(|depth| Whole(depth.into())),
        |player, depth| player.depth_limit = depth.map(|Whole(depth)| depth as u32),
    )
    .placeholder("D")
    .suggesting(&["1", "2", "3", "4", "6"])
}

/// [`Humans`] by the names that `G` gives its sides.
struct NamedHumans<G> {
    humans: Humans,
    game: PhantomData<G>,
}

impl<G: ConfigurableGame> NamedHumans<G> {
    fn new(humans: Humans) -> Self {
        Self {
            humans,
            game: PhantomData,
        }
    }

    fn name(humans: Humans) -> &'static str {
        let [max, min] = G::SIDE_KEYS;
        match humans {
            Humans::Only(Side::Max) => max,
            Humans::Only(Side::Min) => min,
            Humans::Both => "both",
            Humans::None => "none",
        }
    }
}

impl<G: ConfigurableGame> Value for NamedHumans<G> {
    fn read(_key: &str, text: &str) -> Result<Self> {
        let text = normalize(text);
        let is_named = |humans: &Humans| Self::name(*humans).eq_ignore_ascii_case(text.trim());
        match Humans::ALL.into_iter().find(is_named) {
            Some(humans) => Ok(Self::new(humans)),
            None => Err(unknown(
                phrase!("in a game" => "side"),
                &text,
                Self::choices(),
            )),
        }
    }

    fn write(&self) -> String {
        Self::name(self.humans).to_owned()
    }

    fn choices() -> Vec<&'static str> {
        Humans::ALL.map(Self::name).to_vec()
    }
}

struct Seconds(Duration);

impl Value for Seconds {
    /// It takes any time that `--time-limit` does, since that may be what was saved.
    fn read(_key: &str, text: &str) -> Result<Self> {
        match Duration::try_from_secs_f64(notation::number(text)?) {
            Ok(time) => Ok(Self(time)),
            Err(_) => bail!("the time must be a number of seconds, such as 0.5"),
        }
    }

    fn write(&self) -> String {
        let Self(time) = self;
        time.as_secs_f64().to_string()
    }
}
