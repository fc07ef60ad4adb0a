//! Finding and drawing a line between two nodes, by uniform-cost search over cells and directions.

use super::canvas::{Canvas, Ink};
use super::figure::Edge;
use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::text::width;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

// What a line costs. A row is twice as high as a column is wide.
const HORIZONTAL_STEP: usize = 1;
const VERTICAL_STEP: usize = 2;
const HORIZONTAL_STEP_BESIDE_SOMETHING: usize = 1;
const VERTICAL_STEP_BESIDE_SOMETHING: usize = 4;
const TURN: usize = 6;
const TURN_ON_LEAVING: usize = 14;
const TURN_ON_ARRIVING: usize = 70;
/// A line that brushes a node seems to end there.
const TOUCHING_A_NODE: usize = 60;
const CROSSING: usize = 25;
const VERTICAL_END: usize = 2;

const DIRECTIONS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    /// A straight line, which another may cross.
    Straight(Axis),
    Taken,
    Node,
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    fn of(direction: Direction) -> Self {
        match direction {
            Direction::Left | Direction::Right => Self::Horizontal,
            Direction::Up | Direction::Down => Self::Vertical,
        }
    }
}

/// A cell, and the direction in which the line leaves it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    cell: usize,
    way: Direction,
}

impl Step {
    fn number(self) -> usize {
        self.cell * DIRECTIONS + self.way as usize
    }

    fn numbered(number: usize) -> Self {
        Self {
            cell: number / DIRECTIONS,
            way: Direction::ALL[number % DIRECTIONS],
        }
    }
}

/// An entry of the frontier, with its steps by number. A first step is its own parent.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    cost: usize,
    step: usize,
    parent: usize,
}

pub(super) struct Router {
    grid: Grid,
    cells: Vec<Use>,
    crossings: usize,
}

impl Router {
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            cells: vec![Use::Free; grid.cells()],
            crossings: 0,
        }
    }

    /// Keeps lines off a node's cells. It fails if another node is in the way.
    pub fn add_node(&mut self, cells: Range<usize>) -> bool {
        let is_free = !self.cells[cells.clone()].contains(&Use::Node);
        self.cells[cells].fill(Use::Node);
        is_free
    }

    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// The cheapest line between two labels. It starts in `from`, and its end points into `to`.
    pub fn route(&self, from: &Range<usize>, to: &Range<usize>) -> Option<Vec<Step>> {
        let mut parents: Vec<Option<usize>> = vec![None; self.cells.len() * DIRECTIONS];
        let mut frontier = BinaryHeap::new();
        for cell in from.clone() {
            for &way in Direction::ALL {
                let step = Step { cell, way }.number();
                frontier.push(Reverse(Entry {
                    cost: end_cost(cell, way, from),
                    step,
                    parent: step,
                }));
            }
        }
        while let Some(Reverse(entry)) = frontier.pop() {
            if parents[entry.step].is_some() {
                continue;
            }
            parents[entry.step] = Some(entry.parent);
            let here = Step::numbered(entry.step);
            let Some(cell) = self.grid.step(here.cell, here.way) else {
                continue;
            };
            if to.contains(&cell) && !from.contains(&here.cell) {
                return Some(retrace(&parents, entry.step));
            }
            for way in [here.way, here.way.cycled(1), here.way.cycled(-1)] {
                let next = Step { cell, way };
                if let Some(cost) = self.cost(here, next, from, to) {
                    frontier.push(Reverse(Entry {
                        cost: entry.cost + cost,
                        step: next.number(),
                        parent: entry.step,
                    }));
                }
            }
        }
        None
    }

    /// What it costs for `next` to follow `here`, if it can.
    fn cost(
        &self,
        here: Step,
        next: Step,
        from: &Range<usize>,
        to: &Range<usize>,
    ) -> Option<usize> {
        let beyond = self.grid.step(next.cell, next.way);
        let arrival = beyond.filter(|cell| to.contains(cell));
        let is_straight = next.way == here.way;
        let can_cross = |axis| is_straight && axis != Axis::of(here.way) && arrival.is_none();
        let for_shape = match self.cells[next.cell] {
            Use::Free if is_straight => 0,
            Use::Free if arrival.is_some() => TURN_ON_ARRIVING,
            Use::Free if from.contains(&here.cell) => TURN_ON_LEAVING,
            Use::Free => TURN,
            Use::Straight(axis) if can_cross(axis) => CROSSING,
            Use::Straight(_) | Use::Taken | Use::Node => return None,
        };
        let beside = self.used_beside(next);
        let for_length = match Axis::of(here.way) {
            Axis::Horizontal => HORIZONTAL_STEP + HORIZONTAL_STEP_BESIDE_SOMETHING * beside,
            Axis::Vertical => VERTICAL_STEP + VERTICAL_STEP_BESIDE_SOMETHING * beside,
        };
        let for_end = arrival.map_or(0, |cell| end_cost(cell, next.way, to));
        let is_passed_node = |side: Direction| {
            let cell = self.grid.step(next.cell, side);
            let is_passed = |cell| cell != here.cell && Some(cell) != arrival;
            cell.is_some_and(|cell| self.cells[cell] == Use::Node && is_passed(cell))
        };
        let touches = is_passed_node(Direction::Left) || is_passed_node(Direction::Right);
        let for_touch = if touches { TOUCHING_A_NODE } else { 0 };
        Some(for_shape + for_length + for_end + for_touch)
    }

    /// How many of the two cells beside a step are in use.
    fn used_beside(&self, step: Step) -> usize {
        let sides = [1, -1].map(|turn| self.grid.step(step.cell, step.way.cycled(turn)));
        let cells = sides.into_iter().flatten();
        cells.filter(|cell| self.cells[*cell] != Use::Free).count()
    }

    /// Draws an edge's line, and marks its cells as used.
    pub fn lay(&mut self, route: &[Step], edge: &Edge, canvas: &mut Canvas) {
        let line_ink = if edge.ink == Ink::Plain {
            Ink::Faint
        } else {
            edge.ink
        };
        let head_ink = if edge.ink == Ink::Faint {
            Ink::Plain
        } else {
            edge.ink
        };
        for index in 1..route.len() {
            let way_in = route[index - 1].way;
            let Step { cell, way: way_out } = route[index];
            let (y, x) = self.grid.place(cell);
            let mut used = Use::Taken;
            if edge.is_arrow && index + 1 == route.len() {
                canvas.put(x, y, arrowhead(way_out), head_ink);
            } else if self.cells[cell] == Use::Free {
                let sides = [way_in.opposite(), way_out];
                let ways = std::array::from_fn(|way| sides.contains(&Direction::ALL[way]));
                canvas.join(x, y, ways, line_ink);
                if way_in == way_out {
                    used = Use::Straight(Axis::of(way_in));
                }
            } else {
                canvas.join(x, y, [true; DIRECTIONS], line_ink);
                self.crossings += 1;
            }
            self.cells[cell] = used;
        }
    }

    /// Writes an edge's label over its line, as near the middle as it fits. Says if it did.
    pub fn label(&mut self, line: &[Step], edge: &Edge, canvas: &mut Canvas) -> bool {
        let length = width(&edge.label);
        let mut anchors = Vec::new();
        for (index, step) in line.iter().enumerate() {
            for shift in 0..length {
                let off_centre = (2 * index + 1).abs_diff(line.len()) + shift.abs_diff(length / 2);
                anchors.push(Anchor {
                    cell: step.cell,
                    shift,
                    off_centre,
                });
            }
        }
        anchors.sort_by_key(|anchor| anchor.off_centre);
        let room = |anchor| self.room_for_label(anchor, length, line);
        let Some(cells) = anchors.into_iter().find_map(room) else {
            return false;
        };
        let (y, x) = self.grid.place(cells.start);
        canvas.put(x, y, &edge.label, edge.ink);
        self.cells[cells].fill(Use::Taken);
        true
    }

    /// The cells of a label, if it covers only free cells and straight parts of its own line.
    fn room_for_label(&self, anchor: Anchor, length: usize, line: &[Step]) -> Option<Range<usize>> {
        let is_own = |cell: usize| {
            matches!(self.cells[cell], Use::Straight(_))
                && line.iter().any(|step| step.cell == cell)
        };
        let (row, column) = self.grid.place(anchor.cell);
        let left = column.checked_sub(anchor.shift)?;
        if left + length > self.grid.columns || !is_own(anchor.cell) {
            return None;
        }
        let first = self.grid.cell(row, left);
        let cells = first..first + length;
        let is_clear = |cell| self.cells[cell] == Use::Free || is_own(cell);
        cells.clone().all(is_clear).then_some(cells)
    }
}

/// One way to put a label on a line.
struct Anchor {
    /// A cell of the line that the label covers.
    cell: usize,
    /// How far to the left of that the label begins.
    shift: usize,
    off_centre: usize,
}

/// A line looks best at the side of a node's label, or else near its middle.
fn end_cost(cell: usize, way: Direction, label: &Range<usize>) -> usize {
    let from_middle = (2 * cell).abs_diff(label.start + label.end - 1) / 2;
    match Axis::of(way) {
        Axis::Horizontal => 0,
        Axis::Vertical => VERTICAL_END + from_middle / 2,
    }
}

fn retrace(parents: &[Option<usize>], last: usize) -> Vec<Step> {
    let mut route = vec![Step::numbered(last)];
    let mut step = last;
    while let Some(parent) = parents[step]
        && parent != step
    {
        route.push(Step::numbered(parent));
        step = parent;
    }
    route.reverse();
    route
}

fn arrowhead(way: Direction) -> &'static str {
    match way {
        Direction::Left => "◄",
        Direction::Up => "▲",
        Direction::Right => "►",
        Direction::Down => "▼",
    }
}
