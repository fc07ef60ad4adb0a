//! The names of a tree's nodes. Those that were given none are lettered as a book does it.

use super::nodes::{ROOT, Tree};
use crate::notation::{Result, bail, excerpt, normalize};
use rustc_hash::FxHashSet;

/// The leaf whose value is to be found.
pub(crate) const UNKNOWN: &str = "x";
const WORDS_FOR_NO_NODE: [&str; 4] = ["none", "nothing", "no", "[]"];

/// Inner nodes are A, B, C level by level, and leaves a, b, c from left to right.
#[derive(Clone)]
pub(crate) struct Names {
    /// Each node's place in its alphabet.
    places: Vec<u32>,
}

/// A to Z, then AA, AB and so on.
fn letters(place: u32, first: u8) -> String {
    const LETTERS: u32 = 26;
    let mut name = String::new();
    let mut number = place + 1;
    while number > 0 {
        name.insert(0, char::from(first + ((number - 1) % LETTERS) as u8));
        number = (number - 1) / LETTERS;
    }
    name
}

impl Names {
    pub fn of(tree: &Tree) -> Self {
        let given = |node: usize| tree.label(node).name.as_deref();
        let mut taken: FxHashSet<&str> = (0..tree.nodes.len()).filter_map(given).collect();
        taken.insert(UNKNOWN);
        let mut inner: Vec<usize> = tree.inner_nodes().collect();
        inner.sort_by_key(|node| tree.nodes[*node].depth);
        let mut places = vec![0; tree.nodes.len()];
        for (nodes, first) in [(inner, b'A'), (tree.leaves().collect(), b'a')] {
            let free = (0..).filter(|place| !taken.contains(letters(*place, first).as_str()));
            let unnamed = nodes.into_iter().filter(|node| given(*node).is_none());
            for (node, place) in unnamed.zip(free) {
                places[node] = place;
            }
        }
        Self { places }
    }

    pub fn get(&self, tree: &Tree, node: usize) -> String {
        match &tree.label(node).name {
            Some(name) => name.clone(),
            None if tree.label(node).is_unknown => UNKNOWN.to_owned(),
            None if tree.is_leaf(node) => letters(self.places[node], b'a'),
            None => letters(self.places[node], b'A'),
        }
    }

    /// The move that leads to a node: its action, or else the node's name.
    pub fn of_move(&self, tree: &Tree, node: usize) -> String {
        let action = tree.label(node).action.clone();
        action.unwrap_or_else(|| self.get(tree, node))
    }

    /// Letter case counts only where it tells two nodes apart.
    pub fn find(&self, tree: &Tree, name: &str) -> Result<usize> {
        let mut alike: Vec<usize> = (0..tree.nodes.len()).collect();
        alike.retain(|node| self.get(tree, *node).eq_ignore_ascii_case(name));
        if alike.len() > 1 {
            alike.retain(|node| self.get(tree, *node) == name);
        }
        match alike.first() {
            Some(node) => Ok(*node),
            None => bail!(
                "no node is named '{}'; unnamed inner nodes are A, B, C level by level, and \
                 leaves a, b, c from the left",
                excerpt(name)
            ),
        }
    }

    /// Reads names and addresses, such as `c2, D, [1,0]`, or `none`.
    pub fn read_nodes(&self, tree: &Tree, text: &str) -> Result<Vec<usize>> {
        let text = normalize(text);
        let text = text.trim().trim_end_matches('.');
        if text.is_empty() {
            bail!("the answer is empty; name the nodes, or write none");
        }
        let means_none = WORDS_FOR_NO_NODE.contains(&text.to_lowercase().as_str());
        if means_none && self.find(tree, text).is_err() {
            return Ok(Vec::new());
        }
        let mut nodes = Vec::new();
        let mut is_in_brackets = false;
        for piece in text.split_inclusive(['[', ']']) {
            let words = piece.split(|c: char| c.is_whitespace() || "[](){},;'\"".contains(c));
            let words: Vec<&str> = words.filter(|word| !["", "and"].contains(word)).collect();
            let indexes: Option<Vec<usize>> = words.iter().map(|word| word.parse().ok()).collect();
            match indexes.filter(|indexes| is_in_brackets && !indexes.is_empty()) {
                Some(address) => nodes.push(tree.at_address(&address)?),
                None => {
                    for word in words {
                        nodes.push(self.find(tree, word)?);
                    }
                }
            }
            is_in_brackets = piece.ends_with('[');
        }
        Ok(nodes)
    }
}

impl Tree {
    /// The same tree with every node's name written out, as a sheet shows it.
    pub fn with_names(mut self) -> Self {
        let names = Names::of(&self);
        for node in 0..self.nodes.len() {
            if !self.label(node).is_unknown {
                self.label_mut(node).name = Some(names.get(&self, node));
            }
        }
        self
    }

    fn at_address(&self, address: &[usize]) -> Result<usize> {
        let mut node = ROOT;
        for index in address {
            match self.nodes[node].children.get(*index) {
                Some(child) => node = *child,
                None => bail!(
                    "there is no node at {address}; children count from 0",
                    address = format!("{address:?}")
                ),
            }
        }
        Ok(node)
    }

    /// A node that is reached in several ways is copied, and its second copy is `B.2`.
    pub(super) fn make_names_distinct(&mut self) {
        let mut copies = rustc_hash::FxHashMap::<String, usize>::default();
        for node in 0..self.nodes.len() {
            let Some(mut name) = self.label(node).name.clone() else {
                continue;
            };
            while let Some(count) = copies.get_mut(&name) {
                *count += 1;
                name = format!("{name}.{count}");
            }
            copies.insert(name.clone(), 1);
            self.label_mut(node).name = Some(name);
        }
    }
}

/// A name or an action as one word, so that a tree can be written out and read again.
pub(super) fn one_word(text: &str) -> String {
    let is_sign = |c: char| c.is_whitespace() || c.is_control() || "[](){},;:=#>'\"".contains(c);
    text.trim().replace(is_sign, "_")
}
