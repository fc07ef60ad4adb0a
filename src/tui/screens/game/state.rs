//! What the game screen holds, and what its actions do to that.

use super::study::Study;
use crate::adversarial::{Choice, Side, Value};
use crate::budget::{Budget, Limit};
use crate::games::Level;
use crate::games::arena::Standing;
use crate::grid::Direction;
use crate::notation::{Error, Result, bail, error};
use crate::present::draw::Ink;
use crate::present::games::GameWording;
use crate::present::games::choice::{Viewpoint, forecast};
use crate::present::limits;
use crate::session::games::{GameInProgress, Humans, Opponent, Players};
use crate::tui::framework::{Context, Job, Playback, Step};
use crate::tui::views::game::{BoardView, Report};

/// An engine's move, and the position where it was chosen.
pub(super) struct EngineMove<G: GameWording> {
    pub position: G,
    pub choice: Choice<G::Move>,
}

/// What the arrows move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Focus {
    Board,
    Opponent(Opponent),
}

pub(crate) struct GameScreen<G: GameWording, V: BoardView<G>> {
    pub(super) game: GameInProgress<G>,
    pub(super) view: V,
    pub(super) cursor: usize,
    pub(super) focus: Focus,
    pub is_ascii: bool,
    /// No engine moves until the user lets it.
    is_paused: bool,
    /// One beat between the moves of two engines.
    pub(super) beat: Playback,
    /// MAX's results in the games before this one.
    earlier_results: Standing,
    /// The unfinished game that a new one replaced, which undo brings back.
    abandoned: Option<G>,
    pub(super) last_engine_move: Option<EngineMove<G>>,
    wants_analysis: bool,
    pub(super) analysis: Option<V::Analysis>,
    /// An engine's move, a hint or a report.
    pub(super) job: Option<Job<Self>>,
    pub(super) analysis_job: Option<Job<Self>>,
    /// A search that is on show in place of the game.
    pub(super) study: Option<Study<G>>,
}

fn stopped(limit: Limit) -> Error {
    error!(
        "the engine has no move. {} Choose another with a, or press Space to try again",
        limits::stopped(limit)
    )
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub(super) fn new(game: GameInProgress<G>) -> Self {
        Self {
            cursor: V::first_cell(game.position()),
            game,
            focus: Focus::Board,
            is_ascii: false,
            view: V::default(),
            is_paused: false,
            beat: Playback::new(1),
            earlier_results: Standing::default(),
            abandoned: None,
            last_engine_move: None,
            wants_analysis: false,
            analysis: None,
            job: None,
            analysis_job: None,
            study: None,
        }
    }

    pub fn usual() -> Self {
        let start = V::BOARDS.first().unwrap_or(&G::START);
        let start = G::read(start, &G::Options::default()).expect("a game reads its own boards");
        let mut players = Players::default();
        players.computer.level = V::LEVEL;
        Self::new(GameInProgress::new(&start, players))
    }

    pub fn position(&self) -> &G {
        self.game.position()
    }

    pub fn board_view(&self) -> &V {
        &self.view
    }

    pub fn is_at_board(&self) -> bool {
        self.focus == Focus::Board
    }

    /// Gives the user the side to move against the strongest engine, with each move's value.
    pub fn study(&mut self, position: &G, context: &mut Context) {
        self.game.players = Players {
            humans: Humans::Only(position.side_to_move()),
            ..Players::default()
        };
        self.wants_analysis = true;
        self.begin(position, context);
    }

    /// Begins a game in which the user moves first, against one of the computer's levels.
    pub fn challenge(&mut self, position: &G, level: Level, context: &mut Context) {
        self.game.players.humans = Humans::Only(position.side_to_move());
        self.game.players.computer.level = level;
        self.begin(position, context);
    }

    pub(super) fn engine_is_due(&self) -> bool {
        self.game.is_computers_turn() && !self.game.is_reviewing()
    }

    /// MAX's results, with this game's if it is over.
    pub(super) fn results(&self) -> Standing {
        let mut results = self.earlier_results;
        if let Some(outcome) = self.game.whole_game().outcome() {
            results.add(Value::of(outcome, Side::Max));
        }
        results
    }

    /// Drops what belonged to the old position or players, and starts what the new ones call for.
    pub(super) fn refresh(&mut self, context: &Context) {
        self.is_ascii = context.is_ascii;
        self.view = V::default();
        self.job = None;
        self.beat.go(0);
        if self.engine_is_due() && !self.is_paused {
            if self.game.players.humans == Humans::None {
                self.beat.is_running = true;
            } else {
                self.start_thinking(context);
            }
        }
        self.refresh_analysis(context);
    }

    fn refresh_analysis(&mut self, context: &Context) {
        self.analysis = None;
        self.analysis_job = None;
        if self.wants_analysis && !self.game.position().is_over() {
            let game = self.game.clone();
            let work = move |budget: &Budget| V::analyse(&game, budget).map_err(stopped);
            self.analysis_job =
                Job::start(context, phrase!("Analysing"), work, Self::show_analysis);
        }
    }

    fn show_analysis(&mut self, analysis: V::Analysis, _: &mut Context) {
        self.analysis = Some(analysis);
    }

    pub(super) fn toggle_analysis(&mut self, context: &Context) {
        self.wants_analysis = !self.wants_analysis;
        self.refresh_analysis(context);
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, context: &Context) {
        self.is_paused = is_paused;
        self.refresh(context);
    }

    pub(super) fn start_thinking(&mut self, context: &Context) {
        let game = self.game.clone();
        let side = G::side_name(game.position().side_to_move());
        let title = tr!("{side} is thinking", side);
        let work = move |budget: &Budget| game.computers_choice(budget).map_err(stopped);
        self.job = Job::start(context, &title, work, Self::play_engine_move);
    }

    fn play_engine_move(&mut self, choice: Choice<G::Move>, context: &mut Context) {
        let position = self.game.position().clone();
        if let Some(chosen) = choice.chosen {
            self.game.play(chosen);
        }
        self.last_engine_move = Some(EngineMove { position, choice });
        self.refresh(context);
    }

    pub(super) fn start_hint(&mut self, context: &Context) {
        if self.job.is_none() {
            let game = self.game.clone();
            let work = move |budget: &Budget| game.hint(budget).map_err(stopped);
            self.job = Job::start(context, phrase!("Hint"), work, Self::show_hint);
        }
    }

    fn show_hint(&mut self, choice: Choice<G::Move>, context: &mut Context) {
        let Some(chosen) = choice.chosen else {
            return context.say(Ink::Good, phrase!("The game is over."));
        };
        let position = self.game.position();
        self.cursor = V::cell_of(position, chosen);
        self.view.begin_move(position, chosen);
        let name = position.move_name(chosen);
        let forecast = forecast(position, &choice, Viewpoint::BeforeTheMove).unwrap_or_default();
        context.say(Ink::Good, tr!("Hint: {name}. {forecast}", name, forecast));
    }

    pub(super) fn start_report(&mut self, report: Report<G>, context: &Context) {
        let position = self.game.position().clone();
        let Report { write, title, .. } = report;
        let work = move |budget: &Budget| write(&position, budget).map_err(stopped);
        let show = move |_: &mut Self, page, context: &mut Context| context.page(title, page);
        self.job = Job::start(context, report.activity, work, show);
    }

    /// The list of opponents lies past the board's right edge.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let position = self.game.position();
        match V::grid(position).step(self.cursor, direction) {
            Some(cell) if !position.is_over() => self.cursor = cell,
            _ if direction == Direction::Right => self.go_to_opponents(),
            _ => {}
        }
    }

    pub(super) fn go_to_opponents(&mut self) {
        self.focus = Focus::Opponent(Opponent::of(&self.game.players));
    }

    pub(super) fn play_against(&mut self, opponent: Opponent, context: &Context) {
        let to_move = self.game.position().side_to_move();
        opponent.join(&mut self.game.players, to_move);
        self.focus = Focus::Board;
        self.refresh(context);
    }

    pub(super) fn pick(&mut self, cell: usize, context: &Context) -> Result<()> {
        self.check_own_turn()?;
        V::check_cell(cell)?;
        self.focus = Focus::Board;
        if let Some(chosen) = self.view.pick(self.game.position(), cell) {
            self.play_own_move(chosen, context)?;
        }
        self.cursor = cell;
        Ok(())
    }

    fn check_own_turn(&self) -> Result<()> {
        if !self.game.is_computers_turn() {
            return Ok(());
        }
        if self.job.is_some() {
            bail!("it is the engine's turn");
        }
        bail!("it is the engine's turn; press Space to let it move")
    }

    pub(super) fn play_own_move(&mut self, chosen: G::Move, context: &Context) -> Result<()> {
        self.check_own_turn()?;
        let cell = V::cell_of(self.game.position(), chosen);
        self.game.try_play(chosen)?;
        self.cursor = cell;
        self.set_paused(false, context);
        Ok(())
    }

    pub(super) fn review(&mut self, step: Step, context: &Context) {
        match step {
            Step::Back => self.game.step_back(),
            Step::Forward => self.game.step_forward(),
        }
        self.refresh(context);
    }

    /// Takes back a move, or before the first move a new game.
    pub(super) fn undo(&mut self, context: &mut Context) {
        if !self.game.take_back() {
            let Some(abandoned) = self.abandoned.take() else {
                return context.say_nothing_to_undo();
            };
            self.change_game(&abandoned);
        }
        self.last_engine_move = None;
        self.set_paused(self.game.players.humans == Humans::None, context);
    }

    /// Leaves this game for another. The score goes on if the rules are the same.
    pub(super) fn begin(&mut self, position: &G, context: &mut Context) {
        let old = self.game.whole_game();
        let has_same_rules =
            old.board_name() == position.board_name() && old.options() == position.options();
        self.earlier_results = if has_same_rules {
            self.results()
        } else {
            Standing::default()
        };
        if !old.is_over() && !old.played().is_empty() {
            self.abandoned = Some(old);
        }
        self.change_game(position);
        self.game.players.computer.seed = context.seed();
        // An opened game is there to be looked at, so no engine plays into it unasked.
        self.set_paused(position.has_begun(), context);
    }

    fn change_game(&mut self, position: &G) {
        self.study = None;
        self.game.change_to(position);
        self.cursor = V::first_cell(position);
        self.last_engine_move = None;
    }

    pub(super) fn next_board(&mut self, context: &mut Context) -> Result<()> {
        let position = self.game.position();
        let name = position.board_name();
        let next = match V::BOARDS.iter().position(|board| *board == name) {
            Some(place) => Step::Forward.wrapping(place, V::BOARDS.len()),
            None => 0,
        };
        self.begin(&position.read_next_board(V::BOARDS[next])?, context);
        Ok(())
    }

    pub(super) fn change_players(&mut self, mut players: Players<G>, context: &Context) {
        let old = &self.game.players;
        // While two engines play, each has a setting of its own.
        if old.humans == Humans::None && players.computer.engine != old.computer.engine {
            players.first_engine = Some(old.computer_for(Side::Max).engine);
        }
        // Going through the sides must not make an engine move for each one passed.
        self.is_paused |= players.humans != old.humans;
        self.game.players = players;
        self.refresh(context);
    }
}
