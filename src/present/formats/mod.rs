//! Documents as text, Markdown, CSV, DOT, LaTeX, HTML and SVG.

mod chinese;
mod csv;
mod dot;
mod figures;
mod html;
mod latex;
mod markdown;
mod markup;
mod svg;
pub(crate) mod text;

use super::Block;
use crate::language::Language;
use crate::notation::{Named, Result, bail, named_enum};

const BYTE_ORDER_MARK: char = '\u{feff}';

named_enum! {
    pub(crate) enum Format {
        Text = "text",
        Markdown = "markdown",
        Csv = "csv",
        Dot = "dot",
        Latex = "latex",
        Html = "html",
        Svg = "svg",
    }
}

impl Format {
    /// Programs read CSV, so it is the same in every language.
    pub fn language(self) -> Language {
        match self {
            Self::Csv => Language::ENGLISH,
            _ => Language::current(),
        }
    }

    /// The usual one comes first.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Markdown => &["md"],
            Self::Csv => &["csv"],
            Self::Dot => &["dot", "gv"],
            Self::Latex => &["tex"],
            Self::Html => &["html", "htm"],
            Self::Svg => &["svg"],
        }
    }

    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    /// Whether it holds nothing but figures.
    pub fn is_figure(self) -> bool {
        matches!(self, Self::Dot | Self::Svg)
    }

    /// Whether it is meant to be printed or handed in, and so must stand on its own.
    pub fn is_paper(self) -> bool {
        matches!(self, Self::Markdown | Self::Latex | Self::Html)
    }

    pub fn of_file(path: &std::path::Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        for &format in Self::ALL {
            if format.extensions().iter().any(is_it) {
                return Ok(format);
            }
        }
        bail!("end the name in .md, .html, .svg, .csv, .dot, .tex or .txt to choose the format")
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
        Format::Html => Ok(html::write(document)),
        Format::Svg => svg::write(document),
    }
}

/// CSV for a file. Without the byte-order mark, Excel garbles every name that is not ASCII.
pub(crate) fn spreadsheet(document: &[Block]) -> Result<String> {
    Ok(format!("{BYTE_ORDER_MARK}{}", csv::write(document)?))
}
