//! The two commands, put together from the kinds of exercise.

use super::exercise::ExerciseArgs;
use super::mark::{MarkArgs, Source};
use super::rule_flags::{self, RuleFlag};
use crate::cli::Command;
use crate::cli::console::{Console, Outcome};
use crate::cli::flags::Listed;
use crate::course::manifest::Manifest;
use crate::notation::{Result, bail, normalize, unknown};
use crate::present::course::Printable;
use crate::session::Stored;
use clap::{Arg, ArgMatches, Args, FromArgMatches};

const TOPIC: &str = "topic";

/// A kind of exercise as the catalog lists it.
#[derive(Clone, Copy)]
pub(crate) struct Topic {
    name: &'static str,
    rule_flags: fn() -> Vec<RuleFlag>,
    set: fn(&ExerciseArgs, Stored, &Console) -> Outcome,
    mark: fn(&MarkArgs, Source, &Console) -> Outcome,
}

impl Topic {
    pub const fn of<E: Printable>() -> Self {
        Self {
            name: E::NAME,
            rule_flags: rule_flags::of::<E>,
            set: ExerciseArgs::run::<E>,
            mark: MarkArgs::run::<E>,
        }
    }
}

fn find<'a>(topics: &'a [Topic], name: &str) -> Result<&'a Topic> {
    let name = normalize(name);
    let is_named = |topic: &&Topic| topic.name.eq_ignore_ascii_case(name.trim());
    let names = topics.iter().map(|topic| topic.name);
    let found = topics.iter().find(is_named);
    found.ok_or_else(|| unknown(phrase!("kind of exercise"), &name, names))
}

fn all_rule_flags(topics: &[Topic]) -> Vec<RuleFlag> {
    let flags = topics.iter().flat_map(|topic| (topic.rule_flags)());
    flags.collect()
}

pub(crate) fn exercise_command(topics: &'static [Topic]) -> Command {
    let define = |command: clap::Command| {
        let names = topics.iter().map(|topic| topic.name).collect();
        let topic = Arg::new(TOPIC)
            .value_name("TOPIC")
            .help(phrase!("The kind of problem"))
            .required(true)
            .value_parser(Listed(names));
        let rules = rule_flags::arguments(&all_rule_flags(topics));
        ExerciseArgs::augment_args(command.arg(topic)).args(rules)
    };
    let run = |matches: &ArgMatches, console: &Console| {
        let name = matches.get_one::<String>(TOPIC).expect("it is required");
        let rules = rule_flags::given(&all_rule_flags(topics), matches);
        let arguments = ExerciseArgs::from_arg_matches(matches)?;
        (find(topics, name)?.set)(&arguments, rules, console)
    };
    Command {
        name: "exercise",
        has_screen: true,
        tidies_up: false,
        define: Box::new(define),
        run: Box::new(run),
    }
}

pub(crate) fn mark_command(topics: &'static [Topic]) -> Command {
    let define = |command: clap::Command| {
        let shared_problem = |Topic { name, .. }: &Topic| {
            Arg::new(name)
                .long(name)
                .value_name("PROBLEM")
                .help(phrase!("The problem that everyone had, as text or a file"))
                .group("problems")
        };
        MarkArgs::augment_args(command)
            .args(topics.iter().map(shared_problem))
            .args(rule_flags::arguments(&all_rule_flags(topics)))
    };
    Command {
        name: "mark",
        has_screen: false,
        tidies_up: false,
        define: Box::new(define),
        run: Box::new(|matches, console| mark(topics, matches, console)),
    }
}

fn mark(topics: &[Topic], matches: &ArgMatches, console: &Console) -> Outcome {
    let arguments = MarkArgs::from_arg_matches(matches)?;
    let rules = rule_flags::given(&all_rule_flags(topics), matches);
    for topic in topics {
        if let Some(problem) = matches.get_one::<String>(topic.name) {
            return (topic.mark)(&arguments, Source::Shared { problem, rules }, console);
        }
    }
    if arguments.algo.is_some() || !rules.is_empty() {
        bail!("exercises are marked by the rules on their sheets; leave out the other options");
    }
    let folder = arguments.exercises.as_ref();
    let manifest = Manifest::load(folder.expect("one source of problems is required"))?;
    let topic = find(topics, &manifest.topic)?;
    (topic.mark)(&arguments, Source::Folder(manifest), console)
}
