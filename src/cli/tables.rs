//! `searchlab tables`.

use super::Run;
use super::args::named;
use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::Meter;
use crate::notation::{Named, bail, error};
use crate::present::words::{duration, megabytes};
use crate::problems::puzzle::patterns::store::{BuildError, Bytes, TableSet};
use clap::Subcommand;
use serde_json::json;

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
        self.verb.run(console)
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

impl TablesCommand {
    pub fn run(&self, console: &Console) -> Outcome {
        match self {
            Self::Build { size } => build(*size, console)?,
            Self::List => {
                for set in TableSet::ALL {
                    match set.load() {
                        None => say(console, *set, "not built")?,
                        Some(Ok(_)) => say(console, *set, "built")?,
                        Some(Err(error)) => {
                            console.note(&error.to_string());
                            say(console, *set, "damaged")?;
                        }
                    }
                }
            }
            Self::Remove { size } => {
                for set in TableSet::ALL
                    .iter()
                    .filter(|set| size.is_none_or(|size| size == **set))
                {
                    let (path, existed) = (set.path()?, set.exists());
                    existed
                        .then(|| std::fs::remove_file(&path))
                        .transpose()
                        .map_err(|cause| error!("cannot remove {}: {cause}", path.display()))?;
                    say(console, *set, if existed { "removed" } else { "not built" })?;
                }
            }
        }
        Ok(Exit::Answered)
    }
}

fn say(console: &Console, set: TableSet, status: &str) -> Result<(), Failure> {
    let (path, bytes) = (set.path()?.display().to_string(), set.bytes().disk);
    match console.common.json {
        true => console
            .object(json!({"size": set.name(), "status": status, "bytes": bytes, "path": path})),
        false => console.line(&format!(
            "{set}  {status:9}  {:>6}  {path}",
            megabytes(bytes)
        )),
    }
}

fn build(set: TableSet, console: &Console) -> Result<(), Failure> {
    // Caught, this turns a file-size quota into a write error, so that the draft is cleaned up.
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let (Bytes { disk, memory }, mut meter) = (set.bytes(), Meter::start(&console.budget()));
    console.note(&format!(
        "the {set} tables take {} on disk, and {} of memory to build",
        megabytes(disk),
        megabytes(memory)
    ));
    match set.build(&mut meter) {
        Ok(()) => say(console, set, "built"),
        Err(BuildError::Stopped(limit)) => Err(Failure::Stopped(
            limit,
            format!("after {}, and wrote nothing", duration(meter.seconds())),
        )),
        Err(BuildError::Failed(error)) => bail!("{error}"),
    }
}
