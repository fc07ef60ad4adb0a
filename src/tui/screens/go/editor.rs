//! The changes that the editor makes to a problem.

use crate::games::go::{Board, Colour, Point, Problem, Region};
use crate::notation::{Result, bail};

/// Empty, black, white, and round again.
pub(super) fn cycle_stone(problem: &mut Problem, point: Point) {
    let stone = &mut problem.start.board.stones[point];
    *stone = match stone {
        None => Some(Colour::Black),
        Some(Colour::Black) => Some(Colour::White),
        Some(Colour::White) => None,
    };
    if problem.target == Some(point) {
        problem.target = None;
    }
    problem.name = None;
}

pub(super) fn mark_target(problem: &mut Problem, point: Point) -> Result<()> {
    if problem.start.board.stones[point].is_none() {
        bail!("the target is a stone; move to the string to be captured");
    }
    problem.target = Some(point);
    Ok(())
}

/// The first change starts from the region that was worked out.
pub(super) fn toggle_region(problem: &mut Problem, point: Point) -> Result<()> {
    let fight = problem.fight()?;
    let mut region = fight.region();
    match region.binary_search(&point) {
        Ok(place) => drop(region.remove(place)),
        Err(place) => region.insert(place, point),
    }
    problem.region = Some(Region::Points(region));
    problem.escape = fight.terms.escape;
    Ok(())
}

pub(super) fn clear(problem: &mut Problem) {
    *problem = Problem::new(Board::empty(problem.start.board.grid), problem.start.turn);
}
