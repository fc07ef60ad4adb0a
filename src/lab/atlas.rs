//! A state space listed with names and estimates, for drawing, counting and auditing.

use super::Domain;
use crate::budget::{Limit, Meter};
use crate::random::Random;
use crate::search::space::{Space, Transition};
use crate::search::{Backward, Cost};
use rustc_hash::FxHashMap;

const WALKS: usize = 200;
const WALK_LENGTH: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Region {
    /// What the start can reach.
    Reachable,
    /// What can reach a goal. If that is too much: the states nearest the goal, and random walks
    /// out from them.
    Solvable,
}

pub(crate) struct Atlas {
    /// Its states are the indexes of the lists below.
    pub space: Space<usize>,
    pub names: Vec<String>,
    pub h: Vec<Cost>,
    pub is_goal: Vec<bool>,
    /// Each step's move, for small spaces.
    pub moves: Vec<String>,
}

impl Atlas {
    pub(super) fn new<D: Domain>(
        domain: &D,
        region: Region,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let most = if domain.heap_bytes() > 0 {
            most.min(20_000_000 / domain.heap_bytes())
        } else {
            most
        };
        let goals = domain.goals();
        let space = if region == Region::Reachable || goals.is_empty() {
            Space::explore(domain, vec![domain.start()], most, meter)?
        } else {
            let mut space = Space::explore(&Backward::new(domain), goals, most, meter)?;
            space
                .steps
                .iter_mut()
                .for_each(|step| *step = step.reversed());
            if !space.is_whole {
                wander(domain, &mut space, most);
            }
            space
        };
        let is_named = region == Region::Reachable
            && space.steps.len() <= 20_000
            && D::KIND == super::Kind::Riddle;
        let name = |step: &Transition| {
            domain
                .move_names(&[step.from, step.to].map(|id| space.states[id as usize].clone()))
                .concat()
        };
        Ok(Self {
            names: space
                .states
                .iter()
                .map(|state| domain.state_name(state))
                .collect(),
            h: space
                .states
                .iter()
                .map(|state| domain.heuristic(state))
                .collect(),
            is_goal: space
                .states
                .iter()
                .map(|state| domain.is_goal(state))
                .collect(),
            moves: if is_named {
                space.steps.iter().map(name).collect()
            } else {
                Vec::new()
            },
            space: Space {
                states: (0..space.states.len()).collect(),
                steps: space.steps,
                is_whole: space.is_whole,
            },
        })
    }

    pub fn costs_to_go(&self) -> Vec<Option<Cost>> {
        self.space.costs_to_go(|state| self.is_goal[*state])
    }

    /// Counts the loop-free solutions, and lists the first `most` as states' indexes.
    pub fn solutions(&self, most: usize, meter: &mut Meter) -> Result<(u64, Vec<Vec<u32>>), Limit> {
        let (mut count, mut listed) = (0, Vec::new());
        self.space.each_solution(
            |state| self.is_goal[*state],
            meter,
            |path| {
                count += 1;
                listed.extend((listed.len() < most).then(|| path.to_vec()));
            },
        )?;
        listed.sort_by_key(Vec::len);
        Ok((count, listed))
    }

    /// A path's moves where they are known, or else its states.
    pub fn describe(&self, path: &[u32]) -> Vec<String> {
        if self.moves.is_empty() {
            return path
                .iter()
                .map(|state| self.names[*state as usize].clone())
                .collect();
        }
        let step = |pair: &[u32]| {
            self.space
                .steps
                .iter()
                .position(|step| [step.from, step.to] == pair)
        };
        path.windows(2)
            .filter_map(step)
            .map(|step| self.moves[step].clone())
            .collect()
    }
}

/// Adds seeded random walks away from the goal, so that a sample has distant states too.
fn wander<D: Domain>(domain: &D, space: &mut Space<D::State>, most: usize) {
    let mut ids: FxHashMap<D::State, u32> = space.states.iter().cloned().zip(0..).collect();
    let (mut random, near) = (Random::new(0), space.states.len());
    for _ in 0..WALKS.min(most / WALK_LENGTH) {
        let mut here = random.below(near) as u32;
        for _ in 0..WALK_LENGTH {
            let mut parents = Vec::new();
            domain.predecessors(&space.states[here as usize], |parent, cost| {
                parents.push((parent, cost))
            });
            parents.retain(|(parent, _)| !ids.contains_key(parent));
            let Some((parent, cost)) = random.pick(&parents).cloned() else {
                break;
            };
            let id = space.states.len() as u32;
            ids.insert(parent.clone(), id);
            space.states.push(parent);
            space.steps.push(Transition {
                from: id,
                to: here,
                cost,
            });
            here = id;
        }
    }
}
