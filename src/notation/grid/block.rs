//! One grid, with its rows cut into cells.

use super::frame::{without_labels, without_rules};
use crate::notation::lines::{Line, whole_numbers};

pub(crate) use super::frame::is_bar;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What stands between cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Split {
    /// Spaces or nothing. A packed row is one cell until a problem takes it apart.
    Spaces,
    /// Commas, semicolons or tabs, so a cell may be empty.
    Separators,
    Bars,
    Literal,
}

#[derive(Debug, Clone)]
pub(crate) struct Row<'a> {
    pub line: usize,
    /// As it was written; empty for a literal's list.
    pub text: &'a str,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }

    /// What the cells hold, with nothing for an empty one.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().flat_map(|cell| cell.split_whitespace())
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Block<'a> {
    pub title: Option<&'a str>,
    pub rows: Vec<Row<'a>>,
    pub split: Split,
}

impl<'a> Block<'a> {
    /// A drawn board, which may have rules and labels round it.
    pub fn drawn(title: Option<&'a str>, lines: &[Line<'a>]) -> Self {
        let lines = without_rules(lines);
        let mut block = match without_labels(&lines) {
            Some(unlabelled) => Self::cut(&unlabelled.lines, Some(unlabelled.columns)),
            None => Self::cut(&lines, None),
        };
        block.title = title;
        block
    }

    /// A table of values, whose first row and column are the problem's to read.
    pub fn ruled(lines: &[Line<'a>]) -> Self {
        Self::cut(&without_rules(lines), None)
    }

    fn cut(lines: &[Line<'a>], columns: Option<usize>) -> Self {
        let barred = lines
            .iter()
            .filter(|line| line.text.contains(is_bar))
            .count();
        let split = if 2 * barred > lines.len() {
            Split::Bars
        } else if lines.iter().any(|line| line.text.contains(SEPARATORS)) {
            Split::Separators
        } else {
            Split::Spaces
        };
        let row = |line: &Line<'a>| Row {
            line: line.number,
            text: line.text,
            cells: cells(line.text, split),
        };
        let mut block = Self {
            title: None,
            rows: lines.iter().map(row).collect(),
            split,
        };
        if split == Split::Bars {
            block.drop_outer_bars(columns);
        }
        block
    }

    /// A bar at the edge is a border, unless the empty cell beyond it is needed: for the number of
    /// columns that the labels give, or to make the board square.
    fn drop_outer_bars(&mut self, columns: Option<usize>) {
        let wanted = columns.unwrap_or(self.rows.len());
        let is_empty = |cell: Option<&&str>| cell.is_some_and(|cell| cell.is_empty());
        let barred = || self.rows.iter().filter(|row| row.cells.len() > 1);
        let has_left = barred().all(|row| is_empty(row.cells.first()));
        let has_right = barred().all(|row| is_empty(row.cells.last()));
        let width = self.width();
        let is_one_over = width == wanted + 1;
        if width == wanted || !(is_one_over || (has_left && has_right)) {
            return;
        }
        let drops_right = has_right && !(is_one_over && has_left && columns.is_some());
        for row in self.rows.iter_mut().filter(|row| row.cells.len() > 1) {
            if drops_right {
                row.cells.pop();
            }
            if has_left {
                row.cells.remove(0);
            }
        }
    }

    /// The most cells that a row has.
    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }

    /// Drops a first row that gives the number of rows, and perhaps of columns.
    pub fn drop_size(&mut self) {
        let Some((first, below)) = self.rows.split_first() else {
            return;
        };
        let sides = whole_numbers(&first.text.replace(['x', '×'], " ")).unwrap_or_default();
        let is_size = (1..=2).contains(&sides.len()) && sides.contains(&below.len());
        if !is_size || below.len() <= 2 {
            return;
        }
        let has_other_width = first.cells.len() != below[0].cells.len();
        let is_shorter = first.text.trim().len() < below[0].text.trim().len();
        if has_other_width || is_shorter {
            self.rows.remove(0);
        }
    }

    /// Drops the empty rows, and the empty columns that a spreadsheet has on either side.
    pub fn trim(&mut self) {
        self.rows.retain(|row| !row.is_blank());
        let is_filled = |cell: &&str| !cell.trim().is_empty();
        let firsts = self
            .rows
            .iter()
            .filter_map(|row| row.cells.iter().position(is_filled));
        let left = firsts.min().unwrap_or(0);
        let lasts = self
            .rows
            .iter()
            .filter_map(|row| row.cells.iter().rposition(is_filled));
        let right = lasts.max().unwrap_or(0);
        for row in &mut self.rows {
            row.cells.truncate(right + 1);
            row.cells.drain(..left);
        }
    }

    /// The cells by where they stand, for rows that line up and leave a gap for an empty cell.
    pub fn aligned(&self) -> Vec<Vec<String>> {
        let blanked = |c: char| if is_bar(c) { ' ' } else { c };
        let characters = |row: &Row| row.text.chars().map(blanked).collect::<Vec<char>>();
        let rows: Vec<Vec<char>> = self.rows.iter().map(characters).collect();
        let length = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut is_used = vec![false; length];
        for row in &rows {
            for (place, c) in row.iter().enumerate() {
                is_used[place] |= !c.is_whitespace();
            }
        }
        let mut cells = vec![Vec::new(); rows.len()];
        let mut start = 0;
        for run in is_used.chunk_by(|a, b| a == b) {
            if run[0] {
                for (row, cells) in rows.iter().zip(&mut cells) {
                    let cell: String = row.iter().skip(start).take(run.len()).collect();
                    cells.push(cell.trim().to_owned());
                }
            }
            start += run.len();
        }
        cells
    }
}

fn cells(line: &str, split: Split) -> Vec<&str> {
    let unquoted = |cell| str::trim_matches(cell, [' ', '\t', '"', '\'']);
    match split {
        Split::Bars => line.split(is_bar).map(unquoted).collect(),
        Split::Separators => line.split(SEPARATORS).map(unquoted).collect(),
        Split::Spaces | Split::Literal => line.split_whitespace().map(unquoted).collect(),
    }
}
