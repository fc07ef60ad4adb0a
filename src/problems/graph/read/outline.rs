//! A text of lines, sorted into its headings and the body that holds the edges.

use super::heading::{Heading, Topic};
use super::heuristic;
use crate::notation::lines::{self, Line};
use crate::notation::{Result, bail, label};

/// How many lines are looked at to tell their form.
const SAMPLE: usize = 200;
/// More than any graph within the limits needs.
const MAX_LINES: usize = 6_000_000;
const EDGE_TITLES: &[&str] = &[
    "edges",
    "arcs",
    "graph",
    "roads",
    "transitions",
    "adjacency",
    "matrix",
    "costs",
    "边",
];

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub headings: Vec<Heading<'a>>,
    pub body: Vec<Line<'a>>,
    /// A line says only `undirected`.
    pub says_undirected: bool,
    /// It had a title for a section, an end marker or a heading of another spelling.
    pub is_unusual: bool,
    /// The first line that follows an end marker.
    pub after_end: Option<usize>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        let mut outline = Self::default();
        let mut is_in_heuristic = false;
        let mut has_ended = false;
        for line in lines::content(text) {
            if outline.body.len() + outline.headings.len() > MAX_LINES {
                bail!("more than the limit of {MAX_LINES} lines", MAX_LINES);
            }
            if let Some(heading) = Heading::of(line) {
                is_in_heuristic =
                    heading.topic == Topic::H && heading.rest.is_empty() && heading.key != "H";
                outline.is_unusual |= !heading.is_plain();
                outline.headings.push(heading);
            } else if (is_in_heuristic || has_ended) && heuristic::is_values(line.text) {
                outline.headings.push(Heading {
                    line,
                    topic: Topic::H,
                    key: "",
                    rest: line.text,
                });
            } else if lines::is_end_marker(line.text) {
                has_ended = true;
                outline.is_unusual = true;
            } else if has_ended {
                outline.after_end.get_or_insert(line.number);
            } else {
                is_in_heuristic = false;
                outline.add_to_body(line);
            }
        }
        outline.find_bare_ends(text);
        Ok(outline)
    }

    fn add_to_body(&mut self, line: Line<'a>) {
        let is_section = line.text.ends_with(':') && label::mentions(line.text, EDGE_TITLES);
        let is_bare = |word: &str| line.text.eq_ignore_ascii_case(word);
        if is_bare("undirected")
            || is_bare("undirected graph")
            || is_section && label::mentions(line.text, &["undirected"])
        {
            self.says_undirected = true;
        } else if !is_section && !is_bare("directed") && !is_bare("directed graph") {
            return self.body.push(line);
        }
        self.is_unusual = true;
    }

    /// `start S` and `goal G` have no colon. No edge leaves a node named goal that none enters.
    fn find_bare_ends(&mut self, text: &str) {
        const NEAR_EDGE: usize = 4;
        let last = self.body.len().saturating_sub(NEAR_EDGE);
        let mut found = Vec::new();
        for place in (0..NEAR_EDGE.min(last)).chain(last..self.body.len()) {
            let line = self.body[place];
            let Some((key, rest)) = line.text.split_once(' ') else {
                continue;
            };
            let topic = match &*key.to_lowercase() {
                "start" => Topic::Start,
                "goal" => Topic::Goal,
                _ => continue,
            };
            if !rest.trim().contains([' ', '-', '>']) && text.matches(key).count() == 1 {
                found.push(Heading {
                    line,
                    topic,
                    key,
                    rest: rest.trim(),
                });
            }
        }
        if found.iter().any(|heading| heading.topic == Topic::Goal) {
            self.body.retain(|line| {
                found
                    .iter()
                    .all(|heading| heading.line.number != line.number)
            });
            self.headings.extend(found);
            self.is_unusual = true;
        }
    }
}

pub(super) fn sample<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    &lines[..lines.len().min(SAMPLE)]
}
