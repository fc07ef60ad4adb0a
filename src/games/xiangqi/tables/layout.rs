//! How the positions of an ending are numbered.
//!
//! A number has a digit for the side to move, one for the two kings, and one for each group of
//! like pieces. A group's digit counts only the points where its pieces can stand. A position and
//! its mirror image share a number, unless both kings are on the middle file.

use super::material::Material;
use crate::games::xiangqi::geometry::{FILES, GEOMETRY, Point, Points, each};
use crate::games::xiangqi::piece::{BLACK, Kind, Piece, RED};
use crate::games::xiangqi::position::Position;
use std::sync::LazyLock;

const MIDDLE_FILE: usize = FILES / 2;

/// Red's king and Black's.
pub(super) type Kings = [Point; 2];

/// The places of the kings that stand for themselves and their mirror images.
pub(super) static KINGS: LazyLock<Vec<Kings>> = LazyLock::new(|| {
    let palace = |side| each(GEOMETRY.home(Piece::new(side, Kind::King)));
    let pairs = palace(RED).flat_map(|red| palace(BLACK).map(move |black| [red, black]));
    pairs.filter(|kings| !needs_mirror(*kings)).collect()
});

pub(super) fn needs_mirror([red, black]: Kings) -> bool {
    (red.file(), black.file()) > (MIDDLE_FILE, MIDDLE_FILE)
}

pub(super) fn is_symmetric(kings: Kings) -> bool {
    kings.iter().all(|king| king.file() == MIDDLE_FILE)
}

/// The digit of the kings, or of their mirror image if they need it.
pub(super) fn kings_digit(kings: Kings) -> usize {
    let is_same = |listed: &Kings| *listed == kings || *listed == kings.map(Point::mirrored);
    KINGS
        .iter()
        .position(is_same)
        .expect("kings stand in their palaces")
}

/// The pieces of one kind and colour.
#[derive(Clone)]
pub(super) struct Group {
    pub piece: Piece,
    pub count: usize,
    home: Points,
    /// The ways to place them.
    pub size: usize,
    /// What 1 in its digit adds to a position's number.
    pub stride: usize,
}

impl Group {
    fn new(piece: Piece, count: usize, stride: usize) -> Self {
        let home = GEOMETRY.home(piece);
        Self {
            piece,
            count,
            home,
            size: choose(home.count_ones() as usize, count),
            stride,
        }
    }

    /// The rank of some of its points in the combinatorial number system.
    #[inline(always)]
    pub fn digit(&self, points: Points) -> usize {
        let mut digit = 0;
        for (earlier, point) in each(points).enumerate() {
            let slot = (self.home & (point.bit() - 1)).count_ones();
            digit += choose(slot as usize, earlier + 1);
        }
        digit
    }

    /// The points that a digit stands for.
    pub fn points(&self, mut digit: usize) -> Points {
        let mut points = 0;
        let mut left = self.count;
        let slots: Vec<Point> = each(self.home).collect();
        for (slot, point) in slots.into_iter().enumerate().rev() {
            if left > 0 && choose(slot, left) <= digit {
                digit -= choose(slot, left);
                points |= point.bit();
                left -= 1;
            }
        }
        points
    }
}

#[inline(always)]
fn choose(from: usize, count: usize) -> usize {
    match count {
        0 => 1,
        1 => from,
        2 => from * from.saturating_sub(1) / 2,
        _ => (0..count).fold(1, |ways, taken| {
            ways * from.saturating_sub(taken) / (taken + 1)
        }),
    }
}

#[derive(Clone)]
pub(super) struct Layout {
    /// From the lowest digit up.
    pub groups: Vec<Group>,
    pub kings_stride: usize,
    pub side_stride: usize,
}

impl Layout {
    /// The strides of an ending that is far too large stop at the largest number.
    pub fn new(material: Material) -> Self {
        let mut groups = Vec::new();
        let mut stride = 1_usize;
        for piece in material.pieces() {
            let group = Group::new(piece, material.count(piece), stride);
            stride = stride.saturating_mul(group.size);
            groups.push(group);
        }
        Self {
            groups,
            kings_stride: stride,
            side_stride: stride.saturating_mul(KINGS.len()),
        }
    }

    pub fn size(&self) -> usize {
        self.side_stride.saturating_mul(2)
    }

    pub fn index(&self, position: &Position) -> usize {
        let kings = [RED, BLACK].map(|side| position.king(side));
        if needs_mirror(kings) {
            return self.index(&position.mirrored());
        }
        let mut index = position.to_move() as usize * self.side_stride;
        index += kings_digit(kings) * self.kings_stride;
        for group in &self.groups {
            index += group.digit(position.points_of(group.piece)) * group.stride;
        }
        index
    }

    /// For the number of a legal position.
    pub fn position(&self, index: usize) -> Position {
        let mut position = Position::empty();
        if index >= self.side_stride {
            position.pass_turn();
        }
        let kings = KINGS[index % self.side_stride / self.kings_stride];
        for side in [RED, BLACK] {
            position.put(kings[side as usize], Some(Piece::new(side, Kind::King)));
        }
        for group in &self.groups {
            for point in each(group.points(index / group.stride % group.size)) {
                position.put(point, Some(group.piece));
            }
        }
        position
    }
}
