//! The lines that are about nodes, not edges: `start:`, `goal:`, `h:` and `nodes:`.

use super::super::description::GraphDescription;
use super::heuristic;
use crate::notation::label::{self, End};
use crate::notation::lines::{self, Cut, Line, Token};
use crate::notation::{Result, bail, normalize};

/// Words that may stand beside the telling one, as in `initial state` or `heuristic values`.
const FILLERS: &[&str] = &[
    "the", "node", "nodes", "state", "states", "vertex", "city", "point", "value", "values", "n",
    "x", "function", "table",
];
const CHINESE_KEYS: &[&str] = &[
    "起点",
    "终点",
    "目标",
    "初始状态",
    "目标状态",
    "起始节点",
    "目标节点",
];
const MAX_KEY: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Start,
    Goal,
    H,
    Nodes,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Heading<'a> {
    pub line: Line<'a>,
    pub topic: Topic,
    /// What stands before the colon, and after it.
    pub key: &'a str,
    pub rest: &'a str,
}

fn topic_of(key: &str) -> Option<Topic> {
    if key.len() > MAX_KEY || key.contains(|c: char| c.is_ascii_digit() || "\"'->".contains(c)) {
        return None;
    }
    let mut words = label::words(key);
    if let [only] = &words[..]
        && ["node", "nodes", "vertices", "states"].contains(&&**only)
    {
        return Some(Topic::Nodes);
    }
    words.retain(|word| !FILLERS.contains(&&**word));
    let [word] = &words[..] else {
        return None;
    };
    if ["h", "heuristic", "heuristics", "启发值", "启发函数"].contains(&&**word) {
        return Some(Topic::H);
    }
    if !word.is_ascii() && !CHINESE_KEYS.contains(&&**word) {
        return None;
    }
    label::end_named(word).map(|end| match end {
        End::Start => Topic::Start,
        End::Goal => Topic::Goal,
    })
}

impl<'a> Heading<'a> {
    pub fn of(line: Line<'a>) -> Option<Self> {
        let sign = line
            .text
            .bytes()
            .position(|byte| byte == b':' || byte == b'=')?;
        let mut key = line.text[..sign].trim();
        let mut rest = line.text[sign + 1..].trim();
        let topic;
        if key.starts_with("h(")
            && key.ends_with(')')
            && !rest.is_empty()
            && !line.text.starts_with("h(n):")
        {
            // In `h(S)=4, h(G)=0` the whole line is values.
            topic = Topic::H;
            key = "";
            rest = line.text;
        } else {
            topic = topic_of(key)?;
        }
        // `H=2` is a value of h for the node H, and `start => A` is an edge.
        let is_value = topic == Topic::H
            && rest.starts_with(|c: char| c.is_ascii_digit())
            && line.text.as_bytes()[sign] == b'=';
        let has_arrow = lines::tokens(rest, Cut::AtSpaces)
            .is_ok_and(|tokens| tokens.iter().any(Token::is_arrow));
        if is_value || has_arrow || rest.starts_with('>') {
            return None;
        }
        Some(Self {
            line,
            topic,
            key,
            rest,
        })
    }

    /// Whether the plain form has this spelling.
    pub fn is_plain(&self) -> bool {
        let keys = ["start", "goal", "goals", "h", "heuristic", "node", "nodes"];
        keys.contains(&&*self.key.to_lowercase()) && !self.rest.is_empty()
    }

    pub fn apply(&self, graph: &mut GraphDescription) -> Result<()> {
        match self.topic {
            Topic::Start if self.rest.is_empty() => {
                bail!("the start has no name; write 'start: S'")
            }
            Topic::Start => graph.set_start(&names(self.rest)?.join(" ")),
            Topic::Goal => {
                let goals = listed_nodes(graph, self.rest)?;
                graph.replace_goals(&goals);
                Ok(())
            }
            Topic::H => heuristic::read_line(graph, self.rest),
            Topic::Nodes => declare(graph, self.rest),
        }
    }
}

/// A list without the brackets of `{A, B}` or `[A, B]`.
fn unbracketed(list: &str) -> &str {
    let curly = list
        .strip_prefix('{')
        .and_then(|rest| rest.strip_suffix('}'));
    let square = list
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    curly.or(square).unwrap_or(list)
}

fn names(list: &str) -> Result<Vec<String>> {
    let tokens = lines::tokens(unbracketed(list), Cut::AtSpaces)?;
    let names = tokens.iter().filter_map(Token::text);
    Ok(names.map(str::to_owned).collect())
}

fn declare(graph: &mut GraphDescription, list: &str) -> Result<()> {
    let is_packed = !list.contains([' ', '"', '(']);
    let spaced = if is_packed {
        list.replace(',', " ")
    } else {
        list.to_owned()
    };
    for name in names(&spaced)? {
        graph.node(&name)?;
    }
    Ok(())
}

/// The nodes of a list: split by commas, or one name with spaces, or split by spaces.
fn listed_nodes(graph: &GraphDescription, list: &str) -> Result<Vec<usize>> {
    let find_all = |names: &[String]| names.iter().map(|name| graph.find(name)).collect();
    if list.contains(['"', '\''])
        && let Ok(nodes) = find_all(&names(list)?)
    {
        return Ok(nodes);
    }
    let parts = unbracketed(list).split(',').map(str::trim);
    let parts: Vec<String> = parts
        .filter(|part| !part.is_empty())
        .map(str::to_owned)
        .collect();
    let by_commas: Result<Vec<usize>> = find_all(&parts);
    if by_commas.is_ok() {
        return by_commas;
    }
    match graph.find(list) {
        Ok(node) => Ok(vec![node]),
        Err(_) if parts.len() > 1 && !list.contains('"') => find_all(&names(list)?).or(by_commas),
        Err(_) => find_all(&names(list)?),
    }
}

/// Headings name nodes, so they are applied once the edges are known.
pub(super) fn apply_all(graph: &mut GraphDescription, headings: &[Heading]) -> Result<()> {
    let mut goals = Vec::new();
    let mut has_start = false;
    let mut headings = headings.to_vec();
    headings.sort_by_key(|heading| heading.topic != Topic::Nodes);
    for heading in headings {
        let on_line = |error: crate::notation::Error| error.on_line(heading.line.number);
        if heading.topic == Topic::Start && std::mem::replace(&mut has_start, true) {
            bail!("line {}: a second start; keep one", heading.line.number);
        }
        if graph.edges.is_empty() && matches!(heading.topic, Topic::Start | Topic::Goal) {
            declare(graph, heading.rest).map_err(on_line)?;
        }
        match heading.topic {
            Topic::Goal => goals.extend(listed_nodes(graph, heading.rest).map_err(on_line)?),
            _ => heading.apply(graph).map_err(on_line)?,
        }
    }
    if !goals.is_empty() {
        graph.replace_goals(&goals);
    }
    Ok(())
}

impl GraphDescription {
    /// Replaces the goals by one name, or by a list of names.
    pub fn set_goals(&mut self, list: &str) -> Result<()> {
        let goals = match self.find(list) {
            Ok(goal) => vec![goal],
            Err(_) => listed_nodes(self, normalize(list).trim())?,
        };
        self.replace_goals(&goals);
        Ok(())
    }

    /// Moves the goals. A built-in map's h was an estimate for the old ones, so it goes too.
    pub fn retarget(&mut self, list: &str) -> Result<()> {
        let romania = Self::romania();
        let was_romania = self.nodes == romania.nodes;
        self.set_goals(list)?;
        if was_romania && self.nodes != romania.nodes {
            self.clear_h();
        }
        Ok(())
    }
}
