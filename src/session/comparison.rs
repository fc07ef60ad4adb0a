//! Several methods on one problem, for every command and screen that compares.

use crate::budget::Budget;
use crate::notation::{Error, Result};

/// Expansions for each method where the user set no limit, so that a hopeless one cannot hold up
/// the rest.
pub(crate) const NODES_EACH: u64 = 2_000_000;

pub(crate) struct Comparison<Method, Outcome> {
    /// In the order of their methods.
    pub outcomes: Vec<Outcome>,
    pub left_out: Vec<LeftOut<Method>>,
}

/// A method that the problem cannot support.
pub(crate) struct LeftOut<Method> {
    pub method: Method,
    pub reason: Error,
}

impl<Method: Copy, Outcome> Comparison<Method, Outcome> {
    /// Runs the methods that the user named. It fails if any of them is refused.
    pub fn of_named(
        methods: &[Method],
        budget: &Budget,
        mut run: impl FnMut(Method, &Budget) -> Result<Outcome>,
    ) -> Result<Self> {
        let mut outcomes = Vec::new();
        for (done, &method) in methods.iter().enumerate() {
            outcomes.push(run(method, &budget.next_of(methods.len() - done))?);
        }
        Ok(Self {
            outcomes,
            left_out: Vec::new(),
        })
    }

    /// Runs a usual set of methods, and leaves out those that are refused. It fails if all are.
    pub fn of_usual(
        methods: &[Method],
        budget: &Budget,
        mut run: impl FnMut(Method, &Budget) -> Result<Outcome>,
    ) -> Result<Self> {
        let budget = budget.or_nodes(NODES_EACH);
        let mut outcomes = Vec::new();
        let mut left_out = Vec::new();
        for (done, &method) in methods.iter().enumerate() {
            match run(method, &budget.next_of(methods.len() - done)) {
                Ok(outcome) => outcomes.push(outcome),
                Err(reason) => left_out.push(LeftOut { method, reason }),
            }
        }
        match left_out.first() {
            Some(first) if outcomes.is_empty() => Err(first.reason.clone()),
            _ => Ok(Self { outcomes, left_out }),
        }
    }
}
