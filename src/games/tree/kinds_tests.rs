//! Named nodes, chance, tuples and unknown leaves, against worked values and brute force.

use super::*;
use crate::adversarial::{CutRule, Score, Settings, Strategy, Turn};
use crate::budget::Budget;
use crate::notation::Named;
use crate::random::Random;

fn tree(text: &str) -> Tree {
    Tree::parse(text, None).unwrap()
}

fn search(tree: Tree, strategy: Strategy) -> Analysis {
    Analysis::new(
        tree,
        Settings {
            strategy,
            ..Settings::default()
        },
    )
}

fn best_move(analysis: &Analysis) -> String {
    analysis
        .names
        .of_move(&analysis.tree, analysis.best_line()[0])
}

const BERKELEY: &str = r#"alg: "ExpectimaxAgent"
depth: "1"
num_agents: "2"
start_state: "top"
win_states: "a b c"
successors: """
top East e
top West w
e North a
e South b
w North c
w South d
d East a
"""
evaluation: """
a 4
b 4
c 10
d 0
"""
"#;
const NAMED: &str = "A: B, C, D\nB: b1, b2\nC: [c1, c2]\nD: d1 d2\nb1 = 5; b2 = 7\nc1: 4\n\
                     c2 = 9 # pruned\nd1 = 8\nd2 = 6";
const CHANCE: &str = "A: B, C\nB: chance 0.25 p, 0.75 q\nC: chance 1/3 9, 2/3 0\np = 10\nq = 1";

#[test]
fn worked_examples_have_their_values() {
    let named = search(tree(NAMED), Strategy::AlphaBeta);
    assert_eq!((named.value, best_move(&named)), (6.0, "D".into()));
    assert_eq!(named.name(named.pruned()[0]), "c2");

    let chance = search(tree(CHANCE), Strategy::Expectimax);
    assert_eq!((chance.value, best_move(&chance)), (3.25, "B".into()));

    let uniform = search(tree("[[4,11,9],[2,5,5],[16,5,0]]"), Strategy::Expectimax);
    assert_eq!((uniform.value, uniform.best), (8.0, Some(0)));

    let mut mixed = tree("[[[3,9],[5,1]],[[6,4],[0,8]]]");
    mixed.levels = vec![Turn::Max, Turn::Chance, Turn::Min];
    let mixed = search(mixed, Strategy::Expectimax);
    assert_eq!((mixed.value, mixed.best), (2.0, Some(0)));

    let berkeley = tree(BERKELEY);
    let berkeley = search(berkeley.clone(), berkeley.asks_for.unwrap());
    assert_eq!((berkeley.value, best_move(&berkeley)), (5.0, "West".into()));

    let table = "{'top': ['l', 'r'], 'l': ['p', 'q'], 'r': ['u', 9], 'p': 4, 'q': 8, 'u': 1}";
    assert_eq!(search(tree(table), Strategy::AlphaBeta).value, 4.0);

    let labelled = search(
        tree("[[('a', 7), ('b', 5)], [('p', 4), ('q', 11)]]"),
        Strategy::AlphaBeta,
    );
    assert_eq!(
        (labelled.value, labelled.name(labelled.pruned()[0])),
        (5.0, "q".into())
    );

    let infinite = search(tree("[[-inf,3],[inf,2]]"), Strategy::AlphaBeta);
    assert_eq!(infinite.value, 2.0);
}

#[test]
fn a_chance_node_takes_no_turn() {
    let tree = tree("A: B; B: chance C, D; C: 1, 5; D: 3, 9");
    assert_eq!(search(tree, Strategy::Expectimax).value, 2.0);
}

#[test]
fn averages_that_are_equal_tie_whatever_floats_make_of_them() {
    let tree = tree("A: B, C; B: chance 0.5 0.3, 0.5 0.3; C: chance 0.1 1, 0.2 1, 0.7 0");
    let analysis = search(tree, Strategy::Expectimax);
    assert_eq!((analysis.value, analysis.best), (0.3, Some(0)));
}

#[test]
fn what_is_written_reads_back_the_same() {
    for text in [
        NAMED,
        CHANCE,
        BERKELEY,
        "[[x,-inf],2]",
        "A: B, x; B: [4]",
        "A: min 3, 4",
    ] {
        let written = tree(text).to_string();
        assert_eq!(tree(&written).to_string(), written);
        assert_eq!(
            tree(&written).nodes.len(),
            tree(text).nodes.len(),
            "{written}"
        );
    }
}

#[test]
fn a_faulty_tree_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        (
            "A: chance 0.5 p, 0.4 q\np = 1\nq = 2",
            "line 1: the chances of A add up to 0.9;",
        ),
        ("A: B, 2\nB: A, 1", "A is below itself"),
        ("A: B, C\nB = 1", "line 1: C has no children"),
        ("A: B, 2\nB = 1\nZ = 3", "line 3: Z is not below A"),
        ("A: B, 2\nB = 1\nB = 3", "line 3: B is on line 2"),
    ] {
        let refusal = Tree::parse(text, None).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Writes a random tree one node a line, and gives its value in 4096ths, which are exact.
fn any_lines(depth: usize, lines: &mut Vec<String>, random: &mut Random) -> i64 {
    let place = lines.len();
    lines.push(String::new());
    if depth == 0 {
        let value = random.below(9) as i64 - 4;
        lines[place] = format!("n{place} = {value}");
        return value * 4096;
    }
    let left = any_lines(depth - 1, lines, random);
    let second = lines.len();
    let right = any_lines(random.below(depth), lines, random);
    let first = place + 1;
    let (line, value) = match *random.pick(Turn::ALL).unwrap() {
        Turn::Max => (format!("max n{first}, n{second}"), left.max(right)),
        Turn::Min => (format!("min n{first}, n{second}"), left.min(right)),
        Turn::Chance => (
            format!("chance 1/4 n{first}, 75% n{second}"),
            (left + 3 * right) / 4,
        ),
    };
    lines[place] = format!("n{place}: {line}");
    value
}

#[test]
fn every_search_of_mixed_levels_finds_the_exact_value() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let mut lines = Vec::new();
        let value = any_lines(5, &mut lines, &mut random) as Score / 4096.0;
        let tree = tree(&lines.join("\n"));
        for &strategy in Strategy::ALL {
            if strategy != Strategy::Expectimax || tree.has_chance() {
                assert_eq!(
                    search(tree.clone(), strategy).value,
                    value,
                    "{strategy}\n{tree}"
                );
            }
        }
    }
}

#[test]
fn three_players_each_take_their_own_utility() {
    let mut tree =
        tree("[[[(2,6,5),(7,1,2)],[(6,1,3),(8,2,1)]],[[(4,1,7),(1,5,2)],[(7,7,1),(5,3,6)]]]");
    tree.players = Some(3);
    let backups = Solution::new(tree.clone(), Settings::default())
        .backups()
        .unwrap();
    assert_eq!(backups.worths[ROOT], [5.0, 3.0, 6.0]);
    tree.players = Some(2);
    assert!(Solution::check(&tree, Settings::default()).is_err());
}

#[test]
fn two_players_with_opposite_utilities_play_minimax() {
    let mut random = Random::new(3);
    for _ in 0..100 {
        let plain = Tree::random(random.between(1, 4), random.between(1, 3), &mut random).unwrap();
        let mut text = String::new();
        for piece in plain.to_string().split_inclusive(['[', ']', ',']) {
            let (number, sign) = piece.split_at(piece.len() - 1);
            if !number.is_empty() {
                text += &format!("({number},-{number})");
            }
            text += sign;
        }
        let mut tuples = tree(&text);
        tuples.players = Some(2);
        let backups = Solution::new(tuples, Settings::default())
            .backups()
            .unwrap();
        assert_eq!(
            backups.worths[ROOT][0],
            search(plain, Strategy::Minimax).value
        );
    }
}

#[test]
fn each_x_is_in_one_range_which_says_what_its_search_does() {
    let mut random = Random::new(4);
    for _ in 0..60 {
        let mut tree = Tree::random(3, 2, &mut random).unwrap();
        let leaves: Vec<usize> = tree.leaves().collect();
        for _ in 0..random.between(1, 2) {
            tree.set_leaf(*random.pick(&leaves).unwrap(), "x").unwrap();
        }
        let rules = Settings {
            cut: *random.pick(CutRule::ALL).unwrap(),
            ..Settings::default()
        };
        let cases = Cases::within(tree.clone(), rules, &Budget::default()).unwrap();
        for quarters in -8..90 {
            let x = Score::from(quarters) / 4.0;
            let known = Tree::parse(&tree.to_string().replace('x', &x.to_string()), None);
            let truth = Analysis::new(known.unwrap(), rules);
            let holding: Vec<&Case> = cases
                .all
                .iter()
                .filter(|case| case.range.contains(x))
                .collect();
            assert_eq!(holding.len(), 1, "{tree} at {x}");
            assert_eq!(
                (holding[0].best, &holding[0].pruned),
                (truth.best, &truth.pruned())
            );
        }
        let differ = |two: &[Case]| two[0].best != two[1].best || two[0].pruned != two[1].pruned;
        assert!(cases.all.windows(2).all(differ), "{tree}");
    }
}
