//! Adjacency lists: a node and then its neighbours, on each line.

use super::builder::Builder;
use super::heading::{Heading, Topic};
use super::note::{Form, Note};
use super::outline::{Outline, sample};
use crate::notation::lines::{self, Arrow, Cut, Line, Token};
use crate::notation::{Result, bail, excerpt, is_number};
use rustc_hash::FxHashSet;

/// What a list holds where it has no neighbour, or at its end.
const NOTHING: &[&str] = &[
    "-", "–", "∅", "none", "null", "nil", "nothing", "empty", "/", "无",
];
/// What may stand before a node's name: `Vertex 0: 1 2`.
const INTRODUCTIONS: &[&str] = &[
    "vertex",
    "node",
    "neighbors",
    "neighbours",
    "adjacency",
    "list",
    "of",
    "for",
    "adj",
];

/// One line: `A: B 2, C 7`.
struct List<'a> {
    line: Line<'a>,
    node: String,
    /// The sign after the node; none if the names just follow one another.
    sign: Option<Token<'a>>,
    rest: Vec<Token<'a>>,
    /// From `A (h=3): B 2`.
    h: Option<&'a str>,
}

/// Takes a value in brackets from between the node and its colon or arrow.
fn take_h<'a>(tokens: &mut Vec<Token<'a>>) -> Option<&'a str> {
    let open = tokens
        .iter()
        .position(|token| token.text().is_none())
        .filter(|open| *open > 0)?;
    let (h, length) = match &tokens[open..] {
        [
            Token::Open,
            Token::Word("h"),
            Token::Equals,
            Token::Word(h),
            Token::Close,
            Token::Colon | Token::Arrow(_),
            ..,
        ] => (*h, 5),
        [Token::Open, Token::Word(h), Token::Close, Token::Colon, ..] if is_number(h) => (*h, 3),
        _ => return None,
    };
    tokens.drain(open..open + length);
    Some(h)
}

impl<'a> List<'a> {
    fn of(line: Line<'a>) -> Result<Self> {
        let mut tokens = lines::tokens(line.text, Cut::AtPunctuation)?;
        let h = take_h(&mut tokens);
        let is_sign =
            |token: &Token| matches!(token, Token::Colon | Token::Equals | Token::Arrow(_));
        let head = tokens
            .iter()
            .take_while(|token| token.text().is_some())
            .count();
        // In `A B:2 C:7` the colon belongs to a cost.
        let is_cost_sign = head > 1
            && tokens
                .iter()
                .filter(|token| is_sign(token) && !token.is_arrow())
                .count()
                > 1
            && tokens
                .get(head + 1)
                .and_then(Token::text)
                .is_some_and(is_number);
        let has_sign = tokens.get(head).is_some_and(is_sign) && !is_cost_sign;
        if head == 0 {
            bail!(
                "'{}' does not begin with a node; write 'A: B C'",
                excerpt(line.text)
            );
        }
        let rest = tokens.split_off(if has_sign { head + 1 } else { 1 });
        let sign = if has_sign { tokens.pop() } else { None };
        let mut words: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
        while words.len() > 1
            && INTRODUCTIONS.contains(&&*words[0].to_lowercase())
            && (words.len() > 2 || is_number(words[1]))
        {
            words.remove(0);
        }
        let node = words.join(" ");
        Ok(Self {
            line,
            node,
            sign,
            rest,
            h,
        })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.rest.iter().filter_map(Token::text)
    }

    fn has_arrow(&self) -> bool {
        self.sign.as_ref().is_some_and(Token::is_arrow)
    }

    fn is_chain(&self) -> bool {
        self.rest.iter().any(Token::is_arrow)
    }

    /// Whether a comma stands between one neighbour and the next, rather than before a cost.
    fn is_split_by_commas(&self, names_are_numbers: bool) -> bool {
        let begins_name = |token: &Token| {
            token
                .text()
                .is_some_and(|word| names_are_numbers || !is_number(word))
        };
        let inner = self.rest.get(1..).unwrap_or_default();
        inner
            .windows(2)
            .any(|pair| pair[0] == Token::Comma && begins_name(&pair[1]))
    }

    /// Whether it is `1,4 2,9`: each neighbour glued to its cost.
    fn has_glued_pairs(&self) -> bool {
        let is_pair = |word: &&str| {
            word.split_once(',')
                .is_some_and(|(name, cost)| !name.is_empty() && is_number(cost))
        };
        let mut words = self.line.text.split_whitespace().skip(1);
        let pairs = words.clone().filter(is_pair).count();
        pairs > 1
            || self.sign.is_none()
                && words.next().is_some_and(|word| is_pair(&word))
                && !self
                    .line
                    .text
                    .split_whitespace()
                    .next()
                    .unwrap_or("")
                    .contains(',')
    }
}

/// Whether lines are adjacency lists.
#[derive(PartialEq)]
pub(super) enum Verdict {
    Lists,
    /// Each line could be an edge and its cost too.
    ProbablyLists,
    ProbablyEdges,
    Edges,
}

pub(super) fn verdict(lines: &[Line]) -> Verdict {
    let mut lists: Vec<List> = sample(lines)
        .iter()
        .filter_map(|line| List::of(*line).ok())
        .collect();
    lists.drain(..titles(&lists));
    let nodes: FxHashSet<&str> = lists.iter().map(|list| &*list.node).collect();
    let is_distinct = nodes.len() == lists.len();
    let is_numbered = nodes.iter().all(|node| is_number(node));
    let any = |test: &dyn Fn(&List) -> bool| lists.iter().any(test);
    let count = |list: &List| list.words().count();
    let names = |list: &List| list.words().filter(|word| !is_number(word)).count();

    let with_colon = lists
        .iter()
        .filter(|list| {
            matches!(list.sign, Some(Token::Colon | Token::Equals))
                && !list.node.contains(['-', '–'])
        })
        .collect::<Vec<_>>();
    if 2 * with_colon.len() > lists.len() {
        let is_edge =
            |list: &&List| list.is_chain() || !is_numbered && names(list) == 0 && count(list) > 0;
        let is_pair = |list: &List| count(list) == 2 && !list.rest.contains(&Token::Open);
        return if with_colon.iter().all(is_edge) {
            Verdict::Edges
        } else if !is_numbered || any(&|list| count(list) > 2 || count(list) == 0) || !any(&is_pair)
        {
            Verdict::Lists
        } else if is_distinct {
            Verdict::ProbablyLists
        } else {
            Verdict::ProbablyEdges
        };
    }
    if lists.iter().any(List::has_arrow) {
        let is_listed = |list: &List| {
            let is_several = if is_numbered {
                count(list) > 2
                    || count(list) == 2 && is_distinct && list.rest.contains(&Token::Comma)
            } else {
                names(list) > 1
                    && (list.is_split_by_commas(false)
                        || list.has_glued_pairs()
                        || list
                            .words()
                            .all(|word| word.len() == 1 || nodes.contains(word) || is_number(word)))
            };
            let is_cost = list
                .words()
                .any(|word| ["cost", "weight"].contains(&&*word.to_lowercase()));
            list.has_arrow()
                && !list.is_chain()
                && !is_cost
                && (is_several
                    || list.rest.is_empty() && is_distinct && lists.len() > 1
                    || list.rest.first() == Some(&Token::Open)
                        && list.rest.last() == Some(&Token::Close)
                        && !list.line.text.starts_with('('))
        };
        let is_closed = |list: &List| list.words().last().is_some_and(is_nothing);
        let has_own_list = |list: &List| list.words().all(|word| nodes.contains(word));
        let chains_are_lists = lists.iter().any(List::is_chain)
            && is_distinct
            && (any(&is_closed) || lists.iter().all(has_own_list));
        if !any(&is_listed) && !chains_are_lists {
            return Verdict::Edges;
        }
        let could_be_costs = is_numbered
            && !chains_are_lists
            && lists
                .iter()
                .all(|list| (1..=2).contains(&count(list)) && !list.rest.contains(&Token::Open));
        return if could_be_costs {
            Verdict::ProbablyLists
        } else {
            Verdict::Lists
        };
    }
    bare_verdict(&lists, &nodes, is_numbered)
}

/// For lines with no sign after the node, as networkx and Gephi write them.
fn bare_verdict(lists: &[List], nodes: &FxHashSet<&str>, is_numbered: bool) -> Verdict {
    if nodes.len() < lists.len() || lists.len() < 2 {
        return Verdict::Edges;
    }
    if lists.iter().any(List::has_glued_pairs) {
        return Verdict::Lists;
    }
    let counts: FxHashSet<usize> = lists.iter().map(|list| list.words().count()).collect();
    let words = || lists.iter().flat_map(List::words);
    let is_like_edges = counts.iter().all(|count| (1..=2).contains(count));
    let mostly_own_lists =
        2 * words().filter(|word| nodes.contains(word)).count() >= words().count();
    if is_numbered {
        let all_whole = words().all(|word| word.parse::<u32>().is_ok());
        return match all_whole && mostly_own_lists && counts.len() > 1 {
            true if is_like_edges => Verdict::ProbablyEdges,
            true => Verdict::Lists,
            false => Verdict::Edges,
        };
    }
    let is_short = words().all(|word| word.chars().count() <= 2);
    let is_weighted = |list: &List| {
        list.words()
            .enumerate()
            .all(|(place, word)| is_number(word) == (place % 2 == 1))
    };
    let has_several = if words().any(is_number) {
        lists.iter().all(is_weighted) && counts.iter().any(|count| *count > 3)
    } else {
        counts.iter().any(|count| *count > 1)
    };
    if has_several && (mostly_own_lists || is_short) {
        Verdict::Lists
    } else {
        Verdict::Edges
    }
}

/// How many of the first lines are titles: they lack the sign that the lists have.
fn titles(lists: &[List]) -> usize {
    let is_title = |list: &&List| {
        (list.sign.is_none() || list.rest.is_empty() && list.node.contains(' '))
            && crate::notation::is_title(list.line.text, "")
    };
    let count = lists.iter().take_while(is_title).count();
    let below = &lists[count..];
    let is_named = |list: &List| {
        below
            .iter()
            .any(|other| other.node == list.node || other.words().any(|word| word == list.node))
    };
    let have_signs = 2 * below.iter().filter(|list| list.sign.is_some()).count() > below.len();
    if have_signs && count <= 3 && !lists[..count].iter().any(is_named) {
        count
    } else {
        0
    }
}

fn is_nothing(word: &str) -> bool {
    NOTHING.contains(&&*word.to_lowercase())
}

/// What all the lines have in common.
struct Habits<'a> {
    nodes: FxHashSet<&'a str>,
    names_are_numbers: bool,
    split_by_commas: bool,
    glued_pairs: bool,
}

struct Neighbour<'a> {
    name: String,
    cost: Option<&'a str>,
}

pub(super) fn read<'a>(
    builder: &mut Builder,
    outline: &mut Outline<'a>,
    lines: &[Line<'a>],
) -> Result<()> {
    let mut lists = Vec::new();
    for &line in lines {
        lists.push(List::of(line).map_err(|error| error.on_line(line.number))?);
    }
    if let Some(title) = lists.drain(..titles(&lists)).next() {
        builder.note(Note::Title {
            line: title.line.number,
        });
    }
    reclaim_headings(&mut lists, &mut outline.headings);
    let names_are_numbers = lists.iter().all(|list| is_number(&list.node));
    let glued_pairs = lists.iter().any(List::has_glued_pairs);
    let habits = Habits {
        nodes: lists.iter().map(|list| &*list.node).collect(),
        names_are_numbers,
        split_by_commas: !glued_pairs
            && lists
                .iter()
                .any(|list| list.is_split_by_commas(names_are_numbers)),
        glued_pairs,
    };
    for list in &lists {
        read_list(builder, list, &habits).map_err(|error| error.on_line(list.line.number))?;
    }
    if let Some(list) = lists.iter().find(|list| list.is_chain()) {
        builder.note(Note::CouldBePath {
            line: list.line.number,
        });
    }
    let has_costs = builder.graph.edges.len()
        < lists
            .iter()
            .map(|list| list.words().filter(|word| !is_nothing(word)).count())
            .sum();
    if names_are_numbers && has_costs {
        builder.note(Note::NeighbourThenCost);
    }
    let is_even = |list: &List| list.words().count().is_multiple_of(2);
    let has_stranger = |list: &List| {
        list.words()
            .skip(1)
            .step_by(2)
            .any(|word| !habits.nodes.contains(word))
    };
    if names_are_numbers
        && !has_costs
        && lists.iter().all(is_even)
        && lists.iter().any(has_stranger)
        && !builder.notes.contains(&Note::CouldBe(Form::Edges))
    {
        builder.note(Note::CouldHoldCosts);
    }
    Ok(())
}

/// `H: G` and `start: A B` are lists too, if those are nodes.
fn reclaim_headings<'a>(lists: &mut Vec<List<'a>>, headings: &mut Vec<Heading<'a>>) {
    let mut reclaimed = Vec::new();
    let mut named: FxHashSet<String> = lists
        .iter()
        .flat_map(List::words)
        .map(str::to_owned)
        .collect();
    headings.retain(|heading| {
        let Ok(list) = List::of(heading.line) else {
            return true;
        };
        let count = list.words().count();
        let is_node = named.contains(heading.key);
        let is_list = match heading.topic {
            _ if heading.key.is_empty() => false,
            Topic::H => {
                (is_node || heading.key == "H")
                    && (heading.key == "H" || !heading.rest.contains('='))
            }
            Topic::Start => {
                is_node || count > 1 && lists.iter().all(|other| other.node != heading.rest)
            }
            Topic::Goal | Topic::Nodes => is_node && heading.rest != heading.key,
        };
        if is_list {
            named.extend(list.words().map(str::to_owned));
            reclaimed.push(list);
        }
        !is_list
    });
    lists.extend(reclaimed);
    lists.sort_by_key(|list| list.line.number);
}

fn read_list(builder: &mut Builder, list: &List, habits: &Habits) -> Result<()> {
    builder.graph.node(&list.node)?;
    if let Some(h) = list.h {
        builder.graph.set_h(&list.node, h)?;
        builder.note(Note::HeuristicFromLine {
            line: list.line.number,
        });
    }
    let mut neighbours = if habits.names_are_numbers {
        numbered_neighbours(list, habits)?
    } else {
        named_neighbours(list, habits)?
    };
    neighbours.retain(|neighbour| {
        !is_nothing(&neighbour.name) || habits.nodes.contains(&*neighbour.name)
    });
    for Neighbour { name, cost } in neighbours {
        match list.sign {
            Some(Token::Arrow(Arrow::Backward)) => {
                builder.connect(&name, &list.node, cost, false)?
            }
            Some(Token::Arrow(Arrow::Both)) => builder.connect(&list.node, &name, cost, true)?,
            _ => builder.connect(&list.node, &name, cost, false)?,
        }
    }
    Ok(())
}

/// Where names are words, a number is the cost of the neighbour before it.
fn named_neighbours<'a>(list: &'a List, habits: &Habits) -> Result<Vec<Neighbour<'a>>> {
    let mut neighbours: Vec<Neighbour> = Vec::new();
    let mut follows_word = false;
    for token in &list.rest {
        let is_word = matches!(token, Token::Word(_));
        let last = neighbours.last_mut().filter(|last| last.cost.is_none());
        match (token.text(), last) {
            (None, _) => {}
            (Some("cost" | "weight"), Some(_)) => {}
            (Some(word), Some(last))
                if is_word && is_number(word) && !habits.nodes.contains(word) =>
            {
                last.cost = Some(word)
            }
            (Some(word), None) if is_word && is_number(word) && !habits.nodes.contains(word) => {
                bail!("the cost {word} follows no neighbour; write each as B(2), the name first")
            }
            (Some(word), Some(last))
                if follows_word
                    && is_word
                    && (habits.split_by_commas
                        && !habits.nodes.contains(&*last.name)
                        && word.len() > 1
                        || habits.nodes.contains(&*format!("{} {word}", last.name))) =>
            {
                last.name = format!("{} {word}", last.name);
            }
            (Some(word), _) => neighbours.push(Neighbour {
                name: word.to_owned(),
                cost: None,
            }),
        }
        follows_word = is_word;
    }
    Ok(neighbours)
}

/// Where names are numbers, only punctuation shows a cost: `1(4)`, `1:4`, `(1,4)`, `1,4` or `1 4,`.
fn numbered_neighbours<'a>(list: &'a List, habits: &Habits) -> Result<Vec<Neighbour<'a>>> {
    let mut tokens = &list.rest[..];
    // Square or curly brackets round the whole list say nothing.
    let is_enclosed = list
        .line
        .text
        .trim_end_matches([',', ';'])
        .ends_with([']', '}']);
    if let [Token::Open, inner @ .., Token::Close]
    | [Token::Open, inner @ .., Token::Close, Token::Comma] = tokens
        && is_enclosed
        && (inner.first() == Some(&Token::Open) || !inner.contains(&Token::Open))
    {
        tokens = inner;
    }
    let mut neighbours = Vec::new();
    while let Some(first) = tokens.first() {
        use Token::{Close, Colon, Comma, Equals, Open, Word};
        let (name, cost, length) = match tokens {
            [Open, name, Comma | Colon, Word(cost), Close, ..] => (name, Some(*cost), 5),
            [Open, name, Word(cost), Close, ..] | [name, Open, Word(cost), Close, ..] => {
                (name, Some(*cost), 4)
            }
            [name, Colon | Equals, Word(cost), ..] => (name, Some(*cost), 3),
            [name @ Word(_), Comma, Word(cost), ..] if habits.glued_pairs => (name, Some(*cost), 3),
            [name @ Word(_), Word(cost), ..] if habits.split_by_commas => (name, Some(*cost), 2),
            _ => (first, None, 1),
        };
        if let Some(name) = name.text() {
            if !is_number(name) && !is_nothing(name) && ["cost", "weight", "w"].contains(&name) {
                bail!("'{name}' is not a node; write each neighbour and its cost as 1(4)");
            }
            let name = name.to_owned();
            neighbours.push(Neighbour { name, cost });
        }
        tokens = &tokens[length..];
    }
    Ok(neighbours)
}
