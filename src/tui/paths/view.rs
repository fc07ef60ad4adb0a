//! Drawing the path screen: playing, replaying and comparing.

use super::super::paint::{self, Lines};
use super::searches::outcome;
use super::world::Scene;
use super::{Mode, PathScreen, steps};
use crate::export::{figures, paths};
use crate::lab::{Answer, Kind, Report, Task};
use crate::present::draw::Ink;
use crate::present::formats::text;
use crate::present::words::{bar, counted, duration, grouped, sentence};
use crate::present::{Block, Document};
use crate::search::Status;
use crate::text::{joined, padded, width};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};

/// The moves listed round the current one in a replay.
const MOVES_SHOWN: usize = 24;

impl PathScreen {
    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        match &self.mode {
            Mode::Play | Mode::Edit => self.draw_world(
                &self.lesson.task,
                self.scene(),
                "Game",
                self.game_notes(),
                area,
                frame,
            ),
            Mode::Replay(task, report) => {
                let scene = report.answer.as_ref().map_or(Scene::Play, |answer| {
                    Scene::Replay(answer, self.playback.at)
                });
                let title = if report.answer.is_some() {
                    sentence(&self.playback.title("move"))
                } else {
                    "Result".into()
                };
                self.draw_world(
                    task,
                    scene,
                    title.trim_end_matches('.'),
                    self.replay_notes(report),
                    area,
                    frame,
                );
            }
            Mode::Steps(report) => self.draw_steps(report, area, frame),
            Mode::Compare(reports, row) => compare(reports, *row, area, frame),
            Mode::SideBySide(pair) => self.draw_side_by_side(pair, area, frame),
            Mode::Quiz(quiz) => self.draw_quiz(quiz, area, frame),
        }
    }

    fn scene(&self) -> Scene<'_> {
        if matches!(self.mode, Mode::Edit) {
            Scene::Edit
        } else {
            Scene::Play
        }
    }

    /// The picture's area and the notes' area.
    fn split(&self, area: Rect) -> [Rect; 2] {
        match self.kind() {
            Kind::Graph | Kind::Maze => paint::above(area, if area.height > 30 { 7 } else { 5 }),
            _ => paint::with_notes(area),
        }
    }

    pub(super) fn draw_picture(&self, task: &Task, scene: Scene, area: Rect, frame: &mut Buffer) {
        let inner = paint::panel(frame, area, &self.world.title(task, scene));
        paint::picture(
            frame,
            inner,
            &self.world.draw(task, scene, paint::room(inner)),
        );
    }

    fn draw_world(
        &self,
        task: &Task,
        scene: Scene,
        title: &str,
        notes: Lines,
        area: Rect,
        frame: &mut Buffer,
    ) {
        let [picture, side] = self.split(area);
        self.draw_picture(task, scene, picture, frame);
        let own = self.world.notes(task, scene);
        let gap = (!own.is_empty() && !notes.is_empty()).then(Default::default);
        let title = if matches!(self.kind(), Kind::Graph | Kind::Maze) && title == "Game" {
            "Search"
        } else {
            title
        };
        paint::notes(
            frame,
            side,
            title,
            &own.into_iter().chain(gap).chain(notes).collect::<Lines>(),
        );
    }

    pub(super) fn spot_under(&self, place: Position, area: Rect) -> Option<(usize, usize)> {
        let inner = paint::inside(self.split(area)[0]);
        paint::locate(
            inner,
            &self
                .world
                .draw(&self.lesson.task, self.scene(), paint::room(inner)),
            place,
        )
    }

    fn game_notes(&self) -> Lines {
        let algorithm = self.method.traceable();
        let rules = joined(
            self.lesson
                .options
                .rules(algorithm)
                .stated()
                .iter()
                .map(|(rule, value)| format!("{rule} {value}")),
            ", ",
        );
        if matches!(self.kind(), Kind::Graph | Kind::Maze) {
            return vec![
                (Ink::Strong, format!("Algorithm: {}", self.method.title())),
                (Ink::Faint, format!("Rules: {rules}")),
            ];
        }
        let best = self.best.map_or(String::new(), |(moves, is_proved)| {
            format!(
                " · {} {}",
                if is_proved {
                    "the optimum is"
                } else {
                    "best found"
                },
                grouped(moves as u64)
            )
        });
        let mut lines = vec![
            (
                Ink::Strong,
                format!("Moves {}{best}", self.world.played(&self.lesson.task).0),
            ),
            (Ink::Plain, format!("Solver: {}", self.method.title())),
        ];
        lines.extend(self.missing_tables().map(|set| {
            (
                Ink::Faint,
                format!("Press b to build tables that prove hard {set} boards far faster."),
            )
        }));
        lines
    }

    fn replay_notes(&self, report: &Report) -> Lines {
        let mut lines = report.answer.as_ref().map_or(Vec::new(), |answer| {
            move_list(report.kind, answer, self.playback.at)
        });
        match report.status {
            Status::Stopped(limit) => lines.push((Ink::Plain, limit.advice().into())),
            _ if report.proof.is_some() => return lines,
            _ => {}
        }
        let counts = [
            report.counts.expanded,
            report.counts.generated,
            report.counts.max_frontier as u64,
        ]
        .map(grouped);
        lines.push((
            Ink::Plain,
            format!(
                "Expanded {}, generated {}, peak frontier {}, in {}.",
                counts[0],
                counts[1],
                counts[2],
                duration(report.seconds)
            ),
        ));
        lines.extend(
            report
                .is_textbook()
                .then(|| (Ink::Faint, format!("Rules: {}", report.rules_line()))),
        );
        lines
    }

    pub(super) fn status_line(&self) -> (Ink, String) {
        match &self.mode {
            Mode::Play | Mode::Edit => match (self.world.played(&self.lesson.task), self.best) {
                ((moves @ 1.., true), Some((best, true))) if moves == best => (
                    Ink::Good,
                    format!("Solved in {}: the optimum!", counted(moves, "move")),
                ),
                ((moves @ 1.., true), best) => (
                    Ink::Good,
                    format!(
                        "Solved in {}{}.",
                        counted(moves, "move"),
                        best.map_or(String::new(), |best| format!(
                            "; the solver takes {}",
                            best.0
                        ))
                    ),
                ),
                _ => self
                    .world
                    .invitation(&self.lesson.task, matches!(self.mode, Mode::Edit)),
            },
            Mode::Replay(_, report) => match (&report.answer, outcome(report)) {
                (Some(answer), (ink, _))
                    if report.kind == Kind::Puzzle && (1..=6).contains(&answer.moves.len()) =>
                {
                    (
                        ink,
                        format!("{} · {}", answer.moves.join(" "), report.verdict()),
                    )
                }
                (_, outcome) => outcome,
            },
            Mode::Steps(report) => self.step_status(report),
            Mode::Compare(reports, row) => outcome(&reports[*row]),
            Mode::SideBySide(pair) => self.side_by_side_status(pair),
            Mode::Quiz(quiz) => quiz.feedback.clone(),
        }
    }

    pub(super) fn document(&self) -> Document {
        let stepped = |report: &Report| {
            let trace = steps::trace(report);
            let shown = if self.playback.at == 0 {
                30
            } else {
                self.playback.at.min(steps::TREE_STEPS)
            };
            let tree = Block::Figure(
                figures::search_tree(trace, report.kind, shown.min(trace.steps.len())).0,
            );
            [
                vec![
                    Block::Heading(report.title()),
                    Block::Text(format!("Rules: {}.", report.rules_line())),
                    tree,
                ],
                paths::steps(report, trace, 200),
            ]
            .concat()
        };
        match &self.mode {
            Mode::Replay(task, report) => [
                vec![paths::statement(task)],
                paths::answer(task, report),
                vec![Block::Table(paths::comparison(
                    std::slice::from_ref(report),
                    true,
                ))],
            ]
            .concat(),
            Mode::Steps(report) => stepped(report),
            Mode::Compare(reports, _) => vec![Block::Table(paths::comparison(reports, true))],
            Mode::SideBySide(pair) => pair.iter().flat_map(stepped).collect(),
            _ => vec![self.world.figure().map_or_else(
                || paths::statement(&self.lesson.task),
                |figure| Block::Figure(figure.clone()),
            )],
        }
    }
}

/// The stage, and the moves round the last one made, which is in brackets.
fn move_list(kind: Kind, answer: &Answer, at: usize) -> Lines {
    let stage = answer
        .stages
        .iter()
        .rfind(|stage| stage.0 <= at)
        .map(|stage| (Ink::Waiting, stage.1.clone()));
    let (most, separator) = match kind {
        Kind::Puzzle => (MOVES_SHOWN, " "),
        Kind::Maze => (10, " "),
        Kind::Graph => (MOVES_SHOWN, " → "),
        _ => (8, ", "),
    };
    let first = paint::first_shown(at.saturating_sub(1), answer.moves.len(), most);
    let shown = answer
        .moves
        .iter()
        .enumerate()
        .skip(first)
        .take(most)
        .map(|(index, name)| {
            if index + 1 == at && kind != Kind::Graph {
                format!("[{name}]")
            } else {
                name.to_string()
            }
        });
    let before = if first > 0 {
        Some("…".into())
    } else {
        answer.path.first().filter(|_| kind == Kind::Graph).cloned()
    };
    let after = (first + most < answer.moves.len()).then(|| "…".into());
    stage
        .into_iter()
        .chain([(
            Ink::Good,
            joined(before.into_iter().chain(shown).chain(after), separator),
        )])
        .collect()
}

fn compare(reports: &[Report], row: usize, area: Rect, frame: &mut Buffer) {
    let [upper, lower] = paint::above(
        area,
        area.height
            .saturating_sub(reports.len() as u16 + 3)
            .clamp(3, 8),
    );
    let inner = paint::panel(frame, upper, "Compare · the bars show nodes expanded")
        .inner(Margin::new(1, 0));
    let mut table = paths::comparison(reports, false);
    let has_costs = table
        .rows
        .iter()
        .any(|row| row[2].replace(',', "") != row[3]);
    let is_wide = inner.width > 100;
    let kept = |column: &usize| {
        *column != 3 && *column != 5 && *column != 1 || *column == 3 && has_costs || is_wide
    };
    for cells in table.rows.iter_mut().chain([&mut table.header]) {
        *cells = (0..cells.len())
            .filter(kept)
            .map(|column| {
                if cells[column].is_empty() {
                    "-".into()
                } else {
                    cells[column].clone()
                }
            })
            .collect();
    }
    let lines = text::lines(&table, usize::MAX / 2);
    let (length, most) = (
        lines.iter().map(|line| width(line)).max().unwrap_or(0),
        reports
            .iter()
            .map(|report| report.counts.expanded)
            .max()
            .unwrap_or(0),
    );
    let bars = Rect {
        x: inner.x + (length as u16 + 4).min(inner.width),
        width: inner.width.saturating_sub(length as u16 + 4),
        ..inner
    };
    paint::line(frame, inner, 0, Ink::Faint, &format!("  {}", lines[0]));
    let first = paint::first_shown(
        row,
        reports.len(),
        usize::from(inner.height).saturating_sub(1),
    );
    for (index, (report, line)) in reports.iter().zip(&lines[1..]).enumerate().skip(first) {
        let (ink, mark) = if index == row {
            (Ink::Cursor, '>')
        } else {
            (Ink::Plain, ' ')
        };
        paint::line(
            frame,
            inner,
            index - first + 1,
            ink,
            &format!("{mark} {}", padded(line, length)),
        );
        paint::line(
            frame,
            bars,
            index - first + 1,
            Ink::Waiting,
            &bar(
                report.counts.expanded as f64 / most.max(1) as f64,
                bars.width.into(),
            ),
        );
    }
    let report = &reports[row];
    let [title, complete, optimal, time, space] = report.method.traceable().facts();
    let mut notes = vec![
        (
            Ink::Plain,
            format!("Complete: {complete}. Optimal: {optimal}. Time {time}, space {space}."),
        ),
        (Ink::Faint, format!("Rules: {}", report.rules_line())),
    ];
    notes.extend(report.proof.clone().map(|proof| (Ink::Bad, proof)));
    notes.push((
        Ink::Faint,
        "frontier is its peak size; b* is the effective branching factor.".into(),
    ));
    paint::notes(frame, lower, title, &notes);
}
