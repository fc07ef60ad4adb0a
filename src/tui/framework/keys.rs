//! Keys, alone and in the groups that the help shows.

use crate::grid::Direction;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::fmt;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Key {
    Arrow(Direction),
    Enter,
    Esc,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Char(char),
    Ctrl(char),
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// What a key means outside a text field, where some keys stand in for others.
    pub fn of(event: &KeyEvent) -> Option<Self> {
        if event.modifiers.contains(KeyModifiers::CONTROL) {
            return event.code.as_char().map(Self::Ctrl);
        }
        let code = match event.code {
            KeyCode::Char(symbol) => KeyCode::Char(key_behind(symbol)),
            other => other,
        };
        let key = match code {
            KeyCode::Left | KeyCode::Char('h') => Self::Arrow(Direction::Left),
            KeyCode::Up | KeyCode::Char('k') => Self::Arrow(Direction::Up),
            KeyCode::Right | KeyCode::Char('l') => Self::Arrow(Direction::Right),
            KeyCode::Down | KeyCode::Char('j') => Self::Arrow(Direction::Down),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Home | KeyCode::Char('<') => Self::Home,
            KeyCode::End | KeyCode::Char('>') => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace | KeyCode::Delete => Self::Char('0'),
            KeyCode::Char('=') => Self::Char('+'),
            KeyCode::Char(letter) => Self::Char(letter),
            _ => return None,
        };
        Some(key)
    }
}

/// The key that was pressed, when a Chinese input method has turned it into a full-width sign.
fn key_behind(symbol: char) -> char {
    match symbol {
        '。' => '.',
        '、' => '/',
        '《' => '<',
        '》' => '>',
        '【' | '「' => '[',
        '】' | '」' => ']',
        _ => symbol.nfkc().next().unwrap_or(symbol),
    }
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Arrow(Direction::Left) => "←",
            Self::Arrow(Direction::Up) => "↑",
            Self::Arrow(Direction::Right) => "→",
            Self::Arrow(Direction::Down) => "↓",
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            // Every keyboard has these two, and they mean the same.
            Self::Home => "<",
            Self::End => ">",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Tab => "Tab",
            Self::BackTab => "S-Tab",
            Self::Char(' ') => phrase!("Space"),
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
        };
        f.write_str(name)
    }
}

/// The keys of one binding, as the help names them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Keys {
    One(Key),
    Two(Key, Key),
    Twice(Key),
    Arrows,
    LeftRight,
    UpDown,
    Digits,
}

impl Keys {
    pub fn are_arrows(self) -> bool {
        matches!(self, Self::Arrows | Self::LeftRight | Self::UpDown)
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(key) => write!(f, "{key}"),
            Self::Two(first, second) => write!(f, "{first} {second}"),
            Self::Twice(key) => write!(f, "{key}{key}"),
            Self::Arrows => f.write_str("←↑↓→"),
            Self::LeftRight => f.write_str("←→"),
            Self::UpDown => f.write_str("↑↓"),
            Self::Digits => f.write_str("0-9"),
        }
    }
}

/// A move of one place along a list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Step {
    Back,
    Forward,
}

impl Step {
    pub fn of(direction: Direction) -> Self {
        match direction {
            Direction::Left | Direction::Up => Self::Back,
            Direction::Right | Direction::Down => Self::Forward,
        }
    }

    pub fn offset(self) -> isize {
        match self {
            Self::Back => -1,
            Self::Forward => 1,
        }
    }

    /// The place next to `index` in a list of `count`, wrapping round.
    pub fn wrapping(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }
}
