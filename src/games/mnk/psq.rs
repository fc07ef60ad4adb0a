//! Piskvork's `.psq` game record: a header, then `x,y,milliseconds` for each move, counting from 1.

use super::board::{Board, Mark};
use super::variant::Variant;
use crate::games::BoardGame;
use crate::notation::{self, Result, bail, excerpt, printable};

/// The format has no place for the rules, so ours are in a last line that other programs skip.
const RULES_PREFIX: &str = "searchlab 1 k=";
const ENDED_NORMALLY: &str = "0";
const SAVED_BY_HAND: &str = "-1";

/// A move as the file gives it.
struct Point {
    x: i64,
    y: i64,
}

pub(super) fn read(text: &str, k: Option<usize>, exact: bool) -> Result<Board> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    let mut lines = numbered.filter(|(_, line)| !line.is_empty());
    let header = lines.next().map_or("", |(_, header)| header);
    let mut board = Board::new(read_variant(header, text, k, exact)?);
    while let Some((number, line)) = lines.next() {
        if let Some(point) = read_point(line) {
            play(&mut board, point).map_err(|error| error.on_line(number))?;
            continue;
        }
        // A trailer may hold one line of numbers; more than that are moves after a damaged one.
        let looks_like_a_move =
            line.contains(',') && line.starts_with(|first: char| first.is_ascii_digit());
        if looks_like_a_move && lines.any(|(_, later)| read_point(later).is_some()) {
            let line = excerpt(line);
            bail!("line {number}: '{line}' is not a move; write x,y");
        }
        break;
    }
    Ok(board)
}

/// The options that are given win over the rules in the file.
fn read_variant(header: &str, text: &str, k: Option<usize>, exact: bool) -> Result<Variant> {
    let size = header.split([' ', ',']).nth(1).unwrap_or_default();
    let Ok((width, height)) = notation::size(size) else {
        bail!("line 1: a record begins like 'Piskvorky 15x15, 11:11, 0'");
    };
    let mut lines = text.lines().map(str::trim);
    let rules = lines.find_map(|line| line.strip_prefix(RULES_PREFIX));
    let rules = rules.unwrap_or_default();
    let stated_k = rules.split(' ').next().and_then(|k| k.parse().ok());
    let exact = exact || rules.ends_with("exact");
    Variant::new((height, width), k.or(stated_k), exact)
}

fn read_point(line: &str) -> Option<Point> {
    let numbers = line.split(',').map(|part| part.trim().parse().ok());
    match numbers.collect::<Option<Vec<i64>>>()?[..] {
        [x, y] | [x, y, _] => Some(Point { x, y }),
        _ => None,
    }
}

fn play(board: &mut Board, Point { x, y }: Point) -> Result<()> {
    let grid = board.variant.grid;
    let width = grid.columns as i64;
    let height = grid.rows as i64;
    if !(1..=width).contains(&x) || !(1..=height).contains(&y) {
        bail!("{x},{y} is off the board, which is {width} wide and {height} high");
    }
    board.try_play(grid.cell(y as usize - 1, x as usize - 1))
}

pub(super) fn write(start: &Board, moves: &[usize], players: Option<[&str; 2]>) -> String {
    let Variant { grid, k, exact } = start.variant;
    let mut lines = vec![format!(
        "Piskvorky {}x{}, 11:11, 0",
        grid.columns, grid.rows
    )];
    for &cell in moves_leading_to(start).iter().chain(moves) {
        let (row, column) = grid.place(cell);
        lines.push(format!("{},{},0", column + 1, row + 1));
    }
    if let Some(names) = players {
        lines.extend(names.map(|name| printable(name).into_owned()));
        lines.push(ENDED_NORMALLY.to_owned());
    } else {
        lines.push(SAVED_BY_HAND.to_owned());
    }
    let overline = if exact { " exact" } else { "" };
    lines.push(format!("{RULES_PREFIX}{k}{overline}"));
    lines.join("\n") + "\n"
}

/// A set-up position's marks as alternating moves, since the format has no other way.
fn moves_leading_to(position: &Board) -> Vec<usize> {
    let winning_move = position.winning_move();
    let [x_cells, o_cells] = [Mark::X, Mark::O].map(|mark| {
        let mut cells: Vec<usize> = position.cells_of(mark).collect();
        cells.sort_by_key(|cell| Some(*cell) == winning_move);
        cells
    });
    let mut moves = Vec::new();
    for (turn, cell) in x_cells.into_iter().enumerate() {
        moves.push(cell);
        moves.extend(o_cells.get(turn));
    }
    moves
}
