//! A tree's nodes, steps and rules in words.

use crate::adversarial::{CutRule, Event, Score, Settings, Strategy, Window};
use crate::games::tree::{Analysis, Player, ROOT, Step};
use crate::present::words::{counted, grouped};

pub(crate) fn score(value: Score) -> String {
    match value {
        Score::INFINITY => "∞".into(),
        Score::NEG_INFINITY => "-∞".into(),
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

pub(crate) fn strategy_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Minimax => "Minimax",
        Strategy::AlphaBeta => "α-β",
        Strategy::Negamax => "Negamax",
    }
}

pub(crate) fn node_name(analysis: &Analysis, node: usize) -> String {
    let player = player_name(analysis.tree.player(node));
    let letters = analysis.letters(node);
    format!("{player} node {letters}")
}

/// `the first move`, for the root's child with this index.
fn move_name(child: usize) -> String {
    const ORDINALS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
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
    let sign = cut_sign(settings.cut);
    format!("{strategy}, left to right, cut when α {sign} β, fail {fail}")
}

/// The result in one line.
pub(crate) fn headline(analysis: &Analysis) -> String {
    let value = score(analysis.value);
    let read = grouped(analysis.reads().count() as u64);
    let leaves = grouped(analysis.tree.leaves().count() as u64);
    let cuts = counted(analysis.cuts().count(), "cut");
    match analysis.best {
        Some(child) => {
            let best = move_name(child);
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
        Event::Update { value, window } => explain_update(analysis, node, value, window),
        Event::Cut { window, .. } => explain_cut(analysis, node, window),
        Event::Return(value) if node == ROOT => {
            let value = score(value);
            let best = move_name(analysis.best.unwrap_or(0));
            format!("The root is worth {value}, by {best}.")
        }
        Event::Return(value) => format!("Leave {name}, passing {} up.", score(value)),
    }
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
