//! The chequered board in a panel, with Black at the bottom.

use crate::games::checkers::Position;
use crate::games::checkers::squares::{BLACK, SIZE, Square};
use crate::grid::Grid;
use crate::present::domains::checkers::piece_letter;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::tui::widgets::paint;
use ratatui::layout::{self, Rect, Size};

pub(super) const GRID: Grid = Grid::new(SIZE, SIZE);
const TALLEST_CELL: usize = 5;
/// Room for a piece of three columns, and a mark on each side.
const NARROWEST_CELL: usize = 5;
const DARK: Hue = Hue::Black;
const LIGHT: Hue = Hue::Grey;

pub(super) const LEAST_SIZE: Size = Size::new((SIZE * NARROWEST_CELL) as u16, SIZE as u16);

pub(super) fn square_of(cell: usize) -> Option<Square> {
    let (row, column) = GRID.place(cell);
    Square::at(SIZE - 1 - row, SIZE - 1 - column)
}

pub(super) fn cell_of(square: Square) -> usize {
    GRID.cell(SIZE - 1 - square.row(), SIZE - 1 - square.column())
}

fn on_dark(front: Hue) -> Ink {
    Ink::Over { front, back: DARK }
}

pub(super) struct Picture {
    canvas: Canvas,
    cell_width: usize,
    cell_height: usize,
}

impl Picture {
    /// The largest empty board that fits.
    pub fn fitted(area: Rect) -> Self {
        let (width, height) = paint::room(area);
        let by_width = (width / SIZE).saturating_sub(1) / 2;
        let cell_height = (height / SIZE).min(by_width).clamp(1, TALLEST_CELL);
        let cell_width = (2 * cell_height + 1).max(NARROWEST_CELL);
        let mut picture = Self {
            canvas: Canvas::new(SIZE * cell_width, SIZE * cell_height),
            cell_width,
            cell_height,
        };
        for cell in 0..SIZE * SIZE {
            picture.fill(cell);
        }
        picture
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    fn corner(&self, cell: usize) -> (usize, usize) {
        let (row, column) = GRID.place(cell);
        (column * self.cell_width, row * self.cell_height)
    }

    fn middle(&self, cell: usize) -> (usize, usize) {
        let (x, y) = self.corner(cell);
        (x + self.cell_width / 2, y + self.cell_height / 2)
    }

    fn fill(&mut self, cell: usize) {
        let (x, top) = self.corner(cell);
        let square = square_of(cell);
        let back = if square.is_some() { DARK } else { LIGHT };
        let blank = " ".repeat(self.cell_width);
        for y in top..top + self.cell_height {
            self.canvas
                .put(x, y, &blank, Ink::Over { front: back, back });
        }
        if let Some(square) = square {
            let indent = usize::from(self.cell_height == 1);
            let number = square.to_string();
            self.canvas.put(x + indent, top, &number, on_dark(LIGHT));
        }
    }

    /// Black's pieces are red, as in a real set. Their shapes tell them apart without colour.
    pub fn put_piece(&mut self, position: &Position, square: Square, is_ascii: bool) {
        let Some(letter) = piece_letter(position, square) else {
            return;
        };
        let is_black = position.pieces_of(BLACK) & square.bit() != 0;
        let hue = if is_black { Hue::Red } else { Hue::White };
        let shape = match letter {
            _ if is_ascii => format!("({letter})"),
            'b' => "(●)".into(),
            'w' => "(○)".into(),
            'B' => "●K●".into(),
            _ => "○K○".into(),
        };
        self.label(square, &shape, hue);
    }

    /// Three columns in the middle of a square.
    pub fn label(&mut self, square: Square, text: &str, hue: Hue) {
        let (x, y) = self.middle(cell_of(square));
        self.canvas.put(x - 1, y, text, on_dark(hue));
    }

    pub fn bracket(&mut self, square: Square, signs: [&str; 2], hue: Hue) {
        self.surround(cell_of(square), signs, on_dark(hue));
    }

    pub fn surround(&mut self, cell: usize, [left, right]: [&str; 2], ink: Ink) {
        let (x, y) = self.middle(cell);
        self.canvas.put(x - 2, y, left, ink);
        self.canvas.put(x + 2, y, right, ink);
    }

    pub fn cell_at(&self, place: layout::Position, area: Rect) -> Option<usize> {
        let (x, y) = paint::locate(area, &self.canvas, place)?;
        Some(GRID.cell(y / self.cell_height, x / self.cell_width))
    }
}
