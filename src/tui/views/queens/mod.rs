//! The queens on their board, beside the search's pseudocode and a chart of its progress.

mod board;

pub(crate) use board::{MOST_WITH_MARKS, Marks};

use crate::present::domains::queens::pseudocode;
use crate::present::draw::Ink;
use crate::problems::queens::Method;
use crate::session::domains::queens_recording::{Frame, Recording};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Chart, Line, Sample, draw_pseudocode, paint};
use board::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The longest line of pseudocode, and a border.
const NARROWEST_CODE: u16 = 43;
const WIDEST_CODE: u16 = 70;
/// The sentence on why, and a border.
const ROWS_BESIDES_CODE: u16 = 4;

pub(crate) struct QueensView<'a> {
    pub recording: &'a Recording,
    /// Its last place is the search's end, after the last frame.
    pub playback: &'a Playback,
    pub marks: Marks,
}

impl QueensView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let narrowest = NARROWEST_CODE.min(area.width * 2 / 3);
        let width = (area.width * 3 / 7).clamp(narrowest, WIDEST_CODE);
        let [left, right] = paint::beside(area, width);
        self.draw_board(left, frame);
        let (parts, lines): (Vec<_>, Vec<_>) =
            pseudocode::lines(&self.recording.plan).into_iter().unzip();
        let code_height = lines.len() as u16 + ROWS_BESIDES_CODE;
        let [upper, lower] = paint::above(right, right.height.saturating_sub(code_height));

        let step = self.playback.at;
        let inside = paint::panel(frame, upper, pseudocode::title(self.recording.plan.method));
        let part = pseudocode::part_run(self.recording, step);
        let lit = parts.iter().position(|own| Some(*own) == part);
        let used = draw_pseudocode(frame, inside, &lines, lit);
        let [_, rest] = paint::above(inside, inside.height - used);
        let why = Line::new(Ink::Waiting, pseudocode::why(self.recording, step));
        paint::text(frame, paint::indented(rest), &[why]);

        self.draw_chart(lower, frame);
    }

    fn draw_board(&self, area: Rect, frame: &mut Buffer) {
        let recording = self.recording;
        let step = self.playback.at;
        let size = recording.plan.size;
        let conflicts = recording.conflicts(step);
        let queens = counted!(size, "{n} queen" | "{n} queens");
        let pairs = counted!(conflicts, "{n} attacking pair" | "{n} attacking pairs");
        let inside = paint::panel(frame, area, &format!("{queens} · {pairs}"));
        let rows = recording.rows(step);
        let board = Board::new(size, rows, conflicts, recording.shift(step), self.marks);
        paint::picture(frame, inside, &board.picture(paint::room(inside)));
    }

    fn draw_chart(&self, area: Rect, frame: &mut Buffer) {
        // The end is no step of the search.
        let mut steps = *self.playback;
        steps.end = steps.end.saturating_sub(1);
        steps.at = steps.at.min(steps.end);
        let title = match self.recording.plan.method {
            Method::Backtrack => tr!(
                "Queens placed · {}",
                steps.title(phrase!("of a search" => "step"))
            ),
            Method::Genetic => tr!(
                "Best, • mean · {}",
                steps.title(phrase!("of a search" => "step"))
            ),
            _ => tr!(
                "Attacks · {}",
                steps.title(phrase!("of a search" => "step"))
            ),
        };
        let frames = self.recording.frames.iter();
        let chart = Chart {
            samples: frames.map(|frame| self.sample(frame)).collect(),
            last_shown: steps.at,
        };
        let inside = paint::indented(paint::panel(frame, area, &title));
        chart.draw(frame, inside);
    }

    fn sample(&self, frame: &Frame) -> Sample {
        Sample {
            value: match self.recording.plan.method {
                Method::Backtrack => frame.rows.len() as f64,
                _ => frame.conflicts as f64,
            },
            mean: frame.event.mean_conflicts(),
        }
    }
}
