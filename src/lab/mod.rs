//! One request and one report for every path problem, shared by the command line and the screens.
//!
//! A [`Domain`] is a problem that can name its states. Any domain is a [`Subject`], which hides the
//! state type, so everything above this module is written once.

mod atlas;
pub(crate) mod bridge;
mod domains;
mod lesson;
mod puzzle;
mod report;
mod trace;
mod watcher;

pub(crate) use atlas::{Atlas, Region};
pub(crate) use lesson::{Choices, Lesson, Task, usual_goal};
use puzzle::puzzle;
pub(crate) use report::{Answer, Report};
pub(crate) use trace::{Step, Trace, TraceNode};
pub(crate) use watcher::{Followed, Script, Watch};

use crate::budget::{Budget, Limit, Meter};
use crate::notation::{Named, Result, bail, named_enum, unknown};
use crate::search::{self, Algorithm, Options, Reversible};
use std::borrow::Cow;

/// For each search of a comparison with no limit of its own, so that a hopeless one cannot hold up the rest.
pub(crate) const NODES_EACH: u64 = 2_000_000;

named_enum! {
    pub(crate) enum Kind { Puzzle = "puzzle", Graph = "graph", Maze = "maze", Riddle = "riddle", Klotski = "klotski" }
}

impl Kind {
    /// Whether a state's name is a whole board, with `/` between its rows.
    pub fn has_boards(self) -> bool {
        matches!(self, Self::Puzzle | Self::Klotski)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Search(Algorithm),
    /// The sliding puzzle, a row and a column at a time.
    Human,
}

impl Method {
    pub const AUTO: Self = Self::Search(Algorithm::Auto);

    pub fn all() -> impl Iterator<Item = Self> {
        Algorithm::ALL
            .iter()
            .copied()
            .map(Self::Search)
            .chain([Self::Human])
    }

    /// Also reads the titles, such as `A*`.
    pub fn parse(text: &str) -> Result<Self> {
        let is_named = |method: &Self| {
            [method.name(), method.title()]
                .iter()
                .any(|name| name.eq_ignore_ascii_case(text.trim()))
        };
        Self::all()
            .find(is_named)
            .ok_or_else(|| unknown("algorithm", text, Self::all().map(Self::name)))
    }

    pub fn name(self) -> &'static str {
        self.algorithm().map_or("human", Algorithm::name)
    }

    pub fn title(self) -> &'static str {
        self.algorithm().map_or("Human method", Algorithm::title)
    }

    pub fn algorithm(self) -> Option<Algorithm> {
        if let Self::Search(algorithm) = self {
            Some(algorithm)
        } else {
            None
        }
    }

    /// The algorithm to step through: A* for the methods that have no steps to show.
    pub fn traceable(self) -> Algorithm {
        self.algorithm()
            .filter(|algorithm| *algorithm != Algorithm::Auto)
            .unwrap_or(Algorithm::AStar)
    }
}

#[derive(Clone)]
pub(crate) struct Request {
    pub method: Method,
    pub options: Options,
    pub watch: Watch,
}

impl Request {
    pub fn new(method: Method, options: &Options) -> Self {
        Self {
            method,
            options: options.clone(),
            watch: Watch::default(),
        }
    }

    pub fn watching(algorithm: Algorithm, options: &Options, watch: Watch) -> Self {
        Self {
            watch,
            ..Self::new(Method::Search(algorithm), options)
        }
    }
}

pub(crate) type MoveName = Cow<'static, str>;

pub(crate) trait Domain: Reversible + Send + Sync {
    const KIND: Kind;

    fn state_name(&self, state: &Self::State) -> String;

    fn read_state(&self, text: &str) -> Result<Self::State>;

    fn move_names(&self, path: &[Self::State]) -> Vec<MoveName>;

    fn path_names(&self, path: &[Self::State]) -> Vec<String> {
        path.iter().map(|state| self.state_name(state)).collect()
    }

    /// The problem's own settings that shape this algorithm's trace.
    fn settings(&self, _algorithm: Algorithm) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// False if the task is to visit everything.
    fn has_goal(&self) -> bool {
        true
    }

    /// Lets the domain fill in options that the user left open.
    fn tune(&self, _algorithm: Algorithm, _options: &mut Options) {}

    /// Fills in `report` without the generic search, if the domain knows better. Says if it did.
    fn shortcut(&self, _budget: &Budget, _report: &mut Report) -> bool {
        false
    }
}

pub(crate) trait Subject: Send + Sync {
    fn kind(&self) -> Kind;

    fn run(&self, request: &Request, budget: &Budget) -> Result<Report>;

    /// The standard name of a state that the user wrote.
    fn recognise(&self, text: &str) -> Result<String>;

    fn names_goal(&self, text: &str) -> bool;

    fn atlas(
        &self,
        region: Region,
        most: usize,
        budget: &Budget,
    ) -> std::result::Result<Atlas, Limit>;
}

impl<D: Domain> Subject for D {
    fn kind(&self) -> Kind {
        D::KIND
    }

    fn run(&self, request: &Request, budget: &Budget) -> Result<Report> {
        if request.method == Method::Human && D::KIND != Kind::Puzzle {
            bail!("the human method is for sliding puzzles; choose another algorithm");
        }
        let meter = Meter::start(budget);
        let (algorithm, mut options) = (
            request.method.algorithm().unwrap_or_default(),
            request.options.clone(),
        );
        if algorithm == Algorithm::Auto {
            options = Options {
                backward: options.backward,
                ..Options::default()
            };
        }
        self.tune(algorithm, &mut options);
        let rules = options.rules(algorithm);
        let mut report = Report::new(
            D::KIND,
            request.method,
            self.heuristic(&self.start()),
            self.has_goal(),
        );
        if report.is_textbook() {
            report.rules = [rules.stated(), self.settings(algorithm)].concat();
        }
        if request.watch.script.is_some() || !self.shortcut(budget, &mut report) {
            let outcome = if request.watch.is_idle() {
                search::observed(self, &rules, budget, &mut search::observer::Silent)?
            } else {
                let mut watcher = watcher::Watcher::new(self, &rules, &request.watch)?;
                let outcome = search::observed(self, &rules, budget, &mut watcher)?;
                watcher.finish(&mut report);
                outcome
            };
            report.take(
                self,
                outcome,
                D::KIND != Kind::Puzzle || request.watch.steps > 0,
            );
        }
        report.seconds = meter.seconds();
        Ok(report)
    }

    fn recognise(&self, text: &str) -> Result<String> {
        Ok(self.state_name(&self.read_state(text)?))
    }

    fn names_goal(&self, text: &str) -> bool {
        self.read_state(text)
            .is_ok_and(|state| self.is_goal(&state))
    }

    fn atlas(
        &self,
        region: Region,
        most: usize,
        budget: &Budget,
    ) -> std::result::Result<Atlas, Limit> {
        Atlas::new(self, region, most, &mut Meter::start(budget))
    }
}
