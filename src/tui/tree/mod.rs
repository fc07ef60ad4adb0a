//! The tree screen: minimax and α-β a step at a time.

mod quiz;

use super::keys::{Binding, Key};
use super::paint;
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work, whole, work};
use crate::adversarial::Settings;
use crate::games::tree::{self, Analysis, Tree};
use crate::notation::{Named, Result};
use crate::present::domains::tree as wording;
use crate::present::draw::{Canvas, Ink, TreePlan};
use crate::present::{Block, Document};
use crate::text::joined;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) struct TreeScreen {
    analysis: Analysis,
    playback: Playback,
    /// The place among the leaves of the one that the arrows have chosen.
    leaf: Option<usize>,
    /// The depth and the branching of a random tree.
    shape: (usize, usize),
    earlier: Vec<Tree>,
    quiz: Option<quiz::Quiz>,
    /// Right answers and questions.
    score: (u32, u32),
}

impl Default for TreeScreen {
    fn default() -> Self {
        Self::new(Analysis::new(
            Tree::parse(Tree::CLASSIC, None).expect("the classic tree is valid"),
            Settings::default(),
        ))
    }
}

impl TreeScreen {
    pub fn new(analysis: Analysis) -> Self {
        Self {
            playback: Playback::new(analysis.steps.len()),
            analysis,
            leaf: None,
            shape: (3, 2),
            earlier: Vec::new(),
            quiz: None,
            score: (0, 0),
        }
    }

    fn show(&mut self, tree: Tree, settings: Settings) {
        self.leaf = self.leaf.filter(|leaf| *leaf < tree.leaves().count());
        self.analysis = Analysis::new(tree, settings);
        self.playback = Playback::new(self.analysis.steps.len());
        if self.quiz.is_some() {
            self.start_quiz();
        }
    }

    fn replace(&mut self, tree: Tree) {
        self.earlier.push(self.analysis.tree.clone());
        self.earlier.drain(..self.earlier.len().saturating_sub(20));
        self.show(
            Tree {
                root: self.analysis.tree.root,
                ..tree
            },
            self.analysis.settings,
        );
    }

    fn draw_random(&mut self, shape: (usize, usize), context: &mut Context) -> Result<()> {
        self.replace(Tree::random(shape.0, shape.1, &mut context.random)?);
        self.shape = shape;
        Ok(())
    }

    fn chosen_leaf(&self) -> Option<usize> {
        self.analysis.tree.leaves().nth(self.leaf?)
    }
}

impl Screen for TreeScreen {
    fn bindings(&self) -> Vec<Binding> {
        if let Some(quiz) = &self.quiz {
            return [
                quiz.bindings(),
                vec![("n", "new tree"), ("a", "settings"), ("Esc", "back")],
            ]
            .concat();
        }
        let own = vec![
            ("←→", "leaf"),
            ("e", "edit leaf"),
            ("t", "type"),
            ("n", "random"),
            ("a", "settings"),
            ("z", "quiz"),
            ("u", "undo"),
            ("x", "export"),
            ("o", "open"),
            ("w", "save"),
        ];
        let playback = self.playback.bindings();
        [
            &[("Enter", "solve")],
            &playback[..2],
            &own[..8],
            &playback[2..],
            &own[8..],
        ]
        .concat()
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        match key {
            Key::Char('n') => self
                .draw_random(self.shape, context)
                .unwrap_or_else(|error| context.complain(&error)),
            Key::Esc => self.quiz = None,
            _ if self.quiz.is_some() => self.quiz_key(key, context),
            _ if self.playback.key(key) => self.leaf = None,
            Key::Enter => self.key(Key::End, context),
            Key::Arrow(_) => {
                self.leaf = Some(self.leaf.map_or(0, |leaf| {
                    key.moved(leaf, self.analysis.tree.leaves().count())
                }))
            }
            Key::Char('e') => {
                self.leaf = self.leaf.or(Some(0));
                let value = self
                    .chosen_leaf()
                    .and_then(|leaf| self.analysis.tree.nodes[leaf].value);
                context.ask(
                    "leaf",
                    "Type the marked leaf's value.",
                    value.unwrap_or(0.0),
                );
            }
            Key::Char('t') => context.ask(
                "problem",
                "Type or paste a tree as nested lists, such as [[3,5],[2,9]].",
                &self.analysis.tree,
            ),
            Key::Char('z') => self.start_quiz(),
            _ => match self.earlier.pop() {
                Some(tree) => self.show(tree, self.analysis.settings),
                None => context.say(Ink::Plain, "There is nothing to undo."),
            },
        }
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        let (analysis, done) = (&self.analysis, self.playback.at);
        let [upper, lower] = paint::above(area, 4);
        let mut figure = wording::figure(analysis, done);
        let mut focus = done
            .checked_sub(1)
            .map_or(0, |step| analysis.steps[step].node);
        if let Some(asked) = self.quiz.as_ref().and_then(|quiz| quiz.node(analysis)) {
            figure
                .nodes
                .iter_mut()
                .filter(|node| node.ink == Ink::Current)
                .for_each(|node| node.ink = Ink::Done);
            (focus, figure.nodes[asked].ink) = (asked, Ink::Current);
        } else if let Some(leaf) = self.chosen_leaf() {
            (focus, figure.nodes[leaf].ink, figure.nodes[leaf].lines) = (
                leaf,
                Ink::Cursor,
                vec![format!(
                    ">{}",
                    figure.nodes[leaf].label().trim_start_matches('×')
                )],
            );
        }
        let plan = TreePlan::new(&figure);
        let title = if self.quiz.is_some() {
            format!("Quiz · score {} of {}", self.score.0, self.score.1)
        } else {
            self.playback.title("Step")
        };
        let more = if plan.width + 2 > upper.width.into() {
            " · ←→ scroll"
        } else {
            ""
        };
        let inner = paint::panel(
            frame,
            upper,
            &format!("{title} · ▲ MAX ▼ MIN × pruned{more}"),
        );
        paint::picture(
            frame,
            inner,
            &plan.draw(Canvas::around(
                plan.place(focus),
                (plan.width, plan.height),
                paint::room(inner),
            )),
        );

        let reads: Vec<String> = analysis
            .reads()
            .take_while(|read| read.step < done)
            .map(|read| wording::score(read.value))
            .collect();
        let first = reads.len().saturating_sub(usize::from(area.width) / 5);
        let last_step = done
            .checked_sub(1)
            .map_or("Press . to take the first step.".into(), |step| {
                wording::explain(analysis, step)
            });
        let line = self.quiz.as_ref().map_or((Ink::Plain, last_step), |quiz| {
            (Ink::Strong, quiz.question(analysis))
        });
        paint::notes(
            frame,
            lower,
            &format!(
                "Leaves read: {}{}",
                if first > 0 { "… " } else { "" },
                if reads.is_empty() {
                    "none".into()
                } else {
                    joined(&reads[first..], " ")
                }
            ),
            &[line],
        );
    }

    fn status(&self) -> (Ink, String) {
        match &self.quiz {
            Some(quiz) => quiz.feedback.clone(),
            None if self.playback.at == self.playback.end => {
                (Ink::Good, wording::headline(&self.analysis))
            }
            None => (
                Ink::Faint,
                format!("Rules: {}.", wording::rules(self.analysis.settings)),
            ),
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let settings = self.analysis.settings;
        vec![
            Setting::named(
                "algorithm",
                settings.strategy,
                "minimax reads every leaf; negamax is α-β in its one-sided form.",
            ),
            Setting::named("root", self.analysis.tree.root, "Who moves at the root."),
            Setting::named(
                "cut",
                settings.cut,
                "equal cuts when α ≥ β; strict only when α > β, as Berkeley CS 188 does.",
            ),
            Setting::named(
                "fail",
                settings.fail,
                "soft lets a node return a value outside its window; hard clamps it.",
            ),
            Setting::new(
                "depth",
                self.shape.0,
                &["2", "3", "4", "5"],
                "Draws a random tree with this many levels.",
            ),
            Setting::new(
                "branching",
                self.shape.1,
                &["2", "3", "4"],
                "Draws a random tree with this many children to a node.",
            ),
        ]
    }

    fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()> {
        let (mut tree, mut settings) = (self.analysis.tree.clone(), self.analysis.settings);
        match name {
            "window" => return self.answer_window(value),
            "depth" => {
                return self.draw_random((whole(name, value, 1..=16)?, self.shape.1), context);
            }
            "branching" => {
                return self.draw_random((self.shape.0, whole(name, value, 1..=100)?), context);
            }
            "problem" => return Tree::parse(value, None).map(|tree| self.replace(tree)),
            "leaf" => {
                tree.nodes[self.chosen_leaf().unwrap_or(0)].value = Some(tree::leaf(value)?);
                self.replace(tree);
                return Ok(());
            }
            "algorithm" => settings.strategy = Named::from_name(name, value)?,
            "root" => tree.root = Named::from_name(name, value)?,
            "cut" => settings.cut = Named::from_name(name, value)?,
            _ => settings.fail = Named::from_name(name, value)?,
        }
        self.show(tree, settings);
        Ok(())
    }

    fn work(&self) -> Work {
        let rules = self
            .settings()
            .into_iter()
            .take(4)
            .map(|setting| (setting.name.to_owned(), setting.value));
        work([("problem", self.analysis.tree.to_string())])
            .into_iter()
            .chain(rules)
            .collect()
    }

    fn file(&self) -> Option<(&'static str, String)> {
        Some(("tree.txt", format!("{}\n", self.analysis.tree)))
    }

    fn export(&self) -> Document {
        [
            wording::document(&self.analysis),
            vec![Block::Table(wording::steps_table(&self.analysis))],
        ]
        .concat()
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
