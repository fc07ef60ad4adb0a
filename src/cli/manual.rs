//! `searchlab man` and `searchlab completions`, which describe all the other commands.

use super::console::{Console, Exit, Outcome};
use super::help;
use crate::language::translated;
use clap::{Arg, Args, Command};
use clap_mangen::Man;
use std::io;

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Example:\n  searchlab completions bash > searchlab.bash")]
pub(crate) struct CompletionsArgs {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl CompletionsArgs {
    pub fn run(self, mut program: Command, console: &Console) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "searchlab", &mut script);
        console.write(&script)?;
        Ok(Exit::Answered)
    }
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  searchlab man > searchlab.1")]
pub(crate) struct ManArgs;

impl ManArgs {
    /// One page, with a section for each command.
    pub fn run(program: Command, console: &Console) -> Outcome {
        let mut page = Vec::new();
        let man = Man::new(program.clone());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_options_section(&mut page)?;
        man.render_extra_section(&mut page)?;
        let globals = program
            .get_arguments()
            .filter(|argument| argument.is_global_set());
        let globals: Vec<Arg> = globals
            .map(|argument| argument.clone().hide(true))
            .collect();
        add_subcommands(&program, "searchlab", &globals, &mut page)?;
        console.write(in_users_language(&String::from_utf8_lossy(&page)).as_bytes())?;
        Ok(Exit::Answered)
    }
}

fn in_users_language(page: &str) -> String {
    let mut page = help::with_claps_words(page);
    for heading in [
        deferred!("NAME"),
        deferred!("SYNOPSIS"),
        deferred!("OPTIONS"),
        deferred!("EXTRA"),
    ] {
        for level in [".SH", ".SS"] {
            let line = |heading| format!("{level} {heading}\n");
            page = page.replace(&line(heading), &line(translated(heading)));
        }
    }
    page
}

/// A command's rules may name the `globals`, so it is given them, hidden.
fn add_subcommands(
    parent: &Command,
    parent_name: &str,
    globals: &[Arg],
    page: &mut Vec<u8>,
) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = format!("{parent_name} {}", command.get_name());
        let man = Man::new(command.clone().args(globals).bin_name(&name));
        let mut section = Vec::new();
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        // Each part comes as a section of its own, and must go down a level.
        let body = String::from_utf8_lossy(&section)
            .replace(".SH EXTRA", ".PP")
            .replace(".SH DESCRIPTION", ".PP")
            .replace(".SH ", ".SS ");
        page.extend(format!(".SH \"{}\"\n{body}", name.to_uppercase()).bytes());
        add_subcommands(command, &name, globals, page)?;
    }
    Ok(())
}
