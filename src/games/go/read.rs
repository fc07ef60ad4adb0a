//! From a name, a diagram or an SGF file to its problems.

use super::problem::Problem;
use super::sgf::{self, Record};
use super::{diagram, lessons};
use crate::notation::{Result, bail, is_title, normalize, unknown};

/// Which positions of a file are wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Selection {
    /// One record of a collection, counted from 1.
    pub record: Option<usize>,
    pub ply: Option<usize>,
    /// The user names the target, so the file's marks do not matter.
    pub has_target: bool,
}

/// One result for each record, so that a faulty one does not hide the others.
pub(crate) fn read_problems(text: &str, selection: Selection) -> Result<Vec<Result<Problem>>> {
    if let Some(lesson) = lessons::named(text) {
        return Ok(vec![Ok(lesson.problem())]);
    }
    if is_name(text) {
        let names = lessons::LESSONS.iter().map(|lesson| lesson.name);
        return Err(unknown(phrase!("of Go" => "lesson"), text.trim(), names));
    }
    // SGF's own signs are plain already, and a comment's full-width ] must not become one.
    if !sgf::looks_like_sgf(text) {
        let text = normalize(text);
        let board = diagram::read(&text)?;
        return Ok(vec![Ok(Problem::new(board, diagram::turn(&text)))]);
    }
    let mut records = sgf::main_lines(text)?;
    if let Some(number) = selection.record {
        let count = records.len();
        if !(1..=count).contains(&number) {
            bail!(
                "there is no record {number}; give --game from 1 to {count}",
                number,
                count
            );
        }
        records = vec![records.swap_remove(number - 1)];
    }
    let problem = |nodes: Vec<_>| Record::new(&nodes)?.problem(selection.ply, selection.has_target);
    Ok(records.into_iter().map(problem).collect())
}

/// One word that is not a row of stones.
fn is_name(text: &str) -> bool {
    let is_in_name = |symbol: char| symbol.is_ascii_alphabetic() || symbol == '-';
    text.trim().chars().all(is_in_name) && is_title(text, "xobw")
}
