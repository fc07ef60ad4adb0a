//! Backtracking on a constraint problem, under each kind of propagation and ordering.

use super::backtracking::{Attempt, PartialAssignment, backtrack};
use super::consistency::Narrowing;
use super::model::{Choice, Constraint, Relation};
use super::rules::{Rules, ValueOrder, VariableOrder};
use super::state::{Event, Failure, Observer};
use crate::budget::Limit;
use std::cmp::Reverse;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Wanted {
    #[default]
    First,
    Count,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Solutions {
    /// Each variable's value.
    pub first: Option<Vec<usize>>,
    /// It means something only if a count was wanted. It stays at `u64::MAX` once it gets there.
    pub count: u64,
}

/// `given` are the values that the narrowing's state starts with.
pub(crate) fn backtracking_search(
    narrowing: Narrowing,
    given: &[Choice],
    rules: Rules,
    wanted: Wanted,
    observe: Observer,
) -> Result<Solutions, Limit> {
    let mut search = Search {
        codes: vec![0; narrowing.csp.variables.len()],
        narrowing,
        rules,
        wanted,
        marks: Vec::new(),
        solutions: Solutions::default(),
        observe,
    };
    if search.start(given)? {
        backtrack(&mut search)?;
    }
    Ok(search.solutions)
}

struct Search<'a, 'o> {
    narrowing: Narrowing<'a>,
    rules: Rules,
    wanted: Wanted,
    /// The values of the assigned variables.
    codes: Vec<i64>,
    /// For each assignment in force, how many values had been removed before it.
    marks: Vec<usize>,
    solutions: Solutions,
    observe: Observer<'o>,
}

impl<'a, 'o> PartialAssignment for Search<'a, 'o> {
    type Value = usize;

    /// What is still tied goes by the order in the file.
    fn select_unassigned_variable(&self) -> Option<usize> {
        let state = &self.narrowing.state;
        let mut open = (0..self.codes.len()).filter(|&variable| state.is_open(variable));
        let values_left = |variable| state.domains.size(variable);
        let degree = |variable: usize| {
            let neighbours = self.narrowing.csp.neighbours[variable].iter();
            neighbours.filter(|other| state.is_open(**other)).count()
        };
        match self.rules.variables {
            VariableOrder::File => open.next(),
            VariableOrder::Mrv => open.min_by_key(|&variable| values_left(variable)),
            VariableOrder::MrvDegree => {
                open.min_by_key(|&variable| (values_left(variable), Reverse(degree(variable))))
            }
        }
    }

    fn order_domain_values(
        &mut self,
        variable: usize,
    ) -> Result<impl Iterator<Item = usize> + use<'a, 'o>, Limit> {
        let mut values: Vec<usize> = self.narrowing.state.domains.values(variable).collect();
        if self.rules.values == ValueOrder::Lcv {
            let mut ruled_out = vec![0; self.narrowing.csp.variables[variable].values.len()];
            for &value in &values {
                ruled_out[value] = self.values_ruled_out(Choice { variable, value })?;
            }
            values.sort_by_key(|&value| ruled_out[value]);
        }
        Ok(values.into_iter())
    }

    fn try_value(&mut self, variable: usize, value: usize) -> Result<bool, Limit> {
        self.narrowing.supports.effort.count_node()?;
        let choice = Choice { variable, value };
        self.assign(choice);
        let mark = self.narrowing.removed.len();
        let failure = self.infer(&[choice])?;
        let event = Event::Tried { choice, failure };
        self.narrowing.report(event, mark, self.observe)?;
        if failure.is_some() {
            self.unassign(variable);
        }
        Ok(failure.is_none())
    }

    fn take_back(&mut self, variable: usize, value: usize, stuck: usize) -> Result<(), Limit> {
        self.unassign(variable);
        let choice = Choice { variable, value };
        let mark = self.narrowing.removed.len();
        let event = Event::TookBack { choice, stuck };
        self.narrowing.report(event, mark, self.observe)
    }

    fn accept_solution(&mut self) -> Attempt {
        self.solutions.count += 1;
        if self.solutions.first.is_none() {
            self.solutions.first = self.narrowing.state.assigned.iter().copied().collect();
        }
        match self.wanted {
            Wanted::First => Attempt::Solved,
            Wanted::Count => Attempt::Counted,
        }
    }
}

impl Search<'_, '_> {
    /// Says whether there is anything to search.
    fn start(&mut self, given: &[Choice]) -> Result<bool, Limit> {
        for &choice in given {
            self.codes[choice.variable] = self.narrowing.csp.value(choice).code();
        }
        let failure = match self.narrowing.state.domains.first_empty() {
            Some(variable) => Some(Failure::Empties { variable }),
            None => self.infer(given)?,
        };
        let event = Event::Started { failure };
        self.narrowing.report(event, 0, self.observe)?;
        Ok(failure.is_none())
    }

    fn assign(&mut self, choice: Choice) {
        let variable = choice.variable;
        self.marks.push(self.narrowing.removed.len());
        let values: Vec<usize> = self.narrowing.state.domains.values(variable).collect();
        for value in values.into_iter().filter(|value| *value != choice.value) {
            self.narrowing.remove(Choice { variable, value });
        }
        self.narrowing.state.assigned[variable] = Some(choice.value);
        self.codes[variable] = self.narrowing.csp.value(choice).code();
    }

    fn unassign(&mut self, variable: usize) {
        self.narrowing.state.assigned[variable] = None;
        if let Some(mark) = self.marks.pop() {
            self.narrowing.restore(mark);
        }
    }

    /// Tests new assignments against the earlier ones, and then propagates them.
    fn infer(&mut self, assigned: &[Choice]) -> Result<Option<Failure>, Limit> {
        let csp = self.narrowing.csp;
        for choice in assigned {
            for &constraint in &csp.constraints_on[choice.variable] {
                if self.breaks(choice.variable, &csp.constraints[constraint]) {
                    return Ok(Some(Failure::Breaks { constraint }));
                }
            }
        }
        let emptied = self.narrowing.propagate(assigned, self.rules.propagation)?;
        Ok(emptied.map(|variable| Failure::Empties { variable }))
    }

    fn breaks(&self, variable: usize, constraint: &Constraint) -> bool {
        let is_assigned = |other: &usize| !self.narrowing.state.is_open(*other);
        let scope = constraint.scope.iter().copied();
        let mut others = scope.filter(|other| *other != variable);
        match &constraint.relation {
            Relation::AllDifferent => others
                .filter(is_assigned)
                .any(|other| self.codes[other] == self.codes[variable]),
            Relation::Holds(expression) => {
                others.all(|other| is_assigned(&other)) && !expression.holds(&self.codes)
            }
        }
    }

    /// How many of its unassigned neighbours' values a choice would remove.
    fn values_ruled_out(&mut self, choice: Choice) -> Result<usize, Limit> {
        let csp = self.narrowing.csp;
        self.assign(choice);
        let mark = self.narrowing.removed.len();
        for &arc in &csp.arcs_against[choice.variable] {
            if self.narrowing.state.is_open(csp.arcs[arc].variable) {
                self.narrowing.revise(arc)?;
            }
        }
        let ruled_out = self.narrowing.removed.len() - mark;
        self.unassign(choice.variable);
        Ok(ruled_out)
    }
}
