//! `exercises.json`: who was set which problem, and on what terms.

use super::exercise::{Exercise, Question, Terms};
use super::roster::Student;
use crate::notation::{self, Named, Result, bail, error};
use crate::session::Stored;
use serde::{Deserialize, Serialize};
use std::path::Path;

const VERSION: u32 = 1;
pub(crate) const FILE_NAME: &str = "exercises.json";

/// The problems are stored as text, so marking never depends on drawing them again.
#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    version: u32,
    /// The kind of exercise.
    pub topic: String,
    algorithms: Vec<String>,
    rules: Stored,
    pub students: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub student: Student,
    pub problem: String,
}

impl Manifest {
    pub fn new<E: Exercise>(terms: &Terms<E>, students: Vec<Entry>) -> Self {
        let mut algorithms = Vec::new();
        if E::Question::ARE_ALGORITHMS {
            algorithms.extend(terms.questions.iter().map(|asked| asked.name().to_owned()));
        }
        Self {
            version: VERSION,
            topic: E::NAME.to_owned(),
            algorithms,
            rules: terms.rules.clone(),
            students,
        }
    }

    /// `path` is the file, or the folder that holds it.
    pub fn load(path: &Path) -> Result<Self> {
        let path = if path.is_dir() {
            path.join(FILE_NAME)
        } else {
            path.to_owned()
        };
        let name = path.display();
        let unreadable =
            |cause| error!("{name} is not as 'searchlab exercise --class' wrote it: {cause}");
        let text = notation::read_stored(&path)?;
        let value: serde_json::Value = serde_json::from_str(&text).map_err(unreadable)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            bail!("{name} is from a newer searchlab; use that one");
        }
        serde_json::from_value(value).map_err(unreadable)
    }

    pub fn terms<E: Exercise>(&self) -> Result<Terms<E>> {
        let mut questions = Vec::new();
        for name in &self.algorithms {
            questions.push(E::Question::from_name("algorithm", name)?);
        }
        Ok(Terms::new(questions, self.rules.clone()))
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("its keys are all strings") + "\n"
    }
}
