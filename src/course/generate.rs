//! Drawing problems from a seed until one is fit to set.

use super::exercise::{Draft, Exercise, Terms};
use super::verdict::Halt;
use crate::budget::{Budget, Meter};
use crate::notation::{Result, bail};
use crate::random::Random;

const MAX_DRAFTS: usize = 40_000;

pub(crate) fn generate<E: Exercise>(
    terms: &Terms<E>,
    draft: Draft,
    seed: u64,
    budget: &Budget,
) -> std::result::Result<E, Halt> {
    generate_where(terms, draft, seed, budget, |_| Ok(true))
}

/// The first problem that is fit to set, and that `is_wanted` accepts too.
pub(super) fn generate_where<E: Exercise>(
    terms: &Terms<E>,
    draft: Draft,
    seed: u64,
    budget: &Budget,
    mut is_wanted: impl FnMut(&E) -> Result<bool>,
) -> std::result::Result<E, Halt> {
    let meter = Meter::start(budget);
    let mut random = Random::new(seed);
    for rejected in 0..MAX_DRAFTS {
        meter.remaining()?;
        let draft = Draft { rejected, ..draft };
        let exercise = E::draw(terms, draft, &mut random)?;
        if exercise.is_fit(draft)? && is_wanted(&exercise)? {
            // The text is what is stored and marked, so the sheet is made from it too.
            return Ok(E::read(&exercise.problem(), terms)?);
        }
    }
    bail!(
        "no {} fit to do by hand turned up under these rules; change the algorithms, the rules \
         or the difficulty",
        E::NAME
    )
}
