//! The manual's `console` blocks and the examples in `--help` are run as they stand.

use crate::{run_in, searchlab};
use std::path::Path;

/// Each command of a page, with the lines shown under it. A here-document belongs to its command.
fn commands(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut found: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match (line.strip_prefix("$ "), found.last_mut()) {
                (Some(command), _) => found.push((command.into(), Vec::new())),
                (None, Some((command, _)))
                    if command.contains("<<EOF") && !command.ends_with("\nEOF") =>
                {
                    *command += &format!("\n{line}")
                }
                (None, last) => last.unwrap().1.push(line),
            }
        }
    }
    found
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = std::fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut count = 0;
    for page in pages
        .chain([root.join("README.md")])
        .map(|path| std::fs::read_to_string(path).unwrap())
    {
        let folder = tempfile::tempdir().unwrap();
        for (command, shown) in commands(&page) {
            // A command that shows no output must succeed; `…` stands for whatever is left out.
            let run = run_in(folder.path(), &command, "");
            let status = if shown.is_empty() {
                0
            } else {
                run.status.clamp(0, 1)
            };
            shown
                .iter()
                .flat_map(|line| line.split('…'))
                .fold(run.exits(status), |run, part| run.says(part.trim()));
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
}

#[test]
fn every_help_has_an_example_that_works() {
    let (mut pending, manual) = (vec![String::new()], searchlab("man").exits(0).out);
    while let Some(command) = pending.pop() {
        let help = searchlab(&format!("{command} --help")).exits(0).out;
        let section = |title: &str| {
            help.lines()
                .skip_while(|line| !line.starts_with(title))
                .skip(1)
                .take_while(|line| !line.is_empty())
                .collect::<Vec<_>>()
        };
        let names = section("Commands:")
            .into_iter()
            .filter_map(|line| line[2..].split(' ').next())
            .filter(|name| !["", "help"].contains(name));
        pending.extend(names.map(|name| format!("{command} {name}")));
        assert!(
            !section("Example").is_empty() && manual.contains(&command.to_uppercase()),
            "{command}"
        );
        // These need a terminal, files of the user's own, or many seconds.
        for example in section("Example").into_iter().filter(|line| {
            line.trim() != "searchlab" && !line.contains(" mark ") && !line.contains(" build ")
        }) {
            run_in(tempfile::tempdir().unwrap().path(), example, "").exits(0);
        }
    }
}
