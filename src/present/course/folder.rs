//! The files that a class's exercises are handed out as.

use super::exercise::{self, Cover, Printable};
use crate::course::manifest::Details;
use crate::course::{Question, Student, Terms};
use crate::notation::{Result, bail};
use crate::present::{Block, Document, Format, Table, formats};
use crate::text::joined;
use std::collections::HashSet;
use std::ops::RangeInclusive;

pub(crate) const SHEETS: &str = "sheets";
pub(crate) const KEYS: &str = "keys";
pub(crate) const ANSWERS: &str = "answers.csv";
const PAGE_COLUMNS: usize = 80;
const MAX_STEM_LENGTH: usize = 50;

/// The format of the pages that students get.
pub(crate) fn page_format(chosen: Option<Format>) -> Result<Format> {
    match chosen.unwrap_or(Format::Markdown) {
        Format::Csv | Format::Dot | Format::Svg => {
            bail!("students' pages are written as markdown, html, latex or text")
        }
        format => Ok(format),
    }
}

pub(crate) fn page(document: &[Block], format: Format) -> Result<String> {
    formats::render(document, format, PAGE_COLUMNS)
}

/// The format of the one file with all the sheets. Only these two have pages and drawings.
pub(crate) fn print_format(of_sheets: Format) -> Format {
    match of_sheets {
        Format::Latex => Format::Latex,
        _ => Format::Html,
    }
}

/// One student's files.
pub(crate) struct Handout {
    pub sheet: Document,
    pub sheet_text: String,
    pub key_text: String,
}

impl Handout {
    pub fn new<E: Printable>(
        set: &E,
        terms: &Terms<E>,
        details: &Details,
        student: &Student,
        format: Format,
    ) -> Result<Self> {
        let cover = Cover::for_student(details, student);
        let sheet = exercise::sheet(set, terms, &cover)?;
        Ok(Self {
            sheet_text: page(&sheet, format)?,
            key_text: page(&exercise::key(set, &cover)?, format)?,
            sheet,
        })
    }
}

pub(crate) fn blank_answers(questions: &[impl Question], class: &[Student]) -> Result<String> {
    let mut header = vec!["id", "name"];
    header.extend(questions.iter().map(|question| question.name()));
    let row = |student: &Student| {
        let mut row = vec![student.id.clone(), student.name.clone()];
        row.resize(header.len(), String::new());
        row
    };
    formats::spreadsheet(&[Block::Table(Table::new(&header, class.iter().map(row)))])
}

/// `band` is how many steps the students' keys have in all.
pub(crate) fn summary(
    students: usize,
    folder: &str,
    print_file: &str,
    band: RangeInclusive<usize>,
) -> Vec<String> {
    let students = counted!(students, "{n} student" | "{n} students");
    let (shortest, longest) = band.into_inner();
    vec![
        tr!(
            "Wrote sheets and keys for {students} in {folder}. Fill in {ANSWERS} there to \
             mark them.",
            students,
            folder,
            ANSWERS
        ),
        if shortest == longest {
            tr!(
                "Each student's keys have {shortest} steps in all.",
                shortest
            )
        } else {
            tr!(
                "Each student's keys have from {shortest} to {longest} steps in all.",
                shortest,
                longest
            )
        },
        tr!("{print_file} has every sheet, to print.", print_file),
    ]
}

/// A name for each student's file, which differs from the others in more than its case.
#[derive(Default)]
pub(crate) struct FileNames {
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
