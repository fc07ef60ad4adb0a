//! Sudoku's results in words and JSON.

use crate::notation::Named;
use crate::present::words::series;
use crate::present::{Block, Document, limits};
use crate::problems::sudoku::{Clash, Event, Method, Solved, Sudoku, Unit, cell_name};
use crate::search::Status;
use crate::text::joined;
use serde_json::{Value, json};

pub(crate) fn clash(clash: Clash) -> String {
    let number = clash.index + 1;
    let digit = clash.digit;
    match clash.unit {
        Unit::Row => tr!("row {number} has two {digit}s", number, digit),
        Unit::Column => tr!("column {number} has two {digit}s", number, digit),
        Unit::Box => tr!("box {number} has two {digit}s", number, digit),
    }
}

/// How a search ended, and the work that it took.
pub(crate) fn verdict(solved: &Solved) -> String {
    let guesses = counted!(solved.guesses, "{n} guess" | "{n} guesses");
    let backtracks = counted!(solved.backtracks, "{n} backtrack" | "{n} backtracks");
    match solved.status {
        Status::Solved if solved.is_unique => {
            tr!(
                "the only solution · {guesses}, {backtracks}",
                guesses,
                backtracks
            )
        }
        Status::Solved => tr!(
            "one of several solutions · {guesses}, {backtracks}",
            guesses,
            backtracks
        ),
        Status::Exhausted => match solved.clash {
            Some(givens) => tr!("unsolvable: {reason}", reason = clash(givens)),
            None => tr!("unsolvable: no givens clash, but every way of filling the gaps does"),
        },
        Status::Stopped(limit) => {
            let stopped = limits::stopped_after(limit, &series([guesses, backtracks]));
            let advice = limit.advice();
            tr!("{stopped}. {advice}", stopped, advice)
        }
    }
}

/// What a line of the pseudocode does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Call,
    Succeed,
    /// A line that has no event of its own.
    Leading,
    Place,
    TakeBack,
    Fail,
}

impl Part {
    /// The line that ran last. There is none where a limit stopped the search.
    pub fn run(latest: Option<&Event>, end: Option<&Solved>) -> Option<Self> {
        match (end.map(|end| end.status), latest) {
            (Some(Status::Solved), _) => Some(Self::Succeed),
            (Some(Status::Exhausted), _) => Some(Self::Fail),
            (Some(Status::Stopped(_)), _) => None,
            (None, Some(Event::Place { .. })) => Some(Self::Place),
            (None, Some(Event::TakeBack { .. })) => Some(Self::TakeBack),
            (None, None) => Some(Self::Call),
        }
    }
}

pub(crate) fn search_title(method: Method) -> &'static str {
    match method {
        Method::Backtrack => phrase!("Plain backtracking"),
        Method::Mrv | Method::Auto => phrase!("Fewest candidates first (MRV)"),
    }
}

pub(crate) fn search_summary(method: Method) -> &'static str {
    match method {
        Method::Backtrack => {
            phrase!("It sees a dead end only on reaching the gap where nothing fits.")
        }
        Method::Mrv | Method::Auto => {
            phrase!("It sees a dead end as soon as any gap has no digit left.")
        }
    }
}

pub(crate) fn pseudocode(method: Method) -> [(Part, &'static str); 8] {
    let choice = match method {
        Method::Backtrack => phrase!("  cell ← the first gap"),
        Method::Mrv | Method::Auto => phrase!("  cell ← a gap with fewest choices"),
    };
    [
        (Part::Call, phrase!("function BACKTRACK(grid)")),
        (Part::Succeed, phrase!("  if no gap is left, return grid")),
        (Part::Leading, choice),
        (Part::Leading, phrase!("  for each digit that fits cell")),
        (Part::Place, phrase!("    write digit in cell")),
        (Part::Leading, phrase!("    if BACKTRACK solves it, return")),
        (Part::TakeBack, phrase!("    take digit back")),
        (Part::Fail, phrase!("  return failure")),
    ]
}

/// The reason for the line that ran last.
pub(crate) fn why(latest: Option<&Event>, end: Option<&Solved>) -> String {
    match (end.map(|end| end.status), latest) {
        (Some(Status::Solved), _) => tr!("No gap is left, so this is a solution."),
        (Some(Status::Exhausted), _) => tr!("No way of filling the gaps works."),
        (Some(Status::Stopped(_)), _) => tr!("A limit stopped the search."),
        (None, Some(event)) => step(*event),
        (None, None) => {
            tr!("It fills one gap at a time, and backs out of each dead end.")
        }
    }
}

/// What one step of a textbook search did, and why.
pub(crate) fn step(event: Event) -> String {
    match event {
        Event::Place {
            cell,
            digit,
            candidates,
        } => {
            let cell = cell_name(cell);
            if candidates.count() == 1 {
                return tr!("Only {digit} fits {cell}.", digit, cell);
            }
            let candidates = joined(candidates.iter(), " ");
            tr!(
                "Guess {digit} at {cell}, out of {candidates}.",
                digit,
                cell,
                candidates
            )
        }
        Event::TakeBack { cell, stuck } => {
            let cell = cell_name(cell);
            let stuck = cell_name(stuck);
            tr!(
                "Nothing is left to try at {stuck}, so take back {cell}.",
                stuck,
                cell
            )
        }
    }
}

/// A generated puzzle, on one line to copy and as a grid to read.
pub(crate) fn puzzle(puzzle: &Sudoku) -> Document {
    vec![Block::Text(puzzle.to_string()), Block::Code(puzzle.drawn())]
}

/// Each method's verdict on one puzzle, and then a solution.
pub(crate) fn document(answers: &[Solved]) -> Document {
    let mut document = Vec::new();
    for solved in answers {
        let method = solved.method;
        let verdict = verdict(solved);
        document.push(Block::Text(tr!("{method}: {verdict}", method, verdict)));
    }
    if let Some(solution) = answers.iter().find_map(|solved| solved.solution) {
        document.push(Block::Code(solution.drawn()));
    }
    document
}

/// The answer to one line of a batch.
pub(crate) fn batch_line(line: usize, solved: &Solved) -> String {
    let verdict = verdict(solved);
    match solved.solution {
        Some(solution) => format!("{line}: {solution} {verdict}"),
        None => format!("{line}: {verdict}"),
    }
}

pub(crate) fn json(puzzle: &Sudoku, solved: &Solved) -> Value {
    let mut object = json!({
        "status": solved.status.name(),
        "algorithm": solved.method.name(),
        "solution": solved.solution.map(|solution| solution.to_string()),
        "unique": solved.is_unique,
        "guesses": solved.guesses,
        "backtracks": solved.backtracks,
        "seconds": solved.seconds,
        "puzzle": puzzle.to_string(),
    });
    if let Status::Stopped(limit) = solved.status {
        object["unique"] = Value::Null;
        object["limit"] = limit.name().into();
    }
    if solved.status != Status::Solved {
        object["message"] = verdict(solved).into();
    }
    object
}
