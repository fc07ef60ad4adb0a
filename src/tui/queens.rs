//! The queens screen: a board, its attacks, and a chart of the search.

use super::job::Job;
use super::keys::{Binding, Key};
use super::paint;
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work, whole};
use crate::budget::Budget;
use crate::draw::{Canvas, Ink, Ruling};
use crate::export::{Block, Table};
use crate::grid::Grid;
use crate::input::{Named, Result, error};
use crate::local::Strategy;
use crate::problems::queens::{Method, Placed, Plan};
use crate::search::Status;
use crate::words::{counted, sentence};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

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
        let plan = Plan { size: 8, method: Method(Some(Strategy::Hill)), parameters: Default::default(), seed: 1 };
        Self { plan, frames: Vec::new(), end: None, playback: Playback::default(), column: None, job: None }
    }
}

fn attacks(a: (usize, u32), b: (usize, u32)) -> bool {
    a.0 != b.0 && [0, a.0.abs_diff(b.0)].contains(&(a.1.abs_diff(b.1) as usize))
}

impl QueensScreen {
    pub fn new(plan: Plan, context: &mut Context) -> Self {
        if plan.size > MAX_SIZE {
            context.say(Ink::Bad, format!("The screen shows at most {MAX_SIZE} queens."));
        }
        Self { plan: Plan { size: plan.size.min(MAX_SIZE), ..plan }, ..Self::default() }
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
                (screen.playback, screen.frames, screen.end) =
                    (Playback::new(frames.len().saturating_sub(1)), frames, Some(end));
                screen.playback.key(first_key);
            },
        );
    }

    fn compare(&mut self, context: &Context) {
        let plan = self.plan;
        let row = move |method: Method, sideways: u32, budget: &Budget| {
            let plan = Plan { method, parameters: crate::local::Parameters { sideways, ..plan.parameters }, ..plan };
            let (successes, means) =
                plan.trials(TRIALS, budget).map_err(|limit| error!("the comparison {}", limit.cause()))?;
            let name =
                if sideways > 0 { format!("{}, {sideways} sideways", method.name()) } else { method.name().into() };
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
        self.job = Job::start(context, "Comparing", work, move |_: &mut Self, rows, context| {
            context.page(
                format!("{TRIALS} runs of each on {}", counted(plan.size, "queen")),
                vec![Block::Table(Table::new(["search", "successes", "steps to succeed", "steps to fail"], rows))],
            );
        });
    }

    fn board(&self, room: (usize, usize)) -> Canvas {
        let (grid, rows) = (
            Grid::new(self.plan.size, self.plan.size),
            self.frames.get(self.playback.at).map_or(&[][..], |frame| &frame.rows),
        );
        let queens = || rows.iter().copied().enumerate();
        let chosen = queens().find(|queen| Some(queen.0) == self.column);
        let ruling = Ruling::fitting(grid, room, 2);
        let mut canvas = ruling
            .canvas(chosen.or(queens().next_back()).map_or(0, |queen| grid.cell(queen.1 as usize, queen.0)), room);
        for cell in 0..grid.cells() {
            let here = (grid.place(cell).1, grid.place(cell).0 as u32);
            let is_between = |a: (usize, u32), b: (usize, u32)| {
                a.0 < here.0
                    && here.0 < b.0
                    && attacks(a, b)
                    && (i64::from(b.1) - i64::from(a.1)).signum() * (here.0 - a.0) as i64 + i64::from(a.1)
                        == i64::from(here.1)
            };
            let (text, ink) = match () {
                () if chosen == Some(here) => ("[Q]", Ink::Cursor),
                () if rows.get(here.0) == Some(&here.1) => {
                    if queens().any(|other| attacks(here, other)) {
                        ("X", Ink::Bad)
                    } else {
                        ("Q", Ink::Good)
                    }
                }
                () if chosen.is_some_and(|queen| attacks(queen, here)) => ("+", Ink::Waiting),
                () if chosen.is_none() && grid.rows <= 20 && queens().any(|a| queens().any(|b| is_between(a, b))) => {
                    ("•", Ink::Done)
                }
                () => (if ruling.has_lines { "" } else { "·" }, Ink::Faint),
            };
            ruling.write(&mut canvas, cell, text, ink);
        }
        canvas
    }

    /// The line to plot at a frame, and a population's mean.
    fn measures(&self, frame: &Frame) -> (f64, Option<f64>) {
        let pairs = (self.plan.size * (self.plan.size - 1) / 2) as f64;
        match self.plan.method.0 {
            None => (frame.rows.len() as f64, None),
            Some(Strategy::Genetic) => (pairs - frame.conflicts as f64, frame.mean.map(|mean| pairs - mean)),
            Some(_) => (frame.conflicts as f64, None),
        }
    }

    fn chart(&self, (width, height): (usize, usize)) -> Canvas {
        let mut canvas = Canvas::new(width, height);
        let values = || {
            self.frames.iter().map(|frame| self.measures(frame)).flat_map(|(best, mean)| mean.into_iter().chain([best]))
        };
        let (Some(low), Some(high)) = (values().reduce(f64::min), values().reduce(f64::max)) else { return canvas };
        let (low, high) =
            if self.plan.method.0 == Some(Strategy::Genetic) { (low.floor(), high.ceil()) } else { (0.0, high) };
        let (columns, bottom) = (width.saturating_sub(6).max(1), height.max(3) - 2);
        let row = |value: f64| ((high - value) / (high - low).max(1.0) * bottom as f64).round() as usize;
        (0..=bottom).for_each(|y| canvas.put(5, y, "│", Ink::Faint));
        [high, low].into_iter().for_each(|value| canvas.put(0, row(value), &format!("{value:4} ┤"), Ink::Faint));
        canvas.put(5, bottom + 1, &format!("0{:>1$}", self.playback.end, columns), Ink::Faint);
        for x in 0..columns {
            let index = (x * self.frames.len() / columns).max(if x + 1 == columns { self.playback.end } else { 0 });
            if index <= self.playback.at {
                let (best, mean) = self.measures(&self.frames[index]);
                mean.into_iter().for_each(|mean| canvas.put(6 + x, row(mean), "o", Ink::Waiting));
                canvas.put(6 + x, row(best), "•", Ink::Good);
            }
        }
        canvas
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
                self.column = key.moved(self.column.map_or(0, |column| column + 1), self.plan.size + 1).checked_sub(1)
            }
            Key::Char('c') => self.compare(context),
            Key::Char('p') => {
                (self.plan.method, self.frames, self.end) = (self.plan.method.cycled(1), Vec::new(), None);
                self.run(Key::Char(' '), context);
            }
            Key::Enter | Key::Char('n') => {
                self.plan.seed = if key == Key::Enter { self.plan.seed } else { context.seed() };
                self.run(Key::Char(' '), context);
            }
            _ if self.frames.is_empty() => self.run(key, context),
            _ => drop(self.playback.key(key)),
        }
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        let inner = paint::panel(frame, left, &format!("{} · Q safe, X attacked", counted(self.plan.size, "queen")));
        paint::picture(frame, inner, &self.board(paint::room(inner)));
        let [upper, lower] = paint::above(right, 6);
        let (title, unit) = match self.plan.method.0 {
            None => ("Queens placed by step", "Step"),
            Some(Strategy::Genetic) => ("Fitness by generation: • best o mean", "Generation"),
            Some(_) => ("Conflicts by step", "Step"),
        };
        let inner = paint::panel(frame, upper, title).inner(Margin::new(1, 0));
        paint::picture(frame, inner, &self.chart(paint::room(inner)));
        let parameters = self
            .settings()
            .into_iter()
            .skip(2)
            .filter(|setting| setting.name != "max-steps")
            .map(|setting| format!("{} {}", setting.name, setting.value));
        let mut lines = vec![(Ink::Faint, crate::words::joined(parameters, ", "))];
        lines.extend(self.frames.get(self.playback.at).into_iter().flat_map(|now| {
            [(Ink::Plain, self.playback.title(unit)), (Ink::Strong, counted(now.conflicts, "attacking pair"))]
        }));
        paint::notes(frame, lower, self.plan.method.name(), &lines);
    }

    fn status(&self) -> (Ink, String) {
        match &self.end {
            None => (Ink::Plain, "Press Enter to run the search, or a to choose another.".into()),
            Some(_) if self.playback.at < self.playback.end => (Ink::Plain, "Press > to see how it ends.".into()),
            Some(end) => (if end.status == Status::Solved { Ink::Good } else { Ink::Bad }, sentence(&end.verdict())),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let own = |name, choices: &[&str], note| Setting::new(name, self.plan.get(name), choices, note);
        let mut settings = vec![
            Setting::named("algorithm", self.plan.method, "Backtracking, or a local search."),
            Setting::new("queens", self.plan.size, &["4", "6", "8", "12", "16", "30"], "The board's side."),
        ];
        let Some(strategy) = self.plan.method.0 else { return settings };
        settings.extend(match strategy {
            Strategy::Anneal => vec![
                own("temperature", &["0.2", "0.5", "1", "3", "10"], "The first temperature."),
                own("cooling", &["0.9", "0.99", "0.999", "0.9995"], "What each step multiplies the temperature by."),
            ],
            Strategy::Genetic => vec![
                own("population", &["10", "30", "100", "300"], "Boards in each generation."),
                own("mutation", &["0", "0.1", "0.3", "0.8", "1"], "A child's chance of one random change."),
            ],
            Strategy::MinConflicts => Vec::new(),
            _ => vec![own("sideways", &["0", "10", "100"], "Level moves allowed in a row.")],
        });
        settings.extend([
            own("max-steps", &["100", "1000", "20000"], "Steps or generations before giving up."),
            Setting::new("seed", self.plan.seed, &[], "The same seed gives the same run."),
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
        *self = Self { plan: self.plan, ..Self::default() };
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
