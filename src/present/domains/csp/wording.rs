//! Sentences about a constraint problem's search.

use crate::csp::{
    ArcBack, Choice, Domains, Event, Failure, Propagation, ValueOrder, VariableOrder,
};
use crate::present::limits;
use crate::present::words::{all_of, grouped, sentence};
use crate::problems::csp::Problem;
use crate::session::domains::csp::{CspTask, Ending, Method, Report, Step};
use crate::text::{clipped, joined};

/// A longer list in a sentence is cut short.
const MOST_LISTED: usize = 24;
const LONGEST_CONSTRAINT: usize = 60;

pub(crate) fn method_name(method: Method) -> &'static str {
    match method {
        Method::Auto => "The fast solver",
        Method::Backtrack => "Backtracking",
        Method::Forward => "Forward checking",
        Method::Ac3 => "AC-3",
        Method::MinConflicts => "Min-conflicts",
    }
}

pub(crate) fn propagation(propagation: Propagation) -> &'static str {
    match propagation {
        Propagation::None => "nothing is propagated",
        Propagation::Forward => "each assignment is forward checked",
        Propagation::Singleton => "forward checking goes on from a variable just cut to one value",
        Propagation::Arc => "forward checking goes on from any variable that loses a value",
    }
}

pub(crate) fn variable_order(order: VariableOrder) -> &'static str {
    match order {
        VariableOrder::File => "variables go in the order listed",
        VariableOrder::Mrv => "the variable with the fewest values left goes first",
        VariableOrder::MrvDegree => {
            "the variable with the fewest values left goes first, and of those the one with the \
             most unassigned neighbours"
        }
    }
}

pub(crate) fn value_order(order: ValueOrder) -> &'static str {
    match order {
        ValueOrder::File => "values go in the order listed",
        ValueOrder::Lcv => "the least constraining value goes first",
    }
}

pub(crate) fn arc_back(arc_back: ArcBack) -> &'static str {
    match arc_back {
        ArcBack::Skip => "when X>Y prunes X, each Z>X but Y>X returns to the queue",
        ArcBack::Requeue => "when X>Y prunes X, each Z>X returns to the queue, Y>X too",
    }
}

/// The rules that fix the trace, if there is one.
pub(crate) fn rules(task: &CspTask) -> Option<String> {
    let rules = task.rules;
    let clauses = match task.method {
        Method::Backtrack => vec![
            propagation(rules.propagation),
            variable_order(rules.variables),
            value_order(rules.values),
        ],
        Method::Ac3 => vec!["the queue is first in, first out", arc_back(rules.arc_back)],
        Method::Forward => vec!["one pass is made from the assigned variables"],
        Method::Auto | Method::MinConflicts => return None,
    };
    Some(clauses.join("; "))
}

/// How it ended, and the work that it took.
pub(crate) fn headline(report: &Report) -> String {
    let method = method_name(report.task.method);
    let work = match report.task.method {
        Method::Auto => counted!(report.nodes, "{n} node" | "{n} nodes"),
        Method::Backtrack => format!(
            "trying {}",
            counted!(report.nodes, "{n} value" | "{n} values")
        ),
        Method::Forward | Method::Ac3 => format!(
            "revising {}",
            counted!(report.nodes, "{n} arc" | "{n} arcs")
        ),
        Method::MinConflicts => counted!(report.nodes, "{n} step" | "{n} steps"),
    };
    match (report.ending, report.solutions) {
        (Ending::Stopped(limit), _) => format!("{method} {}", limits::stopped_after(limit, &work)),
        (Ending::Unsolvable, _) => {
            format!("{method} shows that there is no solution, after {work}")
        }
        (Ending::Narrowed, _) => format!("{method} leaves every variable a value, after {work}"),
        (Ending::Solved, None) => format!("{method} finds a solution after {work}"),
        (Ending::Solved, Some(u64::MAX)) => {
            let most = grouped(u64::MAX);
            format!("{method} finds at least {most} solutions, which is as far as it counts")
        }
        (Ending::Solved, Some(count)) => {
            let solutions = counted!(count, "{n} solution" | "{n} solutions");
            format!("{method} counts {solutions} after {work}")
        }
    }
}

/// The values that a variable has left.
pub(super) fn domain(problem: &Problem, domains: &Domains, variable: usize) -> String {
    let text = |value| problem.value_text(Choice { variable, value });
    match joined(domains.values(variable).map(text), " ") {
        none if none.is_empty() => "(none)".into(),
        values => values,
    }
}

pub(crate) fn constraint(problem: &Problem, constraint: usize) -> String {
    clipped(
        &problem.csp.constraints[constraint].text,
        LONGEST_CONSTRAINT,
    )
}

/// `A, B, C`, or the first few of many.
pub(crate) fn short_list(items: impl ExactSizeIterator<Item = String>) -> String {
    let left_out = items.len().saturating_sub(MOST_LISTED);
    let shown = joined(items.take(MOST_LISTED), ", ");
    match left_out {
        0 => shown,
        _ => format!("{shown} and {left_out} more"),
    }
}

pub(crate) fn choices(problem: &Problem, choices: &[Choice]) -> String {
    short_list(choices.iter().map(|choice| problem.choice_text(*choice)))
}

pub(crate) fn failure(problem: &Problem, choice: Choice, failure: Failure) -> String {
    let choice = problem.choice_text(choice);
    match failure {
        Failure::Breaks { constraint: broken } => {
            let broken = constraint(problem, broken);
            format!("{choice} fails, since it breaks {broken}.")
        }
        Failure::Empties { variable } => {
            let name = problem.name(variable);
            format!("{choice} fails, since it leaves {name} no value.")
        }
    }
}

/// What happens at a step.
pub(crate) fn explain(task: &CspTask, step: &Step) -> String {
    let problem = &task.problem;
    let removed = choices(problem, &step.removed);
    match step.event {
        Event::Started { failure } => start(task, step, failure),
        Event::Tried {
            choice,
            failure: Some(cause),
        } => failure(problem, choice, cause),
        Event::Tried { choice, .. } => {
            let choice = problem.choice_text(choice);
            match step.removed[..] {
                [] => format!("{choice} breaks no constraint."),
                _ => format!("{choice} rules out {removed}."),
            }
        }
        Event::TookBack { choice, stuck } => {
            let name = problem.name(stuck);
            let undone = problem.choice_text(choice);
            if stuck == choice.variable {
                format!("That is a solution. {undone} is taken back, to look for others.")
            } else {
                format!("{name} has no value left to try, so {undone} is taken back.")
            }
        }
        Event::Revised { arc, requeued } => revision(problem, step, arc, requeued),
        Event::Scattered { conflicts } => {
            let conflicts = counted!(conflicts, "{n} conflict" | "{n} conflicts");
            format!("Every variable gets a fresh value, which makes {conflicts}.")
        }
        Event::Repaired { moved, conflicts } => {
            let conflicts = counted!(conflicts, "{n} conflict" | "{n} conflicts");
            match moved.map(|choice| problem.choice_text(choice)) {
                Some(choice) => {
                    format!("{choice} has the fewest conflicts. It leaves {conflicts}.")
                }
                None => format!("The variable drawn keeps its value, which leaves {conflicts}."),
            }
        }
    }
}

fn start(task: &CspTask, step: &Step, failure: Option<Failure>) -> String {
    let problem = &task.problem;
    let given = choices(problem, &task.given);
    if let Some(variable) = step.state.domains.first_empty() {
        let name = problem.name(variable);
        return format!("{name} has no value left from the start.");
    }
    if let Some(Failure::Breaks { constraint: broken }) = failure {
        let broken = constraint(problem, broken);
        return format!("The values to start from break {broken}.");
    }
    match task.method {
        Method::Forward if task.given.is_empty() => {
            "Nothing is assigned, so there is nothing to check forward from.".into()
        }
        Method::Ac3 => "Every arc starts in the queue. X>Y prunes X against Y.".into(),
        _ if task.given.is_empty() => "No variable has a value yet.".into(),
        _ => format!("It starts from {given}."),
    }
}

fn revision(problem: &Problem, step: &Step, arc: usize, requeued: usize) -> String {
    let text = problem.arc_text(arc);
    let arc = problem.csp.arcs[arc];
    let name = problem.name(arc.variable);
    let rule = constraint(problem, arc.constraint);
    if step.removed.is_empty() {
        return format!("{text} removes nothing: each value of {name} can satisfy {rule}.");
    }
    let removed = choices(problem, &step.removed);
    let mut sentences = vec![format!(
        "{text} removes {removed}, which cannot satisfy {rule}."
    )];
    if step.state.domains.size(arc.variable) == 0 {
        sentences.push(format!("{name} has no value left."));
    }
    let queue = &step.state.queue;
    let returned = queue.range(queue.len() - requeued..);
    if requeued > 0 {
        let arcs = short_list(returned.map(|arc| problem.arc_text(*arc)));
        sentences.push(format!("The queue takes back {arcs}."));
    }
    sentences.join(" ")
}

/// Why a quiz's value is the next one.
pub(crate) fn ordering(task: &CspTask) -> String {
    let rules = task.rules;
    let clauses = [variable_order(rules.variables), value_order(rules.values)];
    sentence(&all_of(&clauses))
}
