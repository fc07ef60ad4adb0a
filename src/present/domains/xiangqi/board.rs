//! The board as a picture: its lines, river and palaces, and the pieces on it.

use crate::games::xiangqi::Position;
use crate::games::xiangqi::geometry::{FILES, Point, RANKS, each};
use crate::games::xiangqi::piece::{BLACK, Piece, RED};
use crate::present::draw::{Canvas, Hue, Ink};

/// Room for the ranks' numbers, and for a mark beside a piece.
const MARGIN: usize = 4;
/// The rank on Red's bank of the river.
const RIVER_BANK: usize = 4;

/// How the pieces are written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Script {
    Chinese,
    Letters,
}

impl Script {
    pub fn face(self, piece: Piece) -> char {
        match self {
            Self::Chinese => piece.face(),
            Self::Letters => piece.letter(),
        }
    }
}

pub(crate) fn ink(piece: Piece) -> Ink {
    match piece.side {
        RED => Ink::Tile(Hue::Red),
        BLACK => Ink::Tile(Hue::Grey),
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// The rows from one rank to the next. The files are twice as many columns apart.
    pub pitch: usize,
    pub script: Script,
}

impl Board {
    pub const SMALLEST_PITCH: usize = 2;

    pub fn width(self) -> usize {
        2 * MARGIN + (FILES - 1) * 2 * self.pitch
    }

    /// The files' letters take one row more.
    pub fn height(self) -> usize {
        (RANKS - 1) * self.pitch + 1
    }

    fn x(self, file: usize) -> usize {
        MARGIN + file * 2 * self.pitch
    }

    fn y(self, rank: usize) -> usize {
        (RANKS - 1 - rank) * self.pitch
    }

    /// The point nearest to a place in the picture.
    pub fn point_at(self, x: usize, y: usize) -> Point {
        let file = (x + self.pitch - 1).saturating_sub(MARGIN) / (2 * self.pitch);
        let row = (y + (self.pitch - 1) / 2) / self.pitch;
        Point::new(file.min(FILES - 1), (RANKS - 1).saturating_sub(row))
    }

    pub fn draw(self, position: &Position) -> Canvas {
        let mut canvas = Canvas::new(self.width(), self.height() + 1);
        self.draw_lines(&mut canvas);
        self.draw_river(&mut canvas);
        for centre in [Point::new(4, 1), Point::new(4, 8)] {
            self.draw_palace(&mut canvas, centre);
        }
        for rank in 0..RANKS {
            canvas.put(0, self.y(rank), &rank.to_string(), Ink::Faint);
        }
        for (file, letter) in ('a'..).take(FILES).enumerate() {
            canvas.put(
                self.x(file) - 1,
                self.height(),
                &format!(" {letter} "),
                Ink::Faint,
            );
        }
        for point in each(position.occupied()) {
            if let Some(piece) = position.at(point) {
                self.draw_piece(&mut canvas, point, piece);
            }
        }
        canvas
    }

    /// Only the two outer files cross the river.
    fn draw_lines(self, canvas: &mut Canvas) {
        let right_edge = self.x(FILES - 1);
        let river = self.y(RIVER_BANK + 1)..self.y(RIVER_BANK);
        for y in 0..self.height() {
            for x in MARGIN..=right_edge {
                let is_rank = y.is_multiple_of(self.pitch);
                let is_file = (x - MARGIN).is_multiple_of(2 * self.pitch);
                let is_edge = x == MARGIN || x == right_edge;
                let goes_down_from = |y| is_file && (is_edge || !river.contains(&y));
                let left = is_rank && x > MARGIN;
                let up = y > 0 && goes_down_from(y - 1);
                let right = is_rank && x < right_edge;
                let down = y < self.y(0) && goes_down_from(y);
                canvas.join(x, y, [left, up, right, down], Ink::Faint);
            }
        }
    }

    fn draw_river(self, canvas: &mut Canvas) {
        let top = self.y(RIVER_BANK + 1);
        let bottom = self.y(RIVER_BANK);
        let names = match self.script {
            Script::Chinese => ["楚 河", "漢 界"],
            Script::Letters => [phrase!("~ river ~"); 2],
        };
        for (file, name) in [2, 6].into_iter().zip(names) {
            canvas.centre(
                self.x(file),
                top.midpoint(bottom),
                name,
                Ink::Colour(Hue::Blue),
            );
        }
    }

    fn draw_palace(self, canvas: &mut Canvas, centre: Point) {
        let x = self.x(centre.file());
        let y = self.y(centre.rank());
        for step in 1..self.pitch {
            canvas.put(x - 2 * step, y - step, "╲", Ink::Faint);
            canvas.put(x + 2 * step, y - step, "╱", Ink::Faint);
            canvas.put(x - 2 * step, y + step, "╱", Ink::Faint);
            canvas.put(x + 2 * step, y + step, "╲", Ink::Faint);
        }
    }

    fn draw_piece(self, canvas: &mut Canvas, point: Point, piece: Piece) {
        let face = self.script.face(piece);
        let x = self.x(point.file());
        let y = self.y(point.rank());
        if self.script == Script::Chinese && self.pitch == Self::SMALLEST_PITCH {
            canvas.put(x, y, &face.to_string(), ink(piece));
        } else {
            canvas.put(x - 1, y, &format!(" {face} "), ink(piece));
        }
    }

    /// Writes one or two characters on an empty point.
    pub fn label(self, canvas: &mut Canvas, point: Point, text: &str, ink: Ink) {
        canvas.put(self.x(point.file()), self.y(point.rank()), text, ink);
    }

    /// Puts a sign on each side of a point, with room for two columns between them.
    pub fn bracket(self, canvas: &mut Canvas, point: Point, [left, right]: [&str; 2], ink: Ink) {
        let x = self.x(point.file());
        let y = self.y(point.rank());
        canvas.put(x - 1, y, left, ink);
        canvas.put(x + 2, y, right, ink);
    }
}
