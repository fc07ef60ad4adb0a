//! What each key does in each mode. The help bar shows the first few.

use super::state::{Mode, PathScreen, Solution};
use crate::session::quiz::Questions;
use crate::tui::framework::{Binding, Control, Key, Keys, Step};
use crate::tui::views::path::{PathView, PlayAction};

/// The keys that start a search come after this many of a mode's own.
const OWN_FIRST: usize = 2;

#[derive(Clone)]
pub(super) enum Action<Own> {
    Play(PlayAction<Own>),
    /// Stops the job if there is one, or else leaves the mode.
    Back,
    Playback(Control),
    /// Goes on, or back, to where a node has been expanded.
    WholeStep(Step),
    Record(Pace),
    SwitchTree,
    Compare(Methods),
    /// Moves along the comparison or the quiz's choices.
    Choose(Step),
    StepThroughChosen,
    AskRival,
    FirstDifference,
    Audit,
    AskHeuristic,
    StartQuiz,
    TakeChosen,
    NewExercise,
}

/// How a recording begins.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Paused,
    OneStep,
    Running,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Methods {
    Classic,
    All,
}

type Bindings<V> = Vec<Binding<Action<<V as PathView>::Action>>>;

fn back<Own>() -> Binding<Action<Own>> {
    Binding::new(Key::Esc, Action::Back, phrase!("back"))
        .described(phrase!("go back to the problem"))
}

fn arrows<Own>(label: &'static str) -> Binding<Action<Own>> {
    Binding::left_right(|step| Action::Playback(Control::Step(step)), label)
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn mode_bindings(&self) -> Bindings<V> {
        let mut bindings = match &self.mode {
            Mode::Play => self.play_bindings(),
            Mode::Edit => self.edit_bindings(),
            Mode::Quiz(quiz) => Self::quiz_bindings(quiz.questions.choices().len()),
            Mode::Replay(solution) => self.with_searches(self.replay_bindings(solution)),
            Mode::Steps(_) => self.with_searches(self.steps_bindings()),
            Mode::Compare(_) => self.with_searches(vec![
                Binding::up_down(Action::Choose, phrase!("choose"))
                    .described(phrase!("choose a search")),
                Binding::new(Key::Enter, Action::StepThroughChosen, phrase!("steps"))
                    .described(phrase!("step through the chosen search")),
                back(),
            ]),
            Mode::SideBySide(_) => self.with_searches(self.side_by_side_bindings()),
        };
        if self.job.is_some() {
            bindings.retain(|binding| binding.keys != Keys::One(Key::Esc));
            let cancel = Binding::new(Key::Esc, Action::Back, phrase!("cancel"));
            bindings.insert(0, cancel.described(phrase!("stop the search")));
        }
        bindings
    }

    fn view_bindings(&self) -> Bindings<V> {
        let bindings = self.view.bindings(&self.play).into_iter();
        bindings.map(|binding| binding.map(Action::Play)).collect()
    }

    fn play_bindings(&self) -> Bindings<V> {
        let mut bindings = self.view_bindings();
        let first_few = bindings
            .iter()
            .position(|it| it.keys == Keys::One(V::SOLVE_KEY));
        let later = bindings.split_off(first_few.map_or(0, |solve| solve + 1).max(OWN_FIRST));
        bindings.extend(self.search_bindings());
        bindings.extend(later);
        bindings.extend([
            Binding::new(Key::SPACE, Action::Record(Pace::Running), phrase!("watch"))
                .described(phrase!("watch the search run")),
            Binding::new('.', Action::Record(Pace::OneStep), phrase!("first step"))
                .described(phrase!("take the search's first step")),
        ]);
        bindings.extend(self.further_bindings());
        bindings
    }

    fn edit_bindings(&self) -> Bindings<V> {
        let mut bindings = Vec::new();
        for binding in self.view.edit_bindings() {
            bindings.push(binding.map(|own| Action::Play(PlayAction::Own(own))));
        }
        let done = Binding::new(Key::Esc, Action::Back, phrase!("done")).also('e', Action::Back);
        bindings.insert(
            OWN_FIRST.min(bindings.len()),
            done.described(phrase!("finish editing")),
        );
        bindings.extend([PlayAction::undo().map(Action::Play), Binding::save()]);
        bindings
    }

    fn quiz_bindings(choices: usize) -> Bindings<V> {
        let mut bindings = Vec::new();
        if choices > 1 {
            bindings.push(
                Binding::left_right(Action::Choose, phrase!("choose"))
                    .described(phrase!("choose a node")),
            );
        }
        let new_problem = Binding::new('n', Action::NewExercise, phrase!("new problem"));
        let new_problem = V::EXERCISE.map(|_| new_problem.described(phrase!("draw a new problem")));
        bindings.push(if choices > 0 {
            Binding::new(Key::Enter, Action::TakeChosen, phrase!("take it"))
                .described(phrase!("take that node"))
        } else {
            Binding::new(Key::Enter, Action::StartQuiz, phrase!("again"))
                .described(phrase!("start the quiz again"))
        });
        bindings.push(back());
        bindings.extend(new_problem);
        bindings.push(Binding::settings());
        bindings
    }

    fn replay_bindings(&self, solution: &Solution<V::Domain>) -> Bindings<V> {
        let mut bindings = Vec::new();
        if self.playback.end > 0 {
            let [run, step, ends, speed] = self.playback.controls(Action::Playback);
            let run = run.also(Key::Enter, Action::Playback(Control::RunOrPause));
            let replay = arrows(phrase!("go through a solution" => "move"))
                .described(phrase!("go through the moves"));
            bindings.extend([replay, run, back(), step, ends, speed]);
        } else {
            bindings.push(back().also(Key::Enter, Action::Back));
        }
        let is_stopped = solution.report.answer().is_none();
        for binding in self.view_bindings() {
            let is_solve = binding.keys == Keys::One(V::SOLVE_KEY);
            if matches!(binding.keys, Keys::One(Key::Char(_))) && (!is_solve || is_stopped) {
                bindings.push(binding);
            }
        }
        bindings
    }

    fn steps_bindings(&self) -> Bindings<V> {
        let [run, _, ends, speed] = self.playback.controls(Action::Playback);
        let whole_step = [Key::Char(','), Key::Char('.')];
        vec![
            arrows(phrase!("run a line" => "line"))
                .described(phrase!("run one line of the algorithm")),
            Binding::new(
                Key::Enter,
                Action::WholeStep(Step::Forward),
                phrase!("step"),
            )
            .described(phrase!("take and expand the next node")),
            run,
            back(),
            Binding::new('t', Action::SwitchTree, phrase!("tree"))
                .described(phrase!("show or hide the search tree")),
            Binding::pair(whole_step, Action::WholeStep, phrase!("step")).each_described([
                phrase!("a whole step back"),
                phrase!("a whole step forward"),
            ]),
            ends,
            speed,
        ]
    }

    fn side_by_side_bindings(&self) -> Bindings<V> {
        let [run, step, ends, speed] = self.playback.controls(Action::Playback);
        let difference = Binding::new(Key::Enter, Action::FirstDifference, phrase!("difference"));
        vec![
            arrows(phrase!("step")).described(phrase!("step through both")),
            difference.described(phrase!("go to the first difference")),
            run,
            back(),
            step,
            ends,
            speed,
        ]
    }

    /// A result's own keys, and then those that start another search or write a file.
    fn with_searches(&self, mut bindings: Bindings<V>) -> Bindings<V> {
        bindings.extend(self.search_bindings());
        bindings.extend(self.further_bindings());
        bindings
    }

    fn search_bindings(&self) -> Bindings<V> {
        let mut bindings = Vec::new();
        if !matches!(self.mode, Mode::Steps(_) | Mode::Compare(_)) {
            let steps = Binding::new('v', Action::Record(Pace::Paused), phrase!("steps"));
            bindings.push(steps.described(phrase!("step through the search")));
        }
        if !self.is_comparing(Methods::Classic) {
            let compare = Binding::new('c', Action::Compare(Methods::Classic), phrase!("compare"));
            bindings.push(compare.described(phrase!("compare the five searches")));
        }
        bindings.push(Binding::settings());
        bindings
    }

    fn further_bindings(&self) -> Bindings<V> {
        let mut bindings = vec![
            Binding::new('z', Action::StartQuiz, phrase!("quiz"))
                .described(phrase!("quiz me on the search")),
            Binding::new('d', Action::AskRival, phrase!("side by side"))
                .described(phrase!("run two searches side by side")),
        ];
        if !self.is_comparing(Methods::All) {
            let compare = Binding::new('C', Action::Compare(Methods::All), phrase!("compare all"));
            bindings.push(compare.described(phrase!("compare every search")));
        }
        bindings.push(
            Binding::new('y', Action::Audit, phrase!("audit h"))
                .described(phrase!("audit the heuristic")),
        );
        if V::HAS_HEURISTICS {
            let against = Binding::new('Y', Action::AskHeuristic, phrase!("dominance"));
            bindings.push(against.described(phrase!("test h against another")));
        }
        bindings.push(Binding::export());
        if V::FILE_NAME.is_some() {
            bindings.extend([Binding::open(), Binding::save()]);
        }
        bindings
    }

    fn is_comparing(&self, methods: Methods) -> bool {
        matches!(&self.mode, Mode::Compare(compared) if compared.methods == methods)
    }
}
