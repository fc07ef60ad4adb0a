//! The files of saved work. Each holds one screen of one window, and only that window writes it,
//! so windows need no lock and never overwrite each other.

use super::work::Content;
use crate::files;
use crate::notation::{Result, error};
use crate::session::Stored;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

const VERSION: u32 = 2;
/// Version 1 had this one file for every screen. It is read where it lies, and never changed.
const VERSION_1_NAME: &str = "state.json";
const PREFIX: &str = "work-";
pub(super) const KEPT_A_SCREEN: usize = 20;
const BEGINNING_CHARACTERS: usize = 80;

/// When work was saved, in microseconds since 1970. It also tells one save from another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Stamp(u64);

impl Stamp {
    fn of(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self(since_1970.as_micros() as u64)
    }

    pub(super) fn now() -> Self {
        Self::of(SystemTime::now())
    }

    pub fn age(self) -> Duration {
        Duration::from_micros(Self::now().0.saturating_sub(self.0))
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
struct Version1 {
    screens: BTreeMap<String, Stored>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    version: u32,
    screen: String,
    pub saved_at: Stamp,
    /// The work that was resumed to make this, which is then no longer offered.
    continues: Option<Stamp>,
    /// It is empty if the resumed work was finished or undone.
    pub work: Content,
}

/// A record without its bulk.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Summary {
    pub screen: String,
    pub saved_at: Stamp,
    /// How its problem begins.
    pub beginning: String,
    pub is_empty: bool,
    continues: Option<Stamp>,
    path: PathBuf,
}

/// A file that cannot be used. None is ever destroyed.
#[derive(Debug, PartialEq)]
pub(crate) enum Unusable {
    /// A damaged one, at its new name.
    SetAside(PathBuf),
    Unreadable(PathBuf),
    Newer(PathBuf),
}

#[derive(Default)]
pub(crate) struct Listing {
    /// The newest first.
    pub recent: Vec<Summary>,
    pub unusable: Vec<Unusable>,
}

impl Listing {
    /// Whether it was finished, or taken further in a later file.
    fn is_spent(&self, summary: &Summary) -> bool {
        let continues_it = |later: &Summary| later.continues == Some(summary.saved_at);
        summary.is_empty || self.recent.iter().any(continues_it)
    }

    /// The latest unfinished work of each screen, the newest first.
    pub fn latest(&self) -> Vec<Summary> {
        let mut screens = BTreeSet::new();
        let mut latest = Vec::new();
        for summary in &self.recent {
            if !self.is_spent(summary) && screens.insert(&summary.screen) {
                latest.push(summary.clone());
            }
        }
        latest
    }
}

/// The folder of saved work, as one window sees it.
#[derive(Clone)]
pub(crate) struct Store {
    folder: PathBuf,
    /// How the names of this window's files begin.
    own_prefix: String,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        let Stamp(opened_at) = Stamp::now();
        Self {
            folder,
            own_prefix: format!("{PREFIX}{opened_at}-{}-", std::process::id()),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            let name = name_of(&path);
            let is_work = name.starts_with(PREFIX) && name.ends_with(".json");
            if !(is_work || name == VERSION_1_NAME) || !path.is_file() {
                continue;
            }
            match read(&path) {
                Ok(records) => {
                    let summaries = records.iter().map(|record| summarise(record, &path));
                    listing.recent.extend(summaries);
                }
                Err(unusable) => listing.unusable.push(unusable),
            }
        }
        listing.recent.sort_by_key(|it| Reverse(it.saved_at));
        listing
    }

    pub fn list_other_windows(&self) -> Listing {
        let mut listing = self.list();
        let is_own = |summary: &Summary| name_of(&summary.path).starts_with(&self.own_prefix);
        listing.recent.retain(|summary| !is_own(summary));
        listing
    }

    /// This window's file for a slot.
    fn path(&self, slot: usize) -> PathBuf {
        self.folder.join(format!("{}{slot}.json", self.own_prefix))
    }

    pub(super) fn write(
        &self,
        slot: usize,
        screen: &str,
        continues: Option<Stamp>,
        work: Content,
    ) -> Result<()> {
        let path = self.path(slot);
        let is_new = !path.exists();
        let record = Record {
            version: VERSION,
            screen: screen.into(),
            saved_at: Stamp::now(),
            continues,
            work,
        };
        let write = |file: &mut fs::File| file.write_all(&serde_json::to_vec(&record)?);
        files::replace_private(&path, write).map_err(|cause| self.fault(&cause))?;
        if is_new {
            self.prune(screen);
        }
        Ok(())
    }

    pub(super) fn remove(&self, slot: usize) -> Result<()> {
        match fs::remove_file(self.path(slot)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(self.fault(&cause)),
            _ => Ok(()),
        }
    }

    fn fault(&self, cause: &io::Error) -> crate::notation::Error {
        let cause = files::reason(cause);
        error!("cannot write in {}: {cause}", self.folder.display(), cause)
    }

    /// Keeps a screen's files few. Spent work goes before any that was never resumed.
    fn prune(&self, screen: &str) {
        let listing = self.list();
        let is_ours = |it: &&Summary| it.screen == screen && name_of(&it.path) != VERSION_1_NAME;
        let mut files: Vec<&Summary> = listing.recent.iter().filter(is_ours).collect();
        files.sort_by_key(|summary| listing.is_spent(summary));
        for summary in files.iter().skip(KEPT_A_SCREEN) {
            // Another window may have been quicker.
            let _ = fs::remove_file(&summary.path);
        }
    }
}

impl Summary {
    /// The record as it is now. A window that is still open may have taken it further.
    pub fn load(&self) -> Result<Record> {
        let mut records = read(&self.path).unwrap_or_default().into_iter();
        let record = records.find(|record| record.screen == self.screen);
        record.ok_or_else(|| error!("{} can no longer be read", self.path.display()))
    }
}

fn name_of(path: &Path) -> &str {
    let name = path.file_name().and_then(|name| name.to_str());
    name.unwrap_or_default()
}

fn summarise(record: &Record, path: &Path) -> Summary {
    let text = record.work.telling_text();
    Summary {
        screen: record.screen.clone(),
        saved_at: record.saved_at,
        beginning: text.chars().take(BEGINNING_CHARACTERS).collect(),
        is_empty: record.work.is_empty(),
        continues: record.continues,
        path: path.into(),
    }
}

fn read(path: &Path) -> std::result::Result<Vec<Record>, Unusable> {
    let json = match fs::read(path) {
        Ok(json) => json,
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(_) => return Err(Unusable::Unreadable(path.into())),
    };
    let records = match serde_json::from_slice(&json) {
        Ok(Versioned { version: 1 }) => serde_json::from_slice(&json).map(|old| migrate(old, path)),
        Ok(Versioned { version: VERSION }) => serde_json::from_slice(&json).map(|it| vec![it]),
        Ok(Versioned { .. }) => return Err(Unusable::Newer(path.into())),
        Err(fault) => Err(fault),
    };
    records.map_err(|_| set_aside(path))
}

/// Version 1 had no times, so the file's own stands in.
fn migrate(old: Version1, path: &Path) -> Vec<Record> {
    let modified = fs::metadata(path).and_then(|file| file.modified());
    let Stamp(modified) = Stamp::of(modified.unwrap_or(UNIX_EPOCH));
    let mut records = Vec::new();
    for (index, (screen, values)) in (0..).zip(old.screens) {
        records.push(Record {
            version: VERSION,
            screen,
            saved_at: Stamp(modified.wrapping_sub(index)),
            continues: None,
            work: Content {
                values,
                field: None,
            },
        });
    }
    records
}

fn set_aside(path: &Path) -> Unusable {
    let mut names = (1..).map(|copy| path.with_extension(format!("damaged-{copy}")));
    let unused = names.find(|name| !name.exists()).unwrap_or_default();
    match fs::rename(path, &unused) {
        Ok(()) => Unusable::SetAside(unused),
        Err(_) => Unusable::Unreadable(path.into()),
    }
}
