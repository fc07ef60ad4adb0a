//! A leaf's value as people write it.

use super::names::UNKNOWN;
use super::nodes::Tree;
use crate::adversarial::Score;
use crate::notation::{self, Result, bail, excerpt};

const LARGEST_LEAF: f64 = 1e15;
const SMALLEST_LEAF: f64 = 1e-15;

/// A number, a fraction, `inf` or `-inf`.
pub(crate) fn leaf(text: &str) -> Result<Score> {
    if let Some(infinity) = infinity(text) {
        return Ok(infinity);
    }
    let value = match text.split_once('/') {
        Some((above, below)) => notation::number(above)? / notation::number(below)?,
        None => notation::number(text)?,
    };
    if value != 0.0 && !(SMALLEST_LEAF..=LARGEST_LEAF).contains(&value.abs()) {
        bail!(
            "'{}' is out of range; keep leaves within ±1e15, and write 0 for one nearer to it than 1e-15",
            excerpt(text)
        );
    }
    // Adding zero turns -0 into 0.
    Ok(value + 0.0)
}

fn infinity(text: &str) -> Option<Score> {
    let text = text.trim().to_lowercase();
    let size = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let names = ["inf", "infinity", "∞", "math.inf", "np.inf"];
    names.contains(&size).then_some(sign * Score::INFINITY)
}

fn is_unknown(word: &str) -> bool {
    word.trim().eq_ignore_ascii_case(UNKNOWN)
}

/// Whether a word is meant as a value, and not as a node's name.
pub(super) fn is_leaf(word: &str) -> bool {
    is_unknown(word) || notation::is_number(word) || leaf(word).is_ok()
}

impl Tree {
    pub(super) fn add_leaf(&mut self, parent: Option<usize>, word: &str) -> Result<usize> {
        let node = self.add(parent, None)?;
        self.set_leaf(node, word)?;
        Ok(node)
    }

    /// Gives a leaf a value, or makes it the unknown x.
    pub fn set_leaf(&mut self, node: usize, word: &str) -> Result<()> {
        let is_unknown = is_unknown(word);
        self.nodes[node].value = Some(if is_unknown { 0.0 } else { leaf(word)? });
        if is_unknown != self.label(node).is_unknown {
            self.label_mut(node).is_unknown = is_unknown;
        }
        Ok(())
    }

    /// What [`Self::set_leaf`] reads back. An inner node has none.
    pub fn leaf_word(&self, node: usize) -> Option<String> {
        if self.label(node).is_unknown {
            return Some(UNKNOWN.to_owned());
        }
        self.nodes[node].value.map(|value| value.to_string())
    }

    pub fn has_unknown(&self) -> bool {
        self.leaves().any(|leaf| self.label(leaf).is_unknown)
    }
}
