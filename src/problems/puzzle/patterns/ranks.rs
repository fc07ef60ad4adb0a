//! The orders in which a group's tiles can stand, numbered, and how a move changes that number.
//!
//! An order's *rank* is its place in the dictionary of orders. Its digits, in the factorial number
//! system, count the later and smaller tiles. A *rotation* takes one tile past a few others. That
//! changes only a few digits, so a small table gives the new rank without rebuilding the order.

const MAX_TILES: usize = 8;
/// One for each place that a tile can leave and each that it can take.
pub(super) const ROTATIONS: usize = MAX_TILES * MAX_TILES;

pub(super) fn factorial(n: usize) -> usize {
    (1..=n).product()
}

pub(super) fn rank_of(order: &[u8]) -> usize {
    let mut rank = 0;
    for (place, tile) in order.iter().enumerate() {
        let rest = &order[place..];
        let digit = rest.iter().filter(|other| *other < tile).count();
        rank = rank * rest.len() + digit;
    }
    rank
}

fn order_of(rank: usize, tiles: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tiles as u8).collect();
    let mut order = Vec::with_capacity(tiles);
    for later in (0..tiles).rev() {
        let digit = rank / factorial(later) % (later + 1);
        order.push(unused.remove(digit));
    }
    order
}

/// The number of the rotation that takes the tile at one place in the order to another.
#[inline(always)]
pub(super) fn rotation(from: usize, to: usize) -> usize {
    from * MAX_TILES + to
}

/// The digits of a rank that one rotation changes.
#[derive(Clone, Copy, Default)]
struct Digits {
    /// 2³² over the weight of the digit before them, rounded up.
    reciprocal: u32,
    /// How many values they can take together. It is 0 if nothing changes.
    span: u16,
    /// Where their part of the changes begins.
    first_change: u16,
}

pub(super) struct Rotations {
    digits: [Digits; ROTATIONS],
    /// What to add to a rank, by rotation and then by the value of its digits.
    changes: Vec<u16>,
}

impl Rotations {
    pub fn new(tiles: usize, columns: usize) -> Self {
        let mut rotations = Self {
            digits: [Digits::default(); ROTATIONS],
            changes: vec![0],
        };
        for from in 0..tiles {
            for to in 0..tiles {
                // A tile that moves up or down passes less than a row of others.
                if (1..columns).contains(&from.abs_diff(to)) {
                    rotations.add(tiles, from, to);
                }
            }
        }
        rotations
    }

    fn add(&mut self, tiles: usize, from: usize, to: usize) {
        // The digits repeat every `block` ranks, and the last of them is worth `weight`.
        let block = factorial(tiles - from.min(to));
        let weight = factorial(tiles - 1 - from.max(to));
        self.digits[rotation(from, to)] = Digits {
            reciprocal: (1u64 << u32::BITS).div_ceil(block as u64) as u32,
            span: (block / weight) as u16,
            first_change: self.changes.len() as u16,
        };
        for rank in (0..block).step_by(weight) {
            let mut order = order_of(rank, tiles);
            let tile = order.remove(from);
            order.insert(to, tile);
            let rotated = rank_of(&order) as u16;
            self.changes.push(rotated.wrapping_sub(rank as u16));
        }
    }

    pub fn keeps_rank(&self, rotation: usize) -> bool {
        self.digits[rotation].span == 0
    }

    #[inline(always)]
    pub fn rotate(&self, rank: u16, rotation: usize) -> u16 {
        let digits = self.digits[rotation % ROTATIONS];
        // This is `rank % block / weight`, in fixed point so as not to divide.
        let share_of_block = u32::from(rank).wrapping_mul(digits.reciprocal);
        let value = (u64::from(share_of_block) * u64::from(digits.span)) >> u32::BITS;
        let change = self.changes[usize::from(digits.first_change) + value as usize];
        rank.wrapping_add(change)
    }
}
