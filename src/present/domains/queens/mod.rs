//! The results of N queens in words and JSON.

pub(crate) mod pseudocode;
pub(crate) mod steps;

use crate::budget::Reached;
use crate::notation::Named;
use crate::present::words::grouped;
use crate::present::words::paragraph;
use crate::present::{Block, Document, Table, limits};
use crate::problems::queens::{Method, Placed, Plan, Trials};
use crate::search::Status;
use crate::session::domains::queens::Compared;
use crate::session::domains::queens_recording::Recording;
use crate::text::joined;
use serde::Serialize;
use serde_json::{Value, json};

/// The largest board that an answer draws.
const MOST_DRAWN: usize = 40;
/// Wrapping a longer list as a sentence would take many times the memory of the search.
const MOST_IN_A_SENTENCE: usize = 10_000;
const ROWS_A_LINE: usize = 10;

/// How a run ended, and the work that it took.
pub(crate) fn verdict(placed: &Placed) -> String {
    let steps = counted!(placed.steps, "{n} step" | "{n} steps");
    let restarts = counted!(placed.restarts, "{n} restart" | "{n} restarts");
    let pairs = counted!(
        placed.conflicts,
        "{n} attacking pair" | "{n} attacking pairs"
    );
    let has_restarted = placed.restarts > 0;
    match placed.status {
        Status::Solved if has_restarted => tr!("solved in {steps} and {restarts}", steps, restarts),
        Status::Solved => tr!("solved in {steps}", steps),
        Status::Exhausted => tr!("no placement exists ({steps})", steps),
        Status::Stopped(limit) => {
            let work = if has_restarted {
                tr!(
                    "{steps} and {restarts}, with {pairs} left",
                    steps,
                    restarts,
                    pairs
                )
            } else if placed.conflicts > 0 {
                tr!("{steps}, with {pairs} left", steps, pairs)
            } else {
                steps
            };
            limits::stopped_after(limit, &work)
        }
    }
}

fn method_name(method: Method) -> &'static str {
    match method {
        Method::Backtrack => phrase!("a search for queens" => "backtrack"),
        Method::Hill => phrase!("a search for queens" => "hill"),
        Method::Stochastic => phrase!("a search for queens" => "stochastic"),
        Method::Restart => phrase!("a search for queens" => "restart"),
        Method::Anneal => phrase!("a search for queens" => "anneal"),
        Method::MinConflicts => phrase!("a search for queens" => "min-conflicts"),
        Method::Genetic => phrase!("a search for queens" => "genetic"),
    }
}

pub(crate) fn document(plan: &Plan, placed: &Placed) -> Document {
    let method = method_name(plan.method);
    let verdict = verdict(placed);
    let mut document = vec![Block::Heading(tr!("{method}: {verdict}", method, verdict))];
    match placed.status {
        Status::Solved if plan.size > MOST_IN_A_SENTENCE => {
            let lines = placed
                .rows
                .chunks(ROWS_A_LINE)
                .map(|rows| joined(rows, " "));
            document.push(Block::Text(tr!("Each column's row:")));
            document.push(Block::Code(joined(lines, "\n")));
        }
        Status::Solved => {
            let rows = joined(&placed.rows, " ");
            document.push(Block::Text(tr!("Each column's row: {rows}", rows)));
        }
        Status::Stopped(limit) => document.push(Block::Text(
            limits::advice(limit, Reached::Searching).into(),
        )),
        Status::Exhausted => {}
    }
    if plan.size <= MOST_DRAWN && placed.rows.len() == plan.size {
        document.push(Block::Code(drawn(&placed.rows)));
    }
    document
}

fn drawn(rows: &[u32]) -> String {
    let mut lines = Vec::new();
    for row in 0..rows.len() as u32 {
        let symbol = |&queen: &u32| if queen == row { 'Q' } else { '.' };
        lines.push(joined(rows.iter().map(symbol), " "));
    }
    lines.join("\n")
}

/// Millions of rows would be too large to hold as JSON values, so they are written straight out.
#[derive(Serialize)]
struct Object<'a> {
    status: &'static str,
    algorithm: &'static str,
    solution: Option<&'a [u32]>,
    steps: u64,
    restarts: u64,
    conflicts: u64,
    seconds: f64,
    seed: u64,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Value>,
}

pub(crate) fn json_line(plan: &Plan, placed: &Placed, seconds: f64) -> String {
    line_with(plan, placed, seconds, None)
}

/// The same with the first `count` steps. They go in `trace`, since `steps` is their number.
pub(crate) fn traced_json_line(recording: &Recording, count: usize, seconds: f64) -> String {
    let trace = steps::json(recording, count);
    line_with(&recording.plan, &recording.end, seconds, Some(trace))
}

fn line_with(plan: &Plan, placed: &Placed, seconds: f64, trace: Option<Value>) -> String {
    let object = Object {
        trace,
        status: placed.status.name(),
        algorithm: plan.method.name(),
        solution: (placed.status == Status::Solved).then_some(&placed.rows),
        steps: placed.steps,
        restarts: placed.restarts,
        conflicts: placed.conflicts,
        seconds,
        seed: plan.seed,
        message: verdict(placed),
        limit: match placed.status {
            Status::Stopped(limit) => Some(limit.name()),
            Status::Solved | Status::Exhausted => None,
        },
    };
    serde_json::to_string(&object).expect("its keys are all strings")
}

pub(crate) fn count_document(size: usize, solutions: u64) -> Document {
    let queens = counted!(size, "{n} queen" | "{n} queens");
    let solutions = counted!(solutions, "{n} solution" | "{n} solutions");
    vec![Block::Text(tr!(
        "{queens}: {solutions}.",
        queens,
        solutions
    ))]
}

pub(crate) fn count_json(status: Status, solutions: u64, seconds: f64) -> Value {
    json!({"status": status.name(), "solutions": solutions, "seconds": seconds})
}

pub(crate) fn trials_document(plan: &Plan, trials: Trials) -> Document {
    let method = plan.method;
    let successes = grouped(trials.solved.runs);
    let runs = grouped(trials.runs());
    let percent = 100.0 * trials.success_rate();
    let mut sentences = vec![tr!(
        "{method}: {successes} of {runs} runs succeed, {percent}%.",
        method,
        successes,
        runs,
        percent = format!("{percent:.1}")
    )];
    if let Some(steps) = trials.solved.mean_steps() {
        let steps = to_a_tenth(steps);
        sentences.push(tr!("A success takes {steps} steps on average.", steps));
    }
    if let Some(steps) = trials.failed.mean_steps() {
        let steps = to_a_tenth(steps);
        sentences.push(tr!("A failure takes {steps} steps on average.", steps));
    }
    vec![Block::Text(paragraph(sentences))]
}

pub(crate) fn trials_json(plan: &Plan, trials: Trials) -> Value {
    json!({
        "algorithm": plan.method.name(),
        "runs": trials.runs(),
        "successes": trials.solved.runs,
        "success_rate": trials.success_rate(),
        "mean_steps_solved": trials.solved.mean_steps(),
        "mean_steps_failed": trials.failed.mean_steps(),
        "seed": plan.seed,
    })
}

/// `1,234.5`.
fn to_a_tenth(mean: f64) -> String {
    let tenths = (10.0 * mean).round() as u64;
    format!("{}.{}", grouped(tenths / 10), tenths % 10)
}

/// The local searches side by side.
pub(crate) fn comparison(compared: &[Compared]) -> Table {
    let mean = |steps: Option<f64>| steps.map_or("-".into(), to_a_tenth);
    let mut rows = Vec::new();
    for Compared { plan, trials } in compared {
        let method = plan.method;
        let name = match plan.parameters.sideways {
            0 => method.to_string(),
            sideways => tr!("{method}, {sideways} sideways", method, sideways),
        };
        rows.push(vec![
            name,
            trials.solved.runs.to_string(),
            mean(trials.solved.mean_steps()),
            mean(trials.failed.mean_steps()),
        ]);
    }
    let header = [
        phrase!("search"),
        phrase!("successes"),
        phrase!("steps to succeed"),
        phrase!("steps to fail"),
    ];
    Table::new(header, rows)
}
