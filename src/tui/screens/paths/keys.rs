//! What each key does in each mode.

use super::state::{Mode, PathScreen};
use crate::tui::framework::{Binding, Control, Key, Keys, Step};
use crate::tui::views::path::{PathView, PlayAction};

/// The keys that start a search come after this many of a mode's own.
const OWN_FIRST_IN_PLAY: usize = 3;
const OWN_FIRST_IN_RESULTS: usize = 6;

#[derive(Clone)]
pub(super) enum Action<Own> {
    Play(PlayAction<Own>),
    /// Stops the job if there is one, or else leaves the mode.
    Back,
    Playback(Control),
    /// Records the search, and then does this to the recording.
    Record(Option<Control>),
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

#[derive(Clone, Copy)]
pub(super) enum Methods {
    Classic,
    All,
}

type Bindings<V> = Vec<Binding<Action<<V as PathView>::Action>>>;

fn back<Own>(label: &'static str) -> Binding<Action<Own>> {
    Binding::new(Key::Esc, Action::Back, label)
}

fn step_with_arrows<Own>() -> Binding<Action<Own>> {
    Binding::left_right(|step| Action::Playback(Control::Step(step)), "step")
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn mode_bindings(&self) -> Bindings<V> {
        match self.mode {
            Mode::Play => self.play_bindings(),
            Mode::Edit => self.edit_bindings(),
            Mode::Quiz(_) => vec![
                Binding::left_right(Action::Choose, "choose"),
                Binding::new(Key::Enter, Action::TakeChosen, "take it"),
                Binding::new('n', Action::NewExercise, "new problem"),
                Binding::settings(),
                back("back"),
            ],
            Mode::Replay(_) => self.with_searches(self.replay_bindings(), OWN_FIRST_IN_RESULTS),
            Mode::Steps(_) => self.with_searches(self.steps_bindings(), OWN_FIRST_IN_RESULTS),
            Mode::Compare(_) => {
                let own = vec![
                    Binding::up_down(Action::Choose, "choose"),
                    Binding::new(Key::Enter, Action::StepThroughChosen, "step through it"),
                    back("back"),
                ];
                self.with_searches(own, OWN_FIRST_IN_RESULTS)
            }
            Mode::SideBySide(_) => {
                let label = "first difference";
                let mut own = vec![Binding::new(Key::Enter, Action::FirstDifference, label)];
                own.extend(self.playback.controls(Action::Playback));
                own.extend([back("back"), step_with_arrows()]);
                self.with_searches(own, OWN_FIRST_IN_RESULTS)
            }
        }
    }

    fn view_bindings(&self) -> Bindings<V> {
        let bindings = self.view.bindings(&self.play).into_iter();
        bindings.map(|binding| binding.map(Action::Play)).collect()
    }

    fn play_bindings(&self) -> Bindings<V> {
        let mut bindings = self.with_searches(self.view_bindings(), OWN_FIRST_IN_PLAY);
        if self.job.is_some() {
            bindings.insert(0, back("cancel"));
        }
        let run = Action::Record(Some(Control::RunOrPause));
        let first_step = Action::Record(Some(Control::Step(Step::Forward)));
        bindings.push(Binding::new(Key::SPACE, run, "run steps"));
        bindings.push(Binding::new('.', first_step, "first step"));
        bindings
    }

    fn edit_bindings(&self) -> Bindings<V> {
        let mut bindings = Vec::new();
        for binding in self.view.edit_bindings() {
            bindings.push(binding.map(|own| Action::Play(PlayAction::Own(own))));
        }
        bindings.extend([
            Binding::new('u', Action::Play(PlayAction::Undo), "undo"),
            back("done").also('e', Action::Back),
            Binding::save(),
        ]);
        bindings
    }

    fn replay_bindings(&self) -> Bindings<V> {
        let mut bindings = Vec::from(self.playback.controls(Action::Playback));
        bindings.push(back("back"));
        for binding in self.view_bindings() {
            let is_letter = matches!(binding.keys, Keys::One(Key::Char(_)));
            if is_letter || binding.keys == Keys::One(V::SOLVE_KEY) || V::PLAYS_IN_REPLAY {
                bindings.push(binding);
            }
        }
        bindings
    }

    fn steps_bindings(&self) -> Bindings<V> {
        let tree_label = if self.is_tree_switched {
            "hide tree"
        } else {
            "tree"
        };
        let mut bindings = Vec::from(self.playback.controls(Action::Playback));
        bindings.extend([
            back("back"),
            Binding::new('t', Action::SwitchTree, tree_label),
            step_with_arrows(),
            Binding::new(V::SOLVE_KEY, Action::Play(PlayAction::Solve), "solve"),
        ]);
        bindings
    }

    /// A mode's own keys, with those that start a search or write a file.
    fn with_searches(&self, mut bindings: Bindings<V>, own_first: usize) -> Bindings<V> {
        let later = bindings.split_off(own_first.min(bindings.len()));
        if !matches!(self.mode, Mode::Steps(_) | Mode::Compare(_)) {
            bindings.push(Binding::new('v', Action::Record(None), "steps"));
        }
        let compare = Action::Compare(Methods::Classic);
        bindings.push(Binding::new('c', compare, "compare"));
        bindings.push(Binding::settings());
        bindings.extend(later);
        if V::EXERCISE.is_some() {
            bindings.push(Binding::new('z', Action::StartQuiz, "quiz"));
        }
        bindings.extend([
            Binding::new('d', Action::AskRival, "side by side"),
            Binding::new('y', Action::Audit, "audit h"),
            Binding::export(),
        ]);
        if V::FILE_NAME.is_some() {
            bindings.extend([Binding::open(), Binding::save()]);
        }
        let compare_all = Action::Compare(Methods::All);
        bindings.push(Binding::new('C', compare_all, "compare all"));
        if V::HAS_HEURISTICS {
            let label = "h against another";
            bindings.push(Binding::new('Y', Action::AskHeuristic, label));
        }
        bindings
    }
}
