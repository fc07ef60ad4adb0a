//! A problem with its text, and how its assignments and arcs are written.

use super::colouring::{self, Colouring};
use super::{built_in, language};
use crate::csp::{Choice, Csp, Value};
use crate::notation::{self, Reading, Result, bail, excerpt, normalize, printable, unknown};
use crate::problems::graph::{GraphDescription, Note, ReadOptions};
use crate::text::joined;

const BUILT_IN: [&str; 2] = ["australia", "zebra"];
const MAX_ITEMS: usize = 100_000;

#[derive(Debug)]
pub(crate) struct Problem {
    /// In the language, whatever form it came in.
    pub text: String,
    pub csp: Csp,
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Problem {
    pub fn australia() -> Self {
        Self::parse("australia").expect("the built-in problem is valid")
    }

    /// What a command's argument stands for. With `colours` it is a graph to colour.
    pub fn load(argument: &str, colours: Option<usize>) -> Result<Reading<Self, Note>> {
        let name = argument.trim().to_lowercase();
        let problem = match colours {
            None if BUILT_IN.contains(&name.as_str()) => Self::parse(&name)?,
            None => notation::parse(argument, Self::parse)?,
            Some(colours) if name == "australia" => {
                Self::of_language(built_in::australia(&colouring::palette(colours)?))?
            }
            Some(colours) if name == "romania" => {
                let graph = Colouring::of_graph(&GraphDescription::romania())?;
                Self::of_language(graph.text(colours)?)?
            }
            Some(colours) => return notation::parse(argument, |it| Self::of_graph(it, colours)),
        };
        Ok(Reading::plain(problem))
    }

    fn of_graph(text: &str, colours: usize) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        let mut notes = Vec::new();
        let graph = if colouring::is_dimacs(&text) {
            Colouring::of_dimacs(&text)?
        } else if language::read(&text).is_ok_and(|csp| !csp.constraints.is_empty()) {
            bail!("--colours is for a graph, and this problem has its own values; leave it out");
        } else {
            let options = ReadOptions {
                undirected: true,
                ..ReadOptions::default()
            };
            let reading = GraphDescription::read(&text, options)?;
            notes = reading.notes;
            Colouring::of_graph(&reading.problem)?
        };
        let problem = Self::of_language(graph.text(colours)?)?;
        Ok(Reading { problem, notes })
    }

    /// The language, a sum of words, or the name of a built-in problem.
    pub fn parse(text: &str) -> Result<Self> {
        let text = printable(&normalize(text)).into_owned();
        let bare = text.trim();
        if bare.eq_ignore_ascii_case("australia") {
            Self::of_language(built_in::australia("red green blue"))
        } else if bare.eq_ignore_ascii_case("zebra") {
            Self::of_language(built_in::ZEBRA.into())
        } else if built_in::is_cryptarithm(bare) {
            Self::of_language(built_in::cryptarithm(bare)?)
        } else if colouring::is_dimacs(bare) || bare.eq_ignore_ascii_case("romania") {
            bail!("this is a graph to colour; say with how many colours, as --colours 3")
        } else if !bare.is_empty() && bare.chars().all(char::is_alphanumeric) {
            Err(unknown(phrase!("file or problem"), bare, BUILT_IN))
        } else {
            Self::of_language(text)
        }
    }

    fn of_language(text: String) -> Result<Self> {
        let csp = language::read(&text)?;
        Ok(Self { text, csp })
    }

    pub fn name(&self, variable: usize) -> &str {
        &self.csp.variables[variable].name
    }

    pub fn value_text(&self, choice: Choice) -> String {
        match self.csp.value(choice) {
            Value::Number(number) => number.to_string(),
            Value::Word(word) => self.csp.words[word].clone(),
        }
    }

    /// `A=1`.
    pub fn choice_text(&self, choice: Choice) -> String {
        format!("{}={}", self.name(choice.variable), self.value_text(choice))
    }

    /// `A>B`, or `A>B+C` for a constraint on three variables.
    pub fn arc_text(&self, arc: usize) -> String {
        let others = self.csp.others(arc).map(|other| self.name(other));
        let own = self.name(self.csp.arcs[arc].variable);
        format!("{own}>{}", joined(others, "+"))
    }

    /// Reads `A=1, B=2`.
    pub fn read_choices(&self, text: &str) -> Result<Vec<Choice>> {
        let text = normalize(text).replace("==", "=").replace(":=", "=");
        let text = ["->", "=>", "→"]
            .iter()
            .fold(text, |text, arrow| text.replace(arrow, ","));
        let mut choices = Vec::new();
        for Pair { left, right } in self.pairs(&text, '=', "A=1")? {
            let variable = self.find_variable(&left)?;
            let values = 0..self.csp.variables[variable].values.len();
            let names = values.map(|value| self.value_text(Choice { variable, value }));
            let names: Vec<String> = names.collect();
            let value = find(
                phrase!("of a variable" => "value"),
                &right,
                names.iter().map(String::as_str),
            );
            let value = value.map_err(|error| error.at(self.name(variable)))?;
            choices.push(Choice { variable, value });
        }
        Ok(choices)
    }

    /// Reads `A>B, B>A`. Two constraints on the same three variables have arcs that are written
    /// alike, and of those it gives the first.
    pub fn read_arcs(&self, text: &str) -> Result<Vec<usize>> {
        let text = normalize(text).replace("->", ">").replace('→', ">");
        let mut arcs = Vec::new();
        for Pair { left, right } in self.pairs(&text, '>', "A>B")? {
            let variable = self.find_variable(&left)?;
            let others = right.split('+').map(|name| self.find_variable(name));
            let mut others = others.collect::<Result<Vec<_>>>()?;
            others.sort_unstable();
            let is_it = |arc: &&usize| {
                self.csp.arcs[**arc].variable == variable && self.sorted_others(**arc) == others
            };
            match self.csp.arcs_against[others[0]].iter().find(is_it) {
                Some(&arc) => arcs.push(arc),
                None => bail!(
                    "there is no arc {left}>{right}, since no constraint links them",
                    left,
                    right
                ),
            }
        }
        Ok(arcs)
    }

    /// Whether two arcs prune the same variable against the same others.
    pub fn are_written_alike(&self, first: usize, second: usize) -> bool {
        self.csp.arcs[first].variable == self.csp.arcs[second].variable
            && self.sorted_others(first) == self.sorted_others(second)
    }

    fn sorted_others(&self, arc: usize) -> Vec<usize> {
        let mut others: Vec<usize> = self.csp.others(arc).collect();
        others.sort_unstable();
        others
    }

    fn find_variable(&self, name: &str) -> Result<usize> {
        let names = self.csp.variables.iter().map(|variable| &*variable.name);
        find(phrase!("variable"), name, names)
    }

    /// The items of a list such as `A = 1, B=2 C=3`. Labels and step numbers are passed over.
    fn pairs(&self, text: &str, sign: char, example: &str) -> Result<Vec<Pair>> {
        let mut pairs = Vec::new();
        for piece in text.split([',', ';', '\n']) {
            // Names may hold spaces, where commas part the items.
            if let Some((left, right)) = piece.split_once(sign)
                && !right.contains(sign)
                && self.find_variable(bare(left)).is_ok()
            {
                pairs.push(Pair::new(left, right));
                continue;
            }
            let parts = piece.split(sign).map(str::trim);
            for word in joined(parts, &sign.to_string()).split_whitespace() {
                match word.split_once(sign) {
                    Some((left, right)) => pairs.push(Pair::new(left, right)),
                    None if is_filler(word) => {}
                    None => bail!(
                        "'{}' is not written as {example} is",
                        excerpt(word),
                        example
                    ),
                }
            }
        }
        if pairs.len() > MAX_ITEMS {
            bail!(
                "the list is longer than the limit of {MAX_ITEMS} items",
                MAX_ITEMS
            );
        }
        Ok(pairs)
    }
}

struct Pair {
    left: String,
    right: String,
}

impl Pair {
    fn new(left: &str, right: &str) -> Self {
        Self {
            left: bare(left).to_owned(),
            right: bare(right).to_owned(),
        }
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || "()[]{}\"'.".contains(it))
}

/// `Order:`, `3.`, `then`, or punctuation.
fn is_filler(word: &str) -> bool {
    let is_step_number = word.ends_with(['.', ')']) && !word.contains(char::is_alphabetic);
    let is_punctuation = !word.contains(char::is_alphanumeric);
    word.ends_with(':') || is_step_number || is_punctuation || ["and", "then"].contains(&word)
}

/// The place of a name, in its own letter case if that matters.
fn find<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<usize> {
    let name = name.trim();
    let exact = known.clone().position(|other| other == name);
    let alike = || known.clone().position(|it| it.eq_ignore_ascii_case(name));
    exact
        .or_else(alike)
        .ok_or_else(|| unknown(what, name, known.clone()))
}
