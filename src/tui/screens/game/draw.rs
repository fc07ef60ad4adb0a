//! The board's panel, the notes beside it, and the status line.

use super::state::{EngineMove, GameScreen};
use crate::adversarial::{Side, Value};
use crate::games::arena::Standing;
use crate::present::draw::Ink;
use crate::present::games::GameWording;
use crate::present::games::choice::{along_line, outlook};
use crate::present::games::play::ending;
use crate::present::words::counted;
use crate::session::games::Humans;
use crate::tui::views::game::{BoardView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

const MOVES_OF_LINE_SHOWN: usize = 6;

struct Areas {
    /// The largest boards do without one.
    border: Option<Rect>,
    board: Rect,
    notes: Rect,
}

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    fn areas(&self, area: Rect) -> Areas {
        let [left, notes] = paint::with_notes(area);
        let inside = paint::inside(left);
        let least = V::least_size(self.game.position());
        let has_border = inside.width >= least.width && inside.height >= least.height;
        Areas {
            border: has_border.then_some(left),
            board: if has_border { inside } else { left },
            notes,
        }
    }

    fn scene(&self) -> Scene<'_, G, V::Analysis> {
        Scene {
            game: self.game.position(),
            cursor: self.cursor,
            analysis: self.analysis.as_ref(),
        }
    }

    pub(super) fn cell_at(&self, place: Position, area: Rect) -> Option<usize> {
        V::cell_at(&self.scene(), place, self.areas(area).board)
    }

    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        let areas = self.areas(area);
        let title = self.game.position().title();
        let mut notes_title = title.as_str();
        if let Some(border) = areas.border {
            paint::panel(frame, border, &title);
            notes_title = "Game";
        }
        self.view.draw(&self.scene(), areas.board, frame);
        paint::notes(frame, areas.notes, notes_title, &self.notes());
    }

    fn notes(&self) -> Vec<Line> {
        let mut lines = self.player_notes(Side::Max);
        lines.extend(self.player_notes(Side::Min));
        lines.push(Line::default());
        lines.push(Line::plain(score::<G>(self.results())));
        lines.push(Line::new(Ink::Faint, V::legend(&self.scene())));
        lines.push(Line::default());
        if let Some(engine_move) = &self.last_engine_move
            && !self.game.is_reviewing()
        {
            lines.extend(engine_notes(engine_move));
        }
        lines.extend(V::analysis_notes(&self.scene()));
        lines
    }

    fn player_notes(&self, side: Side) -> Vec<Line> {
        let position = self.game.position();
        let is_to_move = position.side_to_move() == side && !position.is_over();
        let arrow = if is_to_move { '→' } else { ' ' };
        let name = G::side_name(side);
        if self.game.players.humans.play(side) {
            return vec![Line::new(Ink::Strong, format!("{arrow} {name}  you"))];
        }
        let computer = self.game.players.computer_for(side);
        vec![
            Line::new(Ink::Strong, format!("{arrow} {name}  {}", computer.name())),
            Line::new(Ink::Faint, G::player_summary(&computer)),
        ]
    }

    pub(super) fn status_line(&self) -> Line {
        let position = self.game.position();
        let humans = self.game.players.humans;
        if self.game.is_reviewing() {
            let done = self.game.moves_done();
            let all = self.game.moves_in_all();
            let text =
                format!("Reviewing move {done} of {all}. Press . to go on, or play from here.");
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
            Line::plain(format!("{side} to move."))
        } else if self.engine_is_due() {
            Line::plain(format!(
                "{side} to move. Press Space to let the engine move."
            ))
        } else {
            Line::plain(format!("Your move: you are {side}."))
        }
    }
}

/// `results` are MAX's.
fn score<G: GameWording>(results: Standing) -> String {
    format!(
        "Score: {max} {wins} · {min} {losses} · draws {draws}",
        max = G::side_name(Side::Max),
        min = G::side_name(Side::Min),
        wins = results.wins,
        losses = results.losses,
        draws = results.draws,
    )
}

fn engine_notes<G: GameWording>(EngineMove { position, choice }: &EngineMove<G>) -> Vec<Line> {
    let Some(chosen) = choice.chosen else {
        return Vec::new();
    };
    let played = format!(
        "{side} played {name}: {outlook}",
        side = G::side_name(position.side_to_move()),
        name = position.move_name(chosen),
        outlook = outlook(choice),
    );
    let nodes = counted(choice.nodes, "node");
    let effort = match choice.depth {
        Some(depth) => format!("{nodes}, depth {depth}"),
        None => nodes,
    };
    let mut lines = vec![Line::plain(played), Line::new(Ink::Faint, effort)];
    if choice.line.len() > 1 {
        let mut names = along_line(position, &choice.line, G::move_name);
        names.truncate(MOVES_OF_LINE_SHOWN);
        lines.push(Line::new(Ink::Faint, format!("Line: {}", names.join(" "))));
    }
    lines
}
