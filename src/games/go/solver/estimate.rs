//! First guesses at a state's proof and disproof numbers. They steer the search, and cannot change
//! its result.

use super::bits::Bits;
use super::eyeless::Siege;
use super::field::{Field, Index, NOWHERE, State};
use super::knowledge::Knowledge;
use super::moves::Target;

/// Guesses are logarithms, in sixteenths of a doubling.
const STEPS_TO_DOUBLE: i32 = 16;
const LARGEST_GUESS: i32 = 24 * STEPS_TO_DOUBLE;
/// The work of settling an even fight, and what each empty point adds to it.
const LEAST_WORK: i32 = 64;
const WORK_FOR_EACH_POINT: i32 = 2;

/// What a Go player looks at. As weights, each is how far one of it favours life.
#[derive(Clone, Copy)]
struct Features {
    constant: i32,
    /// Points that can still become true eyes.
    eye_points: i32,
    /// Those of them that the attacker cannot touch from outside in one move.
    deep_eye_points: i32,
    made_eyes: i32,
    /// Eyes that lack one stone.
    half_eyes: i32,
    has_two_apart: i32,
    liberties: i32,
    stones_inside: i32,
    /// Of the move that was just played.
    free_neighbours: i32,
    is_self_atari: i32,
    is_capture: i32,
    is_pass: i32,
}

// Fitted by coordinate search, for the fewest nodes on randomly made problems.
const AFTER_ATTACK: Features = Features {
    constant: -32,
    eye_points: 10,
    deep_eye_points: 2,
    made_eyes: 12,
    half_eyes: 4,
    has_two_apart: 12,
    liberties: 4,
    stones_inside: -2,
    free_neighbours: -3,
    is_self_atari: 9,
    is_capture: -4,
    is_pass: 22,
};
const AFTER_DEFENCE: Features = Features {
    constant: -50,
    eye_points: 4,
    deep_eye_points: 2,
    made_eyes: 12,
    half_eyes: 4,
    has_two_apart: 12,
    liberties: 2,
    stones_inside: -2,
    free_neighbours: 3,
    is_self_atari: -10,
    is_capture: 8,
    is_pass: -20,
};

impl Features {
    #[inline(always)]
    fn weighed(&self, weights: &Self) -> i32 {
        self.constant * weights.constant
            + self.eye_points * weights.eye_points
            + self.deep_eye_points * weights.deep_eye_points
            + self.made_eyes * weights.made_eyes
            + self.half_eyes * weights.half_eyes
            + self.has_two_apart * weights.has_two_apart
            + self.liberties * weights.liberties
            + self.stones_inside * weights.stones_inside
            + self.free_neighbours * weights.free_neighbours
            + self.is_self_atari * weights.is_self_atari
            + self.is_capture * weights.is_capture
            + self.is_pass * weights.is_pass
    }
}

/// The points that are in one of several sets, and those that are in two.
#[derive(Clone, Copy)]
struct Tally<B> {
    once: B,
    twice: B,
}

impl<B: Bits> Tally<B> {
    #[inline(always)]
    fn with(mut self, sets: [B; 4]) -> Self {
        for set in sets {
            self.twice = self.twice | (self.once & set);
            self.once = self.once | set;
        }
        self
    }
}

/// An eye is false if the attacker holds two of its corners, or one at the edge.
#[inline(always)]
fn eye_points<B: Bits>(field: &Field<B>, open: B, siege: Siege<B>) -> B {
    let left = field.leftward(siege.wall);
    let right = field.rightward(siege.wall);
    let from_outside = Tally {
        once: field.cornered_once,
        twice: field.cornered_twice,
    };
    let corners = from_outside.with([
        left.raised(field.columns),
        left.lowered(field.columns),
        right.raised(field.columns),
        right.lowered(field.columns),
    ]);
    let false_eyes = corners.twice | (corners.once & field.edge);
    open & !siege.wall & !siege.front & !false_eyes
}

/// `played` leads from `parent` to `state`.
#[inline(always)]
pub(super) fn estimate<B: Bits>(
    field: &Field<B>,
    parent: &State<B>,
    played: Index,
    state: &State<B>,
    target: Target<B>,
    siege: Siege<B>,
) -> Knowledge {
    if field.has_escape() {
        return estimate_chase(field, parent, played, target);
    }
    let empty = field.empty(state);
    let open = field.area & !state.defender;
    let eyes = eye_points(field, open, siege);
    let gaps = Tally {
        once: B::NONE,
        twice: B::NONE,
    }
    .with([
        field.leftward(open),
        field.rightward(open),
        open.raised(field.columns),
        open.lowered(field.columns),
    ]);
    let first_eye = if eyes.any() { eyes.lowest() } else { B::NONE };
    let count = |set: B| set.count() as i32;
    let mut features = Features {
        constant: 1,
        eye_points: count(eyes),
        deep_eye_points: count(eyes & !field.beside(siege.front & empty)),
        made_eyes: count(eyes & !gaps.once).min(2),
        half_eyes: count(eyes & gaps.once & !gaps.twice).min(3),
        has_two_apart: eyes.meets(!(first_eye | field.beside(first_eye))).into(),
        liberties: count(target.liberties),
        stones_inside: count(state.attacker & !siege.wall),
        free_neighbours: 0,
        is_self_atari: 0,
        is_capture: empty.meets(parent.attacker | parent.defender).into(),
        is_pass: (played == NOWHERE).into(),
    };
    if played != NOWHERE {
        let stone = B::single(played.into());
        features.free_neighbours = count(field.beside(stone) & empty);
        if features.free_neighbours < 2 && !stone.meets(siege.wall) {
            let own = if parent.attacker_moves {
                state.attacker
            } else {
                state.defender
            };
            let liberties = field.beside(field.flood(stone, own)) & empty;
            features.is_self_atari = (liberties.count() == 1).into();
        }
    }
    let lead = if parent.attacker_moves {
        features.weighed(&AFTER_ATTACK)
    } else {
        features.weighed(&AFTER_DEFENCE)
    };
    let work = LEAST_WORK + WORK_FOR_EACH_POINT * count(empty);
    Knowledge::guess(power_of_two(work + lead), power_of_two(work - lead))
}

/// A fight with an escape is about liberties, not eyes, and distant moves seldom matter.
#[inline(always)]
fn estimate_chase<B: Bits>(
    field: &Field<B>,
    parent: &State<B>,
    played: Index,
    target: Target<B>,
) -> Knowledge {
    const FOR_A_DISTANT_MOVE: u32 = 1 << 12;

    let nearby = field.beside(target.stones | target.liberties) | target.stones;
    let is_near = played != NOWHERE && B::single(played.into()).meets(nearby);
    let handicap = if is_near { 1 } else { FOR_A_DISTANT_MOVE };
    let liberties = target.liberties.count();
    if parent.attacker_moves {
        Knowledge::guess(handicap * liberties.pow(2).min(FOR_A_DISTANT_MOVE), 1)
    } else {
        Knowledge::guess(1, handicap * field.escape.saturating_sub(liberties).max(1))
    }
}

/// Near enough: it is linear between one doubling and the next.
#[inline(always)]
fn power_of_two(steps: i32) -> u32 {
    let steps = steps.clamp(0, LARGEST_GUESS);
    let scaled = (STEPS_TO_DOUBLE + steps % STEPS_TO_DOUBLE) << (steps / STEPS_TO_DOUBLE);
    (scaled / STEPS_TO_DOUBLE) as u32
}
