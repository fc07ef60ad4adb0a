//! What the path screen needs of a domain's view, and the parts that several views share.

mod change;
mod map;
mod scene;
mod shapes;
mod view;

pub(crate) use change::{Change, Finished};
pub(crate) use map::{Marked, draw_map, draw_table, search_legend};
pub(crate) use scene::{Scene, Search};
pub(crate) use shapes::{Patch, steady_window};
pub(crate) use view::{
    Act, MAP_ROOM, Overview, PathView, PlayAction, Room, ViewField, own_setting,
};
