//! The large tables on disk.
//!
//! A file is a header of 4,096 bytes and then each group's bits. The header is one line,
//! `searchlab tables VERSION SIZE GROUPS CRC32`, padded with zeros.

use super::build::{self, Order};
use super::partition::{CORNER, Partition, Tier};
use super::table::Table;
use crate::budget::{Budget, Limit, Meter};
use crate::files;
use crate::grid::Grid;
use crate::notation::{Error, Named, Result, bail, error, named_enum};
use crate::text::joined;
use memmap2::Mmap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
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

/// Why a file cannot be trusted.
#[derive(Clone)]
enum Defect {
    Unreadable(String),
    OtherFormat,
    WrongSize,
    WrongChecksum,
}

/// A table for each group.
pub(crate) type Stored = Arc<[Arc<Table>]>;

type Loaded = std::result::Result<Stored, Defect>;

/// What loading each set gave, so that a batch checks a file once.
static LOADED: Mutex<[Option<Loaded>; 2]> = Mutex::new([None, None]);

impl TableSet {
    pub fn serving(grid: Grid) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| set.grid() == grid)
    }

    fn grid(self) -> Grid {
        match self {
            Self::Fifteen => Grid::new(4, 4),
            Self::TwentyFour => Grid::new(5, 5),
        }
    }

    fn partition(self) -> Partition {
        let [unturned, _] = Partition::pair(self.grid(), CORNER, Tier::Large);
        unturned
    }

    fn orders(self) -> Vec<Order> {
        build::orders(self.grid(), self.partition().wanted())
    }

    pub fn path(self) -> Result<PathBuf> {
        Ok(files::cache_folder()?.join(format!("{self}.tables")))
    }

    pub fn exists(self) -> bool {
        self.path().is_ok_and(|path| path.exists())
    }

    pub fn bytes(self) -> Bytes {
        let orders = self.orders();
        let all: usize = orders.iter().map(|order| order.layout.bytes()).sum();
        Bytes {
            disk: (HEADER_BYTES + all) as u64,
            memory: build::peak_bytes(&orders) as u64,
        }
    }

    /// How every header of this set and version begins.
    fn signature(self) -> String {
        format!("searchlab tables {VERSION} {self} ")
    }

    fn header(self, checksum: u32) -> Vec<u8> {
        let signature = self.signature();
        let groups = self.partition().groups;
        let groups = joined(groups.iter().map(|group| format!("{group:x}")), ",");
        let mut header = format!("{signature}{groups} {checksum:08x}\n").into_bytes();
        header.resize(HEADER_BYTES, 0);
        header
    }

    pub fn build(self, meter: &mut Meter) -> std::result::Result<(), BuildError> {
        let path = self.path().map_err(BuildError::Failed)?;
        let cannot_write = |cause| {
            BuildError::Failed(error!(
                "cannot write {path}: {cause}; \
                 set SEARCHLAB_CACHE to a folder that you can write to and that has room",
                path = path.display(),
                cause
            ))
        };
        // A folder that cannot be written to should fail now, not after the work.
        files::check_writable(&path).map_err(cannot_write)?;
        let tables = build::tables(&self.orders(), meter).map_err(BuildError::Stopped)?;
        files::replace(&path, |file| self.write(&tables, file)).map_err(cannot_write)?;
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        loaded[self as usize] = None;
        Ok(())
    }

    fn write(self, tables: &[Arc<Table>], file: &mut File) -> io::Result<()> {
        let mut checksum = crc32fast::Hasher::new();
        for table in tables {
            checksum.update(table.bits());
        }
        file.write_all(&self.header(checksum.finalize()))?;
        for table in tables {
            file.write_all(table.bits())?;
        }
        let mut permissions = file.metadata()?.permissions();
        permissions.set_readonly(true);
        file.set_permissions(permissions)
    }

    /// Deletes the set's file. Says whether there was one.
    pub fn remove(self) -> Result<bool> {
        let path = self.path()?;
        if !path.exists() {
            return Ok(false);
        }
        if let Err(cause) = std::fs::remove_file(&path) {
            bail!(
                "cannot remove {path}: {cause}",
                path = path.display(),
                cause
            );
        }
        Ok(true)
    }

    /// Sets aside the memory that [`Self::load`] takes.
    pub fn reserve(self, budget: &mut Budget) -> std::result::Result<(), Limit> {
        let file = self.path().ok().and_then(|path| path.metadata().ok());
        budget.reserve_shared(file.map_or(0, |file| file.len() as usize))
    }

    /// `None` if the set has not been built; an error if its file cannot be trusted.
    pub fn load(self) -> Option<Result<Stored>> {
        let path = self.path().ok().filter(|path| path.exists())?;
        let ignored = |defect| {
            let cause = match defect {
                Defect::Unreadable(cause) => cause,
                Defect::OtherFormat => tr!(
                    "it is not a {set} table file of format {VERSION}",
                    set = self,
                    VERSION
                ),
                Defect::WrongSize => tr!("it is damaged (its size is wrong)"),
                Defect::WrongChecksum => tr!("it is damaged (its checksum is wrong)"),
            };
            error!(
                "{path} is ignored: {cause}; run 'searchlab tables build {self}' to replace it",
                path = path.display(),
                cause,
                self
            )
        };
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let result = loaded[self as usize].get_or_insert_with(|| self.read(&path));
        Some(result.clone().map_err(ignored))
    }

    fn read(self, path: &Path) -> Loaded {
        let memory = Arc::new(
            self.contents(path)
                .map_err(|cause| Defect::Unreadable(cause.to_string()))?,
        );
        if !memory.starts_with(self.signature().as_bytes()) {
            return Err(Defect::OtherFormat);
        }
        let mut tables = Vec::new();
        let mut end = HEADER_BYTES;
        for Order { layout, homes, .. } in self.orders() {
            let start = end;
            end += layout.bytes();
            let table = Table::new(layout, homes, CORNER, memory.clone(), start);
            tables.push(Arc::new(table));
        }
        if memory.len() != end {
            return Err(Defect::WrongSize);
        }
        let (header, bits) = memory.split_at(HEADER_BYTES);
        if header != self.header(crc32fast::hash(bits)) {
            return Err(Defect::WrongChecksum);
        }
        Ok(tables.into())
    }

    /// A map breaks if its file is written over, so most files are copied into memory. Copying the
    /// 4x4 tables would take longer than many solves, so they are mapped if they are read-only.
    fn contents(self, path: &Path) -> io::Result<Mmap> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if self == Self::Fifteen && metadata.permissions().readonly() {
            return map(&file);
        }
        let mut copy =
            build::zeroed(metadata.len() as usize).map_err(|_| io::ErrorKind::OutOfMemory)?;
        file.read_exact(&mut copy)?;
        copy.make_read_only()
    }
}

fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: the file is read-only, and we replace one by renaming, so the mapped bytes stay as
    // they are. They are only ever read as bytes.
    let memory = unsafe { Mmap::map(file) }?;
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

#[cfg(test)]
mod tests {
    use super::super::Frame;
    use super::*;
    use crate::problems::puzzle::{Board, UsualGoal};

    #[test]
    fn every_goal_uses_all_the_stored_tables_but_that_of_the_blanks_block() {
        for &set in TableSet::ALL {
            let grid = set.grid();
            let unfilled = Arc::new(build::zeroed(1).unwrap().make_read_only().unwrap());
            let table =
                |order: Order| Table::new(order.layout, order.homes, CORNER, unfilled.clone(), 0);
            let stored: Vec<Table> = set.orders().into_iter().map(table).collect();
            for blank in 0..grid.cells() {
                let mut goal = Board::goal(grid, UsualGoal::First);
                goal.tiles.swap(0, blank);
                let home = Frame::new(&goal).blank;
                let first = Partition::pair(grid, home, Tier::first(home, true));
                for partition in first
                    .iter()
                    .chain(&Partition::pair(grid, home, Tier::Large))
                {
                    let is_used = |table: &Table| {
                        let mut wanted = partition.wanted();
                        wanted.any(|(homes, blank)| table.serves(grid, homes, blank))
                    };
                    assert!(stored[1..].iter().all(is_used), "{goal}");
                    assert_eq!(is_used(&stored[0]), home == CORNER, "{goal}");
                }
            }
        }
    }

    #[test]
    fn writing_over_a_file_leaves_the_tables_in_use_as_they_were() {
        let bytes = vec![7; 3 * HEADER_BYTES];
        for &set in TableSet::ALL {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, &bytes).unwrap();
            let contents = set.contents(file.path()).unwrap();
            std::fs::write(&file, "short").unwrap();
            assert_eq!(contents[..], bytes);
        }
    }
}
