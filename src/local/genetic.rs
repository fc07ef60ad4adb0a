//! AIMA's GENETIC-ALGORITHM, with tournament selection, and the fittest individual always kept.

use super::assignment::Assignment;
use super::run::{Event, Run};
use crate::budget::Limit;
use crate::random::Random;

/// The least is the fittest.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Individual {
    conflicts: u64,
    values: Vec<u32>,
}

/// Between generations, `current` holds the fittest individual.
pub(super) fn genetic_algorithm<A: Assignment>(
    current: &mut A,
    run: &mut Run<A>,
) -> Result<(), Limit> {
    // Two generations are held at once.
    run.require_room_for(2 * run.parameters.population * current.variable_count())?;
    let mut population = random_population(current, run)?;
    load(&fittest(&population).values, current);
    run.report(generation(&population), current);
    while current.conflicts() > 0 {
        run.check_limits(current)?;
        let mut next_population = vec![fittest(&population).clone()];
        while next_population.len() < population.len() {
            run.check_time(next_population.len(), population.len())?;
            let first_parent = select(&population, run.random);
            let second_parent = select(&population, run.random);
            let mut child = reproduce(first_parent, second_parent, run.random);
            if run.random.chance(run.parameters.mutation) {
                mutate(&mut child, current.domain_size(), run.random);
            }
            next_population.push(evaluate(child, current));
        }
        population = next_population;
        load(&fittest(&population).values, current);
        run.end_step(generation(&population), current);
    }
    Ok(())
}

fn random_population<A: Assignment>(
    scratch: &mut A,
    run: &mut Run<A>,
) -> Result<Vec<Individual>, Limit> {
    let mut population = Vec::new();
    for done in 0..run.parameters.population {
        run.check_time(done, run.parameters.population)?;
        scratch.randomise(run.random);
        population.push(Individual {
            conflicts: scratch.conflicts(),
            values: scratch.values().to_vec(),
        });
    }
    Ok(population)
}

fn fittest(population: &[Individual]) -> &Individual {
    let fittest = population.iter().min();
    fittest.expect("a population has at least two individuals")
}

/// The fitter of two drawn at random.
fn select<'a>(population: &'a [Individual], random: &mut Random) -> &'a Individual {
    let first = &population[random.below(population.len())];
    let second = &population[random.below(population.len())];
    if first.conflicts <= second.conflicts {
        first
    } else {
        second
    }
}

/// One parent's values up to a random crossover point, and the other's from there on.
fn reproduce(first: &Individual, second: &Individual, random: &mut Random) -> Vec<u32> {
    let crossover = random.below(first.values.len());
    [&first.values[..crossover], &second.values[crossover..]].concat()
}

fn mutate(child: &mut [u32], domain_size: usize, random: &mut Random) {
    let value = random.below(domain_size);
    let variable = random.below(child.len());
    child[variable] = value as u32;
}

fn evaluate(values: Vec<u32>, scratch: &mut impl Assignment) -> Individual {
    load(&values, scratch);
    Individual {
        conflicts: scratch.conflicts(),
        values,
    }
}

fn load(values: &[u32], assignment: &mut impl Assignment) {
    assignment.clear();
    for &value in values {
        assignment.push(value as usize);
    }
}

fn generation(population: &[Individual]) -> Event {
    let total: u64 = population.iter().map(|each| each.conflicts).sum();
    Event::Generation {
        mean_conflicts: total as f64 / population.len() as f64,
    }
}
