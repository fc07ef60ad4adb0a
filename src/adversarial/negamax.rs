//! Negamax: α-β in one-sided form. Each player maximises the negation of the other's value.

use super::{Event, Game, Score, Search, Verdict, Window};

impl<G: Game, O: FnMut(&G, Event)> Search<'_, G, O> {
    /// The window and the value are from the side of the player to move.
    pub(super) fn negamax(&mut self, ply: u32, given: Window) -> Verdict {
        let sign = self.sign();
        let for_max = |window: Window| if sign > 0.0 { window } else { window.negated() };
        if let Some(value) = self.visit(ply, for_max(given))? {
            return Ok((None, sign * value));
        }
        let (moves, mut window) = (self.game.moves(), given);
        let (mut best, mut value) = (None, Score::NEG_INFINITY);
        for (done, &choice) in (1..).zip(&moves) {
            let child = -self.after(choice, |search| search.negamax(ply + 1, window.negated()))?;
            if child > value {
                (best, value, window.alpha) = (Some(choice), child, window.alpha.max(child));
            }
            self.report(Event::Update(sign * value, for_max(window)));
            if self.is_closed(window) && done < moves.len() {
                self.report(Event::Cut(moves.len() - done, for_max(window)));
                break;
            }
        }
        let value = self.returned(value, given);
        self.report(Event::Return(sign * value));
        Ok((best, value))
    }
}
