//! The Smart Game Format, in which Go problems and games are saved.

mod record;
mod syntax;
mod write;

pub(super) use record::Record;
pub(super) use syntax::{looks_like_sgf, main_lines};
pub(crate) use write::{problem_text, proof_text};

/// Private properties, for what SGF has no word for. Other programs skip them.
const REGION: &str = "XR";
const ESCAPE: &str = "XE";
const KO_BAN: &str = "XK";
