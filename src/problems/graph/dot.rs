//! Graphviz DOT. Costs come from `weight` or `label`, and h from a node's `h`. The graph's own
//! attributes `start` and `goal` name those nodes.

use super::description::amount;
use super::{Edge, GraphDescription};
use crate::notation::{Result, bail, error, excerpt};
use crate::search::Cost;
use winnow::ascii::{Caseless, multispace1, till_line_ending};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::token::{any, none_of, one_of, take_until, take_while};
use winnow::{ModalResult, Parser};

const MAX_NESTING: usize = 64;

type Attributes = Vec<(String, String)>;

fn gap(input: &mut &str) -> ModalResult<()> {
    let line_comment = (alt(("//", "#")), till_line_ending).void();
    repeat(
        0..,
        alt((
            multispace1.void(),
            line_comment,
            ("/*", take_until(0.., "*/"), "*/").void(),
        )),
    )
    .parse_next(input)
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.' || !c.is_ascii()
}

fn quoted(input: &mut &str) -> ModalResult<String> {
    let inner =
        repeat::<_, _, (), _, _>(0.., alt((('\\', any).void(), none_of('"').void()))).take();
    let unescape = |text: &str| {
        text.replace("\\\n", "")
            .replace("\\\"", "\"")
            .replace("\\\\", "\\")
    };
    terminated(delimited('"', inner, '"'), gap)
        .map(unescape)
        .parse_next(input)
}

fn html(input: &mut &str) -> ModalResult<String> {
    let inner = repeat::<_, _, (), _, _>(
        0..,
        alt((('<', take_until(0.., '>'), '>').void(), none_of('>').void())),
    )
    .take();
    delimited('<', inner, '>')
        .map(str::to_owned)
        .parse_next(input)
}

fn id(input: &mut &str) -> ModalResult<String> {
    let word = (opt('-'), take_while(1.., is_word_character))
        .take()
        .map(str::to_owned);
    let strings = separated(1.., quoted, ('+', gap)).map(|parts: Vec<String>| parts.concat());
    terminated(alt((word, strings, html)), gap).parse_next(input)
}

fn keyword<'a>(word: &'static str) -> impl FnMut(&mut &'a str) -> ModalResult<()> {
    move |input| {
        (Caseless(word), not(one_of(is_word_character)), gap)
            .void()
            .parse_next(input)
    }
}

fn assignment(input: &mut &str) -> ModalResult<(String, String)> {
    (id, preceded(('=', gap), id))
        .map(|(key, value)| (key.to_lowercase(), value))
        .parse_next(input)
}

fn attributes(input: &mut &str) -> ModalResult<Attributes> {
    let list = delimited(
        ('[', gap),
        repeat::<_, _, Attributes, _, _>(
            0..,
            terminated(assignment, opt((one_of([',', ';']), gap))),
        ),
        (']', gap),
    );
    repeat(0.., list)
        .map(|lists: Vec<Attributes>| lists.concat())
        .parse_next(input)
}

fn opening(input: &mut &str) -> ModalResult<()> {
    (
        gap,
        opt(keyword("strict")),
        alt((keyword("digraph"), keyword("graph"))),
        opt(id),
        '{',
        gap,
    )
        .void()
        .parse_next(input)
}

pub(super) fn is_dot(mut text: &str) -> bool {
    opening(&mut text).is_ok()
}

pub(super) fn read(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let mut reader = Reader {
        graph,
        rest: text,
        statement: text,
        ends: Vec::new(),
    };
    reader.accept(opening);
    let outcome = reader.block(0, Vec::new());
    let line = |rest: &str| text[..text.len() - rest.len()].matches('\n').count() + 1;
    outcome.map_err(|error| error.on_line(line(reader.statement)))?;
    if !reader.rest.trim_matches([';', '\n', ' ']).is_empty() {
        bail!(
            "line {}: there is more after the graph's closing brace; keep one graph a file",
            line(reader.rest)
        );
    }
    for (key, value) in reader.ends {
        match key.as_str() {
            "start" => graph.set_start(&value)?,
            _ => graph.set_goals(&value)?,
        }
    }
    Ok(())
}

struct Reader<'a> {
    graph: &'a mut GraphDescription,
    rest: &'a str,
    /// The text from where the current statement began, for errors.
    statement: &'a str,
    ends: Attributes,
}

impl<'a> Reader<'a> {
    fn accept<T>(
        &mut self,
        parser: impl Parser<&'a str, T, winnow::error::ErrMode<winnow::error::ContextError>>,
    ) -> Option<T> {
        opt(parser).parse_next(&mut self.rest).ok().flatten()
    }

    /// Reads statements up to a closing brace, and gives the nodes that they name.
    fn block(&mut self, depth: usize, mut edge_defaults: Attributes) -> Result<Vec<usize>> {
        if depth > MAX_NESTING {
            bail!("subgraphs nest deeper than the limit of {MAX_NESTING}");
        }
        let mut named = Vec::new();
        while self.accept(('}', gap)).is_none() {
            self.statement = self.rest;
            if let Some(defaults) = self.accept(preceded(keyword("edge"), attributes)) {
                edge_defaults.retain(|(key, _)| defaults.iter().all(|(newer, _)| newer != key));
                edge_defaults.extend(
                    defaults
                        .into_iter()
                        .filter(|(key, _)| ["weight", "label", "dir"].contains(&&**key)),
                );
            } else if let Some(own) = self.accept(alt((
                preceded(keyword("graph"), attributes),
                assignment.map(|one| vec![one]),
            ))) {
                // Graphviz has a `start` of its own: the seed of a random layout.
                let is_end = |(key, value): &(String, String)| {
                    key == "goal" || key == "start" && !value.starts_with("random")
                };
                self.ends.extend(own.into_iter().filter(is_end));
            } else if self.accept((keyword("node"), attributes)).is_none() {
                self.chain(depth, &edge_defaults, &mut named)?;
            }
            self.accept((one_of([';', ',']), gap));
        }
        let mut seen = rustc_hash::FxHashSet::default();
        named.retain(|node| seen.insert(*node));
        Ok(named)
    }

    /// A node, or nodes and groups joined by edges.
    fn chain(&mut self, depth: usize, defaults: &Attributes, named: &mut Vec<usize>) -> Result<()> {
        let (mut groups, mut undirected) = (vec![self.group(depth, defaults)?], false);
        while let Some(arrow) = self.accept(terminated(alt(("->", "--")), gap)) {
            undirected = arrow == "--";
            groups.push(self.group(depth, defaults)?);
        }
        let own = self.accept(attributes).unwrap_or_default();
        let get = |list: &Attributes, key: &str| {
            list.iter()
                .rfind(|pair| pair.0 == key && !pair.1.is_empty())
                .map(|pair| pair.1.clone())
        };
        if let ([nodes], Some(h)) = (&groups[..], get(&own, "h")) {
            let h = amount("h", &h)?;
            nodes.iter().for_each(|node| self.graph.nodes[*node].h = h);
        }
        for pair in groups.windows(2) {
            let written = [&own, defaults]
                .into_iter()
                .find_map(|list| get(list, "weight").or_else(|| get(list, "label")));
            let cost = written.map_or(Ok(Cost::ONE), |text| amount("the cost", &text))?;
            let both_ways = undirected
                || matches!(
                    get(&own, "dir").or_else(|| get(defaults, "dir")).as_deref(),
                    Some("both" | "none")
                );
            for &from in &pair[0] {
                pair[1].iter().try_for_each(|&to| {
                    self.graph.link(Edge {
                        from,
                        to,
                        cost,
                        both_ways,
                    })
                })?;
            }
        }
        named.extend(groups.concat());
        Ok(())
    }

    fn group(&mut self, depth: usize, defaults: &Attributes) -> Result<Vec<usize>> {
        if self
            .accept((opt((keyword("subgraph"), opt(id))), '{', gap))
            .is_some()
        {
            return self.block(depth + 1, defaults.clone());
        }
        let ports = repeat::<_, _, (), _, _>(0..=2, (':', gap, id));
        let names: Vec<String> = self.accept(separated(1.., terminated(id, ports), (',', gap))).ok_or_else(|| {
            self.statement = self.rest;
            match self.rest {
                "" => error!("the graph is not closed; add a '}}'"),
                rest => {
                    error!("expected a node at '{}'; put names with odd characters in double quotes", excerpt(rest))
                }
            }
        })?;
        names.iter().map(|name| self.graph.node(name)).collect()
    }
}
