//! An ending's tables on disk.
//!
//! A file is one line, `searchlab xiangqi VERSION ENDING CRC32`, and then a byte for each position
//! of each sub-ending, in the order of [`Material::with_sub_endings`].

use super::layout::Layout;
use super::material::Material;
use super::table::Table;
use super::tablebase::{Room, Tablebase};
use crate::budget::{Budget, Limit};
use crate::files;
use crate::notation::{Error, Result, bail, error};
use rustc_hash::FxHashMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
const PREFIX: &str = "xiangqi-";
const SUFFIX: &str = ".tables";

/// Why an ending has no tables.
pub(crate) enum Missing {
    /// It is too large to build unasked, and is not stored.
    NotStored,
    /// Its file cannot be written, or cannot be trusted.
    Failed(Error),
    Stopped(Limit),
}

pub(crate) fn path(material: Material) -> Result<PathBuf> {
    Ok(files::cache_folder()?.join(format!("{PREFIX}{material}{SUFFIX}")))
}

pub(crate) fn file_bytes(material: Material) -> u64 {
    Room::of(material)
        .tables
        .saturating_add(header(material, 0).len()) as u64
}

fn signature(material: Material) -> String {
    format!("searchlab xiangqi {VERSION} {material} ")
}

fn header(material: Material, checksum: u32) -> String {
    format!("{}{checksum:08x}\n", signature(material))
}

/// The endings that have a file, the smallest first.
pub(crate) fn stored() -> Vec<Material> {
    let Some(entries) = files::cache_folder()
        .ok()
        .and_then(|folder| folder.read_dir().ok())
    else {
        return Vec::new();
    };
    let ending_of = |file_name: &str| {
        let name = file_name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
        Material::read(name)
            .ok()
            .filter(|material| material.to_string() == name)
    };
    let mut endings: Vec<Material> = entries
        .flatten()
        .filter_map(|entry| ending_of(entry.file_name().to_str()?))
        .collect();
    endings.sort_by_key(|ending| (Layout::new(*ending).size(), *ending));
    endings
}

pub(super) fn covering(material: Material) -> Option<Material> {
    let covers =
        |ending: &Material| ending.includes(material) || ending.includes(material.flipped());
    stored().into_iter().find(covers)
}

pub(crate) fn build(
    material: Material,
    threads: usize,
    budget: &Budget,
) -> std::result::Result<(), Missing> {
    let path = path(material).map_err(Missing::Failed)?;
    let cannot_write = |cause| {
        Missing::Failed(error!(
            "cannot write {path}: {cause}; \
             set SEARCHLAB_CACHE to a folder that you can write to and that has room",
            path = path.display(),
            cause = files::reason(&cause)
        ))
    };
    // A folder that cannot be written to should fail now, not after the work.
    files::check_writable(&path).map_err(cannot_write)?;
    let tablebase = Tablebase::build(material, threads, budget).map_err(Missing::Stopped)?;
    files::replace(&path, |file| write(&tablebase, file)).map_err(cannot_write)
}

fn checksum(tablebase: &Tablebase) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for ending in tablebase.material.with_sub_endings() {
        hasher.update(&tablebase.table(ending).bytes);
    }
    hasher.finalize()
}

fn write(tablebase: &Tablebase, file: &mut File) -> io::Result<()> {
    file.write_all(header(tablebase.material, checksum(tablebase)).as_bytes())?;
    for ending in tablebase.material.with_sub_endings() {
        file.write_all(&tablebase.table(ending).bytes)?;
    }
    Ok(())
}

/// Deletes an ending's file. Says whether there was one.
pub(crate) fn remove(material: Material) -> Result<bool> {
    let path = path(material)?;
    if !path.exists() {
        return Ok(false);
    }
    if let Err(cause) = std::fs::remove_file(&path) {
        bail!(
            "cannot remove {path}: {cause}",
            path = path.display(),
            cause = files::reason(&cause)
        );
    }
    Ok(true)
}

pub(crate) fn load(material: Material, budget: &Budget) -> std::result::Result<Tablebase, Missing> {
    let path = path(material).map_err(Missing::Failed)?;
    let length = path.metadata().map_or(0, |file| file.len());
    budget.require(length as usize).map_err(Missing::Stopped)?;
    read(material, &path, length).map_err(|cause| {
        Missing::Failed(error!(
            "{path} is ignored: {cause}; run 'searchlab tables build {material}' to replace it",
            path = path.display(),
            cause,
            material
        ))
    })
}

fn read(material: Material, path: &Path, length: u64) -> Result<Tablebase> {
    let mut file = File::open(path).map_err(|cause| error!("{cause}", cause))?;
    let mut next = |count: usize| {
        let mut bytes = Vec::with_capacity(count);
        match (&mut file).take(count as u64).read_to_end(&mut bytes) {
            Ok(_) => Ok(bytes),
            Err(cause) => Err(error!("{cause}", cause)),
        }
    };
    let first_line = next(header(material, 0).len())?;
    if !first_line.starts_with(signature(material).as_bytes()) {
        bail!(
            "it is not a {material} table file of format {VERSION}",
            material,
            VERSION
        );
    }
    if length != file_bytes(material) {
        bail!("it is damaged (its size is wrong)");
    }
    let mut tables = FxHashMap::default();
    for ending in material.with_sub_endings() {
        let layout = Layout::new(ending);
        let bytes = next(layout.size())?;
        tables.insert(ending, Table { layout, bytes });
    }
    let tablebase = Tablebase { material, tables };
    if first_line != header(material, checksum(&tablebase)).as_bytes() {
        bail!("it is damaged (its checksum is wrong)");
    }
    Ok(tablebase)
}
