//! Every algorithm under every mix of rules, on thousands of small random graphs.

mod reference;
mod sample;

use super::observer::{Fate, Observer, Round, StepEnd, Visit};
use super::*;
use crate::notation::Named;
use crate::random::Random;
use sample::{Edge, Sample};
use std::collections::{BTreeSet, HashSet};

/// Tree search may loop, so every search stops after this many expansions.
const MOST_EXPANSIONS: u64 = 60;

#[derive(Debug, PartialEq)]
enum Event {
    Round(Round),
    Generated(usize, Fate),
    Pushed(usize),
    Taken(usize),
    GoalTested(usize, bool),
    StepDone(StepEnd),
}

/// Records events by state, and holds each step's frontier to what the events before it said.
#[derive(Default)]
struct Recorder {
    events: Vec<Event>,
    /// By node id.
    states: Vec<usize>,
    /// Ids that were pushed, and not yet taken or dropped.
    pushed: BTreeSet<usize>,
    /// If set, it breaks the ties.
    random: Option<Random>,
    chosen: Option<usize>,
}

impl Recorder {
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        for event in &self.events {
            if let Event::Taken(state) = event {
                order.push(*state);
            }
        }
        order
    }
}

impl Observer<usize> for Recorder {
    fn round(&mut self, round: Round) {
        self.events.push(Event::Round(round));
    }

    fn generated(&mut self, node: Visit<usize>, fate: Fate) {
        self.states.resize(self.states.len().max(node.id + 1), 0);
        self.states[node.id] = *node.state;
        self.events.push(Event::Generated(*node.state, fate));
    }

    fn pushed(&mut self, id: usize) {
        self.pushed.insert(id);
        self.events.push(Event::Pushed(self.states[id]));
    }

    fn dropped(&mut self, node: Visit<usize>, _fate: Fate) {
        assert!(self.pushed.remove(&node.id));
    }

    fn taken(&mut self, node: Visit<usize>) -> bool {
        assert!(self.pushed.remove(&node.id));
        assert!(self.chosen.take().is_none_or(|chosen| chosen == node.id));
        self.events.push(Event::Taken(*node.state));
        true
    }

    fn goal_tested(&mut self, id: usize, is_goal: bool) {
        self.events
            .push(Event::GoalTested(self.states[id], is_goal));
    }

    fn wants_frontier(&self) -> bool {
        true
    }

    fn step_done(&mut self, end: StepEnd, frontier: &mut dyn Iterator<Item = usize>, len: usize) {
        let frontier: BTreeSet<usize> = frontier.collect();
        assert_eq!(frontier.len(), len);
        assert!(frontier.is_subset(&self.pushed));
        self.events.push(Event::StepDone(end));
    }

    fn steers(&self) -> bool {
        self.random.is_some()
    }

    fn choose(&mut self, tied: &[Visit<usize>]) -> usize {
        let index = self.random.as_mut().unwrap().below(tied.len());
        self.chosen = Some(tied[index].id);
        index
    }
}

/// `None` if the sample cannot be searched in that way.
fn search(sample: &Sample, rules: &Rules, recorder: &mut Recorder) -> Option<Outcome<usize>> {
    let budget = Budget {
        nodes: Some(MOST_EXPANSIONS),
        ..Budget::default()
    };
    observed(sample, rules, &budget, recorder).ok()
}

fn any_options(random: &mut Random) -> Options {
    Options {
        goal_test: random.pick(GoalTest::ALL).copied(),
        duplicates: random.pick(Duplicates::ALL).copied(),
        ties: random.pick(Ties::ALL).copied(),
        dfs_child: random.pick(DfsChild::ALL).copied(),
        depth_limit: random.chance(0.3).then(|| random.below(4) as u32),
        ..Options::default()
    }
}

#[test]
fn every_mix_of_rules_gives_the_trace_that_the_manual_describes() {
    for seed in 0..4000 {
        let sample = Sample::random(seed);
        let options = any_options(&mut Random::new(!seed));
        for algorithm in Algorithm::CLASSIC {
            let rules = options.rules(algorithm);
            let mut recorder = Recorder::default();
            let counts = search(&sample, &rules, &mut recorder).unwrap().counts;
            let expected = reference::trace(&sample, &rules, MOST_EXPANSIONS);
            let case = format!("seed {seed}, {algorithm}");
            assert_eq!(recorder.order(), expected.order, "{case}");
            assert_eq!(counts.taken, expected.order.len() as u64, "{case}");
            assert_eq!(counts.expanded, expected.expanded, "{case}");
            assert_eq!(counts.generated, expected.generated, "{case}");
            assert_eq!(counts.max_frontier, expected.max_frontier, "{case}");
        }
    }
}

#[test]
fn paths_are_real_and_claims_of_optimal_or_unsolvable_are_true() {
    let mut claim_optimal = HashSet::new();
    for seed in 0..3000 {
        let sample = Sample::random(seed);
        let cheapest = sample.costs_to_go()[0].map(Cost::from);
        let mut random = Random::new(!seed);
        let mut options = Options::default();
        if random.chance(0.5) {
            options = any_options(&mut random);
        }
        options.backward = random.chance(0.2);
        let steers = random.chance(0.3);
        for &algorithm in Algorithm::ALL {
            let case = format!("seed {seed}, {algorithm}");
            let mut recorder = Recorder {
                random: steers.then(|| Random::new(seed)),
                ..Recorder::default()
            };
            let Some(outcome) = search(&sample, &options.rules(algorithm), &mut recorder) else {
                continue;
            };
            if outcome.status == Status::Exhausted {
                assert_eq!(cheapest, None, "{case}");
            }
            if let Some(solution) = outcome.solution {
                assert!(sample.is_solved_by(&solution), "{case}");
                if solution.optimal {
                    assert_eq!(Some(solution.cost), cheapest, "{case}");
                    claim_optimal.insert(algorithm.name());
                }
            }
        }
    }
    let expected = "auto bfs ucs astar iddfs idastar bnb bidir";
    assert_eq!(claim_optimal, expected.split(' ').collect());
}

/// Two steps from 0 to 1, the later one cheaper, and a dear one straight to the goal.
fn twin_edges() -> Sample {
    let edge = |from, to, cost| Edge { from, to, cost };
    let edges = vec![edge(0, 1, 5), edge(0, 1, 3), edge(0, 2, 9), edge(1, 2, 1)];
    Sample::new(edges, vec![0, 0, 0])
}

#[test]
fn the_observer_hears_each_line_of_the_loop_in_order() {
    let mut recorder = Recorder::default();
    let rules = Options::default().rules(Algorithm::Ucs);
    search(&twin_edges(), &rules, &mut recorder);
    let expected = [
        Event::Generated(0, Fate::Kept),
        Event::Pushed(0),
        Event::Taken(0),
        Event::GoalTested(0, false),
        Event::Generated(1, Fate::Kept),
        Event::Generated(1, Fate::Cheaper),
        Event::Generated(2, Fate::Kept),
        Event::Pushed(1),
        Event::Pushed(2),
        Event::StepDone(StepEnd::Expanded),
        Event::Taken(1),
        Event::GoalTested(1, false),
        Event::Generated(2, Fate::Cheaper),
        Event::Pushed(2),
        Event::StepDone(StepEnd::Expanded),
        Event::Taken(2),
        Event::GoalTested(2, true),
        Event::StepDone(StepEnd::Goal),
    ];
    assert_eq!(recorder.events, expected);
}

#[test]
fn a_sibling_replaced_before_an_early_goal_was_never_on_the_frontier() {
    let options = Options {
        goal_test: Some(GoalTest::Generate),
        ..Options::default()
    };
    let mut recorder = Recorder::default();
    search(&twin_edges(), &options.rules(Algorithm::Ucs), &mut recorder);
    let last = recorder.events.last();
    assert_eq!(last, Some(&Event::StepDone(StepEnd::GoalChild)));
    assert!(recorder.pushed.is_empty());
}

#[test]
fn decimal_costs_tie_as_they_do_on_paper() {
    let sum = Cost::from_f64(0.1) + Cost::from_f64(0.2);
    assert_eq!(sum, Cost::from_f64(0.3));
}
