//! What every kind of diagnosis says.

use crate::course::{Diagnosis, Verdict};
use crate::notation::Named;
use crate::present::paths::algorithms::course_title;
use crate::present::words::{all_of, paragraph};
use crate::present::{Block, Document};
use crate::search::Course;
use crate::text::joined;
use serde_json::{Value, json};

/// A kind of mistake, by which a class's answers are counted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MistakeName {
    /// For JSON.
    pub code: &'static str,
    /// What the students did, `deferred!` so that a class is counted alike in every language.
    pub title: &'static str,
}

pub(crate) trait Feedback: Diagnosis {
    /// The verdict, and then why.
    fn sentences(&self) -> Vec<String>;

    fn mistake_name(&self) -> Option<MistakeName>;

    fn rules_line(&self) -> String;

    fn rules_json(&self) -> Value;

    /// What could have come at the wrong step.
    fn expected_json(&self) -> Value;

    /// The other rules that give the answer.
    fn matches_json(&self) -> Value;

    fn matching_courses(&self) -> &[Course];

    fn document(&self) -> Document {
        let mut sentences = self.sentences();
        sentences.push(tr!("Rules: {}.", self.rules_line()));
        sentences.into_iter().map(Block::Text).collect()
    }

    fn json(&self) -> Value {
        let verdict = self.verdict();
        let mut object = json!({"verdict": verdict.name()});
        if verdict != Verdict::Correct {
            object["step"] = self.wrong_step().into();
            object["expected"] = self.expected_json();
            object["mistake"] = self.mistake_name().map(|name| name.code).into();
        }
        if verdict == Verdict::OtherRules {
            let courses = self.matching_courses().iter();
            object["matches"] = self.matches_json();
            object["courses"] = courses.map(|course| course.name()).collect();
        }
        object["feedback"] = paragraph(self.sentences()).into();
        object["rules"] = self.rules_json();
        object
    }
}

/// The verdict on an answer that other rules explain.
pub(super) fn right_if(conditions: &[String], taught_by: &[Course]) -> String {
    let conditions = match conditions {
        [others @ .., last] if !others.is_empty() => {
            let others = joined(others, phrase!("between conditions that all hold" => ", "));
            tr!("conditions that all hold" => "{others} and {last}", others, last)
        }
        _ => conditions.concat(),
    };
    if taught_by.is_empty() {
        return tr!("Right if {conditions}.", conditions);
    }
    let titles: Vec<&str> = taught_by.iter().copied().map(course_title).collect();
    let courses = all_of(&titles);
    tr!(
        "Right if {conditions}, as in {courses}.",
        conditions,
        courses
    )
}
