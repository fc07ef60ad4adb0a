//! α-β: minimax that skips what cannot change the result.
//!
//! α is the most that MAX is sure of on the way here, and β the least that MIN is sure of. Once
//! they meet, one of the two would never let the game come this way.
//!
//! This is AIMA's ALPHA-BETA-SEARCH, with the book's lines in the comments. `max_value_within` is
//! MAX-VALUE, and `min_value_within` is MIN-VALUE. They call each other through `alphabeta`, which
//! holds the terminal test that both begin with, and asks the game whose turn it is. The `report`
//! calls only tell the observer, and `search.rs` has the other helpers.

use super::game::{Best, Evaluator, Game, Score, Turn};
use super::search::{Event, Search, Searched};
use super::window::Window;

impl<G: Game, E: Evaluator<G>, O: FnMut(&G, Event)> Search<'_, G, E, O> {
    pub(super) fn alphabeta(&mut self, window: Window) -> Searched<G> {
        // if the state is terminal, return its utility
        if let Some(value) = self.terminal_value(window)? {
            return Ok(Best::without_move(value));
        }
        let mut best = match self.game.turn() {
            Turn::Max => self.max_value_within(window)?,
            Turn::Min => self.min_value_within(window)?,
            // An average needs every child's true value, so each child gets an open window.
            Turn::Chance => return self.expected_value(|search| search.alphabeta(Window::OPEN)),
        };
        best.value = self.fail_soft_or_hard(best.value, window);
        self.report(Event::Return(best.value));
        Ok(best)
    }

    fn max_value_within(&mut self, mut window: Window) -> Searched<G> {
        // v ← −∞
        let mut best = Best::without_move(Score::NEG_INFINITY);
        let mut moves = self.game.legal_moves().into_iter();
        while let Some(chosen) = moves.next() {
            // v ← max(v, MIN-VALUE(RESULT(state, move), α, β))
            let value = self.value_after(chosen, |search| search.alphabeta(window))?;
            best.keep_higher(chosen, value);
            // α ← max(α, v)
            window.alpha = window.alpha.max(best.value);
            self.report_update(best.value, window);
            // if v ≥ β, return v. That is just when α has reached β.
            if self.should_cut(window) {
                self.report_cut(moves.len(), window);
                break;
            }
        }
        Ok(best)
    }

    fn min_value_within(&mut self, mut window: Window) -> Searched<G> {
        // v ← +∞
        let mut best = Best::without_move(Score::INFINITY);
        let mut moves = self.game.legal_moves().into_iter();
        while let Some(chosen) = moves.next() {
            // v ← min(v, MAX-VALUE(RESULT(state, move), α, β))
            let value = self.value_after(chosen, |search| search.alphabeta(window))?;
            best.keep_lower(chosen, value);
            // β ← min(β, v)
            window.beta = window.beta.min(best.value);
            self.report_update(best.value, window);
            // if v ≤ α, return v. That is just when β has come down to α.
            if self.should_cut(window) {
                self.report_cut(moves.len(), window);
                break;
            }
        }
        Ok(best)
    }
}
