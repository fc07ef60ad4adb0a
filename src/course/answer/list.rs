//! Telling the list that was asked for from a label in front of it and a remark after it.

use super::clean::clean;
use super::scan::{self, Kind, Lexicon, Token};
use super::words;
use crate::notation::{Error, Result, bail, is_ideograph, is_number};

const MAX_ITEMS: usize = 100_000;
/// A longer run of characters is a phrase, and not a misspelt state.
const LONGEST_CHINESE_NAME: usize = 4;

pub(crate) struct List<Item> {
    /// Empty if the answer is.
    pub items: Vec<Item>,
    /// Set if the remark names more items. Should the list stop short, they may be the rest of
    /// it, and this is then the reason why the answer cannot be read.
    pub doubt: Option<Error>,
}

pub(crate) fn read<L: Lexicon>(lexicon: &L, answer: &str) -> Result<List<L::Item>>
where
    L::Item: Clone,
{
    let text = clean(answer);
    let tokens = scan::tokens(lexicon, &text);
    let refusal = |token: &Token<L::Item>, items_before: usize| {
        let place = L::place(items_before + 1);
        lexicon.refusal(&text[token.at..]).at(place)
    };

    let tokens = after_label(after_path(&tokens));
    let mut items = Vec::new();
    let mut remark: &[Token<L::Item>] = &[];
    let mut is_run_together = false;
    for (index, token) in tokens.iter().enumerate() {
        match &token.kind {
            Kind::Item(item) if !is_run_together => items.push(item.clone()),
            Kind::RunTogether(all) if items.is_empty() => {
                items.clone_from(all);
                is_run_together = true;
            }
            Kind::Colon | Kind::FullStop => {}
            Kind::Word(_) if begins_remark(lexicon, tokens, index, &items) => {
                remark = &tokens[index..];
                break;
            }
            // `S, SA, SAB` lists paths, and not states.
            Kind::Item(_) if is_run_together => return Err(refusal(&tokens[0], 0)),
            _ => return Err(refusal(token, items.len())),
        }
    }
    if items.len() > MAX_ITEMS {
        bail!("an answer may list at most {MAX_ITEMS} items", MAX_ITEMS);
    }
    let is_doubtful = remark.iter().any(is_item);
    Ok(List {
        doubt: is_doubtful.then(|| refusal(&remark[0], items.len())),
        items,
    })
}

fn is_item<Item>(token: &Token<Item>) -> bool {
    matches!(token.kind, Kind::Item(_) | Kind::RunTogether(_))
}

fn word<Item>(token: &Token<Item>) -> Option<&str> {
    match &token.kind {
        Kind::Word(word) => Some(word),
        _ => None,
    }
}

/// Where the path is given first and the order after it, the tokens from the order's label on.
fn after_path<Item>(tokens: &[Token<Item>]) -> &[Token<Item>] {
    let label_length = tokens.iter().position(is_item).unwrap_or(tokens.len());
    let label = || tokens[..label_length].iter().filter_map(word);
    if !label().any(words::names_path) || label().any(words::names_order) {
        return tokens;
    }
    let names_order = |token: &Token<Item>| word(token).is_some_and(words::names_order);
    match tokens.iter().position(names_order) {
        Some(order) if tokens[order..].iter().any(is_item) => &tokens[order..],
        _ => tokens,
    }
}

/// A label ends in a colon, or in a word such as "order". Any other word may be a misspelt state.
fn after_label<Item>(mut tokens: &[Token<Item>]) -> &[Token<Item>] {
    while let Some(colon) = label_colon(tokens) {
        tokens = &tokens[colon + 1..];
    }
    let first_item = tokens.iter().position(is_item).unwrap_or(0);
    let last_word = tokens[..first_item]
        .iter()
        .rposition(|token| word(token).is_some());
    match last_word {
        Some(last) if !word(&tokens[last]).is_some_and(words::may_end_label) => {
            from_first_number(tokens, last)
        }
        _ => &tokens[first_item..],
    }
}

/// The tokens from `index` on. A bad cell or board is several numbers, and is kept whole.
fn from_first_number<Item>(tokens: &[Token<Item>], mut index: usize) -> &[Token<Item>] {
    let has_number = |index: usize| word(&tokens[index]).is_some_and(is_number);
    while index > 0 && has_number(index) && has_number(index - 1) {
        index -= 1;
    }
    &tokens[index..]
}

/// The first colon after a word, if no list comes before it and one comes after it.
fn label_colon<Item>(tokens: &[Token<Item>]) -> Option<usize> {
    let mut has_word = false;
    let mut follows_item = false;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Colon if has_word => return (index + 1 < tokens.len()).then_some(index),
            Kind::RunTogether(_) => return None,
            Kind::Item(_) if follows_item => return None,
            Kind::Item(_) => follows_item = true,
            Kind::Word(_) => {
                has_word = true;
                follows_item = false;
            }
            Kind::Colon | Kind::FullStop => {}
        }
    }
    None
}

/// A remark begins with a word such as "path", or is a phrase after the goal or a full stop.
fn begins_remark<L: Lexicon>(
    lexicon: &L,
    tokens: &[Token<L::Item>],
    index: usize,
    items: &[L::Item],
) -> bool {
    let (Some(last), Some(first_word)) = (items.last(), word(&tokens[index])) else {
        return false;
    };
    // That is a second answer, and a person must choose.
    if words::is_or(first_word) {
        return false;
    }
    if words::is_known(first_word) || words::is_joining_run(first_word) {
        return true;
    }
    let ideographs = first_word.chars().filter(|c| is_ideograph(*c));
    let is_phrase = tokens[index..].iter().filter_map(word).count() > 1
        || ideographs.count() > LONGEST_CHINESE_NAME;
    let follows_full_stop = matches!(tokens[index - 1].kind, Kind::FullStop);
    is_phrase && (follows_full_stop || lexicon.is_goal(last))
}
