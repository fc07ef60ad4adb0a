//! What a view asks the screen to do. The view itself never changes the problem.

use super::{PathView, ViewField};
use crate::budget::Budget;
use crate::notation::Result;
use crate::present::Document;
use crate::present::reading::Explained;
use crate::session::by_hand::{Playable, Undo};
use crate::tui::framework::Prompt;
use crate::tui::widgets::Line;

/// How many characters or cells are dealt with while the user waits.
const MOST_AT_ONCE: usize = 100_000;

type Edit<D> = Box<dyn FnOnce(&mut D) -> Result<Undo<D>>>;
type Work<D> = Box<dyn FnOnce(&Budget) -> Result<Finished<D>> + Send>;

pub(crate) enum Change<V: PathView> {
    Nothing,
    Step(<V::Domain as Playable>::Step),
    Replace(V::Domain),
    /// The same, for a problem from the user's text.
    Read(Explained<V::Domain>),
    /// For a small change to a problem that is too large to copy.
    Edit(Edit<V::Domain>),
    Ask(Prompt<ViewField<V::Field>>),
    Background {
        title: String,
        work: Work<V::Domain>,
    },
}

/// What work in the background ends with.
pub(crate) enum Finished<D> {
    Problem(D),
    /// A problem from the user's text.
    Read(Explained<D>),
    Page {
        title: String,
        document: Document,
    },
    Notice(Line),
}

impl<V: PathView> Change<V> {
    pub fn edit(edit: impl FnOnce(&mut V::Domain) -> Result<Undo<V::Domain>> + 'static) -> Self {
        Self::Edit(Box::new(edit))
    }

    pub fn background(
        title: impl ToString,
        work: impl FnOnce(&Budget) -> Result<Finished<V::Domain>> + Send + 'static,
    ) -> Self {
        Self::Background {
            title: title.to_string(),
            work: Box::new(work),
        }
    }

    /// Reads a text of `size` characters. A short one is read at once, so that a refusal leaves
    /// its field open.
    pub fn reading(
        size: usize,
        read: impl FnOnce() -> Result<Explained<V::Domain>> + Send + 'static,
    ) -> Result<Self> {
        if size <= MOST_AT_ONCE {
            return read().map(Self::Read);
        }
        let work = move |_: &Budget| read().map(Finished::Read);
        Ok(Self::background(phrase!("Reading the problem"), work))
    }

    /// Draws a problem of `size` cells.
    pub fn making(
        size: usize,
        make: impl FnOnce() -> Result<V::Domain> + Send + 'static,
    ) -> Result<Self> {
        if size <= MOST_AT_ONCE {
            return make().map(Self::Replace);
        }
        let work = move |_: &Budget| make().map(Finished::Problem);
        Ok(Self::background(phrase!("Making the problem"), work))
    }
}
