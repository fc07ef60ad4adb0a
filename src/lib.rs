//! Classical AI search: textbook algorithms under any course's rules, and ready-made problems.

mod adversarial;
mod budget;
mod cpu;
mod files;
mod games;
mod grid;
mod input;
mod lab;
pub mod problems;
mod random;
pub mod search;
mod words;

pub use input::Error;
