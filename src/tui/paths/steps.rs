//! Drawing a search step by step, alone or beside another.

use super::super::paint::{self, Lines};
use super::PathScreen;
use super::searches::outcome;
use super::world::Scene;
use crate::export::figures;
use crate::export::paths::{board_lines, shortened};
use crate::lab::{Kind, Report, Trace};
use crate::present::draw::{Canvas, Ink, TreePlan};
use crate::present::words::grouped;
use crate::search::observer::StepEnd;
use crate::text::width;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

/// The search tree shows no more steps than this.
pub(super) const TREE_STEPS: usize = 300;

pub(super) fn trace(report: &Report) -> &Trace {
    report
        .trace
        .as_ref()
        .expect("a recorded search has a trace")
}

/// The index of the first step at which the two take different states.
pub(super) fn first_difference(pair: &[Report; 2]) -> Option<usize> {
    let [a, b] = pair.each_ref().map(trace);
    let taken = |trace: &'_ Trace, step: usize| {
        trace
            .steps
            .get(step)
            .map(|step| trace.nodes[step.node].name.clone())
    };
    (0..a.steps.len().max(b.steps.len())).find(|step| taken(a, *step) != taken(b, *step))
}

/// A board of a search, small, with a caption and notes.
pub(super) struct Card {
    pub node: usize,
    pub caption: String,
    pub ink: Ink,
    pub notes: Vec<String>,
}

/// Cards in a row, from the first or so that `focus` shows. A board too large for the room is left out.
pub(super) fn cards(frame: &mut Buffer, area: Rect, trace: &Trace, cards: &[Card], focus: usize) {
    let drawn = |card: &Card| {
        let board = board_lines(&trace.nodes[card.node].name);
        let fits = board.len() + card.notes.len() < area.height.into() && width(&board[0]) <= 24;
        [
            vec![card.caption.clone()],
            if fits { board } else { Vec::new() },
            card.notes.clone(),
        ]
        .concat()
    };
    let all: Vec<Vec<String>> = cards.iter().map(drawn).collect();
    let each = all
        .iter()
        .flatten()
        .map(|line| width(line) + 2)
        .max()
        .unwrap_or(0)
        .max(12);
    let across = (usize::from(area.width) / each).max(1);
    let tall = all.iter().map(Vec::len).max().unwrap_or(0) + 1;
    let count = across * ((usize::from(area.height) + 1) / tall).max(1);
    for (place, (card, lines)) in cards
        .iter()
        .zip(&all)
        .skip(focus / count * count)
        .take(count)
        .enumerate()
    {
        let spot = Rect {
            x: area.x + (place % across * each) as u16,
            width: (each as u16 - 1).min(area.width),
            ..area
        };
        for (row, line) in lines.iter().enumerate() {
            paint::line(
                frame,
                spot,
                place / across * tall + row,
                if row == 0 || card.ink == Ink::Faint {
                    card.ink
                } else {
                    Ink::Plain
                },
                line,
            );
        }
    }
}

pub(super) fn costs(trace: &Trace, node: usize) -> String {
    format!("g={} h={}", trace.nodes[node].g, trace.nodes[node].h)
}

impl PathScreen {
    pub(super) fn draw_steps(&self, report: &Report, area: Rect, frame: &mut Buffer) {
        let (trace, done) = (trace(report), self.playback.at);
        let (frontier, waiting) = trace.frontier(done);
        let heading = format!("{} · {}", report.title(), self.playback.title("step"));
        let is_roomy = area.height >= 36 && self.kind() != Kind::Maze;
        let area = if self.shows_tree != is_roomy {
            let [upper, lower] = paint::above(
                area,
                if is_roomy {
                    area.height * 4 / 9
                } else {
                    area.height - 5
                },
            );
            self.draw_tree(report, lower, frame);
            upper
        } else {
            area
        };
        if !self.kind().has_boards() || area.height < 12 {
            let lists = if area.height < 12 {
                area
            } else {
                paint::above(area, if area.height > 30 { 8 } else { 5 })[1]
            };
            if lists != area {
                self.draw_picture(
                    &self.lesson.task,
                    Scene::Steps(trace, done, None),
                    Rect {
                        height: area.height - lists.height,
                        ..area
                    },
                    frame,
                );
            }
            let inner = paint::panel(frame, lists, &heading).inner(Margin::new(1, 0));
            let [upper, lower] = paint::above(inner, inner.height / 3);
            let entries = shortened(
                frontier.iter().map(|node| self.entry(trace, *node)),
                waiting,
                frontier.len(),
            );
            paint::text(
                frame,
                upper,
                &[(Ink::Waiting, format!("{}: {entries}", trace.container()))],
            );
            let closed = trace.closed(done);
            let newest = if self.kind().has_boards() {
                0
            } else {
                closed
                    .iter()
                    .rev()
                    .scan(16, |used, name| {
                        *used += width(name) + 2;
                        (*used < lower.area() as usize).then_some(())
                    })
                    .count()
            };
            let (count, dots) = (
                grouped(closed.len() as u64),
                if newest < closed.len() { "… " } else { "" },
            );
            paint::text(
                frame,
                lower,
                &[(
                    Ink::Done,
                    if newest == 0 {
                        format!("Closed: {count}")
                    } else {
                        format!(
                            "Closed ({count}): {dots}{}",
                            closed[closed.len() - newest..].join(", ")
                        )
                    },
                )],
            );
            return;
        }
        let [upper, lower] = paint::above(area, area.height / 2);
        let card = |node: usize, caption: String, ink| Card {
            node,
            caption,
            ink,
            notes: vec![costs(trace, node), trace.score(node)],
        };
        let taken = done
            .checked_sub(1)
            .map(|step| &trace.steps[step])
            .into_iter()
            .flat_map(|step| {
                let child = |node: usize| match trace.nodes[node].fate {
                    fate if fate.is_kept() => {
                        card(node, self.world.label(trace, node), Ink::Waiting)
                    }
                    fate => Card {
                        notes: vec![format!("× {}", fate.reason())],
                        ..card(node, self.world.label(trace, node), Ink::Faint)
                    },
                };
                [card(
                    step.node,
                    if step.end == StepEnd::Goal {
                        "Goal!"
                    } else {
                        "Taken →"
                    }
                    .into(),
                    Ink::Current,
                )]
                .into_iter()
                .chain(step.children.clone().map(child))
            });
        let inner = paint::panel(
            frame,
            upper,
            &format!("{heading} · the node taken and its children"),
        )
        .inner(Margin::new(1, 0));
        cards(frame, inner, trace, &taken.collect::<Vec<_>>(), 0);
        if done == 0 {
            paint::line(
                frame,
                inner,
                1,
                Ink::Faint,
                "Nothing is taken yet. Press . for the first step.",
            );
        }
        let next = trace.steps.get(done).map(|step| step.node);
        let waiting_card = |node: &usize| match self.world.label(trace, *node) {
            label if Some(*node) == next => card(*node, format!("next: {label}"), Ink::Good),
            label => card(*node, label, Ink::Waiting),
        };
        let inner = paint::panel(
            frame,
            lower,
            &format!(
                "Frontier · {} of {}",
                trace.container().to_lowercase(),
                grouped(waiting as u64)
            ),
        )
        .inner(Margin::new(1, 0));
        cards(
            frame,
            inner,
            trace,
            &frontier.iter().map(waiting_card).collect::<Vec<_>>(),
            0,
        );
    }

    fn entry(&self, trace: &Trace, node: usize) -> String {
        trace
            .entry(node)
            .replacen(&trace.nodes[node].name, &self.world.label(trace, node), 1)
    }

    fn draw_tree(&self, report: &Report, area: Rect, frame: &mut Buffer) {
        let cut = if self.playback.at > TREE_STEPS {
            format!(" of the first {TREE_STEPS} steps")
        } else {
            String::new()
        };
        let inner = paint::panel(
            frame,
            area,
            &format!("Search tree{cut} · # is the order taken"),
        );
        let (figure, focus) =
            figures::search_tree(trace(report), report.kind, self.playback.at.min(TREE_STEPS));
        if !figure.nodes.is_empty() {
            let plan = TreePlan::new(&figure);
            let (x, y) = plan.place(focus);
            paint::picture(
                frame,
                inner,
                &plan.draw(Canvas::around(
                    (x, y + figure.nodes[focus].lines.len()),
                    (plan.width, plan.height),
                    paint::room(inner),
                )),
            );
        }
    }

    pub(super) fn step_status(&self, report: &Report) -> (Ink, String) {
        let (trace, done) = (trace(report), self.playback.at);
        let outlook = trace.outlook(done, &|node| self.world.label(trace, node));
        let last = done.checked_sub(1).map(|step| trace.steps[step].node);
        let resumes_at = trace
            .steps
            .get(done)
            .and_then(|next| trace.nodes[next.node].parent)
            .filter(|parent| Some(*parent) != last);
        match resumes_at {
            _ if done == trace.steps.len() && !trace.is_cut => (
                outcome(report).0,
                format!(
                    "{outlook} {}",
                    crate::present::words::sentence(&report.verdict())
                ),
            ),
            _ if done == 0 => (
                Ink::Plain,
                format!("{outlook} Rules: {}.", report.rules_line()),
            ),
            Some(parent) if trace.rules.algorithm.uses_stack() => (
                Ink::Plain,
                format!(
                    "Dead end: back to {}. {outlook}",
                    self.world.label(trace, parent)
                ),
            ),
            _ => (Ink::Plain, outlook),
        }
    }

    pub(super) fn draw_side_by_side(&self, pair: &[Report; 2], area: Rect, frame: &mut Buffer) {
        let difference = first_difference(pair);
        for (report, area) in pair.iter().zip(paint::beside(area, area.width / 2)) {
            let (trace, at) = (trace(report), self.playback.at);
            let course = report
                .rules
                .iter()
                .find(|rule| rule.0 == "course")
                .map_or(String::new(), |rule| format!(" ({})", rule.1));
            let inner = paint::panel(
                frame,
                area,
                &format!(
                    "{}{course} · {}",
                    report.title(),
                    self.playback.title("step")
                ),
            )
            .inner(Margin::new(1, 0));
            let [list, details] = paint::above(inner, inner.height / 2);
            let rows = usize::from(list.height).saturating_sub(1);
            for (row, (index, step)) in trace
                .steps
                .iter()
                .enumerate()
                .skip(paint::first_shown(
                    at.saturating_sub(1),
                    self.playback.end,
                    rows,
                ))
                .take(rows)
                .enumerate()
            {
                let ink = if index + 1 == at {
                    Ink::Cursor
                } else if index < at {
                    Ink::Plain
                } else {
                    Ink::Faint
                };
                paint::line(
                    frame,
                    list,
                    row,
                    ink,
                    &format!(
                        "{}{:3} {}",
                        if Some(index) == difference { '!' } else { ' ' },
                        index + 1,
                        trace.entry(step.node)
                    ),
                );
            }
            // The frontier that the marked step chose from is what explains a difference.
            let (frontier, waiting) = trace.frontier(at.saturating_sub(1).min(trace.steps.len()));
            let entries = shortened(
                frontier.iter().map(|node| self.entry(trace, *node)),
                waiting,
                frontier.len().min(5),
            );
            let mut lines: Lines = vec![(Ink::Waiting, format!("Chosen from: {entries}"))];
            lines.extend((!trace.is_cut).then(|| (outcome(report).0, report.verdict())));
            lines.push((Ink::Faint, report.rules_line()));
            paint::text(frame, details, &lines);
        }
    }

    pub(super) fn side_by_side_status(&self, pair: &[Report; 2]) -> (Ink, String) {
        let Some(step) = first_difference(pair) else {
            return (
                Ink::Good,
                "The two take the same states in the same order.".into(),
            );
        };
        let takes = |report: &Report| {
            trace(report)
                .steps
                .get(step)
                .map_or("has stopped".into(), |taken| {
                    format!("takes {}", self.world.label(trace(report), taken.node))
                })
        };
        (
            Ink::Plain,
            format!(
                "They first differ at step {}: the left {}, the right {}.",
                step + 1,
                takes(&pair[0]),
                takes(&pair[1])
            ),
        )
    }
}
