//! A game tree, with the rules to search it by.

use crate::adversarial::{CutRule, Settings, Strategy};
use crate::games::tree::{Analysis, Tree};
use crate::search::Course;
use crate::session::setting::Flag;
use crate::session::{Configurable, Setting};

/// What `searchlab tree` and the tree screen are asked to do.
#[derive(Clone, PartialEq)]
pub(crate) struct TreeTask {
    pub tree: Tree,
    pub rules: Settings,
}

impl TreeTask {
    /// α-β, with the course's rule for cuts.
    pub fn new(tree: Tree, course: Option<Course>) -> Self {
        let rules = Settings {
            cut: cut_rule_of(course),
            ..Settings::default()
        };
        Self { tree, rules }
    }

    fn prunes(&self) -> bool {
        self.rules.strategy != Strategy::Minimax
    }

    pub fn analyse(&self) -> Analysis {
        Analysis::new(self.tree.clone(), self.rules)
    }
}

impl Default for TreeTask {
    fn default() -> Self {
        let tree = Tree::parse(Tree::CLASSIC, None).expect("the classic tree is valid");
        Self::new(tree, None)
    }
}

impl Configurable for TreeTask {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::new(
                "algorithm",
                "minimax reads every leaf; negamax is α-β in its one-sided form.",
                |task: &Self| task.rules.strategy,
                |task, strategy| task.rules.strategy = strategy,
            )
            .flag(Flag::List("algo"))
            .placeholder("ALGO"),
            Setting::new(
                "root",
                "Who moves at the root.",
                |task: &Self| task.tree.root,
                |task, player| task.tree.root = player,
            )
            .placeholder("PLAYER"),
            Setting::new(
                "cut",
                "equal cuts when α ≥ β; strict only when α > β, as Berkeley CS 188 does.",
                |task: &Self| task.rules.cut,
                |task, cut| task.rules.cut = cut,
            )
            .only_if(Self::prunes)
            .placeholder("RULE"),
            Setting::new(
                "fail",
                "soft lets a node return a value outside its window; hard clamps it.",
                |task: &Self| task.rules.fail,
                |task, fail| task.rules.fail = fail,
            )
            .only_if(Self::prunes)
            .placeholder("RULE"),
        ]
    }
}

pub(crate) fn cut_rule_of(course: Option<Course>) -> CutRule {
    match course {
        Some(Course::Cs188) => CutRule::Strict,
        _ => CutRule::Equal,
    }
}
