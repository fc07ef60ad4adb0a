//! The queens screen: a board, its attacks, and a chart of the search.

mod view;

use super::job::Job;
use super::keys::{Binding, Key};
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work, whole};
use crate::budget::Budget;
use crate::local::Strategy;
use crate::notation::{Named, Result, error};
use crate::present::draw::Ink;
use crate::present::words::{counted, sentence};
use crate::present::{Block, Table};
use crate::problems::queens::{Method, Placed, Plan};
use crate::search::Status;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const MAX_SIZE: usize = 100;
const MAX_FRAMES: usize = 30_000;
const TRIALS: u64 = 100;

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
            method: Method(Some(Strategy::Hill)),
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
        if plan.size > MAX_SIZE {
            context.say(
                Ink::Bad,
                format!("The screen shows at most {MAX_SIZE} queens."),
            );
        }
        Self {
            plan: Plan {
                size: plan.size.min(MAX_SIZE),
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
                    rows: moment.values.to_vec(),
                    conflicts: moment.conflicts,
                    mean: moment.mean,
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
        let row = move |method: Method, sideways: u32, budget: &Budget| {
            let plan = Plan {
                method,
                parameters: crate::local::Parameters {
                    sideways,
                    ..plan.parameters
                },
                ..plan
            };
            let (successes, means) = plan
                .trials(TRIALS, budget)
                .map_err(|limit| error!("the comparison {}", limit.cause()))?;
            let name = if sideways > 0 {
                format!("{}, {sideways} sideways", method.name())
            } else {
                method.name().into()
            };
            Ok([name, successes.to_string()]
                .into_iter()
                .chain(means.map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}"))))
                .collect())
        };
        let work = move |budget: &Budget| {
            [(Method::ALL[1], 100)]
                .into_iter()
                .chain(Method::ALL[1..].iter().map(|method| (*method, 0)))
                .map(|(method, sideways)| row(method, sideways, budget))
                .collect::<Result<Vec<_>>>()
        };
        self.job = Job::start(
            context,
            "Comparing",
            work,
            move |_: &mut Self, rows, context| {
                context.page(
                    format!("{TRIALS} runs of each on {}", counted(plan.size, "queen")),
                    vec![Block::Table(Table::new(
                        ["search", "successes", "steps to succeed", "steps to fail"],
                        rows,
                    ))],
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
                sentence(&end.verdict()),
            ),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let own =
            |name, choices: &[&str], note| Setting::new(name, self.plan.get(name), choices, note);
        let mut settings = vec![
            Setting::named(
                "algorithm",
                self.plan.method,
                "Backtracking, or a local search.",
            ),
            Setting::new(
                "queens",
                self.plan.size,
                &["4", "6", "8", "12", "16", "30"],
                "The board's side.",
            ),
        ];
        let Some(strategy) = self.plan.method.0 else {
            return settings;
        };
        settings.extend(match strategy {
            Strategy::Anneal => vec![
                own(
                    "temperature",
                    &["0.2", "0.5", "1", "3", "10"],
                    "The first temperature.",
                ),
                own(
                    "cooling",
                    &["0.9", "0.99", "0.999", "0.9995"],
                    "What each step multiplies the temperature by.",
                ),
            ],
            Strategy::Genetic => vec![
                own(
                    "population",
                    &["10", "30", "100", "300"],
                    "Boards in each generation.",
                ),
                own(
                    "mutation",
                    &["0", "0.1", "0.3", "0.8", "1"],
                    "A child's chance of one random change.",
                ),
            ],
            Strategy::MinConflicts => Vec::new(),
            _ => vec![own(
                "sideways",
                &["0", "10", "100"],
                "Level moves allowed in a row.",
            )],
        });
        settings.extend([
            own(
                "max-steps",
                &["100", "1000", "20000"],
                "Steps or generations before giving up.",
            ),
            Setting::new(
                "seed",
                self.plan.seed,
                &[],
                "The same seed gives the same run.",
            ),
        ]);
        settings
    }

    fn set(&mut self, name: &str, value: &str, _: &mut Context) -> Result<()> {
        match name {
            "algorithm" => self.plan.method = Method::from_name(name, value)?,
            "queens" => self.plan.size = whole(name, value, 1..=MAX_SIZE)?,
            "seed" => self.plan.seed = whole(name, value, 0..=usize::MAX)? as u64,
            _ => self.plan.set(name, value)?,
        }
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
