//! Drawing problems from a seed until one is fit to set.

use super::exercise::{Difficulty, Draft, Exercise, Terms};
use crate::notation::{Result, bail};
use crate::random::Random;

const MAX_DRAFTS: usize = 40_000;

/// `is_wanted` lets a class's sheets all differ.
pub(crate) fn generate<E: Exercise>(
    terms: &Terms<E>,
    difficulty: Difficulty,
    seed: u64,
    is_wanted: &dyn Fn(&E) -> bool,
) -> Result<E> {
    let mut random = Random::new(seed);
    for rejected in 0..MAX_DRAFTS {
        let draft = Draft {
            difficulty,
            rejected,
        };
        let exercise = E::read(&E::draw(terms, draft, &mut random)?, terms)?;
        if exercise.is_fit(draft)? && is_wanted(&exercise) {
            return Ok(exercise);
        }
    }
    bail!(
        "no {} fit to do by hand turned up under these rules; change the algorithms, the rules \
         or the difficulty",
        E::NAME
    )
}
