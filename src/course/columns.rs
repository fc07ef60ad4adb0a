//! Which column of the answers holds which question.

use super::exercise::Question;
use super::headings::{Fit, Heading};
use super::roster::{ChosenColumns, Roster, folded};
use crate::notation::sheet::Row;
use crate::notation::{Result, bail, excerpt};

/// Headings that will do where there is only one question.
const ANY_ANSWER: [&str; 5] = ["answer", "order", "trace", "response", "答案"];

/// A column that seems to be about a question.
struct Candidate<Q> {
    question: Q,
    column: usize,
    fit: Fit,
}

pub(super) struct Columns<'a, Q> {
    header: &'a Row,
    chosen: Vec<Candidate<Q>>,
    named: Vec<Candidate<Q>>,
}

impl<'a, Q: Question> Columns<'a, Q> {
    pub fn new(header: &'a Row, roster: &Roster, chosen: &ChosenColumns) -> Result<Self> {
        let mut columns = Self {
            header,
            chosen: Vec::new(),
            named: Vec::new(),
        };
        for (name, heading) in chosen.of_questions() {
            let column = ChosenColumns::find(heading, header)?;
            let question = match Q::named_in(&mut Heading::new(name)) {
                Some(question) => question,
                None => Q::from_name(phrase!("column"), name)?,
            };
            let fit = Fit::Order;
            columns.chosen.push(Candidate {
                question,
                column,
                fit,
            });
        }
        for column in 0..header.cells.len() {
            let is_chosen = columns.chosen.iter().any(|other| other.column == column);
            if is_chosen || roster.identity.includes(column) || holds_marks(header.cell(column)) {
                continue;
            }
            let mut heading = Heading::new(wording(header, roster, column));
            if let Some(question) = Q::named_in(&mut heading) {
                let fit = heading.fit();
                columns.named.push(Candidate {
                    question,
                    column,
                    fit,
                });
            }
        }
        Ok(columns)
    }

    /// The questions that have a column, each once.
    pub fn questions(&self) -> Vec<Q> {
        let mut questions = Vec::new();
        for candidate in self.chosen.iter().chain(&self.named) {
            if candidate.fit > Fit::Other && !questions.contains(&candidate.question) {
                questions.push(candidate.question);
            }
        }
        questions
    }

    /// Each question's column.
    pub fn of(&self, questions: &[Q]) -> Result<Vec<usize>> {
        let mut columns = Vec::new();
        for (index, &question) in questions.iter().enumerate() {
            let column = self.headed(question)?;
            let column = column.or_else(|| self.unheaded(index, questions.len()));
            let Some(column) = column.filter(|column| !columns.contains(column)) else {
                let name = question.name();
                bail!(
                    "line {} has no column for {name}; head one '{name}', or give --column \
                     {name}=HEADING",
                    self.header.line,
                    name
                );
            };
            columns.push(column);
        }
        Ok(columns)
    }

    fn headed(&self, question: Q) -> Result<Option<usize>> {
        let is_its_own = |candidate: &&Candidate<Q>| candidate.question == question;
        if let Some(chosen) = self.chosen.iter().find(is_its_own) {
            return Ok(Some(chosen.column));
        }
        let mut own: Vec<&Candidate<Q>> = self.named.iter().filter(is_its_own).collect();
        let best = own.iter().map(|candidate| candidate.fit).max();
        own.retain(|candidate| Some(candidate.fit) == best && candidate.fit > Fit::Other);
        if let [first, second, ..] = own[..] {
            let name = question.name();
            let first = excerpt(self.header.cell(first.column));
            let second = excerpt(self.header.cell(second.column));
            bail!(
                "both '{first}' and '{second}' could hold the answer for {name}; choose with \
                 --column {name}=HEADING",
                first,
                second,
                name
            );
        }
        Ok(own.first().map(|candidate| candidate.column))
    }

    /// Moodle's numbered responses follow the order of the questions.
    fn unheaded(&self, index: usize, count: usize) -> Option<usize> {
        let header = self.header;
        let numbered =
            ["response", "答案", "作答", "回答"].map(|word| format!("{word}{}", index + 1));
        let mut column = header.column(&numbered.each_ref().map(String::as_str));
        if count == 1 {
            let second_of_two = (header.cells.len() == 2).then_some(1);
            column = column.or(header.column(&ANY_ANSWER)).or(second_of_two);
        }
        // A column that names a search holds no other's answers.
        let mut others = self.chosen.iter().chain(&self.named);
        column.filter(|column| others.all(|other| other.column != *column))
    }
}

/// The columns that Google's and Microsoft's quizzes add to each question.
fn holds_marks(heading: &str) -> bool {
    let heading = folded(heading);
    let is_added = |word: &&str| {
        heading.ends_with(&format!("[{word}]")) || heading.starts_with(&format!("{word} - "))
    };
    ["score", "points", "feedback", "得分", "分数", "反馈"]
        .iter()
        .any(is_added)
}

/// A column's heading, or the question itself where Moodle gives it beside `Response N`.
fn wording<'a>(header: &'a Row, roster: &'a Roster, column: usize) -> &'a str {
    let heading = header.cell(column);
    let question = folded(heading)
        .strip_prefix("response ")
        .and_then(|number| header.column(&[&format!("question{number}")]));
    match (question, roster.records.first()) {
        (Some(question), Some(record)) => record.row.cell(question),
        _ => heading,
    }
}
