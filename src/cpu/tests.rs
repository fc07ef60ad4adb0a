//! The tuned solvers give the same answers, by the same steps, with and without AVX2.

use super::pretend::OldProcessor;
use crate::budget::Budget;
use crate::grid::Grid;
use crate::problems::puzzle::{Board, Setup, UsualGoal, solver};
use crate::problems::sudoku::{Method, Solved, Sudoku};
use crate::random::Random;
use std::time::Duration;

const OLD_PROCESSORS: [OldProcessor; 2] = [OldProcessor::Sse4_2, OldProcessor::Baseline];

fn solve_sudoku(grid: Sudoku, method: Method) -> Solved {
    grid.solve(method, &Budget::default(), &mut |_| ())
}

/// Solves the board with and without AVX2, and gives the length of the one solution.
fn length_on_every_processor(setup: &Setup, budget: &Budget) -> usize {
    let old = OldProcessor::Baseline.run(|| solver::solve(setup, budget));
    let native = solver::solve(setup, budget);
    assert_eq!(old.moves, native.moves, "{}", setup.start);
    assert_eq!(old.counts, native.counts, "{}", setup.start);
    let moves = old.moves.unwrap();
    let reached = setup.start.after(moves.iter().copied());
    assert_eq!(reached.as_ref(), Some(&setup.goal));
    moves.len()
}

#[test]
fn the_optimal_search_finds_published_lengths_without_avx2() {
    let check = |board: &str, goal: UsualGoal, published_length: usize| {
        let start = Board::parse(board, None).unwrap();
        let goal = Board::goal(start.grid, goal);
        let length = length_on_every_processor(&Setup::new(start, goal), &Budget::default());
        assert_eq!(length, published_length, "{board}");
    };
    // The hardest 8-puzzle, and Korf's second instance.
    check("8 6 7 2 5 4 3 0 1", UsualGoal::Last, 31);
    check(
        "13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6",
        UsualGoal::First,
        55,
    );
}

#[test]
fn the_beam_finds_the_same_solution_without_avx2() {
    // Memory sets the beam's width here. If time did, no two runs would agree.
    let budget = Budget {
        time: Some(Duration::from_secs(1_000_000)),
        memory: 1 << 20,
        ..Budget::default()
    };
    // Boards of up to 32 cells and of up to 64 have code of their own.
    for side in [5, 6] {
        let goal = Board::goal(Grid::new(side, side), UsualGoal::Last);
        let start = goal.shuffled(&mut Random::new(1));
        let human_length = solver::human::solve(&start, &goal).moves.len();
        let length = length_on_every_processor(&Setup::new(start, goal), &budget);
        assert!(length < human_length, "{side}x{side}");
    }
}

#[test]
fn inkalas_sudoku_has_its_published_solution_at_every_vector_level() {
    let givens =
        "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
    let solution =
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    let grid = Sudoku::parse(givens).unwrap();
    for processor in OLD_PROCESSORS {
        let solved = processor.run(|| solve_sudoku(grid, Method::Auto));
        assert_eq!(solved.solution.unwrap().to_string(), solution);
        assert!(solved.is_unique, "{processor:?}");
    }
}

#[test]
fn sudokus_with_no_one_or_many_solutions_go_alike_at_every_vector_level() {
    let mut random = Random::new(1);
    let (mut with_none, mut with_one, mut with_many) = (0, 0, 0);
    for _ in 0..100 {
        let mut grid = Sudoku::generate(28, &mut random);
        grid.digits[random.below(81)] = 0;
        grid.digits[random.below(81)] = random.below(10) as u8;
        // Givens that clash never reach the solver.
        if (0..81).any(|cell| grid.clash(cell).is_some()) {
            continue;
        }
        let textbook = solve_sudoku(grid, Method::Mrv);
        match textbook.solution {
            None => with_none += 1,
            Some(_) if textbook.is_unique => with_one += 1,
            Some(_) => with_many += 1,
        }
        let native = solve_sudoku(grid, Method::Auto);
        for processor in OLD_PROCESSORS {
            let old = processor.run(|| solve_sudoku(grid, Method::Auto));
            let case = format!("{processor:?} on {grid}");
            assert_eq!(old.status, textbook.status, "{case}");
            assert_eq!(old.solution, native.solution, "{case}");
            assert_eq!(old.is_unique, native.is_unique, "{case}");
            assert_eq!(old.guesses, native.guesses, "{case}");
            assert_eq!(old.backtracks, native.backtracks, "{case}");
        }
    }
    assert!(with_none > 0 && with_one > 0 && with_many > 0);
}
