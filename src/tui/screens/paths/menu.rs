//! The path screen's settings: those that matter to the chosen search, with their values in force.

use super::state::{Mode, PathScreen};
use crate::notation::{Result, bail};
use crate::present::paths::algorithms;
use crate::session::by_hand::{RuleInForce, idle_settings, rules_in_force};
use crate::session::paths::{Domain, Method, SearchTask};
use crate::session::setting::Scope;
use crate::session::{Configurable, Setting};
use crate::tui::framework::{Context, MenuRow};
use crate::tui::views::path::{PathView, PlayAction};

/// What a rule is while it is left open, for those that a search states only when they are set.
fn when_open(key: &str) -> &'static str {
    match key {
        "weight" => "1",
        "direction" => "forward",
        _ => phrase!("none"),
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn menu_rows(&self) -> Vec<MenuRow<Self>> {
        let task = self.play.task();
        let algorithm = self.method.stepped();
        let idle = idle_settings(&task.options, algorithm);
        let in_force = rules_in_force(task, algorithm);
        let mut rows = vec![self.method_row()];
        rows.extend(self.view.menu(&task.problem, Self::act_for_menu));
        for setting in SearchTask::settings() {
            let key = setting.key;
            if !setting.applies_to(task) || rows.iter().any(|row| row.item.key == key) {
                continue;
            }
            let scope = setting.scope;
            let row = MenuRow::new(setting, task.clone(), move |screen, task, context| {
                Self::change_task(screen, task, scope, context)
            });
            rows.push(match in_force.iter().find(|it| it.rule.key() == key) {
                Some(RuleInForce {
                    rule,
                    set_by: Some(course),
                }) => row.in_force(rule.value(), tr!("from the course {course}", course)),
                Some(RuleInForce { rule, .. }) => row.in_force(rule.value(), phrase!("default")),
                None => row.in_force(when_open(key), phrase!("default")),
            });
        }
        rows.retain(|row| !idle.contains(&row.item.key));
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
        row.item.note = algorithms::about(self.method);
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
        self.forget_work_ahead();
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
