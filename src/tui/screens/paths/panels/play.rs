//! The problem beside its notes, while it is played, edited or replayed.

use crate::present::draw::Ink;
use crate::present::paths::{Wording, algorithms, by_hand, summary};
use crate::session::paths::{Ending, Report, Route, Rule};
use crate::text::joined;
use crate::tui::screens::paths::state::{Mode, PathScreen, Solution};
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

impl<V: PathView> PathScreen<V> {
    /// The picture's area and the notes' area.
    fn split(area: Rect) -> [Rect; 2] {
        if V::IS_MAP {
            paint::above(area, if area.height > 30 { 7 } else { 5 })
        } else {
            paint::with_notes(area)
        }
    }

    pub(super) fn draw_picture(&self, scene: &Scene<V::Domain>, area: Rect, frame: &mut Buffer) {
        let inside = paint::panel(frame, area, &self.view.title(&self.play, scene));
        let canvas = self.view.draw(&self.play, scene, paint::room(inside));
        paint::picture(frame, inside, &canvas);
    }

    /// The view's own notes, and then `more`.
    fn draw_notes(&self, title: &str, more: Vec<Line>, area: Rect, frame: &mut Buffer) {
        let mut lines = self.view.notes(&self.play);
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend(more);
        paint::notes(frame, area, title, &lines);
    }

    pub(super) fn draw_play(&self, scene: &Scene<V::Domain>, area: Rect, frame: &mut Buffer) {
        let [picture, notes] = Self::split(area);
        self.draw_picture(scene, picture, frame);
        let method = algorithms::method_title(self.method);
        if V::IS_MAP {
            let rules = self.play.task().options.rules(self.method.stepped());
            let rules = summary::rule_list(&Rule::stated(&rules));
            let lines = vec![
                Line::new(Ink::Strong, format!("Algorithm: {method}")),
                Line::new(Ink::Faint, format!("Rules: {rules}")),
            ];
            self.draw_notes("Search", lines, notes, frame);
        } else {
            let progress = by_hand::progress(self.play.moves_played(), self.best);
            let lines = vec![
                Line::new(Ink::Strong, progress),
                Line::plain(format!("Solver: {method}")),
            ];
            self.draw_notes("Game", lines, notes, frame);
        }
    }

    pub(super) fn draw_replay(
        &self,
        solution: &Solution<V::Domain>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let Solution { problem, report } = solution;
        let [picture, notes] = Self::split(area);
        let Some(answer) = report.answer() else {
            self.draw_picture(&Scene::Play, picture, frame);
            return self.draw_notes("Result", work_lines(report), notes, frame);
        };
        let done = self.playback.at;
        let scene = Scene::Replay {
            problem,
            route: &answer.route,
            done,
        };
        self.draw_picture(&scene, picture, frame);
        let mut lines = Vec::new();
        let stages = V::Domain::stages(report);
        if let Some(stage) = stages.iter().rfind(|stage| stage.first_move <= done) {
            lines.push(Line::new(Ink::Waiting, &stage.name));
        }
        let moves = move_list(&answer.route, done, V::MOVES_LISTED);
        lines.push(Line::new(Ink::Good, moves));
        lines.extend(work_lines(report));
        self.draw_notes(&self.playback.title("Move"), lines, notes, frame);
    }

    pub(in crate::tui::screens::paths) fn own_action_at(
        &self,
        place: Position,
        area: Rect,
    ) -> Option<V::Action> {
        let scene = match self.mode {
            Mode::Play => Scene::Play,
            Mode::Edit => Scene::Edit,
            _ => return None,
        };
        let [picture, _] = Self::split(area);
        let inside = paint::inside(picture);
        let room = paint::room(inside);
        let spot = paint::locate(inside, &self.view.draw(&self.play, &scene, room), place)?;
        self.view.action_at(&self.play, spot, room)
    }
}

fn work_lines<D: Wording>(report: &Report<D>) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Ending::Stopped(limit) = report.ending() {
        lines.push(Line::plain(limit.advice()));
    }
    if D::proof(report).is_none() {
        lines.push(Line::plain(summary::work_done(report)));
    }
    if D::proof(report).is_none() && report.method.traced().is_some() {
        let rules = summary::rules(report);
        lines.push(Line::new(Ink::Faint, format!("Rules: {rules}")));
    }
    lines
}

/// At most `most` moves round the last one made, which is in brackets.
fn move_list<D: Wording>(route: &Route<D>, done: usize, most: usize) -> String {
    let first = paint::first_shown(done.saturating_sub(1), route.moves.len(), most);
    let mut entries = Vec::new();
    if first > 0 {
        entries.push("…".to_owned());
    } else if D::MOVES_ARE_STATES {
        entries.extend(route.states.first().map(ToString::to_string));
    }
    for (index, name) in route.moves.iter().enumerate().skip(first).take(most) {
        if index + 1 == done && !D::MOVES_ARE_STATES {
            entries.push(format!("[{name}]"));
        } else {
            entries.push(name.to_string());
        }
    }
    if first + most < route.moves.len() {
        entries.push("…".to_owned());
    }
    joined(entries, D::MOVE_SEPARATOR)
}
