//! Telling lines that list a node's neighbours from lines that are edges.

use super::list::{List, is_nothing, titles};
use super::outline::sample;
use crate::notation::is_number;
use crate::notation::lines::{Line, Token};
use rustc_hash::FxHashSet;

#[derive(PartialEq)]
pub(super) enum Verdict {
    Lists,
    /// Each line could be an edge and its cost too.
    ProbablyLists,
    ProbablyEdges,
    Edges,
}

/// The first lines, each taken as a list.
struct Sample<'a> {
    lists: &'a [List<'a>],
    nodes: FxHashSet<&'a str>,
    /// No node begins two lines, as it often does among edges.
    is_distinct: bool,
    is_numbered: bool,
}

pub(super) fn verdict(lines: &[Line]) -> Verdict {
    let lists: Vec<List> = sample(lines)
        .iter()
        .flat_map(|line| List::of(*line))
        .collect();
    let lists = &lists[titles(&lists)..];
    let nodes: FxHashSet<&str> = lists.iter().map(|list| &*list.node).collect();
    let sample = Sample {
        lists,
        is_distinct: nodes.len() == lists.len(),
        is_numbered: nodes.iter().all(|node| is_number(node)),
        nodes,
    };
    if 2 * lists.iter().filter(|list| has_colon(list)).count() > lists.len() {
        sample.with_colons()
    } else if lists.iter().any(List::has_arrow) {
        sample.with_arrows()
    } else {
        sample.without_signs()
    }
}

/// In `S-A: 3` the colon follows an edge, not a node.
fn has_colon(list: &List) -> bool {
    matches!(list.sign, Some(Token::Colon | Token::Equals)) && !list.node.contains(['-', '–'])
}

fn count(list: &List) -> usize {
    list.words().count()
}

/// Whether it has no more than an edge has: `0: 1` or `0: 1 3`.
fn is_short(list: &List) -> bool {
    (1..=2).contains(&count(list)) && !list.rest.contains(&Token::Open)
}

impl Sample<'_> {
    fn with_colons(&self) -> Verdict {
        // `A B: 3` has only a cost after its colon.
        let has_only_cost =
            |list: &List| !self.is_numbered && count(list) > 0 && list.words().all(is_number);
        let mut with_colons = self.lists.iter().filter(|list| has_colon(list));
        if with_colons.all(|list| list.is_chain() || has_only_cost(list)) {
            return Verdict::Edges;
        }
        let could_be_edges = self.is_numbered
            && self.lists.iter().all(is_short)
            && self.lists.iter().any(|list| count(list) == 2);
        match (could_be_edges, self.is_distinct) {
            (false, _) => Verdict::Lists,
            (true, true) => Verdict::ProbablyLists,
            (true, false) => Verdict::ProbablyEdges,
        }
    }

    fn with_arrows(&self) -> Verdict {
        if self.chains_are_lists() {
            Verdict::Lists
        } else if !self.lists.iter().any(|list| self.is_no_edge(list)) {
            Verdict::Edges
        } else if self.is_numbered && self.lists.iter().all(is_short) {
            Verdict::ProbablyLists
        } else {
            Verdict::Lists
        }
    }

    /// `0 -> 1 -> 2` is a linked list if it ends in NULL, or if every node has such a line.
    fn chains_are_lists(&self) -> bool {
        let is_closed = |list: &List| list.words().last().is_some_and(is_nothing);
        let all_have_lists = |list: &List| list.words().all(|word| self.nodes.contains(word));
        let looks_linked =
            self.lists.iter().any(is_closed) || self.lists.iter().all(all_have_lists);
        self.is_distinct && self.lists.iter().any(List::is_chain) && looks_linked
    }

    /// Whether what follows the arrow is not one name and its cost.
    fn is_no_edge(&self, list: &List) -> bool {
        let is_cost_word = |word: &str| ["cost", "weight"].contains(&&*word.to_lowercase());
        if !list.has_arrow() || list.is_chain() || list.words().any(is_cost_word) {
            return false;
        }
        match &list.rest[..] {
            [] => self.is_distinct && self.lists.len() > 1,
            [Token::Open, .., Token::Close] => true,
            rest if self.is_numbered => {
                let is_pair_list =
                    count(list) == 2 && self.is_distinct && rest.contains(&Token::Comma);
                count(list) > 2 || is_pair_list
            }
            _ => self.has_several_names(list),
        }
    }

    /// `Old Town` is one name, but `B C` and `Sibiu, Arad` are two.
    fn has_several_names(&self, list: &List) -> bool {
        let names: Vec<&str> = list.words().filter(|word| !is_number(word)).collect();
        let is_whole_name = |word: &&str| word.len() == 1 || self.nodes.contains(word);
        let are_apart = list.is_split_by_commas(false) || list.has_glued_pairs();
        names.len() > 1 && (are_apart || names.iter().all(is_whole_name))
    }

    /// networkx and Gephi write a node and its neighbours in a row.
    fn without_signs(&self) -> Verdict {
        if !self.is_distinct || self.lists.len() < 2 {
            return Verdict::Edges;
        }
        if self.lists.iter().any(List::has_glued_pairs) {
            return Verdict::Lists;
        }
        let words: Vec<&str> = self.lists.iter().flat_map(List::words).collect();
        let known = words
            .iter()
            .filter(|word| self.nodes.contains(*word))
            .count();
        let most_have_lists = 2 * known >= words.len();
        let longest = self.lists.iter().map(count).max().unwrap_or(0);
        if self.is_numbered {
            let is_ragged = self.lists.iter().any(|list| count(list) < longest);
            let are_whole = words.iter().all(|word| word.parse::<u32>().is_ok());
            return match is_ragged && are_whole && most_have_lists {
                true if self.lists.iter().all(is_short) => Verdict::ProbablyEdges,
                true => Verdict::Lists,
                false => Verdict::Edges,
            };
        }
        let has_several = if words.iter().any(|word| is_number(word)) {
            longest > 3 && self.lists.iter().all(alternates_names_and_costs)
        } else {
            longest > 1
        };
        let are_letters = words.iter().all(|word| word.chars().count() <= 2);
        if has_several && (most_have_lists || are_letters) {
            Verdict::Lists
        } else {
            Verdict::Edges
        }
    }
}

fn alternates_names_and_costs(list: &List) -> bool {
    let mut words = list.words().enumerate();
    words.all(|(place, word)| is_number(word) == (place % 2 == 1))
}
