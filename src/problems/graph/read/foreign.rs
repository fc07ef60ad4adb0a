//! Forms of graph that are not read, told apart so that a refusal can name them.

use crate::notation::lines;
use crate::notation::{Result, bail};

pub(super) fn refuse(text: &str) -> Result<()> {
    let mut content = lines::content(text).filter(|line| !line.text.starts_with("Creator \""));
    let Some(first) = content.next() else {
        return Ok(());
    };
    let second = content.next().map_or("", |line| line.text);
    let line = first.text.to_lowercase();
    let words: Vec<&str> = line.split_whitespace().collect();
    let form = match words[..] {
        _ if line.starts_with('<') && text.contains("<graphml") => "GraphML",
        _ if line.starts_with('<') && text.contains("<gexf") => "GEXF",
        _ if line.starts_with("<?xml") => "XML",
        _ if line.starts_with("nodedef>") => "GDF",
        ["graph", "[", ..] | ["graph["] => "GML",
        ["graph"] if second.starts_with('[') => "GML",
        ["*vertices" | "*network", ..] => "Pajek",
        [
            "graph" | "flowchart",
            "td" | "tb" | "lr" | "rl" | "bt" | "td;" | "lr;",
        ] => "Mermaid",
        _ if line.starts_with("name") && text.contains("EDGE_WEIGHT_TYPE") => "TSPLIB",
        _ if line.starts_with("\\begin{tikzpicture}") => "TikZ",
        _ if text.starts_with("1 ") && text.contains("\n#\n") && is_tgf(text) => "TGF",
        ["id,label"] | ["id;label"] => phrase!("Gephi's table of nodes"),
        _ if is_yaml(text) => "YAML",
        _ => return Ok(()),
    };
    bail!(
        "line {}: this is {form}, which is not read; export the edges as CSV or DOT",
        first.number,
        form
    )
}

/// A short name and its colon, above an indented `- B` or `B: 3`.
fn is_yaml(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().take(10).collect();
    let is_node = |line: &str| {
        line.trim()
            .strip_suffix(':')
            .is_some_and(|name| name.len() <= 3 && name != "h")
    };
    let is_entry = |line: &str| {
        line.split_whitespace().count() == 2 && (line.contains("- ") || line.contains(": "))
    };
    let indent = |line: &str| line.len() - line.trim_start().len();
    lines
        .windows(2)
        .any(|pair| is_node(pair[0]) && is_entry(pair[1]) && indent(pair[1]) > indent(pair[0]))
}

/// The Trivial Graph Format lists numbered labels, then `#`, then edges between the numbers.
fn is_tgf(text: &str) -> bool {
    let mut nodes = (1..).zip(text.lines().take_while(|line| *line != "#"));
    nodes.all(|(number, line): (usize, &str)| {
        let label = line.strip_prefix(&format!("{number} "));
        label.is_some_and(|label| label.starts_with(char::is_alphabetic))
    })
}
