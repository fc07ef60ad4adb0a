//! Game records: PGN, or a FEN with moves after it.

use super::fen;
use super::game::Xiangqi;
use super::piece::{BLACK, RED};
use crate::adversarial::{Game, Outcome};
use crate::games::BoardGame;
use crate::notation::{Error, Result, bail, error, excerpt, normalize};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
/// No move is written with fewer characters.
const SHORTEST_MOVE: usize = 4;

enum Token<'a> {
    Tag { name: &'a str, value: &'a str },
    Fen(&'a str),
    Move(&'a str),
    FirstMoveNumber,
    Result,
    Fault(Error),
}

/// What is left of a text, less its comments and variations.
struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.take_until(|symbol| !symbol.is_whitespace() && symbol != ',');
            let token = match self.rest.chars().next()? {
                '[' => Some(self.tag()),
                '{' | '(' => self.skip_aside().err().map(Token::Fault),
                ';' | '%' | '#' => {
                    self.take_until(|symbol| symbol == '\n');
                    None
                }
                _ => self.word(),
            };
            if token.is_some() {
                return token;
            }
        }
    }

    fn tag(&mut self) -> Token<'a> {
        let line = self.rest.lines().next().unwrap_or_default();
        let end = line.find("\"]").map(|quote| quote + 1).or(line.rfind(']'));
        let Some(end) = end else {
            self.take(line.len());
            return Token::Fault(error!("the tag '{}' has no closing ]", excerpt(line)));
        };
        let inside = &self.take(end + 1)[1..end];
        let (name, value) = inside.split_once('"').unwrap_or((inside, ""));
        Token::Tag {
            name: name.trim(),
            value: value.trim().trim_end_matches('"'),
        }
    }

    /// Skips a comment, or a variation with all that is in it.
    fn skip_aside(&mut self) -> Result<()> {
        let mut depth = 0;
        let mut is_comment = false;
        for (at, symbol) in self.rest.char_indices() {
            match symbol {
                '{' => is_comment = true,
                '}' => is_comment = false,
                '(' if !is_comment => depth += 1,
                ')' if !is_comment => depth -= 1,
                _ => continue,
            }
            if depth == 0 && !is_comment {
                self.take(at + 1);
                return Ok(());
            }
        }
        let opened = excerpt(self.rest);
        self.rest = "";
        bail!(
            "the comment or variation '{opened}' is never closed",
            opened
        )
    }

    fn word(&mut self) -> Option<Token<'a>> {
        let start = self.rest;
        let word = self.take_until(|symbol| symbol.is_whitespace() || "{([;,".contains(symbol));
        if RESULTS.contains(&word) {
            return Some(Token::Result);
        }
        if word.contains('/') {
            self.take_fen_fields();
            return Some(Token::Fen(&start[..start.len() - self.rest.len()]));
        }
        if word == "1." {
            return Some(Token::FirstMoveNumber);
        }
        let word = without_move_number(word);
        let is_mark =
            word.starts_with('$') || word.chars().all(|symbol| "!?.=+-…".contains(symbol));
        (!is_mark && word != "moves").then_some(Token::Move(word))
    }

    /// The side to move and the counters, which are all shorter than a move.
    fn take_fen_fields(&mut self) {
        loop {
            let spaced = self.rest.trim_start_matches([' ', '\t']);
            let field = spaced.split(char::is_whitespace).next().unwrap_or_default();
            let is_short = (1..SHORTEST_MOVE).contains(&field.len());
            if !is_short || RESULTS.contains(&field) || field.contains(['.', '{', '(', ';', '#']) {
                return;
            }
            self.take(self.rest.len() - spaced.len() + field.len());
        }
    }
}

/// `12.h2e2` has a number, but `17.6` is a pawn's move.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.trim_start_matches('.');
    let has_dot = rest.len() < after_digits.len();
    if rest.is_empty() || (has_dot && rest.chars().count() >= SHORTEST_MOVE) {
        rest
    } else {
        word
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Tags,
    Moves,
    Finished,
}

struct Record<'a> {
    game: Result<Xiangqi>,
    stage: Stage,
    tag_names: Vec<&'a str>,
}

impl<'a> Record<'a> {
    fn new() -> Self {
        Self {
            game: from_fen(fen::OPENING),
            stage: Stage::Tags,
            tag_names: Vec::new(),
        }
    }

    fn is_ended_by(&self, token: &Token) -> bool {
        match token {
            Token::Tag { name, .. } => self.stage > Stage::Tags || self.tag_names.contains(name),
            Token::Fen(_) => self.stage > Stage::Tags,
            Token::FirstMoveNumber => self.stage == Stage::Finished,
            Token::Move(_) | Token::Result | Token::Fault(_) => false,
        }
    }

    /// Whatever follows a result, up to the next record, is a remark.
    fn add(&mut self, token: Token<'a>, line: Option<usize>) {
        if self.stage == Stage::Finished {
            return;
        }
        match token {
            Token::Tag { name, .. } => self.tag_names.push(name),
            Token::Result => self.stage = Stage::Finished,
            Token::Fen(_) | Token::Move(_) | Token::FirstMoveNumber => self.stage = Stage::Moves,
            Token::Fault(_) => {}
        }
        if let Ok(game) = &mut self.game
            && let Err(error) = apply(token, game)
        {
            self.game = Err(match line {
                Some(line) => error.on_line(line),
                None => error,
            });
        }
    }
}

/// A record may go on past a repetition, since its players had other rules for that.
fn apply(token: Token, game: &mut Xiangqi) -> Result<()> {
    match token {
        Token::Tag { name, value } if name.eq_ignore_ascii_case("FEN") && !value.is_empty() => {
            *game = from_fen(value)?;
        }
        Token::Fen(text) => *game = from_fen(text)?,
        Token::Move(word) => {
            let place = tr!("move {} ('{}')", game.played().len() + 1, excerpt(word));
            let chosen = game.position().read_move(word);
            game.play(chosen.map_err(|error| error.at(place))?);
        }
        Token::Fault(error) => return Err(error),
        Token::Tag { .. } | Token::FirstMoveNumber | Token::Result => {}
    }
    Ok(())
}

pub(super) fn from_fen(text: &str) -> Result<Xiangqi> {
    let read = fen::read(text)?;
    Ok(Xiangqi::new(read.position, read.quiet_plies.into()))
}

/// Gives at least one record.
pub(super) fn read(text: &str) -> Vec<Result<Xiangqi>> {
    let text = normalize(text);
    let has_lines = text.trim().contains('\n');
    let mut tokens = Tokens {
        rest: &text,
        line: 1,
    };
    let mut games = Vec::new();
    let mut record: Option<Record> = None;
    while let Some(token) = tokens.next() {
        if let Some(ended) = record.take_if(|record| record.is_ended_by(&token)) {
            games.push(ended.game);
        }
        record
            .get_or_insert_with(Record::new)
            .add(token, has_lines.then_some(tokens.line));
    }
    games.push(match record {
        Some(record) => record.game,
        None => Err(error!("there is no position; give a FEN or a PGN record")),
    });
    games
}

pub(super) fn write(game: &Xiangqi, players: Option<[&str; 2]>) -> String {
    let result = match game.outcome() {
        Some(Outcome::Win(RED)) => "1-0",
        Some(Outcome::Win(BLACK)) => "0-1",
        Some(_) => "1/2-1/2",
        None => "*",
    };
    let mut text = String::from("[Game \"Chinese Chess\"]\n");
    for (tag, name) in ["Red", "Black"]
        .into_iter()
        .zip(players.into_iter().flatten())
    {
        let name = name.replace(|symbol: char| symbol == '"' || symbol.is_control(), "'");
        text += &format!("[{tag} \"{name}\"]\n");
    }
    let start = game.at_start();
    text += &format!("[Result \"{result}\"]\n");
    text += &format!("[FEN \"{start} - - {} 1\"]\n", start.quiet_plies());
    text += "[Format \"ICCS\"]\n";

    let mut words = Vec::new();
    if start.side_to_move() == BLACK && !game.played().is_empty() {
        words.push("...".to_owned());
    }
    for chosen in game.played() {
        words.push(format!("{}-{}", chosen.from, chosen.to).to_uppercase());
    }
    for (number, round) in (1..).zip(words.chunks(2)) {
        text += &format!("{number}. {}\n", round.join(" "));
    }
    text + result + "\n"
}
