//! Standard output, standard error and interrupts.

use super::args::Common;
use crate::budget::{Budget, Progress};
use crate::notation::{bail, printable};
use crate::present::formats::{self, text::to_ascii};
use crate::present::{Block, Format, limits};
use crate::random::Random;
use crate::session::{Ending, Launch, Look, Opening, RunUi};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use super::exit::{Exit, Failure, Outcome};

/// How long interrupted work has to print what it found, or to tidy up.
const TIME_TO_ANSWER: Duration = Duration::from_millis(400);
const TIME_TO_TIDY_UP: Duration = Duration::from_secs(60);

/// For a file or a pipe, and for a terminal too narrow to be believed.
const USUAL_COLUMNS: usize = 100;
const FEWEST_COLUMNS: u16 = 40;

pub(crate) struct Console {
    pub common: Common,
    run_ui: RunUi,
    ascii: bool,
    cancel: Arc<AtomicBool>,
    has_warned: AtomicBool,
    /// It draws only on a terminal.
    progress: ProgressBar,
}

/// Prints help, the version or a mistake in the arguments.
pub(crate) fn usage(error: &clap::Error) -> ExitCode {
    let text = error.render().to_string();
    // If even this cannot be written, there is nobody to tell.
    let exit = if error.use_stderr() {
        let _ = io::stderr().write_all(printable(&text).as_bytes());
        Exit::BadInput
    } else {
        let _ = io::stdout().write_all(text.as_bytes());
        Exit::Answered
    };
    ExitCode::from(exit.status())
}

fn locale_lacks_utf8() -> bool {
    let value_of = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(value_of);
    let locale = locale.unwrap_or_default().to_lowercase().replace('-', "");
    !locale.contains("utf8")
}

/// The width that plain text may take.
fn columns() -> usize {
    if io::stdout().is_terminal()
        && let Ok((columns, _rows)) = crossterm::terminal::size()
        && columns >= FEWEST_COLUMNS
    {
        return columns.into();
    }
    USUAL_COLUMNS
}

impl Console {
    pub fn new(common: Common, run_ui: RunUi) -> Self {
        let progress = ProgressBar::no_length()
            .with_style(ProgressStyle::with_template("{wide_msg}").expect("the template is valid"));
        // A file or a pipe is read elsewhere, so this terminal's locale says nothing about it.
        Self {
            run_ui,
            ascii: common.ascii || (locale_lacks_utf8() && io::stdout().is_terminal()),
            common,
            cancel: Arc::default(),
            has_warned: false.into(),
            progress,
        }
    }

    /// Ctrl-C cancels the work, which then prints what it has. With `may_cut_short`, work that does
    /// not end at once, such as waiting for input, is ended for it.
    pub fn catch_interrupts(&self, may_cut_short: bool) {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGINT])
        else {
            return;
        };
        let cancel = self.cancel.clone();
        std::thread::spawn(move || {
            signals.forever().next();
            cancel.store(true, Ordering::Relaxed);
            std::thread::sleep(if may_cut_short {
                TIME_TO_ANSWER
            } else {
                TIME_TO_TIDY_UP
            });
            std::process::exit(Exit::Interrupted.status().into());
        });
    }

    pub fn is_interrupted(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }

    pub fn quiet_budget(&self) -> Budget {
        Budget {
            time: self.common.time_limit,
            nodes: self.common.max_nodes,
            memory: self.common.max_memory,
            cancel: self.cancel.clone(),
            listener: None,
        }
    }

    pub fn budget(&self) -> Budget {
        let bar = self.progress.clone();
        let ascii = self.ascii;
        Budget {
            listener: Some(Arc::new(move |progress| show(&bar, ascii, &progress))),
            ..self.quiet_budget()
        }
    }

    pub fn show(&self, progress: &Progress) {
        show(&self.progress, self.ascii, progress);
    }

    /// The user's seed, or a fresh one that is announced so that the result can be had again.
    pub fn seed(&self) -> u64 {
        self.common.seed.unwrap_or_else(|| {
            let seed = Random::fresh_seed();
            self.note(&format!("using --seed {seed}"));
            seed
        })
    }

    fn clear_progress(&self) {
        if !self.progress.is_hidden() && !self.progress.message().is_empty() {
            self.progress.set_message("");
            self.progress.finish_and_clear();
        }
    }

    pub fn note(&self, text: &str) {
        self.clear_progress();
        let _ = writeln!(io::stderr(), "searchlab: {}", self.for_terminal(text));
    }

    /// For a warning that every problem of a batch would repeat.
    pub fn note_once(&self, text: &str) {
        if !self.has_warned.swap(true, Ordering::Relaxed) {
            self.note(text);
        }
    }

    fn for_terminal(&self, text: &str) -> String {
        if self.ascii {
            to_ascii(&printable(text))
        } else {
            printable(text).into_owned()
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.clear_progress();
        let mut output = io::stdout().lock();
        Ok(output.write_all(bytes).and_then(|()| output.flush())?)
    }

    pub fn line(&self, text: &str) -> Result<(), Failure> {
        self.write((self.for_terminal(text) + "\n").as_bytes())
    }

    /// A line of dialogue, kept out of the way of JSON.
    pub fn aside(&self, text: &str) -> Result<(), Failure> {
        if !self.common.json {
            return self.line(text);
        }
        self.note(text);
        Ok(())
    }

    pub fn object(&self, object: impl std::fmt::Display) -> Result<(), Failure> {
        self.write(format!("{object}\n").as_bytes())
    }

    pub fn format(&self) -> Format {
        self.common.format.unwrap_or_default()
    }

    pub fn document(&self, document: &[Block]) -> Result<(), Failure> {
        let mut text = formats::render(document, self.format(), columns())?;
        if self.format() == Format::Text {
            text = self.for_terminal(&text);
        }
        self.write(text.as_bytes())
    }

    /// Prints whichever form was asked for.
    pub fn answer(
        &self,
        object: &Value,
        document: impl FnOnce() -> Vec<Block>,
    ) -> Result<(), Failure> {
        if self.common.json {
            self.object(object)
        } else {
            self.document(&document())
        }
    }

    pub fn open(&self, opening: Option<Opening>) -> Outcome {
        if !io::stdout().is_terminal() {
            bail!(
                "the UI needs a terminal, and standard output is not one; over SSH use ssh -t, \
                 or see searchlab --help for the commands"
            );
        }
        let launch = Launch {
            opening,
            look: Look {
                ascii: self.ascii,
                mouse: !self.common.no_mouse,
            },
            budget: self.quiet_budget(),
            seed: self.common.seed,
        };
        match (self.run_ui)(launch)? {
            Ending::Quit => Ok(Exit::Answered),
            Ending::Interrupted => Ok(Exit::Interrupted),
        }
    }

    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        self.clear_progress();
        let complain = |message: &str, exit| {
            self.note(message);
            exit
        };
        let exit = match outcome {
            _ if self.is_interrupted() => Exit::Interrupted,
            Ok(exit) => exit,
            Err(Failure::Input(error)) => complain(&error.to_string(), Exit::BadInput),
            Err(Failure::Io(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => Exit::Answered,
            Err(Failure::Io(cause)) => {
                complain(&format!("input or output failed: {cause}"), Exit::BadInput)
            }
            Err(Failure::Stopped(limit, reached)) => {
                let message = format!("{} {reached}. {}", limit.cause(), limit.advice());
                if self.common.json {
                    let _ = self.object(
                        json!({"status": "limit", "limit": limit.to_string(), "message": message}),
                    );
                }
                complain(&message, Exit::Limit)
            }
        };
        ExitCode::from(exit.status())
    }
}

fn show(bar: &ProgressBar, ascii: bool, progress: &Progress) {
    if !bar.is_hidden() {
        bar.reset();
        let line = limits::progress(progress);
        bar.set_message(if ascii { to_ascii(&line) } else { line });
    }
}
