//! The graphs in the `.test` files of Berkeley's Pacman projects.

use super::builder::Builder;
use crate::notation::lines::{self, Line};
use crate::notation::{Result, bail};

pub(super) fn is_berkeley(text: &str) -> bool {
    let has_start = |line: &str| line.trim_start().starts_with("start_state:");
    text.contains("\"\"\"") && text.lines().any(has_start)
}

pub(super) fn read(builder: &mut Builder, text: &str) -> Result<()> {
    let mut section = "";
    // These name nodes, so they wait for the edges.
    let mut about_nodes = Vec::new();
    for line in lines::numbered(text) {
        if let Some(opening) = line.text.trim().strip_suffix("\"\"\"") {
            section = opening.trim_end_matches([':', ' ']);
            continue;
        }
        let words: Vec<&str> = line.text.split_whitespace().collect();
        match (section, &words[..]) {
            (_, []) => {}
            ("graph", ["start_state:", _] | ["goal_states:", ..]) | ("heuristic", [_, _]) => {
                about_nodes.push(line);
            }
            ("graph", [from, _action, to, cost @ ..]) if cost.len() < 2 => {
                let outcome = builder.connect(from, to, cost.first().copied(), false);
                outcome.map_err(|error| error.on_line(line.number))?;
            }
            ("graph", _) => bail!("line {}: expected 'FROM ACTION TO COST'", line.number),
            ("heuristic", _) => bail!("line {}: expected 'NODE VALUE'", line.number),
            _ => {}
        }
    }
    for line in about_nodes {
        read_about_nodes(builder, line).map_err(|error| error.on_line(line.number))?;
    }
    Ok(())
}

fn read_about_nodes(builder: &mut Builder, line: Line) -> Result<()> {
    let graph = &mut builder.graph;
    let words: Vec<&str> = line.text.split_whitespace().collect();
    match words[..] {
        ["start_state:", name] => graph.start = Some(graph.node(name)?),
        ["goal_states:", ref names @ ..] => {
            for name in names {
                let goal = graph.node(name)?;
                graph.nodes[goal].is_goal = true;
            }
        }
        [name, value] => graph.set_h(name, value)?,
        _ => {}
    }
    Ok(())
}
