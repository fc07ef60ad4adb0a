//! Text fields: opening them, typing in them, and where their text goes.

use super::overlay::{Draft, Field, Overlay, Purpose};
use super::settings::setting_prompt;
use super::state::App;
use crate::notation::{Result, bail};
use crate::session::saved::{FieldPurpose, OpenField};
use crate::tui::framework::{Key, Prompt, Reply};
use crossterm::event::{KeyCode, KeyEvent};

impl App {
    /// Opens a field, with the text that was left in it if there is any.
    pub(super) fn ask(&mut self, prompt: Prompt<Purpose>) {
        let mut field = Field::new(prompt);
        if let Some(draft) = &self.draft
            && draft.screen == self.screens.place()
            && draft.field.purpose == field.purpose
            && field.input.is_suggestion
        {
            field.input.copy_text_of(&draft.field.input);
        }
        self.overlay = Some(Overlay::Field(field));
    }

    fn open_problem_field(&mut self, question: &str) {
        if let Some(field) = self.screens.current_mut().problem_field() {
            let prompt = Prompt::new(Purpose::Screen(field), question);
            self.overlay = Some(Overlay::Field(Field::new(prompt)));
            self.field_opener = None;
        }
    }

    fn has_field(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Field(_)))
    }

    /// A paste outside a field is offered as a new problem.
    pub(super) fn paste(&mut self, text: &str) -> Result<()> {
        if !self.has_field() {
            self.open_problem_field(phrase!(
                "Press Enter to use what you pasted, or Esc to leave it."
            ));
        }
        match &mut self.overlay {
            Some(Overlay::Field(field)) => field.input.paste(text),
            _ => bail!("this screen takes no pasted problem; press / to choose another"),
        }
    }

    /// How to open this field again in a later run.
    pub(super) fn saved_purpose(&self, field: &Field) -> FieldPurpose {
        match (field.purpose, self.field_opener) {
            (Purpose::Setting { key, .. }, _) => FieldPurpose::Setting(key.into()),
            (_, Some(letter)) => FieldPurpose::Key(letter),
            (_, None) => FieldPurpose::Problem,
        }
    }

    /// Opens a field that was saved. If it belonged to a mode that is not kept, such as a quiz, its
    /// text goes into the field for a problem, where the user can at least see it.
    pub(super) fn reopen(&mut self, saved: &OpenField) {
        match &saved.purpose {
            FieldPurpose::Problem => {}
            FieldPurpose::Key(letter) => self.screen_key(Key::Char(*letter)),
            FieldPurpose::Setting(key) => {
                let items = self.screen().menu();
                if let Some(row) = items.iter().position(|item| item.key == key) {
                    self.ask(setting_prompt(&items[row], row));
                }
            }
        }
        if !self.has_field() {
            self.open_problem_field(phrase!(
                "Press Enter to use what you had typed, or Esc to leave it."
            ));
        }
        if let Some(Overlay::Field(field)) = &mut self.overlay {
            field.input.set_text(&saved.text);
        }
    }

    pub(super) fn field_key(&mut self, mut field: Field, key: KeyEvent) {
        let was_on_cancel = std::mem::take(&mut field.is_on_cancel);
        match key.code {
            KeyCode::Esc => return self.cancel(field),
            KeyCode::Enter if was_on_cancel => return self.cancel(field),
            KeyCode::Enter => return self.accept(field),
            KeyCode::Down => field.is_on_cancel = true,
            KeyCode::Up => {}
            _ => field.input.press(key),
        }
        self.overlay = Some(Overlay::Field(field));
    }

    fn cancel(&mut self, field: Field) {
        self.overlay = field.parent();
        if !field.input.is_suggestion {
            self.keep_as_draft(field);
        }
    }

    fn keep_as_draft(&mut self, field: Field) {
        let screen = self.screens.place();
        self.draft = Some(Draft { screen, field });
    }

    fn accept(&mut self, mut field: Field) {
        match self.submit(&field) {
            Ok(next) => {
                self.draft = None;
                self.displaced = None;
                self.overlay = field.parent();
                // A long text is read in the background, and may yet be refused.
                if field.input.is_long() {
                    self.keep_as_draft(field);
                }
                if let Some(prompt) = next {
                    self.overlay = Some(Overlay::Field(Field::new(prompt)));
                }
            }
            Err(error) => {
                self.context.complain(&error);
                field.input.is_suggestion = false;
                self.overlay = Some(Overlay::Field(field));
            }
        }
    }

    fn submit(&mut self, field: &Field) -> Reply<Purpose> {
        let text = field.input.text();
        let screen = self.screens.current_mut();
        match field.purpose {
            Purpose::Screen(id) => {
                let next = screen.answer(id, &text, &mut self.context)?;
                return Ok(next.map(|prompt| prompt.map(Purpose::Screen)));
            }
            Purpose::Setting { key, .. } => screen.change_setting(key, &text, &mut self.context)?,
            Purpose::FileToOpen => self.open_file(field)?,
            Purpose::FileToSave => self.save_file(field)?,
            Purpose::FileToExport => self.export_file(field)?,
        }
        Ok(None)
    }
}
