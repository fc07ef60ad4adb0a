//! `searchlab exercise --class`: a folder with a different exercise for each student.

use super::students::{self, File};
use crate::budget::{Budget, Reached};
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::class::{self, Dealer};
use crate::course::manifest::{self, Details, Entry, Manifest};
use crate::course::submissions::AnswerFile;
use crate::course::{ChosenColumns, Difficulty, Halt, Student, Terms};
use crate::notation::{self, Result, bail};
use crate::present::course::Printable;
use crate::present::course::folder::{self, FileNames, Handout};
use crate::present::{Block, Document, Format};
use serde_json::json;
use std::collections::HashSet;
use std::path::Path;

/// A sheet is held as a document and as its part of the file to print, besides its own text.
const BYTES_FOR_PRINTING: usize = 30_000;

pub(super) struct ClassRequest<'a, E: Printable> {
    pub terms: Terms<E>,
    pub details: Details,
    pub difficulty: Difficulty,
    pub list: &'a str,
    pub out: &'a Path,
    pub force: bool,
}

/// What one student gets.
struct Dealt {
    problem: String,
    length: usize,
    handout: Handout,
}

impl<E: Printable> ClassRequest<'_, E> {
    pub fn run(&self, console: &Console) -> Outcome {
        let format = folder::page_format(console.common.format)?;
        let class = class::students(&notation::load_file(self.list)?)?;
        let seed = console.seed();
        let dealt = self.deal(&class, seed, format, console)?;
        let lengths = || dealt.iter().map(|one| one.length);
        let shortest = lengths().min().unwrap_or(0);
        let longest = lengths().max().unwrap_or(0);

        let print_name = format!("print.{}", folder::print_format(format).extension());
        let files = self.files(&class, dealt, format, &print_name, console)?;
        students::write_all(
            &files,
            self.force,
            phrase!("choose another --out folder or add --force"),
        )?;

        let out = self.out.display().to_string();
        let print_file = self.out.join(print_name).display().to_string();
        if console.common.json {
            console.object(json!({
                "students": class.len(),
                "folder": out,
                "seed": seed,
                "band": [shortest, longest],
                "print": print_file,
            }))?;
        } else {
            let lines = folder::summary(class.len(), &out, &print_file, shortest..=longest);
            console.line(&lines.join("\n"))?;
        }
        Ok(Exit::Answered)
    }

    fn deal(
        &self,
        class: &[Student],
        seed: u64,
        format: Format,
        console: &Console,
    ) -> std::result::Result<Vec<Dealt>, Failure> {
        let budget = console.budget();
        let total = class.len();
        let dealer = Dealer::new(&self.terms, self.difficulty, total, seed, &budget)
            .map_err(|halt| Failure::of_halt(halt, Reached::Items { done: 0, total }))?;
        let deal = |student: &Student, taken: &HashSet<String>, budget: &Budget| {
            let assignment = dealer.deal(student, taken, budget)?;
            let set = &assignment.exercise;
            let handout = || Handout::new(set, &self.terms, &self.details, student, format);
            Ok::<_, Halt>(Dealt {
                problem: set.problem(),
                length: assignment.length,
                handout: console.users_language.during(handout)?,
            })
        };
        let mut all = Vec::new();
        let mut taken = HashSet::new();
        // The threads draw as if no problem were taken, and the few that clash are drawn again.
        let first_try = |student: &Student, budget: &Budget| deal(student, &HashSet::new(), budget);
        let keep = |student: &Student, mut dealt: Dealt| {
            if taken.contains(&dealt.problem) {
                dealt = deal(student, &taken, &budget)?;
            }
            taken.insert(dealt.problem.clone());
            let bytes = dealt.handout.sheet_text.len() + dealt.handout.key_text.len();
            all.push(dealt);
            Ok(bytes + BYTES_FOR_PRINTING)
        };
        students::for_each(class, console, &budget, first_try, keep)?;
        Ok(all)
    }

    fn files(
        &self,
        class: &[Student],
        dealt: Vec<Dealt>,
        format: Format,
        print_name: &str,
        console: &Console,
    ) -> Result<Vec<File>> {
        let mut files = Vec::new();
        let mut entries = Vec::new();
        let mut names = FileNames::default();
        let mut to_print = Document::new();
        for (
            student,
            Dealt {
                problem, handout, ..
            },
        ) in class.iter().zip(dealt)
        {
            let name = names.next(student, format);
            files.push(self.file(Path::new(folder::SHEETS).join(&name), handout.sheet_text));
            files.push(self.file(Path::new(folder::KEYS).join(&name), handout.key_text));
            if !to_print.is_empty() {
                to_print.push(Block::PageBreak);
            }
            to_print.extend(handout.sheet);
            let student = student.clone();
            entries.push(Entry { student, problem });
        }
        let all_sheets = || folder::page(&to_print, folder::print_format(format));
        files.push(self.file(print_name, console.users_language.during(all_sheets)?));

        let manifest = Manifest::new(&self.terms, self.details.clone(), entries);
        let is_same_work = Manifest::load(self.out).is_ok_and(|earlier| manifest.covers(&earlier));
        let answers = self.out.join(folder::ANSWERS);
        if !self.force || !holds_answers(&answers) {
            files.push(self.file(
                folder::ANSWERS,
                folder::blank_answers(&self.terms.questions, class)?,
            ));
        } else if is_same_work {
            console.note(&tr!(
                "{} has answers in it, and was kept",
                answers.display()
            ));
        } else {
            bail!(
                "{} has answers to other problems, so nothing was written; choose another --out \
                 folder, or give the --seed and the options that this one was set with",
                answers.display()
            );
        }
        if self.force && !is_same_work {
            files.extend(self.copy_of_manifest());
        }
        files.push(self.file(manifest::FILE_NAME, manifest.text()));
        Ok(files)
    }

    /// The old sheets may have been handed out, and only this file can mark their answers.
    fn copy_of_manifest(&self) -> Option<File> {
        let text = notation::read_stored(&self.out.join(manifest::FILE_NAME)).ok()?;
        let mut paths = (1..).map(|number| self.out.join(format!("exercises-{number}.json")));
        let path = paths.find(|path| path.symlink_metadata().is_err())?;
        Some(File { path, text })
    }

    fn file(&self, name: impl AsRef<Path>, text: String) -> File {
        let path = self.out.join(name);
        File { path, text }
    }
}

/// A file that cannot be read may hold anything.
fn holds_answers(path: &Path) -> bool {
    let file = notation::read_stored(path)
        .and_then(|text| AnswerFile::read(&text, ChosenColumns::default()));
    path.exists() && !file.is_ok_and(|file| file.is_blank())
}
