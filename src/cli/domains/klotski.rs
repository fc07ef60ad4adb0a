//! `searchlab klotski`.

use crate::cli::Run;
use crate::cli::console::{Console, Outcome};
use crate::cli::paths::PathArgs;
use crate::problems::klotski::{Layout, TRADITIONAL};
use crate::session::domains::klotski::KlotskiDomain;
use clap::Args;

/// Solve Klotski (Huarong Dao)
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab klotski
  searchlab klotski watertight --metric step")]
pub(crate) struct KlotskiArgs {
    /// Rows of letters, a file, -, or a name: sword-and-horse, calm-command, side-by-side,
    /// swift-feet, watertight, winding-road
    #[arg(default_value = TRADITIONAL[0].layout)]
    layout: String,
    #[command(flatten)]
    path: PathArgs<KlotskiDomain>,
}

impl Run for KlotskiArgs {
    const NAME: &str = "klotski";

    fn run(self, console: &Console) -> Outcome {
        let layout = console.told(Layout::load(&self.layout)?);
        self.path.run(KlotskiDomain::new(layout), console)
    }
}
