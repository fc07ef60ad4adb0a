//! A file of answers, sorted by student.

use super::columns::Columns;
use super::exercise::Question;
use super::roster::{ChosenColumns, Record, Register, Roster, Student};
use crate::notation::sheet::Row;
use crate::notation::{Result, bail, excerpt};
use std::collections::HashMap;

/// With this many rows that match no one, and this share of all, the file is the wrong one.
const MANY_STRANGERS: usize = 3;
const SHARE_OF_STRANGERS: f64 = 0.2;

/// What one student handed in.
pub(crate) struct Submission {
    pub student: Student,
    /// The student's place in the class list, if there is one and it has them.
    pub enrolled: Option<usize>,
    /// The lines of their rows, the earliest attempt first. Only the last one is marked.
    pub lines: Vec<usize>,
    /// One for each question. `None` if the row has more cells than the header.
    pub answers: Option<Vec<String>>,
}

impl Submission {
    fn new(student: &Student, enrolled: Option<usize>) -> Self {
        Self {
            student: student.clone(),
            enrolled,
            lines: Vec::new(),
            answers: None,
        }
    }
}

/// The headings of the columns that were taken for each thing.
pub(crate) struct Layout {
    pub id: Option<String>,
    pub name: Vec<String>,
    /// One for each question.
    pub answers: Vec<String>,
}

pub(crate) struct AnswerFile {
    roster: Roster,
    chosen: ChosenColumns,
}

impl AnswerFile {
    pub fn read(text: &str, chosen: ChosenColumns) -> Result<Self> {
        let roster = Roster::read(text, &chosen)?;
        Ok(Self { roster, chosen })
    }

    /// Whether it says nothing but who the students are.
    pub fn is_blank(&self) -> bool {
        let is_blank = |Record { row, .. }: &Record| {
            let mut columns = 0..row.cells.len();
            columns
                .all(|column| self.roster.identity.includes(column) || row.cell(column).is_empty())
        };
        self.roster.records.iter().all(is_blank)
    }

    /// The questions that head its columns.
    pub fn questions<Q: Question>(&self) -> Result<Vec<Q>> {
        match &self.roster.header {
            Some(header) => Ok(Columns::new(header, &self.roster, &self.chosen)?.questions()),
            None => Ok(Vec::new()),
        }
    }

    /// With no header, the answers follow the student's name.
    fn columns<Q: Question>(&self, questions: &[Q]) -> Result<Vec<usize>> {
        match &self.roster.header {
            Some(header) => Columns::new(header, &self.roster, &self.chosen)?.of(questions),
            None => Ok((1..=questions.len()).collect()),
        }
    }

    /// `None` if it has no header.
    pub fn layout<Q: Question>(&self, questions: &[Q]) -> Result<Option<Layout>> {
        let Some(header) = &self.roster.header else {
            return Ok(None);
        };
        let heading = |column: &usize| excerpt(header.cell(*column));
        Ok(Some(Layout {
            id: self.roster.identity.id().as_ref().map(heading),
            name: self.roster.identity.name().iter().map(heading).collect(),
            answers: self.columns(questions)?.iter().map(heading).collect(),
        }))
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
        let columns = self.columns(questions)?;
        let header = self.roster.header.as_ref();
        let width = header.map_or(questions.len() + 1, |header| header.cells.len());

        let register = Register::new(class);
        let enrolled = class.iter().enumerate();
        let mut submissions: Vec<Submission> = enrolled
            .map(|(index, student)| Submission::new(student, Some(index)))
            .collect();
        let mut rows: Vec<Vec<&Row>> = vec![Vec::new(); class.len()];
        let mut strangers = HashMap::new();
        for Record { student, row } in &self.roster.records {
            let mut add_stranger = || {
                submissions.push(Submission::new(student, None));
                rows.push(Vec::new());
                rows.len() - 1
            };
            let index = match register.find(student) {
                Some(index) => index,
                None if student.key().is_empty() => add_stranger(),
                None => *strangers
                    .entry(Register::stranger_key(student))
                    .or_insert_with(add_stranger),
            };
            rows[index].push(row);
        }

        // Canvas lists a student's latest attempt first.
        let attempts = header.and_then(|header| header.column(&["attempt"]));
        for (submission, mut rows) in submissions.iter_mut().zip(rows) {
            rows.sort_by_key(|row| {
                attempts.and_then(|column| row.cell(column).parse::<u32>().ok())
            });
            submission.lines = rows.iter().map(|row| row.line).collect();
            submission.answers = rows.last().and_then(|row| answers(row, &columns, width));
        }
        refuse_many_strangers(&submissions, class)?;
        Ok(submissions)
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

fn refuse_many_strangers(submissions: &[Submission], class: &[Student]) -> Result<()> {
    let strangers = &submissions[class.len()..];
    let count = strangers.len();
    let all = submissions
        .iter()
        .filter(|one| !one.lines.is_empty())
        .count();
    if class.is_empty()
        || count < MANY_STRANGERS
        || (count as f64) < SHARE_OF_STRANGERS * all as f64
    {
        return Ok(());
    }
    let line = strangers[0].lines[0];
    let stranger = excerpt(&strangers[0].student.label());
    let listed = excerpt(&class[0].label());
    bail!(
        "{count} of the {all} students in it match no one in the class list, so nothing was \
         marked. Line {line} has '{stranger}', and the list begins with '{listed}'. Check that \
         these are that class's answers, or say where the ids are with --column id=HEADING",
        count,
        all,
        line,
        stranger,
        listed
    )
}
