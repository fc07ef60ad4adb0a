//! A different exercise for each student of a class.

use super::exercise::{Difficulty, Exercise, Terms};
use super::generate::generate;
use super::roster::{Roster, Student};
use crate::notation::{Result, bail};
use std::collections::{HashMap, HashSet};

/// Copies the class's seed into both halves of a word, clear of a student's checksum in one.
const SEED_SPREAD: u64 = 1 << 32 | 1;

pub(crate) struct Assignment<E> {
    pub student: Student,
    pub exercise: E,
}

pub(crate) fn assign<E: Exercise>(
    terms: &Terms<E>,
    difficulty: Difficulty,
    seed: u64,
    students: Vec<Student>,
) -> Result<Vec<Assignment<E>>> {
    let mut assignments = Vec::new();
    let mut problems = HashSet::new();
    for student in students {
        let checksum = crc32fast::hash(student.key().as_bytes());
        let own_seed = seed.wrapping_mul(SEED_SPREAD) ^ u64::from(checksum);
        let is_new = |exercise: &E| !problems.contains(&exercise.problem());
        let exercise = generate(terms, difficulty, own_seed, &is_new)?;
        problems.insert(exercise.problem());
        assignments.push(Assignment { student, exercise });
    }
    Ok(assignments)
}

/// The students of a class list.
pub(crate) fn students(list: &str) -> Result<Vec<Student>> {
    let roster = Roster::read(list)?;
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
            bail!("line {line} of the class list has no name; fill it in or remove the row");
        }
        if let Some(first) = lines.insert(key, line) {
            bail!(
                "lines {first} and {line} of the class list are both {}; remove one, or tell them \
                 apart in an 'id' column",
                record.student.label()
            );
        }
        students.push(record.student);
    }
    Ok(students)
}
