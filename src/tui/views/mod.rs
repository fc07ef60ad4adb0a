//! Drawing. A view reads what it is given, and changes nothing.

pub(crate) mod game;
pub(crate) mod mnk;
mod mnk_analysis;
