//! The pieces that any screen is drawn with. They know no domain.

pub(crate) mod charset;
mod chart;
mod line;
mod menu;
mod page;
pub(crate) mod paint;
mod picker;
mod pseudocode;
mod text_field;

pub(crate) use chart::{Chart, Sample};
pub(crate) use line::Line;
pub(crate) use menu::{InForce, MenuItem, draw_menu};
pub(crate) use page::Page;
pub(crate) use picker::{Entry, Picker};
pub(crate) use pseudocode::draw_pseudocode;
pub(crate) use text_field::TextField;
