//! How each course makes the choices that textbooks differ on.

use super::choices::{Algorithm, DfsChild, Duplicates, GoalTest, Ties};
use crate::notation::named_enum;

named_enum! {
    /// A textbook's or a course's set of rules.
    #[non_exhaustive]
    pub enum Course {
        /// Russell and Norvig, third edition.
        Aima3 = "aima3",
        /// Russell and Norvig, fourth edition.
        Aima4 = "aima4",
        /// Berkeley CS 188's Pacman projects.
        Cs188 = "cs188",
        /// Columbia's AI course.
        Columbia = "columbia",
        /// MIT 6.034.
        Mit = "mit",
        /// Poole and Mackworth.
        Poole = "poole",
        /// The Python code that goes with Russell and Norvig's third edition.
        AimaPython = "aima-python",
        /// Berkeley CS 188's discussion sheets and exams.
        Cs188Written = "cs188-written",
        /// Harvard's CS50 AI.
        Cs50 = "cs50",
    }
}

named_enum! {
    /// Another search that a course means by an algorithm's name.
    pub(crate) enum Meaning {
        /// Hill climbing that backtracks: DFS with the children by h, and then by name.
        DfsByH = "dfs-by-h",
        /// Branch and bound that always extends the cheapest path.
        Ucs = "ucs",
    }
}

impl Meaning {
    pub fn algorithm(self) -> Algorithm {
        match self {
            Self::DfsByH => Algorithm::Dfs,
            Self::Ucs => Algorithm::Ucs,
        }
    }
}

/// The rules that a course fixes.
#[derive(Default)]
pub(super) struct Preset {
    pub goal_test: GoalTest,
    pub duplicates: Duplicates,
    pub dfs_child: DfsChild,
    pub ties: Ties,
    pub keeps_first_parent: bool,
}

impl Course {
    pub(super) fn meaning_of(self, algorithm: Algorithm) -> Option<Meaning> {
        match (self, algorithm) {
            (Self::Mit, Algorithm::Hill) => Some(Meaning::DfsByH),
            (Self::Mit, Algorithm::Bnb) => Some(Meaning::Ucs),
            _ => None,
        }
    }

    pub(super) fn preset(self, algorithm: Algorithm, depth_limit: Option<u32>) -> Preset {
        let is_aima = matches!(self, Self::Aima3 | Self::AimaPython | Self::Aima4);
        let is_depth_limited = algorithm == Algorithm::Iddfs || depth_limit.is_some();
        Preset {
            goal_test: if is_aima && algorithm == Algorithm::Bfs {
                GoalTest::Generate
            } else {
                GoalTest::Expand
            },
            duplicates: match self {
                Self::Aima3 | Self::AimaPython | Self::Columbia | Self::Cs50 => Duplicates::Seen,
                Self::Aima4 if algorithm == Algorithm::Dfs => Duplicates::Path,
                Self::Aima4 => Duplicates::Lazy,
                Self::Cs188 | Self::Cs188Written => Duplicates::Closed,
                // It calls that list the extended set.
                Self::Mit if algorithm == Algorithm::AStar => Duplicates::Closed,
                Self::Mit => Duplicates::Path,
                Self::Poole => Duplicates::None,
            },
            dfs_child: match self {
                // The third edition writes depth-limited search as a recursion.
                Self::Aima3 | Self::AimaPython if is_depth_limited => DfsChild::First,
                Self::Aima3 | Self::AimaPython | Self::Aima4 => DfsChild::Last,
                Self::Cs188 | Self::Cs50 => DfsChild::Last,
                Self::Cs188Written | Self::Columbia | Self::Mit | Self::Poole => DfsChild::First,
            },
            ties: match self {
                Self::Aima3 | Self::Aima4 | Self::Cs188 | Self::Columbia | Self::Cs50 => Ties::Fifo,
                Self::AimaPython => Ties::Name,
                Self::Mit | Self::Cs188Written => Ties::Path,
                Self::Poole => Ties::Lifo,
            },
            // Its code replaces a waiting node only for a lower f, and h does not change.
            keeps_first_parent: self == Self::AimaPython && algorithm == Algorithm::Greedy,
        }
    }
}
