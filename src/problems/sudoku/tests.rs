use super::{CELLS, Method, Sudoku};
use crate::budget::Budget;
use crate::notation::Named;
use crate::random::Random;
use crate::search::Status;
use crate::text::joined;

/// Every way to fill one gap without a clash.
fn fillings(grid: Sudoku, cell: usize) -> Vec<Sudoku> {
    let mut fillings = Vec::new();
    for digit in 1..=9 {
        let mut filled = grid;
        filled.digits[cell] = digit;
        if filled.clash(cell).is_none() {
            fillings.push(filled);
        }
    }
    fillings
}

/// Counts solutions up to two, trying every digit in the gap where fewest fit.
fn count_by_brute_force(grid: Sudoku) -> usize {
    let gaps = (0..CELLS).filter(|&cell| grid.is_gap(cell));
    let Some(fewest) = gaps.map(|cell| fillings(grid, cell)).min_by_key(Vec::len) else {
        return 1;
    };
    let mut count = 0;
    for filled in fewest {
        count += count_by_brute_force(filled);
        if count >= 2 {
            return 2;
        }
    }
    count
}

fn completes(solution: Sudoku, puzzle: Sudoku) -> bool {
    let keeps_given = |cell| puzzle.is_gap(cell) || puzzle.digits[cell] == solution.digits[cell];
    !solution.digits.contains(&0) && solution.first_clash().is_none() && (0..CELLS).all(keeps_given)
}

/// In turn: a puzzle as it was made, one with givens rubbed out, and one with givens changed.
fn spoilt(mut grid: Sudoku, round: usize, random: &mut Random) -> Sudoku {
    for _ in 0..round % 3 * 3 {
        let digit = if round % 3 == 1 { 0 } else { random.below(10) };
        grid.digits[random.below(CELLS)] = digit as u8;
    }
    grid
}

#[test]
fn every_solver_agrees_with_brute_force_on_generated_and_spoilt_grids() {
    let mut random = Random::new(1);
    let mut grids_by_solutions = [0; 3];
    for round in 0..60 {
        let generated = Sudoku::generate(32, &mut random);
        assert_eq!(count_by_brute_force(generated), 1);
        let grid = spoilt(generated, round, &mut random);
        let solutions = match grid.first_clash() {
            Some(_) => 0,
            None => count_by_brute_force(grid),
        };
        grids_by_solutions[solutions] += 1;
        for &method in Method::ALL {
            let solved = grid.solve(method, &Budget::default(), &mut |_| ());
            assert_eq!(solved.is_unique, solutions == 1, "{method} on {grid}");
            if solutions == 0 {
                assert_eq!(solved.status, Status::Exhausted, "{method} on {grid}");
                assert_eq!(solved.solution, None, "{method} on {grid}");
            } else {
                assert_eq!(solved.status, Status::Solved, "{method} on {grid}");
                let solution = solved.solution.unwrap();
                assert!(completes(solution, grid), "{method} on {grid}");
            }
        }
    }
    assert!(!grids_by_solutions.contains(&0), "{grids_by_solutions:?}");
}

#[test]
fn norvigs_impossible_grid_is_refuted_in_few_guesses() {
    let givens =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let budget = Budget::default().or_nodes(100);
    let grid = Sudoku::parse(givens).unwrap();
    let solved = grid.solve(Method::Auto, &budget, &mut |_| ());
    assert_eq!(solved.status, Status::Exhausted);
}

#[test]
fn a_spreadsheets_empty_cells_and_rows_are_gaps() {
    let mut grid = Sudoku::generate(30, &mut Random::new(2));
    grid.digits[18..27].fill(0);
    let mut sheet = String::from("Week 3;;;;;;;;\r\n");
    for row in grid.digits.chunks(9) {
        sheet += &joined(row, ";").replace('0', "");
        sheet += "\r\n";
    }
    sheet += ";;;;;;;;\r\n";
    assert_eq!(Sudoku::parse(&sheet), Ok(grid));
    assert_eq!(Sudoku::parse(&grid.drawn()), Ok(grid));
}
