//! Minimax: read the whole tree.

use super::{Event, Game, Score, Search, Verdict, Window};

impl<G: Game, O: FnMut(&G, Event)> Search<'_, G, O> {
    pub(super) fn minimax(&mut self, ply: u32) -> Verdict {
        if let Some(value) = self.visit(ply, Window::OPEN)? {
            return Ok((None, value));
        }
        let is_max = self.game.max_to_move();
        let (mut best, mut value) = (
            None,
            if is_max {
                Score::NEG_INFINITY
            } else {
                Score::INFINITY
            },
        );
        for choice in self.game.moves() {
            let child = self.after(choice, |search| search.minimax(ply + 1))?;
            if is_max && child > value || !is_max && child < value {
                (best, value) = (Some(choice), child);
            }
            self.report(Event::Update(value, Window::OPEN));
        }
        self.report(Event::Return(value));
        Ok((best, value))
    }
}
