//! What every reader shares: errors for people, text as it is really saved, and names with hints.

mod fault;
mod input;
mod named;
pub(crate) mod sheet;
mod text;
mod values;

pub use fault::Error;
pub(crate) use fault::{Result, bail, error};
pub(crate) use input::{
    MAX_INPUT_BYTES, load, load_answer, load_file, next_line, parse, read_file,
};
pub(crate) use named::{Named, named_enum, unknown};
pub(crate) use text::{content_lines, excerpt, is_title, normalize, printable};
pub(crate) use values::{number, size};
