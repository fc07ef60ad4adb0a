//! k in a row as a [`BoardGame`].

use super::board::{Board, Mark, OpenLines};
use super::engine::{self, EngineKind};
use super::gomocup::Manager;
use super::gomoku::openings;
use super::notation::{Options, Origin};
use super::variant::Preset;
use super::{Choice, psq};
use crate::adversarial::{Evaluator, Game, Score, Side};
use crate::budget::{Budget, Limit};
use crate::games::external::External;
use crate::games::{BoardGame, Player};
use crate::notation::Result;
use crate::random::Random;
use std::path::Path;

/// An opening's marks lie within this many rows and columns of the centre.
const OPENING_REACH: usize = 3;

impl BoardGame for Board {
    type EngineKind = EngineKind;
    type Options = Options;
    type Notation = Origin;

    const MCTS: EngineKind = EngineKind::Mcts;
    const START: &str = "tictactoe";
    const MATCH_START: &str = "gomoku";
    const BOARDS: &[&str] = &Preset::NAMES;
    const RECORD_EXTENSION: &str = "psq";

    fn side_name(side: Side) -> &'static str {
        match Mark::of(side) {
            Mark::X => phrase!("a side in a game" => "X"),
            Mark::O => phrase!("a side in a game" => "O"),
        }
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        Ok(Self::reading(text, options)?.problem)
    }

    fn options(&self) -> Options {
        Options {
            k: Some(self.variant.k),
            exact: self.variant.exact,
            ..Options::default()
        }
    }

    fn board_name(&self) -> String {
        match Preset::of(self.variant) {
            Some(preset) => preset.name.to_owned(),
            None => self.variant.grid.to_string(),
        }
    }

    /// Each board has its own k.
    fn read_next_board(&self, text: &str) -> Result<Self> {
        let k = Preset::named(text.trim()).map(|preset| preset.k);
        Self::parse(text, k, self.variant.exact)
    }

    /// The marks say who moves, unless they are equal and it is O.
    fn plain_form(&self) -> String {
        let rows = self.rows().map(|row| row + "\n");
        let is_level = self.cells_of(Mark::X).count() == self.cells_of(Mark::O).count();
        let turn = if is_level && self.turn == Mark::O {
            "turn: O\n"
        } else {
            ""
        };
        // On one line of its own, a row of nine would be tic-tac-toe.
        if self.variant.grid.rows == 1 {
            return format!("{self}/\n{turn}");
        }
        rows.collect::<String>() + turn
    }

    fn played(&self) -> &[usize] {
        &self.history
    }

    fn record(&self, players: Option<[&str; 2]>) -> String {
        psq::write(&self.at_start(), &self.history, players)
    }

    fn read_move(&self, text: &str, origin: &Origin) -> Result<usize> {
        self.read_cell(text, *origin)
    }

    fn move_name(&self, cell: usize) -> String {
        self.variant.cell_name(cell)
    }

    fn check_move(&self, cell: usize) -> Result<()> {
        self.check_empty(cell)
    }

    fn think(
        &self,
        player: &Player<EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice, Limit> {
        engine::choose(self, player, budget)
    }

    fn estimate(&self) -> Score {
        OpenLines.evaluate(self)
    }

    /// A balanced opening in gomoku. Otherwise three marks near the centre in five in a row, and one
    /// in shorter games. A position that was set up is its own opening.
    fn play_opening(&mut self, random: &mut Random) {
        if self.empty_count() < self.cells.len() {
            return;
        }
        let cells = openings::balanced(self, random);
        for cell in cells.unwrap_or_else(|| central_opening(self, random)) {
            self.play(cell);
        }
    }

    fn symmetric_key(&self) -> u64 {
        self.least_image_key()
    }

    fn external_player(&self, program: &Path) -> Result<Box<dyn External<Self>>> {
        Ok(Box::new(Manager::new(program, self.variant)?))
    }
}

fn central_opening(board: &Board, random: &mut Random) -> Vec<usize> {
    let grid = board.variant.grid;
    let (centre_row, centre_column) = grid.place(grid.centre());
    let is_central = |cell: &usize| {
        let (row, column) = grid.place(*cell);
        let reach = row.abs_diff(centre_row).max(column.abs_diff(centre_column));
        reach <= OPENING_REACH
    };
    let mut cells: Vec<usize> = board.empty_cells().filter(is_central).collect();
    random.shuffle(&mut cells);
    cells.truncate(if board.variant.k >= 5 { 3 } else { 1 });
    cells
}
