//! The rules on bitboards.

use super::bits::Bits;
use super::frame::Frame;
use crate::games::go::board::{Board, Colour, Point};
use crate::games::go::rules::{Position, Terms};

/// A point's bit, or [`NOWHERE`].
pub(super) type Index = u16;

/// As a move, a pass. As a ban, none.
pub(super) const NOWHERE: Index = Index::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State<B> {
    pub attacker: B,
    pub defender: B,
    pub ban: Index,
    pub attacker_moves: bool,
}

impl<B: Bits> State<B> {
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self {
            ban: NOWHERE,
            attacker_moves: !self.attacker_moves,
            ..self
        }
    }
}

/// The points that take part in a fight, and what lies round them.
pub(super) struct Field<B> {
    pub area: B,
    /// The points of the area that are in the region.
    pub playable: B,
    pub target: B,
    /// A stone on one of these points can never be captured: it is beside an empty point outside
    /// the region, or beside a stone of its own colour that is as safe.
    pub safe_for_attacker: B,
    pub safe_for_defender: B,
    pub escape: u32,
    pub columns: u32,
    /// The area less its first column, and less its last.
    has_left: B,
    has_right: B,
    /// The points on the edge of the board itself.
    pub edge: B,
    /// The points that are diagonal to one safe stone of the attacker's outside the area, and to two.
    pub cornered_once: B,
    pub cornered_twice: B,
}

impl<B: Bits> Field<B> {
    pub fn new(terms: &Terms, board: &Board, frame: &Frame) -> Self {
        let grid = board.grid;
        let set = |holds: &dyn Fn(Point) -> bool| set_of(frame, holds);
        let is_safe = |point: Point, colour: Colour| {
            let mut outside = grid
                .neighbours(point)
                .filter(|beside| !frame.takes_part[*beside]);
            outside.any(|beside| board.stones[beside] != Some(colour.other()))
        };
        let corners_held = |point: Point| {
            let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
            let corners = diagonals
                .into_iter()
                .filter_map(|offset| grid.shifted(point, offset));
            let outside = corners.filter(|corner| !frame.takes_part[*corner]);
            outside
                .filter(|corner| board.stones[*corner] != Some(terms.defender))
                .count()
        };
        let columns = frame.window.columns as u32;
        let window =
            (0..frame.window.cells() as u32).map(|index| (index % columns, B::single(index)));
        let except_column = |excepted: u32| {
            let others = window.clone().filter(|(column, _)| *column != excepted);
            others.fold(B::NONE, |set, (_, bit)| set | bit)
        };
        Self {
            area: set(&|_| true),
            playable: set(&|point| terms.region[point]),
            target: B::single(frame.index(terms.target)),
            safe_for_attacker: set(&|point| is_safe(point, terms.defender.other())),
            safe_for_defender: set(&|point| is_safe(point, terms.defender)),
            escape: terms.escape.map_or(u32::MAX, |liberties| liberties as u32),
            columns,
            has_left: except_column(0),
            has_right: except_column(columns - 1),
            edge: set(&|point| grid.neighbours(point).count() < 4),
            cornered_once: set(&|point| corners_held(point) >= 1),
            cornered_twice: set(&|point| corners_held(point) >= 2),
        }
    }

    #[inline(always)]
    pub fn has_escape(&self) -> bool {
        self.escape != u32::MAX
    }

    #[inline(always)]
    pub fn rightward(&self, set: B) -> B {
        set.raised(1) & self.has_left
    }

    #[inline(always)]
    pub fn leftward(&self, set: B) -> B {
        set.lowered(1) & self.has_right
    }

    #[inline(always)]
    pub fn beside(&self, set: B) -> B {
        let across = self.leftward(set) | self.rightward(set);
        (across | set.raised(self.columns) | set.lowered(self.columns)) & self.area
    }

    /// What `seeds` reach through `within`, which holds them.
    #[inline(always)]
    pub fn flood(&self, seeds: B, within: B) -> B {
        let mut reached = seeds;
        loop {
            let grown = reached | (self.beside(reached) & within);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    #[inline(always)]
    pub fn empty(&self, state: &State<B>) -> B {
        self.area & !(state.attacker | state.defender)
    }

    /// The strings of `stones` that hold a seed and have no liberty.
    #[inline(always)]
    fn breathless(&self, seeds: B, stones: B, breathing: B) -> B {
        let mut doubtful = seeds & stones & !breathing;
        let mut breathless = B::NONE;
        while doubtful.any() {
            let mut string = doubtful.lowest();
            // The flood stops at the first liberty, which is seldom far.
            while !string.meets(breathing) {
                let grown = string | (self.beside(string) & stones);
                if grown == string {
                    breathless = breathless | string;
                    break;
                }
                string = grown;
            }
            doubtful = doubtful & !string;
        }
        breathless
    }

    /// The state after a stone on an empty point, unless that is suicide.
    #[inline(always)]
    pub fn play(&self, state: &State<B>, index: u32) -> Option<State<B>> {
        let stone = B::single(index);
        let [mut own, mut other, safe_for_own, safe_for_other] = if state.attacker_moves {
            [
                state.attacker,
                state.defender,
                self.safe_for_attacker,
                self.safe_for_defender,
            ]
        } else {
            [
                state.defender,
                state.attacker,
                self.safe_for_defender,
                self.safe_for_attacker,
            ]
        };
        own = own | stone;
        let beside_empty = self.beside(self.area & !(own | other));
        let captured = self.breathless(self.beside(stone), other, beside_empty | safe_for_other);
        let breathing = beside_empty | safe_for_own;
        let mut ban = NOWHERE;
        if captured.any() {
            other = other & !captured;
            let is_alone = !stone.meets(breathing) && !self.beside(stone).meets(own);
            if is_alone && captured.count() == 1 {
                ban = captured.first() as Index;
            }
        } else if self.breathless(stone, own, breathing).any() {
            return None;
        }
        let [attacker, defender] = if state.attacker_moves {
            [own, other]
        } else {
            [other, own]
        };
        Some(State {
            attacker,
            defender,
            ban,
            attacker_moves: !state.attacker_moves,
        })
    }
}

pub(super) fn state_of<B: Bits>(terms: &Terms, frame: &Frame, position: &Position) -> State<B> {
    let stones_of = |colour| set_of(frame, &|point| position.board.stones[point] == Some(colour));
    let ban = position.ban.filter(|point| frame.takes_part[*point]);
    State {
        attacker: stones_of(terms.defender.other()),
        defender: stones_of(terms.defender),
        ban: ban.map_or(NOWHERE, |point| frame.index(point) as Index),
        attacker_moves: terms.attacks(position.turn),
    }
}

/// The points that take part and pass a test.
fn set_of<B: Bits>(frame: &Frame, holds: &dyn Fn(Point) -> bool) -> B {
    let points =
        (0..frame.takes_part.len()).filter(|point| frame.takes_part[*point] && holds(*point));
    points.fold(B::NONE, |set, point| set | B::single(frame.index(point)))
}
