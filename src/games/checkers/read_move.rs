//! Reading a move, and saying why one cannot be played.

use super::fen::read_square;
use super::position::{Move, Position};
use super::squares::{BLACK, Square, side_name};
use crate::notation::{Error, Result, bail, error, excerpt, normalize};
use crate::text::joined;

impl Position {
    /// Takes `11-15` or `26x17x10`, with either sign. A capture may leave out its middle squares.
    pub(super) fn read_move(&self, text: &str) -> Result<Move> {
        let text = normalize(text);
        let text = text.trim().trim_end_matches(['!', '?', '*']);
        let numbers = text.split(['-', 'x', 'X', '×', ':', ' ']);
        let numbers: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
        if numbers.len() < 2 {
            let text = excerpt(text);
            bail!(
                "'{text}' is not a move; write 11-15, or 26x17x10 for a capture",
                text
            );
        }
        let squares = numbers.into_iter().map(read_square);
        let squares = squares.collect::<Result<Vec<Square>>>()?;
        let from = squares[0];
        let to = squares[squares.len() - 1];

        let mut fitting = self.legal_moves();
        if let Some(&exact) = fitting.iter().find(|chosen| chosen.route() == squares) {
            return Ok(exact);
        }
        fitting
            .retain(|chosen| chosen.from == from && chosen.to == to && passes(*chosen, &squares));
        let Some(&first) = fitting.first() else {
            if squares.len() > 2 && self.capturers() == 0 {
                bail!("there is nothing to capture; give just two squares, as 11-15");
            }
            return Err(self.refusal(from, to));
        };
        if fitting.iter().any(|other| other.captured != first.captured) {
            let routes = joined(fitting, phrase!("between moves" => " or "));
            bail!("that could be {routes}; give every landing square", routes);
        }
        Ok(first)
    }

    /// Why no legal move goes from one square to the other.
    pub(super) fn refusal(&self, from: Square, to: Square) -> Error {
        let side = side_name(self.mover);
        if self.other & from.bit() != 0 {
            return error!(
                "it is {side}'s turn, and the piece on {from} is not {side}'s",
                side, from
            );
        }
        if self.own & from.bit() == 0 {
            return error!("{side} has no piece on {from}", side, from);
        }
        if self.capturers() != 0 {
            let captures = joined(self.legal_moves(), phrase!("between moves" => " or "));
            return error!(
                "{side} must capture, and jump to the end: play {captures}",
                side, captures
            );
        }
        if self.empty() & to.bit() == 0 {
            return error!("square {to} is not empty", to);
        }
        let is_forward = (to.row() > from.row()) == (self.mover == BLACK);
        if self.kings & from.bit() == 0 && to.row() != from.row() && !is_forward {
            return error!(
                "the man on {from} cannot go back to {to}; only kings go backward",
                from, to
            );
        }
        error!(
            "the piece on {from} cannot reach {to}; it goes one square along a diagonal",
            from, to
        )
    }
}

/// Whether a move visits these squares in this order.
fn passes(chosen: Move, squares: &[Square]) -> bool {
    let mut route = chosen.route().into_iter();
    squares.iter().all(|square| route.any(|at| at == *square))
}
