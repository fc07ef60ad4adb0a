//! The keys that work on every screen.

use crate::tui::framework::{Binding, Key, Prominence, Step};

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
    Help,
    Request(Request),
}

pub(super) fn bindings() -> Vec<Binding<Global>> {
    let mut bindings = screen_changes();
    bindings.push(Binding::new('?', Global::Help, "help").shown(Prominence::Always));
    bindings.extend(requests());
    bindings
}

pub(super) fn screen_changes() -> Vec<Binding<Global>> {
    let next = Global::ChangeScreen(Step::Forward);
    let previous = Global::ChangeScreen(Step::Back);
    vec![
        Binding::new(Key::Tab, next, "screen")
            .described("next screen")
            .shown(Prominence::Always),
        Binding::new(Key::BackTab, previous, "previous screen").shown(Prominence::Never),
    ]
}

pub(super) fn requests() -> Vec<Binding<Global>> {
    let control = |letter, request, label| {
        Binding::new(Key::Ctrl(letter), Global::Request(request), label).shown(Prominence::Never)
    };
    vec![
        control('z', Request::Suspend, "suspend"),
        control('l', Request::Redraw, "redraw"),
        Binding::new('q', Global::Request(Request::Quit), "quit")
            .described("quit, keeping work")
            .shown(Prominence::Always),
        control('c', Request::Quit, "quit too"),
    ]
}
