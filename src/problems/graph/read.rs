//! Telling which form a graph is written in, and reading it.

use super::adjacency::EdgeOrder;
use super::description::GraphDescription;
use super::problem::Graph;
use super::{berkeley, dot, edge_list, plain};
use crate::notation::{self, Error, Result, bail, excerpt, normalize};

impl Graph {
    /// Reads a graph in any of the formats that `searchlab graph` reads. It must name its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::new(&GraphDescription::parse(text, false)?, EdgeOrder::File)
    }
}

impl GraphDescription {
    /// The built-in graph of that name, or else the file or text that the argument stands for.
    pub fn load(argument: &str, undirected: bool) -> Result<Self> {
        if argument.trim().eq_ignore_ascii_case("romania") {
            return Ok(Self::romania());
        }
        notation::parse(argument, |text| {
            let has_edge = text.contains([' ', '\n', ',', '>', ';']) || text.contains("--");
            if text == argument && !has_edge {
                let name = excerpt(argument);
                bail!("there is no file '{name}'; the one built-in graph is 'romania'");
            }
            Self::parse(text, undirected)
        })
    }

    pub fn parse(text: &str, undirected: bool) -> Result<Self> {
        let text = normalize(text);
        let mut graph = Self::default();
        if dot::is_dot(&text) {
            dot::read(&mut graph, &text)?;
        } else if text.contains("start_state:") {
            berkeley::read(&mut graph, &text)?;
        } else if edge_list::is_csv(&text) {
            edge_list::read(&mut graph, &text)?;
        } else {
            plain::read(&mut graph, &text)?;
        }
        if graph.nodes.is_empty() {
            bail!("the graph is empty; write one edge a line, such as 'S -> A 2'");
        }
        for edge in &mut graph.edges {
            edge.both_ways |= undirected;
        }
        Ok(graph)
    }

    /// Replaces h by `A=3,B=1`, or by a table of names and values.
    pub fn set_heuristic(&mut self, text: &str) -> Result<()> {
        let text = normalize(text);
        self.clear_h();
        if !text.contains('=') || text.starts_with("sep=") {
            return edge_list::read_h(self, &text);
        }
        for (number, line) in (1..).zip(text.lines()) {
            let values = line.trim().trim_start_matches("h:");
            plain::read_h(self, values).map_err(|error| error.on_line(number))?;
        }
        Ok(())
    }

    /// Applies one line of the plain format, or `delete A` or `delete A B`. An edge replaces its
    /// twin.
    pub fn edit(&mut self, line: &str) -> Result<super::Revision> {
        self.revise(|graph, losses| plain::edit(graph, &normalize(line), losses))
    }
}
