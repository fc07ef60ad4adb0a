//! N queens, one in each column.

use crate::budget::{Budget, Limit, Meter};
use crate::cpu::ones;
use crate::input::{Named, Result, bail, unknown};
use crate::local::{Assignment, Moment, Parameters, Search, Strategy};
use crate::random::Random;
use crate::search::Status;
use crate::words::{counted, grouped};

const MAX_COUNTED: usize = 20;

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
        let restarts =
            if self.restarts > 0 { format!(" and {}", counted(self.restarts, "restart")) } else { String::new() };
        let work = counted(self.steps, "step") + &restarts;
        match self.status {
            Status::Stopped(limit) if self.conflicts > 0 => {
                format!("{} after {work}, with {} left", limit.cause(), counted(self.conflicts, "attacking pair"))
            }
            Status::Stopped(limit) => format!("{} after {work}", limit.cause()),
            Status::Exhausted => format!("no placement exists ({work})"),
            _ => format!("solved in {work}"),
        }
    }
}

impl Plan {
    pub const PARAMETERS: [&str; 6] = ["sideways", "temperature", "cooling", "population", "mutation", "max-steps"];

    pub fn get(&self, name: &str) -> String {
        let Parameters { sideways, temperature, cooling, population, mutation, steps } = self.parameters;
        let values = [sideways.into(), temperature, cooling, population as f64, mutation, steps as f64];
        Self::PARAMETERS
            .iter()
            .zip(values)
            .find(|pair| *pair.0 == name)
            .map_or(String::new(), |pair| pair.1.to_string())
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let within = |low: f64, high: f64| match crate::input::number(text).map_err(|error| error.at(name))? {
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
        self.run_with(&mut Random::new(self.seed), &mut Meter::start(budget), observe)
    }

    fn run_with(&self, random: &mut Random, meter: &mut Meter, observe: &mut dyn FnMut(Moment)) -> Placed {
        let Some(strategy) = self.method.0 else { return backtrack(self.size, meter, observe) };
        let mut search = Search::new(Queens::new(self.size), self.parameters, random, meter, observe);
        let status = search.run(strategy).map_or_else(Status::Stopped, |()| Status::Solved);
        Placed {
            status,
            conflicts: search.state.pairs,
            steps: search.steps,
            restarts: search.restarts,
            rows: search.state.rows,
        }
    }

    /// How many of `runs` runs succeed, and the mean steps of a success and of a failure.
    pub fn trials(&self, runs: u64, budget: &Budget) -> std::result::Result<(u64, [Option<f64>; 2]), Limit> {
        let (mut random, mut meter, mut tallies) = (Random::new(self.seed), Meter::start(budget), [(0, 0); 2]);
        for _ in 0..runs {
            let placed = self.run_with(&mut random, &mut meter, &mut |_| ());
            if let Status::Stopped(limit @ (Limit::Time | Limit::Cancelled)) = placed.status {
                return Err(limit);
            }
            let tally = &mut tallies[usize::from(placed.status != Status::Solved)];
            *tally = (tally.0 + 1, tally.1 + placed.steps);
        }
        Ok((tallies[0].0, tallies.map(|(runs, steps)| (runs > 0).then(|| steps as f64 / runs as f64))))
    }
}

struct Queens {
    size: usize,
    rows: Vec<u32>,
    /// The queens on each row, falling diagonal and rising diagonal.
    lines: [Vec<u32>; 3],
    pairs: u64,
}

impl Queens {
    fn new(size: usize) -> Self {
        Self { size, rows: Vec::new(), lines: [size, 2 * size, 2 * size].map(|count| vec![0; count]), pairs: 0 }
    }

    fn through(&self, column: usize, row: usize) -> [usize; 3] {
        [row, row + self.size - column, row + column]
    }

    fn on_lines(&self, column: usize, row: usize) -> u32 {
        self.lines.iter().zip(self.through(column, row)).map(|(counts, line)| counts[line]).sum()
    }

    fn put(&mut self, column: usize, row: usize) {
        self.pairs += u64::from(self.on_lines(column, row));
        self.through(column, row).into_iter().zip(&mut self.lines).for_each(|(line, counts)| counts[line] += 1);
    }

    fn lift(&mut self, column: usize, row: usize) {
        self.through(column, row).into_iter().zip(&mut self.lines).for_each(|(line, counts)| counts[line] -= 1);
        self.pairs -= u64::from(self.on_lines(column, row));
    }
}

impl Assignment for Queens {
    fn variables(&self) -> usize {
        self.size
    }
    fn domain(&self) -> usize {
        self.size
    }
    fn values(&self) -> &[u32] {
        &self.rows
    }
    fn push(&mut self, row: usize) {
        self.put(self.rows.len(), row);
        self.rows.push(row as u32);
    }
    fn clear(&mut self) {
        self.lines.iter_mut().for_each(|counts| counts.fill(0));
        self.rows.clear();
        self.pairs = 0;
    }
    fn assign(&mut self, column: usize, row: usize) {
        self.lift(column, self.rows[column] as usize);
        self.put(column, row);
        self.rows[column] = row as u32;
    }
    #[inline]
    fn clashes(&self, column: usize, row: usize) -> u32 {
        self.on_lines(column, row) - if self.rows.get(column) == Some(&(row as u32)) { 3 } else { 0 }
    }
    fn conflicts(&self) -> u64 {
        self.pairs
    }
}

/// Column by column, each in its first safe row. A step places a queen or takes one back.
fn backtrack(size: usize, meter: &mut Meter, observe: &mut dyn FnMut(Moment)) -> Placed {
    let (mut queens, mut from_row, mut steps) = (Queens::new(size), 0, 0);
    let status = loop {
        let column = queens.rows.len();
        observe(Moment { values: &queens.rows, conflicts: 0, mean: None });
        if column == size {
            break Status::Solved;
        }
        if let Err(limit) = meter.tick(steps, || format!("{column} placed")) {
            break Status::Stopped(limit);
        }
        if let Some(row) = (from_row..size).find(|row| queens.on_lines(column, *row) == 0) {
            queens.push(row);
            from_row = 0;
        } else {
            let Some(row) = queens.rows.pop() else { break Status::Exhausted };
            queens.lift(column - 1, row as usize);
            from_row = row as usize + 1;
        }
        steps += 1;
    };
    Placed { status, rows: queens.rows, conflicts: 0, steps, restarts: 0 }
}

/// How many placements there are.
pub(crate) fn count(size: usize, budget: &Budget) -> Result<std::result::Result<u64, Limit>> {
    if !(1..=MAX_COUNTED).contains(&size) {
        bail!("--count takes 1 to {MAX_COUNTED} queens");
    }
    let mut counter = Counter { all: (1 << size) - 1, nodes: 0, meter: Meter::start(budget) };
    // A first queen in the upper half has a mirror image in the lower.
    let from_row =
        |row: usize| Ok(counter.below(1 << row, 2 << row, 1 << row >> 1)? * if 2 * row + 1 == size { 1 } else { 2 });
    Ok((0..size.div_ceil(2)).map(from_row).sum())
}

struct Counter {
    all: u32,
    nodes: u64,
    meter: Meter,
}

impl Counter {
    /// The arguments are the next column's rows that are attacked along each kind of line.
    fn below(&mut self, level: u32, falling: u32, rising: u32) -> std::result::Result<u64, Limit> {
        if level == self.all {
            return Ok(1);
        }
        if self.nodes.is_multiple_of(1 << 16) || Some(self.nodes) == self.meter.budget.nodes {
            self.meter.tick(self.nodes, || "counting".into())?;
        }
        self.nodes += 1;
        ones(self.all & !(level | falling | rising))
            .map(|row| self.below(level | 1 << row, (falling | 1 << row) << 1, (rising | 1 << row) >> 1))
            .sum()
    }
}
