//! What the tree screen saves, and the shape of its random trees.

use crate::games::tree::Tree;
use crate::session::domains::tree::TreeTask;
use crate::session::saved::Work;
use crate::session::setting::Whole;
use crate::session::{Configurable, Setting};

impl Work for TreeTask {
    fn settings() -> Vec<Setting<Self>> {
        let tree = Setting::checked(
            "problem",
            phrase!("The tree, as nested lists."),
            |task: &Self| task.tree.to_string(),
            |task, text| {
                task.tree = Tree::parse(&text, None)?;
                Ok(())
            },
        );
        let mut settings = vec![tree];
        settings.extend(<Self as Configurable>::settings());
        settings
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub depth: usize,
    pub branching: usize,
}

impl Default for Shape {
    fn default() -> Self {
        Self {
            depth: 3,
            branching: 2,
        }
    }
}

impl Configurable for Shape {
    fn settings() -> Vec<Setting<Self>> {
        let depth = Setting::new(
            "depth",
            phrase!("Draws a random tree with this many levels."),
            |shape: &Self| Whole::<1, 16>(shape.depth as u64),
            |shape, Whole(depth)| shape.depth = depth as usize,
        );
        let branching = Setting::new(
            "branching",
            phrase!("Draws a random tree with this many children to a node."),
            |shape: &Self| Whole::<1, 100>(shape.branching as u64),
            |shape, Whole(branching)| shape.branching = branching as usize,
        );
        vec![
            depth.suggesting(&["2", "3", "4", "5"]),
            branching.suggesting(&["2", "3", "4"]),
        ]
    }
}
