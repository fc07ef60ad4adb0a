//! From the options that the user chose to the rules in force.

use super::choices::{Algorithm, DfsChild, Duplicates, GoalTest, Ties};
use super::course::{Course, Meaning, Preset};
use super::{Cost, Guarantees};

const DEFAULT_WIDTH: usize = 2;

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
    /// The search that runs, which is not the one asked for where a course means another.
    pub algorithm: Algorithm,
    pub meaning: Option<Meaning>,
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
    /// A cheaper path does not replace the one that a waiting node has.
    pub keeps_first_parent: bool,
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

    pub(crate) fn rules(&self, asked: Algorithm) -> Rules {
        let takes_depth_limit = matches!(asked, Algorithm::Dfs | Algorithm::Iddfs);
        let depth_limit = self.depth_limit.filter(|_| takes_depth_limit);
        let meaning = self.course.and_then(|course| course.meaning_of(asked));
        let algorithm = meaning.map_or(asked, Meaning::algorithm);
        let mut preset = match self.course {
            Some(course) => course.preset(algorithm, depth_limit),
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
            meaning,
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
            keeps_first_parent: preset.keeps_first_parent && self.duplicates.is_none(),
        }
    }
}

impl Rules {
    /// Whether the search looks at h.
    pub fn uses_h(&self) -> bool {
        self.algorithm.is_informed() || self.meaning == Some(Meaning::DfsByH)
    }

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
