//! A solution, replayed move by move.

use super::{layout, play};
use crate::present::draw::Ink;
use crate::present::paths::{Wording, summary};
use crate::session::paths::{Report, Route};
use crate::text::{width, wrapped};
use crate::tui::screens::paths::state::{PathScreen, Solution};
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::cmp::Ordering;

/// Only a page of this many moves is laid out, since a solution can have millions.
const MOVES_A_PAGE: usize = 600;
const FEW_MOVES: usize = 12;
/// What the five searches take, when they stand below the solution.
const SURVEY_ROWS: u16 = 8;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_replay(
        &self,
        solution: &Solution<V::Domain>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let Solution { problem, report } = solution;
        let done = self.playback.at;
        let scene = match report.answer() {
            Some(answer) => Scene::Replay {
                problem,
                route: &answer.route,
                done,
            },
            None => self.play_scene(),
        };
        self.draw_pictures(&scene, area, frame);

        let [_, mut panel] = play::split::<V>(area);
        if !V::IS_MAP {
            let survey;
            let moves = report.answer().map_or(0, |it| it.route.moves.len());
            let rows = if layout::is_roomy(area) || moves <= FEW_MOVES {
                panel.height * 3 / 5
            } else {
                SURVEY_ROWS
            };
            [panel, survey] = paint::above(panel, rows);
            self.draw_survey(survey, frame);
        } else if layout::is_roomy(area) {
            let survey;
            [survey, panel] = paint::beside(panel, panel.width / 2);
            self.draw_survey(survey, frame);
        }
        let Some(answer) = report.answer() else {
            return paint::notes(
                frame,
                panel,
                phrase!("No solution found"),
                &notes(report, done),
            );
        };
        let inside = paint::indented(paint::panel(
            frame,
            panel,
            &self.playback.title(phrase!("of a solution" => "Move")),
        ));
        let notes = notes(report, done);
        let wrapped_rows = |line: &Line| wrapped(&line.text, inside.width.into()).len();
        let note_rows = notes.iter().map(wrapped_rows).sum::<usize>() as u16;
        let [moves, below] = paint::above(inside, note_rows.min(inside.height / 2));
        draw_moves(&answer.route, done, moves, frame);
        paint::text(frame, below, &notes);
    }
}

fn notes<D: Wording>(report: &Report<D>, done: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    let stages = D::stages(report);
    if let Some(stage) = stages.iter().rfind(|stage| stage.first_move <= done) {
        lines.push(Line::new(Ink::Waiting, &stage.name));
    }
    lines.extend(summary::excuse(report).map(Line::plain));
    if D::proof(report).is_some() {
        return lines;
    }
    lines.push(Line::plain(summary::work_done(report)));
    if report.method.traced().is_some() {
        let rules = summary::rules(report);
        lines.push(Line::new(Ink::Faint, tr!("Rules: {rules}.", rules)));
    }
    lines
}

/// The moves as running text, scrolled to the last one made, which is in brackets.
fn draw_moves<D: Wording>(route: &Route<D>, done: usize, area: Rect, frame: &mut Buffer) {
    let (columns, height) = paint::room(area);
    let first = done.saturating_sub(1) / MOVES_A_PAGE * MOVES_A_PAGE;
    let mut entries = Vec::new();
    if D::MOVES_ARE_STATES && first == 0 {
        entries.extend(route.states.first().map(|start| (0, start.to_string())));
    }
    for (index, action) in route
        .moves
        .iter()
        .enumerate()
        .skip(first)
        .take(MOVES_A_PAGE)
    {
        let arrow = if D::MOVES_ARE_STATES { "→ " } else { "" };
        entries.push((index + 1, format!("{arrow}{}", D::move_name(action))));
    }

    let mut rows: Vec<Vec<Line>> = vec![Vec::new()];
    let mut used = 0;
    let mut current_row = 0;
    for (number, name) in entries {
        let entry = match number.cmp(&done) {
            Ordering::Less => Line::new(Ink::Good, format!(" {name} ")),
            Ordering::Equal => Line::new(Ink::Cursor, format!("[{name}]")),
            Ordering::Greater => Line::plain(format!(" {name} ")),
        };
        if used > 0 && used + width(&entry.text) > columns {
            rows.push(Vec::new());
            used = 0;
        }
        used += width(&entry.text);
        let row = rows.len() - 1;
        rows[row].push(entry);
        if number == done {
            current_row = row;
        }
    }
    let top = paint::first_shown(current_row, rows.len(), height);
    for (y, row) in rows.iter().skip(top).take(height).enumerate() {
        let mut x = 0;
        for entry in row {
            paint::line(
                frame,
                paint::from_column(area, x),
                y,
                entry.ink,
                &entry.text,
            );
            x += width(&entry.text) as u16;
        }
    }
}
