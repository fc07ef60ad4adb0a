//! The tuned solvers behind `auto` and `human`.

mod automaton;
mod beam;
pub(crate) mod human;
mod optimal;

use super::patterns::store::TableSet;
use super::patterns::{Frame, Patterns, Tier};
use super::{Board, Heuristic, Puzzle, Setup, Tiles};
use crate::budget::{Activity, Budget, Limit, Meter};
use crate::grid::Direction;
use crate::search::{self, Algorithm, Counts, Options, Problem, Status};
use std::time::Duration;

/// Expansions with the small tables after which better ones repay their building.
const PATIENCE: u64 = 100_000_000;
/// Long enough for the beam to find a decent solution.
const MOMENT: Duration = Duration::from_millis(30);

#[derive(Default)]
pub(crate) struct Answer {
    /// The shortest solution found.
    pub moves: Option<Vec<Direction>>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    pub counts: Counts,
    /// The limit that cut a proof short. Running out of thinking time is not one.
    pub stopped: Option<Limit>,
    /// Why the stored tables were not used.
    pub warning: Option<crate::notation::Error>,
}

impl Answer {
    fn length(&self) -> usize {
        self.moves.as_ref().map_or(usize::MAX, Vec::len)
    }

    pub fn is_optimal(&self) -> bool {
        self.length() <= self.lower_bound
    }

    fn standing(&self) -> Activity {
        Activity::Bounding {
            best: self.moves.as_ref().map(Vec::len),
            lower_bound: self.lower_bound,
        }
    }
}

/// Solves a board that can reach its goal.
pub(crate) fn solve(setup: &Setup, budget: &Budget) -> Answer {
    let (start, goal, grid) = (&setup.start, &setup.goal, setup.start.grid);
    let mut answer = Answer::default();
    if start == goal || grid.rows.min(grid.columns) == 1 {
        let moves = human::solve(start, goal).moves;
        return Answer {
            lower_bound: moves.len(),
            moves: Some(moves),
            ..answer
        };
    }
    let mut meter = Meter::start(budget);
    if grid.cells() > 16 {
        // On a huge board more thought saves next to nothing, and before a proof it only gives a first answer.
        let is_prelude = setup.prove && Patterns::cover(grid);
        let usual = if is_prelude {
            MOMENT
        } else {
            Duration::from_secs_f64((1000.0 / grid.cells() as f64).min(1.0))
        };
        let time = budget.time.map_or(
            usual,
            |limit| if setup.prove { limit.min(usual) } else { limit },
        );
        let mut thinking = Meter::start(&Budget {
            time: Some(time),
            ..budget.clone()
        });
        answer.moves = Some(human::solve(start, goal).moves);
        // A board near its goal is proved at once; for any other this gives the lower bound.
        let glance = Budget {
            nodes: Some((500_000 / grid.cells() as u64).min(budget.nodes.unwrap_or(u64::MAX))),
            ..budget.clone()
        };
        let _ = deepen_without_tables(setup, &glance, &mut answer);
        if !answer.is_optimal() {
            answer.stopped = beam::shorten(start, goal, &mut thinking, &mut answer)
                .err()
                .filter(|limit| *limit == Limit::Cancelled);
        }
        if answer.is_optimal() || answer.stopped.is_some() || !setup.prove {
            return answer;
        }
    }
    let proof = if Patterns::cover(grid) {
        deepen_with_tables(setup, &mut meter, &mut answer)
    } else {
        let time = budget
            .time
            .map(|_| Duration::from_secs_f64(meter.seconds_left().max(0.0)));
        deepen_without_tables(
            setup,
            &Budget {
                time,
                ..budget.clone()
            },
            &mut answer,
        )
    };
    if proof == Err(Limit::Time) || proof == Err(Limit::Cancelled) {
        // Whoever stops a long proof still gets a decent solution.
        let moment = Budget {
            time: Some(MOMENT),
            ..Budget::default()
        };
        answer.moves = answer
            .moves
            .or_else(|| Some(human::solve(start, goal).moves));
        let _ = beam::shorten(start, goal, &mut Meter::start(&moment), &mut answer);
    }
    Answer {
        stopped: proof.err(),
        ..answer
    }
}

fn deepen_with_tables(setup: &Setup, meter: &mut Meter, answer: &mut Answer) -> Result<(), Limit> {
    let frame = Frame::new(&setup.goal);
    let homes = frame.homes(&setup.start.tiles);
    if setup.threads > 1 {
        // A spare thread has nothing else to do while the tables load.
        std::thread::spawn(move || automaton::Automaton::get(frame.grid, true));
    }
    let mut patterns = match TableSet::serving(&frame).and_then(TableSet::load) {
        Some(Ok(large)) => large,
        unusable => {
            answer.warning = unusable.and_then(Result::err);
            Patterns::get(&frame, Tier::Small, meter)?
        }
    };
    loop {
        answer.lower_bound = answer.lower_bound.max(patterns.estimate(&homes));
        if answer.is_optimal() {
            return Ok(());
        }
        if let Some(walk) =
            optimal::search(&patterns, &homes, frame.blank, setup.threads, meter, answer)?
        {
            answer.moves = Some(frame.moves(&walk));
            return Ok(());
        }
        // Every solution's length has the same parity.
        answer.lower_bound += 2;
        if patterns.tier == Tier::Small
            && frame.grid.cells() <= 16
            && answer.counts.expanded > PATIENCE
        {
            patterns = Patterns::get(&frame, Tier::Medium, meter).unwrap_or(patterns);
        }
    }
}

/// The textbook's IDA* with linear conflicts.
fn deepen_without_tables(setup: &Setup, budget: &Budget, answer: &mut Answer) -> Result<(), Limit> {
    let setup = Setup {
        heuristic: Heuristic::LinearConflict.into(),
        ..setup.clone()
    };
    let grid = setup.start.grid;
    let Ok(puzzle) = Puzzle::<Box<[u16]>>::new(setup) else {
        return Ok(());
    };
    answer.lower_bound = answer
        .lower_bound
        .max(puzzle.heuristic(&puzzle.start()).to_f64() as usize);
    let Ok(outcome) = search::solve(&puzzle, Algorithm::IdaStar, &Options::default(), budget)
    else {
        return Ok(());
    };
    answer.counts.expanded += outcome.counts.expanded;
    answer.counts.generated += outcome.counts.generated;
    if let Some(solution) = outcome.solution {
        answer.moves = Some(
            solution
                .path
                .windows(2)
                .map(|step| grid.direction(step[0].blank(), step[1].blank()))
                .collect(),
        );
        answer.lower_bound = answer.length();
    }
    if let Status::Stopped(limit) = outcome.status {
        Err(limit)
    } else {
        Ok(())
    }
}

/// The stored tables that would speed up this goal and are not built yet.
pub(crate) fn missing_tables(goal: &Board) -> Option<TableSet> {
    Patterns::cover(goal.grid)
        .then(|| TableSet::serving(&Frame::new(goal)))
        .flatten()
        .filter(|set| !set.exists())
}
