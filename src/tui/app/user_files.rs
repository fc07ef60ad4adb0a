//! Opening, saving and exporting, off the UI thread: a disk can be slow, and a file large.

use super::overlay::{Draft, Field, Overlay};
use super::state::{App, FileJob};
use crate::files::{self, IfExists};
use crate::notation::{self, Result, bail};
use crate::present::draw::Ink;
use crate::present::{Format, formats};
use crate::tui::framework::Job;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXPORT_COLUMNS: usize = 100;
/// Most files take less than this, and keys typed ahead then meet the result.
const BRIEF_WAIT: Duration = Duration::from_millis(50);
/// How long quitting waits for a file that is being written.
const LAST_WAIT: Duration = Duration::from_secs(20);

impl App {
    /// Runs `work` on a thread of its own, and later gives its result to `then`.
    pub(super) fn start_file_job<T: Send + 'static>(
        &mut self,
        title: &str,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        if self.file_job.job.is_some() {
            bail!("the last file is not done yet; try again in a moment");
        }
        let keep = |file_job: &mut FileJob, result, _: &mut _| {
            file_job.then = Some(Box::new(move |app| then(app, result)));
        };
        self.file_job.job = Job::start(&self.context, title, |_| Ok(work()), keep);
        if let Some(job) = &mut self.file_job.job {
            job.wait(BRIEF_WAIT);
        }
        Ok(())
    }

    pub(super) fn poll_file_job(&mut self) {
        Job::poll(&mut self.file_job, |it| &mut it.job, &mut self.context);
        if let Some(then) = self.file_job.then.take()
            && let Err(error) = then(self)
        {
            self.context.complain(&error);
        }
    }

    pub fn finish_writing(&mut self) {
        if let Some(job) = &mut self.file_job.job {
            job.wait(LAST_WAIT);
        }
    }

    /// After a failure, the field that named the file opens again.
    fn start_for_field<T: Send + 'static>(
        &mut self,
        field: &Field,
        title: &str,
        work: impl FnOnce() -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let mut field = field.clone();
        field.input.is_suggestion = false;
        let screen = self.screens.place();
        self.start_file_job(title, work, move |app, result| {
            let outcome = result.and_then(|value| then(app, value));
            if outcome.is_ok() {
                return outcome;
            }
            if app.is_covered() || app.screens.place() != screen {
                app.draft = Some(Draft { screen, field });
            } else {
                app.overlay = Some(Overlay::Field(field));
            }
            outcome
        })
    }

    pub(super) fn open_file(&mut self, field: &Field) -> Result<()> {
        let path = typed_path(field)?;
        let name = path.display().to_string();
        let place = self.screens.place();
        let answer = move |app: &mut Self, text: String| {
            let screen = app.screens.at_mut(place);
            if let Some(field) = screen.problem_field() {
                let reply = screen.answer(field, &text, &mut app.context);
                reply.map_err(|error| error.at(name))?;
            }
            Ok(())
        };
        self.start_for_field(
            field,
            phrase!("Reading the file"),
            move || read(&path),
            answer,
        )
    }

    pub(super) fn save_file(&mut self, field: &Field) -> Result<()> {
        let Some(file) = self.screen().file() else {
            bail!("this screen has nothing to save");
        };
        self.write_file(field, || Ok((file.write)()))
    }

    pub(super) fn export_file(&mut self, field: &Field) -> Result<()> {
        let format = Format::of_file(&typed_path(field)?)?;
        let document = format.language().during(|| self.screen().export());
        self.write_file(field, move || {
            formats::render(&document, format, EXPORT_COLUMNS)
        })
    }

    fn write_file(
        &mut self,
        field: &Field,
        content: impl FnOnce() -> Result<String> + Send + 'static,
    ) -> Result<()> {
        let path = typed_path(field)?;
        let notice = tr!("Wrote {}.", path.display());
        let write = move || files::save(&path, &content()?, IfExists::Refuse);
        self.start_for_field(field, phrase!("Writing the file"), write, |app, ()| {
            app.context.say(Ink::Good, notice);
            Ok(())
        })
    }
}

fn read(path: &Path) -> Result<String> {
    // A pipe or a device could keep us waiting for ever.
    if path.exists() && !path.is_file() {
        bail!("{} is not a plain file", path.display());
    }
    notation::read_file(path)
}

/// No shell stands between the user and us, so `~/` is ours to expand.
fn typed_path(field: &Field) -> Result<PathBuf> {
    let text = field.input.text();
    let text = text.trim();
    if text.is_empty() {
        bail!("type a file name, or press Esc");
    }
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Ok(home.join(rest));
    }
    Ok(PathBuf::from(text))
}
