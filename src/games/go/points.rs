//! Points as Go players write them: `D4`, with no column I, and row 1 at the bottom.

use super::board::Point;
use super::rules::Move;
use crate::grid::Grid;
use crate::notation::{Result, bail, excerpt, normalize};
use crate::text::joined;

const COLUMNS: &str = "ABCDEFGHJKLMNOPQRST";

pub(crate) fn column_letter(column: usize) -> char {
    char::from(COLUMNS.as_bytes()[column])
}

pub(crate) fn row_number(grid: Grid, row: usize) -> usize {
    grid.rows - row
}

pub(crate) fn name(grid: Grid, point: Point) -> String {
    let column = column_letter(point % grid.columns);
    format!("{column}{}", row_number(grid, point / grid.columns))
}

/// By column, and then by row from the bottom.
pub(crate) fn names(grid: Grid, points: &[Point]) -> Vec<String> {
    let mut points = points.to_vec();
    points.sort_by_key(|point| (point % grid.columns, row_number(grid, point / grid.columns)));
    points.into_iter().map(|point| name(grid, point)).collect()
}

pub(crate) fn list(grid: Grid, points: &[Point]) -> String {
    joined(names(grid, points), " ")
}

pub(crate) fn move_name(grid: Grid, chosen: Move) -> String {
    match chosen {
        Move::Play(point) => name(grid, point),
        Move::Pass => "pass".into(),
    }
}

pub(crate) fn read(grid: Grid, text: &str) -> Result<Point> {
    let text = normalize(text).trim().to_uppercase();
    let mut symbols = text.chars();
    let letter = symbols.next().filter(char::is_ascii_uppercase);
    let (Some(letter), Ok(number)) = (letter, symbols.as_str().parse::<usize>()) else {
        bail!(
            "'{}' is not a point; write a column and a row, such as D4",
            excerpt(&text)
        );
    };
    if letter == 'I' {
        bail!(
            "{text} is not a point: Go boards have no column I, and J follows H",
            text
        );
    }
    match COLUMNS.find(letter) {
        Some(column) if column < grid.columns && (1..=grid.rows).contains(&number) => {
            Ok(grid.cell(grid.rows - number, column))
        }
        _ => {
            let last = name(grid, grid.columns - 1);
            bail!(
                "{text} is off the board, which runs from A1 to {last}",
                text,
                last
            )
        }
    }
}

pub(crate) fn read_move(grid: Grid, text: &str) -> Result<Move> {
    if text.trim().eq_ignore_ascii_case("pass") {
        return Ok(Move::Pass);
    }
    read(grid, text).map(Move::Play)
}

/// The words of a list of points or moves.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != ':');
    words.filter(|word| !word.is_empty())
}

/// Points and rectangles, such as `A1:C2 D1`.
pub(crate) fn read_list(grid: Grid, text: &str) -> Result<Vec<Point>> {
    let mut is_listed = vec![false; grid.cells()];
    for word in words(&normalize(text).replace('-', ":")) {
        let (first, last) = word.split_once(':').unwrap_or((word, word));
        for point in rectangle(grid, read(grid, first)?, read(grid, last)?) {
            is_listed[point] = true;
        }
    }
    Ok((0..grid.cells())
        .filter(|point| is_listed[*point])
        .collect())
}

/// The points between two opposite corners.
pub(super) fn rectangle(grid: Grid, corner: Point, opposite: Point) -> Vec<Point> {
    let between = |a: usize, b: usize| a.min(b)..=a.max(b);
    let mut points = Vec::new();
    for row in between(corner / grid.columns, opposite / grid.columns) {
        let columns = between(corner % grid.columns, opposite % grid.columns);
        points.extend(columns.map(|column| grid.cell(row, column)));
    }
    points
}
