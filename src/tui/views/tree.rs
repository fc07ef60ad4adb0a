//! A game tree part of the way through its search, and the quiz's questions about it.

use crate::games::tree::{Analysis, Player, ROOT};
use crate::present::domains::tree as wording;
use crate::present::draw::{Canvas, Figure, Ink, TreePlan};
use crate::session::domains::tree_quiz::{Asked, Question, Reason, TreeQuestions};
use crate::session::quiz::{Feedback, Questions, Quiz, Score};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const NOTES_HEIGHT: u16 = 4;
/// What a leaf's value usually takes in the list of those read.
const COLUMNS_A_LEAF: usize = 5;

pub(crate) struct TreeView<'a> {
    pub analysis: &'a Analysis,
    pub playback: &'a Playback,
    /// A node of the tree.
    pub chosen_leaf: Option<usize>,
    pub quiz: Option<&'a Quiz<TreeQuestions>>,
}

impl TreeView<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [upper, lower] = paint::above(area, NOTES_HEIGHT);
        self.draw_tree(upper, frame);
        let title = self.leaves_read(usize::from(area.width) / COLUMNS_A_LEAF);
        paint::notes(frame, lower, &title, &[self.note()]);
    }

    pub fn status(&self) -> Line {
        if let Some(quiz) = self.quiz {
            return match &quiz.feedback {
                Some(feedback) => self.feedback(feedback),
                None => Line::plain("Press Enter and type α then β, such as -inf 10."),
            };
        }
        if self.playback.is_at_end() {
            return Line::new(Ink::Good, wording::headline(self.analysis));
        }
        let rules = wording::rules(self.analysis.settings);
        Line::new(Ink::Faint, format!("Rules: {rules}."))
    }

    fn question(&self) -> Option<Question> {
        self.quiz?.questions.question()
    }

    fn latest_step(&self) -> Option<usize> {
        self.playback.at.checked_sub(1)
    }

    fn draw_tree(&self, area: Rect, frame: &mut Buffer) {
        let figure = self.figure();
        let plan = TreePlan::new(&figure);
        let (width, height) = paint::room(paint::inside(area));
        let mut title = vec![self.progress(), "▲ MAX ▼ MIN × pruned".into()];
        if plan.width > width {
            title.push("←→ scroll".into());
        }
        let inside = paint::panel(frame, area, &title.join(" · "));
        let focus = plan.place(self.focus());
        let canvas = Canvas::around(focus, (plan.width, plan.height), (width, height));
        paint::picture(frame, inside, &plan.draw(canvas));
    }

    fn progress(&self) -> String {
        let Some(quiz) = self.quiz else {
            return self.playback.title("Step");
        };
        let Score { right, asked } = quiz.score;
        format!("Quiz · score {right} of {asked}")
    }

    /// The node to keep in view.
    fn focus(&self) -> usize {
        let asked = self.question().map(|question| question.node);
        let latest = self
            .latest_step()
            .map(|step| self.analysis.steps[step].node);
        asked.or(self.chosen_leaf).or(latest).unwrap_or(ROOT)
    }

    fn figure(&self) -> Figure {
        let mut figure = wording::figure(self.analysis, self.playback.at);
        if let Some(question) = self.question() {
            for node in &mut figure.nodes {
                if node.ink == Ink::Current {
                    node.ink = Ink::Done;
                }
            }
            figure.nodes[question.node].ink = Ink::Current;
        } else if let Some(leaf) = self.chosen_leaf
            && let Some(value) = self.analysis.tree.nodes[leaf].value
        {
            figure.nodes[leaf].ink = Ink::Cursor;
            figure.nodes[leaf].lines = vec![format!(">{}", wording::score(value))];
        }
        figure
    }

    /// Names the latest `most` of them.
    fn leaves_read(&self, most: usize) -> String {
        let reads = self.analysis.reads();
        let so_far = reads.take_while(|read| read.step < self.playback.at);
        let values: Vec<String> = so_far.map(|read| wording::score(read.value)).collect();
        let left_out = values.len().saturating_sub(most);
        let latest = values[left_out..].join(" ");
        if values.is_empty() {
            "Leaves read: none".into()
        } else if left_out > 0 {
            format!("Leaves read: … {latest}")
        } else {
            format!("Leaves read: {latest}")
        }
    }

    fn note(&self) -> Line {
        if self.quiz.is_some() {
            return Line::new(Ink::Strong, self.question_text());
        }
        match self.latest_step() {
            Some(step) => Line::plain(wording::explain(self.analysis, step)),
            None => Line::plain("Press . to take the first step."),
        }
    }

    fn question_text(&self) -> String {
        let Some(question) = self.question() else {
            return wording::headline(self.analysis);
        };
        let node = wording::node_name(&self.analysis.tree, question.node);
        match question.asked {
            Asked::Window { returned } => {
                let value = wording::score(returned);
                format!("A child of {node} returns {value}. What are α and β there now?")
            }
            Asked::Cut => format!("Does {node} cut here, or go on to its next child?"),
        }
    }

    fn feedback(&self, feedback: &Feedback<Reason>) -> Line {
        let reason = self.reason(feedback.reason);
        if feedback.is_right {
            Line::new(Ink::Good, format!("Right. {reason}"))
        } else {
            Line::new(Ink::Bad, format!("No. {reason}"))
        }
    }

    fn reason(&self, reason: Reason) -> String {
        match reason {
            Reason::Narrows { player, window } => {
                let window = wording::window_text(window);
                match player {
                    Player::Max => {
                        format!("MAX raises α to a higher child, and β stays: {window}.")
                    }
                    Player::Min => format!("MIN lowers β to a lower child, and α stays: {window}."),
                }
            }
            Reason::Cuts { step } => wording::explain(self.analysis, step),
            Reason::LeavesRoom(window) => {
                let window = wording::window_text(window);
                format!("{window} leaves room, so the next child is read.")
            }
        }
    }
}
