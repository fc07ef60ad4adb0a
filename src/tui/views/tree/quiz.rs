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
            Answer::Cut => "cut".to_owned(),
            Answer::GoOn => "go on".to_owned(),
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
            format!("A child of {node} returns {value}. What are α and β there now?")
        }
        Asked::Cut => format!("Does {node} cut here, or go on to its next child?"),
    }
}

pub(super) fn status(analysis: &Analysis, quiz: &Quiz<TreeQuestions>) -> Line {
    let Some(feedback) = &quiz.feedback else {
        return Line::plain("Choose with the arrows and Enter, or type α then β, such as -inf 10.");
    };
    let reason = reason(analysis, feedback.reason);
    if feedback.is_right {
        Line::new(Ink::Good, format!("Right. {reason}"))
    } else {
        Line::new(Ink::Bad, format!("No. {reason}"))
    }
}

fn reason(analysis: &Analysis, reason: Reason) -> String {
    match reason {
        Reason::Narrows { player, window } => {
            let window = wording::window_text(window);
            match player {
                Player::Max => format!("MAX raises α to a higher child, and β stays: {window}."),
                Player::Min => format!("MIN lowers β to a lower child, and α stays: {window}."),
            }
        }
        Reason::Cuts { step } => wording::explain(analysis, step),
        Reason::LeavesRoom(window) => {
            let window = wording::window_text(window);
            format!("{window} leaves room, so the next child is read.")
        }
    }
}
