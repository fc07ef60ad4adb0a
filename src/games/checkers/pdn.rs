//! Game records: PDN, or a FEN with moves after it.

use super::fen;
use super::game::Checkers;
use super::position::Position;
use super::squares::{BLACK, WHITE};
use super::weights::Evaluation;
use crate::adversarial::{Game, Outcome};
use crate::notation::{Result, bail, error, excerpt, normalize};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0", "*"];
const ENGLISH_DRAUGHTS: &str = "21";
const LINE_WIDTH: usize = 80;

enum Token<'a> {
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Fen(&'a str),
    Move(&'a str),
    Result,
    /// A comment, a variation, a move number or a mark.
    Aside,
}

/// Takes the token that `rest` begins with.
fn next_token<'a>(rest: &mut &'a str) -> Result<Token<'a>> {
    let text = *rest;
    let line_end = text.find('\n').unwrap_or(text.len());
    let mut take = |length: usize| {
        *rest = &text[length..];
        &text[..length]
    };
    if text.starts_with('[') {
        let Some(length) = tag_length(&text[..line_end]) else {
            take(line_end);
            bail!("a tag has no end; write it as [Event \"Name\"]");
        };
        let inside = take(length)[1..length - 1].trim();
        let (name, value) = inside.split_once([' ', '"']).unwrap_or((inside, ""));
        let value = value.trim().trim_matches('"');
        return Ok(Token::Tag { name, value });
    }
    if text.starts_with(['{', '(']) {
        let length = aside_length(text);
        take(length.unwrap_or(text.len()));
        let fault = || error!("a comment or a variation is never closed; add its } or )");
        return length.map(|_| Token::Aside).ok_or_else(fault);
    }
    if text.starts_with(['%', ';', '#']) {
        take(line_end);
        return Ok(Token::Aside);
    }
    let is_end = |symbol: char| symbol.is_whitespace() || "[{(".contains(symbol);
    Ok(word(take(text.find(is_end).unwrap_or(text.len()))))
}

fn word(word: &str) -> Token<'_> {
    if RESULTS.contains(&word) {
        return Token::Result;
    }
    if word.starts_with(char::is_alphabetic) && word.contains(':') {
        return Token::Fen(word);
    }
    let word = word.trim_end_matches([',', '!', '?']);
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let unnumbered = if after_digits.starts_with('.') {
        after_digits.trim_start_matches('.')
    } else {
        word.trim_end_matches('.')
    };
    if unnumbered.is_empty() || unnumbered.starts_with('$') {
        Token::Aside
    } else {
        Token::Move(unnumbered)
    }
}

fn tag_length(line: &str) -> Option<usize> {
    let mut is_quoted = false;
    let mut symbols = line.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            '\\' => drop(symbols.next()),
            '"' => is_quoted = !is_quoted,
            ']' if !is_quoted => return Some(at + 1),
            _ => {}
        }
    }
    // Real records leave quotes unescaped.
    line.rfind(']').map(|at| at + 1)
}

/// Variations nest, and a bracket in a comment means nothing.
fn aside_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut is_comment = false;
    for (at, symbol) in text.char_indices() {
        match symbol {
            '{' => is_comment = true,
            '}' => is_comment = false,
            '(' if !is_comment => depth += 1,
            ')' if !is_comment => depth -= 1,
            _ => {}
        }
        if depth == 0 && !is_comment {
            return Some(at + 1);
        }
    }
    None
}

/// How far a record has been read.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tags,
    Moves,
    Ended,
}

/// Gives at least one record. A fault spoils only its own.
pub(super) fn read(text: &str, evaluation: &Evaluation) -> Vec<Result<Checkers>> {
    let text = normalize(text);
    let mut records: Vec<Result<Checkers>> = Vec::new();
    let mut part = Part::Ended;
    let mut line = 1;
    let mut counted = 0;
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        let token = next_token(&mut rest);
        rest = rest.trim_start();
        let (begins_record, next_part) = match token {
            Ok(Token::Aside) => continue,
            Ok(Token::Tag { .. }) => (part != Part::Tags, Part::Tags),
            Ok(Token::Fen(_)) => (part != Part::Tags, Part::Moves),
            Ok(Token::Result) => (records.is_empty(), Part::Ended),
            Ok(Token::Move(_)) => (part == Part::Ended, Part::Moves),
            Err(_) if part == Part::Ended => (true, Part::Tags),
            Err(_) => (false, part),
        };
        part = next_part;
        if begins_record {
            records.push(Ok(Checkers::new(Position::START, evaluation.clone())));
        }
        if let Some(record) = records.last_mut()
            && let Ok(game) = record
            && let Err(error) = token.and_then(|token| apply(token, game))
        {
            let has_lines = text.trim().contains('\n');
            *record = Err(if has_lines {
                error.on_line(line)
            } else {
                error
            });
        }
    }
    if records.is_empty() {
        records.push(Err(error!(
            "there is no position; give a FEN such as B:W21-32:B1-12, or a PDN record"
        )));
    }
    records
}

fn apply(token: Token, game: &mut Checkers) -> Result<()> {
    match token {
        Token::Tag { name, value } if name.eq_ignore_ascii_case("GameType") => {
            if value.split(',').next().map(str::trim) != Some(ENGLISH_DRAUGHTS) {
                let value = excerpt(value);
                bail!(
                    "GameType {value} has other rules; only 21, English draughts, is played",
                    value
                );
            }
        }
        Token::Tag { name, value } if name.eq_ignore_ascii_case("FEN") => set_up(value, game)?,
        Token::Fen(text) => set_up(text, game)?,
        // A record may go on past a draw that nobody claimed.
        Token::Move(text) => {
            let place = tr!("move '{}'", excerpt(text));
            let chosen = game.position().read_move(text);
            game.play(chosen.map_err(|error| error.at(place))?);
        }
        Token::Tag { .. } | Token::Result | Token::Aside => {}
    }
    Ok(())
}

fn set_up(text: &str, game: &mut Checkers) -> Result<()> {
    *game = Checkers::new(fen::read(text)?, game.evaluation.clone());
    Ok(())
}

pub(super) fn write(game: &Checkers, players: Option<[&str; 2]>) -> String {
    let result = match game.outcome() {
        Some(Outcome::Win(BLACK)) => "1-0",
        Some(Outcome::Win(WHITE)) => "0-1",
        Some(_) => "1/2-1/2",
        None => "*",
    };
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"");
        let value = value.replace(char::is_control, " ");
        text += &format!("[{name} \"{value}\"]\n");
    };
    tag("GameType", ENGLISH_DRAUGHTS);
    if let Some([black, white]) = players {
        tag("Black", black);
        tag("White", white);
    }
    tag("Result", result);
    let start = game.first_position();
    if *start != Position::START {
        tag("SetUp", "1");
        tag("FEN", &start.to_string());
    }
    let mut moves = String::new();
    let first_ply = usize::from(start.mover == WHITE);
    for (ply, chosen) in (first_ply..).zip(&game.moves) {
        if ply % 2 == 0 {
            moves += &format!("{}. ", ply / 2 + 1);
        } else if ply == first_ply {
            moves += "1... ";
        }
        moves += &format!("{chosen} ");
    }
    format!("{text}\n{}\n", fold(&(moves + result)))
}

/// Breaks lines only at spaces, never at a move's hyphen.
fn fold(words: &str) -> String {
    let mut text = String::new();
    let mut width = 0;
    for word in words.split(' ') {
        if width + word.len() >= LINE_WIDTH {
            text.push('\n');
            width = 0;
        } else if width > 0 {
            text.push(' ');
        }
        text += word;
        width += word.len() + 1;
    }
    text
}
