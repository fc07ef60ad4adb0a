//! Values of h: `A=3, B=1`, `A:3`, `h(A)=3`, a dict, or a table.

use super::super::description::GraphDescription;
use crate::notation::lines::{self, Cut, Token};
use crate::notation::literal::{self, Action, Kind, Program, Value};
use crate::notation::sheet::{self, Row};
use crate::notation::{self, Result, bail, error, excerpt, is_number, normalize};

const NODE_HEADINGS: &[&str] = &[
    "node", "name", "state", "city", "id", "vertex", "节点", "状态", "城市",
];
const H_HEADINGS: &[&str] = &[
    "h",
    "heuristic",
    "estimate",
    "hn",
    "hvalue",
    "启发值",
    "估计值",
    "直线距离",
];

impl GraphDescription {
    /// Replaces every value of h.
    pub fn set_heuristic(&mut self, text: &str) -> Result<()> {
        let text = normalize(text);
        self.clear_h();
        if text.contains(['{', '[']) || text.contains("dict(") {
            let program = Program::parse(&text)?;
            let data = program
                .statements
                .iter()
                .filter(|statement| !matches!(statement.action, Action::Call(_)));
            let lists = data.map(|statement| &statement.value).filter(|value| {
                value.size() > 1 || value.field(&[]).is_some() || text.starts_with('{')
            });
            if let Some(values) = lists
                .filter(|value| is_estimates(value))
                .max_by_key(|value| value.size())
            {
                return read_literal(self, values);
            }
        }
        let has_pair = |line: &str| {
            line.split([':', '=']).skip(1).any(|rest| {
                rest.trim_start()
                    .starts_with(|c: char| c.is_ascii_digit() || ".-".contains(c))
            })
        };
        let mut content = lines::content(&text).filter(|line| !line.text.ends_with(':'));
        let is_pairs = text.contains('=') && !text.starts_with("sep=")
            || content.all(|line| has_pair(line.text)) && text.contains(':');
        if !is_pairs {
            return read_table(self, &text);
        }
        for line in lines::content(&text).filter(|line| !line.text.ends_with(':')) {
            let values = match line.text.strip_prefix("h:") {
                Some(rest) if has_pair(rest) => rest,
                _ => line.text,
            };
            read_line(self, values).map_err(|error| error.on_line(line.number))?;
        }
        Ok(())
    }
}

/// Whether a literal is a dict of numbers, a list of names with numbers, or a list of numbers.
pub(super) fn is_estimates(value: &Value) -> bool {
    let is_estimate = |item: &Value| match &item.kind {
        Kind::Pair(pair) => pair.value.atom().is_some(),
        Kind::List(_, parts) => matches!(&parts[..], [_, number] if number.is_number()),
        _ => item.is_number(),
    };
    value
        .items()
        .is_some_and(|items| !items.is_empty() && items.iter().all(is_estimate))
}

/// A list of bare numbers goes with the nodes 0, 1, 2 and so on.
pub(super) fn read_literal(graph: &mut GraphDescription, values: &Value) -> Result<()> {
    for (index, item) in values.items().unwrap_or_default().iter().enumerate() {
        let outcome = match &item.kind {
            Kind::Pair(pair) => graph.set_h(&pair.key.to_string(), &pair.value.to_string()),
            Kind::List(_, parts) if parts.len() == 2 => {
                graph.set_h(&parts[0].to_string(), &parts[1].to_string())
            }
            _ if graph.has("0") => graph.set_h(&index.to_string(), &item.to_string()),
            _ => Err(error!(
                "these values of h have no names; write them as A=3, B=1"
            )),
        };
        outcome.map_err(|error| error.on_line(item.line()))?;
    }
    Ok(())
}

/// Whether a line is nothing but names, each with a number.
pub(super) fn is_values(line: &str) -> bool {
    let Ok(tokens) = lines::tokens(line, Cut::AtPunctuation) else {
        return false;
    };
    let words: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
    let has_sign = tokens.contains(&Token::Equals) || tokens.contains(&Token::Colon);
    let is_paired = words
        .chunks(2)
        .all(|pair| matches!(pair, [_, value] if is_number(value)));
    let ends_in_value = words.last().is_some_and(|value| is_number(value));
    !tokens.iter().any(Token::is_arrow)
        && words.len() > 1
        && (is_paired || has_sign && ends_in_value)
}

/// `S=6 A=2.5`, `S:6, A:2.5`, `h(S)=6`, `S 6, A 2` or a dict.
pub(super) fn read_line(graph: &mut GraphDescription, line: &str) -> Result<()> {
    if line.starts_with(['{', '['])
        && let [values] = &literal::values(line, 1)?[..]
    {
        return read_literal(graph, values);
    }
    let tokens = lines::tokens(line, Cut::AtSpaces)?;
    if tokens.contains(&Token::Equals) {
        return read_equations(graph, &tokens);
    }
    let mut name: Vec<&str> = Vec::new();
    let tokens = lines::tokens(line, Cut::AtPunctuation)?;
    let mut tokens = tokens.iter().peekable();
    while let Some(token) = tokens.next() {
        let Some(word) = token.text() else { continue };
        let is_key = tokens.peek() == Some(&&Token::Colon);
        if is_number(word) && !name.is_empty() && !is_key {
            let is_wrapped = name.len() > 1 && name[0] == "h" && line.contains("h(");
            graph.set_h(&name[usize::from(is_wrapped)..].join(" "), word)?;
            name.clear();
        } else {
            name.push(word);
        }
    }
    require_no_rest(&name.join(" "))
}

fn require_no_rest(name: &str) -> Result<()> {
    if !name.is_empty() {
        bail!("'{}' has no value; write h as A=3 B=1", excerpt(name));
    }
    Ok(())
}

/// Between two equals signs stand one value and the next name.
fn read_equations(graph: &mut GraphDescription, tokens: &[Token]) -> Result<()> {
    let mut parts = tokens.split(|token| *token == Token::Equals).peekable();
    let first = parts.next().unwrap_or_default().iter();
    let mut name = first.filter_map(Token::text).collect::<Vec<_>>().join(" ");
    while let Some(part) = parts.next() {
        let mut words: Vec<&str> = part.iter().filter_map(Token::text).collect();
        if words.is_empty() {
            return require_no_rest(&name);
        }
        let mut value = words.remove(0);
        // With no space after a separating comma, the next name is glued to the value.
        if let Some((own, next)) = value.rsplit_once([',', ';'])
            && parts.peek().is_some()
            && (words.is_empty() || next.parse::<u32>().is_err())
        {
            value = own;
            words.insert(0, next);
        }
        let wrapped = name
            .strip_prefix("h(")
            .and_then(|rest| rest.strip_suffix(')'));
        graph.set_h(
            wrapped.filter(|_| !graph.has(&name)).unwrap_or(&name),
            value,
        )?;
        name = words.join(" ");
    }
    require_no_rest(&name)
}

/// The columns of a table of h, if `row` is its header.
pub(super) struct Columns {
    pub node: usize,
    pub h: usize,
}

impl Columns {
    pub fn of(row: &Row) -> Option<Self> {
        Some(Self {
            node: row.column(NODE_HEADINGS)?,
            h: row.column(H_HEADINGS)?,
        })
    }
}

fn filled(row: &Row) -> Vec<&str> {
    let cells = row.cells.iter().map(String::as_str);
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// Rows of a node and its h, under any titles and header; or a row of nodes above a row of values.
fn read_table(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let mut rows: Vec<Row> = sheet::rows(text, sheet::separator(text)).collect::<Result<_>>()?;
    rows.retain(|row| !row.cell(0).starts_with('#') && !lines::is_end_marker(row.cell(0)));
    if read_across(graph, &rows)? {
        return Ok(());
    }
    let mut has_values = false;
    let mut first_fault = None;
    let mut columns = None;
    for row in &rows {
        if !has_values && let Some(header) = Columns::of(row) {
            columns = Some(header);
            continue;
        }
        let cells = match &columns {
            Some(columns) => vec![row.cell(columns.node), row.cell(columns.h)],
            None => filled(row),
        };
        let could_be_title = !has_values && !matches!(cells[..], [_, value] if is_number(value));
        match read_cells(graph, &cells).map_err(|error| error.on_line(row.line)) {
            Ok(()) => has_values = true,
            Err(error) if could_be_title && graph.find(cells[0]).is_err() => {
                first_fault.get_or_insert(error);
            }
            Err(error) => return Err(error),
        }
    }
    if has_values {
        return Ok(());
    }
    Err(first_fault.unwrap_or_else(|| error!("there are no values of h in it")))
}

fn read_cells(graph: &mut GraphDescription, cells: &[&str]) -> Result<()> {
    if let [name, value] = cells
        && (notation::number(value).is_ok() || graph.has(name))
    {
        return graph.set_h(name, value);
    }
    for cell in cells {
        match cell.rsplit_once(' ') {
            Some((name, value)) if graph.find(name).is_ok() => graph.set_h(name, value)?,
            Some(_) => read_line(graph, cell)?,
            None => bail!("write one node and its h a line"),
        }
    }
    Ok(())
}

/// A handout's table has the nodes across the top. Says whether this was one.
fn read_across(graph: &mut GraphDescription, rows: &[Row]) -> Result<bool> {
    let [.., top, bottom] = rows else {
        return Ok(false);
    };
    let cells = |row| match filled(row)[..] {
        [line] => line.split_whitespace().collect(),
        _ => filled(row),
    };
    let mut names: Vec<&str> = cells(top);
    let mut values: Vec<&str> = cells(bottom);
    if values
        .first()
        .is_some_and(|label| notation::number(label).is_err())
    {
        values.remove(0);
    }
    if names.len() == values.len() + 1 {
        names.remove(0);
    }
    let is_across = names.len() > 2
        && names.len() == values.len()
        && names.iter().all(|name| graph.find(name).is_ok());
    if is_across {
        for (name, value) in names.iter().zip(values) {
            graph
                .set_h(name, value)
                .map_err(|error| error.on_line(bottom.line))?;
        }
    }
    Ok(is_across)
}
