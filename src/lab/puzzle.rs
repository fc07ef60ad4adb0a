//! The sliding puzzle as a subject, with its tuned solvers.

use super::{Answer, Domain, Kind, Method, MoveName, Report, Subject};
use crate::budget::Budget;
use crate::grid::Direction;
use crate::notation::{Named, Result};
use crate::present::domains::puzzle_stages::stage_name;
use crate::problems::puzzle::solver::{self, human};
use crate::problems::puzzle::{Board, Puzzle, Setup, Tiles, can_reach, why_unsolvable};
use crate::search::{Algorithm, Options, Status};
use std::sync::Arc;

pub(crate) fn puzzle(setup: Setup) -> Result<Arc<dyn Subject>> {
    Ok(match setup.start.tiles.len() {
        ..=16 => Arc::new(Puzzle::<u64>::new(setup)?),
        _ => Arc::new(Puzzle::<Box<[u16]>>::new(setup)?),
    })
}

fn answer(setup: &Setup, moves: Vec<Direction>, optimal: bool) -> Answer {
    let cost = (moves.len() as u32).into();
    let moves = moves
        .into_iter()
        .map(|direction| setup.notation.of(direction).name().into())
        .collect();
    Answer {
        moves,
        path: Vec::new(),
        cost,
        optimal,
        stages: Vec::new(),
    }
}

impl<T: Tiles> Domain for Puzzle<T> {
    const KIND: Kind = Kind::Puzzle;

    fn state_name(&self, state: &T) -> String {
        self.board(state).to_string()
    }

    fn read_state(&self, text: &str) -> Result<T> {
        Ok(T::pack(
            &Board::parse(text, Some(self.setup.start.grid))?.tiles,
        ))
    }

    fn move_names(&self, path: &[T]) -> Vec<MoveName> {
        let direction = |step: &[T]| {
            self.setup
                .start
                .grid
                .direction(step[0].blank(), step[1].blank())
        };
        path.windows(2)
            .map(|step| self.setup.notation.of(direction(step)).name().into())
            .collect()
    }

    fn settings(&self, algorithm: Algorithm) -> Vec<(&'static str, String)> {
        let heuristic = algorithm
            .is_informed()
            .then(|| ("heuristic", self.setup.heuristic.to_string()));
        [("child-order", self.setup.order.to_string())]
            .into_iter()
            .chain(heuristic)
            .collect()
    }

    /// With no bound to start from, branch and bound would follow its first branch almost for ever.
    fn tune(&self, algorithm: Algorithm, options: &mut Options) {
        let Setup { start, goal, .. } = &self.setup;
        if algorithm == Algorithm::Bnb && options.bound.is_none() && can_reach(start, goal) {
            options.bound = Some((human::solve(start, goal).moves.len() as u32).into());
        }
    }

    fn shortcut(&self, budget: &Budget, report: &mut Report) -> bool {
        let setup = &self.setup;
        report.proof = why_unsolvable(&setup.start, &setup.goal)
            .as_ref()
            .map(crate::present::domains::puzzle::unsolvable);
        match report.method {
            _ if report.proof.is_some() => {}
            Method::Human => {
                let method = human::solve(&setup.start, &setup.goal);
                let stages = method
                    .stages
                    .into_iter()
                    .filter(|stage| stage.start < method.moves.len());
                let stages = stages
                    .map(|stage| (stage.start, stage_name(&stage.aim)))
                    .collect();
                (report.status, report.answer) = (
                    Status::Solved,
                    Some(Answer {
                        stages,
                        ..answer(setup, method.moves, false)
                    }),
                );
            }
            Method::AUTO => {
                let found = solver::solve(setup, budget);
                let optimal = found.is_optimal();
                report.status = found.stopped.map_or(Status::Solved, Status::Stopped);
                (report.counts, report.lower_bound, report.warning) = (
                    found.counts,
                    Some(found.lower_bound),
                    found.warning.map(|error| error.to_string()),
                );
                report.answer = found.moves.map(|moves| answer(setup, moves, optimal));
            }
            Method::Search(_) => return false,
        }
        true
    }
}
