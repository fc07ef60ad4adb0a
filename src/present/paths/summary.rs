//! A report in single lines.

use super::{Wording, algorithms};
use crate::notation::excerpt;
use crate::present::limits;
use crate::present::words::{duration, grouped, grouped_cost};
use crate::search::{Algorithm, Cost};
use crate::session::paths::{Answer, Ending, Method, Report, Rule};
use crate::text::joined;
use std::fmt::Display;

/// The method's name with what sets this run apart, such as `DFS ≤5`.
pub(crate) fn title<D: Wording>(report: &Report<D>) -> String {
    let mut parts = vec![algorithms::method_title(report.method).to_owned()];
    for rule in &report.rules {
        match rule {
            Rule::DepthLimit(depth) => parts.push(format!("≤{depth}")),
            Rule::Weight(weight) => parts.push(format!("w={weight}")),
            Rule::Width(width) => parts.push(width.to_string()),
            _ => {}
        }
    }
    if let Some(heuristic) = &report.compared_heuristic {
        parts.push(format!("({})", excerpt(heuristic)));
    }
    parts.join(" ")
}

/// The method's name and its outcome.
pub(crate) fn headline<D: Wording>(report: &Report<D>) -> String {
    format!("{}: {}", title(report), verdict(report))
}

pub(crate) fn verdict<D: Wording>(report: &Report<D>) -> String {
    let best = report
        .answer()
        .map(|answer| solution(answer, report.found.lower_bound));
    let expansions = counted!(
        report.found.counts.expanded,
        "{n} expansion" | "{n} expansions"
    );
    match (report.ending(), best) {
        _ if report.cycle.is_some() => format!("loops for ever; stopped after {expansions}"),
        (Ending::Stopped(limit), Some(best)) => limits::stopped_with_best(limit, &best),
        (Ending::Stopped(limit), None) => limits::stopped_after(limit, &expansions),
        (_, Some(best)) => best,
        (Ending::Traversed, None) => format!("visited all that can be reached ({expansions})"),
        _ if D::proof(report).is_some() => "unsolvable".into(),
        _ => format!("no solution: no goal can be reached ({expansions})"),
    }
}

/// How long a solution is, and how good.
fn solution<D: Wording>(answer: &Answer<D>, lower_bound: Option<usize>) -> String {
    let length = answer.route.moves.len();
    let has_costs = answer.cost != Cost::from(length as u32);
    let moves = counted!(length, "{n} move" | "{n} moves");
    let size = if has_costs {
        format!("{moves}, cost {}", grouped_cost(answer.cost))
    } else {
        moves
    };
    let quality = match lower_bound {
        _ if answer.is_optimal && has_costs => "cheapest possible".into(),
        _ if answer.is_optimal => "shortest possible".into(),
        Some(bound) => format!("at least {} needed", grouped(bound as u64)),
        None => "not guaranteed best".into(),
    };
    format!("{size} · {quality}")
}

pub(crate) fn work_done<D: Wording>(report: &Report<D>) -> String {
    let counts = report.found.counts;
    let expanded = grouped(counts.expanded);
    let generated = grouped(counts.generated);
    let frontier = grouped(counts.max_frontier as u64);
    let time = duration(report.seconds);
    format!("Expanded {expanded}, generated {generated}, largest frontier {frontier}, in {time}.")
}

/// Rules as the options that choose them.
pub(crate) fn rule_list(rules: &[Rule]) -> String {
    let option = |rule: &Rule| format!("{} {}", rule.key(), rule.value());
    joined(rules.iter().map(option), ", ")
}

pub(crate) fn rules<D: Wording>(report: &Report<D>) -> String {
    match report.method {
        Method::Search(Algorithm::Auto) => "none (auto takes the fastest way)".into(),
        Method::Human => "a row or a column at a time".into(),
        Method::Search(_) => rule_list(&report.rules),
    }
}

/// What stands in place of an answer: why there is none, or what to try.
pub(crate) fn excuse<D: Wording>(report: &Report<D>) -> Option<String> {
    if let Some(cycle) = &report.cycle {
        let advice = "--duplicates path or --duplicates closed makes it end.";
        return Some(format!("{} {advice}", endless_loop(cycle)));
    }
    match report.ending() {
        Ending::Stopped(limit) => {
            Some(limit.advice().to_owned()).filter(|advice| !advice.is_empty())
        }
        _ => D::proof(report),
    }
}

pub(crate) fn endless_loop(cycle: &[impl Display]) -> String {
    const MOST_SHOWN: usize = 12;

    let mut states: Vec<String> = cycle
        .iter()
        .take(MOST_SHOWN)
        .map(ToString::to_string)
        .collect();
    if cycle.len() > MOST_SHOWN {
        states.push("…".into());
    }
    let states = states.join(" → ");
    format!("The search drops no repeated state, so it loops: it goes round {states} for ever.")
}

/// One line of a batch's answers.
pub(crate) fn batch_line<D: Wording>(report: &Report<D>, line: usize) -> String {
    let headline = headline(report);
    match report.answer() {
        Some(answer) => {
            let moves = joined(&answer.route.moves, D::MOVE_SEPARATOR);
            format!("{line}: {headline}: {moves}")
        }
        None => format!("{line}: {headline}"),
    }
}
