//! The graphs in the `.test` files of Berkeley's Pacman projects.

use super::GraphDescription;
use super::plain::{Heading, apply_all};
use crate::notation::{Result, bail};

pub(super) fn read(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let (mut section, mut headings) = ("", Vec::new());
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(opening) = line.strip_suffix("\"\"\"") {
            section = opening.trim_end_matches([':', ' ']);
            continue;
        }
        match (section, &line.split_whitespace().collect::<Vec<_>>()[..]) {
            (_, []) => {}
            ("graph", ["start_state:", name]) => {
                headings.push((number, (Heading::Start, (*name).to_owned())))
            }
            ("graph", ["goal_states:", names @ ..]) => {
                headings.push((number, (Heading::Goal, names.join(","))))
            }
            ("graph", [from, _action, to, cost @ ..]) if cost.len() < 2 => {
                graph
                    .connect(from, to, cost.first().copied(), false)
                    .map_err(|error| error.on_line(number))?;
            }
            ("heuristic", [name, value]) => {
                headings.push((number, (Heading::H, format!("{name}={value}"))))
            }
            ("graph", _) => bail!("line {number}: expected 'FROM ACTION TO COST'"),
            ("heuristic", _) => bail!("line {number}: expected 'NODE VALUE'"),
            _ => {}
        }
    }
    apply_all(graph, &headings)
}
