//! A report in single lines.

use super::{Wording, algorithms};
use crate::notation::excerpt;
use crate::present::limits;
use crate::present::words::{duration, grouped, grouped_cost, paragraph, series};
use crate::search::{Algorithm, Cost};
use crate::session::paths::{Answer, Ending, Method, Report, Rule};
use std::fmt::Display;

/// The method's name with what sets this run apart, such as `DFS ≤5`.
pub(crate) fn title<D: Wording>(report: &Report<D>) -> String {
    with_parameters(algorithms::method_title(report.method), report)
}

pub(crate) fn short_title<D: Wording>(report: &Report<D>) -> String {
    match report.method {
        Method::Search(algorithm) => with_parameters(algorithms::short_title(algorithm), report),
        Method::Human => title(report),
    }
}

fn with_parameters<D: Wording>(name: &str, report: &Report<D>) -> String {
    let mut parts = vec![name.to_owned()];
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
    tr!(
        "{title}: {verdict}",
        title = title(report),
        verdict = verdict(report)
    )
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
        _ if report.cycle.is_some() => {
            tr!("loops for ever; stopped after {expansions}", expansions)
        }
        (Ending::Stopped(limit), Some(best)) => limits::stopped_with_best(limit, &best),
        (Ending::Stopped(limit), None) => limits::stopped_after(limit, &expansions),
        (_, Some(best)) => best,
        (Ending::Traversed, None) => {
            tr!("visited all that can be reached ({expansions})", expansions)
        }
        _ if D::proof(report).is_some() => phrase!("unsolvable").into(),
        _ => tr!(
            "no solution: no goal can be reached ({expansions})",
            expansions
        ),
    }
}

/// How long a solution is, and how good.
fn solution<D: Wording>(answer: &Answer<D>, lower_bound: Option<usize>) -> String {
    let length = answer.route.moves.len();
    let has_costs = answer.cost != Cost::from(length as u32);
    let moves = counted!(length, "{n} move" | "{n} moves");
    let size = if has_costs {
        tr!("{moves}, cost {}", grouped_cost(answer.cost), moves)
    } else {
        moves
    };
    let quality = match lower_bound {
        _ if answer.is_optimal && has_costs => phrase!("cheapest possible").into(),
        _ if answer.is_optimal => phrase!("shortest possible").into(),
        Some(bound) => tr!("at least {} needed", grouped(bound as u64)),
        None => phrase!("not guaranteed best").into(),
    };
    format!("{size} · {quality}")
}

pub(crate) fn work_done<D: Wording>(report: &Report<D>) -> String {
    let counts = report.found.counts;
    let expanded = grouped(counts.expanded);
    let generated = grouped(counts.generated);
    let frontier = grouped(counts.max_frontier as u64);
    let time = duration(report.seconds);
    tr!(
        "Expanded {expanded}, generated {generated}, largest frontier {frontier}, in {time}.",
        expanded,
        generated,
        frontier,
        time
    )
}

/// Rules as the options that choose them.
pub(crate) fn rule_list(rules: &[Rule]) -> String {
    let option = |rule: &Rule| format!("{} {}", rule.key(), rule.value());
    series(rules.iter().map(option))
}

pub(crate) fn rules<D: Wording>(report: &Report<D>) -> String {
    match report.method {
        Method::Search(Algorithm::Auto) => phrase!("none (auto takes the fastest way)").into(),
        Method::Human => phrase!("a row or a column at a time").into(),
        Method::Search(_) => rule_list(&report.rules),
    }
}

/// What stands in place of an answer: why there is none, or what to try.
pub(crate) fn excuse<D: Wording>(report: &Report<D>) -> Option<String> {
    if let Some(cycle) = &report.cycle {
        let advice = phrase!("--duplicates path or --duplicates closed makes it end.");
        return Some(paragraph([&endless_loop(cycle), advice]));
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
    tr!(
        "The search drops no repeated state, so it loops: it goes round {states} for ever.",
        states
    )
}

/// One line of a batch's answers.
pub(crate) fn batch_line<D: Wording>(report: &Report<D>, line: usize) -> String {
    let headline = headline(report);
    match report.answer() {
        Some(answer) => {
            let moves = D::move_list(&answer.route.moves);
            tr!("{line}: {headline}: {moves}", line, headline, moves)
        }
        None => tr!("{line}: {headline}", line, headline),
    }
}

/// How a search ended, as a cell of a table.
pub(crate) fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Solved => phrase!("how a search ended" => "solved"),
        Ending::Traversed => phrase!("how a search ended" => "traversed"),
        Ending::Unsolvable => phrase!("unsolvable"),
        Ending::Stopped(_) => phrase!("how a search ended" => "limit"),
    }
}
