//! k in a row on its two screens. Small boards have marks in cells, and large ones stones on lines.

mod analysis;
mod marks;
mod pixels;
mod stones;

use super::game::{BoardView, Report, Scene};
use crate::adversarial::Side;
use crate::budget::{Budget, Limit};
use crate::games::Level;
use crate::games::mnk::{Board, Mark, techniques};
use crate::grid::Grid;
use crate::present::Document;
use crate::present::domains::mnk::techniques_page;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::session::games::GameInProgress;
use crate::tui::widgets::{Line, paint};
use analysis::Analysis;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use std::marker::PhantomData;

/// A board with a side this long is played with stones.
const LEAST_SIDE_FOR_STONES: usize = 8;
/// For the rows' numbers.
const LABEL_COLUMNS: usize = 3;
const DEEPEST_COMPARISON: u32 = 9;

type MnkScene<'a> = Scene<'a, Board, Analysis>;

/// What tells the two screens apart. Either can show any board.
pub(crate) trait Family: Default + 'static {
    const ID: &str;
    const TITLE: &str;
    const BOARDS: &[&str];
    const LEVEL: Level;
    const HAS_STONES: bool;
}

#[derive(Default)]
pub(crate) struct TicTacToe;

impl Family for TicTacToe {
    const ID: &str = "Tic-tac-toe";
    const TITLE: &str = "Tic-tac-toe";
    const BOARDS: &[&str] = &["tictactoe", "4x4", "5x5"];
    const LEVEL: Level = Level::Full;
    const HAS_STONES: bool = false;
}

#[derive(Default)]
pub(crate) struct Gomoku;

impl Family for Gomoku {
    const ID: &str = "Gomoku";
    const TITLE: &str = "Gomoku";
    const BOARDS: &[&str] = &["gomoku", "machinarium", "19x19"];
    const LEVEL: Level = Level::Casual;
    const HAS_STONES: bool = true;
}

#[derive(Default)]
pub(crate) struct KInARowView<F>(PhantomData<F>);

impl<F: Family> BoardView<Board> for KInARowView<F> {
    type Analysis = Analysis;

    const ID: &str = F::ID;
    const TITLE: &str = F::TITLE;
    const BOARDS: &[&str] = F::BOARDS;
    const LEVEL: Level = F::LEVEL;
    const RECORD_NAME: &str = "game.psq";
    const PICK_LABEL: &str = deferred!("place");
    const DIGIT_LABEL: &str = deferred!("type row,column");

    fn is_screen_for(board: &Board) -> bool {
        has_stones(board) == F::HAS_STONES
    }

    fn grid(board: &Board) -> Grid {
        board.variant.grid
    }

    fn pick(&mut self, _: &Board, cell: usize) -> Option<usize> {
        Some(cell)
    }

    fn cell_of(_: &Board, cell: usize) -> usize {
        cell
    }

    fn least_size(board: &Board) -> Size {
        let grid = board.variant.grid;
        if has_stones(board) {
            stones::Layout::smallest(grid).size()
        } else {
            marks::Layout::smallest(grid).size()
        }
    }

    fn draw(&self, scene: &MnkScene, area: Rect, frame: &mut Buffer) {
        paint::picture(frame, area, &picture(scene, area));
    }

    fn cell_at(scene: &MnkScene, place: Position, area: Rect) -> Option<usize> {
        let (x, y) = paint::locate(area, &picture(scene, area), place)?;
        let grid = scene.game.variant.grid;
        if has_stones(scene.game) {
            stones::Layout::fitting(grid, area).cell_at(x, y)
        } else {
            marks::Layout::fitting(grid, area).cell_at(x, y)
        }
    }

    fn piece(board: &Board, side: Side) -> Line {
        let mark = Mark::of(side);
        let ink = Ink::Colour(hue(mark));
        if has_stones(board) {
            Line::new(ink, format!("{} {mark}", stones::sign(mark)))
        } else {
            Line::new(ink, mark)
        }
    }

    fn aim(board: &Board) -> String {
        let k = board.variant.k;
        if board.variant.exact {
            tr!("Get exactly {k} in a row: across, down or diagonally.", k)
        } else {
            tr!("Get {k} in a row: across, down or diagonally.", k)
        }
    }

    fn legend(scene: &MnkScene) -> String {
        tr!("Cursor {}", scene.game.variant.cell_name(scene.cursor))
    }

    fn analyse(game: &GameInProgress<Board>, budget: &Budget) -> Result<Analysis, Limit> {
        Analysis::of(game, budget)
    }

    fn analysis_notes(scene: &MnkScene) -> Vec<Line> {
        match scene.analysis {
            Some(analysis) => analysis.notes(scene.game, scene.cursor),
            None => Vec::new(),
        }
    }

    fn reports() -> Vec<Report<Board>> {
        vec![Report {
            key: 'c',
            label: phrase!("techniques"),
            description: phrase!("count the nodes that each technique saves"),
            activity: phrase!("Counting"),
            title: phrase!("What each technique saves"),
            write: compare_techniques,
        }]
    }
}

fn compare_techniques(board: &Board, budget: &Budget) -> Result<Document, Limit> {
    let comparisons = techniques::compare(board, DEEPEST_COMPARISON, budget)?;
    Ok(techniques_page(board, &comparisons))
}

fn has_stones(board: &Board) -> bool {
    let grid = board.variant.grid;
    grid.rows.max(grid.columns) >= LEAST_SIDE_FOR_STONES
}

fn picture(scene: &MnkScene, area: Rect) -> Canvas {
    if has_stones(scene.game) {
        stones::picture(scene, area)
    } else {
        marks::picture(scene, area)
    }
}

fn hue(mark: Mark) -> Hue {
    match mark {
        Mark::X => Hue::Cyan,
        Mark::O => Hue::Red,
    }
}

/// The two ends of the winning row, the upper or left one first.
fn ends_of_winning_line(board: &Board) -> Option<[usize; 2]> {
    let line = board.winning_line();
    Some([*line.iter().min()?, *line.iter().max()?])
}
