//! Everything that the application remembers between events.

use super::global;
use super::host::AnyScreen;
use super::overlay::{self, Draft, Focus, Overlay, SplitArrow};
use super::screens::{Displaced, ScreenEntry, Screens};
use crate::grid::Direction;
use crate::notation::{Error, Result};
use crate::session::Opening;
use crate::session::saved::{Content, OpenField, Saver, Snapshot, Store};
use crate::tui::framework::{BAR_STEP, Binding, Context, Job, Message};
use ratatui::layout::Rect;
use std::time::Duration;

type Then = Box<dyn FnOnce(&mut App) -> Result<()>>;

/// The application's own job, which reads or writes files.
#[derive(Default)]
pub(super) struct FileJob {
    pub job: Option<Job<Self>>,
    /// What is left to do once it has ended.
    pub then: Option<Then>,
}

pub(in crate::tui) struct App {
    pub screens: Screens,
    pub context: Context,
    /// The window, as it was last drawn.
    pub size: Rect,
    pub saver: Saver,
    pub(super) overlay: Option<Overlay>,
    pub(super) focus: Focus,
    /// Where the last key pushed against the screen's edge, if it did.
    pub(super) edge: Option<Direction>,
    pub(super) draft: Option<Draft>,
    /// The letter that opened the field, if one did.
    pub(super) field_opener: Option<char>,
    pub(super) split_arrow: SplitArrow,
    pub(super) file_job: FileJob,
    /// There is none for a user without a home.
    pub(super) store: Result<Store>,
    /// Why saving fails, while it does.
    pub(super) save_fault: Option<Error>,
    /// Whether no key has been pressed since then.
    pub(super) is_save_fault_new: bool,
    pub(super) has_had_input: bool,
    /// Whether the bar offers to resume earlier work.
    pub(super) is_offering: bool,
    /// It is kept until the user acts on what was resumed.
    pub(super) displaced: Option<Displaced>,
}

impl App {
    pub fn new(
        entries: Vec<ScreenEntry>,
        opening: Option<Opening>,
        store: Result<Store>,
        mut context: Context,
    ) -> Self {
        let event_loop = context.sender.clone();
        let report = move |outcome| drop(event_loop.send(Message::Saving(outcome)));
        Self {
            screens: Screens::new(entries, opening, &mut context),
            context,
            size: Rect::new(0, 0, 80, 24),
            saver: Saver::start(store.clone(), report),
            overlay: None,
            focus: Focus::Screen,
            edge: None,
            draft: None,
            field_opener: None,
            split_arrow: SplitArrow::NotBegun,
            file_job: FileJob::default(),
            store,
            save_fault: None,
            is_save_fault_new: false,
            has_had_input: false,
            is_offering: false,
            displaced: None,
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
        match &self.overlay {
            Some(Overlay::Field(_)) => overlay::field_bindings(),
            Some(Overlay::Menu { .. }) => Binding::without_actions(overlay::menu_bindings()),
            Some(Overlay::Page(page)) => {
                Binding::without_actions(overlay::page_bindings(page, self.body()))
            }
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
        let file_job = self.file_job.job.as_ref();
        file_job.map(Job::status).or_else(|| self.screen().busy())
    }

    /// The key that resumes earlier work or takes that back, while either is on offer.
    fn offer_bindings(&self) -> Vec<Binding<()>> {
        if self.displaced.is_some() {
            vec![Binding::new(global::UNDO_KEY, (), phrase!("undo resume"))]
        } else if self.is_offering {
            vec![Binding::new(global::RESUME_KEY, (), phrase!("resume"))]
        } else {
            Vec::new()
        }
    }

    /// Hands the open screen's work to the saver. It is called after anything that may change it.
    pub fn keep_work(&self) {
        let write = self.screen().work();
        let typed = match &self.overlay {
            Some(Overlay::Field(field)) if !field.input.is_suggestion => {
                Some((self.saved_purpose(field), field.input.text()))
            }
            _ => None,
        };
        let content = move || Content {
            values: write(),
            field: typed.map(|(purpose, text)| OpenField {
                purpose,
                text: text.to_string(),
            }),
        };
        self.saver
            .save(self.screens.slot(), Snapshot::new(Box::new(content)));
    }

    pub fn hear_of_saving(&mut self, outcome: Result<()>) {
        self.is_save_fault_new = outcome.is_err();
        self.save_fault = outcome.err();
    }

    /// The time between ticks, while something on the screen runs.
    pub fn pace(&mut self) -> Option<Duration> {
        self.screens.current_mut().playback()?.pace()
    }

    /// How soon to draw again without a tick, for the progress bar to move.
    pub fn redraw_within(&self) -> Option<Duration> {
        self.busy().map(|_| BAR_STEP)
    }

    pub fn tick(&mut self) {
        if let Some(playback) = self.screens.current_mut().playback() {
            playback.tick();
        }
        self.poll();
    }

    /// Only the open screen takes its results, and none opens a page over a field being typed in.
    pub fn poll(&mut self) {
        self.poll_file_job();
        self.screens.current_mut().poll(&mut self.context);
        if let Some(page) = self.context.new_page.take()
            && !self.is_typing()
        {
            self.overlay = Some(Overlay::Page(page));
        }
        self.follow_screen();
    }
}
