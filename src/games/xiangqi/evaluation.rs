//! What a position seems to be worth, in hundredths of a pawn that has not crossed the river.

use super::geometry::{FILES, GEOMETRY, POINTS, Point, can_capture_over, each};
use super::piece::{BLACK, Kind, Piece, RED};
use super::position::{Move, Position};
use crate::adversarial::Side;
use std::sync::LazyLock;

/// Any capture is tried before any quiet move.
const CAPTURE_PROMISE: i32 = 10_000;
/// For a cannon on the enemy king's file with nothing between, which no piece dares to enter.
const OPEN_CANNON: i32 = 150;

static WORTH: LazyLock<Vec<[i32; POINTS]>> = LazyLock::new(|| {
    let mut worth = vec![[0; POINTS]; Piece::COUNT];
    for piece in Piece::all() {
        for point in Point::all() {
            let place = placement(piece.kind, point.seen_by(piece));
            worth[piece.index()][point.index()] = material(piece.kind) + place;
        }
    }
    worth
});

fn material(kind: Kind) -> i32 {
    match kind {
        Kind::King => 0,
        Kind::Rook => 1000,
        Kind::Cannon => 480,
        Kind::Horse => 430,
        Kind::Pawn => 100,
        Kind::Advisor | Kind::Elephant => 200,
    }
}

/// What a point adds to a red piece.
fn placement(kind: Kind, point: Point) -> i32 {
    let rank = point.rank();
    let from_edge = point.file().min(FILES - 1 - point.file());
    let by = |ranks: [i32; 10], files: [i32; 5]| ranks[rank] + files[from_edge];
    match kind {
        Kind::King => by([0, -25, -50, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, -10, 0]),
        Kind::Rook => by([-10, 0, 0, 5, 15, 15, 20, 10, 15, 10], [-15, 5, 0, 12, 5]),
        Kind::Cannon => by([0, 0, 5, 0, 0, 0, 5, 0, 0, 10], [0, 0, 0, 5, 25]),
        Kind::Horse => by(
            [-25, -25, 5, 10, 20, 30, 45, 45, 40, 0],
            [-20, 0, 15, 15, 5],
        ),
        Kind::Pawn if rank < 5 => by([0, 0, 0, 0, 12, 0, 0, 0, 0, 0], [-20, 0, 0, 0, 20]),
        Kind::Pawn => by([0, 0, 0, 0, 0, 60, 85, 95, 95, 0], [-20, 0, 15, 35, 40]),
        Kind::Advisor | Kind::Elephant => by([0; 10], [-15, 0, 0, 0, 12]),
    }
}

fn worth(piece: Piece, point: Point) -> i32 {
    WORTH[piece.index()][point.index()]
}

/// For Red.
pub(super) fn estimate(position: &Position) -> i32 {
    estimate_side(position, RED) - estimate_side(position, BLACK)
}

fn estimate_side(position: &Position, side: Side) -> i32 {
    let king = position.king(side.opponent());
    let mut total = 0;
    for point in each(position.points_of_side(side)) {
        let Some(piece) = position.at(point) else {
            continue;
        };
        total += worth(piece, point);
        let freedom = || position.targets(piece, point).count_ones() as i32;
        total += match piece.kind {
            Kind::Rook => 4 * freedom(),
            Kind::Horse => 8 * freedom(),
            Kind::Cannon if point.file() == king.file() => {
                let is_open = GEOMETRY.path(point, king) & position.occupied() == 0;
                i32::from(is_open) * OPEN_CANNON
            }
            _ => 0,
        };
    }
    total
}

/// The most valuable victim first, by the least valuable attacker; then the best change of place.
pub(super) fn promise(position: &Position, chosen: Move) -> i32 {
    let Some(piece) = position.at(chosen.from) else {
        return 0;
    };
    match position.at(chosen.to) {
        Some(victim) if !loses_material(position, chosen) => {
            CAPTURE_PROMISE + 10 * worth(victim, chosen.to) - material(piece.kind)
        }
        _ => worth(piece, chosen.to) - worth(piece, chosen.from),
    }
}

/// Whether a capture takes a much cheaper piece that is defended.
pub(super) fn loses_material(position: &Position, Move { from, to }: Move) -> bool {
    let Some((piece, victim)) = position.at(from).zip(position.at(to)) else {
        return false;
    };
    if material(piece.kind) <= material(victim.kind) + material(Kind::Pawn) {
        return false;
    }
    let occupied = position.occupied() ^ from.bit();
    Kind::ALL.into_iter().any(|kind| {
        let defender = Piece::new(victim.side, kind);
        let aiming = position.points_of(defender) & GEOMETRY.origins(defender, to);
        each(aiming).any(|point| can_capture_over(kind, GEOMETRY.path(point, to) & occupied))
    })
}
