//! The list of screens, which of them is open, and the work done on them.

use super::host::{AnyScreen, AnyWork, host, read_work};
use crate::language::{SCREEN_TITLE, translated_in};
use crate::notation::Result;
use crate::session::saved::{Content, OpenField, Resumed, Slot, Snapshot, Stamp};
use crate::session::{Opening, Stored};
use crate::tui::framework::{Context, Screen, Step};
use crate::tui::widgets::MenuItem;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

type MakeUsual = Box<dyn Fn() -> Box<dyn AnyScreen>>;
type MakeOpened = Box<dyn Fn(&Opening, &mut Context) -> Option<Box<dyn AnyScreen>>>;

/// A part of a course. The list of screens has them in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    #[default]
    Paths,
    Games,
    Constraints,
}

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Self::Paths => phrase!("Finding paths"),
            Self::Games => phrase!("Games"),
            Self::Constraints => phrase!("Constraints and local search"),
        }
    }
}

/// A screen as the catalog lists it.
pub(crate) struct ScreenEntry {
    /// Its name in the state file. It never changes, whatever becomes of the title.
    pub id: &'static str,
    pub english_title: &'static str,
    pub group: Group,
    /// One line for the list of screens.
    pub summary: &'static str,
    pub(super) read_work: fn(&Stored, &mut Vec<String>) -> Result<AnyWork>,
    usual: MakeUsual,
    opened: MakeOpened,
    usual_menu: OnceCell<Vec<MenuItem>>,
}

impl ScreenEntry {
    /// `usual` makes the screen with its own problem. `opened` makes it with a problem from the
    /// command line, or gives nothing if that problem is for another screen.
    pub fn new<S: Screen>(
        id: &'static str,
        title: &'static str,
        usual: impl Fn() -> S + 'static,
        opened: impl Fn(&Opening, &mut Context) -> Option<S> + 'static,
    ) -> Self {
        Self {
            id,
            english_title: title,
            group: Group::default(),
            summary: "",
            read_work: read_work::<S>,
            usual: Box::new(move || host(usual())),
            opened: Box::new(move |opening, context| opened(opening, context).map(host)),
            usual_menu: OnceCell::new(),
        }
    }

    pub fn title(&self) -> &'static str {
        translated_in(Some(SCREEN_TITLE), self.english_title)
    }

    #[cfg(test)]
    pub fn setting_keys(&self) -> Vec<&'static str> {
        (self.usual)().menu().iter().map(|item| item.key).collect()
    }

    /// Gives it its place and its line in the list of screens.
    pub fn listed(self, group: Group, summary: &'static str) -> Self {
        Self {
            group,
            summary,
            ..self
        }
    }
}

/// A screen that has been made.
struct Made {
    screen: Box<dyn AnyScreen>,
    slot: Arc<Slot>,
}

impl Made {
    fn new(id: &'static str, screen: Box<dyn AnyScreen>) -> Self {
        Self {
            slot: Slot::new(id, snapshot(&*screen, None), None),
            screen,
        }
    }
}

fn snapshot(screen: &dyn AnyScreen, field: Option<OpenField>) -> Snapshot {
    let write = screen.work();
    Snapshot::new(Box::new(|| Content {
        values: write(),
        field,
    }))
}

/// Saved work that has been read, and is ready for its screen.
pub(super) struct Loaded {
    pub saved_at: Stamp,
    pub work: Option<AnyWork>,
    pub field: Option<OpenField>,
    /// The keys of the settings that could not be used.
    pub skipped: Vec<String>,
}

/// The screens as they were before work was resumed.
pub(super) struct Displaced {
    /// By place. There is none where the screen had not been made.
    made: BTreeMap<usize, Option<Made>>,
    current: usize,
}

pub(in crate::tui) struct Screens {
    entries: Vec<ScreenEntry>,
    /// By place among the entries. A screen is made when it is first shown.
    made: BTreeMap<usize, Made>,
    current: usize,
}

impl Screens {
    /// Opens the first screen that takes `opening`, or else the first of all.
    pub fn new(entries: Vec<ScreenEntry>, opening: Option<Opening>, context: &mut Context) -> Self {
        let mut made = BTreeMap::new();
        let mut first = 0;
        if let Some(opening) = opening {
            for (place, entry) in entries.iter().enumerate() {
                if let Some(screen) = (entry.opened)(&opening, context) {
                    made.insert(place, Made::new(entry.id, screen));
                    first = place;
                    break;
                }
            }
        }
        let mut screens = Self {
            entries,
            made,
            current: first,
        };
        screens.show(first);
        screens
    }

    pub fn entries(&self) -> &[ScreenEntry] {
        &self.entries
    }

    /// The open screen's place among the entries.
    pub fn place(&self) -> usize {
        self.current
    }

    pub fn place_of(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    pub fn title(&self) -> &'static str {
        self.entries[self.current].title()
    }

    /// An id that only another release knows stands for itself.
    pub fn title_of<'a>(&self, id: &'a str) -> &'a str {
        self.place_of(id)
            .map_or(id, |place| self.entries[place].title())
    }

    /// The open screen's settings as they are before anyone changes them.
    pub fn usual_menu(&self) -> &[MenuItem] {
        let entry = &self.entries[self.current];
        entry.usual_menu.get_or_init(|| (entry.usual)().menu())
    }

    pub fn current(&self) -> &dyn AnyScreen {
        &*self.made[&self.current].screen
    }

    pub fn current_mut(&mut self) -> &mut dyn AnyScreen {
        self.at_mut(self.current)
    }

    pub fn at_mut(&mut self, place: usize) -> &mut dyn AnyScreen {
        let entry = &self.entries[place];
        let make = || Made::new(entry.id, (entry.usual)());
        &mut *self.made.entry(place).or_insert_with(make).screen
    }

    /// Where the open screen's work is saved.
    pub fn slot(&self) -> Arc<Slot> {
        self.made[&self.current].slot.clone()
    }

    pub fn show(&mut self, place: usize) {
        self.current = place;
        self.current_mut();
    }

    pub fn show_neighbour(&mut self, step: Step) {
        self.show(step.wrapping(self.current, self.entries.len()));
    }

    pub(super) fn displacing_nothing(&self) -> Displaced {
        Displaced {
            made: BTreeMap::new(),
            current: self.current,
        }
    }

    /// Shows a screen with its saved work. After a refusal nothing has changed.
    pub(super) fn restore(
        &mut self,
        id: &str,
        loaded: Loaded,
        displaced: &mut Displaced,
        context: &mut Context,
    ) -> Result<()> {
        let place = self.place_of(id).expect("only our screens' work is loaded");
        let entry = &self.entries[place];
        let mut screen = (entry.usual)();
        let untouched = snapshot(&*screen, None);
        if let Some(work) = loaded.work {
            screen.restore(work, context)?;
        }
        let resumed = Resumed {
            saved_at: loaded.saved_at,
            work: snapshot(&*screen, loaded.field),
        };
        let slot = Slot::new(entry.id, untouched, Some(resumed));
        let earlier = self.made.insert(place, Made { screen, slot });
        displaced.made.insert(place, earlier);
        self.current = place;
        Ok(())
    }

    pub(super) fn put_back(&mut self, displaced: Displaced) {
        for (place, earlier) in displaced.made {
            match earlier {
                Some(made) => self.made.insert(place, made),
                None => self.made.remove(&place),
            };
        }
        self.show(displaced.current);
    }
}
