//! The moves worth searching, and the states that need no search.

use super::benson::is_unconditionally_alive;
use super::bits::Bits;
use super::eyeless::{Siege, capture_of_eyeless};
use super::field::{Field, Index, NOWHERE, State};
use super::knowledge::Knowledge;
use std::cmp::Ordering;

/// The target's string, which only ever grows.
#[derive(Clone, Copy)]
pub(super) struct Target<B> {
    pub stones: B,
    pub liberties: B,
}

impl<B: Bits> Target<B> {
    /// `known` are stones that were part of it before.
    #[inline(always)]
    pub fn grown(field: &Field<B>, state: &State<B>, known: B) -> Self {
        let stones = field.flood(known, state.defender);
        Self {
            stones,
            liberties: field.beside(stones) & field.empty(state),
        }
    }
}

/// What can be seen without a search, where the target is still on the board.
#[inline(always)]
pub(super) fn evident<B: Bits>(
    field: &Field<B>,
    state: &State<B>,
    target: Target<B>,
    siege: Siege<B>,
) -> Option<Knowledge> {
    if target.stones.meets(field.safe_for_defender) || target.liberties.meets(!field.playable) {
        return Some(Knowledge::LIVES);
    }
    if let Some(best) = capture_of_eyeless(field, state, siege, target.stones) {
        return Some(Knowledge {
            best,
            ..Knowledge::CAPTURED
        });
    }
    if !state.attacker_moves {
        return None;
    }
    let liberties = target.liberties.count();
    if liberties >= field.escape {
        return Some(Knowledge::LIVES);
    }
    if liberties == 1 {
        let best = target.liberties.first() as Index;
        return (best != state.ban).then_some(Knowledge {
            best,
            ..Knowledge::CAPTURED
        });
    }
    is_unconditionally_alive(field, state).then_some(Knowledge::LIVES)
}

pub(super) struct Candidates<B> {
    pub points: B,
    pub may_pass: bool,
}

/// Every move but those that are certain to be no better than another.
#[inline(always)]
pub(super) fn candidates<B: Bits>(
    field: &Field<B>,
    state: &State<B>,
    target: Target<B>,
) -> Candidates<B> {
    let empty = field.empty(state) & field.playable;
    if state.attacker_moves {
        // The defender can pass in turn, so the attacker gains by a pass only if it lifts a ban.
        return Candidates {
            points: empty & stopping_escape(field, state, target),
            may_pass: state.ban != NOWHERE,
        };
    }
    if target.liberties.count() == 1 {
        // In atari, the target must extend or capture a neighbour.
        let neighbours = field.flood(field.beside(target.stones) & state.attacker, state.attacker);
        let points = empty & (target.liberties | field.beside(neighbours));
        return Candidates {
            points,
            may_pass: false,
        };
    }
    // To fill an eye that the target alone surrounds only costs it a liberty.
    let own_eyes = !field.beside(field.area & !target.stones) & !field.safe_for_defender;
    Candidates {
        points: empty & !own_eyes,
        may_pass: true,
    }
}

/// If the target is one extension from escape, the attacker must take that point or a liberty that
/// it would gain. That leaves a ladder two or three moves to try, in place of the whole board.
#[inline(always)]
fn stopping_escape<B: Bits>(field: &Field<B>, state: &State<B>, target: Target<B>) -> B {
    let mut stopping = field.area;
    if !field.has_escape() {
        return stopping;
    }
    for index in target.liberties.indexes() {
        let extension = B::single(index);
        let string = field.flood(target.stones | extension, state.defender | extension);
        let liberties = field.beside(string) & field.empty(state) & !extension;
        match liberties.count().cmp(&field.escape) {
            Ordering::Less => {}
            Ordering::Equal => stopping = stopping & (extension | liberties),
            Ordering::Greater => stopping = stopping & extension,
        }
    }
    stopping
}
