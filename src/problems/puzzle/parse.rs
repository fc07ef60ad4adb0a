//! Boards as people write them.

use super::{Board, UsualGoal};
use crate::grid::Grid;
use crate::notation::{
    self, Named, Result, bail, content_lines, error, excerpt, is_title, normalize,
};
use crate::present::words::counted;
use crate::text::joined;

const MAX_NUMBERS: usize = 10_010;

impl Board {
    pub fn parse(text: &str, size: Option<Grid>) -> Result<Self> {
        let text = normalize(text);
        Self::read(&text, size)
            .or_else(|error| Self::read(&with_blank_filled(&text), size).map_err(|_| error))
    }

    fn read(text: &str, size: Option<Grid>) -> Result<Self> {
        let mut lines = content_lines(text).map(|(_, line)| line).peekable();
        let mut size = size;
        let mut heading = None;
        while let Some(title) = lines.next_if(|line| is_title(line, "x") && !line.contains('[')) {
            heading = Some(title);
        }
        let lines: Vec<&str> = lines.take(MAX_NUMBERS).collect();
        let mut rows = split_rows(&lines)?;
        if rows.is_empty() {
            let found = heading.map_or("there is no board".into(), |line| {
                format!("'{}' is neither a board nor a file", excerpt(line))
            });
            bail!("{found}; write a board as 2 8 3/1 0 4/7 6 5");
        }
        if let Some(stated) = stated_size(&rows) {
            size = size.or(Some(Board::grid(stated)?));
            rows.remove(0);
        }
        let is_bare = |row: &Vec<&str>| row.len() == 1;
        let characters: usize = rows.iter().map(|row| row[0].len()).sum();
        if rows.iter().all(is_bare) && characters <= 11 && rows.iter().all(|row| row[0].is_ascii())
        {
            rows.iter_mut()
                .for_each(|row| *row = (0..row[0].len()).map(|at| &row[0][at..=at]).collect());
        }
        let rows = rows.iter().zip(1..).map(|(row, number)| {
            row.iter()
                .map(|word| tile(word))
                .collect::<Result<Vec<_>>>()
                .map_err(|error| error.at(format_args!("row {number}")))
        });
        shape(rows.collect::<Result<_>>()?, size).map_err(|error| error.below_title(heading))
    }

    /// A goal for `grid`: one of the usual ones by name, or a board.
    pub fn parse_goal(text: &str, grid: Grid) -> Result<Self> {
        if text.trim().chars().all(char::is_alphabetic) {
            return Ok(Self::goal(grid, UsualGoal::from_name("goal", text)?));
        }
        let goal = Self::parse(text, Some(grid))
            .or_else(|error| Self::parse(text, None).map_err(|_| error.at("the goal")))?;
        if goal.grid != grid {
            bail!(
                "the goal is {} but the board is {grid}; give both the same size",
                goal.grid
            );
        }
        Ok(goal)
    }
}

/// A spreadsheet may show the blank as an empty cell.
fn with_blank_filled(text: &str) -> String {
    let filled = |line: &str| {
        joined(
            line.split([',', ';', '\t'])
                .take(MAX_NUMBERS)
                .map(|cell| if cell.trim().is_empty() { "0" } else { cell }),
            ",",
        )
    };
    joined(
        text.lines()
            .take(1000)
            .filter(|line| line.contains(char::is_numeric) && !is_title(line, "x"))
            .map(filled),
        "\n",
    )
}

fn split_rows<'a>(lines: &[&'a str]) -> Result<Vec<Vec<&'a str>>> {
    let separates = |c: char| c.is_whitespace() || ",;[({|\"'".contains(c);
    let rows = lines
        .iter()
        .flat_map(|line| line.split(['/', ']', ')', '}']));
    let is_rule = |row: &&str| row.len() > 2 && row.chars().all(|c| "+-=| ".contains(c));
    let (mut found, mut count) = (Vec::new(), 0);
    for row in rows.filter(|row| !is_rule(row)) {
        let words: Vec<&str> = row
            .split(separates)
            .filter(|word| !word.is_empty())
            .take(MAX_NUMBERS + 1)
            .collect();
        count += words.len();
        if count > MAX_NUMBERS {
            bail!("too many numbers: a board is at most 100x100");
        }
        found.extend((!words.is_empty()).then_some(words));
    }
    Ok(found)
}

/// A first line such as `3x4` or `3 4` that matches the numbers below it.
fn stated_size(rows: &[Vec<&str>]) -> Option<(usize, usize)> {
    let size = notation::size(&rows[0].join("x"))
        .ok()
        .filter(|_| rows[0].len() == 2 || rows[0][0].contains(['x', 'X', '×']))?;
    let below: Vec<&str> = rows[1..].concat();
    // In a board of two columns, the first row's numbers would not appear again.
    let is_whole = below
        .iter()
        .all(|word| tile(word).is_ok_and(|tile| tile < below.len()));
    (size.0.checked_mul(size.1) == Some(below.len()) && is_whole).then_some(size)
}

fn tile(word: &str) -> Result<usize> {
    match word {
        "_" | "x" | "X" | "." | "·" | "*" | "-" => Ok(0),
        _ => word.trim_end_matches(".0").parse().map_err(|_| {
            error!(
                "'{}' is not a tile; use numbers, and 0 for the blank",
                excerpt(word)
            )
        }),
    }
}

fn shape(mut rows: Vec<Vec<usize>>, size: Option<Grid>) -> Result<Board> {
    let all = rows.concat();
    let fits =
        |count: usize| size.map_or(count.isqrt().pow(2) == count, |grid| grid.cells() == count);
    // One number in front is a size or an instance number, if the rest are a board without it.
    let front_row_differs =
        rows.len() > 1 && (rows[0].len() == 1 || rows[0].len() == rows[1].len() + 1);
    if all.len() > 2
        && check_tiles(&all).is_err()
        && check_tiles(&all[1..]).is_ok()
        && (front_row_differs || fits(all.len() - 1))
        || rows.len() > 1 && rows[0].len() == 1 && rows[1].len() > 1
        || rows.len() == 1
            && !fits(all.len())
            && fits(all.len() - 1)
            && check_tiles(&all[1..]).is_ok()
    {
        rows[0].remove(0);
        rows.retain(|row| !row.is_empty());
    }
    let tiles = rows.concat();
    let count = tiles.len();
    let is_column = rows.iter().all(|row| row.len() == 1) && size.is_some();
    let grid = match size {
        Some(grid) if count != grid.cells() => {
            bail!(
                "a {grid} board has {} numbers, but this has {count}",
                grid.cells()
            )
        }
        Some(grid) if rows.len() == 1 || is_column => grid,
        None if rows.len() == 1 && fits(count) => Board::grid((count.isqrt(), count.isqrt()))?,
        None if rows.len() == 1 => {
            bail!(
                "{} do not make a square; split the rows with / or give --size",
                counted(count, "number")
            )
        }
        _ => Board::grid((rows.len(), rows[0].len()))?,
    };
    if let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
        bail!(
            "row {} has {} but row 1 has {}; make the rows equally long",
            odd + 1,
            counted(rows[odd].len(), "number"),
            rows[0].len()
        );
    }
    if let Some(stated) = size.filter(|stated| *stated != grid) {
        bail!("the board is written as {grid}, not {stated}");
    }
    check_tiles(&tiles)?;
    Ok(Board {
        grid,
        tiles: tiles.into_iter().map(|tile| tile as u16).collect(),
    })
}

fn check_tiles(tiles: &[usize]) -> Result<()> {
    let mut present = vec![false; tiles.len()];
    let mut fault = None;
    for &tile in tiles {
        match present.get_mut(tile) {
            None => fault = fault.or(Some(format!("{tile} is too large"))),
            Some(true) => fault = fault.or(Some(format!("{tile} appears twice"))),
            Some(seen) => *seen = true,
        }
    }
    let Some(fault) = fault else { return Ok(()) };
    let missing = joined(
        (0..tiles.len()).filter(|tile| !present[*tile]).take(5),
        ", ",
    );
    bail!(
        "tile {fault} and {missing} {} missing; use each of 0 (the blank) to {} once",
        if missing.contains(',') { "are" } else { "is" },
        tiles.len() - 1
    )
}
