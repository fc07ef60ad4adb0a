//! A table as it grows: one position of the newest layer, the rule that found it, and the counts.
//!
//! Step n shows layer n. The step after the last layer shows the draws.

use super::picture::Panel;
use crate::games::xiangqi::Position;
use crate::games::xiangqi::piece::side_name;
use crate::language::translated;
use crate::present::domains::xiangqi::ending::{PSEUDOCODE, layer_name};
use crate::present::draw::Ink;
use crate::present::words::{bar, grouped};
use crate::session::domains::xiangqi::{Example, Growth};
use crate::text::padded;
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, draw_pseudocode, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The pseudocode, with a border.
const RULES_HEIGHT: u16 = PSEUDOCODE.len() as u16 + 2;
const NAME_WIDTH: usize = 11;
const COUNT_WIDTH: usize = 9;

fn example(growth: &Growth, step: usize) -> Option<&Example> {
    growth.layers.get(step)?.example.as_ref()
}

pub(crate) fn draw(
    growth: &Growth,
    playback: &Playback,
    is_ascii: bool,
    area: Rect,
    frame: &mut Buffer,
) {
    let step = playback.at;
    let [left, right] = paint::with_notes(area);
    if let Some(Example {
        position,
        best_move,
    }) = example(growth, step)
    {
        let side = side_name(position.to_move());
        let panel = Panel {
            title: &tr!("{side} to move · {}", layer_name(step), side),
            position,
            shown_move: *best_move,
            cursor: None,
            is_ascii,
        };
        panel.draw(left, frame);
    } else {
        let panel = Panel {
            title: phrase!("No position is added"),
            position: &Position::empty(),
            shown_move: None,
            cursor: None,
            is_ascii,
        };
        panel.draw(left, frame);
    }

    let [rules, counts] = paint::above(right, right.height.saturating_sub(RULES_HEIGHT));
    let rule = match step {
        _ if step == growth.layers.len() => 3,
        0 => 0,
        _ if step % 2 == 1 => 1,
        _ => 2,
    };
    let rules = paint::panel(frame, rules, &tr!("Backward through {}", growth.material));
    draw_pseudocode(frame, rules, &PSEUDOCODE.map(translated), Some(rule));
    let counts = paint::indented(paint::panel(
        frame,
        counts,
        &playback.title(phrase!("of retrograde analysis" => "Layer")),
    ));
    draw_counts(growth, step, counts, frame);
}

fn draw_counts(growth: &Growth, step: usize, area: Rect, frame: &mut Buffer) {
    let (width, height) = paint::room(area);
    let largest = growth
        .layers
        .iter()
        .map(|layer| layer.positions)
        .max()
        .unwrap_or(1);
    let bar_length = width.saturating_sub(NAME_WIDTH + COUNT_WIDTH + 2);
    let mut lines = Vec::new();
    for (plies, layer) in growth.layers.iter().enumerate().take(step + 1) {
        let name = padded(&layer_name(plies), NAME_WIDTH);
        let count = grouped(layer.positions);
        let bar = bar(layer.positions as f64 / largest as f64, bar_length);
        let ink = if plies == step {
            Ink::Good
        } else {
            Ink::Waiting
        };
        lines.push(Line::new(
            ink,
            format!("{name} {count:>COUNT_WIDTH$} {bar}"),
        ));
    }
    let mut known = growth.known_after(step + 1);
    if step == growth.layers.len() {
        known += growth.draws;
        let count = grouped(growth.draws);
        let name = padded(phrase!("a game's result" => "drawn"), NAME_WIDTH);
        lines.push(Line::new(
            Ink::Good,
            format!("{name} {count:>COUNT_WIDTH$}"),
        ));
    }
    let all = grouped(growth.positions());
    paint::line(
        frame,
        area,
        0,
        Ink::Strong,
        &tr!("Known: {} of {all}", grouped(known), all),
    );
    let left_out = lines.len().saturating_sub(height.saturating_sub(1));
    for (row, line) in (1..).zip(&lines[left_out..]) {
        paint::line(frame, area, row, line.ink, &line.text);
    }
}

/// Why the position on show is in its layer.
pub(crate) fn explanation(growth: &Growth, step: usize) -> String {
    if step == growth.layers.len() {
        let draws = counted!(growth.draws, "{n} position" | "{n} positions");
        return tr!(
            "Nothing more can be added. What is left is drawn: {draws}.",
            draws
        );
    }
    let Some(Example {
        position,
        best_move,
    }) = example(growth, step)
    else {
        return phrase!("No position is at this distance, but captures lead to longer mates.")
            .into();
    };
    let side = side_name(position.to_move());
    let Some(chosen) = best_move else {
        return tr!(
            "{side} has no legal move. The analysis starts from all such positions.",
            side
        );
    };
    let chosen = position.move_name(*chosen);
    let earlier = layer_name(step - 1);
    if step % 2 == 1 {
        tr!(
            "{chosen} leads to a position known as \"{earlier}\", so {side} wins.",
            chosen,
            earlier,
            side
        )
    } else {
        tr!(
            "Every move of {side}'s is known to lose; the slowest, {chosen}, to \"{earlier}\".",
            side,
            chosen,
            earlier
        )
    }
}
