//! A path problem's sheet and key.

use super::exercise::Printable;
use super::rules;
use crate::course::{Drawable, PathExercise};
use crate::notation::Result;
use crate::present::paths::{Wording, algorithms, answer, json, steps, summary};
use crate::present::words::{all_of, paragraph, sentence, series};
use crate::present::{Block, Document, Table};
use crate::search::Algorithm;
use crate::session::paths::{Recording, Report, Rule};
use crate::text::joined;
use serde_json::{Map, Value};

const STEPS_SHOWN: usize = 200;

/// What a path problem's sheet says for itself.
pub(super) trait Instructions: Drawable + Wording {
    /// How many handwritten lines an order of its states takes.
    const ANSWER_LINES: usize;

    /// The problem as its key repeats it.
    fn reminder(&self) -> Block {
        self.statement()
    }

    /// How to read the problem's figure, and how to write an answer.
    fn instructions(&self) -> Document;

    /// A rule that only this domain has, as a statement.
    fn own_rule(_rule: &Rule) -> Option<&'static str> {
        None
    }
}

impl<D: Instructions> Printable for PathExercise<D> {
    const ANSWER_LINES: usize = D::ANSWER_LINES;

    fn question_title(algorithm: Algorithm) -> &'static str {
        algorithms::title(algorithm)
    }

    fn key_text(key: &Self::Key) -> String {
        joined(key.order.iter().chain(key.path.last()), "; ")
    }

    fn figure(&self) -> Block {
        self.task().problem.statement()
    }

    fn statement(&self) -> Result<Document> {
        let problem = &self.task().problem;
        let titles = self.algorithms.iter().copied().map(algorithms::title);
        let searches = all_of(&titles.collect::<Vec<_>>());
        let mut document = vec![
            Block::Text(tr!(
                "For {searches}, list the states in the order that the search takes them from \
                 the frontier.",
                searches
            )),
            problem.statement(),
        ];
        document.extend(problem.instructions());
        document.push(Block::Table(rules_table(
            &self.worked(Recording::default())?,
        )));
        Ok(document)
    }

    fn worked_answers(&self) -> Result<Document> {
        let problem = &self.task().problem;
        let recording = Recording {
            steps: STEPS_SHOWN,
            frontier: steps::entries_shown::<D>(),
            ..Recording::default()
        };
        let mut document = vec![problem.reminder()];
        for report in self.worked(recording)? {
            document.push(Block::Heading(summary::headline(&report)));
            if let Some(cycle) = &report.cycle {
                document.push(Block::Text(summary::endless_loop(cycle)));
                continue;
            }
            if D::MOVES_ARE_STATES {
                document.extend(report.answer().map(answer::route_line).map(Block::Text));
            }
            document.extend(answer::details(problem, &report));
            if let Some(trace) = &report.recorded.trace {
                document.extend(steps::document(&report, trace, STEPS_SHOWN));
            }
        }
        Ok(document)
    }

    fn answers_json(&self) -> Result<Map<String, Value>> {
        let mut answers = Map::new();
        for report in self.worked(Recording::default())? {
            let mut answer = json::report(&report);
            // Times would make the same seed give different output.
            if let Some(fields) = answer.as_object_mut() {
                fields.shift_remove("seconds");
            }
            answers.insert(report.method.name().into(), answer);
        }
        Ok(answers)
    }
}

/// Each rule once, in a row for the searches that follow it.
fn rules_table<D: Instructions>(reports: &[Report<D>]) -> Table {
    let mut stated: Vec<&Rule> = Vec::new();
    for rule in reports.iter().flat_map(|report| &report.rules) {
        if !matches!(rule, Rule::Course(_)) && !stated.contains(&rule) {
            stated.push(rule);
        }
    }
    let mut table = Table::new(
        [
            phrase!("an algorithm on a sheet" => "search"),
            phrase!("rules"),
        ],
        [],
    );
    for rule in stated {
        let followers = reports.iter().filter(|report| report.rules.contains(rule));
        let searches = series(followers.map(summary::title));
        let statement =
            sentence(&D::own_rule(rule).map_or_else(|| rules::of_search(rule), String::from));
        match table.rows.iter_mut().find(|row| row[0] == searches) {
            Some(row) => row[1] = paragraph([&row[1], &statement]),
            None => table.rows.push(vec![searches, statement]),
        }
    }
    table
}
