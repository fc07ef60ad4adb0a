//! Marks as feedback, a table and JSON.

use super::diagnosis::Feedback;
use super::exercise::Printable;
use crate::course::mark::{Mark, Part, Reading, Standing, Work};
use crate::course::{Question, Student};
use crate::notation::Named;
use crate::present::Table;
use crate::present::words::listed;
use serde_json::{Value, json};

/// A mark in words, which is far smaller than the searches behind it.
pub(crate) struct MarkRow {
    pub student: Student,
    pub standing: Standing,
    credit: f64,
    feedback: String,
    parts: Vec<Standing>,
}

impl MarkRow {
    pub fn new<E: Printable>(mark: &Mark<E>) -> Self {
        Self {
            student: mark.student.clone(),
            standing: mark.standing(),
            credit: mark.credit(),
            feedback: feedback(mark),
            parts: mark.parts().iter().map(Part::standing).collect(),
        }
    }

    pub fn json(&self) -> Value {
        let parts: Value = self.parts.iter().map(|part| part.name()).collect();
        json!({
            "id": self.student.id,
            "name": self.student.name,
            "verdict": self.standing.name(),
            "credit": self.credit,
            "feedback": self.feedback,
            "parts": parts,
        })
    }
}

pub(crate) fn table<Q: Question>(marks: &[MarkRow], questions: &[Q]) -> Table {
    let mut header = vec!["id", "name", "verdict", "credit", "feedback"];
    if questions.len() > 1 {
        header.extend(questions.iter().map(|question| question.name()));
    }
    let row = |mark: &MarkRow| {
        let mut row = vec![
            mark.student.id.clone(),
            mark.student.name.clone(),
            mark.standing.to_string(),
            format!("{:.2}", mark.credit),
            mark.feedback.clone(),
        ];
        row.extend(mark.parts.iter().map(Standing::to_string));
        row.resize(header.len(), String::new());
        row
    };
    Table::new(&header, marks.iter().map(row))
}

fn feedback<E: Printable>(mark: &Mark<E>) -> String {
    let line = mark.lines.last().copied().unwrap_or_default();
    let on_last_row = match &mark.work {
        Work::Missing => "There is no row for this student.".into(),
        Work::Nameless => format!("Line {line} names no student."),
        Work::Unknown => {
            format!("Line {line} matches no one student of the class list; check the name or id.")
        }
        Work::TooManyCells => format!(
            "Line {line} has more cells than the header; put quotes round answers with commas."
        ),
        Work::Marked(parts) => on_parts(parts),
    };
    if mark.standing() != Standing::Repeated {
        return on_last_row;
    }
    let lines = listed(&mark.lines, "and");
    let standing = mark.standing_of_last_row();
    format!("Lines {lines} are the same student's; the last is {standing}. {on_last_row}")
}

fn on_parts<E: Printable>(parts: &[Part<E>]) -> String {
    let mut remarks = Vec::new();
    for part in parts {
        if part.standing() == Standing::Correct {
            continue;
        }
        if parts.len() > 1 {
            remarks.push(format!("[{}]", part.question.name()));
        }
        remarks.extend(on_part(part));
    }
    if remarks.is_empty() {
        "Correct.".into()
    } else {
        remarks.join(" ")
    }
}

fn on_part<E: Printable>(part: &Part<E>) -> Vec<String> {
    match &part.reading {
        Reading::Empty => vec!["No answer.".into()],
        Reading::Unreadable(error) => vec![format!("Cannot read {error}.")],
        Reading::Checked(diagnosis) => diagnosis.sentences(),
    }
}
