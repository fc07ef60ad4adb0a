//! The problem while it is played or edited, beside its goal and the five classic searches.

use super::figures::{self, Bars, Measure};
use super::layout;
use crate::present::draw::Ink;
use crate::present::paths::comparison::{self, Column};
use crate::present::paths::{Wording, algorithms, by_hand, summary};
use crate::present::words::sentence;
use crate::session::by_hand::rules_in_force;
use crate::session::paths::Report;
use crate::text::wrapped;
use crate::tui::screens::paths::state::{Mode, PathScreen, Survey};
use crate::tui::views::path::{PathView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

/// The five searches and their header.
const TABLE_ROWS: usize = 6;
const ROOMY_ROWS_BELOW_MAP: u16 = 10;
const GOAL_ROWS: usize = 5;
const SOLVER_ROWS: u16 = 7;

/// The problem's own picture, and the room for the other panels.
pub(super) fn split<V: PathView>(area: Rect) -> [Rect; 2] {
    match (V::IS_MAP, layout::is_roomy(area)) {
        (true, true) => layout::below_map(area, ROOMY_ROWS_BELOW_MAP),
        (true, false) => layout::below_map(area, 0),
        (false, _) => paint::with_notes(area),
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw_picture(&self, scene: &Scene<V::Domain>, area: Rect, frame: &mut Buffer) {
        self.draw_titled(&self.view.title(&self.play, scene), scene, area, frame);
    }

    pub(super) fn draw_titled(
        &self,
        title: &str,
        scene: &Scene<V::Domain>,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let inside = paint::panel(frame, area, title);
        let canvas = self.view.draw(&self.play, scene, paint::room(inside));
        paint::picture(frame, inside, &canvas);
    }

    /// The picture, above the view's second one if the window is roomy.
    pub(super) fn draw_pictures(&self, scene: &Scene<V::Domain>, area: Rect, frame: &mut Buffer) {
        let [picture, _] = split::<V>(area);
        let [upper, lower] = paint::above(picture, picture.height / 2);
        let room = paint::room(paint::inside(lower));
        if layout::is_roomy(area)
            && let Some(overview) = self.view.overview(&self.play, scene, room)
        {
            self.draw_picture(scene, upper, frame);
            let inside = paint::panel(frame, lower, &overview.title);
            paint::picture(frame, inside, &overview.canvas);
        } else {
            self.draw_picture(scene, picture, frame);
        }
    }

    pub(super) fn draw_play(&self, area: Rect, frame: &mut Buffer) {
        self.draw_pictures(&self.play_scene(), area, frame);
        let [_, others] = split::<V>(area);
        if !V::IS_MAP {
            let mut rest = self.draw_goal(others, frame);
            if layout::is_roomy(area) {
                let notes;
                [rest, notes] = paint::above(rest, SOLVER_ROWS);
                self.draw_search_notes(notes, frame);
            }
            self.draw_survey(rest, frame);
        } else if layout::is_roomy(area) {
            let [table, notes] = paint::beside(others, others.width * 3 / 8);
            self.draw_survey(table, frame);
            self.draw_search_notes(notes, frame);
        } else {
            self.draw_survey(others, frame);
        }
    }

    /// Takes the rows that it needs from the top of `area`, and gives the rest.
    fn draw_goal(&self, area: Rect, frame: &mut Buffer) -> Rect {
        let inside = paint::indented(paint::inside(area));
        let (columns, rows) = paint::room(inside);
        let goal = self.view.draw_goal(
            self.play.problem(),
            (columns * 3 / 5, (rows / 4).max(GOAL_ROWS)),
        );
        let (goal_columns, goal_rows) = goal.as_ref().map_or((0, 0), |goal| goal.size());
        let text_column = if goal.is_some() { goal_columns + 2 } else { 0 };
        let notes = self.view.notes(&self.play);
        let text_width = columns.saturating_sub(text_column);
        let text_rows = notes.iter().map(|it| wrapped(&it.text, text_width).len());
        let upper_rows = text_rows.sum::<usize>().max(goal_rows);

        // A blank row, the player's progress, and the borders.
        let [panel, rest] = layout::top(area, upper_rows + 4);
        let inside = paint::indented(paint::panel(frame, panel, phrase!("Goal")));
        let [upper, lower] = layout::top(inside, upper_rows);
        if let Some(goal) = &goal {
            let width = goal_columns as u16;
            paint::picture(frame, Rect { width, ..upper }.intersection(upper), goal);
        }
        paint::text(frame, paint::from_column(upper, text_column as u16), &notes);
        let progress = by_hand::progress(self.play.tally(), self.best());
        paint::line(frame, lower, 1, Ink::Strong, &progress);
        rest
    }

    fn draw_search_notes(&self, area: Rect, frame: &mut Buffer) {
        let title = algorithms::method_title(self.method);
        let algorithm = self.method.stepped();
        let rules = rules_in_force(self.play.task(), algorithm);
        let rules: Vec<_> = rules.into_iter().map(|it| it.rule).collect();
        let rules = summary::rule_list(&rules);
        let notes = [
            Line::plain(algorithms::about(self.method)),
            Line::default(),
            Line::new(Ink::Faint, tr!("Rules: {rules}.", rules)),
        ];
        paint::notes(frame, area, &tr!("Solver: {title}", title), &notes);
    }

    pub(super) fn draw_survey(&self, area: Rect, frame: &mut Buffer) {
        let note = match &self.survey {
            Survey::Wanted | Survey::Running => {
                Line::new(Ink::Faint, phrase!("Running BFS, DFS, UCS, Greedy and A*…"))
            }
            Survey::Refused(reason) => Line::plain(sentence(&reason.to_string())),
            Survey::Done(reports) => match reports.iter().find_map(V::Domain::proof) {
                Some(proof) => Line::new(Ink::Bad, tr!("Unsolvable. {proof}", proof)),
                None => return draw_reports(reports, area, frame),
            },
        };
        paint::notes(frame, area, phrase!("Five searches"), &[note]);
    }

    pub(in crate::tui::screens::paths) fn own_action_at(
        &self,
        place: Position,
        area: Rect,
    ) -> Option<V::Action> {
        if !matches!(self.mode, Mode::Play | Mode::Edit) {
            return None;
        }
        let scene = self.play_scene();
        let [picture, _] = split::<V>(area);
        let inside = paint::inside(picture);
        let room = paint::room(inside);
        let spot = paint::locate(inside, &self.view.draw(&self.play, &scene, room), place)?;
        self.view.action_at(&self.play, &scene, spot, room)
    }
}

/// As many of the figures as `area` has room for.
fn draw_reports<D: Wording>(reports: &[Report<D>], area: Rect, frame: &mut Buffer) {
    const ROWS_BESIDE_CHART: usize = TABLE_ROWS + 5;
    const COLUMNS_FOR_FRONTIER: u16 = 50;

    let mut columns = vec![Column::Algorithm, Column::Moves];
    if figures::has_costs(reports) {
        columns.push(Column::Cost);
    }
    columns.push(Column::Expanded);
    if area.width >= COLUMNS_FOR_FRONTIER {
        columns.push(Column::Frontier);
    }
    let mut panel = area;
    let mut bars = Bars::InRows;
    if usize::from(area.height) >= 2 * ROWS_BESIDE_CHART {
        let chart;
        [panel, chart] = layout::top(area, ROWS_BESIDE_CHART);
        figures::draw_chart(frame, chart, reports, Measure::Time);
        bars = Bars::InChart;
    }
    let title = phrase!("Five searches · ✓ best path");
    let inside = paint::indented(paint::panel(frame, panel, title));
    if usize::from(inside.height) < TABLE_ROWS {
        return figures::draw_table_across(frame, inside, reports, &columns);
    }
    let [table, below] = layout::top(inside, TABLE_ROWS + 1);
    figures::draw_table(frame, table, reports, &columns, None, bars);
    if let Some(lesson) = comparison::lesson(reports)
        && wrapped(&lesson, below.width.into()).len() <= below.height.into()
    {
        paint::text(frame, below, &[Line::plain(lesson)]);
    }
}
