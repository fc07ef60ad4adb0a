//! The student gives α and β after each child returns, and says whether to cut.

use super::super::keys::{Binding, Key};
use super::super::screen::Context;
use super::TreeScreen;
use crate::adversarial::{Event, Score, Settings, Strategy, Window};
use crate::games::tree::{self, Analysis, Step};
use crate::notation::{Result, bail, normalize};
use crate::present::domains::tree::{self as wording, score};
use crate::present::draw::Ink;

pub(super) struct Quiz {
    /// The step of the update being asked about, until the search is over.
    step: Option<usize>,
    asks_cut: bool,
    pub feedback: (Ink, String),
}

impl Quiz {
    pub fn node(&self, analysis: &Analysis) -> Option<usize> {
        self.step.map(|step| analysis.steps[step].node)
    }

    pub fn bindings(&self) -> Vec<Binding> {
        match self.step {
            None => Vec::new(),
            Some(_) if self.asks_cut => vec![("c", "cut"), ("g", "go on")],
            Some(_) => vec![
                ("Enter", "answer"),
                ("0-9", "type α and β"),
                ("-", "type -inf"),
            ],
        }
    }

    pub fn question(&self, analysis: &Analysis) -> String {
        let Some(step) = self.step else {
            return wording::headline(analysis);
        };
        let name = wording::node_name(&analysis.tree, analysis.steps[step].node);
        match analysis.steps[step - 1].event {
            Event::Read(value) | Event::Return(value) if !self.asks_cut => {
                format!(
                    "A child of {name} returns {}. What are α and β there now?",
                    score(value)
                )
            }
            _ => format!("Does {name} cut here, or go on to its next child?"),
        }
    }
}

fn bound(word: &str) -> Result<Score> {
    match word.trim_start_matches('+') {
        "inf" | "infinity" | "∞" | "i" => Ok(Score::INFINITY),
        "-inf" | "-infinity" | "-∞" | "-i" => Ok(Score::NEG_INFINITY),
        number => tree::leaf(number),
    }
}

impl TreeScreen {
    pub(super) fn start_quiz(&mut self) {
        if !self.analysis.prunes() {
            self.quiz = None;
            self.show(
                self.analysis.tree.clone(),
                Settings {
                    strategy: Strategy::AlphaBeta,
                    ..self.analysis.settings
                },
            );
        }
        self.leaf = None;
        self.ask_from(
            0,
            (
                Ink::Plain,
                "Press Enter and type α then β, such as -inf 10.".into(),
            ),
        );
    }

    fn ask_from(&mut self, first: usize, feedback: (Ink, String)) {
        let step = (first..self.analysis.steps.len())
            .find(|step| matches!(self.analysis.steps[*step].event, Event::Update { .. }));
        self.playback.go(step.unwrap_or(usize::MAX));
        self.quiz = Some(Quiz {
            step,
            asks_cut: false,
            feedback,
        });
    }

    fn judged(&mut self, is_right: bool, reason: &str) -> (Ink, String) {
        self.score = (self.score.0 + u32::from(is_right), self.score.1 + 1);
        if is_right {
            (Ink::Good, format!("Right. {reason}"))
        } else {
            (Ink::Bad, format!("No. {reason}"))
        }
    }

    fn asked(&self) -> Option<(usize, usize, Window)> {
        let step = self.quiz.as_ref()?.step?;
        if let Step {
            node,
            event: Event::Update { window, .. },
        } = self.analysis.steps[step]
        {
            Some((step, node, window))
        } else {
            None
        }
    }

    pub(super) fn answer_window(&mut self, text: &str) -> Result<()> {
        let Some((step, node, window)) = self.asked() else {
            return Ok(());
        };
        let text = normalize(text)
            .to_lowercase()
            .replace(['α', 'β', '=', ',', ';'], " ");
        let [alpha, beta] = text
            .split_whitespace()
            .map(bound)
            .collect::<Result<Vec<_>>>()?[..]
        else {
            bail!("type two values, α then β, such as -inf 10")
        };
        let rule = if self.analysis.tree.is_max(node) {
            "MAX raises α to a higher child, and β stays"
        } else {
            "MIN lowers β to a lower child, and α stays"
        };
        let feedback = self.judged(
            Window { alpha, beta } == window,
            &format!("{rule}: {}.", wording::window_text(window)),
        );
        if matches!(self.analysis.steps[step + 1], Step { node: at, event: Event::Return(_) } if at == node)
        {
            self.ask_from(step + 1, feedback);
        } else {
            self.playback.go(step + 1);
            self.quiz = Some(Quiz {
                step: Some(step),
                asks_cut: true,
                feedback,
            });
        }
        Ok(())
    }

    pub(super) fn quiz_key(&mut self, key: Key, context: &mut Context) {
        let (Some((step, _, window)), Some(quiz)) = (self.asked(), &self.quiz) else {
            return;
        };
        const HOW: &str = "Type α then β, with inf for ∞.";
        match key {
            Key::Char(first) if !quiz.asks_cut => context.ask_from("window", HOW, first),
            Key::Char(letter) => {
                let cuts = matches!(self.analysis.steps[step + 1].event, Event::Cut { .. });
                let reason = if cuts {
                    wording::explain(&self.analysis, step + 1)
                } else {
                    format!(
                        "{} leaves room, so the next child is read.",
                        wording::window_text(window)
                    )
                };
                let feedback = self.judged(cuts == (letter == 'c'), &reason);
                self.ask_from(step + 1, feedback);
            }
            _ => context.ask("window", HOW, ""),
        }
    }
}
