//! Finding the graph in a pasted program or a JSON file, with its start, its goal and its h.

use super::builder::Builder;
use super::heuristic;
use super::literal::Data;
use super::literal_edge::read_edge;
use super::note::{Form, Note, Origin};
use super::statements::{Built, HEURISTICS, is_constant};
use crate::notation::Result;
use crate::notation::label::{self, End, mentions};
use crate::notation::literal::{Kind, Program, Value};

const NODE_LISTS: &[&str] = &[
    "nodes", "vertices", "names", "labels", "cities", "v", "vertex", "states",
];
const GRAPH_FIELDS: &[&str] = &["edges", "links", "graph", "adjacency", "matrix", "adj"];
/// Code that makes a graph whose edges go both ways.
const UNDIRECTED_MAKERS: &[&str] = &[
    "nx.Graph(",
    "networkx.Graph(",
    "nx.MultiGraph(",
    "UndirectedGraph(",
    "directed=False",
];

/// A value under a name: a variable, or a field of a JSON file.
struct Named<'a> {
    name: &'a str,
    value: &'a Value<'a>,
}

/// Reads the graph that the text holds. `None` if it holds none.
pub(super) fn read(
    builder: &mut Builder,
    text: &str,
    form: Option<Form>,
) -> Result<Option<Origin>> {
    let program = Program::parse(text)?;
    let built = Built::by(&program);
    let mut named = named_values(&program);
    if let Some(lists) = &built.lists {
        named.push(Named {
            name: "",
            value: lists,
        });
    }
    let mut graphs: Vec<&Named> = named.iter().filter(|named| could_be_graph(named)).collect();
    graphs.sort_by_cached_key(|named| std::cmp::Reverse(named.value.size()));

    let call_size: usize = built.edges.iter().map(Value::size).sum();
    let origin = match graphs.first() {
        Some(graph) if graph.value.size() > call_size => {
            let data = Data {
                value: graph.value,
                variable: graph.name,
                names: node_list(&named).and_then(Value::atoms).unwrap_or_default(),
                form,
            };
            graphs.remove(0);
            data.read(builder)?
        }
        _ if built.edges.is_empty() => return Ok(None),
        _ => Origin::Calls,
    };
    for edge in &built.edges {
        read_edge(builder, edge)?;
    }
    if let Some(other) = graphs.iter().find(|other| is_constant(other.value)) {
        builder.note(Note::IgnoredData {
            line: other.value.line(),
        });
    }
    read_direction(builder, text, &named, built.calls_edge_function);
    read_nodes(builder, &named, origin)?;
    for estimate in &built.estimates {
        heuristic::read_literal(&mut builder.graph, estimate)?;
    }
    read_ends(builder, &named)?;
    Ok(Some(origin))
}

/// The program's data. A dict with a field such as `edges` counts as its fields.
fn named_values<'a>(program: &'a Program) -> Vec<Named<'a>> {
    let mut named = Vec::new();
    for statement in &program.statements {
        let Some(value) = statement.data() else {
            continue;
        };
        let is_record = value
            .field(GRAPH_FIELDS)
            .is_some_and(|field| field.items().is_some());
        if !is_record {
            named.push(Named {
                name: &statement.name,
                value,
            });
            continue;
        }
        for pair in value
            .items()
            .unwrap_or_default()
            .iter()
            .filter_map(Value::as_pair)
        {
            let name = pair.key.atom().unwrap_or("");
            named.push(Named {
                name,
                value: &pair.value,
            });
        }
    }
    named
}

fn is_heuristic(named: &Named) -> bool {
    let items = named.value.items().unwrap_or_default();
    let is_number_by_name = |item: &Value| {
        item.as_pair()
            .is_some_and(|pair| pair.key.atom().is_some() && pair.value.is_number())
    };
    let is_unnamed_dict = !mentions(named.name, &["graph"])
        && items.iter().all(is_number_by_name)
        && (named.name.is_empty() || mentions(named.name, &["straight", "goal", "bucharest"]));
    heuristic::is_estimates(named.value) && (mentions(named.name, HEURISTICS) || is_unnamed_dict)
}

/// A graph has lists inside its list, or pairs of ends as its keys.
fn could_be_graph(named: &Named) -> bool {
    let is_nested = |item: &Value| match &item.kind {
        Kind::Pair(pair) => pair.key.items().is_some() || pair.value.items().is_some(),
        Kind::List(..) => true,
        _ => false,
    };
    let items = named.value.items().unwrap_or_default();
    let is_code = items.iter().any(|item| item.atom() == Some("for"));
    let is_other = mentions(
        named.name,
        &[
            "nodes",
            "vertices",
            "locations",
            "pos",
            "positions",
            "coordinates",
            "coords",
            "queue",
            "stack",
            "frontier",
            "pq",
            "heap",
        ],
    );
    let has_lists = items.iter().any(|item| {
        item.field(&["neighbors", "neighbours", "children", "edges"])
            .is_some()
    });
    items.iter().any(is_nested)
        && named.value.size() > 1
        && !is_code
        && (!is_other || has_lists || mentions(named.name, GRAPH_FIELDS))
        && !is_heuristic(named)
        && label::end_named(named.name).is_none()
}

fn node_list<'a>(named: &[Named<'a>]) -> Option<&'a Value<'a>> {
    let mut lists = named.iter().filter(|named| named.value.items().is_some());
    lists
        .find(|named| mentions(named.name, NODE_LISTS))
        .map(|named| named.value)
}

fn read_direction(builder: &mut Builder, text: &str, named: &[Named], calls_edge_function: bool) {
    let directed = named.iter().find(|named| named.name == "directed");
    let says_not =
        directed.is_some_and(|named| named.value.to_string().eq_ignore_ascii_case("false"));
    if says_not || UNDIRECTED_MAKERS.iter().any(|maker| text.contains(maker)) {
        builder.undirected = true;
        builder.note(Note::SaysUndirected);
    }
    // Whether `addEdge` adds the way back too is up to code that is not run.
    let says_directed = ["DiGraph", "Digraph", "directed=True"]
        .iter()
        .any(|maker| text.contains(maker));
    if calls_edge_function && !builder.undirected && !says_directed {
        builder.note(Note::CouldBeUndirected);
    }
}

/// Adds the nodes that a list names, with any values of h.
fn read_nodes(builder: &mut Builder, named: &[Named], origin: Origin) -> Result<()> {
    let graph = &mut builder.graph;
    let nodes = node_list(named).and_then(Value::items).unwrap_or_default();
    let name = |node: &Value| {
        node.atom()
            .map(str::to_owned)
            .or(node.field(&["id", "name"]).map(Value::to_string))
    };
    // Where the edges number the nodes, the names are not theirs.
    if nodes.iter().filter_map(name).any(|name| graph.has(&name)) {
        for node in nodes {
            let Some(name) = name(node) else { continue };
            graph
                .node(&name)
                .map_err(|error| error.on_line(node.line()))?;
            if let Some(h) = node.field(HEURISTICS) {
                graph
                    .set_h(&name, &h.to_string())
                    .map_err(|error| error.on_line(h.line()))?;
            }
        }
    }
    let Some(estimates) = named.iter().find(|named| is_heuristic(named)) else {
        return Ok(());
    };
    match estimates.value.atoms() {
        Some(values) if origin == Origin::Matrix && values.len() == graph.nodes.len() => {
            for (node, value) in values.into_iter().enumerate() {
                let name = graph.nodes[node].name.clone();
                graph
                    .set_h(&name, value)
                    .map_err(|error| error.on_line(estimates.value.line()))?;
            }
        }
        _ => heuristic::read_literal(graph, estimates.value)?,
    }
    builder.note(Note::HeuristicFromLine {
        line: estimates.value.line(),
    });
    Ok(())
}

/// A program has many variables, so only one that holds nodes of the graph counts.
fn read_ends(builder: &mut Builder, named: &[Named]) -> Result<()> {
    let mut has_goal = false;
    for Named { name, value } in named {
        let graph = &mut builder.graph;
        let whole = value.to_string();
        let names = value
            .atoms()
            .filter(|_| !graph.has(&whole))
            .unwrap_or(vec![&whole]);
        let end = label::end_named(name).filter(|_| {
            !names.is_empty() && (value.is_text() || names.iter().all(|name| graph.has(name)))
        });
        let nodes: Result<Vec<usize>> = end
            .iter()
            .flat_map(|_| &names)
            .map(|name| graph.find(name))
            .collect();
        let nodes = nodes.map_err(|error| error.on_line(value.line()))?;
        match end {
            Some(End::Start) if graph.start.is_none() => graph.start = nodes.first().copied(),
            Some(End::Goal) if !has_goal => {
                graph.replace_goals(&nodes);
                has_goal = true;
            }
            _ => {}
        }
    }
    Ok(())
}
