//! A tree's nodes, steps and rules in words.

use crate::adversarial::{CutRule, Event, Score, Settings, Strategy, Turn, Window};
use crate::games::tree::{Analysis, Player, ROOT, Step, Tree, chance_word};
use crate::present::words::grouped;

pub(crate) const EXPECTIMAX_RULES: &str = "expectimax, where chance takes the weighted average";
/// Only a computed value, such as a third, has this many digits.
const ENDLESS_DIGITS: usize = 15;

pub(crate) fn score(value: Score) -> String {
    match value {
        Score::INFINITY => "∞".into(),
        Score::NEG_INFINITY => "-∞".into(),
        _ if (0.1..1e9).contains(&value.abs()) && value.to_string().len() > ENDLESS_DIGITS => {
            format!("{value:.3}")
        }
        // Adding zero turns -0 into 0.
        _ => (value + 0.0).to_string(),
    }
}

pub(crate) fn window_text(window: Window) -> String {
    format!("α={} β={}", score(window.alpha), score(window.beta))
}

pub(crate) fn player_name(player: Player) -> &'static str {
    match player {
        Player::Max => "MAX",
        Player::Min => "MIN",
    }
}

pub(super) fn turn_name(turn: Turn) -> &'static str {
    match turn {
        Turn::Max => "MAX",
        Turn::Min => "MIN",
        Turn::Chance => "chance",
    }
}

pub(super) fn leaf_text(tree: &Tree, leaf: usize) -> String {
    match tree.nodes[leaf].value {
        Some(value) if !tree.label(leaf).is_unknown => score(value),
        _ => "x".into(),
    }
}

pub(crate) fn strategy_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Minimax => "Minimax",
        Strategy::AlphaBeta => "α-β",
        Strategy::Negamax => "Negamax",
        Strategy::Expectimax => "Expectimax",
    }
}

pub(crate) fn node_name(analysis: &Analysis, node: usize) -> String {
    let player = turn_name(analysis.tree.turn(node));
    let name = analysis.name(node);
    format!("{player} node {name}")
}

/// `the first move`, for the root's child with this index.
pub(super) fn move_name(tree: &Tree, child: usize) -> String {
    const ORDINALS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    let label = tree.label(tree.nodes[ROOT].children[child]);
    if let Some(action) = &label.action {
        return format!("the move {action}");
    }
    if let Some(name) = &label.name {
        return format!("the move to {name}");
    }
    match ORDINALS.get(child) {
        Some(ordinal) => format!("the {ordinal} move"),
        None => format!("move {}", grouped(child as u64 + 1)),
    }
}

pub(super) fn cut_sign(rule: CutRule) -> char {
    match rule {
        CutRule::Equal => '≥',
        CutRule::Strict => '>',
    }
}

pub(crate) fn rules(settings: Settings) -> String {
    let Settings { strategy, fail, .. } = settings;
    if strategy == Strategy::Minimax {
        return "minimax, left to right".into();
    }
    if strategy == Strategy::Expectimax {
        return EXPECTIMAX_RULES.into();
    }
    let sign = cut_sign(settings.cut);
    format!("{strategy}, left to right, cut when α {sign} β, fail {fail}")
}

/// The result in one line.
pub(crate) fn headline(analysis: &Analysis) -> String {
    let value = score(analysis.value);
    let read = grouped(analysis.reads().count() as u64);
    let leaves = grouped(analysis.tree.leaves().count() as u64);
    let cuts = counted!(analysis.cuts().count(), "{n} cut" | "{n} cuts");
    match analysis.best {
        Some(child) => {
            let best = move_name(&analysis.tree, child);
            format!("Value {value} by {best} · {read} of {leaves} leaves read · {cuts}")
        }
        None => format!("Value {value} · {read} of {leaves} leaves read · {cuts}"),
    }
}

/// One step in words.
pub(crate) fn explain(analysis: &Analysis, step: usize) -> String {
    let Step { node, event } = analysis.steps[step];
    let name = node_name(analysis, node);
    match event {
        Event::Enter(window) if analysis.prunes() => {
            let window = window_text(window);
            format!("Go down to {name}, with {window}.")
        }
        Event::Enter(_) => format!("Go down to {name}."),
        Event::Read(value) => format!("Read the leaf {}.", score(value)),
        Event::Update { value, .. } if analysis.tree.turn(node) == Turn::Chance => {
            explain_sum(analysis, step, value)
        }
        Event::Update { value, window } => explain_update(analysis, node, value, window),
        Event::Cut { window, .. } => explain_cut(analysis, node, window),
        Event::Return(value) if node == ROOT => {
            let value = score(value);
            match analysis.best.map(|child| move_name(&analysis.tree, child)) {
                Some(best) => format!("The root is worth {value}, by {best}."),
                None => format!("The root is worth {value}."),
            }
        }
        Event::Return(value) => format!("Leave {name}, passing {} up.", score(value)),
    }
}

fn explain_sum(analysis: &Analysis, step: usize, sum: Score) -> String {
    let name = node_name(analysis, analysis.steps[step].node);
    let chance = chance_word(analysis.tree.probability(analysis.steps[step - 1].node));
    let child = score(analysis.returned_to(step));
    let sum = score(sum);
    format!("Add {chance} × {child}. The sum at {name} is now {sum}.")
}

fn explain_update(analysis: &Analysis, node: usize, value: Score, window: Window) -> String {
    let name = node_name(analysis, node);
    let value = score(value);
    let window = window_text(window);
    match (analysis.tree.player(node), analysis.prunes()) {
        (Player::Max, true) => format!("The highest so far at {name} is {value}, with {window}."),
        (Player::Min, true) => format!("The lowest so far at {name} is {value}, with {window}."),
        (Player::Max, false) => format!("The highest so far at {name} is {value}."),
        (Player::Min, false) => format!("The lowest so far at {name} is {value}."),
    }
}

fn explain_cut(analysis: &Analysis, node: usize, window: Window) -> String {
    let name = node_name(analysis, node);
    let sign = cut_sign(analysis.settings.cut);
    let alpha = score(window.alpha);
    let beta = score(window.beta);
    match analysis.tree.player(node) {
        Player::Max => format!(
            "β-cut at {name}: α={alpha} {sign} β={beta}. \
             MIN can get {beta} elsewhere, so the rest is skipped."
        ),
        Player::Min => format!(
            "α-cut at {name}: α={alpha} {sign} β={beta}. \
             MAX can get {alpha} elsewhere, so the rest is skipped."
        ),
    }
}
