//! The quiz: a frontier to pick the next node from, beside the algorithm.

use super::cards::{self, Card};
use super::layout;
use super::steps::Code;
use crate::present::draw::Ink;
use crate::present::paths::pseudocode::Pseudocode;
use crate::present::paths::{Wording, algorithms};
use crate::session::paths::{Domain, Moment, NextNode};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::text::clipped;
use crate::tui::screens::paths::state::PathScreen;
use crate::tui::views::path::{PathView, Search};
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const LONGEST_NAME: usize = 20;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_quiz(
        &self,
        quiz: &Quiz<NextNode<V::Domain>>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let trace = quiz.questions.trace();
        let search = Search {
            trace,
            moment: Moment::after(trace, trace.steps.len()),
            found: &[],
            pointed: quiz.questions.choices().get(quiz.pointed).copied(),
        };
        let code = Pseudocode::of(&trace.rules);
        let code = Code {
            title: algorithms::title(trace.rules.algorithm).into(),
            lit: code.pop_line().filter(|_| search.pointed.is_some()),
            code,
            sentence: phrase!("You run the lit line, and the search does the rest.").into(),
        };
        let [picture, choices] = if layout::is_roomy(area) {
            let [left, right] = layout::beside_code(area);
            let [code_area, choices] = layout::top(right, code.rows());
            code.draw(code_area, frame);
            [left, choices]
        } else if V::Domain::HAS_BOARDS {
            let [upper, choices] = paint::above(area, Self::card_rows(&search));
            let [picture, code_area] = layout::beside_code(upper);
            code.draw(code_area, frame);
            [picture, choices]
        } else {
            layout::below_map(area, 0)
        };
        self.draw_search(search, picture, frame);
        self.draw_choices(quiz, choices, frame);
    }

    fn draw_choices(&self, quiz: &Quiz<NextNode<V::Domain>>, area: Rect, frame: &mut Buffer) {
        let trace = quiz.questions.trace();
        let Score { right, asked } = quiz.score;
        let Some(step) = quiz.questions.question() else {
            let title = tr!("Quiz · score {right} of {asked}", right, asked);
            let inside = paint::indented(paint::panel(frame, area, &title));
            let note = phrase!("The search is over. Press Enter to go again.");
            return paint::line(frame, inside, 0, Ink::Good, note);
        };
        let title = tr!(
            "Quiz · step {step} · score {right} of {asked} · oldest first",
            step,
            right,
            asked
        );
        let inside = paint::indented(paint::panel(frame, area, &title));
        let mut row = Vec::new();
        for (place, node) in quiz.questions.choices().into_iter().enumerate() {
            let name = clipped(&self.label(trace, node), LONGEST_NAME);
            let costs = format!("g={} h={}", trace.nodes[node].g, trace.nodes[node].h);
            let (sign, ink) = if place == quiz.pointed {
                ('►', Ink::Cursor)
            } else {
                (' ', Ink::Waiting)
            };
            let mut board = Vec::new();
            if V::Domain::HAS_BOARDS {
                board = V::Domain::state_lines(trace.state(node));
            }
            row.push(Card {
                caption: format!("{sign}{name}"),
                ink,
                board: board.iter().map(|row| format!(" {row}")).collect(),
                notes: vec![format!(" {costs}")],
            });
        }
        cards::draw(frame, inside, &row, quiz.pointed);
    }
}
