//! `searchlab exercise` and `searchlab mark`.

use super::Run;
use super::args::{self, RuleArgs, given, named};
use super::console::{Console, Exit, Outcome};
use crate::adversarial::CutRule;
use crate::course::exercise::{Exercise, Terms, Topic, ambiguity_lines};
use crate::course::generate::{Difficulty, generate};
use crate::course::{class, mark};
use crate::games::tree::{Player, Tree};
use crate::lab::Method;
use crate::notation::{self, Result, bail};
use crate::present::formats::{self};
use crate::present::words::counted;
use crate::present::{Block, Format};
use crate::problems::graph::GraphDescription;
use crate::search::Algorithm;
use crate::session::Opening;
use crate::text::text;
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct TermArgs {
    /// The searches asked for [default: the usual ones for that kind of problem]
    #[arg(long, value_name = "NAMES")]
    algo: Option<String>,
    /// A puzzle's goal
    #[arg(long)]
    goal: Option<String>,
    /// A puzzle's or a maze's heuristic
    #[arg(long, value_name = "H")]
    heuristic: Option<String>,
    /// A tree's rule for cuts
    #[arg(long, value_parser = named::<CutRule>("cut rule"))]
    cut: Option<CutRule>,
    /// Who moves at a tree's root
    #[arg(long, value_parser = named::<Player>("player"))]
    root: Option<Player>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl TermArgs {
    fn terms(&self, topic: Topic, otherwise: Vec<Algorithm>) -> Result<Terms> {
        let named = self
            .algo
            .as_ref()
            .filter(|_| topic != Topic::Tree)
            .map(|list| args::traceable(&args::methods(list)?))
            .transpose()?;
        let own = given([
            ("goal", self.goal.clone()),
            ("heuristic", self.heuristic.clone()),
            ("cut", text(self.cut)),
            ("root", text(self.root)),
        ]);
        Ok(Terms::new(
            topic,
            named.unwrap_or(otherwise),
            [self.rules.choices(), own].concat(),
        ))
    }
}

fn problem_text(topic: Topic, argument: &str) -> Result<String> {
    match topic {
        Topic::Graph => Ok(GraphDescription::load(argument, false)?.to_string()),
        Topic::Tree => Ok(notation::parse(argument, |text| Tree::parse(text, None))?.to_string()),
        _ => notation::load(argument),
    }
}

/// Set an exercise, or a different one for each student
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab exercise graph --seed 7 --key
  searchlab exercise tree --seed 7 --format latex
  searchlab exercise graph --problem romania")]
pub(crate) struct ExerciseArgs {
    /// The kind of problem
    #[arg(value_parser = named::<Topic>("kind of exercise"))]
    topic: Topic,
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
    #[command(flatten)]
    terms: TermArgs,
}

impl Run for ExerciseArgs {
    const NAME: &str = "exercise";

    fn run(self, console: &Console) -> Outcome {
        let stated = self.terms.terms(self.topic, Vec::new())?;
        let terms = stated.clone().fixed();
        if let (Some(list), Some(folder)) = (&self.class, &self.out) {
            let format = console.common.format.unwrap_or(Format::Markdown);
            if matches!(format, Format::Csv | Format::Dot) {
                bail!("sheets are written as markdown, latex or text");
            }
            let (list, seed) = (notation::load_file(list)?, console.seed());
            let count = class::set_work(
                &terms,
                self.difficulty,
                seed,
                &list,
                format,
                folder,
                self.force,
            )?;
            let summary = format!(
                "Wrote sheets and keys for {} in {}. Fill in answers.csv there to mark them.",
                counted(count, "student"),
                folder.display()
            );
            if console.common.json {
                console.object(json!({"students": count, "folder": folder.display().to_string(), "seed": seed}))
            } else {
                console.line(&summary)
            }?;
            return Ok(Exit::Answered);
        }
        let own = self
            .problem
            .as_ref()
            .map(|argument| problem_text(self.topic, argument))
            .transpose()?;
        let seed = own.is_none().then(|| console.seed());
        let exercise = match &own {
            Some(problem) => terms.exercise(problem)?,
            None => generate(&terms, self.difficulty, seed.unwrap_or(0), &|_| true)?,
        };
        if console.common.tui {
            return console.open(Some(match exercise {
                Exercise::Path(lesson, algorithms) => {
                    Opening::new((*lesson, Method::Search(algorithms[0])))
                }
                Exercise::Tree(analysis) => Opening::new(crate::session::domains::tree::TreeTask {
                    tree: analysis.tree,
                    rules: analysis.settings,
                }),
            }));
        }
        let (mut object, title) = (
            exercise.json()?,
            format!(
                "Search exercise{}",
                seed.map_or(String::new(), |seed| format!(" {seed}"))
            ),
        );
        let mut document = exercise.sheet(&title)?;
        document.extend(
            self.key
                .then(|| exercise.key(&title))
                .transpose()?
                .into_iter()
                .flatten(),
        );
        object["seed"] = seed.into();
        if let Some(found) = own
            .map(|problem| stated.ambiguities(&problem))
            .transpose()?
        {
            object["ambiguities"] = found
                .iter()
                .map(|(algorithm, rule, values)| json!({"algorithm": algorithm, "rule": rule, "values": values}))
                .collect();
            match console.format() {
                Format::Text => document.extend(
                    [Block::Heading("For the teacher".into())]
                        .into_iter()
                        .chain(ambiguity_lines(&found).into_iter().map(Block::Text)),
                ),
                _ => ambiguity_lines(&found)
                    .iter()
                    .for_each(|line| console.note(line)),
            }
        }
        console.answer(&object, || document)?;
        Ok(Exit::Answered)
    }
}

/// Mark a class's answers, and write a CSV of verdicts, credit and feedback
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab mark answers.csv --exercises week3 --out marks.csv
  searchlab mark answers.csv --graph homework.txt --algo ucs --course cs188")]
#[command(group = clap::ArgGroup::new("problems").required(true))]
pub(crate) struct MarkArgs {
    /// A CSV with a name or id column, and a column for each search
    answers: String,
    /// The folder that 'exercise --class' wrote
    #[arg(long, value_name = "FOLDER", group = "problems")]
    exercises: Option<PathBuf>,
    /// One graph that everyone had
    #[arg(long, value_name = "FILE", group = "problems")]
    graph: Option<String>,
    /// One maze that everyone had
    #[arg(long, value_name = "FILE", group = "problems")]
    maze: Option<String>,
    /// One puzzle that everyone had
    #[arg(long, value_name = "BOARD", group = "problems")]
    puzzle: Option<String>,
    /// One tree that everyone had
    #[arg(long, value_name = "TREE", group = "problems")]
    tree: Option<String>,
    /// Write the marks to this file, not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    terms: TermArgs,
}

impl Run for MarkArgs {
    const NAME: &str = "mark";
    const HAS_SCREEN: bool = false;

    fn run(self, console: &Console) -> Outcome {
        let answers = notation::load_file(&self.answers)?;
        let shared = [
            (Topic::Graph, &self.graph),
            (Topic::Maze, &self.maze),
            (Topic::Puzzle, &self.puzzle),
            (Topic::Tree, &self.tree),
        ];
        let (terms, problems) = match shared
            .into_iter()
            .find_map(|(topic, problem)| Some((topic, problem.as_ref()?)))
        {
            Some((topic, problem)) => {
                let asked = mark::algorithms_asked(&answers)?;
                if asked.is_empty() && self.terms.algo.is_none() && topic != Topic::Tree {
                    bail!("no column of the answers is headed by an algorithm's name; give --algo");
                }
                (
                    self.terms.terms(topic, asked)?,
                    mark::Problems::Shared(problem_text(topic, problem)?),
                )
            }
            None if self.terms.algo.is_some()
                || !self.terms.terms(Topic::Graph, Vec::new())?.rules.is_empty() =>
            {
                bail!(
                    "exercises are marked by the rules on their sheets; leave out the other options"
                )
            }
            None => class::load(&self.exercises.clone().unwrap_or_default())
                .map(|(terms, entries)| (terms, mark::Problems::Own(entries)))?,
        };
        let marks =
            mark::mark(&terms, &problems, &answers).map_err(|error| error.at(&self.answers))?;
        let table = [Block::Table(mark::table(&marks, &terms.questions()))];
        match (&self.out, console.common.format) {
            (Some(path), _) => {
                crate::files::save(path, &formats::spreadsheet(&table)?, self.force)?;
                let correct = marks
                    .iter()
                    .filter(|mark| mark.verdict == "correct")
                    .count();
                console.note(&format!(
                    "marked {} into {}: {correct} correct",
                    counted(marks.len(), "student"),
                    path.display()
                ));
            }
            _ if console.common.json => marks
                .iter()
                .try_for_each(|mark| console.object(json!(mark)))?,
            (None, Some(_)) => console.document(&table)?,
            (None, None) => console.write(formats::render(&table, Format::Csv, 0)?.as_bytes())?,
        }
        Ok(Exit::Answered)
    }
}
