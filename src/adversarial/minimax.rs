//! Minimax: read the whole tree. MAX takes its highest child, MIN its lowest, chance the average.
//!
//! This is AIMA's MINIMAX-SEARCH. Its MAX-VALUE and MIN-VALUE call each other through `minimax`,
//! which holds the terminal test that both begin with, and asks the game whose turn it is.

use super::game::{Best, Evaluator, Game, Score, Turn};
use super::search::{Event, Search, Searched};
use super::window::Window;

impl<G: Game, E: Evaluator<G>, O: FnMut(&G, Event)> Search<'_, G, E, O> {
    pub(super) fn minimax(&mut self) -> Searched<G> {
        if let Some(value) = self.terminal_value(Window::OPEN)? {
            return Ok(Best::without_move(value));
        }
        match self.game.turn() {
            Turn::Max => self.max_value(),
            Turn::Min => self.min_value(),
            Turn::Chance => self.expected_value(Self::minimax),
        }
    }

    fn max_value(&mut self) -> Searched<G> {
        let mut best = Best::without_move(Score::NEG_INFINITY);
        for chosen in self.game.legal_moves() {
            let value = self.value_after(chosen, Self::minimax)?;
            best.keep_higher(chosen, value);
            self.report_update(best.value, Window::OPEN);
        }
        self.report(Event::Return(best.value));
        Ok(best)
    }

    fn min_value(&mut self) -> Searched<G> {
        let mut best = Best::without_move(Score::INFINITY);
        for chosen in self.game.legal_moves() {
            let value = self.value_after(chosen, Self::minimax)?;
            best.keep_lower(chosen, value);
            self.report_update(best.value, Window::OPEN);
        }
        self.report(Event::Return(best.value));
        Ok(best)
    }
}
