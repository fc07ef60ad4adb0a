//! One round of IDA* over pattern databases.
//!
//! `round` shares the work among threads, and `expand` makes the children of a batch of nodes.

mod expand;
mod round;

use super::answer::Answer;
use super::automaton::{Automaton, Lookback, State};
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use crate::problems::puzzle::patterns::{Patterns, TRANSPOSED, cell_of};
use expand::{Opening, Task};
use round::Round;

// Threads and a long automaton take time to start, so they wait until a search has proved large.
const EXPANSIONS_BEFORE_THREADS: u64 = 10_000;
const EXPANSIONS_BEFORE_LONG_LOOKBACK: u64 = 1_000_000;

/// Looks for a solution of `bound` moves, where none is shorter. Gives the cells that the blank
/// visits.
///
/// A node remembers only its first moves. So the rest of a long solution is found by searching
/// again from where those lead, at a tiny cost.
pub(super) fn search(
    patterns: &Patterns,
    homes: &[u8],
    bound: usize,
    threads: usize,
    meter: &mut Meter,
    answer: &mut Answer,
) -> Result<Option<Vec<u8>>, Limit> {
    let mut homes = homes.to_vec();
    let mut blank = cell_of(patterns.blank_home, &homes);
    let mut walk = vec![blank as u8];
    let mut moves_left = bound;
    while moves_left > 0 {
        let is_first_search = walk.len() == 1;
        let has_passed = |expansions| is_first_search && answer.counts.expanded > expansions;
        let lookback = if has_passed(EXPANSIONS_BEFORE_LONG_LOOKBACK) {
            Lookback::Long
        } else {
            Lookback::Short
        };
        let threads = if has_passed(EXPANSIONS_BEFORE_THREADS) {
            threads
        } else {
            1
        };
        let automaton = Automaton::get(patterns.grid, lookback);
        let round = Round {
            task: Task {
                patterns,
                automaton: &automaton,
                bound: moves_left,
            },
            activity: answer.activity(),
            threads,
            is_own_mirror_image: is_own_mirror_image(patterns.grid, &homes, blank),
        };
        let Some(opening) = round.run(&homes, blank, meter, &mut answer.counts)? else {
            return Ok(None);
        };
        let mut state = State::start(blank);
        for depth in 0..moves_left.min(Opening::MAX_MOVES) {
            state = automaton.moves[state.number()].list[opening.choice(depth)];
            homes.swap(blank, state.blank());
            blank = state.blank();
            walk.push(blank as u8);
            moves_left -= 1;
        }
    }
    Ok(Some(walk))
}

/// Whether swapping rows and columns, in the board and in its goal, gives the same puzzle.
fn is_own_mirror_image(grid: Grid, homes: &[u8], blank: usize) -> bool {
    let image = |cell: usize| grid.mirrored(cell, TRANSPOSED);
    let home = |cell: usize| usize::from(homes[cell]);
    grid.rows == grid.columns
        && image(blank) == blank
        && (0..homes.len()).all(|cell| home(image(cell)) == image(home(cell)))
}
