//! The Sudoku screen: play a grid, or watch backtracking fill it. `state` is what it holds and
//! does, and this file its keys.

mod game;
mod state;
mod work;

use crate::grid::Direction;
use crate::notation::Result;
use crate::problems::sudoku::{Method, Sudoku};
use crate::session::domains::sudoku::Request;
use crate::session::setting::Whole;
use crate::session::{Configurable, Setting};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, ProblemFile, Prominence, Prompt, Reply,
    Screen, Step,
};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use state::{Mode, SudokuScreen};
use work::{Grids, Saved};

/// The nine digits, and 0 to clear a cell.
const CHOICES: usize = 10;

pub(crate) enum Action {
    Move(Direction),
    /// 0 clears the cell.
    Write(u8),
    PointAt(u8),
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

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new(
        "Sudoku",
        "Sudoku",
        SudokuScreen::usual,
        SudokuScreen::opened,
    )
}

impl SudokuScreen {
    fn playing_bindings(&self) -> Vec<Binding<Action>> {
        let Grids { givens, played } = self.game.grids;
        let mut bindings = Vec::new();
        if self.job.is_some() {
            bindings.push(Binding::new(Key::Esc, Action::Back, phrase!("cancel")));
        }
        bindings.push(Binding::arrows(
            Action::Move,
            phrase!("the cursor" => "move"),
        ));
        if self.game.can_write() {
            let digit = played.digits[self.game.cursor].max(1);
            bindings.push(Binding::new(
                Key::Enter,
                Action::PointAt(digit),
                phrase!("a digit" => "write"),
            ));
            bindings.push(Binding::new('f', Action::Solve, phrase!("solve")));
        } else {
            bindings.push(
                Binding::new(Key::Enter, Action::Solve, phrase!("solve")).also('f', Action::Solve),
            );
        }
        let edit = if self.game.edits_givens {
            Binding::new('e', Action::ToggleEditing, phrase!("a Sudoku" => "play"))
        } else {
            Binding::new('e', Action::ToggleEditing, phrase!("edit"))
                .described(phrase!("edit the givens"))
        };
        let watch = Action::Watch;
        bindings.extend([
            Binding::new(
                'v',
                watch(Control::Jump(Step::Back)),
                phrase!("watch them" => "steps"),
            )
            .also('.', watch(Control::Step(Step::Forward)))
            .also(Key::SPACE, watch(Control::RunOrPause)),
            Binding::new('i', Action::Hint, phrase!("hint")),
            Binding::new('n', Action::NewPuzzle, phrase!("new")).described(phrase!("new puzzle")),
            Binding::new('u', Action::Undo, phrase!("undo")),
            Binding::digits(Action::Write, phrase!("a digit" => "write")),
            Binding::new('t', Action::TypePuzzle, phrase!("type"))
                .described(phrase!("type a puzzle")),
            edit,
        ]);
        if played != givens {
            bindings.push(Binding::new('r', Action::Reset, phrase!("reset")));
        }
        if self.can_compare_further() {
            let compare = Binding::new('c', Action::Compare, phrase!("compare"));
            bindings.push(compare.described(phrase!("compare to the end")));
        }
        bindings.extend([Binding::settings(), Binding::open(), Binding::save()]);
        bindings
    }

    fn watching_bindings(&self) -> Vec<Binding<Action>> {
        let [run, step, ends, speed] = self.playback.controls(Action::Playback);
        let jump = |step| Action::Playback(Control::Jump(step));
        let enter = if self.playback.is_at_end() {
            Binding::new(Key::Enter, jump(Step::Back), phrase!("start again"))
        } else {
            Binding::new(Key::Enter, jump(Step::Forward), phrase!("solve"))
        };
        vec![
            Binding::left_right(
                |step| Action::Playback(Control::Step(step)),
                phrase!("step"),
            ),
            run,
            Binding::new(Key::Esc, Action::Back, phrase!("back")),
            Binding::new('p', Action::WatchOtherSearch, phrase!("other search")),
            enter,
            step.shown(Prominence::Never),
            ends,
            speed,
        ]
    }
}

fn choosing_bindings(digit: u8) -> Vec<Binding<Action>> {
    let point = |step: Step| Action::PointAt(step.wrapping(digit.into(), CHOICES) as u8);
    vec![
        Binding::left_right(point, phrase!("choose")),
        Binding::new(
            Key::Enter,
            Action::Write(digit),
            phrase!("a digit" => "write"),
        ),
        Binding::new(Key::Esc, Action::Back, phrase!("back")),
        Binding::digits(Action::Write, phrase!("a digit" => "write")),
    ]
}

impl Screen for SudokuScreen {
    type Action = Action;
    type Field = Field;
    type Work = Saved;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.mode {
            Mode::Playing => self.playing_bindings(),
            Mode::Choosing { digit } => choosing_bindings(digit),
            Mode::Watching(_) => self.watching_bindings(),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        let givens = self.game.grids.givens;
        match action {
            Action::Move(direction) => self.game.move_cursor(direction),
            Action::Write(digit) => {
                self.game.write(digit)?;
                self.game_changed(context);
            }
            Action::PointAt(digit) => self.mode = Mode::Choosing { digit },
            Action::Solve => self.solve(context),
            Action::Hint => self.hint(context),
            Action::Undo if self.game.can_undo() => {
                self.game.undo();
                self.game_changed(context);
            }
            Action::Undo => context.say_nothing_to_undo(),
            Action::Reset => self.change(Grids::unplayed(givens), context),
            Action::ToggleEditing => self.game.edits_givens = !self.game.edits_givens,
            Action::NewPuzzle => self.generate(context.seed(), context),
            Action::TypePuzzle => {
                let question = phrase!("Type or paste 81 digits, with 0 or . for a gap.");
                let prompt = Prompt::new(Field::Puzzle, question);
                return Ok(Some(prompt.suggesting(givens)));
            }
            Action::Compare => self.compare(context),
            Action::Watch(first) => self.watch(first, context),
            Action::WatchOtherSearch => {
                self.request.watch(match self.request.watched {
                    Method::Mrv => Method::Backtrack,
                    Method::Backtrack | Method::Auto => Method::Mrv,
                });
                self.watch(Control::Jump(Step::Back), context);
            }
            Action::Playback(control) => self.playback.apply(control),
            Action::Back => match &self.job {
                Some(job) => job.stop(),
                None => self.mode = Mode::Playing,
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
        let change_request = |screen: &mut Self, request, _: &mut Context| {
            screen.request = request;
            Ok(())
        };
        let generate = |screen: &mut Self, seed, context: &mut Context| {
            if let Some(Whole(seed)) = seed {
                screen.generate(seed, context);
            }
            Ok(())
        };
        let mut rows = MenuRow::all(Request::settings(), self.request, change_request);
        let seed = MenuRow::new(seed_setting(), None, generate);
        rows.push(seed.in_force(phrase!("any"), phrase!("a new one each time")));
        rows
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        match field {
            Field::Puzzle => {
                let puzzle = context.told(Sudoku::read(text)?);
                self.change(Grids::unplayed(puzzle), context);
            }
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

    fn work(&self) -> Option<Saved> {
        Some(Saved {
            grids: self.game.grids,
            request: self.request,
        })
    }

    fn restore(&mut self, saved: Saved, context: &mut Context) -> Result<()> {
        self.request = Request {
            puzzle: self.request.puzzle,
            ..saved.request
        };
        // Two changes, so that undo takes back the digits before it takes back the puzzle.
        self.change(Grids::unplayed(saved.grids.givens), context);
        self.change(saved.grids, context);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
        Job::poll(self, |screen| &mut screen.study_job, context);
    }

    fn busy(&self) -> Option<String> {
        let job = self.job.as_ref().or(self.study_job.as_ref())?;
        Some(job.status())
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        matches!(self.mode, Mode::Watching(_)).then_some(&mut self.playback)
    }
}

type Seed = Option<Whole<0, { u64::MAX }>>;

fn seed_setting() -> Setting<Seed> {
    Setting::new(
        "seed",
        phrase!("Generates the puzzle that this number stands for."),
        |seed: &Seed| *seed,
        |seed, typed| *seed = typed,
    )
}
