//! Queens on a chequered board, as large as the window allows.

use crate::present::draw::{Canvas, Hue, Ink};
use crate::session::domains::queens_recording::Shift;

/// On a larger board, lines of attack and numbers would hide the queens.
pub(crate) const MOST_WITH_MARKS: usize = 16;
const TALLEST_SQUARE: usize = 6;
const LABEL_COLUMNS: usize = 2;
const LIGHT: Hue = Hue::White;
const DARK: Hue = Hue::Green;
const LARGE_CROWN: [&str; 3] = ["▙ ▟▙ ▟", "▜████▛", "▗████▖"];
const LARGE_CROWN_ATTACKED: [&str; 3] = ["▙ ▟▙ ▟", "▜████▛", "!████!"];
const CROWN: [&str; 2] = ["▚▟▙▞", "▝██▘"];
const CROWN_ATTACKED: [&str; 2] = ["▚▟▙▞", "!██!"];

#[derive(Clone, Copy, PartialEq)]
struct Square {
    row: usize,
    column: usize,
}

impl Square {
    fn attacks(self, other: Self) -> bool {
        let across = self.column.abs_diff(other.column);
        let down = self.row.abs_diff(other.row);
        across > 0 && (down == 0 || down == across)
    }

    /// Whether it lies on a line of attack from `left` to `right`.
    fn is_between(self, left: Self, right: Self) -> bool {
        let is_within = left.column < self.column && self.column < right.column;
        let is_straight = left.row.cmp(&self.row) == self.row.cmp(&right.row);
        is_within && is_straight && left.attacks(self) && self.attacks(right)
    }
}

/// What the empty squares show.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marks {
    /// The lines between queens that attack each other.
    Attacks,
    /// The attacking pairs that there would be with the column's queen on that square.
    Numbers,
    /// The squares that the queen in this column attacks.
    LinesOf { column: usize },
}

pub(super) struct Board {
    size: usize,
    queens: Vec<Square>,
    conflicts: u64,
    shift: Option<Shift>,
    marks: Marks,
}

impl Board {
    pub fn new(
        size: usize,
        rows: &[u32],
        conflicts: u64,
        shift: Option<Shift>,
        marks: Marks,
    ) -> Self {
        let mut queens = Vec::new();
        for (column, &row) in rows.iter().enumerate() {
            let row = row as usize;
            queens.push(Square { row, column });
        }
        Self {
            size,
            queens,
            conflicts,
            shift,
            marks,
        }
    }

    /// A board that is too large scrolls to the queen that matters now.
    pub fn picture(&self, room: (usize, usize)) -> Canvas {
        let (columns, rows) = room;
        let most_across = columns.saturating_sub(LABEL_COLUMNS) / self.size / 2;
        let most_down = rows.saturating_sub(1) / self.size;
        let height = most_across.min(most_down).clamp(1, TALLEST_SQUARE);
        let width = 2 * height;
        let corner = |at: Square| (LABEL_COLUMNS + at.column * width, 1 + at.row * height);
        let focus = self.singled_out().or(self.queens.last().copied());
        let whole = (LABEL_COLUMNS + self.size * width, 1 + self.size * height);
        let mut canvas = Canvas::around(focus.map_or((0, 0), corner), whole, room);
        for row in 0..self.size {
            for column in 0..self.size {
                let square = Square { row, column };
                self.draw_square(square, corner(square), height, &mut canvas);
            }
            let (x, y) = corner(Square { row, column: row });
            let label = (row + 1).to_string();
            canvas.put(0, y + (height - 1) / 2, &label, Ink::Faint);
            // Small squares have room for a two-digit label only on every other column.
            if label.len() < width || row % 2 == 1 {
                canvas.centre(x + width / 2 - 1, 0, &label, Ink::Faint);
            }
        }
        canvas
    }

    /// The chosen queen, or the one that has just moved.
    fn singled_out(&self) -> Option<Square> {
        let column = match self.marks {
            Marks::LinesOf { column } => column,
            Marks::Attacks | Marks::Numbers => self.shift?.column,
        };
        self.queens.get(column).copied()
    }

    fn attackers(&self, square: Square) -> u64 {
        let attacking = self.queens.iter().filter(|queen| queen.attacks(square));
        attacking.count() as u64
    }

    fn draw_square(
        &self,
        square: Square,
        corner: (usize, usize),
        height: usize,
        canvas: &mut Canvas,
    ) {
        let (left, top) = corner;
        let has_queen = self.queens.get(square.column) == Some(&square);
        let is_attacked = has_queen && self.attackers(square) > 0;
        let back = if self.singled_out() == Some(square) {
            Hue::Yellow
        } else if (square.row + square.column).is_multiple_of(2) {
            LIGHT
        } else {
            DARK
        };
        let front = if is_attacked { Hue::Red } else { Hue::Black };
        let ink = Ink::Over { front, back };
        // The shading shows only when the colours are taken away.
        let shade = if back == DARK && !has_queen {
            "░"
        } else {
            " "
        };
        let filling = shade.repeat(2 * height);
        for y in top..top + height {
            canvas.put(left, y, &filling, Ink::Over { front: back, back });
        }
        if has_queen {
            let crown = crown(height, is_attacked);
            for (y, row) in (top + (height - crown.len()) / 2..).zip(crown) {
                canvas.centre(left + height, y, row, ink);
            }
        } else if let Some(mark) = self.mark(square) {
            let text = format!("{mark:>2}");
            canvas.put(left + height - 1, top + (height - 1) / 2, &text, ink);
        }
    }

    fn mark(&self, square: Square) -> Option<String> {
        let was_left = |shift: Shift| shift.column == square.column && shift.from == square.row;
        match self.marks {
            Marks::LinesOf { column } => {
                self.queens.get(column)?.attacks(square).then(|| "+".into())
            }
            Marks::Numbers => {
                let queen = self.queens.get(square.column);
                let lost = queen.map_or(0, |queen| self.attackers(*queen));
                Some((self.conflicts - lost + self.attackers(square)).to_string())
            }
            Marks::Attacks if self.shift.is_some_and(was_left) => Some("○".into()),
            Marks::Attacks => self.is_crossed(square).then(|| "•".into()),
        }
    }

    fn is_crossed(&self, square: Square) -> bool {
        let queens = || self.queens.iter().copied();
        let is_crossed_from = |left| queens().any(|right| square.is_between(left, right));
        self.size <= MOST_WITH_MARKS && queens().any(is_crossed_from)
    }
}

fn crown(height: usize, is_attacked: bool) -> &'static [&'static str] {
    match (height, is_attacked) {
        (3.., false) => &LARGE_CROWN,
        (3.., true) => &LARGE_CROWN_ATTACKED,
        (2, false) => &CROWN,
        (2, true) => &CROWN_ATTACKED,
        (_, false) => &["♛ "],
        (_, true) => &["♛!"],
    }
}
