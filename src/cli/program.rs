//! From the program's arguments to the command that they name.

use super::args::Common;
use super::console::{Console, Outcome};
use super::locale::Locale;
use super::manual::{CompletionsArgs, ManArgs};
use super::{Command, help, usage};
use crate::language::Language;
use crate::notation::{self, bail, normalize};
use crate::session::RunUi;
use clap::{ArgMatches, Args, FromArgMatches};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const ABOUT: &str =
    "A workbench for classical AI search. With no command it opens the terminal UI.";
const AFTER_HELP: &str = "Examples:
  searchlab
  searchlab puzzle --algo bfs,astar
  searchlab graph romania --steps

Exit status: 0 answered, 1 no solution or not correct, 2 bad input, 3 stopped by a limit,
130 interrupted.";

/// Runs the command that the arguments name, out of `commands`.
pub(crate) fn run(commands: &[Command], run_ui: RunUi) -> ExitCode {
    let arguments = arguments();
    let locale = Locale::of(&arguments);
    locale.language.select();
    let parsed = help::in_users_language(definition(commands))
        .try_get_matches_from(arguments)
        .and_then(|matches| Ok((Common::from_arg_matches(&matches)?, matches)));
    let (common, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => return usage::print(&error),
    };
    if let Some(encoding) = common.encoding {
        encoding.choose();
    }
    if common.is_for_programs() {
        Language::ENGLISH.select();
    }
    let console = Console::new(common, locale, run_ui);
    let outcome = dispatch(commands, &matches, &console);
    console.finish(outcome)
}

fn dispatch(commands: &[Command], matches: &ArgMatches, console: &Console) -> Outcome {
    let Some((name, matches)) = matches.subcommand() else {
        return console.open(None);
    };
    let command = commands.iter().find(|command| command.name == name);
    if !console.common.tui {
        console.catch_interrupts(!command.is_some_and(|command| command.tidies_up));
        console.enforce_limits();
    } else if !command.is_some_and(|command| command.has_screen) {
        bail!("this command has no screen; leave out --tui");
    }
    let program = || help::in_users_language(definition(commands));
    match command {
        Some(command) => (command.run)(matches, console),
        None if name == "man" => ManArgs::run(program(), console),
        None => CompletionsArgs::from_arg_matches(matches)?.run(program(), console),
    }
}

pub(crate) fn definition(commands: &[Command]) -> clap::Command {
    let subcommands = commands
        .iter()
        .map(|command| (command.define)(clap::Command::new(command.name)));
    let program = clap::Command::new("searchlab")
        .subcommands(subcommands)
        .subcommand(CompletionsArgs::augment_args(clap::Command::new(
            "completions",
        )))
        .subcommand(ManArgs::augment_args(clap::Command::new("man")));
    Common::augment_args(program)
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .about(ABOUT)
        .after_help(AFTER_HELP)
}

fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().map(as_value).collect();
    // Gomocup managers start an engine by this prefix, and give it no arguments.
    if let [program] = &arguments[..]
        && let Some(name) = Path::new(program).file_name()
        && name.to_string_lossy().starts_with("pbrain-")
    {
        arguments.push("gomocup".into());
    }
    arguments
}

/// No option begins with a digit, so `-1 2 3 4` is a row of leaves. A space in front tells clap so.
fn as_value(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else {
        return argument;
    };
    // An input method may have typed a number in full width.
    if !text.is_ascii() && notation::number(&normalize(text)).is_ok() {
        return normalize(text).into();
    }
    let is_negative_number = matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]);
    if is_negative_number && text.contains([' ', ',']) {
        format!(" {text}").into()
    } else {
        argument
    }
}
