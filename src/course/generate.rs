//! Drawing problems from a seed until one is fit to set.

use super::exercise::{Exercise, Terms, Topic, worked};
use crate::games::tree::Tree;
use crate::grid::{Direction, Grid};
use crate::lab::{Report, usual_goal};
use crate::notation::{Named, Result, bail, named_enum};
use crate::problems::graph::{Edge, GraphDescription};
use crate::problems::puzzle::Board;
use crate::random::Random;
use crate::search::{Algorithm, Cost, Status};

const ATTEMPTS: usize = 40_000;

named_enum! {
    pub(crate) enum Difficulty { Medium = "medium", Easy = "easy", Hard = "hard" }
}

impl Difficulty {
    fn pick<T>(self, easy: T, medium: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

/// `is_new` lets a class's sheets all differ.
pub(crate) fn generate(
    terms: &Terms,
    difficulty: Difficulty,
    seed: u64,
    is_new: &dyn Fn(&str) -> bool,
) -> Result<Exercise> {
    let mut random = Random::new(seed);
    for attempt in 0..ATTEMPTS {
        // There are few short puzzles, so a large class needs longer ones.
        let extra = if terms.topic == Topic::Puzzle {
            attempt / 100
        } else {
            0
        };
        let problem = match terms.topic {
            Topic::Graph => graph(difficulty.pick(6, 8, 10), &mut random)?,
            Topic::Maze => maze(difficulty, &mut random),
            Topic::Puzzle => puzzle(
                terms,
                difficulty.pick(4, 6, 9) + random.below(2 + extra),
                &mut random,
            )?,
            Topic::Tree => {
                let (depth, branching) = difficulty.pick((3, 2), (4, 2), (3, 3));
                Tree::random(depth, branching, &mut random)?.to_string()
            }
        };
        let exercise = terms.exercise(&problem)?;
        if is_new(&exercise.problem()) && is_fit(&exercise, terms.topic, difficulty, extra)? {
            return Ok(exercise);
        }
    }
    bail!(
        "no {} fit to do by hand turned up under these rules; change the algorithms, the rules or the difficulty",
        terms.topic
    )
}

fn is_fit(exercise: &Exercise, topic: Topic, difficulty: Difficulty, extra: usize) -> Result<bool> {
    let (lesson, algorithms) = match exercise {
        Exercise::Tree(analysis) => {
            return Ok([true, false].iter().all(|is_max| {
                analysis
                    .cuts()
                    .any(|cut| analysis.tree.is_max(cut.node) == *is_max)
            }));
        }
        Exercise::Path(lesson, algorithms) => (lesson, algorithms),
    };
    let most = match topic {
        Topic::Graph => difficulty.pick(10, 14, 18),
        Topic::Maze => difficulty.pick(14, 22, 32),
        _ if algorithms.iter().all(|algorithm| algorithm.is_informed()) => {
            difficulty.pick(8, 12, 18) + extra
        }
        _ => 40,
    };
    let mut orders = Vec::new();
    for algorithm in algorithms {
        let report = worked(
            lesson,
            &[*algorithm],
            if topic == Topic::Graph { most } else { 0 },
            most as u64,
        )?
        .remove(0);
        let is_long_enough = report
            .answer
            .as_ref()
            .is_some_and(|answer| answer.moves.len() >= if topic == Topic::Graph { 2 } else { 3 });
        let is_distinct = topic != Topic::Graph
            || !orders.contains(&report.order)
            || !Algorithm::CLASSIC.contains(algorithm);
        if report.status != Status::Solved
            || !is_long_enough
            || !is_distinct
            || algorithm.uses_priority() && has_tie(&report)
        {
            return Ok(false);
        }
        orders.push(report.order);
    }
    Ok(true)
}

fn has_tie(report: &Report) -> bool {
    report.trace.iter().any(|trace| {
        trace.steps.iter().any(|step| {
            step.frontier
                .windows(2)
                .any(|pair| trace.nodes[pair[0]].f == trace.nodes[pair[1]].f)
        })
    })
}

/// Arrows lead from S toward G, a few places at a time, and h is consistent.
fn graph(count: usize, random: &mut Random) -> Result<String> {
    let mut graph = GraphDescription::default();
    for name in std::iter::once('S')
        .chain("ABCDEFHJ".chars().take(count - 2))
        .chain(['G'])
    {
        graph.node(&name.to_string())?;
    }
    let mut pairs: Vec<(usize, usize)> = vec![(0, 1), (0, 2)];
    pairs.extend((1..count).map(|to| (random.between(to.saturating_sub(3), to - 1), to)));
    pairs.extend(
        (0..count - 1).map(|from| (from, random.between(from + 1, (from + 3).min(count - 1)))),
    );
    pairs.sort_unstable();
    pairs.dedup();
    let costs: Vec<usize> = pairs.iter().map(|_| random.between(1, 9)).collect();
    let mut h = vec![0; count];
    for node in (0..count - 1).rev() {
        let most = pairs
            .iter()
            .zip(&costs)
            .filter(|(pair, _)| pair.0 == node)
            .map(|(pair, cost)| cost + h[pair.1])
            .min()
            .unwrap_or(0);
        h[node] = random.between(most.saturating_sub(3).max(1), most);
    }
    // The letters are dealt out at random, so that the alphabet gives no hint of the way.
    let mut ids: Vec<usize> = (0..count).collect();
    random.shuffle(&mut ids[1..count - 1]);
    let edge = |(&(from, to), &cost): (&(usize, usize), &usize)| Edge {
        from: ids[from],
        to: ids[to],
        cost: Cost::from(cost as u32),
        both_ways: false,
    };
    graph.edges = pairs.iter().zip(&costs).map(edge).collect();
    graph
        .edges
        .sort_by_key(|edge| (edge.from, graph.nodes[edge.to].name.clone()));
    (0..count).for_each(|node| graph.nodes[ids[node]].h = Cost::from(h[node] as u32));
    (graph.start, graph.nodes[count - 1].is_goal) = (Some(0), true);
    Ok(graph.to_string())
}

fn maze(difficulty: Difficulty, random: &mut Random) -> String {
    let grid = difficulty.pick(Grid::new(4, 4), Grid::new(5, 5), Grid::new(6, 7));
    let mut symbols: Vec<char> = (0..grid.cells())
        .map(|_| if random.chance(0.3) { '#' } else { '.' })
        .collect();
    if difficulty == Difficulty::Hard {
        (0..3).for_each(|_| {
            symbols[random.below(grid.cells())] = char::from(b'0' + random.between(2, 5) as u8)
        });
    }
    symbols[grid.cell(random.below(grid.rows), random.below(2))] = 'S';
    symbols[grid.cell(random.below(grid.rows), grid.columns - 1)] = 'G';
    symbols
        .chunks(grid.columns)
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect()
}

fn puzzle(terms: &Terms, moves: usize, random: &mut Random) -> Result<String> {
    let grid = Grid::new(3, 3);
    let goal = terms
        .rules
        .iter()
        .find(|rule| rule.0 == "goal")
        .map(|rule| Board::parse_goal(&rule.1, grid))
        .transpose()?;
    let (mut board, mut last) = (
        goal.unwrap_or(Board::goal(grid, usual_goal(terms.course()?))),
        None,
    );
    for _ in 0..moves {
        let ways: Vec<(Direction, Board)> = Direction::ALL
            .iter()
            .filter(|way| Some(way.opposite()) != last)
            .filter_map(|way| Some((*way, board.after([*way])?)))
            .collect();
        let (way, next) = ways[random.below(ways.len())].clone();
        (last, board) = (Some(way), next);
    }
    Ok(board.to_string())
}
