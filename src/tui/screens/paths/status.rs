//! The path screen's status line.

use super::state::{Mode, Pair, PathScreen, Stepped};
use crate::budget::Limit;
use crate::present::draw::Ink;
use crate::present::paths::{Wording, algorithms, by_hand, commentary, explanation, quiz, summary};
use crate::present::words::grouped;
use crate::session::paths::{Domain, Ending, NextNode, Report};
use crate::session::quiz::Quiz;
use crate::tui::views::path::PathView;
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
            Mode::Play | Mode::Edit => self.play_status(),
            Mode::Replay(solution) => Self::replay_status(&solution.report),
            Mode::Steps(stepped) => self.step_status(stepped),
            Mode::Compare(compared) => outcome(&compared.reports[compared.chosen]),
            Mode::SideBySide(pair) => self.pair_status(pair),
            Mode::Quiz(quiz) => self.quiz_status(quiz),
        }
    }

    fn play_status(&self) -> Line {
        let played = self.play.tally();
        if played.moves > 0 && self.play.is_solved() {
            Line::new(Ink::Good, by_hand::solved(played, self.best()))
        } else if played.moves > 0 && V::IS_MAP && matches!(self.mode, Mode::Play) {
            // A map has no panel for it.
            Line::plain(by_hand::progress(played, self.best()))
        } else {
            self.view.invitation(&self.play, &self.play_scene())
        }
    }

    /// A solution that has no states to show is told by its moves, if they are few.
    fn replay_status(report: &Report<V::Domain>) -> Line {
        let moves = report.answer().map_or(&[][..], |it| &it.route.moves);
        if V::Domain::LISTS_PATH || moves.is_empty() || moves.len() > SHORT_SOLUTION {
            return outcome(report);
        }
        let moves = V::Domain::move_list(moves);
        let verdict = summary::verdict(report);
        Line::new(outcome_ink(report), format!("{moves} · {verdict}"))
    }

    /// Between two steps it looks ahead. Within one it explains the lit line.
    fn step_status(&self, stepped: &Stepped<V::Domain>) -> Line {
        let Stepped { report, trace, .. } = stepped;
        let moment = stepped.moments[self.playback.at];
        let label = |node| self.label(trace, node);
        if self.playback.at == 0 && !self.playback.is_at_end() {
            return Line::plain(phrase!(
                "Press the right arrow to run one line, or Enter to take and expand a node."
            ));
        }
        if !stepped.is_resting(self.playback.at) {
            // Beside boards the pseudocode's panel has room for the sentence.
            if V::Domain::HAS_BOARDS && !self.is_tree_switched {
                return Line::plain(phrase!(
                    "Press the right arrow for the next line, or Enter for the rest of this step."
                ));
            }
            return Line::plain(commentary::sentence(trace, &moment, &label));
        }
        let outlook = explanation::outlook(trace, moment.done, &label);
        if self.playback.is_at_end() && !trace.is_cut {
            return outcome(report);
        }
        let next = trace.steps.get(moment.done);
        let parent = next.and_then(|next| trace.nodes[next.node].parent);
        match parent.filter(|_| trace.rules.algorithm.uses_stack()) {
            Some(parent) if Some(parent) != moment.in_hand(trace) => Line::plain(tr!(
                "Dead end: back to {}. {outlook}",
                label(parent),
                outlook
            )),
            _ => Line::plain(outlook),
        }
    }

    fn pair_status(&self, pair: &Pair<V::Domain>) -> Line {
        let Some(step) = pair.difference else {
            return Line::new(
                Ink::Good,
                phrase!("The two take the same states in the same order."),
            );
        };
        let taken = |side: &Stepped<V::Domain>| {
            let taken = side.trace.steps.get(step)?;
            Some(self.label(&side.trace, taken.node))
        };
        let number = grouped(step as u64 + 1);
        Line::plain(match (taken(&pair.left), taken(&pair.right)) {
            (Some(left), Some(right)) => tr!(
                "They first differ at step {number}: the left takes {left}, the right takes \
                 {right}.",
                number,
                left,
                right
            ),
            (Some(left), None) => tr!(
                "They first differ at step {number}: the left takes {left}, the right has stopped.",
                number,
                left
            ),
            (None, right) => tr!(
                "They first differ at step {number}: the left has stopped, the right takes {}.",
                right.unwrap_or_default(),
                number
            ),
        })
    }

    fn quiz_status(&self, quiz: &Quiz<NextNode<V::Domain>>) -> Line {
        let Some(feedback) = &quiz.feedback else {
            let algorithm = algorithms::title(quiz.questions.trace().rules.algorithm);
            return Line::plain(tr!("Which node does {algorithm} take next?", algorithm));
        };
        let text = quiz::feedback(feedback, |node| self.label(&feedback.reason.trace, node));
        let ink = if feedback.is_right {
            Ink::Good
        } else {
            Ink::Bad
        };
        Line::new(ink, text)
    }
}
