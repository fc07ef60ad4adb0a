//! Spreadsheets with one student a row, as people and course systems write them.

mod identity;
mod quotes;
mod register;
mod rows;
mod student;

pub(crate) use identity::ChosenColumns;
pub(super) use register::Register;
pub(super) use rows::{Record, Roster};
pub(crate) use student::Student;
pub(super) use student::folded;
