//! The tuned solver. It solves each connected part of the constraint graph by itself, keeps the
//! domains consistent as bit sets, and branches on the variable with the fewest values for the
//! failures that it has had a part in. Of values that nothing tells apart it tries only one.

mod linear;
mod network;
mod propagate;

use super::domains::Domains;
use super::effort::Effort;
use super::model::{Choice, Csp, Relation};
use super::support::Supports;
use super::textbook::{Solutions, Wanted};
use crate::budget::Limit;
use network::Network;
use propagate::Propagator;

/// `domains` must have the constraints on one variable applied.
pub(crate) fn solve(
    csp: &Csp,
    domains: &Domains,
    wanted: Wanted,
    effort: &mut Effort,
) -> Result<Solutions, Limit> {
    if domains.first_empty().is_some() || lacks_values(csp, domains, effort)? {
        return Ok(Solutions::default());
    }
    let network = Network::new(csp, domains.width, effort)?;
    let mut search = Search {
        propagator: Propagator::new(csp, &network, domains.clone(), effort),
        wanted,
        part: Vec::new(),
        is_unused: Vec::new(),
        solution: vec![0; csp.variables.len()],
        has_solution: false,
    };
    if !search.propagator.start()? {
        return Ok(Solutions::default());
    }
    let mut count: u64 = 1;
    for part in connected_parts(csp) {
        search.is_unused = interchangeable_values(csp, domains, &part);
        search.part = part;
        search.has_solution = false;
        count = count.saturating_mul(search.count_solutions()?);
        if count == 0 {
            return Ok(Solutions::default());
        }
    }
    Ok(Solutions {
        first: Some(search.solution),
        count,
    })
}

/// Whether some variables that must all differ have too few values to go round.
fn lacks_values(csp: &Csp, domains: &Domains, effort: &mut Effort) -> Result<bool, Limit> {
    let mut supports = Supports::new(csp, effort);
    for constraint in &csp.constraints {
        let scope = &constraint.scope;
        let is_wide = constraint.relation == Relation::AllDifferent && scope.len() > 2;
        if is_wide && !supports.can_differ(scope, None, domains)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn connected_parts(csp: &Csp) -> Vec<Vec<usize>> {
    let mut is_reached = vec![false; csp.variables.len()];
    let mut parts = Vec::new();
    for first in 0..is_reached.len() {
        let mut part = Vec::new();
        let mut waiting = vec![first];
        while let Some(variable) = waiting.pop() {
            if !is_reached[variable] {
                is_reached[variable] = true;
                part.push(variable);
                waiting.extend(&csp.neighbours[variable]);
            }
        }
        if !part.is_empty() {
            part.sort_unstable();
            parts.push(part);
        }
    }
    parts.sort_by_key(Vec::len);
    parts
}

/// By value, whether it is one of those that can swap places in any solution of this part, as the
/// colours of a map can. The list is empty if the part is no such problem.
fn interchangeable_values(csp: &Csp, domains: &Domains, part: &[usize]) -> Vec<bool> {
    let values = &csp.variables[part[0]].values;
    let mut is_interchangeable = vec![true; values.len()];
    for &variable in part {
        let mut constraints = csp.constraints_on[variable].iter();
        let only_differs =
            constraints.all(|&it| csp.constraints[it].relation == Relation::AllDifferent);
        if !only_differs || csp.variables[variable].values != *values {
            return Vec::new();
        }
        // A value stands out if it is a variable's only one, or is missing beside others.
        let is_fixed = domains.size(variable) == 1;
        for (value, is_alike) in is_interchangeable.iter_mut().enumerate() {
            if domains.contains(Choice { variable, value }) == is_fixed {
                *is_alike = false;
            }
        }
    }
    is_interchangeable
}

struct Search<'a> {
    propagator: Propagator<'a>,
    wanted: Wanted,
    /// The variables of the part in hand.
    part: Vec<usize>,
    /// By value, whether it is interchangeable and no choice in force has taken it.
    is_unused: Vec<bool>,
    solution: Vec<usize>,
    /// Whether `solution` holds one for the part in hand.
    has_solution: bool,
}

impl Search<'_> {
    fn count_solutions(&mut self) -> Result<u64, Limit> {
        let Some(variable) = self.select_variable() else {
            return Ok(self.count_last_values());
        };
        let unused = self.is_unused.iter().filter(|it| **it).count() as u64;
        let mut has_tried_unused = false;
        let mut count: u64 = 0;
        let values: Vec<usize> = self.propagator.domains.values(variable).collect();
        for value in values {
            let choice = Choice { variable, value };
            if self.is_unused.get(value) != Some(&true) {
                count = count.saturating_add(self.count_with(choice)?);
            } else if !has_tried_unused {
                has_tried_unused = true;
                self.is_unused[value] = false;
                count = count.saturating_add(self.count_with(choice)?.saturating_mul(unused));
                self.is_unused[value] = true;
            }
            if count > 0 && self.wanted == Wanted::First {
                break;
            }
        }
        Ok(count)
    }

    fn count_with(&mut self, choice: Choice) -> Result<u64, Limit> {
        let mark = self.propagator.mark();
        let mut count = 0;
        if self.propagator.assign(choice)? {
            count = self.count_solutions()?;
        }
        self.propagator.restore(mark);
        Ok(count)
    }

    /// The least values left for its weight. There is none once at most one variable has a choice.
    fn select_variable(&self) -> Option<usize> {
        let mut open = 0;
        let mut best = 0;
        let mut best_size = 1;
        let mut best_weight = 0;
        for &variable in &self.part {
            let size = self.propagator.domains.size(variable) as u64;
            if size == 1 {
                continue;
            }
            open += 1;
            let weight = self.propagator.weights[variable];
            if size * best_weight < best_size * weight {
                best = variable;
                best_size = size;
                best_weight = weight;
            }
        }
        (open > 1).then_some(best)
    }

    /// Propagation has left the last open variable only the values that complete a solution.
    fn count_last_values(&mut self) -> u64 {
        let domains = &self.propagator.domains;
        if !self.has_solution {
            self.has_solution = true;
            for &variable in &self.part {
                self.solution[variable] = domains.values(variable).next().unwrap_or(0);
            }
        }
        let sizes = self.part.iter().map(|&variable| domains.size(variable));
        sizes.product::<usize>() as u64
    }
}
