//! The answers to many scenarios on one map.

use crate::present::Table;
use crate::present::paths::json::{self, Fields};
use crate::present::paths::{Wording, summary};
use crate::problems::Maze;
use crate::session::domains::maze::{MazeDomain, Place};
use crate::session::paths::Report;

/// A scenario has one start and one goal.
fn ends(scenario: &Maze) -> [Place; 2] {
    [scenario.start.unwrap_or_default(), scenario.goals[0]].map(Place::of)
}

pub(crate) fn json_line(scenario: &Maze, report: &Report<MazeDomain>) -> String {
    let [from, to] = ends(scenario);
    let mut fields = Fields::new();
    fields.insert("from".into(), MazeDomain::state_json(&from));
    fields.insert("to".into(), MazeDomain::state_json(&to));
    json::line(report, &fields)
}

#[derive(Default)]
pub(crate) struct ScenarioTable {
    rows: Vec<Vec<String>>,
}

impl ScenarioTable {
    pub fn add(&mut self, scenario: &Maze, report: &Report<MazeDomain>) {
        let [from, to] = ends(scenario);
        let cost = report.answer().map(|answer| answer.cost.to_string());
        self.rows.push(vec![
            from.to_string(),
            to.to_string(),
            summary::title(report),
            summary::ending_name(report.ending()).into(),
            cost.unwrap_or_default(),
            report.found.counts.expanded.to_string(),
        ]);
    }

    pub fn finish(self) -> Table {
        Table::new(
            [
                phrase!("a scenario's start" => "from"),
                phrase!("a scenario's goal" => "to"),
                phrase!("algorithm"),
                phrase!("result"),
                phrase!("cost"),
                phrase!("how many" => "expanded"),
            ],
            self.rows,
        )
    }
}
