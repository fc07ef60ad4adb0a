//! A fight as a game for the generic AND-OR searches. The attacker is MAX.

use super::prover::{Proved, Prover};
use super::rules::{Ending, Move, Position, Terms, Threats};
use crate::adversarial::{Game, Outcome, Side, Solved, Turn};
use crate::budget::{Limit, Meter};

#[derive(PartialEq)]
struct Moment {
    position: Position,
    threats: Threats,
}

pub(super) struct Line {
    terms: Terms,
    earlier: Vec<Moment>,
    now: Moment,
}

impl Line {
    fn attacker_moves(&self) -> bool {
        self.terms.attacks(self.now.position.turn)
    }

    /// `None` if the move is a retake that the mover cannot pay for.
    fn threats_after(&self, chosen: Move) -> Option<Threats> {
        if self.now.position.is_retake(chosen) {
            self.now.threats.spent(self.attacker_moves())
        } else {
            Some(self.now.threats)
        }
    }
}

impl Game for Line {
    type Move = Move;

    fn turn(&self) -> Turn {
        if self.attacker_moves() {
            Turn::Max
        } else {
            Turn::Min
        }
    }

    /// The target's liberties come first, or a ladder would never be read to its end.
    fn moves(&self, list: &mut Vec<Move>) {
        let board = &self.now.position.board;
        let liberties = board.liberties(&board.string(self.terms.target));
        let mut moves = self.terms.moves(&self.now.position);
        moves.retain(|chosen| self.threats_after(*chosen).is_some());
        moves.sort_by_key(
            |chosen| !matches!(chosen, Move::Play(point) if liberties.contains(point)),
        );
        list.extend(moves);
    }

    fn play(&mut self, chosen: Move) {
        let next = Moment {
            position: self.now.position.after(chosen).expect("the move is legal"),
            threats: self.threats_after(chosen).expect("the move is paid for"),
        };
        self.earlier.push(std::mem::replace(&mut self.now, next));
    }

    fn undo(&mut self) {
        self.now = self.earlier.pop().expect("a move was played");
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.terms.ending(&self.now.position) {
            Some(Ending::Captured) => Some(Outcome::Win(Side::Max)),
            Some(Ending::Escaped) => Some(Outcome::Win(Side::Min)),
            // Endless play is life.
            None if self.earlier.contains(&self.now) => Some(Outcome::Win(Side::Min)),
            None => None,
        }
    }
}

type Search = fn(&mut Line, &mut u64, &mut Meter) -> Result<Solved<Move>, Limit>;

pub(super) struct Textbook {
    terms: Terms,
    search: Search,
    nodes: u64,
}

impl Textbook {
    pub fn new(terms: &Terms, search: Search) -> Self {
        Self {
            terms: terms.clone(),
            search,
            nodes: 0,
        }
    }
}

impl Prover for Textbook {
    fn prove(
        &mut self,
        position: &Position,
        threats: Threats,
        meter: &mut Meter,
    ) -> Result<Proved, Limit> {
        let mut line = Line {
            terms: self.terms.clone(),
            earlier: Vec::new(),
            now: Moment {
                position: position.clone(),
                threats,
            },
        };
        let solved = (self.search)(&mut line, &mut self.nodes, meter)?;
        Ok(Proved {
            is_captured: solved.max_wins,
            winning_move: solved.deciding_move,
        })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
