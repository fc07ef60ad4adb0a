//! Standard output and standard error, and the progress bar that must keep out of their way.

use super::args::Common;
use crate::budget::{Limit, Progress};
use crate::notation::{Named, printable};
use crate::present::formats::text::to_ascii;
use crate::present::limits;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::io::{self, Write};

#[derive(Clone)]
pub(super) struct Streams {
    pub ascii: bool,
    json: bool,
    /// It draws only on a terminal that has escape codes.
    bar: ProgressBar,
}

fn progress_bar() -> ProgressBar {
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
    ProgressBar::no_length().with_style(style)
}

impl Streams {
    pub fn new(common: &Common, ascii: bool) -> Self {
        Self {
            ascii,
            json: common.json,
            bar: progress_bar(),
        }
    }

    pub fn show(&self, progress: &Progress) {
        if !self.bar.is_hidden() {
            self.bar.reset();
            let line = limits::progress(progress);
            self.bar.set_message(self.for_terminal(&line));
        }
    }

    pub fn clear_progress(&self) {
        if !self.bar.is_hidden() && !self.bar.message().is_empty() {
            self.bar.set_message("");
            self.bar.finish_and_clear();
        }
    }

    pub fn for_terminal(&self, text: &str) -> String {
        if self.ascii {
            to_ascii(&printable(text))
        } else {
            printable(text).into_owned()
        }
    }

    pub fn note(&self, text: &str) {
        self.clear_progress();
        // If even this cannot be written, there is nobody to tell.
        let _ = writeln!(io::stderr(), "searchlab: {}", self.for_terminal(text));
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.clear_progress();
        let mut output = io::stdout().lock();
        output.write_all(bytes)?;
        output.flush()
    }

    /// Tells scripts and people that a limit left no answer.
    pub fn report_limit(&self, limit: Limit, message: &str) {
        if self.json {
            let object = json!({"status": "limit", "limit": limit.name(), "message": message});
            let _ = self.write(format!("{object}\n").as_bytes());
        }
        self.note(message);
    }
}
