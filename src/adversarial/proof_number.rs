//! Proof-number search (Allis, 1994): AND-OR search that works where a proof looks nearest.
//!
//! A node's proof number is the fewest leaves that must turn out won for MAX to win there, and its
//! disproof number the fewest that must turn out lost for it not to.

use super::and_or::{Solved, is_won_by_max};
use super::game::{Game, Side};
use crate::budget::{Activity, Limit, Meter, Progress};
use std::ops::Range;

const INFINITE: u32 = u32::MAX;
const ROOT: usize = 0;

struct Node<Move> {
    /// `None` only at the root.
    reached_by: Option<Move>,
    parent: usize,
    /// Empty until it is expanded.
    children: Range<usize>,
    is_or_node: bool,
    proof: u32,
    disproof: u32,
}

/// Adds the positions that it expands to `nodes`.
pub(crate) fn proof_number_search<G: Game>(
    game: &mut G,
    nodes: &mut u64,
    meter: &mut Meter,
) -> Result<Solved<G::Move>, Limit> {
    let mut tree = vec![leaf(game, None, ROOT)];
    while tree[ROOT].proof != 0 && tree[ROOT].disproof != 0 {
        if meter.due(*nodes) {
            let bytes = 2 * size_of_val(tree.as_slice());
            meter.check(*nodes, bytes, || Progress::new(*nodes, Activity::Proving))?;
        }
        *nodes += 1;
        let most_proving = descend(&tree, game);
        expand(&mut tree, most_proving, game);
        back_up(&mut tree, most_proving, game);
    }
    let root = &tree[ROOT];
    let max_wins = root.proof == 0;
    let deciding = easiest_child(&tree, ROOT).filter(|_| max_wins == root.is_or_node);
    Ok(Solved {
        max_wins,
        deciding_move: deciding.and_then(|child| tree[child].reached_by),
    })
}

fn leaf<G: Game>(game: &G, reached_by: Option<G::Move>, parent: usize) -> Node<G::Move> {
    let [proof, disproof] = match game.outcome().map(is_won_by_max) {
        Some(true) => [0, INFINITE],
        Some(false) => [INFINITE, 0],
        None => [1, 1],
    };
    let is_or_node = game.turn().side() == Side::Max;
    Node {
        reached_by,
        parent,
        children: 0..0,
        is_or_node,
        proof,
        disproof,
    }
}

/// The child that is easiest to prove at an OR node, or to disprove at an AND node.
fn easiest_child<Move>(tree: &[Node<Move>], node: usize) -> Option<usize> {
    let children = tree[node].children.clone();
    if tree[node].is_or_node {
        children.min_by_key(|child| tree[*child].proof)
    } else {
        children.min_by_key(|child| tree[*child].disproof)
    }
}

/// Plays down to the leaf that counts most toward either result.
fn descend<G: Game>(tree: &[Node<G::Move>], game: &mut G) -> usize {
    let mut node = ROOT;
    while let Some(child) = easiest_child(tree, node) {
        game.play(tree[child].reached_by.expect("a child has a move"));
        node = child;
    }
    node
}

fn expand<G: Game>(tree: &mut Vec<Node<G::Move>>, node: usize, game: &mut G) {
    let first = tree.len();
    for chosen in game.legal_moves() {
        game.play(chosen);
        tree.push(leaf(game, Some(chosen), node));
        game.undo();
    }
    tree[node].children = first..tree.len();
}

/// Works the numbers out again from `node` up to the root, and takes the moves back.
fn back_up<G: Game>(tree: &mut [Node<G::Move>], mut node: usize, game: &mut G) {
    loop {
        let children = &tree[tree[node].children.clone()];
        let proofs = children.iter().map(|child| child.proof);
        let disproofs = children.iter().map(|child| child.disproof);
        [tree[node].proof, tree[node].disproof] = if tree[node].is_or_node {
            [
                proofs.fold(INFINITE, u32::min),
                disproofs.fold(0, u32::saturating_add),
            ]
        } else {
            [
                proofs.fold(0, u32::saturating_add),
                disproofs.fold(INFINITE, u32::min),
            ]
        };
        if node == ROOT {
            return;
        }
        game.undo();
        node = tree[node].parent;
    }
}
