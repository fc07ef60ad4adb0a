//! `searchlab exercise`.

use super::class::ClassRequest;
use super::details::DetailArgs;
use crate::budget::Reached;
use crate::cli::args::{NameParser, named};
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::manifest::Details;
use crate::course::{Difficulty, Draft, Question, Terms, ambiguity, generate};
use crate::notation;
use crate::present::course::Printable;
use crate::present::course::exercise::{self, Cover};
use crate::present::{Block, Document, Format};
use crate::session::Stored;
use clap::Args;
use std::path::PathBuf;

/// Set an exercise, or a different one for each student
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab exercise graph --seed 7 --key
  searchlab exercise tree --seed 7 --format latex
  searchlab exercise graph --problem romania")]
pub(super) struct ExerciseArgs {
    /// How large it is
    #[arg(long, value_parser = difficulty(), default_value_t)]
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
    /// Replace files that exist, but never answers
    #[arg(long)]
    force: bool,
    /// The searches asked for [default: the usual ones for that kind of problem]
    #[arg(long, value_name = "NAMES")]
    algo: Option<String>,
    #[command(flatten)]
    details: DetailArgs,
}

fn difficulty() -> NameParser<Difficulty> {
    named(phrase!("difficulty"))
}

impl ExerciseArgs {
    pub fn run<E: Printable>(&self, rules: Stored, console: &Console) -> Outcome {
        let questions = self.algo.as_deref().map(E::Question::read_list);
        let stated = Terms::<E>::new(questions.transpose()?.unwrap_or_default(), rules);
        if let (Some(list), Some(out)) = (&self.class, &self.out) {
            let request = ClassRequest {
                terms: stated.fixed(),
                details: self.details.over(Details::default()),
                difficulty: self.difficulty,
                list,
                out,
                force: self.force,
            };
            return request.run(console);
        }
        match &self.problem {
            Some(argument) => self.set_own(&stated, &E::load(argument, &stated)?, console),
            None => self.set_random(&stated.fixed(), console),
        }
    }

    fn set_random<E: Printable>(&self, terms: &Terms<E>, console: &Console) -> Outcome {
        let seed = console.seed();
        let drawn = generate(
            terms,
            Draft::first(self.difficulty),
            seed,
            &console.budget(),
        )
        .map_err(|halt| Failure::of_halt(halt, Reached::Unknown))?;
        if console.common.tui {
            return console.open(Some(drawn.opening()));
        }
        if console.common.json {
            console.object(exercise::json(&drawn, Some(seed))?)?;
        } else {
            console.document(&self.document(&drawn, terms, Some(seed))?)?;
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
        let mut document = self.document(&own, stated, None)?;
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

    fn document<E: Printable>(
        &self,
        set: &E,
        terms: &Terms<E>,
        seed: Option<u64>,
    ) -> notation::Result<Document> {
        let cover = Cover::new(&self.details.over(Details::default()), seed);
        let mut document = exercise::sheet(set, terms, &cover)?;
        if self.key {
            document.push(Block::PageBreak);
            document.extend(exercise::key(set, &cover)?);
        }
        Ok(document)
    }
}
