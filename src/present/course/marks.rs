//! Marks as feedback, a table and JSON.

use super::diagnosis::{Feedback, MistakeName};
use super::exercise::{Printable, rounded};
use crate::course::mark::{Mark, Part, Reading, Standing, Work};
use crate::course::{Question, Student};
use crate::notation::{Named, printable};
use crate::present::words::{all_of, paragraph};
use crate::present::{Block, Document, Table};
use crate::text::joined;
use serde_json::{Value, json};

/// A mark in words, which is far smaller than the searches behind it.
pub(crate) struct MarkRow {
    pub student: Student,
    /// The row that was marked.
    pub line: Option<usize>,
    pub standing: Standing,
    pub credit: f64,
    pub is_final: bool,
    pub feedback: String,
    /// Why a person must look at the row.
    pub review: Option<String>,
    pub parts: Vec<PartRow>,
}

pub(crate) struct PartRow {
    pub standing: Standing,
    pub mistake: Option<MistakeName>,
}

impl MarkRow {
    pub fn new<E: Printable>(mark: &Mark<E>) -> Self {
        let part = |part: &Part<E>| PartRow {
            standing: part.standing(),
            mistake: match &part.reading {
                Reading::Checked(diagnosis) => diagnosis.mistake_name(),
                Reading::Empty | Reading::Unreadable(_) => None,
            },
        };
        let is_unreadable = |standing| standing == Standing::Unreadable;
        Self {
            student: mark.student.clone(),
            line: mark.lines.last().copied(),
            standing: mark.standing(),
            credit: mark.credit(),
            is_final: mark.is_final(),
            feedback: feedback(mark, |standing| standing != Standing::Correct),
            review: mark.needs_review().then(|| feedback(mark, is_unreadable)),
            parts: mark.parts().iter().map(part).collect(),
        }
    }

    /// `None` until a person has settled the mark.
    pub fn points(&self, out_of: f64) -> Option<f64> {
        self.is_final.then(|| rounded(self.credit * out_of))
    }

    pub fn json(&self, out_of: Option<f64>) -> Value {
        let parts: Value = self.parts.iter().map(|part| part.standing.name()).collect();
        let code = |part: &PartRow| part.mistake.map(|mistake| mistake.code);
        let mistakes: Value = self.parts.iter().map(code).collect();
        let mut object = json!({
            "id": self.student.id,
            "name": self.student.name,
            "verdict": self.standing.name(),
            "credit": rounded(self.credit),
            "feedback": self.feedback,
            "parts": parts,
            "mistakes": mistakes,
            "review": self.review.is_some(),
        });
        if let Some(out_of) = out_of {
            object["points"] = self.points(out_of).into();
        }
        object
    }
}

/// In English it is the verdict's name.
pub(super) fn standing_word(standing: Standing) -> &'static str {
    match standing {
        Standing::Correct => phrase!("a mark's verdict" => "correct"),
        Standing::OtherRules => phrase!("a mark's verdict" => "other-rules"),
        Standing::Wrong => phrase!("a mark's verdict" => "wrong"),
        Standing::Empty => phrase!("a mark's verdict" => "empty"),
        Standing::Unreadable => phrase!("a mark's verdict" => "unreadable"),
        Standing::Incomplete => phrase!("a mark's verdict" => "incomplete"),
        Standing::Repeated => phrase!("a mark's verdict" => "repeated"),
        Standing::Missing => phrase!("a mark's verdict" => "missing"),
        Standing::Unknown => phrase!("a mark's verdict" => "unknown"),
    }
}

/// As CSV it is made in English, which leaves only the feedback in the language of the marks.
pub(crate) fn table<Q: Question>(marks: &[MarkRow], questions: &[Q], out_of: Option<f64>) -> Table {
    let mut header = vec![
        phrase!("of a student" => "id"),
        phrase!("of a student" => "name"),
        phrase!("on an answer" => "verdict"),
        phrase!("credit"),
        phrase!("feedback"),
    ];
    if questions.len() > 1 {
        header.extend(questions.iter().map(|question| question.name()));
    }
    let mut table = Table::new(&header, []);
    for mark in marks {
        let mut row = vec![
            mark.student.id.clone(),
            mark.student.name.clone(),
            standing_word(mark.standing).into(),
            format!("{:.2}", rounded(mark.credit)),
            mark.feedback.clone(),
        ];
        row.extend(
            mark.parts
                .iter()
                .map(|part| standing_word(part.standing).into()),
        );
        row.resize(header.len(), String::new());
        if let Some(out_of) = out_of {
            row.push(joined(mark.points(out_of), ""));
        }
        table.rows.push(row);
    }
    if out_of.is_some() {
        table.header.push(phrase!("of a mark" => "points").into());
    }
    table
}

/// A page to hand back. `None` if there was nothing to mark.
pub(crate) fn feedback_page<E: Printable>(
    mark: &Mark<E>,
    title: &str,
    out_of: f64,
) -> Option<Document> {
    let Work::Marked { solved, parts } = &mark.work else {
        return None;
    };
    let student = mark.student.label();
    let total = if mark.is_final() {
        tr!(
            "You have {} of {out_of} points.",
            rounded(mark.credit() * out_of),
            out_of
        )
    } else if mark.may_be_answered_earlier() {
        phrase!("Your last attempt leaves an answer empty, so a person will settle your mark.")
            .into()
    } else {
        phrase!("An answer could not be read, so a person will settle your mark.").into()
    };
    let mut page = vec![
        Block::Heading(tr!("{title}: feedback for {student}", title, student)),
        Block::Text(total),
        solved.exercise.figure(),
    ];
    let each = out_of / parts.len() as f64;
    for (part, key) in parts.iter().zip(&solved.keys) {
        let question = E::question_title(part.question);
        page.push(Block::Heading(match part.reading {
            Reading::Unreadable(_) => tr!("{question}: not yet marked", question),
            _ => tr!(
                "{question}: {} of {}",
                rounded(part.credit * each),
                rounded(each),
                question
            ),
        }));
        if part.standing() != Standing::Empty {
            page.push(Block::Text(tr!("You wrote: {}", printable(&part.answer))));
        }
        page.push(Block::Text(paragraph(on_part(part))));
        if part.standing() != Standing::Correct {
            page.push(Block::Text(tr!("A right answer: {}", E::key_text(key))));
        }
    }
    Some(page)
}

/// It remarks on the questions whose standing `is_notable`.
fn feedback<E: Printable>(mark: &Mark<E>, is_notable: fn(Standing) -> bool) -> String {
    let line = mark.lines.last().copied().unwrap_or_default();
    let on_last_row = match &mark.work {
        Work::Missing => phrase!("There is no row for this student.").into(),
        Work::Nameless => tr!("Line {line} names no student.", line),
        Work::Unknown => {
            tr!(
                "Line {line} matches no one student of the class list; check the name or id.",
                line
            )
        }
        Work::TooManyCells => tr!(
            "Line {line} has more cells than the header; put quotes round answers with commas.",
            line
        ),
        Work::Marked { .. } if mark.standing_of_last_row() == Standing::Correct => {
            phrase!("Correct.").into()
        }
        Work::Marked { parts, .. } => on_parts(parts, is_notable),
    };
    if mark.standing() != Standing::Repeated {
        return on_last_row;
    }
    let lines = all_of(&mark.lines);
    let standing = standing_word(mark.standing_of_last_row());
    tr!(
        "Lines {lines} are the same student's; the last is {standing}. {on_last_row}",
        lines,
        standing,
        on_last_row
    )
}

fn on_parts<E: Printable>(parts: &[Part<E>], is_notable: fn(Standing) -> bool) -> String {
    let mut remarks = Vec::new();
    for part in parts {
        if !is_notable(part.standing()) {
            continue;
        }
        if parts.len() > 1 {
            remarks.push(format!("[{}]", part.question.name()));
        }
        remarks.extend(on_part(part));
    }
    paragraph(remarks)
}

fn on_part<E: Printable>(part: &Part<E>) -> Vec<String> {
    match &part.reading {
        Reading::Empty => vec![phrase!("No answer.").into()],
        Reading::Unreadable(question) if question.to_string().ends_with(['?', '？']) => {
            vec![tr!("Cannot read {question}", question)]
        }
        Reading::Unreadable(error) => vec![tr!("Cannot read {error}.", error)],
        Reading::Checked(diagnosis) => diagnosis.sentences(),
    }
}
