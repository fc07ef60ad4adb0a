//! The list of classic endings, beside the board of the one that is pointed at.

use crate::games::xiangqi::Classic;
use crate::notation::Named;
use crate::present::domains::xiangqi::{classic_lesson, classic_title};
use crate::present::draw::{Hue, Ink};
use crate::text::padded;
use crate::tui::views::xiangqi::picture::Panel;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub(super) fn draw(pointed_at: Classic, is_ascii: bool, area: Rect, frame: &mut Buffer) {
    let [left, right] = paint::with_notes(area);
    let game = pointed_at.game();
    let panel = Panel {
        title: classic_title(pointed_at),
        position: game.position(),
        shown_move: None,
        cursor: None,
        is_ascii,
    };
    panel.draw(left, frame);

    let inside = paint::indented(paint::panel(frame, right, phrase!("Classic endings")));
    for (row, &classic) in Classic::ALL.iter().enumerate() {
        let title = classic_title(classic);
        if classic == pointed_at {
            let text = padded(&format!("► {title}"), inside.width.into());
            paint::line(frame, inside, row, Ink::Tile(Hue::Yellow), &text);
        } else {
            paint::line(frame, inside, row, Ink::Plain, &format!("  {title}"));
        }
    }
    let [_, rest] = paint::above(
        inside,
        inside.height.saturating_sub(Classic::ALL.len() as u16),
    );
    let terms = phrase!("You play Red. Black defends perfectly, from a table of every position.");
    let lines = [
        Line::default(),
        Line::plain(classic_lesson(pointed_at)),
        Line::default(),
        Line::new(Ink::Faint, terms),
    ];
    paint::text(frame, rest, &lines);
}

pub(super) fn at(place: Position, area: Rect) -> Option<Classic> {
    let [_, right] = paint::with_notes(area);
    let inside = paint::inside(right);
    let row = inside.contains(place).then(|| place.y - inside.y)?;
    Classic::ALL.get(usize::from(row)).copied()
}
