//! One edge, or one neighbour, as a literal writes it.

use super::builder::{Builder, COST_NAMES, FROM_NAMES, TO_NAMES};
use crate::notation::Result;
use crate::notation::literal::{Bracket, Kind, Value};

pub(super) const NODE_NAMES: &[&str] = &["id", "name", "node", "city", "vertex", "v"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PairOrder {
    NeighbourFirst,
    CostFirst,
}

pub(super) fn is_round(value: &Value) -> bool {
    matches!(value.kind, Kind::List(Bracket::Round, _))
}

pub(super) fn is_dict(value: &Value) -> bool {
    value
        .items()
        .is_some_and(|items| items.iter().all(|item| item.as_pair().is_some()))
}

/// A word, a string, or a tuple such as `(0,1)`.
pub(super) fn name(value: &Value) -> Option<String> {
    let is_name = value.atom().is_some() || (is_round(value) && value.atoms().is_some());
    is_name.then(|| value.to_string())
}

/// A number, or a dict of attributes that may have one.
fn cost(value: &Value) -> Result<Option<String>> {
    if is_dict(value) {
        return Ok(value.field(COST_NAMES).map(Value::to_string));
    }
    match &value.kind {
        Kind::Pair(pair) => {
            let is_cost = pair.key.atom().is_some_and(|key| COST_NAMES.contains(&key));
            Ok(is_cost.then(|| pair.value.to_string()))
        }
        Kind::List(..) => Err(value.refusal(phrase!("is not a cost; write one number"))),
        _ if value.is_null() => Ok(None),
        _ => Ok(Some(value.to_string())),
    }
}

/// A neighbour's name and cost, from `B: 2`, `('B', 2)`, `(2, 'B')` or `{to: 'B', cost: 2}`.
pub(super) fn neighbour(item: &Value, order: PairOrder) -> Result<(String, Option<String>)> {
    let fault = || item.refusal(phrase!("is not a neighbour; write a name, or (name, cost)"));
    if is_dict(item)
        && let Some(to) = item.field(TO_NAMES).or(item.field(NODE_NAMES))
    {
        return Ok((name(to).ok_or_else(fault)?, cost(item)?));
    }
    let (to, price) = match (&item.kind, item.items()) {
        (Kind::Pair(pair), _) => (&pair.key, &pair.value),
        (_, Some([only])) if only.as_pair().is_some() => return neighbour(only, order),
        (_, Some([only])) => return Ok((name(only).ok_or_else(fault)?, None)),
        (_, Some([first, second])) => {
            let is_swapped =
                first.is_number() && (second.is_text() || order == PairOrder::CostFirst);
            if is_swapped {
                (second, first)
            } else {
                (first, second)
            }
        }
        // AIMA's successors have an action too: `('B', 'east', 2)`.
        (_, Some([to, action, price])) if action.is_text() && price.is_number() => (to, price),
        _ => return Err(fault()),
    };
    Ok((name(to).ok_or_else(fault)?, cost(price)?))
}

/// `(A, B)`, `(A, B, 3)`, `(3, A, B)`, `(A, B): 3`, `((A, B), 3)` or `{from: A, to: B, cost: 3}`.
pub(super) fn read_edge(builder: &mut Builder, item: &Value) -> Result<()> {
    let fault = || {
        item.refusal(phrase!(
            "is not an edge; write (from, to) or (from, to, cost)"
        ))
    };
    let (from, to, price) = match (&item.kind, item.items()) {
        (Kind::Pair(pair), _) => match pair.key.items() {
            Some([from, to]) => (from, to, Some(&pair.value)),
            _ => return Err(fault()),
        },
        _ if is_dict(item) => {
            let item = item.field(&["data"]).unwrap_or(item);
            let from = item
                .field(FROM_NAMES)
                .or(item.field(&["u"]))
                .ok_or_else(fault)?;
            let to = item
                .field(TO_NAMES)
                .or(item.field(&["v"]))
                .ok_or_else(fault)?;
            (from, to, Some(item))
        }
        (_, Some([ends, price])) if price.is_number() && ends.items().is_some() => {
            match ends.items() {
                Some([from, to]) => (from, to, Some(price)),
                _ => return Err(fault()),
            }
        }
        (_, Some([from, to])) => (from, to, None),
        (_, Some([price, from, to])) if price.is_number() && from.is_text() && to.is_text() => {
            (from, to, Some(price))
        }
        (_, Some([from, to, price])) => (from, to, Some(price)),
        (_, Some([from, to, options @ ..]))
            if options.iter().all(|option| option.as_pair().is_some()) =>
        {
            (from, to, Some(item))
        }
        _ => return Err(fault()),
    };
    let cost = match price {
        Some(price) if std::ptr::eq(price, item) => item.field(COST_NAMES).map(Value::to_string),
        Some(price) => cost(price)?,
        None => None,
    };
    let from = name(from).ok_or_else(fault)?;
    let to = name(to).ok_or_else(fault)?;
    let outcome = builder.connect(&from, &to, cost.as_deref(), false);
    outcome.map_err(|error| error.on_line(item.line()))
}
