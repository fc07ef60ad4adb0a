//! The result of one algorithm on one problem.

use super::{Domain, Followed, Kind, Method, MoveName, Trace};
use crate::present::words::{counted, grouped};
use crate::search::{Algorithm, Cost, Counts, Outcome, Status};
use crate::text::joined;

pub(crate) struct Answer {
    pub moves: Vec<MoveName>,
    /// The states from start to goal. Empty for a puzzle, whose moves say it all.
    pub path: Vec<String>,
    pub cost: Cost,
    pub optimal: bool,
    /// The human method's stages, each with the index of its first move.
    pub stages: Vec<(usize, String)>,
}

pub(crate) struct Report {
    pub kind: Kind,
    pub method: Method,
    pub rules: Vec<(&'static str, String)>,
    pub has_goal: bool,
    /// The start's h.
    pub h: Cost,
    pub status: Status,
    pub answer: Option<Answer>,
    pub counts: Counts,
    pub seconds: f64,
    /// Why there is no solution, where that is known without searching.
    pub proof: Option<String>,
    pub warning: Option<String>,
    pub lower_bound: Option<usize>,
    pub order: Option<Vec<String>>,
    pub trace: Option<Trace>,
    pub followed: Option<Followed>,
}

impl Report {
    pub(super) fn new(kind: Kind, method: Method, h: Cost, has_goal: bool) -> Self {
        Self {
            kind,
            method,
            h,
            has_goal,
            rules: Vec::new(),
            status: Status::Exhausted,
            answer: None,
            counts: Counts::default(),
            seconds: 0.0,
            proof: None,
            warning: None,
            lower_bound: None,
            order: None,
            trace: None,
            followed: None,
        }
    }

    pub(super) fn take<D: Domain>(
        &mut self,
        domain: &D,
        outcome: Outcome<D::State>,
        with_path: bool,
    ) {
        (self.status, self.counts) = (outcome.status, outcome.counts);
        self.answer = outcome.solution.map(|solution| Answer {
            moves: domain.move_names(&solution.path),
            path: if with_path {
                domain.path_names(&solution.path)
            } else {
                Vec::new()
            },
            cost: solution.cost,
            optimal: solution.optimal,
            stages: Vec::new(),
        });
    }

    pub fn is_textbook(&self) -> bool {
        self.method
            .algorithm()
            .is_some_and(|algorithm| algorithm != Algorithm::Auto)
    }

    pub fn status_name(&self) -> &'static str {
        if self.status == Status::Exhausted && !self.has_goal {
            "traversed"
        } else {
            self.status.name()
        }
    }

    /// The name with what sets this run apart, such as `DFS ≤5`.
    pub fn title(&self) -> String {
        let marks = self.rules.iter().filter_map(|(rule, value)| match *rule {
            "depth-limit" => Some(format!(" ≤{value}")),
            "weight" => Some(format!(" w={value}")),
            "width" => Some(format!(" {value}")),
            _ => None,
        });
        format!("{}{}", self.method.title(), joined(marks, ""))
    }

    pub fn rules_line(&self) -> String {
        match self.method {
            Method::AUTO => "none (auto takes the fastest way)".into(),
            Method::Human => "a row or a column at a time".into(),
            Method::Search(_) => joined(
                self.rules
                    .iter()
                    .map(|(rule, value)| format!("{rule} {value}")),
                ", ",
            ),
        }
    }

    /// The search's name and its outcome.
    pub fn headline(&self) -> String {
        format!("{}: {}", self.title(), self.verdict())
    }

    /// The outcome in one line.
    pub fn verdict(&self) -> String {
        let best = self.answer.as_ref().map(|answer| {
            let has_costs = answer.cost != Cost::from(answer.moves.len() as u32);
            let cost = if has_costs {
                format!(", cost {}", answer.cost)
            } else {
                String::new()
            };
            let quality = match (answer.optimal, self.lower_bound) {
                (true, _) if has_costs => "cheapest possible".into(),
                (true, _) => "shortest possible".into(),
                (false, Some(bound)) => format!("at least {} needed", grouped(bound as u64)),
                (false, None) => "not guaranteed best".into(),
            };
            format!("{}{cost} · {quality}", counted(answer.moves.len(), "move"))
        });
        let expanded = counted(self.counts.expanded, "expansion");
        match (self.status, best) {
            (Status::Stopped(limit), Some(best)) => {
                format!("{}; best so far {best}", limit.cause())
            }
            (Status::Stopped(limit), None) => format!("{} after {expanded}", limit.cause()),
            (_, Some(best)) => best,
            _ if self.proof.is_some() => "unsolvable".into(),
            _ if self.has_goal => format!("no solution: no goal can be reached ({expanded})"),
            _ => format!("visited all that can be reached ({expanded})"),
        }
    }

    /// b*: the branching factor of a uniform tree as deep as the solution with as many nodes as were generated.
    pub fn branching(&self) -> Option<f64> {
        let depth = self
            .answer
            .as_ref()
            .map(|answer| answer.moves.len() as f64)
            .filter(|depth| *depth > 0.0 && self.is_textbook())?;
        let nodes = self.counts.generated as f64;
        let (mut low, mut high) = (1.0, nodes.max(1.0));
        for _ in 0..60 {
            let b: f64 = (low + high) / 2.0;
            if b * (b.powf(depth) - 1.0) / (b - 1.0) < nodes {
                low = b
            } else {
                high = b
            }
        }
        Some(low)
    }
}
