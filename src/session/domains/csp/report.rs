//! Running a task, and keeping what it did.

use super::task::{CspTask, Method};
use crate::budget::{Budget, Limit};
use crate::csp::{
    self, Choice, Domains, Effort, Event, Moment, Narrowing, Observer, Solutions, State, Wanted,
};
use crate::local::Parameters;
use crate::problems::csp::{Problem, min_conflicts};

/// One entry of a trace.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Try(Choice),
    Arc(usize),
}

impl Item {
    pub fn text(self, problem: &Problem) -> String {
        match self {
            Self::Try(choice) => problem.choice_text(choice),
            Self::Arc(arc) => problem.arc_text(arc),
        }
    }

    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Tried { choice, .. } => Some(Self::Try(choice)),
            Event::Revised { arc, .. } => Some(Self::Arc(arc)),
            _ => None,
        }
    }
}

/// An event, the values that it removed, and the state after it.
pub(crate) struct Step {
    pub event: Event,
    pub removed: Vec<Choice>,
    pub state: State,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Solved,
    Unsolvable,
    /// Every variable has values left, and a search must do the rest.
    Narrowed,
    Stopped(Limit),
}

/// How much of a search to keep.
#[derive(Clone, Copy, Default)]
pub(crate) struct Detail {
    pub has_order: bool,
    /// How many steps after the start.
    pub steps: Option<usize>,
}

pub(crate) struct Report {
    pub task: CspTask,
    pub ending: Ending,
    /// Each variable's value.
    pub solution: Option<Vec<usize>>,
    /// If they were counted. `u64::MAX` means at least so many.
    pub solutions: Option<u64>,
    /// What a method that only narrows them has left.
    pub domains: Option<Domains>,
    /// Values tried, arcs revised, or steps of a local search.
    pub nodes: u64,
    pub seconds: f64,
    pub order: Option<Vec<Item>>,
    /// The start, and then the first steps.
    pub steps: Vec<Step>,
    pub has_every_step: bool,
}

impl CspTask {
    pub fn record(&self, detail: Detail, budget: &Budget) -> Report {
        let mut order = Vec::new();
        let mut steps = Vec::new();
        let mut has_every_step = true;
        let mut bytes = 0;
        let report = self.run(budget, &mut |moment| {
            if detail.has_order
                && let Some(item) = Item::of(moment.event)
            {
                // A growing list may hold twice its length.
                bytes += 2 * size_of::<Item>();
                order.push(item);
            }
            if detail.steps.is_some_and(|most| steps.len() <= most) {
                bytes += size_of::<Step>() + moment.state.bytes() + size_of_val(moment.removed);
                steps.push(Step {
                    event: moment.event,
                    removed: moment.removed.to_vec(),
                    state: moment.state.clone(),
                });
            } else {
                has_every_step = false;
            }
            budget.require(bytes)
        });
        Report {
            order: detail.has_order.then_some(order),
            steps,
            has_every_step,
            ..report
        }
    }

    /// The report has no order and no steps: `observe` gets those.
    pub fn run(&self, budget: &Budget, observe: Observer) -> Report {
        let mut report = Report {
            task: self.clone(),
            ending: Ending::Unsolvable,
            solution: None,
            solutions: None,
            domains: None,
            nodes: 0,
            seconds: 0.0,
            order: None,
            steps: Vec::new(),
            has_every_step: false,
        };
        let mut effort = Effort::new(budget);
        if let Err(limit) = self.search(&mut report, &mut effort, observe) {
            report.ending = Ending::Stopped(limit);
        }
        report.nodes = effort.nodes;
        report.seconds = effort.meter.seconds();
        report
    }

    fn search(
        &self,
        report: &mut Report,
        effort: &mut Effort,
        observe: Observer,
    ) -> Result<(), Limit> {
        let csp = &self.problem.csp;
        let start = State::start(csp, &self.given, effort)?;
        match self.method {
            Method::Auto => {
                announce(&start, observe)?;
                report.take(csp::fast::solve(csp, &start.domains, self.wanted, effort)?);
            }
            Method::Backtrack => report.take(csp::backtracking_search(
                Narrowing::new(csp, start, effort),
                &self.given,
                self.rules,
                self.wanted,
                observe,
            )?),
            Method::Forward => {
                let mut narrowing = Narrowing::new(csp, start, effort);
                narrowing.forward_check(&self.given, observe)?;
                report.take_domains(narrowing.state.domains);
            }
            Method::Ac3 => {
                let mut narrowing = Narrowing::new(csp, start, effort);
                narrowing.ac3(self.rules.arc_back, observe)?;
                report.take_domains(narrowing.state.domains);
            }
            Method::MinConflicts if start.domains.first_empty().is_some() => {
                announce(&start, observe)?;
            }
            Method::MinConflicts => {
                let parameters = Parameters {
                    max_steps: self.max_steps,
                    ..Parameters::default()
                };
                let values = min_conflicts(csp, &start, parameters, self.seed, effort, observe)?;
                report.solution = Some(values);
                report.ending = Ending::Solved;
            }
        }
        Ok(())
    }
}

/// For a search that has no steps to report.
fn announce(state: &State, observe: Observer) -> Result<(), Limit> {
    observe(Moment {
        event: Event::Started { failure: None },
        removed: &[],
        state,
    })
}

impl Report {
    fn take(&mut self, solutions: Solutions) {
        if self.task.wanted == Wanted::Count {
            self.solutions = Some(solutions.count);
        }
        if solutions.first.is_some() {
            self.ending = Ending::Solved;
        }
        self.solution = solutions.first;
    }

    /// Forward checking can leave single values that clash, and those are no solution.
    fn take_domains(&mut self, domains: Domains) {
        let csp = &self.task.problem.csp;
        let variables = 0..csp.variables.len();
        if domains.first_empty().is_none() {
            self.ending = Ending::Narrowed;
        }
        if variables.clone().all(|it| domains.size(it) == 1) {
            let values: Vec<usize> = variables.flat_map(|it| domains.values(it)).collect();
            if csp.is_solution(&values) {
                self.ending = Ending::Solved;
                self.solution = Some(values);
            }
        }
        self.domains = Some(domains);
    }
}
