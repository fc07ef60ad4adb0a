//! Any kind of exercise as a sheet, a key and JSON.

use super::diagnosis::Feedback;
use crate::course::ambiguity::Ambiguity;
use crate::course::manifest::Details;
use crate::course::{Exercise, Question, Student, Terms};
use crate::notation::Result;
use crate::present::words::one_of;
use crate::present::{Block, Document};
use serde_json::{Map, Value, json};

/// What a sheet is worth unless the teacher says.
pub(crate) const USUAL_POINTS: f64 = 10.0;

/// What each kind of exercise says for itself.
pub(crate) trait Printable: Exercise<Diagnosis: Feedback> {
    /// How many handwritten lines an answer takes.
    const ANSWER_LINES: usize;

    fn question_title(question: Self::Question) -> &'static str;

    /// A right answer, as a student would write it.
    fn key_text(key: &Self::Key) -> String;

    /// The problem alone.
    fn figure(&self) -> Block;

    /// What to do, the problem, and the rules.
    fn statement(&self) -> Result<Document>;

    fn worked_answers(&self) -> Result<Document>;

    /// What the problem's own command prints, by algorithm.
    fn answers_json(&self) -> Result<Map<String, Value>>;
}

/// The top of a sheet and of its key.
pub(crate) struct Cover {
    title: String,
    points: f64,
    /// Whether the title says whose sheet it is.
    is_named: bool,
}

impl Cover {
    pub fn new(details: &Details, seed: Option<u64>) -> Self {
        let title = match (&details.title, seed) {
            (None, Some(seed)) => tr!("Search exercise {seed}", seed),
            _ => title(details).into(),
        };
        Self {
            title,
            points: details.points.unwrap_or(USUAL_POINTS),
            is_named: false,
        }
    }

    pub fn for_student(details: &Details, student: &Student) -> Self {
        Self {
            title: tr!(
                "{title} for {student}",
                title = title(details),
                student = student.label()
            ),
            is_named: true,
            ..Self::new(details, None)
        }
    }
}

pub(crate) fn title(details: &Details) -> &str {
    details
        .title
        .as_deref()
        .unwrap_or(phrase!("Search exercise"))
}

/// To two decimals, and as few as it needs.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

fn worth(what: &str, points: f64) -> String {
    if points == 1.0 {
        tr!("{what} (1 point)", what)
    } else {
        tr!("{what} ({} points)", rounded(points), what)
    }
}

pub(crate) fn sheet<E: Printable>(
    exercise: &E,
    terms: &Terms<E>,
    cover: &Cover,
) -> Result<Document> {
    let mut sheet = vec![Block::Heading(worth(&cover.title, cover.points))];
    if !cover.is_named {
        sheet.push(Block::AnswerBox {
            label: phrase!("Name and id").into(),
            lines: 1,
        });
    }
    sheet.extend(exercise.statement()?);
    let points_each = cover.points / terms.questions.len() as f64;
    for &question in &terms.questions {
        sheet.push(Block::AnswerBox {
            label: worth(E::question_title(question), points_each),
            lines: E::ANSWER_LINES,
        });
    }
    Ok(sheet)
}

pub(crate) fn key(exercise: &impl Printable, cover: &Cover) -> Result<Document> {
    let mut key = vec![Block::Heading(tr!("Key: {title}", title = cover.title))];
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
        return vec![phrase!("No unstated rule changes an answer.").into()];
    }
    let sentence = |ambiguity: &Ambiguity<Q>| {
        let rule = ambiguity.rule;
        let question = ambiguity.question.name();
        let values = one_of(&ambiguity.values);
        tr!(
            "State --{rule}: the answer for {question} changes under {values}.",
            rule,
            question,
            values
        )
    };
    found.iter().map(sentence).collect()
}

pub(crate) fn ambiguity_document<Q: Question>(found: &[Ambiguity<Q>]) -> Document {
    let mut document = vec![Block::Heading(phrase!("For the teacher").into())];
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
