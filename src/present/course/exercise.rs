//! Any kind of exercise as a sheet, a key and JSON.

use super::diagnosis::Feedback;
use crate::course::ambiguity::Ambiguity;
use crate::course::{Exercise, Question};
use crate::notation::Result;
use crate::present::words::listed;
use crate::present::{Block, Document};
use serde_json::{Map, Value, json};

/// What each kind of exercise says for itself.
pub(crate) trait Printable: Exercise<Diagnosis: Feedback> {
    /// What to do, the problem, and the rules.
    fn statement(&self) -> Result<Document>;

    fn worked_answers(&self) -> Result<Document>;

    /// What the problem's own command prints, by algorithm.
    fn answers_json(&self) -> Result<Map<String, Value>>;
}

pub(crate) fn title(seed: Option<u64>) -> String {
    match seed {
        Some(seed) => format!("Search exercise {seed}"),
        None => "Search exercise".into(),
    }
}

pub(crate) fn sheet(exercise: &impl Printable, title: &str) -> Result<Document> {
    let mut sheet = vec![Block::Heading(title.into())];
    sheet.extend(exercise.statement()?);
    Ok(sheet)
}

pub(crate) fn key(exercise: &impl Printable, title: &str) -> Result<Document> {
    let mut key = vec![Block::Heading(format!("Key: {title}"))];
    key.extend(exercise.worked_answers()?);
    Ok(key)
}

pub(crate) fn json(exercise: &impl Printable, seed: Option<u64>) -> Result<Value> {
    Ok(json!({
        "problem": exercise.problem(),
        "answers": exercise.answers_json()?,
        "seed": seed,
    }))
}

pub(crate) fn ambiguity_sentences<Q: Question>(found: &[Ambiguity<Q>]) -> Vec<String> {
    if found.is_empty() {
        return vec!["No unstated rule changes an answer.".into()];
    }
    let sentence = |ambiguity: &Ambiguity<Q>| {
        let rule = ambiguity.rule;
        let question = ambiguity.question.name();
        let values = listed(&ambiguity.values, "or");
        format!("State --{rule}: the answer for {question} changes under {values}.")
    };
    found.iter().map(sentence).collect()
}

pub(crate) fn ambiguity_document<Q: Question>(found: &[Ambiguity<Q>]) -> Document {
    let mut document = vec![Block::Heading("For the teacher".into())];
    document.extend(ambiguity_sentences(found).into_iter().map(Block::Text));
    document
}

pub(crate) fn ambiguity_json<Q: Question>(found: &[Ambiguity<Q>]) -> Value {
    let object = |ambiguity: &Ambiguity<Q>| {
        json!({
            "algorithm": ambiguity.question.name(),
            "rule": ambiguity.rule,
            "values": ambiguity.values,
        })
    };
    found.iter().map(object).collect()
}
