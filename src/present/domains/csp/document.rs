//! A report as a document.

use super::wording;
use crate::budget::Reached;
use crate::csp::{Choice, Event, Failure};
use crate::present::words::series;
use crate::present::{Block, Document, Table, limits};
use crate::problems::csp::Problem;
use crate::session::domains::csp::{Ending, Method, Report, Step};

/// With no more than these, a table of steps has a column for each variable's domain.
const MOST_DOMAIN_COLUMNS: usize = 8;

pub(crate) fn document(report: &Report) -> Document {
    let task = &report.task;
    let mut document = vec![Block::Heading(wording::headline(report))];
    if let Ending::Stopped(limit) = report.ending {
        let advice = limits::advice(limit, Reached::Searching);
        document.push(Block::Text(advice.into()));
    }
    if let Some(table) = values_table(report) {
        if report.solutions.is_some_and(|count| count > 1) {
            document.push(Block::Text(tr!("One of them:")));
        }
        document.push(Block::Table(table));
    }
    if let Some(order) = &report.order {
        let items = order.iter().map(|item| item.text(&task.problem));
        let items = series(items);
        document.push(Block::Text(if task.method == Method::Backtrack {
            let extensions = counted!(order.len() + 1, "{n} extension" | "{n} extensions");
            tr!(
                "Values tried: {items}. With the start, that is {extensions}.",
                items,
                extensions
            )
        } else {
            tr!("Arcs revised: {items}.", items)
        }));
    }
    if let Some(rules) = wording::rules(task) {
        document.push(Block::Text(tr!("Rules: {rules}.", rules)));
    }
    document
}

/// The domains that are left, or else the solution.
fn values_table(report: &Report) -> Option<Table> {
    let problem = &report.task.problem;
    let mut rows = Vec::new();
    for variable in 0..problem.csp.variables.len() {
        let values = match &report.domains {
            Some(domains) => wording::domain(problem, domains, variable),
            None => {
                let value = report.solution.as_ref()?[variable];
                problem.value_text(Choice { variable, value })
            }
        };
        rows.push(vec![problem.name(variable).to_owned(), values]);
    }
    let title = match report.domains {
        Some(_) => phrase!("values left"),
        None => phrase!("of a variable" => "value"),
    };
    Some(Table::new([phrase!("variable"), title], rows))
}

pub(crate) fn steps_table(report: &Report) -> Table {
    let task = &report.task;
    let problem = &task.problem;
    let has_domains = problem.csp.variables.len() <= MOST_DOMAIN_COLUMNS;
    let mut table = match task.method {
        Method::Backtrack if has_domains => table_of_domains(problem, &report.steps),
        Method::Forward | Method::Ac3 => table_of_arcs(problem, &report.steps),
        _ => {
            let rows = report
                .steps
                .iter()
                .map(|it| vec![wording::explain(task, it)]);
            Table::new([phrase!("what happens")], rows)
        }
    };
    table.header.insert(0, tr!("of a search" => "step"));
    for (number, row) in table.rows.iter_mut().enumerate() {
        row.insert(0, number.to_string());
    }
    table
}

fn table_of_domains(problem: &Problem, steps: &[Step]) -> Table {
    let variables = 0..problem.csp.variables.len();
    let mut header = vec![phrase!("action")];
    header.extend(variables.clone().map(|variable| problem.name(variable)));
    header.push(phrase!("fails"));
    let mut rows = Vec::new();
    for step in steps {
        let (action, failure) = match step.event {
            Event::Tried { choice, failure } => (problem.choice_text(choice), failure),
            Event::TookBack { choice, .. } => (tr!("undo {}", problem.choice_text(choice)), None),
            Event::Started { failure } => (tr!("of a constraint search" => "start"), failure),
            _ => continue,
        };
        let mut row = vec![action];
        for variable in variables.clone() {
            let values = wording::domain(problem, &step.state.domains, variable);
            row.push(if step.state.is_open(variable) {
                values
            } else {
                format!("[{values}]")
            });
        }
        row.push(match failure {
            Some(Failure::Breaks { constraint }) => wording::constraint(problem, constraint),
            Some(Failure::Empties { variable }) => tr!("{} is empty", problem.name(variable)),
            None => String::new(),
        });
        rows.push(row);
    }
    Table::new(header, rows)
}

fn table_of_arcs(problem: &Problem, steps: &[Step]) -> Table {
    let mut rows = Vec::new();
    for step in steps {
        let arc = match step.event {
            Event::Revised { arc, .. } => problem.arc_text(arc),
            _ => tr!("of a constraint search" => "start"),
        };
        let queue = step.state.queue.iter().map(|arc| problem.arc_text(*arc));
        let removed = wording::choices(problem, &step.removed);
        rows.push(vec![arc, removed, wording::short_list(queue)]);
    }
    Table::new([phrase!("arc"), phrase!("removes"), phrase!("queue")], rows)
}
