//! Nim on the generic screen.

use super::GameScreen;
use crate::adversarial::Value;
use crate::budget::{Budget, Limit};
use crate::games::BoardGame;
use crate::games::study::{self, MoveValue};
use crate::grid::Grid;
use crate::nim::{Nim, Take};
use crate::present::games::GameWording;
use crate::session::games::GameInProgress;
use crate::tui::tests::driver::Driver;
use crate::tui::views::game::{BoardView, Scene};
use crate::tui::widgets::{Line, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

const LARGEST_HEAP: usize = 4;

type NimScene<'a> = Scene<'a, Nim, Vec<MoveValue<Take>>>;

/// A row for each heap. The cursor's column is how many to take.
#[derive(Default)]
struct NimView;

fn take_at(game: &Nim, cell: usize) -> Take {
    let (heap, column) = NimView::grid(game).place(cell);
    let count = column + 1;
    Take { heap, count }
}

impl BoardView<Nim> for NimView {
    type Analysis = Vec<MoveValue<Take>>;

    const ID: &str = "Nim";
    const TITLE: &str = "Nim";
    const RECORD_NAME: &str = "game.nim";
    const PICK_LABEL: &str = "take";

    fn grid(game: &Nim) -> Grid {
        Grid::new(game.heaps.len(), LARGEST_HEAP)
    }

    fn pick(&mut self, game: &Nim, cell: usize) -> Option<Take> {
        Some(take_at(game, cell))
    }

    fn cell_of(game: &Nim, take: Take) -> usize {
        Self::grid(game).cell(take.heap, take.count - 1)
    }

    fn least_size(game: &Nim) -> Size {
        Size::new(LARGEST_HEAP as u16, game.heaps.len() as u16)
    }

    fn draw(&self, scene: &NimScene, area: Rect, frame: &mut Buffer) {
        let rows: Vec<Line> = scene.game.diagram(&()).lines().map(Line::plain).collect();
        paint::text(frame, area, &rows);
    }

    fn cell_at(_: &NimScene, _: Position, _: Rect) -> Option<usize> {
        None
    }

    fn aim(_: &Nim) -> String {
        "Take the last counter.".into()
    }

    fn legend(scene: &NimScene) -> String {
        let take = scene.game.move_name(take_at(scene.game, scene.cursor));
        format!("Heaps {}, cursor {take}", scene.game)
    }

    fn analyse(game: &GameInProgress<Nim>, budget: &Budget) -> Result<Self::Analysis, Limit> {
        study::move_values(game.position(), budget)
    }

    fn analysis_notes(scene: &NimScene) -> Vec<Line> {
        let mut lines = Vec::new();
        for found in scene.analysis.into_iter().flatten() {
            if found.value == Value::Win {
                let name = scene.game.move_name(found.chosen);
                lines.push(Line::plain(format!("{name} wins")));
            }
        }
        lines
    }
}

fn nim() -> Driver {
    Driver::among(vec![GameScreen::<Nim, NimView>::entry()])
}

#[test]
fn a_second_game_is_played_analysed_reviewed_and_undone() {
    let start = nim().shows("│oooo").shows("Your move: you are Left.");
    let refused = start.press("⏎").shows("That heap has too few.");
    let advised = refused
        .press("vi")
        .shows("c1 wins")
        .shows("Hint: c1. With best play, Left wins in");
    let undone = advised.press("⏎").shows("1. c1 a1").press("u");
    let reviewed = undone.shows("Heaps 1,2,4").press("tc1⏎,");
    let reviewed = reviewed.shows("Reviewing move 1 of 2").shows("Heaps 1,2,3");
    let won = reviewed.press(".i⏎i⏎i⏎").shows("Left wins.");
    won.shows("Left 1 · Right 0 · draws 0");
}

#[test]
fn a_second_game_is_resumed_with_its_moves_and_settings() {
    let home = tempfile::tempdir().unwrap();
    let open = || Driver::new(vec![GameScreen::<Nim, NimView>::entry()], Some(home.path()));
    open().press("d↑↑↑↑⏎tc3⏎").shows("Right played a1").saved();
    let next_run = open();
    let resumed = next_run.press("R").shows("Heaps 0,2,1");
    resumed
        .shows("Right  child")
        .press("→u")
        .shows("Heaps 1,2,4");
}
