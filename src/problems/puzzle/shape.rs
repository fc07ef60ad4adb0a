//! From rows of written tiles to a board, or to the reason why they are none.

use super::board::Board;
use crate::grid::Grid;
use crate::notation::{self, Result, bail, excerpt, whole_number};
use crate::text::joined;

/// Rows of tiles, with 0 for the blank.
pub(super) struct Numbers {
    rows: Vec<Vec<usize>>,
    /// The size that the user or the text gives.
    size: Option<Grid>,
}

impl Numbers {
    pub fn read(mut rows: &[Vec<&str>], mut size: Option<Grid>) -> Result<Self> {
        if rows.is_empty() || rows.iter().any(Vec::is_empty) {
            bail!("there is no board; write a board as 2 8 3/1 0 4/7 6 5");
        }
        if let Some(stated) = stated_size(rows) {
            size = size.or(Some(Board::grid(stated)?));
            rows = &rows[1..];
        }
        let has_zero = rows
            .iter()
            .flatten()
            .any(|word| whole_number(word) == Some(0));
        let mut numbers = Vec::new();
        for (number, row) in (1..).zip(rows) {
            let mut tiles = Vec::new();
            for word in row {
                let could_be_blank = !word.contains(|c: char| c.is_ascii_digit()) || *word == "-1";
                let is_usual_blank = ["_", "x", "X", ".", "·", "*", "-"].contains(word);
                match whole_number(word) {
                    Some(tile) => tiles.push(tile),
                    None if is_usual_blank || (could_be_blank && !has_zero) => tiles.push(0),
                    None => bail!(
                        "row {number}: '{}' is not a tile; use numbers, and 0 for the blank",
                        excerpt(word),
                        number
                    ),
                }
            }
            numbers.push(tiles);
        }
        let mut numbers = Self {
            rows: numbers,
            size,
        };
        numbers.drop_number_in_front();
        Ok(numbers)
    }

    fn fits(&self, count: usize) -> bool {
        match self.size {
            Some(grid) => grid.cells() == count,
            None => count.isqrt().pow(2) == count,
        }
    }

    /// One number in front is a size or an instance number, if the rest are a board without it.
    fn drop_number_in_front(&mut self) {
        let all = self.rows.concat();
        let Some((_, rest)) = all.split_first() else {
            return;
        };
        let is_extra = match &self.rows[..] {
            [first, second, ..] if first.len() == 1 && second.len() > 1 => true,
            _ if check_tiles(rest).is_err() => false,
            [_] if !self.fits(all.len()) && self.fits(rest.len()) => true,
            _ if all.len() <= 2 || check_tiles(&all).is_ok() => false,
            [first, second, ..] if first.len() == 1 || first.len() == second.len() + 1 => true,
            _ => self.fits(rest.len()),
        };
        if is_extra {
            self.rows[0].remove(0);
            self.rows.retain(|row| !row.is_empty());
        }
    }

    /// Some programs number the tiles from 1, and the blank last. Gives that number.
    pub fn take_highest_as_blank(&mut self) -> Option<usize> {
        let count = self.rows.iter().map(Vec::len).sum();
        let is_rectangle = self.rows.iter().all(|row| row.len() == self.rows[0].len());
        let is_board = is_rectangle && count >= 4 && (self.rows.len() > 1 || self.fits(count));
        let lowered: Option<Vec<usize>> = self
            .rows
            .iter()
            .flatten()
            .map(|tile| tile.checked_sub(1))
            .collect();
        if !is_board || check_tiles(&lowered?).is_err() {
            return None;
        }
        *self
            .rows
            .iter_mut()
            .flatten()
            .find(|tile| **tile == count)? = 0;
        Some(count)
    }
}

/// A first line such as `3x4` or `3 4` that matches the numbers below it.
fn stated_size(rows: &[Vec<&str>]) -> Option<(usize, usize)> {
    let (first, below) = rows.split_first()?;
    if first.len() != 2 && !first.first()?.contains(['x', 'X', '×']) {
        return None;
    }
    let (height, width) = notation::size(&first.join("x")).ok()?;
    let count = below.iter().map(Vec::len).sum();
    // In a board of two columns, the first row's numbers would not appear again.
    let is_whole = below
        .iter()
        .flatten()
        .all(|word| whole_number(word).unwrap_or(0) < count);
    (height.checked_mul(width) == Some(count) && is_whole).then_some((height, width))
}

pub(super) fn shape(numbers: Numbers) -> Result<Board> {
    let rows = &numbers.rows;
    let tiles = rows.concat();
    let count = tiles.len();
    let is_column = rows.iter().all(|row| row.len() == 1);
    let grid = match numbers.size {
        Some(grid) if count != grid.cells() => {
            bail!(
                "a {grid} board has {} numbers, but this has {count}",
                grid.cells(),
                grid,
                count
            )
        }
        Some(grid) if rows.len() == 1 || is_column => grid,
        None if rows.len() == 1 && numbers.fits(count) => {
            Board::grid((count.isqrt(), count.isqrt()))?
        }
        None if rows.len() == 1 => return Err(no_square(&tiles)),
        _ => Board::grid((rows.len(), rows[0].len()))?,
    };
    for (number, row) in (1..).zip(rows) {
        match row.len() {
            length if length == rows[0].len() => {}
            1 => bail!(
                "row {number} has 1 number but row 1 has {}; make the rows equally long",
                rows[0].len(),
                number
            ),
            length => bail!(
                "row {number} has {length} numbers but row 1 has {}; make the rows equally long",
                rows[0].len(),
                number,
                length
            ),
        }
    }
    if let Some(stated) = numbers.size.filter(|stated| *stated != grid) {
        bail!("the board is written as {grid}, not {stated}", grid, stated);
    }
    check_tiles(&tiles)?;
    let tiles = tiles.into_iter().map(|tile| tile as u16).collect();
    Ok(Board { grid, tiles })
}

/// Why a flat list is no square board. `--size` is advised only if it would help.
fn no_square(tiles: &[usize]) -> notation::Error {
    let count = tiles.len();
    let side = count.isqrt() + 1;
    let missing = joined(
        (0..side * side)
            .filter(|tile| !tiles.contains(tile))
            .take(5),
        ", ",
    );
    if check_tiles(tiles).is_ok() {
        let or_short = if side * side == count + 1 {
            Some(missing)
        } else {
            None
        };
        return match or_short {
            Some(tile) => notation::error!(
                "{count} numbers do not make a square; add the missing tile {tile}, or for \
                 another shape split the rows with / or give --size",
                count,
                tile
            ),
            None => notation::error!(
                "{count} numbers do not make a square; split the rows with / or give --size",
                count
            ),
        };
    }
    let has_extra = tiles.iter().any(|tile| *tile >= side * side)
        || missing.matches(',').count() + 1 != side * side - count;
    match check_tiles(tiles) {
        Err(error) if has_extra => error.at(tr!("{count} numbers do not make a square", count)),
        _ => notation::error!(
            "a {side}x{side} board has {} numbers, but this has {count}; missing: {missing} (0 \
             is the blank)",
            side * side,
            side,
            count,
            missing
        ),
    }
}

fn check_tiles(tiles: &[usize]) -> Result<()> {
    let mut is_present = vec![false; tiles.len()];
    let mut wrong = None;
    for &tile in tiles {
        match is_present.get_mut(tile) {
            Some(is_present) if !*is_present => *is_present = true,
            _ => wrong = wrong.or(Some(tile)),
        }
    }
    let Some(wrong) = wrong else {
        return Ok(());
    };
    let last = tiles.len() - 1;
    let missing: Vec<usize> = (0..=last)
        .filter(|tile| !is_present[*tile])
        .take(5)
        .collect();
    let advice = tr!("use each of 0 (the blank) to {last} once", last);
    match (wrong > last, &missing[..]) {
        (true, [only]) => bail!(
            "tile {wrong} is too large and {only} is missing; {advice}",
            wrong,
            only,
            advice
        ),
        (false, [only]) => bail!(
            "tile {wrong} appears twice and {only} is missing; {advice}",
            wrong,
            only,
            advice
        ),
        (true, _) => bail!(
            "tile {wrong} is too large and {} are missing; {advice}",
            joined(missing, ", "),
            wrong,
            advice
        ),
        (false, _) => bail!(
            "tile {wrong} appears twice and {} are missing; {advice}",
            joined(missing, ", "),
            wrong,
            advice
        ),
    }
}
