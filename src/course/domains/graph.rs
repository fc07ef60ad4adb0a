//! Graph exercises: arrows lead from S toward G, a few places at a time, and h is consistent.

use crate::course::{Draft, Drawable, Fitness, PathExercise, Switch, Terms};
use crate::notation::Result;
use crate::problems::graph::{Edge, GraphDescription, ReadOptions};
use crate::random::Random;
use crate::search::{Algorithm, Cost};
use crate::session::domains::graph::GraphDomain;

const UNDIRECTED: &str = "undirected";
/// The names between S and G.
const LETTERS: &str = "ABCDEFHJ";
/// How many places ahead an arrow may lead.
const LONGEST_ARROW: usize = 3;
const HIGHEST_COST: usize = 9;
/// How far h may fall short of the highest value that is consistent.
const H_SLACK: usize = 3;

impl Drawable for GraphDomain {
    const USUAL_ALGORITHMS: &[Algorithm] = &Algorithm::CLASSIC;
    const RULES: &[&str] = &["child-order"];
    const SWITCHES: &[Switch] = &[Switch {
        key: UNDIRECTED,
        help: deferred!("A graph's edges go both ways."),
    }];

    fn load(argument: &str, terms: &Terms<PathExercise<Self>>) -> Result<String> {
        let options = ReadOptions {
            undirected: terms.rule(UNDIRECTED).is_some(),
            ..ReadOptions::default()
        };
        let reading = GraphDescription::load(argument, options)?;
        Ok(reading.problem.to_string())
    }

    fn draw(terms: &Terms<PathExercise<Self>>, draft: Draft, random: &mut Random) -> Result<Self> {
        let count = draft.difficulty.pick(6, 8, 10);
        let arrows = arrows(count, random);
        let h = consistent_h(count, &arrows, random);
        let mut graph = named(&arrows, &h, random)?;
        if terms.rule(UNDIRECTED).is_some() {
            make_undirected(&mut graph);
        }
        Ok(Self::new(graph))
    }

    fn fitness(_: &[Algorithm], draft: Draft) -> Fitness {
        Fitness {
            most_expansions: draft.difficulty.pick(10, 14, 18),
            fewest_moves: 2,
            is_clear_cut: true,
        }
    }
}

/// An edge between two places on the way from the start, which is 0, to the goal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrow {
    from: usize,
    to: usize,
    cost: usize,
}

/// The start has a choice, and every place has a way in and a way on.
fn arrows(count: usize, random: &mut Random) -> Vec<Arrow> {
    let goal = count - 1;
    let arrow = |from, to| Arrow { from, to, cost: 0 };
    let mut arrows = vec![arrow(0, 1), arrow(0, 2)];
    for to in 1..=goal {
        let from = random.between(to.saturating_sub(LONGEST_ARROW), to - 1);
        arrows.push(arrow(from, to));
    }
    for from in 0..goal {
        let to = random.between(from + 1, (from + LONGEST_ARROW).min(goal));
        arrows.push(arrow(from, to));
    }
    arrows.sort_unstable();
    arrows.dedup();
    for arrow in &mut arrows {
        arrow.cost = random.between(1, HIGHEST_COST);
    }
    arrows
}

fn consistent_h(count: usize, arrows: &[Arrow], random: &mut Random) -> Vec<usize> {
    let mut h = vec![0; count];
    for place in (0..count - 1).rev() {
        let leaving = arrows.iter().filter(|arrow| arrow.from == place);
        let most = leaving.map(|arrow| arrow.cost + h[arrow.to]).min();
        let most = most.expect("every place has a way on");
        h[place] = random.between(most.saturating_sub(H_SLACK).max(1), most);
    }
    h
}

/// The letters are dealt out at random, so that the alphabet gives no hint of the way.
fn named(arrows: &[Arrow], h: &[usize], random: &mut Random) -> Result<GraphDescription> {
    let goal = h.len() - 1;
    let mut graph = GraphDescription::default();
    for name in format!("S{}G", &LETTERS[..goal - 1]).chars() {
        graph.node(&name.to_string())?;
    }
    graph.start = Some(0);
    graph.nodes[goal].is_goal = true;

    let mut node_at: Vec<usize> = (0..=goal).collect();
    random.shuffle(&mut node_at[1..goal]);
    for (place, h) in h.iter().enumerate() {
        graph.nodes[node_at[place]].h = Cost::from(*h as u32);
    }
    for arrow in arrows {
        graph.edges.push(Edge {
            from: node_at[arrow.from],
            to: node_at[arrow.to],
            cost: Cost::from(arrow.cost as u32),
            both_ways: false,
        });
    }
    let nodes = &graph.nodes;
    graph
        .edges
        .sort_by_key(|edge| (edge.from, &nodes[edge.to].name));
    Ok(graph)
}

/// Lowers h until it is consistent both ways, and keeps each node's neighbours in the alphabet's
/// order.
fn make_undirected(graph: &mut GraphDescription) {
    let GraphDescription { nodes, edges, .. } = graph;
    for edge in edges.iter_mut() {
        edge.both_ways = true;
        if nodes[edge.from].name > nodes[edge.to].name {
            std::mem::swap(&mut edge.from, &mut edge.to);
        }
    }
    edges.sort_by_key(|edge| (&nodes[edge.from].name, &nodes[edge.to].name));
    // As in Bellman and Ford's algorithm, one round for each node is enough.
    for _ in 0..nodes.len() {
        for edge in edges.iter() {
            nodes[edge.from].h = nodes[edge.from].h.min(nodes[edge.to].h + edge.cost);
            nodes[edge.to].h = nodes[edge.to].h.min(nodes[edge.from].h + edge.cost);
        }
    }
}
