//! Which column of the answers holds which question.

use super::exercise::Question;
use crate::notation::sheet::Row;
use crate::notation::{Result, bail};

/// Headings that will do where there is only one question.
const ANY_ANSWER: [&str; 7] = [
    "answer",
    "leaves",
    "leavesread",
    "order",
    "trace",
    "response",
    "alphabeta",
];

/// Each question's column. With no header they follow the student's name.
pub(super) fn of_questions<Q: Question>(
    header: Option<&Row>,
    questions: &[Q],
) -> Result<Vec<usize>> {
    let Some(header) = header else {
        return Ok((1..=questions.len()).collect());
    };
    let mut columns = Vec::new();
    for &question in questions {
        let mut headings = header.cells.iter();
        let mut column = headings.position(|heading| Q::in_heading(heading) == Some(question));
        if column.is_none() && questions.len() == 1 {
            let second_of_two = (header.cells.len() == 2).then_some(1);
            column = header.column(&ANY_ANSWER).or(second_of_two);
        }
        let Some(column) = column else {
            let name = question.name();
            bail!(
                "line {} has no column for {name}; head one '{name}'",
                header.line
            );
        };
        columns.push(column);
    }
    Ok(columns)
}
