//! Sentences about a constraint problem's search.

use crate::csp::{
    ArcBack, Choice, Domains, Event, Failure, Propagation, ValueOrder, VariableOrder,
};
use crate::present::limits;
use crate::present::words::{grouped, sentence};
use crate::present::words::{paragraph, series};
use crate::problems::csp::Problem;
use crate::session::domains::csp::{CspTask, Ending, Method, Report, Step};
use crate::text::{clipped, joined};

/// A longer list in a sentence is cut short.
const MOST_LISTED: usize = 24;
const LONGEST_CONSTRAINT: usize = 60;

pub(crate) fn method_name(method: Method) -> &'static str {
    match method {
        Method::Auto => phrase!("The fast solver"),
        Method::Backtrack => phrase!("Backtracking"),
        Method::Forward => phrase!("Forward checking"),
        Method::Ac3 => "AC-3",
        Method::MinConflicts => phrase!("Min-conflicts"),
    }
}

pub(crate) fn propagation(propagation: Propagation) -> &'static str {
    match propagation {
        Propagation::None => phrase!("nothing is propagated"),
        Propagation::Forward => phrase!("each assignment is forward checked"),
        Propagation::Singleton => {
            phrase!("forward checking goes on from a variable just cut to one value")
        }
        Propagation::Arc => {
            phrase!("forward checking goes on from any variable that loses a value")
        }
    }
}

pub(crate) fn variable_order(order: VariableOrder) -> &'static str {
    match order {
        VariableOrder::File => phrase!("variables go in the order listed"),
        VariableOrder::Mrv => phrase!("the variable with the fewest values left goes first"),
        VariableOrder::MrvDegree => {
            phrase!(
                "the variable with the fewest values left goes first, and of those the one with \
                 the most unassigned neighbours"
            )
        }
    }
}

pub(crate) fn value_order(order: ValueOrder) -> &'static str {
    match order {
        ValueOrder::File => phrase!("values go in the order listed"),
        ValueOrder::Lcv => phrase!("the least constraining value goes first"),
    }
}

pub(crate) fn arc_back(arc_back: ArcBack) -> &'static str {
    match arc_back {
        ArcBack::Skip => phrase!("when X>Y prunes X, each Z>X but Y>X returns to the queue"),
        ArcBack::Requeue => phrase!("when X>Y prunes X, each Z>X returns to the queue, Y>X too"),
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
        Method::Ac3 => vec![
            phrase!("the queue is first in, first out"),
            arc_back(rules.arc_back),
        ],
        Method::Forward => vec![phrase!("one pass is made from the assigned variables")],
        Method::Auto | Method::MinConflicts => return None,
    };
    Some(clauses.join(phrase!("between clauses" => "; ")))
}

/// How it ended, and the work that it took.
pub(crate) fn headline(report: &Report) -> String {
    let method = method_name(report.task.method);
    let work = match report.task.method {
        Method::Auto => counted!(report.nodes, "{n} node" | "{n} nodes"),
        Method::Backtrack => tr!(
            "trying {}",
            counted!(report.nodes, "{n} value" | "{n} values")
        ),
        Method::Forward | Method::Ac3 => tr!(
            "revising {}",
            counted!(report.nodes, "{n} arc" | "{n} arcs")
        ),
        Method::MinConflicts => counted!(report.nodes, "{n} step" | "{n} steps"),
    };
    match (report.ending, report.solutions) {
        (Ending::Stopped(limit), _) => tr!(
            "{method} {stopped}",
            method,
            stopped = limits::stopped_after(limit, &work)
        ),
        (Ending::Unsolvable, _) => {
            tr!(
                "{method} shows that there is no solution, after {work}",
                method,
                work
            )
        }
        (Ending::Narrowed, _) => tr!(
            "{method} leaves every variable a value, after {work}",
            method,
            work
        ),
        (Ending::Solved, None) => tr!("{method} finds a solution after {work}", method, work),
        (Ending::Solved, Some(u64::MAX)) => {
            let most = grouped(u64::MAX);
            tr!(
                "{method} finds at least {most} solutions, which is as far as it counts",
                method,
                most
            )
        }
        (Ending::Solved, Some(count)) => {
            let solutions = counted!(count, "{n} solution" | "{n} solutions");
            tr!(
                "{method} counts {solutions} after {work}",
                method,
                solutions,
                work
            )
        }
    }
}

/// The values that a variable has left.
pub(super) fn domain(problem: &Problem, domains: &Domains, variable: usize) -> String {
    let text = |value| problem.value_text(Choice { variable, value });
    match joined(domains.values(variable).map(text), " ") {
        none if none.is_empty() => tr!("(none)"),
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
    let shown = series(items.take(MOST_LISTED));
    match left_out {
        0 => shown,
        _ => tr!("{shown} and {left_out} more", shown, left_out),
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
            tr!("{choice} fails, since it breaks {broken}.", choice, broken)
        }
        Failure::Empties { variable } => {
            let name = problem.name(variable);
            tr!(
                "{choice} fails, since it leaves {name} no value.",
                choice,
                name
            )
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
                [] => tr!("{choice} breaks no constraint.", choice),
                _ => tr!("{choice} rules out {removed}.", choice, removed),
            }
        }
        Event::TookBack { choice, stuck } => {
            let name = problem.name(stuck);
            let undone = problem.choice_text(choice);
            if stuck == choice.variable {
                tr!(
                    "That is a solution. {undone} is taken back, to look for others.",
                    undone
                )
            } else {
                tr!(
                    "{name} has no value left to try, so {undone} is taken back.",
                    name,
                    undone
                )
            }
        }
        Event::Revised { arc, requeued } => revision(problem, step, arc, requeued),
        Event::Scattered { conflicts } => {
            let conflicts = counted!(conflicts, "{n} conflict" | "{n} conflicts");
            tr!(
                "Every variable gets a fresh value, which makes {conflicts}.",
                conflicts
            )
        }
        Event::Repaired { moved, conflicts } => {
            let conflicts = counted!(conflicts, "{n} conflict" | "{n} conflicts");
            match moved.map(|choice| problem.choice_text(choice)) {
                Some(choice) => {
                    tr!(
                        "{choice} has the fewest conflicts. It leaves {conflicts}.",
                        choice,
                        conflicts
                    )
                }
                None => tr!(
                    "The variable drawn keeps its value, which leaves {conflicts}.",
                    conflicts
                ),
            }
        }
    }
}

fn start(task: &CspTask, step: &Step, failure: Option<Failure>) -> String {
    let problem = &task.problem;
    let given = choices(problem, &task.given);
    if let Some(variable) = step.state.domains.first_empty() {
        let name = problem.name(variable);
        return tr!("{name} has no value left from the start.", name);
    }
    if let Some(Failure::Breaks { constraint: broken }) = failure {
        let broken = constraint(problem, broken);
        return tr!("The values to start from break {broken}.", broken);
    }
    match task.method {
        Method::Forward if task.given.is_empty() => {
            tr!("Nothing is assigned, so there is nothing to check forward from.")
        }
        Method::Ac3 => tr!("Every arc starts in the queue. X>Y prunes X against Y."),
        _ if task.given.is_empty() => tr!("No variable has a value yet."),
        _ => tr!("It starts from {given}.", given),
    }
}

fn revision(problem: &Problem, step: &Step, arc: usize, requeued: usize) -> String {
    let text = problem.arc_text(arc);
    let arc = problem.csp.arcs[arc];
    let name = problem.name(arc.variable);
    let rule = constraint(problem, arc.constraint);
    if step.removed.is_empty() {
        return tr!(
            "{text} removes nothing: each value of {name} can satisfy {rule}.",
            text,
            name,
            rule
        );
    }
    let removed = choices(problem, &step.removed);
    let mut sentences = vec![tr!(
        "{text} removes {removed}, which cannot satisfy {rule}.",
        text,
        removed,
        rule
    )];
    if step.state.domains.size(arc.variable) == 0 {
        sentences.push(tr!("{name} has no value left.", name));
    }
    let queue = &step.state.queue;
    let returned = queue.range(queue.len() - requeued..);
    if requeued > 0 {
        let arcs = short_list(returned.map(|arc| problem.arc_text(*arc)));
        sentences.push(tr!("The queue takes back {arcs}.", arcs));
    }
    paragraph(sentences)
}

/// Why a quiz's value is the next one.
pub(crate) fn ordering(task: &CspTask) -> String {
    let rules = task.rules;
    let variables = variable_order(rules.variables);
    let values = value_order(rules.values);
    sentence(&tr!("two clauses" => "{variables} and {values}", variables, values))
}
