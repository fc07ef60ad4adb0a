//! Verdicts with no search: every position is listed, and captures spread back until none is new.

use crate::games::go::rules::Threats;
use crate::games::go::{Ending, Fight, Position, Verdict};
use rustc_hash::FxHashMap;

struct Edge {
    to: usize,
    is_retake: bool,
}

struct Graph<'a> {
    fight: &'a Fight,
    positions: Vec<Position>,
    edges: Vec<Vec<Edge>>,
}

pub(super) fn verdicts(fight: &Fight) -> Vec<(Position, Verdict)> {
    let graph = Graph::of(fight);
    let without_threats = graph.captured(Threats::NONE, &[]);
    let [mut against_attacker, mut against_defender] = [without_threats.clone(), without_threats];
    for threats in 1..=Threats::DEFENDERS.0 {
        against_attacker = graph.captured(Threats(-threats), &against_attacker);
        against_defender = graph.captured(Threats(threats), &against_defender);
    }
    let verdict = |index: usize| match [against_attacker[index], against_defender[index]] {
        [_, true] => Verdict::Dead,
        [true, false] => Verdict::Ko,
        [false, false] => Verdict::Alive,
    };
    graph
        .positions
        .into_iter()
        .zip((0..).map(verdict))
        .collect()
}

impl<'a> Graph<'a> {
    fn of(fight: &'a Fight) -> Self {
        let mut positions = vec![fight.start.clone()];
        let mut indexes = FxHashMap::from_iter([(fight.start.clone(), 0)]);
        let mut edges = Vec::new();
        while let Some(position) = positions.get(edges.len()).cloned() {
            let mut own = Vec::new();
            if fight.terms.ending(&position).is_none() {
                for chosen in fight.terms.moves(&position) {
                    let next = position.after(chosen).unwrap();
                    let to = *indexes.entry(next.clone()).or_insert(positions.len());
                    if to == positions.len() {
                        positions.push(next);
                    }
                    own.push(Edge {
                        to,
                        is_retake: position.is_retake(chosen),
                    });
                }
            }
            edges.push(own);
        }
        Self {
            fight,
            positions,
            edges,
        }
    }

    /// For each position, whether the target is captured. `poorer` is the same with a threat less.
    fn captured(&self, threats: Threats, poorer: &[bool]) -> Vec<bool> {
        let terms = &self.fight.terms;
        let is_gone = |position| terms.ending(position) == Some(Ending::Captured);
        let mut captured: Vec<bool> = self.positions.iter().map(is_gone).collect();
        loop {
            let before = captured.clone();
            for (index, edges) in self.edges.iter().enumerate().rev() {
                let attacks = terms.attacks(self.positions[index].turn);
                let mut results = edges.iter().filter_map(|edge| match edge.is_retake {
                    true => threats.spent(attacks).map(|_| poorer[edge.to]),
                    false => Some(captured[edge.to]),
                });
                if !edges.is_empty() {
                    captured[index] = if attacks {
                        results.any(|it| it)
                    } else {
                        results.all(|it| it)
                    };
                }
            }
            if captured == before {
                return captured;
            }
        }
    }
}
