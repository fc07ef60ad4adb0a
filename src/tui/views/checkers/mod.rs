//! Checkers on the game screen: a piece is picked up, and then taken to each landing square.

mod picture;
pub(crate) mod training;

use crate::adversarial::{Choice, Game, Side};
use crate::budget::{Budget, Limit};
use crate::games::checkers::analysis::appraise;
use crate::games::checkers::squares::{BLACK, Square, WHITE, each, side_name};
use crate::games::checkers::{Checkers, Move, Position, unsigned_if_zero};
use crate::games::{BoardGame, Level};
use crate::grid::Grid;
use crate::present::domains::checkers::learning::explanation;
use crate::present::draw::{Hue, Ink};
use crate::present::games::choice::verdict;
use crate::session::games::GameInProgress;
use crate::tui::views::game::{BoardView, Report, Scene};
use crate::tui::widgets::{Line, paint};
use picture::{Picture, cell_of, square_of};
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect, Size};

/// Every move with its value, the best first.
type Appraisal = Vec<Choice<Move>>;

#[derive(Default)]
pub(crate) struct CheckersView {
    /// The square of the piece in hand, and those that it has jumped to so far.
    route: Vec<Square>,
}

impl CheckersView {
    pub fn is_jumping(&self) -> bool {
        self.route.len() > 1
    }

    /// The legal moves that go on from the route so far.
    fn continuations(&self, game: &Checkers) -> Vec<Move> {
        let mut moves = game.legal_moves();
        moves.retain(|chosen| chosen.route().starts_with(&self.route));
        moves
    }

    /// The position with the piece in hand where it has got to.
    fn shown(&self, position: &Position) -> Position {
        let mut shown = *position;
        if let [first, .., last] = self.route[..] {
            let ends = first.bit() ^ last.bit();
            shown.own ^= ends;
            if shown.kings & first.bit() != 0 {
                shown.kings ^= ends;
            }
        }
        shown
    }

    fn mark_choices(&self, game: &Checkers, picture: &mut Picture) {
        let Some(&held) = self.route.last() else {
            for square in each(game.position().capturers()) {
                picture.bracket(square, ["!", "!"], Hue::Yellow);
            }
            return;
        };
        for jump in self.route.windows(2) {
            let row = jump[0].row().midpoint(jump[1].row());
            let column = jump[0].column().midpoint(jump[1].column());
            if let Some(jumped) = Square::at(row, column) {
                picture.label(jumped, " x ", Hue::Yellow);
            }
        }
        for chosen in self.continuations(game) {
            picture.label(chosen.route()[self.route.len()], " * ", Hue::Green);
        }
        picture.bracket(held, ["«", "»"], Hue::Green);
    }
}

impl BoardView<Checkers> for CheckersView {
    type Analysis = Appraisal;

    const ID: &str = "checkers";
    const TITLE: &str = "Checkers";
    const LEVEL: Level = Level::Casual;
    const RECORD_NAME: &str = "game.pdn";
    const PICK_LABEL: &str = deferred!("pick or put");

    fn grid(_: &Checkers) -> Grid {
        picture::GRID
    }

    /// A piece that can move, since the centre is a light square.
    fn first_cell(game: &Checkers) -> usize {
        let first_move = game.legal_moves().into_iter().next();
        cell_of(first_move.map_or(Square::nth(0), |chosen| chosen.from))
    }

    fn check_cell(cell: usize) -> crate::notation::Result<()> {
        if square_of(cell).is_none() {
            crate::notation::bail!("pieces stand only on the numbered squares");
        }
        Ok(())
    }

    /// A move that breaks a rule is given too, so that the refusal can say which.
    fn pick(&mut self, game: &Checkers, cell: usize) -> Option<Move> {
        let square = square_of(cell)?;
        let position = game.position();
        let step = self.route.len();
        let mut moves = self.continuations(game).into_iter();
        if let Some(chosen) = moves.find(|chosen| chosen.route()[step] == square) {
            if chosen.route().len() == step + 1 {
                return Some(chosen);
            }
            self.route.push(square);
            return None;
        }
        let may_be_held = match position.capturers() {
            0 => position.own,
            capturers => capturers,
        };
        if !self.is_jumping() && may_be_held & square.bit() != 0 {
            let is_put_back = self.route == [square];
            self.route = if is_put_back { vec![] } else { vec![square] };
            return None;
        }
        let from = self.route.first().copied().unwrap_or(square);
        Some(Move::plain(from, square))
    }

    fn has_half_made_move(&self) -> bool {
        !self.route.is_empty()
    }

    fn cell_of(_: &Checkers, chosen: Move) -> usize {
        cell_of(chosen.to)
    }

    fn least_size(_: &Checkers) -> Size {
        picture::LEAST_SIZE
    }

    fn draw(&self, scene: &Scene<Checkers, Appraisal>, area: Rect, frame: &mut Buffer) {
        let mut picture = Picture::fitted(area);
        if let Some(last) = scene.game.played().last() {
            for square in each(last.captured) {
                picture.label(square, " x ", Hue::Cyan);
            }
            for square in last.route() {
                picture.bracket(square, ["·", "·"], Hue::Cyan);
            }
        }
        let shown = self.shown(scene.game.position());
        for square in each(shown.own | shown.other) {
            picture.put_piece(&shown, square, scene.is_ascii);
        }
        if !scene.game.is_over() {
            self.mark_choices(scene.game, &mut picture);
            if scene.shows_cursor {
                picture.surround(scene.cursor, ["[", "]"], paint::FOCUSED);
            }
        }
        paint::picture(frame, area, picture.canvas());
    }

    fn cell_at(
        _: &Scene<Checkers, Appraisal>,
        place: layout::Position,
        area: Rect,
    ) -> Option<usize> {
        Picture::fitted(area).cell_at(place, area)
    }

    fn piece(_: &Checkers, side: Side) -> Line {
        let ink = match side {
            BLACK => Ink::Colour(Hue::Red),
            WHITE => Ink::Strong,
        };
        Line::new(ink, side_name(side))
    }

    fn aim(_: &Checkers) -> String {
        phrase!("Take or block every piece. If you can capture, you must.").into()
    }

    fn legend(scene: &Scene<Checkers, Appraisal>) -> String {
        match square_of(scene.cursor) {
            Some(square) => tr!("square {square}", square),
            None => phrase!("light square").into(),
        }
    }

    fn analyse(game: &GameInProgress<Checkers>, budget: &Budget) -> Result<Appraisal, Limit> {
        appraise(game.position(), budget)
    }

    fn analysis_notes(scene: &Scene<Checkers, Appraisal>) -> Vec<Line> {
        let game = scene.game;
        let side = side_name(game.side_to_move());
        let points = unsigned_if_zero(game.evaluation.weights().value(game.position()), 0);
        vec![
            Line::plain(tr!(
                "With no search, {side} has {points} points.",
                side,
                points = format!("{points:+.0}")
            )),
            Line::new(Ink::Faint, phrase!("e explains that, feature by feature.")),
        ]
    }

    fn move_list(&self, scene: &Scene<Checkers, Appraisal>) -> Option<Vec<Line>> {
        let mut lines = Vec::new();
        for choice in scene.analysis? {
            let worth = match choice.score {
                Some(score) => format!("{score:+}"),
                None => verdict(choice.value, choice.plies),
            };
            let ink = if lines.is_empty() {
                Ink::Good
            } else {
                Ink::Plain
            };
            lines.push(Line::new(ink, format!(" {:<12} {worth}", choice.chosen?)));
        }
        Some(lines)
    }

    fn reports() -> Vec<Report<Checkers>> {
        vec![Report {
            key: 'e',
            label: phrase!("explain"),
            description: phrase!("explain the position's value, feature by feature"),
            activity: phrase!("Adding up"),
            title: phrase!("The position's value"),
            write: |game, _| Ok(explanation(game)),
        }]
    }
}
