//! Adjacency lists: a node and then its neighbours, on each line.

use super::builder::Builder;
use super::heading::{Heading, Topic};
use super::list::{List, is_nothing, titles};
use super::note::{Form, Note};
use super::outline::Outline;
use crate::notation::lines::{Arrow, Line, Token};
use crate::notation::{Result, bail, is_number};
use rustc_hash::FxHashSet;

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
            Topic::H => heading.key == "H" || (is_node && !heading.rest.contains('=')),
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
                bail!(
                    "the cost {word} follows no neighbour; write each as B(2), the name first",
                    word
                )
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
                bail!(
                    "'{name}' is not a node; write each neighbour and its cost as 1(4)",
                    name
                );
            }
            let name = name.to_owned();
            neighbours.push(Neighbour { name, cost });
        }
        tokens = &tokens[length..];
    }
    Ok(neighbours)
}
