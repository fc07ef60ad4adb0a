//! What each algorithm promises.

use super::{Algorithm, Cost, Duplicates, GoalTest, Guarantees, Rules};

impl Rules {
    /// Whether a solution found under these rules is certain to be a cheapest one.
    pub(super) fn is_optimal(&self, known: Guarantees) -> bool {
        let late_test = self.goal_test == GoalTest::Expand;
        let keeps_every_path = matches!(self.duplicates, Duplicates::Path | Duplicates::None);
        let reopens =
            keeps_every_path || matches!(self.duplicates, Duplicates::Reached | Duplicates::Lazy);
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
