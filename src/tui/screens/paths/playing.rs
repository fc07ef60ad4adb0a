//! Moves and edits by hand: the changes that a view asks for.

use super::state::{Mode, PathScreen};
use crate::notation::Result;
use crate::present::draw::Ink;
use crate::present::reading::Explained;
use crate::session::by_hand::Undone;
use crate::tui::framework::{Context, Job, Reply};
use crate::tui::views::path::{Change, Finished, PathView, PlayAction, ViewField};

impl<V: PathView> PathScreen<V> {
    pub(super) fn play_action(
        &mut self,
        action: PlayAction<V::Action>,
        context: &mut Context,
    ) -> Reply<ViewField<V::Field>> {
        match action {
            PlayAction::Own(own) => {
                let change = self.view.act(own, &self.play, context)?;
                return self.apply(change, context);
            }
            PlayAction::Solve => self.solve(context),
            PlayAction::Hint => self.hint(context),
            PlayAction::Undo => self.undo(context)?,
            PlayAction::Reset if self.play.tally().moves == 0 => {
                self.drop_results();
                context.say(Ink::Plain, phrase!("This is the start."));
            }
            PlayAction::Reset => {
                self.play.reset()?;
                self.start_afresh();
            }
            PlayAction::Edit => {
                self.mode = Mode::Edit;
                self.job = None;
            }
        }
        Ok(None)
    }

    pub(super) fn answer_view(
        &mut self,
        field: ViewField<V::Field>,
        text: &str,
        context: &mut Context,
    ) -> Reply<ViewField<V::Field>> {
        let change = self.view.answer(field, text, &self.play, context)?;
        let next_prompt = match (field, &change) {
            (_, Change::Nothing) | (ViewField::Problem, _) => None,
            (ViewField::Own(own), _) => self.view.next_prompt(own),
        };
        Ok(self.apply(change, context)?.or(next_prompt))
    }

    fn apply(&mut self, change: Change<V>, context: &mut Context) -> Reply<ViewField<V::Field>> {
        match change {
            Change::Nothing => {}
            Change::Ask(prompt) => return Ok(Some(prompt)),
            Change::Step(step) => {
                self.play.step(step)?;
                self.drop_results();
            }
            Change::Replace(problem) => self.replace(problem, context)?,
            Change::Read(Explained { problem, account }) => {
                self.replace(problem, context)?;
                context.tell(account.paragraphs());
            }
            Change::Edit(edit) => {
                self.play.edit(edit)?;
                self.start_afresh();
            }
            Change::Background { title, work } => {
                self.job = Job::start(context, &title, work, Self::finish);
            }
        }
        Ok(None)
    }

    pub(super) fn finish(&mut self, finished: Finished<V::Domain>, context: &mut Context) {
        match finished {
            Finished::Page { title, document } => context.page(title, document),
            Finished::Notice(line) => context.say(line.ink, line.text),
            Finished::Read(read) => {
                if let Err(error) = self.apply(Change::Read(read), context) {
                    context.complain(&error);
                }
            }
            Finished::Problem(problem) => {
                if let Err(error) = self.replace(problem, context) {
                    context.complain(&error);
                }
            }
        }
    }

    /// A quiz goes on with the new problem.
    pub(super) fn replace(&mut self, problem: V::Domain, context: &Context) -> Result<()> {
        self.play.replace(problem)?;
        let was_quiz = matches!(self.mode, Mode::Quiz(_));
        self.start_afresh();
        if was_quiz {
            self.start_quiz(context);
        }
        Ok(())
    }

    fn undo(&mut self, context: &mut Context) -> Result<()> {
        match self.play.undo()? {
            Undone::Nothing => context.say_nothing_to_undo(),
            Undone::Edit => self.start_afresh(),
            Undone::Step => {
                self.view.step_undone();
                self.drop_results();
            }
        }
        Ok(())
    }

    fn start_afresh(&mut self) {
        self.view.reset(self.play.problem());
        self.forget_work_ahead();
        self.drop_results();
    }
}
