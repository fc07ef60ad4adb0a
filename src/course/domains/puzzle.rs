//! Puzzle exercises: an 8-puzzle a few random moves from its goal.

use crate::course::{Draft, Drawable, Fitness, PathExercise, Terms};
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result};
use crate::problems::puzzle::Board;
use crate::random::Random;
use crate::search::Algorithm;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::Domain;

/// How many 8-puzzles are 0, 1, 2 and more moves from a goal that has its blank in a corner.
const BOARDS_BY_MOVES: [usize; 21] = [
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993,
];
/// If no short puzzle is fit to set, longer ones are tried. A class's must stay alike for longer.
const DRAFTS_FOR_EACH_EXTRA_MOVE: usize = 100;
const DRAFTS_FOR_EACH_EXTRA_MOVE_IN_CLASS: usize = 1000;
const MOST_UNINFORMED_EXPANSIONS: usize = 40;

impl Drawable for PuzzleDomain {
    const USUAL_ALGORITHMS: &[Algorithm] = &[Algorithm::Greedy, Algorithm::AStar];
    const RULES: &[&str] = &["goal", "heuristic", "child-order"];

    fn draw(terms: &Terms<PathExercise<Self>>, draft: Draft, random: &mut Random) -> Result<Self> {
        let moves =
            usual_moves(draft) + moves_for_class(draft) + random.below(2 + extra_moves(draft));
        let grid = Grid::new(3, 3);
        let goal = match terms.rule("goal") {
            Some(goal) => Board::parse_goal(goal, grid)?,
            None => Board::goal(grid, Self::usual_goal(terms.course()?)),
        };
        Self::read(&scrambled(goal, moves, random).to_string(), terms.course()?)
    }

    fn fitness(algorithms: &[Algorithm], draft: Draft) -> Fitness {
        let most_expansions = if algorithms.iter().all(|algorithm| algorithm.is_informed()) {
            draft.difficulty.pick(8, 12, 18) + moves_for_class(draft) + extra_moves(draft)
        } else {
            MOST_UNINFORMED_EXPANSIONS
        };
        Fitness {
            most_expansions,
            fewest_moves: 3,
            is_clear_cut: false,
        }
    }
}

fn usual_moves(draft: Draft) -> usize {
    draft.difficulty.pick(4, 6, 9)
}

/// There are few short puzzles, so everyone in a large class gets a longer one.
fn moves_for_class(draft: Draft) -> usize {
    let needed = draft.class_size.unwrap_or(1);
    let moves = BOARDS_BY_MOVES.partition_point(|boards| *boards < needed);
    moves.saturating_sub(usual_moves(draft))
}

fn extra_moves(draft: Draft) -> usize {
    match draft.class_size {
        Some(_) => draft.rejected / DRAFTS_FOR_EACH_EXTRA_MOVE_IN_CLASS,
        None => draft.rejected / DRAFTS_FOR_EACH_EXTRA_MOVE,
    }
}

/// No move undoes the one before it.
fn scrambled(mut board: Board, moves: usize, random: &mut Random) -> Board {
    let mut last = None;
    for _ in 0..moves {
        let mut ways = Direction::ALL.to_vec();
        ways.retain(|way| Some(way.opposite()) != last && board.after([*way]).is_some());
        let way = ways[random.below(ways.len())];
        board = board.after([way]).expect("the move was tried just now");
        last = Some(way);
    }
    board
}
