//! Marking a class's answers. No row can stop another from being marked.

use super::answer::is_no_answer;
use super::exercise::{Exercise, Terms};
use super::manifest::Entry;
use super::roster::Student;
use super::submissions::Submission;
use super::verdict::{Diagnosis, Halt, Verdict};
use crate::budget::Budget;
use crate::notation::{Error, Result, named_enum};

/// The share of the marks for an answer that is right under other rules.
const OTHER_RULES_CREDIT: f64 = 0.75;

named_enum! {
    /// The verdict on one answer, or on all of a student's.
    pub(crate) enum Standing {
        Correct = "correct",
        OtherRules = "other-rules",
        Wrong = "wrong",
        Empty = "empty",
        Unreadable = "unreadable",
        /// Some answers are empty, and none is wrong.
        Incomplete = "incomplete",
        /// The student has several rows.
        Repeated = "repeated",
        /// The student has no row.
        Missing = "missing",
        /// The row has no student.
        Unknown = "unknown",
    }
}

pub(crate) struct Mark<E: Exercise> {
    pub student: Student,
    /// The lines of the student's rows. The last one was marked.
    pub lines: Vec<usize>,
    pub work: Work<E>,
}

pub(crate) enum Work<E: Exercise> {
    Missing,
    /// The row names no student.
    Nameless,
    /// The row's student is not in the class list.
    Unknown,
    TooManyCells,
    Marked(Vec<Part<E>>),
}

/// The mark for one question.
pub(crate) struct Part<E: Exercise> {
    pub question: E::Question,
    pub reading: Reading<E::Diagnosis>,
    /// From 0 to 1.
    pub credit: f64,
}

pub(crate) enum Reading<D> {
    Empty,
    Unreadable(Error),
    Checked(D),
}

impl<E: Exercise> Part<E> {
    pub fn standing(&self) -> Standing {
        match &self.reading {
            Reading::Empty => Standing::Empty,
            Reading::Unreadable(_) => Standing::Unreadable,
            Reading::Checked(diagnosis) => match diagnosis.verdict() {
                Verdict::Correct => Standing::Correct,
                Verdict::OtherRules => Standing::OtherRules,
                Verdict::Wrong => Standing::Wrong,
            },
        }
    }
}

impl<E: Exercise> Mark<E> {
    pub fn parts(&self) -> &[Part<E>] {
        match &self.work {
            Work::Marked(parts) => parts,
            _ => &[],
        }
    }

    /// The mean over the questions, to two decimals.
    pub fn credit(&self) -> f64 {
        let parts = self.parts();
        let shares = parts.iter().map(|part| part.credit / parts.len() as f64);
        (shares.fold(0.0, |sum, share| sum + share) * 100.0).round() / 100.0
    }

    pub fn standing(&self) -> Standing {
        let is_known = matches!(self.work, Work::Marked(_) | Work::TooManyCells);
        if is_known && self.lines.len() > 1 {
            Standing::Repeated
        } else {
            self.standing_of_last_row()
        }
    }

    /// The worst of the questions' verdicts.
    pub fn standing_of_last_row(&self) -> Standing {
        let parts = match &self.work {
            Work::Missing => return Standing::Missing,
            Work::Unknown => return Standing::Unknown,
            Work::Nameless | Work::TooManyCells => return Standing::Unreadable,
            Work::Marked(parts) => parts,
        };
        let has = |standing| parts.iter().any(|part| part.standing() == standing);
        if has(Standing::Unreadable) {
            Standing::Unreadable
        } else if has(Standing::Wrong) {
            Standing::Wrong
        } else if parts.iter().all(|part| part.standing() == Standing::Empty) {
            Standing::Empty
        } else if has(Standing::Empty) {
            Standing::Incomplete
        } else if has(Standing::OtherRules) {
            Standing::OtherRules
        } else {
            Standing::Correct
        }
    }
}

/// An exercise with its keys worked out.
pub(crate) struct Solved<E: Exercise> {
    exercise: E,
    key_lengths: Vec<usize>,
}

impl<E: Exercise> Solved<E> {
    pub fn new(problem: &str, terms: &Terms<E>) -> Result<Self> {
        let exercise = E::read(problem, terms)?;
        let key_lengths = exercise.keys()?.iter().map(E::length).collect();
        Ok(Self {
            exercise,
            key_lengths,
        })
    }
}

/// Whose problem is whose.
pub(crate) enum Problems<E: Exercise> {
    Shared(Solved<E>),
    Own(Vec<Entry>),
}

pub(crate) struct Marker<E: Exercise> {
    pub terms: Terms<E>,
    pub problems: Problems<E>,
}

impl<E: Exercise> Marker<E> {
    /// Empty if everyone had the same problem.
    pub fn class(&self) -> Vec<Student> {
        match &self.problems {
            Problems::Shared(_) => Vec::new(),
            Problems::Own(entries) => entries.iter().map(|entry| entry.student.clone()).collect(),
        }
    }

    pub fn mark(
        &self,
        submission: &Submission,
        budget: &Budget,
    ) -> std::result::Result<Mark<E>, Halt> {
        Ok(Mark {
            student: submission.student.clone(),
            lines: submission.lines.clone(),
            work: self.work(submission, budget)?,
        })
    }

    fn work(&self, submission: &Submission, budget: &Budget) -> std::result::Result<Work<E>, Halt> {
        if submission.lines.is_empty() {
            return Ok(Work::Missing);
        }
        if submission.student.key().is_empty() {
            return Ok(Work::Nameless);
        }
        let solved = match (&self.problems, submission.enrolled) {
            (Problems::Shared(solved), _) => solved,
            (Problems::Own(entries), Some(index)) => {
                &Solved::new(&entries[index].problem, &self.terms)?
            }
            (Problems::Own(_), None) => return Ok(Work::Unknown),
        };
        let Some(answers) = &submission.answers else {
            return Ok(Work::TooManyCells);
        };
        let mut parts = Vec::new();
        for (index, &question) in self.terms.questions.iter().enumerate() {
            let reading = read(&solved.exercise, question, &answers[index], budget)?;
            let credit = match &reading {
                Reading::Checked(diagnosis) => credit(diagnosis, solved.key_lengths[index]),
                Reading::Empty | Reading::Unreadable(_) => 0.0,
            };
            parts.push(Part {
                question,
                reading,
                credit,
            });
        }
        Ok(Work::Marked(parts))
    }
}

fn read<E: Exercise>(
    exercise: &E,
    question: E::Question,
    answer: &str,
    budget: &Budget,
) -> std::result::Result<Reading<E::Diagnosis>, Halt> {
    if is_no_answer(answer) {
        return Ok(Reading::Empty);
    }
    match exercise.check(question, answer, budget) {
        Ok(diagnosis) => Ok(Reading::Checked(diagnosis)),
        Err(Halt::Refused(error)) => Ok(Reading::Unreadable(error)),
        Err(stopped) => Err(stopped),
    }
}

/// A wrong answer earns part of the credit for other rules: the part of the key that it got right.
fn credit(diagnosis: &impl Diagnosis, key_length: usize) -> f64 {
    match diagnosis.verdict() {
        Verdict::Correct => 1.0,
        Verdict::OtherRules => OTHER_RULES_CREDIT,
        Verdict::Wrong => {
            let right = diagnosis.wrong_step().unwrap_or(0);
            OTHER_RULES_CREDIT * right as f64 / key_length.max(right + 1) as f64
        }
    }
}
