//! Every quiet move of an ending, worked out once as a change to one digit of a number.

use super::layout::{Group, KINGS, Kings, is_symmetric, kings_digit, needs_mirror};
use crate::games::xiangqi::geometry::{GEOMETRY, Point, Points, each};
use crate::games::xiangqi::piece::{BLACK, Kind, Piece, RED};

/// The most moves that one piece has.
const MOST_STEPS: usize = 17;

pub(super) struct Step {
    /// The points that must be empty.
    pub clear: Points,
    /// What it adds to the position's number.
    pub change: isize,
}

/// One value of a group's digit.
pub(super) struct Placement {
    pub points: Points,
    /// Where its pieces could go on an empty board.
    pub reach: Points,
    /// The digit of its mirror image.
    pub mirrored: usize,
    pub steps: Vec<Step>,
    pub un_steps: Vec<Step>,
}

/// At most what [`placements`] takes.
pub(super) fn bytes(group: &Group) -> usize {
    let steps = 2 * group.count * MOST_STEPS * size_of::<Step>();
    group.size * (size_of::<Placement>() + steps)
}

pub(super) fn placements(group: &Group) -> Vec<Placement> {
    (0..group.size)
        .map(|digit| placement(group, digit))
        .collect()
}

fn placement(group: &Group, digit: usize) -> Placement {
    let points = group.points(digit);
    let step = |old: Point, new: Point, path: Points| {
        let new_digit = group.digit(points ^ old.bit() ^ new.bit());
        Step {
            clear: path | new.bit(),
            change: (new_digit as isize - digit as isize) * group.stride as isize,
        }
    };
    let mut placement = Placement {
        points,
        reach: 0,
        mirrored: group.digit(each(points).map(|point| point.mirrored().bit()).sum()),
        steps: Vec::new(),
        un_steps: Vec::new(),
    };
    for point in each(points) {
        let reach = GEOMETRY.reach(group.piece, point);
        placement.reach |= reach;
        for to in each(reach & !points) {
            placement
                .steps
                .push(step(point, to, GEOMETRY.path(point, to)));
        }
        for from in each(GEOMETRY.origins(group.piece, point) & !points) {
            placement
                .un_steps
                .push(step(point, from, GEOMETRY.path(from, point)));
        }
    }
    placement
}

/// A king's move, which is also its un-move.
pub(super) struct KingStep {
    pub to: Points,
    pub digit: usize,
    pub images: Images,
}

/// Which images of the other pieces go with the kings' new digit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Images {
    Same,
    Mirrored,
    /// The kings are on the middle file, so each image has a number of its own.
    Both,
}

/// One value of the kings' digit.
pub(super) struct KingsPlacement {
    pub kings: Kings,
    pub points: [Points; 2],
    /// Some piece must stand here, or the kings face each other.
    pub between: Points,
    /// Red's and Black's.
    pub steps: [Vec<KingStep>; 2],
}

pub(super) fn kings_placements() -> Vec<KingsPlacement> {
    KINGS.iter().copied().map(kings_placement).collect()
}

fn kings_placement(kings: Kings) -> KingsPlacement {
    let steps = [RED, BLACK].map(|side| {
        let reach = GEOMETRY.reach(Piece::new(side, Kind::King), kings[side as usize]);
        let step = |to: Point| {
            let mut moved = kings;
            moved[side as usize] = to;
            let images = if is_symmetric(moved) {
                Images::Both
            } else if needs_mirror(moved) {
                Images::Mirrored
            } else {
                Images::Same
            };
            KingStep {
                to: to.bit(),
                digit: kings_digit(moved),
                images,
            }
        };
        each(reach).map(step).collect()
    });
    let [red, black] = kings;
    KingsPlacement {
        kings,
        points: kings.map(Point::bit),
        between: if red.file() == black.file() {
            GEOMETRY.path(red, black)
        } else {
            Points::MAX
        },
        steps,
    }
}
