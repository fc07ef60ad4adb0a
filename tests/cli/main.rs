//! The command line, through the built program.

mod bad_input;
mod constraints;
mod docs;
mod export;
mod games;
mod paths;
mod puzzle;
mod tables;
mod teaching;

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_searchlab");

struct Run {
    line: String,
    status: i32,
    out: String,
    err: String,
}

/// A shell line, run in `folder` with the program on its path and that folder as its home.
fn shell(folder: &Path, line: &str) -> Command {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = Command::new("sh");
    command
        .args(["-c", line])
        .current_dir(folder)
        .env("PATH", path)
        .env("SEARCHLAB_CACHE", folder.join("cache"))
        .env("SEARCHLAB_STATE", folder.join("state"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_in(folder: &Path, line: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = shell(folder, line).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run {
        line: line.into(),
        status: output.status.code().unwrap_or(-1),
        out,
        err,
    }
}

fn with_input(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(
        tempfile::tempdir().unwrap().path(),
        &format!("searchlab {arguments}"),
        input,
    )
}

fn searchlab(arguments: &str) -> Run {
    with_input(arguments, "")
}

impl Run {
    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(
            self.status, status,
            "{}\n{}{}",
            self.line, self.out, self.err
        );
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "{}: no {words:?} in\n{}{}",
            self.line,
            self.out,
            self.err
        );
        self
    }

    fn objects(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// `expected` is an object, or a list with one for each line, whose fields the output must have.
    #[track_caller]
    fn gives(self, expected: Value) -> Self {
        let (objects, expected) = (
            self.objects(),
            expected.as_array().cloned().unwrap_or(vec![expected]),
        );
        assert_eq!(
            objects.len(),
            expected.len(),
            "{}\n{}{}",
            self.line,
            self.out,
            self.err
        );
        for (object, expected) in objects.iter().zip(&expected) {
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&object[field], value, "{field} of {}", self.line);
            }
        }
        self
    }
}
