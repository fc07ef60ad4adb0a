use super::*;
use crate::budget::Budget;
use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::random::Random;
use crate::search::{self, Algorithm, Options, Problem};
use std::collections::{HashMap, VecDeque};
use std::time::Duration;

fn any_board(grid: Grid, random: &mut Random) -> Board {
    let mut board = Board::goal(grid, UsualGoal::Last);
    random.shuffle(&mut board.tiles);
    board
}

/// Every board that can reach the goal, with its distance.
fn distances(goal: &Board) -> HashMap<Vec<u16>, usize> {
    let (mut known, mut queue) = (
        HashMap::from([(goal.tiles.clone(), 0)]),
        VecDeque::from([(goal.clone(), 0)]),
    );
    while let Some((board, distance)) = queue.pop_front() {
        for next in Direction::ALL
            .iter()
            .filter_map(|direction| board.after([*direction]))
        {
            known.entry(next.tiles.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    known
}

/// Solves it, and replays the answer.
fn solved(setup: &Setup, budget: &Budget) -> (usize, solver::Answer) {
    let answer = solver::solve(setup, budget);
    let moves = answer.moves.clone().unwrap();
    assert_eq!(
        setup.start.after(moves.iter().copied()).as_ref(),
        Some(&setup.goal),
        "{} to {}",
        setup.start,
        setup.goal
    );
    (moves.len(), answer)
}

#[test]
fn small_boards_agree_with_breadth_first_search_for_any_goal() {
    let mut random = Random::new(1);
    for (rows, columns) in [
        (1, 4),
        (5, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (4, 2),
        (3, 3),
        (3, 3),
    ] {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        let distances = distances(&goal);
        for _ in 0..40 {
            let board = any_board(goal.grid, &mut random);
            assert_eq!(
                can_reach(&board, &goal),
                distances.contains_key(&board.tiles),
                "{board} to {goal}"
            );
            let board = goal.shuffled(&mut random);
            let (length, answer) =
                solved(&Setup::new(board.clone(), goal.clone()), &Budget::default());
            assert_eq!(
                (length, answer.is_optimal()),
                (distances[&board.tiles], true),
                "{board} to {goal}"
            );
            for heuristic in Heuristic::ALL
                .iter()
                .filter(|heuristic| **heuristic != Heuristic::Mismatch)
            {
                let puzzle = Puzzle::<u64>::new(Setup {
                    heuristic: (*heuristic).into(),
                    ..Setup::new(board.clone(), goal.clone())
                });
                assert!(
                    puzzle.is_ok_and(
                        |puzzle| puzzle.heuristic(&puzzle.start()).to_f64() <= length as f64
                    ) || rows.min(columns) == 1,
                    "{heuristic} on {board}"
                );
            }
        }
    }
}

#[test]
fn larger_boards_agree_with_a_star_on_one_thread_or_two() {
    let mut random = Random::new(2);
    for (rows, columns) in [
        (4, 4),
        (4, 4),
        (3, 4),
        (5, 3),
        (2, 8),
        (2, 5),
        (5, 5),
        (4, 5),
        (6, 6),
    ] {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        for threads in [1, 2] {
            let start = (0..70).fold(goal.clone(), |board, _| {
                board
                    .after([Direction::ALL[random.below(4)]])
                    .unwrap_or(board)
            });
            let setup = Setup {
                prove: true,
                threads,
                heuristic: Heuristic::LinearConflict.into(),
                ..Setup::new(start, goal.clone())
            };
            let textbook = search::solve(
                &Puzzle::<Box<[u16]>>::new(setup.clone()).unwrap(),
                Algorithm::AStar,
                &Options::default(),
                &Budget::default(),
            );
            assert_eq!(
                solved(&setup, &Budget::default()).0,
                textbook.unwrap().solution.unwrap().path.len() - 1,
                "{} to {goal}",
                setup.start
            );
        }
    }
}

#[test]
fn korfs_first_instances_take_their_published_lengths() {
    for (board, length, threads) in [
        ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", 57, 2),
        ("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55, 1),
    ] {
        let start = Board::parse(board, None).unwrap();
        let setup = Setup {
            threads,
            ..Setup::new(start.clone(), Board::goal(start.grid, UsualGoal::First))
        };
        assert_eq!(solved(&setup, &Budget::default()).0, length);
    }
}

#[test]
fn every_shape_is_solved_by_the_human_method_and_by_auto() {
    let mut random = Random::new(3);
    for (rows, columns) in (1..=7)
        .flat_map(|rows| (2..=7).map(move |columns| (rows, columns)))
        .chain([(2, 100), (100, 2), (17, 18), (3, 90)])
    {
        let goal = any_board(Grid::new(rows, columns), &mut random);
        for start in
            (0..if rows * columns < 50 { 25 } else { 1 }).map(|_| goal.shuffled(&mut random))
        {
            assert_eq!(
                start
                    .after(solver::human::solve(&start, &goal).moves)
                    .as_ref(),
                Some(&goal),
                "{start} to {goal}"
            );
        }
        if rows * columns > 16 {
            let (length, answer) = solved(
                &Setup::new(goal.shuffled(&mut random), goal),
                &Budget {
                    time: Some(Duration::from_millis(60)),
                    ..Budget::default()
                },
            );
            assert!(answer.lower_bound <= length && answer.stopped.is_none());
        }
    }
}

#[test]
fn shuffling_draws_every_solvable_board_equally_often() {
    let (goal, mut random, mut counts) = (
        Board::goal(Grid::new(2, 2), UsualGoal::Last),
        Random::new(4),
        HashMap::new(),
    );
    (0..12_000).for_each(|_| *counts.entry(goal.shuffled(&mut random).tiles).or_insert(0) += 1);
    assert_eq!(counts.len(), 12);
    assert!(
        counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}
