//! A genetic algorithm: tournament selection, one-point crossover, mutation, and the best one kept.

use super::{Assignment, Search};
use crate::budget::Limit;

/// Conflicts, then values, so that the least is the fittest.
type Individual = (u64, Vec<u32>);

impl<A: Assignment> Search<'_, A> {
    pub(super) fn evolve(&mut self) -> Result<(), Limit> {
        let mut population: Vec<Individual> = Vec::new();
        for _ in 0..self.parameters.population {
            self.randomise();
            population.push((self.state.conflicts(), self.state.values().to_vec()));
        }
        while let Some(fittest) = population.iter().min().cloned() {
            let mean = population
                .iter()
                .map(|individual| individual.0 as f64)
                .sum::<f64>()
                / population.len() as f64;
            let mut next = vec![self.born(fittest.1)];
            if !self.goes_on(Some(mean))? {
                break;
            }
            while next.len() < population.len() {
                let [mother, father] = [(); 2].map(|()| self.select(&population));
                let cut = self.random.below(mother.len());
                let mut child = [&mother[..cut], &father[cut..]].concat();
                if self.random.chance(self.parameters.mutation) {
                    child[self.random.below(mother.len())] =
                        self.random.below(self.state.domain()) as u32;
                }
                next.push(self.born(child));
            }
            population = next;
            self.steps += 1;
        }
        Ok(())
    }

    /// The fitter of two drawn at random.
    fn select<'p>(&mut self, population: &'p [Individual]) -> &'p [u32] {
        let [first, second] = [(); 2].map(|()| &population[self.random.below(population.len())]);
        if first.0 <= second.0 {
            &first.1
        } else {
            &second.1
        }
    }

    fn born(&mut self, values: Vec<u32>) -> Individual {
        self.state.clear();
        values
            .iter()
            .for_each(|value| self.state.push(*value as usize));
        (self.state.conflicts(), values)
    }
}
