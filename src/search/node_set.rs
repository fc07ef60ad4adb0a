//! A set of the tree's nodes.

use super::tree::NodeId;

/// How many ids to make room for at a time.
const BATCH: usize = 1024;

#[derive(Default)]
pub(super) struct NodeSet {
    /// By id. An id beyond the end is no member, so a new node costs the set nothing.
    is_member: Vec<bool>,
}

impl NodeSet {
    #[inline(always)]
    pub fn contains(&self, node: NodeId) -> bool {
        self.is_member.get(node as usize) == Some(&true)
    }

    #[inline(always)]
    pub fn insert(&mut self, node: NodeId) {
        if self.is_member.len() <= node as usize {
            self.is_member.resize(node as usize + BATCH, false);
        }
        self.is_member[node as usize] = true;
    }

    pub fn remove(&mut self, node: NodeId) {
        if let Some(is_member) = self.is_member.get_mut(node as usize) {
            *is_member = false;
        }
    }

    pub fn bytes(&self) -> usize {
        self.is_member.len()
    }
}
