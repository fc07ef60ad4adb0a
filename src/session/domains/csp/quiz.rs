//! The quiz on a constraint problem: which value is tried next, or which values an arc removes.

use super::report::{Item, Report};
use crate::csp::Choice;
use crate::notation::Result;
use crate::session::quiz::{Feedback, Questions};
use std::sync::Arc;

const MOST_CHOICES: usize = 5;
/// Of the wrong choices, how many may be the right variable with another value.
const MOST_OTHER_VALUES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Question {
    NextValue,
    ValuesRemoved { arc: usize },
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Answer {
    Try(Choice),
    Remove(Vec<Choice>),
}

pub(crate) struct CspQuestions {
    report: Arc<Report>,
    /// The latest step that has been asked about.
    pub shown: usize,
}

impl CspQuestions {
    pub fn new(report: Arc<Report>) -> Self {
        Self { report, shown: 0 }
    }

    /// The step in question, and its item. Steps that back up are part of the next question.
    fn asked(&self) -> Option<(usize, Item)> {
        let mut ahead = self.report.steps.iter().enumerate().skip(self.shown + 1);
        ahead.find_map(|(place, step)| Some((place, Item::of(step.event)?)))
    }

    fn right_answer(&self, step: usize, item: Item) -> Answer {
        match item {
            Item::Try(choice) => Answer::Try(choice),
            Item::Arc(_) => Answer::Remove(self.report.steps[step].removed.clone()),
        }
    }

    fn other_tries(&self, right: Choice) -> Vec<Answer> {
        let variables = &self.report.task.problem.csp.variables;
        let state = &self.report.steps[self.shown].state;
        let values = 0..variables[right.variable].values.len();
        let others = values.filter(|value| *value != right.value);
        let mut tries = Vec::new();
        for value in others.take(MOST_OTHER_VALUES) {
            tries.push(Answer::Try(Choice { value, ..right }));
        }
        for variable in (0..variables.len()).filter(|it| state.is_open(*it)) {
            if let Some(value) = state.domains.values(variable).next() {
                tries.push(Answer::Try(Choice { variable, value }));
            }
        }
        tries
    }

    /// Nothing, an end of the domain, or all but an end.
    fn other_removals(&self, arc: usize) -> Vec<Answer> {
        let variable = self.report.task.problem.csp.arcs[arc].variable;
        let values = self.report.steps[self.shown].state.domains.values(variable);
        let all: Vec<Choice> = values.map(|value| Choice { variable, value }).collect();
        let last = all.len() - 1;
        let parts = [&[], &all[..1], &all[last..], &all[1..], &all[..last]];
        parts.map(|part| Answer::Remove(part.to_vec())).into()
    }
}

impl Questions for CspQuestions {
    type Question = Question;
    type Answer = Answer;
    /// The step that the search took.
    type Reason = usize;

    fn question(&self) -> Option<Question> {
        Some(match self.asked()? {
            (_, Item::Try(_)) => Question::NextValue,
            (_, Item::Arc(arc)) => Question::ValuesRemoved { arc },
        })
    }

    fn choices(&self) -> Vec<Answer> {
        let Some((step, item)) = self.asked() else {
            return Vec::new();
        };
        let others = match item {
            Item::Try(choice) => self.other_tries(choice),
            Item::Arc(arc) => self.other_removals(arc),
        };
        let mut choices = vec![self.right_answer(step, item)];
        for other in others {
            if choices.len() < MOST_CHOICES && !choices.contains(&other) {
                choices.push(other);
            }
        }
        choices.sort();
        choices
    }

    fn judge(&mut self, answer: Answer) -> Result<Feedback<usize>> {
        let mut is_right = false;
        if let Some((step, item)) = self.asked() {
            is_right = answer == self.right_answer(step, item);
            self.shown = step;
        }
        Ok(Feedback {
            is_right,
            reason: self.shown,
        })
    }
}
