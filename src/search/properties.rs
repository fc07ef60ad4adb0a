//! What each algorithm promises.

use super::{Algorithm, Cost, Duplicates, GoalTest, Guarantees, Rules};

impl Rules {
    /// Whether a solution found under these rules is certain to be a cheapest one.
    pub(super) fn is_optimal(&self, known: Guarantees) -> bool {
        let late_test = self.goal_test == GoalTest::Expand;
        let keeps_every_path = matches!(self.duplicates, Duplicates::Path | Duplicates::None);
        let reopens = keeps_every_path || self.duplicates == Duplicates::Reached;
        match self.algorithm {
            Algorithm::Bidir => true,
            Algorithm::Bfs => known.equal_costs,
            Algorithm::Iddfs => known.equal_costs && keeps_every_path,
            Algorithm::Ucs => late_test || known.equal_costs,
            Algorithm::AStar => {
                late_test
                    && self.weight <= Cost::ONE
                    && (known.consistent || known.admissible && reopens)
            }
            Algorithm::IdaStar | Algorithm::Bnb => {
                late_test && known.admissible && keeps_every_path
            }
            _ => false,
        }
    }
}

impl Algorithm {
    pub(crate) fn title(self) -> &'static str {
        self.facts()[0]
    }

    /// Title, completeness, optimality, time and space: b is the branching factor, d the depth of
    /// the shallowest goal, m the greatest depth, C the best cost, e the cheapest step, w the width.
    pub(crate) fn facts(self) -> [&'static str; 5] {
        match self {
            Self::Auto => ["Auto", "yes", "where it says so", "varies", "varies"],
            Self::Bfs => ["BFS", "yes", "if costs are equal", "b^d", "b^d"],
            Self::Dfs => ["DFS", "if finite, no loops", "no", "b^m", "b·m"],
            Self::Ucs => ["UCS", "if steps cost > 0", "yes", "b^(1+C/e)", "b^(1+C/e)"],
            Self::Greedy => ["Greedy", "if finite, no loops", "no", "b^m", "b^m"],
            Self::AStar => [
                "A*",
                "if steps cost > 0",
                "if h is admissible",
                "b^(1+C/e)",
                "b^(1+C/e)",
            ],
            Self::Iddfs => ["IDDFS", "yes", "if costs are equal", "b^d", "b·d"],
            Self::IdaStar => [
                "IDA*",
                "if steps cost > 0",
                "if h is admissible",
                "b^(1+C/e)",
                "b·C/e",
            ],
            Self::Bnb => [
                "B&B",
                "if finite or bound",
                "if h is admissible",
                "b^m",
                "b·m",
            ],
            Self::Bidir => [
                "Bidir",
                "if steps cost > 0",
                "yes",
                "b^(1+C/2e)",
                "b^(1+C/2e)",
            ],
            Self::Beam => ["Beam", "no", "no", "w·b·m", "w·b·m"],
            Self::Hill => ["Hill", "no", "no", "b·m", "b·m"],
        }
    }
}
