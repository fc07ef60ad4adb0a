//! Negamax: α-β in one-sided form. Each player maximises the negation of the other's value.

use super::game::{Best, Evaluator, Game, Score, Side, Turn};
use super::search::{Event, Search, Searched};
use super::window::Window;

impl<G: Game, E: Evaluator<G>, O: FnMut(&G, Event)> Search<'_, G, E, O> {
    /// The window and the value are from the side of the player to move.
    pub(super) fn negamax(&mut self, given: Window) -> Searched<G> {
        let side = self.game.turn().side();
        if let Some(value) = self.terminal_value(given.for_max(side))? {
            return Ok(Best::without_move(side.sign() * value));
        }
        if self.game.turn() == Turn::Chance {
            return self.expected_value(|search| search.negamax_for(Side::Max, Window::OPEN));
        }
        let mut window = given;
        let mut best = Best::without_move(Score::NEG_INFINITY);
        let mut moves = self.game.legal_moves().into_iter();
        while let Some(chosen) = moves.next() {
            let value = self.value_after(chosen, |search| search.negamax_for(side, window))?;
            best.keep_higher(chosen, value);
            window.alpha = window.alpha.max(best.value);
            self.report_update(side.sign() * best.value, window.for_max(side));
            if self.should_cut(window) {
                self.report_cut(moves.len(), window.for_max(side));
                break;
            }
        }
        best.value = self.fail_soft_or_hard(best.value, given);
        self.report(Event::Return(side.sign() * best.value));
        Ok(best)
    }

    /// The value for `side`. Where the opponent is to move, it is −negamax(−β, −α).
    fn negamax_for(&mut self, side: Side, window: Window) -> Searched<G> {
        if self.game.turn().side() == side {
            return self.negamax(window);
        }
        let mut best = self.negamax(window.negated())?;
        best.value = -best.value;
        Ok(best)
    }
}
