//! What a command runs in: its budget, its output and its interrupts.

use super::args::Common;
use super::locale::Locale;
use super::read_as::ReadAs;
use super::streams::Streams;
use super::watchdog::Watchdog;
use crate::budget::{Budget, Limit, Progress, Reached};
use crate::files;
use crate::language::Language;
use crate::notation::{bail, printable};
use crate::present::reading::{Account, Explained};
use crate::present::{Block, Format, formats, limits};
use crate::random::Random;
use crate::session::{Ending, Launch, Look, Opening, RunUi};
use serde_json::{Value, json};
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;
use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(crate) use super::exit::{Exit, Failure, Outcome};

/// How long interrupted work has to print what it found, or to tidy up.
const TIME_TO_ANSWER: Duration = Duration::from_millis(400);
const TIME_TO_TIDY_UP: Duration = Duration::from_secs(60);

/// For a file or a pipe, and for a terminal too narrow to be believed.
const USUAL_COLUMNS: usize = 100;
const FEWEST_COLUMNS: u16 = 40;

pub(crate) struct Console {
    pub common: Common,
    /// The thread's language is English while the output is for programs.
    pub users_language: Language,
    run_ui: RunUi,
    streams: Streams,
    started: Instant,
    /// The limits as the user gave them, with the deadline that began with the command.
    limits: Budget,
    watchdog: Arc<Watchdog>,
    has_warned: AtomicBool,
    read_as: ReadAs,
    /// The reader of standard output has gone, as `head` does.
    is_unread: AtomicBool,
}

/// The width that plain text may take.
pub(super) fn columns() -> usize {
    if io::stdout().is_terminal()
        && let Ok((columns, _rows)) = crossterm::terminal::size()
        && columns >= FEWEST_COLUMNS
    {
        return columns.into();
    }
    USUAL_COLUMNS
}

impl Console {
    pub(super) fn new(common: Common, locale: Locale, run_ui: RunUi) -> Self {
        let limits = Budget {
            time: common.time_limit,
            nodes: common.max_nodes,
            memory: common.max_memory,
            ..Budget::default()
        };
        let limits = limits.starting_now();
        Self {
            run_ui,
            streams: Streams::new(&common, locale.ascii),
            users_language: locale.language,
            started: Instant::now(),
            watchdog: Watchdog::new(limits.deadline, limits.memory),
            limits,
            common,
            has_warned: false.into(),
            read_as: ReadAs::default(),
            is_unread: false.into(),
        }
    }

    /// Ends the program with status 3 if the command overruns a limit that it should have checked.
    pub fn enforce_limits(&self) {
        let watchdog = self.watchdog.clone();
        let streams = self.streams.clone();
        let started = self.started;
        let language = Language::current();
        std::thread::spawn(move || {
            language.select();
            let limit = watchdog.wait_for_overrun();
            // No line and no file is left half written, and no other is begun.
            let _output = io::stdout().lock();
            let _files = files::stop_writing();
            let seconds = started.elapsed().as_secs_f64();
            streams.report_limit(limit, &limits::no_answer(limit, Reached::Unknown, seconds));
            std::process::exit(Exit::Limit.status().into());
        });
    }

    /// Ctrl-C cancels the work, which then prints what it has. With `may_cut_short`, work that does
    /// not end at once, such as waiting for input, is ended for it.
    pub fn catch_interrupts(&self, may_cut_short: bool) {
        let Ok(mut signals) = Signals::new([SIGINT]) else {
            return;
        };
        let cancel = self.limits.cancel.clone();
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

    /// Whether to stop working: the user pressed Ctrl-C, or nobody reads the answers any more.
    pub fn is_interrupted(&self) -> bool {
        self.limits.cancel.load(Ordering::Relaxed)
    }

    /// The command's budget, whose deadline all its phases share. Take it once the problem has been
    /// read: memory counts from then.
    pub fn budget(&self) -> Budget {
        self.watchdog.count_memory_from_now();
        let streams = self.streams.clone();
        Budget {
            listener: Some(Arc::new(move |progress| streams.show(&progress))),
            ..self.limits.clone()
        }
    }

    /// For a command whose time limit is for each move or each problem, and not for the whole.
    pub fn thinking_budget(&self) -> Budget {
        self.allow_thinking();
        Budget {
            deadline: None,
            ..self.budget()
        }
    }

    /// Says that the best answer so far is to be printed, however soon the time is up.
    pub fn allow_thinking(&self) {
        self.watchdog.allow_thinking();
    }

    /// Tests that an answer which takes `bytes` to lay out would fit in memory.
    pub fn require_room_to_write(&self, bytes: usize) -> Result<(), Failure> {
        let fits = self.limits.require(bytes);
        fits.map_err(|limit| Failure::Stopped(limit, Reached::Writing))
    }

    pub fn show(&self, progress: &Progress) {
        self.streams.show(progress);
    }

    /// The user's seed, or a fresh one that is announced so that the result can be had again.
    pub fn seed(&self) -> u64 {
        self.common.seed.unwrap_or_else(|| {
            let seed = Random::fresh_seed();
            self.note(&tr!("using --seed {seed}", seed));
            seed
        })
    }

    pub fn note(&self, text: &str) {
        self.streams.note(text);
    }

    /// For a warning that every problem of a batch would repeat.
    pub fn note_once(&self, text: &str) {
        if !self.has_warned.swap(true, Ordering::Relaxed) {
            self.note(text);
        }
    }

    /// Takes a problem that has been read. Its warnings are given at once, and how it was read
    /// goes with the answer.
    pub fn told<T>(&self, reading: impl Into<Explained<T>>) -> T {
        let Explained { problem, account } = reading.into();
        self.tell(account);
        problem
    }

    pub fn tell(&self, account: Account) {
        for warning in &account.warnings {
            self.note(&tr!("warning: {warning}", warning));
        }
        self.read_as.keep(account);
    }

    /// For output that has no room to say how the problem was read.
    fn note_read_as(&self) {
        if let Some(read_as) = self.read_as.unsaid() {
            self.note(&read_as);
        }
    }

    /// Prints a problem in the plain form, so that it can be saved and read again.
    pub fn show_problem(&self, text: &str) -> Outcome {
        let text = text.trim_end();
        if self.common.json {
            self.object(json!({"problem": text}))?;
        } else {
            self.note_read_as();
            self.write(format!("{}\n", printable(text)).as_bytes())?;
        }
        Ok(Exit::Answered)
    }

    /// With no reader, further work is cancelled, but the command still ends with its own status.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        match self.streams.write(bytes) {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                self.is_unread.store(true, Ordering::Relaxed);
                self.limits.cancel.store(true, Ordering::Relaxed);
                Ok(())
            }
            written => Ok(written?),
        }
    }

    pub fn line(&self, text: &str) -> Result<(), Failure> {
        self.note_read_as();
        self.write((self.streams.for_terminal(text) + "\n").as_bytes())
    }

    /// A line of dialogue, kept out of the way of JSON.
    pub fn aside(&self, text: &str) -> Result<(), Failure> {
        if !self.common.json {
            return self.line(text);
        }
        self.note(text);
        Ok(())
    }

    pub fn object(&self, object: impl Display) -> Result<(), Failure> {
        let mut line = object.to_string();
        self.read_as.add_field(&mut line);
        line.push('\n');
        self.write(line.as_bytes())
    }

    pub fn format(&self) -> Format {
        self.common.format.unwrap_or_default()
    }

    pub fn document(&self, document: &[Block]) -> Result<(), Failure> {
        let is_ascii = self.streams.ascii && self.format() == Format::Text;
        let respelt = is_ascii.then(|| formats::text::with_ascii_tables(document));
        let document = respelt.as_deref().unwrap_or(document);
        let mut text = formats::render(document, self.format(), columns())?;
        if self.format() == Format::Text {
            if let Some(read_as) = self.read_as.unsaid() {
                let lead = formats::render(&[Block::Text(read_as)], Format::Text, columns())?;
                text.insert_str(0, &lead);
            }
            text = self.streams.for_terminal(&text);
        }
        self.note_read_as();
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
        if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
            bail!(
                "the UI needs a terminal that can move its cursor, and TERM is dumb; set TERM, \
                 or see searchlab --help for the commands"
            );
        }
        let launch = Launch {
            opening,
            read_as: self.read_as.paragraphs(),
            look: Look {
                ascii: self.streams.ascii,
                mouse: !self.common.no_mouse,
            },
            budget: Budget {
                deadline: None,
                ..self.limits.clone()
            },
            seed: self.common.seed,
        };
        match (self.run_ui)(launch)? {
            Ending::Quit => Ok(Exit::Answered),
            Ending::Interrupted => Ok(Exit::Interrupted),
        }
    }

    pub fn finish(&self, outcome: Outcome) -> ExitCode {
        // From here on the watchdog has nothing to add.
        std::mem::forget(io::stdout().lock());
        self.streams.clear_progress();
        // A refusal may come of how the problem was read.
        self.note_read_as();
        let is_unread = self.is_unread.load(Ordering::Relaxed);
        let exit = match outcome {
            _ if self.is_interrupted() && !is_unread => Exit::Interrupted,
            Ok(exit) => exit,
            Err(Failure::Stopped(Limit::Cancelled, _)) if is_unread => Exit::Answered,
            Err(failure) => self.report(failure),
        };
        ExitCode::from(exit.status())
    }

    fn report(&self, failure: Failure) -> Exit {
        match failure {
            Failure::Input(error) => {
                self.note(&error.to_string());
                Exit::BadInput
            }
            Failure::Io(cause) => {
                self.note(&tr!(
                    "input or output failed: {cause}",
                    cause = files::reason(&cause)
                ));
                Exit::BadInput
            }
            Failure::Stopped(limit, reached) => {
                let seconds = self.started.elapsed().as_secs_f64();
                let message = limits::no_answer(limit, reached, seconds);
                self.streams.report_limit(limit, &message);
                Exit::Limit
            }
        }
    }
}
