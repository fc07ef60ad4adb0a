//! The α-β quiz: after each child returns, the student gives α and β, and says whether to cut.

use crate::adversarial::{Event, Score, Window};
use crate::games::tree::{self, Analysis, Player};
use crate::notation::{Result, bail, normalize};
use crate::session::quiz::{Feedback, Questions};
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    /// What are α and β, now that a child has returned this value?
    Window { returned: Score },
    /// Does the node cut, or go on to its next child?
    Cut,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Question {
    pub node: usize,
    pub asked: Asked,
    /// The step at which the node takes in its child's value.
    step: usize,
    /// The node's window after that step.
    window: Window,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Window(Window),
    Cut,
    GoOn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Reason {
    /// This player's rule gives this window.
    Narrows {
        player: Player,
        window: Window,
    },
    /// The search cuts at this step.
    Cuts {
        step: usize,
    },
    LeavesRoom(Window),
}

pub(crate) struct TreeQuestions {
    analysis: Arc<Analysis>,
    question: Option<Question>,
}

impl TreeQuestions {
    pub fn new(analysis: Arc<Analysis>) -> Self {
        Self {
            question: window_question(&analysis, 0),
            analysis,
        }
    }

    /// How many steps of the search can be shown without giving the answer away.
    pub fn steps_shown(&self) -> usize {
        let Some(question) = self.question else {
            return self.analysis.steps.len();
        };
        match question.asked {
            Asked::Window { .. } => question.step,
            Asked::Cut => question.step + 1,
        }
    }
}

/// The first question about a window, from step `first` on.
fn window_question(analysis: &Analysis, first: usize) -> Option<Question> {
    let mut returned = 0.0;
    for (index, step) in analysis.steps.iter().enumerate().skip(first) {
        match step.event {
            Event::Read(value) | Event::Return(value) => returned = value,
            Event::Update { window, .. } => {
                return Some(Question {
                    node: step.node,
                    asked: Asked::Window { returned },
                    step: index,
                    window,
                });
            }
            Event::Enter(_) | Event::Cut { .. } => {}
        }
    }
    None
}

impl Questions for TreeQuestions {
    type Question = Question;
    type Answer = Answer;
    type Reason = Reason;

    fn question(&self) -> Option<Question> {
        self.question
    }

    fn choices(&self) -> Vec<Answer> {
        let Some(question) = self.question else {
            return Vec::new();
        };
        let Asked::Window { returned } = question.asked else {
            return vec![Answer::Cut, Answer::GoOn];
        };
        // The window stays, or one of its ends becomes the child's value.
        let before = self.analysis.before(question.step).window;
        let mut choices = vec![Answer::Window(before)];
        let new_alpha = Window {
            alpha: returned,
            ..before
        };
        let new_beta = Window {
            beta: returned,
            ..before
        };
        for window in [new_alpha, new_beta] {
            if !choices.contains(&Answer::Window(window)) {
                choices.push(Answer::Window(window));
            }
        }
        choices
    }

    fn judge(&mut self, answer: Answer) -> Result<Feedback<Reason>> {
        let Some(question) = self.question else {
            bail!("the search is over");
        };
        let Question { node, window, .. } = question;
        let step = question.step + 1;
        let next_event = self.analysis.steps[step].event;
        let (right_answer, reason) = match (question.asked, next_event) {
            (Asked::Window { .. }, _) => {
                let player = self.analysis.tree.player(node);
                (Answer::Window(window), Reason::Narrows { player, window })
            }
            (Asked::Cut, Event::Cut { .. }) => (Answer::Cut, Reason::Cuts { step }),
            (Asked::Cut, _) => (Answer::GoOn, Reason::LeavesRoom(window)),
        };
        // After a node's last child there is nothing left to cut.
        let has_more_children = !matches!(next_event, Event::Return(_));
        self.question = if question.asked != Asked::Cut && has_more_children {
            Some(Question {
                asked: Asked::Cut,
                ..question
            })
        } else {
            window_question(&self.analysis, step)
        };
        Ok(Feedback {
            is_right: answer == right_answer,
            reason,
        })
    }
}

/// Reads α and β, as in `-inf 10` or `α=3, β=∞`.
pub(crate) fn read_window(text: &str) -> Result<Window> {
    let text = normalize(text).to_lowercase();
    let text = text.replace(['α', 'β', '=', ',', ';'], " ");
    let bounds: Result<Vec<Score>> = text.split_whitespace().map(read_bound).collect();
    let [alpha, beta] = bounds?[..] else {
        bail!("type two values, α then β, such as -inf 10");
    };
    Ok(Window { alpha, beta })
}

fn read_bound(word: &str) -> Result<Score> {
    match word.trim_start_matches('+') {
        "inf" | "infinity" | "∞" | "i" => Ok(Score::INFINITY),
        "-inf" | "-infinity" | "-∞" | "-i" => Ok(Score::NEG_INFINITY),
        number => tree::leaf(number),
    }
}

#[cfg(test)]
mod tests {
    use super::{Answer, TreeQuestions, read_window};
    use crate::games::tree::Tree;
    use crate::session::domains::tree::TreeTask;
    use crate::session::quiz::{Questions, Quiz, Score};

    /// The tree of AIMA's figure on α-β, with the answers worked by hand.
    #[test]
    fn the_textbook_tree_is_followed_to_its_end() {
        let tree = Tree::parse("[[3,12,8],[2,4,6],[14,5,2]]", None).unwrap();
        let questions = TreeQuestions::new(TreeTask::new(tree, None).analyse().into());
        let mut quiz = Quiz::new(questions, Score::default());
        let answers =
            "-inf 3/on/-inf 3/on/-inf 3/3 inf/on/3 2/cut/3 inf/on/3 14/on/3 5/on/3 2/3 inf";
        for text in answers.split('/') {
            let answer = match text {
                "on" => Answer::GoOn,
                "cut" => Answer::Cut,
                window => Answer::Window(read_window(window).unwrap()),
            };
            assert!(quiz.questions.choices().contains(&answer), "{text}");
            quiz.answer(answer).unwrap();
            assert_eq!(quiz.score.right, quiz.score.asked, "{text}");
        }
        assert_eq!(quiz.questions.question(), None);
    }
}
