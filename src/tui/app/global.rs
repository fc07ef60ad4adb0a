//! The keys that work on every screen.

use crate::tui::framework::{Binding, Key, Step};

pub(super) const MENU_KEY: Key = Key::Char(':');
pub(super) const RESUME_KEY: Key = Key::Char('R');
pub(super) const UNDO_KEY: Key = Key::Char('u');

/// What only the event loop can do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::tui) enum Request {
    Quit,
    Suspend,
    Redraw,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Global {
    ChangeScreen(Step),
    ListScreens,
    ListActions,
    ListRecentWork,
    ListLanguages,
    Resume,
    Help,
    Request(Request),
}

pub(super) fn bindings() -> Vec<Binding<Global>> {
    let next = Global::ChangeScreen(Step::Forward);
    let previous = Global::ChangeScreen(Step::Back);
    let control =
        |letter, request, label| Binding::new(Key::Ctrl(letter), Global::Request(request), label);
    let mut bindings = vec![
        Binding::new(Key::Tab, next, phrase!("next screen")),
        Binding::new(Key::BackTab, previous, phrase!("previous screen")),
        Binding::new(
            MENU_KEY,
            Global::ListActions,
            phrase!("menu of every action"),
        ),
    ];
    bindings.extend(in_menu());
    bindings.extend([
        control('c', Request::Quit, phrase!("quit too")),
        control('z', Request::Suspend, phrase!("suspend")),
        control('l', Request::Redraw, phrase!("redraw")),
    ]);
    bindings
}

/// Those that the menu of actions has too.
pub(super) fn in_menu() -> Vec<Binding<Global>> {
    vec![
        Binding::new('/', Global::ListScreens, phrase!("all screens")),
        Binding::new(
            RESUME_KEY,
            Global::Resume,
            phrase!("resume the latest work"),
        ),
        Binding::new(
            Key::Ctrl('r'),
            Global::ListRecentWork,
            phrase!("recent work"),
        ),
        Binding::new('L', Global::ListLanguages, phrase!("language")),
        Binding::new('?', Global::Help, phrase!("help")),
        Binding::new(
            'q',
            Global::Request(Request::Quit),
            phrase!("quit, keeping work"),
        ),
    ]
}
