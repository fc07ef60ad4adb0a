//! A different exercise for each student of a class.

use super::exercise::{Difficulty, Draft, Exercise, Terms};
use super::generate::{generate, generate_where};
use super::roster::{ChosenColumns, Roster, Student};
use super::verdict::Halt;
use crate::budget::Budget;
use crate::notation::{Result, bail};
use std::collections::{HashMap, HashSet};

/// Copies the class's seed into both halves of a word, clear of a student's checksum in one.
const SEED_SPREAD: u64 = 1 << 32 | 1;
/// How many problems are drawn to find the usual lengths of the keys.
const SAMPLES: u64 = 15;
/// A student's keys may differ from the usual by a twentieth in all, and a quarter each.
const TOTAL_LEEWAY: usize = 20;
const EACH_LEEWAY: usize = 4;
/// If the band has run out of problems, it widens by a step after this many misses.
const MISSES_BEFORE_WIDENING: usize = 200;

pub(crate) struct Assignment<E> {
    pub exercise: E,
    /// How many steps its keys have in all.
    pub length: usize,
}

/// Draws each student's problem from the class's seed and the student's own id, so that a student
/// who joins later changes nobody else's.
pub(crate) struct Dealer<'a, E: Exercise> {
    terms: &'a Terms<E>,
    draft: Draft,
    seed: u64,
    /// The median length of each question's key, and of their sum.
    usual_lengths: Vec<usize>,
    usual_total: usize,
}

impl<'a, E: Exercise> Dealer<'a, E> {
    pub fn new(
        terms: &'a Terms<E>,
        difficulty: Difficulty,
        class_size: usize,
        seed: u64,
        budget: &Budget,
    ) -> std::result::Result<Self, Halt> {
        let draft = Draft {
            class_size: Some(class_size),
            ..Draft::first(difficulty)
        };
        let seed = seed.wrapping_mul(SEED_SPREAD);
        let mut samples = Vec::new();
        for sample in 0..SAMPLES {
            samples.push(key_lengths(&generate(
                terms,
                draft,
                seed ^ sample,
                budget,
            )?)?);
        }
        let of_question = |question: usize| median(samples.iter().map(|lengths| lengths[question]));
        Ok(Self {
            terms,
            draft,
            seed,
            usual_lengths: (0..terms.questions.len()).map(of_question).collect(),
            usual_total: median(samples.iter().map(|lengths| lengths.iter().sum())),
        })
    }

    /// A problem of the usual difficulty that is not among those `taken`.
    pub fn deal(
        &self,
        student: &Student,
        taken: &HashSet<String>,
        budget: &Budget,
    ) -> std::result::Result<Assignment<E>, Halt> {
        let seed = self.seed ^ u64::from(crc32fast::hash(student.key().as_bytes()));
        let mut misses = 0;
        let mut length = 0;
        let is_wanted = |exercise: &E| {
            let lengths = key_lengths(exercise)?;
            length = lengths.iter().sum();
            let is_usual = self.is_usual(&lengths, misses / MISSES_BEFORE_WIDENING);
            misses += 1;
            Ok(is_usual && !taken.contains(&exercise.problem()))
        };
        let exercise = generate_where(self.terms, self.draft, seed, budget, is_wanted)?;
        Ok(Assignment { exercise, length })
    }

    fn is_usual(&self, lengths: &[usize], widening: usize) -> bool {
        let total: usize = lengths.iter().sum();
        let total_leeway = (self.usual_total / TOTAL_LEEWAY).max(1) + widening;
        let is_near = |(length, usual): (&usize, &usize)| {
            length.abs_diff(*usual) <= (usual / EACH_LEEWAY).max(2) + widening
        };
        total.abs_diff(self.usual_total) <= total_leeway
            && lengths.iter().zip(&self.usual_lengths).all(is_near)
    }
}

fn key_lengths<E: Exercise>(exercise: &E) -> Result<Vec<usize>> {
    Ok(exercise.keys()?.iter().map(E::length).collect())
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// The students of a class list.
pub(crate) fn students(list: &str) -> Result<Vec<Student>> {
    let roster = Roster::read(list, &ChosenColumns::default())?;
    if roster.records.is_empty() {
        bail!("the class list is empty; write one name a row");
    }
    let has_columns = roster
        .records
        .iter()
        .any(|record| record.row.cells.len() > 1);
    if roster.header.is_none() && has_columns {
        bail!(
            "the class list has several columns but no header; head one 'name', and one 'id' if \
             there are ids"
        );
    }
    let mut lines = HashMap::new();
    let mut students = Vec::new();
    for record in roster.records {
        let line = record.row.line;
        let key = record.student.key();
        if key.is_empty() {
            bail!(
                "line {line} of the class list has no name; fill it in or remove the row",
                line
            );
        }
        if let Some(first) = lines.insert(key, line) {
            bail!(
                "lines {first} and {line} of the class list are both {}; remove one, or tell them \
                 apart in an 'id' column",
                record.student.label(),
                first,
                line
            );
        }
        students.push(record.student);
    }
    Ok(students)
}
