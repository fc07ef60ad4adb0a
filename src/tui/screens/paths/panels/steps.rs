//! A search, line by line: the problem, the pseudocode, the frontier and the search tree.

use super::{frontier, layout};
use crate::present::draw::{Canvas, Ink, TreePlan};
use crate::present::paths::pseudocode::Pseudocode;
use crate::present::paths::{Wording, commentary, figures, summary};
use crate::present::words::grouped;
use crate::session::paths::{Domain, Happening};
use crate::tui::screens::paths::state::{PathScreen, State, Stepped};
use crate::tui::views::path::{PathView, Scene, Search};
use crate::tui::widgets::{Line, draw_pseudocode, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The search tree shows no more steps than this.
pub(in crate::tui::screens::paths) const TREE_STEPS: usize = 300;
const SENTENCE_ROWS: u16 = 2;
/// The most that a middling window gives the pseudocode, below a map.
const ROWS_BELOW_MAP: u16 = 13;
const CLOSED_ROWS: u16 = 8;

/// The pseudocode's panel.
pub(super) struct Code {
    pub title: String,
    pub code: Pseudocode,
    pub lit: Option<usize>,
    pub sentence: String,
}

impl Code {
    /// The lines, a blank row, the sentence and the borders.
    pub fn rows(&self) -> usize {
        self.code.lines.len() + usize::from(SENTENCE_ROWS) + 3
    }

    /// The sentence gives way to the lines in a low panel. The status line has it too.
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let inside = paint::panel(frame, area, &self.title);
        let has_sentence = inside.height >= 4 * SENTENCE_ROWS;
        let [lines, _] = paint::above(inside, SENTENCE_ROWS * u16::from(has_sentence));
        let used = draw_pseudocode(frame, lines, &self.code.lines, self.lit);
        if has_sentence {
            let gap = u16::from(used < lines.height);
            let [_, below] = layout::top(paint::indented(inside), (used + gap).into());
            paint::text(frame, below, &[Line::new(Ink::Waiting, &self.sentence)]);
        }
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_steps(&self, stepped: &Stepped<V::Domain>, area: Rect, frame: &mut Buffer) {
        let search = stepped.at(self.playback.at);
        let code = self.code(stepped, &search);
        let is_roomy = layout::is_roomy(area);
        let shows_tree = self.is_tree_switched != (is_roomy && !V::SHOWS_SEARCH_TREE);
        if is_roomy {
            let [mut left, right] = layout::beside_code(area);
            if shows_tree {
                let tree;
                [left, tree] = paint::above(left, left.height / 2);
                self.draw_tree(&search, tree, frame);
            }
            let [code_area, lists] = layout::top(right, code.rows());
            code.draw(code_area, frame);
            if V::Domain::HAS_BOARDS {
                let [children, waiting] = layout::top(lists, Self::card_rows(&search).into());
                self.draw_children(&search, children, frame);
                self.draw_frontier(&search, waiting, frame);
            } else {
                let [waiting, closed] = paint::above(lists, CLOSED_ROWS);
                self.draw_frontier(&search, waiting, frame);
                frontier::draw_closed(&search, closed, frame);
            }
            self.draw_search(search, left, frame);
        } else if V::Domain::HAS_BOARDS && !shows_tree {
            let [upper, lower] = paint::above(area, Self::card_rows(&search).max(area.height / 3));
            let [picture, code_area] = layout::beside_code(upper);
            let [children, waiting] = layout::beside_code(lower);
            code.draw(code_area, frame);
            self.draw_children(&search, children, frame);
            self.draw_frontier(&search, waiting, frame);
            self.draw_search(search, picture, frame);
        } else {
            let [upper, lower] = layout::below_map(area, ROWS_BELOW_MAP);
            if shows_tree {
                self.draw_tree(&search, upper, frame);
            } else {
                self.draw_search(search, upper, frame);
            }
            let [waiting, code_area] = layout::beside_code(lower);
            self.draw_frontier(&search, waiting, frame);
            code.draw(code_area, frame);
        }
    }

    /// A row of cards, each a board with a caption and a note, within its borders.
    pub(super) fn card_rows(search: &Search<State<V>>) -> u16 {
        const TALLEST_BOARD: usize = 5;

        let board = search
            .trace
            .nodes
            .first()
            .map(|node| V::Domain::state_lines(&node.state));
        board.map_or(0, |rows| rows.len().min(TALLEST_BOARD)) as u16 + 4
    }

    fn code(&self, stepped: &Stepped<V::Domain>, search: &Search<State<V>>) -> Code {
        let Search { trace, moment, .. } = search;
        let name = summary::title(&stepped.report);
        let step = grouped(moment.begun as u64);
        let steps = grouped(trace.steps.len() as u64);
        let speed = grouped(self.playback.steps_a_second() as u64);
        let code = Pseudocode::of(&trace.rules);
        Code {
            title: tr!(
                "{name} · step {step} of {steps} · {speed} lines/s",
                name,
                step,
                steps,
                speed
            ),
            lit: code.lit(trace, moment),
            code,
            sentence: commentary::sentence(trace, moment, &|node| self.label(trace, node)),
        }
    }

    /// A map with the search drawn in, or the board that this moment is about.
    pub(super) fn draw_search(&self, search: Search<State<V>>, area: Rect, frame: &mut Buffer) {
        let title = self.board_title(&search);
        let scene = Scene::Search(search);
        match title {
            Some(title) => self.draw_titled(&title, &scene, area, frame),
            None => self.draw_picture(&scene, area, frame),
        }
    }

    fn board_title(&self, search: &Search<State<V>>) -> Option<String> {
        let index = search.subject().filter(|_| V::Domain::HAS_BOARDS)?;
        let node = &search.trace.nodes[index];
        let name = self.label(search.trace, index);
        let costs = format!("g {} · h {}", node.g, node.h);
        let is_taken = search.moment.in_hand(search.trace) == Some(index);
        Some(match search.moment.happening {
            _ if search.pointed.is_some() => format!("{name} · {costs}"),
            Happening::Skipped(_) => tr!("Skipped: {name} · {costs}", name, costs),
            _ if is_taken => tr!("Taken: {name} · {costs}", name, costs),
            _ if node.parent.is_some() => tr!("Child: {name} · {costs}", name, costs),
            _ => format!("{name} · {costs}"),
        })
    }

    fn draw_tree(&self, search: &Search<State<V>>, area: Rect, frame: &mut Buffer) {
        let done = search.moment.done;
        let title = if done > TREE_STEPS {
            tr!(
                "Search tree of the first {TREE_STEPS} steps · # is the order taken",
                TREE_STEPS
            )
        } else {
            phrase!("Search tree · # is the order taken").into()
        };
        let inside = paint::panel(frame, area, &title);
        let tree = figures::search_tree::<V::Domain>(search.trace, done.min(TREE_STEPS));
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
