//! The whole window: the tabs, the open screen, what is in front of it, the status and the help.

use super::overlay::Overlay;
use super::state::App;
use super::{global, help};
use crate::present::draw::Ink;
use crate::text::{width, wrapped};
use crate::tui::framework::{Key, Keys};
use crate::tui::widgets::{Line, TextField, draw_menu, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::{Clear, Widget};

const LEAST_WIDTH: u16 = 60;
const LEAST_HEIGHT: u16 = 18;
/// The tabs, one row of status and two of help.
const ROWS_AROUND_SCREEN: u16 = 4;
/// From this height on, the status has a second row.
const TALL_WINDOW: u16 = 30;
const MOST_STATUS_ROWS: u16 = 5;

struct Areas {
    tabs: Rect,
    body: Rect,
    status: Rect,
    help: Rect,
}

impl Areas {
    fn new(app: &App, window: Rect) -> Self {
        let is_cramped = app.screen().rows_needed() + ROWS_AROUND_SCREEN > window.height;
        let help_rows = if is_cramped { 1 } else { 2 };
        let status_rows = if window.height >= TALL_WINDOW { 2 } else { 1 };
        let [tabs, body, status, help] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(status_rows),
            Constraint::Length(help_rows),
        ])
        .areas(window);
        Self {
            tabs,
            body,
            status,
            help,
        }
    }
}

/// Where the open screen is drawn.
pub(super) fn body(app: &App) -> Rect {
    Areas::new(app, app.size).body
}

struct Tab {
    /// Its screen's place in the list.
    screen: usize,
    title: &'static str,
    area: Rect,
}

/// The tabs that fit. In a narrow window the row slides to keep the open one in view.
fn tabs(app: &App, row: Rect) -> Vec<Tab> {
    let entries = app.screens.entries();
    let current = app.screens.place();
    let length = |screen: usize| width(entries[screen].title) as u16 + 2;
    let keeps_current = |first: &usize| (*first..=current).map(length).sum::<u16>() <= row.width;
    let first = (0..current).find(keeps_current).unwrap_or(current);
    let mut tabs = Vec::new();
    let mut x = row.x;
    for (screen, entry) in entries.iter().enumerate().skip(first) {
        let width = length(screen);
        if x + width > row.right() {
            break;
        }
        tabs.push(Tab {
            screen,
            title: entry.title,
            area: Rect { x, width, ..row },
        });
        x += width;
    }
    tabs
}

/// The screen whose tab is at `place`.
pub(super) fn tab_at(app: &App, place: Position) -> Option<usize> {
    let tabs = tabs(app, Areas::new(app, app.size).tabs);
    let tab = tabs.iter().find(|tab| tab.area.contains(place))?;
    Some(tab.screen)
}

impl App {
    /// Gives the cursor's place if a text field is open.
    pub fn draw(&self, frame: &mut Buffer) -> Option<Position> {
        let window = frame.area;
        if window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT {
            let advice = format!(
                "The window is too small. Make it at least {LEAST_WIDTH}x{LEAST_HEIGHT}, \
             or press q to quit."
            );
            paint::text(frame, window, &[Line::plain(advice)]);
            return None;
        }
        let areas = Areas::new(self, window);
        draw_tabs(self, frame, areas.tabs);
        self.screen().view(areas.body, frame);
        match &self.overlay {
            Some(Overlay::Field(field)) => {
                return Some(draw_field(self, frame, &field.input, &areas));
            }
            Some(Overlay::Menu { row }) => {
                draw_menu(frame, areas.body, &self.screen().menu(), *row)
            }
            Some(Overlay::Page(page)) => page.draw(frame, areas.body),
            None => {}
        }
        draw_help_bar(self, frame, areas.help);
        draw_status(frame, areas.status, status(self));
        None
    }
}

fn draw_tabs(app: &App, frame: &mut Buffer, row: Rect) {
    for Tab {
        screen,
        title,
        area,
    } in tabs(app, row)
    {
        if screen == app.screens.place() {
            paint::line(frame, area, 0, Ink::Cursor, &format!("[{title}]"));
        } else {
            paint::line(frame, area, 0, Ink::Plain, &format!(" {title} "));
        }
    }
}

/// The field takes the help bar's place, and the status stands above it.
fn draw_field(app: &App, frame: &mut Buffer, field: &TextField, areas: &Areas) -> Position {
    let [above, field_area] = paint::above(frame.area, TextField::HEIGHT);
    let [_, status_area] = paint::above(above, areas.status.height);
    Clear.render(field_area, frame);
    draw_status(frame, status_area, status(app));
    field.draw(frame, paint::indented(field_area))
}

fn draw_help_bar(app: &App, frame: &mut Buffer, area: Rect) {
    let mut bindings = app.bindings();
    for binding in global::bindings() {
        // One row has no room to spare for a key that the tabs suggest.
        if area.height > 1 || binding.keys != Keys::One(Key::Tab) {
            bindings.push(binding.map(drop));
        }
    }
    help::draw_bar(frame, paint::indented(area), &bindings);
}

fn status(app: &App) -> Line {
    if let Some(notice) = &app.context.notice {
        return notice.clone();
    }
    if app.is_typing() {
        return Line::new(Ink::Faint, "Enter accepts, Esc cancels.");
    }
    match app.screen().busy() {
        Some(progress) => Line::new(Ink::Waiting, progress),
        None => app.screen().status(),
    }
}

/// A long message grows upward over the screen, so that none of it is cut off.
fn draw_status(frame: &mut Buffer, area: Rect, status: Line) {
    let needed = wrapped(&status.text, paint::indented(area).width.into()).len();
    let height = needed.clamp(area.height.into(), MOST_STATUS_ROWS.into()) as u16;
    let area = Rect {
        y: area.bottom() - height,
        height,
        ..area
    };
    Clear.render(area, frame);
    paint::text(frame, paint::indented(area), &[status]);
}
