//! What a screen is built from. [`Screen`] is the place to start reading.

mod binding;
mod context;
mod job;
mod keys;
mod menu;
mod playback;
mod prompt;
mod screen;

pub(crate) use binding::{Binding, Command, Prominence, Shared, action_of};
pub(crate) use context::{Context, Message};
pub(crate) use job::{BAR_STEP, Job};
pub(crate) use keys::{Key, Keys, Step};
pub(crate) use menu::MenuRow;
pub(crate) use playback::{Control, Playback};
pub(crate) use prompt::Prompt;
pub(crate) use screen::{ProblemFile, Reply, Screen};
