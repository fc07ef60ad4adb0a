//! What the user asks for and gets back, as typed values that both front ends share.

pub(crate) mod by_hand;
mod comparison;
pub(crate) mod domains;
pub(crate) mod games;
mod history;
mod opening;
pub(crate) mod paths;
pub(crate) mod preferences;
pub(crate) mod quiz;
pub(crate) mod saved;
pub(crate) mod setting;

pub(crate) use comparison::{Comparison, LeftOut, NODES_EACH};
pub(crate) use history::History;
pub(crate) use opening::{Ending, Launch, Look, Opening, RunUi};
pub(crate) use setting::{Configurable, Setting, Stored};
