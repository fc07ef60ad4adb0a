//! The five steps of the manual, written with lists and no thought for speed.

use super::sample::Sample;
use crate::search::{Algorithm, DfsChild, Duplicates, GoalTest, Rules, Ties};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub(super) struct Trace {
    pub order: Vec<usize>,
    pub expanded: u64,
    pub generated: u64,
    pub max_frontier: usize,
}

struct Entry {
    state: usize,
    path: Vec<usize>,
    g: u32,
}

/// The lowest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord, Default)]
struct Rank {
    f: u32,
    tie_break: Vec<usize>,
}

fn rank(sample: &Sample, rules: &Rules, entry: &Entry) -> Rank {
    let h = sample.h[entry.state];
    let f = match rules.algorithm {
        Algorithm::Ucs => entry.g,
        Algorithm::Greedy => h,
        Algorithm::AStar => entry.g + h,
        _ => return Rank::default(),
    };
    let tie_break = match rules.ties {
        Ties::Name => vec![entry.state],
        Ties::Path => entry.path.clone(),
        Ties::LowH => vec![h as usize],
        Ties::Fifo | Ties::Lifo => Vec::new(),
    };
    Rank { f, tie_break }
}

pub(super) fn trace(sample: &Sample, rules: &Rules, most_expansions: u64) -> Trace {
    let tests_early = rules.goal_test == GoalTest::Generate;
    let compares_costs = rules.algorithm.uses_priority();
    let is_newest_first =
        rules.algorithm == Algorithm::Dfs || (compares_costs && rules.ties == Ties::Lifo);
    let mut trace = Trace {
        max_frontier: 1,
        ..Trace::default()
    };
    if tests_early && sample.goal == 0 {
        return trace;
    }
    // Among equal ranks, the earlier in this list goes first.
    let mut frontier = vec![Entry {
        state: 0,
        path: vec![0],
        g: 0,
    }];
    let mut best_g = HashMap::from([(0, 0)]);
    let mut expanded = HashSet::new();

    while let Some(next) = (0..frontier.len()).min_by_key(|&at| rank(sample, rules, &frontier[at]))
    {
        let node = frontier.remove(next);
        if rules.duplicates == Duplicates::Closed && expanded.contains(&node.state) {
            continue;
        }
        trace.order.push(node.state);
        if !tests_early && node.state == sample.goal {
            break;
        }
        if rules.depth_limit == Some(node.path.len() as u32 - 1) {
            continue;
        }
        if trace.expanded == most_expansions {
            break;
        }
        trace.expanded += 1;
        expanded.insert(node.state);

        let mut children: Vec<Entry> = Vec::new();
        for edge in sample.edges_from(node.state) {
            trace.generated += 1;
            let state = edge.to;
            let g = node.g + edge.cost;
            let known = best_g.get(&state);
            let is_better = known.is_none_or(|known| compares_costs && g < *known);
            match rules.duplicates {
                Duplicates::Path if node.path.contains(&state) => continue,
                Duplicates::Reached | Duplicates::Seen | Duplicates::Lazy if !is_better => continue,
                Duplicates::Seen if expanded.contains(&state) => continue,
                Duplicates::Reached | Duplicates::Seen => {
                    frontier.retain(|entry| entry.state != state);
                    children.retain(|entry| entry.state != state);
                }
                _ => {}
            }
            if tests_early && state == sample.goal {
                return trace;
            }
            best_g.insert(state, g);
            let path = [&node.path[..], &[state]].concat();
            children.push(Entry { state, path, g });
        }

        if is_newest_first {
            if rules.dfs_child == DfsChild::Last {
                children.reverse();
            }
            frontier.splice(..0, children);
        } else {
            frontier.extend(children);
        }
        trace.max_frontier = trace.max_frontier.max(frontier.len());
    }
    trace
}
