//! Removing values until no constraint can remove another.

use super::linear::Linear;
use super::network::{Network, Wide};
use crate::budget::Limit;
use crate::csp::domains::{Domains, WORD_BITS, bit, values_in};
use crate::csp::effort::Effort;
use crate::csp::expression::Expression;
use crate::csp::interval::Interval;
use crate::csp::model::{Choice, Csp};

enum Stop {
    /// A domain is empty.
    DeadEnd,
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// A word of the domains as it was before a change.
struct Change {
    index: usize,
    word: u64,
}

/// Things that wait their turn, each at most once.
struct Agenda {
    items: std::collections::VecDeque<usize>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    fn of_all(count: usize) -> Self {
        Self {
            items: (0..count).collect(),
            is_waiting: vec![true; count],
        }
    }

    #[inline]
    fn push(&mut self, item: usize) {
        if !self.is_waiting[item] {
            self.is_waiting[item] = true;
            self.items.push_back(item);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        let item = self.items.pop_front()?;
        self.is_waiting[item] = false;
        Some(item)
    }
}

pub(super) struct Propagator<'a> {
    pub domains: Domains,
    /// By variable: its neighbours, and the dead ends that it has had a part in.
    pub weights: Vec<u64>,
    csp: &'a Csp,
    network: &'a Network,
    effort: &'a mut Effort,
    trail: Vec<Change>,
    narrowed: Agenda,
    wide: Agenda,
    codes: Vec<i64>,
    intervals: Vec<Interval>,
}

impl<'a> Propagator<'a> {
    pub fn new(
        csp: &'a Csp,
        network: &'a Network,
        domains: Domains,
        effort: &'a mut Effort,
    ) -> Self {
        let count = csp.variables.len();
        let degrees = csp.neighbours.iter().map(Vec::len);
        Self {
            domains,
            weights: degrees.map(|degree| degree as u64 + 1).collect(),
            csp,
            network,
            effort,
            trail: Vec::new(),
            narrowed: Agenda::of_all(count),
            wide: Agenda::of_all(network.wide.len()),
            codes: vec![0; count],
            intervals: vec![Interval::default(); count],
        }
    }

    /// Propagates every constraint. Says whether each variable still has a value.
    pub fn start(&mut self) -> Result<bool, Limit> {
        self.effort.count_node()?;
        let outcome = self.propagate();
        self.survives(outcome)
    }

    /// Says whether each variable still has a value.
    pub fn assign(&mut self, choice: Choice) -> Result<bool, Limit> {
        self.effort.count_node()?;
        let outcome = self.fix(choice).and_then(|()| self.propagate());
        self.survives(outcome)
    }

    fn survives(&mut self, outcome: Result<(), Stop>) -> Result<bool, Limit> {
        match outcome {
            Ok(()) => Ok(true),
            Err(Stop::Limit(limit)) => Err(limit),
            Err(Stop::DeadEnd) => {
                while self.narrowed.pop().is_some() {}
                while self.wide.pop().is_some() {}
                Ok(false)
            }
        }
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn restore(&mut self, mark: usize) {
        for change in self.trail.drain(mark..).rev() {
            self.domains.words[change.index] = change.word;
        }
    }

    /// The cheap constraints on two variables go first.
    fn propagate(&mut self) -> Result<(), Stop> {
        loop {
            self.effort.count_check()?;
            if let Some(variable) = self.narrowed.pop() {
                let outcome = self.prune_neighbours(variable);
                self.weights[variable] += u64::from(outcome.is_err());
                outcome?;
            } else if let Some(wide) = self.wide.pop() {
                match &self.network.wide[wide] {
                    Wide::AllDifferent(scope) => self.share_out_values(scope)?,
                    Wide::Linear(linear) => self.bound_terms(linear)?,
                    Wide::General { scope, expression } => self.test_values(scope, expression)?,
                }
            } else {
                return Ok(());
            }
        }
    }

    /// Keeps only the `allowed` values in one word of a variable's domain.
    #[inline]
    fn keep(&mut self, variable: usize, place: usize, allowed: u64) -> Result<(), Stop> {
        let index = variable * self.domains.width + place;
        let word = self.domains.words[index];
        if word & !allowed == 0 {
            return Ok(());
        }
        self.trail.push(Change { index, word });
        self.domains.words[index] = word & allowed;
        if word & allowed == 0 && self.domains.size(variable) == 0 {
            self.weights[variable] += 1;
            return Err(Stop::DeadEnd);
        }
        self.narrowed.push(variable);
        Ok(())
    }

    fn fix(&mut self, choice: Choice) -> Result<(), Stop> {
        for place in 0..self.domains.width {
            let is_its_word = place == choice.value / WORD_BITS;
            let allowed = if is_its_word { bit(choice.value) } else { 0 };
            self.keep(choice.variable, place, allowed)?;
        }
        Ok(())
    }

    /// Keeps the values of a variable whose codes pass a test.
    fn retain(
        &mut self,
        variable: usize,
        mut is_allowed: impl FnMut(&mut Self, i64) -> bool,
    ) -> Result<(), Stop> {
        for place in 0..self.domains.width {
            let mut allowed = 0;
            for value in values_in(place, self.word(variable, place)) {
                self.effort.count_check()?;
                if is_allowed(self, self.csp.code(variable, value)) {
                    allowed |= bit(value);
                }
            }
            self.keep(variable, place, allowed)?;
        }
        Ok(())
    }

    #[inline]
    fn word(&self, variable: usize, place: usize) -> u64 {
        self.domains.words[variable * self.domains.width + place]
    }

    fn prune_neighbours(&mut self, variable: usize) -> Result<(), Stop> {
        let network = self.network;
        let width = self.domains.width;
        let size = self.domains.size(variable);
        if size == 1 {
            let value = self.domains.values(variable).next().unwrap_or(0);
            for &other in &network.different[variable] {
                self.keep(other, value / WORD_BITS, !bit(value))?;
            }
        }
        for table in &network.tables[variable] {
            if size > table.most_conflicts {
                continue;
            }
            for place in 0..width {
                let rows = self.domains.values(variable);
                let allowed = rows.fold(0, |all, row| all | table.allowed[row * width + place]);
                self.keep(table.target, place, allowed)?;
            }
        }
        for &wide in &network.wide_on[variable] {
            self.wide.push(wide);
        }
        Ok(())
    }

    /// There must be a value for each variable. If there is none to spare, a value that only one
    /// variable has is that variable's.
    fn share_out_values(&mut self, scope: &[usize]) -> Result<(), Stop> {
        let mut values = 0;
        for place in 0..self.domains.width {
            let words = scope.iter().map(|&variable| self.word(variable, place));
            values += words.fold(0, |all, word| all | word).count_ones() as usize;
        }
        if values < scope.len() {
            return Err(Stop::DeadEnd);
        }
        if values > scope.len() {
            return Ok(());
        }
        for place in 0..self.domains.width {
            let mut once = 0;
            let mut twice = 0;
            for &variable in scope {
                twice |= once & self.word(variable, place);
                once |= self.word(variable, place);
            }
            for &variable in scope {
                let its_own = self.word(variable, place) & !twice;
                if let Some(value) = values_in(place, its_own).next() {
                    self.fix(Choice { variable, value })?;
                }
            }
        }
        Ok(())
    }

    /// Each term must fit beside the least and the most that the others can add up to.
    fn bound_terms(&mut self, linear: &Linear) -> Result<(), Stop> {
        let mut sum = Interval::point(0);
        for term in &linear.terms {
            let interval = Interval::of(term.variable, self.csp, &self.domains);
            self.intervals[term.variable] = interval.scaled(term.factor);
            sum = sum.plus(self.intervals[term.variable]);
        }
        for term in &linear.terms {
            let own = self.intervals[term.variable];
            let least = linear.allowed.low - (sum.high - own.high);
            let most = linear.allowed.high - (sum.low - own.low);
            if own.low < least || own.high > most {
                self.retain(term.variable, |_, code| {
                    (least..=most).contains(&(term.factor * i128::from(code)))
                })?;
            }
        }
        Ok(())
    }

    /// The last open variable is tested exactly. Before that, bounds rule out what they can.
    fn test_values(&mut self, scope: &[usize], expression: &Expression) -> Result<(), Stop> {
        let mut open = Vec::new();
        for &variable in scope {
            let interval = Interval::of(variable, self.csp, &self.domains);
            self.intervals[variable] = interval;
            self.codes[variable] = interval.low as i64;
            if interval.low < interval.high {
                open.push(variable);
            }
        }
        if open.len() <= 1 {
            let variable = open.pop().unwrap_or(scope[0]);
            return self.retain(variable, |propagator, code| {
                propagator.codes[variable] = code;
                expression.holds(&propagator.codes)
            });
        }
        for variable in open {
            let interval = self.intervals[variable];
            self.retain(variable, |propagator, code| {
                propagator.intervals[variable] = Interval::point(code);
                expression.may_hold(&propagator.intervals)
            })?;
            self.intervals[variable] = interval;
        }
        Ok(())
    }
}
