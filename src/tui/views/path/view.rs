//! What a path problem adds to the one path screen.

use super::{Change, Scene};
use crate::notation::Result;
use crate::present::Block;
use crate::present::draw::Canvas;
use crate::present::paths::Wording;
use crate::session::Setting;
use crate::session::by_hand::{Play, Playable};
use crate::session::paths::{Domain, Trace};
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt};
use crate::tui::widgets::Line;

/// Columns and rows to draw in.
pub(crate) type Room = (usize, usize);

/// What a map of twenty nodes needs.
pub(crate) const MAP_ROOM: Room = (76, 13);

/// Draws a small problem from a seed.
pub(crate) type DrawExercise<D> = fn(u64) -> Result<D>;

/// How a row of a view's menu hands its action to the screen `S`.
pub(crate) type Act<S, Action> = fn(&mut S, Action, &mut Context) -> Result<()>;

/// What a view can bind a key to: an action of its own, or one that the screen does for any view.
#[derive(Clone)]
pub(crate) enum PlayAction<Own> {
    Own(Own),
    Solve,
    Hint,
    Edit,
    Undo,
    Reset,
}

impl<Own> PlayAction<Own> {
    pub fn solve(key: Key) -> Binding<Self> {
        Binding::new(key, Self::Solve, phrase!("solve")).described(phrase!("find a solution"))
    }

    pub fn hint() -> Binding<Self> {
        Binding::new('i', Self::Hint, phrase!("hint")).described(phrase!("hint at the next move"))
    }

    pub fn undo() -> Binding<Self> {
        Binding::new('u', Self::Undo, phrase!("undo")).described(phrase!("undo a move or an edit"))
    }

    pub fn reset() -> Binding<Self> {
        Binding::new('r', Self::Reset, phrase!("reset")).described(phrase!("go back to the start"))
    }
}

/// What a view's text field asks for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ViewField<Own> {
    Problem,
    Own(Own),
}

pub(crate) struct Overview {
    pub title: String,
    pub canvas: Canvas,
}

/// A domain's look and its keys. It keeps only such things as a cursor: it reads the [`Play`], and
/// asks for any [`Change`] to it.
pub(crate) trait PathView: Default + 'static {
    type Domain: Wording + Playable;
    type Action: Clone;
    /// It is `Infallible` if the view asks for nothing but a whole problem.
    type Field: Copy + PartialEq;

    /// Its name in the state file, which never changes.
    const ID: &'static str;
    const TITLE: &'static str;
    /// The usual name to save a problem under, if problems can be saved and opened.
    const FILE_NAME: Option<&'static str>;
    /// The key that solves. Enter is taken where it picks up a piece or makes a move.
    const SOLVE_KEY: Key = Key::Enter;
    /// Whether the picture shows every state at once, and so needs the whole width.
    const IS_MAP: bool = false;
    /// Whether the picture of a search shows its tree too, so that no other is needed.
    const SHOWS_SEARCH_TREE: bool = false;
    /// Whether the user can choose h, and so test one against another.
    const HAS_HEURISTICS: bool = false;
    const WANTS_MOUSE: bool = false;
    /// Without it, the quiz offers no new problems.
    const EXERCISE: Option<DrawExercise<Self::Domain>> = None;

    /// Starts afresh on a changed problem.
    fn reset(&mut self, problem: &Self::Domain);

    fn title(&self, play: &Play<Self::Domain>, scene: &Scene<Self::Domain>) -> String;

    fn draw(&self, play: &Play<Self::Domain>, scene: &Scene<Self::Domain>, room: Room) -> Canvas;

    /// The least room that shows the whole problem.
    fn least_room(&self, problem: &Self::Domain) -> Room;

    /// The goal, if it can be drawn in `room`.
    fn draw_goal(&self, _problem: &Self::Domain, _room: Room) -> Option<Canvas> {
        None
    }

    /// A second picture, for a window that has room for one.
    fn overview(
        &self,
        _play: &Play<Self::Domain>,
        _scene: &Scene<Self::Domain>,
        _room: Room,
    ) -> Option<Overview> {
        None
    }

    /// The aim in words.
    fn notes(&self, _play: &Play<Self::Domain>) -> Vec<Line> {
        Vec::new()
    }

    /// What the status line says while nothing else does.
    fn invitation(&self, play: &Play<Self::Domain>, scene: &Scene<Self::Domain>) -> Line;

    /// The keys for playing, the most useful first.
    fn bindings(&self, play: &Play<Self::Domain>) -> Vec<Binding<PlayAction<Self::Action>>>;

    /// The keys after [`PlayAction::Edit`].
    fn edit_bindings(&self) -> Vec<Binding<Self::Action>> {
        Vec::new()
    }

    fn act(
        &mut self,
        action: Self::Action,
        play: &Play<Self::Domain>,
        context: &mut Context,
    ) -> Result<Change<Self>>;

    /// Takes the text of a field. A paste and an opened file are a [`ViewField::Problem`].
    fn answer(
        &mut self,
        field: ViewField<Self::Field>,
        text: &str,
        play: &Play<Self::Domain>,
        context: &mut Context,
    ) -> Result<Change<Self>>;

    /// The field to open once an answer has changed the problem.
    fn next_prompt(&self, _answered: Self::Field) -> Option<Prompt<ViewField<Self::Field>>> {
        None
    }

    /// The action of a click on the picture's own column and row.
    fn action_at(
        &self,
        _play: &Play<Self::Domain>,
        _scene: &Scene<Self::Domain>,
        _spot: (usize, usize),
        _room: Room,
    ) -> Option<Self::Action> {
        None
    }

    /// Its rows of the settings menu, beside those that the domain declares. One with the same
    /// key as the domain's takes its place.
    fn menu<S: 'static>(
        &self,
        _problem: &Self::Domain,
        _act: Act<S, Self::Action>,
    ) -> Vec<MenuRow<S>> {
        Vec::new()
    }

    /// The player took back a step.
    fn step_undone(&mut self) {}

    /// A short name for a node of a search.
    fn label(
        _problem: &Self::Domain,
        trace: &Trace<<Self::Domain as Domain>::State>,
        node: usize,
    ) -> String {
        trace.state(node).to_string()
    }

    /// How many steps of a search to record.
    fn steps_recorded(_problem: &Self::Domain) -> usize {
        3000
    }

    /// What to export when there is no result.
    fn statement(&self, problem: &Self::Domain) -> Block {
        problem.statement()
    }
}

/// A setting that only a menu has, and whose value is all that it holds.
pub(crate) fn own_setting(
    key: &'static str,
    help: &'static str,
    choices: &[&'static str],
) -> Setting<String> {
    let setting = Setting::new(key, help, String::clone, |value, new| *value = new);
    setting.suggesting(choices).required()
}
