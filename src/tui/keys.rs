//! Keys, and the table of them that each screen offers.

use crate::grid::Direction;
use crossterm::event::{KeyCode, KeyEvent};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Key {
    Arrow(Direction),
    Enter,
    Esc,
    Home,
    End,
    Char(char),
}

impl Key {
    pub fn of(event: &KeyEvent) -> Option<Self> {
        Some(match event.code {
            KeyCode::Left | KeyCode::Char('h') => Self::Arrow(Direction::Left),
            KeyCode::Up | KeyCode::Char('k') => Self::Arrow(Direction::Up),
            KeyCode::Right | KeyCode::Char('l') => Self::Arrow(Direction::Right),
            KeyCode::Down | KeyCode::Char('j') => Self::Arrow(Direction::Down),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Home | KeyCode::Char('<') => Self::Home,
            KeyCode::End | KeyCode::Char('>') => Self::End,
            KeyCode::Backspace | KeyCode::Delete => Self::Char('0'),
            KeyCode::Char('=') => Self::Char('+'),
            KeyCode::Char(letter) => Self::Char(letter),
            _ => return None,
        })
    }

    /// The change in a list's selection.
    pub fn step(self) -> isize {
        if let Self::Arrow(direction) = self {
            direction.offset().0 + direction.offset().1
        } else {
            0
        }
    }

    /// `index` moved through a list of `count`, wrapping round.
    pub fn moved(self, index: usize, count: usize) -> usize {
        (index as isize + self.step()).rem_euclid(count.max(1) as isize) as usize
    }

    pub fn digit(self) -> Option<u8> {
        if let Self::Char(digit @ '0'..='9') = self {
            Some(digit as u8 - b'0')
        } else {
            None
        }
    }
}

/// A key's label and what it does. A screen gets only the keys that its bindings name, so the
/// help cannot leave one out.
pub(super) type Binding = (&'static str, &'static str);

pub(super) const ARROWS: &str = "←↑↓→";

pub(super) fn covers(label: &str, key: Key) -> bool {
    match (label, key) {
        (ARROWS | "←→" | "↑↓", Key::Arrow(_))
        | ("Enter", Key::Enter)
        | ("Esc", Key::Esc)
        | ("Space", Key::Char(' ')) => true,
        ("< >", Key::Home | Key::End) | ("0-9", Key::Char('0'..='9')) => true,
        (_, Key::Char(letter)) => label.split(' ').any(|part| part.chars().eq([letter])),
        _ => false,
    }
}
