//! `exercises.json`: who was set which problem, and on what terms.

use super::exercise::{Exercise, Question, Terms};
use super::roster::Student;
use crate::notation::{self, Named, Result, bail, error};
use crate::session::Stored;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

const VERSION: u32 = 2;
pub(crate) const FILE_NAME: &str = "exercises.json";

/// The problems are stored as text, so marking never depends on drawing them again.
#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    version: u32,
    /// The kind of exercise.
    pub topic: String,
    algorithms: Vec<String>,
    rules: Stored,
    /// Rules that hold for one algorithm alone.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rules_for: BTreeMap<String, Stored>,
    #[serde(flatten)]
    pub details: Details,
    pub students: Vec<Entry>,
}

/// What a set of exercises is called and what it is worth, where the teacher said.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Details {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub student: Student,
    pub problem: String,
}

impl Manifest {
    pub fn new<E: Exercise>(terms: &Terms<E>, details: Details, students: Vec<Entry>) -> Self {
        let mut algorithms = Vec::new();
        if E::Question::ARE_ALGORITHMS {
            algorithms.extend(terms.questions.iter().map(|asked| asked.name().to_owned()));
        }
        Self {
            version: VERSION,
            topic: E::NAME.to_owned(),
            algorithms,
            rules: terms.rules.clone(),
            rules_for: terms.rules_for.clone(),
            details,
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
        let unreadable = |cause| {
            error!(
                "{name} is not as 'searchlab exercise --class' wrote it: {cause}",
                name, cause
            )
        };
        let text = notation::read_stored(&path)?;
        let value: serde_json::Value = serde_json::from_str(&text).map_err(unreadable)?;
        if value["version"].as_u64() > Some(VERSION.into()) {
            bail!("{name} is from a newer searchlab; use that one", name);
        }
        let mut manifest: Self = serde_json::from_value(value).map_err(unreadable)?;
        if manifest.version == 1 {
            manifest.keep_first_presets();
        }
        Ok(manifest)
    }

    /// Version 1's sheets state the rules that three courses had then, and are marked by those.
    fn keep_first_presets(&mut self) {
        let course = self.rules.iter().find(|(key, _)| key == "course");
        let course = course.map(|(_, name)| name.to_lowercase());
        if self.algorithms.is_empty() {
            return;
        }
        match course.as_deref() {
            Some("aima3") => self.fill_in("dfs-child", "last"),
            Some("aima4") if self.rules.iter().all(|(key, _)| key != "duplicates") => {
                for algorithm in ["bfs", "ucs", "greedy", "astar"] {
                    let rules = vec![("duplicates".into(), "reached".into())];
                    self.rules_for.insert(algorithm.into(), rules);
                }
            }
            Some("mit") => {
                self.rules.retain(|(key, _)| key != "course");
                self.fill_in("duplicates", "path");
                self.fill_in("ties", "path");
                let child_order = if self.topic == "graph" {
                    "name"
                } else {
                    "LURD"
                };
                self.fill_in("child-order", child_order);
            }
            _ => {}
        }
    }

    fn fill_in(&mut self, rule: &str, value: &str) {
        if self.rules.iter().all(|(key, _)| key != rule) {
            self.rules.push((rule.into(), value.into()));
        }
    }

    /// Whether answers to the `earlier` exercises can be marked by this one too.
    pub fn covers(&self, earlier: &Self) -> bool {
        let problem_of = |entry: &Entry| (entry.student.key(), entry.problem.clone());
        let problems: HashSet<_> = self.students.iter().map(problem_of).collect();
        let is_kept = |entry: &Entry| problems.contains(&problem_of(entry));
        self.topic == earlier.topic
            && self.algorithms == earlier.algorithms
            && self.rules == earlier.rules
            && self.rules_for == earlier.rules_for
            && earlier.students.iter().all(is_kept)
    }

    pub fn terms<E: Exercise>(&self) -> Result<Terms<E>> {
        let mut questions = Vec::new();
        for name in &self.algorithms {
            questions.push(E::Question::from_name(phrase!("algorithm"), name)?);
        }
        Ok(Terms {
            rules_for: self.rules_for.clone(),
            ..Terms::new(questions, self.rules.clone())
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("its keys are all strings") + "\n"
    }
}
