//! The Go screen's actions, and the keys for them in each mode.

use crate::games::go::Point;
use crate::grid::Direction;
use crate::tui::framework::{Binding, Key, Step};

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Move(Direction),
    /// Plays, or in the editor changes the stone. With no point, it is at the cursor.
    Choose(Option<Point>),
    Pass,
    Hint,
    RateMoves,
    Prove,
    Undo,
    Restart,
    Lesson(Step),
    Type,
    Edit,
    MarkTarget,
    ToggleRegion,
    SwapTurn,
    Clear,
    Back,
}

pub(super) fn playing() -> Vec<Binding<Action>> {
    vec![
        Binding::arrows(Action::Move, phrase!("move")),
        Binding::new(
            Key::Enter,
            Action::Choose(None),
            phrase!("a key in Go" => "play"),
        )
        .described(phrase!("try a stone here")),
        Binding::new('v', Action::RateMoves, phrase!("a key in Go" => "verdicts"))
            .described(phrase!("show or hide every move's verdict")),
        Binding::new('f', Action::Prove, phrase!("proof"))
            .described(phrase!("walk through the proof")),
        Binding::new('u', Action::Undo, phrase!("undo")),
        Binding::new(
            'n',
            Action::Lesson(Step::Forward),
            phrase!("a key in Go" => "next"),
        )
        .described(phrase!("next lesson")),
        Binding::new('p', Action::Pass, phrase!("a move in Go" => "pass")),
        Binding::new('i', Action::Hint, phrase!("hint")),
        Binding::new('r', Action::Restart, phrase!("restart"))
            .described(phrase!("start the problem again")),
        Binding::new(
            'b',
            Action::Lesson(Step::Back),
            phrase!("a key in Go" => "previous"),
        )
        .described(phrase!("previous lesson")),
        Binding::new('e', Action::Edit, phrase!("edit")).described(phrase!("edit the problem")),
        Binding::new('t', Action::Type, phrase!("type"))
            .described(phrase!("type or paste a problem")),
        Binding::settings(),
        Binding::open(),
        Binding::save(),
        Binding::export(),
    ]
}

pub(super) fn editing() -> Vec<Binding<Action>> {
    vec![
        Binding::arrows(Action::Move, phrase!("move")),
        Binding::new(
            Key::Enter,
            Action::Choose(None),
            phrase!("a key in Go" => "stone"),
        )
        .described(phrase!("black, white or empty")),
        Binding::new(Key::Esc, Action::Back, phrase!("done")).also('e', Action::Back),
        Binding::new('m', Action::MarkTarget, phrase!("a key in Go" => "target"))
            .described(phrase!("make this string the target")),
        Binding::new('g', Action::ToggleRegion, phrase!("region"))
            .described(phrase!("put this point in or out of the region")),
        Binding::new('p', Action::SwapTurn, phrase!("who moves first" => "turn"))
            .described(phrase!("change who moves first")),
        Binding::new('u', Action::Undo, phrase!("undo")),
        Binding::new('c', Action::Clear, phrase!("clear")).described(phrase!("clear the board")),
        Binding::settings(),
        Binding::save(),
    ]
}

pub(super) fn walking() -> Vec<Binding<Action>> {
    vec![
        Binding::arrows(Action::Move, phrase!("a key in Go" => "walk"))
            .described(phrase!("to the parent, a sibling or a child")),
        Binding::new(Key::Enter, Action::Move(Direction::Down), phrase!("deeper")),
        Binding::new(Key::Esc, Action::Back, phrase!("back")).also('f', Action::Back),
        Binding::save().described(phrase!("save the proof as SGF")),
        Binding::export(),
    ]
}
