//! What a screen may ask of the application.

use crate::budget::Budget;
use crate::notation::{Error, Result};
use crate::present::draw::Ink;
use crate::present::reading::Explained;
use crate::present::words::sentence;
use crate::present::{Block, Document};
use crate::random::Random;
use crate::session::saved::Listing;
use crate::text::width;
use crate::tui::widgets::{Line, Page};
use std::sync::mpsc::Sender;

/// Seeds are kept short enough to read out and type again.
const SEEDS: usize = 1_000_000;

/// What wakes the event loop.
pub(crate) enum Message {
    Input(crossterm::event::Event),
    Signal(i32),
    /// A job has a result.
    News,
    /// A job has got further.
    Progress,
    /// What earlier runs have left.
    Offer(Listing),
    /// Saving has begun to fail, or works again.
    Saving(Result<()>),
}

pub(crate) struct Context {
    pub sender: Sender<Message>,
    /// The limits of every job.
    pub budget: Budget,
    pub random: Random,
    /// The terminal shows only ASCII.
    pub is_ascii: bool,
    /// It stands in the status line until the next key.
    pub notice: Option<Line>,
    /// A page that the application has yet to open.
    pub new_page: Option<Page>,
}

impl Context {
    pub fn new(sender: Sender<Message>, budget: Budget, seed: Option<u64>) -> Self {
        Self {
            sender,
            budget,
            random: Random::new(seed.unwrap_or_else(Random::fresh_seed)),
            is_ascii: false,
            notice: None,
            new_page: None,
        }
    }

    pub fn say(&mut self, ink: Ink, text: impl ToString) {
        self.notice = Some(Line::new(ink, text));
    }

    pub fn complain(&mut self, error: &Error) {
        self.say(Ink::Bad, sentence(&error.to_string()));
    }

    /// Takes a problem that has been read, and says how.
    pub fn told<T>(&mut self, reading: impl Into<Explained<T>>) -> T {
        let Explained { problem, account } = reading.into();
        self.tell(account.paragraphs());
        problem
    }

    /// Says how a problem was read. Warnings, and whatever the status line cannot hold, get a page.
    pub fn tell(&mut self, paragraphs: Vec<String>) {
        const STATUS_COLUMNS: usize = 78;

        match &paragraphs[..] {
            [] => {}
            [only] if width(only) <= STATUS_COLUMNS => self.say(Ink::Good, only),
            _ => {
                let spaced = |paragraph| [Block::Text(paragraph), Block::Code(" ".into())];
                self.page(
                    phrase!("How it was read"),
                    paragraphs.into_iter().flat_map(spaced).collect(),
                );
            }
        }
    }

    pub fn say_nothing_to_undo(&mut self) {
        self.say(Ink::Plain, phrase!("There is nothing to undo."));
    }

    /// Opens a page to read, in front of the screen.
    pub fn page(&mut self, title: impl ToString, document: Document) {
        self.new_page = Some(Page::new(title.to_string(), document));
    }

    pub fn seed(&mut self) -> u64 {
        self.random.below(SEEDS) as u64
    }
}
