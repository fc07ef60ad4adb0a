//! A constraint problem as local search sees it.

use crate::budget::Limit;
use crate::csp::{Choice, Csp, Effort, Event, Moment, Observer, Relation, State};
use crate::local::{self, Assignment, Parameters, Run, Strategy};
use crate::random::Random;
use std::cell::RefCell;

/// Gives each variable's value. No domain of `start` may be empty.
pub(crate) fn min_conflicts(
    csp: &Csp,
    start: &State,
    parameters: Parameters,
    seed: u64,
    effort: &mut Effort,
    observe: Observer,
) -> Result<Vec<usize>, Limit> {
    let count = csp.variables.len();
    let mut current = Complete {
        csp,
        domains: (0..count)
            .map(|it| start.domains.values(it).collect())
            .collect(),
        places: Vec::new(),
        codes: RefCell::new(vec![0; count]),
        conflicts: 0,
    };
    let mut state = start.clone();
    let mut observed = Ok(());
    let mut report = |event, current: &Complete| {
        let event = current.describe(event, &mut state);
        let moment = Moment {
            event,
            removed: &[],
            state: &state,
        };
        observed = observed.and_then(|()| observe(moment));
    };
    let mut random = Random::new(seed);
    let mut run = Run::new(parameters, &mut random, &mut effort.meter, &mut report);
    let searched = local::search(Strategy::MinConflicts, &mut current, &mut run);
    effort.nodes = run.steps;
    observed.and(searched)?;
    Ok((0..count).map(|it| current.value_of(it)).collect())
}

/// Local search gives every variable as many values, so a smaller domain is gone round again.
struct Complete<'a> {
    csp: &'a Csp,
    domains: Vec<Vec<usize>>,
    /// By variable, a place in its domain.
    places: Vec<u32>,
    /// By variable. A value on trial stands here for a moment.
    codes: RefCell<Vec<i64>>,
    conflicts: u64,
}

impl Complete<'_> {
    fn value_at(&self, variable: usize, place: usize) -> usize {
        let domain = &self.domains[variable];
        domain[place % domain.len()]
    }

    fn value_of(&self, variable: usize) -> usize {
        self.value_at(variable, self.value(variable))
    }

    fn code_at(&self, variable: usize, place: usize) -> i64 {
        self.csp.code(variable, self.value_at(variable, place))
    }

    /// Brings `state` up to date, and says what changed.
    fn describe(&self, event: local::Event, state: &mut State) -> Event {
        let mut moved = None;
        for (variable, assigned) in state.assigned.iter_mut().enumerate() {
            let value = self.value_of(variable);
            if assigned.replace(value) != Some(value) {
                moved = Some(Choice { variable, value });
            }
        }
        let conflicts = self.conflicts;
        match event {
            local::Event::Started | local::Event::Restarted => Event::Scattered { conflicts },
            _ => Event::Repaired { moved, conflicts },
        }
    }
}

impl Assignment for Complete<'_> {
    fn variable_count(&self) -> usize {
        self.domains.len()
    }

    fn domain_size(&self) -> usize {
        self.domains.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn values(&self) -> &[u32] {
        &self.places
    }

    fn push(&mut self, place: usize) {
        let variable = self.places.len();
        self.conflicts += u64::from(self.conflicts_if(variable, place));
        self.codes.borrow_mut()[variable] = self.code_at(variable, place);
        self.places.push(place as u32);
    }

    fn clear(&mut self) {
        self.places.clear();
        self.conflicts = 0;
    }

    fn assign(&mut self, variable: usize, place: usize) {
        self.conflicts -= u64::from(self.conflicts_of(variable));
        self.conflicts += u64::from(self.conflicts_if(variable, place));
        self.codes.borrow_mut()[variable] = self.code_at(variable, place);
        self.places[variable] = place as u32;
    }

    /// A broken constraint is one conflict, and `alldiff` has one for each equal pair.
    fn conflicts_if(&self, variable: usize, place: usize) -> u32 {
        let mut codes = self.codes.borrow_mut();
        let code = self.code_at(variable, place);
        let own_code = std::mem::replace(&mut codes[variable], code);
        let has_value = |other: &usize| *other < self.places.len();
        let mut conflicts = 0;
        for &constraint in &self.csp.constraints_on[variable] {
            let constraint = &self.csp.constraints[constraint];
            let mut others = constraint.scope.iter().filter(|it| **it != variable);
            conflicts += match &constraint.relation {
                Relation::AllDifferent => others
                    .filter(|other| has_value(other) && codes[**other] == code)
                    .count() as u32,
                Relation::Holds(expression) => {
                    u32::from(others.all(has_value) && !expression.holds(&codes))
                }
            };
        }
        codes[variable] = own_code;
        conflicts
    }

    fn conflicts(&self) -> u64 {
        self.conflicts
    }
}
