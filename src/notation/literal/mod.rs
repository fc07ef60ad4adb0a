//! Data as programs write it: Python, JSON, JavaScript, Java or C.
//!
//! ```text
//! program   = { NAME "=" value | NAME "(" items ")" | value | other code }
//! value     = WORD | STRING | bracket items bracket | WORD "(" items ")" | "new" TYPE value
//! items     = { value [ (":" | "=") value ] [ "," | ";" ] }
//! ```
//!
//! Commas are optional, as in a numpy print. Nothing is evaluated.

mod lexer;
mod parser;
mod program;
mod value;

pub(crate) use parser::values;
pub(crate) use program::{Action, Program, Statement, is_code};
pub(crate) use value::{Bracket, Kind, Pair, Value};
