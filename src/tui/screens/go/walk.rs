//! A place in a proof, and the ways to move from it.

use crate::games::go::Proof;
use crate::grid::Direction;
use crate::tui::framework::Step;

pub(super) struct Walk {
    pub proof: Proof,
    pub at: usize,
}

impl Walk {
    /// Down goes to the first child, up to the parent, and sideways to a sibling.
    pub fn go(&mut self, direction: Direction) {
        let node = &self.proof.nodes[self.at];
        let next = match direction {
            Direction::Down => node.children.first().copied(),
            Direction::Up => node.parent,
            Direction::Left | Direction::Right => node.parent.and_then(|parent| {
                let siblings = &self.proof.nodes[parent].children;
                let place = siblings.iter().position(|sibling| *sibling == self.at)?;
                siblings
                    .get(place.checked_add_signed(Step::of(direction).offset())?)
                    .copied()
            }),
        };
        self.at = next.unwrap_or(self.at);
    }
}
