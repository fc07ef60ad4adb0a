//! The rules of a fight for one string, written plainly. The tuned solver is tested against them.

use super::board::{Board, Colour, Point};
use crate::notation::named_enum;

/// How many ko threats a side has when a verdict is tested.
const THREATS: i8 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Play(Point),
    Pass,
}

named_enum! {
    /// What becomes of the target, from the best for it to the worst.
    #[derive(PartialOrd, Ord)]
    pub(crate) enum Verdict { Alive = "alive", Ko = "ko", Dead = "dead" }
}

/// Who may retake a ko at once, and how often: the defender if positive, the attacker if negative.
/// So the higher it is, the safer the target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Threats(pub i8);

impl Threats {
    pub const ATTACKERS: Self = Self(-THREATS);
    pub const NONE: Self = Self(0);
    pub const DEFENDERS: Self = Self(THREATS);

    /// What is left after one side spends a threat, if it has one.
    pub fn spent(self, by_attacker: bool) -> Option<Self> {
        let Self(balance) = self;
        match balance {
            ..=-1 if by_attacker => Some(Self(balance + 1)),
            1.. if !by_attacker => Some(Self(balance - 1)),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub board: Board,
    pub turn: Colour,
    /// The ko that the last move took. To retake it now costs a threat.
    pub ban: Option<Point>,
}

/// What stays the same throughout a fight.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Terms {
    /// A stone of the string that the attacker must capture.
    pub target: Point,
    pub defender: Colour,
    /// For each point, whether it may be played. Empty points outside are liberties for ever.
    pub region: Vec<bool>,
    /// The target has escaped if it has this many liberties on the attacker's turn.
    pub escape: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Captured,
    Escaped,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Illegal {
    Occupied,
    OutsideRegion,
    Suicide,
}

impl Position {
    /// The position after a move. Whether a retake can be paid for is the caller's to judge.
    pub fn after(&self, chosen: Move) -> Result<Self, Illegal> {
        let mut next = Self {
            board: self.board.clone(),
            turn: self.turn.other(),
            ban: None,
        };
        let Move::Play(point) = chosen else {
            return Ok(next);
        };
        if self.board.stones[point].is_some() {
            return Err(Illegal::Occupied);
        }
        let captured = next.board.place(point, self.turn);
        let string = next.board.string(point);
        match (
            &captured[..],
            string.len(),
            next.board.liberties(&string).len(),
        ) {
            (_, _, 0) => return Err(Illegal::Suicide),
            (&[only], 1, 1) => next.ban = Some(only),
            _ => {}
        }
        Ok(next)
    }

    pub fn is_retake(&self, chosen: Move) -> bool {
        self.ban.map(Move::Play) == Some(chosen)
    }
}

impl Terms {
    pub fn attacks(&self, colour: Colour) -> bool {
        colour != self.defender
    }

    pub fn play(&self, position: &Position, chosen: Move) -> Result<Position, Illegal> {
        let next = position.after(chosen)?;
        match chosen {
            Move::Play(point) if !self.region[point] => Err(Illegal::OutsideRegion),
            _ => Ok(next),
        }
    }

    /// Every legal move, a retake included, with the pass last.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let points = position.board.points().filter(|point| self.region[*point]);
        let moves = points.map(Move::Play).chain([Move::Pass]);
        moves
            .filter(|chosen| position.after(*chosen).is_ok())
            .collect()
    }

    pub fn ending(&self, position: &Position) -> Option<Ending> {
        let board = &position.board;
        if board.stones[self.target] != Some(self.defender) {
            return Some(Ending::Captured);
        }
        let liberties = board.liberties(&board.string(self.target));
        let is_outside = liberties.iter().any(|liberty| !self.region[*liberty]);
        let has_enough = self.escape.is_some_and(|enough| liberties.len() >= enough);
        (is_outside || (has_enough && self.attacks(position.turn))).then_some(Ending::Escaped)
    }
}
