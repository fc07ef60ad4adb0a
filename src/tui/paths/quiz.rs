//! The student drives the search, picking each next node.

use super::super::keys::Key;
use super::super::paint;
use super::super::screen::Context;
use super::steps::{self, Card};
use super::world::Scene;
use super::{Mode, PathScreen};
use crate::budget::Budget;
use crate::course::Difficulty;
use crate::lab::bridge;
use crate::lab::{Lesson, Request, Script, Subject, Task, Trace, Watch};
use crate::notation::{Named, Result, bail};
use crate::present::draw::Ink;
use crate::present::words::listed;
use crate::search::Algorithm;
use crate::text::{clipped, padded, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use std::sync::Arc;

const MAX_CHOICES: usize = 200;

pub(super) struct Quiz {
    subject: Arc<dyn Subject>,
    request: Request,
    trace: Trace,
    /// The states that may come next.
    allowed: Vec<String>,
    /// The frontier's nodes in the order added, which does not give a priority away.
    choices: Vec<usize>,
    choice: usize,
    pub feedback: (Ink, String),
}

impl Quiz {
    fn new(lesson: &Lesson, algorithm: Algorithm) -> Result<Self> {
        let script = Script {
            is_free: bridge::is_free(lesson, algorithm),
            ..Script::default()
        };
        let request = Request::watching(
            algorithm,
            &lesson.options,
            Watch {
                steps: usize::MAX,
                frontier: MAX_CHOICES,
                script: Some(script),
                ..Watch::default()
            },
        );
        Self::asked(
            lesson.subject()?,
            request,
            (
                Ink::Plain,
                format!("Which node does {} take next?", algorithm.title()),
            ),
        )
    }

    /// Runs the search as far as the script goes, and sees what could come next.
    fn asked(subject: Arc<dyn Subject>, request: Request, feedback: (Ink, String)) -> Result<Self> {
        let report = subject.run(&request, &Budget::default())?;
        let (Some(trace), Some(followed)) = (report.trace, report.followed) else {
            bail!("there is no search to follow")
        };
        let mut choices = if followed.allowed.is_empty() {
            Vec::new()
        } else {
            trace.frontier(trace.steps.len()).0
        };
        // A new round of deepening starts from a node that was on no frontier.
        let unlisted = followed
            .allowed
            .first()
            .filter(|name| !choices.iter().any(|node| trace.nodes[*node].name == **name));
        choices.extend(
            unlisted.and_then(|name| trace.nodes.iter().rposition(|node| node.name == *name)),
        );
        choices.sort_unstable();
        Ok(Self {
            subject,
            request,
            trace,
            allowed: followed.allowed,
            choices,
            choice: 0,
            feedback,
        })
    }
}

impl PathScreen {
    pub(super) fn start_quiz(&mut self, context: &mut Context) {
        self.job = None;
        match Quiz::new(&self.here(), self.method.traceable()) {
            Ok(quiz) => self.mode = Mode::Quiz(quiz),
            Err(error) => context.complain(&error),
        }
    }

    fn fresh_problem(&self, seed: u64) -> Result<Task> {
        bridge::draw(self.kind(), &[], Difficulty::Easy, seed)
    }

    pub(super) fn quiz_key(&mut self, key: Key, context: &mut Context) {
        let Mode::Quiz(quiz) = &mut self.mode else {
            return;
        };
        let outcome = match key {
            Key::Char('n') => self.fresh_problem(context.seed()).map(|task| {
                self.replace(task);
                self.start_quiz(context);
            }),
            Key::Enter => self.answer(),
            _ => return quiz.choice = key.moved(quiz.choice, quiz.choices.len()),
        };
        let _ = outcome.inspect_err(|error| context.complain(error));
    }

    fn answer(&mut self) -> Result<()> {
        let Mode::Quiz(quiz) = &self.mode else {
            return Ok(());
        };
        let Some(&picked) = quiz.choices.get(quiz.choice) else {
            return Ok(());
        };
        let (trace, label) = (&quiz.trace, |node| self.world.label(&quiz.trace, node));
        let is_free = quiz
            .request
            .watch
            .script
            .as_ref()
            .is_some_and(|script| script.is_free);
        let mut right: Vec<usize> = quiz
            .choices
            .iter()
            .copied()
            .filter(|node| quiz.allowed.contains(&trace.nodes[*node].name))
            .collect();
        if trace.rules.algorithm.uses_priority() {
            let lowest = right.iter().map(|node| trace.nodes[*node].f).min();
            right.retain(|node| Some(trace.nodes[*node].f) == lowest);
        }
        let is_right = right.contains(&picked);
        let taken = if is_right {
            picked
        } else {
            right.first().copied().unwrap_or(picked)
        };
        let done = trace.steps.len();
        let claim = if is_free {
            trace.shared_claim(done, taken, right.len())
        } else {
            trace.claim(done, taken, true)
        };
        let own = Some(trace.score(picked))
            .filter(|score| !score.is_empty())
            .map_or(String::new(), |score| format!(" ({score})"));
        let others: Vec<String> = right.iter().take(3).map(|node| label(*node)).collect();
        let mut feedback = match is_right {
            true => (Ink::Good, format!("Right: {} {claim}.", label(picked))),
            false => (
                Ink::Bad,
                format!(
                    "Not {}{own}: {} {claim}.",
                    label(picked),
                    listed(&others, "or")
                ),
            ),
        };
        let mut request = quiz.request.clone();
        request
            .watch
            .script
            .iter_mut()
            .for_each(|script| script.states.push(trace.nodes[taken].name.clone()));
        let mut next = Quiz::asked(quiz.subject.clone(), request, Default::default())?;
        feedback.1 += if next.choices.is_empty() {
            " That ends the search; n draws a new problem."
        } else {
            ""
        };
        next.feedback = feedback;
        (self.score, self.mode) = (
            (self.score.0 + u32::from(is_right), self.score.1 + 1),
            Mode::Quiz(next),
        );
        Ok(())
    }

    pub(super) fn draw_quiz(&self, quiz: &Quiz, area: Rect, frame: &mut Buffer) {
        let (trace, done) = (&quiz.trace, quiz.trace.steps.len());
        let title = format!(
            "Quiz · {} · step {} · score {} of {} · oldest first",
            trace.rules.algorithm.title(),
            done + 1,
            self.score.0,
            self.score.1
        );
        let caption = |place: usize, text: String| {
            if place == quiz.choice {
                (Ink::Cursor, format!("[{text}]"))
            } else {
                (Ink::Waiting, format!(" {text} "))
            }
        };
        if self.kind().has_boards() {
            let card = |(place, node): (usize, &usize)| {
                let (ink, caption) = caption(place, self.world.label(trace, *node));
                Card {
                    node: *node,
                    caption,
                    ink,
                    notes: vec![steps::costs(trace, *node)],
                }
            };
            let inner = paint::panel(frame, area, &title).inner(Margin::new(1, 0));
            return steps::cards(
                frame,
                inner,
                trace,
                &quiz
                    .choices
                    .iter()
                    .enumerate()
                    .map(card)
                    .collect::<Vec<_>>(),
                quiz.choice,
            );
        }
        let [picture, list] = paint::above(area, 5);
        let pointed = quiz
            .choices
            .get(quiz.choice)
            .map(|node| &*trace.nodes[*node].name);
        self.draw_picture(
            &self.lesson.task,
            Scene::Steps(trace, done, pointed),
            picture,
            frame,
        );
        let inner = paint::panel(frame, list, &title);
        let entries: Vec<String> = quiz
            .choices
            .iter()
            .map(|node| {
                format!(
                    "{} {}",
                    clipped(&trace.nodes[*node].name, 20),
                    steps::costs(trace, *node)
                )
            })
            .collect();
        let each = entries
            .iter()
            .map(|entry| width(entry) + 3)
            .max()
            .unwrap_or(1);
        let across = (usize::from(inner.width) / each).max(1);
        let count = across * usize::from(inner.height).max(1);
        for (place, entry) in entries
            .iter()
            .enumerate()
            .skip(quiz.choice / count * count)
            .take(count)
        {
            let (ink, text) = caption(place, padded(entry, each - 3));
            let x = (place % across * each) as u16;
            paint::line(
                frame,
                Rect {
                    x: inner.x + x,
                    width: inner.width - x,
                    ..inner
                },
                place % count / across,
                ink,
                &text,
            );
        }
    }
}
