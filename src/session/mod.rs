//! What the user asks for and gets back, as typed values that both front ends share.

mod history;
mod opening;
pub(crate) mod quiz;
pub(crate) mod saved;
pub(crate) mod setting;

pub(crate) use history::History;
pub(crate) use opening::{Ending, Launch, Look, Opening, RunUi};
pub(crate) use setting::{Configurable, Setting, Stored};
