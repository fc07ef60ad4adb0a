//! Two searches of one problem, step beside step.

use crate::present::draw::Ink;
use crate::present::paths::{steps, summary};
use crate::tui::screens::paths::state::{Pair, PathScreen, Stepped};
use crate::tui::screens::paths::status::outcome_ink;
use crate::tui::views::path::PathView;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::cmp::Ordering;

const FRONTIER_SHOWN: usize = 5;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_side_by_side(&self, pair: &Pair<V::Domain>, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        self.draw_side(&pair.left, pair.difference, left, frame);
        self.draw_side(&pair.right, pair.difference, right, frame);
    }

    fn draw_side(
        &self,
        side: &Stepped<V::Domain>,
        difference: Option<usize>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let Stepped { report, trace } = side;
        let name = summary::title(report);
        let place = self.playback.title("step");
        let title = match trace.rules.course {
            Some(course) => format!("{name} ({course}) · {place}"),
            None => format!("{name} · {place}"),
        };
        let inside = paint::indented(paint::panel(frame, area, &title));
        let [list, details] = paint::above(inside, inside.height / 2);

        let marked = self.playback.at.saturating_sub(1);
        let rows = usize::from(list.height).saturating_sub(1);
        let first = paint::first_shown(marked, self.playback.end, rows);
        for (index, step) in trace.steps.iter().enumerate().skip(first).take(rows) {
            let number = index + 1;
            let ink = match number.cmp(&self.playback.at) {
                Ordering::Less => Ink::Plain,
                Ordering::Equal => Ink::Cursor,
                Ordering::Greater => Ink::Faint,
            };
            let mark = if Some(index) == difference { '!' } else { ' ' };
            let text = format!("{mark}{number:3} {}", steps::entry(trace, step.node));
            paint::line(frame, list, index - first, ink, &text);
        }

        // The frontier that the marked step chose from is what explains a difference.
        let frontier = trace.frontier(marked.min(trace.steps.len()));
        let entry = |node| self.entry(trace, node);
        let entries = steps::frontier_list(&frontier, FRONTIER_SHOWN, entry);
        let mut lines = vec![Line::new(Ink::Waiting, format!("Chosen from: {entries}"))];
        if !trace.is_cut {
            lines.push(Line::new(outcome_ink(report), summary::verdict(report)));
        }
        lines.push(Line::new(Ink::Faint, summary::rules(report)));
        paint::text(frame, details, &lines);
    }
}
