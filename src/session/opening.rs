//! What the command line hands to the UI.

use crate::budget::Budget;
use std::any::Any;

/// A typed request, such as a puzzle with its rules. Only the screen that knows its type can take
/// it, so neither front end needs a list of the domains.
pub(crate) struct Opening(Box<dyn Any + Send>);

impl Opening {
    pub fn new(request: impl Any + Send) -> Self {
        Self(Box::new(request))
    }

    /// The request, if it is a `T`.
    pub fn request<T: Any + Clone>(&self) -> Option<T> {
        self.0.downcast_ref::<T>().cloned()
    }
}

/// What the terminal can do, or the user wants of it.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub ascii: bool,
    pub mouse: bool,
}

/// All that the command line tells the UI.
pub(crate) struct Launch {
    /// A problem to show first, in place of a screen's own.
    pub opening: Option<Opening>,
    /// How that problem was read, with any warnings.
    pub read_as: Vec<String>,
    pub look: Look,
    pub budget: Budget,
    pub seed: Option<u64>,
}

/// How the UI ended.
pub(crate) enum Ending {
    Quit,
    Interrupted,
}

/// Runs the UI. The catalog hands this to the command line, which knows no more of the UI.
pub(crate) type RunUi = fn(Launch) -> std::io::Result<Ending>;
