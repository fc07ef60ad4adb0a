//! N queens, one in each column.

mod board;
mod count;

pub(crate) use count::count;

use crate::budget::{Budget, Limit, Meter};
use crate::local::{Assignment, Moment, Parameters, Search, Strategy};
use crate::notation::{Named, Result, bail, unknown};
use crate::present::words::{counted, grouped};
use crate::random::Random;
use crate::search::Status;
use board::{Queens, backtrack};

/// Backtracking, or one of the local searches.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Method(pub Option<Strategy>);

impl Named for Method {
    const ALL: &'static [Self] = &{
        use Strategy::*;
        [
            Self(None),
            Self(Some(Hill)),
            Self(Some(Stochastic)),
            Self(Some(Restart)),
            Self(Some(Anneal)),
            Self(Some(MinConflicts)),
            Self(Some(Genetic)),
        ]
    };

    fn name(self) -> &'static str {
        self.0.map_or("backtrack", Named::name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Plan {
    pub size: usize,
    pub method: Method,
    pub parameters: Parameters,
    pub seed: u64,
}

pub(crate) struct Placed {
    pub status: Status,
    /// Each column's row, as the search left them.
    pub rows: Vec<u32>,
    pub conflicts: u64,
    pub steps: u64,
    pub restarts: u64,
}

impl Placed {
    pub fn verdict(&self) -> String {
        let restarts = if self.restarts > 0 {
            format!(" and {}", counted(self.restarts, "restart"))
        } else {
            String::new()
        };
        let work = counted(self.steps, "step") + &restarts;
        match self.status {
            Status::Stopped(limit) if self.conflicts > 0 => {
                format!(
                    "{} after {work}, with {} left",
                    limit.cause(),
                    counted(self.conflicts, "attacking pair")
                )
            }
            Status::Stopped(limit) => format!("{} after {work}", limit.cause()),
            Status::Exhausted => format!("no placement exists ({work})"),
            _ => format!("solved in {work}"),
        }
    }
}

impl Plan {
    pub const PARAMETERS: [&str; 6] = [
        "sideways",
        "temperature",
        "cooling",
        "population",
        "mutation",
        "max-steps",
    ];

    pub fn get(&self, name: &str) -> String {
        let Parameters {
            sideways,
            temperature,
            cooling,
            population,
            mutation,
            steps,
        } = self.parameters;
        let values = [
            sideways.into(),
            temperature,
            cooling,
            population as f64,
            mutation,
            steps as f64,
        ];
        Self::PARAMETERS
            .iter()
            .zip(values)
            .find(|pair| *pair.0 == name)
            .map_or(String::new(), |pair| pair.1.to_string())
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let within = |low: f64, high: f64| match crate::notation::number(text)
            .map_err(|error| error.at(name))?
        {
            value if (low..=high).contains(&value) => Result::Ok(value),
            value => bail!("{name} {value} must be from {low} to {high}"),
        };
        let parameters = &mut self.parameters;
        match name {
            "sideways" => parameters.sideways = within(0.0, 1e6)? as u32,
            "temperature" => parameters.temperature = within(0.0, 1e6)?,
            "cooling" => parameters.cooling = within(0.0, 1.0)?,
            "population" => parameters.population = within(2.0, 1e4)? as usize,
            "mutation" => parameters.mutation = within(0.0, 1.0)?,
            "max-steps" => parameters.steps = within(0.0, 1e12)? as u64,
            _ => return Err(unknown("parameter", name, Self::PARAMETERS)),
        }
        Ok(())
    }

    pub fn check(&self) -> Result<()> {
        let most = match self.method.0 {
            None => 100,
            Some(Strategy::MinConflicts) => 10_000_000,
            Some(_) => 1000,
        };
        if !(1..=most).contains(&self.size) {
            bail!(
                "{} takes 1 to {} queens; min-conflicts takes the most, 10,000,000",
                self.method.name(),
                grouped(most as u64)
            );
        }
        Ok(())
    }

    pub fn run(&self, budget: &Budget, observe: &mut dyn FnMut(Moment)) -> Placed {
        self.run_with(
            &mut Random::new(self.seed),
            &mut Meter::start(budget),
            observe,
        )
    }

    fn run_with(
        &self,
        random: &mut Random,
        meter: &mut Meter,
        observe: &mut dyn FnMut(Moment),
    ) -> Placed {
        let Some(strategy) = self.method.0 else {
            return backtrack(self.size, meter, observe);
        };
        let mut search = Search::new(
            Queens::new(self.size),
            self.parameters,
            random,
            meter,
            observe,
        );
        let status = search
            .run(strategy)
            .map_or_else(Status::Stopped, |()| Status::Solved);
        Placed {
            status,
            conflicts: search.state.conflicts(),
            steps: search.steps,
            restarts: search.restarts,
            rows: search.state.rows,
        }
    }

    /// How many of `runs` runs succeed, and the mean steps of a success and of a failure.
    pub fn trials(
        &self,
        runs: u64,
        budget: &Budget,
    ) -> std::result::Result<(u64, [Option<f64>; 2]), Limit> {
        let (mut random, mut meter, mut tallies) =
            (Random::new(self.seed), Meter::start(budget), [(0, 0); 2]);
        for _ in 0..runs {
            let placed = self.run_with(&mut random, &mut meter, &mut |_| ());
            if let Status::Stopped(limit @ (Limit::Time | Limit::Cancelled)) = placed.status {
                return Err(limit);
            }
            let tally = &mut tallies[usize::from(placed.status != Status::Solved)];
            *tally = (tally.0 + 1, tally.1 + placed.steps);
        }
        Ok((
            tallies[0].0,
            tallies.map(|(runs, steps)| (runs > 0).then(|| steps as f64 / runs as f64)),
        ))
    }
}
