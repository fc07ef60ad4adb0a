//! Checking an order of states, by steering the real search along it.

mod checker;
mod follow;
mod mistake;
mod other_rules;

pub(crate) use checker::{Checker, Situation, TraceDiagnosis, WrongStep, ties_are_free};
pub(crate) use mistake::{Confusion, Mistake};
pub(crate) use other_rules::{Mix, OtherRules};
