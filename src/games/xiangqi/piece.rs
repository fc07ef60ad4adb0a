//! The pieces, and how they are written.

use crate::adversarial::Side;

pub(crate) const RED: Side = Side::Max;
pub(crate) const BLACK: Side = Side::Min;

pub(crate) fn side_name(side: Side) -> &'static str {
    match side {
        RED => phrase!("a side in a game" => "Red"),
        BLACK => phrase!("a side in a game" => "Black"),
    }
}

/// In the order in which an ending's name lists them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    King,
    Rook,
    Cannon,
    Horse,
    Pawn,
    Advisor,
    Elephant,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::King,
        Self::Rook,
        Self::Cannon,
        Self::Horse,
        Self::Pawn,
        Self::Advisor,
        Self::Elephant,
    ];

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'K' => Self::King,
            'R' => Self::Rook,
            'C' => Self::Cannon,
            'N' | 'H' => Self::Horse,
            'P' => Self::Pawn,
            'A' => Self::Advisor,
            'E' | 'B' => Self::Elephant,
            _ => return None,
        })
    }

    /// As an ending's name has it.
    pub fn letter(self) -> char {
        ['K', 'R', 'C', 'N', 'P', 'A', 'E'][self as usize]
    }

    /// How many a side starts with.
    pub fn most(self) -> u32 {
        match self {
            Self::King => 1,
            Self::Pawn => 5,
            _ => 2,
        }
    }

    /// Whether it can cross the river.
    pub fn is_attacker(self) -> bool {
        matches!(self, Self::Rook | Self::Cannon | Self::Horse | Self::Pawn)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    pub const COUNT: usize = 2 * Kind::ALL.len();

    pub fn new(side: Side, kind: Kind) -> Self {
        Self { side, kind }
    }

    /// In the order of their [`Self::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        let of_side = |side| Kind::ALL.map(|kind| Self::new(side, kind));
        [RED, BLACK].into_iter().flat_map(of_side)
    }

    /// In Chinese, four of the kinds have one name for each side.
    pub fn name(self) -> &'static str {
        match (self.kind, self.side) {
            (Kind::King, RED) => phrase!("Red's piece in xiangqi" => "king"),
            (Kind::King, BLACK) => phrase!("Black's piece in xiangqi" => "king"),
            (Kind::Rook, _) => phrase!("a piece in xiangqi" => "rook"),
            (Kind::Cannon, _) => phrase!("a piece in xiangqi" => "cannon"),
            (Kind::Horse, _) => phrase!("a piece in xiangqi" => "horse"),
            (Kind::Pawn, RED) => phrase!("Red's piece in xiangqi" => "pawn"),
            (Kind::Pawn, BLACK) => phrase!("Black's piece in xiangqi" => "pawn"),
            (Kind::Advisor, RED) => phrase!("Red's piece in xiangqi" => "advisor"),
            (Kind::Advisor, BLACK) => phrase!("Black's piece in xiangqi" => "advisor"),
            (Kind::Elephant, RED) => phrase!("Red's piece in xiangqi" => "elephant"),
            (Kind::Elephant, BLACK) => phrase!("Black's piece in xiangqi" => "elephant"),
        }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.side as usize * Kind::ALL.len() + self.kind as usize
    }

    /// Capitals are Red's.
    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_uppercase() { RED } else { BLACK };
        Some(Self::new(side, Kind::from_letter(letter)?))
    }

    /// As a FEN has it.
    pub fn letter(self) -> char {
        let capital = match self.kind {
            Kind::Elephant => 'B',
            kind => kind.letter(),
        };
        match self.side {
            RED => capital,
            BLACK => capital.to_ascii_lowercase(),
        }
    }

    /// As a move is written.
    pub fn character(self) -> char {
        let characters = match self.side {
            RED => ['帅', '车', '炮', '马', '兵', '仕', '相'],
            BLACK => ['将', '车', '炮', '马', '卒', '士', '象'],
        };
        characters[self.kind as usize]
    }

    /// As a set of pieces is carved, so that the sides differ even without colour.
    pub fn face(self) -> char {
        let faces = match self.side {
            RED => ['帥', '俥', '炮', '傌', '兵', '仕', '相'],
            BLACK => ['將', '車', '砲', '馬', '卒', '士', '象'],
        };
        faces[self.kind as usize]
    }
}

impl std::fmt::Display for Piece {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let side = side_name(self.side);
        f.write_str(&tr!("{side}'s {piece}", side, piece = self.name()))
    }
}
