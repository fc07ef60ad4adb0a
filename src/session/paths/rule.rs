//! The rules that an answer states.

use crate::grid;
use crate::search::{
    Algorithm, Cost, Course, DfsChild, Duplicates, GoalTest, Meaning, Rules, Ties,
};

/// One choice that shaped a trace.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Rule {
    Course(Course),
    /// The course means another search by the algorithm's name.
    Means(Meaning),
    /// A waiting node keeps its path, even if a cheaper one turns up.
    FirstParent,
    GoalTest(GoalTest),
    Duplicates(Duplicates),
    Ties(Ties),
    DfsChild(DfsChild),
    DepthLimit(u32),
    Weight(Cost),
    Width(usize),
    Bound(Cost),
    Backward,
    ChildOrder(ChildOrder),
    /// h, as the user wrote it.
    Heuristic(String),
    /// A setting that only one domain has, such as a maze's diagonal steps.
    Own {
        key: &'static str,
        value: &'static str,
    },
}

/// The order in which a state's children are listed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum ChildOrder {
    AsWritten,
    ByName,
    ByDirection(grid::ChildOrder),
}

impl Rule {
    /// Those of the rules in force that can change this algorithm's trace.
    pub fn stated(rules: &Rules) -> Vec<Self> {
        let algorithm = rules.algorithm;
        let mut stated = Vec::new();
        if algorithm != Algorithm::Auto {
            stated.extend(rules.course.map(Self::Course));
        }
        stated.extend(rules.meaning.map(Self::Means));
        if algorithm.follows_rules() {
            stated.push(Self::GoalTest(rules.goal_test));
            stated.push(Self::Duplicates(rules.duplicates));
        }
        if rules.keeps_first_parent {
            stated.push(Self::FirstParent);
        }
        if algorithm.uses_priority() {
            stated.push(Self::Ties(rules.ties));
        }
        let stacks_ties = algorithm.uses_priority() && rules.ties == Ties::Lifo;
        if algorithm.uses_stack() || stacks_ties {
            stated.push(Self::DfsChild(rules.dfs_child));
        }
        stated.extend(rules.depth_limit.map(Self::DepthLimit));
        if rules.weight != Cost::ONE {
            stated.push(Self::Weight(rules.weight));
        }
        if algorithm == Algorithm::Beam {
            stated.push(Self::Width(rules.width));
        }
        stated.extend(rules.bound.map(Self::Bound));
        if rules.backward {
            stated.push(Self::Backward);
        }
        stated
    }

    /// The key of the setting that chooses it.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Course(_) => "course",
            Self::Means(_) => "means",
            Self::FirstParent => "parent",
            Self::GoalTest(_) => "goal-test",
            Self::Duplicates(_) => "duplicates",
            Self::Ties(_) => "ties",
            Self::DfsChild(_) => "dfs-child",
            Self::DepthLimit(_) => "depth-limit",
            Self::Weight(_) => "weight",
            Self::Width(_) => "width",
            Self::Bound(_) => "bound",
            Self::Backward => "direction",
            Self::ChildOrder(_) => "child-order",
            Self::Heuristic(_) => "heuristic",
            Self::Own { key, .. } => key,
        }
    }

    /// The value as that setting takes it.
    pub fn value(&self) -> String {
        match self {
            Self::Course(course) => course.to_string(),
            Self::Means(meaning) => meaning.to_string(),
            Self::FirstParent => "first".into(),
            Self::GoalTest(test) => test.to_string(),
            Self::Duplicates(rule) => rule.to_string(),
            Self::Ties(ties) => ties.to_string(),
            Self::DfsChild(child) => child.to_string(),
            Self::DepthLimit(depth) => depth.to_string(),
            Self::Weight(cost) | Self::Bound(cost) => cost.to_string(),
            Self::Width(width) => width.to_string(),
            Self::Backward => "backward".into(),
            Self::ChildOrder(ChildOrder::AsWritten) => "file".into(),
            Self::ChildOrder(ChildOrder::ByName) => "name".into(),
            Self::ChildOrder(ChildOrder::ByDirection(order)) => order.to_string(),
            Self::Heuristic(formula) => formula.clone(),
            Self::Own { value, .. } => (*value).into(),
        }
    }
}
