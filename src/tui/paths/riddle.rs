//! The riddles on screen.

use super::super::keys::{Binding, Key};
use super::super::paint::{self, Lines};
use super::super::screen::{Context, Setting};
use super::graph::Map;
use super::world::{Change, Scene, World};
use crate::budget::{Budget, Meter};
use crate::export::{figures, paths};
use crate::lab::{Atlas, Region, Subject, Task};
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::domains::riddle_stories;
use crate::present::draw::{Canvas, Figure, Ink};
use crate::present::words::counted;
use crate::problems::riddles::{Numbers, Riddle, RiddleName, State};
use crate::search::Problem;
use crate::text::width;
use std::cell::OnceCell;

pub(super) struct RiddleWorld {
    name: RiddleName,
    riddle: Riddle,
    /// Laid out when first shown.
    graph: OnceCell<(Atlas, Map)>,
    /// Each move played, with the state that it led to.
    played: Vec<(String, State)>,
    choice: usize,
}

impl Default for RiddleWorld {
    fn default() -> Self {
        let riddle = Riddle::new(RiddleName::Farmer, &Numbers::default())
            .expect("the usual numbers are valid");
        Self {
            name: RiddleName::Farmer,
            riddle,
            graph: OnceCell::new(),
            played: Vec::new(),
            choice: 0,
        }
    }
}

impl RiddleWorld {
    fn state(&self) -> State {
        self.played
            .last()
            .map_or(self.riddle.start(), |played| played.1)
    }

    fn graph(&self) -> &(Atlas, Map) {
        self.graph.get_or_init(|| {
            let atlas = self
                .riddle
                .atlas(Region::Reachable, usize::MAX, &Budget::default())
                .expect("a riddle is small enough to list");
            let map = Map::new(figures::state_graph(&atlas), atlas.names.clone());
            (atlas, map)
        })
    }

    fn play(&mut self, name: &str) -> Result<()> {
        let attempt = self
            .riddle
            .attempts(self.state())
            .into_iter()
            .find(|attempt| attempt.action.to_string() == name);
        let attempt = attempt.ok_or_else(|| error!("there is no move '{name}'"))?;
        let state = attempt
            .outcome
            .map_err(|obstacle| error!("{}", riddle_stories::refusal(attempt.action, obstacle)))?;
        self.played.push((name.to_owned(), state));
        Ok(())
    }

    fn show_solutions(&self, context: &mut Context) {
        let atlas = &self.graph().0;
        match atlas.solutions(200, &mut Meter::start(&Budget { nodes: Some(200_000), ..Budget::default() })) {
            Ok((count, listed)) => context.page("All solutions", paths::solutions(atlas, count, &listed)),
            Err(_) => context
                .say(Ink::Bad, "There are too many solutions to list here; try 'searchlab riddle --all-solutions'."),
        }
    }
}

impl World for RiddleWorld {
    fn reset(&mut self, task: &Task) {
        if let Task::Riddle(name, numbers) = task
            && let Ok(riddle) = Riddle::new(*name, numbers)
        {
            *self = Self {
                name: *name,
                riddle,
                graph: OnceCell::new(),
                played: Vec::new(),
                choice: 0,
            };
        }
    }

    fn title(&self, _: &Task, scene: Scene) -> String {
        let title = riddle_stories::title(&self.riddle.kind);
        if matches!(scene, Scene::Steps(..)) {
            "State graph · (frontier) {closed} «goal»"
        } else {
            title
        }
        .into()
    }

    fn draw(&self, _: &Task, scene: Scene, room: (usize, usize)) -> Canvas {
        let riddle = &self.riddle;
        let state = match scene {
            Scene::Steps(..) => return self.graph().1.draw(scene, None, 0, room),
            _ => scene
                .focus()
                .and_then(|name| {
                    self.riddle
                        .states
                        .iter()
                        .copied()
                        .find(|state| riddle.state_name(*state) == name)
                })
                .unwrap_or(self.state()),
        };
        let mut lines: Lines = riddle_stories::picture(&riddle.kind, state)
            .into_iter()
            .map(|line| (Ink::Plain, line))
            .collect();
        lines.extend([
            Default::default(),
            (
                if riddle.is_goal(&state) {
                    Ink::Good
                } else {
                    Ink::Strong
                },
                format!("State {}", riddle.state_name(state)),
            ),
            Default::default(),
        ]);
        let attempts = if matches!(scene, Scene::Play) {
            riddle.attempts(state)
        } else {
            Vec::new()
        };
        let height = room.1.saturating_sub(lines.len());
        let listed = attempts
            .iter()
            .enumerate()
            .skip(paint::first_shown(self.choice, attempts.len(), height))
            .take(height);
        lines.extend(listed.map(|(index, attempt)| {
            if index == self.choice {
                (Ink::Cursor, format!("> {} ", attempt.action))
            } else {
                (Ink::Plain, format!("  {}", attempt.action))
            }
        }));
        let mut canvas = Canvas::new(
            lines
                .iter()
                .map(|line| width(&line.1))
                .max()
                .unwrap_or(0)
                .min(room.0),
            lines.len().min(room.1),
        );
        lines
            .iter()
            .enumerate()
            .for_each(|(row, (ink, line))| canvas.put(0, row, line, *ink));
        canvas
    }

    fn notes(&self, _: &Task, _: Scene) -> Lines {
        vec![(Ink::Plain, riddle_stories::story(&self.riddle.kind))]
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            ("↑↓", "choose"),
            ("Enter", "move"),
            ("p", "next riddle"),
            ("g", "state graph"),
            ("m", "all solutions"),
            ("i", "hint"),
            ("u", "undo"),
            ("r", "reset"),
        ]
    }

    fn key(&mut self, key: Key, task: &Task, context: &mut Context) -> Change {
        let attempts = self.riddle.attempts(self.state());
        match (key, task) {
            (Key::Arrow(_), _) => self.choice = key.moved(self.choice, attempts.len()),
            (Key::Enter, _) => {
                return self
                    .play(
                        &attempts[self.choice.min(attempts.len() - 1)]
                            .action
                            .to_string(),
                    )
                    .inspect_err(|error| context.complain(error))
                    .map_or(Change::Nothing, |()| Change::Moved);
            }
            (Key::Char('p'), Task::Riddle(name, numbers)) => {
                return Change::Replaced(Task::Riddle(name.cycled(1), numbers.clone()));
            }
            (Key::Char('g'), _) => context.page(
                format!(
                    "State graph · {} · →start «goal»",
                    counted(self.riddle.states.len(), "state")
                ),
                vec![Block::Figure(self.graph().1.figure.clone())],
            ),
            _ => self.show_solutions(context),
        }
        Change::Nothing
    }

    fn invitation(&self, _: &Task, _: bool) -> (Ink, String) {
        (
            Ink::Plain,
            "Choose a move and press Enter, or press f for a solution.".into(),
        )
    }

    fn settings(&self, task: &Task) -> Vec<Setting> {
        let mut settings = vec![Setting::named("riddle", self.name, "Which riddle.")];
        if let Task::Riddle(_, numbers) = task {
            let own = Numbers::NAMES
                .into_iter()
                .zip(numbers.values())
                .filter(|(name, _)| self.name.numbers().contains(name));
            settings.extend(own.map(|(name, value)| {
                Setting::new(name, value, &[], "Press Enter to type another value.")
            }));
        }
        settings
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        task: &Task,
        _: &mut Context,
    ) -> Option<Result<Change>> {
        let (Task::Riddle(_, numbers), "riddle" | "problem") = (task, name) else {
            return None;
        };
        Some(
            RiddleName::from_name("riddle", value)
                .map(|name| Change::Replaced(Task::Riddle(name, numbers.clone()))),
        )
    }

    fn played(&self, _: &Task) -> (usize, bool) {
        (self.played.len(), self.riddle.is_goal(&self.state()))
    }

    fn undo(&mut self) -> bool {
        self.played.pop().is_some()
    }

    fn moves(&self) -> String {
        crate::text::joined(self.played.iter().map(|played| &played.0), ";")
    }

    fn replay(&mut self, moves: &str) -> Result<()> {
        moves
            .split(';')
            .filter(|name| !name.is_empty())
            .try_for_each(|name| self.play(name))
    }

    fn hint(&self) -> Option<String> {
        let (atlas, riddle) = (&self.graph().0, &self.riddle);
        let costs = atlas.costs_to_go();
        let to_go = |state: State| {
            costs[atlas
                .names
                .iter()
                .position(|name| *name == riddle.state_name(state))?]
        };
        let best = riddle
            .attempts(self.state())
            .into_iter()
            .filter_map(|attempt| Some((to_go(attempt.outcome.ok()?)?, attempt.action.to_string())))
            .min();
        Some(best.map_or(
            "No goal can be reached from here.".into(),
            |(cost, name)| {
                format!(
                    "Hint: {name}. From here it takes {}.",
                    counted(cost.to_f64() as u64 + 1, "move")
                )
            },
        ))
    }

    fn figure(&self) -> Option<&Figure> {
        Some(&self.graph().1.figure)
    }
}
