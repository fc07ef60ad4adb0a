//! The application: which screen is open and what stands in front of it. It knows no domain and
//! no terminal: events go in, and a frame comes out.

mod dispatch;
mod fields;
mod global;
mod help;
mod host;
mod overlay;
mod resume;
mod screens;
mod window;

pub(super) use global::Request;
pub(crate) use screens::ScreenEntry;

use super::framework::{Binding, Context};
use crate::session::Opening;
use crate::session::saved::SavedWork;
use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use dispatch::SplitArrow;
use fields::Draft;
use host::AnyScreen;
use overlay::Overlay;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use screens::Screens;
use std::time::Duration;

pub(super) struct App {
    pub screens: Screens,
    pub context: Context,
    /// The window, as it was last drawn.
    pub size: Rect,
    overlay: Option<Overlay>,
    /// Work from an earlier run that has not been resumed.
    offered: SavedWork,
    draft: Option<Draft>,
    split_arrow: SplitArrow,
}

impl App {
    pub fn new(entries: Vec<ScreenEntry>, opening: Option<Opening>, mut context: Context) -> Self {
        Self {
            screens: Screens::new(entries, opening, &mut context),
            context,
            size: Rect::new(0, 0, 80, 24),
            overlay: None,
            offered: SavedWork::new(),
            draft: None,
            split_arrow: SplitArrow::NotBegun,
        }
    }

    pub fn screen(&self) -> &dyn AnyScreen {
        self.screens.current()
    }

    fn is_typing(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Field(_)))
    }

    /// The keys that do something now, besides those that work everywhere.
    pub fn bindings(&self) -> Vec<Binding<()>> {
        match self.overlay {
            Some(Overlay::Field(_)) => Vec::new(),
            Some(Overlay::Menu { .. }) => Binding::without_actions(overlay::menu_bindings()),
            Some(Overlay::Page(_)) => Binding::without_actions(overlay::page_bindings()),
            None => [self.offer_bindings(), self.screen().bindings()].concat(),
        }
    }

    /// Gives the cursor's place if a text field is open.
    pub fn draw(&self, frame: &mut Buffer) -> Option<Position> {
        window::draw(self, frame)
    }

    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        let mut request = None;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => request = self.key_event(*key),
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => {
                let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
                if is_click && self.overlay.is_none() {
                    self.click(Position::new(mouse.column, mouse.row));
                }
            }
            _ => {}
        }
        self.poll();
        request
    }

    /// The time between ticks, while something on the screen runs.
    pub fn pace(&mut self) -> Option<Duration> {
        self.screens.current_mut().playback()?.pace()
    }

    pub fn tick(&mut self) {
        if let Some(playback) = self.screens.current_mut().playback() {
            playback.tick();
        }
        self.poll();
    }

    /// Only the open screen takes its results, and none opens a page over a field being typed in.
    pub fn poll(&mut self) {
        self.screens.current_mut().poll(&mut self.context);
        if let Some(page) = self.context.new_page.take()
            && !self.is_typing()
        {
            self.overlay = Some(Overlay::Page(page));
        }
    }
}
