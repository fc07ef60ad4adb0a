//! Results as documents, and documents as text, Markdown, CSV, DOT and LaTeX.

mod csv;
mod dot;
pub(crate) mod figures;
pub(crate) mod games;
pub(crate) mod json;
mod latex;
mod markdown;
pub(crate) mod paths;
pub(crate) mod text;

use crate::draw::Figure;
use crate::input::{Result, bail, named_enum};

named_enum! {
    pub(crate) enum Format { Text = "text", Markdown = "markdown", Csv = "csv", Dot = "dot", Latex = "latex" }
}

impl Format {
    const EXTENSIONS: [(&str, Self); 6] = [
        ("txt", Self::Text),
        ("md", Self::Markdown),
        ("csv", Self::Csv),
        ("dot", Self::Dot),
        ("tex", Self::Latex),
        ("gv", Self::Dot),
    ];

    pub fn extension(self) -> &'static str {
        Self::EXTENSIONS[self as usize].0
    }

    pub fn of_file(path: &std::path::Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        match Self::EXTENSIONS
            .iter()
            .find(|known| extension.eq_ignore_ascii_case(known.0))
        {
            Some((_, format)) => Ok(*format),
            None => bail!("end the name in .md, .csv, .dot, .tex or .txt to choose the format"),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// What tells it from other tables with the same header, when CSV joins them.
    pub source: String,
}

impl Table {
    pub fn new<T: ToString>(
        header: impl IntoIterator<Item = T>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            header: header.into_iter().map(|title| title.to_string()).collect(),
            rows: rows.into_iter().collect(),
            source: String::new(),
        }
    }

    fn is_numeric(&self, column: usize) -> bool {
        let is_number = |cell: &str| {
            cell.trim_end_matches(['m', 's', ' '])
                .chars()
                .all(|c| c.is_ascii_digit() || ",.->".contains(c))
        };
        self.rows.iter().all(|row| is_number(&row[column]))
    }
}

#[derive(Clone)]
pub(crate) enum Block {
    Heading(String),
    Text(String),
    /// Lines that must keep their columns.
    Code(String),
    Table(Table),
    Figure(Figure),
}

pub(crate) type Document = Vec<Block>;

/// `width` is the columns that plain text may use.
pub(crate) fn render(document: &[Block], format: Format, width: usize) -> Result<String> {
    match format {
        Format::Text => Ok(text::write(document, width)),
        Format::Markdown => Ok(markdown::write(document)),
        Format::Csv => csv::write(document),
        Format::Dot => dot::write(document),
        Format::Latex => latex::write(document),
    }
}

fn figures_in(document: &[Block]) -> impl Iterator<Item = &Figure> {
    document.iter().filter_map(|block| {
        if let Block::Figure(figure) = block {
            Some(figure)
        } else {
            None
        }
    })
}

/// CSV for a file. Without the byte-order mark, Excel garbles every name that is not ASCII.
pub(crate) fn spreadsheet(document: &[Block]) -> Result<String> {
    Ok(format!("\u{feff}{}", csv::write(document)?))
}
