//! From a maze's lines or lists to rows with one symbol a cell.

use super::super::map::MAX_SIDE;
use super::note::Note;
use crate::notation::grid::{self, is_bar};
use crate::notation::lines::Line;
use crate::notation::{Result, bail, excerpt, whole_number};
use std::borrow::Cow;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) struct Row<'a> {
    pub line: usize,
    pub symbols: Cow<'a, str>,
}

pub(super) type Rows<'a> = Vec<Row<'a>>;

/// The one symbol for a cell that stands between separators. An empty cell is open.
fn symbol(cell: &str, line: usize) -> Result<char> {
    let cell = cell.trim_matches([' ', '"', '\'']);
    if let Ok(symbol) = cell.parse() {
        return Ok(symbol);
    }
    if let Some(digit @ 0..=9) = whole_number(cell) {
        return Ok(char::from(b'0' + digit as u8));
    }
    Ok(match &*cell.to_lowercase() {
        "" | "none" | "null" => ' ',
        "false" => '0',
        "true" => '1',
        "-1" | "inf" | "wall" | "math.inf" => '#',
        "start" => 'S',
        "goal" | "end" => 'G',
        number if number.parse::<f64>().is_ok() => {
            bail!(
                "line {line}: a cell cannot cost {}; scale the costs to 1 to 9",
                excerpt(cell),
                line
            )
        }
        _ => bail!(
            "line {line}: '{}' is not one cell; write one symbol for each",
            excerpt(cell),
            line
        ),
    })
}

fn from_cells<'a, 'b>(line: usize, cells: impl IntoIterator<Item = &'b str>) -> Result<Row<'a>> {
    let symbols: Result<String> = cells.into_iter().map(|cell| symbol(cell, line)).collect();
    let symbols = Cow::Owned(symbols?);
    Ok(Row { line, symbols })
}

pub(super) fn of_lists<'a>(lists: &[grid::Row]) -> Result<Rows<'a>> {
    let width = lists.first().map_or(0, |row| row.cells.len());
    if let Some(odd) = lists.iter().find(|row| row.cells.len() != width) {
        bail!(
            "line {}: this row has {} cells but the first has {width}; make the rows equally long",
            odd.line,
            odd.cells.len(),
            width
        );
    }
    lists
        .iter()
        .map(|row| from_cells(row.line, row.cells.iter().copied()))
        .collect()
}

pub(super) fn packed<'a>(lines: &[Line<'a>]) -> Rows<'a> {
    let row = |line: &Line<'a>| Row {
        line: line.number,
        symbols: Cow::Borrowed(line.text),
    };
    lines.iter().map(row).collect()
}

/// Tells how the cells are split, and takes off a frame or the rules of a table.
pub(super) fn of_lines<'a>(
    lines: &[Line<'a>],
    has_named_walls: bool,
    notes: &mut Vec<Note>,
) -> Result<Rows<'a>> {
    let is_drawn = |line: &Line| line.text.contains(|c: char| is_bar(c) || "─━═".contains(c));
    if !has_named_walls && lines.iter().any(is_drawn) {
        return of_drawing(lines, notes);
    }
    if lines.iter().any(|line| {
        line.text.trim_matches('\t').contains(SEPARATORS)
            || line.text.len() > 1 && line.text.bytes().all(|byte| byte == b'\t')
    }) {
        return of_sheet(lines);
    }
    Ok(spaced(lines, notes)?.unwrap_or_else(|| packed(&unindented(lines))))
}

fn common_indent(lines: &[Line]) -> usize {
    let filled = lines.iter().filter(|line| !line.text.trim().is_empty());
    let indents =
        filled.map(|line| line.text.len() - line.text.trim_start_matches([' ', '\t']).len());
    indents.min().unwrap_or(0)
}

/// Where dots are the ground, spaces before every row are no way round the maze.
fn unindented<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let has_dots = lines.iter().any(|line| line.text.contains(['.', '0']));
    let indent = if has_dots { common_indent(lines) } else { 0 };
    let without = |line: &Line<'a>| Line {
        text: line.text.get(indent..).unwrap_or(""),
        ..*line
    };
    lines.iter().map(without).collect()
}

fn of_sheet<'a>(lines: &[Line<'a>]) -> Result<Rows<'a>> {
    let filled = || {
        lines
            .iter()
            .filter(|line| !line.text.trim().is_empty() || line.text.contains('\t'))
    };
    let row = |line: &Line<'a>| {
        let mut cells = line.text.split(SEPARATORS);
        // A packed row may have a spreadsheet's commas after it.
        let first = cells.next().unwrap_or("").trim_matches('"');
        if first.chars().count() > 2 && cells.all(str::is_empty) {
            return Ok(Row {
                line: line.number,
                symbols: Cow::Borrowed(first),
            });
        }
        from_cells(line.number, line.text.split(SEPARATORS))
    };
    filled().map(row).collect()
}

/// The rows, if a space follows every cell. Nobody means those spaces as corridors.
fn spaced<'a>(lines: &[Line<'a>], notes: &mut Vec<Note>) -> Result<Option<Rows<'a>>> {
    const SURE_WIDTH: usize = 4;
    let filled = || lines.iter().filter(|line| !line.text.trim().is_empty());
    let count = |line: &Line| line.text.split_whitespace().count();
    let Some(first) = filled()
        .next()
        .filter(|_| filled().any(|line| line.text.trim().contains(' ')))
    else {
        return Ok(None);
    };
    let width = count(first);
    let is_cell = |word: &str| {
        word.chars().count() == 1
            || word.parse::<f64>().is_ok()
            || ["True", "False", "inf"].contains(&word)
    };
    let has_own_ground = filled().any(|line| line.text.contains(['.', '0', '-', '_', '1']));
    if !has_own_ground && filled().count() == 1 {
        return Ok(None);
    }
    let is_evenly_spaced = |line: &Line| !line.text.trim().contains("  ");
    let are_words = filled().all(|line| line.text.split_whitespace().all(is_cell));
    let is_regular = filled().all(|line| count(line) == width)
        && (has_own_ground || filled().all(is_evenly_spaced));
    let is_uneven =
        has_own_ground && filled().all(|line| is_evenly_spaced(line) && count(line) > 2);
    let rows: Result<Rows> = if are_words && (width > 1 && is_regular || is_uneven) {
        filled()
            .map(|line| from_cells(line.number, line.text.split_whitespace()))
            .collect()
    } else {
        // Where a space is open ground too, every second column is empty.
        let indent = common_indent(lines);
        let cells = |line: &Line<'a>| line.text.get(indent..).unwrap_or("").chars();
        let has_gaps = filled().all(|line| cells(line).skip(1).step_by(2).all(|c| c == ' '));
        let has_full_row = filled().any(|line| is_evenly_spaced(line) && count(line) >= SURE_WIDTH);
        if !has_gaps || !has_full_row {
            return Ok(None);
        }
        let row = |line: &Line<'a>| Row {
            line: line.number,
            symbols: cells(line).step_by(2).collect(),
        };
        Ok(lines.iter().map(row).collect())
    };
    notes.push(Note::SpacedCells);
    rows.map(Some)
}

/// Rows inside a frame, or with a bar between every two cells.
fn of_drawing<'a>(lines: &[Line<'a>], notes: &mut Vec<Note>) -> Result<Rows<'a>> {
    let is_rule = |line: &&Line| {
        let text = line.text.trim();
        text.contains(['+', '─', '━', '═', '=']) || text.starts_with("|--") && text.ends_with("--|")
    };
    let has_gap = |line: &Line| {
        line.text.trim().contains("  ")
            || line.text.contains("+ +")
            || line.text.contains("- +") && !line.text.contains("- + -")
    };
    let rows: Vec<Line> = lines
        .iter()
        .filter(|line| !is_rule(line) && !line.text.trim().is_empty())
        .copied()
        .collect();
    let bars = |line: &Line| line.text.matches(is_bar).count();
    let is_even = rows.iter().all(|row| bars(row) == bars(&rows[0]));
    if rows.is_empty() || !is_even || lines.iter().filter(is_rule).any(has_gap) {
        bail!(
            "line {}: this maze has walls between its cells, which is not read; draw each wall as \
             a cell of its own, with #",
            lines[0].number
        );
    }
    let is_framed = rows
        .iter()
        .all(|row| row.text.trim().starts_with(is_bar) && row.text.trim().ends_with(is_bar));
    let inside = |row: &Line<'a>| {
        let text = row.text.trim();
        let text = text
            .strip_prefix(is_bar)
            .and_then(|text| text.strip_suffix(is_bar));
        Line {
            text: text.filter(|_| is_framed).unwrap_or(row.text),
            ..*row
        }
    };
    let rows: Vec<Line> = rows.iter().map(inside).collect();
    if bars(&rows[0]) == 0 {
        return Ok(spaced(&rows, notes)?.unwrap_or_else(|| packed(&rows)));
    }
    rows.iter()
        .map(|row| from_cells(row.number, row.text.split(is_bar)))
        .collect()
}

/// Settles what the empty rows mean, and gives the maze's width.
pub(super) fn settle(rows: &mut Rows, has_dots: bool, notes: &mut Vec<Note>) -> Result<usize> {
    let is_empty = |row: &Row| row.symbols.trim().is_empty();
    if has_dots {
        rows.drain(..rows.iter().take_while(|row| is_empty(row)).count());
    }
    let width = rows
        .iter()
        .map(|row| row.symbols.trim_end().chars().count())
        .max()
        .unwrap_or(0);
    while rows
        .pop_if(|row| is_empty(row) && (has_dots || row.symbols.len() != width))
        .is_some()
    {}
    let is_double_spaced = rows.len() > 3 && rows.iter().skip(1).step_by(2).all(is_empty);
    let is_closed = |row: &Row| {
        row.symbols.starts_with(['#', '%']) && row.symbols.trim_end().ends_with(['#', '%'])
    };
    let is_walled = rows.iter().all(|row| is_empty(row) || is_closed(row))
        && rows.iter().any(|row| row.symbols.trim().contains(' '));

    // Editors strip trailing spaces, so where spaces are the ground an empty row may be a corridor.
    let is_trimmed = |row: &Row| is_empty(row) && (has_dots || row.symbols.len() < width);
    let first = rows.iter().find(|row| is_trimmed(row)).map(|row| row.line);
    let is_corridor = !has_dots && !is_double_spaced && !is_walled;
    match first {
        Some(line) if is_corridor => notes.push(Note::EmptyRowIsCorridor { line }),
        Some(line) if !is_double_spaced => notes.push(Note::EmptyRowDropped { line }),
        _ => {}
    }
    if !is_corridor {
        rows.retain(|row| !is_trimmed(row));
    }
    for row in rows.iter().filter(|_| has_dots && width <= MAX_SIDE) {
        let length = row.symbols.chars().count();
        if length < width {
            bail!(
                "line {} has {length} cells but the longest row has {width}; make the rows \
                 equally long",
                row.line,
                length,
                width
            );
        }
    }
    Ok(width)
}
