use super::{condition, pruned, values};
use crate::adversarial::{Settings, Strategy};
use crate::budget::Budget;
use crate::course::{Diagnosis, Verdict};
use crate::games::tree::{Analysis, Cases, Slip, Solution, Tree};
use std::sync::Arc;

fn tree(text: &str) -> Tree {
    Tree::parse(text, None).unwrap()
}

#[test]
fn a_pruned_node_is_the_same_as_all_its_leaves() {
    let analysis = Arc::new(Analysis::new(tree(Tree::CLASSIC), Settings::default()));
    let check = |answer| pruned::check(&analysis, answer).unwrap();
    for answer in [
        "d, G",
        "g h d",
        "[[0,1,1],[1,1]]",
        "[d, g and h]",
        "d [1,1]",
    ] {
        assert_eq!(check(answer).verdict(), Verdict::Correct, "{answer}");
    }
    let names = |nodes: &[usize]| Vec::from_iter(nodes.iter().map(|node| analysis.name(*node)));
    let wrong = check("b d g");
    assert_eq!(names(&wrong.extra), ["b"]);
    assert_eq!(names(&wrong.missed), ["h"]);
    assert_eq!(names(&check("none").missed), ["d", "G"]);
    assert!(pruned::check(&analysis, "[5]").is_err());
}

#[test]
fn pruning_only_beyond_equality_is_right_under_the_other_rule() {
    let analysis = Arc::new(Analysis::new(tree("[[3,5],[3,9]]"), Settings::default()));
    let diagnosis = pruned::check(&analysis, "none").unwrap();
    assert_eq!(diagnosis.verdict(), Verdict::OtherRules);
}

#[test]
fn a_wrong_value_is_put_down_to_its_slip() {
    let rules = Settings {
        strategy: Strategy::Expectimax,
        ..Settings::default()
    };
    let text = "A: B, C; B: chance 0.25 10, 0.75 1; C: chance 1/3 10, 2/3 0";
    let backups = Solution::new(tree(text), rules).backups().unwrap();
    let check = |answer| values::check(&backups, answer).unwrap().wrong;
    for answer in ["3.25 10/3 3.33", "A=3.333, B: 3.25, C 10/3"] {
        assert!(
            values::check(&backups, answer).unwrap().wrong.is_none(),
            "{answer}"
        );
    }
    assert_eq!(check("5.5 5 5.5").unwrap().slip, Some(Slip::PlainAverage));
    assert_eq!(check("3.25 10/3 3.25").unwrap().slip, Some(Slip::Lowest));
    assert_eq!(check("B=3.25").unwrap().step, 1);

    let mut tuples = tree("[[(1,2),(4,1)],[(6,1),(2,7)]]");
    tuples.players = Some(2);
    let backups = Solution::new(tuples, Settings::default())
        .backups()
        .unwrap();
    let check = |answer| values::check(&backups, answer).unwrap().wrong;
    assert!(check("B=(1,2) C=(2,7) A=(2,7)").is_none());
    assert_eq!(check("B=(4,1)").unwrap().slip, Some(Slip::OtherPlayer(0)));
}

#[test]
fn a_condition_is_judged_by_the_values_that_it_holds() {
    let budget = Budget::default();
    let cases = Cases::within(tree("[[5,7],[x,6]]"), Settings::default(), &budget);
    let cases = Arc::new(cases.unwrap());
    let verdict = |answer| condition::check(&cases, answer, &budget).unwrap().verdict();
    for answer in [
        "x<=5",
        "5 ≥ x",
        "x < 2 or 2 <= x <= 5",
        "d: x ≤ 5",
        "a: never",
    ] {
        assert_eq!(verdict(answer), Verdict::Correct, "{answer}");
    }
    assert_eq!(verdict("x < 5"), Verdict::OtherRules);
    assert_eq!(verdict("x <= 6"), Verdict::Wrong);
    assert!(condition::check(&cases, "5", &budget).is_err());
}
