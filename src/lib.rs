//! Classical AI search: textbook algorithms under any course's rules, and ready-made problems.
//!
#![doc = include_str!("../docs/library.md")]

mod adversarial;
mod budget;
mod cli;
mod course;
mod cpu;
mod draw;
mod export;
mod files;
#[cfg(test)]
mod fuzz;
mod games;
mod grid;
mod input;
mod lab;
mod local;
pub mod problems;
mod random;
pub mod search;
mod tui;
mod words;

#[doc(hidden)]
pub use cli::main;
pub use input::Error;
