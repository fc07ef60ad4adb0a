//! What is printed in place of running a command: help, the version or a mistake in the arguments.

use super::console::{Exit, columns};
use super::help;
use crate::language::Language;
use crate::notation::{self, printable};
use crate::present::words::series;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use std::error::Error;
use std::io::{self, Write};
use std::num::{ParseFloatError, ParseIntError};
use std::process::ExitCode;

pub(super) fn print(error: &clap::Error) -> ExitCode {
    let text = text_of(error);
    // If even this cannot be written, there is nobody to tell.
    let exit = if error.use_stderr() {
        let _ = io::stderr().write_all(printable(&text).as_bytes());
        Exit::BadInput
    } else {
        let _ = io::stdout().write_all(text.as_bytes());
        Exit::Answered
    };
    ExitCode::from(exit.status())
}

/// clap speaks only English, so for other languages its mistakes are worded again.
fn text_of(error: &clap::Error) -> String {
    if Language::current() == Language::ENGLISH {
        return error.render().to_string();
    }
    let Some(mistake) = mistake(error) else {
        return help::finished(&error.render().to_string(), columns());
    };
    let mut lines = vec![format!("searchlab: {mistake}")];
    let suggestions = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    if let Some(other) = suggestions.into_iter().find_map(|kind| error.get(kind)) {
        lines.push(tr!("Did you mean '{other}'?", other));
    }
    lines.push(tr!("For more information, try '--help'."));
    lines.join("\n") + "\n"
}

fn mistake(error: &clap::Error) -> Option<String> {
    let part = |kind| match error.get(kind) {
        Some(ContextValue::Strings(several)) => series(several),
        one => one.map(ToString::to_string).unwrap_or_default(),
    };
    let option = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let other = part(ContextKind::PriorArg);
    Some(match error.kind() {
        ErrorKind::UnknownArgument => tr!("'{option}' is not expected here", option),
        ErrorKind::InvalidSubcommand => {
            let command = part(ContextKind::InvalidSubcommand);
            tr!("there is no command '{command}'", command)
        }
        ErrorKind::MissingSubcommand => {
            let commands = part(ContextKind::ValidSubcommand);
            tr!("add one of these commands: {commands}", commands)
        }
        ErrorKind::MissingRequiredArgument => tr!("{option} must be given", option),
        ErrorKind::ArgumentConflict if option == other => tr!("give {option} only once", option),
        ErrorKind::ArgumentConflict => tr!("{option} cannot go with {other}", option, other),
        ErrorKind::TooManyValues => tr!("{option} does not take '{value}'", option, value),
        ErrorKind::InvalidValue if value.is_empty() => tr!("{option} needs a value", option),
        ErrorKind::InvalidValue => {
            let values = part(ContextKind::ValidValue);
            tr!(
                "{option} is one of {values}, not '{value}'",
                option,
                values,
                value
            )
        }
        ErrorKind::ValueValidation => {
            let reason = reason(error.source()?);
            tr!(
                "{option} cannot be '{value}': {reason}",
                option,
                value,
                reason
            )
        }
        ErrorKind::InvalidUtf8 => tr!("an argument is not in UTF-8"),
        _ => return None,
    })
}

fn reason(cause: &(dyn Error + 'static)) -> String {
    if cause.is::<notation::Error>() {
        cause.to_string()
    } else if cause.is::<ParseIntError>() {
        tr!("it must be a whole number, and not negative or huge")
    } else if cause.is::<ParseFloatError>() {
        tr!("it must be a number")
    } else {
        tr!("it is out of range ({cause})", cause)
    }
}
