//! What the Sudoku screen holds, and the jobs that it runs.

use super::game::{Game, Hint};
use super::work::Grids;
use crate::budget::Budget;
use crate::notation::{Error, Result};
use crate::present::domains::sudoku as present;
use crate::present::draw::Ink;
use crate::problems::sudoku::{Event, Method, Solved, Sudoku, cell_name};
use crate::search::Status;
use crate::session::Opening;
use crate::session::domains::sudoku::Request;
use crate::tui::framework::{Context, Control, Job, Playback};
use crate::tui::views::sudoku::{Activity, SudokuView};

const USUAL_SEED: u64 = 4;
/// A longer search is shown only this far.
const MAX_EVENTS: usize = 200_000;
/// How far the searches are compared without being asked.
const NODES_UNASKED: u64 = 200_000;

/// What is known of the givens.
struct Study {
    answer: Solved,
    /// Each textbook search's result.
    compared: Vec<Solved>,
}

impl Study {
    fn of(givens: &Sudoku, budget: &Budget) -> Self {
        let brief = Budget {
            nodes: Some(NODES_UNASKED),
            ..budget.clone()
        };
        Self {
            answer: givens.solve(Method::Auto, budget, &mut |_| ()),
            compared: compare(givens, &brief),
        }
    }
}

fn compare(givens: &Sudoku, budget: &Budget) -> Vec<Solved> {
    let solve = |method| givens.solve(method, budget, &mut |_| ());
    [Method::Backtrack, Method::Mrv].map(solve).into()
}

fn solution(givens: &Sudoku, budget: &Budget) -> Result<Sudoku> {
    let answer = givens.solve(Method::Auto, budget, &mut |_| ());
    match answer.solution {
        Some(solution) => Ok(solution),
        None => Err(Error::new(present::verdict(&answer))),
    }
}

pub(super) struct Recording {
    events: Vec<Event>,
    end: Solved,
}

pub(super) enum Mode {
    Playing,
    /// `digit` is the one pointed at, or 0 to clear the cell.
    Choosing {
        digit: u8,
    },
    Watching(Recording),
}

pub(crate) struct SudokuScreen {
    pub(super) game: Game,
    /// The search to watch, and what a new puzzle aims for.
    pub(super) request: Request,
    pub(super) mode: Mode,
    pub(super) playback: Playback,
    study: Option<Study>,
    /// What the user asked for.
    pub(super) job: Option<Job<Self>>,
    pub(super) study_job: Option<Job<Self>>,
}

impl SudokuScreen {
    fn new(request: Request) -> Self {
        Self {
            game: Game::new(request.puzzle),
            request,
            mode: Mode::Playing,
            playback: Playback::default(),
            study: None,
            job: None,
            study_job: None,
        }
    }

    /// Its puzzle is always the same, and too easy to need a job.
    pub(super) fn usual() -> Self {
        let mut request = Request::default();
        request.puzzle = request.generate(USUAL_SEED);
        Self {
            study: Some(Study::of(&request.puzzle, &Budget::default())),
            ..Self::new(request)
        }
    }

    pub(super) fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let mut screen = Self::new(opening.request()?);
        screen.start_study(context);
        Some(screen)
    }

    fn start_study(&mut self, context: &Context) {
        let givens = self.request.puzzle;
        let work = move |budget: &Budget| Ok(Study::of(&givens, budget));
        let show = |screen: &mut Self, study, _: &mut Context| screen.study = Some(study);
        self.study = None;
        self.study_job = Job::start(context, phrase!("Checking the givens"), work, show);
    }

    /// Drops the results that a change to the game has outdated.
    pub(super) fn game_changed(&mut self, context: &Context) {
        if self.game.grids.givens != self.request.puzzle {
            self.request.puzzle = self.game.grids.givens;
            self.start_study(context);
        }
        self.mode = Mode::Playing;
        self.job = None;
    }

    pub(super) fn change(&mut self, grids: Grids, context: &Context) {
        self.game.change(grids);
        self.game_changed(context);
    }

    pub(super) fn generate(&mut self, seed: u64, context: &Context) {
        let request = self.request;
        let work = move |_: &Budget| Ok(request.generate(seed));
        let show = |screen: &mut Self, puzzle, context: &mut Context| {
            screen.change(Grids::unplayed(puzzle), context);
        };
        self.job = Job::start(context, phrase!("Making a puzzle"), work, show);
    }

    pub(super) fn solve(&mut self, context: &Context) {
        let givens = self.game.grids.givens;
        let work = move |budget: &Budget| solution(&givens, budget);
        let show = move |screen: &mut Self, played, context: &mut Context| {
            if screen.game.grids.played == played {
                return context.say(Ink::Good, phrase!("It is solved already."));
            }
            screen.change(Grids { givens, played }, context);
        };
        self.job = Job::start(context, phrase!("Solving"), work, show);
    }

    pub(super) fn hint(&mut self, context: &Context) {
        let Grids { givens, played } = self.game.grids;
        // The player may be on the way to another solution than the solver's own.
        let work =
            move |budget: &Budget| solution(&played, budget).or_else(|_| solution(&givens, budget));
        let show = |screen: &mut Self, solution, context: &mut Context| {
            let Hint { cell, digit } = screen.game.hint(solution);
            context.say(
                Ink::Good,
                tr!("Hint: {} is {digit}.", cell_name(cell), digit),
            );
        };
        self.job = Job::start(context, phrase!("Looking for a hint"), work, show);
    }

    /// Whether a limit cut the comparison short, so that there is more to learn by asking.
    pub(super) fn can_compare_further(&self) -> bool {
        let is_stopped = |solved: &Solved| matches!(solved.status, Status::Stopped(_));
        let study = self.study.as_ref();
        study.is_some_and(|study| study.compared.iter().any(is_stopped))
    }

    pub(super) fn compare(&mut self, context: &Context) {
        let givens = self.request.puzzle;
        let work = move |budget: &Budget| Ok(compare(&givens, budget));
        let show = |screen: &mut Self, compared, _: &mut Context| {
            if let Some(study) = &mut screen.study {
                study.compared = compared;
            }
        };
        self.job = Job::start(context, phrase!("Backtracking"), work, show);
    }

    /// Records the chosen search, and then applies `first` to the recording.
    pub(super) fn watch(&mut self, first: Control, context: &Context) {
        let request = self.request;
        let work = move |budget: &Budget| {
            let mut events = Vec::new();
            let end = request.puzzle.solve(request.watched, budget, &mut |event| {
                if events.len() < MAX_EVENTS {
                    events.push(event);
                }
            });
            Ok(Recording { events, end })
        };
        let show = move |screen: &mut Self, recording: Recording, _: &mut Context| {
            // The last step is the search's return.
            screen.playback = Playback::new(recording.events.len() + 1);
            screen.playback.apply(first);
            screen.mode = Mode::Watching(recording);
        };
        self.job = Job::start(context, phrase!("Backtracking"), work, show);
    }

    fn activity(&self) -> Activity<'_> {
        let cursor = self.game.cursor;
        match &self.mode {
            Mode::Watching(Recording { events, end }) => Activity::Watching {
                done: &events[..self.playback.at.min(events.len())],
                playback: &self.playback,
                end: self.playback.is_at_end().then_some(end),
            },
            &Mode::Choosing { digit } => Activity::Choosing { cursor, digit },
            Mode::Playing if self.game.edits_givens => Activity::Editing { cursor },
            Mode::Playing => Activity::Playing { cursor },
        }
    }

    pub(super) fn sudoku_view(&self) -> SudokuView<'_> {
        let study = self.study.as_ref();
        SudokuView {
            givens: &self.game.grids.givens,
            played: &self.game.grids.played,
            answer: study.map(|study| &study.answer),
            activity: self.activity(),
            watched: match &self.mode {
                Mode::Watching(recording) => recording.end.method,
                Mode::Playing | Mode::Choosing { .. } => self.request.watched,
            },
            compared: study.map_or(&[], |study| &study.compared),
        }
    }
}
