//! What the path screen needs of a domain's view, and the parts that several views share.

mod change;
mod map;
mod scene;
mod view;

pub(crate) use change::{Change, Finished};
pub(crate) use map::Map;
pub(crate) use scene::Scene;
pub(crate) use view::{Act, PathView, PlayAction, Room, ViewField, own_setting};
