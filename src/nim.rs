//! Nim, for the tests: a second game, to show that the game layer knows nothing of the first.
//!
//! Its command is in `cli/games/tests.rs`, and its view in `tui/screens/game/tests.rs`.

use crate::adversarial::{
    Choice, Deepening, Depth, Engine, Game, Neutral, Outcome, Refinable, Side, Strategy, Textbook,
    Turn,
};
use crate::budget::{Budget, Limit};
use crate::games::{BoardGame, Level, Player};
use crate::notation::{Result, bail, named_enum};
use crate::present::games::GameWording;
use crate::random::Random;
use crate::session::games::ConfigurableGame;
use crate::text::joined;
use std::hash::BuildHasher;

/// Players take any number from one heap. Whoever takes the last one wins.
#[derive(Clone)]
pub(crate) struct Nim {
    pub heaps: Vec<usize>,
    played: Vec<Take>,
}

/// Written `b2`: two from the second heap.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Take {
    pub heap: usize,
    pub count: usize,
}

named_enum! {
    pub(crate) enum EngineKind { Auto = "auto", Minimax = "minimax", Mcts = "mcts" }
}

impl Game for Nim {
    type Move = Take;

    fn turn(&self) -> Turn {
        [Turn::Max, Turn::Min][self.played.len() % 2]
    }

    fn moves(&self, list: &mut Vec<Take>) {
        for (heap, &size) in self.heaps.iter().enumerate() {
            list.extend((1..=size).map(|count| Take { heap, count }));
        }
    }

    fn play(&mut self, take: Take) {
        self.heaps[take.heap] -= take.count;
        self.played.push(take);
    }

    fn undo(&mut self) {
        if let Some(take) = self.played.pop() {
            self.heaps[take.heap] += take.count;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_empty = self.heaps.iter().all(|size| *size == 0);
        is_empty.then_some(Outcome::Win(self.side_to_move().opponent()))
    }
}

impl Refinable for Nim {
    fn key(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one((&self.heaps, self.turn() == Turn::Max))
    }

    fn promise(&self, take: Take) -> i64 {
        take.count as i64
    }
}

impl std::fmt::Display for Nim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&joined(&self.heaps, ","))
    }
}

impl BoardGame for Nim {
    type EngineKind = EngineKind;
    type Options = ();
    type Notation = ();

    const MCTS: EngineKind = EngineKind::Mcts;
    const START: &str = "1,2,4";
    const RECORD_EXTENSION: &str = "nim";

    fn side_name(side: Side) -> &'static str {
        match side {
            Side::Max => "Left",
            Side::Min => "Right",
        }
    }

    /// The heaps, and then any moves: `1,2,4 c1 a1`.
    fn read(text: &str, (): &()) -> Result<Self> {
        let mut words = text.split_whitespace();
        let sizes = words.next().unwrap_or_default().split(',');
        let Ok(heaps) = sizes.map(str::parse).collect() else {
            bail!("write the heaps as 1,2,4");
        };
        let played = Vec::new();
        let mut game = Self { heaps, played };
        for word in words {
            game.try_play(game.read_move(word, &())?)?;
        }
        Ok(game)
    }

    fn options(&self) {}

    fn played(&self) -> &[Take] {
        &self.played
    }

    fn record(&self, _players: Option<[&str; 2]>) -> String {
        let moves = self.played.iter().map(|take| self.move_name(*take));
        format!("{} {}", self.at_start(), joined(moves, " "))
    }

    fn read_move(&self, text: &str, (): &()) -> Result<Take> {
        let [letter @ b'a'..=b'z', digit @ b'1'..=b'9'] = *text.trim().as_bytes() else {
            bail!("write a move as b2");
        };
        Ok(Take {
            heap: usize::from(letter - b'a'),
            count: usize::from(digit - b'0'),
        })
    }

    fn move_name(&self, take: Take) -> String {
        format!("{}{}", char::from(b'a' + take.heap as u8), take.count)
    }

    fn check_move(&self, take: Take) -> Result<()> {
        if !self.legal_moves().contains(&take) {
            bail!("that heap has too few");
        }
        Ok(())
    }

    fn think(
        &self,
        player: &Player<EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice<Take>, Limit> {
        if player.level != Level::Full {
            return Ok(Choice::unsearched(self.legal_moves().first().copied()));
        }
        match player.engine {
            EngineKind::Auto => Deepening {
                evaluator: Neutral,
                depth_limit: player.depth_limit,
            }
            .choose(self, budget),
            EngineKind::Mcts => player.monte_carlo(self, budget),
            EngineKind::Minimax => Textbook {
                strategy: Strategy::Minimax,
                evaluator: Neutral,
                depth: Depth::ToTheEnd,
            }
            .choose(self, budget),
        }
    }

    fn estimate(&self) -> f64 {
        0.0
    }

    fn play_opening(&mut self, random: &mut Random) {
        if let Some(&take) = random.pick(&self.legal_moves()) {
            self.play(take);
        }
    }
}

impl ConfigurableGame for Nim {
    const SIDE_KEYS: [&str; 2] = ["left", "right"];
    const FIRST_ENGINE_KEY: &str = "engine-left";
    const BOARD_HELP: &str = "The heaps, such as 1,2,4";
}

impl GameWording for Nim {
    fn title(&self) -> String {
        "Nim".into()
    }

    fn diagram(&self, (): &()) -> String {
        joined(self.heaps.iter().map(|size| "o".repeat(*size)), "\n")
    }

    fn instructions(&self, (): &()) -> String {
        Self::move_question().into()
    }

    fn move_question() -> &'static str {
        "Type b2 to take two from the second heap."
    }

    fn engine_summary(_: EngineKind) -> &'static str {
        "plays perfectly"
    }

    fn level_summary(_: Level) -> &'static str {
        "takes one from the first heap"
    }
}
