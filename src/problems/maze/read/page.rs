//! A maze's text, sorted into its rows and what stands above and below them.

use super::super::map::MAX_SIDE;
use super::note::Note;
use crate::notation::grid::without_labels;
use crate::notation::label::{self, End};
use crate::notation::lines::{Line, whole_numbers};
use crate::notation::{self, Result, bail, is_title};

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
    pub titles: Vec<Line<'a>>,
    /// Lines of a few numbers, above the rows or below them.
    pub numbers: Vec<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    pub ends: Vec<StatedEnd>,
    /// From a line `walls: 1`.
    pub walls: Option<&'a str>,
}

fn is_maze_title(line: &str, walls: &str) -> bool {
    let is_word = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        let is_written = letters.iter().skip(1).all(|c| !c.is_uppercase())
            && !word.starts_with(['S', 's', 'G', 'g', 'w', 'x', 'o'])
            || word == "Goal";
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3 && (is_written || is_title(word, LETTERS))
    };
    let letters = format!("{LETTERS}{}", walls.to_lowercase());
    let has_distinct_foreign = |word: &str| {
        is_title(word, &letters)
            && !word
                .chars()
                .all(|c| word.starts_with(c) || "SG".contains(c))
    };
    let mut words = line.split(|c: char| !c.is_alphabetic());
    line.starts_with("```")
        || words.any(|word| {
            word.len() > 1
                && (has_distinct_foreign(word)
                    || is_word(word) && is_title(word, &format!("sg{walls}")) && walls.is_empty())
        })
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
                    line.number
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
                        notation::excerpt(text)
                    );
                }
                let parts = line
                    .text
                    .split(row_end(line.text))
                    .filter(|part| !part.is_empty() || is_blank);
                page.rows
                    .extend(parts.take(2 * MAX_SIDE).map(|text| Line { text, ..line }));
            } else if page
                .rows
                .iter()
                .all(|row| row.text.trim_matches([' ', ',', ';', '\t']).is_empty())
            {
                page.rows.clear();
                page.titles.push(line);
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
        let mut filled = self.rows.iter().filter(|row| !row.text.trim().is_empty());
        let count = filled.clone().count();
        let sample = filled.clone().find(|row| few_numbers(row.text).is_none());
        let longest = filled.by_ref().max_by_key(|row| row.text.trim().len());
        let Some(&sample) = sample.or(longest) else {
            return;
        };
        let words = |text: &str| {
            text.split([' ', ',', '\t', ';'])
                .filter(|word| !word.is_empty())
                .count()
        };
        let is_apart = |line: &Line| {
            let is_unlike = words(line.text) != words(sample.text)
                && sample.text.trim().len() > 1
                && (words(sample.text) > 1 && few_numbers(sample.text).is_some()
                    || line.text.len() != sample.text.len()
                    || words(line.text) == 2 && !sample.text.contains(' '));
            let is_count = line.text.trim().len() < sample.text.trim().len()
                && line.text.trim().parse().is_ok_and(|rows: usize| {
                    rows + 2 >= count && rows < count || rows == sample.text.len()
                });
            let is_size = line.text.contains(['x', 'X', '×']);
            few_numbers(line.text).is_some()
                && (is_unlike && (words(line.text) > 1 || words(sample.text) > 1)
                    || is_count
                    || is_size)
        };
        let is_spare = |line: &Line| line.text.is_empty() || is_apart(line);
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
                only.text.trim()
            );
        }
        if let Some(other) = self.numbers.iter().find(|line| !is_size(line) && !has_ends) {
            notes.push(Note::IgnoredLine { line: other.number });
        }
        Ok(())
    }
}
