//! A different exercise for each student, as a folder of sheets and keys.

use super::exercise::{Terms, Topic};
use super::generate::{Difficulty, generate};
use super::roster::{Roster, Student};
use crate::lab::Choices;
use crate::notation::{self, Named, Result, bail, error};
use crate::present::formats::{self};
use crate::present::{Block, Format, Table};
use crate::search::Algorithm;
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const MANIFEST: &str = "exercises.json";

/// The problems are stored as text, so marking never depends on drawing them again.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    topic: String,
    algorithms: Vec<String>,
    rules: Choices,
    students: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub student: Student,
    pub problem: String,
}

/// Writes the sheets, the keys, a sheet for the answers and the manifest. Gives the number of students.
pub(crate) fn set_work(
    terms: &Terms,
    difficulty: Difficulty,
    seed: u64,
    list: &str,
    format: Format,
    folder: &Path,
    overwrite: bool,
) -> Result<usize> {
    let (mut files, mut entries) = (Vec::<(PathBuf, String)>::new(), Vec::new());
    let (mut problems, mut stems) = (HashSet::new(), HashSet::new());
    for student in students(list)? {
        let own_seed =
            seed.wrapping_mul(1 << 32 | 1) ^ u64::from(crc32fast::hash(student.key().as_bytes()));
        let exercise = generate(terms, difficulty, own_seed, &|problem| {
            !problems.contains(problem)
        })?;
        let stem = (1..)
            .map(|copy| file_stem(&student, copy))
            .find(|stem| stems.insert(stem.to_lowercase()))
            .unwrap_or_default();
        let (name, title) = (
            format!("{stem}.{}", format.extension()),
            format!("Search exercise for {}", student.label()),
        );
        files.push((
            folder.join("sheets").join(&name),
            formats::render(&exercise.sheet(&title)?, format, 80)?,
        ));
        files.push((
            folder.join("keys").join(&name),
            formats::render(&exercise.key(&title)?, format, 80)?,
        ));
        problems.insert(exercise.problem());
        entries.push(Entry {
            student,
            problem: exercise.problem(),
        });
    }
    let (questions, count) = (terms.questions(), entries.len());
    let blank = |entry: &Entry| {
        [
            vec![entry.student.id.clone(), entry.student.name.clone()],
            vec![String::new(); questions.len()],
        ]
        .concat()
    };
    let answers = Table::new(
        ["id", "name"].iter().chain(&questions),
        entries.iter().map(blank),
    );
    files.push((
        folder.join("answers.csv"),
        formats::spreadsheet(&[Block::Table(answers)])?,
    ));
    let algorithms = terms.algorithms.iter().map(Algorithm::to_string).collect();
    let manifest = Manifest {
        version: VERSION,
        topic: terms.topic.to_string(),
        algorithms,
        rules: terms.rules.clone(),
        students: entries,
    };
    files.push((
        folder.join(MANIFEST),
        serde_json::to_string_pretty(&manifest).map_err(|cause| error!("{cause}"))? + "\n",
    ));
    if let Some((path, _)) = files
        .iter()
        .find(|(path, _)| !overwrite && path.symlink_metadata().is_ok())
    {
        bail!(
            "{} exists already, so nothing was written; choose another --out folder or add --force",
            path.display()
        );
    }
    files
        .iter()
        .try_for_each(|(path, text)| crate::files::save(path, text, overwrite))?;
    Ok(count)
}

fn students(list: &str) -> Result<Vec<Student>> {
    let (roster, mut lines) = (Roster::read(list)?, HashMap::new());
    if roster.header.is_none() && roster.rows.iter().any(|(_, row)| row.cells.len() > 1) {
        bail!(
            "the class list has several columns but no header; head one 'name', and one 'id' if there are ids"
        );
    }
    for (student, row) in &roster.rows {
        if student.key().is_empty() {
            bail!(
                "line {} of the class list has no name; fill it in or remove the row",
                row.line
            );
        }
        if let Some(first) = lines.insert(student.key(), row.line) {
            bail!(
                "lines {first} and {} of the class list are both {}; remove one, or tell them apart in an 'id' column",
                row.line,
                student.label()
            );
        }
    }
    if roster.rows.is_empty() {
        bail!("the class list is empty; write one name a row");
    }
    Ok(roster
        .rows
        .into_iter()
        .map(|(student, _)| student)
        .collect())
}

/// Letters and digits of any script; nothing that a file system or a shell reads as more than a name.
fn file_stem(student: &Student, copy: usize) -> String {
    let label = student.label();
    let words = label
        .split(|c: char| {
            if c.is_ascii() {
                !c.is_ascii_alphanumeric()
            } else {
                c.is_whitespace() || c == '\u{fffd}'
            }
        })
        .filter(|word| !word.is_empty());
    let stem: String = crate::text::joined(words, "-").chars().take(50).collect();
    let stem = if stem.is_empty() {
        "student".into()
    } else {
        stem
    };
    if copy == 1 {
        stem
    } else {
        format!("{stem}-{copy}")
    }
}

/// Reads back a folder that [`set_work`] wrote, or its manifest.
pub(crate) fn load(path: &Path) -> Result<(Terms, Vec<Entry>)> {
    let path = if path.is_dir() {
        path.join(MANIFEST)
    } else {
        path.to_owned()
    };
    let unreadable = |cause| {
        error!(
            "{} is not as 'searchlab exercise --class' wrote it: {cause}",
            path.display()
        )
    };
    let value: serde_json::Value =
        serde_json::from_str(&notation::read_file(&path)?).map_err(unreadable)?;
    if value["version"]
        .as_u64()
        .is_some_and(|version| version > VERSION.into())
    {
        bail!("{} is from a newer searchlab; use that one", path.display());
    }
    let manifest: Manifest = serde_json::from_value(value).map_err(unreadable)?;
    let algorithms = manifest
        .algorithms
        .iter()
        .map(|name| Algorithm::from_name("algorithm", name))
        .collect::<Result<_>>()?;
    Ok((
        Terms::new(
            Topic::from_name("topic", &manifest.topic)?,
            algorithms,
            manifest.rules,
        ),
        manifest.students,
    ))
}
