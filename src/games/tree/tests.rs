use super::*;
use crate::adversarial::{CutRule, Fail, Settings, Strategy};
use crate::notation::Named;

fn any_tree(depth: usize, random: &mut Random) -> String {
    match depth == 0 || random.chance(0.15) {
        true => (random.below(7) as i32 - 3).to_string(),
        false => format!(
            "[{}]",
            joined(
                (0..random.between(1, 3))
                    .map(|_| any_tree(depth - 1, random))
                    .collect::<Vec<_>>(),
                ","
            )
        ),
    }
}

fn true_value(tree: &Tree, node: usize) -> Score {
    let children = tree.nodes[node]
        .children
        .iter()
        .map(|child| true_value(tree, *child));
    tree.nodes[node]
        .value
        .or(children.reduce(if tree.is_max(node) {
            Score::max
        } else {
            Score::min
        }))
        .unwrap()
}

#[test]
fn every_search_finds_the_true_value_and_shows_only_true_bounds() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let tree = Tree {
            root: *random.pick(Player::ALL).unwrap(),
            ..Tree::parse(&any_tree(4, &mut random), None).unwrap()
        };
        let settings = Settings {
            cut: *random.pick(CutRule::ALL).unwrap(),
            fail: *random.pick(Fail::ALL).unwrap(),
            ..Settings::default()
        };
        let [alphabeta, minimax, negamax] =
            [Strategy::AlphaBeta, Strategy::Minimax, Strategy::Negamax].map(|strategy| {
                Analysis::new(
                    tree.clone(),
                    Settings {
                        strategy,
                        ..settings
                    },
                )
            });
        let best = tree.nodes[0]
            .children
            .iter()
            .position(|child| true_value(&tree, *child) == true_value(&tree, 0));
        assert_eq!(alphabeta.events, negamax.events, "{tree}");
        assert_eq!(minimax.reads().count(), tree.leaves().count());
        for analysis in [alphabeta, minimax] {
            assert_eq!(
                (analysis.value, analysis.best),
                (true_value(&tree, 0), best),
                "{tree} {settings:?}"
            );
            for (node, state) in analysis
                .after(random.below(analysis.events.len() + 1))
                .nodes
                .iter()
                .enumerate()
            {
                let (shown, truth) = (state.shown(), true_value(&tree, node));
                let holds = match shown.trim_start_matches(['≥', '≤']).parse::<Score>() {
                    Ok(bound) if shown.starts_with('≥') => truth >= bound,
                    Ok(bound) if shown.starts_with('≤') => truth <= bound,
                    value => value.is_err() || value == Ok(truth),
                };
                assert!(
                    holds,
                    "{tree}: node {node} shows {shown} but is worth {truth}"
                );
            }
        }
    }
}
