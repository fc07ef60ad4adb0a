//! The whole window: the tabs, the open screen, what is in front of it, the status and the bar.

use super::bar::{self, Button, Hint};
use super::focus::button_hints;
use super::overlay::{Field, Focus, Overlay};
use super::state::App;
use super::tabs;
use crate::grid::Direction;
use crate::present::draw::{Hue, Ink};
use crate::text::wrapped;
use crate::tui::framework::Key;
use crate::tui::widgets::{Line, TextField, draw_menu, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 18;
/// From this height on, the status has a second row.
const TALL_WINDOW: u16 = 30;
const MOST_STATUS_ROWS: u16 = 5;
/// The columns of the top row that the tabs leave for a hint.
const CORNER_WIDTH: u16 = 19;

struct Areas {
    tabs: Rect,
    corner: Rect,
    body: Rect,
    status: Rect,
    bar: Rect,
}

impl Areas {
    /// Keys still work in a window that is too small to draw, as they would in the least one.
    fn new(window: Rect) -> Self {
        let window = window.union(Rect::new(0, 0, LEAST_WIDTH, LEAST_HEIGHT));
        let status_rows = if window.height >= TALL_WINDOW { 2 } else { 1 };
        let [top, body, status, bar] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(status_rows),
            Constraint::Length(1),
        ])
        .areas(window);
        let [tabs, corner] = paint::beside(top, CORNER_WIDTH);
        Self {
            tabs,
            corner: paint::indented(corner),
            body,
            status,
            bar: paint::indented(bar),
        }
    }
}

impl App {
    /// Where the open screen is drawn.
    pub(super) fn body(&self) -> Rect {
        Areas::new(self.size).body
    }

    pub(super) fn bar_area(&self) -> Rect {
        Areas::new(self.size).bar
    }

    /// The screen whose tab is at `place`.
    pub(super) fn tab_at(&self, place: Position) -> Option<usize> {
        let row = Areas::new(self.size).tabs;
        if !row.contains(place) {
            return None;
        }
        tabs::screen_at(&self.screens, row, place.x)
    }

    /// Gives the cursor's place if text is being typed.
    pub fn draw(&self, frame: &mut Buffer) -> Option<Position> {
        let window = frame.area;
        if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
            let advice = tr!(
                "The window is too small. Make it at least {LEAST_WIDTH}x{LEAST_HEIGHT}, \
                 or press q to quit.",
                LEAST_WIDTH,
                LEAST_HEIGHT
            );
            paint::text(frame, window, &[Line::plain(advice)]);
            return None;
        }
        let areas = Areas::new(window);
        let has_focus = matches!(self.focus, Focus::Tabs);
        tabs::draw(frame, areas.tabs, &self.screens, has_focus);
        self.draw_corner(frame, areas.corner);
        self.screen().view(areas.body, frame);
        if matches!(self.overlay, Some(Overlay::Menu { .. } | Overlay::List(_))) {
            frame.set_style(areas.body, Style::new().dim());
        }
        let mut cursor = None;
        match &self.overlay {
            Some(Overlay::Field(field)) => return self.draw_field(frame, field, &areas),
            Some(Overlay::Menu { row }) => {
                let items = self.screen().menu();
                draw_menu(frame, areas.body, &items, self.screens.usual_menu(), *row);
            }
            Some(Overlay::Page(page)) => page.draw(frame, areas.body),
            Some(Overlay::List(list)) => cursor = list.draw(frame, areas.body),
            None => {}
        }
        self.draw_bar(frame, areas.bar);
        let top = draw_status(frame, areas.status, self.status());
        self.draw_save_fault(frame, top);
        cursor
    }

    /// It stands above row `top`, so that it hides no other message.
    fn draw_save_fault(&self, frame: &mut Buffer, top: u16) {
        if let Some(fault) = &self.save_fault
            && self.is_save_fault_new
        {
            let row = Rect::new(0, top - 1, frame.area.width, 1);
            let warning = tr!("Your work is not being saved: {fault}.", fault);
            draw_status(frame, row, Line::new(Ink::Bad, warning));
        }
    }

    fn draw_corner(&self, frame: &mut Buffer, area: Rect) {
        if self.save_fault.is_some() {
            let warning = paint::span(Ink::Tile(Hue::Red), phrase!("! Work not saved"));
            return warning.into_right_aligned_line().render(area, frame);
        }
        let hints = [
            Hint::pushing(Direction::Up, phrase!("screens")),
            Hint::new('/', phrase!("all")),
        ];
        bar::line_of(&hints).right_aligned().render(area, frame);
    }

    fn draw_bar(&self, frame: &mut Buffer, area: Rect) {
        if !self.is_covered() && matches!(self.focus, Focus::Buttons { .. }) {
            let buttons = self.buttons();
            let chosen = self.chosen_button(&buttons);
            return bar::draw_buttons(frame, area, &buttons, chosen, &button_hints());
        }
        let mut at_right = Vec::new();
        if !self.is_covered() && matches!(self.focus, Focus::Screen) {
            at_right.push(Hint::pushing(Direction::Down, phrase!("menu")));
        }
        if !self.is_typing() {
            at_right.extend([
                Hint::new('?', phrase!("help")),
                Hint::new('q', phrase!("quit")),
            ]);
        }
        bar::draw_keys(frame, area, &self.bindings(), &at_right);
    }

    /// The field stands on the bar, and any notice stands on the field.
    fn draw_field(&self, frame: &mut Buffer, field: &Field, areas: &Areas) -> Option<Position> {
        let [above_bar, _] = paint::above(frame.area, areas.bar.height);
        let [above_field, field_area] = paint::above(above_bar, TextField::HEIGHT);
        Clear.render(field_area, frame);
        if let Some(notice) = &self.context.notice {
            let [_, notice_area] = paint::above(above_field, 1);
            draw_status(frame, notice_area, notice.clone());
        }
        let cursor = field.input.draw(frame, paint::indented(field_area));
        if field.is_on_cancel {
            let cancel = Button {
                key: Key::Esc,
                label: phrase!("cancel"),
            };
            bar::draw_buttons(frame, areas.bar, &[cancel], 0, &button_hints());
            return None;
        }
        self.draw_bar(frame, areas.bar);
        Some(cursor)
    }

    fn status(&self) -> Line {
        if let Some(notice) = &self.context.notice {
            return notice.clone();
        }
        match self.busy() {
            Some(progress) => Line::new(Ink::Waiting, progress),
            // The screen's advice is about keys that go elsewhere now.
            None if self.is_covered() => Line::default(),
            None => self.screen().status(),
        }
    }
}

/// A long message grows upward over the screen, so that none of it is cut off. Gives its top row.
fn draw_status(frame: &mut Buffer, area: Rect, status: Line) -> u16 {
    let needed = wrapped(&status.text, paint::indented(area).width.into()).len();
    let height = needed.clamp(area.height.into(), MOST_STATUS_ROWS.into()) as u16;
    let area = Rect {
        y: area.bottom() - height,
        height,
        ..area
    };
    Clear.render(area, frame);
    paint::text(frame, paint::indented(area), &[status]);
    area.y
}
