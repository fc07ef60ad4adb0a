//! The queens on their board, and a chart of the search.

use crate::grid::Grid;
use crate::notation::Named;
use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::present::words::counted;
use crate::problems::queens::{Method, Plan};
use crate::session::domains::queens::tuning;
use crate::text::joined;
use crate::tui::framework::Playback;
use crate::tui::widgets::{Chart, Line, Sample, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const NOTES_HEIGHT: u16 = 6;
/// The columns of a square when there is no room for lines.
const SQUARE_WIDTH: usize = 2;
/// On a larger board the lines between attacking queens would hide the queens.
const MOST_WITH_ATTACK_LINES: usize = 20;

/// The board after one step of a search.
pub(crate) struct Frame {
    /// Each column's row.
    pub rows: Vec<u32>,
    pub conflicts: u64,
    /// Of a genetic algorithm's population.
    pub mean_conflicts: Option<f64>,
}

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

pub(crate) struct QueensView<'a> {
    pub plan: &'a Plan,
    /// There are none before the first run.
    pub frames: &'a [Frame],
    pub playback: &'a Playback,
    pub chosen_column: Option<usize>,
}

impl QueensView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        let [upper, lower] = paint::above(right, NOTES_HEIGHT);

        let queens = counted(self.plan.size, "queen");
        let inside = paint::panel(frame, left, &format!("{queens} · Q safe, X attacked"));
        paint::picture(frame, inside, &self.board(paint::room(inside)));

        let title = match self.plan.method {
            Method::Backtrack => "Queens placed by step",
            Method::Genetic => "Fitness by generation: • best o mean",
            _ => "Conflicts by step",
        };
        let inside = paint::indented(paint::panel(frame, upper, title));
        self.chart().draw(frame, inside);

        paint::notes(frame, lower, self.plan.method.name(), &self.notes());
    }

    fn shown(&self) -> Option<&Frame> {
        self.frames.get(self.playback.at)
    }

    fn notes(&self) -> Vec<Line> {
        let mut values = Vec::new();
        for setting in tuning(self.plan) {
            values.push(format!("{} {}", setting.key, setting.value(self.plan)));
        }
        let mut lines = vec![Line::new(Ink::Faint, joined(values, ", "))];
        if let Some(shown) = self.shown() {
            let unit = match self.plan.method {
                Method::Genetic => "Generation",
                _ => "Step",
            };
            let pairs = counted(shown.conflicts, "attacking pair");
            lines.push(Line::plain(self.playback.title(unit)));
            lines.push(Line::new(Ink::Strong, pairs));
        }
        lines
    }

    fn queens(&self) -> Vec<Square> {
        let mut queens = Vec::new();
        if let Some(shown) = self.shown() {
            for (column, &row) in shown.rows.iter().enumerate() {
                let row = row as usize;
                queens.push(Square { row, column });
            }
        }
        queens
    }

    fn board(&self, room: (usize, usize)) -> Canvas {
        let grid = Grid::new(self.plan.size, self.plan.size);
        let queens = self.queens();
        let chosen = self.chosen_column.and_then(|column| queens.get(column));
        let in_view = chosen.or(queens.last());
        let focus = in_view.map_or(0, |queen| grid.cell(queen.row, queen.column));
        let layout = BoardLayout::fitting(grid, room, SQUARE_WIDTH);
        let empty = if layout.has_lines { "" } else { "·" };
        let mut canvas = layout.canvas(focus, room);
        for cell in 0..grid.cells() {
            let (row, column) = grid.place(cell);
            let mark = self.mark(Square { row, column }, &queens, chosen);
            let (text, ink) = mark.unwrap_or((empty, Ink::Faint));
            layout.write(&mut canvas, cell, text, ink);
        }
        canvas
    }

    /// What a square shows, if it is not empty.
    fn mark(
        &self,
        square: Square,
        queens: &[Square],
        chosen: Option<&Square>,
    ) -> Option<(&'static str, Ink)> {
        if chosen == Some(&square) {
            return Some(("[Q]", Ink::Cursor));
        }
        if queens.get(square.column) == Some(&square) {
            if queens.iter().any(|queen| queen.attacks(square)) {
                return Some(("X", Ink::Bad));
            }
            return Some(("Q", Ink::Good));
        }
        if let Some(chosen) = chosen {
            return chosen.attacks(square).then_some(("+", Ink::Waiting));
        }
        let is_crossed_from = |left| queens.iter().any(|&right| square.is_between(left, right));
        let shows_lines = self.plan.size <= MOST_WITH_ATTACK_LINES;
        let is_crossed = shows_lines && queens.iter().copied().any(is_crossed_from);
        is_crossed.then_some(("•", Ink::Done))
    }

    fn chart(&self) -> Chart {
        Chart {
            samples: self.frames.iter().map(|frame| self.sample(frame)).collect(),
            last_shown: self.playback.at,
            starts_at_zero: self.plan.method != Method::Genetic,
        }
    }

    fn sample(&self, frame: &Frame) -> Sample {
        let plain = |value| Sample { value, mean: None };
        match self.plan.method {
            Method::Backtrack => plain(frame.rows.len() as f64),
            Method::Genetic => {
                // Fitness is the number of pairs that do not attack each other.
                let pairs = (self.plan.size * (self.plan.size - 1) / 2) as f64;
                Sample {
                    value: pairs - frame.conflicts as f64,
                    mean: frame.mean_conflicts.map(|conflicts| pairs - conflicts),
                }
            }
            _ => plain(frame.conflicts as f64),
        }
    }
}
