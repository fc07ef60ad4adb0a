//! The wording of each domain.

pub(crate) mod puzzle_stages;
pub(crate) mod riddle_stories;
