//! The command line: arguments become a request, and a result becomes text.

mod arena;
mod args;
mod batch;
mod console;
mod game;
mod paths;
mod play;
mod problems;
mod queens;
mod sudoku;
mod tables;
mod teaching;
mod tree;

use clap::{CommandFactory, Parser, Subcommand};
use console::{Console, Exit, Failure, Outcome};
use std::ffi::OsString;
use std::process::ExitCode;

#[derive(Parser)]
#[command(name = "searchlab", version, max_term_width = 100)]
#[command(about = "A workbench for classical AI search. With no command it opens the terminal UI.")]
#[command(after_help = "Examples:
  searchlab
  searchlab puzzle --algo bfs,astar
  searchlab graph romania --steps

Exit status: 0 answered, 1 no solution or not correct, 2 bad input, 3 stopped by a limit, 130 interrupted.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: args::Common,
}

#[derive(Subcommand)]
enum Command {
    Puzzle(problems::PuzzleArgs),
    Graph(problems::GraphArgs),
    Maze(problems::MazeArgs),
    Riddle(problems::RiddleArgs),
    Klotski(problems::KlotskiArgs),
    Tree(tree::TreeArgs),
    #[command(subcommand)]
    Game(game::GameCommand),
    /// Play five in a row over the Gomocup protocol, on standard input and output
    #[command(after_help = "Example:\n  printf 'START 15\\nBEGIN\\nEND\\n' | searchlab gomocup")]
    Gomocup,
    Sudoku(sudoku::SudokuArgs),
    Queens(queens::QueensArgs),
    Exercise(teaching::ExerciseArgs),
    Mark(teaching::MarkArgs),
    #[command(subcommand)]
    Tables(tables::TablesCommand),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  searchlab completions bash > searchlab.bash")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  searchlab man > searchlab.1")]
    Man,
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    // Its reports are for bugs; a user's mistake is an `Error`, printed plainly below.
    let _ = color_eyre::install();
    let mut arguments: Vec<_> = std::env::args_os().map(as_value).collect();
    let program = arguments
        .first()
        .and_then(|path| std::path::Path::new(path).file_name());
    if program.is_some_and(|name| name.to_string_lossy().starts_with("pbrain-"))
        && arguments.len() == 1
    {
        arguments.push("gomocup".into());
    }
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => return console::usage(&error),
    };
    let console = Console::new(cli.common);
    let outcome = run(cli.command, &console);
    console.finish(outcome)
}

/// No option begins with a digit, so `-1 2 3 4` is a row of leaves. A space in front tells clap so.
fn as_value(argument: OsString) -> OsString {
    match argument.to_str().map(|text| (text, text.as_bytes())) {
        Some((text, [b'-', b'0'..=b'9', ..])) if text.contains([' ', ',']) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

fn run(command: Option<Command>, console: &Console) -> Outcome {
    let Some(command) = command else {
        return console.open(None);
    };
    let has_screen = !matches!(
        command,
        Command::Gomocup
            | Command::Mark(_)
            | Command::Tables(_)
            | Command::Completions { .. }
            | Command::Man
    );
    if console.common.tui && !has_screen {
        crate::notation::bail!("this command has no screen; leave out --tui");
    }
    if !console.common.tui {
        console.catch_interrupts(!matches!(command, Command::Tables(_)));
    }
    match command {
        Command::Puzzle(args) => args.run(console),
        Command::Graph(args) => args.run(console),
        Command::Maze(args) => args.run(console),
        Command::Riddle(args) => args.run(console),
        Command::Klotski(args) => args.run(console),
        Command::Tree(args) => args.run(console),
        Command::Game(command) => command.run(console),
        Command::Gomocup => arena::gomocup(console),
        Command::Sudoku(args) => args.run(console),
        Command::Queens(args) => args.run(console),
        Command::Exercise(args) => args.run(console),
        Command::Mark(args) => args.run(console),
        Command::Tables(command) => command.run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "searchlab", &mut script);
            console.write(&script).map(|()| Exit::Answered)
        }
        Command::Man => console.write(&manual()?).map(|()| Exit::Answered),
    }
}

/// One page, with a section for each command.
fn manual() -> Result<Vec<u8>, Failure> {
    let (mut page, mut pending) = (Vec::new(), Vec::new());
    let man = clap_mangen::Man::new(Cli::command());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    man.render_extra_section(&mut page)?;
    pending.extend(
        Cli::command()
            .get_subcommands()
            .map(|command| (String::from("searchlab"), command.clone())),
    );
    pending.reverse();
    while let Some((parent, command)) = pending.pop() {
        let name = format!("{parent} {}", command.get_name());
        pending.extend(
            command
                .get_subcommands()
                .map(|inner| (name.clone(), inner.clone()))
                .collect::<Vec<_>>()
                .into_iter()
                .rev(),
        );
        let (man, mut section) = (clap_mangen::Man::new(command.bin_name(&name)), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        man.render_extra_section(&mut section)?;
        let body = String::from_utf8_lossy(&section)
            .replace(".SH EXTRA", ".PP")
            .replace(".SH DESCRIPTION", ".PP")
            .replace(".SH ", ".SS ");
        page.extend(format!(".SH \"{}\"\n{body}", name.to_uppercase()).bytes());
    }
    Ok(page)
}
