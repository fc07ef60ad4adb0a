//! The words of Graphviz's DOT language.

use winnow::ascii::{Caseless, multispace1, till_line_ending};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::token::{any, none_of, one_of, take_until, take_while};
use winnow::{ModalResult, Parser};

#[derive(Clone)]
pub(super) struct Attribute {
    pub key: String,
    pub value: String,
}

/// Spaces and comments.
pub(super) fn gap(input: &mut &str) -> ModalResult<()> {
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

pub(super) fn id(input: &mut &str) -> ModalResult<String> {
    let word = (opt('-'), take_while(1.., is_word_character))
        .take()
        .map(str::to_owned);
    let strings = separated(1.., quoted, ('+', gap)).map(|parts: Vec<String>| parts.concat());
    terminated(alt((word, strings, html)), gap).parse_next(input)
}

pub(super) fn keyword<'a>(word: &'static str) -> impl FnMut(&mut &'a str) -> ModalResult<()> {
    move |input| {
        (Caseless(word), not(one_of(is_word_character)), gap)
            .void()
            .parse_next(input)
    }
}

pub(super) fn assignment(input: &mut &str) -> ModalResult<Attribute> {
    (id, preceded(('=', gap), id))
        .map(|(key, value)| Attribute {
            key: key.to_lowercase(),
            value,
        })
        .parse_next(input)
}

pub(super) fn attributes(input: &mut &str) -> ModalResult<Vec<Attribute>> {
    let list = delimited(
        ('[', gap),
        repeat::<_, _, Vec<Attribute>, _, _>(
            0..,
            terminated(assignment, opt((one_of([',', ';']), gap))),
        ),
        (']', gap),
    );
    repeat(0.., list)
        .map(|lists: Vec<Vec<Attribute>>| lists.concat())
        .parse_next(input)
}

/// `strict digraph NAME {`. Says whether the graph is strict.
pub(super) fn opening(input: &mut &str) -> ModalResult<bool> {
    let strict = preceded(gap, opt(keyword("strict"))).parse_next(input)?;
    let kind = alt((keyword("digraph"), keyword("graph")));
    (kind, opt(id), '{', gap).parse_next(input)?;
    Ok(strict.is_some())
}

/// `subgraph NAME {`, or just `{`. Gives the name.
pub(super) fn subgraph_opening(input: &mut &str) -> ModalResult<Option<String>> {
    let name = opt(preceded(keyword("subgraph"), opt(id)));
    terminated(name, ('{', gap))
        .map(Option::flatten)
        .parse_next(input)
}

/// Nodes split by commas, without their ports.
pub(super) fn node_list(input: &mut &str) -> ModalResult<Vec<String>> {
    let ports = repeat::<_, _, (), _, _>(0..=2, (':', gap, id));
    separated(1.., terminated(id, ports), (',', gap)).parse_next(input)
}
