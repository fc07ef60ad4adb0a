//! A tree of tuples or with an unknown leaf, a step at a time, and the quiz on values or on x.

use super::{LOWER_HEIGHT, MOST_NODES_DRAWN, draw_figure};
use crate::games::tree::{Backups, Cases, ROOT, Solution};
use crate::present::domains::tree::{backups, cases, rules, solution};
use crate::present::draw::Ink;
use crate::present::words::paragraph;
use crate::session::domains::tree_choices::{Pick, Subject, TreeChoices};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const BORDER_ROWS: u16 = 2;

pub(crate) struct StepsView<'a> {
    pub solution: &'a Solution,
    pub playback: &'a Playback,
}

pub(crate) struct ChoicesView<'a> {
    pub solution: &'a Solution,
    pub quiz: &'a Quiz<TreeChoices>,
}

fn areas(area: Rect) -> [Rect; 2] {
    paint::above(area, (LOWER_HEIGHT - 1).min(area.height / 2))
}

fn draw_values(
    values: &Backups,
    done: usize,
    current: Option<usize>,
    title: String,
    area: Rect,
    frame: &mut Buffer,
) {
    let focus = current.unwrap_or(ROOT);
    let part = values.tree.part_round(focus, MOST_NODES_DRAWN);
    let mut figure = backups::figure(values, done, part.clone());
    if current.is_some() {
        figure.nodes[focus - part.start].ink = Ink::Current;
    }
    draw_figure(&figure, focus - part.start, vec![title], area, frame);
}

fn draw_case(unknown: &Cases, case: Option<usize>, title: String, area: Rect, frame: &mut Buffer) {
    let case = case.map(|case| &unknown.all[case]);
    let mut titles = vec![title];
    titles.extend(case.map(|case| cases::range_text(case.range)));
    titles.push(tr!("▲ MAX ▼ MIN × pruned"));
    let tree = &unknown.tree;
    let x = tree.leaves().find(|leaf| tree.label(*leaf).is_unknown);
    draw_figure(
        &cases::figure(unknown, case),
        x.unwrap_or(ROOT),
        titles,
        area,
        frame,
    );
}

impl StepsView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [upper, lower] = areas(area);
        let done = self.playback.at;
        let latest = done.checked_sub(1);
        if let Solution::Unknown(unknown) = self.solution {
            draw_case(
                unknown,
                latest,
                self.playback.title(phrase!("Range")),
                upper,
                frame,
            );
        } else if let Some(values) = self.solution.backups() {
            let current = latest.map(|step| values.order[step]);
            draw_values(
                &values,
                done,
                current,
                self.playback.title(phrase!("Step")),
                upper,
                frame,
            );
        }
        let room = usize::from(lower.height.saturating_sub(BORDER_ROWS)) / 2;
        let mut lines = Vec::new();
        for step in done.saturating_sub(room.max(1))..done {
            let ink = if Some(step) == latest {
                Ink::Strong
            } else {
                Ink::Faint
            };
            lines.push(Line::new(ink, solution::explain(self.solution, step)));
        }
        if latest.is_none() {
            lines.push(Line::plain(self.meaning()));
            lines.push(Line::new(
                Ink::Strong,
                phrase!("Press → for the first step."),
            ));
        }
        paint::notes(frame, lower, phrase!("Why"), &lines);
    }

    fn meaning(&self) -> &'static str {
        match self.solution {
            Solution::Unknown(_) => {
                phrase!(
                    "The search only compares x with other leaves, so it runs alike over whole \
                     ranges."
                )
            }
            _ => {
                phrase!(
                    "A tuple has a utility for each player. Each player takes the child with the \
                     most of their own, and passes its whole tuple up."
                )
            }
        }
    }

    pub fn status(&self) -> Line {
        if self.playback.is_at_end() {
            return Line::new(Ink::Good, solution::headline(self.solution));
        }
        match self.solution {
            Solution::Unknown(unknown) => {
                Line::new(Ink::Faint, tr!("Rules: {}.", rules(unknown.settings)))
            }
            _ => Line::new(
                Ink::Faint,
                phrase!("P1 owns the first utility, P2 the second, and so on."),
            ),
        }
    }
}

impl ChoicesView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [upper, lower] = areas(area);
        let Score { right, asked } = self.quiz.score;
        let title = tr!("Quiz · score {right} of {asked}", right, asked);
        let questions = &self.quiz.questions;
        match &questions.subject {
            Subject::Values(values) => {
                let current = questions.question().map(|step| values.order[step]);
                draw_values(values, questions.done, current, title, upper, frame);
            }
            Subject::Cases(unknown) => draw_case(unknown, None, title, upper, frame),
        }
        let [question, answer] = paint::beside(lower, lower.width * 2 / 5);
        let room = usize::from(lower.height.saturating_sub(BORDER_ROWS));
        let inside = paint::panel(frame, question, &self.question());
        let choices = questions.choices();
        let first = paint::first_shown(self.quiz.pointed, choices.len(), room);
        for (place, pick) in choices.iter().enumerate().skip(first) {
            let text = self.pick_text(pick);
            if place == self.quiz.pointed {
                paint::line(
                    frame,
                    inside,
                    place - first,
                    paint::CHOSEN,
                    &format!("► {text}"),
                );
            } else {
                paint::line(
                    frame,
                    inside,
                    place - first,
                    Ink::Plain,
                    &format!("  {text}"),
                );
            }
        }
        paint::notes(frame, answer, phrase!("Last answer"), &self.feedback());
    }

    fn question(&self) -> String {
        match (&self.quiz.questions.subject, self.quiz.questions.question()) {
            (_, None) => tr!("The quiz is over"),
            (Subject::Values(values), Some(step)) => {
                tr!("What is {} worth?", values.name(values.order[step]))
            }
            (Subject::Cases(unknown), Some(step)) => {
                tr!(
                    "What happens for {}?",
                    cases::range_text(unknown.all[step].range)
                )
            }
        }
    }

    fn pick_text(&self, pick: &Pick) -> String {
        match (pick, &self.quiz.questions.subject) {
            (Pick::Worth(worth), _) => backups::worth_text(worth),
            (Pick::LikeCase(index), Subject::Cases(unknown)) => {
                cases::short_outcome(unknown, &unknown.all[*index])
            }
            (Pick::LikeCase(_), Subject::Values(_)) => String::new(),
        }
    }

    fn feedback(&self) -> Vec<Line> {
        let Some(feedback) = &self.quiz.feedback else {
            return Vec::new();
        };
        let step = feedback.reason.step;
        let mut sentences = vec![if feedback.is_right {
            tr!("Right.")
        } else {
            tr!("No.")
        }];
        match &self.quiz.questions.subject {
            Subject::Values(values) => {
                let slip = feedback.reason.slip;
                sentences.extend(slip.map(|slip| backups::slip_sentence(values, slip)));
                sentences.push(backups::explain(values, values.order[step]));
            }
            Subject::Cases(unknown) => sentences.push(cases::explain(unknown, &unknown.all[step])),
        }
        let ink = if feedback.is_right {
            Ink::Good
        } else {
            Ink::Bad
        };
        vec![Line::new(ink, paragraph(sentences))]
    }

    pub fn status(&self) -> Line {
        match self.quiz.questions.question() {
            Some(_) => Line::plain(phrase!("Choose with the arrows and Enter.")),
            None => Line::new(Ink::Good, solution::headline(self.solution)),
        }
    }
}
