//! The queens screen: step through a search, and watch it move the queens.

use crate::budget::{Budget, Limit};
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::domains::queens as present;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::present::words::sentence;
use crate::problems::queens::{Method, Plan};
use crate::search::Status;
use crate::session::domains::queens::{COMPARED_RUNS, MOST_SHOWN, compare};
use crate::session::domains::queens_recording::Recording;
use crate::session::saved::Work;
use crate::session::{Configurable, Opening, Setting};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, Prominence, Reply, Screen, Step,
};
use crate::tui::views::queens::{MOST_WITH_MARKS, Marks, QueensView};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::convert::Infallible;

pub(crate) enum Action {
    NewSeed,
    NextMethod,
    Compare,
    ToggleNumbers,
    ChooseQueen(Step),
    Playback(Control),
    Cancel,
}

pub(crate) struct QueensScreen {
    plan: Plan,
    /// Of the plan, or while a job records that, of the one before.
    recording: Recording,
    playback: Playback,
    marks: Marks,
    recording_job: Option<Job<Self>>,
    comparing_job: Option<Job<Self>>,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new(
        "Queens",
        "Queens",
        QueensScreen::usual,
        QueensScreen::opened,
    )
}

impl Work for Plan {
    fn settings() -> Vec<Setting<Self>> {
        <Self as Configurable>::settings()
    }
}

impl QueensScreen {
    /// Restarts show both a local optimum and a solution, in a run too short to need a job.
    fn usual() -> Self {
        let plan = Plan {
            method: Method::Restart,
            seed: 5,
            ..Plan::default()
        };
        let recording = Recording::of(plan, &Budget::default());
        Self {
            plan,
            playback: Playback::new(recording.frames.len()),
            recording,
            marks: Marks::Attacks,
            recording_job: None,
            comparing_job: None,
        }
    }

    fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let mut plan: Plan = opening.request()?;
        if plan.size > MOST_SHOWN {
            plan.size = MOST_SHOWN;
            let notice = tr!("The screen shows at most {MOST_SHOWN} queens.", MOST_SHOWN);
            context.say(Ink::Bad, notice);
        }
        let mut screen = Self::usual();
        screen.record(plan, context);
        Some(screen)
    }

    fn record(&mut self, plan: Plan, context: &Context) {
        self.plan = plan;
        self.playback.is_running = false;
        self.comparing_job = None;
        let work = move |budget: &Budget| Ok(Recording::of(plan, budget));
        let show = |screen: &mut Self, recording: Recording, _: &mut Context| {
            if recording.plan.size != screen.recording.plan.size {
                screen.marks = Marks::Attacks;
            }
            screen.playback = Playback::new(recording.frames.len());
            screen.recording = recording;
        };
        let title = present::pseudocode::title(plan.method);
        self.recording_job = Job::start(context, title, work, show);
    }

    fn compare(&mut self, context: &Context) {
        let plan = self.plan;
        let work = move |budget: &Budget| {
            compare(plan, budget)
                .map_err(|limit| error!("the comparison is unfinished. {}", limits::stopped(limit)))
        };
        let show = move |_: &mut Self, compared: Vec<_>, context: &mut Context| {
            let queens = counted!(plan.size, "{n} queen" | "{n} queens");
            let title = tr!(
                "{COMPARED_RUNS} runs of each on {queens}",
                COMPARED_RUNS,
                queens
            );
            context.page(title, vec![Block::Table(present::comparison(&compared))]);
        };
        self.comparing_job = Job::start(context, phrase!("Comparing"), work, show);
    }

    fn job(&self) -> Option<&Job<Self>> {
        self.recording_job.as_ref().or(self.comparing_job.as_ref())
    }

    fn queens_on_board(&self) -> usize {
        self.recording.rows(self.playback.at).len()
    }

    /// After the last column comes no column, and then the first.
    fn choose_queen(&mut self, step: Step) {
        let none = self.queens_on_board();
        let chosen = match self.marks {
            Marks::LinesOf { column } => column,
            Marks::Attacks | Marks::Numbers => none,
        };
        self.marks = match step.wrapping(chosen, none + 1) {
            column if column < none => Marks::LinesOf { column },
            _ => Marks::Attacks,
        };
    }

    fn is_random(&self) -> bool {
        self.plan.method.strategy().is_some()
    }

    fn enter_binding(&self) -> Binding<Action> {
        let jump = |step| Action::Playback(Control::Jump(step));
        if !self.playback.is_at_end() {
            Binding::new(Key::Enter, jump(Step::Forward), phrase!("solve"))
        } else if self.is_random() {
            Binding::new(Key::Enter, Action::NewSeed, phrase!("another try"))
        } else {
            Binding::new(Key::Enter, jump(Step::Back), phrase!("start again"))
        }
    }

    fn mark_bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.recording.plan.size <= MOST_WITH_MARKS {
            let numbers = Binding::new('i', Action::ToggleNumbers, phrase!("numbers"));
            bindings.push(numbers.described(phrase!("attacks after each move")));
        }
        if self.queens_on_board() > 0 {
            let brackets = [Key::Char('['), Key::Char(']')];
            let lines = Binding::pair(brackets, Action::ChooseQueen, phrase!("a queen's lines"));
            bindings.push(lines.each_described([
                phrase!("previous queen's lines"),
                phrase!("next queen's lines"),
            ]));
        }
        bindings
    }

    fn ending(&self) -> Line {
        let end = &self.recording.end;
        let verdict = sentence(&present::verdict(end));
        match end.status {
            Status::Solved => Line::new(Ink::Good, verdict),
            // These are answers, and no fault of the user's.
            Status::Exhausted | Status::Stopped(Limit::LocalOptimum) => {
                Line::new(Ink::Waiting, verdict)
            }
            Status::Stopped(_) => Line::new(Ink::Bad, verdict),
        }
    }
}

impl Screen for QueensScreen {
    type Action = Action;
    type Field = Infallible;
    type Work = Plan;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.job().is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Cancel, phrase!("cancel")));
        }
        let [run, step, ends, speed] = self.playback.controls(Action::Playback);
        let take_step = |step| Action::Playback(Control::Step(step));
        bindings.extend([
            Binding::left_right(take_step, phrase!("step")).also('v', take_step(Step::Forward)),
            self.enter_binding(),
            run,
            Binding::new('p', Action::NextMethod, phrase!("next search")),
            Binding::new('c', Action::Compare, phrase!("compare"))
                .described(phrase!("compare the searches")),
            Binding::settings(),
        ]);
        if self.is_random() {
            bindings.push(Binding::new('n', Action::NewSeed, phrase!("new start")));
        }
        bindings.extend(self.mark_bindings());
        bindings.extend([step.shown(Prominence::Never), ends, speed]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Infallible> {
        match action {
            Action::NewSeed => {
                let seed = context.seed();
                self.record(Plan { seed, ..self.plan }, context);
            }
            Action::NextMethod => {
                let method = self.plan.method.cycled(1);
                self.record(
                    Plan {
                        method,
                        ..self.plan
                    },
                    context,
                );
            }
            Action::Compare => self.compare(context),
            Action::ToggleNumbers if self.marks == Marks::Numbers => self.marks = Marks::Attacks,
            Action::ToggleNumbers => self.marks = Marks::Numbers,
            Action::ChooseQueen(step) => self.choose_queen(step),
            Action::Playback(control) => self.playback.apply(control),
            Action::Cancel => {
                if let Some(job) = self.job() {
                    job.stop();
                }
            }
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        let view = QueensView {
            recording: &self.recording,
            playback: &self.playback,
            marks: self.marks,
        };
        view.draw(area, frame);
    }

    fn status(&self) -> Line {
        if self.playback.is_at_end() {
            return self.ending();
        }
        let legend = match self.marks {
            Marks::Attacks => {
                phrase!("! is under attack, • lies between attackers, and ○ was just left.")
            }
            Marks::Numbers => {
                phrase!("Each number is the attacking pairs with that column's queen there.")
            }
            Marks::LinesOf { .. } => phrase!("+ marks the squares that the chosen queen attacks."),
        };
        Line::new(Ink::Faint, legend)
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        MenuRow::all(<Plan as Configurable>::settings(), self.plan, Self::restore)
    }

    fn work(&self) -> Option<Plan> {
        Some(self.plan)
    }

    fn restore(&mut self, plan: Plan, context: &mut Context) -> Result<()> {
        self.record(plan, context);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.recording_job, context);
        Job::poll(self, |screen| &mut screen.comparing_job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
