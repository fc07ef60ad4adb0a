//! `searchlab tables`.

use super::Run;
use super::args::named;
use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::{Meter, Reached};
use crate::notation::Named;
use crate::present::domains::puzzle_tables::{Listing, Status, room_needed};
use crate::problems::puzzle::patterns::store::{BuildError, TableSet};
use clap::Subcommand;

/// Manage the large pattern databases, in $SEARCHLAB_CACHE or else your cache folder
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
            TablesCommand::Build { size } => build(size, console)?,
            TablesCommand::List => list(console)?,
            TablesCommand::Remove { size: Some(size) } => remove(&[size], console)?,
            TablesCommand::Remove { size: None } => remove(TableSet::ALL, console)?,
        }
        Ok(Exit::Answered)
    }
}

#[derive(Subcommand)]
enum TablesCommand {
    /// Build the tables for one size of board
    #[command(after_help = "Example:\n  searchlab tables build 4x4")]
    Build {
        /// The board's size
        #[arg(value_parser = named::<TableSet>("size"))]
        size: TableSet,
    },
    /// Show which tables are built, and check them
    #[command(after_help = "Example:\n  searchlab tables list")]
    List,
    /// Delete tables
    #[command(after_help = "Example:\n  searchlab tables remove 5x5")]
    Remove {
        /// The board's size [default: all]
        #[arg(value_parser = named::<TableSet>("size"))]
        size: Option<TableSet>,
    },
}

fn build(set: TableSet, console: &Console) -> Result<(), Failure> {
    // Caught, this turns a file-size quota into a write error, so that the draft is cleaned up.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    console.note(&room_needed(set));
    let mut meter = Meter::start(&console.budget());
    match set.build(&mut meter) {
        Ok(()) => report(set, Status::Built, console),
        Err(BuildError::Stopped(limit)) => Err(Failure::Stopped(limit, Reached::BuildingTables)),
        Err(BuildError::Failed(error)) => Err(error.into()),
    }
}

fn list(console: &Console) -> Result<(), Failure> {
    let mut budget = console.budget();
    for &set in TableSet::ALL {
        set.reserve(&mut budget)
            .map_err(|limit| Failure::Stopped(limit, Reached::Unknown))?;
        let status = match set.load() {
            None => Status::NotBuilt,
            Some(Ok(_)) => Status::Built,
            Some(Err(error)) => {
                console.note(&error.to_string());
                Status::Damaged
            }
        };
        report(set, status, console)?;
    }
    Ok(())
}

fn remove(sets: &[TableSet], console: &Console) -> Result<(), Failure> {
    for &set in sets {
        let existed = set.remove()?;
        let status = if existed {
            Status::Removed
        } else {
            Status::NotBuilt
        };
        report(set, status, console)?;
    }
    Ok(())
}

fn report(set: TableSet, status: Status, console: &Console) -> Result<(), Failure> {
    let listing = Listing {
        set,
        status,
        path: set.path()?,
    };
    if console.common.json {
        console.object(listing.json())
    } else {
        console.line(&listing.line())
    }
}
