//! Where the panels go, the board's panel, and the status line.

use super::opponents;
use super::state::{Focus, GameScreen};
use crate::adversarial::Value;
use crate::present::draw::Ink;
use crate::present::games::GameWording;
use crate::present::games::play::ending;
use crate::session::games::{Humans, Opponent};
use crate::tui::views::game::{BoardView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};

struct Areas {
    /// The largest boards do without one.
    border: Option<Rect>,
    board: Rect,
    opponents: Rect,
    notes: Rect,
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    fn areas(&self, area: Rect) -> Areas {
        let [left, right] = paint::with_notes(area);
        let inside = paint::inside(left);
        let least = V::least_size(self.game.position());
        let has_border = inside.width >= least.width && inside.height >= least.height;
        let list_height = Constraint::Length(opponents::height(right));
        let [opponents, notes] = Layout::vertical([list_height, Constraint::Fill(1)]).areas(right);
        Areas {
            border: has_border.then_some(left),
            board: if has_border { inside } else { left },
            opponents,
            notes,
        }
    }

    pub(super) fn scene(&self) -> Scene<'_, G, V::Analysis> {
        Scene {
            game: self.game.position(),
            cursor: self.cursor,
            shows_cursor: self.focus == Focus::Board,
            is_ascii: self.is_ascii,
            analysis: self.analysis.as_ref(),
        }
    }

    pub(super) fn cell_at(&self, place: Position, area: Rect) -> Option<usize> {
        V::cell_at(&self.scene(), place, self.areas(area).board)
    }

    pub(super) fn opponent_at(&self, place: Position, area: Rect) -> Option<Opponent> {
        if self.move_list().is_some() {
            return None;
        }
        opponents::at(place, self.areas(area).opponents)
    }

    fn move_list(&self) -> Option<Vec<Line>> {
        let lines = self.view.move_list(&self.scene());
        lines.filter(|_| self.focus == Focus::Board)
    }

    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        let areas = self.areas(area);
        let scene = self.scene();
        if let Some(border) = areas.border {
            let title = format!("{} · {}", scene.game.title(), V::legend(&scene));
            paint::panel(frame, border, &title);
        }
        self.view.draw(&scene, areas.board, frame);
        match self.move_list() {
            Some(lines) => {
                let inside =
                    paint::panel(frame, areas.opponents, phrase!("What each move is worth"));
                for (row, line) in lines.iter().enumerate() {
                    paint::line(frame, inside, row, line.ink, &line.text);
                }
            }
            None => opponents::draw(&self.game.players, self.focus, areas.opponents, frame),
        }
        self.draw_notes(areas.notes, frame);
    }

    pub(super) fn status_line(&self) -> Line {
        let position = self.game.position();
        let humans = self.game.players.humans;
        if self.game.is_reviewing() {
            let done = self.game.moves_done();
            let all = self.game.moves_in_all();
            let text = tr!(
                "Reviewing move {done} of {all}. Press . to go on, or play from here.",
                done,
                all
            );
            return Line::new(Ink::Waiting, text);
        }
        if let Some(outcome) = position.outcome() {
            let ink = match humans {
                Humans::Only(side) if Value::of(outcome, side) == Value::Loss => Ink::Bad,
                _ => Ink::Good,
            };
            return Line::new(ink, ending(position));
        }
        let side = G::side_name(position.side_to_move());
        if self.beat.is_running || humans == Humans::Both {
            Line::plain(tr!("{side} to move.", side))
        } else if self.engine_is_due() {
            Line::plain(tr!(
                "{side} to move. Press Enter to let the engine move.",
                side
            ))
        } else {
            Line::plain(tr!("Your move: you are {side}.", side))
        }
    }
}
