//! Hill climbing and simulated annealing: one variable changes at a time.

use super::{Assignment, Search};
use crate::budget::Limit;

impl<A: Assignment> Search<'_, A> {
    /// Takes one of the best moves if `steepest`, or else any move that improves.
    pub(super) fn climb(&mut self, steepest: bool) -> Result<(), Limit> {
        self.randomise();
        let (mut level_moves, mut moves) = (0, Vec::new());
        while self.goes_on(None)? {
            let mut best = 0;
            moves.clear();
            for variable in 0..self.state.variables() {
                for value in (0..self.state.domain())
                    .filter(|value| *value != self.state.values()[variable] as usize)
                {
                    let change = if steepest {
                        self.change(variable, value)
                    } else {
                        self.change(variable, value).signum()
                    };
                    if change < best {
                        best = change;
                        moves.clear();
                    }
                    moves.extend((change == best).then_some((variable, value)));
                }
            }
            level_moves = if best == 0 { level_moves + 1 } else { 0 };
            let chosen = self
                .random
                .pick(&moves)
                .filter(|_| level_moves <= self.parameters.sideways);
            let &(variable, value) = chosen.ok_or(Limit::LocalOptimum)?;
            self.state.assign(variable, value);
            self.steps += 1;
        }
        Ok(())
    }

    pub(super) fn climb_with_restarts(&mut self) -> Result<(), Limit> {
        loop {
            match self.climb(true) {
                Err(Limit::LocalOptimum) => {
                    (self.restarts, self.steps) = (self.restarts + 1, self.steps + 1)
                }
                end => return end,
            }
        }
    }

    /// Takes a random move if it is no worse, and a worse one with a chance that falls as it cools.
    pub(super) fn anneal(&mut self) -> Result<(), Limit> {
        self.randomise();
        let mut temperature = self.parameters.temperature;
        while self.goes_on(None)? {
            let (variable, value) = (
                self.random.below(self.state.variables()),
                self.random.below(self.state.domain()),
            );
            let change = self.change(variable, value);
            if change <= 0 || self.random.chance(libm::exp(-change as f64 / temperature)) {
                self.state.assign(variable, value);
            }
            temperature *= self.parameters.cooling;
            self.steps += 1;
        }
        Ok(())
    }
}
