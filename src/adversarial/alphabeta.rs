//! α-β: minimax that skips what cannot change the result.
//!
//! α is the most that MAX is sure of on the way here, and β the least that MIN is sure of. Once they
//! meet, one of the two would never let the game come this way.

use super::{Event, Game, Score, Search, Verdict, Window};

impl<G: Game, O: FnMut(&G, Event)> Search<'_, G, O> {
    pub(super) fn alphabeta(&mut self, ply: u32, given: Window) -> Verdict {
        if let Some(value) = self.visit(ply, given)? {
            return Ok((None, value));
        }
        let (is_max, moves, mut window) = (self.game.max_to_move(), self.game.moves(), given);
        let (mut best, mut value) = (
            None,
            if is_max {
                Score::NEG_INFINITY
            } else {
                Score::INFINITY
            },
        );
        for (done, &choice) in (1..).zip(&moves) {
            let child = self.after(choice, |search| search.alphabeta(ply + 1, window))?;
            if is_max && child > value {
                (best, value, window.alpha) = (Some(choice), child, window.alpha.max(child));
            } else if !is_max && child < value {
                (best, value, window.beta) = (Some(choice), child, window.beta.min(child));
            }
            self.report(Event::Update(value, window));
            if self.is_closed(window) && done < moves.len() {
                self.report(Event::Cut(moves.len() - done, window));
                break;
            }
        }
        let value = self.returned(value, given);
        self.report(Event::Return(value));
        Ok((best, value))
    }
}
