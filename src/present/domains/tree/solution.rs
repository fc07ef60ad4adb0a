//! The answer to any kind of tree.

use super::{backups, cases, document as search, json as search_json, wording};
use crate::games::tree::Solution;
use crate::language::translated;
use crate::present::{Block, Document, Table};
use serde_json::Value;

pub(crate) fn headline(solution: &Solution) -> String {
    match solution {
        Solution::Search(analysis) => wording::headline(analysis),
        Solution::Utilities(tuples) => backups::headline(tuples),
        Solution::Unknown(unknown) => cases::headline(unknown),
    }
}

pub(crate) fn explain(solution: &Solution, step: usize) -> String {
    match solution {
        Solution::Search(analysis) => wording::explain(analysis, step),
        Solution::Utilities(tuples) => backups::explain(tuples, tuples.order[step]),
        Solution::Unknown(unknown) => cases::explain(unknown, &unknown.all[step]),
    }
}

pub(crate) fn document(solution: &Solution) -> Document {
    match solution {
        Solution::Search(analysis) => search::document(analysis),
        Solution::Utilities(tuples) => {
            let whole = 0..tuples.tree.nodes.len();
            vec![
                Block::Heading(backups::headline(tuples)),
                Block::Figure(backups::figure(tuples, tuples.order.len(), whole)),
                Block::Text(tr!("Rules: {}.", translated(backups::RULES_WITH_TUPLES))),
            ]
        }
        Solution::Unknown(unknown) => cases::document(unknown),
    }
}

pub(crate) fn steps_table(solution: &Solution) -> Table {
    let row = |step: usize| vec![(step + 1).to_string(), explain(solution, step)];
    Table::new(
        [phrase!("of a search" => "step"), phrase!("what happens")],
        (0..solution.steps()).map(row),
    )
}

pub(crate) fn json(solution: &Solution) -> Value {
    match solution {
        Solution::Search(analysis) => search_json::result(analysis),
        Solution::Utilities(tuples) => backups::json(tuples),
        Solution::Unknown(unknown) => cases::json(unknown),
    }
}

pub(crate) fn steps_json(solution: &Solution) -> Value {
    (0..solution.steps())
        .map(|step| explain(solution, step))
        .collect()
}
