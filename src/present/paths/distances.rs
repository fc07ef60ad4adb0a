//! The least cost from the start to each state that it reaches.

use crate::present::{Table, json};
use crate::session::paths::{Domain, StateGraph};
use serde_json::Value;

pub(crate) fn json<D: Domain>(graph: &StateGraph<D>) -> Value {
    let distances = graph.distances().into_iter();
    distances
        .map(|(state, cost)| (state.to_string(), json::cost(cost)))
        .collect()
}

pub(crate) fn table<D: Domain>(graph: &StateGraph<D>) -> Table {
    let distances = graph.distances().into_iter();
    let rows = distances.map(|(state, cost)| vec![state.to_string(), cost.to_string()]);
    Table::new([phrase!("node"), phrase!("distance")], rows)
}
