//! Short solutions for boards too large to solve exactly: beam search, ever wider while time lasts.
//!
//! A `pass` is a breadth-first search that keeps only the best boards of each level, as the `guide`
//! ranks them. The wider the beam, the shorter its solution tends to be.

mod guide;
mod pass;

use super::answer::Answer;
use super::human::{self, Area};
use crate::budget::{Limit, Meter};
use crate::grid::{Direction, Grid};
use crate::problems::puzzle::board::Board;
use crate::problems::puzzle::patterns::Frame;
use guide::{Guide, MAX_CELLS};
use pass::{MAX_WIDTH, Pass};

const FIRST_WIDTH: usize = 64;
/// How much wider each trial pass is than the one before.
const TRIAL_GROWTH: usize = 4;
/// Trials go on while the time left would allow a pass this many times wider.
const ROOM_FOR_TRIAL: usize = 48;
/// The share of the time left that a pass plans to use. It finds nothing if it is cut short.
const PLANNED_SHARE: f64 = 0.8;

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
    let frame = Frame::new(&goal);
    let homes = frame.homes(&start.tiles);
    let guide = Guide::new(frame.grid, frame.blank);
    let mut width = FIRST_WIDTH;
    while !answer.is_optimal() {
        let began = meter.seconds();
        let length_to_beat = answer.length() - opening.len();
        let mut pass = Pass {
            guide: &guide,
            width,
            length_to_beat,
            meter,
            answer,
        };
        if let Some(walk) = pass.run(&homes)? {
            answer.moves = Some([&opening[..], &frame.moves(&walk)].concat());
        }
        let took = meter.seconds() - began;
        let fits_time = width as f64 * PLANNED_SHARE * meter.seconds_left() / took;
        let bytes_each = pass::bytes_per_width(homes.len(), answer.length() - opening.len());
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
