use super::*;
use crate::lab::{Lesson, Report, Request, Task, Watch};
use crate::notation::Named;
use crate::problems::graph::{Edge, GraphDescription};
use crate::random::Random;
use std::collections::{HashMap, HashSet};

/// A graph from node 0 to its last node, with free steps, loops, twin edges and any h at all.
struct Sample {
    edges: Vec<(usize, usize, u32)>,
    h: Vec<u32>,
}

impl Sample {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let count = random.between(1, 7);
        let edges = (0..random.between(0, 2 * count + 2))
            .map(|_| {
                (
                    random.below(count),
                    random.below(count),
                    random.below(4) as u32,
                )
            })
            .collect();
        Self {
            edges,
            h: (0..count)
                .map(|node| {
                    if node + 1 == count {
                        0
                    } else {
                        random.below(4) as u32
                    }
                })
                .collect(),
        }
    }

    fn run(&self, algorithm: Algorithm, options: &Options) -> Option<Report> {
        let mut graph = GraphDescription::default();
        for (node, h) in self.h.iter().enumerate() {
            graph.node(&node.to_string()).unwrap();
            (graph.nodes[node].h, graph.nodes[node].is_goal) =
                ((*h).into(), node + 1 == self.h.len());
        }
        graph.edges = self
            .edges
            .iter()
            .map(|&(from, to, cost)| Edge {
                from,
                to,
                cost: cost.into(),
                both_ways: false,
            })
            .collect();
        graph.start = Some(0);
        let request = Request::watching(
            algorithm,
            options,
            Watch {
                order: true,
                ..Watch::default()
            },
        );
        Lesson::new(Task::Graph(graph.into()))
            .subject()
            .unwrap()
            .run(
                &request,
                &Budget {
                    nodes: Some(60),
                    ..Budget::default()
                },
            )
            .ok()
    }

    /// By Bellman and Ford.
    fn cheapest(&self) -> Option<u32> {
        let mut costs = HashMap::from([(0, 0)]);
        for &(from, to, cost) in self
            .edges
            .iter()
            .cycle()
            .take(self.edges.len() * self.h.len())
        {
            if let Some(through) = costs.get(&from).map(|before| before + cost) {
                costs
                    .entry(to)
                    .and_modify(|known| *known = through.min(*known))
                    .or_insert(through);
            }
        }
        costs.get(&(self.h.len() - 1)).copied()
    }

    /// The five steps of the manual, written as plainly as can be: the order, and the nodes generated.
    fn by_the_book(&self, rules: &Rules) -> (Vec<usize>, u64) {
        let (goal, is_early) = (self.h.len() - 1, rules.goal_test == GoalTest::Generate);
        let (mut frontier, mut order, mut generated, mut expansions) =
            (vec![(vec![0], 0, 0i64)], Vec::new(), 0, 0);
        let (mut added, mut expanded, mut clock) = (HashMap::from([(0, 0)]), HashSet::new(), 0);
        let is_lifo = rules.algorithm == Algorithm::Dfs
            || rules.algorithm.uses_priority() && rules.ties == Ties::Lifo;
        let rank = |(path, g, age): &(Vec<usize>, u32, i64)| {
            let (state, ranks) = (path[path.len() - 1], rules.algorithm.uses_priority());
            let f = [
                (Algorithm::Ucs, *g),
                (Algorithm::Greedy, self.h[state]),
                (Algorithm::AStar, g + self.h[state]),
            ]
            .iter()
            .find(|pair| pair.0 == rules.algorithm)
            .map(|pair| pair.1);
            let tie = [
                (Ties::Name, vec![state]),
                (Ties::Path, path.clone()),
                (Ties::LowH, vec![self.h[state] as usize]),
            ]
            .into_iter()
            .find(|pair| ranks && pair.0 == rules.ties)
            .map(|pair| pair.1);
            (f, tie, if is_lifo { -age } else { *age })
        };
        while let Some(next) = (0..frontier.len())
            .min_by_key(|index| rank(&frontier[*index]))
            .filter(|_| !is_early || goal != 0)
        {
            let (path, g, _) = frontier.remove(next);
            let state = path[path.len() - 1];
            if rules.duplicates == Duplicates::Closed && expanded.contains(&state) {
                continue;
            }
            order.push(state);
            if !is_early && state == goal
                || expansions == 60 && rules.depth_limit != Some(path.len() as u32 - 1)
            {
                break;
            }
            if rules.depth_limit == Some(path.len() as u32 - 1) {
                continue;
            }
            expansions += 1;
            expanded.insert(state);
            clock += 100;
            for (index, &(_, child, cost)) in
                (0..).zip(self.edges.iter().filter(|edge| edge.0 == state))
            {
                generated += 1;
                let is_better = added
                    .get(&child)
                    .is_none_or(|known| rules.algorithm.uses_priority() && g + cost < *known);
                match rules.duplicates {
                    Duplicates::Path if path.contains(&child) => continue,
                    Duplicates::Reached | Duplicates::Seen if !is_better => continue,
                    Duplicates::Seen if expanded.contains(&child) => continue,
                    Duplicates::Reached | Duplicates::Seen => {
                        frontier.retain(|entry| entry.0.last() != Some(&child))
                    }
                    _ => {}
                }
                if is_early && child == goal {
                    return (order, generated);
                }
                added.insert(child, g + cost);
                frontier.push((
                    [&path[..], &[child]].concat(),
                    g + cost,
                    clock
                        + if is_lifo && rules.dfs_child == DfsChild::First {
                            -index
                        } else {
                            index
                        },
                ));
            }
        }
        (order, generated)
    }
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
        let (sample, options) = (Sample::new(seed), any_options(&mut Random::new(!seed)));
        for algorithm in Algorithm::CLASSIC {
            let report = sample.run(algorithm, &options).unwrap();
            let order = report
                .order
                .unwrap()
                .iter()
                .map(|name| name.parse().unwrap())
                .collect();
            assert_eq!(
                (order, report.counts.generated),
                sample.by_the_book(&options.rules(algorithm)),
                "seed {seed}, {algorithm}"
            );
        }
    }
}

#[test]
fn paths_are_real_and_claims_of_optimal_or_unsolvable_are_true() {
    let mut claims = HashSet::new();
    for seed in 0..3000 {
        let (sample, mut random) = (Sample::new(seed), Random::new(!seed));
        let options = Options {
            backward: random.chance(0.2),
            ..if seed % 2 == 0 {
                any_options(&mut random)
            } else {
                Options::default()
            }
        };
        for (algorithm, report) in Algorithm::ALL
            .iter()
            .filter_map(|algorithm| Some((algorithm, sample.run(*algorithm, &options)?)))
        {
            let Some(answer) = report.answer else {
                assert!(
                    report.status != Status::Exhausted || sample.cheapest().is_none(),
                    "seed {seed}, {algorithm}"
                );
                continue;
            };
            let path: Vec<usize> = answer
                .path
                .iter()
                .map(|name| name.parse().unwrap())
                .collect();
            let costs = |step: &[usize]| {
                sample
                    .edges
                    .iter()
                    .filter(|edge| [edge.0, edge.1] == step)
                    .map(|edge| edge.2)
                    .collect::<Vec<_>>()
            };
            let [least, most] = [Iterator::min, Iterator::max].map(|pick| {
                path.windows(2)
                    .map(|step| pick(costs(step).into_iter()).unwrap())
                    .sum::<u32>()
            });
            assert_eq!((path[0], path[path.len() - 1]), (0, sample.h.len() - 1));
            assert!(
                (Cost::from(least)..=Cost::from(most)).contains(&answer.cost),
                "seed {seed}, {algorithm}"
            );
            if answer.optimal {
                assert_eq!(
                    Some(answer.cost),
                    sample.cheapest().map(Cost::from),
                    "seed {seed}, {algorithm}"
                );
                claims.insert(algorithm.name());
            }
        }
    }
    assert_eq!(
        claims,
        HashSet::from([
            "auto", "bfs", "ucs", "astar", "iddfs", "idastar", "bnb", "bidir"
        ])
    );
}

#[test]
fn decimal_costs_tie_as_they_do_on_paper() {
    assert_eq!(
        Cost::from_f64(0.1) + Cost::from_f64(0.2),
        Cost::from_f64(0.3)
    );
}
