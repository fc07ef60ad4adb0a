//! Klotski as a path problem.

use crate::budget::Budget;
use crate::notation::{Named, Result};
use crate::problems::klotski::{Folded, Klotski, Layout, Metric, Move, State};
use crate::search::{self, Algorithm, Course, Options};
use crate::session::paths::{Domain, Found, Method, Route, Rule, Searchable, Solvable, Solver};
use crate::session::setting::Scope;
use crate::session::{Configurable, Setting};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct KlotskiDomain {
    pub layout: Layout,
    pub metric: Metric,
}

impl KlotskiDomain {
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            metric: Metric::default(),
        }
    }
}

impl Configurable for KlotskiDomain {
    fn settings() -> Vec<Setting<Self>> {
        let metric = Setting::new(
            "metric",
            phrase!("Count a piece's whole move, or each step of it."),
            |problem: &Self| problem.metric,
            |problem, metric| problem.metric = metric,
        );
        vec![metric.placeholder("METRIC").scope(Scope::Problem)]
    }
}

impl Domain for KlotskiDomain {
    const NAME: &str = "klotski";
    const HAS_BOARDS: bool = true;

    type State = Layout;
    type Move = Move;
    type Finding = ();

    fn read(text: &str, _course: Option<Course>) -> Result<Self> {
        Layout::parse(text).map(Self::new)
    }

    fn write(&self) -> String {
        self.layout.to_string()
    }
}

impl Solvable for KlotskiDomain {
    fn solver(&self, _course: Option<Course>) -> Result<Arc<dyn Solver<Self>>> {
        Ok(Arc::new(Klotski::new(self.layout.clone(), self.metric)?))
    }
}

impl Searchable<KlotskiDomain> for Klotski {
    fn unpack(&self, state: &State) -> Layout {
        self.drawn(state)
    }

    fn pack(&self, layout: &Layout) -> Result<State> {
        self.state(layout)
    }

    fn read_state(&self, text: &str) -> Result<State> {
        self.state(&Layout::parse(text)?)
    }

    fn moves(&self, path: &[State]) -> Vec<Move> {
        self.route(path).moves
    }

    /// The piece has the letter that it has in `parent`.
    fn move_from(&self, parent: &Layout, child: &Layout) -> Option<Move> {
        let from_parent = Self::new(parent.clone(), self.metric).ok()?;
        let path = [
            from_parent.state(parent).ok()?,
            from_parent.state(child).ok()?,
        ];
        from_parent.moves(&path).pop()
    }

    /// Along a route, each piece keeps the letter that the user gave it.
    fn route(&self, path: &[State]) -> Route<KlotskiDomain> {
        let mut route = Route {
            states: vec![self.layout.clone()],
            moves: Vec::new(),
        };
        for slide in self.narrate(path) {
            route.moves.push(slide.action);
            route.states.push(slide.layout);
        }
        route
    }

    fn own_rules(&self, _algorithm: Algorithm) -> Vec<Rule> {
        vec![Rule::Own {
            key: "metric",
            value: self.metric.name(),
        }]
    }

    /// `auto` takes a layout and its mirror image as one state.
    fn shortcut(&self, method: Method, budget: &Budget) -> Option<Found<KlotskiDomain>> {
        if method != Method::AUTO {
            return None;
        }
        let folded = Folded::new(self)?;
        let mut outcome =
            search::solve(&folded, Algorithm::Auto, &Options::default(), budget).ok()?;
        if let Some(solution) = &mut outcome.solution {
            solution.path = folded.unfold(&solution.path);
        }
        Some(Found::of_search(self, outcome))
    }
}
