//! The threat that one player would make on each cell. A move writes many and a search seldom
//! reads them all, so each is a plain byte, and they are read eight at a time.

use super::shape::Threat;
use super::spots::{SPOTS, Spot, Spots, WIDTH};
use crate::grid::Grid;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BIT: u64 = 0x80;
/// Multiplying by this gathers each byte's high bit in the top byte.
const GATHER: u64 = 0x0002_0408_1020_4081;

pub(super) struct ThreatMap {
    grid: Grid,
    threats: [u8; SPOTS],
}

impl ThreatMap {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            threats: [Threat::None as u8; SPOTS],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, threat: Threat) {
        self.threats[usize::from(spot) % SPOTS] = threat as u8;
    }

    pub fn at_least(&self, least: Threat) -> Spots {
        // This carries into the high bit of just the bytes that are large enough.
        let lift = (HIGH_BIT - least as u64) * EACH_BYTE;
        let mut spots = Spots::default();
        for first in (0..self.grid.columns.min(WIDTH - 8)).step_by(8) {
            let rows = self.threats.chunks_exact(WIDTH).take(self.grid.rows);
            for (bits, row) in spots.rows.iter_mut().zip(rows) {
                let eight = u64::from_le_bytes(std::array::from_fn(|byte| row[first + byte]));
                let high_bits = (eight + lift) & (HIGH_BIT * EACH_BYTE);
                *bits |= ((high_bits.wrapping_mul(GATHER) >> 56) as u32) << first;
            }
        }
        spots
    }
}
