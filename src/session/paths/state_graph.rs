//! A state space listed whole, for drawing, counting and auditing.

use super::{Domain, Searchable};
use crate::budget::{Activity, Limit, Meter};
use crate::random::Random;
use crate::search::space::{Space, Transition};
use crate::search::{Backward, Cost, Reversible};
use rustc_hash::FxHashSet;

const WALKS: usize = 200;
const WALK_LENGTH: usize = 200;
/// The most memory for states that own any, such as large boards.
const MAX_STATE_BYTES: usize = 20_000_000;
/// With more steps than this, their moves are not worked out.
const MAX_LABELLED_STEPS: usize = 20_000;
/// Solutions are listed until they have this many states in all. The rest are only counted.
const MAX_LISTED_STATES: usize = 250_000;
const STATES_BETWEEN_CHECKS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Region {
    /// What the start can reach. The start comes first.
    Reachable,
    /// What can reach a goal. If that is too much: the states nearest the goal, and random walks
    /// out from them.
    Solvable,
}

pub(crate) struct StateGraph<D: Domain> {
    /// Its states are indexes into the three lists below.
    pub space: Space<usize>,
    pub states: Vec<D::State>,
    pub h: Vec<Cost>,
    pub is_goal: Vec<bool>,
    /// The move of each of the space's steps, where those are worth showing.
    pub moves: Option<Vec<D::Move>>,
}

/// The loop-free ways from the start to a goal.
pub(crate) struct Solutions {
    pub count: u64,
    /// The first ones found, the shortest first, as indexes of states.
    pub listed: Vec<Vec<u32>>,
}

impl<D: Domain> StateGraph<D> {
    /// The least cost from the first state to each that it reaches, the nearest first.
    pub fn distances(&self) -> Vec<(&D::State, Cost)> {
        let backward = Space {
            states: self.space.states.clone(),
            steps: self
                .space
                .steps
                .iter()
                .map(|step| step.reversed())
                .collect(),
            is_whole: self.space.is_whole,
        };
        let costs = self
            .states
            .iter()
            .zip(backward.costs_to_go(|state| *state == 0));
        let mut distances: Vec<_> = costs
            .filter_map(|(state, cost)| Some((state, cost?)))
            .collect();
        distances.sort_by_key(|(_, cost)| *cost);
        distances
    }

    pub(super) fn new<P: Searchable<D>>(
        problem: &P,
        region: Region,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let affordable = MAX_STATE_BYTES.checked_div(problem.heap_bytes());
        let most = most.min(affordable.unwrap_or(usize::MAX));
        let space = if region == Region::Reachable || problem.goals().is_empty() {
            Space::explore(problem, vec![problem.start()], most, meter)?
        } else {
            explore_from_goals(problem, most, meter)?
        };
        let is_labelled = region == Region::Reachable
            && problem.labels_steps()
            && space.steps.len() <= MAX_LABELLED_STEPS;
        let move_of = |step: &Transition| {
            let ends = [step.from, step.to].map(|index| space.states[index as usize].clone());
            problem.moves(&ends)
        };
        let moves = is_labelled.then(|| space.steps.iter().flat_map(move_of).collect());
        let total = space.states.len();
        // A state is held in both its forms for a time.
        let state_bytes = size_of::<P::State>() + size_of::<D::State>() + 2 * problem.heap_bytes();
        let step_bytes = size_of_val(&space.steps[..]);
        meter.budget.require(total * state_bytes + step_bytes)?;
        let mut graph = Self {
            states: Vec::with_capacity(total),
            h: Vec::with_capacity(total),
            is_goal: Vec::with_capacity(total),
            moves,
            space: Space {
                states: (0..total).collect(),
                steps: space.steps,
                is_whole: space.is_whole,
            },
        };
        for (done, state) in space.states.into_iter().enumerate() {
            if done.is_multiple_of(STATES_BETWEEN_CHECKS) {
                meter.advance(done, total, Activity::ListingStates)?;
            }
            graph.states.push(problem.unpack(&state));
            graph.h.push(problem.heuristic(&state));
            graph.is_goal.push(problem.is_goal(&state));
        }
        Ok(graph)
    }

    /// The memory that it holds, apart from any that its states own.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..])
            + size_of_val(&self.h[..])
            + size_of_val(&self.space.states[..])
            + size_of_val(&self.space.steps[..])
    }

    /// Each state's true cost to the nearest goal.
    pub fn costs_to_go(&self) -> Vec<Option<Cost>> {
        self.space.costs_to_go(|state| self.is_goal[*state])
    }

    pub fn solutions(&self, most_listed: usize, meter: &mut Meter) -> Result<Solutions, Limit> {
        let mut solutions = Solutions {
            count: 0,
            listed: Vec::new(),
        };
        let mut listed_states = 0;
        let add = |path: &[u32]| {
            solutions.count += 1;
            if solutions.listed.len() < most_listed && listed_states < MAX_LISTED_STATES {
                listed_states += path.len();
                solutions.listed.push(path.to_vec());
            }
        };
        self.space
            .each_solution(|state| self.is_goal[*state], meter, add)?;
        solutions.listed.sort_by_key(Vec::len);
        Ok(solutions)
    }

    pub fn states_along<'a>(&'a self, path: &'a [u32]) -> impl Iterator<Item = &'a D::State> {
        path.iter().map(|index| &self.states[*index as usize])
    }

    /// The moves along a path, if the steps are labelled.
    pub fn moves_along(&self, path: &[u32]) -> Option<Vec<&D::Move>> {
        let moves = self.moves.as_ref()?;
        let move_between = |ends: &[u32]| {
            let steps = &self.space.steps;
            let first = steps.partition_point(|step| step.from < ends[0]);
            let later = steps[first..].iter().position(|step| step.to == ends[1])?;
            Some(&moves[first + later])
        };
        path.windows(2).map(move_between).collect()
    }
}

fn explore_from_goals<P: Reversible>(
    problem: &P,
    most: usize,
    meter: &mut Meter,
) -> Result<Space<P::State>, Limit> {
    let mut space = Space::explore(&Backward::new(problem), problem.goals(), most, meter)?;
    for step in &mut space.steps {
        std::mem::swap(&mut step.from, &mut step.to);
    }
    if !space.is_whole {
        // The walks need a set of the states, and add as many again at most.
        let state_bytes = size_of::<P::State>() + problem.heap_bytes();
        meter.budget.require(3 * space.states.len() * state_bytes)?;
        add_random_walks(problem, &mut space, WALKS.min(most / WALK_LENGTH));
    }
    Ok(space)
}

/// Adds seeded walks away from the goal, so that a sample has distant states too.
fn add_random_walks<P: Reversible>(problem: &P, space: &mut Space<P::State>, walks: usize) {
    let mut listed: FxHashSet<P::State> = space.states.iter().cloned().collect();
    let mut random = Random::new(0);
    let near_goal = space.states.len();
    for _ in 0..walks {
        let mut here = random.below(near_goal) as u32;
        for _ in 0..WALK_LENGTH {
            let mut parents = Vec::new();
            problem.predecessors(&space.states[here as usize], |parent, cost| {
                if !listed.contains(&parent) {
                    parents.push((parent, cost));
                }
            });
            let Some((parent, cost)) = random.pick(&parents).cloned() else {
                break;
            };
            let from = space.states.len() as u32;
            listed.insert(parent.clone());
            space.states.push(parent);
            space.steps.push(Transition {
                from,
                to: here,
                cost,
            });
            here = from;
        }
    }
}
