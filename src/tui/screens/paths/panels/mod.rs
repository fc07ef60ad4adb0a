//! How each mode of the path screen is drawn. Nothing here changes the screen.

mod cards;
mod comparison;
mod figures;
mod frontier;
mod layout;
mod play;
mod quiz;
mod side_by_side;
mod solution;
mod steps;

use super::state::{Mode, PathScreen};
use crate::tui::views::path::PathView;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub(super) use steps::TREE_STEPS;

impl<V: PathView> PathScreen<V> {
    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        match &self.mode {
            Mode::Play | Mode::Edit => self.draw_play(area, frame),
            Mode::Replay(solution) => self.draw_replay(solution, area, frame),
            Mode::Steps(stepped) => self.draw_steps(stepped, area, frame),
            Mode::Compare(compared) => comparison::draw(compared, area, frame),
            Mode::SideBySide(pair) => self.draw_side_by_side(pair, area, frame),
            Mode::Quiz(quiz) => self.draw_quiz(quiz, area, frame),
        }
    }
}
