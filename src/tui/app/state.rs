//! Everything that the application remembers between events.

use super::host::AnyScreen;
use super::overlay::{self, Draft, Focus, Overlay, SplitArrow};
use super::screens::{ScreenEntry, Screens};
use crate::grid::Direction;
use crate::session::Opening;
use crate::session::saved::SavedWork;
use crate::tui::framework::{Binding, Context};
use ratatui::layout::Rect;
use std::time::Duration;

pub(in crate::tui) struct App {
    pub screens: Screens,
    pub context: Context,
    /// The window, as it was last drawn.
    pub size: Rect,
    pub(super) overlay: Option<Overlay>,
    pub(super) focus: Focus,
    /// Where the last key pushed against the screen's edge, if it did.
    pub(super) edge: Option<Direction>,
    /// Work from an earlier run that has not been resumed.
    pub(super) offered: SavedWork,
    pub(super) draft: Option<Draft>,
    pub(super) split_arrow: SplitArrow,
}

impl App {
    pub fn new(entries: Vec<ScreenEntry>, opening: Option<Opening>, mut context: Context) -> Self {
        Self {
            screens: Screens::new(entries, opening, &mut context),
            context,
            size: Rect::new(0, 0, 80, 24),
            overlay: None,
            focus: Focus::Screen,
            edge: None,
            offered: SavedWork::new(),
            draft: None,
            split_arrow: SplitArrow::NotBegun,
        }
    }

    pub fn screen(&self) -> &dyn AnyScreen {
        self.screens.current()
    }

    /// Whether anything stands in front of the screen.
    pub fn is_covered(&self) -> bool {
        self.overlay.is_some()
    }

    /// Whether letters are text now.
    pub(super) fn is_typing(&self) -> bool {
        match &self.overlay {
            Some(Overlay::Field(_)) => true,
            Some(Overlay::List(list)) => list.filter().is_some(),
            Some(Overlay::Menu { .. } | Overlay::Page(_)) | None => false,
        }
    }

    /// The keys that do something now, besides those that work everywhere.
    pub fn bindings(&self) -> Vec<Binding<()>> {
        match self.overlay {
            Some(Overlay::Field(_)) => overlay::field_bindings(),
            Some(Overlay::Menu { .. }) => Binding::without_actions(overlay::menu_bindings()),
            Some(Overlay::Page(_)) => Binding::without_actions(overlay::page_bindings()),
            Some(Overlay::List(_)) => Binding::without_actions(overlay::list_bindings()),
            None if matches!(self.focus, Focus::Tabs) => overlay::tab_bindings(),
            None => self.screen_bindings(),
        }
    }

    pub(super) fn screen_bindings(&self) -> Vec<Binding<()>> {
        [self.offer_bindings(), self.screen().bindings()].concat()
    }

    /// What the user is waiting for, if anything.
    pub fn busy(&self) -> Option<String> {
        self.screen().busy()
    }

    /// The key that takes up the offer, while there is one.
    pub(super) fn offer_bindings(&self) -> Vec<Binding<()>> {
        if self.offered.is_empty() {
            Vec::new()
        } else {
            vec![Binding::resume()]
        }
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
        self.follow_screen();
    }
}
