//! What the path screen exports in each mode.

use super::panels::TREE_STEPS;
use super::state::{Mode, PathScreen, Solution, Stepped};
use crate::present::paths::{Wording, answer, comparison, figures, steps, summary};
use crate::present::{Block, Document};
use crate::tui::views::path::PathView;

/// The steps in an exported search tree, if the user has taken none.
const USUAL_TREE_STEPS: usize = 30;
const TABLE_STEPS: usize = 200;

impl<V: PathView> PathScreen<V> {
    pub(super) fn document(&self) -> Document {
        match &self.mode {
            Mode::Replay(Solution { problem, report }) => {
                let mut document = vec![problem.statement()];
                document.extend(answer::answer(problem, report));
                let figures = comparison::spreadsheet(std::slice::from_ref(report));
                document.push(Block::Table(figures));
                document
            }
            Mode::Steps(stepped) => self.steps_document(stepped),
            Mode::SideBySide(pair) => {
                let mut document = self.steps_document(&pair.left);
                document.extend(self.steps_document(&pair.right));
                document
            }
            Mode::Compare(compared) => {
                vec![Block::Table(comparison::spreadsheet(&compared.reports))]
            }
            Mode::Play | Mode::Edit | Mode::Quiz(_) => {
                vec![self.view.statement(self.play.problem())]
            }
        }
    }

    fn steps_document(&self, stepped: &Stepped<V::Domain>) -> Document {
        let Stepped { report, trace, .. } = stepped;
        let taken = match self.mode {
            Mode::Steps(_) => stepped.moments[self.playback.at].done,
            _ => self.playback.at,
        };
        let done = match taken {
            0 => USUAL_TREE_STEPS,
            done => done.min(TREE_STEPS),
        };
        let tree = figures::search_tree::<V::Domain>(trace, done.min(trace.steps.len()));
        let mut document = vec![
            Block::Heading(summary::title(report)),
            Block::Text(tr!("Rules: {}.", summary::rules(report))),
            Block::Figure(tree.figure),
        ];
        document.extend(steps::document(report, trace, TABLE_STEPS));
        document
    }
}
