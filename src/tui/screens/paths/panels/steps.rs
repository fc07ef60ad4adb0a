//! A search, step by step.

use super::cards::{self, Card};
use crate::present::draw::{Canvas, Ink, TreePlan};
use crate::present::paths::{Wording, explanation, figures, steps, summary};
use crate::present::words::{grouped, sentence};
use crate::search::observer::StepEnd;
use crate::session::paths::{Domain, Trace};
use crate::text::{joined, width};
use crate::tui::screens::paths::state::{PathScreen, State, Stepped};
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The search tree shows no more steps than this.
pub(in crate::tui::screens::paths) const TREE_STEPS: usize = 300;
/// With this many rows the tree is shown unasked.
const ROOMY: u16 = 36;
/// With fewer rows there is room only for the lists.
const LEAST_FOR_PICTURE: u16 = 12;
const LIST_ROWS: u16 = 5;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_steps(&self, stepped: &Stepped<V::Domain>, area: Rect, frame: &mut Buffer) {
        let trace = &stepped.trace;
        let title = summary::title(&stepped.report);
        let heading = format!("{title} · {}", self.playback.title("step"));
        let is_roomy = area.height >= ROOMY && !V::WANTS_MOUSE;
        let mut area = area;
        if self.is_tree_switched != is_roomy {
            let tree_rows = if is_roomy {
                area.height * 4 / 9
            } else {
                area.height.saturating_sub(LIST_ROWS)
            };
            let [upper, lower] = paint::above(area, tree_rows);
            self.draw_tree(trace, lower, frame);
            area = upper;
        }
        if area.height < LEAST_FOR_PICTURE {
            self.draw_lists(trace, &heading, area, frame);
        } else if V::Domain::HAS_BOARDS {
            let [upper, lower] = paint::above(area, area.height / 2);
            self.draw_children(trace, &heading, upper, frame);
            self.draw_frontier(trace, lower, frame);
        } else {
            let list_rows = if area.height > 30 { 8 } else { LIST_ROWS };
            let [picture, lists] = paint::above(area, list_rows);
            let scene = Scene::Steps {
                trace,
                done: self.playback.at,
                pointed: None,
            };
            self.draw_picture(&scene, picture, frame);
            self.draw_lists(trace, &heading, lists, frame);
        }
    }

    pub(super) fn entry(&self, trace: &Trace<State<V>>, node: usize) -> String {
        steps::labelled_entry(trace, node, &self.label(trace, node))
    }

    fn draw_lists(&self, trace: &Trace<State<V>>, heading: &str, area: Rect, frame: &mut Buffer) {
        let done = self.playback.at;
        let inside = paint::indented(paint::panel(frame, area, heading));
        let [upper, lower] = paint::above(inside, inside.height / 3);
        let entry = |node| self.entry(trace, node);
        let entries = steps::frontier_list(&trace.frontier(done), usize::MAX, entry);
        let container = sentence(steps::container(trace.rules.algorithm));
        let frontier = format!("{}: {entries}", container.trim_end_matches('.'));
        paint::text(frame, upper, &[Line::new(Ink::Waiting, frontier)]);
        let closed = closed_line::<V::Domain>(&trace.closed(done), lower.area() as usize);
        paint::text(frame, lower, &[Line::new(Ink::Done, closed)]);
    }

    fn card(trace: &Trace<State<V>>, node: usize, caption: String, ink: Ink) -> Card {
        let score = steps::score(trace, node).unwrap_or_default();
        Card {
            caption,
            ink,
            board: V::Domain::state_lines(trace.state(node)),
            notes: vec![cards::costs(&trace.nodes[node]), score],
        }
    }

    fn draw_children(
        &self,
        trace: &Trace<State<V>>,
        heading: &str,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let title = format!("{heading} · the node taken and its children");
        let inside = paint::indented(paint::panel(frame, area, &title));
        let Some(step) = trace.last_step(self.playback.at) else {
            let advice = "Nothing is taken yet. Press . for the first step.";
            return paint::line(frame, inside, 1, Ink::Faint, advice);
        };
        let caption = match step.end {
            StepEnd::Goal => "Goal!",
            _ => "Taken →",
        };
        let mut row = vec![Self::card(trace, step.node, caption.into(), Ink::Current)];
        for child in step.children.clone() {
            let mut card = Self::card(trace, child, self.label(trace, child), Ink::Waiting);
            let fate = trace.nodes[child].fate;
            if !fate.is_kept() {
                card.ink = Ink::Faint;
                card.notes = vec![format!("× {}", explanation::fate(fate))];
            }
            row.push(card);
        }
        cards::draw(frame, inside, &row, 0);
    }

    fn draw_frontier(&self, trace: &Trace<State<V>>, area: Rect, frame: &mut Buffer) {
        let done = self.playback.at;
        let frontier = trace.frontier(done);
        let container = steps::container(trace.rules.algorithm);
        let count = grouped(frontier.count as u64);
        let title = format!("Frontier · {container} of {count}");
        let inside = paint::indented(paint::panel(frame, area, &title));
        let next = trace.steps.get(done).map(|step| step.node);
        let mut row = Vec::new();
        for node in frontier.front {
            let label = self.label(trace, node);
            row.push(if Some(node) == next {
                Self::card(trace, node, format!("next: {label}"), Ink::Good)
            } else {
                Self::card(trace, node, label, Ink::Waiting)
            });
        }
        cards::draw(frame, inside, &row, 0);
    }

    fn draw_tree(&self, trace: &Trace<State<V>>, area: Rect, frame: &mut Buffer) {
        let done = self.playback.at;
        let title = if done > TREE_STEPS {
            format!("Search tree of the first {TREE_STEPS} steps · # is the order taken")
        } else {
            "Search tree · # is the order taken".into()
        };
        let inside = paint::panel(frame, area, &title);
        let tree = figures::search_tree::<V::Domain>(trace, done.min(TREE_STEPS));
        let Some(focused) = tree.figure.nodes.get(tree.focus) else {
            return;
        };
        let plan = TreePlan::new(&tree.figure);
        let (x, y) = plan.place(tree.focus);
        let below_focus = (x, y + focused.lines.len());
        let window = Canvas::around(below_focus, (plan.width, plan.height), paint::room(inside));
        paint::picture(frame, inside, &plan.draw(window));
    }
}

/// The count of the closed list, and as many of its newest states as fit in `columns`.
fn closed_line<D: Domain>(closed: &[&D::State], columns: usize) -> String {
    const HEADING_COLUMNS: usize = 16;

    let mut used = HEADING_COLUMNS;
    let mut first = closed.len();
    while !D::HAS_BOARDS && first > 0 {
        used += width(&closed[first - 1].to_string()) + 2;
        if used >= columns {
            break;
        }
        first -= 1;
    }
    let count = grouped(closed.len() as u64);
    let newest = joined(&closed[first..], ", ");
    if first == closed.len() {
        format!("Closed: {count}")
    } else if first > 0 {
        format!("Closed ({count}): … {newest}")
    } else {
        format!("Closed ({count}): {newest}")
    }
}
