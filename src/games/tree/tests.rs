use super::*;
use crate::adversarial::{CutRule, Fail, Score, Settings, Strategy};
use crate::notation::Named;
use crate::random::Random;

/// A tree of any shape, whose few values make many equalities.
fn any_tree(depth: usize, random: &mut Random) -> String {
    if depth == 0 || random.chance(0.15) {
        return (random.below(7) as i32 - 3).to_string();
    }
    let mut children = Vec::new();
    for _ in 0..random.between(1, 3) {
        children.push(any_tree(depth - 1, random));
    }
    format!("[{}]", children.join(","))
}

fn true_value(tree: &Tree, node: usize) -> Score {
    if let Some(value) = tree.nodes[node].value {
        return value;
    }
    let children = tree.nodes[node].children.iter();
    let values = children.map(|child| true_value(tree, *child));
    match tree.player(node) {
        Player::Max => values.fold(Score::NEG_INFINITY, Score::max),
        Player::Min => values.fold(Score::INFINITY, Score::min),
    }
}

fn assert_true_result(analysis: &Analysis) {
    let tree = &analysis.tree;
    let value = true_value(tree, ROOT);
    let mut children = tree.nodes[ROOT].children.iter();
    let best = children.position(|child| true_value(tree, *child) == value);
    assert_eq!(analysis.value, value, "{tree} {:?}", analysis.settings);
    assert_eq!(analysis.best, best, "{tree} {:?}", analysis.settings);
}

fn assert_true_bounds(analysis: &Analysis, done: usize) {
    let tree = &analysis.tree;
    for (node, state) in Moment::new(analysis, done).nodes.iter().enumerate() {
        let truth = true_value(tree, node);
        let known = state.known();
        let holds = match known {
            Some(Known::Exactly(value)) => truth == value,
            Some(Known::AtLeast(bound)) => truth >= bound,
            Some(Known::AtMost(bound)) => truth <= bound,
            Some(Known::Unproved(_)) | None => true,
        };
        assert!(holds, "{tree}: node {node} is {truth}, not {known:?}");
    }
}

#[test]
fn every_search_finds_the_true_value_and_shows_only_true_bounds() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let mut tree = Tree::parse(&any_tree(4, &mut random), None).unwrap();
        tree.root = *random.pick(Player::ALL).unwrap();
        let rules = Settings {
            cut: *random.pick(CutRule::ALL).unwrap(),
            fail: *random.pick(Fail::ALL).unwrap(),
            ..Settings::default()
        };
        let analyse = |strategy| Analysis::new(tree.clone(), Settings { strategy, ..rules });
        let alphabeta = analyse(Strategy::AlphaBeta);
        let minimax = analyse(Strategy::Minimax);

        assert_eq!(alphabeta.steps, analyse(Strategy::Negamax).steps, "{tree}");
        assert_eq!(minimax.reads().count(), tree.leaves().count());
        for analysis in [alphabeta, minimax] {
            assert_true_result(&analysis);
            assert_true_bounds(&analysis, random.below(analysis.steps.len() + 1));
        }
    }
}
