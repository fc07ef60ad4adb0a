//! What local search needs to know about a problem.

use crate::random::Random;

/// A step to a neighbour: one variable takes another value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Move {
    pub variable: usize,
    pub value: usize,
}

/// Variables that each take one of the same values, and the conflicts among them.
pub(crate) trait Assignment {
    fn variable_count(&self) -> usize;

    /// The values are the numbers below this.
    fn domain_size(&self) -> usize;

    /// The values of the variables that have one.
    fn values(&self) -> &[u32];

    /// Gives the next variable its first value.
    fn push(&mut self, value: usize);

    /// Takes every value away.
    fn clear(&mut self);

    /// Changes the value of a variable that has one.
    fn assign(&mut self, variable: usize, value: usize);

    /// The conflicts that `variable` would have with the others if it took `value`.
    fn conflicts_if(&self, variable: usize, value: usize) -> u32;

    /// The pairs of variables in conflict.
    fn conflicts(&self) -> u64;

    fn value(&self, variable: usize) -> usize {
        self.values()[variable] as usize
    }

    /// The conflicts that `variable` has now.
    #[inline]
    fn conflicts_of(&self, variable: usize) -> u32 {
        self.conflicts_if(variable, self.value(variable))
    }

    /// How many conflicts a move would add. A move that improves adds fewer than none.
    #[inline(always)]
    fn change(&self, step: Move) -> i64 {
        let after = self.conflicts_if(step.variable, step.value);
        let before = self.conflicts_of(step.variable);
        i64::from(after) - i64::from(before)
    }

    fn randomise(&mut self, random: &mut Random) {
        self.clear();
        for _ in 0..self.variable_count() {
            self.push(random.below(self.domain_size()));
        }
    }
}
