//! Stored tables, in words and as JSON.

use crate::present::words::megabytes;
use crate::problems::puzzle::patterns::store::TableSet;
use crate::text::padded;
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub(crate) enum Status {
    NotBuilt,
    Built,
    Damaged,
    Removed,
}

/// How one set of tables stands.
pub(crate) struct Listing {
    /// A size of puzzle, or an ending.
    pub name: String,
    pub bytes: u64,
    pub status: Status,
    pub path: PathBuf,
}

impl Listing {
    pub fn line(&self) -> String {
        let set = &self.name;
        let status = match self.status {
            Status::NotBuilt => phrase!("not built"),
            Status::Built => phrase!("built"),
            Status::Damaged => phrase!("damaged"),
            Status::Removed => phrase!("removed"),
        };
        let size = megabytes(self.bytes);
        let path = self.path.display();
        format!("{set}  {}  {size:>6}  {path}", padded(status, 9))
    }

    pub fn json(&self) -> Value {
        // Scripts read these, so they stay as they are whatever the line says.
        let status = match self.status {
            Status::NotBuilt => "not built",
            Status::Built => "built",
            Status::Damaged => "damaged",
            Status::Removed => "removed",
        };
        json!({
            "size": self.name,
            "status": status,
            "bytes": self.bytes,
            "path": self.path.display().to_string(),
        })
    }
}

pub(crate) fn room_needed(set: TableSet) -> String {
    let bytes = set.bytes();
    let disk = megabytes(bytes.disk);
    let memory = megabytes(bytes.memory);
    tr!(
        "the {set} tables take {disk} on disk, and {memory} of memory to build",
        set,
        disk,
        memory
    )
}
