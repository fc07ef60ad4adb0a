//! The quiz's question about a constraint problem, its choices, and the verdict on an answer.

use crate::csp::Event;
use crate::present::domains::csp::wording;
use crate::present::draw::Ink;
use crate::present::words::sentence;
use crate::session::domains::csp::Report;
use crate::session::domains::csp::quiz::{Answer, CspQuestions, Question};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) fn draw(report: &Report, quiz: &Quiz<CspQuestions>, area: Rect, frame: &mut Buffer) {
    let Score { right, asked } = quiz.score;
    let title = tr!("Quiz · score {right} of {asked}", right, asked);
    paint::notes(frame, area, &title, &lines(report, quiz));
}

fn lines(report: &Report, quiz: &Quiz<CspQuestions>) -> Vec<Line> {
    let problem = &report.task.problem;
    let question = match quiz.questions.question() {
        None => return vec![Line::new(Ink::Good, sentence(&wording::headline(report)))],
        Some(Question::NextValue) => tr!("Which value is tried next?"),
        Some(Question::ValuesRemoved { arc }) => {
            let rule = wording::constraint(problem, problem.csp.arcs[arc].constraint);
            let arc = problem.arc_text(arc);
            tr!("Under {rule}, what does the arc {arc} remove?", rule, arc)
        }
    };
    let mut lines = vec![Line::new(Ink::Strong, question)];
    for (place, choice) in quiz.questions.choices().into_iter().enumerate() {
        let text = match choice {
            Answer::Try(choice) => problem.choice_text(choice),
            Answer::Remove(none) if none.is_empty() => tr!("nothing"),
            Answer::Remove(choices) => wording::choices(problem, &choices),
        };
        lines.push(if place == quiz.pointed {
            Line::new(paint::CHOSEN, format!("► {text}"))
        } else {
            Line::plain(format!("  {text}"))
        });
    }
    lines
}

pub(super) fn status(report: &Report, quiz: &Quiz<CspQuestions>) -> Line {
    let task = &report.task;
    let Some(feedback) = &quiz.feedback else {
        let rules = wording::rules(task).unwrap_or_default();
        return Line::plain(sentence(&rules));
    };
    let step = &report.steps[feedback.reason];
    let reason = wording::explain(task, step);
    if feedback.is_right {
        return Line::new(Ink::Good, tr!("Right. {reason}", reason));
    }
    let Event::Tried { choice, .. } = step.event else {
        return Line::new(Ink::Bad, tr!("No. {reason}", reason));
    };
    let before = &report.steps[feedback.reason - 1];
    let why = match before.event {
        Event::TookBack { .. }
        | Event::Tried {
            failure: Some(_), ..
        } => wording::explain(task, before),
        _ => wording::ordering(task),
    };
    let choice = task.problem.choice_text(choice);
    Line::new(Ink::Bad, tr!("No, it is {choice}. {why}", choice, why))
}
