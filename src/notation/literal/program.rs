//! The statements of a pasted program that hold data. The rest of its code is passed over.

use super::lexer::Symbol;
use super::parser::{Parser, closes_nothing, last_name};
use super::value::{Bracket, Kind, Value};
use crate::notation::fault::Result;

/// After one of these, a curly bracket opens a block of code.
const BLOCK_WORDS: &[&str] = &[
    "class",
    "struct",
    "namespace",
    "else",
    "do",
    "try",
    "throws",
];
/// No declaration has more words than this before its `=`.
const MAX_HEAD: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Action<'a> {
    /// `name = value`, or `name: value`.
    Assign,
    /// `name.function(…)`. The value is the list of arguments.
    Call(&'a str),
    /// A value by itself. Several in a row count as one list.
    Show,
}

#[derive(Debug, Clone)]
pub(crate) struct Statement<'a> {
    /// The words before the value, or the title above it.
    pub name: String,
    /// The subscripts after the name, as in `graph['A'] = …`.
    pub keys: Vec<Value<'a>>,
    pub action: Action<'a>,
    pub value: Value<'a>,
}

impl<'a> Statement<'a> {
    /// The whole of what it assigns or shows, or the list that it passes to a function.
    pub fn data(&self) -> Option<&Value<'a>> {
        match self.action {
            _ if !self.keys.is_empty() => None,
            Action::Call(_) => self
                .value
                .items()?
                .iter()
                .find(|argument| argument.items().is_some()),
            _ => Some(&self.value),
        }
    }
}

pub(crate) struct Program<'a> {
    pub statements: Vec<Statement<'a>>,
}

/// Whether a line opens a bracket, assigns a list or a string, or calls a function.
pub(crate) fn is_code(line: &str) -> bool {
    let opens_data = |text: &str| {
        let text = text.trim_start();
        let after_name =
            text.trim_start_matches(|c: char| c.is_alphanumeric() || "._!".contains(c));
        let is_call = text.starts_with(char::is_alphabetic) && after_name.starts_with('(');
        text.starts_with(['[', '(', '{']) || is_call || text.starts_with("new ")
    };
    let assigns = line.split_once('=').is_some_and(|(_, value)| {
        opens_data(value) || value.trim_start().starts_with(['"', '\'', '`'])
    });
    let line = line.trim();
    let lists_strings =
        line.starts_with(['"', '\'']) && line.ends_with("\",") && line.matches('"').count() == 2;
    let has_rows = ["[[", "{{", "].", ")."]
        .iter()
        .any(|mark| line.contains(mark));
    opens_data(line)
        || assigns
        || has_rows
        || lists_strings
        || line.ends_with('{')
        || line.ends_with("\"\"\"")
}

impl<'a> Program<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let mut reader = Reader {
            parser: Parser::new(text, 1)?,
            statements: Vec::new(),
            head: Head::default(),
            title: Vec::new(),
            shown: Vec::new(),
            awaits_block: false,
            open_blocks: 0,
        };
        while reader.parser.token.symbol != Symbol::End {
            reader.step()?;
        }
        reader.end_shown();
        Ok(Self {
            statements: reader.statements,
        })
    }
}

/// What has been read of a statement before its value.
#[derive(Default)]
struct Head<'a> {
    words: Vec<&'a str>,
    keys: Vec<Value<'a>>,
    /// The names before the last in `start, goal = …`.
    earlier_names: Vec<&'a str>,
    /// The name before Python's annotation of its type.
    annotated: Option<String>,
}

struct Reader<'a> {
    parser: Parser<'a>,
    statements: Vec<Statement<'a>>,
    head: Head<'a>,
    /// The last line that had only words.
    title: Vec<&'a str>,
    /// The run of values by themselves that is being read.
    shown: Vec<Value<'a>>,
    awaits_block: bool,
    open_blocks: usize,
}

impl<'a> Reader<'a> {
    fn step(&mut self) -> Result<()> {
        let has_head = !self.head.words.is_empty();
        let touches = self.parser.token.touches;
        match self.parser.token.symbol {
            Symbol::Word(word) if !has_head && word.parse::<f64>().is_ok() => {
                return self.numbers();
            }
            Symbol::Word(word) => self.word(word),
            Symbol::Open(Bracket::Curly) if self.awaits_block => {
                self.open_blocks += 1;
                self.end_statement();
            }
            Symbol::Open(_) | Symbol::Text(_) if !has_head => return self.show(),
            Symbol::Open(Bracket::Square) if touches => return self.subscript(),
            Symbol::Open(Bracket::Round) => return self.call(),
            Symbol::Open(_) | Symbol::Text(_) => return self.assign(),
            Symbol::Equals => {
                self.parser.advance()?;
                self.parser.skip_line_ends()?;
                return self.assign();
            }
            Symbol::Colon => return self.colon(),
            Symbol::Comma => self.comma(),
            Symbol::Close(Bracket::Curly) if self.open_blocks > 0 => self.open_blocks -= 1,
            // A handout numbers its parts: `a)`.
            Symbol::Close(Bracket::Round) if has_head => {}
            Symbol::Close(bracket) => return Err(closes_nothing(self.parser.token.place, bracket)),
            Symbol::LineEnd => self.end_line(),
            Symbol::Semicolon | Symbol::End => self.end_statement(),
        }
        self.parser.advance()?;
        Ok(())
    }

    fn word(&mut self, word: &'a str) {
        let is_stray_sign = self.head.words.is_empty() && !word.contains(char::is_alphanumeric);
        if is_stray_sign || self.head.words.len() >= MAX_HEAD {
            return;
        }
        if self.head.words.is_empty() {
            self.end_shown();
            self.awaits_block = false;
        }
        self.awaits_block |= BLOCK_WORDS.contains(&word);
        self.head.words.push(word);
    }

    fn comma(&mut self) {
        if let [name] = self.head.words[..]
            && !name.contains('<')
        {
            self.head.earlier_names.push(name);
            self.head.words.clear();
        }
    }

    fn end_line(&mut self) {
        let head = std::mem::take(&mut self.head);
        if !head.words.is_empty() {
            self.title = head.words;
        }
    }

    fn end_statement(&mut self) {
        self.head = Head::default();
        self.awaits_block = false;
    }

    fn record(&mut self, name: String, keys: Vec<Value<'a>>, action: Action<'a>, value: Value<'a>) {
        self.title.clear();
        self.statements.push(Statement {
            name,
            keys,
            action,
            value,
        });
    }

    fn end_shown(&mut self) {
        let mut shown = std::mem::take(&mut self.shown);
        let value = match &shown[..] {
            [] => return,
            [only] if only.as_pair().is_none() => shown.remove(0),
            [first, ..] => Value::list(first.place, Bracket::Square, shown),
        };
        self.record(self.title.join(" "), Vec::new(), Action::Show, value);
    }

    /// A value by itself, with any that belongs to it: `'A': […]` or `(A, B) 3`.
    fn show(&mut self) -> Result<()> {
        let mut value = self.parser.value(0)?;
        if matches!(self.parser.token.symbol, Symbol::Colon | Symbol::Equals) {
            self.parser.advance()?;
            value = Value::pair(value, self.parser.value(0)?);
        } else if self.is_at_number() {
            value = Value::pair(value, self.parser.value(0)?);
        }
        self.shown.push(value);
        Ok(())
    }

    fn is_at_number(&self) -> bool {
        matches!(self.parser.token.symbol, Symbol::Word(word) if word.parse::<f64>().is_ok())
    }

    /// Numbers without brackets, such as a size above a list. They stand apart from the lists.
    fn numbers(&mut self) -> Result<()> {
        self.end_shown();
        let value = self.loose_value()?;
        self.record(self.title.join(" "), Vec::new(), Action::Show, value);
        Ok(())
    }

    /// A value, or a row of numbers as a list.
    fn loose_value(&mut self) -> Result<Value<'a>> {
        let first = self.parser.value(0)?;
        if !first.is_number() || !self.is_at_number() {
            return Ok(first);
        }
        let place = first.place;
        let mut numbers = vec![first];
        while self.is_at_number() {
            numbers.push(self.parser.value(0)?);
        }
        Ok(Value::list(place, Bracket::Square, numbers))
    }

    fn subscript(&mut self) -> Result<()> {
        if let Kind::List(_, items) = self.parser.value(0)?.kind {
            self.head.keys.extend(items);
        }
        Ok(())
    }

    /// `start: S` assigns, and `graph: dict[str, int] = …` has a type first.
    fn colon(&mut self) -> Result<()> {
        self.parser.advance()?;
        let is_type = |word: &str| {
            let types = [
                "dict", "list", "set", "tuple", "str", "int", "number", "string",
            ];
            types.contains(&&*word.to_lowercase()) || word.contains('<')
        };
        match self.parser.token.symbol {
            Symbol::Word(word) if is_type(word) => {
                self.head.annotated = Some(self.head.words.join(" "));
                Ok(())
            }
            Symbol::Word(_) | Symbol::Open(_) | Symbol::Text(_) => self.assign(),
            _ => Ok(()),
        }
    }

    fn assign(&mut self) -> Result<()> {
        let mut head = std::mem::take(&mut self.head);
        self.awaits_block = false;
        for name in head.earlier_names {
            let value = self.parser.value(0)?;
            if self.parser.token.symbol != Symbol::Comma {
                return Ok(());
            }
            self.parser.advance()?;
            self.record(name.to_owned(), Vec::new(), Action::Assign, value);
        }
        // After a type, brackets give sizes: `int graph[4][4]`.
        if head.words.len() > 1 || head.annotated.is_some() {
            head.keys.clear();
        }
        let value = self.loose_value()?;
        let is_computed = matches!(self.parser.token.symbol, Symbol::Word(word)
            if word.starts_with(['*', '+', '-', '/']));
        if !is_computed {
            let name = head.annotated.unwrap_or(head.words.join(" "));
            self.record(name, head.keys, Action::Assign, value);
        }
        Ok(())
    }

    fn call(&mut self) -> Result<()> {
        let mut arguments = self.parser.value(0)?;
        let Kind::List(_, items) = &mut arguments.kind else {
            return Ok(());
        };
        // In `graph.get(0).add(1)` the first call is a subscript.
        if let Symbol::Word(next) = self.parser.token.symbol
            && next.starts_with('.')
            && next.len() > 1
        {
            self.head.keys.append(items);
            return Ok(());
        }
        // A handout gives a function's values: `h(S) = 4`.
        if self.parser.token.symbol == Symbol::Equals {
            self.parser.advance()?;
            items.push(self.parser.value(0)?);
        }
        let head = std::mem::take(&mut self.head);
        let is_member = |word: &&str| word.starts_with('.') || word.starts_with("->");
        let is_definition = !head.words.iter().skip(1).all(is_member);
        self.awaits_block = true;
        if let Some(last) = head.words.last()
            && !is_definition
        {
            let action = Action::Call(last_name(last));
            self.record(head.words.concat(), head.keys, action, arguments);
        }
        Ok(())
    }
}
