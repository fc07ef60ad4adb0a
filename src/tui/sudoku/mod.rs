//! The Sudoku screen: play a grid, or watch backtracking fill it.

mod view;

use super::job::Job;
use super::keys::{ARROWS, Binding, Key};
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work, whole, work};
use crate::budget::Budget;
use crate::grid::Grid;
use crate::notation::{Named, Result};
use crate::present::domains::sudoku as present;
use crate::present::draw::Ink;
use crate::present::words::sentence;
use crate::problems::sudoku::{Event, Method, Solved, Sudoku, cell_name};
use crate::random::Random;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const GRID: Grid = Grid::new(9, 9);
const MAX_EVENTS: usize = 200_000;

pub(super) struct SudokuScreen {
    givens: Sudoku,
    /// The givens and the player's digits.
    grid: Sudoku,
    answer: Solved,
    cursor: usize,
    edits_givens: bool,
    method: Method,
    target_givens: usize,
    earlier: Vec<[Sudoku; 2]>,
    /// The steps of the search being watched.
    events: Option<Vec<Event>>,
    /// Plain backtracking's result, and that with fewest candidates first.
    compared: Option<[Solved; 2]>,
    playback: Playback,
    job: Option<Job<Self>>,
}

impl Default for SudokuScreen {
    fn default() -> Self {
        Self::new(Sudoku::generate(30, &mut Random::new(4)), Method::Mrv)
    }
}

fn answer(givens: &Sudoku) -> Solved {
    givens.solve(Method::Auto, &Budget::default(), &mut |_| ())
}

impl SudokuScreen {
    pub fn new(givens: Sudoku, method: Method) -> Self {
        let method = if method == Method::Auto {
            Method::Mrv
        } else {
            method
        };
        Self {
            givens,
            grid: givens,
            answer: answer(&givens),
            cursor: GRID.centre(),
            edits_givens: false,
            method,
            target_givens: 30,
            earlier: Vec::new(),
            events: None,
            compared: None,
            playback: Playback::default(),
            job: None,
        }
    }

    fn show(&mut self, [givens, grid]: [Sudoku; 2]) {
        if givens != self.givens {
            (self.answer, self.compared) = (answer(&givens), None);
        }
        (self.givens, self.grid, self.events, self.job) = (givens, grid, None, None);
    }

    fn change(&mut self, givens: Sudoku, grid: Sudoku) {
        self.earlier.push([self.givens, self.grid]);
        self.show([givens, grid]);
    }

    fn write(&mut self, digit: u8, context: &mut Context) {
        let (mut givens, mut grid) = (self.givens, self.grid);
        if givens.digits[self.cursor] != 0 && !self.edits_givens {
            return context.say(Ink::Bad, "That digit is given. Press e to edit the givens.");
        }
        grid.digits[self.cursor] = digit;
        if self.edits_givens {
            givens.digits[self.cursor] = digit;
            self.cursor = (self.cursor + 1) % 81;
        }
        self.change(givens, grid);
    }

    /// Runs both textbook searches, and records the chosen one if it is to be watched.
    fn search(&mut self, watch: Option<Key>, context: &Context) {
        let (givens, method) = (self.givens, self.method);
        let work = move |budget: &Budget| {
            let mut events = Vec::new();
            let results = [Method::Backtrack, Method::Mrv].map(|each| {
                givens.solve(each, budget, &mut |event| {
                    events.extend((each == method && events.len() < MAX_EVENTS).then_some(event))
                })
            });
            Ok((results, events))
        };
        self.job = Job::start(
            context,
            "Backtracking",
            work,
            move |screen: &mut Self, (results, events): (_, Vec<Event>), _| {
                (screen.compared, screen.playback, screen.events) = (
                    Some(results),
                    Playback::new(events.len()),
                    watch.map(|_| events),
                );
                watch.map(|key| screen.playback.key(key));
            },
        );
    }
}

impl Screen for SudokuScreen {
    fn bindings(&self) -> Vec<Binding> {
        if self.events.is_some() {
            return [
                self.playback.bindings(),
                vec![("p", "other search"), ("Esc", "back")],
            ]
            .concat();
        }
        let stop = self.job.iter().map(|_| ("Esc", "cancel")).collect();
        let edit = ("e", if self.edits_givens { "play" } else { "edit" });
        let usual = [
            (ARROWS, "move"),
            ("0-9", "write"),
            ("Enter", "solve"),
            ("v", "steps"),
            ("c", "compare"),
            ("n", "new"),
            ("t", "type"),
            ("i", "hint"),
            ("u", "undo"),
            ("r", "reset"),
            edit,
            ("a", "settings"),
            ("o", "open"),
            ("w", "save"),
            ("Space", "run steps"),
            (".", "first step"),
        ];
        [stop, usual.to_vec()].concat()
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        match (key, self.answer.solution) {
            _ if self.events.is_some() && self.playback.key(key) => {}
            (Key::Esc, _) if self.job.is_some() => self.job.iter().for_each(Job::stop),
            (Key::Esc, _) => self.events = None,
            (Key::Arrow(direction), _) => self.cursor = GRID.nudged(self.cursor, direction),
            (Key::Char(digit @ '0'..='9'), _) => self.write(digit as u8 - b'0', context),
            (Key::Enter | Key::Char('i'), None) => {
                context.say(Ink::Bad, sentence(&present::verdict(&self.answer)))
            }
            (Key::Enter, Some(solution)) => self.change(self.givens, solution),
            (Key::Char('i'), Some(solution)) => {
                // The player may be on the way to another solution than the one in hand.
                let solution = answer(&self.grid).solution.unwrap_or(solution);
                let wrong = (0..81).find(|cell| {
                    self.grid.digits[*cell] != 0
                        && self.grid.digits[*cell] != solution.digits[*cell]
                });
                self.cursor = wrong
                    .or((self.cursor..81)
                        .chain(0..81)
                        .find(|cell| self.grid.digits[*cell] == 0))
                    .unwrap_or(self.cursor);
                context.say(
                    Ink::Good,
                    format!(
                        "Hint: {} is {}.",
                        cell_name(self.cursor),
                        solution.digits[self.cursor]
                    ),
                );
            }
            (Key::Char('p'), _) => {
                self.method = if self.method == Method::Mrv {
                    Method::Backtrack
                } else {
                    Method::Mrv
                };
                self.search(Some(Key::Home), context);
            }
            (Key::Char('c'), _) => self.search(None, context),
            (Key::Char('n'), _) => {
                let givens = Sudoku::generate(self.target_givens, &mut context.random);
                self.change(givens, givens);
            }
            (Key::Char('t'), _) => context.ask(
                "problem",
                "Type or paste 81 digits, with 0 or . for a gap.",
                self.givens,
            ),
            (Key::Char('r'), _) => self.change(self.givens, self.givens),
            (Key::Char('e'), _) => self.edits_givens = !self.edits_givens,
            (Key::Char('u'), _) => match self.earlier.pop() {
                Some(grids) => self.show(grids),
                None => context.say(Ink::Plain, "There is nothing to undo."),
            },
            _ => self.search(Some(key), context),
        }
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.draw(area, frame);
    }

    fn status(&self) -> (Ink, String) {
        let clash = std::iter::once(self.cursor)
            .chain(0..81)
            .find_map(|cell| self.grid.clash(cell).map(present::clash));
        match (
            self.events
                .as_ref()
                .map(|events| self.playback.at.checked_sub(1).map(|step| events[step])),
            clash,
        ) {
            (Some(None), _) => (
                Ink::Plain,
                "Press . for the first step, or Space to run.".into(),
            ),
            (Some(Some(event)), _) => (
                match event {
                    Event::Place { candidates, .. } if candidates.count() == 1 => Ink::Plain,
                    Event::Place { .. } => Ink::Waiting,
                    Event::TakeBack { .. } => Ink::Bad,
                },
                present::step(event),
            ),
            (None, Some(clash)) => (Ink::Bad, format!("Clash: {clash}.")),
            _ if !self.grid.digits.contains(&0) => (Ink::Good, "Solved.".into()),
            _ => (
                Ink::Plain,
                "Type 1 to 9 to fill the cell, and 0 to clear it.".into(),
            ),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        vec![
            Setting::new(
                "search",
                self.method,
                &["backtrack", "mrv"],
                "The search to watch. mrv adds forward checking and takes the cell with the fewest candidates.",
            ),
            Setting::new(
                "givens",
                self.target_givens,
                &["24", "27", "30", "36", "45"],
                "How many digits a new puzzle aims to give.",
            ),
            Setting::new(
                "seed",
                "",
                &[],
                "Generates the puzzle that this number stands for.",
            ),
        ]
    }

    fn set(&mut self, name: &str, value: &str, _: &mut Context) -> Result<()> {
        match name {
            "search" => {
                self.method = Some(Method::from_name(name, value)?)
                    .filter(|method| *method != Method::Auto)
                    .unwrap_or(Method::Mrv)
            }
            "givens" => self.target_givens = whole(name, value, 17..=81)?,
            "played" => self.change(self.givens, Sudoku::parse(value)?),
            _ => {
                let givens = if name == "seed" {
                    Sudoku::generate(
                        self.target_givens,
                        &mut Random::new(whole(name, value, 0..=usize::MAX)? as u64),
                    )
                } else {
                    Sudoku::parse(value)?
                };
                self.change(givens, givens);
            }
        }
        Ok(())
    }

    fn work(&self) -> Work {
        work([
            ("problem", self.givens.to_string()),
            ("played", self.grid.to_string()),
        ])
    }

    fn file(&self) -> Option<(&'static str, String)> {
        Some(("sudoku.txt", self.grid.drawn()))
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        self.events.as_ref().map(|_| &mut self.playback)
    }
}
