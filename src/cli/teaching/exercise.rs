//! `searchlab exercise`.

use crate::cli::args::named;
use crate::cli::console::{Console, Exit, Outcome};
use crate::course::{Difficulty, Question, Terms, ambiguity, class, generate};
use crate::files;
use crate::notation::{self, bail};
use crate::present::course::{Printable, exercise, folder};
use crate::present::words::counted;
use crate::present::{Document, Format};
use crate::session::Stored;
use clap::Args;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Set an exercise, or a different one for each student
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab exercise graph --seed 7 --key
  searchlab exercise tree --seed 7 --format latex
  searchlab exercise graph --problem romania")]
pub(super) struct ExerciseArgs {
    /// How large it is
    #[arg(long, value_parser = named::<Difficulty>("difficulty"), default_value_t)]
    difficulty: Difficulty,
    /// Add the worked key
    #[arg(long)]
    key: bool,
    /// Your own problem: also reports which unstated rules would change its answer
    #[arg(long, value_name = "FILE", conflicts_with = "class")]
    problem: Option<String>,
    /// A class list (CSV): write a sheet and a key for each student
    #[arg(long, value_name = "FILE", requires = "out")]
    class: Option<String>,
    /// The folder for a class's files
    #[arg(long, value_name = "FOLDER", requires = "class")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// The searches asked for [default: the usual ones for that kind of problem]
    #[arg(long, value_name = "NAMES")]
    algo: Option<String>,
}

impl ExerciseArgs {
    pub fn run<E: Printable>(&self, rules: Stored, console: &Console) -> Outcome {
        let questions = self.algo.as_deref().map(E::Question::read_list);
        let stated = Terms::<E>::new(questions.transpose()?.unwrap_or_default(), rules);
        if let (Some(list), Some(folder)) = (&self.class, &self.out) {
            return self.set_class(&stated.fixed(), list, folder, console);
        }
        match &self.problem {
            Some(argument) => self.set_own(&stated, &E::load(argument)?, console),
            None => self.set_random(&stated.fixed(), console),
        }
    }

    fn set_random<E: Printable>(&self, terms: &Terms<E>, console: &Console) -> Outcome {
        let seed = console.seed();
        let drawn = generate(terms, self.difficulty, seed, &|_| true)?;
        if console.common.tui {
            return console.open(Some(drawn.opening()));
        }
        if console.common.json {
            console.object(exercise::json(&drawn, Some(seed))?)?;
        } else {
            console.document(&self.document(&drawn, Some(seed))?)?;
        }
        Ok(Exit::Answered)
    }

    fn set_own<E: Printable>(
        &self,
        stated: &Terms<E>,
        problem: &str,
        console: &Console,
    ) -> Outcome {
        let own = E::read(problem, &stated.fixed())?;
        if console.common.tui {
            return console.open(Some(own.opening()));
        }
        let ambiguities = ambiguity::find(stated, problem)?;
        if console.common.json {
            let mut object = exercise::json(&own, None)?;
            object["ambiguities"] = exercise::ambiguity_json(&ambiguities);
            console.object(object)?;
            return Ok(Exit::Answered);
        }
        let mut document = self.document(&own, None)?;
        if console.format() == Format::Text {
            document.extend(exercise::ambiguity_document(&ambiguities));
        } else {
            // A sheet in any other format is for handing out.
            for sentence in exercise::ambiguity_sentences(&ambiguities) {
                console.note(&sentence);
            }
        }
        console.document(&document)?;
        Ok(Exit::Answered)
    }

    fn document(&self, set: &impl Printable, seed: Option<u64>) -> notation::Result<Document> {
        let title = exercise::title(seed);
        let mut document = exercise::sheet(set, &title)?;
        if self.key {
            document.extend(exercise::key(set, &title)?);
        }
        Ok(document)
    }

    fn set_class<E: Printable>(
        &self,
        terms: &Terms<E>,
        list: &str,
        out: &Path,
        console: &Console,
    ) -> Outcome {
        let format = console.common.format.unwrap_or(Format::Markdown);
        if matches!(format, Format::Csv | Format::Dot) {
            bail!("sheets are written as markdown, latex or text");
        }
        let list = notation::load_file(list)?;
        let seed = console.seed();
        let assignments = class::assign(terms, self.difficulty, seed, class::students(&list)?)?;
        self.write(out, &folder::files(terms, &assignments, format)?)?;

        let count = assignments.len();
        let out = out.display().to_string();
        if console.common.json {
            console.object(json!({"students": count, "folder": out, "seed": seed}))?;
        } else {
            let students = counted(count, "student");
            console.line(&format!(
                "Wrote sheets and keys for {students} in {out}. Fill in answers.csv there to \
                 mark them."
            ))?;
        }
        Ok(Exit::Answered)
    }

    fn write(&self, out: &Path, all: &[folder::File]) -> notation::Result<()> {
        for file in all {
            let path = out.join(&file.path);
            if !self.force && path.symlink_metadata().is_ok() {
                bail!(
                    "{} exists already, so nothing was written; choose another --out folder or \
                     add --force",
                    path.display()
                );
            }
        }
        for file in all {
            files::save(
                &out.join(&file.path),
                &file.text,
                files::IfExists::by_flag(self.force),
            )?;
        }
        Ok(())
    }
}
