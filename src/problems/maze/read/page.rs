//! A maze's text, sorted into its rows and what stands above and below them.

use super::super::map::MAX_SIDE;
use super::note::Note;
use crate::notation::grid::without_labels;
use crate::notation::label::{self, End};
use crate::notation::lines::{Line, whole_numbers};
use crate::notation::{self, Result, bail, is_title};
use std::collections::BTreeSet;

/// The letters that rows may have without being words.
const LETTERS: &str = "sgwxoeabpfh墙起终";

/// A start or a goal that is given by its row and column.
pub(super) struct StatedEnd {
    pub line: usize,
    pub end: End,
    pub cell: String,
}

#[derive(Default)]
pub(super) struct Page<'a> {
    /// Lines of a few numbers, above the rows or below them.
    pub numbers: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    pub ends: Vec<StatedEnd>,
    /// From a line `walls: 1`.
    pub walls: Option<&'a str>,
}

/// A title has a word that the symbols of a maze do not spell. `walls` are symbols too.
fn is_maze_title(line: &str, walls: &str) -> bool {
    if line.starts_with("```") || line.starts_with("sep=") {
        return true;
    }
    // A word among cells is a mistake in a row.
    let cells = line.split([' ', ',', ';', '\t']);
    let symbols = cells
        .clone()
        .filter(|cell| cell.chars().count() == 1)
        .count();
    if symbols > 1 && symbols + 1 >= cells.count() && !line.starts_with("# ") {
        return false;
    }
    let letters = format!("{LETTERS}{}", walls.to_lowercase());
    let is_foreign = |word: &str| {
        let is_run = word
            .chars()
            .all(|c| word.starts_with(c) || "SG".contains(c));
        is_title(word, &letters) && !is_run
    };
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_foreign(word) || (walls.is_empty() && is_capitalised_word(word)))
}

/// `Week` has only one letter that no maze has, but no row is written like it.
fn is_capitalised_word(word: &str) -> bool {
    let distinct: BTreeSet<char> = word.chars().collect();
    let has_capital = word.starts_with(|c: char| c.is_uppercase() && !"SG".contains(c));
    let goes_on_small = word.chars().skip(1).all(char::is_lowercase);
    word == "Goal" || (distinct.len() >= 3 && has_capital && goes_on_small)
}

fn is_empty_row(line: &Line) -> bool {
    line.text.trim_matches([' ', ',', ';', '\t']).is_empty()
}

fn word_count(text: &str) -> usize {
    let words = text.split([' ', ',', '\t', ';']);
    words.filter(|word| !word.is_empty()).count()
}

/// Whether a line is a few numbers that are not written as `sample` is, in a maze of about `height`
/// rows.
fn stands_apart(line: &str, sample: &str, height: usize) -> bool {
    let Some(numbers) = few_numbers(line) else {
        return false;
    };
    // Costs with spaces for ground are as long as any row, and not spaced as numbers are.
    let is_oddly_spaced = line.contains("  ") || line.trim() != line;
    if is_oddly_spaced && line.len() == sample.len() {
        return false;
    }
    let sample_is_packed = word_count(sample) == 1;
    match numbers[..] {
        _ if line.contains(['x', 'X', '×']) => true,
        [side] if sample_is_packed => {
            let is_side = (side < height && side + 2 >= height) || side == sample.len();
            is_side && line.trim().len() < sample.trim().len()
        }
        _ if sample_is_packed => sample.trim().len() > 1,
        _ if word_count(line) == word_count(sample) => {
            few_numbers(sample).is_none() && line.len() != sample.len()
        }
        _ => true,
    }
}

/// A semicolon ends a row if what it splits is longer than a cell.
fn row_end(line: &str) -> char {
    let is_row = |part: &str| {
        part.chars().count() > 2
            && !part.contains(['"', '\''])
            && part.parse::<f64>().map_or(true, |_| !part.contains('.'))
    };
    if line.contains(';') && line.split(';').all(is_row) {
        ';'
    } else {
        '/'
    }
}

fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let sides = notation::size(line)
        .ok()
        .filter(|_| line.contains(['x', 'X', '×']));
    let numbers = sides
        .map(|(rows, columns)| vec![rows, columns])
        .or(whole_numbers(line))?;
    (1..=4).contains(&numbers.len()).then_some(numbers)
}

impl<'a> Page<'a> {
    pub fn of(lines: impl IntoIterator<Item = Line<'a>>, walls: Option<&str>) -> Result<Self> {
        let mut page = Self::default();
        let mut footer = None;
        for line in lines {
            if line.text.len() > 8 * MAX_SIDE && !line.text.contains('/')
                || page.rows.len() > 2 * MAX_SIDE + 16
            {
                bail!(
                    "line {}: a maze is at most {MAX_SIDE}x{MAX_SIDE}",
                    line.number,
                    MAX_SIDE
                );
            }
            let is_blank = line.text.trim().is_empty();
            if page.read_heading(line)
                || is_blank && (footer.is_some() || page.rows.is_empty() && line.text.is_empty())
            {
                continue;
            }
            if !is_maze_title(line.text, walls.or(page.walls).unwrap_or("")) {
                if let Some(Line { number, text }) = footer {
                    bail!(
                        "line {number}: '{}' stands between rows; keep one maze a file, with one \
                         symbol for each cell",
                        notation::excerpt(text),
                        number
                    );
                }
                let parts = line
                    .text
                    .split(row_end(line.text))
                    .filter(|part| !part.is_empty() || is_blank);
                page.rows
                    .extend(parts.take(2 * MAX_SIDE).map(|text| Line { text, ..line }));
            } else if page.rows.iter().all(is_empty_row) {
                page.rows.clear();
            } else {
                footer.get_or_insert(line);
            }
        }
        if let Some(unlabelled) = without_labels(&page.rows) {
            page.rows = unlabelled.lines;
        }
        page.take_numbers();
        Ok(page)
    }

    /// Reads `start: 0,0` or `walls: 1`. Says whether the line was that.
    fn read_heading(&mut self, line: Line<'a>) -> bool {
        let Some((key, rest)) = line.text.split_once([':', '=']) else {
            return false;
        };
        let cell = rest.trim_matches([' ', '(', ')', '[', ']', ',', ';']);
        if key.trim().eq_ignore_ascii_case("walls") {
            self.walls = Some(rest.trim());
        } else if let Some(end) = label::end_named(key)
            .filter(|_| whole_numbers(cell).is_some_and(|numbers| numbers.len() == 2))
        {
            let cell = cell.to_owned();
            self.ends.push(StatedEnd {
                line: line.number,
                end,
                cell,
            });
        } else {
            return false;
        }
        true
    }

    /// Sets apart the lines of numbers that are shaped unlike the rows, such as a size.
    fn take_numbers(&mut self) {
        let filled = || self.rows.iter().filter(|row| !is_empty_row(row));
        let height = filled().count();
        let with_symbols = filled().find(|row| few_numbers(row.text).is_none());
        let longest = filled().max_by_key(|row| row.text.trim().len());
        let Some(&sample) = with_symbols.or(longest) else {
            return;
        };
        let is_spare =
            |line: &Line| line.text.is_empty() || stands_apart(line.text, sample.text, height);
        let above = self.rows.iter().take_while(|line| is_spare(line)).count();
        self.numbers = self.rows.drain(..above).collect();
        let below = self
            .rows
            .iter()
            .rev()
            .take_while(|line| is_spare(line))
            .count();
        self.numbers
            .extend(self.rows.drain(self.rows.len() - below..));
        self.numbers.retain(|line| !line.text.is_empty());
    }

    /// Checks a stated size against the maze. Other numbers may count from 0 or 1, so they are
    /// left to the user.
    pub fn check_numbers(
        &self,
        rows: usize,
        columns: usize,
        has_ends: bool,
        notes: &mut Vec<Note>,
    ) -> Result<()> {
        let is_size = |line: &Line| match few_numbers(line.text).as_deref() {
            Some(&[side]) => side == rows || side == columns || side == 1,
            Some(sides) => sides == [rows, columns] || sides == [columns, rows],
            None => false,
        };
        let first_row = self.rows.first().map_or(0, |row| row.number);
        if let [only] = self.numbers[..]
            && only.number < first_row
            && !is_size(&only)
            && few_numbers(only.text).is_some_and(|numbers| numbers.len() <= 2)
        {
            bail!(
                "line {} says '{}' but the maze is {rows}x{columns}; is the file cut short?",
                only.number,
                only.text.trim(),
                rows,
                columns
            );
        }
        if let Some(other) = self.numbers.iter().find(|line| !is_size(line) && !has_ends) {
            notes.push(Note::IgnoredLine { line: other.number });
        }
        Ok(())
    }
}
