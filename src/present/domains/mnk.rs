//! k in a row in words.

use crate::games::mnk::techniques::{self, Comparison, Technique};
use crate::games::mnk::{Board, EngineKind, Origin, Variant, column_letter};
use crate::games::{BoardGame, Level};
use crate::notation::Named;
use crate::present::draw::{BoardCell, BoardFigure, Boards, Fill};
use crate::present::games::GameWording;
use crate::present::reading::{Account, Explained};
use crate::present::words::grouped;
use crate::present::{Block, Document, Table};
use serde_json::{Value, json};

/// Larger powers are written with an exponent.
const MAX_WRITTEN_OUT: f64 = 1e10;

impl GameWording for Board {
    fn account_of(text: &str, options: &Self::Options) -> Account {
        let explained = Self::reading(text, options).map(Explained::from);
        explained
            .map(|explained| explained.account)
            .unwrap_or_default()
    }

    fn title(&self) -> String {
        let Variant { grid, k, exact } = self.variant;
        if exact {
            tr!("{grid}, exactly {k} in a row", grid, k)
        } else {
            tr!("{grid}, {k} in a row", grid, k)
        }
    }

    /// Rows such as `XOO`, labelled for both ways of naming a cell.
    fn diagram(&self, origin: &Origin) -> String {
        let first = origin.number();
        let columns = self.variant.grid.columns;
        let numbers = first..first + columns;
        let digit = |number: usize| char::from(b'0' + (number % 10) as u8);
        let mut lines = Vec::new();
        if numbers.end > 10 {
            let tens = |number| if number < 10 { ' ' } else { digit(number / 10) };
            lines.push(column_labels(numbers.clone().map(tens)));
        }
        lines.push(column_labels(numbers.map(digit)));
        for (row, marks) in self.rows().enumerate() {
            lines.push(format!("{:2} {marks} {}", first + row, row + 1));
        }
        lines.push(column_labels((0..columns).map(column_letter)));
        lines.join("\n")
    }

    fn miniature(&self) -> Vec<String> {
        const LONGEST_SIDE: usize = 5;
        let grid = self.variant.grid;
        if grid.rows.max(grid.columns) > LONGEST_SIDE {
            return Vec::new();
        }
        self.rows().collect()
    }

    /// Each mark has the number of its move.
    fn figure(&self) -> Block {
        let mut cells = vec![BoardCell::default(); self.cells.len()];
        for (cell, held) in cells.iter_mut().zip(&self.cells) {
            if let Some(mark) = held {
                cell.text = mark.to_string();
            }
        }
        for (number, &cell) in (1_usize..).zip(&self.history) {
            cells[cell].note = number.to_string();
        }
        for cell in self.winning_line() {
            cells[cell].fill = Fill::Marked;
        }
        let board = BoardFigure {
            caption: String::new(),
            grid: self.variant.grid,
            cells,
            is_numbered: false,
        };
        Block::Boards(Boards {
            boards: vec![board],
            text: self.diagram(&Origin::default()),
        })
    }

    fn instructions(&self, origin: &Origin) -> String {
        tr!(
            "{title}. Type row,column such as {first},{second}, or a cell such as b1; \
             u undoes, q quits.",
            title = self.title(),
            first = origin.number(),
            second = origin.number() + 1
        )
    }

    fn move_question() -> &'static str {
        phrase!("Type a cell such as b2, or row,column counting from 0.")
    }

    fn move_text(&self, cell: usize, origin: &Origin) -> String {
        let (row, column) = self.variant.grid.place(cell);
        let first = origin.number();
        let name = self.move_name(cell);
        format!("({},{}) {name}", first + row, first + column)
    }

    fn move_json(&self, cell: usize) -> Value {
        crate::present::json::cell(self.variant.grid, cell)
    }

    fn engine_summary(engine: EngineKind) -> &'static str {
        match engine {
            EngineKind::Auto => {
                phrase!("the strongest: exact on small boards, threat search on large")
            }
            EngineKind::Dfs => {
                phrase!("walks every game and counts wins less losses; can be beaten")
            }
            EngineKind::Minimax => phrase!("reads every move and every reply"),
            EngineKind::AlphaBeta => phrase!("minimax that skips what cannot matter"),
            EngineKind::Negamax => phrase!("α-β in its one-sided form"),
            EngineKind::Mcts => {
                phrase!("plays random games, most of them after the moves that win most")
            }
            EngineKind::Greedy => phrase!("one ply: scores the rows that a cell makes or blocks"),
        }
    }

    fn level_summary(level: Level) -> &'static str {
        match level {
            Level::Child => phrase!("takes a win, but never blocks"),
            Level::Beginner => phrase!("takes a win and blocks yours, but plans nothing"),
            Level::Casual => phrase!("makes and blocks rows, one move ahead"),
            Level::Club => phrase!("looks a few moves ahead"),
            Level::Full => phrase!("the engine at full strength"),
        }
    }
}

fn column_labels(labels: impl Iterator<Item = char>) -> String {
    format!("   {}", labels.collect::<String>())
}

fn heading(technique: Technique) -> &'static str {
    match technique {
        Technique::Minimax => phrase!("a heading" => "minimax"),
        Technique::AlphaBeta => "α-β",
        Technique::Ordered => phrase!("+ ordering"),
        Technique::Table => phrase!("+ table"),
    }
}

/// Nodes by depth for each technique, beside b^d and b^(d/2).
pub(crate) fn techniques_table(board: &Board, comparisons: &[Comparison]) -> Table {
    let branching = board.empty_count() as f64;
    let mut header = vec![phrase!("depth")];
    header.extend(Technique::ALL.iter().copied().map(heading));
    header.extend(["b^d", "b^(d/2)"]);
    let mut rows = Vec::new();
    for comparison in comparisons {
        let mut row = vec![comparison.depth.to_string()];
        for &technique in Technique::ALL {
            row.push(comparison.nodes(technique).map_or("-".into(), grouped));
        }
        let depth = f64::from(comparison.depth);
        row.push(large_number(branching.powf(depth)));
        row.push(large_number(branching.powf(depth / 2.0)));
        rows.push(row);
    }
    Table::new(header, rows)
}

fn large_number(number: f64) -> String {
    if number < MAX_WRITTEN_OUT {
        grouped(number.round() as u64)
    } else {
        format!("{number:.1e}")
    }
}

/// The table, and how to read it.
pub(crate) fn techniques_page(board: &Board, comparisons: &[Comparison]) -> Document {
    let explanation = tr!(
        "Nodes to search this position to each depth. Each column adds one technique to the one \
         before; - is over {most}. b is the number of empty cells.",
        most = grouped(techniques::MAX_NODES)
    );
    vec![
        Block::Table(techniques_table(board, comparisons)),
        Block::Code(" ".into()),
        Block::Text(explanation),
    ]
}

pub(crate) fn techniques_json(comparisons: &[Comparison]) -> Value {
    let mut depths = Vec::new();
    for comparison in comparisons {
        let mut object = json!({"depth": comparison.depth});
        for &technique in Technique::ALL {
            object[technique.name()] = comparison.nodes(technique).into();
        }
        depths.push(object);
    }
    json!({"depths": depths})
}
