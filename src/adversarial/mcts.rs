//! Monte Carlo tree search: judge a move by how random games after it end.
//!
//! This is AIMA's MONTE-CARLO-TREE-SEARCH, with the book's lines in the comments of `round`.
//! `mcts_tree.rs` has the counts U and N, and the formula that selects by them.

use super::engine::Choice;
use super::game::{Game, Outcome};
use super::mcts_tree::{MctsTree, ROOT};
use crate::budget::{Activity, Budget, Limit, Meter, Progress};
use crate::random::Random;

const USUAL_EXPLORATION: f64 = 1.4;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct MctsSettings {
    /// If not set, as many as the thinking time allows.
    pub playouts: Option<u32>,
    /// C in the formula.
    pub exploration: Option<f64>,
}

/// What one playout did to the tree.
#[derive(Debug, Clone)]
pub(crate) struct Round<M> {
    pub selected: usize,
    /// The new child of `selected`, or that node itself if the game is over there.
    pub child: usize,
    /// The random moves from `child` on.
    pub playout: Vec<M>,
    pub outcome: Outcome,
}

/// A search under a game that has two players and no chance.
pub(crate) struct Mcts<G: Game> {
    start: G,
    pub tree: MctsTree<G::Move>,
    random: Random,
}

impl<G: Game + Clone> Mcts<G> {
    pub fn new(game: &G, settings: MctsSettings, seed: u64) -> Self {
        let exploration = settings.exploration.unwrap_or(USUAL_EXPLORATION);
        Self {
            start: game.clone(),
            tree: MctsTree::new(game, exploration),
            random: Random::new(seed),
        }
    }

    /// One turn of the book's loop.
    pub fn round(&mut self) -> Round<G::Move> {
        let mut game = self.start.clone();
        // leaf ← SELECT(tree)
        let selected = self.select(&mut game);
        // child ← EXPAND(leaf)
        let child = self.expand(selected, &mut game);
        // result ← SIMULATE(child)
        let mut playout = Vec::new();
        let outcome = self.simulate(&mut game, &mut playout);
        // BACK-PROPAGATE(result, child)
        self.tree.back_propagate(outcome, child);
        Round {
            selected,
            child,
            playout,
            outcome,
        }
    }

    /// Follows the highest UCB down, to a node that has an untried move or ends the game.
    fn select(&self, game: &mut G) -> usize {
        let mut node = ROOT;
        while self.tree.is_fully_expanded(node)
            && let Some(edge) = self.tree.highest_ucb(node)
        {
            game.play(edge.chosen);
            node = edge.child;
        }
        node
    }

    /// Adds a child for the first move that has none.
    fn expand(&mut self, leaf: usize, game: &mut G) -> usize {
        if game.outcome().is_some() {
            return leaf;
        }
        let tried = self.tree.nodes[leaf].edges.len();
        let chosen = game.legal_moves()[tried];
        self.tree.add_child(leaf, chosen, game)
    }

    /// Plays random moves to the end of the game.
    fn simulate(&mut self, game: &mut G, playout: &mut Vec<G::Move>) -> Outcome {
        let mut moves = Vec::new();
        loop {
            if let Some(outcome) = game.outcome() {
                return outcome;
            }
            moves.clear();
            game.moves(&mut moves);
            let chosen = moves[self.random.below(moves.len())];
            game.play(chosen);
            playout.push(chosen);
        }
    }

    /// Plays rounds until the playouts or the budget run out, and takes the most visited move.
    pub fn choose(
        game: &G,
        settings: MctsSettings,
        seed: u64,
        budget: &Budget,
    ) -> Result<Choice<G::Move>, Limit> {
        let mut meter = match settings.playouts {
            Some(_) => Meter::start(budget),
            None => Meter::thinking(budget),
        };
        let mut search = Self::new(game, settings, seed);
        for done in 1..=u64::from(settings.playouts.unwrap_or(u32::MAX)) {
            search.round();
            let progress = || Progress::new(done, Activity::Searching);
            match meter.check(done, search.tree.bytes(), progress) {
                Ok(()) => {}
                Err(Limit::Cancelled) => return Err(Limit::Cancelled),
                Err(_) => break,
            }
        }
        let tree = &search.tree;
        let line = tree.most_visited_line();
        Ok(Choice {
            chosen: line.first().copied(),
            nodes: tree.nodes.len() as u64,
            line,
            visits: tree.visits(ROOT, &game.legal_moves()),
            ..Choice::default()
        })
    }
}
