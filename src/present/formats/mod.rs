//! Documents as text, Markdown, CSV, DOT and LaTeX.

mod csv;
mod dot;
mod latex;
mod markdown;
pub(crate) mod text;

use super::draw::Figure;
use super::{Block, Table};
use crate::notation::{Result, bail, named_enum};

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
