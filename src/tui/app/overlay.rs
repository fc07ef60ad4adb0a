//! What can stand in front of a screen, and its keys.

use super::bar::Hint;
use super::host::FieldId;
use crate::grid::Direction;
use crate::language::Language;
use crate::session::saved::Summary;
use crate::tui::framework::{Binding, Key, Prompt, Step};
use crate::tui::widgets::{Page, Picker, TextField};
use ratatui::layout::Rect;

#[derive(Clone)]
pub(super) enum Overlay {
    Field(Field),
    Menu { row: usize },
    Page(Page),
    List(Picker<Pick>),
}

/// What an entry of a list stands for.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Pick {
    Nothing,
    Key(Key),
    /// A second list, of the digits.
    Digits,
    Screen(usize),
    /// With none, the locale decides.
    Language(Option<Language>),
    Work(Summary),
}

/// Where the arrows and Enter go while nothing is in front of the screen.
pub(super) enum Focus {
    Screen,
    Tabs,
    Buttons {
        /// The key of the chosen button.
        chosen: Key,
        /// What the arrows and Enter did on the screen when they left it.
        steering: Vec<Hint>,
    },
}

/// Where a field's text goes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Screen(FieldId),
    /// The menu comes back at `row` afterwards.
    Setting {
        key: &'static str,
        row: usize,
    },
    FileToOpen,
    FileToSave,
    FileToExport,
}

#[derive(Clone)]
pub(super) struct Field {
    pub purpose: Purpose,
    pub input: TextField,
    /// Whether the arrows have gone down to the button that cancels it.
    pub is_on_cancel: bool,
}

impl Field {
    pub fn new(prompt: Prompt<Purpose>) -> Self {
        Self {
            purpose: prompt.field,
            input: TextField::new(prompt.question, &prompt.text, prompt.is_suggestion),
            is_on_cancel: false,
        }
    }

    /// What it was opened from.
    pub fn parent(&self) -> Option<Overlay> {
        match self.purpose {
            Purpose::Setting { row, .. } => Some(Overlay::Menu { row }),
            _ => None,
        }
    }
}

/// A field that Esc closed, so that its text is not lost.
pub(super) struct Draft {
    pub screen: usize,
    pub field: Field,
}

/// A link can stall inside an arrow key for longer than the terminal holds an Esc back. Then come
/// three keys: Esc, `[` and a letter. Each state holds what the Esc closed, to put it back.
#[derive(Default)]
pub(super) enum SplitArrow {
    #[default]
    NotBegun,
    AfterEsc(Option<Overlay>),
    AfterBracket(Option<Overlay>),
}

#[derive(Clone, Copy)]
pub(super) enum MenuAction {
    Choose(Step),
    Change(Step),
    Type,
    Close,
}

pub(super) fn menu_bindings() -> Vec<Binding<MenuAction>> {
    vec![
        Binding::up_down(MenuAction::Choose, phrase!("choose")),
        Binding::left_right(MenuAction::Change, phrase!("change")),
        Binding::new(Key::Enter, MenuAction::Type, phrase!("type a value")),
        Binding::new(Key::Esc, MenuAction::Close, phrase!("done")).also('a', MenuAction::Close),
    ]
}

#[derive(Clone, Copy)]
pub(super) enum PageAction {
    Scroll(Step),
    Turn(Step),
    Close,
}

pub(super) fn page_bindings(page: &Page, area: Rect) -> Vec<Binding<PageAction>> {
    let close = Binding::new(Key::Enter, PageAction::Close, phrase!("close"))
        .also(Key::Esc, PageAction::Close);
    if !page.can_scroll(area) {
        return vec![close];
    }
    let scroll = Binding::up_down(PageAction::Scroll, phrase!("scroll"))
        .also(Key::PageUp, PageAction::Turn(Step::Back))
        .also(Key::PageDown, PageAction::Turn(Step::Forward))
        .also(Key::SPACE, PageAction::Turn(Step::Forward));
    vec![scroll, close]
}

#[derive(Clone, Copy)]
pub(super) enum ListAction {
    Choose(Step),
    Column(Step),
    Take,
    Close,
}

pub(super) fn list_bindings() -> Vec<Binding<ListAction>> {
    vec![
        Binding::up_down(ListAction::Choose, phrase!("the cursor" => "move"))
            .also(Key::Arrow(Direction::Left), ListAction::Column(Step::Back))
            .also(
                Key::Arrow(Direction::Right),
                ListAction::Column(Step::Forward),
            ),
        Binding::new(Key::Enter, ListAction::Take, phrase!("choose")),
        Binding::new(Key::Esc, ListAction::Close, phrase!("close")),
    ]
}

pub(super) fn field_bindings() -> Vec<Binding<()>> {
    vec![
        Binding::new(Key::Enter, (), phrase!("accept")),
        Binding::pair(
            [Key::Esc, Key::Arrow(Direction::Down)],
            drop,
            phrase!("cancel"),
        ),
    ]
}

pub(super) fn tab_bindings() -> Vec<Binding<()>> {
    vec![
        Binding::left_right(drop, phrase!("change screen")),
        Binding::pair(
            [Key::Arrow(Direction::Down), Key::Enter],
            drop,
            phrase!("go in"),
        ),
    ]
}
