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
        Binding::arrows(Action::Move, "move"),
        Binding::new(Key::Enter, Action::Choose(None), "play").described("try a stone here"),
        Binding::new('v', Action::RateMoves, "verdicts")
            .described("show or hide every move's verdict"),
        Binding::new('f', Action::Prove, "proof").described("walk through the proof"),
        Binding::new('u', Action::Undo, "undo"),
        Binding::new('n', Action::Lesson(Step::Forward), "next").described("next lesson"),
        Binding::new('p', Action::Pass, "pass"),
        Binding::new('i', Action::Hint, "hint"),
        Binding::new('r', Action::Restart, "restart").described("start the problem again"),
        Binding::new('b', Action::Lesson(Step::Back), "previous").described("previous lesson"),
        Binding::new('e', Action::Edit, "edit").described("edit the problem"),
        Binding::new('t', Action::Type, "type").described("type or paste a problem"),
        Binding::settings(),
        Binding::open(),
        Binding::save(),
        Binding::export(),
    ]
}

pub(super) fn editing() -> Vec<Binding<Action>> {
    vec![
        Binding::arrows(Action::Move, "move"),
        Binding::new(Key::Enter, Action::Choose(None), "stone").described("black, white or empty"),
        Binding::new(Key::Esc, Action::Back, "done").also('e', Action::Back),
        Binding::new('m', Action::MarkTarget, "target").described("make this string the target"),
        Binding::new('g', Action::ToggleRegion, "region")
            .described("put this point in or out of the region"),
        Binding::new('p', Action::SwapTurn, "turn").described("change who moves first"),
        Binding::new('u', Action::Undo, "undo"),
        Binding::new('c', Action::Clear, "clear").described("clear the board"),
        Binding::settings(),
        Binding::save(),
    ]
}

pub(super) fn walking() -> Vec<Binding<Action>> {
    vec![
        Binding::arrows(Action::Move, "walk").described("to the parent, a sibling or a child"),
        Binding::new(Key::Enter, Action::Move(Direction::Down), "deeper"),
        Binding::new(Key::Esc, Action::Back, "back").also('f', Action::Back),
        Binding::save().described("save the proof as SGF"),
        Binding::export(),
    ]
}
