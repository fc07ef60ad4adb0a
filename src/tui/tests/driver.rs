//! Works the application as a user does.

use crate::budget::Budget;
use crate::catalog;
use crate::grid::Direction;
use crate::notation::error;
use crate::session::saved::Store;
use crate::text::width;
use crate::tui::app::{App, ScreenEntry};
use crate::tui::framework::{Context, Key, Message};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);

pub(in crate::tui) struct Driver {
    pub app: App,
    pub news: Receiver<Message>,
}

impl Driver {
    /// Opens the screen with this id.
    pub fn on(id: &str) -> Self {
        Self::among(catalog::screens()).go_to(id)
    }

    /// Opens the first of these screens.
    pub fn among(screens: Vec<ScreenEntry>) -> Self {
        Self::new(screens, None)
    }

    /// The same, with a folder for saved work.
    pub fn new(screens: Vec<ScreenEntry>, folder: Option<&Path>) -> Self {
        let store = folder.map(|folder| Store::new(folder.into()));
        let store = store.ok_or_else(|| error!("this test keeps no work"));
        let (sender, news) = channel();
        let budget = Budget {
            nodes: Some(600_000),
            ..Budget::default()
        };
        let context = Context::new(sender, budget, Some(1));
        let app = App::new(screens, None, store, context);
        Self { app, news }
    }

    pub fn go_to(mut self, id: &str) -> Self {
        let place = self.app.screens.place_of(id).unwrap();
        self.app.screens.show(place);
        self
    }

    /// Presses one key, and does not wait.
    pub fn send(&mut self, key: char) {
        let code = match key {
            '⏎' => KeyCode::Enter,
            '⎋' => KeyCode::Esc,
            '⇥' => KeyCode::Tab,
            '®' => {
                let recent_work = KeyEvent::new(KeyCode::Char('r'), KeyModifiers::CONTROL);
                self.app.handle(&Event::Key(recent_work));
                return;
            }
            '⌫' => KeyCode::Backspace,
            '←' => KeyCode::Left,
            '↑' => KeyCode::Up,
            '→' => KeyCode::Right,
            '↓' => KeyCode::Down,
            letter => KeyCode::Char(letter),
        };
        self.app.handle(&Event::Key(code.into()));
    }

    pub fn send_key(&mut self, key: Key) {
        self.send(match key {
            Key::Arrow(Direction::Left) => '←',
            Key::Arrow(Direction::Up) => '↑',
            Key::Arrow(Direction::Right) => '→',
            Key::Arrow(Direction::Down) => '↓',
            Key::Enter => '⏎',
            Key::Esc => '⎋',
            Key::Home => '<',
            Key::End => '>',
            Key::Char(letter) => letter,
            other => panic!("no screen binds {other}"),
        });
    }

    /// Waits for the work that the user would wait for.
    pub fn wait(&mut self) {
        while self.app.busy().is_some() {
            self.news.recv().unwrap();
            self.app.poll();
            self.app.keep_work();
        }
    }

    /// Waits for the five searches, which a path screen runs unasked.
    pub fn settled(mut self) -> Self {
        loop {
            self.app.poll();
            let mut frame = Buffer::empty(self.app.size);
            self.app.screen().view(frame.area, &mut frame);
            if !text_of(&frame).contains("Running BFS") {
                return self;
            }
            self.news.recv().unwrap();
        }
    }

    /// Waits for words that work in the background is to bring.
    #[track_caller]
    pub fn comes_to_show(mut self, words: &str) -> Self {
        while !self.text().contains(words) && self.news.recv_timeout(PATIENCE).is_ok() {
            self.app.poll();
        }
        self.shows(words)
    }

    /// Presses each key, and waits for any work that it starts.
    pub fn press(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.send(key);
            self.wait();
        }
        self
    }

    /// Waits until the work is on disk, as quitting does.
    pub fn saved(self) -> Self {
        self.app.saver.flush().unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) {
        self.app.handle(&Event::Paste(text.into()));
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.app.handle(&Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    pub fn frame(&self) -> Buffer {
        let mut frame = Buffer::empty(self.app.size);
        self.app.draw(&mut frame);
        frame
    }

    pub fn text(&self) -> String {
        text_of(&self.frame())
    }

    #[track_caller]
    pub fn shows(self, words: &str) -> Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }
}

pub(super) fn text_of(frame: &Buffer) -> String {
    let mut lines = Vec::new();
    for row in frame.content.chunks(usize::from(frame.area.width).max(1)) {
        let mut line = String::new();
        let mut column = 0;
        // A wide character covers the cell after its own.
        while let Some(cell) = row.get(column) {
            line += cell.symbol();
            column += width(cell.symbol()).max(1);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}
