//! What is drawn round a grid's cells: rule lines, and labels for the rows and columns.

use crate::notation::lines::Line;

const BARS: &str = "|│║┃";

pub(crate) fn is_bar(c: char) -> bool {
    BARS.contains(c)
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Whether a line has nothing but strokes and their joints.
pub(super) fn is_all_strokes(line: &str) -> bool {
    let is_stroke = |c: char| "-=─━═".contains(c);
    let is_joint = |c: char| "+|:*. \t".contains(c) || is_box_drawing(c);
    // Dots are corners only at the ends; elsewhere they are cells.
    let inner = line.trim().trim_matches('.');
    let has_cells =
        inner.contains('.') || (inner.len() < line.trim().len() && !inner.contains("---"));
    inner.contains(is_stroke) && inner.chars().all(|c| is_stroke(c) || is_joint(c)) && !has_cells
}

fn symbols(line: &str) -> usize {
    line.chars()
        .filter(|c| !c.is_whitespace() && !is_bar(*c))
        .count()
}

/// Drops the rule lines. A dash may also be an empty cell, so a line of dashes that is written
/// like the other rows is one of them.
pub(super) fn without_rules<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let rows = || lines.iter().filter(|line| !is_all_strokes(line.text));
    let dashes_are_cells = rows().any(|row| row.text.contains('-') && !row.text.contains("-1"));
    let sample = rows().next().map(|row| row.text);
    let alternates = lines.len() >= 5
        && lines
            .iter()
            .skip(1)
            .step_by(2)
            .all(|line| is_all_strokes(line.text))
        && rows().count() == lines.len().div_ceil(2);
    let is_row = |line: &str| {
        if !is_all_strokes(line) {
            return true;
        }
        if line.contains(|c: char| !"-. \t|".contains(c)) {
            return false;
        }
        let Some(sample) = sample else {
            return true;
        };
        let is_spaced_alike = line.split_whitespace().count() == sample.split_whitespace().count();
        let is_barred = sample.contains(is_bar);
        if is_barred && !dashes_are_cells {
            return line.contains(is_bar) && !line.contains("--") && !alternates;
        }
        symbols(line) == symbols(sample) && is_spaced_alike && line.contains(is_bar) == is_barred
    };
    lines
        .iter()
        .copied()
        .filter(|line| is_row(line.text))
        .collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || ",;:".contains(c)
}

/// Whether labels count up or down by one, in numbers or letters. Go's boards have no column I.
fn is_sequence(labels: &[&str]) -> bool {
    let rank = |label: &&str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i32::from(letter.to_ascii_lowercase())),
        _ => label.parse::<u8>().ok().map(i32::from),
    };
    let Some(ranks) = labels.iter().map(rank).collect::<Option<Vec<i32>>>() else {
        return false;
    };
    let skips_i = |pair: &[i32]| pair == [i32::from(b'h'), i32::from(b'j')];
    let rises = ranks
        .windows(2)
        .all(|pair| pair[1] == pair[0] + 1 || skips_i(pair));
    let falls = ranks.windows(2).all(|pair| pair[1] == pair[0] - 1);
    ranks.len() >= 3 && (rises || falls)
}

/// How many column labels a line has, if it has nothing else.
fn column_labels(line: &str) -> Option<usize> {
    let labels: Vec<&str> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let starts_a_count = ["0", "1", "a", "A"].contains(labels.first()?);
    (starts_a_count && is_sequence(&labels)).then_some(labels.len())
}

/// A grid without its labels.
pub(crate) struct Unlabelled<'a> {
    pub lines: Vec<Line<'a>>,
    pub columns: usize,
}

/// Takes off the labels, if both the columns and the rows have them.
pub(crate) fn without_labels<'a>(lines: &[Line<'a>]) -> Option<Unlabelled<'a>> {
    let top = column_labels(lines.first()?.text);
    let bottom = column_labels(lines.last()?.text);
    let columns = top.or(bottom)?;
    let rows =
        lines.get(usize::from(top.is_some())..lines.len() - usize::from(bottom.is_some()))?;

    let mut labels = Vec::new();
    let mut lines = Vec::new();
    for row in rows {
        let text = row.text.trim_start_matches(is_gap);
        let (label, rest) = text.split_at(text.find(is_gap)?);
        let rest = rest.strip_prefix([':', ',', ';', '\t']).unwrap_or(rest);
        labels.push(label);
        lines.push(Line { text: rest, ..*row });
    }
    let cells = |line: &Line| {
        line.text
            .split(is_gap)
            .filter(|word| !word.is_empty())
            .count()
    };
    // Without labels, a row of numbers would have a cell fewer than the line above it.
    let is_full = |line: &Line| {
        let has_digits = line.text.contains(|c: char| c.is_ascii_digit());
        let has_bars = line.text.matches(is_bar).count() > 2;
        let is_in_boxes = columns > 4 && cells(line) <= 3 && symbols(line.text) >= columns;
        cells(line) >= columns || !has_digits || has_bars || is_in_boxes
    };
    let is_wide_enough = lines.iter().any(is_full);
    if !is_sequence(&labels) || !is_wide_enough {
        return None;
    }
    let repeats = |(line, label): (&Line, &&str)| {
        cells(line) > columns && line.text.trim_end().ends_with(*label)
    };
    if lines.iter().zip(&labels).all(repeats) {
        for (line, label) in lines.iter_mut().zip(&labels) {
            let text = line.text.trim_end();
            line.text = &text[..text.len() - label.len()];
        }
    }
    Some(Unlabelled { lines, columns })
}
