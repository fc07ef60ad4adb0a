//! Backtracking search. Constraint problems, Sudoku and N queens all go through this one loop.

use crate::budget::Limit;

/// Some variables with values, and the rules for giving the rest theirs.
pub(crate) trait PartialAssignment {
    type Value: Copy;

    /// There is none once every variable has a value.
    fn select_unassigned_variable(&self) -> Option<usize>;

    fn order_domain_values(
        &mut self,
        variable: usize,
    ) -> Result<impl Iterator<Item = Self::Value> + use<Self>, Limit>;

    /// Assigns a value and draws the inferences. If either fails, it changes nothing and says no.
    fn try_value(&mut self, variable: usize, value: Self::Value) -> Result<bool, Limit>;

    /// Undoes the latest assignment, because the variable `stuck` has no value left to try.
    fn take_back(&mut self, variable: usize, value: Self::Value, stuck: usize)
    -> Result<(), Limit>;

    /// Whether the search ends at a complete assignment. One that counts solutions goes on.
    fn accept_solution(&mut self) -> Attempt {
        Attempt::Solved
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Attempt {
    Solved,
    /// This variable has no value left to try.
    DeadEnd {
        stuck: usize,
    },
    /// A solution was counted, and others are wanted.
    Counted,
}

/// AIMA's BACKTRACK. It leaves the assignment complete, or else as it stood at a limit.
pub(crate) fn backtrack(assignment: &mut impl PartialAssignment) -> Result<Attempt, Limit> {
    let Some(variable) = assignment.select_unassigned_variable() else {
        return Ok(assignment.accept_solution());
    };
    for value in assignment.order_domain_values(variable)? {
        if !assignment.try_value(variable, value)? {
            continue;
        }
        match backtrack(assignment)? {
            Attempt::Solved => return Ok(Attempt::Solved),
            Attempt::DeadEnd { stuck } => assignment.take_back(variable, value, stuck)?,
            Attempt::Counted => assignment.take_back(variable, value, variable)?,
        }
    }
    Ok(Attempt::DeadEnd { stuck: variable })
}
