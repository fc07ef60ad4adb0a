//! The path screen's settings.

use super::state::{Mode, PathScreen};
use crate::notation::{Result, bail};
use crate::present::paths::algorithms;
use crate::session::paths::{Domain, Method, Rule, SearchTask};
use crate::session::setting::Scope;
use crate::session::{Configurable, Setting};
use crate::tui::framework::{Context, MenuRow};
use crate::tui::views::path::{PathView, PlayAction};

fn about(method: Method) -> String {
    match method.traced() {
        Some(algorithm) => {
            let title = algorithms::title(algorithm);
            format!("{title}. {}", algorithms::properties_line(algorithm))
        }
        None if method == Method::Human => {
            "A row and a column at a time, as a person solves it.".into()
        }
        None => "The fastest way to a best answer. It follows none of the rules below, and its \
            steps are shown by A*."
            .into(),
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn menu_rows(&self) -> Vec<MenuRow<Self>> {
        let task = self.play.task();
        let mut rows = vec![self.method_row()];
        rows.extend(self.view.menu(&task.problem, Self::act_for_menu));
        let algorithm = self.method.stepped();
        let in_force = Rule::stated(&task.options.rules(algorithm));
        for setting in SearchTask::settings() {
            if !setting.applies_to(task) {
                continue;
            }
            let scope = setting.scope;
            let rule = in_force.iter().find(|rule| rule.key() == setting.key);
            let mut row = MenuRow::new(setting, task.clone(), move |screen, task, context| {
                Self::change_task(screen, task, scope, context)
            });
            if let Some(rule) = rule {
                let title = algorithms::title(algorithm);
                row = row.noting(&format!("For {title} it is now {}.", rule.value()));
            }
            rows.push(row);
        }
        rows
    }

    fn method_row(&self) -> MenuRow<Self> {
        let setting = Setting::new("algorithm", "", Method::clone, |it, new| *it = new);
        let mut row = MenuRow::new(setting, self.method, Self::change_method);
        if !V::Domain::HAS_HUMAN_METHOD {
            row.item
                .choices
                .retain(|name| *name != Method::Human.name());
        }
        row.item.note = about(self.method);
        row
    }

    fn act_for_menu(&mut self, action: V::Action, context: &mut Context) -> Result<()> {
        self.play_action(PlayAction::Own(action), context)?;
        Ok(())
    }

    fn change_method(&mut self, method: Method, context: &mut Context) -> Result<()> {
        if method == Method::Human && !V::Domain::HAS_HUMAN_METHOD {
            bail!("the human method is for sliding puzzles");
        }
        self.method = method;
        self.rules_changed(context);
        Ok(())
    }

    fn change_task(
        &mut self,
        task: SearchTask<V::Domain>,
        scope: Scope,
        context: &mut Context,
    ) -> Result<()> {
        if scope != Scope::Rules {
            return self.replace(task.problem, context);
        }
        self.play.change_rules(task);
        self.rules_changed(context);
        Ok(())
    }

    /// A quiz starts again under the new rules.
    fn rules_changed(&mut self, context: &Context) {
        let was_quiz = matches!(self.mode, Mode::Quiz(_));
        self.drop_results();
        if was_quiz {
            self.start_quiz(context);
        }
    }
}
