//! Edge lists with their counts in front, as judges have them.

use super::builder::Builder;
use super::note::Note;
use super::plain::EdgeReader;
use super::spelling::Spelling;
use crate::notation::lines::{self, Cut, Line, Token, whole_numbers};
use crate::notation::{Result, bail, label};
use rustc_hash::FxHashSet;

const NODE_COUNTS: &[&str] = &["n", "v", "nodes", "vertices", "顶点数", "节点数"];
const EDGE_COUNTS: &[&str] = &["m", "e", "edges", "arcs", "边数"];
/// With fewer edges than this, a first edge can match the counts by chance.
const BEYOND_CHANCE: usize = 4;
/// A count above this adds no nodes of its own, since a slip could fill the memory.
const MAX_UNLINKED: usize = 1_000_000;

/// A text cut into its counts, its edges, and the line that gives the start and the goal.
pub(super) struct Counted<'a, 'b> {
    line: usize,
    nodes: Option<usize>,
    stated_edges: Option<usize>,
    edges: &'b [Line<'a>],
    ends: Vec<&'a str>,
    ends_line: usize,
    /// The counts stand on one line, just as an edge would.
    could_be_edge: bool,
}

/// How sure it is that the first line holds counts.
#[derive(PartialEq)]
pub(super) enum Verdict {
    Counts,
    ProbablyCounts,
    ProbablyEdge,
    Edge,
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let words = line.split([' ', '\t', ',', ';']);
    words.filter(|word| !word.is_empty()).collect()
}

/// Reads `n = 5, m = 4` or `Edges: 4` into the counts. Says whether the line was that.
fn read_named(line: &str, counted: &mut Counted) -> bool {
    let tokens = lines::tokens(line, Cut::AtPunctuation).unwrap_or_default();
    let mut name = String::new();
    let mut is_named = false;
    for (place, token) in tokens.iter().enumerate() {
        let Some(word) = token.text() else { continue };
        let Ok(count) = word.parse() else {
            name = word.to_owned();
            continue;
        };
        let sign = place.checked_sub(1).map(|before| &tokens[before]);
        if sign != Some(&Token::Equals) && (sign != Some(&Token::Colon) || name.len() < 2) {
            return false;
        }
        if label::mentions(&name, NODE_COUNTS) {
            counted.nodes = Some(count);
        } else if label::mentions(&name, EDGE_COUNTS) {
            counted.stated_edges = Some(count);
        } else {
            return false;
        }
        is_named = true;
    }
    is_named
}

/// `n m start goal` looks like an edge or a matrix's row, so its count must be right.
fn fits_with_ends(edges: usize, ends: &[usize], below: &[Line]) -> bool {
    let is_narrow = below
        .first()
        .is_some_and(|line| words(line.text).len() <= 3);
    ends.len() <= 2 && edges == below.len() && is_narrow
}

/// The lines below any counts that have names or stand alone.
pub(super) fn below_counts<'a, 'b>(body: &'b [Line<'a>]) -> &'b [Line<'a>] {
    match Counted::head(body) {
        Some(counted) if !counted.could_be_edge => counted.edges,
        _ => body,
    }
}

impl<'a, 'b> Counted<'a, 'b> {
    fn head(body: &'b [Line<'a>]) -> Option<Self> {
        let mut counted = Self {
            line: body.first()?.number,
            nodes: None,
            stated_edges: None,
            edges: body,
            ends: Vec::new(),
            ends_line: 0,
            could_be_edge: false,
        };
        // A packed matrix has rows such as 0110.
        let first = body[0].text;
        if first.len() > 2
            && first.len() == body.len()
            && body.iter().all(|line| line.text.len() == first.len())
            && whole_numbers(first).is_some_and(|numbers| numbers.len() == 1)
        {
            return None;
        }
        while let [line, rest @ ..] = counted.edges {
            let is_first = counted.edges.len() == body.len();
            // Judges put the number of test cases first.
            let is_one_case = counted.nodes == Some(1) && body.len() - rest.len() == 2;
            match whole_numbers(line.text).as_deref() {
                Some(&[count]) if counted.nodes.is_none() => counted.nodes = Some(count),
                Some(&[count]) if counted.stated_edges.is_none() => {
                    counted.stated_edges = Some(count)
                }
                Some(&[nodes, edges, ref ends @ ..])
                    if (is_first || is_one_case)
                        && (ends.is_empty() || fits_with_ends(edges, ends, rest)) =>
                {
                    counted.nodes = Some(nodes);
                    counted.stated_edges = Some(edges);
                    counted.ends = words(line.text).split_off(2);
                    counted.ends_line = line.number;
                    counted.could_be_edge = is_first && ends.len() < 2;
                    counted.edges = rest;
                    break;
                }
                None if read_named(line.text, &mut counted) => {}
                _ => break,
            }
            counted.edges = rest;
        }
        (counted.edges.len() < body.len()).then_some(counted)
    }

    /// `None` if the text does not begin with numbers that could be counts.
    pub fn of(body: &'b [Line<'a>]) -> Option<Self> {
        let mut counted = Self::head(body)?;
        counted.skip_row_of_names();
        counted.find_ends();
        Some(counted)
    }

    /// The nodes may be listed below their count; the edges name them again.
    fn skip_row_of_names(&mut self) {
        if let [first, rest @ ..] = self.edges
            && Some(words(first.text).len()) == self.nodes
            && self
                .stated_edges
                .is_none_or(|count| count < self.edges.len())
            && words(first.text)
                .iter()
                .all(|word| word.chars().all(char::is_alphabetic))
        {
            self.edges = rest;
            if let [count, rest @ ..] = rest
                && let Some(&[count]) = whole_numbers(count.text).as_deref()
            {
                self.stated_edges = Some(count);
                self.edges = rest;
            }
        }
    }

    /// Up to two names, above the edges or below them, are the start and the goal.
    fn find_ends(&mut self) {
        let [first, .., last] = self.edges else {
            return;
        };
        let width = |line: &Line| words(line.text).len();
        let usual = width(&self.edges[self.edges.len() / 2]);
        let spare = match self.stated_edges {
            Some(count) => self.edges.len().saturating_sub(count),
            None => self
                .edges
                .iter()
                .rev()
                .take_while(|line| width(line) < usual)
                .count(),
        };
        if !(1..=2).contains(&spare) || !self.ends.is_empty() {
            return;
        }
        let is_above = width(first) < usual && width(last) == usual;
        let (ends, edges) = if is_above {
            self.edges.split_at(spare)
        } else {
            let (edges, ends) = self.edges.split_at(self.edges.len() - spare);
            (ends, edges)
        };
        let names: Vec<&str> = ends.iter().flat_map(|line| words(line.text)).collect();
        if names.iter().all(|name| *name == "0") && names.len() > 1 {
            // Judges end their input with zeros.
            self.edges = edges;
        } else if names.len() <= 2 {
            self.ends = names;
            self.ends_line = ends[0].number;
            self.edges = edges;
        }
    }

    pub fn verdict(&self) -> Verdict {
        if !self.could_be_edge {
            return Verdict::Counts;
        }
        let width_above = if self.ends_line == self.line {
            2 + self.ends.len()
        } else {
            2
        };
        let stands_out = !self.edges.is_empty()
            && self
                .edges
                .iter()
                .all(|line| words(line.text).len() != width_above);
        let matches = self.stated_edges == Some(self.edges.len()) && self.has_room_for_nodes();
        match (matches, stands_out) {
            (true, _)
                if self
                    .edges
                    .first()
                    .is_some_and(|line| line.text.starts_with(char::is_alphabetic)) =>
            {
                Verdict::Counts
            }
            (true, true) => Verdict::ProbablyCounts,
            (true, false) if self.edges.len() >= BEYOND_CHANCE => Verdict::ProbablyCounts,
            (true, false) if !self.edges.is_empty() => Verdict::ProbablyEdge,
            (false, true) => Verdict::ProbablyEdge,
            _ => Verdict::Edge,
        }
    }

    fn has_room_for_nodes(&self) -> bool {
        let count = self.nodes.unwrap_or(usize::MAX);
        let mut names = FxHashSet::default();
        for line in self.edges {
            let ends = words(line.text)
                .into_iter()
                .filter(|word| word.contains(char::is_alphanumeric));
            names.extend(ends.take(2));
        }
        let fits = |name: &&str| name.parse().map_or(true, |number: usize| number <= count);
        names.len() <= count && names.iter().all(fits)
    }

    pub fn read(&self, builder: &mut Builder) -> Result<()> {
        if let Some(stated) = self.stated_edges {
            require_count(self.line, stated, self.edges.len())?;
        }
        let mut reader = EdgeReader {
            builder,
            spelling: Spelling::Plain,
            line: 0,
            has_costs: false,
        };
        for line in self.edges {
            reader.line = line.number;
            let outcome = if line.text.contains([' ', '\t']) {
                reader.read_line(line.text)
            } else {
                reader.read_line(&words(line.text).join(" "))
            };
            outcome.map_err(|error| error.on_line(line.number))?;
        }
        if let Some(count) = self.nodes {
            add_unlinked(builder, count, self.line)?;
        }
        self.read_ends(builder)
            .map_err(|error| error.on_line(self.ends_line))
    }

    fn read_ends(&self, builder: &mut Builder) -> Result<()> {
        let Some((start, goal)) = self.ends.split_first() else {
            return Ok(());
        };
        let line = self.ends_line;
        // A lone number may as well be a count of queries, or a limit.
        if goal.is_empty() && !builder.graph.has(start) {
            builder.note(Note::IgnoredData { line });
            return Ok(());
        }
        builder.note(Note::EndsFromLine { line });
        builder.graph.set_start(start)?;
        builder.graph.set_goals(&goal.concat())
    }
}

pub(super) fn require_count(line: usize, stated: usize, found: usize) -> Result<()> {
    if stated != found {
        bail!(
            "line {line} gives {stated} as the number of edges, but the text has {found}; correct \
             the count, and keep one graph a file",
            line,
            stated,
            found
        );
    }
    Ok(())
}

/// Adds the numbered nodes that no edge names. They count from 0 if any edge names 0.
pub(super) fn add_unlinked(builder: &mut Builder, count: usize, line: usize) -> Result<()> {
    let graph = &mut builder.graph;
    if graph.nodes.len() > count {
        bail!(
            "line {line} gives {count} as the number of nodes, but the edges name {}; correct the \
             count",
            graph.nodes.len(),
            line,
            count
        );
    }
    let is_in_range = |name: &str| name.parse().is_ok_and(|number: usize| number <= count);
    if count > MAX_UNLINKED || !graph.nodes.iter().all(|node| is_in_range(&node.name)) {
        return Ok(());
    }
    let first = usize::from(!graph.has("0"));
    for number in first..first + count {
        graph.node(&number.to_string())?;
    }
    Ok(())
}
