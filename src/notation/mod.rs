//! What every reader shares. Four notations are each parsed in one place: [`literal`], [`grid`],
//! [`lines`] and tables ([`sheet`]). A problem's reader says what their words mean.
//!
//! `input` turns a file or an argument into text, and `text` makes that plain. A reader gives a
//! [`Reading`], which notes what it assumed, or an [`Error`].

mod fault;
pub(crate) mod grid;
mod input;
mod input_method;
pub(crate) mod label;
pub(crate) mod lines;
pub(crate) mod literal;
mod named;
mod reading;
pub(crate) mod sheet;
mod text;
mod values;

pub use fault::Error;
pub(crate) use fault::{Result, bail, error};
pub(crate) use input::{
    Encoding, MAX_INPUT_BYTES, load, load_answer, load_file, next_line, parse, read_file,
    read_stored,
};
pub(crate) use input_method::is_ideograph;
pub(crate) use named::{Named, named_enum, unknown};
pub(crate) use reading::Reading;
pub(crate) use text::{excerpt, is_title, normalize, printable};
pub(crate) use values::{is_number, number, size, whole_number};
