//! Offering saved work, taking it up, and taking that back.

use super::host::AnyWork;
use super::lists::closing_entry;
use super::overlay::{Focus, Overlay, Pick};
use super::screens::Loaded;
use super::state::App;
use crate::notation::{Error, Result, bail, excerpt, unknown};
use crate::present::draw::Ink;
use crate::present::words::{paragraph, sentence, series};
use crate::session::Stored;
use crate::session::saved::{Listing, Store, Summary, Unusable};
use crate::text::{clipped, joined, padded};
use crate::tui::widgets::{Entry, Picker};
use std::collections::BTreeMap;
use std::time::Duration;

const TITLE_COLUMNS: usize = 13;
const BEGINNING_COLUMNS: usize = 38;

/// How each screen reads its work, by its id.
type Readers = BTreeMap<&'static str, fn(&Stored, &mut Vec<String>) -> Result<AnyWork>>;

/// One screen's work, or why it could not be read.
struct Attempt {
    screen: String,
    loaded: Result<Loaded>,
}

fn load(summary: &Summary, readers: &Readers) -> Result<Loaded> {
    let Some(read) = readers.get(summary.screen.as_str()) else {
        return Err(unknown(
            phrase!("screen"),
            &summary.screen,
            readers.keys().copied(),
        ));
    };
    let record = summary.load()?;
    let mut skipped = Vec::new();
    let work = match record.work.values.as_slice() {
        [] => None,
        _ => Some(read(&record.work.values, &mut skipped)?),
    };
    Ok(Loaded {
        saved_at: record.saved_at,
        work,
        field: record.work.field,
        skipped,
    })
}

impl App {
    /// Tells of what earlier runs have left.
    pub fn offer(&mut self, listing: &Listing) {
        let latest = listing.latest();
        self.is_offering = !latest.is_empty() && !self.has_had_input;
        if let Some(unusable) = listing.unusable.first() {
            self.context.say(Ink::Bad, unusable_notice(unusable));
        } else if self.is_offering && self.context.notice.is_none() {
            let titles = latest.iter().map(|it| self.screens.title_of(&it.screen));
            let titles = series(titles);
            let notice = tr!("Press R to resume your unfinished work: {titles}.", titles);
            self.context.say(Ink::Waiting, notice);
        }
    }

    pub(super) fn resume_latest(&mut self) -> Result<()> {
        let store = self.store.clone()?;
        self.resume(move || store.list_other_windows().latest())
    }

    /// `find` gives the work to resume, the newest first.
    pub(super) fn resume(
        &mut self,
        find: impl FnOnce() -> Vec<Summary> + Send + 'static,
    ) -> Result<()> {
        let entries = self.screens.entries().iter();
        let readers: Readers = entries.map(|entry| (entry.id, entry.read_work)).collect();
        let read = move || {
            let attempt = |summary: Summary| Attempt {
                loaded: load(&summary, &readers),
                screen: summary.screen,
            };
            // Backwards, so that the newest is left open.
            find().into_iter().rev().map(attempt).collect()
        };
        self.start_file_job(phrase!("Reading your saved work"), read, Self::take_up)
    }

    fn take_up(&mut self, attempts: Vec<Attempt>) -> Result<()> {
        if attempts.is_empty() {
            bail!("there is no unfinished work to resume");
        }
        let mut displaced = self.screens.displacing_nothing();
        let mut resumed = Vec::new();
        let mut faults = Vec::new();
        let mut open_field = None;
        for Attempt { screen, loaded } in attempts {
            let title = self.screens.title_of(&screen).to_owned();
            let restored = loaded.and_then(|loaded| {
                let field = loaded.field.clone();
                faults.extend(loaded.skipped.iter().map(|key| skip_notice(key, &title)));
                let context = &mut self.context;
                self.screens
                    .restore(&screen, loaded, &mut displaced, context)?;
                Ok(field)
            });
            match restored {
                Ok(field) => {
                    open_field = field;
                    resumed.push(title);
                }
                Err(error) => faults.push(refusal_notice(error, &title)),
            }
        }
        let ink = if faults.is_empty() {
            Ink::Good
        } else {
            Ink::Bad
        };
        let mut sentences = faults;
        if !resumed.is_empty() {
            let titles = series(resumed);
            sentences.insert(0, tr!("Resumed: {titles}. Press u to undo that.", titles));
            self.is_offering = false;
            self.overlay = None;
            self.focus = Focus::Screen;
            if let Some(field) = open_field {
                self.reopen(&field);
            }
            self.displaced = Some(displaced);
        }
        self.context.say(ink, paragraph(sentences));
        Ok(())
    }

    pub(super) fn list_recent_work(&mut self) -> Result<()> {
        let store: Store = self.store.clone()?;
        let saver = self.saver.clone();
        let list = move || {
            // The list is to have this window's work too. A failure is reported on its own.
            let _ = saver.flush();
            store.list()
        };
        self.start_file_job(
            phrase!("Reading your saved work"),
            list,
            Self::show_recent_work,
        )
    }

    fn show_recent_work(&mut self, listing: Listing) -> Result<()> {
        let mut entries = Vec::new();
        for summary in listing.recent.into_iter().filter(|it| !it.is_empty) {
            let title = self.screens.title_of(&summary.screen);
            let beginning = joined(summary.beginning.split_whitespace(), " ");
            entries.push(Entry {
                group: "",
                name: padded(title, TITLE_COLUMNS) + &age(summary.saved_at.age()),
                detail: clipped(&beginning, BEGINNING_COLUMNS),
                value: Pick::Work(summary),
            });
        }
        if entries.is_empty() {
            bail!("there is no saved work yet");
        }
        entries.push(closing_entry(""));
        if !self.is_typing() {
            self.overlay = Some(Overlay::List(Picker::new(phrase!("Recent work"), entries)));
        }
        Ok(())
    }
}

fn age(age: Duration) -> String {
    const MINUTES_AN_HOUR: u64 = 60;
    const MINUTES_A_DAY: u64 = 24 * MINUTES_AN_HOUR;
    let time = match age.as_secs() / 60 {
        0 => return phrase!("just now").into(),
        minutes @ ..MINUTES_AN_HOUR => counted!(minutes, "{n} minute" | "{n} minutes"),
        minutes @ ..MINUTES_A_DAY => counted!(minutes / MINUTES_AN_HOUR, "{n} hour" | "{n} hours"),
        minutes => counted!(minutes / MINUTES_A_DAY, "{n} day" | "{n} days"),
    };
    tr!("{time} ago", time)
}

fn skip_notice(key: &str, title: &str) -> String {
    let key = excerpt(key);
    tr!(
        "{title} cannot use the saved setting '{key}', and has left it out.",
        title,
        key
    )
}

fn refusal_notice(error: Error, title: &str) -> String {
    sentence(&tr!("cannot resume {title}: {error}", title, error))
}

fn unusable_notice(unusable: &Unusable) -> String {
    match unusable {
        Unusable::SetAside(path) => {
            let path = path.display();
            tr!(
                "Some saved work is damaged; it is set aside as {path}.",
                path
            )
        }
        Unusable::Unreadable(path) => {
            let path = path.display();
            tr!(
                "The saved work in {path} cannot be read, and is left as it is.",
                path
            )
        }
        Unusable::Newer(path) => {
            let path = path.display();
            tr!(
                "The saved work in {path} is from a newer searchlab, and is left as it is.",
                path
            )
        }
    }
}
