use super::*;
use crate::budget::Budget;
use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::random::Random;
use crate::search::{self, Algorithm, Options, Problem};
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

fn any_board(grid: Grid, random: &mut Random) -> Board {
    let mut board = Board::goal(grid, UsualGoal::Last);
    random.shuffle(&mut board.tiles);
    board
}

/// The board after some random tries at a move.
fn wandered(from: &Board, tries: usize, random: &mut Random) -> Board {
    let mut board = from.clone();
    for _ in 0..tries {
        let direction = Direction::ALL[random.below(Direction::ALL.len())];
        board = board.after([direction]).unwrap_or(board);
    }
    board
}

/// Every board that can reach the goal, with its distance.
fn distances(goal: &Board) -> HashMap<Vec<u16>, usize> {
    let mut known = HashMap::from([(goal.tiles.clone(), 0)]);
    let mut queue = VecDeque::from([goal.clone()]);
    while let Some(board) = queue.pop_front() {
        let distance = known[&board.tiles];
        for &direction in Direction::ALL {
            if let Some(next) = board.after([direction])
                && let Entry::Vacant(unseen) = known.entry(next.tiles.clone())
            {
                unseen.insert(distance + 1);
                queue.push_back(next);
            }
        }
    }
    known
}

fn assert_solves(moves: &[Direction], start: &Board, goal: &Board) {
    let reached = start.after(moves.iter().copied());
    assert_eq!(reached.as_ref(), Some(goal), "{start} to {goal}");
}

/// The tuned solver's answer, after replaying it.
fn solved(setup: &Setup, budget: &Budget) -> solver::Answer {
    let answer = solver::solve(setup, budget);
    assert_solves(answer.moves.as_ref().unwrap(), &setup.start, &setup.goal);
    answer
}

fn optimal_length(setup: &Setup) -> usize {
    let answer = solved(setup, &Budget::default());
    assert!(answer.is_optimal(), "{} to {}", setup.start, setup.goal);
    answer.moves.unwrap().len()
}

fn assert_heuristics_are_admissible(setup: &Setup, distance: usize) {
    let grid = setup.start.grid;
    for &heuristic in Heuristic::ALL {
        let is_refused = heuristic == Heuristic::Pattern && grid.rows.min(grid.columns) == 1;
        if heuristic == Heuristic::Mismatch || is_refused {
            continue;
        }
        let mut setup = setup.clone();
        setup.heuristic = heuristic.into();
        let puzzle = Puzzle::<u64>::new(setup.clone()).unwrap();
        let estimate = puzzle.heuristic(&puzzle.start()).to_f64();
        assert!(
            estimate <= distance as f64,
            "{heuristic} on {}",
            setup.start
        );
    }
}

#[test]
fn small_boards_agree_with_breadth_first_search_for_any_goal() {
    let mut random = Random::new(1);
    let sizes = [
        (1, 4),
        (5, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
        (3, 3),
    ];
    for (rows, columns) in sizes {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        let distances = distances(&goal);
        for _ in 0..40 {
            let board = any_board(goal.grid, &mut random);
            let is_solvable = distances.contains_key(&board.tiles);
            assert_eq!(can_reach(&board, &goal), is_solvable, "{board} to {goal}");

            let start = goal.shuffled(&mut random);
            let distance = distances[&start.tiles];
            let setup = Setup::new(start.clone(), goal.clone());
            assert_eq!(optimal_length(&setup), distance, "{start} to {goal}");
            assert_heuristics_are_admissible(&setup, distance);
        }
    }
}

#[test]
fn larger_boards_agree_with_a_star_on_one_thread_or_two() {
    let mut random = Random::new(2);
    let sizes = [
        (4, 4),
        (4, 4),
        (3, 4),
        (5, 3),
        (2, 8),
        (2, 5),
        (5, 5),
        (4, 5),
        (6, 6),
    ];
    for (rows, columns) in sizes {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        for threads in [1, 2] {
            let start = wandered(&goal, 70, &mut random);
            let setup = Setup {
                prove: true,
                threads,
                heuristic: Heuristic::LinearConflict.into(),
                ..Setup::new(start.clone(), goal.clone())
            };
            let puzzle = Puzzle::<Box<[u16]>>::new(setup.clone()).unwrap();
            let textbook = search::solve(
                &puzzle,
                Algorithm::AStar,
                &Options::default(),
                &Budget::default(),
            );
            let length = textbook.unwrap().solution.unwrap().path.len() - 1;
            assert_eq!(optimal_length(&setup), length, "{start} to {goal}");
        }
    }
}

#[test]
fn boards_that_are_their_own_mirror_images_agree_with_breadth_first_search() {
    let goal = Board::goal(Grid::new(3, 3), UsualGoal::First);
    let image = |cell: usize| cell % 3 * 3 + cell / 3;
    let mut boards = distances(&goal);
    boards.retain(|tiles, _| {
        (0..9).all(|cell| usize::from(tiles[image(cell)]) == image(tiles[cell].into()))
    });
    assert!(boards.len() > 100);
    for (tiles, distance) in boards {
        let start = Board { tiles, ..goal };
        assert_eq!(optimal_length(&Setup::new(start, goal.clone())), distance);
    }
}

#[test]
fn korfs_first_instances_take_their_published_lengths() {
    for (board, length, threads) in [
        ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", 57, 2),
        ("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55, 1),
    ] {
        let start = Board::parse(board, None).unwrap();
        let goal = Board::goal(start.grid, UsualGoal::First);
        // One of the two ways round is searched from its other end.
        for (from, to) in [(&start, &goal), (&goal, &start)] {
            let mut setup = Setup::new(from.clone(), to.clone());
            setup.threads = threads;
            assert_eq!(optimal_length(&setup), length);
        }
    }
}

#[test]
fn every_shape_is_solved_by_the_human_method_and_by_auto() {
    let mut random = Random::new(3);
    let mut sizes = Vec::new();
    for rows in 1..=7 {
        sizes.extend((2..=7).map(|columns| (rows, columns)));
    }
    sizes.extend([(2, 100), (100, 2), (17, 18), (3, 90)]);
    let budget = Budget {
        time: Some(Duration::from_millis(60)),
        ..Budget::default()
    };
    for (rows, columns) in sizes {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        let boards = if goal.grid.cells() < 50 { 25 } else { 1 };
        for _ in 0..boards {
            let start = goal.shuffled(&mut random);
            assert_solves(&solver::human::solve(&start, &goal).moves, &start, &goal);
        }
        if goal.grid.cells() > 16 {
            let answer = solved(&Setup::new(goal.shuffled(&mut random), goal), &budget);
            assert_eq!(answer.stopped, None);
            assert!(answer.lower_bound <= answer.moves.unwrap().len());
        }
    }
}

#[test]
fn shuffling_draws_every_solvable_board_equally_often() {
    let goal = Board::goal(Grid::new(2, 2), UsualGoal::Last);
    let mut random = Random::new(4);
    let mut counts = HashMap::new();
    for _ in 0..12_000 {
        *counts.entry(goal.shuffled(&mut random).tiles).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 12);
    let is_near_a_thousand = |count| (880..1120).contains(count);
    assert!(counts.values().all(is_near_a_thousand), "{counts:?}");
}
