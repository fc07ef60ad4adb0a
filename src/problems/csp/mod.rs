//! Constraint problems as people state them: a small language, and problems that are put into it.

mod built_in;
mod colouring;
mod language;
mod magnitude;
mod min_conflicts;
mod parser;
mod problem;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use min_conflicts::min_conflicts;
pub(crate) use problem::Problem;
