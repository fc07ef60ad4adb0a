//! The screen of any board game. `state` is what it holds and does, and this file its keys.

mod draw;
mod menu;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use state::GameScreen;

use crate::grid::Direction;
use crate::notation::Result;
use crate::present::games::GameWording;
use crate::session::games::{GameInProgress, Humans};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Job, Key, MenuRow, Playback, ProblemFile, Prompt, Reply, Screen, Step,
};
use crate::tui::views::game::{BoardView, Report};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub(crate) enum Action<G> {
    MoveCursor(Direction),
    /// Enter or a click on a cell.
    Pick(usize),
    TypeMove,
    /// Begins to type a move.
    Digit(u8),
    Undo,
    Review(Step),
    NewGame,
    NextBoard,
    Pause,
    GoOn,
    ToggleAnalysis,
    Hint,
    Report(Report<G>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Move,
    /// A position or a record.
    Game,
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub fn entry() -> ScreenEntry {
        let usual = || Self::new(GameInProgress::default());
        ScreenEntry::new(V::ID, V::TITLE, usual, |opening, context| {
            let mut screen = Self::new(opening.request()?);
            screen.refresh(context);
            Some(screen)
        })
    }

    /// The keys that stop the engines and let them go on.
    fn engine_bindings(&self) -> Vec<Binding<Action<G>>> {
        let mut bindings = Vec::new();
        if self.job.is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Pause, "stop"));
        }
        let is_watching = self.game.players.humans == Humans::None;
        if self.engine_is_due() || is_watching && !self.game.position().is_over() {
            if self.job.is_some() || self.beat.is_running {
                bindings.push(Binding::new(Key::SPACE, Action::Pause, "pause"));
            } else {
                bindings.push(Binding::new(Key::SPACE, Action::GoOn, "go on"));
            }
        }
        bindings
    }
}

impl<G: GameWording, V: BoardView<G>> Screen for GameScreen<G, V> {
    type Action = Action<G>;
    type Field = Field;
    type Work = GameInProgress<G>;

    fn bindings(&self) -> Vec<Binding<Action<G>>> {
        let enter = if self.game.position().is_over() {
            Binding::new(Key::Enter, Action::NewGame, "play again")
        } else {
            Binding::new(Key::Enter, Action::Pick(self.cursor), V::PICK_LABEL)
        };
        let mut bindings = self.engine_bindings();
        bindings.extend([
            Binding::arrows(Action::MoveCursor, "move"),
            enter,
            Binding::new('t', Action::TypeMove, "type"),
            Binding::new('u', Action::Undo, "undo"),
            Binding::new('n', Action::NewGame, "new"),
            Binding::settings(),
        ]);
        if !G::BOARDS.is_empty() {
            bindings.push(Binding::new('p', Action::NextBoard, "board"));
        }
        bindings.extend([
            Binding::new('v', Action::ToggleAnalysis, "analysis"),
            Binding::new('i', Action::Hint, "hint"),
            Binding::pair([Key::Char(','), Key::Char('.')], Action::Review, "review"),
        ]);
        for report in V::reports() {
            let Report { key, label, .. } = report;
            bindings.push(Binding::new(key, Action::Report(report), label));
        }
        bindings.extend([
            Binding::open(),
            Binding::save(),
            Binding::digits(Action::Digit, V::DIGIT_LABEL),
        ]);
        bindings
    }

    fn act(&mut self, action: Action<G>, context: &mut Context) -> Reply<Field> {
        let move_prompt = || Prompt::new(Field::Move, G::move_question());
        match action {
            Action::MoveCursor(direction) => self.move_cursor(direction),
            Action::Pick(cell) => self.pick(cell, context)?,
            Action::TypeMove => return Ok(Some(move_prompt())),
            Action::Digit(digit) => return Ok(Some(move_prompt().begun_with(digit))),
            Action::Undo => self.undo(context),
            Action::Review(step) => self.review(step, context),
            Action::NewGame => self.begin(&self.game.position().new_game(), context),
            Action::NextBoard => self.next_board(context)?,
            Action::Pause => self.set_paused(true, context),
            Action::GoOn => self.set_paused(false, context),
            Action::ToggleAnalysis => self.toggle_analysis(context),
            Action::Hint => self.start_hint(context),
            Action::Report(report) => self.start_report(report, context),
        }
        Ok(None)
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        match field {
            Field::Move => {
                let position = self.game.position();
                let chosen = position.read_move(text, &G::Notation::default())?;
                self.play_own_move(chosen, context)?;
            }
            Field::Game => self.begin(&G::read(text, &G::Options::default())?, context),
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

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Game)
    }

    fn file(&self) -> Option<ProblemFile> {
        Some(ProblemFile {
            usual_name: V::RECORD_NAME,
            text: self.game.whole_game().record(None),
        })
    }

    fn work(&self) -> Option<GameInProgress<G>> {
        let whole_game = self.game.whole_game();
        let is_unfinished = whole_game.has_begun() && !whole_game.is_over();
        is_unfinished.then(|| self.game.clone())
    }

    fn restore(&mut self, game: GameInProgress<G>, context: &mut Context) -> Result<()> {
        self.game.players = game.players.clone();
        self.begin(game.position(), context);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
        Job::poll(self, |screen| &mut screen.analysis_job, context);
        if self.beat.is_at_end() {
            self.beat.go(0);
            self.start_thinking(context);
        }
    }

    fn busy(&self) -> Option<String> {
        let job = self.job.as_ref().or(self.analysis_job.as_ref())?;
        Some(job.status())
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.beat)
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Action<G>> {
        self.cell_at(place, area).map(Action::Pick)
    }
}
