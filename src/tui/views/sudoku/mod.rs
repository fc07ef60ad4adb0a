//! A Sudoku grid, with notes on the puzzle and on the search.

use crate::grid::Grid;
use crate::present::domains::sudoku as present;
use crate::present::draw::{Canvas, Ink};
use crate::present::words::{grouped, sentence};
use crate::problems::sudoku::{CELLS, Event, Method, Solved, Sudoku};
use crate::search::Status;
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(crate) const GRID: Grid = Grid::new(9, 9);
/// The cells along a box, and the boxes along the grid.
const BOX_SIDE: usize = 3;

/// The columns or the rows that one cell takes.
#[derive(Clone, Copy)]
struct Span(usize);

impl Span {
    /// A box, and one line beside it.
    fn of_box(self) -> usize {
        let Self(cell) = self;
        BOX_SIDE * cell + 1
    }

    fn of_grid(self) -> usize {
        BOX_SIDE * self.of_box() + 1
    }

    /// The middle of the cell with this row or column number.
    fn middle(self, index: usize) -> usize {
        let Self(cell) = self;
        let lines_before = 1 + index / BOX_SIDE;
        lines_before + index * cell + cell / 2
    }
}

#[derive(Clone, Copy)]
struct CellSize {
    across: Span,
    down: Span,
}

impl CellSize {
    const LARGE: Self = Self::new(7, 3);
    const MEDIUM: Self = Self::new(5, 1);
    const SMALL: Self = Self::new(3, 1);

    const fn new(columns: usize, rows: usize) -> Self {
        Self {
            across: Span(columns),
            down: Span(rows),
        }
    }

    fn fitting((width, height): (usize, usize)) -> Self {
        if Self::LARGE.across.of_grid() <= width && Self::LARGE.down.of_grid() <= height {
            Self::LARGE
        } else if Self::MEDIUM.across.of_grid() <= width {
            Self::MEDIUM
        } else {
            Self::SMALL
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Activity<'a> {
    Playing {
        cursor: usize,
    },
    Editing {
        cursor: usize,
    },
    Watching {
        done: &'a [Event],
        playback: &'a Playback,
    },
}

pub(crate) struct SudokuView<'a> {
    pub givens: &'a Sudoku,
    pub played: &'a Sudoku,
    pub answer: &'a Solved,
    pub activity: Activity<'a>,
    pub watched: Method,
    pub compared: &'a [Solved],
}

impl SudokuView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::with_notes(area);
        let title = match self.activity {
            Activity::Playing { .. } => "Sudoku".into(),
            Activity::Editing { .. } => "Editing the givens".into(),
            Activity::Watching { playback, .. } => playback.title("Step"),
        };
        let grid = self.shown_grid();
        let inside = paint::panel(frame, left, &title);
        paint::picture(frame, inside, &self.picture(&grid, paint::room(inside)));
        paint::notes(frame, right, "Grid", &self.notes(&grid));
    }

    pub fn status(&self) -> Line {
        match self.activity {
            Activity::Playing { cursor } | Activity::Editing { cursor } => self.play_status(cursor),
            Activity::Watching { done, .. } => step_status(done.last()),
        }
    }

    fn play_status(&self, cursor: usize) -> Line {
        if let Some(clash) = self.played.clash(cursor).or(self.played.first_clash()) {
            return Line::new(Ink::Bad, format!("Clash: {}.", present::clash(clash)));
        }
        if gaps(self.played) == 0 {
            return Line::new(Ink::Good, "Solved.");
        }
        Line::plain("Type 1 to 9 to fill the cell, and 0 to clear it.")
    }

    fn shown_grid(&self) -> Sudoku {
        let Activity::Watching { done, .. } = self.activity else {
            return *self.played;
        };
        let mut grid = *self.givens;
        for event in done {
            match *event {
                Event::Place { cell, digit, .. } => grid.digits[cell] = digit,
                Event::TakeBack { cell, .. } => grid.digits[cell] = 0,
            }
        }
        grid
    }

    /// The cursor, or the cell that the search last changed.
    fn marked_cell(&self) -> Option<usize> {
        match self.activity {
            Activity::Playing { cursor } | Activity::Editing { cursor } => Some(cursor),
            Activity::Watching { done, .. } => match *done.last()? {
                Event::Place { cell, .. } | Event::TakeBack { cell, .. } => Some(cell),
            },
        }
    }

    fn picture(&self, grid: &Sudoku, room: (usize, usize)) -> Canvas {
        let CellSize { across, down } = CellSize::fitting(room);
        let mut canvas = Canvas::new(across.of_grid(), down.of_grid());
        let far_corner = (across.of_grid() - 1, down.of_grid() - 1);
        canvas.rule((0, 0), (across.of_box(), down.of_box()), far_corner);
        for cell in 0..CELLS {
            let (row, column) = GRID.place(cell);
            let Line { ink, text } = self.cell(grid, cell);
            canvas.centre(across.middle(column), down.middle(row), &text, ink);
        }
        canvas
    }

    fn cell(&self, grid: &Sudoku, cell: usize) -> Line {
        let symbol = match grid.digits[cell] {
            0 => "·".into(),
            digit => digit.to_string(),
        };
        if self.marked_cell() == Some(cell) {
            Line::new(Ink::Cursor, format!("[{symbol}]"))
        } else if grid.clash(cell).is_some() {
            Line::new(Ink::Bad, format!("!{symbol}!"))
        } else if !self.givens.is_gap(cell) {
            Line::new(Ink::Strong, symbol)
        } else if grid.is_gap(cell) {
            Line::new(Ink::Faint, symbol)
        } else {
            Line::new(Ink::Waiting, symbol)
        }
    }

    fn notes(&self, grid: &Sudoku) -> Vec<Line> {
        let givens = CELLS - gaps(self.givens);
        let gaps = gaps(grid);
        let about = match self.watched {
            Method::Backtrack => "the first gap, each digit that fits",
            Method::Mrv | Method::Auto => "forward checking, fewest candidates first",
        };
        let mut lines = vec![
            Line::plain(format!("{givens} givens · {gaps} gaps left")),
            self.solvability(),
            Line::default(),
            Line::new(Ink::Strong, format!("Search: {}", self.watched)),
            Line::new(Ink::Faint, about),
        ];
        if let Activity::Watching { done, .. } = self.activity {
            lines.push(work_so_far(done));
        }
        if !self.compared.is_empty() {
            let header = table_row("in all", "guesses", "backtracks");
            lines.push(Line::default());
            lines.push(Line::new(Ink::Faint, header));
            lines.extend(self.compared.iter().map(work_in_all));
        }
        lines
    }

    fn solvability(&self) -> Line {
        if self.answer.solution.is_none() {
            Line::new(Ink::Bad, sentence(&present::verdict(self.answer)))
        } else if self.answer.is_unique {
            Line::new(Ink::Good, "The solution is unique.")
        } else {
            Line::new(Ink::Waiting, "It has several solutions.")
        }
    }
}

fn gaps(grid: &Sudoku) -> usize {
    (0..CELLS).filter(|&cell| grid.is_gap(cell)).count()
}

fn is_guess(event: &Event) -> bool {
    matches!(event, Event::Place { candidates, .. } if candidates.count() > 1)
}

fn is_backtrack(event: &Event) -> bool {
    matches!(event, Event::TakeBack { .. })
}

fn step_status(latest: Option<&Event>) -> Line {
    let Some(event) = latest else {
        return Line::plain("Press . for the first step, or Space to run.");
    };
    let ink = if is_backtrack(event) {
        Ink::Bad
    } else if is_guess(event) {
        Ink::Waiting
    } else {
        Ink::Plain
    };
    Line::new(ink, present::step(*event))
}

fn work_so_far(done: &[Event]) -> Line {
    let guesses = done.iter().filter(|event| is_guess(event)).count();
    let backtracks = done.iter().filter(|event| is_backtrack(event)).count();
    Line::plain(format!(
        "So far: guesses {guesses}, backtracks {backtracks}"
    ))
}

/// A plus marks a search that was stopped, and would have gone on.
fn work_in_all(solved: &Solved) -> Line {
    let method = solved.method.to_string();
    let mut row = table_row(
        &method,
        &grouped(solved.guesses),
        &grouped(solved.backtracks),
    );
    if let Status::Stopped(_) = solved.status {
        row.push('+');
    }
    Line::plain(row)
}

fn table_row(search: &str, guesses: &str, backtracks: &str) -> String {
    format!("{search:9}{guesses:>10}{backtracks:>12}")
}
