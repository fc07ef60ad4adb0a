//! Teaching: checking a trace, auditing a heuristic, setting exercises and marking a class.
//!
//! Everything here gives typed values, which `present/course` puts into words. A kind of
//! exercise implements [`Exercise`]; a path problem needs only [`Drawable`] to become one.
//!
//! - Checking one answer: `answer` reads it. `check` judges an order of states, `leaves` and
//!   `trees` a game tree, and `csp_trace` a constraint problem. Each ends in a `verdict`.
//! - Setting: `generate` draws one of the `domains`, `class` gives each student another, and
//!   `manifest` records who has which.
//! - Marking: `roster` reads the spreadsheet, `columns` finds the answers in it, `submissions`
//!   sorts them by student, and `mark` gives the credit.

pub(crate) mod ambiguity;
mod answer;
pub(crate) mod audit;
pub(crate) mod check;
pub(crate) mod class;
mod columns;
pub(crate) mod csp_trace;
pub(crate) mod domains;
mod exercise;
mod generate;
mod headings;
pub(crate) mod leaves;
pub(crate) mod manifest;
pub(crate) mod mark;
mod path_exercise;
mod roster;
pub(crate) mod submissions;
#[cfg(test)]
mod tests;
pub(crate) mod trees;
mod verdict;

pub(crate) use exercise::{Difficulty, Draft, Exercise, Question, Switch, Terms, Variation};
pub(crate) use generate::generate;
pub(crate) use headings::Heading;
pub(crate) use path_exercise::{Drawable, Fitness, PathExercise, draw_problem};
pub(crate) use roster::{ChosenColumns, Student};
pub(crate) use verdict::{Diagnosis, Halt, Verdict};
