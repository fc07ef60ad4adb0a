//! What can stand in front of a screen, and its keys.

use super::host::FieldId;
use crate::grid::Direction;
use crate::tui::framework::{Binding, Key, Keys, Prompt, Step};
use crate::tui::widgets::{Page, TextField};

#[derive(Clone)]
pub(super) enum Overlay {
    Field(Field),
    Menu { row: usize },
    Page(Page),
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
}

impl Field {
    pub fn new(prompt: Prompt<Purpose>) -> Self {
        Self {
            purpose: prompt.field,
            input: TextField::new(prompt.question, &prompt.text, prompt.is_suggestion),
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

/// On a slow link an arrow key can come as three keys: Esc, `[` and a letter. Each state holds
/// what the Esc closed, to put it back.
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
    let up_down = [Direction::Up, Direction::Down].map(Key::Arrow);
    let mut choose = Binding::pair(up_down, MenuAction::Choose, "choose");
    choose.keys = Keys::UpDown;
    vec![
        choose,
        Binding::left_right(MenuAction::Change, "change"),
        Binding::new(Key::Enter, MenuAction::Type, "type a value"),
        Binding::new(Key::Esc, MenuAction::Close, "done").also('a', MenuAction::Close),
    ]
}

#[derive(Clone, Copy)]
pub(super) enum PageAction {
    Scroll(Step),
    Turn(Step),
    Close,
}

pub(super) fn page_bindings() -> Vec<Binding<PageAction>> {
    vec![
        Binding::up_down(PageAction::Scroll, "scroll")
            .also(Key::PageUp, PageAction::Turn(Step::Back))
            .also(Key::PageDown, PageAction::Turn(Step::Forward))
            .also(Key::SPACE, PageAction::Turn(Step::Forward)),
        Binding::new(Key::Esc, PageAction::Close, "close").also(Key::Enter, PageAction::Close),
    ]
}
