//! A Monte Carlo search, recorded so that it can be replayed a phase at a time.

use crate::adversarial::{Game, Mcts, MctsSettings, MctsTree, Round};
use crate::budget::{Activity, Budget, Limit, Meter};

const USUAL_PLAYOUTS: u32 = 200;
/// Each frame counts the playouts so far again.
const MOST_PLAYOUTS: u32 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Phase {
    Selection,
    Expansion,
    Playout,
    BackingUp,
}

impl Phase {
    pub const ALL: [Self; 4] = [
        Self::Selection,
        Self::Expansion,
        Self::Playout,
        Self::BackingUp,
    ];
}

pub(crate) struct MctsSteps<G: Game> {
    start: G,
    tree: MctsTree<G::Move>,
    rounds: Vec<Round<G::Move>>,
}

/// The search just after one phase.
pub(crate) struct MctsMoment<'a, G: Game> {
    /// Counting from 1.
    pub number: usize,
    pub phase: Phase,
    pub round: &'a Round<G::Move>,
    pub tree: MctsTree<G::Move>,
    /// The node that the round has come to.
    pub node: usize,
    pub start: &'a G,
}

impl<G: Game + Clone> MctsSteps<G> {
    pub fn record(
        game: &G,
        settings: MctsSettings,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let playouts = settings
            .playouts
            .unwrap_or(USUAL_PLAYOUTS)
            .min(MOST_PLAYOUTS) as usize;
        let mut meter = Meter::start(budget);
        let mut search = Mcts::new(game, settings, seed);
        let mut rounds = Vec::new();
        for done in 0..playouts {
            meter.advance(done, playouts, Activity::Searching)?;
            rounds.push(search.round());
        }
        let start = game.clone();
        let tree = search.tree;
        Ok(Self {
            start,
            tree,
            rounds,
        })
    }

    /// The number of the last step. The first is 0.
    pub fn last(&self) -> usize {
        self.rounds.len() * Phase::ALL.len() - 1
    }

    pub fn at(&self, step: usize) -> MctsMoment<'_, G> {
        let index = step / Phase::ALL.len();
        let phase = Phase::ALL[step % Phase::ALL.len()];
        let round = &self.rounds[index];
        let expanded = &self.rounds[..index + usize::from(phase != Phase::Selection)];
        let newest = expanded.iter().map(|round| round.child).max();
        let mut tree = self.tree.first_nodes(newest.unwrap_or(0) + 1);
        for counted in &self.rounds[..index + usize::from(phase == Phase::BackingUp)] {
            tree.back_propagate(counted.outcome, counted.child);
        }
        let node = if phase == Phase::Selection {
            round.selected
        } else {
            round.child
        };
        MctsMoment {
            number: index + 1,
            phase,
            round,
            tree,
            node,
            start: &self.start,
        }
    }
}

impl<G: Game + Clone> MctsMoment<'_, G> {
    pub fn position_of(&self, node: usize) -> G {
        let mut game = self.start.clone();
        for edge in self.tree.path_to(node) {
            game.play(edge.chosen);
        }
        game
    }

    /// The position that the round has come to, with its playout once that is made.
    pub fn position(&self) -> G {
        let mut game = self.position_of(self.node);
        if matches!(self.phase, Phase::Playout | Phase::BackingUp) {
            for chosen in &self.round.playout {
                game.play(*chosen);
            }
        }
        game
    }
}
