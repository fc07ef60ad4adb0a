//! The screen of any board game. `state` is what it holds and does, and this file its keys.

mod draw;
mod menu;
mod notes;
mod opponents;
mod state;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use state::GameScreen;

use crate::games::position_tree::USUAL_DEPTH;
use crate::grid::Direction;
use crate::language::translated;
use crate::notation::Result;
use crate::present::Document;
use crate::present::games::{GameWording, record};
use crate::session::Opening;
use crate::session::games::{GameInProgress, Humans, Opponent};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Job, Key, MenuRow, Playback, ProblemFile, Prompt, Reply, Screen, Step,
};
use crate::tui::views::game::{BoardView, Report};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use state::Focus;
use study::StudyAction;

pub(crate) enum Action<G> {
    MoveCursor(Direction),
    /// Enter or a click on a cell.
    Pick(usize),
    /// Puts back a piece that was picked up.
    DropMove,
    GoToOpponents,
    PointAt(Opponent),
    PlayAgainst(Opponent),
    GoToBoard,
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
    Study(StudyAction),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Move,
    /// A position or a record.
    Game,
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub fn entry() -> ScreenEntry {
        ScreenEntry::new(V::ID, V::TITLE, Self::usual, Self::opened)
    }

    pub fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let game: GameInProgress<G> = opening.request()?;
        if !V::is_screen_for(game.position()) {
            return None;
        }
        let mut screen = Self::new(game);
        screen.refresh(context);
        Some(screen)
    }

    fn enter_binding(&self) -> Binding<Action<G>> {
        let is_at_rest = self.job.is_none() && !self.beat.is_running;
        if self.game.position().is_over() {
            Binding::new(Key::Enter, Action::NewGame, phrase!("play again"))
        } else if self.engine_is_due() && is_at_rest {
            Binding::new(Key::Enter, Action::GoOn, phrase!("let it move"))
        } else {
            Binding::new(
                Key::Enter,
                Action::Pick(self.cursor),
                translated(V::PICK_LABEL),
            )
        }
    }

    /// The keys that need a game that is not over.
    fn playing_bindings() -> Vec<Binding<Action<G>>> {
        let mut bindings = vec![
            Binding::new('i', Action::Hint, phrase!("hint")).described(phrase!("suggest a move")),
            Binding::new(
                'v',
                Action::ToggleAnalysis,
                phrase!("a key in a game" => "analysis"),
            )
            .described(phrase!("show or hide what each move is worth")),
            Binding::new(
                'T',
                Action::Study(StudyAction::OpenTree(USUAL_DEPTH)),
                phrase!("a key in a game" => "tree"),
            )
            .described(phrase!("step through the game tree from here")),
            Binding::new('M', Action::Study(StudyAction::OpenMcts), "MCTS")
                .described(phrase!("step through Monte Carlo tree search")),
        ];
        for report in V::reports() {
            let Report {
                key,
                label,
                description,
                ..
            } = report;
            bindings.push(Binding::new(key, Action::Report(report), label).described(description));
        }
        bindings.extend([
            Binding::new('t', Action::TypeMove, phrase!("type")).described(phrase!("type a move")),
            Binding::digits(Action::Digit, translated(V::DIGIT_LABEL)),
        ]);
        bindings
    }

    /// The keys that stop the engines and let them go on.
    fn engine_bindings(&self) -> Vec<Binding<Action<G>>> {
        let mut bindings = Vec::new();
        if self.job.is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Pause, phrase!("stop")));
        }
        let is_watching = self.game.players.humans == Humans::None;
        if self.engine_is_due() || is_watching && !self.game.position().is_over() {
            if self.job.is_some() || self.beat.is_running {
                bindings.push(Binding::new(Key::SPACE, Action::Pause, phrase!("pause")));
            } else {
                bindings.push(Binding::new(Key::SPACE, Action::GoOn, phrase!("go on")));
            }
        }
        bindings
    }
}

fn opponent_bindings<G>(pointed_at: Opponent) -> Vec<Binding<Action<G>>> {
    let all = Opponent::ALL;
    let place = all.iter().position(|opponent| *opponent == pointed_at);
    let point = |step: Step| {
        let next = place.unwrap_or(0).saturating_add_signed(step.offset());
        Action::PointAt(all.get(next).copied().unwrap_or(pointed_at))
    };
    vec![
        Binding::new(
            Key::Arrow(Direction::Left),
            Action::GoToBoard,
            phrase!("board"),
        )
        .also(Key::Esc, Action::GoToBoard),
        Binding::up_down(point, phrase!("choose")),
        Binding::new(
            Key::Enter,
            Action::PlayAgainst(pointed_at),
            phrase!("begin a game" => "play"),
        ),
    ]
}

impl<G: GameWording, V: BoardView<G>> Screen for GameScreen<G, V> {
    type Action = Action<G>;
    type Field = Field;
    type Work = GameInProgress<G>;

    fn bindings(&self) -> Vec<Binding<Action<G>>> {
        if let Some(study) = &self.study {
            let bindings = study.bindings().into_iter();
            return bindings.map(|binding| binding.map(Action::Study)).collect();
        }
        if let Focus::Opponent(pointed_at) = self.focus {
            return opponent_bindings(pointed_at);
        }
        let mut bindings = self.engine_bindings();
        if self.view.has_half_made_move() {
            let drop = Binding::new(Key::Esc, Action::DropMove, phrase!("put back"));
            bindings.insert(0, drop.described(phrase!("put the piece back")));
        }
        bindings.extend([
            Binding::arrows(Action::MoveCursor, phrase!("move")),
            self.enter_binding(),
            Binding::new('u', Action::Undo, phrase!("a key in a game" => "undo"))
                .described(phrase!("take back your move")),
        ]);
        if self.game.whole_game().differs_from_new_game() {
            bindings.push(
                Binding::new('n', Action::NewGame, phrase!("a key in a game" => "new"))
                    .described(phrase!("start a new game")),
            );
        }
        if !self.game.position().is_over() {
            bindings.extend(Self::playing_bindings());
        }
        let opponents = Binding::new('d', Action::GoToOpponents, phrase!("opponent"));
        bindings.push(opponents.described(phrase!("choose your opponent")));
        if V::BOARDS.len() > 1 {
            let next_board = Binding::new('p', Action::NextBoard, phrase!("board"));
            bindings.push(next_board.described(phrase!("play on the next size of board")));
        }
        if self.game.moves_in_all() > 0 {
            let review = Binding::pair(
                [Key::Char(','), Key::Char('.')],
                Action::Review,
                phrase!("a key in a game" => "review"),
            );
            bindings.push(
                review
                    .each_described([phrase!("review: a move back"), phrase!("review: a move on")]),
            );
        }
        bindings.extend([
            Binding::settings(),
            Binding::open(),
            Binding::save(),
            Binding::export(),
        ]);
        bindings
    }

    fn act(&mut self, action: Action<G>, context: &mut Context) -> Reply<Field> {
        let move_prompt = || Prompt::new(Field::Move, G::move_question());
        match action {
            Action::MoveCursor(direction) => self.move_cursor(direction),
            Action::Pick(cell) => self.pick(cell, context)?,
            Action::DropMove => self.view = V::default(),
            Action::GoToOpponents => self.go_to_opponents(),
            Action::PointAt(opponent) => self.focus = Focus::Opponent(opponent),
            Action::PlayAgainst(opponent) => self.play_against(opponent, context),
            Action::GoToBoard => self.focus = Focus::Board,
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
            Action::Study(action) => self.act_in_study(action, context),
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
            Field::Game => {
                let options = G::Options::default();
                self.begin(&G::read(text, &options)?, context);
                context.tell(G::account_of(text, &options).paragraphs());
            }
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        match &self.study {
            Some(study) => study.draw::<V>(area, frame),
            None => self.draw(area, frame),
        }
    }

    fn status(&self) -> Line {
        match &self.study {
            Some(study) => study.status(),
            None => self.status_line(),
        }
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        self.menu_rows()
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Game)
    }

    fn file(&self) -> Option<ProblemFile> {
        let record = self.game.whole_game().record(None);
        Some(ProblemFile {
            usual_name: V::RECORD_NAME,
            write: Box::new(|| record),
        })
    }

    fn export(&self) -> Document {
        match &self.study {
            Some(study) => study.export(),
            None => record::document(self.game.position()),
        }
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
        self.is_ascii = context.is_ascii;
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
        match &mut self.study {
            Some(study) => Some(&mut study.playback),
            None => Some(&mut self.beat),
        }
    }

    fn wants_mouse(&self) -> bool {
        self.study.is_none()
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Action<G>> {
        if self.study.is_some() {
            return None;
        }
        match self.opponent_at(place, area) {
            Some(opponent) => Some(Action::PlayAgainst(opponent)),
            None => self.cell_at(place, area).map(Action::Pick),
        }
    }
}
