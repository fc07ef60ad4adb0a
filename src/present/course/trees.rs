//! The diagnosis of what a student says of a tree's nodes.

use super::diagnosis::{Feedback, MistakeName, right_if};
use super::rules;
use crate::adversarial::Event;
use crate::course::trees::OtherCut;
use crate::course::trees::condition::ConditionDiagnosis;
use crate::course::trees::pruned::PrunedDiagnosis;
use crate::course::trees::values::ValuesDiagnosis;
use crate::games::tree::{Analysis, ROOT, Slip};
use crate::language::translated;
use crate::notation::Named;
use crate::present::domains::tree::{self, backups, cases};
use crate::present::json::number;
use crate::present::words::all_of;
use crate::search::Course;
use serde_json::{Value, json};

/// A longer list would bury the reason.
const MOST_NODES_LISTED: usize = 20;

fn right_under(other: &OtherCut) -> String {
    right_if(&[rules::of_cut(other.cut).into()], &other.courses)
}

fn matches_json(other: Option<&OtherCut>) -> Value {
    other
        .iter()
        .map(|other| json!({"cut": other.cut.name()}))
        .collect()
}

fn courses(other: Option<&OtherCut>) -> &[Course] {
    other.map_or(&[], |other| &other.courses)
}

fn names(analysis: &Analysis, nodes: &[usize]) -> String {
    let first = nodes.iter().take(MOST_NODES_LISTED);
    let mut names: Vec<String> = first.map(|node| analysis.name(*node)).collect();
    if nodes.len() > MOST_NODES_LISTED {
        names.push(tr!("nodes left out of a list" => "{} more", nodes.len() - MOST_NODES_LISTED));
    }
    all_of(&names)
}

/// The cut that skips a node, or else why the search comes to it.
fn fate(analysis: &Analysis, node: usize) -> String {
    let above: Vec<usize> = analysis.tree.ancestry(node).collect();
    let mut cuts = analysis.cuts();
    if let Some(cut) = cuts.find(|cut| cut.skipped.iter().any(|top| above.contains(top))) {
        return tree::explain(analysis, cut.step);
    }
    if !analysis.prunes() {
        return phrase!("This search reads every leaf.").into();
    }
    let name = analysis.name(node);
    let arrival = analysis.steps.iter().position(|step| step.node == node);
    let before = arrival
        .and_then(|step| step.checked_sub(1))
        .map(|step| analysis.steps[step]);
    match before.map(|step| (step.node, step.event)) {
        Some((parent, Event::Update { window, .. })) => {
            let parent = tree::node_name(analysis, parent);
            let window = tree::window_text(window);
            tr!(
                "Before {name}, {parent} has {window}, which makes no cut.",
                name,
                parent,
                window
            )
        }
        Some((parent, _)) => {
            let parent = analysis.name(parent);
            tr!(
                "The search enters {parent}, and never skips a first child such as {name}.",
                parent,
                name
            )
        }
        None => phrase!("The root is never pruned.").into(),
    }
}

impl Feedback for PrunedDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let analysis = &self.analysis;
        let Some(first) = self.first_wrong() else {
            return vec![phrase!("Correct: the search prunes exactly these nodes.").into()];
        };
        let mut sentences = vec![
            self.other_cut
                .as_ref()
                .map_or(phrase!("Wrong.").into(), right_under),
        ];
        if !self.missed.is_empty() {
            sentences.push(tr!(
                "The search also prunes {}.",
                names(analysis, &self.missed)
            ));
        }
        if !self.extra.is_empty() {
            sentences.push(tr!(
                "The search does not prune {}.",
                names(analysis, &self.extra)
            ));
        }
        sentences.push(fate(analysis, first));
        sentences
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        Some(if self.missed.contains(&self.first_wrong()?) {
            MistakeName {
                code: "missed-cut",
                title: deferred!("missed a cut"),
            }
        } else {
            MistakeName {
                code: "extra-cut",
                title: deferred!("made an extra cut"),
            }
        })
    }

    fn rules_line(&self) -> String {
        tree::rules(self.analysis.settings)
    }

    fn rules_json(&self) -> Value {
        tree::json::rules(&self.analysis)
    }

    fn expected_json(&self) -> Value {
        let pruned = self.analysis.pruned().into_iter();
        pruned.map(|node| self.analysis.name(node)).collect()
    }

    fn matches_json(&self) -> Value {
        matches_json(self.other_cut.as_ref())
    }

    fn matching_courses(&self) -> &[Course] {
        courses(self.other_cut.as_ref())
    }
}

impl Feedback for ValuesDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let Some(wrong) = &self.wrong else {
            let worth = backups::worth_text(&self.backups.worths[ROOT]);
            return vec![tr!(
                "Correct: every value is right, and the root is worth {worth}.",
                worth
            )];
        };
        let name = self.backups.name(wrong.node);
        let mut sentences = vec![if wrong.given.is_empty() {
            tr!("Wrong at {name}: the answer gives it no value.", name)
        } else {
            tr!(
                "Wrong at {name}: it is not worth {}.",
                backups::worth_text(&wrong.given),
                name
            )
        }];
        sentences.extend(
            wrong
                .slip
                .map(|slip| backups::slip_sentence(&self.backups, slip)),
        );
        sentences.push(backups::explain(&self.backups, wrong.node));
        sentences
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        let (code, title) = match self.wrong.as_ref()?.slip? {
            Slip::Highest => ("highest-child", deferred!("took the highest child")),
            Slip::Lowest => ("lowest-child", deferred!("took the lowest child")),
            Slip::PlainAverage => ("plain-average", deferred!("took a plain average")),
            Slip::Sum => ("sum", deferred!("added the children up")),
            Slip::OtherPlayer(_) => ("other-player", deferred!("chose for another player")),
            Slip::LastOfEquals => ("last-of-equals", deferred!("took the last of equals")),
            Slip::Mixed => ("mixed-tuples", deferred!("mixed several tuples")),
        };
        Some(MistakeName { code, title })
    }

    fn rules_line(&self) -> String {
        match self.backups.tree.players {
            Some(_) => translated(backups::RULES_WITH_TUPLES).into(),
            None => translated(tree::EXPECTIMAX_RULES).into(),
        }
    }

    fn rules_json(&self) -> Value {
        let tree = &self.backups.tree;
        match tree.players {
            Some(players) => json!({"players": players}),
            None => json!({"root": tree.player(ROOT).name()}),
        }
    }

    fn expected_json(&self) -> Value {
        let worth = self
            .wrong
            .iter()
            .flat_map(|wrong| &self.backups.worths[wrong.node]);
        worth.copied().map(number).collect()
    }

    fn matches_json(&self) -> Value {
        matches_json(None)
    }

    fn matching_courses(&self) -> &[Course] {
        &[]
    }
}

impl Feedback for ConditionDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let truth = cases::when_pruned(&self.cases, self.node);
        let Some(x) = self.counterexample else {
            return vec![phrase!("Correct.").into(), truth];
        };
        let value = tree::score(x);
        let verdict = match &self.other_cut {
            Some(other) => right_under(other),
            None if self.is_only_at_ends => tr!("Wrong just where x is {value}.", value),
            None => phrase!("Wrong.").into(),
        };
        let example = Analysis::new(self.cases.tree.with_x(x), self.cases.settings);
        vec![
            verdict,
            tr!("Take x = {value}. {}", fate(&example, self.node), value),
            truth,
        ]
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        self.counterexample?;
        let name = MistakeName {
            code: "range-end",
            title: deferred!("was wrong at the end of a range"),
        };
        self.is_only_at_ends.then_some(name)
    }

    fn rules_line(&self) -> String {
        tree::rules(self.cases.settings)
    }

    fn rules_json(&self) -> Value {
        tree::json::rules_of(&self.cases.tree, self.cases.settings)
    }

    fn expected_json(&self) -> Value {
        let ranges = self.cases.ranges_that_prune(self.node).into_iter();
        ranges.map(cases::range_json).collect()
    }

    fn matches_json(&self) -> Value {
        matches_json(self.other_cut.as_ref())
    }

    fn matching_courses(&self) -> &[Course] {
        courses(self.other_cut.as_ref())
    }
}
