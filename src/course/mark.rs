//! Marking a class's answers. No row can stop another from being marked.

use super::answer::{is_no_answer, says_none};
use super::exercise::{Exercise, Terms};
use super::roster::{Student, folded};
use super::submissions::Submission;
use super::verdict::{Diagnosis, Halt, Verdict};
use crate::budget::Budget;
use crate::notation::{Error, Result, named_enum};
use std::sync::Arc;

/// The share of the marks for an answer that is right under other rules.
const OTHER_RULES_CREDIT: f64 = 0.75;
/// One answer given to this many questions was not worked out for any of them.
const COPIES_OF_A_GUESS: usize = 3;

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
    Marked {
        solved: Arc<Solved<E>>,
        parts: Vec<Part<E>>,
    },
}

/// The mark for one question.
pub(crate) struct Part<E: Exercise> {
    pub question: E::Question,
    pub answer: String,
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
            Work::Marked { parts, .. } => parts,
            _ => &[],
        }
    }

    /// The mean over the questions, from 0 to 1.
    pub fn credit(&self) -> f64 {
        let parts = self.parts();
        let sum = parts.iter().fold(0.0, |sum, part| sum + part.credit);
        sum / parts.len().max(1) as f64
    }

    /// Whether the credit is the student's whole due, so that it can go into a gradebook.
    pub fn is_final(&self) -> bool {
        let unmarked = [Standing::Unreadable, Standing::Unknown, Standing::Missing];
        !unmarked.contains(&self.standing_of_last_row()) && !self.may_be_answered_earlier()
    }

    /// Whether the last of several rows leaves an answer empty.
    pub fn may_be_answered_earlier(&self) -> bool {
        let is_empty = |part: &Part<E>| part.standing() == Standing::Empty;
        self.lines.len() > 1 && self.parts().iter().any(is_empty)
    }

    /// Whether a person must look at the row.
    pub fn needs_review(&self) -> bool {
        let doubtful = [Standing::Unreadable, Standing::Unknown, Standing::Repeated];
        doubtful.contains(&self.standing())
    }

    pub fn standing(&self) -> Standing {
        let is_known = matches!(self.work, Work::Marked { .. } | Work::TooManyCells);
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
            Work::Marked { parts, .. } => parts,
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
    pub exercise: E,
    /// One for each question.
    pub keys: Vec<E::Key>,
}

impl<E: Exercise> Solved<E> {
    pub fn new(problem: &str, terms: &Terms<E>) -> Result<Arc<Self>> {
        let exercise = E::read(problem, terms)?;
        let keys = exercise.keys()?;
        Ok(Arc::new(Self { exercise, keys }))
    }
}

/// Whose problem is whose.
pub(crate) enum Problems<E: Exercise> {
    Shared(Arc<Solved<E>>),
    /// One for each student of the class.
    Own(Vec<String>),
}

pub(crate) struct Marker<E: Exercise> {
    pub terms: Terms<E>,
    /// Empty if there is no class list, so that anyone may answer.
    pub class: Vec<Student>,
    pub problems: Problems<E>,
}

impl<E: Exercise> Marker<E> {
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
            (Problems::Own(problems), Some(index)) => Solved::new(&problems[index], &self.terms)?,
            (Problems::Shared(solved), enrolled) if enrolled.is_some() || self.class.is_empty() => {
                solved.clone()
            }
            _ => return Ok(Work::Unknown),
        };
        let Some(answers) = &submission.answers else {
            return Ok(Work::TooManyCells);
        };
        let mut parts = Vec::new();
        for (index, &question) in self.terms.questions.iter().enumerate() {
            let answer = answers[index].clone();
            let reading = read(&solved.exercise, question, &answer, budget)?;
            let credit = match &reading {
                Reading::Checked(diagnosis) => match diagnosis.verdict() {
                    Verdict::Correct => 1.0,
                    Verdict::OtherRules => OTHER_RULES_CREDIT,
                    Verdict::Wrong if is_guess(&answer, answers) => 0.0,
                    Verdict::Wrong => partial_credit(diagnosis, E::length(&solved.keys[index])),
                },
                Reading::Empty | Reading::Unreadable(_) => 0.0,
            };
            parts.push(Part {
                question,
                answer,
                reading,
                credit,
            });
        }
        Ok(Work::Marked { solved, parts })
    }
}

fn read<E: Exercise>(
    exercise: &E,
    question: E::Question,
    answer: &str,
    budget: &Budget,
) -> std::result::Result<Reading<E::Diagnosis>, Halt> {
    let is_none = says_none(answer);
    if is_no_answer(answer) && !is_none {
        return Ok(Reading::Empty);
    }
    match exercise.check(question, answer, budget) {
        Ok(diagnosis) if is_none && diagnosis.verdict() == Verdict::Wrong => Ok(Reading::Empty),
        Ok(diagnosis) => Ok(Reading::Checked(diagnosis)),
        Err(Halt::Refused(_)) if is_none => Ok(Reading::Empty),
        Err(Halt::Refused(error)) => Ok(Reading::Unreadable(error)),
        Err(stopped) => Err(stopped),
    }
}

fn is_guess(answer: &str, all: &[String]) -> bool {
    let answer = folded(answer);
    all.iter().filter(|other| folded(other) == answer).count() >= COPIES_OF_A_GUESS
}

/// A wrong answer earns part of the credit for other rules: of the steps that take any work, the
/// share that come before its first wrong one.
fn partial_credit(diagnosis: &impl Diagnosis, key_length: usize) -> f64 {
    let right = diagnosis.wrong_step().unwrap_or(0);
    let given = diagnosis.given_steps().min(right);
    let earned = right - given;
    let to_earn = key_length.max(right + 1) - given;
    OTHER_RULES_CREDIT * earned as f64 / to_earn as f64
}
