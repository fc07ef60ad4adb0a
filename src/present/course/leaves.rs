//! The diagnosis of a list of leaves.

use super::diagnosis::{Feedback, MistakeName, right_if};
use super::rules;
use crate::adversarial::Settings;
use crate::course::leaves::{LeafDiagnosis, LeafMistake};
use crate::games::tree::Analysis;
use crate::notation::Named;
use crate::present::domains::tree;
use crate::present::json::number;
use crate::present::words::paragraph;
use crate::search::Course;
use serde_json::{Value, json};

impl Feedback for LeafDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let Some(wrong) = &self.wrong else {
            let cuts = counted!(self.analysis.cuts().count(), "{n} cut" | "{n} cuts");
            return vec![tr!(
                "Correct: the search reads exactly these leaves, and makes {cuts}.",
                cuts
            )];
        };
        let place = wrong.step + 1;
        let verdict = match self.matches.first() {
            Some(nearest) => {
                let verdict = right_if(&changes(self.analysis.settings, *nearest), &self.courses);
                tr!(
                    "{verdict} Under the rules in force it differs from leaf {place}.",
                    verdict,
                    place
                )
            }
            None => tr!("Wrong from leaf {place}.", place),
        };
        let cause = match wrong.mistake {
            Some(made) => mistake(&self.analysis, made),
            None => phrase!("The leaves are read from left to right.").into(),
        };
        let next = match wrong.expected {
            Some(value) => tr!("Next is {}.", tree::score(value)),
            None => phrase!("Nothing more is read.").into(),
        };
        vec![verdict, paragraph([cause, next])]
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        let (code, title) = match self.wrong.as_ref()?.mistake? {
            LeafMistake::MissedCut { .. } => ("missed-cut", deferred!("missed a cut")),
            LeafMistake::ExtraCut { .. } | LeafMistake::CutInMinimax => {
                ("extra-cut", deferred!("made an extra cut"))
            }
        };
        Some(MistakeName { code, title })
    }

    fn rules_line(&self) -> String {
        tree::rules(self.analysis.settings)
    }

    fn rules_json(&self) -> Value {
        tree::json::rules(&self.analysis)
    }

    fn expected_json(&self) -> Value {
        let expected = self.wrong.as_ref().and_then(|wrong| wrong.expected);
        expected.into_iter().map(number).collect()
    }

    fn matches_json(&self) -> Value {
        let object = |rules: &Settings| json!({"cut": rules.cut.name(), "fail": rules.fail.name()});
        self.matches.iter().map(object).collect()
    }

    fn matching_courses(&self) -> &[Course] {
        &self.courses
    }
}

fn changes(own: Settings, other: Settings) -> Vec<String> {
    let mut changes = Vec::new();
    if other.cut != own.cut {
        changes.push(rules::of_cut(other.cut).into());
    }
    if other.fail != own.fail {
        changes.push(rules::of_fail(other.fail).into());
    }
    changes
}

fn mistake(analysis: &Analysis, mistake: LeafMistake) -> String {
    match mistake {
        LeafMistake::MissedCut { step } => {
            tr!("A missed cut. {}", tree::explain(analysis, step))
        }
        LeafMistake::ExtraCut { node, window } => {
            let node = tree::node_name(analysis, node);
            let window = tree::window_text(window);
            tr!(
                "An extra cut: {node} has {window}, which leaves room, so it goes on.",
                node,
                window
            )
        }
        LeafMistake::CutInMinimax => phrase!("An extra cut: minimax reads every leaf.").into(),
    }
}
