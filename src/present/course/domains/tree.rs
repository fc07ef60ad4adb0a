//! A tree's sheet and key.

use crate::adversarial::{Settings, Strategy};
use crate::course::domains::tree::{TreeExercise, TreeQuestion};
use crate::games::tree::Analysis;
use crate::notation::Result;
use crate::present::course::{Printable, rules};
use crate::present::domains::tree;
use crate::present::{Block, Document};
use crate::text::joined;
use serde_json::{Map, Value};

impl Printable for TreeExercise {
    const ANSWER_LINES: usize = 2;

    fn question_title(_: TreeQuestion) -> &'static str {
        phrase!("Leaves read")
    }

    fn key_text(leaves: &Self::Key) -> String {
        joined(leaves.iter().copied().map(tree::score), " ")
    }

    fn figure(&self) -> Block {
        Block::Figure(tree::figure(&self.analysis, 0))
    }

    fn statement(&self) -> Result<Document> {
        let analysis = &self.analysis;
        let root = tree::player_name(analysis.tree.root);
        let cut = rules::of_cut(analysis.settings.cut);
        let fail = rules::of_fail(analysis.settings.fail);
        Ok(vec![
            Block::Text(tr!(
                "Run α-β from left to right, with {root} at the root. List the leaves that it \
                 reads, in order, and mark each cut.",
                root
            )),
            self.figure(),
            Block::Text(tr!("Rules: {cut}, and {fail}.", cut, fail)),
        ])
    }

    fn worked_answers(&self) -> Result<Document> {
        Ok(tree::document(&self.analysis))
    }

    fn answers_json(&self) -> Result<Map<String, Value>> {
        let mut answers = Map::new();
        for strategy in [Strategy::AlphaBeta, Strategy::Minimax, Strategy::Negamax] {
            let rules = Settings {
                strategy,
                ..self.analysis.settings
            };
            let analysis = Analysis::new(self.analysis.tree.clone(), rules);
            answers.insert(strategy.to_string(), tree::json::result(&analysis));
        }
        Ok(answers)
    }
}
