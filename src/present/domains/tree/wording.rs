//! A tree's nodes, steps and rules in words.

use crate::adversarial::{CutRule, Event, Score, Settings, Strategy, Turn, Window};
use crate::games::tree::{Analysis, Player, ROOT, Step, Tree, chance_word};
use crate::language::translated;
use crate::present::words::grouped;

pub(crate) const EXPECTIMAX_RULES: &str =
    deferred!("expectimax, where chance takes the weighted average");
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

pub(super) fn leaf_text(tree: &Tree, leaf: usize) -> String {
    match tree.nodes[leaf].value {
        Some(value) if !tree.label(leaf).is_unknown => score(value),
        _ => "x".into(),
    }
}

pub(crate) fn strategy_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Minimax => phrase!("Minimax"),
        Strategy::AlphaBeta => "α-β",
        Strategy::Negamax => phrase!("Negamax"),
        Strategy::Expectimax => phrase!("Expectimax"),
    }
}

pub(crate) fn node_name(analysis: &Analysis, node: usize) -> String {
    let name = analysis.name(node);
    match analysis.tree.turn(node) {
        Turn::Max => tr!("MAX node {name}", name),
        Turn::Min => tr!("MIN node {name}", name),
        Turn::Chance => tr!("chance node {name}", name),
    }
}

/// `the first move`, for the root's child with this index.
pub(super) fn move_name(tree: &Tree, child: usize) -> String {
    let by_place = [
        phrase!("the first move"),
        phrase!("the second move"),
        phrase!("the third move"),
        phrase!("the fourth move"),
        phrase!("the fifth move"),
        phrase!("the sixth move"),
        phrase!("the seventh move"),
        phrase!("the eighth move"),
        phrase!("the ninth move"),
        phrase!("the tenth move"),
    ];
    let label = tree.label(tree.nodes[ROOT].children[child]);
    if let Some(action) = &label.action {
        return tr!("the move {action}", action);
    }
    if let Some(name) = &label.name {
        return tr!("the move to {name}", name);
    }
    match by_place.get(child) {
        Some(name) => (*name).into(),
        None => tr!("one of a node's moves" => "move {}", grouped(child as u64 + 1)),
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
        return tr!("minimax, left to right");
    }
    if strategy == Strategy::Expectimax {
        return translated(EXPECTIMAX_RULES).into();
    }
    let sign = cut_sign(settings.cut);
    tr!(
        "{strategy}, left to right, cut when α {sign} β, fail {fail}",
        strategy,
        sign,
        fail
    )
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
            tr!(
                "Value {value} by {best} · {read} of {leaves} leaves read · {cuts}",
                value,
                best,
                read,
                leaves,
                cuts
            )
        }
        None => tr!(
            "Value {value} · {read} of {leaves} leaves read · {cuts}",
            value,
            read,
            leaves,
            cuts
        ),
    }
}

/// One step in words.
pub(crate) fn explain(analysis: &Analysis, step: usize) -> String {
    let Step { node, event } = analysis.steps[step];
    let name = node_name(analysis, node);
    match event {
        Event::Enter(window) if analysis.prunes() => {
            let window = window_text(window);
            tr!("Go down to {name}, with {window}.", name, window)
        }
        Event::Enter(_) => tr!("Go down to {name}.", name),
        Event::Read(value) => tr!("Read the leaf {}.", score(value)),
        Event::Update { value, .. } if analysis.tree.turn(node) == Turn::Chance => {
            explain_sum(analysis, step, value)
        }
        Event::Update { value, window } => explain_update(analysis, node, value, window),
        Event::Cut { window, .. } => explain_cut(analysis, node, window),
        Event::Return(value) if node == ROOT => {
            let value = score(value);
            match analysis.best.map(|child| move_name(&analysis.tree, child)) {
                Some(best) => tr!("The root is worth {value}, by {best}.", value, best),
                None => tr!("The root is worth {value}.", value),
            }
        }
        Event::Return(value) => tr!("Leave {name}, passing {} up.", score(value), name),
    }
}

fn explain_sum(analysis: &Analysis, step: usize, sum: Score) -> String {
    let name = node_name(analysis, analysis.steps[step].node);
    let chance = chance_word(analysis.tree.probability(analysis.steps[step - 1].node));
    let child = score(analysis.returned_to(step));
    let sum = score(sum);
    tr!(
        "Add {chance} × {child}. The sum at {name} is now {sum}.",
        chance,
        child,
        name,
        sum
    )
}

fn explain_update(analysis: &Analysis, node: usize, value: Score, window: Window) -> String {
    let name = node_name(analysis, node);
    let value = score(value);
    let window = window_text(window);
    match (analysis.tree.player(node), analysis.prunes()) {
        (Player::Max, true) => tr!(
            "The highest so far at {name} is {value}, with {window}.",
            name,
            value,
            window
        ),
        (Player::Min, true) => tr!(
            "The lowest so far at {name} is {value}, with {window}.",
            name,
            value,
            window
        ),
        (Player::Max, false) => tr!("The highest so far at {name} is {value}.", name, value),
        (Player::Min, false) => tr!("The lowest so far at {name} is {value}.", name, value),
    }
}

fn explain_cut(analysis: &Analysis, node: usize, window: Window) -> String {
    let name = node_name(analysis, node);
    let sign = cut_sign(analysis.settings.cut);
    let alpha = score(window.alpha);
    let beta = score(window.beta);
    match analysis.tree.player(node) {
        Player::Max => tr!(
            "β-cut at {name}: α={alpha} {sign} β={beta}. \
             MIN can get {beta} elsewhere, so the rest is skipped.",
            name,
            alpha,
            sign,
            beta
        ),
        Player::Min => tr!(
            "α-cut at {name}: α={alpha} {sign} β={beta}. \
             MAX can get {alpha} elsewhere, so the rest is skipped.",
            name,
            alpha,
            sign,
            beta
        ),
    }
}
