//! Two-player games: explicit trees, and k in a row.

pub(crate) mod arena;
pub(crate) mod gomoku;
pub(crate) mod mnk;
pub(crate) mod tree;
