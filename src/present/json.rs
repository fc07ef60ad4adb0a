//! Values that every command's JSON shares. Every field that we print is a promise to scripts.

use crate::grid::Grid;
use crate::search::Cost;
use serde_json::{Value, json};

/// Beyond this a float no longer holds every whole number.
const LARGEST_WHOLE: f64 = 1e16;

/// A whole number is written without a point, and an infinity as `"inf"` or `"-inf"`.
pub(crate) fn number(value: f64) -> Value {
    if value.is_infinite() {
        value.to_string().into()
    } else if value.fract() == 0.0 && value.abs() < LARGEST_WHOLE {
        (value as i64).into()
    } else {
        value.into()
    }
}

pub(crate) fn cost(cost: Cost) -> Value {
    number(cost.to_f64())
}

/// `[row, column]`.
pub(crate) fn cell(grid: Grid, cell: usize) -> Value {
    json!([cell / grid.columns, cell % grid.columns])
}
