//! Benson's test for a string that cannot be captured even if its owner passes for ever.
//!
//! A space is a connected set of points without the defender's stones. It is vital to a string if
//! all its empty points are that string's liberties. Strings with fewer than two vital spaces are
//! struck out, and so is every space beside one of them. The strings that remain are alive.

use super::bits::Bits;
use super::field::{Field, State};

/// More spaces than this are ignored, which can only miss a life that the search then finds.
const MAX_SPACES: usize = 16;

#[inline(always)]
pub(super) fn is_unconditionally_alive<B: Bits>(field: &Field<B>, state: &State<B>) -> bool {
    let open = field.area & !state.defender;
    let empty = open & !state.attacker;
    let exposed = (open & field.safe_for_attacker) | (empty & !field.beside(state.defender));
    let mut enclosed = open & !field.flood(exposed, open);

    let mut spaces = [B::NONE; MAX_SPACES];
    let mut count = 0;
    while enclosed.any() && count < MAX_SPACES {
        spaces[count] = field.flood(enclosed.lowest(), enclosed);
        enclosed = enclosed & !spaces[count];
        count += 1;
    }
    count >= 2 && survives(field, state.defender, empty, &spaces[..count])
}

fn survives<B: Bits>(field: &Field<B>, stones: B, empty: B, spaces: &[B]) -> bool {
    let mut living = stones;
    loop {
        let beside_struck = field.beside(stones & !living);
        let mut kept = B::NONE;
        let mut unseen = living;
        while unseen.any() {
            let string = field.flood(unseen.lowest(), stones);
            unseen = unseen & !string;
            let beside = field.beside(string);
            let is_vital =
                |space: &&B| !space.meets(beside_struck) && !space.meets(empty & !beside);
            if spaces.iter().filter(is_vital).count() >= 2 {
                kept = kept | string;
            }
        }
        if !kept.meets(field.target) {
            return false;
        }
        if kept == living {
            return true;
        }
        living = kept;
    }
}
