//! The real game tree under a position, written out so that it can be drawn and stepped through.

use super::board_game::BoardGame;
use super::tree::{Player, Tree};
use crate::adversarial::{Outcome, Score, Side, Turn};
use crate::notation::{Result, bail};

pub(crate) const USUAL_DEPTH: u32 = 2;
const MOST_NODES: usize = 20_000;

pub(crate) struct PositionTree<G: BoardGame> {
    /// Each node has its move and a small picture of its board.
    pub tree: Tree,
    /// What a win for MAX at the root would be worth. Each ply takes one off.
    pub win: Score,
    root: G,
    /// By node. The root has none.
    moves: Vec<Option<G::Move>>,
}

struct Won {
    node: usize,
    winner: Side,
}

impl<G: BoardGame> PositionTree<G> {
    /// Its leaves keep the order that the textbook engines give them, so its cuts are theirs.
    pub fn new(root: &G, depth: u32, picture: fn(&G) -> Vec<String>) -> Result<Self> {
        let mut built = Self {
            tree: Tree::default(),
            win: 10.0,
            root: root.clone(),
            moves: vec![None],
        };
        if root.turn() == Turn::Min {
            built.tree.root = Player::Min;
        }
        let mut wins = Vec::new();
        built.add(&mut root.clone(), None, depth, picture, &mut wins)?;
        let values = built.tree.nodes.iter().filter_map(|node| node.value);
        let highest = values.map(Score::abs).fold(0.0, Score::max);
        while built.win - built.tree.height() as Score <= highest {
            built.win *= 10.0;
        }
        for Won { node, winner } in wins {
            let node = &mut built.tree.nodes[node];
            node.value = Some(winner.sign() * (built.win - node.depth as Score));
        }
        Ok(built)
    }

    fn add(
        &mut self,
        game: &mut G,
        parent: Option<usize>,
        plies_left: u32,
        picture: fn(&G) -> Vec<String>,
        wins: &mut Vec<Won>,
    ) -> Result<usize> {
        if self.tree.nodes.len() >= MOST_NODES {
            bail!(
                "the tree is too large to draw: the limit is {MOST_NODES} nodes; choose a smaller depth",
                MOST_NODES
            );
        }
        let value = match game.outcome() {
            Some(Outcome::Utility(value)) => Some(value),
            Some(Outcome::Win(_) | Outcome::Draw) => Some(0.0),
            None if plies_left == 0 => Some(game.estimate()),
            None => None,
        };
        let node = self.tree.add(parent, value)?;
        self.tree.label_mut(node).picture = picture(game);
        if let Some(Outcome::Win(winner)) = game.outcome() {
            wins.push(Won { node, winner });
        }
        if value.is_none() {
            for chosen in game.legal_moves() {
                let name = game.move_name(chosen);
                self.moves.push(Some(chosen));
                game.play(chosen);
                let child = self.add(game, Some(node), plies_left - 1, picture, wins)?;
                game.undo();
                self.tree.label_mut(child).action = Some(name);
            }
        }
        Ok(node)
    }

    pub fn position(&self, node: usize) -> G {
        let ancestry = self.tree.ancestry(node);
        let upward: Vec<G::Move> = ancestry.filter_map(|above| self.moves[above]).collect();
        let mut game = self.root.clone();
        for chosen in upward.into_iter().rev() {
            game.play(chosen);
        }
        game
    }
}
