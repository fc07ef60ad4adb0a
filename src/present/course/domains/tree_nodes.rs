//! The sheets and keys of the exercises on a tree's named nodes.

use crate::course::domains::tree_nodes::{
    Expectimax, NodeExercise, NodeValue, Pruning, TreeKind, UnknownLeaf, Utilities,
};
use crate::course::trees::condition;
use crate::games::tree::{Analysis, Backups, Cases, Interval, ROOT};
use crate::language::translated;
use crate::notation::Result;
use crate::present::course::{Feedback, Printable, rules};
use crate::present::domains::tree::{self, backups, cases, solution};
use crate::present::{Block, Document};
use crate::text::joined;
use serde_json::{Map, Value};

pub(crate) trait TreeSheet: TreeKind<Diagnosis: Feedback> {
    /// What stands over the box for the answer.
    fn title() -> &'static str;

    fn figure(answer: &Self::Answer) -> Block;

    fn statement(answer: &Self::Answer) -> Result<Document>;

    /// The right answer as a student writes it.
    fn written(key: &[Self::Key]) -> String;

    /// How it is found.
    fn working(answer: &Self::Answer) -> Document;
}

impl<K: TreeSheet> Printable for NodeExercise<K> {
    const ANSWER_LINES: usize = 2;

    fn question_title(_: K) -> &'static str {
        K::title()
    }

    fn key_text(key: &Self::Key) -> String {
        K::written(key)
    }

    fn figure(&self) -> Block {
        K::figure(&self.answer)
    }

    fn statement(&self) -> Result<Document> {
        K::statement(&self.answer)
    }

    fn worked_answers(&self) -> Result<Document> {
        let written = K::written(&K::key(&self.answer)?);
        let mut key = vec![Block::Text(tr!("Answer: {}", written))];
        key.extend(K::working(&self.answer));
        Ok(key)
    }

    fn answers_json(&self) -> Result<Map<String, Value>> {
        let mut result = solution::json(&self.solution);
        result["answer"] = K::written(&K::key(&self.answer)?).into();
        let algorithm = match self.task.tree.players {
            Some(_) => "minimax".to_owned(),
            None => self.task.rules.strategy.to_string(),
        };
        Ok(Map::from_iter([(algorithm, result)]))
    }
}

fn with_names(analysis: &Analysis) -> Analysis {
    Analysis::new(analysis.tree.clone().with_names(), analysis.settings)
}

impl TreeSheet for Pruning {
    fn title() -> &'static str {
        phrase!("Pruned nodes")
    }

    fn statement(analysis: &Analysis) -> Result<Document> {
        let root = tree::player_name(analysis.tree.player(ROOT));
        Ok(vec![
            Block::Text(tr!(
                "Run α-β from left to right, with {root} at the root. Name the nodes that it \
                 prunes. A pruned node stands for all that is below it. Capitals are inner nodes, \
                 and small letters leaves.",
                root
            )),
            Self::figure(analysis),
            Block::Text(tr!("Rules: {}.", rules::of_cut(analysis.settings.cut))),
        ])
    }

    fn written(names: &[String]) -> String {
        if names.is_empty() {
            return phrase!("no node is pruned" => "none").into();
        }
        names.join(" ")
    }

    fn figure(analysis: &Analysis) -> Block {
        Block::Figure(cases::named_figure(&analysis.tree, None, |_| false))
    }

    fn working(analysis: &Analysis) -> Document {
        tree::document(&with_names(analysis))
    }
}

fn values_figure(values: &Backups, done: usize) -> Block {
    Block::Figure(backups::figure(values, done, 0..values.tree.nodes.len()))
}

fn values_written(values: &[NodeValue]) -> String {
    let pair = |value: &NodeValue| format!("{}={}", value.name, backups::worth_text(&value.worth));
    joined(values.iter().map(pair), " ")
}

fn values_working(values: &Backups) -> Document {
    let mut document = vec![values_figure(values, values.order.len())];
    for node in &values.order {
        document.push(Block::Text(backups::explain(values, *node)));
    }
    document
}

impl TreeSheet for Expectimax {
    fn title() -> &'static str {
        phrase!("of a tree's nodes" => "Values")
    }

    fn statement(values: &Backups) -> Result<Document> {
        let task = phrase!(
            "Find the value of every inner node, and write each after its name, as in \
                    B=3.5. Two decimals are enough."
        );
        let rules = phrase!(
            "Rules: MAX takes its highest child, and MIN its lowest. At a level marked \
                     EXP, chance moves with the probabilities on the edges, or else with equal ones."
        );
        Ok(vec![
            Block::Text(task.into()),
            values_figure(values, 0),
            Block::Text(rules.into()),
        ])
    }

    fn written(values: &[NodeValue]) -> String {
        values_written(values)
    }

    fn figure(values: &Backups) -> Block {
        values_figure(values, 0)
    }

    fn working(values: &Backups) -> Document {
        values_working(values)
    }
}

impl TreeSheet for Utilities {
    fn title() -> &'static str {
        phrase!("Tuples")
    }

    fn statement(values: &Backups) -> Result<Document> {
        let task = phrase!(
            "Each leaf has a utility for each player: P1's first, then P2's, and so on. \
                    Find the tuple of every inner node, and write each after its name and an \
                    equals sign."
        );
        Ok(vec![
            Block::Text(task.into()),
            values_figure(values, 0),
            Block::Text(tr!("Rules: {}.", translated(backups::RULES_WITH_TUPLES))),
        ])
    }

    fn written(values: &[NodeValue]) -> String {
        values_written(values)
    }

    fn figure(values: &Backups) -> Block {
        values_figure(values, 0)
    }

    fn working(values: &Backups) -> Document {
        values_working(values)
    }
}

impl TreeSheet for UnknownLeaf {
    fn title() -> &'static str {
        phrase!("Condition on x")
    }

    fn statement(unknown: &Cases) -> Result<Document> {
        let root = tree::player_name(unknown.tree.player(ROOT));
        let name = unknown.name(condition::usual_node(unknown)?);
        Ok(vec![
            Block::Text(tr!(
                "α-β runs from left to right, with {root} at the root. For which x is node {name} \
                 pruned, by itself or with a node above it? Write a condition such as x > 3.",
                root,
                name
            )),
            Self::figure(unknown),
            Block::Text(tr!("Rules: {}.", rules::of_cut(unknown.settings.cut))),
        ])
    }

    fn written(ranges: &[Interval]) -> String {
        let ranges = ranges.iter().copied().map(cases::range_text);
        joined(ranges, phrase!("between the ranges of an answer" => " or "))
    }

    fn figure(unknown: &Cases) -> Block {
        Block::Figure(cases::figure(unknown, None))
    }

    fn working(unknown: &Cases) -> Document {
        cases::document(unknown)
    }
}
