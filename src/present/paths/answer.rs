//! One method's answer in full.

use super::{Wording, algorithms, summary};
use crate::present::words::series;
use crate::present::{Block, Document, Table};
use crate::session::paths::{Answer, Report, Solutions, StateGraph};
use crate::text::joined;

/// More moves than this go below the summary, where they do not hide it.
const LONG_ANSWER: usize = 2000;
/// How much of a long answer a comparison shows.
const FIRST_MOVES: usize = 40;
const MOVES_A_LINE: usize = 12;
const MAX_STAGES_SHOWN: usize = 200;

pub(crate) fn answer<D: Wording>(problem: &D, report: &Report<D>) -> Document {
    let mut document = vec![Block::Heading(summary::headline(report))];
    document.extend(summary::excuse(report).map(Block::Text));
    let mut long_answer = None;
    match report.answer() {
        Some(answer) if is_long(answer) => long_answer = Some(answer),
        Some(answer) => document.extend(route_lines(report, answer).into_iter().map(Block::Text)),
        None => {}
    }
    if D::proof(report).is_none() {
        document.push(Block::Text(summary::work_done(report)));
        document.push(Block::Text(tr!("Rules: {}.", summary::rules(report))));
        if let Some(meaning) = algorithms::meaning(&report.rules) {
            document.push(Block::Text(meaning.into()));
        }
    }
    if let Some(answer) = long_answer {
        let lines = answer.route.moves.chunks(MOVES_A_LINE);
        let lines = lines.map(|moves| joined(moves.iter().map(D::move_name), " "));
        document.push(Block::Code(joined(lines, "\n")));
    }
    document.extend(details(problem, report));
    document
}

/// A route that is given by its states stays in one piece, since its moves lack the start.
fn is_long<D: Wording>(answer: &Answer<D>) -> bool {
    answer.route.moves.len() > LONG_ANSWER && !D::MOVES_ARE_STATES
}

/// A solution in one line.
pub(crate) fn route_line<D: Wording>(answer: &Answer<D>) -> String {
    labelled_route::<D>(&route(answer, usize::MAX))
}

/// The same for a comparison, where one very long solution must not bury the others.
pub(crate) fn abridged_route_line<D: Wording>(answer: &Answer<D>) -> String {
    match answer.route.moves.len() {
        0 => tr!("The start is a goal."),
        1..=LONG_ANSWER => route_line(answer),
        _ => {
            let line = labelled_route::<D>(&abridged_route(answer));
            tr!("{line} Run this search alone to list them all.", line)
        }
    }
}

pub(crate) fn abridged_route<D: Wording>(answer: &Answer<D>) -> String {
    if answer.route.moves.len() <= LONG_ANSWER {
        return route(answer, usize::MAX);
    }
    let first = route(answer, FIRST_MOVES);
    let rest = counted!(
        answer.route.moves.len() - FIRST_MOVES,
        "{n} more move" | "{n} more moves"
    );
    tr!("{first} … and {rest}.", first, rest)
}

fn labelled_route<D: Wording>(route: &str) -> String {
    if D::MOVES_ARE_STATES {
        tr!("Path: {route}", route)
    } else {
        tr!("Moves: {route}", route)
    }
}

/// A solution's first `moves` moves, or the states that they pass.
fn route<D: Wording>(answer: &Answer<D>, moves: usize) -> String {
    if D::MOVES_ARE_STATES {
        let states = answer.route.states.iter().take(moves.saturating_add(1));
        joined(states, D::move_separator())
    } else {
        D::move_list(answer.route.moves.iter().take(moves))
    }
}

fn route_lines<D: Wording>(report: &Report<D>, answer: &Answer<D>) -> Vec<String> {
    let moves = &answer.route.moves;
    if moves.is_empty() {
        return vec![tr!("The start is a goal.")];
    }
    let stages = D::stages(report);
    if stages.is_empty() || stages.len() > MAX_STAGES_SHOWN {
        return vec![route_line(answer)];
    }
    let mut lines = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        let end = stages
            .get(index + 1)
            .map_or(moves.len(), |next| next.first_move);
        let stage_moves = D::move_list(&moves[stage.first_move..end]);
        lines.push(tr!("{}: {stage_moves}", stage.name, stage_moves));
    }
    lines
}

/// What was recorded of a search: its order, and the problem's picture of it.
pub(crate) fn details<D: Wording>(problem: &D, report: &Report<D>) -> Document {
    let mut document = Document::new();
    match &report.recorded.order {
        Some(order) if D::HAS_BOARDS => {
            document.push(Block::Text(phrase!("Order taken:").into()));
            document.push(Block::Code(joined(order, "\n")));
        }
        Some(order) => {
            let states = joined(order, D::STATE_SEPARATOR);
            document.push(Block::Text(tr!("Order taken: {states}", states)));
        }
        None => {}
    }
    document.extend(problem.picture(report));
    document
}

/// The order taken, for a spreadsheet.
pub(crate) fn order_table<D: Wording>(report: &Report<D>) -> Option<Table> {
    let numbered = (1u64..).zip(report.recorded.order.as_ref()?);
    let rows = numbered.map(|(step, state)| vec![step.to_string(), state.to_string()]);
    Some(Table {
        source: summary::title(report),
        ..Table::new(
            [phrase!("a step's number" => "step"), phrase!("state")],
            rows,
        )
    })
}

pub(crate) fn solutions<D: Wording>(graph: &StateGraph<D>, solutions: &Solutions) -> Document {
    let count = counted!(
        solutions.count,
        "{n} loop-free solution" | "{n} loop-free solutions"
    );
    let listed = solutions.listed.len();
    let heading = if solutions.count > listed as u64 {
        tr!("{count}; the first {listed} found", count, listed)
    } else {
        count
    };
    let row = |path: &Vec<u32>| {
        let way = match graph.moves_along(path) {
            Some(moves) => series(moves.into_iter().map(D::move_name)),
            None => joined(graph.states_along(path), ", "),
        };
        vec![(path.len() - 1).to_string(), way]
    };
    let table = Table::new(
        [phrase!("how many" => "moves"), phrase!("solution")],
        solutions.listed.iter().map(row),
    );
    vec![Block::Heading(heading), Block::Table(table)]
}
