//! What the screen works out unasked: the five classic searches, and the best solution.

use super::state::{PathScreen, Survey};
use crate::budget::Budget;
use crate::notation::Result;
use crate::search::Algorithm;
use crate::session::Comparison;
use crate::session::by_hand::best_answer;
use crate::session::paths::{Method, Report, Request, SearchTask, Solvable};
use crate::tui::framework::{Context, Job};
use crate::tui::views::path::PathView;

/// Enough for any 8-puzzle, and little enough for a shared machine.
const UNASKED_NODES: u64 = 200_000;
const UNASKED_MEMORY: u64 = 128 << 20;

pub(super) fn classic_methods() -> Vec<Method> {
    Algorithm::CLASSIC.map(Method::Search).to_vec()
}

/// Leaves out the methods that the problem cannot support.
pub(super) fn run_each<D: Solvable>(
    task: SearchTask<D>,
    methods: &[Method],
    budget: &Budget,
) -> Result<Vec<Report<D>>> {
    let solver = task.solver()?;
    // While a job holds the problem, an edit has to copy it.
    let SearchTask { problem, options } = task;
    drop(problem);
    let run = |method, budget: &Budget| solver.run(&Request::new(method, &options), budget);
    Ok(Comparison::of_usual(methods, budget, run)?.outcomes)
}

fn modest(budget: &Budget) -> Budget {
    Budget {
        listener: None,
        memory: budget.memory.min(UNASKED_MEMORY),
        ..budget.clone()
    }
}

impl<V: PathView> PathScreen<V> {
    /// Starts whatever is missing. It is called after a frame, so that it never holds one up.
    pub(super) fn work_ahead(&mut self, context: &Context) {
        if matches!(self.survey, Survey::Wanted) {
            self.start_survey(context);
        }
        if self.play.tally().moves > 0 && !self.is_best_sought {
            self.find_best(context);
        }
    }

    /// For when the problem or the rules have changed.
    pub(super) fn forget_work_ahead(&mut self) {
        self.survey = Survey::Wanted;
        self.survey_job = None;
        self.best = None;
        self.best_job = None;
        self.is_best_sought = false;
    }

    fn start_survey(&mut self, context: &Context) {
        let task = self.play.task().clone();
        let work = move |budget: &Budget| {
            let mut budget = modest(budget);
            budget.nodes = Some(
                budget
                    .nodes
                    .map_or(UNASKED_NODES, |it| it.min(UNASKED_NODES)),
            );
            Ok(match run_each(task, &classic_methods(), &budget) {
                Ok(reports) => Survey::Done(reports),
                Err(reason) => Survey::Refused(reason),
            })
        };
        let keep = |screen: &mut Self, survey, _: &mut Context| screen.survey = survey;
        self.survey = Survey::Running;
        self.survey_job = Job::start(context, "", work, keep);
    }

    fn find_best(&mut self, context: &Context) {
        let task = self.play.task().clone();
        let work = move |budget: &Budget| best_answer(&task, &modest(budget));
        let keep = |screen: &mut Self, best, _: &mut Context| screen.best = best;
        self.is_best_sought = true;
        self.best_job = Job::start(context, "", work, keep);
    }
}
