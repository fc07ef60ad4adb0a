//! Min-conflicts: start from a greedy guess, then repair one conflicted variable at a time.

use super::{Assignment, Search};
use crate::budget::Limit;

/// Values tried for each variable of the first guess.
const TRIES: usize = 400;
/// Small problems have plateaus with no way off, so a repair starts afresh after this many steps.
const PATIENCE: u64 = 500;

impl<A: Assignment> Search<'_, A> {
    pub(super) fn min_conflicts(&mut self) -> Result<(), Limit> {
        self.guess_greedily();
        let (mut conflicted, mut best_values) = (Vec::new(), Vec::new());
        while self.goes_on(None)? {
            self.steps += 1;
            if self.steps.is_multiple_of(PATIENCE) {
                self.restarts += 1;
                self.guess_greedily();
                continue;
            }
            // Listing the conflicted variables is a pass over all of them, so a list is used up first.
            let is_conflicted = |variable: &usize| {
                self.state
                    .clashes(*variable, self.state.values()[*variable] as usize)
                    > 0
            };
            conflicted.retain(is_conflicted);
            if conflicted.is_empty() {
                conflicted.extend((0..self.state.variables()).filter(is_conflicted));
            }
            let variable = conflicted.swap_remove(self.random.below(conflicted.len()));
            let mut fewest = u32::MAX;
            for value in 0..self.state.domain() {
                let clashes = self.state.clashes(variable, value);
                if clashes < fewest {
                    fewest = clashes;
                    best_values.clear();
                }
                best_values.extend((clashes == fewest).then_some(value));
            }
            self.state
                .assign(variable, best_values[self.random.below(best_values.len())]);
        }
        Ok(())
    }

    /// Gives each variable in turn the best of a few values, drawn from those that no other has yet.
    fn guess_greedily(&mut self) {
        self.state.clear();
        let mut unused: Vec<u32> = Vec::new();
        for variable in 0..self.state.variables() {
            if unused.is_empty() {
                unused.extend(0..self.state.domain() as u32);
            }
            let mut best = (u32::MAX, 0);
            for _ in 0..TRIES.min(unused.len()) {
                let place = self.random.below(unused.len());
                best = best.min((self.state.clashes(variable, unused[place] as usize), place));
                if best.0 == 0 {
                    break;
                }
            }
            self.state.push(unused.swap_remove(best.1) as usize);
        }
    }
}
