//! A position and its legal moves.

use super::squares::{
    BLACK, BOARD, Diagonal, Square, Squares, WHITE, crowning_row, each, row, turned,
};
use crate::adversarial::Side;
use crate::cpu::ones;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Squares,
    /// Two bits for the direction of each jump, with the last jump lowest.
    jumps: u32,
}

impl Move {
    /// A move that captures nothing.
    pub fn plain(from: Square, to: Square) -> Self {
        Self {
            from,
            to,
            captured: 0,
            jumps: 0,
        }
    }

    /// The square that it leaves, and each that it lands on.
    pub fn route(self) -> Vec<Square> {
        if self.captured == 0 {
            return vec![self.from, self.to];
        }
        let mut route = vec![self.from];
        let mut at = self.from.bit();
        for jump in (0..self.captured.count_ones()).rev() {
            let diagonal = Diagonal::ALL[(self.jumps >> (2 * jump)) as usize % 4];
            at = diagonal.step(diagonal.step(at));
            route.push(Square::lowest(at));
        }
        route
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if self.captured == 0 { "-" } else { "x" };
        let numbers: Vec<String> = self.route().iter().map(Square::to_string).collect();
        f.pad(&numbers.join(sign))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    /// The men and kings of the side to move.
    pub own: Squares,
    pub other: Squares,
    /// Of both sides.
    pub kings: Squares,
    pub mover: Side,
}

impl Position {
    pub const START: Self = Self {
        own: row(0) | row(1) | row(2),
        other: row(5) | row(6) | row(7),
        kings: 0,
        mover: BLACK,
    };

    pub fn pieces_of(&self, side: Side) -> Squares {
        if side == self.mover {
            self.own
        } else {
            self.other
        }
    }

    pub fn piece_count(&self) -> u32 {
        (self.own | self.other).count_ones()
    }

    #[inline(always)]
    pub fn empty(&self) -> Squares {
        BOARD & !(self.own | self.other)
    }

    /// The same pieces, with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self {
            own: self.other,
            other: self.own,
            kings: self.kings,
            mover: self.mover.opponent(),
        }
    }

    /// The board turned round and the colours exchanged, which changes nothing for the mover.
    #[inline(always)]
    pub fn turned(&self) -> Self {
        Self {
            own: turned(self.own),
            other: turned(self.other),
            kings: turned(self.kings),
            mover: self.mover.opponent(),
        }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let mix = |bits: u64| {
            let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let own = mix(self.own << 1 | self.mover as u64);
        mix(mix(own ^ self.other) ^ self.kings)
    }

    /// Calls `visit` with each direction, and the mover's pieces that may go that way.
    #[inline(always)]
    pub(super) fn for_each_way(&self, mut visit: impl FnMut(Diagonal, Squares)) {
        for diagonal in Diagonal::forward(self.mover) {
            visit(diagonal, self.own);
        }
        let kings = self.own & self.kings;
        if kings != 0 {
            for diagonal in Diagonal::forward(self.mover.opponent()) {
                visit(diagonal, kings);
            }
        }
    }

    /// The mover's pieces that may go each of the ways in [`Diagonal::ALL`].
    #[inline(always)]
    fn goers(&self) -> [Squares; 4] {
        let kings = self.own & self.kings;
        match self.mover {
            BLACK => [self.own, self.own, kings, kings],
            WHITE => [kings, kings, self.own, self.own],
        }
    }

    /// The mover's pieces that can capture.
    #[inline(always)]
    pub fn capturers(&self) -> Squares {
        let mut capturers = 0;
        for (diagonal, pieces) in Diagonal::ALL.into_iter().zip(self.goers()) {
            let exposed = diagonal.step_back(self.empty()) & self.other;
            capturers |= diagonal.step_back(exposed) & pieces;
        }
        capturers
    }

    #[inline(always)]
    pub fn can_move(&self) -> bool {
        let mut reached = 0;
        for (diagonal, pieces) in Diagonal::ALL.into_iter().zip(self.goers()) {
            reached |= diagonal.step(pieces);
        }
        reached & self.empty() != 0 || self.capturers() != 0
    }

    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let capturers = self.capturers();
        if capturers == 0 {
            return self.for_each_way(
                #[inline(always)]
                |diagonal, pieces| {
                    for from in each(pieces & diagonal.step_back(self.empty())) {
                        visit(Move::plain(from, Square::lowest(diagonal.step(from.bit()))));
                    }
                },
            );
        }
        for from in each(capturers) {
            let start = Move::plain(from, from);
            self.jump_on(start, self.ways_to_jump(start), &mut visit);
        }
    }

    /// A bit for each direction in which a capture can go on. A man that reaches the last row has
    /// no jump left, since it is crowned only when the move is over.
    #[inline(always)]
    fn ways_to_jump(&self, so_far: Move) -> u8 {
        let free = self.empty() | so_far.from.bit();
        let mut ways = 0;
        for (way, pieces) in self.goers().into_iter().enumerate() {
            let diagonal = Diagonal::ALL[way];
            let jumped = diagonal.step(so_far.to.bit()) & self.other & !so_far.captured;
            let is_open = diagonal.step(jumped) & free != 0;
            ways |= u8::from(is_open & (pieces & so_far.from.bit() != 0)) << way;
        }
        ways
    }

    /// Visits every way to finish a capture.
    fn jump_on(&self, so_far: Move, ways: u8, visit: &mut impl FnMut(Move)) {
        for way in ones(ways) {
            let diagonal = Diagonal::ALL[way];
            let jumped = diagonal.step(so_far.to.bit());
            let longer = Move {
                from: so_far.from,
                to: Square::lowest(diagonal.step(jumped)),
                captured: so_far.captured | jumped,
                jumps: so_far.jumps << 2 | way as u32,
            };
            match self.ways_to_jump(longer) {
                0 => visit(longer),
                further => self.jump_on(longer, further, visit),
            }
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(|chosen| moves.push(chosen));
        moves
    }

    #[inline(always)]
    pub fn crowns(&self, chosen: Move) -> bool {
        self.kings & chosen.from.bit() == 0 && chosen.to.bit() & crowning_row(self.mover) != 0
    }

    /// Whether the position before the move could come again.
    #[inline(always)]
    pub fn is_reversible(&self, chosen: Move) -> bool {
        chosen.captured == 0 && self.kings & chosen.from.bit() != 0
    }

    #[inline(always)]
    pub fn after(&self, chosen: Move) -> Self {
        let ends = chosen.from.bit() ^ chosen.to.bit();
        let mut kings = self.kings & !chosen.captured;
        if kings & chosen.from.bit() != 0 {
            kings ^= ends;
        } else {
            kings |= chosen.to.bit() & crowning_row(self.mover);
        }
        Self {
            own: self.other ^ chosen.captured,
            other: self.own ^ ends,
            kings,
            mover: self.mover.opponent(),
        }
    }
}
