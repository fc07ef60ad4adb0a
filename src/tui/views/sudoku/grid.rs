//! A Sudoku's grid, as large as the window allows.

use crate::grid::Grid;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::sudoku::{CELLS, Sudoku};
use crate::tui::widgets::Line;

pub(crate) const GRID: Grid = Grid::new(9, 9);
/// The cells along a box, and the boxes along the grid.
const BOX_SIDE: usize = 3;

/// One axis of the picture.
#[derive(Clone, Copy)]
struct Span {
    /// The columns or rows inside a cell.
    cell: usize,
    /// Whether the cells of a box have lines between them.
    is_ruled: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    OfBox,
    OfCell,
}

impl Span {
    /// Where the cell with this row or column number begins.
    fn start(self, index: usize) -> usize {
        let lines_between = if self.is_ruled {
            index
        } else {
            index / BOX_SIDE
        };
        1 + lines_between + index * self.cell
    }

    fn length(self) -> usize {
        self.start(GRID.rows)
    }

    fn rule_at(self, place: usize) -> Option<Rule> {
        let index = (0..=GRID.rows).find(|&index| self.start(index) == place + 1)?;
        if index.is_multiple_of(BOX_SIDE) {
            Some(Rule::OfBox)
        } else {
            self.is_ruled.then_some(Rule::OfCell)
        }
    }
}

#[derive(Clone, Copy)]
struct Layout {
    across: Span,
    down: Span,
}

impl Layout {
    const LARGE: Self = Self::new(7, 3, true);
    const MEDIUM: Self = Self::new(3, 1, true);
    const SMALL: Self = Self::new(3, 1, false);

    const fn new(columns: usize, rows: usize, is_ruled: bool) -> Self {
        Self {
            across: Span {
                cell: columns,
                is_ruled,
            },
            down: Span {
                cell: rows,
                is_ruled,
            },
        }
    }

    fn fitting((width, height): (usize, usize)) -> Self {
        let fits =
            |layout: &Self| layout.across.length() <= width && layout.down.length() <= height;
        let mut ruled = [Self::LARGE, Self::MEDIUM].into_iter();
        ruled.find(fits).unwrap_or(Self::SMALL)
    }

    fn draw_rules(self, canvas: &mut Canvas) {
        let right = self.across.length() - 1;
        let bottom = self.down.length() - 1;
        let faint = Ink::Colour(Hue::Grey);
        for y in 0..=bottom {
            for x in 0..=right {
                let down = self.across.rule_at(x);
                let across = self.down.rule_at(y);
                let is_down = down == Some(Rule::OfBox);
                let is_across = across == Some(Rule::OfBox);
                if is_down || is_across {
                    let ways = [
                        is_across && x > 0,
                        is_down && y > 0,
                        is_across && x < right,
                        is_down && y < bottom,
                    ];
                    canvas.join(x, y, ways, Ink::Strong);
                } else if across.is_some() {
                    canvas.put(x, y, "┈", faint);
                } else if down.is_some() {
                    canvas.put(x, y, "┊", faint);
                }
            }
        }
    }
}

pub(super) struct Picture<'a> {
    pub givens: &'a Sudoku,
    pub shown: &'a Sudoku,
    /// The cursor, or the cell that the search last changed.
    pub marked: Option<usize>,
    /// Whether large gaps list the digits that fit them.
    pub shows_candidates: bool,
}

impl Picture<'_> {
    pub fn canvas(&self, room: (usize, usize)) -> Canvas {
        let layout = Layout::fitting(room);
        let Layout { across, down } = layout;
        let mut canvas = Canvas::new(across.length(), down.length());
        layout.draw_rules(&mut canvas);
        for cell in 0..CELLS {
            let (row, column) = GRID.place(cell);
            let left = across.start(column);
            let top = down.start(row);
            let Line { ink, text } = self.content(cell, across.is_ruled);
            for y in top..top + down.cell {
                canvas.put(left, y, &" ".repeat(across.cell), ink);
            }
            let has_room = down.cell >= BOX_SIDE && self.marked != Some(cell);
            if self.shows_candidates && has_room && self.shown.is_gap(cell) {
                for digit in self.shown.candidates(cell) {
                    let place = usize::from(digit - 1);
                    let x = left + 1 + 2 * (place % BOX_SIDE);
                    let text = digit.to_string();
                    canvas.put(x, top + place / BOX_SIDE, &text, Ink::Colour(Hue::Grey));
                }
            } else {
                canvas.centre(left + across.cell / 2, top + down.cell / 2, &text, ink);
            }
        }
        canvas
    }

    fn content(&self, cell: usize, is_ruled: bool) -> Line {
        let symbol = match self.shown.digits[cell] {
            0 if is_ruled => " ".into(),
            0 => "·".into(),
            digit => digit.to_string(),
        };
        if self.marked == Some(cell) {
            Line::new(Ink::Tile(Hue::Yellow), format!("[{symbol}]"))
        } else if self.shown.clash(cell).is_some() {
            Line::new(Ink::Tile(Hue::Red), format!("!{symbol}!"))
        } else if !self.givens.is_gap(cell) {
            Line::new(Ink::Tile(Hue::Blue), symbol)
        } else if self.shown.is_gap(cell) {
            Line::new(Ink::Faint, symbol)
        } else {
            Line::new(Ink::Good, symbol)
        }
    }
}
