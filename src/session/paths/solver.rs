//! Running one method on one problem.

use super::cycle;
use super::recorder::Recorder;
use super::{
    Domain, Found, Method, Recording, Region, Report, Rule, Script, Searchable, StateGraph, Trace,
};
use crate::budget::{Budget, Limit, Meter};
use crate::notation::{Result, bail};
use crate::search::observer::Silent;
use crate::search::{self, Algorithm, Options, Rules, Status};

#[derive(Clone)]
pub(crate) struct Request<D: Domain> {
    pub method: Method,
    pub options: Options,
    pub recording: Recording,
    /// An order of states to hold the search to.
    pub script: Option<Script<D::State>>,
}

impl<D: Domain> Request<D> {
    pub fn new(method: Method, options: &Options) -> Self {
        Self {
            method,
            options: options.clone(),
            recording: Recording::default(),
            script: None,
        }
    }

    pub fn recorded(algorithm: Algorithm, options: &Options, recording: Recording) -> Self {
        Self {
            recording,
            ..Self::new(Method::Search(algorithm), options)
        }
    }
}

/// A problem that is ready to search. It hides how the states are packed.
pub(crate) trait Solver<D: Domain>: Send + Sync {
    fn run(&self, request: &Request<D>, budget: &Budget) -> Result<Report<D>>;

    /// The rules that [`Self::run`] would state.
    fn stated_rules(&self, algorithm: Algorithm, options: &Options) -> Vec<Rule>;

    /// A state as a student writes it, in the one form that traces use for it.
    fn recognise(&self, text: &str) -> Result<D::State>;

    /// That form of a state, which differs where pieces are interchangeable.
    fn canonical(&self, state: &D::State) -> Result<D::State>;

    fn is_goal_state(&self, state: &D::State) -> bool;

    /// The move that joins a node of a trace to its parent. A root has none.
    fn move_to(&self, trace: &Trace<D::State>, node: usize) -> Option<D::Move>;

    /// It stops soon after `most` states.
    fn state_graph(
        &self,
        region: Region,
        most: usize,
        budget: &Budget,
    ) -> std::result::Result<StateGraph<D>, Limit>;
}

impl<D: Domain, P: Searchable<D>> Solver<D> for P {
    fn run(&self, request: &Request<D>, budget: &Budget) -> Result<Report<D>> {
        let meter = Meter::start(budget);
        let algorithm = match request.method {
            Method::Search(algorithm) => algorithm,
            Method::Human if D::HAS_HUMAN_METHOD => Algorithm::Auto,
            Method::Human => {
                bail!("the human method is for sliding puzzles; choose another algorithm")
            }
        };
        let rules = rules_in_force(self, algorithm, &request.options);
        let shortcut = match request.script {
            None => self.shortcut(request.method, budget),
            Some(_) => None,
        };

        let mut recorder = Recorder::new(self, &rules, request.recording, request.script.as_ref())?;
        let is_searched = shortcut.is_none();
        let found = if let Some(found) = shortcut {
            found
        } else if recorder.is_idle() {
            Found::of_search(self, search::observed(self, &rules, budget, &mut Silent)?)
        } else {
            Found::of_search(self, search::observed(self, &rules, budget, &mut recorder)?)
        };

        let cycle = match found.status {
            Status::Stopped(Limit::Time | Limit::Nodes | Limit::Memory) => {
                cycle::find(self, &rules, budget.memory)
            }
            _ => None,
        };

        Ok(Report {
            cycle: cycle.map(|states| states.iter().map(|state| self.unpack(state)).collect()),
            method: request.method,
            rules: self.stated_rules(algorithm, &request.options),
            compared_heuristic: None,
            has_goal: self.has_goal(),
            start_h: self.heuristic(&self.start()),
            found,
            recorded: if is_searched {
                recorder.finish()
            } else {
                Default::default()
            },
            seconds: meter.seconds(),
        })
    }

    fn stated_rules(&self, algorithm: Algorithm, options: &Options) -> Vec<Rule> {
        if algorithm == Algorithm::Auto {
            return Vec::new();
        }
        let rules = rules_in_force(self, algorithm, options);
        let mut stated = Rule::stated(&rules);
        stated.extend(self.own_rules(algorithm));
        stated.retain(|rule| rules.uses_h() || !matches!(rule, Rule::Heuristic(_)));
        stated
    }

    fn recognise(&self, text: &str) -> Result<D::State> {
        Ok(self.unpack(&self.read_state(text)?))
    }

    fn canonical(&self, state: &D::State) -> Result<D::State> {
        Ok(self.unpack(&self.pack(state)?))
    }

    fn move_to(&self, trace: &Trace<D::State>, node: usize) -> Option<D::Move> {
        let node = &trace.nodes[node];
        let parent = trace.state(node.parent?);
        if trace.rules.backward || node.from_goal {
            self.move_from(&node.state, parent)
        } else {
            self.move_from(parent, &node.state)
        }
    }

    fn is_goal_state(&self, state: &D::State) -> bool {
        self.pack(state).is_ok_and(|state| self.is_goal(&state))
    }

    fn state_graph(
        &self,
        region: Region,
        most: usize,
        budget: &Budget,
    ) -> std::result::Result<StateGraph<D>, Limit> {
        StateGraph::new(self, region, most, &mut Meter::start(budget))
    }
}

fn rules_in_force<D: Domain>(
    problem: &impl Searchable<D>,
    algorithm: Algorithm,
    chosen: &Options,
) -> Rules {
    let mut options = match algorithm {
        // It follows no rules, but goes the way that it is asked to.
        Algorithm::Auto => Options {
            backward: chosen.backward,
            ..Options::default()
        },
        _ => chosen.clone(),
    };
    problem.complete_options(algorithm, &mut options);
    options.rules(algorithm)
}
