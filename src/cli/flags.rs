//! The flags of anything that has settings.

use crate::notation::{self, Result};
use crate::present::words::without_full_stop;
use crate::session::setting::{self, Flag, Scope};
use crate::session::{Configurable, Setting, Stored};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use std::ffi::OsStr;
use std::marker::PhantomData;

/// A field for `#[command(flatten)]`: one flag for each setting of `T`.
pub(crate) struct Flags<T> {
    /// The settings that were given, by key.
    typed: Stored,
    owner: PhantomData<fn(T)>,
}

impl<T: Configurable> Flags<T> {
    /// The value given for a setting, as it was typed.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.values(key).next()
    }

    /// Each value of a setting that takes several, to be compared.
    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        let given = self.typed.iter().filter(move |(given, _)| given == key);
        given.map(|(_, value)| value.as_str())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.typed.iter().map(|(key, _)| key.as_str())
    }

    /// The settings that were given, with any files that they name read.
    pub fn given(&self) -> Result<Stored> {
        let settings = T::settings();
        let mut given = self.typed.clone();
        for (key, value) in &mut given {
            let flag = setting::find(&settings, key).map(|setting| setting.flag);
            if let Some(Flag::ValuedOrFile(_)) = flag {
                *value = notation::load(value)?;
            }
        }
        Ok(given)
    }

    pub fn apply(&self, owner: &mut T) -> Result<()> {
        let settings = T::settings();
        for (key, value) in self.given()? {
            let Some(setting) = setting::find(&settings, &key) else {
                continue;
            };
            setting.set(owner, &value).map_err(|error| {
                // Without the flag, the fault would seem to be in the problem's file.
                if setting.scope == Scope::ProblemText {
                    error.at(format_args!("--{key}"))
                } else {
                    error
                }
            })?;
        }
        Ok(())
    }
}

pub(super) fn argument<T>(setting: &Setting<T>) -> Option<Arg> {
    let help = without_full_stop(setting.help);
    let argument = Arg::new(setting.key).help(help);
    match setting.flag {
        Flag::None => None,
        Flag::Switch { name, .. } => Some(argument.long(name).action(ArgAction::SetTrue)),
        Flag::Valued(name) | Flag::ValuedOrFile(name) => {
            Some(with_value(argument.long(name), setting))
        }
        Flag::Repeated(name) | Flag::List(name) => {
            Some(with_value(argument.long(name), setting).action(ArgAction::Append))
        }
    }
}

fn with_value<T>(argument: Arg, setting: &Setting<T>) -> Arg {
    let argument = argument.value_name(setting.placeholder);
    if setting.takes_others {
        return argument;
    }
    argument.value_parser(Listed(setting.choices.clone()))
}

pub(super) fn typed_values(key: &str, flag: Flag, matches: &ArgMatches) -> Vec<String> {
    let values = || matches.get_many::<String>(key).unwrap_or_default();
    match flag {
        Flag::Switch { value, .. } if matches.get_flag(key) => vec![value.to_owned()],
        Flag::Switch { .. } | Flag::None => Vec::new(),
        Flag::Valued(_) | Flag::ValuedOrFile(_) | Flag::Repeated(_) => values().cloned().collect(),
        Flag::List(_) => values().flat_map(|list| items(list)).collect(),
    }
}

/// The items of a comma list. The comma in `max(a, b)` is part of its item.
fn items(list: &str) -> Vec<String> {
    let mut depth = 0;
    let ends_item = |symbol: char| {
        match symbol {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        symbol == ',' && depth == 0
    };
    let list = notation::normalize(list);
    let items = list.split(ends_item).map(str::trim);
    items
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect()
}

impl<T: Configurable> clap::Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::settings().iter().filter_map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Configurable> clap::FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut typed = Stored::new();
        for setting in T::settings() {
            for value in typed_values(setting.key, setting.flag, matches) {
                typed.push((setting.key.to_owned(), value));
            }
        }
        Ok(Self {
            typed,
            owner: PhantomData,
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Lists values for help and completion. It lets any text through, since the setting reads it and
/// has a better hint for a misspelt name.
#[derive(Clone)]
pub(super) struct Listed(pub Vec<&'static str>);

impl TypedValueParser for Listed {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
