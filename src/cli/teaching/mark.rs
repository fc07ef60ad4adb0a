//! `searchlab mark`.

use super::details::DetailArgs;
use super::students::{self, File};
use crate::budget::Budget;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::manifest::{self, Details, Manifest};
use crate::course::mark::{Marker, Problems, Solved};
use crate::course::submissions::{AnswerFile, Submission};
use crate::course::{ChosenColumns, Halt, Question, Terms, class};
use crate::language::Language;
use crate::notation::{self, Result, bail};
use crate::present::course::exercise::{USUAL_POINTS, title};
use crate::present::course::folder::{self, FileNames};
use crate::present::course::marks::{self, MarkRow};
use crate::present::course::summary::{self, Summary};
use crate::present::course::{Printable, gradebook};
use crate::present::{Block, Format, formats};
use crate::session::Stored;
use clap::Args;
use std::collections::HashSet;
use std::path::PathBuf;

/// A mark's feedback is held in the mark, in the table, and in the table's text.
const COPIES_OF_FEEDBACK: usize = 4;

/// Mark a class's answers, and write a CSV of verdicts, credit and feedback
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab mark answers.csv --exercises week3 --out marks.csv --gradebook grades.csv
  searchlab mark answers.csv --graph homework.txt --algo ucs --course cs188")]
#[command(group = clap::ArgGroup::new("problems").required(true))]
pub(super) struct MarkArgs {
    /// A CSV of answers: your own, or from Moodle, Canvas, Google Forms or Microsoft Forms
    answers: String,
    /// Write the marks to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write a CSV that the gradebook of Canvas or Moodle imports
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// Write a page of feedback for each student
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// Write how the class did, with its commonest mistakes: .md, .html, .tex or .txt
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    details: DetailArgs,
    /// Which column holds what, as bfs=Q3, id=Email or name=Who; it may be repeated
    #[arg(long, value_name = "WHAT=HEADING")]
    column: Vec<String>,
    /// The searches asked for [default: those that head the columns]
    #[arg(long, value_name = "NAMES")]
    pub algo: Option<String>,
    /// The class list, where everyone had the same problem
    #[arg(long, value_name = "FILE", conflicts_with = "exercises")]
    class: Option<String>,
    /// The folder that 'exercise --class' wrote
    #[arg(long, value_name = "FOLDER", group = "problems")]
    pub exercises: Option<PathBuf>,
}

/// Where the problems come from.
pub(super) enum Source<'a> {
    Shared { problem: &'a str, rules: Stored },
    Folder(Manifest),
}

#[derive(Default)]
struct Marked {
    /// In the user's language, as the pages are.
    rows: Vec<MarkRow>,
    /// The same again for the console, if that is in English while the user's language is not.
    json_rows: Vec<MarkRow>,
    pages: Vec<File>,
}

impl MarkArgs {
    pub fn run<E: Printable>(&self, source: Source, console: &Console) -> Outcome {
        let inputs = self.inputs(&source);
        let details = self.details.over(match &source {
            Source::Shared { .. } => Details::default(),
            Source::Folder(manifest) => manifest.details.clone(),
        });
        let in_file = |error: notation::Error| error.at(&self.answers);
        let chosen = ChosenColumns::parse(&self.column)?;
        let file =
            AnswerFile::read(&notation::load_file(&self.answers)?, chosen).map_err(in_file)?;
        let marker = self.marker::<E>(source, &file)?;
        let questions = &marker.terms.questions;
        let layout = file.layout(questions).map_err(in_file)?;
        console.note(&summary::columns(layout.as_ref(), questions));
        let submissions = file
            .submissions(questions, &marker.class)
            .map_err(in_file)?;

        let marked = self.mark_all(&marker, &submissions, &details, console)?;
        let reports = || self.reports::<E>(&marked.rows, questions, &details);
        let mut files = console.users_language.during(reports)?;
        files.extend(marked.pages);
        refuse_overwriting(&inputs, &files)?;
        let advice = phrase!("choose another name, or add --force to replace it");
        students::write_all(&files, self.force, advice)?;

        let rows = if marked.json_rows.is_empty() {
            marked.rows
        } else {
            marked.json_rows
        };
        if self.out.is_none() {
            print(&rows, questions, details.points, console)?;
        }
        let summary = Summary::new::<E>(&rows, questions);
        let saved_as = self.out.as_ref().map(|path| path.display().to_string());
        for line in summary.lines(saved_as.as_deref()) {
            console.note(&line);
        }
        Ok(Exit::Answered)
    }

    fn marker<E: Printable>(&self, source: Source, file: &AnswerFile) -> Result<Marker<E>> {
        match source {
            Source::Shared { problem, rules } => {
                let terms = Terms::new(self.questions(file)?, rules);
                let solved = Solved::new(&E::load(problem, &terms)?, &terms)?;
                let class = match &self.class {
                    Some(list) => class::students(&notation::load_file(list)?)?,
                    None => Vec::new(),
                };
                let problems = Problems::Shared(solved);
                Ok(Marker {
                    terms,
                    class,
                    problems,
                })
            }
            Source::Folder(manifest) => {
                let terms = manifest.terms()?;
                let entries = manifest.students.into_iter();
                let (class, problems) = entries.map(|entry| (entry.student, entry.problem)).unzip();
                let problems = Problems::Own(problems);
                Ok(Marker {
                    terms,
                    class,
                    problems,
                })
            }
        }
    }

    fn questions<Q: Question>(&self, file: &AnswerFile) -> Result<Vec<Q>> {
        if !Q::ARE_ALGORITHMS {
            return Ok(Vec::new());
        }
        if let Some(list) = &self.algo {
            return Q::read_list(list);
        }
        let questions = file.questions()?;
        if questions.is_empty() {
            bail!("no column of the answers is headed by an algorithm's name; give --algo");
        }
        Ok(questions)
    }

    fn mark_all<E: Printable>(
        &self,
        marker: &Marker<E>,
        submissions: &[Submission],
        details: &Details,
        console: &Console,
    ) -> std::result::Result<Marked, Failure> {
        let out_of = details.points.unwrap_or(USUAL_POINTS);
        let page_format = match self.feedback {
            Some(_) => Some(folder::page_format(console.common.format)?),
            None => None,
        };
        let row_and_page = |submission: &Submission, budget: &Budget| {
            let mark = marker.mark(submission, budget)?;
            let mut page = None;
            if let Some(format) = page_format
                && let Some(document) = marks::feedback_page(&mark, title(details), out_of)
            {
                page = Some(folder::page(&document, format)?);
            }
            Ok::<_, Halt>((MarkRow::new(&mark), page))
        };
        let mark = |submission: &Submission, budget: &Budget| {
            let (row, page) = console
                .users_language
                .during(|| row_and_page(submission, budget))?;
            // A mark holds refusals that are already worded, so JSON needs one made in English.
            let mut json_row = None;
            if console.common.json && console.users_language != Language::ENGLISH {
                json_row = Some(MarkRow::new(&marker.mark(submission, budget)?));
            }
            Ok((row, json_row, page))
        };
        let mut marked = Marked::default();
        let mut names = FileNames::default();
        let keep = |_: &Submission, (row, json_row, page): (MarkRow, Option<_>, Option<String>)| {
            let mut bytes = size_of::<MarkRow>() + COPIES_OF_FEEDBACK * row.feedback.len();
            if let (Some(text), Some(folder), Some(format)) = (page, &self.feedback, page_format) {
                bytes += text.len();
                let path = folder.join(names.next(&row.student, format));
                marked.pages.push(File { path, text });
            }
            marked.rows.push(row);
            marked.json_rows.extend(json_row);
            Ok(bytes)
        };
        students::for_each(submissions, console, &console.budget(), mark, keep)?;
        Ok(marked)
    }

    /// The files about the whole class that were asked for.
    fn reports<E: Printable>(
        &self,
        rows: &[MarkRow],
        questions: &[E::Question],
        details: &Details,
    ) -> Result<Vec<File>> {
        let mut files = Vec::new();
        if let Some(path) = self.out.clone() {
            let text = formats::spreadsheet(&[csv_of(rows, questions, details.points)])?;
            files.push(File { path, text });
        }
        if let Some(path) = self.gradebook.clone() {
            let heading = Language::ENGLISH.during(|| title(details));
            let grades = gradebook::table(rows, heading, details.points.unwrap_or(USUAL_POINTS));
            let text = formats::spreadsheet(&[Block::Table(grades)])?;
            files.push(File { path, text });
        }
        if let Some(path) = self.summary.clone() {
            let summary = Summary::new::<E>(rows, questions);
            let format = Format::of_file(&path)?;
            let document = format
                .language()
                .during(|| summary.document(title(details)));
            let text = folder::page(&document, format)?;
            files.push(File { path, text });
        }
        Ok(files)
    }

    /// The files that marking reads.
    fn inputs(&self, source: &Source) -> Vec<PathBuf> {
        let mut paths = vec![PathBuf::from(&self.answers)];
        if let Some(list) = &self.class {
            paths.push(PathBuf::from(list));
        }
        if let Some(folder) = &self.exercises {
            paths.push(folder.join(manifest::FILE_NAME));
        }
        if let Source::Shared { problem, .. } = source {
            paths.push(PathBuf::from(*problem));
        }
        paths.iter().flat_map(std::fs::canonicalize).collect()
    }
}

/// Not even `--force` destroys an input, or lets one report replace another.
fn refuse_overwriting(inputs: &[PathBuf], files: &[File]) -> Result<()> {
    let mut taken = HashSet::new();
    for File { path, .. } in files {
        let name = path.display();
        let place = path.canonicalize().or_else(|_| std::path::absolute(path));
        let place = place.unwrap_or_else(|_| path.clone());
        if inputs.contains(&place) {
            bail!(
                "{name} is needed for marking, so nothing was written; choose another name",
                name
            );
        }
        if !taken.insert(place) {
            bail!(
                "{name} is named twice, so nothing was written; give each file its own name",
                name
            );
        }
    }
    Ok(())
}

/// Its headings and verdicts are the same in every language.
fn csv_of(rows: &[MarkRow], questions: &[impl Question], out_of: Option<f64>) -> Block {
    Block::Table(Language::ENGLISH.during(|| marks::table(rows, questions, out_of)))
}

fn print(
    rows: &[MarkRow],
    questions: &[impl Question],
    out_of: Option<f64>,
    console: &Console,
) -> std::result::Result<(), Failure> {
    if console.common.json {
        return rows
            .iter()
            .try_for_each(|row| console.object(row.json(out_of)));
    }
    if console.common.format.is_some() {
        return console.document(&[Block::Table(marks::table(rows, questions, out_of))]);
    }
    let csv = formats::render(&[csv_of(rows, questions, out_of)], Format::Csv, 0)?;
    console.write(csv.as_bytes())
}
