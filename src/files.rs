//! Where our files live, and writing them so that nothing is ever half-written or lost.

use crate::notation::{Result, bail, error};
use etcetera::BaseStrategy;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

fn folder(variable: &str, usual: impl FnOnce(&dyn BaseStrategy) -> PathBuf) -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os(variable).filter(|value| !value.is_empty()) {
        return Ok(chosen.into());
    }
    let base = etcetera::choose_base_strategy()
        .map_err(|_| error!("there is no home folder; set {variable}"))?;
    Ok(usual(&base).join("searchlab"))
}

pub(crate) fn cache_folder() -> Result<PathBuf> {
    folder("SEARCHLAB_CACHE", |base| base.cache_dir())
}

pub(crate) fn state_folder() -> Result<PathBuf> {
    folder("SEARCHLAB_STATE", |base| {
        base.state_dir().unwrap_or_else(|| base.data_dir())
    })
}

/// A temporary file in `path`'s folder, which is made if need be. It is deleted when dropped.
pub(crate) fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // The umask decides who may read, as for any file: a lab can share one set of tables.
    builder
        .permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666))
        .prefix(".searchlab-")
        .tempfile_in(folder)
}

/// Writes a whole file, then puts it in `path`'s place in one step.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let mut draft = draft_beside(path)?;
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Saves a user's file. An existing one is replaced only with `overwrite`.
pub(crate) fn save(path: &Path, text: &str, overwrite: bool) -> Result<()> {
    let create = || {
        let mut draft = draft_beside(path)?;
        draft.write_all(text.as_bytes())?;
        draft
            .persist_noclobber(path)
            .map(drop)
            .map_err(|failure| failure.error)
    };
    match if overwrite {
        replace(path, |file| file.write_all(text.as_bytes()))
    } else {
        create()
    } {
        Ok(()) => Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{} exists already; choose another name", path.display())
        }
        Err(cause) => bail!("cannot write {}: {cause}", path.display()),
    }
}
