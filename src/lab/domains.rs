//! How graphs, mazes, riddles and Klotski name their states and moves.

use super::{Domain, Kind, Method, MoveName, Report};
use crate::notation::{Result, unknown};
use crate::problems::klotski::{self, Folded, Klotski, Layout};
use crate::problems::maze::Cell;
use crate::problems::riddles::{self, Riddle};
use crate::problems::{Graph, Maze};
use crate::search::{self, Algorithm, Budget, Options, Reversible};

impl Domain for Graph {
    const KIND: Kind = Kind::Graph;

    fn state_name(&self, state: &u32) -> String {
        self.name(*state).to_owned()
    }
    fn read_state(&self, text: &str) -> Result<u32> {
        self.find(text)
    }
    fn move_names(&self, path: &[u32]) -> Vec<MoveName> {
        path[1..]
            .iter()
            .map(|node| self.state_name(node).into())
            .collect()
    }
    fn settings(&self, _: Algorithm) -> Vec<(&'static str, String)> {
        vec![("child-order", self.order.to_string())]
    }
    fn has_goal(&self) -> bool {
        !self.goals().is_empty()
    }
}

impl Domain for Maze {
    const KIND: Kind = Kind::Maze;

    fn state_name(&self, (row, column): &Cell) -> String {
        format!("({row},{column})")
    }
    fn read_state(&self, text: &str) -> Result<Cell> {
        match text.trim() {
            "S" | "s" => self.start,
            "G" | "g" => self.goals.first().copied(),
            _ => None,
        }
        .map_or_else(|| self.read_cell(text), Ok)
    }
    fn move_names(&self, path: &[Cell]) -> Vec<MoveName> {
        const NAMES: [[&str; 3]; 3] = [
            ["UpLeft", "Up", "UpRight"],
            ["Left", "", "Right"],
            ["DownLeft", "Down", "DownRight"],
        ];
        path.windows(2)
            .map(|step| {
                NAMES[usize::from(step[1].0 + 1 - step[0].0)]
                    [usize::from(step[1].1 + 1 - step[0].1)]
                .into()
            })
            .collect()
    }
    fn settings(&self, algorithm: Algorithm) -> Vec<(&'static str, String)> {
        let heuristic = algorithm
            .is_informed()
            .then(|| ("heuristic", self.estimate().to_string()));
        [
            ("child-order", self.order.to_string()),
            ("diagonal", self.diagonal.to_string()),
        ]
        .into_iter()
        .chain(heuristic)
        .collect()
    }
    fn has_goal(&self) -> bool {
        !self.goals.is_empty()
    }
}

impl Domain for Riddle {
    const KIND: Kind = Kind::Riddle;

    fn state_name(&self, state: &riddles::State) -> String {
        Riddle::state_name(self, *state)
    }
    fn read_state(&self, text: &str) -> Result<riddles::State> {
        let key = |name: &str| name.replace(['(', ')', ' '], "").to_lowercase();
        let found = self
            .states
            .iter()
            .find(|state| key(&self.state_name(**state)) == key(text));
        found.copied().ok_or_else(|| {
            unknown(
                "state",
                text,
                self.path_names(&self.states).iter().map(String::as_str),
            )
        })
    }
    fn move_names(&self, path: &[riddles::State]) -> Vec<MoveName> {
        path.windows(2)
            .filter_map(|step| self.move_between(step[0], step[1]))
            .map(|action| action.to_string().into())
            .collect()
    }
}

impl Domain for Klotski {
    const KIND: Kind = Kind::Klotski;

    fn state_name(&self, state: &klotski::State) -> String {
        self.drawn(state).to_string()
    }
    fn read_state(&self, text: &str) -> Result<klotski::State> {
        self.state(&Layout::parse(text)?)
    }
    fn move_names(&self, path: &[klotski::State]) -> Vec<MoveName> {
        self.narrate(path)
            .into_iter()
            .map(|slide| slide.action.to_string().into())
            .collect()
    }
    fn path_names(&self, path: &[klotski::State]) -> Vec<String> {
        let layouts = self
            .narrate(path)
            .into_iter()
            .map(|slide| slide.layout.to_string());
        [self.layout.to_string()]
            .into_iter()
            .chain(layouts)
            .collect()
    }
    fn settings(&self, _: Algorithm) -> Vec<(&'static str, String)> {
        vec![("metric", self.metric.to_string())]
    }
    fn shortcut(&self, budget: &Budget, report: &mut Report) -> bool {
        let Some(folded) = Folded::new(self).filter(|_| report.method == Method::AUTO) else {
            return false;
        };
        let Ok(mut outcome) = search::solve(&folded, Algorithm::Auto, &Options::default(), budget)
        else {
            return false;
        };
        outcome
            .solution
            .iter_mut()
            .for_each(|solution| solution.path = folded.unfold(&solution.path));
        report.take(self, outcome, true);
        true
    }
}
