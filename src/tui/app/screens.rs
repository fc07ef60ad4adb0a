//! The list of screens, which of them is open, and the work done on them.

use super::host::{AnyScreen, host};
use crate::notation::{Result, unknown};
use crate::session::saved::SavedWork;
use crate::session::{Opening, Stored};
use crate::tui::framework::{Context, Screen, Step};
use crate::tui::widgets::MenuItem;
use std::cell::OnceCell;
use std::collections::BTreeMap;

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
            Self::Paths => "Finding paths",
            Self::Games => "Games",
            Self::Constraints => "Constraints and local search",
        }
    }
}

/// A screen as the catalog lists it.
pub(crate) struct ScreenEntry {
    /// Its name in the state file. It never changes, whatever becomes of the title.
    pub id: &'static str,
    pub title: &'static str,
    pub group: Group,
    /// One line for the list of screens.
    pub summary: &'static str,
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
            title,
            group: Group::default(),
            summary: "",
            usual: Box::new(move || host(usual())),
            opened: Box::new(move |opening, context| opened(opening, context).map(host)),
            usual_menu: OnceCell::new(),
        }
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
    /// Its work before the user touched it.
    untouched: Stored,
    is_resumed: bool,
}

impl Made {
    fn new(screen: Box<dyn AnyScreen>) -> Self {
        Self {
            untouched: screen.work(),
            screen,
            is_resumed: false,
        }
    }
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
                    made.insert(place, Made::new(screen));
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
        self.entries[self.current].title
    }

    /// An id that only another release knows stands for itself.
    pub fn title_of<'a>(&self, id: &'a str) -> &'a str {
        self.place_of(id)
            .map_or(id, |place| self.entries[place].title)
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
        let usual = &self.entries[self.current].usual;
        let slot = self.made.entry(self.current);
        &mut *slot.or_insert_with(|| Made::new(usual())).screen
    }

    pub fn show(&mut self, place: usize) {
        self.current = place;
        self.current_mut();
    }

    pub fn show_neighbour(&mut self, step: Step) {
        self.show(step.wrapping(self.current, self.entries.len()));
    }

    /// Shows a screen with its saved work. After a refusal nothing has changed.
    pub fn restore(&mut self, id: &str, work: &Stored, context: &mut Context) -> Result<()> {
        let Some(place) = self.place_of(id) else {
            let ids = self.entries.iter().map(|entry| entry.id);
            return Err(unknown("screen", id, ids));
        };
        let mut made = Made::new((self.entries[place].usual)());
        made.screen.restore(work, context)?;
        made.is_resumed = true;
        self.made.insert(place, made);
        self.current = place;
        Ok(())
    }

    /// The work to keep, for the screens where the user did any. It is empty for a screen whose
    /// saved work was resumed and then undone.
    pub fn work(&self) -> SavedWork {
        let mut saved = SavedWork::new();
        for (place, made) in &self.made {
            let id = self.entries[*place].id.to_owned();
            let work = made.screen.work();
            if work != made.untouched {
                saved.insert(id, work);
            } else if made.is_resumed {
                saved.insert(id, Stored::new());
            }
        }
        saved
    }
}
