//! Who moves at each node of a tree.

use super::nodes::{Player, ROOT, Tree};
use crate::adversarial::Turn;

impl Tree {
    /// What the node's own line says, or else what `levels` does.
    fn stated_turn(&self, node: usize) -> Option<Turn> {
        let level = self.nodes[node].depth.checked_rem(self.levels.len());
        self.label(node)
            .turn
            .or(level.map(|level| self.levels[level]))
    }

    /// The player who moves at `node`, or next if chance does. Players alternate unless the tree
    /// says otherwise, and a chance node takes no turn.
    pub fn player(&self, node: usize) -> Player {
        let mut turns_since = 0;
        for above in self.ancestry(node) {
            let stated = self.stated_turn(above);
            if above != node && stated != Some(Turn::Chance) {
                turns_since += 1;
            }
            match stated {
                Some(Turn::Max) => return Player::Max.after(turns_since),
                Some(Turn::Min) => return Player::Min.after(turns_since),
                Some(Turn::Chance) | None => {}
            }
        }
        self.root.after(turns_since)
    }

    pub fn turn(&self, node: usize) -> Turn {
        if self.stated_turn(node) == Some(Turn::Chance) {
            return Turn::Chance;
        }
        match self.player(node) {
            player if self.opponent_is_random && player != self.player(ROOT) => Turn::Chance,
            Player::Max => Turn::Max,
            Player::Min => Turn::Min,
        }
    }

    /// Whether the tree itself has chance nodes, whatever searches it.
    pub fn has_chance(&self) -> bool {
        let mut inner = self.inner_nodes();
        inner.any(|node| self.stated_turn(node) == Some(Turn::Chance))
    }

    /// How likely a child of a chance node is.
    pub fn probability(&self, child: usize) -> f64 {
        let parent = self.nodes[child].parent.unwrap_or(ROOT);
        let equal_share = 1.0 / self.nodes[parent].children.len() as f64;
        self.label(child).chance.unwrap_or(equal_share)
    }
}

impl Player {
    fn after(self, turns: usize) -> Self {
        match self {
            _ if turns.is_multiple_of(2) => self,
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }
}
