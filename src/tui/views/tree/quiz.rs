//! The quiz's question about a tree, its choices, and the verdict on an answer.

use crate::games::tree::{Analysis, Player};
use crate::present::domains::tree as wording;
use crate::present::draw::Ink;
use crate::session::domains::tree_quiz::{Answer, Asked, Question, Reason, TreeQuestions};
use crate::session::quiz::{Questions, Quiz};
use crate::tui::widgets::{Line, paint};

pub(super) fn lines(analysis: &Analysis, quiz: &Quiz<TreeQuestions>) -> Vec<Line> {
    let Some(question) = quiz.questions.question() else {
        return vec![Line::new(Ink::Good, wording::headline(analysis))];
    };
    let mut lines = vec![Line::new(Ink::Strong, question_text(analysis, question))];
    for (place, choice) in quiz.questions.choices().into_iter().enumerate() {
        let text = match choice {
            Answer::Window(window) => wording::window_text(window),
            Answer::Cut => tr!("cut"),
            Answer::GoOn => tr!("go on"),
        };
        lines.push(if place == quiz.pointed {
            Line::new(paint::CHOSEN, format!("► {text}"))
        } else {
            Line::plain(format!("  {text}"))
        });
    }
    lines
}

fn question_text(analysis: &Analysis, question: Question) -> String {
    let node = wording::node_name(analysis, question.node);
    match question.asked {
        Asked::Window { returned } => {
            let value = wording::score(returned);
            tr!(
                "A child of {node} returns {value}. What are α and β there now?",
                node,
                value
            )
        }
        Asked::Cut => tr!("Does {node} cut here, or go on to its next child?", node),
    }
}

pub(super) fn status(analysis: &Analysis, quiz: &Quiz<TreeQuestions>) -> Line {
    let Some(feedback) = &quiz.feedback else {
        return Line::plain(phrase!(
            "Choose with the arrows and Enter, or type α then β, such as -inf 10."
        ));
    };
    let reason = reason(analysis, feedback.reason);
    if feedback.is_right {
        Line::new(Ink::Good, tr!("Right. {reason}", reason))
    } else {
        Line::new(Ink::Bad, tr!("No. {reason}", reason))
    }
}

fn reason(analysis: &Analysis, reason: Reason) -> String {
    match reason {
        Reason::Narrows { player, window } => {
            let window = wording::window_text(window);
            match player {
                Player::Max => tr!(
                    "MAX raises α to a higher child, and β stays: {window}.",
                    window
                ),
                Player::Min => tr!(
                    "MIN lowers β to a lower child, and α stays: {window}.",
                    window
                ),
            }
        }
        Reason::Cuts { step } => wording::explain(analysis, step),
        Reason::LeavesRoom(window) => {
            let window = wording::window_text(window);
            tr!("{window} leaves room, so the next child is read.", window)
        }
    }
}
