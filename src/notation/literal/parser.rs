//! Tokens put together into values.

use super::lexer::{Lexer, Symbol, Token};
use super::value::{Bracket, Kind, Place, Value};
use crate::notation::fault::{Error, Result, bail, error};

const MAX_NESTING: usize = 128;
const MAX_VALUES: usize = 8_000_000;

/// Calls that give back their one argument, as far as data goes: `float('inf')`.
const CONVERSIONS: &[&str] = &["float", "int", "str", "int32", "int64", "float64", "str_"];
/// Calls whose arguments are the items, even if there is only one.
const LIST_MAKERS: &[&str] = &["of", "asList", "listOf", "arrayOf", "singletonList", "c"];

/// The values in a piece of text that begins on `line`, with no statements round them.
pub(crate) fn values(text: &str, line: usize) -> Result<Vec<Value<'_>>> {
    let mut parser = Parser::new(text, line)?;
    let items = parser.items(0)?;
    match parser.token.symbol {
        Symbol::Close(bracket) => Err(closes_nothing(parser.token.place, bracket)),
        _ => Ok(items),
    }
}

pub(super) fn closes_nothing(place: Place, bracket: Bracket) -> Error {
    error!(
        "{place}: this '{}' closes nothing; remove it",
        closer(bracket),
        place
    )
}

fn closer(bracket: Bracket) -> char {
    match bracket {
        Bracket::Round => ')',
        Bracket::Square => ']',
        Bracket::Curly => '}',
    }
}

/// The function in `np.array` or `std::make_pair`.
pub(super) fn last_name(path: &str) -> &str {
    path.rsplit(['.', ':', '>']).next().unwrap_or(path)
}

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The next token to be taken.
    pub token: Token<'a>,
    count: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, line: usize) -> Result<Self> {
        let mut lexer = Lexer::new(text, line);
        let token = lexer.next_token()?;
        Ok(Self {
            lexer,
            token,
            count: 0,
        })
    }

    pub fn advance(&mut self) -> Result<Token<'a>> {
        self.count += usize::from(!matches!(self.token.symbol, Symbol::Close(_)));
        // A value and its comma are two tokens.
        if self.count > 2 * MAX_VALUES {
            bail!(
                "{}: more than the limit of {MAX_VALUES} values",
                self.token.place,
                MAX_VALUES
            );
        }
        let next = self.lexer.next_token()?;
        Ok(std::mem::replace(&mut self.token, next))
    }

    pub fn skip_line_ends(&mut self) -> Result<()> {
        while self.token.symbol == Symbol::LineEnd {
            self.advance()?;
        }
        Ok(())
    }

    /// The next value, or a gap if a sign comes first.
    pub fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        let place = self.token.place;
        if depth > MAX_NESTING {
            bail!(
                "{place}: brackets nest deeper than the limit of {MAX_NESTING}",
                place,
                MAX_NESTING
            );
        }
        if !matches!(
            self.token.symbol,
            Symbol::Open(_) | Symbol::Word(_) | Symbol::Text(_)
        ) {
            return Ok(Value::gap(place));
        }
        let kind = match self.advance()?.symbol {
            Symbol::Open(bracket) => Kind::List(bracket, self.enclosed(place, bracket, depth)?),
            Symbol::Text(text) => Kind::Text(text),
            Symbol::Word("new") if matches!(self.token.symbol, Symbol::Word(_)) => {
                return self.constructed(depth);
            }
            Symbol::Word(word) if self.is_called(word) => return self.call(word, depth),
            Symbol::Word(word) => Kind::Word(word),
            _ => Kind::Word(""),
        };
        Ok(Value { place, kind })
    }

    fn is_called(&self, word: &str) -> bool {
        let opens = match self.token.symbol {
            Symbol::Open(Bracket::Round) => true,
            Symbol::Open(Bracket::Square) => word == "vec!",
            _ => false,
        };
        opens && self.token.touches && word.starts_with(char::is_alphabetic)
    }

    /// The items after an opening bracket, and the closing one.
    fn enclosed(&mut self, place: Place, bracket: Bracket, depth: usize) -> Result<Vec<Value<'a>>> {
        let items = self.items(depth + 1)?;
        let last = self.advance()?;
        match last.symbol {
            Symbol::Close(closing) if closing == bracket => Ok(items),
            Symbol::Close(closing) => bail!(
                "{}: this '{}' does not match the bracket at {place}; close that with '{}'",
                last.place,
                closer(closing),
                closer(bracket),
                place
            ),
            _ => bail!(
                "{place}: this bracket is never closed; add the closing one",
                place
            ),
        }
    }

    /// The items up to a closing bracket or the end.
    fn items(&mut self, depth: usize) -> Result<Vec<Value<'a>>> {
        let mut items = Vec::new();
        let mut row_ends = Vec::new();
        let mut awaits_item = true;
        loop {
            let place = self.token.place;
            match self.token.symbol {
                Symbol::Close(_) | Symbol::End => return Ok(in_rows(items, &row_ends)),
                Symbol::LineEnd => self.skip_line_ends()?,
                Symbol::Semicolon => {
                    self.advance()?;
                    row_ends.push(items.len());
                }
                Symbol::Comma => {
                    self.advance()?;
                    if awaits_item {
                        items.push(Value::gap(place));
                    }
                    awaits_item = true;
                }
                Symbol::Colon | Symbol::Equals => {
                    self.advance()?;
                    self.skip_line_ends()?;
                    // A pair is never a key, so `a=b=c=…` cannot nest without brackets.
                    let key = items.pop_if(|item| item.as_pair().is_none());
                    let key = key.unwrap_or(Value::gap(place));
                    items.push(Value::pair(key, self.value(depth)?));
                    awaits_item = false;
                }
                _ => {
                    items.push(self.value(depth)?);
                    awaits_item = false;
                }
            }
        }
    }

    /// What follows Java's `new`: `int[][] {…}`, `Edge(0, 1)` or `ArrayList<>(…)`.
    fn constructed(&mut self, depth: usize) -> Result<Value<'a>> {
        let mut is_in_generics = false;
        loop {
            match self.token.symbol {
                Symbol::Word(word) => {
                    is_in_generics = (is_in_generics || word.contains('<')) && !word.ends_with('>');
                    self.advance()?;
                }
                Symbol::Comma if is_in_generics => drop(self.advance()?),
                Symbol::Open(Bracket::Square) => drop(self.value(depth + 1)?),
                Symbol::Open(Bracket::Round) => return self.call("", depth),
                _ => break,
            }
        }
        self.skip_line_ends()?;
        match self.token.symbol {
            Symbol::Open(Bracket::Curly) => self.value(depth),
            _ => Ok(Value::gap(self.token.place)),
        }
    }

    /// The data that a call wraps, or else its arguments as a list.
    fn call(&mut self, callee: &str, depth: usize) -> Result<Value<'a>> {
        let list = self.value(depth)?;
        let place = list.place;
        let Kind::List(bracket, mut arguments) = list.kind else {
            return Ok(list);
        };
        let function = last_name(callee);
        if callee == "Map.of" {
            let pairs = arguments.chunks(2).map(|pair| match pair {
                [key, value] => Value::pair(key.clone(), value.clone()),
                _ => pair[0].clone(),
            });
            return Ok(Value::list(place, Bracket::Curly, pairs.collect()));
        }
        if LIST_MAKERS.contains(&function) || callee == "vec!" {
            return Ok(Value::list(place, Bracket::Square, arguments));
        }
        if function == "defaultdict" && !arguments.is_empty() {
            arguments.remove(0);
        }
        let wraps_first = match &arguments[..] {
            [only] if only.atom().is_some() => CONVERSIONS.contains(&function),
            // Options such as `dtype=int` may follow.
            [first, options @ ..] => {
                first.items().is_some() && options.iter().all(|other| other.as_pair().is_some())
            }
            [] => false,
        };
        if wraps_first {
            return Ok(arguments.swap_remove(0));
        }
        Ok(Value::list(place, bracket, arguments))
    }
}

/// MATLAB ends each row with a semicolon: `[0 1; 1 0]`. Between single items it is a comma.
fn in_rows<'a>(items: Vec<Value<'a>>, row_ends: &[usize]) -> Vec<Value<'a>> {
    let has_rows = row_ends
        .first()
        .is_some_and(|end| (2..items.len()).contains(end));
    if !has_rows || items.iter().any(|item| item.atom().is_none()) {
        return items;
    }
    let mut rows = Vec::new();
    let mut start = 0;
    for &end in row_ends.iter().chain([&items.len()]) {
        if start < end {
            let row = items[start..end].to_vec();
            rows.push(Value::list(row[0].place, Bracket::Square, row));
        }
        start = end;
    }
    rows
}
