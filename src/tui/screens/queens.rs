//! The queens screen: run a search, and watch it move the queens.

use crate::budget::Budget;
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::domains::queens as present;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::present::words::{counted, sentence};
use crate::problems::queens::{Method, Placed, Plan};
use crate::search::Status;
use crate::session::domains::queens::{COMPARED_RUNS, MOST_SHOWN, compare};
use crate::session::{Configurable, Opening};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, Reply, Screen, Step,
};
use crate::tui::views::queens::{Frame, QueensView};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::convert::Infallible;

/// A longer run is shown this far, and then at its end.
const MAX_FRAMES: usize = 30_000;

pub(crate) enum Action {
    Run,
    RunWithNewSeed,
    RunNextMethod,
    Compare,
    ChooseQueen(Step),
    Playback(Control),
    Cancel,
}

/// A run of the search, step by step.
struct Recording {
    frames: Vec<Frame>,
    end: Placed,
}

impl Recording {
    fn of(plan: Plan, budget: &Budget) -> Self {
        let mut frames = Vec::new();
        let end = plan.run(budget, &mut |moment| {
            if frames.len() < MAX_FRAMES {
                frames.push(Frame {
                    rows: moment.rows.to_vec(),
                    conflicts: moment.conflicts,
                    mean_conflicts: moment.event.mean_conflicts(),
                });
            }
        });
        if frames.len() == MAX_FRAMES {
            frames.push(Frame {
                rows: end.rows.clone(),
                conflicts: end.conflicts,
                mean_conflicts: None,
            });
        }
        Self { frames, end }
    }
}

pub(crate) struct QueensScreen {
    plan: Plan,
    recording: Option<Recording>,
    playback: Playback,
    /// The column whose queen's lines of attack are shown.
    chosen_column: Option<usize>,
    job: Option<Job<Self>>,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new(
        "Queens",
        "Queens",
        QueensScreen::usual,
        QueensScreen::opened,
    )
}

impl QueensScreen {
    fn new(plan: Plan) -> Self {
        Self {
            plan,
            recording: None,
            playback: Playback::default(),
            chosen_column: None,
            job: None,
        }
    }

    pub fn usual() -> Self {
        Self::new(Plan {
            method: Method::Hill,
            seed: 1,
            ..Plan::default()
        })
    }

    pub fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let mut plan: Plan = opening.request()?;
        if plan.size > MOST_SHOWN {
            plan.size = MOST_SHOWN;
            let notice = format!("The screen shows at most {MOST_SHOWN} queens.");
            context.say(Ink::Bad, notice);
        }
        Some(Self::new(plan))
    }

    fn change_plan(&mut self, plan: Plan, _context: &mut Context) -> Result<()> {
        *self = Self::new(plan);
        Ok(())
    }

    /// Records the search, and then applies `first` to the recording.
    fn record(&mut self, first: Control, context: &Context) {
        let plan = self.plan;
        let work = move |budget: &Budget| Ok(Recording::of(plan, budget));
        let show = move |screen: &mut Self, recording: Recording, _: &mut Context| {
            screen.playback = Playback::new(recording.frames.len().saturating_sub(1));
            screen.playback.apply(first);
            screen.recording = Some(recording);
        };
        self.job = Job::start(context, plan.method.name(), work, show);
    }

    fn compare(&mut self, context: &Context) {
        let plan = self.plan;
        let work = move |budget: &Budget| {
            compare(plan, budget)
                .map_err(|limit| error!("the comparison is unfinished. {}", limits::stopped(limit)))
        };
        let show = move |_: &mut Self, compared: Vec<_>, context: &mut Context| {
            let queens = counted(plan.size, "queen");
            let title = format!("{COMPARED_RUNS} runs of each on {queens}");
            context.page(title, vec![Block::Table(present::comparison(&compared))]);
        };
        self.job = Job::start(context, "Comparing", work, show);
    }

    /// After the last column comes no column, and then the first.
    fn choose_queen(&mut self, step: Step) {
        let size = self.plan.size;
        let next = step.wrapping(self.chosen_column.unwrap_or(size), size + 1);
        self.chosen_column = (next < size).then_some(next);
    }
}

impl Screen for QueensScreen {
    type Action = Action;
    type Field = Infallible;
    type Work = ();

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.job.is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Cancel, "cancel"));
        }
        bindings.extend([
            Binding::new(Key::Enter, Action::Run, "run"),
            Binding::new('n', Action::RunWithNewSeed, "new seed"),
            Binding::new('p', Action::RunNextMethod, "next search"),
            Binding::settings(),
            Binding::new('c', Action::Compare, "compare"),
            Binding::left_right(Action::ChooseQueen, "a queen's lines"),
        ]);
        bindings.extend(self.playback.controls(Action::Playback));
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Infallible> {
        match action {
            Action::Run => self.record(Control::RunOrPause, context),
            Action::RunWithNewSeed => {
                self.plan.seed = context.seed();
                self.record(Control::RunOrPause, context);
            }
            Action::RunNextMethod => {
                self.plan.method = self.plan.method.cycled(1);
                self.recording = None;
                self.record(Control::RunOrPause, context);
            }
            Action::Compare => self.compare(context),
            Action::ChooseQueen(step) => self.choose_queen(step),
            Action::Playback(control) if self.recording.is_none() => self.record(control, context),
            Action::Playback(control) => self.playback.apply(control),
            Action::Cancel => {
                if let Some(job) = &self.job {
                    job.stop();
                }
            }
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        let frames = match &self.recording {
            Some(recording) => recording.frames.as_slice(),
            None => &[],
        };
        let view = QueensView {
            plan: &self.plan,
            frames,
            playback: &self.playback,
            chosen_column: self.chosen_column,
        };
        view.draw(area, frame);
    }

    fn status(&self) -> Line {
        let Some(Recording { end, .. }) = &self.recording else {
            return Line::plain("Press Enter to run the search, or a to choose another.");
        };
        if !self.playback.is_at_end() {
            return Line::plain("Press > to see how it ends.");
        }
        let ink = match end.status {
            Status::Solved => Ink::Good,
            Status::Exhausted | Status::Stopped(_) => Ink::Bad,
        };
        Line::new(ink, sentence(&present::verdict(end)))
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        MenuRow::all(Plan::settings(), self.plan, Self::change_plan)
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
