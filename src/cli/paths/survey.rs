//! `--space`, `--all-solutions` and `--distances`, which list a whole state space.

use super::PathArgs;
use crate::budget::{Meter, Reached};
use crate::cli::console::{Console, Failure};
use crate::notation::bail;
use crate::present::paths::json::{self, Fields};
use crate::present::paths::{Wording, answer, distances, figures};
use crate::present::{Block, Document};
use crate::session::NODES_EACH;
use crate::session::paths::{Region, SearchTask, Solutions, StateGraph};

const MAX_BOARDS: usize = 500_000;
const SOLUTIONS_LISTED: usize = 1000;
/// Unless the user sets a limit. Solutions can be past all counting.
const SOLUTION_NODES: u64 = 10 * NODES_EACH;
/// About what a state of a solution, and a node or an edge of the figure, take while the answer is
/// laid out.
const WRITTEN_STATE_BYTES: usize = 400;
const DRAWN_PART_BYTES: usize = 150;

pub(super) struct Survey<D: Wording> {
    /// `None` if none of the options was given.
    graph: Option<StateGraph<D>>,
    solutions: Option<Solutions>,
    shows_space: bool,
    shows_distances: bool,
}

impl<D: Wording> PathArgs<D> {
    pub(super) fn survey(
        &self,
        task: &SearchTask<D>,
        console: &Console,
    ) -> Result<Survey<D>, Failure> {
        let mut survey = Survey {
            graph: None,
            solutions: None,
            shows_space: self.space,
            shows_distances: self.distances,
        };
        if !self.space && !self.all_solutions && !self.distances {
            return Ok(survey);
        }
        let budget = console.budget();
        let most = if D::HAS_BOARDS {
            MAX_BOARDS
        } else {
            usize::MAX
        };
        let graph = task
            .solver()?
            .state_graph(Region::Reachable, most, &budget)
            .map_err(|limit| Failure::Stopped(limit, Reached::ListingStates))?;
        if !graph.space.is_whole {
            let states = counted!(graph.states.len() - 1, "{n} state" | "{n} states");
            bail!(
                "this problem has over {states}, too many to list; try a smaller one",
                states
            );
        }
        if self.all_solutions {
            let mut meter = Meter::start(&budget.or_nodes(SOLUTION_NODES).beside(graph.bytes()));
            let solutions = graph
                .solutions(SOLUTIONS_LISTED, &mut meter)
                .map_err(|limit| Failure::Stopped(limit, Reached::ListingSolutions))?;
            survey.solutions = Some(solutions);
        }
        survey.graph = Some(graph);
        console.require_room_to_write(survey.bytes(console))?;
        Ok(survey)
    }
}

impl<D: Wording> Survey<D> {
    /// About what it takes to hold and to write out.
    pub fn bytes(&self, console: &Console) -> usize {
        let Some(graph) = &self.graph else {
            return 0;
        };
        let mut bytes = graph.bytes();
        if let Some(solutions) = &self.solutions {
            let listed: usize = solutions.listed.iter().map(Vec::len).sum();
            bytes += listed * WRITTEN_STATE_BYTES;
        }
        if self.shows_space && !console.common.json {
            bytes += (graph.states.len() + graph.space.steps.len()) * DRAWN_PART_BYTES;
        }
        bytes
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::new();
        let Some(graph) = &self.graph else {
            return fields;
        };
        if let Some(solutions) = &self.solutions {
            let paths = solutions
                .listed
                .iter()
                .map(|path| json::states::<D>(graph.states_along(path)));
            fields.insert("solutions".into(), solutions.count.into());
            fields.insert("solution_paths".into(), paths.collect());
        }
        if self.shows_space {
            fields.insert("states".into(), graph.states.len().into());
        }
        if self.shows_distances {
            fields.insert("distances".into(), distances::json(graph));
        }
        fields
    }

    pub fn document(&self) -> Document {
        let mut document = Document::new();
        let Some(graph) = &self.graph else {
            return document;
        };
        if let Some(solutions) = &self.solutions {
            document.extend(answer::solutions(graph, solutions));
        }
        if self.shows_space {
            let states = counted!(graph.states.len(), "{n} state" | "{n} states");
            document.push(Block::Heading(tr!("{states} can be reached", states)));
            document.push(Block::Figure(figures::state_graph(graph)));
        }
        if self.shows_distances {
            document.push(Block::Table(distances::table(graph)));
        }
        document
    }
}
