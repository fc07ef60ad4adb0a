//! The state file: unfinished work, kept from one run to the next.

use super::setting::{self, Setting, Stored};
use crate::files;
use crate::notation::{self, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

const VERSION: u32 = 1;

/// One screen's unfinished work, such as a problem with its rules and the moves played.
///
/// It is written and read through its settings. Reading starts from the default.
pub(crate) trait Work: Default + 'static {
    /// Its parts, in the order to read them. Their keys are in users' files, and never change.
    fn settings() -> Vec<Setting<Self>>;

    fn to_stored(&self) -> Stored {
        setting::store(&Self::settings(), self)
    }

    fn from_stored(stored: &[(String, String)]) -> Result<Self> {
        let mut work = Self::default();
        setting::restore(&Self::settings(), &mut work, stored)?;
        Ok(work)
    }
}

/// For a screen that keeps nothing.
impl Work for () {
    fn settings() -> Vec<Setting<Self>> {
        Vec::new()
    }
}

/// Each screen's work, by the screen's id.
pub(crate) type SavedWork = BTreeMap<String, Stored>;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    screens: SavedWork,
}

/// What became of a state file that is damaged, or from a newer release.
#[derive(Debug)]
pub(crate) enum Unusable {
    SetAsideAs(PathBuf),
    LeftAt(PathBuf),
}

pub(crate) struct StateFile {
    path: PathBuf,
}

impl StateFile {
    /// The user's own, if the user has a home.
    pub fn usual() -> Option<Self> {
        let path = files::state_folder().ok()?.join("state.json");
        Some(Self { path })
    }

    pub fn load(&self) -> std::result::Result<SavedWork, Unusable> {
        if !self.path.is_file() {
            return Ok(SavedWork::new());
        }
        self.read().ok_or_else(|| self.set_aside())
    }

    fn read(&self) -> Option<SavedWork> {
        let text = notation::read_file(&self.path).ok()?;
        let contents: Contents = serde_json::from_str(&text).ok()?;
        (contents.version == VERSION).then_some(contents.screens)
    }

    fn set_aside(&self) -> Unusable {
        let mut names = (1..).map(|copy| self.path.with_extension(format!("damaged-{copy}")));
        let unused = names.find(|name| !name.exists()).unwrap_or_default();
        match std::fs::rename(&self.path, &unused) {
            Ok(()) => Unusable::SetAsideAs(unused),
            Err(_) => Unusable::LeftAt(self.path.clone()),
        }
    }

    /// Replaces the work of the screens named; empty work removes it. Other screens' work, perhaps
    /// from another window, stays.
    pub fn store(&self, changes: SavedWork) -> std::io::Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let mut screens = self.load().unwrap_or_default();
        screens.extend(changes);
        screens.retain(|_, work| !work.is_empty());
        let json = serde_json::to_vec(&Contents {
            version: VERSION,
            screens,
        })?;
        files::replace_private(&self.path, |file| file.write_all(&json))
    }
}
