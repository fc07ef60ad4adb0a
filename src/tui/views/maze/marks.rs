//! What each cell of a maze shows, whatever its size on screen.

use crate::present::draw::{Canvas, Hue, Ink};
use crate::session::domains::maze::{MazeDomain, Place};
use crate::tui::views::path::{Patch, Room, Scene};
use rustc_hash::{FxHashMap, FxHashSet};

/// Grey would be the background itself in some themes.
pub(super) const WALL_HUE: Hue = Hue::Blue;
pub(super) const WALL_INK: Ink = Ink::Colour(WALL_HUE);

/// In rising order of importance, for where two cells share a character.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// Expanded by a depth-first search that has since backed out of it.
    DeadEnd,
    Expanded,
    /// The player has been here.
    Walked,
    Frontier,
    Path,
    InHand,
    Pointed,
    Player,
}

impl Mark {
    pub fn sign(self) -> &'static str {
        match self {
            Self::DeadEnd => "×",
            Self::Expanded => "·",
            Self::Walked => "+",
            Self::Frontier | Self::Pointed => "o",
            Self::Path => "*",
            Self::InHand | Self::Player => "@",
        }
    }
}

#[derive(Default)]
pub(super) struct Marks {
    pub cells: FxHashMap<Place, Mark>,
    /// The step that first took each cell, from 1.
    pub numbers: FxHashMap<Place, usize>,
}

impl Marks {
    /// `walk` is the cells that the player has been through.
    pub fn of(scene: &Scene<MazeDomain>, walk: &[Place]) -> Self {
        let mut marks = Self::default();
        let is_played = matches!(scene, Scene::Play { .. });
        if is_played {
            marks
                .cells
                .extend(walk.iter().map(|it| (*it, Mark::Walked)));
        }
        for (place, ink) in scene.inks() {
            let mark = match ink {
                Ink::Waiting => Mark::Frontier,
                Ink::Current => Mark::InHand,
                Ink::Good => Mark::Path,
                Ink::Cursor => Mark::Pointed,
                _ => Mark::Expanded,
            };
            marks.cells.insert(*place, mark);
        }
        if let Some(place) = walk.last().filter(|_| is_played) {
            marks.cells.insert(*place, Mark::Player);
        }
        let Scene::Search(search) = scene else {
            return marks;
        };
        let trace = search.trace;
        let steps = &trace.steps[search.moment.round..search.moment.begun];
        for (number, step) in (1..).zip(steps) {
            marks
                .numbers
                .entry(*trace.state(step.node))
                .or_insert(number);
        }
        if trace.rules.algorithm.uses_stack()
            && let Some(node) = search.moment.in_hand(trace)
        {
            let trail: FxHashSet<_> = trace.ancestry(node).map(|it| trace.state(it)).collect();
            for (place, mark) in &mut marks.cells {
                if *mark == Mark::Expanded && !trail.contains(place) {
                    *mark = Mark::DeadEnd;
                }
            }
        }
        marks
    }
}

pub(super) fn draw_border(canvas: &mut Canvas, (width, height): Room) {
    let whole = Patch {
        x: 0,
        y: 0,
        width,
        height,
    };
    whole.outline(canvas, WALL_INK);
}

/// For the letter of the start or a goal.
pub(super) fn end_ink(letter: char) -> Ink {
    Ink::Tile(if letter == 'G' { Hue::Red } else { Hue::Cyan })
}

pub(super) fn mark_ink(mark: Mark) -> Ink {
    match mark {
        Mark::DeadEnd => Ink::Faint,
        Mark::Expanded => Ink::Done,
        Mark::Walked => Ink::Colour(Hue::Red),
        Mark::Frontier => Ink::Waiting,
        Mark::Path => Ink::Over {
            front: Hue::Black,
            back: Hue::Green,
        },
        Mark::InHand => Ink::Current,
        Mark::Pointed | Mark::Player => Ink::Tile(Hue::Yellow),
    }
}
