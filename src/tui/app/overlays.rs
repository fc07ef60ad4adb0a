//! Keys for what stands in front of a screen, and the files that its fields name.

use super::super::chrome;
use super::super::keys::Key;
use super::super::overlay::{self, Overlay, Prompt};
use super::App;
use crate::grid::Direction;
use crate::notation::{self, Result, bail};
use crate::present::Format;
use crate::present::draw::Ink;
use crate::present::formats::{self};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use std::path::PathBuf;
use tui_input::backend::crossterm::EventHandler;

impl App {
    pub(super) fn prompt_key(&mut self, mut prompt: Prompt, event: KeyEvent) {
        let settings = prompt.from_settings.map(|row| Overlay::Settings { row });
        match event.code {
            KeyCode::Esc => {
                (self.context.overlay, self.draft) = (
                    settings,
                    Some((self.tab, prompt))
                        .filter(|draft| !draft.1.is_untouched)
                        .or(self.draft.take()),
                )
            }
            KeyCode::Enter => match self.submit(prompt.name, &prompt.text()) {
                Ok(()) => {
                    (self.context.overlay, self.draft) =
                        (self.context.overlay.take().or(settings), None)
                }
                Err(error) => {
                    self.context.complain(&error);
                    self.context.overlay = Some(Overlay::Prompt(Prompt {
                        is_untouched: false,
                        ..prompt
                    }));
                }
            },
            code => {
                if std::mem::take(&mut prompt.is_untouched)
                    && matches!(code, KeyCode::Char(_))
                    && !event.modifiers.contains(KeyModifiers::CONTROL)
                {
                    prompt.input.reset();
                }
                prompt.input.handle_event(&Event::Key(event));
                self.context.overlay = Some(Overlay::Prompt(prompt));
            }
        }
    }

    fn submit(&mut self, name: &str, text: &str) -> Result<()> {
        let screen = &mut self.screens[self.tab as usize];
        let path = match (text.trim().strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(text.trim()),
        };
        let content = match name {
            "open" | "save" | "export" if text.trim().is_empty() => {
                bail!("type a file name, or press Esc")
            }
            // A pipe or a device could keep the UI waiting for ever.
            "open" if path.exists() && !path.is_file() => {
                bail!("{} is not a plain file", path.display())
            }
            "open" => {
                return screen
                    .set("problem", &notation::read_file(&path)?, &mut self.context)
                    .map_err(|error| error.at(path.display()));
            }
            "save" => screen.file().map(|file| file.1).unwrap_or_default(),
            "export" => formats::render(&screen.export(), Format::of_file(&path)?, 100)?,
            _ => return screen.set(name, text, &mut self.context),
        };
        crate::files::save(&path, &content, false)?;
        self.context
            .say(Ink::Good, format!("Wrote {}.", path.display()));
        Ok(())
    }

    pub(super) fn overlay_key(&mut self, mut overlay: Overlay, event: KeyEvent) {
        let (key, body) = (Key::of(&event), chrome::areas(self)[1]);
        match (&mut overlay, key) {
            (_, Some(Key::Esc))
            | (Overlay::Page { .. }, Some(Key::Enter))
            | (Overlay::Settings { .. }, Some(Key::Char('a'))) => return,
            (Overlay::Page { document, top, .. }, _) => {
                let (lines, height) = overlay::page_lines(document, body);
                let step = match event.code {
                    KeyCode::PageDown | KeyCode::Char(' ') => height as isize,
                    KeyCode::PageUp => -(height as isize),
                    _ => key.map_or(0, Key::step),
                };
                *top = top
                    .saturating_add_signed(step)
                    .min(lines.len().saturating_sub(height));
            }
            (Overlay::Settings { row }, Some(key)) => {
                let settings = self.screen().settings();
                *row = (*row).min(settings.len() - 1);
                let setting = &settings[*row];
                match key {
                    Key::Arrow(Direction::Up | Direction::Down) => {
                        *row = key.moved(*row, settings.len())
                    }
                    Key::Arrow(_) if !setting.choices.is_empty() => {
                        let now = setting
                            .choices
                            .iter()
                            .position(|choice| *choice == setting.value);
                        let next = now.map_or(0, |now| key.moved(now, setting.choices.len()));
                        let _ = self
                            .submit(setting.name, &setting.choices[next])
                            .inspect_err(|error| self.context.complain(error));
                    }
                    Key::Enter | Key::Arrow(_) => {
                        let prompt = Prompt::new(
                            setting.name,
                            format!("Type a value for {}.", setting.name),
                            &setting.value,
                        );
                        overlay = Overlay::Prompt(Prompt {
                            from_settings: Some(*row),
                            ..prompt
                        });
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        self.context.overlay = Some(overlay);
    }
}
