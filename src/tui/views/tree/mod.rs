//! A game tree part of the way through its search, over the pseudocode and the reason for the step.

mod other;
mod quiz;

pub(crate) use other::{ChoicesView, StepsView};

use crate::adversarial::{Strategy, Turn};
use crate::games::tree::{Analysis, Player, ROOT};
use crate::present::domains::tree::{self as wording, pseudocode};
use crate::present::draw::{Canvas, Figure, Hue, Ink, Node, Shape, TreePlan};
use crate::session::domains::tree_quiz::{Question, TreeQuestions};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::tui::framework::Playback;
use crate::tui::widgets::{Line, draw_pseudocode, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use std::ops::Range;

/// The longest function, and a border.
const LOWER_HEIGHT: u16 = 9;
const SHORT_NOTES_HEIGHT: u16 = 4;
/// What one function needs.
const CODE_WIDTH: u16 = 46;
/// From this width on, MAX's function and MIN's stand side by side.
const WIDTH_FOR_BOTH_FUNCTIONS: u16 = 130;
/// Of a larger tree, only a part is laid out, so that a frame takes no longer.
const MOST_NODES_DRAWN: usize = 2_000;
const MOST_LEAVES_LISTED: usize = 12;

pub(crate) struct TreeView<'a> {
    pub analysis: &'a Analysis,
    pub playback: &'a Playback,
    /// A node of the tree.
    pub chosen_leaf: Option<usize>,
    pub quiz: Option<&'a Quiz<TreeQuestions>>,
}

fn bracket_if_read(leaf: &mut Node) {
    // The brackets must not move the picture.
    leaf.room += 1;
    if matches!(leaf.ink, Ink::Done | Ink::Current) {
        leaf.lines[0] = format!("[{}]", leaf.label());
    }
    if leaf.ink == Ink::Done {
        leaf.ink = Ink::Tile(Hue::Green);
    }
}

/// Draws as much of a tree as fits round the node `focus`.
fn draw_figure(
    figure: &Figure,
    focus: usize,
    mut title: Vec<String>,
    area: Rect,
    frame: &mut Buffer,
) {
    let (width, height) = paint::room(paint::inside(area));
    let plan = TreePlan::filling(figure, width, height);
    if plan.width > width || plan.height > height {
        title.push(tr!("part of the tree"));
    }
    let inside = paint::panel(frame, area, &title.join(" · "));
    // A node with a board is tall, and what is below it matters more than what is above.
    let (column, top) = plan.place(focus);
    let foot = top + figure.nodes[focus].lines.len().saturating_sub(2);
    let canvas = Canvas::around((column, foot), (plan.width, plan.height), (width, height));
    paint::picture(frame, inside, &plan.draw(canvas));
}

impl TreeView<'_> {
    /// Leaves the pseudocode out, where boards need its room.
    pub fn draw_tree_and_notes(&self, area: Rect, frame: &mut Buffer) {
        let [upper, lower] = paint::above(area, SHORT_NOTES_HEIGHT);
        self.draw_tree(upper, frame);
        paint::notes(frame, lower, phrase!("Why"), &self.notes()[..1]);
    }

    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [upper, lower] = paint::above(area, LOWER_HEIGHT.min(area.height / 2));
        self.draw_tree(upper, frame);
        let players = self.players_shown(area);
        let code_width = (CODE_WIDTH * players.len() as u16 + 2).min(area.width * 5 / 8);
        let [code, notes] = paint::beside(lower, area.width - code_width);
        self.draw_code(&players, code, frame);
        match self.quiz {
            Some(quiz) => paint::notes(
                frame,
                notes,
                phrase!("Question"),
                &quiz::lines(self.analysis, quiz),
            ),
            None => paint::notes(frame, notes, phrase!("Why"), &self.notes()),
        }
    }

    pub fn status(&self) -> Line {
        if let Some(quiz) = self.quiz {
            return quiz::status(self.analysis, quiz);
        }
        if self.chosen_leaf.is_some() {
            return Line::plain(phrase!(
                "Choose a leaf, and press Enter to change its value."
            ));
        }
        if self.playback.is_at_end() {
            return Line::new(Ink::Good, wording::headline(self.analysis));
        }
        let rules = wording::rules(self.analysis.settings);
        Line::new(Ink::Faint, tr!("Rules: {rules}.", rules))
    }

    fn question(&self) -> Option<Question> {
        self.quiz?.questions.question()
    }

    fn latest_step(&self) -> Option<usize> {
        self.playback.at.checked_sub(1)
    }

    /// The node to keep in view.
    pub fn focus(&self) -> usize {
        let asked = self.question().map(|question| question.node);
        let latest = self
            .latest_step()
            .map(|step| self.analysis.steps[step].node);
        asked.or(self.chosen_leaf).or(latest).unwrap_or(ROOT)
    }

    fn draw_tree(&self, area: Rect, frame: &mut Buffer) {
        let nodes = self
            .analysis
            .tree
            .part_round(self.focus(), MOST_NODES_DRAWN);
        let figure = self.figure(nodes.clone());
        let mut title = vec![self.progress(), tr!("▲ MAX ▼ MIN × pruned")];
        if figure.nodes.iter().any(|node| node.shape == Shape::Chance) {
            title[1] = tr!("▲ MAX ▼ MIN ● chance");
        }
        if self.analysis.settings.strategy == Strategy::Negamax {
            title.push(tr!("numbers from MAX's side"));
        }
        draw_figure(&figure, self.focus() - nodes.start, title, area, frame);
    }

    fn progress(&self) -> String {
        let Some(quiz) = self.quiz else {
            return self.playback.title(phrase!("Step"));
        };
        let Score { right, asked } = quiz.score;
        tr!("Quiz · score {right} of {asked}", right, asked)
    }

    fn figure(&self, nodes: Range<usize>) -> Figure {
        let focus = self.focus() - nodes.start;
        let mut figure = wording::figure_of_part(self.analysis, self.playback.at, nodes.clone());
        let is_pointing = self.question().is_some() || self.chosen_leaf.is_some();
        for (drawn, node) in figure.nodes.iter_mut().zip(nodes) {
            if is_pointing && drawn.ink == Ink::Current {
                drawn.ink = Ink::Done;
            }
            if self.analysis.tree.nodes[node].value.is_some() {
                bracket_if_read(drawn);
            }
        }
        if is_pointing {
            let drawn = &mut figure.nodes[focus];
            drawn.ink = Ink::Current;
            if let Some(value) = self.analysis.tree.nodes[self.focus()].value {
                drawn.ink = paint::FOCUSED;
                drawn.lines[0] = format!("►{}◄", wording::score(value));
            }
        }
        figure
    }

    fn is_at_chance(&self) -> bool {
        let tree = &self.analysis.tree;
        let focus = self.focus();
        // A leaf is read by the function of the node above it as well as by any.
        let leaf_parent = tree.nodes[focus].parent.filter(|_| tree.is_leaf(focus));
        tree.turn(leaf_parent.unwrap_or(focus)) == Turn::Chance
    }

    /// Whose functions there is room for.
    fn players_shown(&self, area: Rect) -> Vec<Player> {
        let has_two = self.analysis.settings.strategy != Strategy::Negamax && !self.is_at_chance();
        if has_two && area.width >= WIDTH_FOR_BOTH_FUNCTIONS {
            vec![Player::Max, Player::Min]
        } else {
            vec![self.analysis.tree.player(self.focus())]
        }
    }

    fn draw_code(&self, players: &[Player], area: Rect, frame: &mut Buffer) {
        let settings = self.analysis.settings;
        let inside = paint::panel(frame, area, wording::strategy_name(settings.strategy));
        let columns = Layout::horizontal(players.iter().map(|_| Constraint::Fill(1))).split(inside);
        // In the quiz a lit line would give the answer away.
        let is_stepping = self.quiz.is_none() && self.chosen_leaf.is_none();
        let step = self.latest_step().filter(|_| is_stepping);
        let part = step.map(|step| pseudocode::part_run(self.analysis, step));
        for (&player, &column) in players.iter().zip(columns.iter()) {
            let function = if self.is_at_chance() {
                pseudocode::chance_function()
            } else {
                pseudocode::function(settings, player)
            };
            let (parts, lines): (Vec<_>, Vec<_>) = function.into_iter().unzip();
            let is_running = player == self.analysis.tree.player(self.focus());
            let lit = parts.iter().position(|own| Some(*own) == part);
            draw_pseudocode(frame, column, &lines, lit.filter(|_| is_running));
        }
    }

    fn notes(&self) -> Vec<Line> {
        if self.chosen_leaf.is_some() {
            let outcome = wording::headline(self.analysis);
            return vec![
                Line::plain(phrase!("With these leaves:")),
                Line::new(Ink::Good, outcome),
            ];
        }
        let Some(step) = self.latest_step() else {
            let meaning = if self.analysis.prunes() {
                phrase!(
                    "α is the most that MAX is sure of so far, and β the least that MIN is \
                     sure of."
                )
            } else if self.analysis.settings.strategy == Strategy::Expectimax {
                phrase!(
                    "MAX takes its highest child, MIN its lowest, and chance the weighted average."
                )
            } else {
                phrase!("MAX takes its highest child, and MIN its lowest.")
            };
            let advice = Line::new(Ink::Strong, phrase!("Press → for the first step."));
            return vec![Line::plain(meaning), Line::default(), advice];
        };
        vec![
            Line::plain(pseudocode::why(self.analysis, step)),
            Line::default(),
            Line::new(Ink::Colour(Hue::Green), self.leaves_read()),
        ]
    }

    fn leaves_read(&self) -> String {
        let reads = self.analysis.reads();
        let so_far = reads.take_while(|read| read.step < self.playback.at);
        let values: Vec<_> = so_far.map(|read| read.value).collect();
        let left_out = values.len().saturating_sub(MOST_LEAVES_LISTED);
        let latest = values[left_out..]
            .iter()
            .map(|value| wording::score(*value));
        let latest = crate::text::joined(latest, " ");
        if values.is_empty() {
            tr!("Leaves read: none")
        } else if left_out > 0 {
            tr!("Leaves read: … {latest}", latest)
        } else {
            tr!("Leaves read: {latest}", latest)
        }
    }
}
