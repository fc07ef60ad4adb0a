//! Running the program as a user does, and checking what comes back.

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_searchlab");

pub fn searchlab(arguments: &str) -> Run {
    with_input(arguments, "")
}

pub fn with_input(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Folder::new().run_with_input(&format!("searchlab {arguments}"), input)
}

/// A temporary folder to work in, which also holds the program's cache and state.
pub struct Folder {
    root: TempDir,
}

impl Folder {
    pub fn new() -> Self {
        Self {
            root: tempfile::tempdir().unwrap(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    /// A shell line, with the program on its path.
    pub fn shell(&self, line: &str) -> Command {
        let programs = Path::new(PROGRAM).parent().unwrap().display();
        let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command
            .args(["-c", line])
            .current_dir(&self.root)
            .env("PATH", path)
            .env("LC_ALL", "C.UTF-8")
            .env("SEARCHLAB_CACHE", self.path("cache"))
            .env("SEARCHLAB_STATE", self.path("state"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.run_with_input(line, "")
    }

    pub fn run_with_input(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.shell(line).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // Written from this thread, a long input could wait for ever on output that nobody reads.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        Run {
            line: line.into(),
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub struct Run {
    line: String,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl std::fmt::Display for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n{}{}", self.line, self.out, self.err)
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self}");
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let is_said = self.out.contains(words) || self.err.contains(words);
        assert!(is_said, "no {words:?} in {self}");
        self
    }

    pub fn objects(&self) -> Vec<Value> {
        let lines = self.out.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The only line of output.
    #[track_caller]
    pub fn object(&self) -> Value {
        let mut objects = self.objects();
        assert_eq!(objects.len(), 1, "{self}");
        objects.remove(0)
    }

    /// `expected` is an object, or a list with one for each line, of fields that the output has.
    #[track_caller]
    pub fn gives(self, expected: Value) -> Self {
        let objects = self.objects();
        let expected = match expected {
            Value::Array(list) => list,
            single => vec![single],
        };
        assert_eq!(objects.len(), expected.len(), "{self}");
        for (object, expected) in objects.iter().zip(&expected) {
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&object[field], value, "{field} of {}", self.line);
            }
        }
        self
    }
}
