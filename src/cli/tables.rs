//! `searchlab tables`.

use super::Run;
use super::console::{Console, Exit, Failure, Outcome};
use super::domains::xiangqi::{require_room, without_tables};
use crate::budget::{Meter, Reached};
use crate::games::xiangqi::tables::{Material, Missing, store};
use crate::notation::{self, Named};
use crate::present::domains::puzzle_tables::{Listing, Status, room_needed};
use crate::present::domains::xiangqi::ending;
use crate::problems::puzzle::patterns::store::{BuildError, TableSet};
use clap::Subcommand;

/// Manage the large pattern databases and endgame tables, in $SEARCHLAB_CACHE or else your cache folder
#[derive(clap::Args)]
#[command(after_help = "Example:\n  searchlab tables list")]
#[command(arg_required_else_help = true)]
pub(crate) struct TablesArgs {
    #[command(subcommand)]
    verb: TablesCommand,
}

impl Run for TablesArgs {
    const NAME: &str = "tables";
    const HAS_SCREEN: bool = false;
    const TIDIES_UP: bool = true;

    fn run(self, console: &Console) -> Outcome {
        match self.verb {
            TablesCommand::Build { size, threads } => build(size, threads.into(), console)?,
            TablesCommand::List => list(console)?,
            TablesCommand::Remove { size: Some(size) } => remove(&[size], console)?,
            TablesCommand::Remove { size: None } => remove(&Set::all(), console)?,
        }
        Ok(Exit::Answered)
    }
}

/// What one file holds.
#[derive(Clone, Copy)]
enum Set {
    Puzzle(TableSet),
    Xiangqi(Material),
}

impl Set {
    fn read(text: &str) -> notation::Result<Self> {
        let text = notation::normalize(text);
        if text.trim().starts_with(['K', 'k']) {
            return Ok(Self::Xiangqi(Material::read(&text)?));
        }
        Ok(Self::Puzzle(TableSet::from_name(phrase!("size"), &text)?))
    }

    /// The puzzle's sets, and the endings that have a file.
    fn all() -> Vec<Self> {
        let puzzles = TableSet::ALL.iter().copied().map(Self::Puzzle);
        puzzles
            .chain(store::stored().into_iter().map(Self::Xiangqi))
            .collect()
    }
}

#[derive(Subcommand)]
enum TablesCommand {
    /// Build the tables for one size of puzzle, or for a xiangqi ending
    #[command(after_help = "Example:\n  searchlab tables build 4x4")]
    Build {
        /// 4x4, 5x5, or an ending such as KNPvKAAEE
        #[arg(value_parser = Set::read)]
        size: Set,
        /// Threads that share the work on an ending
        #[arg(long, value_name = "N", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
        threads: u16,
    },
    /// Show which tables are built, and check them
    #[command(after_help = "Example:\n  searchlab tables list")]
    List,
    /// Delete tables
    #[command(after_help = "Example:\n  searchlab tables remove 5x5")]
    Remove {
        /// 4x4, 5x5, or an ending [default: all]
        #[arg(value_parser = Set::read)]
        size: Option<Set>,
    },
}

fn build(set: Set, threads: usize, console: &Console) -> Result<(), Failure> {
    // Caught, this turns a file-size quota into a write error, so that the draft is cleaned up.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    match set {
        Set::Puzzle(size) => build_patterns(size, console)?,
        Set::Xiangqi(material) => {
            console.note(&ending::room_needed(material));
            let budget = console.budget();
            require_room(material, &budget)?;
            store::build(material, threads, &budget)
                .map_err(|missing| without_tables(material, missing))?;
        }
    }
    report(set, Status::Built, console)
}

fn build_patterns(set: TableSet, console: &Console) -> Result<(), Failure> {
    console.note(&room_needed(set));
    let mut meter = Meter::start(&console.budget());
    set.build(&mut meter).map_err(|error| match error {
        BuildError::Stopped(limit) => Failure::Stopped(limit, Reached::BuildingTables),
        BuildError::Failed(error) => error.into(),
    })
}

fn list(console: &Console) -> Result<(), Failure> {
    let mut budget = console.budget();
    let stopped = |limit| Failure::Stopped(limit, Reached::Unknown);
    for set in Set::all() {
        let loaded = match set {
            Set::Puzzle(size) => {
                size.reserve(&mut budget).map_err(stopped)?;
                size.load().map(|loaded| loaded.map(drop))
            }
            Set::Xiangqi(material) => match store::load(material, &budget) {
                Ok(_) => Some(Ok(())),
                Err(Missing::NotStored) => None,
                Err(Missing::Failed(error)) => Some(Err(error)),
                Err(Missing::Stopped(limit)) => return Err(stopped(limit)),
            },
        };
        let status = match loaded {
            None => Status::NotBuilt,
            Some(Ok(())) => Status::Built,
            Some(Err(error)) => {
                console.note(&error.to_string());
                Status::Damaged
            }
        };
        report(set, status, console)?;
    }
    Ok(())
}

fn remove(sets: &[Set], console: &Console) -> Result<(), Failure> {
    for &set in sets {
        let existed = match set {
            Set::Puzzle(size) => size.remove()?,
            Set::Xiangqi(material) => store::remove(material)?,
        };
        let status = if existed {
            Status::Removed
        } else {
            Status::NotBuilt
        };
        report(set, status, console)?;
    }
    Ok(())
}

fn report(set: Set, status: Status, console: &Console) -> Result<(), Failure> {
    let listing = match set {
        Set::Puzzle(size) => Listing {
            name: size.to_string(),
            status,
            bytes: size.bytes().disk,
            path: size.path()?,
        },
        Set::Xiangqi(material) => Listing {
            name: material.to_string(),
            status,
            bytes: store::file_bytes(material),
            path: store::path(material)?,
        },
    };
    if console.common.json {
        console.object(listing.json())
    } else {
        console.line(&listing.line())
    }
}
