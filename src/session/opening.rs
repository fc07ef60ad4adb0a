//! A problem that the command line hands to the UI.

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
