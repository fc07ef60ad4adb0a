//! A path problem together with the rules chosen for it.

use super::{Domain, Method, Solver};
use crate::notation::{Result, named_enum};
use crate::search::{Course, Options};
use crate::session::setting::{self, Flag, Whole};
use crate::session::{Configurable, Setting, Stored};
use std::sync::Arc;

/// A domain that can be made ready to search.
pub(crate) trait Solvable: Domain {
    /// A course may set the order of children.
    fn solver(&self, course: Option<Course>) -> Result<Arc<dyn Solver<Self>>>;
}

#[derive(Clone)]
pub(crate) struct SearchTask<D> {
    pub problem: D,
    pub options: Options,
}

/// What `--tui` hands to a path problem's screen.
#[derive(Clone)]
pub(crate) struct Opened<D> {
    pub task: SearchTask<D>,
    pub method: Method,
}

impl<D: Solvable> SearchTask<D> {
    pub fn new(problem: D) -> Self {
        Self {
            problem,
            options: Options::default(),
        }
    }

    pub fn solver(&self) -> Result<Arc<dyn Solver<D>>> {
        self.problem.solver(self.options.course)
    }

    /// The same task with some settings changed.
    pub fn with(mut self, settings: &[(String, String)]) -> Result<Self> {
        setting::restore(&Self::settings(), &mut self, settings)?;
        Ok(self)
    }

    /// What [`Self::with`] needs to rebuild this task from its problem's text.
    pub fn stored(&self) -> Stored {
        setting::store(&Self::settings(), self)
    }

    pub fn fixes_child_order(&self) -> bool {
        self.options.course.is_some() || self.problem.fixes_child_order()
    }
}

impl<D: Domain> Configurable for SearchTask<D> {
    /// The problem's own settings, and then the rules.
    fn settings() -> Vec<Setting<Self>> {
        let own = D::settings()
            .into_iter()
            .map(|setting| setting.within(|task: &Self| &task.problem, |task| &mut task.problem));
        let rules = Options::settings()
            .into_iter()
            .map(|setting| setting.within(|task: &Self| &task.options, |task| &mut task.options));
        own.chain(rules).collect()
    }
}

named_enum! {
    enum Direction { Forward = "forward", Backward = "backward" }
}

impl Configurable for Options {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::new(
                "course",
                phrase!("A course's rules, for each one that is not set."),
                |options: &Self| options.course,
                |options, course| options.course = course,
            )
            .placeholder("COURSE"),
            Setting::new(
                "goal-test",
                phrase!("Test a node when it is taken to expand, or when it is generated."),
                |options: &Self| options.goal_test,
                |options, test| options.goal_test = test,
            )
            .placeholder("WHEN"),
            Setting::new(
                "duplicates",
                phrase!("What happens to a state that is met again."),
                |options: &Self| options.duplicates,
                |options, rule| options.duplicates = rule,
            )
            .placeholder("RULE"),
            Setting::new(
                "ties",
                phrase!("Which of several equal nodes UCS, greedy and A* take."),
                |options: &Self| options.ties,
                |options, ties| options.ties = ties,
            )
            .placeholder("RULE"),
            Setting::new(
                "dfs-child",
                phrase!("Which child a stack gives back first."),
                |options: &Self| options.dfs_child,
                |options, child| options.dfs_child = child,
            )
            .placeholder("WHICH"),
            Setting::new(
                "depth-limit",
                phrase!("The deepest level of DFS and IDDFS."),
                |options: &Self| options.depth_limit.map(|depth| Whole::<0>(depth.into())),
                |options, depth| options.depth_limit = depth.map(|Whole(depth)| depth as u32),
            )
            .placeholder("N")
            .suggesting(&["1", "2", "3", "4", "5", "6", "8", "10", "15", "20", "30"]),
            Setting::new(
                "weight",
                phrase!("A* ranks by g + weight·h."),
                |options: &Self| options.weight,
                |options, weight| options.weight = weight,
            )
            .placeholder("W")
            .suggesting(&["1.5", "2", "3", "5"]),
            Setting::new(
                "width",
                phrase!("The nodes that a beam keeps on each level; 2 unless set."),
                |options: &Self| options.width.map(|width| Whole::<1>(width as u64)),
                |options, width| options.width = width.map(|Whole(width)| width as usize),
            )
            .placeholder("N")
            .suggesting(&["1", "2", "3", "5", "10", "100"]),
            Setting::new(
                "bound",
                phrase!("Branch and bound ignores paths that cost more than this."),
                |options: &Self| options.bound,
                |options, bound| options.bound = bound,
            )
            .placeholder("COST"),
            Setting::new(
                "direction",
                phrase!("Search from the goal to the start."),
                |options: &Self| options.backward.then_some(Direction::Backward),
                |options, direction| options.backward = direction == Some(Direction::Backward),
            )
            .flag(Flag::Switch {
                name: "backward",
                value: "backward",
            }),
        ]
    }
}
