//! Endgame tables: the value of every position with a few pieces, by retrograde analysis.
//!
//! `layout` numbers the positions, `generator` gives their moves to the analysis, and `tablebase`
//! builds an ending after its sub-endings and looks moves up.

mod generator;
mod layout;
mod material;
mod steps;
pub(crate) mod store;
mod table;
mod tablebase;

pub(crate) use material::Material;
pub(crate) use store::Missing;
pub(crate) use table::Totals;
pub(crate) use tablebase::{RatedMove, Room, Tablebase};

use crate::budget::Budget;
use std::sync::{Arc, Mutex, PoisonError};

/// Tables of up to this many bytes are built unasked, in a few seconds.
pub(crate) const SMALL: usize = 32 << 20;
/// Tables of up to this many bytes are built sooner than a large file is read.
const TINY: usize = 1 << 20;

/// The tables last used, so that a game builds or reads them once.
static IN_USE: Mutex<Option<Arc<Tablebase>>> = Mutex::new(None);

/// Tables that cover an ending: those in use, or stored ones, or new ones of up to `most_bytes`.
pub(crate) fn find(
    material: Material,
    most_bytes: usize,
    budget: &Budget,
) -> Result<Arc<Tablebase>, Missing> {
    let room = Room::of(material);
    if !room.can_be_numbered {
        return Err(Missing::NotStored);
    }
    let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(tablebase) = in_use
        .as_ref()
        .filter(|tablebase| tablebase.covers(material))
    {
        return Ok(tablebase.clone());
    }
    let mut found = Err(Missing::NotStored);
    if room.tables > TINY
        && let Some(stored) = store::covering(material)
    {
        *in_use = None;
        found = store::load(stored, budget);
    }
    if found.is_err() && room.tables <= most_bytes {
        *in_use = None;
        found = Tablebase::build(material, 1, budget).map_err(Missing::Stopped);
    }
    Ok(in_use.insert(Arc::new(found?)).clone())
}
