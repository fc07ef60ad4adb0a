//! What to search for, and how.

use crate::local::{Parameters, Strategy};
use crate::notation::{Result, bail, named_enum};
use indicatif::HumanCount;

named_enum! {
    /// Backtracking, or one of the local searches.
    pub(crate) enum Method {
        Backtrack = "backtrack",
        Hill = "hill",
        Stochastic = "stochastic",
        Restart = "restart",
        Anneal = "anneal",
        MinConflicts = "min-conflicts",
        Genetic = "genetic",
    }
}

impl Method {
    /// The local search that it is, if it is one.
    pub fn strategy(self) -> Option<Strategy> {
        match self {
            Self::Backtrack => None,
            Self::Hill => Some(Strategy::Hill),
            Self::Stochastic => Some(Strategy::Stochastic),
            Self::Restart => Some(Strategy::Restart),
            Self::Anneal => Some(Strategy::Anneal),
            Self::MinConflicts => Some(Strategy::MinConflicts),
            Self::Genetic => Some(Strategy::Genetic),
        }
    }

    fn most_queens(self) -> u64 {
        match self {
            Self::Backtrack => 100,
            Self::MinConflicts => 10_000_000,
            Self::Hill | Self::Stochastic | Self::Restart | Self::Anneal | Self::Genetic => 1000,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Plan {
    pub size: usize,
    pub method: Method,
    pub parameters: Parameters,
    pub seed: u64,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            size: 8,
            method: Method::Backtrack,
            parameters: Parameters::default(),
            seed: 0,
        }
    }
}

impl Plan {
    /// Refuses a size that the method cannot take.
    pub fn check(&self) -> Result<()> {
        let method = self.method;
        if !(1..=method.most_queens()).contains(&(self.size as u64)) {
            let most = HumanCount(method.most_queens());
            let greatest = HumanCount(Method::MinConflicts.most_queens());
            bail!(
                "{method} takes 1 to {most} queens; min-conflicts takes the most, {greatest}",
                method,
                most,
                greatest
            );
        }
        Ok(())
    }
}
