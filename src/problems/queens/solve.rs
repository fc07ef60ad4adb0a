//! Carrying out a plan, once or many times.

use super::board::Board;
use super::plan::Plan;
use crate::budget::{Activity, Budget, Limit, Meter};
use crate::csp::{self, Attempt, PartialAssignment};
use crate::local::{self, Assignment, Run, Strategy};
use crate::random::Random;
use crate::search::Status;

const UNSOLVABLE_SIZES: [usize; 2] = [2, 3];
/// Its row, the counts of a row and four diagonals, and a place in a search's list of rows.
const BYTES_PER_QUEEN: usize = 7 * size_of::<u32>();

/// What a search has just done.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    /// Backtracking began, on an empty board.
    Started,
    /// Backtracking put a queen in the next column.
    Placed,
    /// Backtracking found no safe row, and took the last queen back.
    TakenBack,
    Local(local::Event),
}

impl Event {
    /// The mean conflicts of a genetic algorithm's population.
    pub fn mean_conflicts(self) -> Option<f64> {
        match self {
            Self::Local(local::Event::Generation { mean_conflicts }) => Some(mean_conflicts),
            _ => None,
        }
    }
}

/// An event, and the board after it.
pub(crate) struct Moment<'a> {
    pub event: Event,
    /// Each column's row.
    pub rows: &'a [u32],
    /// The pairs of queens that attack each other.
    pub conflicts: u64,
}

impl<'a> Moment<'a> {
    fn new(event: Event, board: &'a Board) -> Self {
        Self {
            event,
            rows: &board.rows,
            conflicts: board.conflicts(),
        }
    }
}

/// How one run ended.
pub(crate) struct Placed {
    pub status: Status,
    /// Each column's row, as the search left them.
    pub rows: Vec<u32>,
    pub conflicts: u64,
    pub steps: u64,
    pub restarts: u64,
}

/// The runs that ended one way.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tally {
    pub runs: u64,
    steps: u64,
}

impl Tally {
    pub fn mean_steps(self) -> Option<f64> {
        (self.runs > 0).then(|| self.steps as f64 / self.runs as f64)
    }
}

/// How many runs ended each way.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Trials {
    pub solved: Tally,
    pub failed: Tally,
}

impl Trials {
    pub fn runs(self) -> u64 {
        self.solved.runs + self.failed.runs
    }

    pub fn success_rate(self) -> f64 {
        self.solved.runs as f64 / self.runs() as f64
    }
}

/// Trials that a limit cut short.
#[derive(Debug)]
pub(crate) struct Unfinished {
    pub limit: Limit,
    pub runs_done: usize,
}

impl Plan {
    /// `observe` gets the start and every step.
    pub fn run(&self, budget: &Budget, observe: &mut dyn FnMut(Moment)) -> Placed {
        let mut random = Random::new(self.seed);
        match self.meter(budget) {
            Ok(mut meter) => self.run_with(&mut random, &mut meter, observe),
            Err(limit) => Placed {
                status: Status::Stopped(limit),
                rows: Vec::new(),
                conflicts: 0,
                steps: 0,
                restarts: 0,
            },
        }
    }

    /// A meter with the board's memory set aside.
    fn meter(&self, budget: &Budget) -> Result<Meter, Limit> {
        let mut meter = Meter::start(budget);
        meter.budget.reserve(self.size * BYTES_PER_QUEEN)?;
        Ok(meter)
    }

    /// Makes `runs` runs from the one seed. They share the budget's time.
    pub fn trials(&self, runs: u64, budget: &Budget) -> Result<Trials, Unfinished> {
        let mut trials = Trials::default();
        match self.add_runs(&mut trials, runs as usize, budget) {
            Ok(()) => Ok(trials),
            Err(limit) => Err(Unfinished {
                limit,
                runs_done: trials.runs() as usize,
            }),
        }
    }

    fn add_runs(&self, trials: &mut Trials, total: usize, budget: &Budget) -> Result<(), Limit> {
        let mut random = Random::new(self.seed);
        let mut of_all_runs = Meter::start(budget);
        let mut meter = self.meter(&budget.quiet())?;
        for done in 0..total {
            of_all_runs.advance(done, total, Activity::Batch { done, total })?;
            let placed = self.run_with(&mut random, &mut meter, &mut |_| ());
            let tally = match placed.status {
                Status::Stopped(limit @ (Limit::Time | Limit::Memory | Limit::Cancelled)) => {
                    return Err(limit);
                }
                Status::Stopped(_) | Status::Exhausted => &mut trials.failed,
                Status::Solved => &mut trials.solved,
            };
            tally.runs += 1;
            tally.steps += placed.steps;
        }
        Ok(())
    }

    fn run_with(
        &self,
        random: &mut Random,
        meter: &mut Meter,
        observe: &mut dyn FnMut(Moment),
    ) -> Placed {
        match self.method.strategy() {
            None => backtrack(self.size, meter, observe),
            Some(strategy) => self.search_locally(strategy, random, meter, observe),
        }
    }

    fn search_locally(
        &self,
        strategy: Strategy,
        random: &mut Random,
        meter: &mut Meter,
        observe: &mut dyn FnMut(Moment),
    ) -> Placed {
        let mut board = Board::new(self.size);
        let mut report = |event, board: &Board| observe(Moment::new(Event::Local(event), board));
        let mut run = Run::new(self.parameters, random, meter, &mut report);
        let status = match local::search(strategy, &mut board, &mut run) {
            Ok(()) => Status::Solved,
            // Local search proves nothing, but these sizes are known to have no placement.
            Err(_) if UNSOLVABLE_SIZES.contains(&self.size) => Status::Exhausted,
            Err(limit) => Status::Stopped(limit),
        };
        Placed {
            status,
            conflicts: board.conflicts(),
            rows: board.rows,
            steps: run.steps,
            restarts: run.restarts,
        }
    }
}

/// Column by column, each in its first safe row. A step places a queen or takes one back.
fn backtrack(size: usize, meter: &mut Meter, observe: &mut dyn FnMut(Moment)) -> Placed {
    let mut search = Backtracking {
        board: Board::new(size),
        steps: 0,
        meter,
        observe,
    };
    (search.observe)(Moment::new(Event::Started, &search.board));
    let status = match csp::backtrack(&mut search) {
        Ok(Attempt::Solved) => Status::Solved,
        Ok(_) => Status::Exhausted,
        Err(limit) => Status::Stopped(limit),
    };
    Placed {
        status,
        rows: search.board.rows,
        conflicts: 0,
        steps: search.steps,
        restarts: 0,
    }
}

struct Backtracking<'a> {
    board: Board,
    steps: u64,
    meter: &'a mut Meter,
    observe: &'a mut dyn FnMut(Moment),
}

impl Backtracking<'_> {
    fn count_step(&mut self) -> Result<(), Limit> {
        self.meter.tick(self.steps, || Activity::Backtracking)?;
        self.steps += 1;
        Ok(())
    }
}

impl<'a> PartialAssignment for Backtracking<'a> {
    type Value = usize;

    fn select_unassigned_variable(&self) -> Option<usize> {
        let column = self.board.rows.len();
        (column < self.board.variable_count()).then_some(column)
    }

    fn order_domain_values(
        &mut self,
        _column: usize,
    ) -> Result<impl Iterator<Item = usize> + use<'a>, Limit> {
        Ok(0..self.board.domain_size())
    }

    #[inline]
    fn try_value(&mut self, column: usize, row: usize) -> Result<bool, Limit> {
        if self.board.queens_in_line(column, row) > 0 {
            return Ok(false);
        }
        self.count_step()?;
        self.board.push(row);
        (self.observe)(Moment::new(Event::Placed, &self.board));
        Ok(true)
    }

    fn take_back(&mut self, _column: usize, _row: usize, _stuck: usize) -> Result<(), Limit> {
        self.count_step()?;
        self.board.pop();
        (self.observe)(Moment::new(Event::TakenBack, &self.board));
        Ok(())
    }
}
