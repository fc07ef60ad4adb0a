//! The other rules under which a wrong answer would be right.

use super::follow::Follower;
use crate::course::verdict::Halt;
use crate::notation::{Named, Result};
use crate::search::{Algorithm, Course, DfsChild, Duplicates, GoalTest, Options, Ties};
use crate::session::paths::{Domain, Rule, Solvable, Solver};
use std::sync::{Arc, OnceLock};

pub(crate) struct OtherRules {
    /// The mixes that give the answer, the nearest to the rules in force first.
    pub matches: Vec<Mix>,
    /// The courses whose rules give it.
    pub courses: Vec<Course>,
    /// What the nearest mix changes.
    pub changes: Vec<Rule>,
    /// Those of the courses that make these changes.
    pub taught_by: Vec<Course>,
}

/// The rules on which textbooks differ, as one search had them.
#[derive(Clone, PartialEq)]
pub(crate) struct Mix {
    pub rules: Vec<Rule>,
    /// The answer needs ties, or else siblings, in an order that no rule gives.
    pub is_free: bool,
}

struct CourseMix {
    course: Course,
    mix: Mix,
}

/// The problem with its children in each course's order, made when first needed.
pub(super) struct CourseSolvers<D: Domain>(Vec<OnceLock<Result<Arc<dyn Solver<D>>>>>);

impl<D: Solvable> CourseSolvers<D> {
    pub fn new() -> Self {
        Self(Course::ALL.iter().map(|_| OnceLock::new()).collect())
    }

    fn get(&self, problem: &D, course: Course) -> Result<&dyn Solver<D>> {
        let Self(solvers) = self;
        let solver = solvers[course as usize].get_or_init(|| problem.solver(Some(course)));
        solver.as_deref().map_err(Clone::clone)
    }
}

pub(super) fn find<D: Solvable>(
    problem: &D,
    chosen: &Options,
    course_solvers: &CourseSolvers<D>,
    follower: &Follower<D>,
    algorithm: Algorithm,
    is_free: bool,
) -> std::result::Result<Option<OtherRules>, Halt> {
    let meant = chosen.rules(algorithm).algorithm;
    if !meant.follows_rules() {
        return Ok(None);
    }
    let promising = promising_loops(follower, algorithm, chosen)?;
    let mut matches = Vec::new();
    for options in &promising {
        for options in orderings(options, algorithm) {
            matches.extend(mix_if_right(follower, algorithm, &options, false)?);
        }
    }
    let mut by_course = Vec::new();
    for &course in Course::ALL {
        let options = chosen.under(course);
        let rules = options.rules(algorithm);
        let has_its_loop = |mix: &Options| {
            mix.goal_test == Some(rules.goal_test) && mix.duplicates == Some(rules.duplicates)
        };
        if rules.algorithm == meant && !promising.iter().any(has_its_loop) {
            continue;
        }
        let follower = follower.with_solver(course_solvers.get(problem, course)?);
        if let Some(mix) = mix_if_right(&follower, algorithm, &options, false)? {
            if !matches.contains(&mix) {
                matches.push(mix.clone());
            }
            by_course.push(CourseMix { course, mix });
        }
    }
    if matches.is_empty() && is_free {
        for options in &promising {
            matches.extend(mix_if_right(follower, algorithm, options, true)?);
        }
    }

    let mut in_force = follower.solver.stated_rules(algorithm, chosen);
    // It is in force even where it goes unstated, for want of any effect.
    in_force.push(Rule::DfsChild(chosen.rules(algorithm).dfs_child));
    Ok(rank(matches, &by_course, &in_force, is_free))
}

/// The goal tests and rules for duplicates under which some order of ties may give the answer.
/// Most wrong answers leave none, which saves trying every rule for ties with each.
fn promising_loops<D: Domain>(
    follower: &Follower<D>,
    algorithm: Algorithm,
    chosen: &Options,
) -> std::result::Result<Vec<Options>, Halt> {
    let mut testing_late = Vec::new();
    let mut testing_early = Vec::new();
    for &duplicates in Duplicates::ALL {
        let with_test = |goal_test| Options {
            goal_test: Some(goal_test),
            duplicates: Some(duplicates),
            ties: Some(Ties::Fifo),
            dfs_child: Some(DfsChild::First),
            ..chosen.clone()
        };
        let late = with_test(GoalTest::Expand);
        let early = with_test(GoalTest::Generate);
        let best_case = |options| match algorithm {
            // Their bounds depend on the order in which nodes are dropped, which no answer shows.
            Algorithm::Bnb | Algorithm::IdaStar => Ok(None),
            _ => follower.best_case(algorithm, options),
        };
        let attempt = best_case(&late)?;
        // The early test only cuts the same order short, and the answer may then add the goal.
        let reach = attempt.as_ref().map(|attempt| attempt.followed.matched);
        let may_be_early = reach.is_none_or(|reach| reach + 1 >= follower.states.len())
            && best_case(&early)?.is_none_or(|attempt| attempt.is_right);
        if attempt.is_none_or(|attempt| attempt.is_right) {
            testing_late.push(late);
        }
        if may_be_early {
            testing_early.push(early);
        }
    }
    Ok([testing_late, testing_early].concat())
}

/// Each rule for ties and siblings that can change this algorithm's trace.
fn orderings(chosen: &Options, algorithm: Algorithm) -> Vec<Options> {
    let algorithm = chosen.rules(algorithm).algorithm;
    let tie_rules = if algorithm.uses_priority() {
        Ties::ALL
    } else {
        &[Ties::Fifo]
    };
    let mut all = Vec::new();
    for &ties in tie_rules {
        let child_rules = if algorithm.uses_stack() || ties == Ties::Lifo {
            DfsChild::ALL
        } else {
            &[DfsChild::First]
        };
        for &dfs_child in child_rules {
            all.push(Options {
                ties: Some(ties),
                dfs_child: Some(dfs_child),
                ..chosen.clone()
            });
        }
    }
    all
}

fn mix_if_right<D: Domain>(
    follower: &Follower<D>,
    algorithm: Algorithm,
    options: &Options,
    is_free: bool,
) -> std::result::Result<Option<Mix>, Halt> {
    if !follower.follow(algorithm, options, is_free)?.is_right {
        return Ok(None);
    }
    let mut rules = follower.solver.stated_rules(algorithm, options);
    rules.retain(|rule| {
        is_ordering(rule)
            || matches!(
                rule,
                Rule::GoalTest(_) | Rule::Duplicates(_) | Rule::Means(_)
            )
    });
    Ok(Some(Mix { rules, is_free }))
}

fn is_ordering(rule: &Rule) -> bool {
    matches!(
        rule,
        Rule::Ties(_) | Rule::DfsChild(_) | Rule::ChildOrder(_)
    )
}

/// Puts the mix with the fewest changes first, and among those one that a course teaches.
fn rank(
    mut matches: Vec<Mix>,
    by_course: &[CourseMix],
    in_force: &[Rule],
    is_free: bool,
) -> Option<OtherRules> {
    let changes_of = |mix: &Mix| -> Vec<Rule> {
        let is_open = |rule: &Rule| is_free && is_ordering(rule);
        let is_change = |rule: &&Rule| !in_force.contains(rule) && !is_open(rule);
        mix.rules.iter().filter(is_change).cloned().collect()
    };
    matches.sort_by_cached_key(|mix| {
        let is_taught = by_course.iter().any(|taught| taught.mix == *mix);
        (changes_of(mix).len(), !is_taught)
    });
    let changes = changes_of(matches.first()?);
    let mut taught_by = Vec::new();
    for CourseMix { course, mix } in by_course {
        if changes.iter().all(|rule| mix.rules.contains(rule)) {
            taught_by.push(*course);
        }
    }
    Some(OtherRules {
        matches,
        courses: by_course.iter().map(|taught| taught.course).collect(),
        changes,
        taught_by,
    })
}
