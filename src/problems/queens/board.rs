//! Queens on a board, with a count for each line so that attacks are found at once.

use crate::local::Assignment;

/// A queen stands on a row and two diagonals.
const LINES_THROUGH_A_QUEEN: u32 = 3;

/// One queen in each of the leftmost columns. The variables are columns, and the values rows.
pub(super) struct Board {
    size: usize,
    /// Each column's row.
    pub rows: Vec<u32>,
    on_row: Vec<u32>,
    on_falling_diagonal: Vec<u32>,
    on_rising_diagonal: Vec<u32>,
    attacking_pairs: u64,
}

impl Board {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            rows: Vec::new(),
            on_row: vec![0; size],
            on_falling_diagonal: vec![0; 2 * size],
            on_rising_diagonal: vec![0; 2 * size],
            attacking_pairs: 0,
        }
    }

    /// The queens on the lines through a square. One on the square itself counts once a line.
    #[inline]
    pub fn queens_in_line(&self, column: usize, row: usize) -> u32 {
        self.on_row[row]
            + self.on_falling_diagonal[row + self.size - column]
            + self.on_rising_diagonal[row + column]
    }

    /// Takes back the rightmost queen.
    pub fn pop(&mut self) {
        if let Some(row) = self.rows.pop() {
            self.leave_lines(self.rows.len(), row as usize);
        }
    }

    fn enter_lines(&mut self, column: usize, row: usize) {
        self.attacking_pairs += u64::from(self.queens_in_line(column, row));
        self.on_row[row] += 1;
        self.on_falling_diagonal[row + self.size - column] += 1;
        self.on_rising_diagonal[row + column] += 1;
    }

    fn leave_lines(&mut self, column: usize, row: usize) {
        self.on_row[row] -= 1;
        self.on_falling_diagonal[row + self.size - column] -= 1;
        self.on_rising_diagonal[row + column] -= 1;
        self.attacking_pairs -= u64::from(self.queens_in_line(column, row));
    }
}

impl Assignment for Board {
    fn variable_count(&self) -> usize {
        self.size
    }

    fn domain_size(&self) -> usize {
        self.size
    }

    fn values(&self) -> &[u32] {
        &self.rows
    }

    fn push(&mut self, row: usize) {
        self.enter_lines(self.rows.len(), row);
        self.rows.push(row as u32);
    }

    fn clear(&mut self) {
        self.rows.clear();
        self.on_row.fill(0);
        self.on_falling_diagonal.fill(0);
        self.on_rising_diagonal.fill(0);
        self.attacking_pairs = 0;
    }

    fn assign(&mut self, column: usize, row: usize) {
        self.leave_lines(column, self.value(column));
        self.enter_lines(column, row);
        self.rows[column] = row as u32;
    }

    #[inline]
    fn conflicts_if(&self, column: usize, row: usize) -> u32 {
        let in_line = self.queens_in_line(column, row);
        if self.rows.get(column) == Some(&(row as u32)) {
            in_line - LINES_THROUGH_A_QUEEN
        } else {
            in_line
        }
    }

    fn conflicts(&self) -> u64 {
        self.attacking_pairs
    }
}
