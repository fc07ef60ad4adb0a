//! What the path screen holds.

use crate::notation::Result;
use crate::session::by_hand::{Best, Play};
use crate::session::paths::{Domain, Method, NextNode, Opened, Report, Solvable, Trace};
use crate::session::quiz::{Quiz, Score};
use crate::tui::framework::{Job, Playback};
use crate::tui::views::path::PathView;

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
    pub best: Option<Best>,
    /// Over all quizzes.
    pub score: Score,
    /// What the user is waiting for.
    pub job: Option<Job<Self>>,
    pub best_job: Option<Job<Self>>,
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
}

pub(super) struct Compared<D: Domain> {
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
            score: Score::default(),
            job: None,
            best_job: None,
        }
    }

    /// Results belong to the problem and rules that they came from, so they go when those change.
    pub fn drop_results(&mut self) {
        self.job = None;
        if !matches!(self.mode, Mode::Edit) {
            self.mode = Mode::Play;
        }
    }

    pub fn label(&self, trace: &Trace<State<V>>, node: usize) -> String {
        V::label(self.play.problem(), trace, node)
    }
}
