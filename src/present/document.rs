//! A result as headings, paragraphs, tables and figures, apart from how it is written out.

use super::draw::{Boards, Figure};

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

    pub fn is_numeric(&self, column: usize) -> bool {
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
    Boards(Boards),
    /// Room to write in by hand.
    AnswerBox {
        label: String,
        lines: usize,
    },
    PageBreak,
}

pub(crate) type Document = Vec<Block>;
