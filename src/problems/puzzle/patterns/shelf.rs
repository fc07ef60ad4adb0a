//! The tables that were built in memory, kept for the next board.

use super::build;
use super::partition::Partition;
use super::table::Table;
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use std::sync::{Arc, Mutex, PoisonError};

/// Beyond this, tables that no search is using make room for new ones.
const MOST_BYTES: usize = 96 << 20;

static SHELF: Mutex<Vec<Arc<Table>>> = Mutex::new(Vec::new());

/// The tables of each partition. Those that are neither `stored` nor on the shelf are built.
pub(super) fn tables<const N: usize>(
    grid: Grid,
    partitions: &[Partition; N],
    stored: &[Arc<Table>],
    meter: &mut Meter,
) -> Result<[Vec<Arc<Table>>; N], Limit> {
    // Held through a build, so that threads which want the same tables build them only once.
    let mut shelf = SHELF.lock().unwrap_or_else(PoisonError::into_inner);
    let mut at_hand = Vec::new();
    let mut missing = Vec::new();
    for wanted in partitions.iter().flat_map(Partition::wanted) {
        match find(stored, grid, wanted).or_else(|| find(&shelf, grid, wanted)) {
            Some(table) => at_hand.push(table),
            None => missing.push(wanted),
        }
    }
    if !missing.is_empty() {
        let orders = build::orders(grid, missing);
        let room = MOST_BYTES.min(meter.budget.memory as usize);
        let peak = build::peak_bytes(&orders);
        let held = make_room(&mut shelf, room.saturating_sub(peak));
        let share_of_shelf = held / meter.budget.threads;
        meter.budget.require(share_of_shelf + peak)?;
        let built = build::tables(&orders, meter)?;
        shelf.extend(built.iter().cloned());
        at_hand.extend(built);
    }
    Ok(partitions.each_ref().map(|partition| {
        let wanted = partition.wanted();
        wanted
            .filter_map(|wanted| find(&at_hand, grid, wanted))
            .collect()
    }))
}

fn find(tables: &[Arc<Table>], grid: Grid, wanted: (u32, usize)) -> Option<Arc<Table>> {
    let (homes, blank_home) = wanted;
    let serves = |table: &&Arc<Table>| table.serves(grid, homes, blank_home);
    tables.iter().find(serves).cloned()
}

/// Drops unused tables, the oldest first, until at most `bytes` are held. Gives what is held then.
fn make_room(shelf: &mut Vec<Arc<Table>>, bytes: usize) -> usize {
    let mut held: usize = shelf.iter().map(|table| table.bits().len()).sum();
    shelf.retain(|table| {
        let stays = held <= bytes || Arc::strong_count(table) > 1;
        if !stays {
            held -= table.bits().len();
        }
        stays
    });
    held
}
