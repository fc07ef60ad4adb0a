//! Short solutions for boards too large to solve exactly: beam search, ever wider while time lasts.
//!
//! A `pass` is a breadth-first search that keeps only the best boards of each level, which are those
//! with the lowest `charges`. The `guide` keeps count of them from move to move. The wider the
//! beam, the shorter its solution tends to be.

mod charges;
mod guide;
mod pass;

use super::answer::Answer;
use super::approach::Approach;
use super::human::{self, Area};
use crate::budget::{Limit, Meter};
use crate::grid::{Direction, Grid};
use crate::problems::puzzle::board::Board;
use guide::MAX_CELLS;
use pass::{MAX_WIDTH, Pass};

const FIRST_WIDTH: usize = 64;
/// How much wider each trial pass is than the one before.
const TRIAL_GROWTH: usize = 4;
/// Trials go on while the time left would allow a pass this many times wider.
const ROOM_FOR_TRIAL: usize = 48;
/// The share of the time left that a pass plans to use. It finds nothing if it is cut short.
const PLANNED_SHARE: f64 = 0.8;
/// Here the beam comes so near the optimum that a pass from each end beats one of twice the width.
const MOST_CELLS_FOR_BOTH_ENDS: usize = 25;
/// Only the second of the two passes is at risk.
const PLANNED_SHARE_FOR_BOTH_ENDS: f64 = 0.9;

/// Improves `answer` until the meter runs out, or widening can gain no more.
pub(super) fn shorten(
    start: &Board,
    goal: &Board,
    meter: &mut Meter,
    answer: &mut Answer,
) -> Result<(), Limit> {
    let Reduced {
        opening,
        start,
        goal,
    } = reduce(start, goal);
    let mut approaches = vec![Approach::forward(&start, &goal)];
    let mut planned_share = PLANNED_SHARE;
    if start.tiles.len() <= MOST_CELLS_FOR_BOTH_ENDS {
        approaches.push(Approach::backward(&start, &goal));
        planned_share = PLANNED_SHARE_FOR_BOTH_ENDS;
    }
    let mut width = FIRST_WIDTH;
    while !answer.is_optimal() {
        let began = meter.seconds();
        for approach in &approaches {
            let mut pass = Pass {
                frame: &approach.frame,
                width,
                length_to_beat: answer.length() - opening.len(),
                meter,
                answer,
            };
            if let Some(walk) = pass.run(&approach.homes)? {
                answer.moves = Some([&opening[..], &approach.moves(walk)].concat());
            }
        }
        let took = meter.seconds() - began;
        let fits_time = width as f64 * planned_share * meter.seconds_left() / took;
        let bytes_each = pass::bytes_per_width(start.tiles.len(), answer.length() - opening.len());
        let fits_memory = meter.budget.memory as usize / bytes_each;
        let widest = (fits_time as usize).min(fits_memory).min(MAX_WIDTH);
        match next_width(width, widest) {
            Some(wider) => width = wider,
            None => break,
        }
    }
    Ok(())
}

/// Width is what pays, so after a few trial passes the last one gets all the time left.
fn next_width(width: usize, widest: usize) -> Option<usize> {
    let worth_a_pass = width + width / 4;
    if widest < worth_a_pass {
        None
    } else if widest > ROOM_FOR_TRIAL * width {
        Some(TRIAL_GROWTH * width)
    } else {
        Some(widest)
    }
}

/// A puzzle small enough for the beam, and the moves that lead to it.
struct Reduced {
    opening: Vec<Direction>,
    start: Board,
    goal: Board,
}

/// On a huge board, the beam takes over from the human method once few enough cells are left.
fn reduce(start: &Board, goal: &Board) -> Reduced {
    let unchanged = Reduced {
        opening: Vec::new(),
        start: start.clone(),
        goal: goal.clone(),
    };
    if start.tiles.len() <= MAX_CELLS {
        return unchanged;
    }
    let method = human::solve(start, goal);
    let mut stages = method.stages.iter();
    let Some(stage) = stages.find(|stage| stage.unsolved.size() <= MAX_CELLS) else {
        return unchanged;
    };
    let opening = method.moves[..stage.start].to_vec();
    let Some(reached) = start.after(opening.iter().copied()) else {
        return unchanged;
    };
    Reduced {
        opening,
        start: cropped(&reached, &stage.unsolved),
        goal: cropped(goal, &stage.unsolved),
    }
}

/// Part of a board as a board of its own, with its tiles renumbered in order.
fn cropped(board: &Board, area: &Area) -> Board {
    let tiles: Vec<u16> = area
        .cells(board.grid)
        .map(|cell| board.tiles[cell])
        .collect();
    let mut sorted = tiles.clone();
    sorted.sort_unstable();
    let renumbered = |tile: &u16| sorted.partition_point(|other| other < tile) as u16;
    Board {
        grid: Grid::new(area.rows.len(), area.columns.len()),
        tiles: tiles.iter().map(renumbered).collect(),
    }
}
