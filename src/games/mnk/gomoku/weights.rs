//! All that training learns, and its file: a line for each feature, with its name and its row.

use super::features::{Feature, ROWS};
use super::network::HIDDEN;
use super::policy::Danger;
use std::collections::HashMap;

const HEADER: &str = "searchlab gomoku weights 1";
/// The file holds whole numbers of these parts.
const PARTS: f32 = 10_000.0;

/// A weight for each hidden unit of the network, and then one for the policy in each danger.
pub(super) type Row = [f32; COLUMNS];
pub(super) const COLUMNS: usize = HIDDEN + Danger::COUNT;

#[derive(Clone, PartialEq)]
pub(crate) struct Weights {
    pub(super) rows: Vec<Row>,
}

impl Weights {
    pub(super) fn zero() -> Self {
        Self {
            rows: vec![[0.0; COLUMNS]; ROWS],
        }
    }

    pub(super) fn shipped() -> Self {
        Self::read(include_str!("shipped.weights")).expect("the trainer wrote them")
    }

    pub(super) fn of(&self, feature: Feature) -> &Row {
        &self.rows[feature.row()]
    }

    /// `note` says how they were made. Rows of zeros are left out.
    pub fn write(&self, note: &str) -> String {
        let mut text = format!(
            "{HEADER}\n# {note}\n# In parts of {PARTS}: {HIDDEN} weights for the evaluation, \
             then {} for the order of moves.\n",
            Danger::COUNT
        );
        for feature in Feature::all() {
            let parts = self
                .of(feature)
                .map(|weight| (weight * PARTS).round() as i32);
            if parts.iter().any(|part| *part != 0) {
                let numbers = parts.map(|part| part.to_string()).join(" ");
                text += &format!("{} {numbers}\n", feature.name());
            }
        }
        text
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let named = |feature: Feature| (feature.name(), feature.row());
        let rows: HashMap<String, usize> = Feature::all().into_iter().map(named).collect();
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        lines.next().filter(|first| *first == HEADER)?;
        let mut weights = Self::zero();
        for line in lines {
            let mut words = line.split(' ');
            for weight in &mut weights.rows[*rows.get(words.next()?)?] {
                *weight = words.next()?.parse::<i32>().ok()? as f32 / PARTS;
            }
        }
        Some(weights)
    }
}
