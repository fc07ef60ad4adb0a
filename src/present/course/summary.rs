//! How a class did, and what a person must still look at.

use super::diagnosis::MistakeName;
use super::exercise::{Printable, rounded};
use super::marks::{MarkRow, standing_word};
use crate::course::Question;
use crate::course::mark::Standing;
use crate::course::submissions::Layout;
use crate::language::translated;
use crate::notation::Named;
use crate::present::words::{all_of, grouped, series};
use crate::present::{Block, Document, Table};
use crate::text::joined;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What a short summary leaves room for.
const MISTAKES_NAMED: usize = 3;
const REVIEWS_NAMED: usize = 20;

/// Which column was taken for what.
pub(crate) fn columns<Q: Question>(layout: Option<&Layout>, questions: &[Q]) -> String {
    let Some(layout) = layout else {
        let questions = series(questions.iter().map(|question| question.name()));
        return tr!(
            "there is no header, so the columns were taken as: name, {questions}",
            questions
        );
    };
    let mut uses = Vec::new();
    if let Some(heading) = &layout.id {
        uses.push(format!("id = '{heading}'"));
    }
    if !layout.name.is_empty() {
        uses.push(format!("name = '{}'", layout.name.join("' + '")));
    }
    for (question, heading) in questions.iter().zip(&layout.answers) {
        uses.push(format!("{} = '{heading}'", question.name()));
    }
    tr!("of a file of answers" => "columns: {}", series(uses))
}

/// How many students made one mistake in one question.
struct Tally {
    students: usize,
    question: &'static str,
    mistake: MistakeName,
}

pub(crate) struct Summary<'a> {
    marks: &'a [MarkRow],
    questions: Vec<&'static str>,
    /// The commonest first.
    mistakes: Vec<Tally>,
}

impl<'a> Summary<'a> {
    pub fn new<E: Printable>(marks: &'a [MarkRow], questions: &[E::Question]) -> Self {
        let questions: Vec<&str> = questions.iter().copied().map(E::question_title).collect();
        let mut counts = BTreeMap::new();
        for mark in marks {
            for (question, part) in mark.parts.iter().enumerate() {
                if let Some(mistake) = part.mistake {
                    *counts.entry((question, mistake)).or_insert(0) += 1;
                }
            }
        }
        let mut mistakes = Vec::new();
        for ((question, mistake), students) in counts {
            let question = questions[question];
            mistakes.push(Tally {
                students,
                question,
                mistake,
            });
        }
        mistakes.sort_by_key(|tally| Reverse(tally.students));
        Self {
            marks,
            questions,
            mistakes,
        }
    }

    fn with(&self, standing: Standing) -> usize {
        self.marks
            .iter()
            .filter(|mark| mark.standing == standing)
            .count()
    }

    fn verdicts(&self) -> String {
        let mut counts = Vec::new();
        for &standing in Standing::ALL {
            match self.with(standing) {
                0 => {}
                count => counts.push(tr!("students with one verdict" => "{count} {verdict}", count = grouped(count as u64), verdict = standing_word(standing))),
            }
        }
        series(counts)
    }

    /// Of the marks that are final.
    fn mean_credit(&self) -> Option<f64> {
        let settled = || self.marks.iter().filter(|mark| mark.is_final);
        let sum: f64 = settled().map(|mark| mark.credit).sum();
        let count = settled().count();
        (count > 0).then(|| rounded(sum / count as f64))
    }

    fn to_review(&self) -> impl Iterator<Item = (&MarkRow, &str)> {
        self.marks
            .iter()
            .filter_map(|mark| Some((mark, mark.review.as_deref()?.trim_end())))
    }

    /// A few lines for the terminal. `saved_as` is the file of marks, if there is one.
    pub fn lines(&self, saved_as: Option<&str>) -> Vec<String> {
        let students = counted!(self.marks.len(), "{n} student" | "{n} students");
        let verdicts = self.verdicts();
        let mut lines = vec![match saved_as {
            Some(file) => tr!(
                "marked {students} into {file}: {verdicts}",
                students,
                file,
                verdicts
            ),
            None => tr!("marked {students}: {verdicts}", students, verdicts),
        }];
        let tally = |Tally {
                         students,
                         question,
                         mistake,
                     }: &Tally| {
            tr!(
                "{students} {mistake} ({question})",
                students,
                mistake = translated(mistake.title),
                question
            )
        };
        let commonest: Vec<String> = self
            .mistakes
            .iter()
            .take(MISTAKES_NAMED)
            .map(tally)
            .collect();
        if !commonest.is_empty() {
            lines.push(tr!("commonest mistakes: {}", all_of(&commonest)));
        }
        for (mark, reason) in self.to_review().take(REVIEWS_NAMED) {
            let line = mark.line.unwrap_or_default();
            lines.push(tr!(
                "review line {line}, '{}': {reason}",
                mark.student.label(),
                line,
                reason
            ));
        }
        let left_out = self.to_review().skip(REVIEWS_NAMED).count();
        if left_out > 0 {
            lines.push(tr!(
                "review {left_out} more; --summary FILE lists them all",
                left_out
            ));
        }
        lines
    }

    pub fn document(&self, title: &str) -> Document {
        let students = counted!(self.marks.len(), "{n} student" | "{n} students");
        let mut document = vec![
            Block::Heading(tr!("{title}: how the class did", title)),
            Block::Text(tr!("Marked {students}: {}.", self.verdicts(), students)),
        ];
        if let Some(mean) = self.mean_credit() {
            document.push(Block::Text(tr!("The mean credit is {mean}.", mean)));
        }
        document.push(Block::Table(self.questions_table()));
        if !self.mistakes.is_empty() {
            let row = |tally: &Tally| {
                vec![
                    tally.students.to_string(),
                    tally.question.into(),
                    translated(tally.mistake.title).into(),
                ]
            };
            let header = [
                phrase!("how many" => "students"),
                phrase!("question"),
                phrase!("mistake"),
            ];
            document.push(Block::Heading(phrase!("The commonest mistakes").into()));
            document.push(Block::Table(Table::new(
                header,
                self.mistakes.iter().map(row),
            )));
        }
        let row = |(mark, reason): (&MarkRow, &str)| {
            vec![joined(mark.line, ""), mark.student.label(), reason.into()]
        };
        let reviews = Table::new(
            [
                phrase!("of a file of answers" => "line"),
                phrase!("student"),
                phrase!("a row needs review" => "why"),
            ],
            self.to_review().map(row),
        );
        if !reviews.rows.is_empty() {
            document.push(Block::Heading(phrase!("To review").into()));
            document.push(Block::Table(reviews));
        }
        document
    }

    fn questions_table(&self) -> Table {
        use Standing::*;
        let standings = [Correct, OtherRules, Wrong, Empty, Unreadable];
        let header = [phrase!("question")]
            .into_iter()
            .chain(standings.map(standing_word));
        let mut table = Table::new(header, []);
        for (index, question) in self.questions.iter().enumerate() {
            let parts = || self.marks.iter().filter_map(|mark| mark.parts.get(index));
            let count = |standing| parts().filter(|part| part.standing == standing).count();
            let mut row = vec![question.to_string()];
            row.extend(standings.map(|standing| count(standing).to_string()));
            table.rows.push(row);
        }
        table
    }
}
