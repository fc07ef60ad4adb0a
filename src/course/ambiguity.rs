//! The rules that a teacher left unstated, although they change an answer.

use super::exercise::{Exercise, Terms, Variation};
use crate::notation::Result;

pub(crate) struct Ambiguity<Q> {
    pub question: Q,
    pub rule: &'static str,
    /// The values of the rule under which the answer is another.
    pub values: Vec<&'static str>,
}

/// In the order of the rules, and for each rule in the order of the questions.
pub(crate) fn find<E: Exercise>(
    terms: &Terms<E>,
    problem: &str,
) -> Result<Vec<Ambiguity<E::Question>>> {
    let usual_keys = E::read(problem, terms)?.keys()?;
    let mut variations = E::variations();
    variations.retain(|variation| !terms.states(variation.rule));
    let mut found = Vec::new();
    for of_one_rule in variations.chunk_by(|first, second| first.rule == second.rule) {
        let mut values = vec![Vec::new(); terms.questions.len()];
        for variation in of_one_rule {
            let keys = E::read(problem, &varied(terms, variation))?.keys()?;
            for (index, &question) in terms.questions.iter().enumerate() {
                if (variation.concerns)(question) && keys[index] != usual_keys[index] {
                    values[index].push(variation.value);
                }
            }
        }
        for (&question, mut values) in terms.questions.iter().zip(values) {
            values.dedup();
            if !values.is_empty() {
                found.push(Ambiguity {
                    question,
                    rule: of_one_rule[0].rule,
                    values,
                });
            }
        }
    }
    Ok(found)
}

/// The stated rules come last, so that they win.
fn varied<E: Exercise>(terms: &Terms<E>, variation: &Variation<E::Question>) -> Terms<E> {
    let mut rules = vec![(variation.rule.to_owned(), variation.value.to_owned())];
    rules.extend(variation.with.clone());
    rules.extend(terms.rules.clone());
    Terms::new(terms.questions.clone(), rules)
}
