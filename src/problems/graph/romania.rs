//! The road map of Romania from Russell and Norvig's textbook.

use super::description::{Edge, GraphDescription};

const START: &str = "Arad";
const GOAL: &str = "Bucharest";
const MAP_WIDTH: f64 = 70.0;
const MAP_HEIGHT: f64 = 4.0;

struct City {
    name: &'static str,
    /// The straight-line distance to Bucharest.
    h: u32,
    /// Where to draw it.
    across: u8,
    down: u8,
}

struct Road {
    from: &'static str,
    to: &'static str,
    km: u32,
}

#[rustfmt::skip]
const CITIES: [City; 20] = [
    City { name: "Arad", h: 366, across: 0, down: 1 },
    City { name: "Bucharest", h: 0, across: 54, down: 3 },
    City { name: "Craiova", h: 160, across: 38, down: 4 },
    City { name: "Drobeta", h: 242, across: 19, down: 4 },
    City { name: "Eforie", h: 161, across: 70, down: 4 },
    City { name: "Fagaras", h: 176, across: 38, down: 1 },
    City { name: "Giurgiu", h: 77, across: 54, down: 4 },
    City { name: "Hirsova", h: 151, across: 70, down: 3 },
    City { name: "Iasi", h: 226, across: 66, down: 0 },
    City { name: "Lugoj", h: 244, across: 0, down: 3 },
    City { name: "Mehadia", h: 241, across: 0, down: 4 },
    City { name: "Neamt", h: 234, across: 48, down: 0 },
    City { name: "Oradea", h: 380, across: 19, down: 0 },
    City { name: "Pitesti", h: 100, across: 34, down: 3 },
    City { name: "Rimnicu Vilcea", h: 193, across: 19, down: 2 },
    City { name: "Sibiu", h: 253, across: 19, down: 1 },
    City { name: "Timisoara", h: 329, across: 0, down: 2 },
    City { name: "Urziceni", h: 80, across: 61, down: 2 },
    City { name: "Vaslui", h: 199, across: 66, down: 1 },
    City { name: "Zerind", h: 374, across: 0, down: 0 },
];

/// In this order every city's neighbours come alphabetically.
#[rustfmt::skip]
const ROADS: [Road; 23] = [
    Road { from: "Arad", to: "Sibiu", km: 140 },
    Road { from: "Arad", to: "Timisoara", km: 118 },
    Road { from: "Arad", to: "Zerind", km: 75 },
    Road { from: "Bucharest", to: "Fagaras", km: 211 },
    Road { from: "Bucharest", to: "Giurgiu", km: 90 },
    Road { from: "Bucharest", to: "Pitesti", km: 101 },
    Road { from: "Bucharest", to: "Urziceni", km: 85 },
    Road { from: "Craiova", to: "Drobeta", km: 120 },
    Road { from: "Craiova", to: "Pitesti", km: 138 },
    Road { from: "Craiova", to: "Rimnicu Vilcea", km: 146 },
    Road { from: "Drobeta", to: "Mehadia", km: 75 },
    Road { from: "Eforie", to: "Hirsova", km: 86 },
    Road { from: "Fagaras", to: "Sibiu", km: 99 },
    Road { from: "Hirsova", to: "Urziceni", km: 98 },
    Road { from: "Iasi", to: "Neamt", km: 87 },
    Road { from: "Iasi", to: "Vaslui", km: 92 },
    Road { from: "Lugoj", to: "Mehadia", km: 70 },
    Road { from: "Lugoj", to: "Timisoara", km: 111 },
    Road { from: "Oradea", to: "Sibiu", km: 151 },
    Road { from: "Oradea", to: "Zerind", km: 71 },
    Road { from: "Pitesti", to: "Rimnicu Vilcea", km: 97 },
    Road { from: "Rimnicu Vilcea", to: "Sibiu", km: 80 },
    Road { from: "Urziceni", to: "Vaslui", km: 142 },
];

impl GraphDescription {
    pub fn romania() -> Self {
        const VALID: &str = "the built-in map is valid";
        let mut graph = Self::default();
        for city in &CITIES {
            let node = graph.node(city.name).expect(VALID);
            graph.nodes[node].h = city.h.into();
            graph.nodes[node].is_goal = city.name == GOAL;
        }
        for road in &ROADS {
            let edge = Edge {
                from: graph.find(road.from).expect(VALID),
                to: graph.find(road.to).expect(VALID),
                cost: road.km.into(),
                both_ways: true,
            };
            graph.edges.push(edge);
        }
        graph.set_start(START).expect(VALID);
        graph
    }

    /// Where to draw each node, from 0 to 1 across and down, if the graph is a known map.
    pub fn places(&self) -> Option<Vec<(f64, f64)>> {
        let mut places = Vec::new();
        for node in &self.nodes {
            let city = CITIES.iter().find(|city| city.name == node.name)?;
            let across = f64::from(city.across) / MAP_WIDTH;
            let down = f64::from(city.down) / MAP_HEIGHT;
            places.push((across, down));
        }
        Some(places)
    }
}
