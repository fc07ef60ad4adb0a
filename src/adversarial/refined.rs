//! α-β with the two classic refinements: likely moves first, and a transposition table.

use super::{Event, Game, Score, Search, Verdict, Window};
use rustc_hash::FxHashMap;

const MAX_ENTRIES: usize = 1 << 20;

pub(crate) trait Refinable: Game {
    /// A hash of the position, which must also fix how many moves have been made.
    fn key(&self) -> u64;
    /// How good a move looks for the player who makes it.
    fn promise(&self, choice: usize) -> i64;
}

pub(crate) struct Refinements {
    /// What is known of each position's value, for the player to move.
    table: Option<FxHashMap<u64, Window>>,
}

impl Refinements {
    pub fn new(with_table: bool) -> Self {
        Self {
            table: with_table.then(FxHashMap::default),
        }
    }
}

impl<G: Refinable, O: FnMut(&G, Event)> Search<'_, G, O> {
    pub fn run_refined(&mut self, mut refinements: Refinements) -> Verdict {
        self.refined(0, Window::OPEN, &mut refinements)
            .map(|(choice, value)| (choice, self.sign() * value))
    }

    fn refined(&mut self, ply: u32, given: Window, refinements: &mut Refinements) -> Verdict {
        if let Some(value) = self.visit(ply, given)? {
            return Ok((None, self.sign() * value));
        }
        let key = self.game.key();
        let mut known = refinements
            .table
            .as_ref()
            .and_then(|table| table.get(&key))
            .copied()
            .unwrap_or(Window::OPEN);
        if known.alpha >= given.beta || known.alpha == known.beta {
            return Ok((None, known.alpha));
        }
        if known.beta <= given.alpha {
            return Ok((None, known.beta));
        }
        let (mut moves, mut window) = (self.game.moves(), given);
        moves.sort_by_cached_key(|choice| -self.game.promise(*choice));
        let (mut best, mut value) = (None, Score::NEG_INFINITY);
        for choice in moves {
            let child = -self.after(choice, |search| {
                search.refined(ply + 1, window.negated(), refinements)
            })?;
            if child > value {
                (best, value, window.alpha) = (Some(choice), child, window.alpha.max(child));
            }
            if self.is_closed(window) {
                break;
            }
        }
        if value > given.alpha {
            known.alpha = value;
        }
        if value < given.beta {
            known.beta = value;
        }
        if let Some(table) = refinements
            .table
            .as_mut()
            .filter(|table| table.len() < MAX_ENTRIES)
        {
            table.insert(key, known);
        }
        Ok((best, value))
    }
}
