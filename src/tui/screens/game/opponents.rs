//! The list of opponents beside the board.

use super::state::Focus;
use crate::games::Level;
use crate::notation::Named;
use crate::present::draw::{Hue, Ink};
use crate::present::games::{GameWording, level_name};
use crate::session::games::{Opponent, Players};
use crate::text::padded;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

const COUNT: u16 = Opponent::ALL.len() as u16;
const BORDER_ROWS: u16 = 2;
const SUMMARY_ROWS: u16 = 2;
/// With the summary under the list, and with one under each opponent.
const SHORT: u16 = BORDER_ROWS + COUNT + SUMMARY_ROWS;
const TALL: u16 = BORDER_ROWS + COUNT * (1 + SUMMARY_ROWS);
const NAME_WIDTH: usize = 20;
const SUMMARY_INDENT: u16 = 4;

/// The rows that it takes of a column.
pub(super) fn height(column: Rect) -> u16 {
    if column.height >= 2 * TALL {
        TALL
    } else if column.height >= 2 * SHORT {
        SHORT
    } else {
        SHORT - SUMMARY_ROWS
    }
}

fn rows_each(area: Rect) -> u16 {
    if area.height >= TALL {
        1 + SUMMARY_ROWS
    } else {
        1
    }
}

pub(super) fn at(place: Position, area: Rect) -> Option<Opponent> {
    let inside = paint::inside(area);
    if !inside.contains(place) {
        return None;
    }
    let index = (place.y - inside.y) / rows_each(area);
    Opponent::ALL.get(usize::from(index)).copied()
}

pub(super) fn draw<G: GameWording>(
    players: &Players<G>,
    focus: Focus,
    area: Rect,
    frame: &mut Buffer,
) {
    let playing = Opponent::of(players);
    let described = match focus {
        Focus::Board => playing,
        Focus::Opponent(pointed_at) => pointed_at,
    };
    let mut rest = paint::indented(paint::panel(frame, area, phrase!("Opponent · → to choose")));
    for opponent in Opponent::ALL {
        let ink = if focus == Focus::Opponent(opponent) {
            Ink::Tile(Hue::Yellow)
        } else if opponent == playing {
            Ink::Good
        } else {
            Ink::Plain
        };
        let pointer = if focus == Focus::Opponent(opponent) {
            '►'
        } else {
            ' '
        };
        let button = if opponent == playing { '●' } else { '○' };
        let name = padded(&name(opponent, players), NAME_WIDTH);
        let text = format!("{pointer} {button} {name} {}", strength(opponent));
        paint::line(frame, rest, 0, ink, &text);
        if rows_each(area) > 1 {
            let under = Rect {
                height: SUMMARY_ROWS,
                ..without_rows(rest, 1)
            };
            let under = paint::from_column(under, SUMMARY_INDENT);
            paint::text(frame, under, &[summary(opponent, players)]);
        }
        rest = without_rows(rest, rows_each(area));
    }
    paint::text(frame, rest, &[summary(described, players)]);
}

fn without_rows(area: Rect, rows: u16) -> Rect {
    let [_, rest] = paint::above(area, area.height.saturating_sub(rows));
    rest
}

fn name<G: GameWording>(opponent: Opponent, players: &Players<G>) -> String {
    match opponent {
        Opponent::Computer(Level::Full) => tr!("full: {}", players.computer.engine.name()),
        Opponent::Computer(level) => level_name(level).to_owned(),
        Opponent::Friend => tr!("a friend"),
    }
}

fn strength(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Level::Child) => "■····",
        Opponent::Computer(Level::Beginner) => "■■···",
        Opponent::Computer(Level::Casual) => "■■■··",
        Opponent::Computer(Level::Club) => "■■■■·",
        Opponent::Computer(Level::Full) => "■■■■■",
        Opponent::Friend => "",
    }
}

fn summary<G: GameWording>(opponent: Opponent, players: &Players<G>) -> Line {
    let text = match opponent {
        Opponent::Computer(Level::Full) => G::engine_summary(players.computer.engine),
        Opponent::Computer(level) => G::level_summary(level),
        Opponent::Friend => phrase!("two people take turns at this keyboard"),
    };
    Line::new(Ink::Faint, text)
}
