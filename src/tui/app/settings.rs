//! The settings menu's keys.

use super::overlay::{self, Field, MenuAction, Overlay, Purpose};
use super::state::App;
use crate::tui::framework::{Key, Prompt, Step, action_of};
use crate::tui::widgets::MenuItem;

impl App {
    /// The row after the last setting closes the menu.
    pub(super) fn menu_key(&mut self, row: usize, key: Key) {
        let items = self.screen().menu();
        // A change can take rows away.
        let row = row.min(items.len());
        self.overlay = match (action_of(key, overlay::menu_bindings()), items.get(row)) {
            (Some(MenuAction::Close), _) | (Some(MenuAction::Type), None) => None,
            (Some(MenuAction::Choose(step)), _) => Some(Overlay::Menu {
                row: step.wrapping(row, items.len() + 1),
            }),
            (Some(MenuAction::Change(step)), Some(item)) if !item.choices.is_empty() => {
                self.take_next_choice(item, step);
                Some(Overlay::Menu { row })
            }
            (Some(MenuAction::Change(_) | MenuAction::Type), Some(item)) => {
                Some(Overlay::Field(Field::new(setting_prompt(item, row))))
            }
            (Some(MenuAction::Change(_)), None) | (None, _) => Some(Overlay::Menu { row }),
        };
    }

    fn take_next_choice(&mut self, item: &MenuItem, step: Step) {
        let choices = &item.choices;
        let now = choices.iter().position(|choice| *choice == item.value);
        let next = now.map_or(0, |now| step.wrapping(now, choices.len()));
        let screen = self.screens.current_mut();
        if let Err(error) = screen.change_setting(item.key, choices[next], &mut self.context) {
            self.context.complain(&error);
        }
    }
}

pub(super) fn setting_prompt(item: &MenuItem, row: usize) -> Prompt<Purpose> {
    let purpose = Purpose::Setting { key: item.key, row };
    let question = tr!("Type a value for {}.", item.name());
    Prompt::new(purpose, question).suggesting(&item.value)
}
