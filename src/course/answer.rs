//! A student's order of states, however it is typed.

use crate::lab::{Kind, Subject};
use crate::notation::{Result, bail, normalize};

const MAX_STATES: usize = 100_000;
/// The most words in one state's name, where only spaces part it from the next.
const MAX_WORDS: usize = 32;

/// The states by their standard names.
pub(super) fn states(subject: &dyn Subject, text: &str) -> Result<Vec<String>> {
    let text = ["-->", "->", "=>", "→", "⇒", "⟶", "—>"]
        .iter()
        .fold(normalize(text), |text, arrow| text.replace(arrow, "\n"));
    let mut states = Vec::new();
    for piece in text
        .split([';', '\n'])
        .map(|piece| piece.trim().trim_matches(',').trim())
        .filter(|piece| !piece.is_empty())
    {
        read(subject, piece, &mut states)
            .map_err(|error| error.at(format_args!("state {} of the answer", states.len() + 1)))?;
    }
    Ok(states)
}

fn read(subject: &dyn Subject, piece: &str, states: &mut Vec<String>) -> Result<()> {
    if states.len() >= MAX_STATES {
        bail!("the limit is {MAX_STATES} states");
    }
    let (is_graph, is_short) = (subject.kind() == Kind::Graph, piece.len() <= 400);
    let whole = if is_short || !is_graph {
        Some(subject.recognise(piece))
    } else {
        None
    };
    if let Some(Ok(state)) = whole {
        states.push(state);
        return Ok(());
    }
    if is_graph && piece.contains(',') {
        return piece
            .split(',')
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .try_for_each(|part| read(subject, part, states));
    }
    let mut words = Vec::new();
    for word in piece
        .split_inclusive(|c: char| c.is_whitespace() || ",)]".contains(c) && !is_graph)
        .take(MAX_STATES * 9)
    {
        match words.last_mut() {
            Some(last)
                if !word
                    .contains(|c: char| c.is_alphanumeric() || is_graph && !c.is_whitespace()) =>
            {
                *last += word
            }
            _ => words.push(word.to_owned()),
        }
    }
    let mut rest = &words[..];
    while !rest.is_empty() {
        let span = |count: usize| {
            rest[..count]
                .concat()
                .trim_matches(|c: char| c.is_whitespace() || c == ',')
                .to_owned()
        };
        let bare = |count: usize| {
            span(count)
                .trim_matches(|c: char| "[](){}\"'.".contains(c))
                .to_owned()
        };
        let named = |count: usize| {
            Some((
                count,
                subject
                    .recognise(&span(count))
                    .or_else(|_| subject.recognise(&bare(count)))
                    .ok()?,
            ))
        };
        let (count, found) = match (1..=rest.len().min(MAX_WORDS)).find_map(named) {
            Some((count, state)) => (count, vec![state]),
            None if is_graph => (1, run_together(subject, &bare(1))?),
            // The error should quote the whole of `(9,9)`, or the whole of a lone board.
            None if rest.len() == words.len() && is_short && subject.kind().has_boards() => {
                (rest.len(), vec![subject.recognise(piece)?])
            }
            None => {
                let count = rest
                    .iter()
                    .position(|word| !word.ends_with(','))
                    .map_or(rest.len(), |last| last + 1);
                (count, vec![subject.recognise(&span(count))?])
            }
        };
        states.extend(found);
        rest = &rest[count..];
    }
    Ok(())
}

/// `S-A-G` or `SAG`.
fn run_together(subject: &dyn Subject, word: &str) -> Result<Vec<String>> {
    let parts: Vec<String> = match word.contains(['-', '>']) {
        true => word
            .split(['-', '>'])
            .filter(|part| !part.is_empty())
            .map(String::from)
            .collect(),
        false if word.chars().all(char::is_alphabetic) => word.chars().map(String::from).collect(),
        false => vec![word.into()],
    };
    parts
        .iter()
        .take(MAX_STATES)
        .map(|part| subject.recognise(part))
        .collect::<Result<_>>()
        .or_else(|_| subject.recognise(word).map(|state| vec![state]))
}
