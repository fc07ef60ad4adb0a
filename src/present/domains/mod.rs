//! The wording of each domain.

pub(crate) mod puzzle_stages;
