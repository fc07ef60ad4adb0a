//! Balanced openings. Random stones near the centre mostly decide the game, so that a match played
//! from them would measure luck. These are drawn until a search finds neither side ahead.

use super::knowledge::Knowledge;
use super::position::Position;
use super::search::Searcher;
use super::table::Table;
use crate::budget::{Budget, Meter};
use crate::games::mnk::{Board, Variant};
use crate::grid::Grid;
use crate::random::Random;

const MIN_SIDE: usize = 10;
/// The stones lie in a square this wide.
const SPREAD: usize = 6;
const MIN_STONES: usize = 3;
const MAX_STONES: usize = 6;
/// The nodes of each search that an opening must pass, and the most points that it may find.
const TESTS: [(u64, i64); 2] = [(1_000, 120), (30_000, 60)];
const TABLE_MEMORY: u64 = 1 << 20;
/// About one draw in ten is balanced, so this many are all but never needed.
const MAX_DRAWS: usize = 200;

/// The cells of an opening for an empty board, if it is one of five in a row with room for one.
pub(crate) fn balanced(board: &Board, random: &mut Random) -> Option<Vec<usize>> {
    let Variant { grid, k, .. } = board.variant;
    if k != 5 || grid.rows.min(grid.columns) < MIN_SIDE {
        return None;
    }
    let mut draws = (0..MAX_DRAWS).map(|_| scattered(grid, random));
    draws.find(|cells| is_balanced(board, cells))
}

/// A few random cells near each other, anywhere but on the edge.
pub(super) fn scattered(grid: Grid, random: &mut Random) -> Vec<usize> {
    let top = random.between(1, grid.rows - SPREAD - 1);
    let left = random.between(1, grid.columns - SPREAD - 1);
    let cell = |place| grid.cell(top + place / SPREAD, left + place % SPREAD);
    let mut cells: Vec<usize> = (0..SPREAD * SPREAD).map(cell).collect();
    random.shuffle(&mut cells);
    cells.truncate(random.between(MIN_STONES, MAX_STONES));
    cells
}

fn is_balanced(board: &Board, cells: &[usize]) -> bool {
    let mut position = Position::new(board);
    for &cell in cells {
        position.play(position.spot(cell));
    }
    TESTS.into_iter().all(|(nodes, most)| {
        let budget = Budget {
            nodes: Some(nodes),
            memory: TABLE_MEMORY,
            ..Budget::default()
        };
        let mut searcher = Searcher::new(Knowledge::shipped(), Table::new(&budget));
        let choice = searcher.choose(&mut position, None, &mut Meter::start(&budget), 0);
        choice.is_ok_and(|choice| choice.score.is_some_and(|score| score.abs() <= most))
    })
}
