//! Text fields: opening them, typing in them, and where their text goes.

use super::overlay::{Draft, Field, Overlay, Purpose};
use super::state::App;
use crate::files;
use crate::notation::{self, Result, bail};
use crate::present::draw::Ink;
use crate::present::{Format, formats};
use crate::tui::framework::{Prompt, Reply};
use crossterm::event::{KeyCode, KeyEvent};
use std::path::{Path, PathBuf};

const EXPORT_COLUMNS: usize = 100;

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

    /// A paste outside a field is offered as a new problem.
    pub(super) fn paste(&mut self, text: &str) {
        if !matches!(self.overlay, Some(Overlay::Field(_)))
            && let Some(field) = self.screens.current_mut().problem_field()
        {
            let question = "Press Enter to use what you pasted, or Esc to leave it.";
            let prompt = Prompt::new(Purpose::Screen(field), question);
            self.overlay = Some(Overlay::Field(Field::new(prompt)));
        }
        if let Some(Overlay::Field(field)) = &mut self.overlay {
            field.input.paste(text);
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
            let screen = self.screens.place();
            self.draft = Some(Draft { screen, field });
        }
    }

    fn accept(&mut self, mut field: Field) {
        match self.submit(field.purpose, &field.input.text()) {
            Ok(next) => {
                self.draft = None;
                self.overlay = field.parent();
                if let Some(prompt) = next {
                    self.ask(prompt);
                }
            }
            Err(error) => {
                self.context.complain(&error);
                field.input.is_suggestion = false;
                self.overlay = Some(Overlay::Field(field));
            }
        }
    }

    fn submit(&mut self, purpose: Purpose, text: &str) -> Reply<Purpose> {
        let screen = self.screens.current_mut();
        match purpose {
            Purpose::Screen(field) => {
                let next = screen.answer(field, text, &mut self.context)?;
                return Ok(next.map(|prompt| prompt.map(Purpose::Screen)));
            }
            Purpose::Setting { key, .. } => screen.change_setting(key, text, &mut self.context)?,
            Purpose::FileToOpen => self.open_file(&typed_path(text)?)?,
            Purpose::FileToSave => {
                let content = screen.file().map(|file| file.text).unwrap_or_default();
                self.write_file(&typed_path(text)?, &content)?;
            }
            Purpose::FileToExport => {
                let path = typed_path(text)?;
                let format = Format::of_file(&path)?;
                let content = formats::render(&screen.export(), format, EXPORT_COLUMNS)?;
                self.write_file(&path, &content)?;
            }
        }
        Ok(None)
    }

    fn open_file(&mut self, path: &Path) -> Result<()> {
        // A pipe or a device could keep the UI waiting for ever.
        if path.exists() && !path.is_file() {
            bail!("{} is not a plain file", path.display());
        }
        let text = notation::read_file(path)?;
        let screen = self.screens.current_mut();
        if let Some(field) = screen.problem_field() {
            let reply = screen.answer(field, &text, &mut self.context);
            reply.map_err(|error| error.at(path.display()))?;
        }
        Ok(())
    }

    fn write_file(&mut self, path: &Path, content: &str) -> Result<()> {
        files::save(path, content, files::IfExists::Refuse)?;
        let notice = format!("Wrote {}.", path.display());
        self.context.say(Ink::Good, notice);
        Ok(())
    }
}

/// No shell stands between the user and us, so `~/` is ours to expand.
fn typed_path(text: &str) -> Result<PathBuf> {
    let text = text.trim();
    if text.is_empty() {
        bail!("type a file name, or press Esc");
    }
    if let Some(rest) = text.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return Ok(home.join(rest));
    }
    Ok(PathBuf::from(text))
}
