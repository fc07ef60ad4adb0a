//! A game tree, with the rules to search it by.

use crate::adversarial::{CutRule, Settings, Strategy, Turn};
use crate::games::tree::{Analysis, Solution, Tree};
use crate::notation::{Named, Result, normalize};
use crate::search::Course;
use crate::session::setting::{Flag, Value, Whole};
use crate::session::{Configurable, Setting};
use crate::text::joined;

/// What `searchlab tree` and the tree screen are asked to do.
#[derive(Clone, PartialEq)]
pub(crate) struct TreeTask {
    pub tree: Tree,
    pub rules: Settings,
}

impl TreeTask {
    /// The search that suits the tree, which is usually α-β, with the course's rule for cuts.
    pub fn new(tree: Tree, course: Option<Course>) -> Self {
        // Only Berkeley's files name a search.
        let course = course.or(tree.asks_for.map(|_| Course::Cs188));
        let rules = Settings {
            strategy: suited_strategy(&tree).unwrap_or_default(),
            cut: cut_rule_of(course),
            ..Settings::default()
        };
        Self { tree, rules }
    }

    /// Another tree under these rules, as far as they suit it.
    pub fn with_tree(&self, mut tree: Tree) -> Result<Self> {
        tree.root = self.tree.root;
        let mut kept = Self {
            tree: tree.clone(),
            rules: self.rules,
        };
        kept.tree.levels = self.tree.levels.clone();
        kept.tree.players = self.tree.players;
        let had_own_search = suited_strategy(&self.tree).is_some() && self.tree.levels.is_empty();
        if suited_strategy(&tree).is_none() && !had_own_search && kept.check().is_ok() {
            return Ok(kept);
        }
        let fresh = Self::new(tree, None);
        fresh.check()?;
        Ok(fresh)
    }

    fn prunes(&self) -> bool {
        self.rules.strategy.prunes() && self.has_two_players()
    }

    fn has_two_players(&self) -> bool {
        self.tree.players.is_none()
    }

    /// Refuses a tree and rules that make no sense together.
    pub fn check(&self) -> Result<()> {
        Solution::check(&self.tree, self.rules)
    }

    /// For a task that [`Self::check`] has accepted.
    pub fn solve(&self) -> Solution {
        Solution::new(self.tree.clone(), self.rules)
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
                phrase!(
                    "minimax reads every leaf; negamax is α-β, one-sided; expectimax averages \
                     chance."
                ),
                |task: &Self| task.rules.strategy,
                |task, strategy| task.rules.strategy = strategy,
            )
            .flag(Flag::List("algo"))
            .placeholder("ALGO"),
            Setting::new(
                "root",
                phrase!("Who moves at the root."),
                |task: &Self| task.tree.root,
                |task, player| task.tree.root = player,
            )
            .placeholder("PLAYER"),
            Setting::new(
                "cut",
                phrase!("equal cuts when α ≥ β; strict only when α > β, as Berkeley CS 188 does."),
                |task: &Self| task.rules.cut,
                |task, cut| task.rules.cut = cut,
            )
            .only_if(Self::prunes)
            .placeholder("RULE"),
            Setting::new(
                "fail",
                phrase!("soft lets a node return a value outside its window; hard clamps it."),
                |task: &Self| task.rules.fail,
                |task, fail| task.rules.fail = fail,
            )
            .only_if(Self::prunes)
            .placeholder("RULE"),
            Setting::new(
                "levels",
                phrase!("The kinds of level, repeated downward, such as max,chance,min."),
                |task: &Self| Levels(task.tree.levels.clone()),
                |task, Levels(levels)| task.tree.levels = levels,
            )
            .suggesting(&[
                "max,chance",
                "max,chance,min",
                "max,chance,min,chance",
                "max,min,min",
            ])
            .only_if(Self::has_two_players)
            .placeholder("KINDS"),
            Setting::new::<Option<Players>>(
                "players",
                phrase!("Takes the innermost tuples as a utility for each of this many players."),
                |task: &Self| task.tree.players.map(|count| Whole(count as u64)),
                |task, count| task.tree.players = count.map(|Whole(count)| count as usize),
            )
            .suggesting(&["2", "3", "4"])
            .placeholder("N"),
        ]
    }
}

type Players = Whole<2, { Tree::MOST_PLAYERS as u64 }>;

struct Levels(Vec<Turn>);

impl Value for Levels {
    fn read(_key: &str, text: &str) -> Result<Self> {
        let text = normalize(text);
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let turns = words.map(|word| Turn::from_name(phrase!("kind of level"), word));
        turns.collect::<Result<_>>().map(Self)
    }

    fn write(&self) -> String {
        let Self(turns) = self;
        joined(turns, ",")
    }
}

/// The search that a tree calls for by itself, if it does.
pub(crate) fn suited_strategy(tree: &Tree) -> Option<Strategy> {
    if tree.has_chance() {
        return Some(Strategy::Expectimax);
    }
    tree.asks_for
}

pub(crate) fn cut_rule_of(course: Option<Course>) -> CutRule {
    match course {
        Some(Course::Cs188) => CutRule::Strict,
        _ => CutRule::Equal,
    }
}
