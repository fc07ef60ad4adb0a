//! Sudoku.

mod bands;
#[cfg(test)]
mod tests;
mod textbook;

pub(crate) use textbook::Event;

use crate::budget::{Budget, Meter};
use crate::input::{Result, bail, content_lines, excerpt, is_title, named_enum, normalize};
use crate::random::Random;
use crate::search::Status;
use crate::words::counted;

named_enum! {
    pub(crate) enum Method { Auto = "auto", Backtrack = "backtrack", Mrv = "mrv" }
}

/// Row by row, with 0 for a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sudoku(pub [u8; 81]);

pub(crate) struct Solved {
    pub status: Status,
    pub solution: Option<Sudoku>,
    pub unique: bool,
    /// Digits tried in a cell that had a choice.
    pub guesses: u64,
    /// Digits taken back.
    pub backtracks: u64,
    /// Why there is no solution.
    pub proof: Option<String>,
}

impl Solved {
    pub fn verdict(&self) -> String {
        let work = format!("{}, {}", counted(self.guesses, "guess"), counted(self.backtracks, "backtrack"));
        match (self.status, &self.proof) {
            (Status::Stopped(limit), _) => format!("{} after {work}. {}", limit.cause(), limit.advice()),
            (_, Some(proof)) => format!("unsolvable: {proof}"),
            _ => format!("{} · {work}", if self.unique { "the only solution" } else { "one of several solutions" }),
        }
    }
}

/// A cell's row, column and box.
pub(crate) const fn units(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

pub(crate) fn cell_name(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

impl Sudoku {
    pub fn parse(text: &str) -> Result<Self> {
        let text = normalize(text);
        let title = text.lines().next().filter(|line| is_title(line, "x") && text.trim().contains('\n'));
        Self::read(&text).map_err(|error| error.below_title(title))
    }

    fn read(text: &str) -> Result<Self> {
        let is_rule = |line: &str| {
            line.contains(['+', '─', '═'])
                || line.contains("---") && !line.contains(|c: char| c.is_ascii_digit()) && line.len() > 9
                || line.starts_with("sep=")
        };
        let mut lines = content_lines(text)
            .skip_while(|(_, line)| is_title(line, "x") && line.chars().filter(char::is_ascii_digit).count() < 17)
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
                bail!("line {number} has {} cells, not 9; write 0 or . for each gap", digits.len() - before);
            }
        }
        match digits.try_into() {
            Ok(digits) => Ok(Self(digits)),
            Err(digits) if digits.is_empty() => {
                bail!("'{}' is neither a grid nor a file; write 81 digits, with 0 or . for a gap", excerpt(text))
            }
            Err(digits) => bail!(
                "the grid has {}{} cells, not 81; write 0 or . for each gap",
                if digits.len() > 200 { "over " } else { "" },
                digits.len().min(200)
            ),
        }
    }

    /// The first unit in which this cell's digit stands twice: 0 a row, 1 a column, 2 a box.
    pub fn clash(&self, cell: usize) -> Option<usize> {
        let repeats = |unit: &usize| {
            (0..81).any(|other| {
                other != cell && self.0[other] == self.0[cell] && units(other)[*unit] == units(cell)[*unit]
            })
        };
        (0..3).filter(|_| self.0[cell] != 0).find(repeats)
    }

    pub fn clash_text(&self, cell: usize) -> Option<String> {
        self.clash(cell).map(|unit| {
            format!("{} {} has two {}s", ["row", "column", "box"][unit], units(cell)[unit] + 1, self.0[cell])
        })
    }

    pub fn solve(&self, method: Method, budget: &Budget, observe: &mut dyn FnMut(Event)) -> Solved {
        let found = bands::search(self);
        let mut solved = Solved {
            status: Status::Solved,
            solution: found.first,
            unique: found.count == 1,
            guesses: found.guesses,
            backtracks: found.dead_ends,
            proof: None,
        };
        let clash = found.first.is_none().then(|| (0..81).find_map(|cell| self.clash_text(cell))).flatten();
        if method != Method::Auto && clash.is_none() {
            textbook::search(self, method == Method::Mrv, &mut Meter::start(budget), observe, &mut solved);
        }
        if solved.status == Status::Solved && solved.solution.is_none() {
            (solved.status, solved.proof) = (
                Status::Exhausted,
                clash.or_else(|| Some("no givens clash, but every way of filling the gaps does".into())),
            );
        }
        solved
    }

    /// A puzzle with one solution and `givens` digits, or as few more as this draw allows.
    pub fn generate(givens: usize, random: &mut Random) -> Self {
        let mut puzzle = Self([0; 81]);
        let mut cells: Vec<usize> = (0..81).collect();
        random.shuffle(&mut cells);
        for &cell in &cells {
            let mut digits: Vec<u8> = (1..=9).collect();
            random.shuffle(&mut digits);
            while let Some(digit) = digits.pop() {
                puzzle.0[cell] = digit;
                if puzzle.clash(cell).is_none() && bands::search(&puzzle).count > 0 {
                    break;
                }
            }
        }
        random.shuffle(&mut cells);
        let mut left = 81;
        for cell in cells {
            let mut fewer = puzzle;
            fewer.0[cell] = 0;
            if left > givens && bands::search(&fewer).count == 1 {
                (puzzle, left) = (fewer, left - 1);
            }
        }
        puzzle
    }

    pub fn drawn(&self) -> String {
        let text = self.to_string().replace('0', ".");
        let third = |at: usize| crate::words::joined(text[at..at + 3].chars(), " ");
        let row = |row: usize| format!("{} | {} | {}\n", third(9 * row), third(9 * row + 3), third(9 * row + 6));
        crate::words::joined(
            (0..3).map(|band| (3 * band..3 * band + 3).map(row).collect::<String>()),
            "------+-------+------\n",
        )
    }
}

/// Drops empty rows below a sheet's grid, and those between its rows if that leaves nine.
fn trimmed_to_nine(mut rows: Vec<(usize, &str)>) -> Result<Vec<(usize, &str)>> {
    let is_empty = |row: &(usize, &str)| row.1.chars().all(|c| c.is_whitespace() || ",;".contains(c));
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
    let cells = line.split([',', ';', '\t']).map(|cell| match cell.trim_matches([' ', '"']) {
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

impl std::fmt::Display for Sudoku {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.iter().map(|digit| char::from(b'0' + digit)).collect::<String>())
    }
}
