//! What every screen is.

use super::binding::Binding;
use super::context::Context;
use super::menu::MenuRow;
use super::playback::Playback;
use super::prompt::Prompt;
use crate::notation::Result;
use crate::present::Document;
use crate::session::saved::Work;
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// What comes of an action or an answer: a text field to open, nothing more, or a refusal, which
/// the application shows. After a refusal the screen must be unchanged.
pub(crate) type Reply<Field> = Result<Option<Prompt<Field>>>;

/// A screen's problem, as the text of a file.
pub(crate) struct ProblemFile {
    pub usual_name: &'static str,
    /// It runs off the UI thread, so a large problem should be copied and written out in here.
    pub write: Box<dyn FnOnce() -> String + Send>,
}

/// One screen of the UI: a state, the actions that change it, and a view that only reads it.
///
/// A screen never sees a key. It lists its [`bindings`](Self::bindings), and the application
/// shows them as help and calls [`act`](Self::act) with the action of the key that was pressed.
/// Nothing slow may run in these methods: start a [`Job`](super::Job).
///
/// `screens/queens.rs` is the smallest example. `screens/sudoku/` adds a text field, undo and
/// saved work.
pub(crate) trait Screen: Sized + 'static {
    /// What its keys do.
    type Action;
    /// What its text fields ask for. It is `Infallible` if there are none.
    type Field: Copy + PartialEq;
    /// What it keeps from one run to the next. It is `()` if that is nothing.
    type Work: Work;

    /// The keys that do something now, the most useful first. If two bindings have the same key,
    /// the first one gets it.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Reply<Self::Field>;

    fn view(&self, area: Rect, frame: &mut Buffer);

    /// What the status line says while there is no notice and no job.
    fn status(&self) -> Line;

    /// The rows of the menu that [`Binding::settings`] opens.
    fn menu(&self) -> Vec<MenuRow<Self>>;

    /// Takes the text of a field. After a refusal the field stays open with its text.
    fn answer(
        &mut self,
        _field: Self::Field,
        _text: &str,
        _context: &mut Context,
    ) -> Reply<Self::Field> {
        Ok(None)
    }

    /// The field that takes a whole problem. An opened file and a paste are answers to it.
    fn problem_field(&self) -> Option<Self::Field> {
        None
    }

    /// What [`Binding::save`] writes.
    fn file(&self) -> Option<ProblemFile> {
        None
    }

    /// What [`Binding::export`] writes.
    fn export(&self) -> Document {
        Document::new()
    }

    /// What the help page adds below the keys.
    fn help(&self) -> Document {
        Document::new()
    }

    /// A copy of its unfinished work, taken after every key. That is saved only if it differs
    /// from what the screen began with.
    fn work(&self) -> Option<Self::Work> {
        None
    }

    /// Takes up saved work. It is called on a new, usual screen, which is dropped after a refusal.
    fn restore(&mut self, _work: Self::Work, _context: &mut Context) -> Result<()> {
        Ok(())
    }

    /// Takes any results from its jobs. It is called after every event and every tick.
    fn poll(&mut self, _context: &mut Context) {}

    /// What its job is doing, if it has one.
    fn busy(&self) -> Option<String> {
        None
    }

    /// The recording on show, which the application's clock moves on while it runs.
    fn playback(&mut self) -> Option<&mut Playback> {
        None
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    /// The action of a click at `place`, when the screen is drawn in `area`.
    fn action_at(&self, _place: Position, _area: Rect) -> Option<Self::Action> {
        None
    }
}
