//! The manual's `console` blocks and the examples in `--help` are run as they stand.

use crate::run::{Folder, searchlab};
use std::path::{Path, PathBuf};

struct Example<'a> {
    command: String,
    /// The lines under it, in which `…` stands for whatever is left out.
    shown: Vec<&'a str>,
}

impl<'a> Example<'a> {
    /// A here-document belongs to the command, and any other line is output.
    fn add(&mut self, line: &'a str) {
        if self.command.contains("<<EOF") && !self.command.ends_with("\nEOF") {
            self.command += &format!("\n{line}");
        } else {
            self.shown.push(line);
        }
    }

    fn check(&self, folder: &Folder) {
        let mut run = folder.run(&self.command);
        // Only an example that shows its output may answer "no".
        let is_shown_no = run.status == Some(1) && !self.shown.is_empty();
        assert!(run.status == Some(0) || is_shown_no, "{run}");
        for part in self.shown.iter().flat_map(|line| line.split('…')) {
            run = run.says(part.trim());
        }
    }
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example {
                    command: command.into(),
                    shown: Vec::new(),
                }),
                None => examples.last_mut().unwrap().add(line),
            }
        }
    }
    examples
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![root.join("README.md"), root.join("README.zh.md")];
    for entry in std::fs::read_dir(root.join("docs")).unwrap() {
        pages.push(entry.unwrap().path());
    }
    pages.retain(|path| path.is_file());
    pages
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let mut count = 0;
    for path in pages() {
        let page = std::fs::read_to_string(path).unwrap();
        let folder = Folder::new();
        for example in examples(&page) {
            example.check(&folder);
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

/// The lines of a help page from below a title to the next empty line.
fn section<'a>(help: &'a str, title: &str) -> Vec<&'a str> {
    let from_title = help.lines().skip_while(|line| !line.starts_with(title));
    from_title
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect()
}

fn subcommands(help: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for line in section(help, "Commands:") {
        // A line that continues a description is indented further, and so has an empty name.
        let name = line[2..].split(' ').next().unwrap();
        if !name.is_empty() && name != "help" {
            names.push(name);
        }
    }
    names
}

/// The others need a terminal, files of the user's own, or many seconds.
fn can_run_here(example: &str) -> bool {
    example.trim() != "searchlab" && !example.contains(" mark ") && !example.contains(" build ")
}

#[test]
fn every_help_has_an_example_that_works() {
    let manual = searchlab("man").exits(0).out;
    let mut pending = vec![String::new()];
    while let Some(command) = pending.pop() {
        assert!(manual.contains(&command.to_uppercase()), "{command}");
        let help = searchlab(&format!("{command} --help")).exits(0).out;
        for name in subcommands(&help) {
            pending.push(format!("{command} {name}"));
        }
        let examples = section(&help, "Example");
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            if can_run_here(example) {
                Folder::new().run(example).exits(0);
            }
        }
    }
}
