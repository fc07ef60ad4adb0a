//! Tic-tac-toe, worked out backward and compared with minimax.

use super::*;
use crate::adversarial::{Depth, Engine, Game, Neutral, Outcome, Side, Strategy, Textbook, Turn};
use crate::budget::Budget;

const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone)]
struct Noughts {
    /// The cells of the player to move, and of the one who has just moved.
    own: u16,
    other: u16,
    played: Vec<u16>,
}

fn has_line(cells: u16) -> bool {
    LINES.iter().any(|line| line & !cells == 0)
}

fn number(own: u16, other: u16) -> usize {
    usize::from(own) << 9 | usize::from(other)
}

fn each_cell(cells: u16) -> impl Iterator<Item = u16> {
    (0..9).map(|at| 1 << at).filter(move |bit| cells & bit != 0)
}

impl Game for Noughts {
    type Move = u16;

    fn turn(&self) -> Turn {
        [Turn::Max, Turn::Min][self.played.len() % 2]
    }
    fn moves(&self, list: &mut Vec<u16>) {
        list.extend(each_cell(!(self.own | self.other)));
    }
    fn play(&mut self, cell: u16) {
        self.own |= cell;
        std::mem::swap(&mut self.own, &mut self.other);
        self.played.push(cell);
    }
    fn undo(&mut self) {
        std::mem::swap(&mut self.own, &mut self.other);
        self.own ^= self.played.pop().unwrap();
    }
    fn outcome(&self) -> Option<Outcome> {
        if has_line(self.other) {
            let loser: Side = self.turn().side();
            return Some(Outcome::Win(loser.opponent()));
        }
        (self.own | self.other == 0o777).then_some(Outcome::Draw)
    }
}

struct TicTacToe;

impl Ending for TicTacToe {
    type Position = Noughts;

    fn size(&self) -> usize {
        1 << 18
    }
    fn position(&self, index: usize) -> Noughts {
        Noughts {
            own: (index >> 9) as u16,
            other: index as u16 & 0o777,
            played: Vec::new(),
        }
    }
    fn is_legal(&self, game: &Noughts) -> bool {
        let lead = game.other.count_ones().wrapping_sub(game.own.count_ones());
        game.own & game.other == 0 && lead <= 1 && !has_line(game.own)
    }
    fn best_exit(&self, game: &Noughts) -> Option<Verdict> {
        (game.outcome() == Some(Outcome::Draw)).then_some(Verdict::Draw)
    }
    fn moves(
        &self,
        game: &Noughts,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if game.outcome().is_none() {
            for cell in game.legal_moves() {
                visit(number(game.other, game.own | cell))?;
            }
        }
        ControlFlow::Continue(())
    }
    fn un_moves(&self, game: &Noughts, mut visit: impl FnMut(usize)) {
        for cell in each_cell(game.other) {
            visit(number(game.other ^ cell, game.own));
        }
    }
}

#[test]
fn every_position_of_tic_tac_toe_has_the_value_that_minimax_finds() {
    let budget = Budget::default();
    let table = analyse(&TicTacToe, 2, &mut Meter::start(&budget)).unwrap();
    let mut minimax = Textbook {
        strategy: Strategy::Minimax,
        evaluator: Neutral,
        depth: Depth::ToTheEnd,
    };
    let mut legal = 0;
    for (index, &byte) in table.iter().enumerate() {
        let Some(verdict) = Verdict::from_byte(byte) else {
            continue;
        };
        legal += 1;
        let found = minimax.choose(&TicTacToe.position(index), &budget).unwrap();
        assert_eq!(verdict.value(), found.value);
        assert_eq!(verdict.plies(), found.plies);
    }
    assert_eq!(legal, 5478);
}
