//! The path screen's status line.

use super::state::{Mode, Pair, PathScreen, Stepped};
use crate::budget::Limit;
use crate::present::draw::Ink;
use crate::present::paths::{Wording, algorithms, by_hand, explanation, quiz, summary};
use crate::present::words::sentence;
use crate::session::paths::{Ending, NextNode, Report};
use crate::session::quiz::{Questions, Quiz};
use crate::text::joined;
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::Line;

/// A solution of no more moves than this stands in the status line.
const SHORT_SOLUTION: usize = 6;

pub(super) fn outcome_ink<D: Wording>(report: &Report<D>) -> Ink {
    match report.ending() {
        Ending::Solved | Ending::Traversed => Ink::Good,
        Ending::Stopped(Limit::Cancelled) => Ink::Plain,
        Ending::Stopped(_) | Ending::Unsolvable => Ink::Bad,
    }
}

fn outcome<D: Wording>(report: &Report<D>) -> Line {
    Line::new(outcome_ink(report), summary::headline(report))
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn status_line(&self) -> Line {
        match &self.mode {
            Mode::Play => self.play_status(&Scene::Play),
            Mode::Edit => self.play_status(&Scene::Edit),
            Mode::Replay(solution) => Self::replay_status(&solution.report),
            Mode::Steps(stepped) => self.step_status(stepped),
            Mode::Compare(compared) => outcome(&compared.reports[compared.chosen]),
            Mode::SideBySide(pair) => self.pair_status(pair),
            Mode::Quiz(quiz) => self.quiz_status(quiz),
        }
    }

    fn play_status(&self, scene: &Scene<V::Domain>) -> Line {
        let played = self.play.moves_played();
        if played > 0 && self.play.is_solved() {
            Line::new(Ink::Good, by_hand::solved(played, self.best))
        } else {
            self.view.invitation(&self.play, scene)
        }
    }

    /// A solution that has no states to show is told by its moves, if they are few.
    fn replay_status(report: &Report<V::Domain>) -> Line {
        let moves = report.answer().map_or(&[][..], |it| &it.route.moves);
        if V::Domain::LISTS_PATH || moves.is_empty() || moves.len() > SHORT_SOLUTION {
            return outcome(report);
        }
        let moves = joined(moves, V::Domain::MOVE_SEPARATOR);
        let verdict = summary::verdict(report);
        Line::new(outcome_ink(report), format!("{moves} · {verdict}"))
    }

    fn step_status(&self, stepped: &Stepped<V::Domain>) -> Line {
        let Stepped { report, trace } = stepped;
        let done = self.playback.at;
        let outlook = explanation::outlook(trace, done, &|node| self.label(trace, node));
        if done == trace.steps.len() && !trace.is_cut {
            let verdict = sentence(&summary::verdict(report));
            return Line::new(outcome_ink(report), format!("{outlook} {verdict}"));
        }
        let Some(last) = trace.last_step(done) else {
            return Line::plain(format!("{outlook} Rules: {}.", summary::rules(report)));
        };
        let next = trace.steps.get(done);
        match next.and_then(|next| trace.nodes[next.node].parent) {
            Some(parent) if parent != last.node && trace.rules.algorithm.uses_stack() => {
                let parent = self.label(trace, parent);
                Line::plain(format!("Dead end: back to {parent}. {outlook}"))
            }
            _ => Line::plain(outlook),
        }
    }

    fn pair_status(&self, pair: &Pair<V::Domain>) -> Line {
        let Some(step) = pair.difference else {
            return Line::new(Ink::Good, "The two take the same states in the same order.");
        };
        let taken = |side: &Stepped<V::Domain>| {
            let taken = side.trace.steps.get(step)?;
            Some(self.label(&side.trace, taken.node))
        };
        let number = step + 1;
        Line::plain(match (taken(&pair.left), taken(&pair.right)) {
            (Some(left), Some(right)) => format!(
                "They first differ at step {number}: the left takes {left}, the right takes {right}."
            ),
            (Some(left), None) => format!(
                "They first differ at step {number}: the left takes {left}, the right has stopped."
            ),
            (None, right) => format!(
                "They first differ at step {number}: the left has stopped, the right takes {}.",
                right.unwrap_or_default()
            ),
        })
    }

    fn quiz_status(&self, quiz: &Quiz<NextNode<V::Domain>>) -> Line {
        let Some(feedback) = &quiz.feedback else {
            let algorithm = algorithms::title(quiz.questions.trace().rules.algorithm);
            return Line::plain(format!("Which node does {algorithm} take next?"));
        };
        let mut text = quiz::feedback(feedback, |node| self.label(&feedback.reason.trace, node));
        if quiz.questions.question().is_none() {
            text.push_str(" That ends the search; n draws a new problem.");
        }
        let ink = if feedback.is_right {
            Ink::Good
        } else {
            Ink::Bad
        };
        Line::new(ink, text)
    }
}
