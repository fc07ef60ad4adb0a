//! Narrowing domains: AC-3, forward checking, and the propagation after an assignment.

use super::effort::Effort;
use super::model::{Choice, Csp};
use super::rules::{ArcBack, Propagation};
use super::state::{Event, Moment, Observer, State};
use super::support::Supports;
use crate::budget::Limit;

/// A state, with what it takes to narrow its domains and to widen them again.
pub(crate) struct Narrowing<'a> {
    pub state: State,
    pub(super) csp: &'a Csp,
    pub(super) supports: Supports<'a>,
    /// Every value removed so far, the latest last.
    pub(super) removed: Vec<Choice>,
    /// By arc.
    is_waiting: Vec<bool>,
}

impl<'a> Narrowing<'a> {
    pub fn new(csp: &'a Csp, state: State, effort: &'a mut Effort) -> Self {
        Self {
            state,
            csp,
            supports: Supports::new(csp, effort),
            removed: Vec::new(),
            is_waiting: vec![false; csp.arcs.len()],
        }
    }

    /// AIMA's AC-3. It stops at the arc that empties a domain.
    pub fn ac3(&mut self, arc_back: ArcBack, observe: Observer) -> Result<(), Limit> {
        let csp = self.csp;
        for arc in 0..csp.arcs.len() {
            self.enqueue(arc);
        }
        self.revise_all_waiting(observe, |narrowing, revised| {
            let revised = csp.arcs[revised];
            for &arc in &csp.arcs_against[revised.variable] {
                let is_back = csp.arcs[arc].constraint == revised.constraint;
                if !is_back || arc_back == ArcBack::Requeue {
                    narrowing.enqueue(arc);
                }
            }
        })
    }

    /// One pass from the `given` variables. Two of them that clash empty a domain too.
    pub fn forward_check(&mut self, given: &[Choice], observe: Observer) -> Result<(), Limit> {
        for choice in given {
            for &arc in &self.csp.arcs_against[choice.variable] {
                self.enqueue(arc);
            }
        }
        self.revise_all_waiting(observe, |_, _| ())
    }

    /// `after_loss` gets each arc that removed a value.
    fn revise_all_waiting(
        &mut self,
        observe: Observer,
        after_loss: impl Fn(&mut Self, usize),
    ) -> Result<(), Limit> {
        self.report(Event::Started { failure: None }, 0, observe)?;
        let mut is_emptied = self.state.domains.first_empty().is_some();
        while !is_emptied && let Some(arc) = self.dequeue() {
            self.supports.effort.count_node()?;
            let mark = self.removed.len();
            let waiting = self.state.queue.len();
            if self.revise(arc)? {
                is_emptied = self.state.domains.size(self.csp.arcs[arc].variable) == 0;
                if !is_emptied {
                    after_loss(self, arc);
                }
            }
            let requeued = self.state.queue.len() - waiting;
            self.report(Event::Revised { arc, requeued }, mark, observe)?;
        }
        Ok(())
    }

    /// AIMA's REVISE. It says whether it removed a value.
    pub(super) fn revise(&mut self, arc: usize) -> Result<bool, Limit> {
        let unsupported = self.supports.unsupported(arc, &self.state.domains)?;
        for &choice in &unsupported {
            self.remove(choice);
        }
        Ok(!unsupported.is_empty())
    }

    /// Draws the inferences from newly assigned variables. Gives a variable that they empty.
    pub(super) fn propagate(
        &mut self,
        assigned: &[Choice],
        propagation: Propagation,
    ) -> Result<Option<usize>, Limit> {
        if propagation == Propagation::None {
            return Ok(None);
        }
        for choice in assigned {
            self.enqueue_open_neighbours(choice.variable);
        }
        while let Some(arc) = self.dequeue() {
            if !self.revise(arc)? {
                continue;
            }
            let variable = self.csp.arcs[arc].variable;
            match (self.state.domains.size(variable), propagation) {
                (0, _) => {
                    while self.dequeue().is_some() {}
                    return Ok(Some(variable));
                }
                (1, Propagation::Singleton) | (_, Propagation::Arc) => {
                    self.enqueue_open_neighbours(variable);
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn enqueue_open_neighbours(&mut self, variable: usize) {
        for &arc in &self.csp.arcs_against[variable] {
            if self.state.is_open(self.csp.arcs[arc].variable) {
                self.enqueue(arc);
            }
        }
    }

    /// An arc that is already waiting keeps its place.
    fn enqueue(&mut self, arc: usize) {
        if !self.is_waiting[arc] {
            self.is_waiting[arc] = true;
            self.state.queue.push_back(arc);
        }
    }

    fn dequeue(&mut self) -> Option<usize> {
        let arc = self.state.queue.pop_front()?;
        self.is_waiting[arc] = false;
        Some(arc)
    }

    pub(super) fn remove(&mut self, choice: Choice) {
        self.state.domains.remove(choice);
        self.removed.push(choice);
    }

    /// Puts back all but the first `mark` values removed.
    pub(super) fn restore(&mut self, mark: usize) {
        for choice in self.removed.drain(mark..) {
            self.state.domains.insert(choice);
        }
    }

    /// The event removed the values from `mark` on.
    pub(super) fn report(&self, event: Event, mark: usize, observe: Observer) -> Result<(), Limit> {
        observe(Moment {
            event,
            removed: &self.removed[mark..],
            state: &self.state,
        })
    }
}
