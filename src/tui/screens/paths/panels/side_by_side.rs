//! Two searches of one problem, step beside step.

use super::layout;
use crate::present::draw::Ink;
use crate::present::paths::{steps, summary};
use crate::present::words::grouped;
use crate::tui::screens::paths::state::{Pair, PathScreen, Stepped};
use crate::tui::screens::paths::status::outcome_ink;
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::cmp::Ordering;

const FRONTIER_SHOWN: usize = 5;
const DETAIL_ROWS: u16 = 7;
/// A picture must leave this many rows for the list of steps.
const LEAST_LIST_ROWS: u16 = 6;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_side_by_side(&self, pair: &Pair<V::Domain>, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        self.draw_side(&pair.left, pair.difference, left, frame);
        self.draw_side(&pair.right, pair.difference, right, frame);
    }

    /// Draws the problem at the top of `area` if the whole of it fits, and gives the rest.
    fn draw_side_picture(&self, side: &Stepped<V::Domain>, area: Rect, frame: &mut Buffer) -> Rect {
        let (columns, rows) = self.view.least_room(self.play.problem());
        let picture_rows = (rows + 2).max(usize::from(area.height) / 2);
        let [picture, rest] = layout::top(area, picture_rows);
        if columns + 2 > area.width.into() || rest.height < LEAST_LIST_ROWS {
            return area;
        }
        let scene = Scene::Search(side.after_step(self.playback.at));
        self.draw_titled(&summary::title(&side.report), &scene, picture, frame);
        rest
    }

    fn draw_side(
        &self,
        side: &Stepped<V::Domain>,
        difference: Option<usize>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let Stepped { report, trace, .. } = side;
        let area = self.draw_side_picture(side, area, frame);
        let name = summary::title(report);
        let done = self.playback.at.min(trace.steps.len());
        let step = grouped(done as u64);
        let steps = grouped(trace.steps.len() as u64);
        let speed = grouped(self.playback.steps_a_second() as u64);
        let place = tr!("step {step} of {steps} · {speed}/s", step, steps, speed);
        let title = match trace.rules.course {
            Some(course) => format!("{name} ({course}) · {place}"),
            None => format!("{name} · {place}"),
        };
        let inside = paint::indented(paint::panel(frame, area, &title));
        let detail_rows = if inside.height >= 2 * DETAIL_ROWS {
            DETAIL_ROWS
        } else {
            1
        };
        let [list, details] = paint::above(inside, detail_rows);

        let marked = done.saturating_sub(1);
        let rows = usize::from(list.height).saturating_sub(usize::from(detail_rows > 1));
        let first = paint::first_shown(marked, trace.steps.len(), rows);
        for (index, step) in trace.steps.iter().enumerate().skip(first).take(rows) {
            let number = index + 1;
            let ink = match number.cmp(&done) {
                Ordering::Less => Ink::Plain,
                Ordering::Equal => Ink::Cursor,
                Ordering::Greater => Ink::Faint,
            };
            let mark = if Some(index) == difference { '!' } else { ' ' };
            let entry = steps::entry(trace, step.node);
            let text = format!("{mark}{:>3} {entry}", grouped(number as u64));
            paint::line(frame, list, index - first, ink, &text);
        }

        // The frontier that the marked step chose from is what explains a difference.
        let frontier = trace.frontier(marked);
        let entry = |node| steps::labelled_entry(trace, node, &self.label(trace, node));
        let entries = steps::frontier_list(&frontier, FRONTIER_SHOWN, entry);
        let mut lines = vec![Line::new(
            Ink::Waiting,
            tr!("Chosen from: {entries}", entries),
        )];
        if !trace.is_cut {
            lines.push(Line::new(outcome_ink(report), summary::verdict(report)));
        }
        lines.push(Line::new(Ink::Faint, summary::rules(report)));
        paint::text(frame, details, &lines);
    }
}
