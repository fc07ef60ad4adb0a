//! Drawing the Sudoku screen.

use super::super::paint::{self, Lines};
use super::{GRID, SudokuScreen};
use crate::present::domains::sudoku::verdict;
use crate::present::draw::{Canvas, Ink};
use crate::present::words::{grouped, sentence};
use crate::problems::sudoku::{Event, Method, Solved, Sudoku};
use crate::search::Status;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

impl SudokuScreen {
    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::with_notes(area);
        let title = if self.events.is_some() {
            self.playback.title("Step")
        } else if self.edits_givens {
            "Editing the givens".into()
        } else {
            "Sudoku".into()
        };
        let inner = paint::panel(frame, left, &title);
        paint::picture(frame, inner, &self.picture(paint::room(inner)));
        paint::notes(frame, right, "Grid", &self.notes());
    }

    /// The grid on show, and the cell in hand.
    fn shown(&self) -> (Sudoku, Option<usize>) {
        let Some(events) = &self.events else {
            return (self.grid, Some(self.cursor));
        };
        events[..self.playback.at]
            .iter()
            .fold((self.givens, None), |(mut grid, _), event| {
                let (cell, digit) = match *event {
                    Event::Place { cell, digit, .. } => (cell, digit),
                    Event::TakeBack { cell, .. } => (cell, 0),
                };
                grid.digits[cell] = digit;
                (grid, Some(cell))
            })
    }

    fn picture(&self, room: (usize, usize)) -> Canvas {
        let (wide, tall) = if room.0 >= 67 && room.1 >= 31 {
            (7, 3)
        } else {
            (if room.0 >= 49 { 5 } else { 3 }, 1)
        };
        let (right, bottom) = (9 * wide + 3, 9 * tall + 3);
        let (mut canvas, (grid, in_hand)) = (Canvas::new(right + 1, bottom + 1), self.shown());
        canvas.rule((0, 0), (3 * wide + 1, 3 * tall + 1), (right, bottom));
        for (cell, digit) in grid.digits.iter().enumerate() {
            let (row, column) = GRID.place(cell);
            let (symbol, clashes) = (
                if *digit == 0 {
                    "·".into()
                } else {
                    digit.to_string()
                },
                grid.clash(cell).is_some(),
            );
            let (text, ink) = match () {
                () if Some(cell) == in_hand => (format!("[{symbol}]"), Ink::Cursor),
                () if clashes => (format!("!{symbol}!"), Ink::Bad),
                () if self.givens.digits[cell] != 0 => (symbol, Ink::Strong),
                () => (
                    symbol,
                    if *digit == 0 {
                        Ink::Faint
                    } else {
                        Ink::Waiting
                    },
                ),
            };
            canvas.centre(
                1 + column * wide + column / 3 + (wide - 1) / 2,
                1 + row * tall + row / 3 + tall / 2,
                &text,
                ink,
            );
        }
        canvas
    }

    fn notes(&self) -> Lines {
        let filled = |grid: &Sudoku| grid.digits.iter().filter(|digit| **digit != 0).count();
        let mut lines = vec![(
            Ink::Plain,
            format!(
                "{} givens · {} gaps left",
                filled(&self.givens),
                81 - filled(&self.shown().0)
            ),
        )];
        lines.push(match (self.answer.solution, self.answer.is_unique) {
            (None, _) => (Ink::Bad, sentence(&verdict(&self.answer))),
            (_, true) => (Ink::Good, "The solution is unique.".into()),
            _ => (Ink::Waiting, "It has several solutions.".into()),
        });
        let about = if self.method == Method::Mrv {
            "forward checking, fewest candidates first"
        } else {
            "the first gap, each digit that fits"
        };
        lines.extend([
            Default::default(),
            (Ink::Strong, format!("Search: {}", self.method)),
            (Ink::Faint, about.into()),
        ]);
        if let Some(events) = &self.events {
            let done = &events[..self.playback.at];
            let guesses = done
                .iter()
                .filter(|event| matches!(event, Event::Place { candidates, .. } if candidates.count() > 1))
                .count();
            lines.push((
                Ink::Plain,
                format!(
                    "So far: guesses {guesses}, backtracks {}",
                    done.iter()
                        .filter(|event| matches!(event, Event::TakeBack { .. }))
                        .count()
                ),
            ));
        }
        if let Some(results) = &self.compared {
            lines.extend([
                Default::default(),
                (
                    Ink::Faint,
                    format!("{:9}{:>10}{:>12}", "in all", "guesses", "backtracks"),
                ),
            ]);
            let row = |(name, solved): (&str, &Solved)| {
                format!(
                    "{name:9}{:>10}{:>12}{}",
                    grouped(solved.guesses),
                    grouped(solved.backtracks),
                    if matches!(solved.status, Status::Stopped(_)) {
                        "+"
                    } else {
                        ""
                    }
                )
            };
            lines.extend(
                ["backtrack", "mrv"]
                    .into_iter()
                    .zip(results)
                    .map(|pair| (Ink::Plain, row(pair))),
            );
        }
        lines
    }
}
