//! The points of the board, and where each piece could go if it were alone there.

use super::piece::{BLACK, Kind, Piece, RED};
use std::sync::LazyLock;

pub(crate) const FILES: usize = 9;
pub(crate) const RANKS: usize = 10;
pub(crate) const POINTS: usize = FILES * RANKS;
/// The ranks on each side of the river.
const HOME_RANKS: usize = 5;

/// A set of points, a bit for each.
pub(crate) type Points = u128;

/// Counted along the ranks from a0, which is Red's left corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Point(u8);

impl Point {
    pub fn new(file: usize, rank: usize) -> Self {
        Self((rank * FILES + file) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..POINTS as u8).map(Self)
    }

    /// The lowest point of a set that is not empty.
    #[inline(always)]
    pub fn first_of(points: Points) -> Self {
        Self(points.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub fn last_of(points: Points) -> Self {
        Self(points.ilog2() as u8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn bit(self) -> Points {
        1 << self.0
    }

    pub fn file(self) -> usize {
        self.index() % FILES
    }

    pub fn rank(self) -> usize {
        self.index() / FILES
    }

    /// Left for right.
    pub fn mirrored(self) -> Self {
        Self::new(FILES - 1 - self.file(), self.rank())
    }

    /// Red's end for Black's.
    pub fn flipped(self) -> Self {
        Self::new(self.file(), RANKS - 1 - self.rank())
    }

    /// The point as it would be if `piece` were Red's.
    pub fn seen_by(self, piece: Piece) -> Self {
        match piece.side {
            RED => self,
            BLACK => self.flipped(),
        }
    }

    pub fn is_across_river_for(self, piece: Piece) -> bool {
        self.seen_by(piece).rank() >= HOME_RANKS
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank())
    }
}

/// The points of a set, lowest first.
#[inline(always)]
pub(crate) fn each(mut points: Points) -> impl Iterator<Item = Point> {
    std::iter::from_fn(move || {
        let lowest = (points != 0).then(|| Point::first_of(points));
        points &= points.wrapping_sub(1);
        lowest
    })
}

/// Whether a piece can ever stand on a point.
pub(crate) fn can_stand(piece: Piece, point: Point) -> bool {
    let file = point.file();
    let rank = point.seen_by(piece).rank();
    let is_in_palace = rank <= 2 && (3..=5).contains(&file);
    match piece.kind {
        Kind::King => is_in_palace,
        Kind::Advisor => is_in_palace && (file + rank) % 2 == 1,
        Kind::Elephant => rank < HOME_RANKS && rank.is_multiple_of(2) && (file + rank) % 4 == 2,
        Kind::Pawn => rank >= HOME_RANKS || (rank >= 3 && file.is_multiple_of(2)),
        Kind::Rook | Kind::Cannon | Kind::Horse => true,
    }
}

/// Whether the move has the piece's shape, wherever it ends.
pub(super) fn has_shape(piece: Piece, from: Point, to: Point) -> bool {
    let across = from.file().abs_diff(to.file());
    let along = from.rank().abs_diff(to.rank());
    match piece.kind {
        Kind::King => across + along == 1,
        Kind::Advisor => across == 1 && along == 1,
        Kind::Elephant => across == 2 && along == 2,
        Kind::Horse => across * along == 2,
        Kind::Rook | Kind::Cannon => (across == 0) != (along == 0),
        Kind::Pawn => {
            let is_forward = to.seen_by(piece).rank() > from.seen_by(piece).rank();
            let may_turn = along == 0 && from.is_across_river_for(piece);
            across + along == 1 && (is_forward || may_turn)
        }
    }
}

/// The four lines from a point. Along the rising ones the points' numbers rise.
#[derive(Clone, Copy, Default)]
pub(super) struct Rays {
    pub rising: [Points; 2],
    pub falling: [Points; 2],
}

/// A horse's leg or an elephant's eye, and the moves that a piece on it stops.
#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub point: Points,
    pub targets: Points,
}

pub(super) struct Geometry {
    homes: [Points; Piece::COUNT],
    reach: Box<[[Points; POINTS]; Piece::COUNT]>,
    origins: Box<[[Points; POINTS]; Piece::COUNT]>,
    paths: Box<[[Points; POINTS]; POINTS]>,
    rays: [Rays; POINTS],
    legs: Vec<[Block; 4]>,
    eyes: Vec<[Block; 4]>,
}

pub(super) static GEOMETRY: LazyLock<Geometry> = LazyLock::new(Geometry::new);

impl Geometry {
    fn new() -> Self {
        let mut geometry = Self {
            homes: [0; Piece::COUNT],
            reach: Box::new([[0; POINTS]; Piece::COUNT]),
            origins: Box::new([[0; POINTS]; Piece::COUNT]),
            paths: Box::new([[0; POINTS]; POINTS]),
            rays: [Rays::default(); POINTS],
            legs: Point::all().map(|from| blocks(Kind::Horse, from)).collect(),
            eyes: Point::all()
                .map(|from| blocks(Kind::Elephant, from))
                .collect(),
        };
        for piece in Piece::all() {
            geometry.add_piece(piece);
        }
        for from in Point::all() {
            for to in Point::all() {
                geometry.paths[to.index()][from.index()] = path(from, to);
                let rays = &mut geometry.rays[from.index()];
                let axis = usize::from(from.file() == to.file());
                if has_shape(Piece::new(RED, Kind::Rook), from, to) {
                    if to.index() > from.index() {
                        rays.rising[axis] |= to.bit();
                    } else {
                        rays.falling[axis] |= to.bit();
                    }
                }
            }
        }
        geometry
    }

    fn add_piece(&mut self, piece: Piece) {
        let home = Point::all().filter(|point| can_stand(piece, *point));
        let home = home.map(Point::bit).sum();
        self.homes[piece.index()] = home;
        for from in each(home) {
            for to in each(home).filter(|to| has_shape(piece, from, *to)) {
                self.reach[piece.index()][from.index()] |= to.bit();
                self.origins[piece.index()][to.index()] |= from.bit();
            }
        }
    }

    /// The points where it can stand.
    pub fn home(&self, piece: Piece) -> Points {
        self.homes[piece.index()]
    }

    /// Where it goes from a point of an empty board.
    #[inline(always)]
    pub fn reach(&self, piece: Piece, from: Point) -> Points {
        self.reach[piece.index()][from.index()]
    }

    /// Where it comes from to a point of an empty board.
    #[inline(always)]
    pub fn origins(&self, piece: Piece, to: Point) -> Points {
        self.origins[piece.index()][to.index()]
    }

    /// What a move passes over: the points of a line, a horse's leg or an elephant's eye.
    #[inline(always)]
    pub fn path(&self, from: Point, to: Point) -> Points {
        self.paths[to.index()][from.index()]
    }

    /// For a horse or an elephant.
    #[inline(always)]
    pub fn blocks(&self, kind: Kind, from: Point) -> &[Block; 4] {
        match kind {
            Kind::Horse => &self.legs[from.index()],
            _ => &self.eyes[from.index()],
        }
    }

    #[inline(always)]
    pub fn rays(&self, from: Point) -> &Rays {
        &self.rays[from.index()]
    }
}

fn blocks(kind: Kind, from: Point) -> [Block; 4] {
    let mut blocks = [Block::default(); 4];
    for to in Point::all().filter(|to| has_shape(Piece::new(RED, kind), from, *to)) {
        let point = path(from, to);
        if let Some(block) = blocks
            .iter_mut()
            .find(|block| [point, 0].contains(&block.point))
        {
            block.point = point;
            block.targets |= to.bit();
        }
    }
    blocks
}

fn path(from: Point, to: Point) -> Points {
    let across = to.file() as isize - from.file() as isize;
    let along = to.rank() as isize - from.rank() as isize;
    let shifted = |files: isize, ranks: isize| {
        let file = from.file().wrapping_add_signed(files);
        Point::new(file, from.rank().wrapping_add_signed(ranks)).bit()
    };
    if across == 0 || along == 0 {
        let steps = 1..(across + along).abs();
        let point = |step| shifted(step * across.signum(), step * along.signum());
        steps.map(point).sum()
    } else if across.abs().max(along.abs()) == 2 {
        shifted(across / 2, along / 2)
    } else {
        0
    }
}

/// Whether a piece can capture over these pieces on its path: a cannon needs one, the rest none.
#[inline(always)]
pub(super) fn can_capture_over(kind: Kind, in_the_way: Points) -> bool {
    match kind {
        Kind::Cannon => in_the_way != 0 && in_the_way & (in_the_way - 1) == 0,
        _ => in_the_way == 0,
    }
}
