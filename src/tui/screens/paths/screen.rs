//! The path screen as the application sees it.

use super::keys::{Action, Pace};
use super::state::{Mode, PathScreen};
use crate::notation::Result;
use crate::present::Document;
use crate::present::paths::algorithms;
use crate::session::by_hand::SavedPlay;
use crate::session::paths::Domain;
use crate::tui::framework::{
    Binding, Context, Job, MenuRow, Playback, ProblemFile, Prompt, Reply, Screen, Step,
};
use crate::tui::views::path::{PathView, PlayAction, ViewField};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field<Own> {
    View(ViewField<Own>),
    /// The algorithm or course to run beside the chosen one.
    Rival,
    /// The heuristic to test the chosen one against.
    Heuristic,
}

impl<V: PathView> PathScreen<V> {
    fn go_back(&mut self) {
        match &self.job {
            Some(job) => job.stop(),
            None => self.mode = Mode::Play,
        }
    }

    fn choose(&mut self, step: Step) {
        match &mut self.mode {
            Mode::Quiz(quiz) => quiz.move_pointer(step.offset()),
            Mode::Compare(compared) => {
                let moved = compared.chosen.saturating_add_signed(step.offset());
                compared.chosen = moved.min(compared.reports.len() - 1);
            }
            _ => {}
        }
    }

    fn rival_prompt(&self) -> Prompt<Field<V::Field>> {
        let algorithm = algorithms::title(self.method.stepped());
        let question = tr!(
            "Run {algorithm} beside which algorithm or course? Such as ucs, mit, or bfs aima4.",
            algorithm
        );
        Prompt::new(Field::Rival, question)
    }
}

impl<V: PathView> Screen for PathScreen<V> {
    type Action = Action<V::Action>;
    type Field = Field<V::Field>;
    type Work = SavedPlay<V::Domain>;

    fn bindings(&self) -> Vec<Binding<Self::Action>> {
        self.mode_bindings()
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Reply<Self::Field> {
        match action {
            Action::Play(action) => {
                let prompt = self.play_action(action, context)?;
                return Ok(prompt.map(|prompt| prompt.map(Field::View)));
            }
            Action::AskRival => return Ok(Some(self.rival_prompt())),
            Action::AskHeuristic => {
                let question = phrase!("Test for dominance against which heuristic?");
                return Ok(Some(Prompt::new(Field::Heuristic, question)));
            }
            Action::Back => self.go_back(),
            Action::Playback(control) => self.playback.apply(control),
            Action::Record(pace) => self.record(pace, context),
            Action::WholeStep(step) => {
                if let Mode::Steps(stepped) = &self.mode {
                    self.playback.go(stepped.whole_step(self.playback.at, step));
                }
            }
            Action::SwitchTree => self.is_tree_switched = !self.is_tree_switched,
            Action::Compare(methods) => self.compare(methods, context),
            Action::Choose(step) => self.choose(step),
            Action::StepThroughChosen => {
                if let Mode::Compare(compared) = &self.mode {
                    self.method = compared.reports[compared.chosen].method;
                    self.record(Pace::Paused, context);
                }
            }
            Action::FirstDifference => {
                if let Mode::SideBySide(pair) = &self.mode {
                    let after = pair.difference.map(|step| step + 1);
                    self.playback.go(after.unwrap_or(self.playback.end));
                }
            }
            Action::Audit => self.audit(None, context)?,
            Action::StartQuiz => self.start_quiz(context),
            Action::NewExercise => self.new_exercise(context),
            Action::TakeChosen => {
                if let Mode::Quiz(quiz) = &mut self.mode {
                    quiz.answer_pointed()?;
                    self.score = quiz.score;
                }
            }
        }
        Ok(None)
    }

    fn answer(
        &mut self,
        field: Self::Field,
        text: &str,
        context: &mut Context,
    ) -> Reply<Self::Field> {
        match field {
            Field::Rival => self.side_by_side(text, context)?,
            Field::Heuristic => self.audit(Some(text), context)?,
            Field::View(field) => {
                let prompt = self.answer_view(field, text, context)?;
                return Ok(prompt.map(|prompt| prompt.map(Field::View)));
            }
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.draw(area, frame);
    }

    fn status(&self) -> Line {
        self.status_line()
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        self.menu_rows()
    }

    fn problem_field(&self) -> Option<Self::Field> {
        Some(Field::View(ViewField::Problem))
    }

    fn file(&self) -> Option<ProblemFile> {
        let problem = self.play.problem().clone();
        Some(ProblemFile {
            usual_name: V::FILE_NAME?,
            write: Box::new(move || format!("{}\n", problem.plain_form().trim_end())),
        })
    }

    fn export(&self) -> Document {
        self.document()
    }

    fn help(&self) -> Document {
        algorithms::overview()
    }

    fn work(&self) -> Option<Self::Work> {
        Some(SavedPlay::new(&self.play, self.method))
    }

    fn restore(&mut self, work: Self::Work, _context: &mut Context) -> Result<()> {
        let method = work.method;
        *self = Self::playing(work.resume()?, method);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
        Job::poll(self, |screen| &mut screen.best_job, context);
        Job::poll(self, |screen| &mut screen.survey_job, context);
        self.work_ahead(context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        match self.mode {
            Mode::Replay(_) | Mode::Steps(_) | Mode::SideBySide(_) => Some(&mut self.playback),
            Mode::Play | Mode::Edit | Mode::Compare(_) | Mode::Quiz(_) => None,
        }
    }

    fn wants_mouse(&self) -> bool {
        V::WANTS_MOUSE
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Self::Action> {
        let own = self.own_action_at(place, area)?;
        Some(Action::Play(PlayAction::Own(own)))
    }
}
