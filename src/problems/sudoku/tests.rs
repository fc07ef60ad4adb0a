use super::*;

/// Counts solutions up to two, trying every digit in the gap where fewest fit.
fn count(grid: Sudoku) -> usize {
    let with = |cell: usize| {
        (1..=9)
            .map(move |digit| {
                Sudoku(std::array::from_fn(|at| {
                    if at == cell { digit } else { grid.0[at] }
                }))
            })
            .filter(move |next| next.clash(cell).is_none())
    };
    let Some(cell) = (0..81)
        .filter(|cell| grid.0[*cell] == 0)
        .min_by_key(|cell| with(*cell).count())
    else {
        return 1;
    };
    with(cell)
        .fold(0, |found, next| {
            if found < 2 {
                found + count(next)
            } else {
                found
            }
        })
        .min(2)
}

#[test]
fn every_solver_agrees_with_brute_force_on_generated_and_spoilt_grids() {
    let (mut random, mut kinds) = (Random::new(1), [0; 3]);
    for round in 0..60 {
        let mut grid = Sudoku::generate(32, &mut random);
        assert_eq!(count(grid), 1);
        for _ in 0..round % 3 * 3 {
            grid.0[random.below(81)] = if round % 3 == 1 {
                0
            } else {
                random.below(10) as u8
            };
        }
        let solutions = if (0..81).any(|cell| grid.clash(cell).is_some()) {
            0
        } else {
            count(grid)
        };
        kinds[solutions] += 1;
        for method in [Method::Auto, Method::Backtrack, Method::Mrv] {
            let solved = grid.solve(method, &Budget::default(), &mut |_| ());
            assert_eq!(
                (solved.solution.is_some(), solved.unique),
                (solutions > 0, solutions == 1),
                "{method} on {grid}"
            );
            let is_right = |full: Sudoku| {
                (0..81).all(|cell| {
                    full.0[cell] != 0
                        && full.clash(cell).is_none()
                        && [0, full.0[cell]].contains(&grid.0[cell])
                })
            };
            assert!(solved.solution.is_none_or(is_right), "{method} on {grid}");
        }
    }
    assert!(kinds.iter().all(|count| *count > 0), "{kinds:?}");
}

#[test]
fn a_spreadsheets_empty_cells_and_rows_are_gaps() {
    let grid = Sudoku(std::array::from_fn(|cell| {
        if cell / 9 == 2 {
            0
        } else {
            Sudoku::generate(30, &mut Random::new(2)).0[cell]
        }
    }));
    let rows = grid
        .0
        .chunks(9)
        .map(|row| crate::text::joined(row, ";").replace('0', "") + "\r\n");
    assert_eq!(
        Sudoku::parse(&format!(
            "Week 3;;;;;;;;\r\n{};;;;;;;;\r\n",
            rows.collect::<String>()
        )),
        Ok(grid)
    );
    assert_eq!(Sudoku::parse(&grid.drawn()), Ok(grid));
}
