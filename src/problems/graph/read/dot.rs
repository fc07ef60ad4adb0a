//! What a DOT file means as a search problem. The graph's attributes `start` and `goal` name those
//! nodes, a node's `h` is its estimate, and an edge's cost is in one of [`COST_KEYS`].

use super::super::description::{Edge, amount};
use super::builder::Builder;
use super::dot_tree::{self, Tree};
use super::note::Note;
use crate::notation::{self, Result, excerpt, is_number};
use rustc_hash::FxHashSet;

const COST_KEYS: [&str; 5] = ["cost", "weight", "label", "xlabel", "len"];
/// Our own pictures put this before the start's name.
const START_MARK: char = '→';

/// What a node's label says: `→S h=4`, or `A\n(h = 2)`.
struct Label {
    name: String,
    h: Option<String>,
    is_start: bool,
}

impl Label {
    fn of(node: &dot_tree::Node) -> Option<Self> {
        let text = node.attributes.get("label")?.replace("\\N", &node.id);
        let text = text.replace("\\n", " ").replace("&amp;", "&");
        let mut label = Self {
            name: text.trim_start_matches(START_MARK).trim().to_owned(),
            h: None,
            is_start: text.starts_with(START_MARK),
        };
        if let Some((before, value)) = label.name.rsplit_once('=')
            && let Some(name) = before.trim_end().strip_suffix('h')
            && name.ends_with([' ', '('])
            && is_number(value.trim_matches([' ', ')']))
        {
            label.h = Some(value.trim_matches([' ', ')']).to_owned());
            label.name = name.trim_end_matches([' ', '(', ',']).to_owned();
        }
        Some(label).filter(|label| !label.name.is_empty())
    }
}

pub(super) fn read(builder: &mut Builder, text: &str) -> Result<()> {
    let tree = dot_tree::parse(text)?;
    let nodes = read_nodes(builder, &tree)?;
    let mut invisible = 0;
    for edge in &tree.edges {
        if edge
            .get("style")
            .is_some_and(|style| style.contains("invis"))
        {
            invisible += 1;
        } else {
            read_edge(builder, edge, &nodes).map_err(|error| error.on_line(edge.line))?;
        }
    }
    if invisible > 0 {
        builder.note(Note::InvisibleEdges { count: invisible });
    }
    let graph = &mut builder.graph;
    for attribute in &tree.attributes {
        let value = &attribute.value;
        // Graphviz has a `start` of its own: the seed of a layout.
        let is_seed = is_number(value)
            || ["random", "regular", "self"]
                .iter()
                .any(|style| value.starts_with(style));
        match &*attribute.key {
            "start" if graph.has(value) || !is_seed => graph.set_start(value)?,
            "goal" => graph.set_goals(value)?,
            _ => {}
        }
    }
    Ok(())
}

/// Adds the nodes, and gives each one's number. A node is known by its label as well as its id.
fn read_nodes(builder: &mut Builder, tree: &Tree) -> Result<Vec<usize>> {
    let labels: Vec<Option<Label>> = tree.nodes.iter().map(Label::of).collect();
    let mut names: FxHashSet<&str> = tree.nodes.iter().map(|node| &*node.id).collect();
    let is_serial = |id: &str| id.ends_with(|c: char| c.is_ascii_digit());
    let mut pairs = tree.nodes.iter().zip(&labels);
    // Ids such as n0 and n1 are a program's own, so the labels are the names, if those differ.
    let labels_are_names = pairs.all(|(node, label)| {
        is_serial(&node.id)
            && label
                .as_ref()
                .is_some_and(|label| names.insert(&label.name))
    });
    if labels_are_names {
        builder.note(Note::NamedByLabels);
    }
    let graph = &mut builder.graph;
    let mut numbers = Vec::new();
    for (node, label) in tree.nodes.iter().zip(&labels) {
        let on_line = |error: notation::Error| error.on_line(node.line);
        let label = label.as_ref();
        let (name, alias) = match label {
            Some(label) if labels_are_names => (&label.name, &node.id),
            Some(label) => (&node.id, &label.name),
            None => (&node.id, &node.id),
        };
        let number = graph.node(name).map_err(on_line)?;
        if alias != name {
            graph.add_alias(alias, number);
        }
        if let Some(h) = node
            .attributes
            .get("h")
            .or(label.and_then(|label| label.h.as_deref()))
        {
            graph.nodes[number].h = amount("h", h).map_err(on_line)?;
        }
        if labels_are_names && label.is_some_and(|label| label.is_start) {
            graph.start = Some(number);
        }
        numbers.push(number);
    }
    if graph.start.is_some() {
        for (node, &number) in tree.nodes.iter().zip(&numbers) {
            graph.nodes[number].is_goal = node.attributes.get("peripheries") == Some("2");
        }
    }
    Ok(numbers)
}

fn read_edge(builder: &mut Builder, edge: &dot_tree::Edge, nodes: &[usize]) -> Result<()> {
    let direction = edge.get("dir").unwrap_or(if edge.is_undirected {
        "none"
    } else {
        "forward"
    });
    let is_backward = direction == "back";
    let written = cost(builder, edge);
    let cost = builder.cost(written)?;
    builder.graph.link(Edge {
        from: nodes[if is_backward { edge.head } else { edge.tail }],
        to: nodes[if is_backward { edge.tail } else { edge.head }],
        cost,
        both_ways: matches!(direction, "both" | "none"),
    })
}

/// An edge's own attributes come before the defaults. A label that is no number is no cost.
fn cost<'a>(builder: &mut Builder, edge: &'a dot_tree::Edge) -> Option<&'a str> {
    let mut keys = COST_KEYS;
    keys.sort_by_key(|key| edge.own.get(key).is_none());
    let mut found: Option<(&'static str, &str)> = None;
    let mut wordy_label = None;
    for key in keys {
        let Some(value) = edge.get(key).map(str::trim) else {
            continue;
        };
        if key.ends_with("label")
            && !value
                .chars()
                .all(|c| c.is_ascii_digit() || "+-.,eE".contains(c))
            || key.ends_with("label") && !value.contains(|c: char| c.is_ascii_digit())
        {
            wordy_label = Some(value);
            continue;
        }
        match found {
            None => found = Some((key, value)),
            Some((used, cost))
                if key == "label" && notation::number(cost) != notation::number(value) =>
            {
                builder.note(Note::CostsDisagree {
                    line: edge.line,
                    used,
                });
            }
            Some(_) => {}
        }
    }
    if found.is_none()
        && let Some(label) =
            wordy_label.filter(|label| label.contains(|c: char| c.is_ascii_digit()))
    {
        builder.note(Note::LabelIsNoCost {
            label: excerpt(label),
        });
    }
    found.map(|(_, cost)| cost)
}
