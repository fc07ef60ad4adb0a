//! A tree as a list of named nodes, each with its children or its value.

use super::names::one_word;
use super::nodes::{Label, Tree};
use crate::adversarial::Turn;
use crate::notation::{Result, bail, excerpt};
use rustc_hash::FxHashMap;

/// How far from 1 a node's chances may add up, which is only a float's rounding.
const CHANCE_TOLERANCE: f64 = 1e-9;

#[derive(Default)]
pub(super) struct Child {
    /// A node's name, or a leaf's value.
    pub word: String,
    pub chance: Option<f64>,
    pub action: Option<String>,
}

pub(super) enum Content {
    Value(String),
    Children(Vec<Child>),
}

pub(super) struct Definition {
    pub line: usize,
    pub name: String,
    pub turn: Option<Turn>,
    pub content: Content,
}

struct Builder<'a> {
    by_name: FxHashMap<&'a str, &'a Definition>,
    /// The names from the root down to the node that is being added.
    path: Vec<&'a str>,
    used: rustc_hash::FxHashSet<&'a str>,
    tree: Tree,
}

/// The first node listed is the root.
pub(super) fn build(definitions: &[Definition]) -> Result<Tree> {
    let mut builder = Builder {
        by_name: FxHashMap::default(),
        path: Vec::new(),
        used: Default::default(),
        tree: Tree::default(),
    };
    for definition in definitions {
        if let Some(first) = builder.by_name.insert(&definition.name, definition) {
            let name = excerpt(&definition.name);
            let line = definition.line;
            bail!(
                "line {line}: {name} is on line {} already; keep one of them",
                first.line,
                line,
                name
            );
        }
    }
    let Some(root) = definitions.first() else {
        bail!("there is no tree; write one as [[3,5],[2,9]]");
    };
    builder.add(None, root)?;
    let is_unused = |definition: &&Definition| !builder.used.contains(definition.name.as_str());
    if let Some(Definition { line, name, .. }) = definitions.iter().find(is_unused) {
        bail!(
            "line {line}: {} is not below {}; list the root first, and every other node as a child",
            excerpt(name),
            excerpt(&root.name),
            line
        );
    }
    builder.tree.make_names_distinct();
    Ok(builder.tree)
}

impl<'a> Builder<'a> {
    fn add(&mut self, parent: Option<usize>, definition: &'a Definition) -> Result<usize> {
        let Definition { line, name, .. } = definition;
        if self.path.contains(&name.as_str()) {
            bail!(
                "line {line}: {} is below itself; a tree has no loops",
                excerpt(name),
                line
            );
        }
        self.used.insert(name);
        let node = match &definition.content {
            Content::Value(word) => {
                let leaf = self.tree.add_leaf(parent, word);
                leaf.map_err(|error| error.on_line(*line))?
            }
            Content::Children(children) => {
                check_chances(definition, children)?;
                let node = self.tree.add(parent, None)?;
                self.path.push(name);
                for child in children {
                    self.add_child(node, child, *line)?;
                }
                self.path.pop();
                node
            }
        };
        let label = self.tree.label_mut(node);
        label.name = Some(one_word(name));
        label.turn = definition.turn;
        Ok(node)
    }

    fn add_child(&mut self, parent: usize, child: &Child, line: usize) -> Result<()> {
        let node = match self.by_name.get(child.word.as_str()) {
            Some(definition) => self.add(Some(parent), definition)?,
            None if super::leaves::is_leaf(&child.word) => {
                let leaf = self.tree.add_leaf(Some(parent), &child.word);
                leaf.map_err(|error| error.on_line(line))?
            }
            None => {
                let name = excerpt(&child.word);
                bail!(
                    "line {line}: {name} has no children and no value; add a line '{name} = 3'",
                    line,
                    name
                )
            }
        };
        let Label { chance, action, .. } = self.tree.label_mut(node);
        *chance = child.chance;
        *action = child.action.as_deref().map(one_word);
        Ok(())
    }
}

fn check_chances(definition: &Definition, children: &[Child]) -> Result<()> {
    let line = definition.line;
    let name = excerpt(&definition.name);
    if children.is_empty() {
        bail!(
            "line {line}: {name} has no children; give it some, or a value",
            line,
            name
        );
    }
    let chances: Vec<f64> = children.iter().filter_map(|child| child.chance).collect();
    if chances.is_empty() {
        return Ok(());
    }
    if chances.len() < children.len() {
        bail!(
            "line {line}: only some children of {name} have a chance; give all of them one",
            line,
            name
        );
    }
    let sum: f64 = chances.iter().sum();
    if (sum - 1.0).abs() > CHANCE_TOLERANCE {
        let sum = format!("{sum:.10}");
        let sum = sum.trim_end_matches('0').trim_end_matches('.');
        bail!(
            "line {line}: the chances of {name} add up to {sum}; make them add up to 1, with \
             fractions such as 1/3 if need be",
            line,
            name,
            sum
        );
    }
    Ok(())
}
