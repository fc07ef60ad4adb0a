//! Help in the user's language. It is written in English, as comments on the arguments.

use crate::language::{Language, translated};
use crate::text::{joined, width, wrapped};
use clap::builder::StyledStr;
use clap::{Arg, Command};

/// What clap itself adds to every page.
const CLAP_WORDS: [&str; 12] = [
    deferred!("Usage: "),
    deferred!("Commands:"),
    deferred!("Arguments:"),
    deferred!("Options:"),
    deferred!("[default: "),
    deferred!("[possible values: "),
    deferred!("Possible values"),
    deferred!("Print this message or the help of the given subcommand(s)"),
    deferred!("Print help (see more with '--help')"),
    deferred!("Print help (see a summary with '-h')"),
    deferred!("Print help"),
    deferred!("Print version"),
];
const COLUMN_GAP: &str = "  ";
/// However far right a description begins, it has this much room.
const NARROWEST_DESCRIPTION: usize = 24;

/// The command and all under it, with each text of their help put through `reword`.
pub(crate) fn reworded(mut command: Command, reword: &impl Fn(&str) -> String) -> Command {
    let text = |styled: Option<&StyledStr>| styled.map(StyledStr::to_string);
    if let Some(about) = text(command.get_about()) {
        command = command.about(reword(&about));
    }
    if let Some(about) = text(command.get_long_about()) {
        command = command.long_about(reword(&about));
    }
    if let Some(after) = text(command.get_after_help()) {
        let paragraphs = after.split("\n\n").map(|it| reworded_paragraph(it, reword));
        command = command.after_help(joined(paragraphs, "\n\n"));
    }
    command
        .mut_args(|argument| reworded_argument(argument, reword))
        .mut_subcommands(|subcommand| reworded(subcommand, reword))
}

/// The commands of an example stay as they are.
fn reworded_paragraph(paragraph: &str, reword: &impl Fn(&str) -> String) -> String {
    match paragraph.split_once('\n') {
        Some((heading, examples)) if heading.starts_with("Example") => {
            format!("{}\n{examples}", reword(heading))
        }
        _ => reword(paragraph),
    }
}

fn reworded_argument(mut argument: Arg, reword: &impl Fn(&str) -> String) -> Arg {
    if let Some(help) = argument.get_help().map(StyledStr::to_string) {
        argument = argument.help(reword(&help));
    }
    if let Some(help) = argument.get_long_help().map(StyledStr::to_string) {
        argument = argument.long_help(reword(&help));
    }
    if let Some(heading) = argument.get_help_heading().map(reword) {
        argument = argument.help_heading(heading);
    }
    argument
}

/// clap breaks lines only at spaces, so a translated page is left to [`finished`].
pub(super) fn in_users_language(program: Command) -> Command {
    if Language::current() == Language::ENGLISH {
        return program;
    }
    reworded(program, &|text| translated(text).to_owned()).term_width(0)
}

pub(super) fn with_claps_words(page: &str) -> String {
    let translate = |page: String, words| page.replace(words, translated(words));
    CLAP_WORDS.into_iter().fold(page.to_owned(), translate)
}

/// A page that clap has laid out, with clap's own words translated and its long lines broken.
pub(super) fn finished(page: &str, columns: usize) -> String {
    let page = with_claps_words(page);
    joined(page.split('\n').map(|line| broken(line, columns)), "\n")
}

/// A description goes on under its own beginning.
fn broken(line: &str, columns: usize) -> String {
    if let Some(heading) = line.strip_suffix(':') {
        return tr!("{heading}:", heading);
    }
    let start = line
        .rfind(COLUMN_GAP)
        .map_or(0, |gap| gap + COLUMN_GAP.len());
    let (option, description) = line.split_at(start);
    let room = columns.saturating_sub(width(option));
    let rows = wrapped(description, room.max(NARROWEST_DESCRIPTION));
    option.to_owned() + &rows.join(&format!("\n{}", " ".repeat(width(option))))
}
