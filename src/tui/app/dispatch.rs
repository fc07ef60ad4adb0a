//! Where each key and click goes: to the application, to what is in front, or to the screen.

use super::global::{self, Global, Request};
use super::help;
use super::host::{FieldId, Pressed};
use super::overlay::{self, Focus, Overlay, PageAction, Purpose, SplitArrow};
use super::state::App;
use crate::notation::Result;
use crate::present::draw::Ink;
use crate::tui::framework::{Key, Prompt, Reply, Shared, action_of};
use crate::tui::widgets::Page;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

fn arrow_ending_in(code: KeyCode) -> Option<KeyCode> {
    match code.as_char()? {
        'A' => Some(KeyCode::Up),
        'B' => Some(KeyCode::Down),
        'C' => Some(KeyCode::Right),
        'D' => Some(KeyCode::Left),
        _ => None,
    }
}

impl App {
    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        let mut request = None;
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => request = self.key_event(*key),
            Event::Paste(text) => {
                let pasted = self.paste(text);
                self.report(pasted);
            }
            Event::Mouse(mouse) => {
                let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
                if is_click && !self.is_covered() {
                    self.click(Position::new(mouse.column, mouse.row));
                }
            }
            _ => {}
        }
        self.poll();
        self.keep_work();
        request
    }

    pub(super) fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.context.complain(&error);
        }
    }

    /// Undoes what terminals and slow links do to keys.
    fn key_event(&mut self, event: KeyEvent) -> Option<Request> {
        let split_arrow = std::mem::take(&mut self.split_arrow);
        match (event.modifiers - KeyModifiers::SHIFT, event.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => self.key(KeyCode::Backspace.into()),
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => self.key(KeyCode::Enter.into()),
            // Esc and a quick next key arrive as one.
            (KeyModifiers::ALT, KeyCode::Char(_) | KeyCode::Tab | KeyCode::Enter) => {
                self.key_event(KeyCode::Esc.into());
                self.key_event(event.code.into())
            }
            (_, KeyCode::Esc) => {
                self.split_arrow = SplitArrow::AfterEsc(self.overlay.clone());
                self.key(event)
            }
            _ => self.key_after(split_arrow, event),
        }
    }

    fn key_after(&mut self, split_arrow: SplitArrow, event: KeyEvent) -> Option<Request> {
        let is_bracket = matches!(event.code, KeyCode::Char('[' | 'O'));
        match (split_arrow, arrow_ending_in(event.code)) {
            (SplitArrow::AfterEsc(closed), _) if is_bracket => {
                self.split_arrow = SplitArrow::AfterBracket(closed);
                None
            }
            (SplitArrow::AfterBracket(closed), Some(arrow)) => {
                self.overlay = closed;
                self.key(arrow.into())
            }
            _ => self.key(event),
        }
    }

    fn key(&mut self, event: KeyEvent) -> Option<Request> {
        self.has_had_input = true;
        self.is_save_fault_new = false;
        let key = Key::of(&event);
        // In a text field, letters are text.
        if let Some(key) = key
            && (matches!(key, Key::Ctrl(_)) || !self.is_typing())
            && let Some(action) = action_of(key, global::bindings())
        {
            return self.act_globally(action);
        }
        self.context.notice = None;
        match (self.overlay.take(), key) {
            (Some(Overlay::Field(field)), _) => self.field_key(field, event),
            (Some(Overlay::Menu { row }), Some(key)) => self.menu_key(row, key),
            (Some(Overlay::Page(page)), Some(key)) => self.page_key(page, key),
            (Some(Overlay::List(list)), _) => return self.list_key(list, event),
            (None, Some(key)) => return self.focused_key(key),
            (overlay, None) => self.overlay = overlay,
        }
        None
    }

    /// Does what a key does, for a button or an entry of the menu.
    pub(super) fn press(&mut self, key: Key) -> Option<Request> {
        if let Some(action) = action_of(key, global::bindings()) {
            return self.act_globally(action);
        }
        self.screen_key(key);
        if key == Key::Esc {
            self.stay_on_buttons();
        }
        None
    }

    fn act_globally(&mut self, action: Global) -> Option<Request> {
        if let Global::Request(request) = action {
            return Some(request);
        }
        self.edge = None;
        self.context.notice = None;
        let mut outcome = Ok(());
        match action {
            Global::Request(_) => {}
            Global::ChangeScreen(step) => {
                self.overlay = None;
                self.focus = Focus::Screen;
                self.screens.show_neighbour(step);
            }
            Global::ListScreens => self.list_screens(),
            Global::ListActions => self.list_actions(),
            Global::ListRecentWork => outcome = self.list_recent_work(),
            Global::ListLanguages => outcome = self.list_languages(),
            Global::Resume => outcome = self.resume_latest(),
            Global::Help if matches!(self.overlay, Some(Overlay::Page(_))) => self.overlay = None,
            Global::Help => self.overlay = Some(Overlay::Page(help::page(&self.screens))),
        }
        self.report(outcome);
        None
    }

    pub(super) fn screen_key(&mut self, key: Key) {
        let displaced = self.displaced.take();
        if let Some(displaced) = displaced
            && key == global::UNDO_KEY
        {
            self.screens.put_back(displaced);
            let notice = phrase!("The screens are as they were. Your saved work is still there.");
            return self.context.say(Ink::Plain, notice);
        }
        self.is_offering = false;
        self.field_opener = match key {
            Key::Char(letter) => Some(letter),
            _ => None,
        };
        match self.screens.current_mut().press(key, &mut self.context) {
            Pressed::Acted(reply) => self.follow(reply),
            Pressed::Shared(shared) => self.act_for_screen(shared),
            Pressed::Unbound => {}
        }
    }

    fn click(&mut self, place: Position) {
        self.context.notice = None;
        self.focus = Focus::Screen;
        if let Some(screen) = self.tab_at(place) {
            return self.screens.show(screen);
        }
        let body = self.body();
        let screen = self.screens.current_mut();
        let reply = screen.click(place, body, &mut self.context);
        self.follow(reply);
    }

    fn follow(&mut self, reply: Reply<FieldId>) {
        match reply {
            Ok(Some(prompt)) => self.ask(prompt.map(Purpose::Screen)),
            Ok(None) => {}
            Err(error) => self.context.complain(&error),
        }
    }

    fn act_for_screen(&mut self, shared: Shared) {
        match shared {
            Shared::Settings => self.overlay = Some(Overlay::Menu { row: 0 }),
            Shared::Open => self.ask(Prompt::new(
                Purpose::FileToOpen,
                phrase!("Open which file?"),
            )),
            Shared::Save => {
                let name = self.screen().file().map_or("", |file| file.usual_name);
                let question = phrase!("Save to which new file?");
                self.ask(Prompt::new(Purpose::FileToSave, question).suggesting(name));
            }
            Shared::Export => {
                let question = phrase!(
                    "Export to which new file? End it in .md .html .tex .svg .csv .dot or .txt"
                );
                self.ask(Prompt::new(Purpose::FileToExport, question).suggesting("search.md"));
            }
        }
    }

    fn page_key(&mut self, mut page: Page, key: Key) {
        let area = self.body();
        match action_of(key, overlay::page_bindings(&page, area)) {
            Some(PageAction::Close) => return,
            Some(PageAction::Scroll(step)) => page.scroll(step.offset(), area),
            Some(PageAction::Turn(step)) => {
                page.scroll(step.offset() * Page::height(area) as isize, area);
            }
            None => {}
        }
        self.overlay = Some(Overlay::Page(page));
    }
}
