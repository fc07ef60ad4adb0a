//! What the analysis writes on the empty cells of k in a row.

use crate::adversarial::Value;
use crate::budget::{Budget, Limit, Meter};
use crate::games::mnk::techniques::{self, Technique};
use crate::games::mnk::{Board, EngineKind, greedy};
use crate::games::study::{self, MoveValue};
use crate::present::draw::Ink;
use crate::present::games::choice::verdict;
use crate::present::words::grouped;
use crate::session::games::GameInProgress;
use crate::tui::widgets::Line;

/// With more empty cells than this, each move's value would take too long to find.
const MAX_EMPTY_FOR_VALUES: usize = 16;
/// The columns that a cell needs for a value's plies, for greedy's score, and for words.
const WIDTH_FOR_PLIES: usize = 4;
const WIDTH_FOR_SCORE: usize = 8;
const WIDTH_FOR_WORDS: usize = 10;
const LEAST_SCORE_SHOWN: i64 = 10;

pub(crate) enum Analysis {
    Values {
        moves: Vec<MoveValue<usize>>,
        /// To read the position to its end; `None` past the limits.
        minimax_nodes: Option<u64>,
        alphabeta_nodes: Option<u64>,
    },
    /// Greedy's score for each cell that is empty.
    HeatMap(Vec<Option<i64>>),
}

impl Analysis {
    pub(super) fn of(game: &GameInProgress<Board>, budget: &Budget) -> Result<Self, Limit> {
        let board = game.position();
        let plays_greedy = game.players.computer.engine == EngineKind::Greedy;
        if plays_greedy || board.empty_count() > MAX_EMPTY_FOR_VALUES {
            let mut scores = vec![None; board.cells.len()];
            for cell in board.empty_cells() {
                scores[cell] = Some(greedy::score(board, cell));
            }
            return Ok(Self::HeatMap(scores));
        }
        Ok(Self::Values {
            moves: study::move_values(board, budget)?,
            minimax_nodes: nodes_to_the_end(Technique::Minimax, board, budget),
            alphabeta_nodes: nodes_to_the_end(Technique::AlphaBeta, board, budget),
        })
    }

    /// What it writes in an empty cell that is `width` columns wide.
    pub(super) fn label(&self, cell: usize, width: usize) -> Option<Line> {
        match self {
            Self::Values { moves, .. } => {
                let found = moves.iter().find(|value| value.chosen == cell)?;
                Some(value_label(found, width))
            }
            Self::HeatMap(scores) => heat_label(scores[cell]?, width),
        }
    }

    pub(super) fn notes(&self, board: &Board, cursor: usize) -> Vec<Line> {
        let side = board.turn;
        let most = grouped(techniques::MAX_NODES);
        let texts = match self {
            Self::Values {
                minimax_nodes,
                alphabeta_nodes,
                ..
            } => vec![
                tr!(
                    "Each cell shows where it leads for {side}, in plies, with best play.",
                    side
                ),
                match minimax_nodes.map(grouped) {
                    Some(nodes) => tr!("Minimax needs {nodes} nodes", nodes),
                    None => tr!("Minimax needs over {most} nodes", most),
                },
                match alphabeta_nodes.map(grouped) {
                    Some(nodes) => tr!("α-β needs {nodes} nodes", nodes),
                    None => tr!("α-β needs over {most} nodes", most),
                },
            ],
            Self::HeatMap(scores) => vec![
                tr!(
                    "Greedy's heat map for {side}: hotter cells make or block longer rows.",
                    side
                ),
                match scores[cursor] {
                    Some(score) => tr!("Here: {}.", grouped(score as u64)),
                    None => tr!("Here: taken."),
                },
            ],
        };
        let lines = texts.into_iter().map(|text| Line::new(Ink::Waiting, text));
        lines.collect()
    }
}

fn nodes_to_the_end(technique: Technique, board: &Board, budget: &Budget) -> Option<u64> {
    let mut meter = Meter::start(&Budget {
        nodes: Some(techniques::MAX_NODES),
        ..budget.clone()
    });
    technique.nodes(board, None, &mut meter).ok()?
}

fn value_label(found: &MoveValue<usize>, width: usize) -> Line {
    let letter = match found.value {
        Value::Win => Line::new(Ink::Good, phrase!("short for a win" => "W")),
        Value::Draw => Line::new(Ink::Plain, "="),
        Value::Loss => Line::new(Ink::Bad, phrase!("short for a loss" => "L")),
        Value::Unknown => Line::new(Ink::Faint, "?"),
    };
    let words = verdict(found.value, found.plies);
    if width >= WIDTH_FOR_WORDS && crate::text::width(&words) < width {
        return Line::new(letter.ink, words);
    }
    match found.plies {
        Some(plies) if width >= WIDTH_FOR_PLIES => {
            Line::new(letter.ink, format!("{}{plies}", letter.text))
        }
        _ => letter,
    }
}

/// The heat is one digit, which rises by two for each tenfold score.
fn heat_label(score: i64, width: usize) -> Option<Line> {
    if score < LEAST_SCORE_SHOWN {
        return None;
    }
    let heat = (2.0 * (score as f64).log10()).min(9.0) as i64;
    let ink = match heat {
        ..4 => Ink::Faint,
        4..6 => Ink::Plain,
        6..8 => Ink::Done,
        8.. => Ink::Good,
    };
    let shown = if width >= WIDTH_FOR_SCORE {
        score
    } else {
        heat
    };
    Some(Line::new(ink, shown))
}
