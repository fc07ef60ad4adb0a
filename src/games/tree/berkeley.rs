//! The game trees in the `.test` files of Berkeley's Pacman projects.

use super::names::one_word;
use super::nodes::Tree;
use crate::adversarial::{Strategy, Turn};
use crate::notation::{Result, bail, excerpt};
use rustc_hash::{FxHashMap, FxHashSet};

const QUOTES: &str = "\"\"\"";

pub(super) fn is_berkeley(text: &str) -> bool {
    let has = |key: &str| text.lines().any(|line| line.trim_start().starts_with(key));
    has("start_state:") && has("successors:")
}

struct Successor<'a> {
    action: &'a str,
    state: &'a str,
}

#[derive(Default)]
struct File<'a> {
    fields: FxHashMap<&'a str, &'a str>,
    successors: FxHashMap<&'a str, Vec<Successor<'a>>>,
    evaluations: FxHashMap<&'a str, &'a str>,
}

struct Builder<'a> {
    file: &'a File<'a>,
    endings: FxHashSet<&'a str>,
    agents: usize,
    /// `depth` counts whole rounds.
    plies: usize,
    tree: Tree,
}

pub(super) fn read(text: &str) -> Result<Tree> {
    let file = File::read(text)?;
    let agents = file.count("num_agents")?;
    let endings = [file.field("win_states"), file.field("lose_states")];
    let mut builder = Builder {
        file: &file,
        endings: endings
            .into_iter()
            .flat_map(str::split_whitespace)
            .collect(),
        agents,
        plies: file.count("depth")?.saturating_mul(agents),
        tree: Tree::default(),
    };
    builder.add(None, file.field("start_state"), 0)?;
    let mut tree = builder.tree;
    tree.make_names_distinct();
    tree.asks_for = Some(match file.field("alg") {
        "MinimaxAgent" => Strategy::Minimax,
        "AlphaBetaAgent" => Strategy::AlphaBeta,
        "ExpectimaxAgent" => Strategy::Expectimax,
        other => bail!(
            "alg '{}' is no search; write MinimaxAgent, AlphaBetaAgent or ExpectimaxAgent",
            excerpt(other)
        ),
    });
    Ok(tree)
}

impl<'a> File<'a> {
    fn read(text: &'a str) -> Result<Self> {
        let mut file = Self::default();
        let mut section = "";
        for (number, line) in (1..).zip(text.lines()) {
            if let Some(opening) = line.trim().strip_suffix(QUOTES) {
                section = opening.trim_end_matches([':', ' ']);
                continue;
            }
            let words: Vec<&str> = line.split_whitespace().collect();
            match (section, &words[..]) {
                (_, []) => {}
                ("successors", &[from, action, state]) => {
                    let successors = file.successors.entry(from).or_default();
                    successors.push(Successor { action, state });
                }
                ("successors", _) => {
                    bail!("line {number}: expected 'STATE ACTION NEXT-STATE'", number)
                }
                ("evaluation", &[state, value]) => {
                    file.evaluations.insert(state, value);
                }
                ("evaluation", _) => bail!("line {number}: expected 'STATE VALUE'", number),
                ("", _) => {
                    if let Some((key, value)) = line.split_once(':') {
                        file.fields
                            .insert(key.trim(), value.trim().trim_matches('"'));
                    }
                }
                _ => {}
            }
        }
        Ok(file)
    }

    fn field(&self, key: &str) -> &'a str {
        self.fields.get(key).copied().unwrap_or_default()
    }

    fn count(&self, key: &str) -> Result<usize> {
        match self.field(key).parse() {
            Ok(count @ 1..) => Ok(count),
            _ => bail!(
                "the file needs a line such as '{key}: \"2\"', with a whole number from 1",
                key
            ),
        }
    }
}

impl Builder<'_> {
    fn add(&mut self, parent: Option<usize>, state: &str, ply: usize) -> Result<usize> {
        let goes_on = ply < self.plies && !self.endings.contains(state);
        let node = match self.file.successors.get(state).filter(|_| goes_on) {
            Some(successors) => {
                let node = self.tree.add(parent, None)?;
                // Every agent but the first is an opponent.
                let is_first_agent = ply.is_multiple_of(self.agents);
                let turn = if is_first_agent { Turn::Max } else { Turn::Min };
                self.tree.label_mut(node).turn = Some(turn);
                for successor in successors {
                    let child = self.add(Some(node), successor.state, ply + 1)?;
                    self.tree.label_mut(child).action = Some(one_word(successor.action));
                }
                node
            }
            None => match self.file.evaluations.get(state) {
                Some(value) => self.tree.add_leaf(parent, value)?,
                None => bail!(
                    "the search stops at '{}', which has no value; add one under evaluation",
                    excerpt(state)
                ),
            },
        };
        self.tree.label_mut(node).name = Some(one_word(state));
        Ok(node)
    }
}
