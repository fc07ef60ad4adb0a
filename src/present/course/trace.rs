//! The diagnosis of an order of states.

use super::diagnosis::{Feedback, MistakeName, right_if};
use super::rules;
use crate::course::check::{
    Confusion, Mistake, Mix, OtherRules, Situation, TraceDiagnosis, WrongStep,
};
use crate::present::paths::{Wording, algorithms, explanation, json, steps, summary};
use crate::present::words::one_of;
use crate::search::Course;
use crate::session::paths::Rule;
use serde_json::Value;
use std::fmt::Display;

const FRONTIER_SHOWN: usize = 12;
const CHOICES_SHOWN: usize = 6;

impl<D: Wording> Feedback for TraceDiagnosis<D> {
    fn sentences(&self) -> Vec<String> {
        let title = algorithms::title(self.algorithm);
        let Some(wrong) = &self.wrong else {
            return match &self.cycle {
                Some(cycle) => vec![
                    tr!(
                        "Correct: {title} takes these states, and never ends.",
                        title
                    ),
                    summary::endless_loop(cycle),
                ],
                None => vec![correct(title, self.length, self.is_free)],
            };
        };
        let mut sentences = vec![match &self.other_rules {
            Some(other) => other_rules(other, wrong.step),
            None => wrong_from(title, wrong),
        }];
        if let Some(situation) = &wrong.situation {
            sentences.extend(frontier::<D>(situation, wrong.step));
            sentences.push(next::<D>(situation, wrong, self.is_free));
        }
        sentences.extend(wrong.mistake.as_ref().map(mistake));
        sentences.extend(self.cycle.as_deref().map(summary::endless_loop));
        sentences
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        let wrong = self.wrong.as_ref()?;
        let (code, title) = match &wrong.mistake {
            Some(Mistake::PathForOrder) => {
                ("path-for-order", deferred!("gave the path, not the order"))
            }
            Some(Mistake::SwappedSiblings { .. }) => {
                ("swapped-siblings", deferred!("swapped two siblings"))
            }
            Some(Mistake::StopsAtSight) => {
                ("early-goal-test", deferred!("stopped on seeing the goal"))
            }
            Some(Mistake::TakenBefore(_)) => ("taken-before", deferred!("took a state again")),
            Some(Mistake::NotOnFrontier(_)) => (
                "not-on-frontier",
                deferred!("took a state that was not on the frontier"),
            ),
            Some(Mistake::KeptOldCost { .. }) => {
                ("kept-old-cost", deferred!("missed a cheaper path"))
            }
            Some(Mistake::Confused(_)) => ("other-search", deferred!("did another search")),
            None if wrong.given.is_none() => ("stops-short", deferred!("stopped too soon")),
            None if wrong.expected.is_empty() => {
                ("goes-on", deferred!("went on after the search ended"))
            }
            None => return None,
        };
        Some(MistakeName { code, title })
    }

    fn rules_line(&self) -> String {
        summary::rule_list(&self.rules)
    }

    fn rules_json(&self) -> Value {
        json::rules(&self.rules)
    }

    fn expected_json(&self) -> Value {
        json::states::<D>(self.wrong.iter().flat_map(|wrong| &wrong.expected))
    }

    fn matches_json(&self) -> Value {
        let matches = self.other_rules.iter().flat_map(|other| &other.matches);
        matches.map(mix_json).collect()
    }

    fn matching_courses(&self) -> &[Course] {
        self.other_rules
            .as_ref()
            .map_or(&[], |other| &other.courses)
    }
}

fn mix_json(mix: &Mix) -> Value {
    let mut object = json::rules(&mix.rules);
    if mix.is_free
        && let Some(field) = ["ties", "child_order"]
            .into_iter()
            .find(|field| object.get(field).is_some())
    {
        object[field] = "any".into();
    }
    object
}

fn correct(title: &str, length: usize, is_free: bool) -> String {
    let states = counted!(length, "{n} state" | "{n} states");
    if is_free {
        tr!(
            "Correct: {title} can take these {states}, with ties and siblings in any order.",
            title,
            states
        )
    } else {
        tr!("Correct: {title} can take these {states}.", title, states)
    }
}

fn other_rules(other: &OtherRules, step: usize) -> String {
    let condition = |rule: &Rule| {
        tr!(
            "{statement} ({rule} {value})",
            statement = rules::of_search(rule),
            rule = rule.key(),
            value = rule.value()
        )
    };
    let conditions: Vec<String> = other.changes.iter().map(condition).collect();
    let verdict = right_if(&conditions, &other.taught_by);
    let step = step + 1;
    tr!(
        "{verdict} Under the rules in force it differs from step {step}.",
        verdict,
        step
    )
}

fn wrong_from(title: &str, wrong: &WrongStep<impl Display>) -> String {
    let step = wrong.step + 1;
    match &wrong.given {
        Some(state) if wrong.expected.is_empty() => tr!(
            "Wrong from step {step}: {title} has stopped by then, so it never takes {state}.",
            step,
            title,
            state
        ),
        Some(state) => tr!(
            "Wrong from step {step}: {title} cannot take {state} there.",
            step,
            title,
            state
        ),
        None => tr!(
            "Wrong from step {step}: the answer ends, but {title} goes on.",
            step,
            title
        ),
    }
}

fn frontier<D: Wording>(situation: &Situation<D::State>, step: usize) -> Option<String> {
    let trace = &situation.trace;
    let waiting = trace.frontier(step);
    if waiting.count == 0 {
        return None;
    }
    let most = steps::entries_shown::<D>().min(FRONTIER_SHOWN);
    let entries = steps::frontier_list(&waiting, most, |node| steps::entry(trace, node));
    Some(tr!("The frontier then holds {entries}.", entries))
}

fn next<D: Wording>(
    situation: &Situation<D::State>,
    wrong: &WrongStep<D::State>,
    is_free: bool,
) -> String {
    let mut choices: Vec<&D::State> = wrong.expected.iter().take(CHOICES_SHOWN).collect();
    choices.dedup();
    let states = one_of(&choices);
    let Some(node) = situation.next else {
        return tr!("Next is {states}.", states);
    };
    let subject = if choices.len() > 1 {
        phrase!("of several states" => "each")
    } else {
        phrase!("a state" => "it")
    };
    let reason = if is_free {
        explanation::why_among_first(&situation.trace, node, choices.len(), subject)
    } else {
        explanation::why_first(&situation.trace, wrong.step, node, subject)
    };
    tr!("Next is {states}: {reason}.", states, reason)
}

fn mistake(mistake: &Mistake<impl Display>) -> String {
    match mistake {
        Mistake::PathForOrder => phrase!(
            "This is the path that the search finds. The question asks for the \
            order: every state that it takes from the frontier, on the path or not."
        )
        .into(),
        Mistake::SwappedSiblings { first, second } => {
            tr!(
                "You swapped two siblings: {first} goes before {second}.",
                first,
                second
            )
        }
        Mistake::StopsAtSight => phrase!(
            "You seem to stop when the goal is first seen; it counts only \
            once it is taken from the frontier."
        )
        .into(),
        Mistake::TakenBefore(state) => {
            tr!(
                "{state} was taken before, and does not come up again here.",
                state
            )
        }
        Mistake::NotOnFrontier(state) => {
            tr!(
                "{state} is not on the frontier: no node taken so far has added it.",
                state
            )
        }
        Mistake::KeptOldCost { state, old, new } => tr!(
            "You seem not to have updated a cheaper path: g of {state} fell from {old} to {new}.",
            state,
            old,
            new
        ),
        Mistake::Confused(mixed_up) => confusion(*mixed_up).into(),
    }
}

fn confusion(confusion: Confusion) -> &'static str {
    match confusion {
        Confusion::GreedyForAStar => phrase!("You seem to rank by h alone; A* ranks by g + h."),
        Confusion::UcsForAStar => phrase!("You seem to rank by g alone; A* ranks by g + h."),
        Confusion::AStarForUcs => phrase!("You seem to add h; UCS ranks by g alone."),
        Confusion::GreedyForUcs => phrase!("You seem to rank by h; UCS ranks by g alone."),
        Confusion::BfsForUcs => phrase!("You seem to count steps; UCS adds up their costs."),
        Confusion::AStarForGreedy => phrase!("You seem to add g; greedy search ranks by h alone."),
        Confusion::UcsForGreedy => {
            phrase!("You seem to rank by g; greedy search ranks by h alone.")
        }
        Confusion::DfsForBfs => {
            phrase!("You seem to go deep first; BFS finishes each level before the next.")
        }
        Confusion::BfsForDfs => {
            phrase!("You seem to go level by level; DFS takes the newest node.")
        }
    }
}
