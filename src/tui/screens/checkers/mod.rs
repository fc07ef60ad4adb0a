//! The screen of checkers: the game screen, and in front of it the training view.

#[cfg(test)]
mod tests;

use super::game::{self, Field, GameScreen};
use crate::budget::Budget;
use crate::games::checkers::{Checkers, Evaluation, Feature, Position};
use crate::games::{BoardGame, Level};
use crate::notation::{Named, Result, error};
use crate::present::domains::checkers::end_reason;
use crate::present::domains::checkers::learning::score_against_material;
use crate::present::words::paragraph;
use crate::present::{Document, limits};
use crate::session::Opening;
use crate::session::domains::checkers::{Lessons, WatchTraining};
use crate::session::games::GameInProgress;
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Job, Key, MenuRow, Playback, ProblemFile, Reply, Screen, Step,
};
use crate::tui::views::checkers::{CheckersView, training};
use crate::tui::views::game::BoardView;
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};

/// Where the training's key goes among the game's, so that the help bar has room for it.
const KEYS_BEFORE_OWN: usize = 2;

type Play = GameScreen<Checkers, CheckersView>;

pub(crate) fn entry() -> ScreenEntry {
    let usual = || CheckersScreen::new(Play::usual());
    let opened = CheckersScreen::opened;
    ScreenEntry::new(CheckersView::ID, CheckersView::TITLE, usual, opened)
}

enum Action {
    Play(game::Action<Checkers>),
    Watch,
    Pause,
    Restart,
    Stage(Step),
    Feature(Step),
    PlayLearner,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Playing,
    Watching,
}

struct CheckersScreen {
    play: Play,
    mode: Mode,
    /// There once the user has asked for a training.
    lessons: Option<Lessons>,
    /// The stage in view.
    stage: usize,
    feature: Feature,
    /// Trains up to the next stage.
    job: Option<Job<Self>>,
}

impl CheckersScreen {
    fn new(play: Play) -> Self {
        Self {
            play,
            mode: Mode::Playing,
            lessons: None,
            stage: 0,
            feature: Feature::default(),
            job: None,
        }
    }

    fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let Some(WatchTraining { seed }) = opening.request() else {
            return Play::opened(opening, context).map(Self::new);
        };
        let mut screen = Self::new(Play::usual());
        screen.restart(seed, context);
        Some(screen)
    }

    fn restart(&mut self, seed: u64, context: &Context) {
        self.lessons = Some(Lessons::new(seed));
        self.stage = 0;
        self.watch(context);
    }

    /// Shows the training, and lets it go on.
    fn watch(&mut self, context: &Context) {
        self.mode = Mode::Watching;
        let Some(lessons) = self.lessons.clone().filter(|it| !it.is_finished()) else {
            return;
        };
        let work = move |budget: &Budget| {
            let continued = lessons.continued(budget);
            continued.map_err(|limit| error!("{}", limits::stopped(limit)))
        };
        self.job = Job::start(context, phrase!("Training"), work, Self::add_stage);
    }

    /// The view follows the training, unless the user has stepped back.
    fn add_stage(&mut self, lessons: Lessons, context: &mut Context) {
        if self.stage + 1 == self.stage_count() {
            self.stage += 1;
        }
        self.lessons = Some(lessons);
        self.watch(context);
    }

    fn stage_count(&self) -> usize {
        self.lessons.as_ref().map_or(0, |it| it.stages.len())
    }

    fn go_back(&mut self) {
        self.job = None;
        self.mode = Mode::Playing;
    }

    fn play_learner(&mut self, context: &mut Context) {
        let Some(stage) = self
            .lessons
            .as_ref()
            .and_then(|it| it.stages.get(self.stage))
        else {
            return;
        };
        let evaluation = Evaluation::Learner {
            games: stage.games,
            weights: stage.weights.clone(),
        };
        // That level searches as deep as the learner does.
        let game = Checkers::new(Position::START, evaluation);
        self.play.challenge(&game, Level::Club, context);
        self.go_back();
    }

    fn playing_bindings(&self) -> Vec<Binding<Action>> {
        let of_game = self.play.bindings().into_iter();
        let mut bindings: Vec<_> = of_game.map(|binding| binding.map(Action::Play)).collect();
        if self.play.is_at_board() {
            let train = Binding::new('g', Action::Watch, phrase!("train"));
            let place = KEYS_BEFORE_OWN + usize::from(self.play.board_view().has_half_made_move());
            bindings.insert(
                place,
                train.described(phrase!("watch it learn by self-play")),
            );
        }
        bindings
    }

    fn watching_bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.stage_count() > 1 {
            bindings.push(Binding::left_right(Action::Stage, phrase!("stage")));
        }
        bindings.push(Binding::up_down(Action::Feature, phrase!("feature")));
        if self.stage_count() > 0 {
            bindings.push(Binding::new(
                Key::Enter,
                Action::PlayLearner,
                phrase!("play it"),
            ));
        }
        bindings.push(Binding::new(Key::Esc, Action::Back, phrase!("back")));
        if self.job.is_some() {
            bindings.push(Binding::new(Key::SPACE, Action::Pause, phrase!("pause")));
        } else if !self.lessons.as_ref().is_some_and(Lessons::is_finished) {
            bindings.push(Binding::new(Key::SPACE, Action::Watch, phrase!("go on")));
        }
        bindings.push(
            Binding::new('n', Action::Restart, phrase!("train again" => "new"))
                .described(phrase!("train again from zero")),
        );
        bindings
    }

    fn playing_status(&self) -> Line {
        let usual = self.play.status();
        let game = self.play.position();
        let view = self.play.board_view();
        if let Some(reason) = end_reason(game) {
            Line::new(usual.ink, paragraph([reason, usual.text]))
        } else if view.is_jumping() {
            Line::plain(phrase!(
                "Jump again: go to a * and press Enter, or press Esc."
            ))
        } else if view.has_half_made_move() {
            Line::plain(phrase!(
                "Take the piece to a * and press Enter, or press Esc."
            ))
        } else if game.position().capturers() != 0 {
            let side = Checkers::side_name(game.side_to_move());
            let text = paragraph([usual.text, tr!("{side} must capture.", side)]);
            Line::new(usual.ink, text)
        } else {
            usual
        }
    }

    fn watching_status(&self) -> Line {
        let Some(stage) = self
            .lessons
            .as_ref()
            .and_then(|it| it.stages.get(self.stage))
        else {
            return Line::plain(match self.job {
                Some(_) => phrase!("Every weight starts at zero."),
                None => phrase!("The training is paused."),
            });
        };
        let score = score_against_material(stage.standing);
        let next = match self.job {
            Some(_) => phrase!("It is playing itself…"),
            None => phrase!("Enter plays it."),
        };
        Line::plain(paragraph([&score, next]))
    }
}

/// One step along a list, which stops at its ends.
fn stepped(place: usize, step: Step, count: usize) -> usize {
    let last = count.saturating_sub(1);
    place.saturating_add_signed(step.offset()).min(last)
}

impl Screen for CheckersScreen {
    type Action = Action;
    type Field = Field;
    type Work = GameInProgress<Checkers>;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.mode {
            Mode::Playing => self.playing_bindings(),
            Mode::Watching => self.watching_bindings(),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match action {
            Action::Play(action) => return self.play.act(action, context),
            Action::Watch if self.lessons.is_some() => self.watch(context),
            Action::Watch | Action::Restart => self.restart(context.seed(), context),
            Action::Pause => self.job = None,
            Action::Stage(step) => self.stage = stepped(self.stage, step, self.stage_count()),
            Action::Feature(step) => {
                let place = stepped(self.feature as usize, step, Feature::ALL.len());
                self.feature = Feature::ALL[place];
            }
            Action::PlayLearner => self.play_learner(context),
            Action::Back => self.go_back(),
        }
        Ok(None)
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        let reply = self.play.answer(field, text, context)?;
        self.go_back();
        Ok(reply)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        match &self.lessons {
            Some(lessons) if self.mode == Mode::Watching => {
                training::draw(lessons, self.stage, self.feature, area, frame);
            }
            _ => self.play.view(area, frame),
        }
    }

    fn status(&self) -> Line {
        match self.mode {
            Mode::Playing => self.playing_status(),
            Mode::Watching => self.watching_status(),
        }
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let own = |MenuRow { item, change }: MenuRow<Play>| MenuRow {
            item,
            change: Box::new(move |screen: &mut Self, text, context| {
                change(&mut screen.play, text, context)
            }),
        };
        self.play.menu().into_iter().map(own).collect()
    }

    fn problem_field(&self) -> Option<Field> {
        self.play.problem_field()
    }

    fn file(&self) -> Option<ProblemFile> {
        self.play.file()
    }

    fn export(&self) -> Document {
        self.play.export()
    }

    fn work(&self) -> Option<Self::Work> {
        self.play.work()
    }

    fn restore(&mut self, work: Self::Work, context: &mut Context) -> Result<()> {
        self.play.restore(work, context)
    }

    fn poll(&mut self, context: &mut Context) {
        self.play.poll(context);
        Job::poll(self, |screen| &mut screen.job, context);
    }

    /// The training is left out, so that the status line can give its score meanwhile.
    fn busy(&self) -> Option<String> {
        self.play.busy()
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        self.play.playback()
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn action_at(&self, place: layout::Position, area: Rect) -> Option<Action> {
        match self.mode {
            Mode::Playing => self.play.action_at(place, area).map(Action::Play),
            Mode::Watching => None,
        }
    }
}
