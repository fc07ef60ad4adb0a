//! `--title` and `--points`.

use crate::course::manifest::Details;
use crate::notation::{self, Result, bail, printable};
use clap::Args;

const MAX_POINTS: f64 = 1e6;

#[derive(Args)]
pub(super) struct DetailArgs {
    /// What the work is called, on sheets and in the gradebook [default: Search exercise]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// What it is worth in all [default: 10]
    #[arg(long, value_name = "N", value_parser = points, allow_negative_numbers = true)]
    points: Option<f64>,
}

impl DetailArgs {
    /// What was not given stays as it is in `stored`.
    pub fn over(&self, stored: Details) -> Details {
        let title = self.title.as_deref().map(printable).map(String::from);
        Details {
            title: title.or(stored.title),
            points: self.points.or(stored.points),
        }
    }
}

fn points(text: &str) -> Result<f64> {
    let points = notation::number(text)?;
    if points <= 0.0 || points > MAX_POINTS {
        bail!(
            "the points must be above 0, and at most {MAX_POINTS}",
            MAX_POINTS
        );
    }
    Ok(points)
}
