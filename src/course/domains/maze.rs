//! Maze exercises: a small field with scattered walls, crossed from left to right.

use crate::course::{Difficulty, Draft, Drawable, Fitness, PathExercise, Terms};
use crate::grid::Grid;
use crate::notation::Result;
use crate::random::Random;
use crate::search::Algorithm;
use crate::session::domains::maze::MazeDomain;
use crate::session::paths::Domain;

const SHARE_OF_WALLS: f64 = 0.3;
/// How many cells of a hard maze cost more than 1.
const COSTLY_CELLS: usize = 3;
/// The start is in one of this many columns on the left.
const START_COLUMNS: usize = 2;

impl Drawable for MazeDomain {
    const USUAL_ALGORITHMS: &[Algorithm] = &[
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::Greedy,
        Algorithm::AStar,
    ];
    const RULES: &[&str] = &["heuristic", "child-order"];

    fn draw(_: &Terms<PathExercise<Self>>, draft: Draft, random: &mut Random) -> Result<Self> {
        let difficulty = draft.difficulty;
        let grid = difficulty.pick(Grid::new(4, 4), Grid::new(5, 5), Grid::new(6, 7));
        let mut symbols = vec!['.'; grid.cells()];
        for symbol in &mut symbols {
            if random.chance(SHARE_OF_WALLS) {
                *symbol = '#';
            }
        }
        if difficulty == Difficulty::Hard {
            for _ in 0..COSTLY_CELLS {
                let cost = random.between(2, 5) as u8;
                symbols[random.below(grid.cells())] = char::from(b'0' + cost);
            }
        }
        let start = grid.cell(random.below(grid.rows), random.below(START_COLUMNS));
        let goal = grid.cell(random.below(grid.rows), grid.columns - 1);
        symbols[start] = 'S';
        symbols[goal] = 'G';

        let mut text = String::new();
        for row in symbols.chunks(grid.columns) {
            text.extend(row);
            text.push('\n');
        }
        Self::read(&text, None)
    }

    fn fitness(_: &[Algorithm], draft: Draft) -> Fitness {
        Fitness {
            most_expansions: draft.difficulty.pick(14, 22, 32),
            fewest_moves: 3,
            is_clear_cut: false,
        }
    }
}
