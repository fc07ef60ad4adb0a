//! A command as the catalog lists it.

use super::console::{Console, Outcome};
use clap::ArgMatches;

/// A command's arguments, and what it does with them.
///
/// A command with verbs, such as `game best`, is a struct with one `#[command(subcommand)]` field.
pub(crate) trait Run: clap::Args {
    const NAME: &'static str;

    /// Whether `--tui` has anything to open.
    const HAS_SCREEN: bool = true;

    /// Whether Ctrl-C must wait for it to tidy up.
    const TIDIES_UP: bool = false;

    fn run(self, console: &Console) -> Outcome;
}

type Action = Box<dyn Fn(&ArgMatches, &Console) -> Outcome>;

pub(crate) struct Command {
    pub name: &'static str,
    pub has_screen: bool,
    pub tidies_up: bool,
    /// Adds its help and its arguments.
    pub define: Box<dyn Fn(clap::Command) -> clap::Command>,
    pub run: Action,
}

impl Command {
    pub fn of<Arguments: Run + 'static>() -> Self {
        Self {
            name: Arguments::NAME,
            has_screen: Arguments::HAS_SCREEN,
            tidies_up: Arguments::TIDIES_UP,
            define: Box::new(Arguments::augment_args),
            run: Box::new(|matches, console| Arguments::from_arg_matches(matches)?.run(console)),
        }
    }
}
