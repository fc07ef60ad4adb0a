//! Piskvork's `.psq` game record: a header, then `x,y,milliseconds` for each move, counting from 1.

use super::board::{Board, Mark};
use super::variant::Variant;
use crate::games::BoardGame;
use crate::notation::{self, Result, bail, excerpt, printable};

/// The format has no place for the rules, so ours are in a last line that other programs skip.
const RULES_PREFIX: &str = "searchlab 1 k=";
const O_FIRST: &str = " first=o";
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
    let variant = read_variant(header, text, k, exact)?;
    let first = if our_rules(text).contains(O_FIRST) {
        Mark::O
    } else {
        Mark::X
    };
    let mut board = Board::with_marks(variant, [], first);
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
            bail!(
                "line {number}: '{line}' is not a move; write x,y",
                number,
                line
            );
        }
        break;
    }
    Ok(board)
}

fn our_rules(text: &str) -> &str {
    let mut lines = text.lines().map(str::trim);
    lines
        .find_map(|line| line.strip_prefix(RULES_PREFIX))
        .unwrap_or_default()
}

pub(super) fn is_ours(text: &str) -> bool {
    !our_rules(text).is_empty()
}

/// Gomocup's last line names the tournament's group, and its Standard groups play exact five.
pub(super) fn is_standard(text: &str) -> bool {
    let last = text.trim_end().lines().last().unwrap_or_default();
    last.rsplit(',').next().is_some_and(|group| {
        group.trim().to_lowercase().starts_with("standard") && !group.contains('.')
    })
}

/// The options that are given win over the rules in the file.
fn read_variant(header: &str, text: &str, k: Option<usize>, exact: bool) -> Result<Variant> {
    let size = header.split([' ', ',']).nth(1).unwrap_or_default();
    let Ok((width, height)) = notation::size(size) else {
        bail!("line 1: a record begins like 'Piskvorky 15x15, 11:11, 0'");
    };
    let rules = our_rules(text);
    let stated_k = rules.split(' ').next().and_then(|k| k.parse().ok());
    let exact = exact || rules.ends_with("exact") || is_standard(text);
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
        bail!(
            "{x},{y} is off the board, which is {width} wide and {height} high",
            x,
            y,
            width,
            height
        );
    }
    board.try_play(grid.cell(y as usize - 1, x as usize - 1))
}

pub(super) fn write(start: &Board, moves: &[usize], players: Option<[&str; 2]>) -> String {
    let Variant { grid, k, exact } = start.variant;
    let mut lines = vec![format!(
        "Piskvorky {}x{}, 11:11, 0",
        grid.columns, grid.rows
    )];
    let first = first_player(start);
    for &cell in moves_leading_to(start, first).iter().chain(moves) {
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
    let first = if first == Mark::O { O_FIRST } else { "" };
    lines.push(format!("{RULES_PREFIX}{k}{first}{overline}"));
    lines.join("\n") + "\n"
}

/// Who must have begun, for it to be this player's turn now.
fn first_player(position: &Board) -> Mark {
    let marks = position.cells.len() - position.empty_count();
    if marks.is_multiple_of(2) {
        position.turn
    } else {
        position.turn.other()
    }
}

/// A set-up position's marks as alternating moves, since the format has no other way.
fn moves_leading_to(position: &Board, first: Mark) -> Vec<usize> {
    let winning_move = position.winning_move();
    let [first_cells, second_cells] = [first, first.other()].map(|mark| {
        let mut cells: Vec<usize> = position.cells_of(mark).collect();
        cells.sort_by_key(|cell| Some(*cell) == winning_move);
        cells
    });
    let mut moves = Vec::new();
    for (turn, cell) in first_cells.into_iter().enumerate() {
        moves.push(cell);
        moves.extend(second_cells.get(turn));
    }
    moves
}
