//! What surrounds every screen: the tabs, the status line, the help bar and the help page.

use super::app::{App, Tab};
use super::overlay::{self, Overlay};
use super::paint;
use crate::notation::Named;
use crate::present::draw::Ink;
use crate::present::{Block, Document, Table};
use crate::search::Algorithm;
use crate::text::{width, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::widgets::{Clear, Widget};

const SMALLEST: (u16, u16) = (60, 18);

/// The tabs, the screen's body, the status line and the help bar.
pub(super) fn areas(app: &App) -> [Rect; 4] {
    areas_in(app, app.size)
}

fn areas_in(app: &App, area: Rect) -> [Rect; 4] {
    let help = if app.screen().tall() + 4 > area.height {
        1
    } else {
        2
    };
    let status = if area.height >= 30 { 2 } else { 1 };
    Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(status),
        Constraint::Length(help),
    ])
    .areas(area)
}

/// Each tab with its columns. In a narrow window the row slides to keep the open one in view.
fn tabs(app: &App, columns: u16) -> impl Iterator<Item = (Tab, std::ops::Range<u16>)> {
    let length = |tab: &Tab| tab.name().len() as u16 + 2;
    let fits = |first: &usize| {
        Tab::ALL[*first..=app.tab as usize]
            .iter()
            .map(length)
            .sum::<u16>()
            <= columns
    };
    let first = (0..app.tab as usize).find(fits).unwrap_or(app.tab as usize);
    Tab::ALL[first..]
        .iter()
        .scan(0, move |x, tab| {
            Some((*tab, std::mem::replace(x, *x + length(tab))..*x))
        })
        .filter(move |tab| tab.1.end <= columns)
}

pub(super) fn tab_at(app: &App, place: Position) -> Option<Tab> {
    tabs(app, app.size.width)
        .find(|tab| place.y == 0 && tab.1.contains(&place.x))
        .map(|tab| tab.0)
}

/// Draws the whole window. Gives the cursor's place if a text field is open.
pub(super) fn view(app: &App, frame: &mut Buffer) -> Option<Position> {
    let area = frame.area;
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        paint::text(
            frame,
            area,
            &[(
                Ink::Plain,
                format!(
                    "The window is too small. Make it at least {}x{}, or press q to quit.",
                    SMALLEST.0, SMALLEST.1
                ),
            )],
        );
        return None;
    }
    let [top, body, status, help] = areas_in(app, area);
    for (tab, columns) in tabs(app, area.width) {
        let (ink, name) = if tab == app.tab {
            (Ink::Cursor, format!("[{tab}]"))
        } else {
            (Ink::Plain, format!(" {tab} "))
        };
        paint::line(
            frame,
            Rect {
                x: columns.start,
                width: columns.end - columns.start,
                ..top
            },
            0,
            ink,
            &name,
        );
    }
    let screen = app.screen();
    screen.view(body, frame);
    let (mut cursor, mut status) = (None, status);
    match &app.context.overlay {
        Some(Overlay::Prompt(prompt)) => {
            let field = Rect {
                y: area.height - 2,
                height: 2,
                ..area
            };
            Clear.render(field, frame);
            cursor = Some(prompt.view(field.inner(Margin::new(1, 0)), frame));
            status.y = field.y - status.height;
        }
        Some(Overlay::Settings { row }) => overlay::settings(frame, body, &screen.settings(), *row),
        Some(Overlay::Page {
            title,
            document,
            top,
        }) => overlay::page(frame, body, title, document, *top),
        None => {}
    }
    if cursor.is_none() {
        help_bar(app, help.inner(Margin::new(1, 0)), frame);
    }
    let usual = || {
        if cursor.is_some() {
            (Ink::Faint, "Enter accepts, Esc cancels.".into())
        } else {
            screen
                .busy()
                .map_or_else(|| screen.status(), |busy| (Ink::Waiting, busy))
        }
    };
    let (ink, text) = app.context.notice.clone().unwrap_or_else(usual);
    // A long message grows upward over the screen, so that none of it is cut off.
    let rows = (wrapped(&text, usize::from(area.width) - 2).len() as u16).clamp(status.height, 5);
    let status = Rect {
        y: status.bottom() - rows,
        height: rows,
        ..status
    };
    Clear.render(status, frame);
    paint::text(frame, status.inner(Margin::new(1, 0)), &[(ink, text)]);
    cursor
}

/// As many keys as fit, and then always the three that lead everywhere else.
fn help_bar(app: &App, area: Rect, frame: &mut Buffer) {
    let always = [("Tab", "screen"), ("?", "help"), ("q", "quit")];
    let always = &always[usize::from(area.height == 1)..];
    let length = |(key, action): &(&str, &str)| (width(key) + width(action) + 3) as u16;
    let (mut x, mut row) = (0, 0);
    let mut put = |binding: &(&str, &str), reserved: u16| {
        if x + length(binding) > area.width + 2 && row + 1 < area.height {
            (x, row) = (0, row + 1);
        }
        if x + length(binding) + if row + 1 == area.height { reserved } else { 0 } <= area.width + 2
        {
            let from = |x: u16| Rect {
                x: area.x + x,
                width: area.width.saturating_sub(x),
                ..area
            };
            paint::line(frame, from(x), row.into(), Ink::Strong, binding.0);
            paint::line(
                frame,
                from(x + width(binding.0) as u16 + 1),
                row.into(),
                Ink::Faint,
                binding.1,
            );
            x += length(binding);
        }
    };
    app.bindings()
        .iter()
        .for_each(|binding| put(binding, always.iter().map(length).sum()));
    always.iter().for_each(|binding| put(binding, 0));
}

pub(super) fn help(app: &App) -> Document {
    let columns = |bindings: &[(&str, &str)]| {
        let rows = bindings.len().div_ceil(3);
        let cell = |index: usize| {
            bindings.get(index).map_or(String::new(), |(key, action)| {
                crate::text::padded(&format!("{key:6} {action}"), 25)
            })
        };
        Block::Code(crate::text::joined(
            (0..rows).map(|row| {
                (0..3)
                    .map(|column| cell(column * rows + row))
                    .collect::<String>()
                    .trim_end()
                    .to_owned()
            }),
            "\n",
        ))
    };
    let everywhere = [
        ("Tab", "next screen"),
        ("S-Tab", "previous screen"),
        ("hjkl", "the arrows"),
        ("Esc", "cancel or go back"),
        ("Ctrl-Z", "suspend"),
        ("Ctrl-L", "redraw"),
        ("q", "quit, keeping work"),
        ("Ctrl-C", "quit too"),
    ];
    let mut page = vec![
        Block::Heading(format!("{} keys", app.tab)),
        columns(&app.screen().bindings()),
        Block::Heading("Everywhere".into()),
        columns(&everywhere),
    ];
    if app
        .screen()
        .settings()
        .iter()
        .any(|setting| setting.name == "duplicates")
    {
        let facts = Algorithm::ALL[1..]
            .iter()
            .map(|algorithm| algorithm.facts().map(String::from).to_vec());
        page.extend([
            Block::Heading("Algorithms".into()),
            Block::Table(Table::new(["", "complete", "optimal", "time", "space"], facts)),
            Block::Text("b is the branching factor, d the depth of the nearest goal, m the greatest depth, C the best cost, e the cheapest step, and w the beam's width.".into()),
        ]);
    }
    page
}
