//! Where the pieces stand, and whose move it is.

use super::geometry::{POINTS, Point, Points, each};
use super::piece::{Kind, Piece, RED};
use crate::adversarial::Side;

const BLACK_TO_MOVE: u64 = 0x5851_f42d_4c95_7f2d;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub from: Point,
    pub to: Point,
}

/// ICCS, such as `h2e2`.
impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

/// While it is being set up it may break the rules; [`Self::check`] tests it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Position {
    board: [Option<Piece>; POINTS],
    by_piece: [Points; Piece::COUNT],
    by_side: [Points; 2],
    to_move: Side,
    key: u64,
}

impl Position {
    pub fn empty() -> Self {
        Self {
            board: [None; POINTS],
            by_piece: [0; Piece::COUNT],
            by_side: [0; 2],
            to_move: RED,
            key: 0,
        }
    }

    #[inline(always)]
    pub fn at(&self, point: Point) -> Option<Piece> {
        self.board[point.index()]
    }

    #[inline(always)]
    pub fn points_of(&self, piece: Piece) -> Points {
        self.by_piece[piece.index()]
    }

    #[inline(always)]
    pub fn points_of_side(&self, side: Side) -> Points {
        self.by_side[side as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Points {
        self.by_side[0] | self.by_side[1]
    }

    #[inline(always)]
    pub fn king(&self, side: Side) -> Point {
        Point::first_of(self.points_of(Piece::new(side, Kind::King)))
    }

    #[inline(always)]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// A hash of the pieces and the side to move.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Puts a piece, or nothing, on a point. Gives what stood there.
    #[inline(always)]
    pub fn put(&mut self, point: Point, piece: Option<Piece>) -> Option<Piece> {
        let old = std::mem::replace(&mut self.board[point.index()], piece);
        if let Some(old) = old {
            self.toggle(old, point);
        }
        if let Some(piece) = piece {
            self.toggle(piece, point);
        }
        old
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, point: Point) {
        self.by_piece[piece.index()] ^= point.bit();
        self.by_side[piece.side as usize] ^= point.bit();
        self.key ^= KEYS[piece.index() * POINTS + point.index()];
    }

    #[inline(always)]
    pub fn pass_turn(&mut self) {
        self.to_move = self.to_move.opponent();
        self.key ^= BLACK_TO_MOVE;
    }

    /// Gives the piece that was captured.
    #[inline(always)]
    pub fn play(&mut self, chosen: Move) -> Option<Piece> {
        self.pass_turn();
        let piece = self.put(chosen.from, None);
        self.put(chosen.to, piece)
    }

    #[inline(always)]
    pub fn undo(&mut self, chosen: Move, captured: Option<Piece>) {
        self.pass_turn();
        let piece = self.put(chosen.to, captured);
        self.put(chosen.from, piece);
    }

    /// The key that the position would have after a move.
    #[inline(always)]
    pub fn key_after(&self, Move { from, to }: Move) -> u64 {
        let key_of = |piece: Option<Piece>, point: Point| {
            piece.map_or(0, |piece| KEYS[piece.index() * POINTS + point.index()])
        };
        let moved = key_of(self.at(from), from) ^ key_of(self.at(from), to);
        self.key ^ BLACK_TO_MOVE ^ moved ^ key_of(self.at(to), to)
    }

    pub fn after(&self, chosen: Move) -> Self {
        let mut after = self.clone();
        after.play(chosen);
        after
    }

    /// Left for right.
    pub fn mirrored(&self) -> Self {
        let mut image = Self::empty();
        for point in each(self.occupied()) {
            image.put(point.mirrored(), self.at(point));
        }
        if self.to_move != RED {
            image.pass_turn();
        }
        image
    }

    /// The same game with the colours changed.
    pub fn flipped(&self) -> Self {
        let mut image = Self::empty();
        for point in each(self.occupied()) {
            let other = |piece: Piece| Piece::new(piece.side.opponent(), piece.kind);
            image.put(point.flipped(), self.at(point).map(other));
        }
        if self.to_move == RED {
            image.pass_turn();
        }
        image
    }
}

/// Zobrist's keys, one for each piece on each point, from the SplitMix64 generator.
static KEYS: [u64; Piece::COUNT * POINTS] = {
    let mut keys = [0; Piece::COUNT * POINTS];
    let mut index = 0;
    while index < keys.len() {
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index] = key ^ key >> 31;
        index += 1;
    }
    keys
};
