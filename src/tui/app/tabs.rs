//! The top row: the open screen among its neighbours.

use super::screens::Screens;
use crate::present::draw::Ink;
use crate::text::width;
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Tabs, Widget};
use std::ops::Range;

/// A tab has a column at each side of its title, for the marks of the open one.
fn length(screens: &Screens, place: usize) -> usize {
    width(screens.entries()[place].title()) + 2
}

/// Each end of the row has a column for the sign that there are more.
fn inside(row: Rect) -> Rect {
    row.inner(Margin::new(1, 0))
}

/// The tabs that fit. The row slides to keep the open one in view, and the one after it.
fn shown(screens: &Screens, row: Rect) -> Range<usize> {
    let count = screens.entries().len();
    let fits = |places: Range<usize>| {
        let total: usize = places.map(|place| length(screens, place)).sum();
        total <= inside(row).width.into()
    };
    let open = screens.place();
    let mut end = (open + 2).min(count);
    let first = (0..open).find(|first| fits(*first..end)).unwrap_or(open);
    while end < count && fits(first..end + 1) {
        end += 1;
    }
    first..end
}

/// The screen whose tab is at this column of the window.
pub(super) fn screen_at(screens: &Screens, row: Rect, column: u16) -> Option<usize> {
    let offset = usize::from(column.checked_sub(inside(row).x)?);
    let mut end = 0;
    for place in shown(screens, row) {
        end += length(screens, place);
        if offset < end {
            return Some(place);
        }
    }
    None
}

pub(super) fn draw(frame: &mut Buffer, row: Rect, screens: &Screens, has_focus: bool) {
    let places = shown(screens, row);
    let mut titles = Vec::new();
    for place in places.clone() {
        let title = screens.entries()[place].title();
        titles.push(if place != screens.place() {
            format!(" {title} ")
        } else if has_focus {
            format!("◄{title}►")
        } else {
            format!("[{title}]")
        });
    }
    let used: usize = titles.iter().map(|title| width(title)).sum();
    let ink = if has_focus {
        paint::FOCUSED
    } else {
        paint::CHOSEN
    };
    Tabs::new(titles)
        .select(screens.place() - places.start)
        .highlight_style(paint::style(ink))
        .padding("", "")
        .divider("")
        .render(inside(row), frame);
    if places.start > 0 {
        paint::line(frame, row, 0, Ink::Strong, "‹");
    }
    if places.end < screens.entries().len() {
        let after = paint::from_column(row, used as u16 + 1);
        paint::line(frame, after, 0, Ink::Strong, "›");
    }
}
