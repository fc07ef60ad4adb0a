//! What every screen is, and what it may ask of the application.

use super::Message;
use super::keys::{Binding, Key};
use super::overlay::{Overlay, Prompt};
use super::playback::Playback;
use crate::budget::Budget;
use crate::notation::{Error, Named, Result};
use crate::present::Document;
use crate::present::draw::Ink;
use crate::random::Random;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::sync::mpsc::Sender;

/// A screen's work as the names and values that [`Screen::set`] takes, in order.
pub(super) type Work = Vec<(String, String)>;

pub(super) trait Screen {
    /// The keys that do something now, the most useful first. The application itself acts on
    /// `a` (settings), `o` (open), `w` (save) and `x` (export).
    fn bindings(&self) -> Vec<Binding>;
    fn key(&mut self, key: Key, context: &mut Context);
    fn view(&self, area: Rect, frame: &mut Buffer);
    fn status(&self) -> (Ink, String);

    fn settings(&self) -> Vec<Setting>;
    /// Takes a value from a prompt, the settings or the state file. After an error nothing has changed.
    fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()>;
    fn work(&self) -> Work;

    /// A usual file name, and the text to save.
    fn file(&self) -> Option<(&'static str, String)> {
        None
    }
    fn export(&self) -> Document {
        Vec::new()
    }
    /// Takes any results from its workers.
    fn poll(&mut self, _context: &mut Context) {}
    /// What its worker is doing, if it has one.
    fn busy(&self) -> Option<String> {
        None
    }
    fn playback(&mut self) -> Option<&mut Playback> {
        None
    }
    fn wants_mouse(&self) -> bool {
        false
    }
    fn click(&mut self, _place: Position, _area: Rect, _context: &mut Context) {}
    /// The rows that it needs, if the help bar must shrink for them.
    fn tall(&self) -> u16 {
        0
    }
}

pub(super) struct Setting {
    pub name: &'static str,
    /// Empty where it is left to a default.
    pub value: String,
    /// What the arrows go through. Enter asks for any other value.
    pub choices: Vec<String>,
    pub note: String,
}

impl Setting {
    pub fn new(
        name: &'static str,
        value: impl ToString,
        choices: &[&str],
        note: impl ToString,
    ) -> Self {
        Self {
            name,
            value: value.to_string(),
            choices: choices.iter().map(|choice| choice.to_string()).collect(),
            note: note.to_string(),
        }
    }

    pub fn named<T: Named>(name: &'static str, value: T, note: impl ToString) -> Self {
        Self::new(name, value.name(), &T::names(), note)
    }
}

pub(super) struct Context {
    pub sender: Sender<Message>,
    pub budget: Budget,
    pub random: Random,
    /// It stands in the status line until the next key.
    pub notice: Option<(Ink, String)>,
    pub overlay: Option<Overlay>,
}

impl Context {
    pub fn new(sender: Sender<Message>, budget: Budget, seed: Option<u64>) -> Self {
        Self {
            sender,
            budget,
            random: Random::new(seed.unwrap_or_else(Random::fresh_seed)),
            notice: None,
            overlay: None,
        }
    }

    pub fn say(&mut self, ink: Ink, text: impl ToString) {
        self.notice = Some((ink, text.to_string()));
    }

    pub fn complain(&mut self, error: &Error) {
        self.say(
            Ink::Bad,
            crate::present::words::sentence(&error.to_string()),
        );
    }

    /// The answer goes to [`Screen::set`] under `name`.
    pub fn ask(&mut self, name: &'static str, question: impl ToString, text: impl ToString) {
        self.overlay = Some(Overlay::Prompt(Prompt::new(
            name,
            question.to_string(),
            &text.to_string(),
        )));
    }

    /// Opens a field on the key that began its text.
    pub fn ask_from(&mut self, name: &'static str, question: &str, first: char) {
        self.overlay = Some(Overlay::Prompt(Prompt {
            is_untouched: false,
            ..Prompt::new(name, question.into(), &first.to_string())
        }));
    }

    pub fn page(&mut self, title: impl ToString, document: Document) {
        self.overlay = Some(Overlay::Page {
            title: title.to_string(),
            document,
            top: 0,
        });
    }

    pub fn seed(&mut self) -> u64 {
        self.random.below(1_000_000) as u64
    }
}

pub(super) fn work<const N: usize>(pairs: [(&str, String); N]) -> Work {
    pairs
        .into_iter()
        .map(|(name, value)| (name.to_owned(), value))
        .collect()
}

/// A whole number within limits.
pub(super) fn whole(
    name: &str,
    text: &str,
    range: std::ops::RangeInclusive<usize>,
) -> Result<usize> {
    let number = text
        .trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        crate::notation::error!(
            "{name} must be a whole number from {} to {}",
            range.start(),
            range.end()
        )
    })
}
