//! What can be asked of N queens. The request is a [`Plan`].

use crate::budget::{Budget, Limit};
use crate::local::Parameters;
use crate::notation::{Named, bail};
use crate::problems::queens::{Method, Plan, Trials};
use crate::session::setting::{Flag, Whole};
use crate::session::{Configurable, Setting};
use std::ops::RangeInclusive;

/// The most queens that a menu offers and a screen shows.
pub(crate) const MOST_SHOWN: usize = 100;
/// The runs of each search in a comparison.
pub(crate) const COMPARED_RUNS: u64 = 100;
/// The sideways moves with which AIMA's hill climbing solves 94% of 8-queens problems.
const COMPARED_SIDEWAYS: u32 = 100;

impl Configurable for Plan {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            algorithm(),
            size(),
            sideways(),
            temperature(),
            cooling(),
            population(),
            mutation(),
            max_steps(),
            seed(),
        ]
    }
}

fn algorithm() -> Setting<Plan> {
    Setting::new(
        "algorithm",
        phrase!("Backtracking (the command's default), or a local search."),
        |plan: &Plan| plan.method,
        |plan, method| plan.method = method,
    )
    .flag(Flag::Valued("algo"))
    .placeholder("ALGO")
}

fn size() -> Setting<Plan> {
    Setting::new(
        "queens",
        phrase!("The board's side."),
        |plan: &Plan| Whole::<1, { MOST_SHOWN as u64 }>(plan.size as u64),
        |plan, Whole(size)| plan.size = size as usize,
    )
    .flag(Flag::None)
    .suggesting(&["4", "6", "8", "12", "16", "30"])
}

fn sideways() -> Setting<Plan> {
    parameter(
        "sideways",
        phrase!("Level moves that hill climbing may make in a row (0 by default)."),
        0.0..=1e6,
        |plan| plan.parameters.sideways.into(),
        |parameters, moves| parameters.sideways = moves as u32,
    )
    .placeholder("S")
    .suggesting(&["0", "10", "100"])
    .only_if(|plan| {
        matches!(
            plan.method,
            Method::Hill | Method::Stochastic | Method::Restart
        )
    })
}

fn temperature() -> Setting<Plan> {
    parameter(
        "temperature",
        phrase!("Annealing's first temperature (1 by default)."),
        0.0..=1e6,
        |plan| plan.parameters.temperature,
        |parameters, temperature| parameters.temperature = temperature,
    )
    .placeholder("T")
    .suggesting(&["0.2", "0.5", "1", "3", "10"])
    .only_if(|plan| plan.method == Method::Anneal)
}

fn cooling() -> Setting<Plan> {
    parameter(
        "cooling",
        phrase!("What each step multiplies the temperature by (0.9995 by default)."),
        0.0..=1.0,
        |plan| plan.parameters.cooling,
        |parameters, factor| parameters.cooling = factor,
    )
    .placeholder("FACTOR")
    .suggesting(&["0.9", "0.99", "0.999", "0.9995"])
    .only_if(|plan| plan.method == Method::Anneal)
}

fn population() -> Setting<Plan> {
    parameter(
        "population",
        phrase!("Boards in each generation of the genetic algorithm (100 by default)."),
        2.0..=1e4,
        |plan| plan.parameters.population as f64,
        |parameters, boards| parameters.population = boards as usize,
    )
    .placeholder("N")
    .suggesting(&["10", "30", "100", "300"])
    .only_if(|plan| plan.method == Method::Genetic)
}

fn mutation() -> Setting<Plan> {
    parameter(
        "mutation",
        phrase!("A child's chance of one random change (0.8 by default)."),
        0.0..=1.0,
        |plan| plan.parameters.mutation,
        |parameters, chance| parameters.mutation = chance,
    )
    .placeholder("P")
    .suggesting(&["0", "0.1", "0.3", "0.8", "1"])
    .only_if(|plan| plan.method == Method::Genetic)
}

fn max_steps() -> Setting<Plan> {
    parameter(
        "max-steps",
        phrase!("Steps or generations before a local search gives up (20000 by default)."),
        0.0..=1e12,
        |plan| plan.parameters.max_steps as f64,
        |parameters, steps| parameters.max_steps = steps as u64,
    )
    .placeholder("N")
    .suggesting(&["100", "1000", "20000"])
    .only_if(is_local_search)
}

fn seed() -> Setting<Plan> {
    Setting::new(
        "seed",
        phrase!("The same seed gives the same run."),
        |plan: &Plan| Whole::<0, { u64::MAX }>(plan.seed),
        |plan, Whole(seed)| plan.seed = seed,
    )
    .flag(Flag::None)
    .only_if(is_local_search)
}

fn is_local_search(plan: &Plan) -> bool {
    plan.method.strategy().is_some()
}

/// A number within `range`. Counts too are read as floats, so that `1e6` is one.
fn parameter(
    key: &'static str,
    help: &'static str,
    range: RangeInclusive<f64>,
    get: fn(&Plan) -> f64,
    set: fn(&mut Parameters, f64),
) -> Setting<Plan> {
    Setting::checked(key, help, get, move |plan, value| {
        if !range.contains(&value) {
            let least = range.start();
            let most = range.end();
            bail!(
                "{key} {value} must be from {least} to {most}",
                key,
                value,
                least,
                most
            );
        }
        set(&mut plan.parameters, value);
        Ok(())
    })
}

/// One search's part in a comparison.
pub(crate) struct Compared {
    pub plan: Plan,
    pub trials: Trials,
}

/// Tries hill climbing with sideways moves, and then every local search without them.
pub(crate) fn compare(plan: Plan, budget: &Budget) -> Result<Vec<Compared>, Limit> {
    let variant = |method, sideways| {
        let mut variant = Plan { method, ..plan };
        variant.parameters.sideways = sideways;
        variant
    };
    let mut plans = vec![variant(Method::Hill, COMPARED_SIDEWAYS)];
    plans.extend(Method::ALL.iter().map(|&method| variant(method, 0)));
    plans.retain(is_local_search);

    let mut compared = Vec::new();
    for plan in plans {
        let trials = plan
            .trials(COMPARED_RUNS, budget)
            .map_err(|unfinished| unfinished.limit)?;
        compared.push(Compared { plan, trials });
    }
    Ok(compared)
}
