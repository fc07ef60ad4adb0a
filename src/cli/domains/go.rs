//! `searchlab go`.

use crate::budget::Budget;
use crate::cli::console::{Console, Exit, Outcome};
use crate::cli::{Flags, Run};
use crate::games::go::{Problem, Selection, read_problems, sgf};
use crate::notation::{self, Error, Result, bail};
use crate::present::domains::go as present;
use crate::present::{Block, Document};
use crate::session::Opening;
use crate::session::domains::go::{Request, Scene, Study, Wanted};
use clap::{Args, Subcommand};
use serde_json::json;

/// About how many nodes of a proof are written, unless `--tree` says.
const TREE_NODES: &str = "40";
const SGF_NODES: usize = 2000;
const MOST_NODES: i64 = 100_000;

/// Capture, life and death in Go
#[derive(Args)]
#[command(after_help = "Example:\n  searchlab go solve ladder")]
pub(crate) struct GoArgs {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    /// Prove whether a string is dead, alive or in ko
    #[command(after_help = "Examples:
  searchlab go solve bulky-five --all-moves
  searchlab go solve snapback --tree
  searchlab go solve 'O...OX./OOOOOX./XXXXXX./.......' --turn white
  searchlab go solve ko --sgf")]
    Solve(SolveArgs),
}

#[derive(Args)]
struct SolveArgs {
    /// An SGF file, rows of X (Black), O and ., a lesson such as ladder, or -
    #[arg(default_value = "three-in-a-row")]
    position: String,
    #[command(flatten)]
    flags: Flags<Request>,
    /// Give the verdict after every first move
    #[arg(long)]
    all_moves: bool,
    /// Play these first, such as 'B1 A2 pass'
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Take a record's position after this many moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Take one record of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Draw the proof as an AND-OR tree, of about N nodes at most
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = TREE_NODES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_NODES))]
    tree: Option<u32>,
    /// Write the proof as SGF with variations
    #[arg(long, conflicts_with = "all_moves")]
    sgf: bool,
    /// Print the problem as it was read, in the plain form, and stop
    #[arg(long)]
    show: bool,
}

impl Run for GoArgs {
    const NAME: &str = "go";

    fn run(self, console: &Console) -> Outcome {
        let Verb::Solve(arguments) = self.verb;
        if arguments.sgf && (console.common.json || console.common.format.is_some()) {
            bail!("--sgf is a format of its own; leave out --json and --format");
        }
        let mut problems = arguments.read()?;
        if problems.len() > 1 {
            return arguments.answer_collection(problems, console);
        }
        let request = arguments.request(problems.remove(0))?;
        let scene = request.scene()?;
        if console.common.tui {
            return console.open(Some(Opening::new(request)));
        }
        let mut document = Document::new();
        let exit = arguments.answer(&request, &scene, &console.budget(), &mut document, console)?;
        finish(&document, console)?;
        Ok(exit)
    }
}

fn finish(document: &Document, console: &Console) -> Outcome {
    if !document.is_empty() {
        console.document(document)?;
    }
    Ok(Exit::Answered)
}

impl SolveArgs {
    fn read(&self) -> Result<Vec<Result<Problem>>> {
        let selection = Selection {
            record: self.game,
            ply: self.ply,
            has_target: self.flags.value("target").is_some(),
        };
        notation::parse(&self.position, |text| {
            match &read_problems(text, selection)?[..] {
                [Err(fault)] => Err(fault.clone()),
                problems => Ok(problems.to_vec()),
            }
        })
    }

    fn request(&self, problem: Result<Problem>) -> Result<Request> {
        let mut request = Request::new(problem?);
        self.flags.apply(&mut request)?;
        if let Some(moves) = &self.moves {
            request
                .read_moves(moves)
                .map_err(|error| error.at("--moves"))?;
        }
        Ok(request)
    }

    fn wanted(&self) -> Wanted {
        let tree = self.tree.map(|nodes| nodes as usize);
        Wanted {
            all_moves: self.all_moves,
            proof: tree.or(self.sgf.then_some(SGF_NODES)),
        }
    }

    /// JSON and SGF are printed at once. Anything else is added to `document`.
    fn answer(
        &self,
        request: &Request,
        scene: &Scene,
        budget: &Budget,
        document: &mut Document,
        console: &Console,
    ) -> Outcome {
        if self.show {
            let mut problem = scene.fight.problem(&scene.position);
            problem.name = request.problem.name.clone();
            return console.show_problem(&sgf::problem_text(&problem));
        }
        let study = scene.study(self.wanted(), budget);
        if console.common.json {
            console.object(present::json(request, scene, &study))?;
        } else if self.sgf {
            write_sgf(request, scene, &study, console)?;
        } else {
            document.extend(present::document(request, scene, &study));
        }
        Ok(if study.stopped.is_some() {
            Exit::Limit
        } else {
            Exit::Answered
        })
    }

    /// Each problem has the whole time limit, and a faulty one does not stop the others.
    fn answer_collection(&self, problems: Vec<Result<Problem>>, console: &Console) -> Outcome {
        if console.common.tui {
            bail!(
                "--tui takes one problem, and this file has {}; choose one with --game N",
                problems.len()
            );
        }
        let budget = console.thinking_budget();
        let mut document = Document::new();
        let mut exit = Exit::Answered;
        for (number, problem) in (1..).zip(problems) {
            if console.is_interrupted() {
                break;
            }
            let prepared = self
                .request(problem)
                .and_then(|request| Ok((request.scene()?, request)));
            exit = exit.max(match prepared {
                Ok((scene, mut request)) => {
                    request
                        .problem
                        .name
                        .get_or_insert(format!("Problem {number}"));
                    self.answer(
                        &request,
                        &scene,
                        &budget.starting_now(),
                        &mut document,
                        console,
                    )?
                }
                Err(fault) => self.refuse(number, fault, &mut document, console)?,
            });
            // A report is one file, but plain text need not wait for the slowest problem.
            if console.common.format.is_none() && !document.is_empty() {
                finish(&std::mem::take(&mut document), console)?;
                console.line("")?;
            }
        }
        finish(&document, console)?;
        Ok(exit)
    }

    fn refuse(
        &self,
        number: usize,
        fault: Error,
        document: &mut Document,
        console: &Console,
    ) -> Outcome {
        let message = fault.at(tr!("problem {number}", number)).to_string();
        if console.common.json {
            console.object(json!({"status": "error", "message": message}))?;
        } else if self.sgf || console.common.format.is_none() {
            console.note(&message);
        } else {
            document.push(Block::Text(message));
        }
        Ok(Exit::BadInput)
    }
}

fn write_sgf(request: &Request, scene: &Scene, study: &Study, console: &Console) -> Outcome {
    if let Some(limit) = study.stopped {
        console.note(&present::words::stopped(limit, study));
    }
    if let Some(proof) = &study.proof {
        let text = present::proof::sgf(scene, request.problem.name.clone(), study, proof);
        console.write(text.as_bytes())?;
    }
    Ok(Exit::Answered)
}
