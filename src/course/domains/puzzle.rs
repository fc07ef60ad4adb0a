//! Puzzle exercises: an 8-puzzle a few random moves from its goal.

use crate::course::{Draft, Drawable, Fitness, PathExercise, Terms};
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result};
use crate::problems::puzzle::Board;
use crate::random::Random;
use crate::search::Algorithm;
use crate::session::domains::puzzle::PuzzleDomain;

/// There are few short puzzles, so a large class needs longer ones.
const DRAFTS_FOR_EACH_EXTRA_MOVE: usize = 100;
const MOST_UNINFORMED_EXPANSIONS: usize = 40;

impl Drawable for PuzzleDomain {
    const USUAL_ALGORITHMS: &[Algorithm] = &[Algorithm::Greedy, Algorithm::AStar];
    const RULES: &[&str] = &["goal", "heuristic", "child-order"];

    fn draw(
        terms: &Terms<PathExercise<Self>>,
        draft: Draft,
        random: &mut Random,
    ) -> Result<String> {
        let moves = draft.difficulty.pick(4, 6, 9) + random.below(2 + extra_moves(draft));
        let grid = Grid::new(3, 3);
        let goal = match terms.rule("goal") {
            Some(goal) => Board::parse_goal(goal, grid)?,
            None => Board::goal(grid, Self::usual_goal(terms.course()?)),
        };
        Ok(scrambled(goal, moves, random).to_string())
    }

    fn fitness(algorithms: &[Algorithm], draft: Draft) -> Fitness {
        let most_expansions = if algorithms.iter().all(|algorithm| algorithm.is_informed()) {
            draft.difficulty.pick(8, 12, 18) + extra_moves(draft)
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

fn extra_moves(draft: Draft) -> usize {
    draft.rejected / DRAFTS_FOR_EACH_EXTRA_MOVE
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
