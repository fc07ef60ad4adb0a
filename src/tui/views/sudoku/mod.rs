//! A Sudoku grid, beside notes on the puzzle and the pseudocode of its search.

mod grid;

pub(crate) use grid::GRID;

use crate::present::domains::sudoku::{self as present, Part};
use crate::present::draw::Ink;
use crate::present::words::{grouped, sentence};
use crate::problems::sudoku::{CELLS, Event, Method, Solved, Sudoku, cell_name};
use crate::search::Status;
use crate::text::joined;
use crate::text::{padded, width};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, draw_pseudocode, paint};
use grid::Picture;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The longest line of pseudocode, and a border.
const NARROWEST_NOTES: u16 = 39;
const WIDEST_NOTES: u16 = 70;
/// The pseudocode, a blank row, the table of both searches, and a border.
const SEARCH_HEIGHT: u16 = 14;
/// From this height on, a third panel lists the latest steps or the digits left.
const HEIGHT_FOR_LIST: u16 = 30;
const NOTES_HEIGHT: u16 = 7;
const COLUMNS_A_CHOICE: u16 = 3;

#[derive(Clone, Copy)]
pub(crate) enum Activity<'a> {
    Playing {
        cursor: usize,
    },
    Editing {
        cursor: usize,
    },
    /// `digit` is the one pointed at, or 0 to clear the cell.
    Choosing {
        cursor: usize,
        digit: u8,
    },
    Watching {
        done: &'a [Event],
        playback: &'a Playback,
        /// There once the playback has gone past the last step.
        end: Option<&'a Solved>,
    },
}

pub(crate) struct SudokuView<'a> {
    pub givens: &'a Sudoku,
    pub played: &'a Sudoku,
    /// What the fast solver makes of the givens, once that is known.
    pub answer: Option<&'a Solved>,
    pub activity: Activity<'a>,
    pub watched: Method,
    pub compared: &'a [Solved],
}

impl SudokuView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let narrowest = NARROWEST_NOTES.min(area.width / 2);
        let width = (area.width * 3 / 7).clamp(narrowest, WIDEST_NOTES);
        let [left, mut right] = paint::beside(area, width);
        let shown = self.shown_grid();
        self.draw_grid(&shown, left, frame);
        if right.height >= HEIGHT_FOR_LIST {
            let [upper, list] = paint::above(right, right.height - NOTES_HEIGHT - SEARCH_HEIGHT);
            self.draw_list(&shown, list, frame);
            right = upper;
        }
        let search_height = SEARCH_HEIGHT.min(right.height * 2 / 3);
        let [notes, search] = paint::above(right, search_height);
        self.draw_notes(&shown, notes, frame);
        self.draw_search(search, frame);
    }

    pub fn status(&self) -> Line {
        match self.activity {
            Activity::Playing { cursor } | Activity::Editing { cursor } => self.play_status(cursor),
            Activity::Choosing { .. } => {
                Line::plain(phrase!("Choose a digit, or × to clear the cell."))
            }
            Activity::Watching { end: Some(end), .. } => {
                let is_solved = end.status == Status::Solved;
                let ink = if is_solved { Ink::Good } else { Ink::Bad };
                Line::new(ink, sentence(&present::verdict(end)))
            }
            Activity::Watching { done, .. } => work_so_far(done),
        }
    }

    fn play_status(&self, cursor: usize) -> Line {
        if let Some(clash) = self.played.clash(cursor).or(self.played.first_clash()) {
            return Line::new(Ink::Bad, tr!("Clash: {}.", present::clash(clash)));
        }
        if gaps(self.played) == 0 {
            return Line::new(Ink::Good, phrase!("Solved."));
        }
        Line::plain(phrase!("Type 1 to 9 to fill the cell, and 0 to clear it."))
    }

    fn shown_grid(&self) -> Sudoku {
        let Activity::Watching { done, end, .. } = self.activity else {
            return *self.played;
        };
        let mut grid = *self.givens;
        for event in done {
            match *event {
                Event::Place { cell, digit, .. } => grid.digits[cell] = digit,
                Event::TakeBack { cell, .. } => grid.digits[cell] = 0,
            }
        }
        // A long search is not recorded to its end.
        end.and_then(|end| end.solution).unwrap_or(grid)
    }

    fn marked_cell(&self) -> Option<usize> {
        match self.activity {
            Activity::Playing { cursor }
            | Activity::Editing { cursor }
            | Activity::Choosing { cursor, .. } => Some(cursor),
            Activity::Watching { end: Some(_), .. } => None,
            Activity::Watching { done, .. } => match *done.last()? {
                Event::Place { cell, .. } | Event::TakeBack { cell, .. } => Some(cell),
            },
        }
    }

    fn draw_grid(&self, shown: &Sudoku, area: Rect, frame: &mut Buffer) {
        let title = match self.activity {
            Activity::Editing { .. } => tr!("Editing the givens"),
            Activity::Watching { playback, .. } => playback.title(phrase!("Step")),
            Activity::Playing { .. } | Activity::Choosing { .. } => {
                let givens = counted!(CELLS - gaps(self.givens), "{n} given" | "{n} givens");
                tr!(
                    "{givens} · {} left",
                    counted!(gaps(shown), "{n} gap" | "{n} gaps"),
                    givens
                )
            }
        };
        let picture = Picture {
            givens: self.givens,
            shown,
            marked: self.marked_cell(),
            shows_candidates: matches!(self.activity, Activity::Watching { .. }),
        };
        let inside = paint::panel(frame, area, &title);
        paint::picture(frame, inside, &picture.canvas(paint::room(inside)));
    }

    fn draw_notes(&self, shown: &Sudoku, area: Rect, frame: &mut Buffer) {
        let cursor = match self.activity {
            Activity::Watching { done, end, .. } => {
                let why = Line::new(Ink::Waiting, present::why(done.last(), end));
                let strategy = Line::new(Ink::Faint, present::search_summary(self.watched));
                return paint::notes(
                    frame,
                    area,
                    phrase!("Why"),
                    &[why, Line::default(), strategy],
                );
            }
            Activity::Playing { cursor }
            | Activity::Editing { cursor }
            | Activity::Choosing { cursor, .. } => cursor,
        };
        let title = tr!("Cell {}", cell_name(cursor));
        let lines = [
            self.cell_note(shown, cursor),
            Line::default(),
            self.solvability(),
        ];
        let Activity::Choosing { digit, .. } = self.activity else {
            return paint::notes(frame, area, &title, &lines);
        };
        paint::notes(frame, area, &title, &lines[..1]);
        let inside = paint::indented(paint::inside(area));
        for choice in 0..=9 {
            let symbol = match choice {
                0 => '×',
                _ => char::from(b'0' + choice),
            };
            let place = paint::from_column(inside, u16::from(choice) * COLUMNS_A_CHOICE);
            if choice == digit {
                paint::line(frame, place, 2, paint::FOCUSED, &format!("►{symbol}◄"));
            } else {
                paint::line(frame, place, 2, Ink::Plain, &format!(" {symbol} "));
            }
        }
    }

    fn cell_note(&self, shown: &Sudoku, cell: usize) -> Line {
        if !self.givens.is_gap(cell) {
            return Line::plain(tr!("The {} is given.", shown.digits[cell]));
        }
        match shown.candidates(cell)[..] {
            [] => Line::new(Ink::Bad, phrase!("No digit fits here.")),
            ref digits => Line::plain(tr!("Fits here: {}", joined(digits, " "))),
        }
    }

    fn solvability(&self) -> Line {
        let Some(answer) = self.answer else {
            return Line::new(Ink::Faint, phrase!("Looking for a solution…"));
        };
        if answer.solution.is_none() {
            Line::new(Ink::Bad, sentence(&present::verdict(answer)))
        } else if answer.is_unique {
            Line::new(Ink::Good, phrase!("The solution is unique."))
        } else {
            Line::new(Ink::Waiting, phrase!("It has several solutions."))
        }
    }

    fn draw_search(&self, area: Rect, frame: &mut Buffer) {
        let inside = paint::panel(frame, area, present::search_title(self.watched));
        let part = match self.activity {
            Activity::Watching { done, end, .. } => Part::run(done.last(), end),
            _ => None,
        };
        let (parts, lines): (Vec<_>, Vec<_>) =
            present::pseudocode(self.watched).into_iter().unzip();
        let lit = parts.iter().position(|own| Some(*own) == part);
        let used = draw_pseudocode(frame, inside, &lines, lit);
        if !self.compared.is_empty() {
            let header = table_row(phrase!("in all"), phrase!("guesses"), phrase!("backtracks"));
            let mut table = vec![Line::default(), Line::new(Ink::Faint, header)];
            table.extend(self.compared.iter().map(|solved| self.work_in_all(solved)));
            let [_, rest] = paint::above(inside, inside.height - used);
            for (row, line) in table.iter().enumerate() {
                paint::line(frame, paint::indented(rest), row, line.ink, &line.text);
            }
        }
    }

    /// A plus marks a search that was stopped, and would have gone on.
    fn work_in_all(&self, solved: &Solved) -> Line {
        let guesses = grouped(solved.guesses);
        let backtracks = grouped(solved.backtracks);
        let mut row = table_row(&solved.method.to_string(), &guesses, &backtracks);
        if let Status::Stopped(_) = solved.status {
            row.push('+');
        }
        let is_watched = solved.method == self.watched;
        Line::new(if is_watched { Ink::Strong } else { Ink::Plain }, row)
    }

    fn draw_list(&self, shown: &Sudoku, area: Rect, frame: &mut Buffer) {
        let mut lines = Vec::new();
        if let Activity::Watching { done, .. } = self.activity {
            let latest = done.iter().rev().take(paint::inside(area).height.into());
            lines.extend(latest.map(|event| Line::plain(present::step(*event))));
            return paint::notes(frame, area, phrase!("Steps, the latest first"), &lines);
        }
        let mut open: Vec<usize> = (0..CELLS).filter(|&cell| shown.is_gap(cell)).collect();
        open.sort_by_key(|&cell| shown.candidates(cell).len());
        for cell in open {
            let digits = joined(shown.candidates(cell), " ");
            lines.push(Line::plain(format!("{}  {digits}", cell_name(cell))));
        }
        paint::notes(
            frame,
            area,
            phrase!("Gaps, those that fewest digits fit first"),
            &lines,
        );
    }
}

fn gaps(grid: &Sudoku) -> usize {
    (0..CELLS).filter(|&cell| grid.is_gap(cell)).count()
}

fn work_so_far(done: &[Event]) -> Line {
    let mut guesses = 0;
    let mut backtracks = 0;
    for event in done {
        match event {
            Event::Place { candidates, .. } if candidates.count() > 1 => guesses += 1,
            Event::Place { .. } => {}
            Event::TakeBack { .. } => backtracks += 1,
        }
    }
    let guesses = counted!(guesses, "{n} guess" | "{n} guesses");
    let backtracks = counted!(backtracks, "{n} backtrack" | "{n} backtracks");
    Line::plain(tr!("So far: {guesses}, {backtracks}.", guesses, backtracks))
}

fn table_row(search: &str, guesses: &str, backtracks: &str) -> String {
    let to_the_right =
        |text: &str, room: usize| " ".repeat(room.saturating_sub(width(text))) + text;
    padded(search, 9) + &to_the_right(guesses, 12) + &to_the_right(backtracks, 13)
}
