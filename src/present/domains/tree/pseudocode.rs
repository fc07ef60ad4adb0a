//! The pseudocode of minimax, α-β and negamax, the line that each step runs, and why.

use super::wording::{cut_sign, explain, node_name, player_name, score, window_text};
use crate::adversarial::{Event, Fail, Score, Settings, Strategy, Turn, Window};
use crate::games::tree::{Analysis, Player, ROOT, Step};

/// What a line of the pseudocode does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Call,
    LeafTest,
    Loop,
    TakeChild,
    Narrow,
    Cut,
    Return,
}

/// The function that a node of `player` runs, under the rules in force.
pub(crate) fn function(settings: Settings, player: Player) -> Vec<(Part, String)> {
    let leaf_test = match settings.strategy {
        Strategy::Negamax => phrase!("  if a leaf, return its value to the mover"),
        Strategy::Minimax | Strategy::AlphaBeta | Strategy::Expectimax => {
            phrase!("  if node is a leaf, return its value")
        }
    };
    let [call, start, take_child, narrow] = lines_of(settings.strategy, player);
    let mut lines = vec![
        (Part::Call, tr!("function {call}", call)),
        (Part::LeafTest, leaf_test.to_owned()),
        (Part::Loop, tr!("  {start}; for each child of node", start)),
        (Part::TakeChild, format!("    {take_child}")),
    ];
    let mut ending = phrase!("  return v");
    if settings.strategy.prunes() {
        let sign = cut_sign(settings.cut);
        lines.push((Part::Narrow, format!("    {narrow}")));
        let cut = tr!("    if α {sign} β, skip the other children", sign);
        lines.push((Part::Cut, cut));
        if settings.fail == Fail::Hard {
            ending = phrase!("  return v, kept within the given α and β");
        }
    }
    lines.push((Part::Return, ending.to_owned()));
    lines
}

/// The function that a chance node runs, under any rules.
pub(crate) fn chance_function() -> Vec<(Part, String)> {
    let lines = [
        (Part::Call, phrase!("function CHANCE-VALUE(node)")),
        (
            Part::LeafTest,
            phrase!("  if node is a leaf, return its value"),
        ),
        (Part::Loop, phrase!("  v ← 0; for each child of node")),
        (Part::TakeChild, "    v ← v + P(child) × VALUE(child)"),
        (Part::Return, phrase!("  return v")),
    ];
    lines.map(|(part, line)| (part, line.to_owned())).to_vec()
}

/// The call, v's start, taking in a child, and narrowing the window.
fn lines_of(strategy: Strategy, player: Player) -> [&'static str; 4] {
    match (strategy, player) {
        (Strategy::Minimax, Player::Max) => [
            "MAX-VALUE(node)",
            "v ← -∞",
            "v ← max(v, MIN-VALUE(child))",
            "",
        ],
        (Strategy::Minimax, Player::Min) => [
            "MIN-VALUE(node)",
            "v ← ∞",
            "v ← min(v, MAX-VALUE(child))",
            "",
        ],
        (Strategy::AlphaBeta, Player::Max) => [
            "MAX-VALUE(node, α, β)",
            "v ← -∞",
            "v ← max(v, MIN-VALUE(child, α, β))",
            "α ← max(α, v)",
        ],
        (Strategy::AlphaBeta, Player::Min) => [
            "MIN-VALUE(node, α, β)",
            "v ← ∞",
            "v ← min(v, MAX-VALUE(child, α, β))",
            "β ← min(β, v)",
        ],
        (Strategy::Expectimax, Player::Max) => {
            ["MAX-VALUE(node)", "v ← -∞", "v ← max(v, VALUE(child))", ""]
        }
        (Strategy::Expectimax, Player::Min) => {
            ["MIN-VALUE(node)", "v ← ∞", "v ← min(v, VALUE(child))", ""]
        }
        (Strategy::Negamax, _) => [
            "NEGAMAX(node, α, β)",
            "v ← -∞",
            "v ← max(v, -NEGAMAX(child, -β, -α))",
            "α ← max(α, v)",
        ],
    }
}

/// The last line that acted in a step.
pub(crate) fn part_run(analysis: &Analysis, step: usize) -> Part {
    match analysis.steps[step].event {
        Event::Enter(_) => Part::Call,
        Event::Update { .. } if is_at_chance(analysis, step) => Part::TakeChild,
        Event::Read(_) => Part::LeafTest,
        Event::Update { window, .. } if window != analysis.before(step).window => Part::Narrow,
        Event::Update { .. } => Part::TakeChild,
        Event::Cut { .. } => Part::Cut,
        Event::Return(_) => Part::Return,
    }
}

fn is_at_chance(analysis: &Analysis, step: usize) -> bool {
    analysis.tree.turn(analysis.steps[step].node) == Turn::Chance
}

/// What a step does, and why.
pub(crate) fn why(analysis: &Analysis, step: usize) -> String {
    // Below chance the window is open again, and not the parent's.
    let parent = analysis.tree.nodes[analysis.steps[step].node].parent;
    let is_below_chance = parent.is_some_and(|parent| analysis.tree.turn(parent) == Turn::Chance);
    let enters = matches!(analysis.steps[step].event, Event::Enter(_));
    if is_at_chance(analysis, step) || is_below_chance && enters {
        return explain(analysis, step);
    }
    if analysis.settings.strategy == Strategy::Negamax {
        return why_in_negamax(analysis, step);
    }
    let Step { node, event } = analysis.steps[step];
    let name = analysis.name(node);
    match event {
        Event::Enter(window) if node != ROOT && analysis.prunes() => {
            let node = node_name(analysis, node);
            let window = window_text(window);
            tr!(
                "Go down to {node}. It starts from its parent's {window}.",
                node,
                window
            )
        }
        Event::Enter(_) if analysis.prunes() => {
            tr!(
                "Start at {name}. Neither side is sure of anything yet, so α=-∞ and β=∞.",
                name
            )
        }
        Event::Read(value) => tr!("A leaf has no moves, so it returns {}.", score(value)),
        Event::Update { value, .. } => why_update(analysis, step, value),
        Event::Return(value) if node != ROOT => why_return(analysis, step, value),
        Event::Enter(_) | Event::Cut { .. } | Event::Return(_) => explain(analysis, step),
    }
}

fn why_update(analysis: &Analysis, step: usize, value: Score) -> String {
    let node = analysis.steps[step].node;
    let name = analysis.name(node);
    let is_kept = analysis.before(step).value == Some(value);
    let narrows = part_run(analysis, step) == Part::Narrow;
    let child = score(analysis.returned_to(step));
    let value = score(value);
    match analysis.tree.player(node) {
        Player::Max if is_kept => tr!(
            "{child} is no higher, so {name} keeps {value}.",
            child,
            name,
            value
        ),
        Player::Min if is_kept => tr!(
            "{child} is no lower, so {name} keeps {value}.",
            child,
            name,
            value
        ),
        Player::Max if narrows => {
            tr!(
                "MAX is now sure of at least {value} at {name}, so α rises to {value}.",
                value,
                name
            )
        }
        Player::Min if narrows => {
            tr!(
                "MIN is now sure of at most {value} at {name}, so β falls to {value}.",
                value,
                name
            )
        }
        Player::Max => tr!(
            "{value} is the highest child of {name} so far.",
            value,
            name
        ),
        Player::Min => tr!("{value} is the lowest child of {name} so far.", value, name),
    }
}

fn why_return(analysis: &Analysis, step: usize, value: Score) -> String {
    let name = analysis.name(analysis.steps[step].node);
    let returned = score(value);
    match analysis.before(step).value {
        Some(found) if found != value => {
            let found = score(found);
            tr!(
                "{found} is outside the window of {name}, so fail-hard returns {returned}.",
                found,
                name,
                returned
            )
        }
        _ => tr!(
            "{name} has no more children to read, so it returns {returned}.",
            name,
            returned
        ),
    }
}

/// The tree has MAX's numbers. These are the mover's, as in the pseudocode.
fn why_in_negamax(analysis: &Analysis, step: usize) -> String {
    let Step { node, event } = analysis.steps[step];
    let player = analysis.tree.player(node);
    let mover = player_name(player);
    let name = analysis.name(node);
    let own = |value: Score| match player {
        Player::Max => score(value),
        Player::Min => score(-value),
    };
    let own_window = |window: Window| match player {
        Player::Max => window,
        Player::Min => window.negated(),
    };
    match event {
        Event::Enter(window) => {
            let window = window_text(own_window(window));
            tr!(
                "{mover} moves at {name}. From {mover}'s side, {window}.",
                mover,
                name,
                window
            )
        }
        Event::Read(value) => {
            let worth = own(value);
            let value = score(value);
            tr!(
                "It is {mover}'s turn at the leaf {value}, so it returns {worth}.",
                mover,
                value,
                worth
            )
        }
        Event::Update { value, window } => {
            let child = own(analysis.returned_to(step));
            let value = own(value);
            let window = window_text(own_window(window));
            tr!(
                "Negated, the child is worth {child} to {mover}: {name} has v={value} {window}.",
                child,
                mover,
                name,
                value,
                window
            )
        }
        Event::Cut { window, .. } => {
            let window = window_text(own_window(window));
            tr!(
                "From {mover}'s side {name} has {window}, so the other side avoids it: a cut.",
                mover,
                name,
                window
            )
        }
        Event::Return(value) => tr!(
            "{name} returns {}, its worth to {mover}.",
            own(value),
            name,
            mover
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::{function, part_run};
    use crate::adversarial::{CutRule, Fail, Settings, Strategy};
    use crate::games::tree::{Analysis, Tree};

    fn lit_lines(settings: Settings) -> Vec<String> {
        let analysis = Analysis::new(Tree::parse("[[3,5],[2,9]]", None).unwrap(), settings);
        let mut lit = Vec::new();
        for (index, step) in analysis.steps.iter().enumerate() {
            let lines = function(settings, analysis.tree.player(step.node));
            let part = part_run(&analysis, index);
            let (_, text) = lines.iter().find(|(own, _)| *own == part).unwrap();
            lit.push(text.trim().to_owned());
        }
        lit
    }

    #[test]
    fn the_lit_lines_are_those_of_a_trace_by_hand() {
        let leaf = "if node is a leaf, return its value";
        let expected = [
            "function MAX-VALUE(node, α, β)",
            "function MIN-VALUE(node, α, β)",
            leaf,
            "β ← min(β, v)",
            leaf,
            "v ← min(v, MAX-VALUE(child, α, β))",
            "return v",
            "α ← max(α, v)",
            "function MIN-VALUE(node, α, β)",
            leaf,
            "β ← min(β, v)",
            "if α ≥ β, skip the other children",
            "return v",
            "v ← max(v, MIN-VALUE(child, α, β))",
            "return v",
        ];
        assert_eq!(lit_lines(Settings::default()), expected);
    }

    #[test]
    fn the_text_follows_the_rules_in_force() {
        let text = |strategy| {
            let settings = Settings {
                strategy,
                cut: CutRule::Strict,
                fail: Fail::Hard,
                depth_limit: None,
            };
            lit_lines(settings).join("\n")
        };
        for strategy in [Strategy::AlphaBeta, Strategy::Negamax] {
            assert!(text(strategy).contains("if α > β"));
            assert!(text(strategy).contains("kept within"));
        }
        assert!(!text(Strategy::Minimax).contains('α'));
    }
}
