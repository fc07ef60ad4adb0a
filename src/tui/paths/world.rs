//! What a path problem adds to the shared screen.

use super::super::keys::{Binding, Key};
use super::super::paint::Lines;
use super::super::screen::{Context, Setting};
use crate::grid::Grid;
use crate::lab::{Answer, Kind, Method, Task, Trace};
use crate::notation::Result;
use crate::present::draw::{Canvas, Figure, Ink};
use crate::problems::Maze;
use crate::problems::graph::GraphDescription;
use crate::problems::klotski::{Layout, TRADITIONAL};
use crate::problems::puzzle::Setup;
use crate::random::Random;
use crate::search::Algorithm;
use std::collections::HashMap;

pub(super) enum Change {
    Nothing,
    /// The player made a move.
    Moved,
    Replaced(Task),
}

#[derive(Clone, Copy)]
pub(super) enum Scene<'a> {
    Play,
    Edit,
    /// A solution after some of its moves.
    Replay(&'a Answer, usize),
    /// A search after some of its steps, and a state that the user points at.
    Steps(&'a Trace, usize, Option<&'a str>),
}

pub(super) trait World {
    /// Starts afresh on a changed problem.
    fn reset(&mut self, task: &Task);
    fn title(&self, task: &Task, scene: Scene) -> String;
    fn draw(&self, task: &Task, scene: Scene, room: (usize, usize)) -> Canvas;
    /// What stands beside the picture. With nothing, the picture gets the whole width.
    fn notes(&self, _task: &Task, _scene: Scene) -> Lines {
        Vec::new()
    }
    fn bindings(&self) -> Vec<Binding>;
    fn key(&mut self, key: Key, task: &Task, context: &mut Context) -> Change;
    /// What the status line says while nothing else does.
    fn invitation(&self, task: &Task, is_editing: bool) -> (Ink, String);

    fn edit_bindings(&self) -> Vec<Binding> {
        Vec::new()
    }
    fn edit_key(&mut self, _key: Key, _task: &Task, _context: &mut Context) -> Change {
        Change::Nothing
    }
    fn click(&mut self, _spot: (usize, usize), _task: &Task, _context: &mut Context) -> Change {
        Change::Nothing
    }
    fn settings(&self, task: &Task) -> Vec<Setting>;
    /// `None` if the name is not one of its own.
    fn set(
        &mut self,
        name: &str,
        value: &str,
        task: &Task,
        context: &mut Context,
    ) -> Option<Result<Change>>;

    /// The problem from where the player stands.
    fn position(&self, task: &Task) -> Task {
        task.clone()
    }
    /// The moves that the player has made, and whether they solve it.
    fn played(&self, _task: &Task) -> (usize, bool) {
        (0, false)
    }
    /// Takes back a move, if there is one.
    fn undo(&mut self) -> bool {
        false
    }
    /// The moves played, as [`Self::replay`] reads them.
    fn moves(&self) -> String {
        String::new()
    }
    fn replay(&mut self, _moves: &str) -> Result<()> {
        Ok(())
    }
    /// A hint that needs no search.
    fn hint(&self) -> Option<String> {
        None
    }
    /// A short name for a node of a search.
    fn label(&self, trace: &Trace, node: usize) -> String {
        trace.nodes[node].name.clone()
    }
    /// The figure to export when there is no result.
    fn figure(&self) -> Option<&Figure> {
        None
    }
}

pub(super) fn of(task: &Task) -> Box<dyn World> {
    let mut world: Box<dyn World> = match task.kind() {
        Kind::Puzzle => Box::<super::puzzle::PuzzleWorld>::default(),
        Kind::Graph => Box::<super::graph::GraphWorld>::default(),
        Kind::Maze => Box::<super::maze::MazeWorld>::default(),
        Kind::Riddle => Box::<super::riddle::RiddleWorld>::default(),
        Kind::Klotski => Box::<super::klotski::KlotskiWorld>::default(),
    };
    world.reset(task);
    world
}

/// The problem and the algorithm that each screen opens with.
pub(super) fn usual(kind: Kind) -> (Task, Method) {
    const BUILT_IN: &str = "the built-in problems are valid";
    match kind {
        Kind::Puzzle => (Task::Puzzle(Setup::classic()), Method::AUTO),
        Kind::Graph => (
            Task::Graph(GraphDescription::romania().into()),
            Method::Search(Algorithm::AStar),
        ),
        Kind::Maze => (
            Task::Maze(Maze::generate(Grid::new(11, 17), &mut Random::new(3)).expect(BUILT_IN)),
            Method::Search(Algorithm::AStar),
        ),
        Kind::Riddle => (
            Task::Riddle(Default::default(), Default::default()),
            Method::Search(Algorithm::Bfs),
        ),
        Kind::Klotski => (
            Task::Klotski(
                Layout::parse(TRADITIONAL[0].layout).expect(BUILT_IN),
                Default::default(),
            ),
            Method::AUTO,
        ),
    }
}

impl<'a> Scene<'a> {
    /// The states of the solution so far, or of the path that the search has found.
    pub fn path(self) -> Vec<&'a str> {
        match self {
            Self::Replay(answer, at) => answer
                .path
                .iter()
                .take(at + 1)
                .map(String::as_str)
                .collect(),
            Self::Steps(trace, done, _) => {
                let mut path: Vec<&str> = trace
                    .solution(done)
                    .into_iter()
                    .flat_map(|goal| trace.ancestry(goal))
                    .map(|node| &*trace.nodes[node].name)
                    .collect();
                if !trace.rules.backward {
                    path.reverse();
                }
                path
            }
            _ => Vec::new(),
        }
    }

    /// The state to keep in view.
    pub fn focus(self) -> Option<&'a str> {
        match self {
            Self::Steps(_, _, Some(pointed)) => Some(pointed),
            Self::Steps(trace, done, _) => done
                .checked_sub(1)
                .map_or(trace.nodes.first(), |step| {
                    trace.nodes.get(trace.steps[step].node)
                })
                .map(|node| &*node.name),
            _ => self.path().pop(),
        }
    }

    /// How to show each state that the search or the solution has met.
    pub fn inks(self) -> HashMap<&'a str, Ink> {
        let mut inks = HashMap::new();
        if let Self::Steps(trace, done, _) = self {
            let round = trace.round_start(done);
            let met = trace.nodes.iter().filter(|node| {
                node.fate.is_kept() && node.born <= done && (round == 0 || node.born > round)
            });
            inks.extend(met.map(|node| (&*node.name, Ink::Waiting)));
            inks.extend(
                trace.steps[round..done]
                    .iter()
                    .map(|step| (&*trace.nodes[step.node].name, Ink::Done)),
            );
            inks.extend(
                done.checked_sub(1)
                    .map(|step| (&*trace.nodes[trace.steps[step].node].name, Ink::Current)),
            );
        }
        inks.extend(self.path().into_iter().map(|name| (name, Ink::Good)));
        if let Self::Steps(_, _, Some(pointed)) = self {
            inks.insert(pointed, Ink::Cursor);
        }
        inks
    }
}
