//! Xiangqi on the game screen: a piece is picked up, and then put down.

pub(crate) mod layers;
pub(crate) mod picture;
mod values;

use crate::adversarial::Side;
use crate::budget::{Budget, Limit};
use crate::games::xiangqi::engine::{Appraisal, appraise};
use crate::games::xiangqi::geometry::Point;
use crate::games::xiangqi::mate::{Attack, shortest_mate};
use crate::games::xiangqi::piece::{BLACK, RED, side_name};
use crate::games::xiangqi::{Classic, Move, Xiangqi};
use crate::games::{BoardGame, Level};
use crate::grid::Grid;
use crate::present::Document;
use crate::present::domains::xiangqi::board::Board;
use crate::present::domains::xiangqi::classic_lesson;
use crate::present::domains::xiangqi::mate::MateAnswer;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::session::games::GameInProgress;
use crate::tui::views::game::{BoardView, Report, Scene};
use crate::tui::widgets::Line;
use picture::{cell_of, point_of};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

/// How far the screen's search for a mate goes, in the attacker's moves.
const LONGEST_MATE_SOUGHT: u8 = 20;

#[derive(Default)]
pub(crate) struct XiangqiView {
    /// The piece that was picked up.
    held: Option<Point>,
}

impl XiangqiView {
    pub fn held(&self) -> Option<Point> {
        self.held
    }

    fn mark_moves(&self, scene: &Scene<Xiangqi, Appraisal>, board: Board, canvas: &mut Canvas) {
        let position = scene.game.position();
        let Some(held) = self.held else {
            if let Some(best) = scene.analysis.and_then(values::best_move) {
                board.bracket(canvas, best.from, ["»", "«"], Ink::Good);
            }
            return;
        };
        for chosen in position.legal_moves() {
            if chosen.from == held {
                let Line { ink, text } = values::mark(scene.analysis, chosen);
                match position.at(chosen.to) {
                    Some(_) => board.bracket(canvas, chosen.to, ["●", "●"], ink),
                    None => board.label(canvas, chosen.to, &text, ink),
                }
            }
        }
        board.bracket(canvas, held, ["«", "»"], Ink::Current);
    }
}

impl BoardView<Xiangqi> for XiangqiView {
    type Analysis = Appraisal;

    const ID: &str = "xiangqi";
    const TITLE: &str = "Xiangqi";
    const LEVEL: Level = Level::Casual;
    const RECORD_NAME: &str = "game.pgn";
    const PICK_LABEL: &str = deferred!("pick or put");

    fn grid(_: &Xiangqi) -> Grid {
        picture::GRID
    }

    /// A move that breaks a rule is given too, so that the refusal can say which.
    fn pick(&mut self, game: &Xiangqi, cell: usize) -> Option<Move> {
        let point = point_of(cell);
        let is_own = game.position().points_of_side(game.side_to_move()) & point.bit() != 0;
        if is_own {
            self.held = Some(point).filter(|_| self.held != Some(point));
            return None;
        }
        Some(Move {
            from: self.held.unwrap_or(point),
            to: point,
        })
    }

    fn has_half_made_move(&self) -> bool {
        self.held.is_some()
    }

    fn cell_of(_: &Xiangqi, chosen: Move) -> usize {
        cell_of(chosen.to)
    }

    fn begin_move(&mut self, _: &Xiangqi, chosen: Move) {
        self.held = Some(chosen.from);
    }

    fn least_size(_: &Xiangqi) -> Size {
        picture::least_size()
    }

    fn draw(&self, scene: &Scene<Xiangqi, Appraisal>, area: Rect, frame: &mut Buffer) {
        let position = scene.game.position();
        let board = picture::fitted(area, scene.is_ascii);
        let mut canvas = board.draw(position);
        if let Some(&last) = scene.game.played().last() {
            picture::mark_move(board, &mut canvas, position, last);
        }
        if position.is_in_check() {
            board.bracket(
                &mut canvas,
                position.king(position.to_move()),
                ["!", "!"],
                Ink::Bad,
            );
        }
        self.mark_moves(scene, board, &mut canvas);
        let cursor = point_of(scene.cursor);
        if scene.shows_cursor && !scene.game.is_over() {
            picture::mark_cursor(board, &mut canvas, cursor);
        }
        picture::paint(frame, area, board, &canvas, cursor);
    }

    fn cell_at(scene: &Scene<Xiangqi, Appraisal>, place: Position, area: Rect) -> Option<usize> {
        picture::point_at(place, area, point_of(scene.cursor)).map(cell_of)
    }

    fn piece(_: &Xiangqi, side: Side) -> Line {
        let ink = match side {
            RED => Ink::Colour(Hue::Red),
            BLACK => Ink::Strong,
        };
        Line::new(ink, side_name(side))
    }

    fn aim(game: &Xiangqi) -> String {
        let classic = Classic::with_fen(&game.at_start().to_string());
        let usual = phrase!("Leave the other side with no legal move. c offers classic endings.");
        classic.map_or(usual, classic_lesson).to_owned()
    }

    fn legend(scene: &Scene<Xiangqi, Appraisal>) -> String {
        let point = point_of(scene.cursor);
        match scene.game.position().at(point) {
            Some(piece) => format!("{point} {}", piece.name()),
            None => point.to_string(),
        }
    }

    fn analyse(game: &GameInProgress<Xiangqi>, budget: &Budget) -> Result<Appraisal, Limit> {
        appraise(game.position(), budget)
    }

    fn analysis_notes(scene: &Scene<Xiangqi, Appraisal>) -> Vec<Line> {
        values::notes(scene)
    }

    fn move_list(&self, scene: &Scene<Xiangqi, Appraisal>) -> Option<Vec<Line>> {
        let aimed_at = self.held.map(|from| Move {
            from,
            to: point_of(scene.cursor),
        });
        Some(values::list(
            scene.game.position(),
            scene.analysis?,
            aimed_at,
        ))
    }

    fn reports() -> Vec<Report<Xiangqi>> {
        vec![Report {
            key: 'm',
            label: phrase!("mate"),
            description: phrase!("look for a mate by checks"),
            activity: phrase!("Looking for a mate"),
            title: phrase!("Mate by checks"),
            write: mate_by_checks,
        }]
    }
}

fn mate_by_checks(game: &Xiangqi, budget: &Budget) -> Result<Document, Limit> {
    let position = game.position();
    let attack = Attack::ChecksOnly;
    let answer = MateAnswer {
        position,
        attack,
        search: shortest_mate(position, attack, LONGEST_MATE_SOUGHT, budget),
    };
    Ok(answer.document())
}
