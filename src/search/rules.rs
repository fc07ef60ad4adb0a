//! The choices that textbooks make differently, and how each course makes them.

use super::{Cost, Guarantees};
use crate::notation::named_enum;

const DEFAULT_WIDTH: usize = 2;

named_enum! {
    /// A search algorithm.
    #[non_exhaustive]
    pub enum Algorithm {
        /// The fastest way to a best answer. It follows no rules.
        Auto = "auto",
        /// Breadth-first search.
        Bfs = "bfs",
        /// Depth-first search.
        Dfs = "dfs",
        /// Uniform-cost search.
        Ucs = "ucs",
        /// Greedy best-first search.
        Greedy = "greedy",
        /// A*, weighted if [`Options::weight`] is set.
        AStar = "astar",
        /// Iterative deepening on depth.
        Iddfs = "iddfs",
        /// Iterative deepening on f.
        IdaStar = "idastar",
        /// Depth-first branch and bound.
        Bnb = "bnb",
        /// Uniform-cost search from both ends.
        Bidir = "bidir",
        /// The best few nodes of each level, by h.
        Beam = "beam",
        /// Steepest descent on h.
        Hill = "hill",
    }
}

named_enum! {
    /// When a node is tested for being a goal.
    #[non_exhaustive]
    pub enum GoalTest {
        /// When it is taken from the frontier.
        Expand = "expand",
        /// When it is generated.
        Generate = "generate",
    }
}

named_enum! {
    /// What happens to a state that is met again.
    #[non_exhaustive]
    pub enum Duplicates {
        /// Drop a child that was added before, unless a search by priority finds it cheaper.
        Reached = "reached",
        /// The same, but never reopen an expanded state.
        Seen = "seen",
        /// Drop a node on taking it, if its state was expanded.
        Closed = "closed",
        /// Drop a child that is on its own path.
        Path = "path",
        /// Keep everything: tree search.
        None = "none",
    }
}

named_enum! {
    /// Which of several nodes of equal priority goes first.
    #[non_exhaustive]
    pub enum Ties {
        /// The oldest.
        Fifo = "fifo",
        /// The newest.
        Lifo = "lifo",
        /// The smallest state.
        Name = "name",
        /// The smallest sequence of states.
        Path = "path",
        /// The lowest h.
        LowH = "low-h",
    }
}

named_enum! {
    /// Which child a stack gives back first.
    #[non_exhaustive]
    pub enum DfsChild {
        /// The first one listed.
        First = "first",
        /// The last one listed, as a plain stack does.
        Last = "last",
    }
}

named_enum! {
    /// A textbook's or a course's set of rules.
    #[non_exhaustive]
    pub enum Course {
        /// Russell and Norvig, third edition.
        Aima3 = "aima3",
        /// Russell and Norvig, fourth edition.
        Aima4 = "aima4",
        /// Berkeley CS 188.
        Cs188 = "cs188",
        /// Columbia's AI course.
        Columbia = "columbia",
        /// MIT 6.034.
        Mit = "mit",
        /// Poole and Mackworth.
        Poole = "poole",
    }
}

impl Algorithm {
    pub(crate) const CLASSIC: [Self; 5] =
        [Self::Bfs, Self::Dfs, Self::Ucs, Self::Greedy, Self::AStar];

    pub(crate) fn is_informed(self) -> bool {
        matches!(
            self,
            Self::Greedy | Self::AStar | Self::IdaStar | Self::Bnb | Self::Beam | Self::Hill
        )
    }

    pub(crate) fn uses_priority(self) -> bool {
        matches!(self, Self::Ucs | Self::Greedy | Self::AStar)
    }

    pub(crate) fn uses_stack(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::IdaStar | Self::Bnb)
    }

    /// Whether it is the shared loop, which the goal test and the duplicates rule govern.
    pub(crate) fn follows_rules(self) -> bool {
        self == Self::Bfs || self.uses_priority() || self.uses_stack()
    }
}

/// The rules that the user chose. What is left unset comes from the course, or else the defaults.
///
/// ```
/// use searchlab::problems::Graph;
/// use searchlab::search::{Algorithm, Budget, Course, Options, solve};
///
/// // AIMA's BFS tests each child as it is generated, so it expands only S.
/// let mut options = Options::default();
/// options.course = Some(Course::Aima4);
/// let graph = Graph::parse("start: S\ngoal: G\nS -> A\nS -> G")?;
/// let outcome = solve(&graph, Algorithm::Bfs, &options, &Budget::default())?;
/// assert_eq!(outcome.counts.expanded, 1);
/// # Ok::<(), searchlab::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Sets the four rules below, unless they are set themselves.
    pub course: Option<Course>,
    /// When to test for a goal.
    pub goal_test: Option<GoalTest>,
    /// What to do with repeated states.
    pub duplicates: Option<Duplicates>,
    /// How UCS, greedy and A* break ties.
    pub ties: Option<Ties>,
    /// Which child depth-first searches explore first.
    pub dfs_child: Option<DfsChild>,
    /// The deepest level of DFS and iterative deepening.
    pub depth_limit: Option<u32>,
    /// Makes A* rank by g + weight·h.
    pub weight: Option<Cost>,
    /// Nodes that a beam keeps on each level; 2 if unset.
    pub width: Option<usize>,
    /// Branch and bound ignores paths that cost more than this.
    pub bound: Option<Cost>,
    /// Search from the goal to the start.
    pub backward: bool,
}

/// The rules in force for one algorithm, with nothing left open.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Rules {
    pub algorithm: Algorithm,
    pub course: Option<Course>,
    pub goal_test: GoalTest,
    pub duplicates: Duplicates,
    pub ties: Ties,
    pub dfs_child: DfsChild,
    pub depth_limit: Option<u32>,
    pub weight: Cost,
    pub width: usize,
    pub bound: Option<Cost>,
    pub backward: bool,
}

/// The four rules that a course fixes.
#[derive(Default)]
struct Preset {
    goal_test: GoalTest,
    duplicates: Duplicates,
    dfs_child: DfsChild,
    ties: Ties,
}

impl Course {
    fn preset(self, algorithm: Algorithm) -> Preset {
        let is_aima = matches!(self, Self::Aima3 | Self::Aima4);
        Preset {
            goal_test: if is_aima && algorithm == Algorithm::Bfs {
                GoalTest::Generate
            } else {
                GoalTest::Expand
            },
            duplicates: match self {
                Self::Aima3 | Self::Columbia => Duplicates::Seen,
                Self::Aima4 if algorithm == Algorithm::Dfs => Duplicates::Path,
                Self::Aima4 => Duplicates::Reached,
                Self::Cs188 => Duplicates::Closed,
                Self::Mit => Duplicates::Path,
                Self::Poole => Duplicates::None,
            },
            dfs_child: match self {
                Self::Aima3 | Self::Aima4 | Self::Cs188 => DfsChild::Last,
                Self::Columbia | Self::Mit | Self::Poole => DfsChild::First,
            },
            ties: match self {
                Self::Aima3 | Self::Aima4 | Self::Cs188 | Self::Columbia => Ties::Fifo,
                Self::Mit => Ties::Path,
                Self::Poole => Ties::Lifo,
            },
        }
    }
}

impl Options {
    /// The same limits and direction, under a course's rules alone.
    pub(crate) fn under(&self, course: Course) -> Self {
        Self {
            course: Some(course),
            goal_test: None,
            duplicates: None,
            ties: None,
            dfs_child: None,
            ..self.clone()
        }
    }

    pub(crate) fn rules(&self, algorithm: Algorithm) -> Rules {
        let takes_depth_limit = matches!(algorithm, Algorithm::Dfs | Algorithm::Iddfs);
        let depth_limit = self.depth_limit.filter(|_| takes_depth_limit);
        let mut preset = match self.course {
            Some(course) => course.preset(algorithm),
            None => Preset::default(),
        };
        let is_plain_dfs = algorithm == Algorithm::Dfs && depth_limit.is_none();
        if algorithm.uses_stack() && !is_plain_dfs {
            // Under a bound, remembering states loses solutions: the first path may be too long.
            preset.duplicates = Duplicates::Path;
        } else if is_plain_dfs && self.course.is_none() {
            preset.duplicates = Duplicates::Closed;
        }
        let weight = self.weight.filter(|_| algorithm == Algorithm::AStar);
        Rules {
            algorithm,
            course: self.course,
            goal_test: self.goal_test.unwrap_or(preset.goal_test),
            duplicates: self.duplicates.unwrap_or(preset.duplicates),
            ties: self.ties.unwrap_or(preset.ties),
            dfs_child: self.dfs_child.unwrap_or(preset.dfs_child),
            depth_limit,
            weight: weight.unwrap_or(Cost::ONE),
            width: self.width.unwrap_or(DEFAULT_WIDTH).max(1),
            bound: self.bound.filter(|_| algorithm == Algorithm::Bnb),
            backward: self.backward && algorithm != Algorithm::Bidir,
        }
    }
}

impl Rules {
    /// What [`Algorithm::Auto`] runs: the quickest search that is sure of a cheapest path.
    pub(super) fn fastest(known: Guarantees) -> Self {
        let mut options = Options::default();
        if known.consistent {
            options.ties = Some(Ties::LowH);
            options.rules(Algorithm::AStar)
        } else if known.equal_costs {
            options.goal_test = Some(GoalTest::Generate);
            options.rules(Algorithm::Bfs)
        } else {
            options.rules(Algorithm::Ucs)
        }
    }

    /// f: the number that the algorithm ranks or bounds a node by.
    #[inline]
    pub fn priority(&self, g: Cost, h: Cost) -> Cost {
        match self.algorithm {
            Algorithm::Greedy | Algorithm::Beam | Algorithm::Hill => h,
            Algorithm::AStar | Algorithm::IdaStar | Algorithm::Bnb => g + h.scaled(self.weight),
            _ => g,
        }
    }
}
