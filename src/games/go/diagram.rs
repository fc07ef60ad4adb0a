//! A board typed as rows of `X`, `O` and `.`.

use super::board::{Board, Colour, MAX_SIDE};
use super::points::column_letter;
use crate::grid::Grid;
use crate::notation::{Result, bail, is_title};

/// Sensei's Library begins every line with this.
const LINE_MARK: &str = "$$";

pub(super) fn read(text: &str) -> Result<Board> {
    let mut rows: Vec<Vec<Option<Colour>>> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if rows.is_empty() && is_heading(line) {
            continue;
        }
        let line = line.trim().trim_start_matches(LINE_MARK);
        if line.starts_with("# ") || is_column_letters(line) {
            continue;
        }
        for written in line.split('/').filter(|row| !is_border(row)) {
            let row = read_row(written).map_err(|error| error.on_line(number))?;
            if rows.len() == MAX_SIDE || row.len() > MAX_SIDE {
                bail!(
                    "line {number}: a board is at most {MAX_SIDE}x{MAX_SIDE}",
                    number,
                    MAX_SIDE
                );
            }
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                bail!(
                    "line {number}: row {} has {} points but row 1 has {}; write . for each empty point",
                    rows.len() + 1,
                    row.len(),
                    first.len(),
                    number
                );
            }
            rows.push(row);
        }
    }
    let Some(first) = rows.first() else {
        bail!(
            "there is no board; write rows of X for Black, O for White and . for an empty point, or give an SGF file"
        );
    };
    Ok(Board {
        grid: Grid::new(rows.len(), first.len()),
        stones: rows.concat(),
    })
}

/// Who moves first: Black, unless a heading gives the move to White.
pub(super) fn turn(text: &str) -> Colour {
    const WHITE_FIRST: [&str; 9] = [
        "$$w",
        "white to play",
        "white to move",
        "white to live",
        "white to kill",
        "white to capture",
        "white first",
        "白先",
        "白番",
    ];

    for heading in text.lines().filter(|line| is_heading(line)) {
        let heading = heading.to_lowercase();
        // "Black to play and not allow White to live" is Black's move.
        let opening = heading.split("black to ").next().unwrap_or_default();
        if WHITE_FIRST.iter().any(|words| opening.contains(words)) {
            return Colour::White;
        }
    }
    Colour::Black
}

/// Words, or the options of a Sensei's Library diagram, such as `$$Wc`.
fn is_heading(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    let options = first_word.strip_prefix(LINE_MARK).unwrap_or_default();
    let is_option = |symbol: char| "cm".contains(symbol) || symbol.is_ascii_digit();
    let after_colour = options.strip_prefix(['B', 'W']).unwrap_or(options);
    let has_options =
        options.starts_with(['B', 'W', 'c', 'm']) && after_colour.chars().all(is_option);
    has_options || is_title(line, "xobw")
}

/// A line that only frames the board, or is empty.
fn is_border(line: &str) -> bool {
    let is_blank = line
        .chars()
        .all(|symbol| symbol.is_whitespace() || ",;".contains(symbol));
    is_blank || (line.contains("--") && line.chars().all(|symbol| "-+| ".contains(symbol)))
}

fn is_column_letters(line: &str) -> bool {
    let letters: String = line.chars().filter(|symbol| !is_gap(*symbol)).collect();
    let all: String = (0..MAX_SIDE).map(column_letter).collect();
    letters.len() > 1 && all.starts_with(&letters.to_uppercase())
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || "|;\"[]()".contains(symbol)
}

fn read_row(row: &str) -> Result<Vec<Option<Colour>>> {
    // Numbers at either end label the row.
    let row = row.trim_matches(|symbol: char| is_gap(symbol) || symbol.is_ascii_digit());
    // Between spaces a comma marks a star point. Otherwise it parts two points.
    let has_star_points = row.split_whitespace().any(|word| word == ",");
    let mut points = Vec::new();
    for symbol in row.chars().filter(|symbol| !is_gap(*symbol)) {
        match symbol {
            'X' | 'x' | 'B' | '#' | '●' => points.push(Some(Colour::Black)),
            'O' | 'o' | 'W' | '○' => points.push(Some(Colour::White)),
            ',' if !has_star_points => {}
            '.' | '+' | '·' | '_' | '-' | ',' => points.push(None),
            _ => bail!(
                "'{symbol}' is not a stone; use X for Black, O for White and . for an empty point",
                symbol
            ),
        }
    }
    if points.is_empty() {
        bail!("a row has no points; use X for Black, O for White and . for an empty point");
    }
    Ok(points)
}
