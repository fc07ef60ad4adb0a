//! Which rules matter to one search, and where the value of each comes from.

use super::Playable;
use crate::search::{Algorithm, Cost, Course, Options};
use crate::session::Configurable;
use crate::session::paths::{Rule, SearchTask};

pub(crate) struct RuleInForce {
    pub rule: Rule,
    /// The course, if the rule would be another without it.
    pub set_by: Option<Course>,
}

fn stated<D: Playable>(problem: &D, options: &Options, algorithm: Algorithm) -> Vec<Rule> {
    let mut rules = Rule::stated(&options.rules(algorithm));
    rules.extend(problem.rules_in_force(options.course));
    rules
}

/// Unlike a solver's stated rules, these take no time to work out.
pub(crate) fn rules_in_force<D: Playable>(
    task: &SearchTask<D>,
    algorithm: Algorithm,
) -> Vec<RuleInForce> {
    let mut no_course = task.options.clone();
    no_course.course = None;
    let without_course = stated(&task.problem, &no_course, algorithm);
    let rules = stated(&task.problem, &task.options, algorithm).into_iter();
    let with_origin = |rule: Rule| RuleInForce {
        set_by: task
            .options
            .course
            .filter(|_| !without_course.contains(&rule)),
        rule,
    };
    rules.map(with_origin).collect()
}

/// The keys of the settings that cannot change what `algorithm` does.
pub(crate) fn idle_settings(options: &Options, algorithm: Algorithm) -> Vec<&'static str> {
    // With every option set, the rules that are stated are all those that can matter.
    let all_set = Options {
        course: options.course.or(Some(Course::Aima3)),
        depth_limit: Some(1),
        weight: Some(Cost::ZERO),
        bound: Some(Cost::ZERO),
        backward: true,
        ..options.clone()
    };
    let mattering = Rule::stated(&all_set.rules(algorithm));
    let keys = Options::settings().into_iter().map(|setting| setting.key);
    let is_idle = |key: &&str| mattering.iter().all(|rule| rule.key() != *key);
    let mut idle: Vec<&str> = keys.filter(is_idle).collect();
    if !algorithm.is_informed() {
        idle.push(Rule::Heuristic(String::new()).key());
    }
    idle
}
