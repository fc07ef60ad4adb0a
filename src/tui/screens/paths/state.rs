//! What the path screen holds.

use super::keys::Methods;
use crate::notation::{Error, Result};
use crate::session::by_hand::{Best, Play};
use crate::session::paths::{
    Answer, Domain, Method, Moment, NextNode, Opened, Report, Solvable, Trace,
};
use crate::session::quiz::{Quiz, Score};
use crate::tui::framework::{Job, Playback, Step};
use crate::tui::views::path::{PathView, Scene, Search};

pub(super) type State<V> = <<V as PathView>::Domain as Domain>::State;

pub(super) struct PathScreen<V: PathView> {
    pub play: Play<V::Domain>,
    pub method: Method,
    pub view: V,
    pub mode: Mode<V::Domain>,
    pub playback: Playback,
    /// Whether the user has switched the search tree from what the window's size suggests.
    pub is_tree_switched: bool,
    /// From the start, once the player has begun.
    pub best: Option<Answer<V::Domain>>,
    pub is_best_sought: bool,
    pub survey: Survey<V::Domain>,
    /// Over all quizzes.
    pub score: Score,
    /// What the user is waiting for.
    pub job: Option<Job<Self>>,
    pub best_job: Option<Job<Self>>,
    pub survey_job: Option<Job<Self>>,
}

/// The five classic searches, from the start.
pub(super) enum Survey<D: Domain> {
    Wanted,
    Running,
    Done(Vec<Report<D>>),
    /// The problem cannot be searched yet.
    Refused(Error),
}

pub(super) enum Mode<D: Solvable> {
    Play,
    Edit,
    Replay(Solution<D>),
    Steps(Stepped<D>),
    Compare(Compared<D>),
    SideBySide(Box<Pair<D>>),
    Quiz(Box<Quiz<NextNode<D>>>),
}

pub(super) struct Solution<D: Domain> {
    /// It begins where the player stood.
    pub problem: D,
    pub report: Report<D>,
}

/// A search that was recorded step by step.
pub(super) struct Stepped<D: Domain> {
    pub report: Report<D>,
    pub trace: Trace<D::State>,
    /// There is always one.
    pub moments: Vec<Moment>,
}

impl<D: Domain> Stepped<D> {
    /// The search at the moment with this index.
    pub fn at(&self, index: usize) -> Search<'_, D::State> {
        let is_over = index + 1 == self.moments.len() && !self.trace.is_cut;
        let answer = self.report.answer().filter(|_| is_over);
        Search {
            trace: &self.trace,
            moment: self.moments[index],
            found: answer.map_or(&[], |answer| &answer.route.states),
            pointed: None,
        }
    }

    pub fn after_step(&self, done: usize) -> Search<'_, D::State> {
        self.at(self.end_of_step(done))
    }

    /// The index of the moment when `done` steps are over. The last step takes in what follows it.
    fn end_of_step(&self, done: usize) -> usize {
        if done >= self.trace.steps.len().max(1) {
            return self.moments.len() - 1;
        }
        self.moments.partition_point(|moment| moment.done < done)
    }

    /// The nearest end of a step, one way from the moment with this index.
    pub fn whole_step(&self, index: usize, step: Step) -> usize {
        let done = self.moments[index].done;
        match step {
            Step::Forward => self.end_of_step(done + 1),
            Step::Back if self.end_of_step(done) < index => self.end_of_step(done),
            Step::Back => self.end_of_step(done.saturating_sub(1)).min(index),
        }
    }

    /// Whether no step is under way, and none has been prepared for.
    pub fn is_resting(&self, index: usize) -> bool {
        self.end_of_step(self.moments[index].done) == index
    }
}

pub(super) struct Compared<D: Domain> {
    pub methods: Methods,
    pub reports: Vec<Report<D>>,
    pub chosen: usize,
}

pub(super) struct Pair<D: Domain> {
    pub left: Stepped<D>,
    pub right: Stepped<D>,
    /// The index of the first step at which they take different states.
    pub difference: Option<usize>,
}

impl<V: PathView> PathScreen<V> {
    pub fn new(opened: Opened<V::Domain>) -> Result<Self> {
        Ok(Self::playing(Play::new(opened.task)?, opened.method))
    }

    pub fn playing(play: Play<V::Domain>, method: Method) -> Self {
        let mut view = V::default();
        view.reset(play.problem());
        Self {
            play,
            method,
            view,
            mode: Mode::Play,
            playback: Playback::default(),
            is_tree_switched: false,
            best: None,
            is_best_sought: false,
            survey: Survey::Wanted,
            score: Score::default(),
            job: None,
            best_job: None,
            survey_job: None,
        }
    }

    /// Results belong to the problem and rules that they came from, so they go when those change.
    pub fn drop_results(&mut self) {
        self.job = None;
        if !matches!(self.mode, Mode::Edit) {
            self.mode = Mode::Play;
        }
    }

    pub fn best(&self) -> Option<Best> {
        self.best.as_ref().map(Best::of)
    }

    /// The best path is shown only once the player has found a way of their own.
    pub fn play_scene(&self) -> Scene<'_, V::Domain> {
        if matches!(self.mode, Mode::Edit) {
            return Scene::Edit;
        }
        let best = self.best.as_ref().filter(|_| self.play.is_solved());
        Scene::Play {
            best: best.map_or(&[], |answer| &answer.route.states),
        }
    }

    pub fn label(&self, trace: &Trace<State<V>>, node: usize) -> String {
        V::label(self.play.problem(), trace, node)
    }
}
