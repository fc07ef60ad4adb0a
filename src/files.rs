//! Where our files live, and writing them so that nothing is ever half-written or lost.

use crate::notation::{Result, bail, error};
use etcetera::BaseStrategy;
use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};
use tempfile::NamedTempFile;

const OWN_FOLDER: &str = "searchlab";
/// The umask decides who may read, as for any file: a lab can share one set of tables.
const USUAL_FILE_MODE: u32 = 0o666;
const PRIVATE_FILE_MODE: u32 = 0o600;
const PRIVATE_FOLDER_MODE: u32 = 0o700;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Shared by all who have a draft on disk.
static DRAFTING: RwLock<()> = RwLock::new(());

fn folder(variable: &str, usual: impl FnOnce(&dyn BaseStrategy) -> PathBuf) -> Result<PathBuf> {
    if let Some(chosen) = std::env::var_os(variable).filter(|value| !value.is_empty()) {
        return Ok(chosen.into());
    }
    let base = etcetera::choose_base_strategy()
        .map_err(|_| error!("there is no home folder; set {variable}", variable))?;
    Ok(usual(&base).join(OWN_FOLDER))
}

pub(crate) fn cache_folder() -> Result<PathBuf> {
    folder("SEARCHLAB_CACHE", |base| base.cache_dir())
}

pub(crate) fn state_folder() -> Result<PathBuf> {
    folder("SEARCHLAB_STATE", |base| {
        base.state_dir().unwrap_or_else(|| base.data_dir())
    })
}

/// Why a file could not be used. The system's own words are in English only.
pub(crate) fn reason(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::NotFound => tr!("no such file or folder"),
        io::ErrorKind::PermissionDenied => tr!("permission denied"),
        io::ErrorKind::IsADirectory => tr!("it is a folder"),
        io::ErrorKind::NotADirectory => tr!("a part of the path is not a folder"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("the disk is read-only"),
        io::ErrorKind::StorageFull => tr!("no space is left on the disk"),
        io::ErrorKind::QuotaExceeded => tr!("your disk quota is used up"),
        _ => cause.to_string(),
    }
}

/// Makes a folder that only its owner can enter. Of folders that exist, only our own is closed:
/// one that the user chose may be shared on purpose.
pub(crate) fn make_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(PRIVATE_FOLDER_MODE)
        .create(folder)?;
    let mode = fs::metadata(folder)?.permissions().mode();
    if folder.ends_with(OWN_FOLDER) && mode & 0o077 != 0 {
        fs::set_permissions(folder, Permissions::from_mode(mode & PRIVATE_FOLDER_MODE))?;
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

/// Where a chain of symbolic links ends, even if no file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other(phrase!(
        "its symbolic links go round in a circle"
    )))
}

/// A temporary file in `path`'s folder, which is made if need be. It is deleted when dropped.
fn draft_beside(path: &Path, mode: u32) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(|cause| match cause.kind() {
        // What exists is a file in the folder's place, and not the file to be written.
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => cause,
    })?;
    tempfile::Builder::new()
        .permissions(Permissions::from_mode(mode))
        .prefix(".searchlab-")
        .tempfile_in(folder)
}

/// Fails now if [`replace`] would fail after long work.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    draft_beside(&behind_links(path)?, PRIVATE_FILE_MODE).map(drop)
}

/// Writes a whole file, then puts it in `path`'s place in one step. A file that was there keeps
/// its mode, and a symbolic link to it stays a link.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    replace_or_create(path, USUAL_FILE_MODE, write)
}

/// [`replace`] for the user's saved work. A new file, and its folder, are for their owner alone.
pub(crate) fn replace_private(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    make_private_folder(folder_of(path))?;
    replace_or_create(path, PRIVATE_FILE_MODE, write)
}

fn replace_or_create(
    path: &Path,
    mode_if_new: u32,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, is to be written to and not replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&mut File::options().write(true).open(path)?);
    }
    let path = behind_links(path)?;
    let _drafting = DRAFTING.read();
    let mut draft = match old {
        Some(old) => {
            let draft = draft_beside(&path, PRIVATE_FILE_MODE)?;
            draft.as_file().set_permissions(old.permissions())?;
            draft
        }
        None => draft_beside(&path, mode_if_new)?,
    };
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let _drafting = DRAFTING.read();
    let mut draft = draft_beside(path, USUAL_FILE_MODE)?;
    draft.write_all(text.as_bytes())?;
    draft.persist_noclobber(path)?;
    Ok(())
}

/// Waits for the files that are being written, and holds back any more, so that the program can
/// end without leaving a draft behind.
pub(crate) fn stop_writing() -> RwLockWriteGuard<'static, ()> {
    DRAFTING.write().unwrap_or_else(PoisonError::into_inner)
}

/// What to do about a file that is in the way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum IfExists {
    Refuse,
    /// Refuse, and say that `--force` would replace it.
    SuggestForce,
    Replace,
}

impl IfExists {
    /// For a command that has a `--force` flag.
    pub fn by_flag(force: bool) -> Self {
        if force {
            Self::Replace
        } else {
            Self::SuggestForce
        }
    }
}

/// Saves a user's file.
pub(crate) fn save(path: &Path, text: &str, if_exists: IfExists) -> Result<()> {
    let saved = match if_exists {
        IfExists::Replace => replace(path, |file| file.write_all(text.as_bytes())),
        IfExists::Refuse | IfExists::SuggestForce => create(path, text),
    };
    explain_failure(saved, path, if_exists)
}

/// Refuses before long work a file that [`save`] would refuse after it.
pub(crate) fn check_can_save(path: &Path, if_exists: IfExists) -> Result<()> {
    let checked = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(_) if if_exists != IfExists::Replace => Err(io::ErrorKind::AlreadyExists.into()),
        Ok(old) if !old.is_file() => Ok(()),
        _ => check_writable(path),
    };
    explain_failure(checked, path, if_exists)
}

fn explain_failure(written: io::Result<()>, path: &Path, if_exists: IfExists) -> Result<()> {
    let Err(cause) = written else {
        return Ok(());
    };
    let is_in_the_way = cause.kind() == io::ErrorKind::AlreadyExists;
    let path = path.display();
    match if_exists {
        IfExists::Refuse if is_in_the_way => {
            bail!("{path} exists already; choose another name", path)
        }
        IfExists::SuggestForce if is_in_the_way => {
            bail!(
                "{path} exists already; choose another name, or add --force to replace it",
                path
            )
        }
        _ => bail!("cannot write {path}: {cause}", path, cause = reason(&cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::symlink;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("marks.csv");
        let link = folder.path().join("link.csv");
        symlink("marks.csv", &link).unwrap();
        save(&link, "first", IfExists::Replace).unwrap();
        for kept in [0o600, 0o664] {
            fs::set_permissions(&file, Permissions::from_mode(kept)).unwrap();
            save(&link, "second", IfExists::Replace).unwrap();
            assert_eq!(mode(&file), kept);
        }
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_circle_of_links_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("link", &link).unwrap();
        let refusal = save(&link, "text", IfExists::Replace).unwrap_err();
        assert!(refusal.to_string().contains("circle"));
    }

    #[test]
    fn a_refusal_names_force_only_where_there_is_one() {
        let file = NamedTempFile::new().unwrap();
        let refusal = |if_exists| save(file.path(), "new", if_exists).unwrap_err().to_string();
        assert!(refusal(IfExists::by_flag(false)).contains("--force"));
        assert!(!refusal(IfExists::Refuse).contains("--force"));
        assert_eq!(fs::read_to_string(file.path()).unwrap(), "");
    }

    #[test]
    fn a_file_in_the_place_of_a_folder_is_named_as_the_cause() {
        let file = NamedTempFile::new().unwrap();
        let refusal = save(&file.path().join("below"), "text", IfExists::SuggestForce);
        assert!(refusal.unwrap_err().to_string().contains("not a folder"));
    }

    #[test]
    fn saved_work_is_private_but_a_chosen_folder_stays_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let mode_after_saving = |name: &str, mode_before: Option<u32>| {
            let folder = home.path().join(name);
            if let Some(before) = mode_before {
                fs::create_dir(&folder).unwrap();
                fs::set_permissions(&folder, Permissions::from_mode(before)).unwrap();
            }
            let file = folder.join("state.json");
            replace_private(&file, |file| file.write_all(b"{}")).unwrap();
            assert_eq!(mode(&file), 0o600);
            mode(&folder)
        };
        assert_eq!(mode_after_saving("new", None), 0o700);
        assert_eq!(mode_after_saving(OWN_FOLDER, Some(0o755)), 0o700);
        assert_eq!(mode_after_saving("shared", Some(0o755)), 0o755);
    }
}
