//! Testing a heuristic on a whole state space.

use super::verdict::Halt;
use crate::budget::Budget;
use crate::notation::bail;
use crate::search::Cost;
use crate::search::space::Transition;
use crate::session::paths::{Domain, Region, SearchTask, Solvable, StateGraph};

/// Enough for the 8-puzzle. Graphs and mazes are in memory already, and are always covered whole.
const MAX_BOARDS: usize = 200_000;
/// An expression is worked out in floats, so its last digits mean nothing.
const TOLERANCE: f64 = 1e-6;

/// Each example is the one nearest to a goal.
pub(crate) struct Audit<D: Domain> {
    /// How many states were tested.
    pub states: usize,
    /// Whether those are all that can reach a goal, so that a pass is a proof.
    pub is_whole: bool,
    pub overestimates: usize,
    pub overestimate: Option<Overestimate<D::State>>,
    pub inconsistency: Option<Inconsistency<D::State>>,
    pub dominance: Option<Dominance<D::State>>,
}

pub(crate) struct Estimate<State> {
    pub state: State,
    pub h: Cost,
}

pub(crate) struct Overestimate<State> {
    pub estimate: Estimate<State>,
    pub true_cost: Cost,
}

pub(crate) enum Inconsistency<State> {
    /// h falls by more than the step costs.
    Step {
        from: Estimate<State>,
        to: Estimate<State>,
        cost: Cost,
    },
    /// A goal's h is not 0.
    Goal(Estimate<State>),
}

/// How the heuristic compares with a rival.
pub(crate) struct Dominance<State> {
    /// The rival as the user wrote it.
    pub rival: String,
    pub above: Option<Difference<State>>,
    pub below: Option<Difference<State>>,
}

pub(crate) struct Difference<State> {
    pub own: Estimate<State>,
    pub rival_h: Cost,
}

impl<D: Domain> Audit<D> {
    pub fn passes(&self) -> bool {
        self.overestimate.is_none() && self.inconsistency.is_none()
    }
}

/// `rival` is another heuristic to test for dominance.
pub(crate) fn audit<D: Solvable>(
    task: &SearchTask<D>,
    rival: Option<&str>,
    budget: &Budget,
) -> Result<Audit<D>, Halt> {
    let mut rival_h = Vec::new();
    if let Some(rival) = rival {
        let setting = ("heuristic".to_owned(), rival.to_owned());
        rival_h = solvable_states(&task.clone().with(&[setting])?, budget)?.h;
    }
    let graph = solvable_states(task, budget)?;
    let survey = Survey {
        costs_to_go: graph.costs_to_go(),
        graph,
    };
    let states = survey.solvable().count();
    if states == 0 {
        bail!(
            "no goal is in reach, so there is nothing to hold the heuristic against; give a goal"
        );
    }
    let overestimate = survey.overestimated().min().map(|found| Overestimate {
        estimate: survey.estimate(found.index),
        true_cost: found.cost_to_go,
    });
    Ok(Audit {
        states,
        is_whole: survey.graph.space.is_whole,
        overestimates: survey.overestimated().count(),
        overestimate,
        inconsistency: survey.steep_step().or_else(|| survey.high_goal()),
        dominance: rival.map(|rival| survey.dominance(rival, &rival_h)),
    })
}

fn solvable_states<D: Solvable>(
    task: &SearchTask<D>,
    budget: &Budget,
) -> Result<StateGraph<D>, Halt> {
    let most = if D::HAS_BOARDS {
        MAX_BOARDS
    } else {
        usize::MAX
    };
    Ok(task.solver()?.state_graph(Region::Solvable, most, budget)?)
}

fn exceeds(value: Cost, limit: Cost) -> bool {
    value > limit + Cost::from_f64(TOLERANCE)
}

/// A state that can reach a goal. The nearest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SolvableState {
    cost_to_go: Cost,
    index: usize,
}

struct Survey<D: Domain> {
    graph: StateGraph<D>,
    costs_to_go: Vec<Option<Cost>>,
}

impl<D: Domain> Survey<D> {
    fn solvable(&self) -> impl Iterator<Item = SolvableState> {
        let costs = self.costs_to_go.iter().enumerate();
        costs.filter_map(|(index, cost)| cost.map(|cost_to_go| SolvableState { cost_to_go, index }))
    }

    fn overestimated(&self) -> impl Iterator<Item = SolvableState> {
        self.solvable()
            .filter(|state| exceeds(self.graph.h[state.index], state.cost_to_go))
    }

    fn estimate(&self, index: usize) -> Estimate<D::State> {
        Estimate {
            state: self.graph.states[index].clone(),
            h: self.graph.h[index],
        }
    }

    fn steep_step(&self) -> Option<Inconsistency<D::State>> {
        let h = |state: u32| self.graph.h[state as usize];
        let cost_by = |step: &Transition| Some(self.costs_to_go[step.to as usize]? + step.cost);
        let steps = self.graph.space.steps.iter();
        let step = steps
            .filter(|step| cost_by(step).is_some())
            .filter(|step| exceeds(h(step.from), step.cost + h(step.to)))
            .min_by_key(|step| (cost_by(step), step.from, step.to))?;
        Some(Inconsistency::Step {
            from: self.estimate(step.from as usize),
            to: self.estimate(step.to as usize),
            cost: step.cost,
        })
    }

    fn high_goal(&self) -> Option<Inconsistency<D::State>> {
        let mut overestimated = self.overestimated();
        let goal = overestimated.find(|state| self.graph.is_goal[state.index])?;
        Some(Inconsistency::Goal(self.estimate(goal.index)))
    }

    fn dominance(&self, rival: &str, rival_h: &[Cost]) -> Dominance<D::State> {
        let example = |high: &[Cost], low: &[Cost]| {
            let is_higher = |state: &SolvableState| exceeds(high[state.index], low[state.index]);
            let index = self.solvable().filter(is_higher).min()?.index;
            Some(Difference {
                own: self.estimate(index),
                rival_h: rival_h[index],
            })
        };
        Dominance {
            rival: rival.to_owned(),
            above: example(&self.graph.h, rival_h),
            below: example(rival_h, &self.graph.h),
        }
    }
}
