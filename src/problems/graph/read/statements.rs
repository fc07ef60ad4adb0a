//! A graph that a program builds one statement at a time.

use crate::notation::label::mentions;
use crate::notation::literal::{Action, Bracket, Kind, Program, Statement, Value};
use rustc_hash::FxHashMap;

pub(super) const HEURISTICS: &[&str] = &[
    "h",
    "heuristic",
    "heuristics",
    "heur",
    "sld",
    "estimate",
    "estimates",
    "hn",
];
const EDGE_FUNCTIONS: &[&str] = &[
    "edge", "arc", "connect", "link", "road", "addedge", "cost", "c", "w",
];
const APPENDS: &[&str] = &[
    "append",
    "add",
    "push",
    "push_back",
    "emplace_back",
    "insert",
];

/// What a program's statements add one at a time.
pub(super) struct Built<'a> {
    /// From `g.add_edge(A, B, 2)`, `edges.add(…)` and `graph[A][B] = 2`.
    pub edges: Vec<Value<'a>>,
    /// A dict from `graph[A] = […]`, `graph.put(A, …)` and `adj[0].append(1)`.
    pub lists: Option<Value<'a>>,
    /// From `h(A) = 2` and `h[A] = 2`.
    pub estimates: Vec<Value<'a>>,
    pub calls_edge_function: bool,
}

/// Whether a value is written out, with no variable in it.
pub(super) fn is_constant(value: &Value) -> bool {
    match &value.kind {
        Kind::Word(word) => {
            value.is_number() || value.is_null() || word.starts_with(char::is_uppercase)
        }
        Kind::Text(_) => true,
        Kind::List(_, items) => items.iter().all(is_constant),
        Kind::Pair(pair) => is_constant(&pair.value),
    }
}

impl<'a> Built<'a> {
    pub fn by(program: &Program<'a>) -> Self {
        let mut built = Self {
            edges: Vec::new(),
            lists: None,
            estimates: Vec::new(),
            calls_edge_function: false,
        };
        let mut lists = Lists::default();
        // Prolog's facts have bare names: `edge(a, b, 2).`
        let is_call = |statement: &Statement| matches!(statement.action, Action::Call(function) if function == statement.name);
        let is_facts = program.statements.iter().all(is_call);
        for statement in &program.statements {
            if statement.keys.iter().all(is_constant) {
                built.add(statement, &mut lists, is_facts);
            }
        }
        built.lists = lists.into_dict();
        built
    }

    fn add(&mut self, statement: &Statement<'a>, lists: &mut Lists<'a>, is_facts: bool) {
        let Statement {
            name, keys, value, ..
        } = statement;
        let list = |items: Vec<Value<'a>>| Value::list(value.place, Bracket::Round, items);
        let mut arguments = value.items().unwrap_or_default();
        let function = match statement.action {
            Action::Call(function) => function,
            _ => "=",
        };
        // In C the graph is the first argument: `addEdge(adj, 0, 1)`.
        if function != "=" && !is_facts && arguments.len() > 2 && !is_constant(&arguments[0]) {
            arguments = &arguments[1..];
        }
        if !is_facts
            && !(arguments.iter().all(is_constant) && (function != "=" || is_constant(value)))
        {
            return;
        }
        let is_heuristic = mentions(name, HEURISTICS);
        match (function, &keys[..], arguments) {
            ("=", [node], _) if is_heuristic => self
                .estimates
                .push(list(vec![Value::pair(node.clone(), value.clone())])),
            (_, [], [node, h]) if is_heuristic && h.is_number() => self
                .estimates
                .push(list(vec![Value::pair(node.clone(), h.clone())])),
            ("=", [from, to], _) if value.is_number() => {
                self.edges
                    .push(list(vec![from.clone(), to.clone(), value.clone()]))
            }
            ("=", [node], _) if value.items().is_some() => lists.extend(node, arguments),
            ("=", [], _)
                if value.atoms().is_some()
                    && name.len() == 1
                    && !["V", "h", "H"].contains(&&**name)
                    && name.contains(char::is_uppercase) =>
            {
                let node = Value {
                    place: value.place,
                    kind: Kind::Text(name.clone().into()),
                };
                lists.extend(&node, arguments);
            }
            ("put" | "set", [], [node, neighbours]) => {
                lists.extend(node, neighbours.items().unwrap_or_default())
            }
            ("put" | "set" | "emplace_back", [node], [_, _]) => {
                lists.extend(node, &[list(arguments.to_vec())])
            }
            (_, [node], [neighbour]) if APPENDS.contains(&function) => match neighbour.items() {
                // Java's edge may name its source again: `graph[0].add(new Edge(0, 1, 4))`.
                Some([from, _, _]) if from.kind == node.kind => self.edges.push(neighbour.clone()),
                _ => lists.extend(node, arguments),
            },
            (_, [], [edge])
                if APPENDS.contains(&function)
                    && mentions(name, &["edges", "graph"])
                    && edge.items().is_some() =>
            {
                self.edges.push(edge.clone())
            }
            (_, [], [_, _, ..]) if mentions(function, EDGE_FUNCTIONS) => {
                self.calls_edge_function = true;
                self.edges.push(list(arguments.to_vec()));
            }
            _ => {}
        }
    }
}

/// Each node's neighbours, in the order in which the nodes came.
#[derive(Default)]
struct Lists<'a> {
    nodes: Vec<Value<'a>>,
    neighbours: FxHashMap<String, Vec<Value<'a>>>,
}

impl<'a> Lists<'a> {
    fn extend(&mut self, node: &Value<'a>, neighbours: &[Value<'a>]) {
        let list = self.neighbours.entry(node.to_string()).or_insert_with(|| {
            self.nodes.push(node.clone());
            Vec::new()
        });
        list.extend_from_slice(neighbours);
    }

    fn into_dict(mut self) -> Option<Value<'a>> {
        let place = self.nodes.first()?.place;
        let mut pairs = Vec::new();
        let mut has_edges = false;
        for node in self.nodes {
            let neighbours = self
                .neighbours
                .remove(&node.to_string())
                .unwrap_or_default();
            has_edges |= !neighbours.is_empty();
            let list = Value::list(node.place, Bracket::Square, neighbours);
            pairs.push(Value::pair(node, list));
        }
        has_edges.then(|| Value::list(place, Bracket::Curly, pairs))
    }
}
