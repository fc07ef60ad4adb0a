//! A screen's settings menu, made from the settings of its models.

use super::context::Context;
use crate::notation::Result;
use crate::present::words::{paragraph, with_full_stop};
use crate::session::Setting;
use crate::tui::widgets::{InForce, MenuItem};
use std::rc::Rc;

type Change<S> = Box<dyn Fn(&mut S, &str, &mut Context) -> Result<()>>;

/// A setting in the menu of a screen `S`.
///
/// A change is made to a copy of the model, which then goes to the screen's `apply`. There the
/// screen can refuse it, keep the old model for undo, drop old results or start a job.
pub(crate) struct MenuRow<S> {
    /// What the menu shows. A screen may reword its note.
    pub item: MenuItem,
    pub change: Change<S>,
}

impl<S: 'static> MenuRow<S> {
    pub fn new<Model: Clone + 'static>(
        setting: Setting<Model>,
        model: Model,
        apply: impl Fn(&mut S, Model, &mut Context) -> Result<()> + 'static,
    ) -> Self {
        Self::sharing(setting, Rc::new(model), apply)
    }

    /// A row for each of one model's settings that applies to it.
    pub fn all<Model: Clone + 'static>(
        settings: impl IntoIterator<Item = Setting<Model>>,
        model: Model,
        apply: impl Fn(&mut S, Model, &mut Context) -> Result<()> + Clone + 'static,
    ) -> Vec<Self> {
        let model = Rc::new(model);
        let mut rows = Vec::new();
        for setting in settings {
            if setting.applies_to(&model) {
                rows.push(Self::sharing(setting, model.clone(), apply.clone()));
            }
        }
        rows
    }

    fn sharing<Model: Clone + 'static>(
        setting: Setting<Model>,
        model: Rc<Model>,
        apply: impl Fn(&mut S, Model, &mut Context) -> Result<()> + 'static,
    ) -> Self {
        let mut choices = setting.choices.clone();
        if setting.is_optional && !choices.is_empty() {
            choices.insert(0, "");
        }
        let item = MenuItem {
            key: setting.key,
            value: setting.value(&model),
            choices,
            note: with_full_stop(setting.help),
            in_force: None,
        };
        let change = move |screen: &mut S, text: &str, context: &mut Context| {
            let mut changed = Model::clone(&model);
            setting.set(&mut changed, text)?;
            apply(screen, changed, context)
        };
        Self {
            item,
            change: Box::new(change),
        }
    }

    /// Says what applies while the setting is left open, and where that came from, such as
    /// "from the course mit" or "usual for A*".
    pub fn in_force(mut self, value: impl ToString, origin: impl ToString) -> Self {
        self.item.in_force = Some(InForce {
            value: value.to_string(),
            origin: origin.to_string(),
        });
        self
    }

    /// Adds a sentence to the setting's own help.
    pub fn noting(mut self, sentence: &str) -> Self {
        self.item.note = paragraph([&self.item.note, sentence]);
        self
    }
}
