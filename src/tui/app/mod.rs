//! The state machine: which screen is open, what stands in front of it, and where each key goes.

mod overlays;

use super::game::GameScreen;
use super::keys::{self, Binding, Key};
use super::memory::Kept;
use super::overlay::{Overlay, Prompt};
use super::paths::PathScreen;
use super::queens::QueensScreen;
use super::screen::{Context, Screen, Work};
use super::sudoku::SudokuScreen;
use super::tree::TreeScreen;
use super::{Opening, chrome};
use crate::lab::Kind;
use crate::notation::{Named, named_enum};
use crate::present::draw::Ink;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

named_enum! {
    pub(super) enum Tab {
        Puzzle = "Puzzle", Game = "Tic-tac-toe", Tree = "Tree", Graph = "Graph", Maze = "Maze", Riddles = "Riddles", Queens = "Queens", Sudoku = "Sudoku", Klotski = "Klotski",
    }
}

impl Tab {
    fn of(kind: Kind) -> Self {
        [
            Self::Puzzle,
            Self::Graph,
            Self::Maze,
            Self::Riddles,
            Self::Klotski,
        ][kind as usize]
    }

    fn screen(self) -> Box<dyn Screen> {
        match (self, Kind::ALL.iter().find(|kind| Self::of(**kind) == self)) {
            (_, Some(kind)) => Box::new(PathScreen::usual(*kind)),
            (Self::Game, _) => Box::<GameScreen>::default(),
            (Self::Tree, _) => Box::<TreeScreen>::default(),
            (Self::Queens, _) => Box::<QueensScreen>::default(),
            _ => Box::<SudokuScreen>::default(),
        }
    }
}

/// What only the event loop can do.
#[derive(Debug, PartialEq)]
pub(super) enum Request {
    Quit,
    Suspend,
    Redraw,
}

pub(super) struct App {
    pub tab: Tab,
    pub context: Context,
    pub size: Rect,
    screens: Vec<Box<dyn Screen>>,
    /// Each screen's work before the user touched it.
    untouched: Vec<Work>,
    offered: Kept,
    resumed: Vec<String>,
    /// A field that Esc closed, so that its text is not lost.
    draft: Option<(Tab, Prompt)>,
    /// How much of an arrow key has come as separate keys (Esc, then `[`), and what its Esc closed.
    split_arrow: (u8, Option<Overlay>),
}

impl App {
    pub fn new(mut context: Context, opening: Option<Opening>) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = Tab::ALL.iter().map(|tab| tab.screen()).collect();
        let opened = opening.map(|opening| -> (Tab, Box<dyn Screen>) {
            match opening {
                Opening::Path(lesson, method) => (
                    Tab::of(lesson.task.kind()),
                    Box::new(PathScreen::new(*lesson, method)),
                ),
                Opening::Tree(analysis) => (Tab::Tree, Box::new(TreeScreen::new(analysis))),
                Opening::Game(board, player, humans) => (
                    Tab::Game,
                    Box::new(GameScreen::new(board, player, humans, &context)),
                ),
                Opening::Sudoku(grid, method) => {
                    (Tab::Sudoku, Box::new(SudokuScreen::new(grid, method)))
                }
                Opening::Queens(plan) => {
                    (Tab::Queens, Box::new(QueensScreen::new(plan, &mut context)))
                }
            }
        });
        let tab = opened.as_ref().map_or(Tab::Puzzle, |opened| opened.0);
        opened
            .into_iter()
            .for_each(|(tab, screen)| screens[tab as usize] = screen);
        let untouched = screens.iter().map(|screen| screen.work()).collect();
        Self {
            tab,
            context,
            size: Rect::new(0, 0, 80, 24),
            screens,
            untouched,
            offered: Kept::new(),
            resumed: Vec::new(),
            draft: None,
            split_arrow: (0, None),
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.screens[self.tab as usize]
    }

    pub fn offer(&mut self, kept: Result<Kept, String>) {
        match kept {
            Err(notice) => self.context.say(Ink::Bad, notice),
            Ok(kept) if kept.is_empty() => {}
            Ok(kept) => {
                self.context.say(
                    Ink::Waiting,
                    format!(
                        "Press R to resume your unfinished work: {}.",
                        crate::text::joined(kept.keys(), ", ")
                    ),
                );
                self.offered = kept;
            }
        }
    }

    fn resume(&mut self) {
        let mut faults = Vec::new();
        for (name, work) in std::mem::take(&mut self.offered).into_iter().rev() {
            let restored = Tab::from_name("screen", &name).and_then(|tab| {
                let mut screen = tab.screen();
                work.iter()
                    .try_for_each(|(name, value)| screen.set(name, value, &mut self.context))?;
                (self.tab, self.screens[tab as usize]) = (tab, screen);
                Ok(())
            });
            match restored {
                Ok(()) => self.resumed.push(name),
                Err(error) => faults.push(error.at(format_args!("cannot resume {name}"))),
            }
        }
        self.context.overlay = None;
        self.context
            .say(Ink::Good, format!("Resumed: {}.", self.resumed.join(", ")));
        faults.iter().for_each(|fault| self.context.complain(fault));
    }

    /// The work to keep, for the screens where the user did any.
    pub fn work(&self) -> Kept {
        let changed = |tab: &Tab| match self.screens[*tab as usize].work() {
            work if work != self.untouched[*tab as usize] => Some((tab.to_string(), work)),
            _ => self
                .resumed
                .contains(&tab.to_string())
                .then(|| (tab.to_string(), Work::new())),
        };
        Tab::ALL.iter().filter_map(changed).collect()
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let resume = (!self.offered.is_empty()).then_some(("R", "resume"));
        self.context.overlay.as_ref().map_or_else(
            || resume.into_iter().chain(self.screen().bindings()).collect(),
            Overlay::bindings,
        )
    }

    pub fn wants_mouse(&self) -> bool {
        self.screen().wants_mouse()
    }

    pub fn pace(&mut self) -> Option<std::time::Duration> {
        self.screens[self.tab as usize].playback()?.pace()
    }

    pub fn tick(&mut self) {
        self.screens[self.tab as usize]
            .playback()
            .into_iter()
            .filter(|playback| playback.is_running)
            .for_each(|playback| playback.tick());
        self.poll();
    }

    /// Only the open screen takes its results, and none opens a page over a field being typed in.
    pub fn poll(&mut self) {
        let field = self
            .context
            .overlay
            .take_if(|overlay| matches!(overlay, Overlay::Prompt(_)));
        self.screens[self.tab as usize].poll(&mut self.context);
        self.context.overlay = field.or(self.context.overlay.take());
    }

    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        let request = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key_event(*key),
            Event::Paste(text) => {
                if !matches!(self.context.overlay, Some(Overlay::Prompt(_)))
                    && self.screen().file().is_some()
                {
                    self.context.ask(
                        "problem",
                        "Press Enter to use what you pasted, or Esc to leave it.",
                        "",
                    );
                }
                if let Some(Overlay::Prompt(prompt)) = &mut self.context.overlay {
                    prompt.paste(text);
                }
                None
            }
            Event::Mouse(mouse)
                if mouse.kind == MouseEventKind::Down(MouseButton::Left)
                    && self.context.overlay.is_none() =>
            {
                let (place, body) = (
                    Position::new(mouse.column, mouse.row),
                    chrome::areas(self)[1],
                );
                self.context.notice = None;
                match chrome::tab_at(self, place) {
                    Some(tab) => self.tab = tab,
                    None => self.screens[self.tab as usize].click(place, body, &mut self.context),
                }
                None
            }
            _ => None,
        };
        self.poll();
        request
    }

    fn key_event(&mut self, event: KeyEvent) -> Option<Request> {
        let plain = |code| KeyEvent::new(code, KeyModifiers::NONE);
        let (split_arrow, closed) = std::mem::take(&mut self.split_arrow);
        if event.code == KeyCode::Esc {
            self.split_arrow = (1, self.context.overlay.clone());
        }
        match (event.modifiers - KeyModifiers::SHIFT, event.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Some(Request::Quit),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Some(Request::Suspend),
            (KeyModifiers::CONTROL, KeyCode::Char('l')) => return Some(Request::Redraw),
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => {
                return self.key_event(plain(KeyCode::Backspace));
            }
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => {
                return self.key_event(plain(KeyCode::Enter));
            }
            // Esc and a quick next key arrive as one.
            (KeyModifiers::ALT, code @ (KeyCode::Char(_) | KeyCode::Tab | KeyCode::Enter)) => {
                return self
                    .key_event(plain(KeyCode::Esc))
                    .or(self.key_event(plain(code)));
            }
            (_, KeyCode::Char('[' | 'O')) if split_arrow == 1 => {
                self.split_arrow = (2, closed);
                return None;
            }
            (_, KeyCode::Char(letter @ 'A'..='D')) if split_arrow == 2 => {
                self.context.overlay = closed;
                return self.key_event(plain(
                    [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left]
                        [letter as usize - 'A' as usize],
                ));
            }
            _ => {}
        }
        self.context.notice = None;
        match (self.context.overlay.take(), event.code) {
            (Some(Overlay::Prompt(prompt)), _) => self.prompt_key(prompt, event),
            (overlay, _) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                self.context.overlay = overlay
            }
            (_, KeyCode::Char('q')) => return Some(Request::Quit),
            (_, KeyCode::Tab) => self.tab = self.tab.cycled(1),
            (_, KeyCode::BackTab) => self.tab = self.tab.cycled(-1),
            (Some(Overlay::Page { .. }), KeyCode::Char('?')) => {}
            (_, KeyCode::Char('?')) => self.context.page("Help", chrome::help(self)),
            (Some(overlay), _) => self.overlay_key(overlay, event),
            (None, _) => Key::of(&event)
                .into_iter()
                .for_each(|key| self.screen_key(key)),
        }
        None
    }

    fn screen_key(&mut self, key: Key) {
        if !self
            .bindings()
            .iter()
            .any(|binding| keys::covers(binding.0, key))
        {
            return;
        }
        match key {
            Key::Char('R') => self.resume(),
            Key::Char('a') => self.context.overlay = Some(Overlay::Settings { row: 0 }),
            Key::Char('o') => self.context.ask("open", "Open which file?", ""),
            Key::Char('w') => self.context.ask(
                "save",
                "Save to which new file?",
                self.screen().file().map_or("", |file| file.0),
            ),
            Key::Char('x') => self.context.ask(
                "export",
                "Export to which new file? End it in .md, .csv, .dot, .tex or .txt.",
                "search.md",
            ),
            _ => self.screens[self.tab as usize].key(key, &mut self.context),
        }
        if let Some(Overlay::Prompt(prompt)) = &mut self.context.overlay
            && let Some((_, draft)) = self
                .draft
                .as_ref()
                .filter(|draft| (draft.0, draft.1.name) == (self.tab, prompt.name))
            && prompt.is_untouched
        {
            prompt.input = draft.input.clone();
        }
    }
}
