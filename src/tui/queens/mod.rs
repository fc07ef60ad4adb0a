//! The queens screen: a board, its attacks, and a chart of the search.

mod view;

use super::job::Job;
use super::keys::{Binding, Key};
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work};
use crate::budget::Budget;
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::domains::queens as present;
use crate::present::draw::Ink;
use crate::present::words::{counted, sentence};
use crate::problems::queens::{Method, Placed, Plan};
use crate::search::Status;
use crate::session::domains::queens::{COMPARED_RUNS, MOST_SHOWN, compare};
use crate::session::{Configurable, setting};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const MAX_FRAMES: usize = 30_000;

struct Frame {
    rows: Vec<u32>,
    conflicts: u64,
    mean: Option<f64>,
}

pub(super) struct QueensScreen {
    plan: Plan,
    frames: Vec<Frame>,
    end: Option<Placed>,
    playback: Playback,
    /// The column whose queen's lines are shown.
    column: Option<usize>,
    job: Option<Job<Self>>,
}

impl Default for QueensScreen {
    fn default() -> Self {
        let plan = Plan {
            size: 8,
            method: Method::Hill,
            parameters: Default::default(),
            seed: 1,
        };
        Self {
            plan,
            frames: Vec::new(),
            end: None,
            playback: Playback::default(),
            column: None,
            job: None,
        }
    }
}

impl QueensScreen {
    pub fn new(plan: Plan, context: &mut Context) -> Self {
        if plan.size > MOST_SHOWN {
            context.say(
                Ink::Bad,
                format!("The screen shows at most {MOST_SHOWN} queens."),
            );
        }
        Self {
            plan: Plan {
                size: plan.size.min(MOST_SHOWN),
                ..plan
            },
            ..Self::default()
        }
    }

    fn run(&mut self, first_key: Key, context: &Context) {
        let plan = self.plan;
        let work = move |budget: &Budget| {
            let mut frames = Vec::new();
            let end = plan.run(budget, &mut |moment| {
                frames.extend((frames.len() < MAX_FRAMES).then(|| Frame {
                    rows: moment.rows.to_vec(),
                    conflicts: moment.conflicts,
                    mean: moment.event.mean_conflicts(),
                }))
            });
            frames.extend((frames.len() == MAX_FRAMES).then(|| Frame {
                rows: end.rows.clone(),
                conflicts: end.conflicts,
                mean: None,
            }));
            Ok((frames, end))
        };
        self.job = Job::start(
            context,
            plan.method.name(),
            work,
            move |screen: &mut Self, (frames, end): (Vec<Frame>, Placed), _| {
                (screen.playback, screen.frames, screen.end) = (
                    Playback::new(frames.len().saturating_sub(1)),
                    frames,
                    Some(end),
                );
                screen.playback.key(first_key);
            },
        );
    }

    fn compare(&mut self, context: &Context) {
        let plan = self.plan;
        let work = move |budget: &Budget| {
            compare(plan, budget)
                .map(|compared| present::comparison(&compared))
                .map_err(|limit| error!("the comparison {}", limit.cause()))
        };
        self.job = Job::start(
            context,
            "Comparing",
            work,
            move |_: &mut Self, rows, context| {
                context.page(
                    format!(
                        "{COMPARED_RUNS} runs of each on {}",
                        counted(plan.size, "queen")
                    ),
                    vec![Block::Table(rows)],
                );
            },
        );
    }
}

impl Screen for QueensScreen {
    fn bindings(&self) -> Vec<Binding> {
        let stop = self.job.iter().map(|_| ("Esc", "cancel")).collect();
        [
            stop,
            vec![
                ("Enter", "run"),
                ("n", "new seed"),
                ("p", "next search"),
                ("a", "settings"),
                ("c", "compare"),
                ("←→", "a queen's lines"),
            ],
            self.playback.bindings(),
        ]
        .concat()
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        match key {
            Key::Esc => self.job.iter().for_each(Job::stop),
            Key::Arrow(_) => {
                self.column = key
                    .moved(
                        self.column.map_or(0, |column| column + 1),
                        self.plan.size + 1,
                    )
                    .checked_sub(1)
            }
            Key::Char('c') => self.compare(context),
            Key::Char('p') => {
                (self.plan.method, self.frames, self.end) =
                    (self.plan.method.cycled(1), Vec::new(), None);
                self.run(Key::Char(' '), context);
            }
            Key::Enter | Key::Char('n') => {
                self.plan.seed = if key == Key::Enter {
                    self.plan.seed
                } else {
                    context.seed()
                };
                self.run(Key::Char(' '), context);
            }
            _ if self.frames.is_empty() => self.run(key, context),
            _ => drop(self.playback.key(key)),
        }
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.draw(area, frame);
    }

    fn status(&self) -> (Ink, String) {
        match &self.end {
            None => (
                Ink::Plain,
                "Press Enter to run the search, or a to choose another.".into(),
            ),
            Some(_) if self.playback.at < self.playback.end => {
                (Ink::Plain, "Press > to see how it ends.".into())
            }
            Some(end) => (
                if end.status == Status::Solved {
                    Ink::Good
                } else {
                    Ink::Bad
                },
                sentence(&present::verdict(end)),
            ),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let settings = Plan::settings().into_iter();
        settings
            .filter(|own| own.applies_to(&self.plan))
            .map(|own| Setting::new(own.key, own.value(&self.plan), &own.choices, own.help))
            .collect()
    }

    fn set(&mut self, name: &str, value: &str, _: &mut Context) -> Result<()> {
        setting::restore(
            &Plan::settings(),
            &mut self.plan,
            &[(name.into(), value.into())],
        )?;
        *self = Self {
            plan: self.plan,
            ..Self::default()
        };
        Ok(())
    }

    fn work(&self) -> Work {
        Work::new()
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
