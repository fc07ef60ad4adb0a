//! The large tables on disk.
//!
//! A file is a header of 4,096 bytes and then each group's bits. The header is one line,
//! `searchlab tables VERSION SIZE GROUPS CRC32`, padded with zeros.

use super::{Frame, Patterns, Table, Tier, build, groups};
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use crate::notation::{Error, Named, Result, bail, error, named_enum};
use crate::text::joined;
use memmap2::Mmap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

const VERSION: u32 = 1;
const HEADER_BYTES: usize = 4096;

named_enum! {
    pub(crate) enum TableSet { Fifteen = "4x4", TwentyFour = "5x5" }
}

/// The room that a set takes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bytes {
    pub disk: u64,
    /// What building it needs.
    pub memory: u64,
}

pub(crate) enum BuildError {
    Stopped(Limit),
    Failed(Error),
}

/// What loading each set gave, so that a batch checks a file once.
static LOADED: Mutex<[Option<Result<Arc<Patterns>>>; 2]> = Mutex::new([None, None]);

impl TableSet {
    /// The set that serves a goal: the right size, with the blank's home in a corner.
    pub fn serving(frame: &Frame) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|set| set.grid() == frame.grid && frame.blank == 0)
    }

    fn grid(self) -> Grid {
        Grid::new(4 + self as usize, 4 + self as usize)
    }

    fn groups(self) -> Vec<u32> {
        groups(self.grid(), 0, Tier::Large, false)
    }

    pub fn path(self) -> Result<PathBuf> {
        Ok(crate::files::cache_folder()?.join(format!("{self}.tables")))
    }

    pub fn exists(self) -> bool {
        self.path().is_ok_and(|path| path.exists())
    }

    pub fn bytes(self) -> Bytes {
        let sizes: Vec<u64> = build::layouts(self.grid(), &self.groups())
            .iter()
            .map(|layout| layout.bytes() as u64)
            .collect();
        let all: u64 = sizes.iter().sum();
        Bytes {
            disk: all + HEADER_BYTES as u64,
            memory: all + 2 * sizes.into_iter().max().unwrap_or(0),
        }
    }

    fn header(self, checksum: u32) -> Vec<u8> {
        let groups = joined(self.groups().iter().map(|group| format!("{group:x}")), ",");
        let mut header =
            format!("searchlab tables {VERSION} {self} {groups} {checksum:08x}\n").into_bytes();
        header.resize(HEADER_BYTES, 0);
        header
    }

    pub fn build(self, meter: &mut Meter) -> std::result::Result<(), BuildError> {
        let path = self.path().map_err(BuildError::Failed)?;
        let advice = "set SEARCHLAB_CACHE to a folder that you can write to and that has room";
        let failed = |cause| {
            BuildError::Failed(error!("cannot write {}: {cause}; {advice}", path.display()))
        };
        // A folder that cannot be written to should fail now, not after the work.
        crate::files::draft_beside(&path).map_err(failed)?;
        let tables =
            build::tables(self.grid(), 0, &self.groups(), meter).map_err(BuildError::Stopped)?;
        let mut checksum = crc32fast::Hasher::new();
        tables
            .iter()
            .for_each(|table| checksum.update(table.bits()));
        let header = self.header(checksum.finalize());
        let write = |file: &mut std::fs::File| {
            file.write_all(&header)?;
            tables
                .iter()
                .try_for_each(|table| file.write_all(table.bits()))
        };
        crate::files::replace(&path, write).map_err(failed)?;
        LOADED.lock().unwrap_or_else(PoisonError::into_inner)[self as usize] = None;
        Ok(())
    }

    /// `None` if the set has not been built; an error if its file cannot be trusted.
    pub fn load(self) -> Option<Result<Arc<Patterns>>> {
        let path = self.path().ok().filter(|path| path.exists())?;
        let ignored = |error| {
            error!(
                "{} is ignored: {error}; run 'searchlab tables build {self}' to replace it",
                path.display()
            )
        };
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        Some(
            loaded[self as usize]
                .get_or_insert_with(|| self.read(&path).map_err(ignored))
                .clone(),
        )
    }

    fn read(self, path: &std::path::Path) -> Result<Arc<Patterns>> {
        let file = std::fs::File::open(path).map_err(|cause| error!("{cause}"))?;
        // SAFETY: table files are replaced by renaming and never changed in place, so the mapped
        // bytes stay as they are, and they are only ever read as bytes.
        let memory = Arc::new(unsafe { Mmap::map(&file) }.map_err(|cause| error!("{cause}"))?);
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        let (groups, mut start) = (self.groups(), HEADER_BYTES);
        let tables = build::layouts(self.grid(), &groups)
            .into_iter()
            .zip(groups)
            .map(|(layout, homes)| {
                start += layout.bytes();
                Arc::new(Table::new(
                    layout.clone(),
                    homes,
                    0,
                    memory.clone(),
                    start - layout.bytes(),
                ))
            });
        let tables = tables.collect();
        if !memory.starts_with(format!("searchlab tables {VERSION} {self} ").as_bytes()) {
            bail!("it is not a {self} table file of format {VERSION}");
        }
        if memory.len() != start {
            bail!("it is damaged (its size is wrong)");
        }
        if memory[..HEADER_BYTES] != self.header(crc32fast::hash(&memory[HEADER_BYTES..])) {
            bail!("it is damaged (its checksum is wrong)");
        }
        Ok(Arc::new(Patterns::new(
            self.grid(),
            Tier::Large,
            tables,
            None,
        )))
    }
}
