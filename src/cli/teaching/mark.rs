//! `searchlab mark`.

use crate::budget::Reached;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::manifest::Manifest;
use crate::course::mark::{Marker, Problems, Solved, Standing};
use crate::course::submissions::AnswerFile;
use crate::course::{Question, Terms};
use crate::files;
use crate::notation::{self, Result, bail};
use crate::present::course::Printable;
use crate::present::course::marks::{self, MarkRow};
use crate::present::words::counted;
use crate::present::{Block, Format, formats};
use crate::session::Stored;
use clap::Args;
use std::path::PathBuf;

/// Mark a class's answers, and write a CSV of verdicts, credit and feedback
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab mark answers.csv --exercises week3 --out marks.csv
  searchlab mark answers.csv --graph homework.txt --algo ucs --course cs188")]
#[command(group = clap::ArgGroup::new("problems").required(true))]
pub(super) struct MarkArgs {
    /// A CSV with a name or id column, and a column for each search
    answers: String,
    /// Write the marks to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// The searches asked for [default: those that head the columns]
    #[arg(long, value_name = "NAMES")]
    pub algo: Option<String>,
    /// The folder that 'exercise --class' wrote
    #[arg(long, value_name = "FOLDER", group = "problems")]
    pub exercises: Option<PathBuf>,
}

/// Where the problems come from.
pub(super) enum Source<'a> {
    Shared { problem: &'a str, rules: Stored },
    Folder(Manifest),
}

impl MarkArgs {
    pub fn run<E: Printable>(&self, source: Source, console: &Console) -> Outcome {
        let in_file = |error: notation::Error| error.at(&self.answers);
        let file = AnswerFile::read(&notation::load_file(&self.answers)?).map_err(in_file)?;
        let marker = self.marker::<E>(source, &file)?;
        let questions = &marker.terms.questions;
        let submissions = file.submissions(questions, &marker.class());
        let budget = console.budget().quiet();
        let mut rows = Vec::new();
        for submission in submissions.map_err(in_file)? {
            let mark = marker.mark(&submission, &budget);
            let mark = mark.map_err(|halt| Failure::of_halt(halt, Reached::Checking))?;
            rows.push(MarkRow::new(&mark));
        }
        self.print(&rows, questions, console)
    }

    fn marker<E: Printable>(&self, source: Source, file: &AnswerFile) -> Result<Marker<E>> {
        match source {
            Source::Shared { problem, rules } => {
                let terms = Terms::new(self.questions(file)?, rules);
                let problems = Problems::Shared(Solved::new(&E::load(problem)?, &terms)?);
                Ok(Marker { terms, problems })
            }
            Source::Folder(manifest) => Ok(Marker {
                terms: manifest.terms()?,
                problems: Problems::Own(manifest.students),
            }),
        }
    }

    fn questions<Q: Question>(&self, file: &AnswerFile) -> Result<Vec<Q>> {
        if !Q::ARE_ALGORITHMS {
            return Ok(Vec::new());
        }
        if let Some(list) = &self.algo {
            return Q::read_list(list);
        }
        let questions = file.questions();
        if questions.is_empty() {
            bail!("no column of the answers is headed by an algorithm's name; give --algo");
        }
        Ok(questions)
    }

    fn print(&self, rows: &[MarkRow], questions: &[impl Question], console: &Console) -> Outcome {
        let table = || [Block::Table(marks::table(rows, questions))];
        if let Some(path) = &self.out {
            files::save(
                path,
                &formats::spreadsheet(&table())?,
                files::IfExists::by_flag(self.force),
            )?;
            let students = counted(rows.len(), "student");
            let is_correct = |row: &&MarkRow| row.standing == Standing::Correct;
            let correct = rows.iter().filter(is_correct).count();
            let path = path.display();
            console.note(&format!("marked {students} into {path}: {correct} correct"));
        } else if console.common.json {
            for row in rows {
                console.object(row.json())?;
            }
        } else if console.common.format.is_some() {
            console.document(&table())?;
        } else {
            console.write(formats::render(&table(), Format::Csv, 0)?.as_bytes())?;
        }
        Ok(Exit::Answered)
    }
}
