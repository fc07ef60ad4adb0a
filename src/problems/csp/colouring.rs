//! A graph to colour, put into the language.

use super::language::{MAX_PAIRS, MAX_VALUES, MAX_VARIABLES};
use super::tokens::quoted;
use crate::notation::{Result, bail, excerpt, lines};
use crate::problems::graph::GraphDescription;
use crate::text::joined;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Colouring {
    names: Vec<String>,
    /// Each edge once, in the order first listed.
    edges: Vec<[usize; 2]>,
    seen: FxHashSet<[usize; 2]>,
}

/// Whether it has DIMACS's line `p edge VERTICES EDGES`.
pub(super) fn is_dimacs(text: &str) -> bool {
    text.lines().any(|line| {
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        matches!(words[..], ["p", "edge" | "edges" | "col", _, _])
    })
}

impl Colouring {
    pub fn of_graph(graph: &GraphDescription) -> Result<Self> {
        let mut colouring = Self::default();
        require_room_for(graph.nodes.len())?;
        colouring.names = graph.nodes.iter().map(|node| quoted(&node.name)).collect();
        for edge in &graph.edges {
            colouring.link(edge.from, edge.to)?;
        }
        Ok(colouring)
    }

    pub fn of_dimacs(text: &str) -> Result<Self> {
        let mut colouring = Self::default();
        for line in lines::content(text) {
            let read = colouring.read_dimacs_line(line.text);
            read.map_err(|error| error.on_line(line.number))?;
        }
        Ok(colouring)
    }

    fn read_dimacs_line(&mut self, line: &str) -> Result<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            // Files disagree on whether the count of edges has each once or twice.
            ["p", _, vertices, _] if self.names.is_empty() => {
                let Ok(count @ 1..) = vertices.parse() else {
                    bail!("'{}' is not a number of vertices", excerpt(vertices));
                };
                require_room_for(count)?;
                self.names = (1..=count).map(|it| quoted(&it.to_string())).collect();
                Ok(())
            }
            ["e", from, to] | ["e", from, to, _] => self.link(self.vertex(from)?, self.vertex(to)?),
            ["n", ..] => Ok(()),
            _ if line.starts_with('c') => Ok(()),
            _ => bail!("'{}' is not an edge; write one as 'e 1 2'", excerpt(line)),
        }
    }

    fn vertex(&self, word: &str) -> Result<usize> {
        let count = self.names.len();
        match word.parse::<usize>() {
            _ if count == 0 => bail!("an edge stands above the line 'p edge'; move that line up"),
            Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
            _ => bail!(
                "there is no vertex '{}'; they are 1 to {count}",
                excerpt(word),
                count
            ),
        }
    }

    fn link(&mut self, from: usize, to: usize) -> Result<()> {
        if self.seen.insert([from.min(to), from.max(to)]) {
            self.edges.push([from, to]);
        }
        if self.edges.len() > MAX_PAIRS {
            bail!(
                "there are more than the limit of {MAX_PAIRS} edges to colour",
                MAX_PAIRS
            );
        }
        Ok(())
    }

    /// A loop becomes `A != A`, which no colour satisfies.
    pub fn text(&self, colours: usize) -> Result<String> {
        let mut text = format!("{}: {}\n", joined(&self.names, " "), palette(colours)?);
        for &[from, to] in &self.edges {
            text += &format!("{} != {}\n", self.names[from], self.names[to]);
        }
        Ok(text)
    }
}

pub(super) fn palette(colours: usize) -> Result<String> {
    if !(1..=MAX_VALUES).contains(&colours) {
        bail!(
            "--colours {colours} must be from 1 to {MAX_VALUES}",
            colours,
            MAX_VALUES
        );
    }
    Ok(format!("1..{colours}"))
}

fn require_room_for(vertices: usize) -> Result<()> {
    if vertices > MAX_VARIABLES {
        bail!(
            "{vertices} vertices are more than the limit of {MAX_VARIABLES} to colour",
            vertices,
            MAX_VARIABLES
        );
    }
    Ok(())
}
