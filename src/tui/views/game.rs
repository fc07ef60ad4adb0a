//! What a board game gives the game screen: its picture, and the moves that a cursor makes.

use crate::adversarial::Side;
use crate::budget::{Budget, Limit};
use crate::games::Level;
use crate::grid::Grid;
use crate::present::Document;
use crate::present::draw::Ink;
use crate::present::games::GameWording;
use crate::session::games::GameInProgress;
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

/// All that there is to draw on the board.
pub(crate) struct Scene<'a, G, Analysis> {
    pub game: &'a G,
    /// A cell of the view's grid.
    pub cursor: usize,
    /// It does not while the arrows are in the list of opponents.
    pub shows_cursor: bool,
    /// The terminal shows only ASCII, so pieces must be letters.
    pub is_ascii: bool,
    /// There once the user has asked for it and it is ready.
    pub analysis: Option<&'a Analysis>,
}

/// A page about the position, which a key of the game's own opens.
pub(crate) struct Report<G> {
    pub key: char,
    pub label: &'static str,
    pub description: &'static str,
    /// What the status line says meanwhile.
    pub activity: &'static str,
    pub title: &'static str,
    pub write: fn(&G, &Budget) -> Result<Document, Limit>,
}

/// A view's own state is a move that is half made, such as a piece that was picked up. It starts
/// afresh whenever the position changes.
pub(crate) trait BoardView<G: GameWording>: Default + 'static {
    /// What the analysis key shows.
    type Analysis: Send;

    /// The screen's name in the state file, which never changes.
    const ID: &'static str;
    const TITLE: &'static str;
    /// The boards that it offers. It starts on the first, or on the game's usual one.
    const BOARDS: &'static [&'static str] = G::BOARDS;
    /// The computer's level at the start.
    const LEVEL: Level = Level::Full;
    /// The file name that saving suggests.
    const RECORD_NAME: &'static str;
    /// What Enter does, for the help.
    const PICK_LABEL: &'static str;
    /// What a digit begins to type, for the help.
    const DIGIT_LABEL: &'static str = deferred!("type a move");

    /// Whether a game from the command line opens here, for a game with several screens.
    fn is_screen_for(_game: &G) -> bool {
        true
    }

    /// The cells that the cursor goes over.
    fn grid(game: &G) -> Grid;

    /// Where the cursor is when a game opens.
    fn first_cell(game: &G) -> usize {
        Self::grid(game).centre()
    }

    /// Takes Enter or a click on a cell, and gives the move if that completes one.
    fn pick(&mut self, game: &G, cell: usize) -> Option<G::Move>;

    /// Refuses a cell that takes no part in the game.
    fn check_cell(_cell: usize) -> crate::notation::Result<()> {
        Ok(())
    }

    /// Whether Esc has a piece to put back.
    fn has_half_made_move(&self) -> bool {
        false
    }

    /// Where the cursor goes to show a move.
    fn cell_of(game: &G, chosen: G::Move) -> usize;

    /// Makes all but the last pick of a move, so that Enter on its cell would play it.
    fn begin_move(&mut self, _game: &G, _chosen: G::Move) {}

    /// The room that the whole board needs.
    fn least_size(game: &G) -> Size;

    fn draw(&self, scene: &Scene<G, Self::Analysis>, area: Rect, frame: &mut Buffer);

    /// The cell under a click, when the board is drawn in `area`.
    fn cell_at(scene: &Scene<G, Self::Analysis>, place: Position, area: Rect) -> Option<usize>;

    /// A side's name, in the colour of its pieces.
    fn piece(_game: &G, side: Side) -> Line {
        Line::new(Ink::Strong, G::side_name(side))
    }

    /// A sentence on how to win, for a newcomer.
    fn aim(game: &G) -> String;

    /// A few words on where the cursor is, for the board's title.
    fn legend(scene: &Scene<G, Self::Analysis>) -> String;

    /// Studies a position that is not over. It runs as a job.
    fn analyse(game: &GameInProgress<G>, budget: &Budget) -> Result<Self::Analysis, Limit>;

    /// What the notes beside the board say of the analysis.
    fn analysis_notes(scene: &Scene<G, Self::Analysis>) -> Vec<Line>;

    /// The analysis as a line for each move. It takes the place of the list of opponents.
    fn move_list(&self, _scene: &Scene<G, Self::Analysis>) -> Option<Vec<Line>> {
        None
    }

    fn reports() -> Vec<Report<G>> {
        Vec::new()
    }
}
