//! The legal moves of a position.

use super::geometry::{GEOMETRY, Point, Points, can_capture_over, each};
use super::piece::{Kind, Piece};
use super::position::{Move, Position};
use crate::adversarial::Side;
use crate::cpu;
use std::ops::ControlFlow;

const EVERYWHERE: Points = Points::MAX;

/// The enemy pieces that aim at a king, whether or not something is in their way.
#[derive(Default)]
struct Threats {
    /// A move that neither leaves nor enters these points cannot uncover or screen any of them.
    paths: Points,
    check: Option<Check>,
}

/// One of the pieces that give check.
struct Check {
    from: Point,
    path: Points,
}

impl Position {
    /// Where the piece on `from` can go, if its king's safety is left aside.
    #[inline(always)]
    pub fn targets(&self, piece: Piece, from: Point) -> Points {
        let geometry = &*GEOMETRY;
        let reach = geometry.reach(piece, from) & !self.points_of_side(piece.side);
        match piece.kind {
            Kind::King | Kind::Advisor | Kind::Pawn => reach,
            Kind::Horse | Kind::Elephant => {
                let mut targets = reach;
                for block in geometry.blocks(piece.kind, from) {
                    if block.point & self.occupied() != 0 {
                        targets &= !block.targets;
                    }
                }
                targets
            }
            Kind::Rook | Kind::Cannon => reach & self.along_lines(piece.kind, from),
        }
    }

    /// The empty points in sight, and the first piece on each line, or for a cannon the second.
    #[inline(always)]
    fn along_lines(&self, kind: Kind, from: Point) -> Points {
        let rays = GEOMETRY.rays(from);
        let lowest = |points: Points| points & points.wrapping_neg();
        let highest = |points: Points| match points {
            0 => 0,
            _ => Point::last_of(points).bit(),
        };
        let mut targets = 0;
        for ray in rays.rising {
            let pieces = ray & self.occupied();
            let first = lowest(pieces);
            targets |= ray & first.wrapping_sub(1);
            targets |= match kind {
                Kind::Cannon => lowest(pieces ^ first),
                _ => first,
            };
        }
        for ray in rays.falling {
            let pieces = ray & self.occupied();
            let first = highest(pieces);
            targets |= ray & !(first << 1).saturating_sub(1);
            targets |= match kind {
                Kind::Cannon => highest(pieces ^ first),
                _ => first,
            };
        }
        targets
    }

    /// The pieces of `side` that would attack a king on `king` if nothing were in their way.
    #[inline(always)]
    fn aiming_at(&self, king: Point, side: Side) -> Points {
        let geometry = &*GEOMETRY;
        let points = |kind| self.points_of(Piece::new(side, kind));
        let origins = |kind| geometry.origins(Piece::new(side, kind), king);
        // Kings may not face each other, so a king attacks a king as a rook does.
        let on_lines = points(Kind::Rook) | points(Kind::Cannon) | points(Kind::King);
        on_lines & origins(Kind::Rook)
            | points(Kind::Horse) & origins(Kind::Horse)
            | points(Kind::Pawn) & origins(Kind::Pawn)
    }

    #[inline(always)]
    fn hits(&self, from: Point, king: Point, occupied: Points) -> bool {
        let in_the_way = GEOMETRY.path(from, king) & occupied;
        self.at(from)
            .is_some_and(|piece| can_capture_over(piece.kind, in_the_way))
    }

    /// A piece that attacks the king of `side`, or the other king if they face each other.
    #[inline(always)]
    pub fn checker_of(&self, side: Side) -> Option<Point> {
        let king = self.king(side);
        let aiming = self.aiming_at(king, side.opponent());
        each(aiming).find(|from| self.hits(*from, king, self.occupied()))
    }

    #[inline(always)]
    pub fn is_in_check(&self) -> bool {
        self.checker_of(self.to_move()).is_some()
    }

    #[inline(always)]
    fn threats_to(&self, side: Side) -> Threats {
        let king = self.king(side);
        let mut threats = Threats::default();
        for from in each(self.aiming_at(king, side.opponent())) {
            let path = GEOMETRY.path(from, king);
            threats.paths |= path;
            if self.hits(from, king, self.occupied()) {
                threats.check = Some(Check { from, path });
            }
        }
        threats
    }

    #[inline(always)]
    fn keeps_king_safe(&self, chosen: Move, king: Point) -> bool {
        let king = if chosen.from == king { chosen.to } else { king };
        let occupied = self.occupied() ^ chosen.from.bit() | chosen.to.bit();
        let aiming = self.aiming_at(king, self.to_move().opponent()) & !chosen.to.bit();
        !each(aiming).any(|from| self.hits(from, king, occupied))
    }

    /// Visits each piece that has legal moves among those `wanted`, with the points where they end.
    #[inline(always)]
    fn visit_moves(
        &self,
        wanted: impl Fn(Piece, Point) -> Points,
        mut visit: impl FnMut(Point, Points) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let side = self.to_move();
        let king = self.king(side);
        let threats = self.threats_to(side);
        for from in each(self.points_of_side(side)) {
            let Some(piece) = self.at(from) else { continue };
            let mut wanted = wanted(piece, from) & GEOMETRY.reach(piece, from);
            let mut risky = threats.paths;
            if from == king || threats.paths & from.bit() != 0 || threats.check.is_some() {
                risky = EVERYWHERE;
            }
            if let Some(check) = &threats.check {
                let is_screen = check.path & from.bit() != 0;
                if from != king && !is_screen {
                    wanted &= check.path | check.from.bit();
                }
            }
            if wanted == 0 {
                continue;
            }
            let mut targets = self.targets(piece, from) & wanted;
            for to in each(targets & risky) {
                if !self.keeps_king_safe(Move { from, to }, king) {
                    targets ^= to.bit();
                }
            }
            if targets != 0 {
                visit(from, targets)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn add_moves_to(&self, wanted: impl Fn(Piece, Point) -> Points, list: &mut Vec<Move>) {
        let _ = cpu::accelerated(
            #[inline(always)]
            || {
                self.visit_moves(
                    wanted,
                    #[inline(always)]
                    |from, mut targets| {
                        // With the count known, the list makes room once.
                        list.extend((0..targets.count_ones()).map(|_| {
                            let to = Point::first_of(targets);
                            targets &= targets - 1;
                            Move { from, to }
                        }));
                        ControlFlow::Continue(())
                    },
                )
            },
        );
    }

    pub fn add_moves(&self, list: &mut Vec<Move>) {
        self.add_moves_to(|_, _| EVERYWHERE, list);
    }

    pub fn move_count(&self) -> usize {
        let mut count = 0;
        let add = |_, targets: Points| {
            count += targets.count_ones() as usize;
            ControlFlow::Continue(())
        };
        let _ = cpu::accelerated(
            #[inline(always)]
            || self.visit_moves(|_, _| EVERYWHERE, add),
        );
        count
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut list = Vec::new();
        self.add_moves(&mut list);
        list
    }

    pub fn add_captures(&self, list: &mut Vec<Move>) {
        self.add_moves_to(|_, _| self.occupied(), list);
    }

    pub fn has_move(&self) -> bool {
        let found = self.visit_moves(|_, _| EVERYWHERE, |_, _| ControlFlow::Break(()));
        found.is_break()
    }

    /// Adds every move that gives check, and some that only might.
    pub fn add_likely_checks(&self, list: &mut Vec<Move>) {
        let side = self.to_move();
        let king = self.king(side.opponent());
        let paths = self.threats_to(side.opponent()).paths;
        let cannons = self.points_of(Piece::new(side, Kind::Cannon));
        let mut screens = 0;
        for cannon in each(cannons & self.aiming_at(king, side)) {
            screens |= GEOMETRY.path(cannon, king);
        }
        let wanted = |piece, from: Point| {
            if paths & from.bit() != 0 {
                EVERYWHERE
            } else {
                GEOMETRY.origins(piece, king) | screens
            }
        };
        self.add_moves_to(wanted, list);
    }
}
