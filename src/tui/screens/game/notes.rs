//! Beside the board: the players with their score, what the engine thought, and the moves.

use super::state::{EngineMove, GameScreen};
use crate::adversarial::Side;
use crate::games::Level;
use crate::present::draw::Ink;
use crate::present::games::choice::{Viewpoint, along_line, forecast};
use crate::present::games::record::rounds;
use crate::present::games::{GameWording, level_name};
use crate::session::games::Humans;
use crate::text::{padded, width};
use crate::tui::views::game::BoardView;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const MOVES_OF_LINE_SHOWN: usize = 6;
const PLAYER_ROWS: u16 = 2;
const PLAYER_NAME_WIDTH: usize = 12;
/// From this height on, the moves have a panel of their own.
const HEIGHT_FOR_TWO_PANELS: u16 = 20;
const GAME_PANEL_HEIGHT: u16 = 10;
const GAP_BETWEEN_ROUNDS: usize = 2;

impl<G: GameWording, V: BoardView<G>> GameScreen<G, V> {
    pub(super) fn draw_notes(&self, area: Rect, frame: &mut Buffer) {
        if area.height < HEIGHT_FOR_TWO_PANELS {
            let rest = self.draw_game_panel(area, frame);
            return self.draw_moves(rest, frame);
        }
        let [game, moves] = paint::above(area, area.height - GAME_PANEL_HEIGHT);
        self.draw_game_panel(game, frame);
        let inside = paint::indented(paint::panel(
            frame,
            moves,
            phrase!("a game's record" => "Moves"),
        ));
        if self.game.moves_done() == 0 {
            paint::line(frame, inside, 0, Ink::Faint, phrase!("None yet."));
        }
        self.draw_moves(inside, frame);
    }

    /// Gives the rows that are left in it.
    fn draw_game_panel(&self, area: Rect, frame: &mut Buffer) -> Rect {
        let results = self.results();
        let score = tr!(
            "{max} {wins} · {min} {losses} · draws {draws}",
            max = G::side_name(Side::Max),
            min = G::side_name(Side::Min),
            wins = results.wins,
            losses = results.losses,
            draws = results.draws
        );
        let mut title = tr!("Score: {score}", score);
        if width(&title) > paint::indented(paint::inside(area)).width.into() {
            title = score;
        }
        let inside = paint::indented(paint::panel(frame, area, &title));
        for (row, side) in [Side::Max, Side::Min].into_iter().enumerate() {
            self.draw_player(side, row, inside, frame);
        }
        let [_, rest] = paint::above(inside, inside.height.saturating_sub(PLAYER_ROWS));
        let used = paint::text(frame, rest, &self.remarks()) as u16;
        let [_, rest] = paint::above(rest, rest.height.saturating_sub(used));
        rest
    }

    fn draw_player(&self, side: Side, row: usize, area: Rect, frame: &mut Buffer) {
        let position = self.game.position();
        let players = &self.game.players;
        let name = match players.humans {
            Humans::Both if side == Side::Min => phrase!("your friend"),
            humans if humans.play(side) => phrase!("you"),
            _ if players.computer.level == Level::Full => players.computer_for(side).name(),
            _ => level_name(players.computer.level),
        };
        let piece = V::piece(position, side);
        paint::line(frame, area, row, piece.ink, &piece.text);
        let pieces = [Side::Max, Side::Min].map(|side| width(&V::piece(position, side).text));
        let widest = pieces.into_iter().max().unwrap_or(0);
        let beside = paint::from_column(area, widest as u16 + 2);
        if position.side_to_move() == side && !position.is_over() {
            let text = tr!("{} ◄ to move", padded(name, PLAYER_NAME_WIDTH));
            paint::line(frame, beside, row, Ink::Strong, &text);
        } else {
            paint::line(frame, beside, row, Ink::Plain, name);
        }
    }

    /// What matters most now, after a blank line.
    fn remarks(&self) -> Vec<Line> {
        let mut lines = vec![Line::default()];
        if self.game.position().is_over() {
            lines.push(self.status_line());
            lines.push(Line::plain(phrase!("Enter starts another game.")));
        } else if self.analysis.is_some() {
            lines.extend(V::analysis_notes(&self.scene()));
        } else if let Some(engine_move) = &self.last_engine_move
            && !self.game.is_reviewing()
        {
            lines.extend(engine_notes(engine_move));
        } else {
            lines.push(Line::plain(V::aim(self.game.position())));
            let advice = phrase!("v shows what each move is worth, and i gives a hint.");
            lines.push(Line::new(Ink::Faint, advice));
        }
        lines
    }

    /// The latest rounds that fit, in columns.
    fn draw_moves(&self, area: Rect, frame: &mut Buffer) {
        let mut texts = Vec::new();
        for (number, round) in (1..).zip(rounds(self.game.position())) {
            let first = if round.max.is_empty() {
                "…"
            } else {
                &round.max
            };
            texts.push(format!("{number}. {first} {}", round.min));
        }
        let widest = texts.iter().map(|text| width(text)).max().unwrap_or(0);
        let (columns, rows) = paint::room(area);
        let pitch = widest + GAP_BETWEEN_ROUNDS;
        let most_across = (columns + GAP_BETWEEN_ROUNDS) / pitch;
        let across = texts.len().div_ceil(rows.max(1)).min(most_across).max(1);
        let lines = texts.chunks(across);
        let left_out = lines.len().saturating_sub(rows);
        for (row, line) in lines.skip(left_out).enumerate() {
            let text: String = line.iter().map(|text| padded(text, pitch)).collect();
            paint::line(frame, area, row, Ink::Waiting, text.trim_end());
        }
    }
}

fn engine_notes<G: GameWording>(EngineMove { position, choice }: &EngineMove<G>) -> Vec<Line> {
    let Some(chosen) = choice.chosen else {
        return Vec::new();
    };
    let side = G::side_name(position.side_to_move());
    let name = position.move_name(chosen);
    let mut lines = vec![Line::new(
        Ink::Strong,
        tr!("{side} played {name}.", side, name),
    )];
    if let Some(sentence) = forecast(position, choice, Viewpoint::AfterTheMove) {
        lines.push(Line::plain(sentence));
    }
    // A level that searches nothing counts only the position itself.
    if choice.nodes > 1 {
        let positions = counted!(choice.nodes, "{n} position" | "{n} positions");
        let effort = match choice.depth {
            Some(depth) => tr!("It read {positions}, to depth {depth}.", positions, depth),
            None => tr!("It read {positions}.", positions),
        };
        lines.push(Line::new(Ink::Faint, effort));
    }
    if choice.line.len() > 1 {
        let mut names = along_line(position, &choice.line, G::move_name);
        names.truncate(1 + MOVES_OF_LINE_SHOWN);
        let replies = names[1..].join(" ");
        lines.push(Line::new(Ink::Faint, tr!("It expects {replies}.", replies)));
    }
    lines
}
