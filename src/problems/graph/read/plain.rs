//! One edge a line: the plain form, and the other ways in which handouts spell an edge.

use super::super::description::GraphDescription;
use super::builder::{Builder, COST_NAMES};
use super::heuristic;
use super::note::{Form, Note};
use super::spelling::{HYPHENS, Spelling, has_arrow, without_bullet};
use crate::notation::lines::{self, Arrow, Cut, Line, Token};
use crate::notation::{self, Error, Result, bail, excerpt, is_number, literal};

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];
const UNITS: &[&str] = &["km", "mi", "miles", "min"];

fn is_header(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split_whitespace().collect();
    matches!(
        words[..],
        ["from", "to"] | ["source", "target"] | ["u", "v", "w"]
    )
}

/// A line that could not be read before any edge was.
struct Title<'a> {
    line: Line<'a>,
    fault: Error,
}

pub(super) fn read(builder: &mut Builder, lines: &[Line], spelling: Spelling) -> Result<()> {
    let mut reader = EdgeReader {
        builder,
        spelling,
        line: 0,
        has_costs: false,
    };
    if spelling == Spelling::LetterPairs {
        reader.builder.note(Note::CouldBe(Form::Plain));
    }
    let mut titles = Vec::new();
    for &line in lines {
        reader.line = line.number;
        if reader.builder.graph.edges.is_empty()
            && spelling != Spelling::Plain
            && is_header(line.text)
        {
            reader.builder.note(Note::Title { line: line.number });
            continue;
        }
        let could_be_title = reader.builder.graph.edges.is_empty() && titles.len() < 5;
        match reader
            .read_line(line.text)
            .map_err(|error| error.on_line(line.number))
        {
            Ok(()) => {}
            Err(fault) if could_be_title && !has_arrow(line.text) => {
                titles.push(Title { line, fault })
            }
            Err(fault) => {
                return Err(titles
                    .into_iter()
                    .next()
                    .filter(|_| could_be_title)
                    .map_or(fault, |title| title.fault));
            }
        }
    }
    // A title names no nodes. A line that does is an edge with a mistake in it.
    for Title { line, fault } in titles {
        let graph = &builder.graph;
        let mut words = line
            .text
            .split([' ', '\t', ',', ':'])
            .filter(|word| !word.is_empty());
        let is_wordy = notation::is_title(line.text, "");
        let first_is_node = words.next().is_some_and(|word| graph.has(word));
        let names_node = first_is_node || words.any(|word| !is_number(word) && graph.has(word));
        if graph.edges.is_empty() || !is_wordy || names_node {
            return Err(fault);
        }
        builder.note(Note::Title { line: line.number });
    }
    if let Some(first) = lines.first()
        && spelling != Spelling::Plain
        && is_edge_like_title(&builder.graph, first.text)
    {
        builder.note(Note::CouldBeTitle { line: first.number });
    }
    Ok(())
}

/// `Homework 2` is an edge in the plain form, but its words stand nowhere else in the graph.
fn is_edge_like_title(graph: &GraphDescription, line: &str) -> bool {
    let Some((first, second)) = line.split_once(' ') else {
        return false;
    };
    let [edge, others @ ..] = &graph.edges[..] else {
        return false;
    };
    let is_that_edge = graph.nodes[edge.from].name == first && graph.nodes[edge.to].name == second;
    let is_word = first.chars().count() > 1 && first.chars().all(char::is_alphabetic);
    let is_unused = |node: usize| {
        others
            .iter()
            .all(|other| other.from != node && other.to != node)
    };
    is_that_edge
        && is_word
        && !others.is_empty()
        && is_unused(edge.from)
        && (is_number(second) || is_unused(edge.to))
}

pub(super) struct EdgeReader<'a> {
    pub builder: &'a mut Builder,
    pub spelling: Spelling,
    pub line: usize,
    /// The edges so far had costs, or arrows.
    pub has_costs: bool,
}

impl EdgeReader<'_> {
    pub fn read_line(&mut self, line: &str) -> Result<()> {
        if matches!(self.spelling, Spelling::Plain | Spelling::Loose)
            && let Some(outcome) = self.read_simple(line)
        {
            return outcome;
        }
        let text = without_bullet(line);
        self.builder.is_unusual |= text.len() < line.len();
        if let Some(brace) = text.find('{').filter(|_| text.ends_with('}')) {
            return self.read_with_attributes(&text[..brace], &text[brace..]);
        }
        let tokens = match self.spelling {
            Spelling::Hyphens | Spelling::LetterPairs => self.with_arrows(text)?,
            _ => lines::tokens(text, Cut::AtSpaces)?,
        };
        match tokens.iter().filter(|token| token.is_arrow()).count() {
            0 => self.read_arrowless(text, &tokens),
            1 => self.read_edge(&tokens),
            _ => self.read_several(&tokens),
        }
    }

    /// A shortcut for the lines that large files consist of. `None` if the line is not one.
    fn read_simple(&mut self, line: &str) -> Option<Result<()>> {
        let mut words = line.split_ascii_whitespace();
        let (from, to, cost, both_ways) = match std::array::from_fn(|_| words.next()) {
            [
                Some(from),
                Some(arrow @ ("->" | "--")),
                Some(to),
                cost,
                None,
            ] => (from, to, cost, arrow == "--"),
            [Some(from), Some(to), cost @ Some(_), None, _] => (from, to, cost, false),
            [Some(from), Some(to), None, ..] if !self.has_costs => (from, to, None, false),
            _ => return None,
        };
        let is_name = |word: &str| {
            word != "to"
                && word
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        let is_cost = |word: &str| {
            word.bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        if !is_name(from) || !is_name(to) || !cost.is_none_or(is_cost) {
            return None;
        }
        self.has_costs |= cost.is_some() || line.contains('-');
        Some(self.builder.connect(from, to, cost, both_ways))
    }

    /// networkx writes `S A {'weight': 2}`.
    fn read_with_attributes(&mut self, ends: &str, attributes: &str) -> Result<()> {
        self.builder.is_unusual = true;
        let attributes = literal::values(attributes, self.line)?;
        let weight = attributes.first().and_then(|dict| dict.field(COST_NAMES));
        let cost = weight.map(|weight| weight.to_string());
        let ends = ends.replace(", ", ",");
        let tokens = lines::tokens(&ends, Cut::AtSpaces)?;
        let names: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
        let [from, to] = names[..] else {
            bail!("'{}' is not an edge; write 'S -> A 2'", excerpt(&ends));
        };
        let has_arrow = tokens.iter().any(Token::is_arrow);
        if !has_arrow && !self.builder.undirected {
            self.builder.note(Note::CouldBeUndirected);
        }
        let both_ways = tokens.contains(&Token::Arrow(Arrow::Both));
        self.builder.connect(from, to, cost.as_deref(), both_ways)
    }

    /// The tokens of `S-A 3` or `SA 3`, with an arrow between the two names.
    fn with_arrows<'t>(&mut self, line: &'t str) -> Result<Vec<Token<'t>>> {
        self.builder.is_unusual = true;
        let mut tokens = Vec::new();
        for token in lines::tokens(line, Cut::AtPunctuation)? {
            match token {
                Token::Word(word) if is_number(word) => tokens.push(token),
                Token::Word(word)
                    if self.spelling == Spelling::LetterPairs
                        && word.len() == 2
                        && word.is_ascii() =>
                {
                    tokens.extend([
                        Token::Word(&word[..1]),
                        Token::Arrow(Arrow::Forward),
                        Token::Word(&word[1..]),
                    ]);
                }
                Token::Word(word) => match word.split_once(HYPHENS) {
                    Some((from, rest)) => {
                        tokens.extend([Token::Word(from), Token::Arrow(Arrow::Both)]);
                        tokens.extend(rest.split(HYPHENS).map(Token::Word));
                    }
                    None => tokens.push(token),
                },
                Token::Open | Token::Close => {}
                _ => tokens.push(token),
            }
        }
        Ok(tokens)
    }

    fn read_arrowless(&mut self, line: &str, tokens: &[Token]) -> Result<()> {
        let words: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
        if self.is_heuristic(line, &words) {
            self.builder
                .note(Note::HeuristicFromLine { line: self.line });
            return heuristic::read_line(&mut self.builder.graph, line);
        }
        if let Some(joint) = spelled_arrow(tokens) {
            self.builder.is_unusual = true;
            let mut tokens = tokens.to_vec();
            let is_to = tokens[joint] == Token::Word("to");
            tokens[joint] = Token::Arrow(if is_to { Arrow::Forward } else { Arrow::Both });
            return self.read_edge(&tokens);
        }
        self.builder.is_unusual |= words.len() < tokens.len();
        let has_equals = tokens.contains(&Token::Equals);
        match words[..] {
            [from, to] if !has_equals && self.spelling != Spelling::Hyphens => {
                self.builder.connect(from, to, None, false)
            }
            [from, to, cost] => {
                self.has_costs = true;
                self.builder
                    .connect(from, to, Some(cost.trim_matches(BRACKETS)), false)
            }
            [_, _, _, .., cost] if is_number(cost) && !words.iter().all(|word| is_number(word)) => {
                bail!(
                    "'{}' is not an edge; put a name with spaces in double quotes, or an arrow \
                 between the two names",
                    excerpt(line)
                )
            }
            _ => bail!(
                "'{}' is not an edge; write 'S -> A 2', or put # before a title",
                excerpt(line)
            ),
        }
    }

    /// Where nodes have letters for names and edges have costs, nobody means `A 3` as an edge.
    fn is_heuristic(&self, line: &str, words: &[&str]) -> bool {
        let could_be = words.len() != 3 && self.spelling != Spelling::Plain && self.has_costs;
        if !could_be
            || words
                .first()
                .is_none_or(|name| is_number(name) && !line.contains('='))
        {
            return false;
        }
        let graph = &self.builder.graph;
        let (name, rest) = line.split_once([' ', '\t', ':', '=']).unwrap_or((line, ""));
        let has_value = rest
            .trim_start_matches([' ', ':', '='])
            .starts_with(|c: char| c.is_ascii_digit());
        let has_numbered_node = || {
            graph
                .nodes
                .iter()
                .take(100)
                .any(|node| is_number(&node.name))
        };
        has_value
            && graph.has(name)
            && heuristic::is_values(line)
            && (line.contains('=') || !has_numbered_node())
    }

    /// Edges split by commas, `S --2--> A`, or a path such as `S -> A -> G`.
    fn read_several(&mut self, tokens: &[Token]) -> Result<()> {
        self.builder.is_unusual = true;
        let parts = || {
            tokens
                .split(|token| *token == Token::Comma)
                .filter(|part| !part.is_empty())
        };
        let arrows = |part: &[Token]| part.iter().filter(|token| token.is_arrow()).count();
        if parts().count() > 1 && parts().all(|part| arrows(part) > 0) {
            for part in parts() {
                match arrows(part) {
                    1 => self.read_edge(part)?,
                    _ => self.read_several(part)?,
                }
            }
            return Ok(());
        }
        let tokens = tokens.strip_suffix(&[Token::Comma]).unwrap_or(tokens);
        if let [
            from,
            Token::Arrow(Arrow::Both),
            Token::Word(cost),
            arrow,
            to,
        ] = tokens
            && is_number(cost.trim_matches(BRACKETS))
            && (*arrow != Token::Arrow(Arrow::Both) || !from.text().is_some_and(is_number))
        {
            return self.read_edge(&[from.clone(), arrow.clone(), to.clone(), Token::Word(cost)]);
        }
        let alternates = |(place, token): (usize, &Token)| token.is_arrow() == (place % 2 == 1);
        if tokens.len().is_multiple_of(2) || !tokens.iter().enumerate().all(alternates) {
            bail!("the line has several arrows; write one edge a line, such as 'S -> A 2'");
        }
        self.builder.note(Note::CouldBe(Form::Adjacency));
        for edge in tokens.windows(3).step_by(2) {
            self.read_edge(edge)?;
        }
        Ok(())
    }

    /// Tokens with one arrow among them.
    fn read_edge(&mut self, tokens: &[Token]) -> Result<()> {
        let place = tokens.iter().position(Token::is_arrow).unwrap_or(0);
        let mut source: Vec<&str> = tokens[..place].iter().filter_map(Token::text).collect();
        let mut target: Vec<&str> = tokens[place + 1..].iter().filter_map(Token::text).collect();
        self.has_costs = true;
        let before_cost = &tokens[..tokens.len().saturating_sub(2).max(place)];
        if before_cost.contains(&Token::Equals) {
            bail!(
                "'=' is out of place; write one edge a line, such as 'S -> A 2', and h as 'h: S=4'"
            );
        }
        if source.is_empty() || target.is_empty() {
            bail!("the edge leads nowhere; write 'S -> A 2'");
        }
        self.builder.is_unusual |= source.len() + target.len() + 1 < tokens.len();
        let is_quoted = matches!(tokens.get(place + 1), Some(Token::Quoted(_)));
        let cost = match self.cost_on_shaft(&mut source) {
            Some(cost) => Some(cost),
            None if is_quoted && target.len() == 1 => None,
            None => self.cost_after(&mut target)?,
        };
        let from = source.join(" ");
        let to = target.join(" ");
        match tokens[place] {
            Token::Arrow(Arrow::Backward) => {
                self.builder.is_unusual = true;
                self.builder.connect(&to, &from, cost, false)
            }
            Token::Arrow(Arrow::Both) => self.builder.connect(&from, &to, cost, true),
            _ => self.builder.connect(&from, &to, cost, false),
        }
    }

    /// Takes the cost out of `S -2-> A`.
    fn cost_on_shaft<'t>(&mut self, source: &mut Vec<&'t str>) -> Option<&'t str> {
        let [_, .., last] = source[..] else {
            return None;
        };
        let cost = last.strip_prefix('-')?.trim_matches(BRACKETS);
        if !is_number(cost) {
            return None;
        }
        self.builder.is_unusual = true;
        source.pop();
        Some(cost)
    }

    /// Takes the cost off the words that follow the arrow, which leaves the name.
    fn cost_after<'t>(&mut self, words: &mut Vec<&'t str>) -> Result<Option<&'t str>> {
        if let [only] = words[..] {
            let glued = only
                .split_once([':', '(', ',', '['])
                .filter(|_| self.spelling == Spelling::Loose);
            return Ok(
                match glued.map(|(name, cost)| (name, cost.trim_end_matches(BRACKETS))) {
                    Some((name, cost)) if !name.is_empty() && is_number(cost) => {
                        self.builder.is_unusual = true;
                        words[0] = name;
                        Some(cost)
                    }
                    _ => None,
                },
            );
        }
        let count = words.len();
        let is_among = |word: &str, list: &[&str]| {
            list.contains(&&*word.trim_matches(BRACKETS).to_lowercase())
        };
        if words.len() > 2 {
            words.pop_if(|word| is_among(word, UNITS));
        }
        let cost = words.pop().unwrap_or("").trim_matches(BRACKETS);
        if !is_number(cost)
            && let Err(error) = notation::number(cost)
        {
            bail!(
                "the cost {error}; put a name with spaces in double quotes",
                error
            );
        }
        while words.len() > 1
            && words
                .pop_if(|word| {
                    is_among(word, COST_NAMES) || is_among(word, &["", "-", "–", "with", "label"])
                })
                .is_some()
        {}
        if words.len() > 1 && words.iter().all(|word| is_number(word)) {
            bail!(
                "several numbers follow the arrow; if they are all neighbours, give --as adjacency"
            );
        }
        self.builder.is_unusual |= words.len() + 1 < count;
        Ok(Some(cost))
    }
}

/// Where `S - A 3` or `S to A 3` has its joint.
fn spelled_arrow(tokens: &[Token]) -> Option<usize> {
    let inner = tokens.get(1..tokens.len().checked_sub(1)?)?;
    let joint = inner
        .iter()
        .position(|token| matches!(token, Token::Word("-" | "–" | "to")))?
        + 1;
    let is_edge_to_node =
        matches!(tokens, [_, Token::Word("to"), Token::Word(cost)] if is_number(cost));
    let is_header = matches!(tokens[0], Token::Word("from" | "From"));
    (!is_edge_to_node && !is_header).then_some(joint)
}
