//! Nim through the generic verbs.

use super::{GameArgs, GameCommand, Help};
use crate::cli::Command;
use crate::cli::args::Common;
use crate::cli::console::{Console, Outcome};
use crate::cli::locale::Locale;
use crate::language::Language;
use crate::nim::Nim;
use clap::{Args, FromArgMatches};
use serde_json::{Value, json};
use std::io::Write;
use std::process::Stdio;

/// Set where the test program is to be the `nim` command.
const ARGUMENTS: &str = "SEARCHLAB_TEST_NIM";

#[derive(clap::Subcommand)]
pub(crate) enum NoVerbs {}

impl GameCommand for Nim {
    type Verbs = NoVerbs;

    const COMMAND: &str = "nim";
    const HELP: Help = Help {
        about: "Take from heaps",
        position: "The heaps, and then any moves",
        play_example: "nim play",
        best_example: "nim best 1,2,4",
        count_example: "nim count 1,2",
        match_example: "nim match auto child",
    };

    fn run_verb(verb: NoVerbs, _: &Console) -> Outcome {
        match verb {}
    }
}

fn be_the_command(arguments: &str) {
    let command = Command::of::<GameArgs<Nim>>();
    let definition = Common::augment_args((command.define)(clap::Command::new(command.name)));
    let matches = definition.get_matches_from(arguments.split(' '));
    let common = Common::from_arg_matches(&matches).unwrap();
    let locale = Locale {
        language: Language::ENGLISH,
        ascii: false,
    };
    let console = Console::new(common, locale, |_| unreachable!("no test gives --tui"));
    console.finish((command.run)(&matches, &console));
    // `finish` keeps standard output locked, so the test harness could never print its result.
    std::process::exit(0);
}

/// The objects that a command prints. It needs a real standard input and output, so it runs in a
/// second copy of the current test.
fn nim(arguments: &str, input: &str) -> Vec<Value> {
    let test = std::thread::current().name().unwrap().to_owned();
    let mut child = std::process::Command::new(std::env::current_exe().unwrap())
        .args([&test, "--exact", "--quiet"])
        .env(ARGUMENTS, format!("nim {arguments} --json"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    write!(child.stdin.take().unwrap(), "{input}").unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let objects = output.lines().filter(|line| line.starts_with('{'));
    objects.map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_second_game_has_best_count_play_and_match() {
    if let Ok(arguments) = std::env::var(ARGUMENTS) {
        return be_the_command(&arguments);
    }
    best_follows_boutons_theorem();
    count_gives_the_compositions_of_one_heap();
    play_refuses_undoes_and_saves();
    the_first_player_wins_each_game_of_a_match();
}

/// The player to move loses just where the heaps' exclusive or is 0.
fn best_follows_boutons_theorem() {
    for engine in ["auto", "minimax"] {
        let options = format!("--engine {engine} --time-limit 600");
        let won = &nim(&format!("best 1,2,4 {options}"), "")[0];
        assert_eq!(won["result"], "win");
        assert_eq!(won["move"], "c1");
        assert_eq!(won["turn"], "Left");
        let lost = &nim(&format!("best 1,2,3 {options}"), "")[0];
        assert_eq!(lost["result"], "loss");
    }
}

fn count_gives_the_compositions_of_one_heap() {
    let whole = &nim("count 5", "")[0];
    assert_eq!(whole["games"], 16);
    assert_eq!(whole["nodes"], 32);
    let later = &nim("count 5 --moves a2", "")[0];
    assert_eq!(later["games"], 4);
    assert_eq!(later["played"], json!(["a2"]));
    assert_eq!(nim("count - --ply 1", "5 a1 a3")[0]["games"], 8);
    // The pairs of positive numbers that add up to at most 5.
    assert_eq!(nim("count 5 --depth-limit 2", "")[0]["leaves"], 10);
}

fn play_refuses_undoes_and_saves() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("game.nim");
    let arguments = format!(
        "play 1,2,3 --human right --level child --save {}",
        record.display()
    );
    let moves = nim(&arguments, "a1\nb1\nu\nc1\nc1\nc1\n");
    let names: Vec<&Value> = moves.iter().map(|played| &played["move"]).collect();
    assert_eq!(names, ["a1", "b1", "b1", "c1", "b1", "c1", "b1", "c1"]);
    let last = json!({
        "player": "Right", "move": "c1", "board": "0,0,0", "winner": "Right", "over": true
    });
    assert_eq!(moves.last(), Some(&last));
    let saved = std::fs::read_to_string(record).unwrap();
    assert_eq!(saved, "1,2,3 a1 c1 b1 c1 b1 c1");
}

/// Five heaps of one make five moves, whoever plays them.
fn the_first_player_wins_each_game_of_a_match() {
    let arguments = "match auto child --board 1,1,1,1,1 --games 3 --seed 1";
    let result = &nim(arguments, "")[0];
    assert_eq!(result["wins"], 2);
    assert_eq!(result["losses"], 1);
}
