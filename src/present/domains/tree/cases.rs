//! A tree with an unknown leaf, in words, as a figure and as JSON.

use super::drawing::{PRUNED, drawn, leaf, shape};
use super::wording::{rules, score};
use crate::games::tree::{Bound, Case, Cases, Interval, ROOT, Tree};
use crate::notation::Named;
use crate::present::draw::{Figure, Ink, Node};
use crate::present::json::number;
use crate::present::words::paragraph;
use crate::present::words::{all_of, one_of};
use crate::present::{Block, Document, Table};
use crate::text::width;
use serde_json::{Value, json};

/// `x ≤ 5`, `3 < x < 5`, `x = 4`.
pub(crate) fn range_text(range: Interval) -> String {
    let less = |bound: Bound| if bound.is_included { '≤' } else { '<' };
    match (range.low, range.high) {
        (None, None) => tr!("any x"),
        (None, Some(high)) => format!("x {} {}", less(high), score(high.value)),
        (Some(low), None) if low.is_included => format!("x ≥ {}", score(low.value)),
        (Some(low), None) => format!("x > {}", score(low.value)),
        (Some(low), Some(high)) if low == high => format!("x = {}", score(low.value)),
        (Some(low), Some(high)) => {
            let from = score(low.value);
            let to = score(high.value);
            format!("{from} {} x {} {to}", less(low), less(high))
        }
    }
}

pub(crate) fn when_pruned(cases: &Cases, node: usize) -> String {
    let name = cases.name(node);
    let ranges: Vec<String> = cases
        .ranges_that_prune(node)
        .into_iter()
        .map(range_text)
        .collect();
    if ranges.is_empty() {
        return tr!("Node {name} is never pruned.", name);
    }
    tr!("Node {name} is pruned for {}.", one_of(&ranges), name)
}

fn best_move(cases: &Cases, case: &Case) -> Option<String> {
    let child = cases.tree.nodes[ROOT].children[case.best?];
    Some(cases.names.of_move(&cases.tree, child))
}

fn pruned_names(cases: &Cases, case: &Case) -> Vec<String> {
    case.pruned.iter().map(|node| cases.name(*node)).collect()
}

/// What the search does in one case, without its range.
fn outcome(cases: &Cases, case: &Case) -> String {
    let pruned = all_of(&pruned_names(cases, case));
    match best_move(cases, case) {
        None => tr!("There is no move to make."),
        Some(best) if case.pruned.is_empty() => {
            tr!("The best move is {best}, and nothing is pruned.", best)
        }
        Some(best) => tr!(
            "The best move is {best}, and the search prunes {pruned}.",
            best,
            pruned
        ),
    }
}

/// The same in a few words, for a list to pick from.
pub(crate) fn short_outcome(cases: &Cases, case: &Case) -> String {
    let best = best_move(cases, case).unwrap_or_default();
    if case.pruned.is_empty() {
        return tr!("{best} is best; prunes nothing", best);
    }
    tr!(
        "{best} is best; prunes {}",
        pruned_names(cases, case).join(" "),
        best
    )
}

pub(crate) fn explain(cases: &Cases, case: &Case) -> String {
    paragraph([
        tr!("Take {}.", range_text(case.range)),
        outcome(cases, case),
    ])
}

pub(super) fn headline(cases: &Cases) -> String {
    tr!(
        "The values of x fall into {}",
        counted!(cases.all.len(), "{n} range" | "{n} ranges")
    )
}

/// The tree with every node's name, and with what one case prunes.
pub(crate) fn figure(cases: &Cases, case: Option<&Case>) -> Figure {
    let best = case.and_then(|case| Some(cases.tree.nodes[ROOT].children[case.best?]));
    named_figure(&cases.tree, best, |node| {
        case.is_some_and(|case| cases.prunes(case, node))
    })
}

/// A tree with every node's name, and no values above its leaves.
pub(crate) fn named_figure(
    tree: &Tree,
    best: Option<usize>,
    is_pruned: impl Fn(usize) -> bool,
) -> Figure {
    let tree = &tree.clone().with_names();
    drawn(tree, 0..tree.nodes.len(), |node| {
        let is_pruned = is_pruned(node);
        let mut drawn = leaf(tree, node, is_pruned);
        if !tree.is_leaf(node) {
            let mark = if is_pruned { PRUNED } else { "" };
            let name = tree.label(node).name.as_deref().unwrap_or_default();
            drawn = Node::new([format!("{name} {mark}")], Ink::Plain);
            drawn.shape = shape(tree, node);
            drawn.room = width(name) + "^  x".len();
        }
        if is_pruned {
            drawn.ink = Ink::Struck;
        } else if best == Some(node) {
            drawn.ink = Ink::Good;
        }
        drawn
    })
}

pub(crate) fn document(cases: &Cases) -> Document {
    let row = |case: &Case| {
        let pruned = pruned_names(cases, case).join(" ");
        vec![
            range_text(case.range),
            best_move(cases, case).unwrap_or_default(),
            if pruned.is_empty() {
                tr!("nothing")
            } else {
                pruned
            },
        ]
    };
    let mut document = vec![
        Block::Heading(headline(cases)),
        Block::Figure(figure(cases, None)),
        Block::Table(Table::new(
            [
                phrase!("of values" => "range"),
                phrase!("best move"),
                phrase!("pruned"),
            ],
            cases.all.iter().map(row),
        )),
    ];
    for node in cases.nodes_in_doubt() {
        document.push(Block::Text(when_pruned(cases, node)));
    }
    document.push(Block::Text(tr!("Rules: {}.", rules(cases.settings))));
    document
}

pub(crate) fn range_json(range: Interval) -> Value {
    json!({
        "low": range.low.map(|low| number(low.value)),
        "includes_low": range.low.is_some_and(|low| low.is_included),
        "high": range.high.map(|high| number(high.value)),
        "includes_high": range.high.is_some_and(|high| high.is_included),
    })
}

pub(super) fn json(cases: &Cases) -> Value {
    let object = |case: &Case| {
        let mut object = range_json(case.range);
        object["best"] = case.best.into();
        object["move"] = best_move(cases, case).into();
        object["pruned"] = case
            .pruned
            .iter()
            .map(|node| cases.tree.address(*node))
            .collect();
        object["pruned_names"] = pruned_names(cases, case).into();
        object
    };
    json!({
        "status": "solved",
        "algorithm": cases.settings.strategy.name(),
        "ranges": cases.all.iter().map(object).collect::<Value>(),
        "rules": super::json::rules_of(&cases.tree, cases.settings),
    })
}
