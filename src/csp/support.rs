//! Whether a value has a support: values of the constraint's other variables that satisfy it.

use super::domains::Domains;
use super::effort::Effort;
use super::expression::Expression;
use super::interval::Interval;
use super::model::{Choice, Csp, Relation};
use crate::budget::Limit;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) struct Supports<'a> {
    csp: &'a Csp,
    pub effort: &'a mut Effort,
    /// By variable: the value on trial, and what is known of it.
    codes: Vec<i64>,
    intervals: Vec<Interval>,
}

impl<'a> Supports<'a> {
    pub fn new(csp: &'a Csp, effort: &'a mut Effort) -> Self {
        Self {
            csp,
            effort,
            codes: vec![0; csp.variables.len()],
            intervals: vec![Interval::default(); csp.variables.len()],
        }
    }

    /// The values of an arc's variable that have no support.
    pub fn unsupported(&mut self, arc: usize, domains: &Domains) -> Result<Vec<Choice>, Limit> {
        let csp = self.csp;
        let variable = csp.arcs[arc].variable;
        let others: Vec<usize> = csp.others(arc).collect();
        for &other in &others {
            self.intervals[other] = Interval::of(other, csp, domains);
        }
        let mut unsupported = Vec::new();
        for value in domains.values(variable) {
            let code = csp.code(variable, value);
            let is_supported = match &csp.constraints[csp.arcs[arc].constraint].relation {
                Relation::AllDifferent => self.can_differ(&others, Some(code), domains)?,
                Relation::Holds(expression) => {
                    self.put_on_trial(variable, code);
                    self.can_hold(expression, &others, domains)?
                }
            };
            if !is_supported {
                unsupported.push(Choice { variable, value });
            }
        }
        Ok(unsupported)
    }

    fn put_on_trial(&mut self, variable: usize, code: i64) {
        self.codes[variable] = code;
        self.intervals[variable] = Interval::point(code);
    }

    /// Tries every way to give values to the `open` variables, but for those that bounds rule out.
    fn can_hold(
        &mut self,
        expression: &Expression,
        open: &[usize],
        domains: &Domains,
    ) -> Result<bool, Limit> {
        self.effort.count_check()?;
        let Some((&variable, rest)) = open.split_first() else {
            return Ok(expression.holds(&self.codes));
        };
        if !expression.may_hold(&self.intervals) {
            return Ok(false);
        }
        let interval = self.intervals[variable];
        let mut is_found = false;
        for value in domains.values(variable) {
            self.put_on_trial(variable, self.csp.code(variable, value));
            is_found = self.can_hold(expression, rest, domains)?;
            if is_found {
                break;
            }
        }
        self.intervals[variable] = interval;
        Ok(is_found)
    }

    /// Whether each variable can have a value of its own, other than `taken`: a bipartite matching.
    pub fn can_differ(
        &mut self,
        variables: &[usize],
        taken: Option<i64>,
        domains: &Domains,
    ) -> Result<bool, Limit> {
        let mut owners = FxHashMap::default();
        for &variable in variables {
            let mut closed = taken.into_iter().collect();
            if !self.find_value(variable, &mut owners, &mut closed, domains)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives a variable a free value, or else one whose owner can move to another.
    fn find_value(
        &mut self,
        variable: usize,
        owners: &mut FxHashMap<i64, usize>,
        closed: &mut FxHashSet<i64>,
        domains: &Domains,
    ) -> Result<bool, Limit> {
        self.effort.count_check()?;
        let csp = self.csp;
        let codes = || domains.values(variable).map(|it| csp.code(variable, it));
        let is_free = |code: &i64| !owners.contains_key(code) && !closed.contains(code);
        if let Some(free) = codes().find(is_free) {
            owners.insert(free, variable);
            return Ok(true);
        }
        for code in codes() {
            if closed.insert(code) && self.find_value(owners[&code], owners, closed, domains)? {
                owners.insert(code, variable);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
