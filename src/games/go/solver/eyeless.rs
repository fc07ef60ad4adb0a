//! A test for a target that is dead whatever either side does, the counterpart of Benson's.
//!
//! A point beside the attacker's safe stones can be filled by the attacker for good, whenever it is
//! empty. Once no such point is left, the target's liberties lie among the other points. If those
//! are only one, or two side by side, they cannot hold two eyes or a seki.

use super::bits::Bits;
use super::field::{Field, Index, NOWHERE, State};

/// How far the attacker has come.
#[derive(Clone, Copy)]
pub(super) struct Siege<B> {
    /// The attacker's stones that can never be captured.
    pub wall: B,
    /// The points where a new stone would join them.
    pub front: B,
}

impl<B: Bits> Siege<B> {
    #[inline(always)]
    pub fn of(field: &Field<B>, state: &State<B>) -> Self {
        let wall = field.flood(state.attacker & field.safe_for_attacker, state.attacker);
        Self {
            wall,
            front: (field.beside(wall) | field.safe_for_attacker) & !wall,
        }
    }
}

/// If the target has no room for life: a move that goes on with its capture.
#[inline(always)]
pub(super) fn capture_of_eyeless<B: Bits>(
    field: &Field<B>,
    state: &State<B>,
    siege: Siege<B>,
    target: B,
) -> Option<Index> {
    let inside = field.area & !siege.wall;
    let room = inside & !siege.front & !target;
    // A quick test first, since the flood is dear.
    if field.has_escape() || (room & field.beside(target)).count() > 2 {
        return None;
    }
    let enclosure = field.flood(target, inside);
    let room = room & enclosure;
    let is_one_eye = match room.count() {
        0 | 1 => true,
        2 => field.beside(room).meets(room),
        _ => false,
    };
    let ways_out = field.safe_for_defender | (!field.playable & !target);
    if !is_one_eye || enclosure.meets(ways_out) {
        return None;
    }
    let mut empty = field.empty(state) & enclosure;
    if state.ban != NOWHERE {
        empty = empty & !B::single(state.ban.into());
    }
    let liberties = empty & field.beside(target);
    let choices = [liberties & siege.front, empty & siege.front, liberties];
    let choice = choices.into_iter().find(|points| points.any());
    Some(choice.map_or(NOWHERE, |points| points.first() as Index))
}
