//! α-β: minimax that skips what cannot change the result.
//!
//! α is the most that MAX is sure of on the way here, and β the least that MIN is sure of. Once
//! they meet, one of the two would never let the game come this way.

use super::game::{Best, Evaluator, Game, Score, Turn};
use super::search::{Event, Search, Searched};
use super::window::Window;

impl<G: Game, E: Evaluator<G>, O: FnMut(&G, Event)> Search<'_, G, E, O> {
    pub(super) fn alphabeta(&mut self, window: Window) -> Searched<G> {
        if let Some(value) = self.terminal_value(window)? {
            return Ok(Best::without_move(value));
        }
        let mut best = match self.game.turn() {
            Turn::Max => self.max_value_within(window)?,
            Turn::Min => self.min_value_within(window)?,
            // An average needs every child's true value, so each child gets an open window.
            Turn::Chance => return self.expected_value(|search| search.alphabeta(Window::OPEN)),
        };
        best.value = self.returned(best.value, window);
        self.report(Event::Return(best.value));
        Ok(best)
    }

    fn max_value_within(&mut self, mut window: Window) -> Searched<G> {
        let mut best = Best::without_move(Score::NEG_INFINITY);
        let mut moves = self.game.legal_moves().into_iter();
        while let Some(chosen) = moves.next() {
            let value = self.value_after(chosen, |search| search.alphabeta(window))?;
            best.keep_higher(chosen, value);
            window.alpha = window.alpha.max(best.value);
            self.report_update(best.value, window);
            if self.is_closed(window) {
                self.report_cut(moves.len(), window);
                break;
            }
        }
        Ok(best)
    }

    fn min_value_within(&mut self, mut window: Window) -> Searched<G> {
        let mut best = Best::without_move(Score::INFINITY);
        let mut moves = self.game.legal_moves().into_iter();
        while let Some(chosen) = moves.next() {
            let value = self.value_after(chosen, |search| search.alphabeta(window))?;
            best.keep_lower(chosen, value);
            window.beta = window.beta.min(best.value);
            self.report_update(best.value, window);
            if self.is_closed(window) {
                self.report_cut(moves.len(), window);
                break;
            }
        }
        Ok(best)
    }
}
