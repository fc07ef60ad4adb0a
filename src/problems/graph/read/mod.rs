//! Telling which form a graph is written in, and reading it.

mod benchmarks;
mod berkeley;
mod builder;
mod code;
mod counted;
mod dot;
mod dot_syntax;
mod dot_tree;
mod edit;
mod foreign;
mod guess;
mod heading;
mod heuristic;
mod list;
mod lists_or_edges;
mod literal;
mod literal_edge;
mod matrix;
mod neighbours;
mod note;
mod outline;
mod plain;
mod spelling;
mod statements;
mod table;

pub(crate) use note::{Form, Note, Origin, ReadOptions, Size};

use super::adjacency::EdgeOrder;
use super::description::GraphDescription;
use super::problem::Graph;
use crate::notation::literal::is_code;
use crate::notation::{self, Error, Named, Reading, Result, bail, excerpt, is_number, normalize};
use builder::Builder;
use counted::Counted;
use heading::Topic;
use matrix::Matrix;
use outline::{Outline, sample};
use spelling::{Spelling, has_arrow};

impl Graph {
    /// Reads a graph in any of the formats that `searchlab graph` reads. It must name its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::new(&GraphDescription::parse(text)?, EdgeOrder::File)
    }
}

impl GraphDescription {
    /// The built-in graph of that name, or else the file or text that the argument stands for.
    pub fn load(argument: &str, options: ReadOptions) -> Result<Reading<Self, Note>> {
        if argument.trim().eq_ignore_ascii_case("romania") {
            return Ok(Reading::plain(Self::romania()));
        }
        notation::parse(argument, |text| {
            let has_edge =
                text.contains([' ', '\n', ',', '>', ';', ':', '→']) || text.contains("--");
            if text == argument && !has_edge {
                let name = excerpt(argument);
                bail!(
                    "there is no file '{name}'; the one built-in graph is 'romania'",
                    name
                );
            }
            Self::read(text, options)
        })
    }

    /// Reads a graph where nobody is there to be told how.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(Self::read(text, ReadOptions::default())?.problem)
    }

    pub fn read(text: &str, mut options: ReadOptions) -> Result<Reading<Self, Note>> {
        let mut text = normalize(text);
        if is_lines_on_one(&text) {
            text = text.replace(';', "\n");
        }
        take_options(&mut text, &mut options);
        let mut builder = Builder {
            undirected: options.undirected,
            ..Builder::default()
        };
        let origin = read_any(&mut builder, &text, options.form)?;
        if builder.graph.nodes.is_empty() {
            bail!("the graph is empty; write one edge a line, such as 'S -> A 2'");
        }
        if options.form.is_some() {
            builder
                .notes
                .retain(|note| !matches!(note, Note::CouldBe(_) | Note::CouldBePath { .. }));
        }
        if builder.undirected && matches!(origin, Origin::AdjacencyLists | Origin::Matrix) {
            builder.add_missing_returns();
        } else if builder.undirected {
            for edge in &mut builder.graph.edges {
                edge.both_ways = true;
            }
        }
        let Builder {
            graph,
            mut notes,
            is_unusual,
            ..
        } = builder;
        if origin != Origin::EdgeLines || is_unusual || !notes.is_empty() {
            let two_way = graph.edges.iter().filter(|edge| edge.both_ways).count();
            let size = Size {
                nodes: graph.nodes.len(),
                one_way: graph.edges.len() - two_way,
                two_way,
            };
            notes.insert(0, Note::Read { origin, size });
        }
        Ok(Reading {
            problem: graph,
            notes,
        })
    }
}

/// An argument or a text field has one line, so there a semicolon may stand for a line's end.
fn is_lines_on_one(text: &str) -> bool {
    let text = text.trim().trim_end_matches(';');
    let is_statement =
        |part: &str| part.trim().contains([' ', ':', '>', ',']) || part.contains("--");
    !text.contains(['\n', '"', '{', '[']) && text.split(';').all(is_statement)
}

/// A first line `as: matrix` or `undirected` does what the option does, on a screen or in a file.
fn take_options(text: &mut String, options: &mut ReadOptions) {
    const OPTIONS: usize = 2;
    for start in 0..OPTIONS {
        let line = text
            .get(start..)
            .and_then(|rest| rest.lines().next())
            .unwrap_or("");
        let form = line
            .strip_prefix("as:")
            .and_then(|name| Form::from_name("form", name).ok());
        if form.is_none() && !["undirected", "无向图", "无向"].contains(&line) {
            return;
        }
        options.form = options.form.or(form);
        options.undirected |= form.is_none();
        // The line's end stays, so that the lines keep their numbers.
        text.replace_range(start..start + line.len(), "");
    }
}

/// Reads the forms that announce themselves, and then those made of lines.
fn read_any(builder: &mut Builder, text: &str, form: Option<Form>) -> Result<Origin> {
    let is = |wanted: Form, test: fn(&str) -> bool| {
        form.map_or_else(|| test(text), |form| form == wanted)
    };
    if form.is_none() {
        foreign::refuse(text)?;
    }
    if is(Form::Dot, dot_tree::is_dot) {
        dot::read(builder, text)?;
        return Ok(Origin::Dot);
    }
    if is(Form::Berkeley, berkeley::is_berkeley) {
        berkeley::read(builder, text)?;
        return Ok(Origin::Berkeley);
    }
    if text.trim_start().starts_with("%%MatrixMarket") {
        benchmarks::read_matrix_market(builder, text)?;
        return Ok(Origin::MatrixMarket);
    }
    let mut outline = Outline::of(text)?;
    let could_be_code = !matches!(form, Some(Form::Plain | Form::Csv | Form::Counted));
    if form == Some(Form::Literal) || (could_be_code && guess::has_code(&outline.body)) {
        if let Some(origin) = code::read(builder, text, form)? {
            return Ok(origin);
        }
        if form == Some(Form::Literal)
            || outline
                .body
                .first()
                .is_some_and(|line| line.text.ends_with(['{', '}', ']']) && is_code(line.text))
        {
            bail!(
                "line {}: this code holds no graph; write a dict of neighbours, a list of edges \
                 or a matrix",
                outline.body.first().map_or(1, |line| line.number)
            );
        }
    }
    let form = match form {
        Some(Form::Edges) if table::is_table(&outline.body) => Form::Csv,
        Some(form) => form,
        None => guess::form(builder, &outline.body),
    };
    let origin = if form == Form::Csv {
        table::read(builder, text)?;
        Origin::Table
    } else {
        read_lines(builder, &mut outline, form)?
    };
    read_direction(builder, text, &outline);
    Ok(origin)
}

fn read_lines(builder: &mut Builder, outline: &mut Outline, form: Form) -> Result<Origin> {
    let body = std::mem::take(&mut outline.body);
    let first_line = body.first().map_or(1, |line| line.number);
    if matches!(form, Form::Counted | Form::Matrix) {
        // Here `nodes: 5` is a count.
        outline
            .headings
            .retain(|heading| heading.topic != Topic::Nodes || !is_number(heading.rest));
    }
    for heading in outline.headings.iter().filter(|heading| {
        heading.topic == Topic::Nodes && heading.line.number < first_line && form != Form::Adjacency
    }) {
        heading
            .apply(&mut builder.graph)
            .map_err(|error| error.on_line(heading.line.number))?;
    }
    let origin = match form {
        Form::Counted if benchmarks::is_dimacs(&body) => {
            benchmarks::read_dimacs(builder, &body)?;
            Origin::Dimacs
        }
        Form::Counted => {
            let Some(counted) = Counted::of(&body) else {
                bail!(
                    "line {first_line}: expected the numbers of nodes and edges, such as '5 4'",
                    first_line
                );
            };
            counted.read(builder)?;
            Origin::Counted
        }
        Form::Matrix => {
            let Some(matrix) = Matrix::of_lines(counted::below_counts(&body)) else {
                bail!(
                    "line {first_line}: this is no square matrix; give each row a cell for each node",
                    first_line
                );
            };
            matrix.read(builder)?;
            Origin::Matrix
        }
        Form::Adjacency => {
            neighbours::read(builder, outline, counted::below_counts(&body))?;
            Origin::AdjacencyLists
        }
        _ => {
            let edges = counted::below_counts(&body);
            let spelling = if form == Form::Plain {
                Spelling::Plain
            } else {
                Spelling::of(edges)
            };
            plain::read(builder, edges, spelling)?;
            Origin::EdgeLines
        }
    };
    heading::apply_all(&mut builder.graph, &outline.headings)?;
    builder.is_unusual |= outline.is_unusual;
    if let Some(line) = outline.after_end {
        builder.note(Note::IgnoredAfterEnd { line });
    }
    outline.body = body;
    Ok(origin)
}

/// A line or an opening comment may say that the graph is undirected, as SNAP's files do.
fn read_direction(builder: &mut Builder, text: &str, outline: &Outline) {
    const HEAD_LINES: usize = 20;
    let has_arrows = sample(&outline.body)
        .iter()
        .any(|line| has_arrow(line.text));
    if builder.undirected || outline.body.is_empty() || (has_arrows && !outline.says_undirected) {
        return;
    }
    let head = text.lines().take(HEAD_LINES).map(str::to_lowercase);
    let remarks: Vec<String> = head
        .filter(|line| {
            (line.contains("undirected") || line.contains("无向"))
                && !line.contains([',', '\t', ';'])
                || line.starts_with("% sym")
        })
        .collect();
    let declares =
        |line: &String| line.starts_with("# undirected graph") || line.starts_with("% sym");
    if outline.says_undirected || remarks.iter().any(declares) {
        builder.undirected = true;
        builder.note(Note::SaysUndirected);
    } else if !remarks.is_empty() {
        builder.note(Note::CouldBeUndirected);
    }
}
