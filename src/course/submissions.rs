//! A file of answers, sorted by student.

use super::columns;
use super::exercise::Question;
use super::roster::{Record, Roster, Student, folded};
use crate::notation::sheet::Row;
use crate::notation::{Result, bail};
use std::collections::HashMap;

/// What one student handed in.
pub(crate) struct Submission {
    pub student: Student,
    /// The student's place in the class list, if there is one and it has them.
    pub enrolled: Option<usize>,
    /// The lines of their rows. Only the last one is marked.
    pub lines: Vec<usize>,
    /// One for each question. `None` if the row has more cells than the header.
    pub answers: Option<Vec<String>>,
}

pub(crate) struct AnswerFile {
    roster: Roster,
}

impl AnswerFile {
    pub fn read(text: &str) -> Result<Self> {
        let roster = Roster::read(text)?;
        Ok(Self { roster })
    }

    /// The questions that head its columns.
    pub fn questions<Q: Question>(&self) -> Vec<Q> {
        let headings = self.roster.header.iter().flat_map(|header| &header.cells);
        headings
            .filter_map(|heading| Q::in_heading(heading))
            .collect()
    }

    /// The class in its own order, and then anyone else in the order of their rows.
    pub fn submissions<Q: Question>(
        &self,
        questions: &[Q],
        class: &[Student],
    ) -> Result<Vec<Submission>> {
        if self.roster.records.is_empty() {
            bail!("there are no answers in it; write one student a row");
        }
        let header = self.roster.header.as_ref();
        let columns = columns::of_questions(header, questions)?;
        let width = header.map_or(questions.len() + 1, |header| header.cells.len());
        let mut register = Register::new(class);
        for Record { student, row } in &self.roster.records {
            let submission = register.submission_of(student);
            submission.lines.push(row.line);
            submission.answers = answers(row, &columns, width);
        }
        Ok(register.submissions)
    }
}

fn answers(row: &Row, columns: &[usize], width: usize) -> Option<Vec<String>> {
    // An answer typed with commas and no quotes spills into the cells after its own.
    if let [only] = *columns
        && only + 1 == width
    {
        return Some(vec![row.cells.get(only..).unwrap_or_default().join(",")]);
    }
    if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return None;
    }
    let cells = columns.iter().map(|column| row.cell(*column).to_owned());
    Some(cells.collect())
}

struct Register {
    submissions: Vec<Submission>,
    by_key: HashMap<String, usize>,
    /// `None` for a name that several students have.
    by_name: HashMap<String, Option<usize>>,
}

impl Register {
    fn new(class: &[Student]) -> Self {
        let mut register = Self {
            submissions: Vec::new(),
            by_key: HashMap::new(),
            by_name: HashMap::new(),
        };
        for (index, student) in class.iter().enumerate() {
            register.add(student, Some(index));
            let namesakes = register.by_name.entry(folded(&student.name));
            namesakes
                .and_modify(|only| *only = None)
                .or_insert(Some(index));
        }
        register
    }

    fn add(&mut self, student: &Student, enrolled: Option<usize>) -> usize {
        let index = self.submissions.len();
        self.by_key.insert(student.key(), index);
        self.submissions.push(Submission {
            student: student.clone(),
            enrolled,
            lines: Vec::new(),
            answers: None,
        });
        index
    }

    fn find(&self, student: &Student) -> Option<usize> {
        if student.key().is_empty() {
            return None;
        }
        if let Some(index) = self.by_key.get(&student.key()) {
            return Some(*index);
        }
        let namesake = (*self.by_name.get(&folded(&student.name))?)?;
        let ids_differ =
            !student.id.is_empty() && !self.submissions[namesake].student.id.is_empty();
        (!ids_differ).then_some(namesake)
    }

    fn submission_of(&mut self, student: &Student) -> &mut Submission {
        let index = match self.find(student) {
            Some(index) => index,
            None => self.add(student, None),
        };
        &mut self.submissions[index]
    }
}
