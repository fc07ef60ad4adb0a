//! Choosing where to branch: minimum remaining values, with ties broken by degree.

use super::candidates::{Candidates, Placement};
use super::cells::{PEERS, as_number, set_bits};
use fearless_simd::{prelude::*, u32x4};

/// Among the cells with the fewest candidates, the one that constrains its peers the most.
/// `None` once every cell has a single candidate.
#[inline(always)]
pub(super) fn best_guess<S: Simd>(candidates: &Candidates<S>) -> Option<Placement> {
    let [open, three_or_more, four_or_more] = cells_with_several_candidates(candidates);
    let by_count = [
        open & !three_or_more,
        three_or_more & !four_or_more,
        four_or_more,
    ];
    let fewest = by_count.into_iter().find(|&cells| cells != 0)?;

    // The score and the bit are packed in one number, so that `max` needs no branch.
    let mut best = 0;
    for bit in set_bits(fewest) {
        // Each open peer counts. One that may lose a candidate counts again if it has at most
        // three, and yet again if it has the fewest, since it is then the likeliest to be forced.
        let peers = PEERS[bit] & open;
        let rivals = peers & candidates.sharing_a_digit_with(bit);
        let score = peers.count_ones()
            + (rivals & !four_or_more).count_ones()
            + (rivals & fewest).count_ones();
        best = best.max(score << 8 | bit as u32);
    }
    Some(candidates.last_placement_at((best & 0xff) as usize))
}

/// The cells that have at least two candidates, at least three, and at least four.
#[inline(always)]
fn cells_with_several_candidates<S: Simd>(candidates: &Candidates<S>) -> [u128; 3] {
    let [mut one, mut two, mut three, mut four] = [u32x4::splat(candidates.simd, 0); 4];
    for digit in 0..9 {
        let cells = candidates.cells_of(digit);
        four |= three & cells;
        three |= two & cells;
        two |= one & cells;
        one |= cells;
    }
    [as_number(two), as_number(three), as_number(four)]
}
