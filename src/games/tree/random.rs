//! Random trees with chance nodes or tuples, small enough to do by hand.

use super::nodes::Tree;
use crate::adversarial::{Score, Turn};
use crate::notation::Result;
use crate::random::Random;

const CHANCES_OF_TWO: [[f64; 2]; 4] = [[0.5, 0.5], [0.25, 0.75], [0.2, 0.8], [0.1, 0.9]];
const CHANCES_OF_THREE: [[f64; 3]; 3] = [[0.5, 0.25, 0.25], [0.2, 0.3, 0.5], [0.1, 0.3, 0.6]];
const HIGHEST_UTILITY: usize = 9;

/// Every second level is chance. A node has two or three children.
pub(crate) fn with_chance(depth: usize, branching: usize, random: &mut Random) -> Result<Tree> {
    let mut tree = Tree::random(depth, branching, random)?;
    for node in tree.inner_nodes().collect::<Vec<_>>() {
        if tree.nodes[node].depth.is_multiple_of(2) {
            continue;
        }
        tree.label_mut(node).turn = Some(Turn::Chance);
        let mut chances = match branching {
            2 => CHANCES_OF_TWO[random.below(CHANCES_OF_TWO.len())].to_vec(),
            _ => CHANCES_OF_THREE[random.below(CHANCES_OF_THREE.len())].to_vec(),
        };
        random.shuffle(&mut chances);
        for (child, chance) in tree.nodes[node].children.clone().into_iter().zip(chances) {
            tree.label_mut(child).chance = Some(chance);
        }
    }
    Ok(tree)
}

/// Each player has two moves.
pub(crate) fn with_tuples(depth: usize, players: usize, random: &mut Random) -> Result<Tree> {
    let mut tree = Tree::default();
    let mut pending = vec![None];
    while let Some(parent) = pending.pop() {
        let node = tree.add(parent, None)?;
        if tree.nodes[node].depth < depth {
            pending.extend([Some(node); 2]);
            continue;
        }
        for _ in 0..players {
            tree.add(
                Some(node),
                Some(random.between(0, HIGHEST_UTILITY) as Score),
            )?;
        }
    }
    Ok(tree)
}
