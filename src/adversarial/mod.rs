//! Game-tree search, generic over a [`Game`].

mod alphabeta;
pub(crate) mod census;
mod minimax;
mod negamax;
mod refined;

pub(crate) use refined::{Refinable, Refinements};

use crate::budget::{Activity, Limit, Meter};
use crate::notation::named_enum;

/// A value from MAX's side.
pub(crate) type Score = f64;

pub(crate) trait Game {
    fn max_to_move(&self) -> bool;
    /// The value if the game is over, `ply` moves below the root.
    fn outcome(&self, ply: u32) -> Option<Score>;
    /// A guess at the value, used at the depth limit.
    fn estimate(&self) -> Score;
    fn moves(&self) -> Vec<usize>;
    fn play(&mut self, choice: usize);
    fn undo(&mut self);
}

named_enum! {
    pub(crate) enum Strategy { AlphaBeta = "alphabeta", Minimax = "minimax", Negamax = "negamax" }
}

named_enum! {
    /// Cut when α ≥ β, or only when α > β.
    pub(crate) enum CutRule { Equal = "equal", Strict = "strict" }
}

named_enum! {
    /// Whether a node may return a value outside its window.
    pub(crate) enum Fail { Soft = "soft", Hard = "hard" }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Settings {
    pub strategy: Strategy,
    pub cut: CutRule,
    pub fail: Fail,
    pub depth_limit: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const OPEN: Self = Self {
        alpha: Score::NEG_INFINITY,
        beta: Score::INFINITY,
    };

    fn negated(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

/// What a search does at the game's current position. Every number is from MAX's side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    Enter(Window),
    Read(Score),
    /// A child has returned; the node's value and window are now these.
    Update(Score, Window),
    /// This many last children are skipped.
    Cut(usize, Window),
    Return(Score),
}

/// The chosen move and the value.
pub(crate) type Verdict = Result<(Option<usize>, Score), Limit>;

pub(crate) struct Search<'a, G, O> {
    game: &'a mut G,
    settings: Settings,
    meter: &'a mut Meter,
    observe: O,
    /// Positions visited, the root included.
    pub nodes: u64,
    /// Some position was estimated, so the value is not proved.
    pub hit_horizon: bool,
}

impl<'a, G: Game, O: FnMut(&G, Event)> Search<'a, G, O> {
    pub fn new(game: &'a mut G, settings: Settings, meter: &'a mut Meter, observe: O) -> Self {
        Self {
            game,
            settings,
            meter,
            observe,
            nodes: 0,
            hit_horizon: false,
        }
    }

    pub fn run(&mut self) -> Verdict {
        match self.settings.strategy {
            Strategy::Minimax => self.minimax(0),
            Strategy::AlphaBeta => self.alphabeta(0, Window::OPEN),
            Strategy::Negamax => self
                .negamax(0, Window::OPEN)
                .map(|(choice, value)| (choice, self.sign() * value)),
        }
    }

    fn sign(&self) -> Score {
        if self.game.max_to_move() { 1.0 } else { -1.0 }
    }

    fn report(&mut self, event: Event) {
        (self.observe)(self.game, event);
    }

    /// Counts the position, and gives its value if the search goes no deeper.
    fn visit(&mut self, ply: u32, window: Window) -> Result<Option<Score>, Limit> {
        self.meter.tick(self.nodes, || {
            self.settings
                .depth_limit
                .map_or(Activity::Searching, |depth| Activity::Deepening {
                    depth,
                    score: None,
                })
        })?;
        self.nodes += 1;
        let mut value = self.game.outcome(ply);
        if value.is_none() && Some(ply) == self.settings.depth_limit {
            self.hit_horizon = true;
            value = Some(self.game.estimate());
        }
        self.report(value.map_or(Event::Enter(window), Event::Read));
        Ok(value)
    }

    fn after(
        &mut self,
        choice: usize,
        search: impl FnOnce(&mut Self) -> Verdict,
    ) -> Result<Score, Limit> {
        self.game.play(choice);
        let verdict = search(self);
        self.game.undo();
        Ok(verdict?.1)
    }

    fn is_closed(&self, window: Window) -> bool {
        window.alpha > window.beta
            || window.alpha == window.beta && self.settings.cut == CutRule::Equal
    }

    fn returned(&self, value: Score, window: Window) -> Score {
        if self.settings.fail == Fail::Hard {
            value.clamp(window.alpha, window.beta)
        } else {
            value
        }
    }
}
