//! The Sudoku screen: play a grid, or watch backtracking fill it.

mod game;
mod work;

use crate::budget::Budget;
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::present::domains::sudoku as present;
use crate::present::draw::Ink;
use crate::problems::sudoku::{Event, Method, Solved, Sudoku, cell_name};
use crate::session::domains::sudoku::Request;
use crate::session::setting::Whole;
use crate::session::{Configurable, Opening, Setting};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, ProblemFile, Prompt, Reply, Screen,
    Step,
};
use crate::tui::views::sudoku::{Activity, SudokuView};
use crate::tui::widgets::Line;
use game::Game;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use work::Grids;

const USUAL_SEED: u64 = 4;
/// A longer search is shown only this far.
const MAX_EVENTS: usize = 200_000;

pub(crate) enum Action {
    Move(Direction),
    /// 0 clears the cell.
    Write(u8),
    Solve,
    Hint,
    Undo,
    Reset,
    ToggleEditing,
    NewPuzzle,
    TypePuzzle,
    Compare,
    /// Records the search, and then does this to the recording.
    Watch(Control),
    WatchOtherSearch,
    Playback(Control),
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Puzzle,
}

pub(crate) struct SudokuScreen {
    game: Game,
    /// The search to watch, and what a new puzzle aims for.
    request: Request,
    /// The steps of the search being watched.
    events: Option<Vec<Event>>,
    playback: Playback,
    /// Each textbook search's result.
    compared: Vec<Solved>,
    job: Option<Job<Self>>,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new(
        "Sudoku",
        "Sudoku",
        SudokuScreen::usual,
        SudokuScreen::opened,
    )
}

impl SudokuScreen {
    fn new(request: Request) -> Self {
        Self {
            game: Game::new(request.puzzle),
            request,
            events: None,
            playback: Playback::default(),
            compared: Vec::new(),
            job: None,
        }
    }

    pub fn usual() -> Self {
        let mut request = Request::default();
        request.puzzle = request.generate(USUAL_SEED);
        Self::new(request)
    }

    pub fn opened(opening: &Opening, _context: &mut Context) -> Option<Self> {
        opening.request().map(Self::new)
    }

    /// Drops the results that a change to the game has outdated.
    fn game_changed(&mut self) {
        let givens = self.game.grids.givens;
        if givens != self.request.puzzle {
            self.request.puzzle = givens;
            self.compared.clear();
        }
        self.events = None;
        self.job = None;
    }

    fn change(&mut self, grids: Grids) {
        self.game.change(grids);
        self.game_changed();
    }

    fn solution(&self) -> Result<Sudoku> {
        match self.game.answer.solution {
            Some(solution) => Ok(solution),
            None => bail!("{}", present::verdict(&self.game.answer)),
        }
    }

    fn hint(&mut self, context: &mut Context) -> Result<()> {
        let digit = self.game.hint(self.solution()?);
        let cell = cell_name(self.game.cursor);
        context.say(Ink::Good, format!("Hint: {cell} is {digit}."));
        Ok(())
    }

    /// Runs both textbook searches. With `first`, the chosen one is then watched.
    fn search(&mut self, first: Option<Control>, context: &Context) {
        let request = self.request;
        let work = move |budget: &Budget| {
            let mut events = Vec::new();
            let mut results = Vec::new();
            for method in [Method::Backtrack, Method::Mrv] {
                results.push(request.puzzle.solve(method, budget, &mut |event| {
                    if method == request.watched && events.len() < MAX_EVENTS {
                        events.push(event);
                    }
                }));
            }
            Ok((results, events))
        };
        let show = move |screen: &mut Self, (results, events): (_, Vec<_>), _: &mut Context| {
            screen.compared = results;
            if let Some(control) = first {
                screen.playback = Playback::new(events.len());
                screen.playback.apply(control);
                screen.events = Some(events);
            }
        };
        self.job = Job::start(context, "Backtracking", work, show);
    }

    fn watch_other_search(&mut self, context: &Context) {
        self.request.watch(match self.request.watched {
            Method::Mrv => Method::Backtrack,
            Method::Backtrack | Method::Auto => Method::Mrv,
        });
        self.search(Some(Control::Jump(Step::Back)), context);
    }

    fn playing_bindings(&self) -> Vec<Binding<Action>> {
        let edit_label = if self.game.edits_givens {
            "play"
        } else {
            "edit"
        };
        vec![
            Binding::arrows(Action::Move, "move"),
            Binding::digits(Action::Write, "write"),
            Binding::new(Key::Enter, Action::Solve, "solve"),
            Binding::new('v', Action::Watch(Control::Jump(Step::Back)), "steps"),
            Binding::new('c', Action::Compare, "compare"),
            Binding::new('n', Action::NewPuzzle, "new"),
            Binding::new('t', Action::TypePuzzle, "type"),
            Binding::new('i', Action::Hint, "hint"),
            Binding::new('u', Action::Undo, "undo"),
            Binding::new('r', Action::Reset, "reset"),
            Binding::new('e', Action::ToggleEditing, edit_label),
            Binding::settings(),
            Binding::open(),
            Binding::save(),
            Binding::new(Key::SPACE, Action::Watch(Control::RunOrPause), "run steps"),
            Binding::new(
                '.',
                Action::Watch(Control::Step(Step::Forward)),
                "first step",
            ),
        ]
    }

    fn activity(&self) -> Activity<'_> {
        let cursor = self.game.cursor;
        match &self.events {
            Some(events) => Activity::Watching {
                done: &events[..self.playback.at],
                playback: &self.playback,
            },
            None if self.game.edits_givens => Activity::Editing { cursor },
            None => Activity::Playing { cursor },
        }
    }

    fn sudoku_view(&self) -> SudokuView<'_> {
        SudokuView {
            givens: &self.game.grids.givens,
            played: &self.game.grids.played,
            answer: &self.game.answer,
            activity: self.activity(),
            watched: self.request.watched,
            compared: &self.compared,
        }
    }
}

impl Screen for SudokuScreen {
    type Action = Action;
    type Field = Field;
    type Work = Grids;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.events.is_some() {
            bindings.extend(self.playback.controls(Action::Playback));
            bindings.push(Binding::new('p', Action::WatchOtherSearch, "other search"));
            bindings.push(Binding::new(Key::Esc, Action::Back, "back"));
            return bindings;
        }
        if self.job.is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Back, "cancel"));
        }
        bindings.extend(self.playing_bindings());
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        let givens = self.game.grids.givens;
        match action {
            Action::Move(direction) => self.game.move_cursor(direction),
            Action::Write(digit) => {
                self.game.write(digit)?;
                self.game_changed();
            }
            Action::Solve => {
                let played = self.solution()?;
                self.change(Grids { givens, played });
            }
            Action::Hint => self.hint(context)?,
            Action::Undo if self.game.can_undo() => {
                self.game.undo();
                self.game_changed();
            }
            Action::Undo => context.say_nothing_to_undo(),
            Action::Reset => self.change(Grids::unplayed(givens)),
            Action::ToggleEditing => self.game.edits_givens = !self.game.edits_givens,
            Action::NewPuzzle => {
                let puzzle = Sudoku::generate(self.request.givens, &mut context.random);
                self.change(Grids::unplayed(puzzle));
            }
            Action::TypePuzzle => {
                let question = "Type or paste 81 digits, with 0 or . for a gap.";
                return Ok(Some(
                    Prompt::new(Field::Puzzle, question).suggesting(givens),
                ));
            }
            Action::Compare => self.search(None, context),
            Action::Watch(first) => self.search(Some(first), context),
            Action::WatchOtherSearch => self.watch_other_search(context),
            Action::Playback(control) => self.playback.apply(control),
            Action::Back => match &self.job {
                Some(job) => job.stop(),
                None => self.events = None,
            },
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.sudoku_view().draw(area, frame);
    }

    fn status(&self) -> Line {
        self.sudoku_view().status()
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let mut rows = MenuRow::all(
            Request::settings(),
            self.request,
            |screen: &mut Self, request, _| {
                screen.request = request;
                Ok(())
            },
        );
        rows.push(MenuRow::new(
            seed_setting(),
            None,
            |screen: &mut Self, seed, _| {
                if let Some(Whole(seed)) = seed {
                    screen.change(Grids::unplayed(screen.request.generate(seed)));
                }
                Ok(())
            },
        ));
        rows
    }

    fn answer(&mut self, field: Field, text: &str, _: &mut Context) -> Reply<Field> {
        match field {
            Field::Puzzle => self.change(Grids::unplayed(Sudoku::parse(text)?)),
        }
        Ok(None)
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Puzzle)
    }

    fn file(&self) -> Option<ProblemFile> {
        let played = self.game.grids.played;
        Some(ProblemFile {
            usual_name: "sudoku.txt",
            write: Box::new(move || played.drawn()),
        })
    }

    fn work(&self) -> Option<Grids> {
        Some(self.game.grids)
    }

    fn restore(&mut self, grids: Grids, _: &mut Context) -> Result<()> {
        // Two changes, so that undo takes back the digits before it takes back the puzzle.
        self.change(Grids::unplayed(grids.givens));
        self.change(grids);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        self.events.is_some().then_some(&mut self.playback)
    }
}

type Seed = Option<Whole<0, { u64::MAX }>>;

fn seed_setting() -> Setting<Seed> {
    Setting::new(
        "seed",
        "Generates the puzzle that this number stands for.",
        |seed: &Seed| *seed,
        |seed, typed| *seed = typed,
    )
}
