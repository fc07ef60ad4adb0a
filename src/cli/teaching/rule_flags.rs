//! The flags for the rules of every kind of exercise, which `exercise` and `mark` share.

use crate::cli::flags;
use crate::course::{Exercise, Switch};
use crate::language::translated;
use crate::session::Stored;
use crate::session::setting::Flag;
use clap::{Arg, ArgAction, ArgMatches, value_parser};

pub(super) struct RuleFlag {
    key: &'static str,
    flag: Flag,
    argument: Arg,
    topic: &'static str,
    help: &'static str,
}

pub(super) fn of<E: Exercise>() -> Vec<RuleFlag> {
    let mut rule_flags = Vec::new();
    for setting in E::rules() {
        if let Some(argument) = flags::argument(&setting) {
            rule_flags.push(RuleFlag {
                key: setting.key,
                flag: setting.flag,
                argument,
                topic: E::NAME,
                help: setting.help,
            });
        }
    }
    for &Switch { key, help } in E::SWITCHES {
        let help = translated(help);
        let argument = Arg::new(key).long(key).action(ArgAction::SetTrue);
        rule_flags.push(RuleFlag {
            key,
            flag: Flag::Switch {
                name: key,
                value: "yes",
            },
            argument: argument.help(help.trim_end_matches(['.', '。'])),
            topic: E::NAME,
            help,
        });
    }
    rule_flags
}

/// The first flag with each key.
fn distinct(all: &[RuleFlag]) -> Vec<&RuleFlag> {
    let mut distinct: Vec<&RuleFlag> = Vec::new();
    for flag in all {
        if distinct.iter().all(|earlier| earlier.key != flag.key) {
            distinct.push(flag);
        }
    }
    distinct
}

pub(super) fn arguments(all: &[RuleFlag]) -> Vec<Arg> {
    let mut arguments = Vec::new();
    for flag in distinct(all) {
        let namesakes = || all.iter().filter(|other| other.key == flag.key);
        let mut argument = flag.argument.clone().help_heading(phrase!("Rules"));
        // Kinds of exercise may give one flag different meanings, and so different values.
        if namesakes().any(|other| other.help != flag.help) {
            let meanings = namesakes().map(|other| format!("{}: {}", other.topic, other.help));
            let help = meanings.collect::<Vec<_>>().join("\n");
            argument = argument.help(help).value_parser(value_parser!(String));
        }
        arguments.push(argument);
    }
    arguments
}

/// The rules that were given, by key.
pub(super) fn given(all: &[RuleFlag], matches: &ArgMatches) -> Stored {
    let mut rules = Stored::new();
    for RuleFlag { key, flag, .. } in distinct(all) {
        // An exercise has one value of each rule, so a list stays whole, for its setting to refuse.
        let values = flags::typed_values(key, *flag, matches);
        if !values.is_empty() {
            rules.push(((*key).to_owned(), values.join(",")));
        }
    }
    rules
}
