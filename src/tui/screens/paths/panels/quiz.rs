//! The quiz: a frontier to pick the next node from.

use super::cards::{self, Card};
use crate::present::draw::Ink;
use crate::present::paths::{Wording, algorithms};
use crate::session::paths::{Domain, NextNode};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::text::{clipped, padded, width};
use crate::tui::screens::paths::state::PathScreen;
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const LONGEST_NAME: usize = 20;

fn choice(text: &str, is_pointed: bool) -> Line {
    if is_pointed {
        Line::new(Ink::Cursor, format!("[{text}]"))
    } else {
        Line::new(Ink::Waiting, format!(" {text} "))
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_quiz(
        &self,
        quiz: &Quiz<NextNode<V::Domain>>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let trace = quiz.questions.trace();
        let choices = quiz.questions.choices();
        let done = trace.steps.len();
        let algorithm = algorithms::title(trace.rules.algorithm);
        let Score { right, asked } = quiz.score;
        let step = done + 1;
        let title =
            format!("Quiz · {algorithm} · step {step} · score {right} of {asked} · oldest first");
        if V::Domain::HAS_BOARDS {
            let mut row = Vec::new();
            for (place, &node) in choices.iter().enumerate() {
                let caption = choice(&self.label(trace, node), place == quiz.pointed);
                row.push(Card {
                    caption: caption.text,
                    ink: caption.ink,
                    board: V::Domain::state_lines(trace.state(node)),
                    notes: vec![cards::costs(&trace.nodes[node])],
                });
            }
            let inside = paint::indented(paint::panel(frame, area, &title));
            return cards::draw(frame, inside, &row, quiz.pointed);
        }
        let [picture, list] = paint::above(area, 5);
        let scene = Scene::Steps {
            trace,
            done,
            pointed: choices.get(quiz.pointed).copied(),
        };
        self.draw_picture(&scene, picture, frame);
        let mut entries = Vec::new();
        for node in choices {
            let name = clipped(&self.label(trace, node), LONGEST_NAME);
            entries.push(format!("{name} {}", cards::costs(&trace.nodes[node])));
        }
        let inside = paint::panel(frame, list, &title);
        draw_entries(&entries, quiz.pointed, inside, frame);
    }
}

/// Draws the page of entries that has the pointed one on it.
fn draw_entries(entries: &[String], pointed: usize, area: Rect, frame: &mut Buffer) {
    let (columns, rows) = paint::room(area);
    let widest = entries.iter().map(|entry| width(entry)).max().unwrap_or(0);
    let wide = widest + 3;
    let across = (columns / wide).max(1);
    let count = across * rows.max(1);
    let first = pointed / count * count;
    for (place, entry) in entries.iter().enumerate().skip(first).take(count) {
        let line = choice(&padded(entry, widest), place == pointed);
        let spot = paint::from_column(area, (place % across * wide) as u16);
        paint::line(frame, spot, place % count / across, line.ink, &line.text);
    }
}
