//! A verdict's proof as an AND-OR tree: one move of the winner's against every move of the loser's.

use super::board::Colour;
use super::judge::{Judge, Settled};
use super::rules::{Move, Position, Threats, Verdict};
use crate::budget::{Activity, Limit, Meter, Progress};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Why a node has no children.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Leaf {
    Settled(Settled),
    /// The same position stands elsewhere in the tree.
    Repeated,
    /// The tree was cut off at its size limit.
    Unexplored,
}

#[derive(Clone)]
pub(crate) struct ProofNode {
    /// `None` only at the root.
    pub reached_by: Option<Move>,
    pub parent: Option<usize>,
    pub position: Position,
    pub children: Vec<usize>,
    pub leaf: Option<Leaf>,
    /// The defender's moves that are left out, since the target is taken at once after each.
    pub hopeless_moves: usize,
    threats: Threats,
}

#[derive(Clone)]
pub(crate) struct Proof {
    /// Parents come before their children, and the root is first.
    pub nodes: Vec<ProofNode>,
    pub winner: Colour,
}

impl Proof {
    /// Grows the tree level by level, until it is whole or has about `most` nodes.
    pub fn new(
        judge: &mut Judge,
        start: &Position,
        verdict: Verdict,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let threats = judge.threats_that_show(verdict, start);
        let is_captured = judge.prover.prove(start, threats, meter)?.is_captured;
        let defender = judge.terms.defender;
        let mut proof = Self {
            nodes: vec![ProofNode::new(start.clone(), threats)],
            winner: if is_captured {
                defender.other()
            } else {
                defender
            },
        };
        proof.grow(0, judge, most, meter)?;
        Ok(proof)
    }

    /// Adds about `more` nodes below one that has no children yet.
    pub fn grow(
        &mut self,
        from: usize,
        judge: &mut Judge,
        more: usize,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let most = self.nodes.len() + more;
        let mut seen = FxHashSet::default();
        let mut frontier = VecDeque::from([from]);
        while let Some(next) = frontier.pop_front() {
            let node = &self.nodes[next];
            let leaf = if let Some(settled) = judge.settled(&node.position) {
                Some(Leaf::Settled(settled))
            } else if !seen.insert((node.position.clone(), node.threats)) {
                Some(Leaf::Repeated)
            } else if self.nodes.len() >= most {
                Some(Leaf::Unexplored)
            } else {
                None
            };
            let bytes =
                self.nodes.len() * 2 * (size_of::<ProofNode>() + node.position.board.stones.len());
            meter.check(judge.nodes(), bytes, || {
                Progress::new(judge.nodes(), Activity::Proving)
            })?;
            self.nodes[next].leaf = leaf;
            if leaf.is_none() {
                self.expand(next, judge, meter)?;
                frontier.extend(&self.nodes[next].children);
            }
        }
        Ok(())
    }

    /// Whether the winner has the move there, and so needs only one.
    pub fn is_or_node(&self, node: usize) -> bool {
        self.nodes[node].position.turn == self.winner
    }

    pub fn is_whole(&self) -> bool {
        self.nodes
            .iter()
            .all(|node| node.leaf != Some(Leaf::Unexplored))
    }

    fn expand(&mut self, parent: usize, judge: &mut Judge, meter: &mut Meter) -> Result<(), Limit> {
        let position = self.nodes[parent].position.clone();
        let threats = self.nodes[parent].threats;
        let attacks = judge.terms.attacks(position.turn);
        let moves = if self.is_or_node(parent) {
            let proved = judge.prover.prove(&position, threats, meter)?;
            Vec::from_iter(proved.winning_move)
        } else {
            judge.terms.moves(&position)
        };
        for chosen in moves {
            let threats = if position.is_retake(chosen) {
                threats.spent(attacks)
            } else {
                Some(threats)
            };
            let (Some(threats), Ok(next)) = (threats, position.after(chosen)) else {
                continue;
            };
            // The defender would pass in turn, and nothing would have changed.
            if attacks && chosen == Move::Pass && position.ban.is_none() {
                continue;
            }
            if !attacks && is_taken_at_once(judge, &position, &next) {
                self.nodes[parent].hopeless_moves += 1;
                continue;
            }
            let child = self.nodes.len();
            self.nodes[parent].children.push(child);
            self.nodes.push(ProofNode {
                reached_by: Some(chosen),
                parent: Some(parent),
                ..ProofNode::new(next, threats)
            });
        }
        Ok(())
    }
}

/// Whether a move ignores that the target is in atari.
fn is_taken_at_once(judge: &Judge, before: &Position, after: &Position) -> bool {
    let liberties = |position: &Position| {
        let board = &position.board;
        board.liberties(&board.string(judge.terms.target))
    };
    let last = liberties(before);
    last.len() == 1 && liberties(after) == last
}

impl ProofNode {
    fn new(position: Position, threats: Threats) -> Self {
        Self {
            reached_by: None,
            parent: None,
            position,
            children: Vec::new(),
            leaf: None,
            hopeless_moves: 0,
            threats,
        }
    }
}
