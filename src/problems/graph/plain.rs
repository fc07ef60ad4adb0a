//! The plain graph format: `start:`, `goal:`, `h:`, `nodes:` and one edge a line.

use super::description::{Edge, GraphDescription};
use crate::notation::{self, Result, bail, excerpt, normalize};
use crate::search::Cost;
use crate::text::joined;
use std::borrow::Cow;

const ARROWS: [&str; 8] = ["<->", "-->", "->", "--", "=>", "→", "↔", "—"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Start,
    Goal,
    H,
    Nodes,
}

/// A line such as `start: S`, split at its colon.
pub(super) fn heading(line: &str) -> Option<(Heading, &str)> {
    let (key, rest) = line.split_once(':')?;
    let heading = match key.trim().to_lowercase().as_str() {
        "start" => Heading::Start,
        "goal" | "goals" => Heading::Goal,
        "h" | "heuristic" => Heading::H,
        "node" | "nodes" => Heading::Nodes,
        _ => return None,
    };
    (arrow_in(rest).is_none() || rest.contains('"')).then_some((heading, rest))
}

pub(super) fn arrow_in(line: &str) -> Option<&'static str> {
    ARROWS.into_iter().find(|arrow| line.contains(arrow))
}

#[derive(PartialEq)]
enum Token<'a> {
    Word(Cow<'a, str>),
    Sign(&'static str),
}

fn tokens(line: &str) -> Result<Vec<Token<'_>>> {
    let sign_at = |text: &str| {
        ARROWS
            .into_iter()
            .chain(["="])
            .find(|sign| text.starts_with(sign))
    };
    let (mut rest, mut tokens) = (line.trim_start(), Vec::new());
    while !rest.is_empty() && !rest.starts_with('#') {
        let length = if let Some(sign) = sign_at(rest) {
            tokens.push(Token::Sign(sign));
            sign.len()
        } else if rest.starts_with('"') {
            let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
            let Some(Ok(name)) = quoted.next() else {
                bail!("a quoted name is not closed, or has a lone backslash")
            };
            tokens.push(Token::Word(name.into()));
            quoted.byte_offset()
        } else {
            let ends = |(at, c): &(usize, char)| {
                c.is_whitespace()
                    || *c == '#'
                    || !c.is_alphanumeric() && sign_at(&rest[*at..]).is_some()
            };
            let length = rest
                .char_indices()
                .find(ends)
                .map_or(rest.len(), |(at, _)| at);
            let word = rest[..length].trim_end_matches([',', ';', ':']);
            tokens.extend((!word.is_empty()).then_some(Token::Word(word.into())));
            length
        };
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

fn only_words<'a>(tokens: &'a [Token]) -> Result<Vec<&'a str>> {
    let word = |token: &'a Token| match token {
        Token::Word(word) => Ok(&**word),
        Token::Sign(sign) => {
            bail!("'{sign}' is out of place; write one edge a line, such as 'S -> A 2'")
        }
    };
    tokens.iter().map(word).collect()
}

pub(super) fn words(line: &str) -> Result<Vec<String>> {
    Ok(only_words(&tokens(line)?)?
        .into_iter()
        .map(str::to_owned)
        .collect())
}

pub(super) fn read(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let mut headings = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match heading(line) {
            Some((Heading::Nodes, rest)) => apply(graph, Heading::Nodes, rest),
            Some(found) => {
                headings.push((number, found));
                Ok(())
            }
            None => read_edge(graph, line),
        }
        .map_err(|error| error.on_line(number))?;
    }
    apply_all(graph, &headings)
}

/// Headings name nodes, so they are applied once the edges are known.
pub(super) fn apply_all(
    graph: &mut GraphDescription,
    headings: &[(usize, (Heading, impl AsRef<str>))],
) -> Result<()> {
    let mut goals = Vec::new();
    for (number, (heading, rest)) in headings {
        if *heading == Heading::Start && graph.start.is_some() {
            bail!("line {number}: a second start; keep one");
        }
        if graph.edges.is_empty() && matches!(heading, Heading::Start | Heading::Goal) {
            apply(graph, Heading::Nodes, rest.as_ref())?;
        }
        apply(graph, *heading, rest.as_ref()).map_err(|error| error.on_line(*number))?;
        if *heading == Heading::Goal {
            goals.extend((0..graph.nodes.len()).filter(|node| graph.nodes[*node].is_goal));
        }
    }
    goals
        .into_iter()
        .for_each(|goal| graph.nodes[goal].is_goal = true);
    Ok(())
}

fn apply(graph: &mut GraphDescription, heading: Heading, rest: &str) -> Result<()> {
    match heading {
        Heading::Start => graph.set_start(&words(rest)?.join(" ")),
        Heading::Goal if rest.contains('"') => graph.set_goals(rest),
        Heading::Goal => graph.set_goals(rest.split('#').next().unwrap_or("")),
        Heading::H => read_h(graph, rest),
        Heading::Nodes => words(rest)?
            .iter()
            .try_for_each(|name| graph.node(name).map(drop)),
    }
}

/// `S=6 A=2.5`, or `S=6,A=2.5`.
pub(super) fn read_h(graph: &mut GraphDescription, line: &str) -> Result<()> {
    let tokens = tokens(line)?;
    let mut parts = tokens.split(|token| *token == Token::Sign("=")).peekable();
    let mut name = only_words(parts.next().unwrap_or_default())?.join(" ");
    while let Some(part) = parts.next() {
        let words = only_words(part)?;
        let first = words.first().copied().unwrap_or("");
        // With no space after a separating comma, the next name is glued to the value.
        let glued = first.rsplit_once([',', ';']).filter(|(_, next)| {
            parts.peek().is_some() && (words.len() == 1 || next.parse::<u32>().is_err())
        });
        let (value, next) = glued.unwrap_or((first, ""));
        graph.set_h(&name, value)?;
        name = format!("{next} {}", words[1..].join(" ")).trim().to_owned();
    }
    if !name.is_empty() {
        bail!("'{}' has no value; write h as A=3 B=1", excerpt(&name));
    }
    Ok(())
}

fn read_edge(graph: &mut GraphDescription, line: &str) -> Result<()> {
    let tokens = tokens(line)?;
    let arrow = tokens
        .iter()
        .position(|token| matches!(token, Token::Sign(sign) if *sign != "="));
    let Some(arrow) = arrow else {
        return match only_words(&tokens)?[..] {
            [] => Ok(()),
            [from, to] => graph.connect(from, to, None, false),
            [from, to, cost] => graph.connect(from, to, Some(cost), false),
            _ => bail!(
                "'{}' is not an edge; write 'S -> A 2', or put # before a title",
                excerpt(line)
            ),
        };
    };
    let both_ways = matches!(tokens[arrow], Token::Sign("--" | "<->" | "↔" | "—"));
    let from = only_words(&tokens[..arrow])?.join(" ");
    match only_words(&tokens[arrow + 1..])?.split_last() {
        None => bail!("the edge leads nowhere; write 'S -> A 2'"),
        Some((to, [])) => graph.connect(&from, to, None, both_ways),
        Some((cost, to)) => {
            let cost = cost.trim_matches(['(', ')', '[', ']']);
            if let Err(error) = notation::number(cost) {
                bail!("the cost {error}; put a name with spaces in double quotes");
            }
            graph.connect(&from, &to.join(" "), Some(cost), both_ways)
        }
    }
}

pub(super) fn edit(
    graph: &mut GraphDescription,
    line: &str,
    losses: &mut super::Losses,
) -> Result<()> {
    if let Some((heading, rest)) = heading(line) {
        return if heading == Heading::Goal {
            graph.retarget(rest)
        } else {
            apply(graph, heading, rest)
        };
    }
    let joins = |edge: &Edge, from, to| {
        (edge.from, edge.to) == (from, to) || edge.both_ways && (edge.to, edge.from) == (from, to)
    };
    if let Some(("delete", rest)) = line.trim().split_once(' ') {
        let names: Vec<Token> = tokens(rest)?
            .into_iter()
            .filter(|token| matches!(token, Token::Word(_)))
            .collect();
        match only_words(&names)?[..] {
            [name] => losses.remove_node(graph, graph.find(name)?),
            [from, to] => {
                let from = graph.find(from)?;
                let to = graph.find(to)?;
                if !losses.remove_edges(graph, |edge| joins(edge, from, to)) {
                    bail!("there is no such edge");
                }
            }
            _ => bail!("write 'delete A' for a node or 'delete A B' for an edge"),
        }
        return Ok(());
    }
    let count = graph.edges.len();
    read_edge(graph, line)?;
    if let Some(&new) = graph.edges.get(count) {
        let twin = graph.edges[..count]
            .iter()
            .position(|edge| joins(edge, new.from, new.to) || joins(&new, edge.from, edge.to));
        if let Some(twin) = twin {
            graph.edges.truncate(count);
            losses.replace_edge(graph, twin, new);
        }
        graph.start = graph.start.or(Some(new.from));
    }
    Ok(())
}

impl GraphDescription {
    /// Replaces the goals by one name, or by a list of names.
    pub fn set_goals(&mut self, list: &str) -> Result<()> {
        let list = normalize(list);
        let goals = match self.find(&list) {
            Ok(goal) => vec![goal],
            Err(_) if list.contains(',') && !list.contains('"') => list
                .split(',')
                .filter(|name| !name.trim().is_empty())
                .map(|name| self.find(name))
                .collect::<Result<_>>()?,
            Err(_) => words(&list)?
                .iter()
                .map(|name| self.find(name.trim_end_matches(',')))
                .collect::<Result<_>>()?,
        };
        self.replace_goals(&goals);
        Ok(())
    }

    /// Moves the goals. The values of h were estimates for the old ones, so a built-in map's go too.
    pub fn retarget(&mut self, list: &str) -> Result<()> {
        let was_romania = self.nodes == Self::romania().nodes;
        self.set_goals(list)?;
        if was_romania && self.nodes != Self::romania().nodes {
            self.clear_h();
        }
        Ok(())
    }
}

impl std::fmt::Display for GraphDescription {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = |node: usize| {
            let name = &self.nodes[node].name;
            if name.chars().all(|c| c.is_alphanumeric() || c == '_') {
                name.clone()
            } else {
                serde_json::Value::from(&**name).to_string()
            }
        };
        let mut is_linked = vec![false; self.nodes.len()];
        self.edges
            .iter()
            .for_each(|edge| (is_linked[edge.from], is_linked[edge.to]) = (true, true));
        let nodes = || 0..self.nodes.len();
        let h = |node: usize| format!("{}={}", name(node), self.nodes[node].h.exact());
        for (heading, list) in [
            ("start", joined(self.start.map(name), " ")),
            (
                "goal",
                joined(
                    nodes().filter(|node| self.nodes[*node].is_goal).map(name),
                    ", ",
                ),
            ),
            (
                "h",
                joined(
                    nodes()
                        .filter(|node| self.nodes[*node].h != Cost::ZERO)
                        .map(h),
                    " ",
                ),
            ),
            (
                "nodes",
                joined(nodes().filter(|node| !is_linked[*node]).map(name), " "),
            ),
        ] {
            if !list.is_empty() {
                writeln!(f, "{heading}: {list}")?;
            }
        }
        self.edges.iter().try_for_each(|edge| {
            writeln!(
                f,
                "{} {} {} {}",
                name(edge.from),
                if edge.both_ways { "--" } else { "->" },
                name(edge.to),
                edge.cost.exact()
            )
        })
    }
}
