//! `searchlab riddle`.

use crate::cli::Run;
use crate::cli::args::named;
use crate::cli::console::{Console, Outcome};
use crate::cli::paths::PathArgs;
use crate::notation::bail;
use crate::problems::riddles::RiddleName;
use crate::session::Configurable;
use crate::session::domains::riddle::RiddleDomain;
use crate::session::setting::Flag;
use clap::Args;

/// Solve a classic riddle
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab riddle farmer --all-solutions --space
  searchlab riddle jugs --jugs 4,9 --target 6")]
pub(crate) struct RiddleArgs {
    /// Which riddle
    #[arg(value_parser = named::<RiddleName>(phrase!("riddle")), default_value = "farmer")]
    riddle: RiddleName,
    #[command(flatten)]
    path: PathArgs<RiddleDomain>,
}

impl Run for RiddleArgs {
    const NAME: &str = "riddle";

    fn run(self, console: &Console) -> Outcome {
        let problem = RiddleDomain {
            name: self.riddle,
            ..RiddleDomain::default()
        };
        for setting in RiddleDomain::settings() {
            let key = setting.key;
            if self.path.settings.value(key).is_some() && !setting.applies_to(&problem) {
                let flag = if let Flag::Switch { name, .. } = setting.flag {
                    name
                } else {
                    key
                };
                bail!(
                    "the {} riddle has no --{flag}; leave it out",
                    self.riddle,
                    flag
                );
            }
        }
        self.path.run(problem, console)
    }
}
