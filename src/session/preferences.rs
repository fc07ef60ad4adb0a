//! What a user has chosen once for every later run.

use crate::files;
use crate::language::Language;
use crate::notation::{Result, error};
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::path::Path;

const NAME: &str = "preferences.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Preferences {
    version: u32,
    /// A language's code. With none, the locale decides.
    language: Option<String>,
}

/// A file that cannot be used counts as no choice, and must not keep the program from starting.
pub(crate) fn chosen_language(folder: &Path) -> Option<Language> {
    let json = std::fs::read(folder.join(NAME)).ok()?;
    let preferences: Preferences = serde_json::from_slice(&json).ok()?;
    Language::from_code(&preferences.language?)
}

pub(crate) fn keep_language(folder: &Path, language: Option<Language>) -> Result<()> {
    let preferences = Preferences {
        version: VERSION,
        language: language.map(|language| language.code().into()),
    };
    let write = |file: &mut std::fs::File| file.write_all(&serde_json::to_vec(&preferences)?);
    files::replace_private(&folder.join(NAME), write).map_err(|cause| {
        let cause = files::reason(&cause);
        error!("cannot write in {}: {cause}", folder.display(), cause)
    })
}
