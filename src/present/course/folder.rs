//! The files that a class's exercises are handed out as.

use super::exercise::{self, Printable};
use crate::course::class::Assignment;
use crate::course::manifest::{self, Entry, Manifest};
use crate::course::{Student, Terms};
use crate::notation::{Named, Result};
use crate::present::{Block, Format, Table, formats};
use crate::text::joined;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const PAGE_COLUMNS: usize = 80;
const MAX_STEM_LENGTH: usize = 50;

pub(crate) struct File {
    /// Within the folder.
    pub path: PathBuf,
    pub text: String,
}

/// The sheets, the keys, a form for the answers, and the manifest.
pub(crate) fn files<E: Printable>(
    terms: &Terms<E>,
    assignments: &[Assignment<E>],
    format: Format,
) -> Result<Vec<File>> {
    let mut files = Vec::new();
    let mut entries = Vec::new();
    let mut names = FileNames::default();
    for Assignment { student, exercise } in assignments {
        let name = names.next(student, format);
        let title = format!("Search exercise for {}", student.label());
        files.push(File {
            path: Path::new("sheets").join(&name),
            text: formats::render(&exercise::sheet(exercise, &title)?, format, PAGE_COLUMNS)?,
        });
        files.push(File {
            path: Path::new("keys").join(&name),
            text: formats::render(&exercise::key(exercise, &title)?, format, PAGE_COLUMNS)?,
        });
        entries.push(Entry {
            student: student.clone(),
            problem: exercise.problem(),
        });
    }
    files.push(File {
        path: "answers.csv".into(),
        text: formats::spreadsheet(&[Block::Table(blank_answers(terms, &entries))])?,
    });
    files.push(File {
        path: manifest::FILE_NAME.into(),
        text: Manifest::new(terms, entries).text(),
    });
    Ok(files)
}

fn blank_answers<E: Printable>(terms: &Terms<E>, entries: &[Entry]) -> Table {
    let mut header = vec!["id", "name"];
    header.extend(terms.questions.iter().map(|question| question.name()));
    let row = |Entry { student, .. }: &Entry| {
        let mut row = vec![student.id.clone(), student.name.clone()];
        row.resize(header.len(), String::new());
        row
    };
    Table::new(&header, entries.iter().map(row))
}

/// A name for each student's file, which differs from the others in more than its case.
#[derive(Default)]
pub(super) struct FileNames {
    taken: HashSet<String>,
}

impl FileNames {
    pub fn next(&mut self, student: &Student, format: Format) -> String {
        let stem = stem(student);
        let mut name = stem.clone();
        let mut copy = 1;
        while !self.taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}-{copy}");
        }
        format!("{name}.{}", format.extension())
    }
}

/// Letters and digits of any script; nothing that a file system or a shell reads as more.
fn stem(student: &Student) -> String {
    let is_gap = |c: char| {
        if c.is_ascii() {
            !c.is_ascii_alphanumeric()
        } else {
            c.is_whitespace() || c == char::REPLACEMENT_CHARACTER
        }
    };
    let label = student.label();
    let words = label.split(is_gap).filter(|word| !word.is_empty());
    let stem: String = joined(words, "-").chars().take(MAX_STEM_LENGTH).collect();
    if stem.is_empty() {
        "student".into()
    } else {
        stem
    }
}
