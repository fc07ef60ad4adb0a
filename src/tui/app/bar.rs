//! The bottom row: the few keys that matter now, or the same as buttons.

use crate::grid::Direction;
use crate::present::draw::Ink;
use crate::text::width;
use crate::tui::framework::{Binding, Key, Keys, Prominence};
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

/// More than these are no longer read at a glance. The menu has the rest.
const MOST_KEYS: usize = 8;
const GAP: &str = "  ";

/// A key and a word on what it does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::tui) struct Hint {
    pub keys: Keys,
    pub label: &'static str,
}

impl Hint {
    pub(super) fn new(key: impl Into<Key>, label: &'static str) -> Self {
        let keys = Keys::One(key.into());
        Self { keys, label }
    }

    /// For what lies beyond an edge. One arrow alone would read as the letter v in ASCII.
    pub(super) fn pushing(way: Direction, label: &'static str) -> Self {
        let keys = Keys::Twice(Key::Arrow(way));
        Self { keys, label }
    }

    pub(super) fn of(binding: &Binding<()>) -> Self {
        Self {
            keys: binding.keys,
            label: binding.label,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Button {
    /// Pressing the button presses this.
    pub key: Key,
    pub label: &'static str,
}

pub(super) fn line_of(hints: &[Hint]) -> Line<'static> {
    let mut line = Line::default();
    for (index, hint) in hints.iter().enumerate() {
        let gap = if index == 0 { "" } else { GAP };
        line.push_span(paint::span(Ink::Waiting, &format!("{gap}{}", hint.keys)));
        line.push_span(paint::span(Ink::Plain, &format!(" {}", hint.label)));
    }
    line
}

/// The first of the bindings that fit in `room` columns, in their order. The way out always does.
fn fitting(
    bindings: &[Binding<()>],
    room: usize,
    length: impl Fn(&Binding<()>) -> usize,
) -> Vec<&Binding<()>> {
    let is_kept = |binding: &Binding<()>| {
        binding.prominence == Prominence::Always || binding.keys == Keys::One(Key::Esc)
    };
    let kept = bindings.iter().filter(|binding| is_kept(binding));
    let mut used: usize = kept.map(&length).sum();
    let mut shown = Vec::new();
    for binding in bindings {
        if is_kept(binding) {
            shown.push(binding);
        } else if binding.prominence == Prominence::IfItFits {
            used += length(binding);
            if used <= room && shown.len() < MOST_KEYS {
                shown.push(binding);
            }
        }
    }
    shown
}

/// The columns that `at_right` leaves.
fn room_beside(at_right: &[Hint], area: Rect) -> usize {
    usize::from(area.width).saturating_sub(line_of(at_right).width())
}

pub(super) fn draw_keys(frame: &mut Buffer, area: Rect, keys: &[Binding<()>], at_right: &[Hint]) {
    let length = |binding: &Binding<()>| line_of(&[Hint::of(binding)]).width() + GAP.len();
    let shown = fitting(keys, room_beside(at_right, area), length);
    let hints: Vec<Hint> = shown.into_iter().map(Hint::of).collect();
    line_of(&hints).render(area, frame);
    line_of(at_right).right_aligned().render(area, frame);
}

/// A button for each of the first bindings that is one key, as far as they fit.
pub(super) fn buttons(
    mut bindings: Vec<Binding<()>>,
    area: Rect,
    at_right: &[Hint],
) -> Vec<Button> {
    bindings.retain(|binding| matches!(binding.keys, Keys::One(_)));
    let length = |binding: &Binding<()>| width(binding.label) + "[] ".len();
    let mut buttons = Vec::new();
    for binding in fitting(&bindings, room_beside(at_right, area) - 1, length) {
        if let Keys::One(key) = binding.keys {
            let label = binding.label;
            buttons.push(Button { key, label });
        }
    }
    buttons
}

pub(super) fn draw_buttons(
    frame: &mut Buffer,
    area: Rect,
    buttons: &[Button],
    chosen: usize,
    at_right: &[Hint],
) {
    let mut line = Line::default();
    for (index, Button { label, .. }) in buttons.iter().enumerate() {
        line.push_span(if index == chosen {
            paint::span(paint::FOCUSED, &format!("►{label}◄"))
        } else {
            paint::span(Ink::Plain, &format!("[{label}]"))
        });
        line.push_span(" ");
    }
    line.render(area, frame);
    line_of(at_right).right_aligned().render(area, frame);
}
