//! Offering and building the pattern tables that a large board lacks.

use super::{BuildTables, PuzzleView};
use crate::budget::{Budget, Meter};
use crate::notation::bail;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::present::words::megabytes;
use crate::problems::puzzle::Board;
use crate::problems::puzzle::patterns::store::BuildError;
use crate::problems::puzzle::solver::missing_tables;
use crate::tui::framework::Prompt;
use crate::tui::views::path::{Change, Finished, ViewField};
use crate::tui::widgets::Line;

pub(super) fn offer(goal: &Board) -> Change<PuzzleView> {
    let Some(set) = missing_tables(goal) else {
        return Change::Nothing;
    };
    let size = megabytes(set.bytes().disk);
    let question = tr!(
        "Build the {set} tables? They take {size} on disk. Type yes or no.",
        set,
        size
    );
    Change::Ask(Prompt::new(ViewField::Own(BuildTables), question).suggesting("no"))
}

pub(super) fn build_if_agreed(goal: &Board, answer: &str) -> Change<PuzzleView> {
    let is_agreed = answer.trim().starts_with(['y', 'Y', '是']);
    let Some(set) = missing_tables(goal).filter(|_| is_agreed) else {
        return Change::Nothing;
    };
    Change::background(tr!("{set} tables", set), move |budget| {
        let untimed = Budget {
            time: None,
            ..budget.clone()
        };
        match set.build(&mut Meter::start(&untimed)) {
            Ok(()) => {
                let notice = tr!("The {set} tables are built.", set);
                Ok(Finished::Notice(Line::new(Ink::Good, notice)))
            }
            Err(BuildError::Stopped(limit)) => {
                bail!("the build wrote nothing. {}", limits::stopped(limit))
            }
            Err(BuildError::Failed(error)) => Err(error),
        }
    })
}
