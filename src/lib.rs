//! Classical AI search: textbook algorithms under any course's rules, and ready-made problems.
//!
#![doc = include_str!("../docs/library.md")]

// Its macros are in scope in the modules that follow.
#[macro_use]
mod language;

mod adversarial;
mod budget;
mod catalog;
mod cli;
mod course;
mod cpu;
mod csp;
mod files;
#[cfg(test)]
mod fuzz;
mod games;
mod grid;
mod local;
#[cfg(test)]
mod nim;
mod notation;
mod present;
pub mod problems;
mod random;
pub mod search;
mod session;
mod text;
mod tui;

#[doc(hidden)]
pub use catalog::main;
pub use notation::Error;
