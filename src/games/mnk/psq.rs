//! Piskvork's `.psq` game record: a header, then `x,y,milliseconds` for each move, counting from 1.

use super::{Board, Variant};
use crate::notation::{self, Result, bail, error};

pub(super) fn read(text: &str, k: Option<usize>, exact: bool) -> Result<Board> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty());
    let size = lines
        .next()
        .and_then(|(_, header)| header.split([' ', ',']).nth(1))
        .and_then(|size| notation::size(size).ok());
    let (width, height) =
        size.ok_or_else(|| error!("line 1: a record begins like 'Piskvorky 15x15, 11:11, 0'"))?;
    // The format has no place for the rules, so ours are in a last line that other programs skip.
    let rules = text
        .lines()
        .find_map(|line| line.trim().strip_prefix("searchlab 1 k="));
    let stated_k = rules.and_then(|rules| rules.split(' ').next()?.parse().ok());
    let mut board = Board::new(Variant::new(
        (height, width),
        k.or(stated_k),
        exact || rules.is_some_and(|rules| rules.ends_with("exact")),
    )?);
    let numbers = |line: &str| {
        line.split(',')
            .map(|part| part.trim().parse().ok())
            .collect::<Option<Vec<i64>>>()
            .filter(|all| (2..=3).contains(&all.len()))
    };
    while let Some((number, line)) = lines.next() {
        let Some(place) = numbers(line) else {
            // A trailer may hold one line of numbers; more than that are moves after a damaged one.
            if line.contains(',')
                && line.starts_with(|c: char| c.is_ascii_digit())
                && lines.any(|(_, later)| numbers(later).is_some())
            {
                bail!(
                    "line {number}: '{}' is not a move; write x,y",
                    notation::excerpt(line)
                );
            }
            break;
        };
        if !(1..=width as i64).contains(&place[0]) || !(1..=height as i64).contains(&place[1]) {
            bail!(
                "line {number}: {},{} is off the board, which is {width} wide and {height} high",
                place[0],
                place[1]
            );
        }
        board
            .try_play(
                board
                    .variant
                    .grid
                    .cell(place[1] as usize - 1, place[0] as usize - 1),
            )
            .map_err(|error| error.on_line(number))?;
    }
    Ok(board)
}

/// A set-up position's marks are written as alternating moves, since the format has no other way.
pub(crate) fn write(board: &Board, players: Option<[&str; 2]>) -> String {
    let (Variant { grid, k, exact }, start) = (board.variant, board.at_start());
    let last = start.winning_move();
    let [x, o] = [super::Mark::X, super::Mark::O].map(|mark| {
        let mut cells: Vec<usize> = (0..grid.cells())
            .filter(|cell| start.cells[*cell] == Some(mark))
            .collect();
        cells.sort_by_key(|cell| Some(*cell) == last);
        cells
    });
    let set_up = (0..x.len())
        .flat_map(|turn| [x.get(turn), o.get(turn)])
        .flatten();
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", grid.columns, grid.rows);
    for (row, column) in set_up.chain(&board.history).map(|cell| grid.place(*cell)) {
        text += &format!("{},{},0\n", column + 1, row + 1);
    }
    text += &players.map_or("-1\n".into(), |names| {
        format!(
            "{}\n{}\n0\n",
            notation::printable(names[0]),
            notation::printable(names[1])
        )
    });
    text + &format!("searchlab 1 k={k}{}\n", if exact { " exact" } else { "" })
}
