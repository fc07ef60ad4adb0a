//! Why a position or a move is against the rules.

use super::geometry::{GEOMETRY, Point, can_capture_over, can_stand, each, has_shape};
use super::piece::{Kind, Piece, side_name};
use super::position::{Move, Position};
use crate::notation::{Result, bail};

pub(crate) fn check_point(piece: Piece, point: Point) -> Result<()> {
    if can_stand(piece, point) {
        return Ok(());
    }
    match piece.kind {
        Kind::King => bail!(
            "{piece} cannot stand on {point}: it never leaves its palace",
            piece,
            point
        ),
        Kind::Advisor => {
            bail!(
                "{piece} cannot stand on {point}: it keeps to the diagonals of its palace",
                piece,
                point
            )
        }
        Kind::Elephant => {
            bail!(
                "{piece} cannot stand on {point}: it has seven points on its side of the river",
                piece,
                point
            )
        }
        _ => bail!(
            "{piece} cannot stand on {point}: before the river it only goes forward",
            piece,
            point
        ),
    }
}

impl Position {
    pub fn check(&self) -> Result<()> {
        for piece in Piece::all() {
            let points = self.points_of(piece);
            for point in each(points) {
                check_point(piece, point)?;
            }
            let side = side_name(piece.side);
            let count = points.count_ones();
            let most = piece.kind.most();
            if count > most {
                let kind = piece.name();
                bail!(
                    "{side} has {count} {kind}s, and a side starts with only {most}",
                    side,
                    count,
                    kind,
                    most
                );
            }
            if count == 0 && piece.kind == Kind::King {
                bail!("{side} has no king", side);
            }
        }
        let waiting = self.to_move().opponent();
        let Some(point) = self.checker_of(waiting) else {
            return Ok(());
        };
        let king = self.king(waiting);
        match self.at(point) {
            Some(piece) if piece.kind != Kind::King => {
                bail!(
                    "{piece} on {point} could take the king on {king}; give the other side the move",
                    piece,
                    point,
                    king
                )
            }
            _ => bail!(
                "the kings on {point} and {king} face each other; put a piece between them",
                point,
                king
            ),
        }
    }

    pub fn check_move(&self, chosen: Move) -> Result<()> {
        let Move { from, to } = chosen;
        let Some(piece) = self.at(from) else {
            bail!("there is no piece on {from}", from);
        };
        if piece.side != self.to_move() {
            let side = side_name(self.to_move());
            bail!(
                "that is {piece} on {from}, and it is {side}'s move",
                piece,
                from,
                side
            );
        }
        if !has_shape(piece, from, to) {
            let rule = how_it_moves(piece.kind);
            bail!(
                "{piece} on {from} cannot go to {to}: {rule}",
                piece,
                from,
                to,
                rule
            );
        }
        check_point(piece, to)?;
        if let Some(own) = self.at(to).filter(|other| other.side == piece.side) {
            bail!(
                "{piece} on {from} cannot go to {to}: {own} is there",
                piece,
                from,
                to,
                own
            );
        }
        self.check_path(piece, chosen)?;

        let after = self.after(chosen);
        let Some(point) = after.checker_of(piece.side) else {
            return Ok(());
        };
        match after.at(point) {
            Some(enemy) if enemy.kind != Kind::King => {
                bail!(
                    "{piece} on {from} cannot go to {to}: {enemy} on {point} would take the king",
                    piece,
                    from,
                    to,
                    enemy,
                    point
                )
            }
            _ => bail!(
                "{piece} on {from} cannot go to {to}: the kings would face each other",
                piece,
                from,
                to
            ),
        }
    }

    fn check_path(&self, piece: Piece, Move { from, to }: Move) -> Result<()> {
        let in_the_way = GEOMETRY.path(from, to) & self.occupied();
        if piece.kind == Kind::Cannon && self.at(to).is_some() {
            if !can_capture_over(Kind::Cannon, in_the_way) {
                bail!(
                    "{piece} on {from} cannot take on {to}: it must jump exactly one piece",
                    piece,
                    from,
                    to
                );
            }
        } else if let Some(point) = each(in_the_way).next() {
            bail!(
                "{piece} on {from} cannot go to {to}: the piece on {point} blocks it",
                piece,
                from,
                to,
                point
            );
        }
        Ok(())
    }
}

fn how_it_moves(kind: Kind) -> &'static str {
    match kind {
        Kind::King => phrase!("it goes one point along a line"),
        Kind::Rook | Kind::Cannon => phrase!("it goes along a rank or a file"),
        Kind::Horse => phrase!("it goes one point straight and one diagonally"),
        Kind::Pawn => phrase!("it goes one point forward, or past the river sideways"),
        Kind::Advisor => phrase!("it goes one point diagonally"),
        Kind::Elephant => phrase!("it goes two points diagonally"),
    }
}
