//! Teaching: checking a trace, auditing a heuristic, setting exercises and marking a class.

mod answer;
pub(crate) mod audit;
pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod exercise;
pub(crate) mod generate;
pub(crate) mod leaves;
pub(crate) mod mark;
mod roster;
mod slips;
#[cfg(test)]
mod tests;

use crate::notation::{Named, named_enum};
use crate::present::words::listed;
use crate::search::Course;
use serde_json::{Value, json};

named_enum! {
    pub(crate) enum Verdict { Correct = "correct", OtherRules = "other-rules", Wrong = "wrong" }
}

/// The share of the marks for an answer that is right under other rules.
const OTHER_RULES_CREDIT: f64 = 0.75;

/// What a teaching assistant would say about a trace.
#[derive(Default)]
pub(crate) struct Diagnosis {
    pub verdict: Verdict,
    /// The index of the first state or leaf that the rules in force cannot give.
    pub step: Option<usize>,
    /// The mixes of rules that do give the answer, the nearest first.
    pub matches: Vec<Vec<(&'static str, String)>>,
    pub courses: Vec<Course>,
    /// What could have come at `step`, as JSON states.
    pub expected: Vec<Value>,
    pub feedback: Vec<String>,
}

impl Diagnosis {
    fn correct(feedback: String) -> Self {
        Self {
            feedback: vec![feedback],
            ..Self::default()
        }
    }

    /// From 0 to 1. A wrong answer earns part of the credit for other rules: the part of a key of
    /// `length` steps that it got right.
    pub fn credit(&self, length: usize) -> f64 {
        match (self.verdict, self.step.unwrap_or(0)) {
            (Verdict::Correct, _) => 1.0,
            (Verdict::OtherRules, _) => OTHER_RULES_CREDIT,
            (Verdict::Wrong, step) => {
                OTHER_RULES_CREDIT * step as f64 / length.max(step + 1) as f64
            }
        }
    }

    pub fn json(&self) -> Value {
        let mut object = json!({"verdict": self.verdict.name()});
        if self.verdict != Verdict::Correct {
            (object["step"], object["expected"]) = (json!(self.step), json!(self.expected));
        }
        if self.verdict == Verdict::OtherRules {
            object["matches"] = self
                .matches
                .iter()
                .map(|rules| crate::export::json::rules(rules))
                .collect();
            object["courses"] = self.courses.iter().map(|course| course.name()).collect();
        }
        object["feedback"] = self.feedback.join(" ").into();
        object
    }
}

/// The feedback on an answer that other rules explain; `users` are the courses that teach them.
fn right_if(clauses: &[String], users: &[&str], place: &str) -> String {
    let used_by = if users.is_empty() {
        String::new()
    } else {
        format!(", as in {}", listed(users, "and"))
    };
    format!(
        "Right if {}{used_by}. Under the rules in force it differs from {place}.",
        listed(clauses, "and")
    )
}

/// A rule as a clause of a sentence.
fn clause(rule: &str, value: &str) -> String {
    match (rule, value) {
        ("goal-test", "expand") => "the goal is tested when a node is taken",
        ("goal-test", _) => "the goal is tested on generation",
        ("duplicates", "reached") => {
            "a child whose state was added before is dropped, unless a search by priority finds it cheaper"
        }
        ("duplicates", "seen") => {
            "a child whose state was added before is dropped, unless it is cheaper and the state is not yet expanded"
        }
        ("duplicates", "closed") => "every child is added, and a node is dropped on its turn if its state was expanded",
        ("duplicates", "path") => "only a child on its own path is dropped",
        ("duplicates", _) => "no repeated state is dropped",
        ("ties", "fifo") => "ties go to the oldest node",
        ("ties", "lifo") => "ties go to the newest node",
        ("ties", "name") => "ties go to the smallest name",
        ("ties", "path") => "ties go to the smallest path",
        ("ties", "low-h") => "ties go to the lowest h",
        ("ties", _) => "ties fall any way",
        ("dfs-child", "first") => "the first child is explored first",
        ("dfs-child", "last") => "the last child is explored first",
        ("dfs-child", _) => "siblings go in any order",
        ("child-order", "file") => "children come in the order that their edges are listed",
        ("child-order", "name") => "children come in alphabetical order",
        ("child-order", "any") => "children come in any order",
        ("child-order", _) => return format!("moves are tried in the order {value}"),
        ("diagonal", "never") => "no step is diagonal",
        ("heuristic", _) => return format!("h is {value}"),
        ("cut", "equal") => "the search cuts when α ≥ β",
        ("cut", _) => "the search cuts only when α > β (strict)",
        ("fail", "soft") => "a node may return a value outside its window (fail soft)",
        ("fail", _) => "a node's value is clamped to its window (fail hard)",
        _ => return format!("{rule} is {value}"),
    }
    .into()
}
