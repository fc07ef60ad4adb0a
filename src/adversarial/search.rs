//! What the three textbook searches share: their settings, their events and their bookkeeping.

use super::fraction::Fraction;
use super::game::{Best, Evaluator, Game, Score};
use super::window::Window;
use crate::budget::{Activity, Limit, Meter};
use crate::notation::named_enum;

named_enum! {
    pub(crate) enum Strategy {
        AlphaBeta = "alphabeta",
        Minimax = "minimax",
        Negamax = "negamax",
        /// Minimax, in a game where chance moves too.
        Expectimax = "expectimax",
    }
}

impl Strategy {
    pub fn prunes(self) -> bool {
        matches!(self, Self::AlphaBeta | Self::Negamax)
    }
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

/// What a search does at the game's current position: one event for each line of the pseudocode
/// that acts. Every number is from MAX's side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    /// `function MAX-VALUE(state, α, β)`: the search comes to a node that has children.
    Enter(Window),
    /// `if the state is terminal, return its utility`, or its estimate at the depth limit.
    Read(Score),
    /// `v ← max(v, the child's value)`, `α ← max(α, v)`. At a chance node, `v` is the sum so far.
    Update { value: Score, window: Window },
    /// `if v ≥ β, return v`, where that skips some last children.
    Cut { skipped: usize, window: Window },
    /// `return v`.
    Return(Score),
}

pub(super) type Searched<G> = Result<Best<<G as Game>::Move>, Limit>;

/// One run of a textbook search. `observer` sees each [`Event`], with the game as it then stands.
pub(crate) struct Search<'a, G, E, O> {
    pub(super) game: &'a mut G,
    evaluator: &'a E,
    settings: Settings,
    meter: &'a mut Meter,
    observer: O,
    /// How many moves below the root the game stands.
    ply: u32,
    /// Positions visited, the root included.
    pub nodes: u64,
    /// Some position was estimated, so the value is not proved.
    pub hit_horizon: bool,
}

impl<'a, G: Game, E: Evaluator<G>, O: FnMut(&G, Event)> Search<'a, G, E, O> {
    pub fn new(
        game: &'a mut G,
        evaluator: &'a E,
        settings: Settings,
        meter: &'a mut Meter,
        observer: O,
    ) -> Self {
        Self {
            game,
            evaluator,
            settings,
            meter,
            observer,
            ply: 0,
            nodes: 0,
            hit_horizon: false,
        }
    }

    /// The first of the best moves, and the value for MAX.
    pub fn run(&mut self) -> Searched<G> {
        match self.settings.strategy {
            Strategy::Minimax | Strategy::Expectimax => self.minimax(),
            Strategy::AlphaBeta => self.alphabeta(Window::OPEN),
            Strategy::Negamax => {
                let mut best = self.negamax(Window::OPEN)?;
                best.value *= self.game.turn().side().sign();
                Ok(best)
            }
        }
    }

    pub(super) fn report(&mut self, event: Event) {
        (self.observer)(self.game, event);
    }

    /// Counts the position, and gives its value if the search goes no deeper.
    #[inline]
    pub(super) fn terminal_value(&mut self, window: Window) -> Result<Option<Score>, Limit> {
        let depth_limit = self.settings.depth_limit;
        self.meter.tick(self.nodes, || activity(depth_limit))?;
        self.nodes += 1;
        let value = if let Some(outcome) = self.game.outcome() {
            outcome.score(self.ply)
        } else if Some(self.ply) == depth_limit {
            self.hit_horizon = true;
            self.evaluator.evaluate(self.game)
        } else {
            self.report(Event::Enter(window));
            return Ok(None);
        };
        self.report(Event::Read(value));
        Ok(Some(value))
    }

    /// Plays a move, finds the new position's value with `search`, and takes the move back.
    #[inline]
    pub(super) fn value_after(
        &mut self,
        chosen: G::Move,
        search: impl FnOnce(&mut Self) -> Searched<G>,
    ) -> Result<Score, Limit> {
        self.game.play(chosen);
        self.ply += 1;
        let searched = search(self);
        self.ply -= 1;
        self.game.undo();
        Ok(searched?.value)
    }

    /// The value of a chance node: its children's values, each weighted by its probability.
    pub(super) fn expected_value(&mut self, search: fn(&mut Self) -> Searched<G>) -> Searched<G> {
        let moves = self.game.legal_moves();
        let equal_share = 1.0 / moves.len() as f64;
        let mut value = 0.0;
        let mut size = 0.0;
        for chosen in moves {
            let probability = self.game.probability(chosen).unwrap_or(equal_share);
            let term = probability * self.value_after(chosen, search)?;
            size += term.abs();
            value += term;
            // Averages that are equal on paper must tie, whatever floats make of them.
            value = Fraction::near(value, size).map_or(value, Fraction::value);
            self.report_update(value, Window::OPEN);
        }
        self.report(Event::Return(value));
        Ok(Best::without_move(value))
    }

    pub(super) fn report_update(&mut self, value: Score, window: Window) {
        self.report(Event::Update { value, window });
    }

    /// A cut after the last child skips nothing, and is not counted as one.
    pub(super) fn report_cut(&mut self, skipped: usize, window: Window) {
        if skipped > 0 {
            self.report(Event::Cut { skipped, window });
        }
    }

    pub(super) fn should_cut(&self, window: Window) -> bool {
        match self.settings.cut {
            CutRule::Equal => window.alpha >= window.beta,
            CutRule::Strict => window.alpha > window.beta,
        }
    }

    /// What a node that was given `window` passes up for `value`.
    pub(super) fn fail_soft_or_hard(&self, value: Score, window: Window) -> Score {
        match self.settings.fail {
            Fail::Soft => value,
            Fail::Hard => value.clamp(window.alpha, window.beta),
        }
    }
}

pub(super) fn activity(depth_limit: Option<u32>) -> Activity {
    match depth_limit {
        Some(depth) => Activity::Deepening { depth, score: None },
        None => Activity::Searching,
    }
}
