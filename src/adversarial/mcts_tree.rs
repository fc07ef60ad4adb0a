//! The tree that Monte Carlo search grows, with the wins and visits of each node.

use super::engine::{MoveVisits, Value};
use super::game::{Game, Outcome, Side};

pub(super) const ROOT: usize = 0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge<M> {
    pub chosen: M,
    pub child: usize,
}

#[derive(Debug, Clone)]
pub(crate) struct MctsNode<M> {
    pub parent: Option<usize>,
    /// The moves tried so far, in the game's order.
    pub edges: Vec<Edge<M>>,
    legal_moves: usize,
    /// The player who moved into this node.
    pub mover: Side,
    /// U: the playouts through here that `mover` won. A draw is half a win.
    pub wins: f64,
    /// N: the playouts through here.
    pub visits: u32,
}

impl<M> MctsNode<M> {
    fn new(parent: Option<usize>, mover: Side, game: &impl Game) -> Self {
        let legal_moves = match game.outcome() {
            Some(_) => 0,
            None => game.legal_moves().len(),
        };
        Self {
            parent,
            edges: Vec::new(),
            legal_moves,
            mover,
            wins: 0.0,
            visits: 0,
        }
    }
}

/// The nodes in the order added, the root first.
#[derive(Debug, Clone)]
pub(crate) struct MctsTree<M> {
    pub nodes: Vec<MctsNode<M>>,
    pub exploration: f64,
}

impl<M: Copy> MctsTree<M> {
    pub(super) fn new(game: &impl Game, exploration: f64) -> Self {
        let root = MctsNode::new(None, game.turn().side().opponent(), game);
        Self {
            nodes: vec![root],
            exploration,
        }
    }

    /// UCB1 = U/N + C·√(ln N(parent) / N). The root and an unvisited node have none.
    pub fn ucb(&self, node: usize) -> Option<f64> {
        let node = &self.nodes[node];
        if node.visits == 0 {
            return None;
        }
        let visits = f64::from(node.visits);
        let parent_visits = f64::from(self.nodes[node.parent?].visits);
        // libm gives the same logarithm on every platform, and so a seed the same search.
        let rarity = (libm::log(parent_visits) / visits).sqrt();
        Some(node.wins / visits + self.exploration * rarity)
    }

    pub(super) fn is_fully_expanded(&self, node: usize) -> bool {
        self.nodes[node].edges.len() == self.nodes[node].legal_moves
    }

    pub(super) fn highest_ucb(&self, node: usize) -> Option<Edge<M>> {
        self.first_highest(node, |child| self.ucb(child).unwrap_or(f64::INFINITY))
    }

    pub fn most_visited(&self, node: usize) -> Option<Edge<M>> {
        self.first_highest(node, |child| self.nodes[child].visits.into())
    }

    fn first_highest(&self, node: usize, measure: impl Fn(usize) -> f64) -> Option<Edge<M>> {
        let mut best = None;
        let mut highest = f64::NEG_INFINITY;
        for edge in &self.nodes[node].edges {
            let value = measure(edge.child);
            if value > highest {
                highest = value;
                best = Some(*edge);
            }
        }
        best
    }

    /// Plays `chosen` in the game, which stands at `parent`, and adds the position that follows.
    pub(super) fn add_child<G: Game<Move = M>>(
        &mut self,
        parent: usize,
        chosen: M,
        game: &mut G,
    ) -> usize {
        let mover = game.turn().side();
        game.play(chosen);
        let child = self.nodes.len();
        self.nodes.push(MctsNode::new(Some(parent), mover, game));
        self.nodes[parent].edges.push(Edge { chosen, child });
        child
    }

    /// Counts a playout at `leaf` and at every node above it.
    pub fn back_propagate(&mut self, outcome: Outcome, leaf: usize) {
        let mut next = Some(leaf);
        while let Some(index) = next {
            let node = &mut self.nodes[index];
            node.visits += 1;
            node.wins += match Value::of(outcome, node.mover) {
                Value::Win => 1.0,
                Value::Loss => 0.0,
                Value::Draw | Value::Unknown => 0.5,
            };
            next = node.parent;
        }
    }

    /// The tree when it had only its first `count` nodes, with no playout counted.
    pub fn first_nodes(&self, count: usize) -> Self {
        let mut nodes = self.nodes[..count].to_vec();
        for node in &mut nodes {
            node.edges.retain(|edge| edge.child < count);
            node.wins = 0.0;
            node.visits = 0;
        }
        Self {
            nodes,
            exploration: self.exploration,
        }
    }

    /// The edges from the root down to `node`.
    pub fn path_to(&self, mut node: usize) -> Vec<Edge<M>> {
        let mut path = Vec::new();
        while let Some(parent) = self.nodes[node].parent {
            let edges = &self.nodes[parent].edges;
            path.extend(edges.iter().find(|edge| edge.child == node));
            node = parent;
        }
        path.reverse();
        path
    }

    pub(super) fn most_visited_line(&self) -> Vec<M> {
        let mut line = Vec::new();
        let mut node = ROOT;
        while let Some(edge) = self.most_visited(node) {
            line.push(edge.chosen);
            node = edge.child;
        }
        line
    }

    /// The counts of each of `moves`, which are the legal moves at `node`.
    pub fn visits(&self, node: usize, moves: &[M]) -> Vec<MoveVisits<M>> {
        let mut all = Vec::new();
        for (place, &chosen) in moves.iter().enumerate() {
            let child = self.nodes[node].edges.get(place).map(|edge| edge.child);
            all.push(MoveVisits {
                chosen,
                visits: child.map_or(0, |child| self.nodes[child].visits),
                wins: child.map_or(0.0, |child| self.nodes[child].wins),
                ucb: child.and_then(|child| self.ucb(child)),
            });
        }
        all
    }

    /// With the room that its lists take when they next grow.
    pub(super) fn bytes(&self) -> usize {
        3 * self.nodes.len() * (size_of::<MctsNode<M>>() + size_of::<Edge<M>>())
    }
}
