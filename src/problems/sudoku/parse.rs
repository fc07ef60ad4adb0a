//! Grids as people write, draw and save them.

use super::Sudoku;
use crate::notation::{Result, bail, content_lines, excerpt, is_title, normalize};

impl Sudoku {
    pub fn parse(text: &str) -> Result<Self> {
        let text = normalize(text);
        let title = text
            .lines()
            .next()
            .filter(|line| is_title(line, "x") && text.trim().contains('\n'));
        Self::read(&text).map_err(|error| error.below_title(title))
    }

    fn read(text: &str) -> Result<Self> {
        let is_rule = |line: &str| {
            line.contains(['+', '─', '═'])
                || line.contains("---")
                    && !line.contains(|c: char| c.is_ascii_digit())
                    && line.len() > 9
                || line.starts_with("sep=")
        };
        let mut lines = content_lines(text)
            .skip_while(|(_, line)| {
                is_title(line, "x") && line.chars().filter(char::is_ascii_digit).count() < 17
            })
            .filter(|(_, line)| !is_rule(line))
            .peekable();
        // A spreadsheet leaves a gap's cell empty, and may leave a whole row so.
        let is_sheet = |line: &str| line.split([',', ';', '\t']).count() == 9;
        let first = lines.peek().map_or(0, |line| line.0);
        let rows: Vec<(usize, &str)> = match (1..)
            .zip(text.lines())
            .filter(|(number, line)| is_sheet(line) && (*number >= first || !is_title(line, "x")))
            .take(100)
            .collect::<Vec<_>>()
        {
            sheet if sheet.len() >= 9 => trimmed_to_nine(sheet)?,
            _ => lines.take(100).collect(),
        };
        let mut digits = Vec::new();
        for (number, line) in &rows {
            let before = digits.len();
            read_line(line, is_sheet(line), &mut digits).map_err(|error| error.on_line(*number))?;
            if rows.len() == 9 && digits.len() - before != 9 {
                bail!(
                    "line {number} has {} cells, not 9; write 0 or . for each gap",
                    digits.len() - before
                );
            }
        }
        match digits.try_into() {
            Ok(digits) => Ok(Self { digits }),
            Err(digits) if digits.is_empty() => {
                bail!(
                    "'{}' is neither a grid nor a file; write 81 digits, with 0 or . for a gap",
                    excerpt(text)
                )
            }
            Err(digits) => bail!(
                "the grid has {}{} cells, not 81; write 0 or . for each gap",
                if digits.len() > 200 { "over " } else { "" },
                digits.len().min(200)
            ),
        }
    }
}

/// Drops empty rows below a sheet's grid, and those between its rows if that leaves nine.
fn trimmed_to_nine(mut rows: Vec<(usize, &str)>) -> Result<Vec<(usize, &str)>> {
    let is_empty =
        |row: &(usize, &str)| row.1.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    if rows.iter().filter(|row| !is_empty(row)).count() == 9 {
        rows.retain(|row| !is_empty(row));
    }
    if rows.len() > 9 && rows.first().is_some_and(is_empty) {
        bail!(
            "the sheet has empty rows both above and in or below the grid, so its first row is unclear; write 0 in the gaps"
        );
    }
    while rows.len() > 9 && rows.pop_if(|row| is_empty(row)).is_some() {}
    Ok(rows)
}

fn read_line(line: &str, is_sheet: bool, digits: &mut Vec<u8>) -> Result<()> {
    let cells = line
        .split([',', ';', '\t'])
        .map(|cell| match cell.trim_matches([' ', '"']) {
            "" if is_sheet => "0",
            digit if is_sheet => digit.strip_suffix(".0").unwrap_or(digit),
            _ => cell,
        });
    for symbol in cells.flat_map(str::chars).take(1000) {
        match symbol {
            '0'..='9' => digits.push(symbol as u8 - b'0'),
            '.' | '_' | '*' | '-' | '·' | 'x' | 'X' => digits.push(0),
            _ if symbol.is_whitespace() || "|│║/[]()\"".contains(symbol) => {}
            _ => bail!(
                "row {}, column {}: '{symbol}' is not a digit; write 1 to 9, and 0 or . for a gap",
                digits.len() / 9 + 1,
                digits.len() % 9 + 1
            ),
        }
    }
    Ok(())
}
