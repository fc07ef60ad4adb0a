//! The path screen's settings, and everything else that is typed into it.

use super::super::screen::{Context, Setting};
use super::world::Change;
use super::{Mode, PathScreen};
use crate::lab::{Kind, Method};
use crate::notation::{Named, Result, bail};
use crate::search::{Course, DfsChild, Duplicates, GoalTest, Ties};

impl PathScreen {
    pub(super) fn setting_list(&self) -> Vec<Setting> {
        let methods: Vec<&str> = Method::all()
            .filter(|method| *method != Method::Human || self.kind() == Kind::Puzzle)
            .map(Method::name)
            .collect();
        let about = match self.method.algorithm().map(|algorithm| algorithm.facts()) {
            Some([title, complete, optimal, time, space]) if self.method != Method::AUTO => {
                format!("{title}. Complete: {complete}. Optimal: {optimal}. Time {time}, space {space}.")
            }
            Some(_) => {
                "The fastest way to a best answer. It follows none of the rules below, and its steps are shown by A*."
                    .into()
            }
            None => "A row and a column at a time, as a person solves it.".into(),
        };
        let in_force = self.lesson.options.rules(self.method.traceable()).stated();
        let rule = |name: &'static str, choices: &[&str], meaning: &str| {
            let now = in_force
                .iter()
                .find(|rule| rule.0 == name)
                .map_or(String::new(), |rule| {
                    format!(
                        " For {} it is now {}.",
                        self.method.traceable().title(),
                        rule.1
                    )
                });
            Setting::new(
                name,
                self.lesson.choice(name).unwrap_or_default(),
                &[&[""], choices].concat(),
                format!("{meaning}{now}"),
            )
        };
        let mut settings = vec![Setting::new(
            "algorithm",
            self.method.name(),
            &methods,
            about,
        )];
        settings.extend(self.world.settings(&self.lesson.task));
        settings.extend([
            rule(
                "course",
                &Course::names(),
                "A course's rules, for each one below that is not set.",
            ),
            rule(
                "goal-test",
                &GoalTest::names(),
                "Test a node when it is taken to expand, or when it is generated.",
            ),
            rule(
                "duplicates",
                &Duplicates::names(),
                "What happens to a state that is met again.",
            ),
            rule(
                "ties",
                &Ties::names(),
                "Which of several equal nodes UCS, greedy and A* take.",
            ),
            rule(
                "dfs-child",
                &DfsChild::names(),
                "Which child a stack gives back first.",
            ),
        ]);
        settings.extend((!self.lesson.child_orders().is_empty()).then(|| {
            rule(
                "child-order",
                self.lesson.child_orders(),
                "The order in which children are listed.",
            )
        }));
        settings.extend([
            rule(
                "depth-limit",
                &["1", "2", "3", "4", "5", "6", "8", "10", "15", "20", "30"],
                "The deepest level of DFS and IDDFS.",
            ),
            rule(
                "weight",
                &["1.5", "2", "3", "5"],
                "A* ranks by g + weight·h.",
            ),
            rule(
                "width",
                &["1", "2", "3", "5", "10", "100"],
                "The nodes that a beam keeps on each level.",
            ),
            rule(
                "direction",
                &["backward"],
                "Search from the goal to the start.",
            ),
        ]);
        settings
    }

    pub(super) fn take_setting(
        &mut self,
        name: &str,
        value: &str,
        context: &mut Context,
    ) -> Result<()> {
        let was_quiz = matches!(self.mode, Mode::Quiz(_));
        match name {
            "rival" => return self.side_by_side(value, context),
            "against" => {
                self.lesson.clone().set("heuristic", value)?;
                self.audit(Some(value.into()), context);
            }
            "tables" if value.trim().to_lowercase().starts_with('y') => self.build_tables(context),
            "tables" => {}
            "moves" => {
                self.world.replay(value)?;
                if !value.is_empty() {
                    self.find_best(context);
                }
            }
            "algorithm" => {
                let method = Method::parse(value)?;
                if method == Method::Human && self.kind() != Kind::Puzzle {
                    bail!("the human method is for sliding puzzles");
                }
                self.method = method;
                self.drop_results();
            }
            _ => match self.world.set(name, value, &self.lesson.task, context) {
                Some(change) => self.apply(change?, context),
                None => self.set_rule(name, value, context)?,
            },
        }
        if was_quiz {
            self.start_quiz(context);
        }
        Ok(())
    }

    fn set_rule(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()> {
        let mut lesson = self.lesson.clone().with(&[(name, value)])?;
        let task = std::mem::replace(&mut lesson.task, self.lesson.task.clone());
        if self.kind() == Kind::Riddle {
            crate::lab::Lesson::new(task.clone()).subject()?;
        }
        self.lesson = lesson;
        if self.kind() == Kind::Riddle && crate::problems::riddles::Numbers::NAMES.contains(&name)
            || matches!(name, "goal" | "metric")
        {
            self.apply(Change::Replaced(task), context);
        } else {
            self.lesson.task = task;
            self.drop_results();
        }
        Ok(())
    }
}
