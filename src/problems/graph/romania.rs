//! The road map of Romania from Russell and Norvig's textbook.

use super::{Edge, GraphDescription};

/// Name, straight-line distance to Bucharest, and where to draw it (0 to 70 across, 0 to 4 down).
#[rustfmt::skip]
const CITIES: [(&str, u32, u8, u8); 20] = [
    ("Arad", 366, 0, 1), ("Bucharest", 0, 54, 3), ("Craiova", 160, 38, 4), ("Drobeta", 242, 19, 4), ("Eforie", 161, 70, 4),
    ("Fagaras", 176, 38, 1), ("Giurgiu", 77, 54, 4), ("Hirsova", 151, 70, 3), ("Iasi", 226, 66, 0), ("Lugoj", 244, 0, 3),
    ("Mehadia", 241, 0, 4), ("Neamt", 234, 48, 0), ("Oradea", 380, 19, 0), ("Pitesti", 100, 34, 3),
    ("Rimnicu Vilcea", 193, 19, 2), ("Sibiu", 253, 19, 1), ("Timisoara", 329, 0, 2), ("Urziceni", 80, 61, 2),
    ("Vaslui", 199, 66, 1), ("Zerind", 374, 0, 0),
];

/// By each city's initial. In this order every city's neighbours come alphabetically.
#[rustfmt::skip]
const ROADS: [(&[u8; 2], u32); 23] = [
    (b"AS", 140), (b"AT", 118), (b"AZ", 75), (b"BF", 211), (b"BG", 90), (b"BP", 101), (b"BU", 85), (b"CD", 120),
    (b"CP", 138), (b"CR", 146), (b"DM", 75), (b"EH", 86), (b"FS", 99), (b"HU", 98), (b"IN", 87), (b"IV", 92),
    (b"LM", 70), (b"LT", 111), (b"OS", 151), (b"OZ", 71), (b"PR", 97), (b"RS", 80), (b"UV", 142),
];

pub(super) fn graph() -> GraphDescription {
    let mut graph = GraphDescription::default();
    for (name, h, ..) in CITIES {
        let node = graph.node(name).expect("the built-in names are valid");
        (graph.nodes[node].h, graph.nodes[node].is_goal) = (h.into(), h == 0);
    }
    let city = |initial: u8| CITIES.partition_point(|city| city.0.as_bytes()[0] < initial);
    graph.edges = ROADS
        .map(|(ends, km)| Edge {
            from: city(ends[0]),
            to: city(ends[1]),
            cost: km.into(),
            both_ways: true,
        })
        .into();
    graph.start = Some(city(b'A'));
    graph
}

pub(super) fn place(name: &str) -> Option<(f64, f64)> {
    CITIES
        .iter()
        .find(|city| city.0 == name)
        .map(|city| (f64::from(city.2) / 70.0, f64::from(city.3) / 4.0))
}
