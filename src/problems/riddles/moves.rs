//! What every riddle has: states, moves, and the obstacles that forbid a move.

use crate::notation::named_enum;
use std::fmt;

/// Up to four small numbers, whose meaning is the riddle's.
pub(crate) type State = [u16; 4];

/// The rules of one riddle.
pub(super) trait Rules {
    fn start(&self) -> State;
    fn is_goal(&self, state: State) -> bool;
    /// Every move that a player might try, legal or not.
    fn attempts(&self, state: State) -> Vec<Attempt>;
    /// A consistent estimate of the moves left.
    fn estimate(&self, state: State) -> u32;
    fn state_name(&self, state: State) -> String;
}

/// A move that a player might try, and where it leads or why it is illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub action: Move,
    pub outcome: Result<State, Obstacle>,
}

named_enum! {
    /// The farmer and what he takes across, in the order of their places in a state.
    pub(crate) enum Traveller {
        Farmer = "farmer",
        Wolf = "wolf",
        Goat = "goat",
        Cabbage = "cabbage",
    }
}

/// A place in the monkey's room, written a, b or c.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place(pub u16);

/// A jug by its position in the list of jugs, written A, B or C.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Jug(pub usize);

/// Some missionaries and cannibals, on a bank or in the boat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Party {
    pub missionaries: u16,
    pub cannibals: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    CrossAlone,
    Take(Traveller),
    Goto(Place),
    PushBox(Place),
    ClimbBox,
    Grasp,
    Ferry(Party),
    Fill(Jug),
    Empty(Jug),
    Pour { from: Jug, to: Jug },
}

/// Why a move is illegal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    OnOtherBank(Traveller),
    WolfEatsGoat,
    GoatEatsCabbage,
    MonkeyOnBox,
    MonkeyNotAtBox,
    HasBanana,
    BananaTooHigh,
    BananaNotAboveBox,
    TooFewMissionaries,
    TooFewCannibals,
    OutnumberedInBoat(Party),
    OutnumberedOnLeftBank(Party),
    OutnumberedOnRightBank(Party),
    JugIsEmpty(Jug),
    JugIsFull(Jug),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'a' + self.0 as u8).fmt(f)
    }
}

impl fmt::Display for Jug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'A' + self.0 as u8).fmt(f)
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let missionaries = "M".repeat(self.missionaries.into());
        let cannibals = "C".repeat(self.cannibals.into());
        write!(f, "{missionaries}{cannibals}")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CrossAlone => write!(f, "cross alone"),
            Self::Take(cargo) => write!(f, "take {cargo}"),
            Self::Goto(place) => write!(f, "goto({place})"),
            Self::PushBox(place) => write!(f, "pushbox({place})"),
            Self::ClimbBox => write!(f, "climbbox"),
            Self::Grasp => write!(f, "grasp"),
            Self::Ferry(crew) => write!(f, "take {crew}"),
            Self::Fill(jug) => write!(f, "fill({jug})"),
            Self::Empty(jug) => write!(f, "empty({jug})"),
            Self::Pour { from, to } => write!(f, "pour({from},{to})"),
        }
    }
}
