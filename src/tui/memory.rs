//! The state file: unfinished work, kept from one run to the next.

use super::screen::Work;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

/// Each screen's work, by the screen's name.
pub(super) type Kept = BTreeMap<String, Work>;

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    screens: Kept,
}

pub(super) fn path() -> Option<PathBuf> {
    Some(crate::files::state_folder().ok()?.join("state.json"))
}

/// A file that cannot be used is set aside, and the error is the notice of that.
pub(super) fn load(path: &Path) -> Result<Kept, String> {
    if !path.is_file() {
        return Ok(Kept::new());
    }
    match crate::notation::read_file(path)
        .ok()
        .and_then(|text| serde_json::from_str::<File>(&text).ok())
    {
        Some(file) if file.version == VERSION => Ok(file.screens),
        _ => {
            let aside = (1..)
                .map(|copy| path.with_extension(format!("damaged-{copy}")))
                .find(|aside| !aside.exists())
                .unwrap_or_default();
            let fate = std::fs::rename(path, &aside)
                .map_or(format!("{} is ignored", path.display()), |()| {
                    format!("it is set aside as {}", aside.display())
                });
            Err(format!(
                "The saved state is damaged or from a newer searchlab; {fate}."
            ))
        }
    }
}

/// Replaces the work of the screens named; empty work removes it. Other screens' work, perhaps
/// from another window, stays. A home that cannot be written to is no error.
pub(super) fn store(path: &Path, changes: Kept) {
    if changes.is_empty() {
        return;
    }
    let mut screens = load(path).unwrap_or_default();
    screens.extend(changes);
    screens.retain(|_, work| !work.is_empty());
    let _ = crate::files::replace(path, |file| {
        file.write_all(&serde_json::to_vec(&File {
            version: VERSION,
            screens,
        })?)
    });
}
