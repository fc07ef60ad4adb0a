//! What a release answered to many commands, which every later release must answer too.
//!
//! Each file in `transcripts/` runs from top to bottom, in a folder with a copy of `inputs/`.
//! A command with `--json` may gain fields; any other must write exactly what it wrote.
//!
//! To add a command, write its `$` line. To record, name the program whose answers are right, and
//! then read what changed with `git diff`:
//!
//! ```sh
//! SEARCHLAB_RECORD=target/debug/searchlab cargo test --test golden
//! ```

mod compare;
mod mask;
mod transcript;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use transcript::{Answer, Entry};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");

#[test]
fn every_command_answers_as_recorded() {
    let transcripts = files_in("transcripts");
    assert!(!transcripts.is_empty());
    let failures: Vec<String> = std::thread::scope(|scope| {
        let replays: Vec<_> = transcripts
            .iter()
            .map(|file| scope.spawn(|| replay(file)))
            .collect();
        replays
            .into_iter()
            .flat_map(|replay| replay.join().unwrap())
            .collect()
    });
    assert!(
        failures.is_empty(),
        "{} commands differ (tests/golden/main.rs says how to record):\n\n{}",
        failures.len(),
        failures.join("\n\n")
    );
}

/// Runs one transcript, and describes each command whose answer has changed.
fn replay(file: &Path) -> Vec<String> {
    let recorder = std::env::var_os("SEARCHLAB_RECORD").map(PathBuf::from);
    let built = Path::new(env!("CARGO_BIN_EXE_searchlab"));
    let folder = Folder::new(recorder.as_deref().unwrap_or(built));
    let mut entries = transcript::read(&std::fs::read_to_string(file).unwrap());
    if recorder.is_some() {
        for entry in &mut entries {
            entry.answer = folder.run(entry);
        }
        std::fs::write(file, transcript::write(&entries)).unwrap();
        return Vec::new();
    }
    let name = file.file_name().unwrap().display();
    let mut failures = Vec::new();
    for entry in &entries {
        let differences = compare::differences(entry, &folder.run(entry));
        if !differences.is_empty() {
            let differences = differences.join("\n  ");
            failures.push(format!("{name}: $ {}\n  {differences}", entry.command));
        }
    }
    failures
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    let listing = std::fs::read_dir(Path::new(GOLDEN).join(folder)).unwrap();
    let mut files: Vec<_> = listing.map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// A temporary folder with the inputs, and the program as `bin/searchlab`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new(program: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for input in files_in("inputs") {
            std::fs::copy(&input, folder.path().join(input.file_name().unwrap())).unwrap();
        }
        let program = program.canonicalize().expect("the program exists");
        std::fs::create_dir(folder.path().join("bin")).unwrap();
        std::os::unix::fs::symlink(program, folder.path().join("bin/searchlab")).unwrap();
        Self(folder)
    }

    fn run(&self, entry: &Entry) -> Answer {
        let folder = self.0.path();
        let usual_path = std::env::var("PATH").unwrap();
        let output = Command::new("sh")
            .args(["-c", &entry.command])
            .current_dir(folder)
            .env_clear()
            .env("PATH", format!("{}/bin:{usual_path}", folder.display()))
            .env("LC_ALL", "C.UTF-8")
            .env("SEARCHLAB_CACHE", "cache")
            .env("SEARCHLAB_STATE", "state")
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let mut answer = Answer {
            status: output.status.code(),
            ..Answer::default()
        };
        if entry.is_json() {
            answer.stdout = masked_lines(&output.stdout, mask::times_in_json);
        } else {
            answer.stdout = masked_lines(&output.stdout, mask::times_in_text);
            answer.stderr = masked_lines(&output.stderr, mask::times_in_text);
        }
        answer
    }
}

fn masked_lines(bytes: &[u8], mask: fn(&str) -> String) -> Vec<String> {
    let text = std::str::from_utf8(bytes).unwrap();
    let mut lines: Vec<String> = text.split_terminator('\n').map(mask).collect();
    if !text.is_empty() && !text.ends_with('\n') {
        lines.push("<no line end>".into());
    }
    lines
}
