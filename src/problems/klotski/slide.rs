//! A path of states told as moves of the layout's own lettered pieces.

use super::layout::Layout;
use super::problem::Klotski;
use super::state::{State, first_cells};
use crate::grid::Direction;
use crate::notation::Named;
use std::collections::VecDeque;
use std::fmt;

/// One piece's move, written as `G Down Left`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub piece: char,
    pub route: Vec<Direction>,
}

/// A move and the layout after it.
#[derive(Debug, Clone)]
pub(crate) struct Slide {
    pub action: Move,
    pub layout: Layout,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.piece)?;
        for direction in &self.route {
            write!(f, " {direction}")?;
        }
        Ok(())
    }
}

impl Klotski {
    /// Follows a path from the start with the layout's own letters.
    pub fn narrate(&self, path: &[State]) -> Vec<Slide> {
        let mut slides: Vec<Slide> = Vec::new();
        for step in path.windows(2) {
            let before = first_cells(&step[0]);
            let after = first_cells(&step[1]);
            let from = (before & !after).trailing_zeros() as usize;
            let to = (after & !before).trailing_zeros() as usize;
            let layout = slides.last().map_or(&self.layout, |slide| &slide.layout);
            slides.push(shortest_slide(layout, from, to));
        }
        slides
    }
}

/// Breadth-first search for the way that takes a piece's first cell from `from` to `to`.
fn shortest_slide(layout: &Layout, from: usize, to: usize) -> Slide {
    let piece = layout.letters[from];
    let route = Vec::new();
    let mut frontier = VecDeque::from([Slide {
        action: Move { piece, route },
        layout: layout.clone(),
    }]);
    let mut reached = vec![layout.clone()];
    while let Some(slide) = frontier.pop_front() {
        if slide.layout.first_cell(piece) == Some(to) {
            return slide;
        }
        for &direction in Direction::ALL {
            if let Some(layout) = slide.layout.slid(piece, direction)
                && !reached.contains(&layout)
            {
                reached.push(layout.clone());
                let mut action = slide.action.clone();
                action.route.push(direction);
                frontier.push_back(Slide { action, layout });
            }
        }
    }
    unreachable!("each step of a path is one piece's move")
}
