//! A xiangqi ending as retrograde analysis sees it.

use super::layout::{Group, Layout};
use super::steps::{self, Images, KingStep, KingsPlacement, Placement, Step};
use super::table::Table;
use crate::adversarial::retrograde::{Ending, Verdict};
use crate::games::xiangqi::geometry::{GEOMETRY, Geometry, Point, Points, can_capture_over, each};
use crate::games::xiangqi::piece::Piece;
use std::ops::{ControlFlow, Range};

/// An ending with more groups has more positions than can be numbered.
const MOST_GROUPS: usize = 10;

type Digits = [u32; MOST_GROUPS];

/// A group, with its moves and the ending that is left when one of its pieces is taken.
struct Part<'a> {
    group: Group,
    placements: Vec<Placement>,
    smaller: &'a Table,
    /// Each group's stride in that ending.
    smaller_strides: [usize; MOST_GROUPS],
}

pub(super) struct Generator<'a> {
    layout: &'a Layout,
    parts: Vec<Part<'a>>,
    /// Which of the parts are Red's, and which Black's.
    parts_of: [Range<usize>; 2],
    kings: Vec<KingsPlacement>,
    piece_count: u32,
    geometry: &'static Geometry,
}

/// A number, taken apart.
pub(super) struct Decoded {
    index: usize,
    /// 0 for Red and 1 for Black.
    mover: usize,
    kings: usize,
    digits: Digits,
    occupied: Points,
}

impl<'a> Generator<'a> {
    /// `without` gives the table of this ending less one piece.
    pub fn new(layout: &'a Layout, without: impl Fn(Piece) -> &'a Table) -> Self {
        let mut parts = Vec::new();
        for group in &layout.groups {
            let smaller = without(group.piece);
            let mut smaller_strides = [0; MOST_GROUPS];
            for (stride, own) in smaller_strides.iter_mut().zip(&layout.groups) {
                let same = smaller
                    .layout
                    .groups
                    .iter()
                    .find(|other| other.piece == own.piece);
                *stride = same.map_or(0, |same| same.stride);
            }
            parts.push(Part {
                group: group.clone(),
                placements: steps::placements(group),
                smaller,
                smaller_strides,
            });
        }
        let red_parts = parts.partition_point(|part| part.group.piece.side as usize == 0);
        let others: usize = layout.groups.iter().map(|group| group.count).sum();
        Self {
            layout,
            parts_of: [0..red_parts, red_parts..parts.len()],
            parts,
            kings: steps::kings_placements(),
            piece_count: 2 + others as u32,
            geometry: &GEOMETRY,
        }
    }

    #[inline(always)]
    fn placement(&self, position: &Decoded, part: usize) -> &Placement {
        &self.parts[part].placements[position.digits[part] as usize]
    }

    /// The same pieces, with the other side to move.
    #[inline(always)]
    fn passed(&self, position: &Decoded) -> usize {
        match position.mover {
            0 => position.index + self.layout.side_stride,
            _ => position.index - self.layout.side_stride,
        }
    }

    /// The number after a king's step, with the other pieces as they are or mirrored.
    #[inline(always)]
    fn after_king_step(&self, position: &Decoded, step: &KingStep, images: Images) -> usize {
        let kings_stride = self.layout.kings_stride;
        if images != Images::Mirrored {
            return self.passed(position) + step.digit * kings_stride
                - position.kings * kings_stride;
        }
        let mut index = (1 - position.mover) * self.layout.side_stride + step.digit * kings_stride;
        for (at, part) in self.parts.iter().enumerate() {
            index += self.placement(position, at).mirrored * part.group.stride;
        }
        index
    }

    /// Visits the numbers that the open steps of one side's groups lead to.
    #[inline(always)]
    fn follow_steps(
        &self,
        position: &Decoded,
        side: usize,
        steps: impl Fn(&Placement) -> &[Step],
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let passed = self.passed(position);
        for part in self.parts_of[side].clone() {
            for step in steps(self.placement(position, part)) {
                if step.clear & position.occupied == 0 {
                    visit(passed.wrapping_add_signed(step.change))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the piece of a part on `from` could take on `to`.
    #[inline(always)]
    fn hits(&self, position: &Decoded, part: usize, from: Point, to: Point) -> bool {
        let piece = self.parts[part].group.piece;
        let in_the_way = self.geometry.path(from, to) & position.occupied;
        self.geometry.reach(piece, from) & to.bit() != 0 && can_capture_over(piece.kind, in_the_way)
    }

    /// The value of taking the piece on `to`, unless that is illegal. `digits` has the mover's
    /// part as it is afterwards, and `king_step` is there if the king takes.
    #[inline(always)]
    fn capture(
        &self,
        position: &Decoded,
        mut digits: Digits,
        to: Points,
        king_step: Option<&KingStep>,
    ) -> Option<Verdict> {
        let mut enemies = self.parts_of[1 - position.mover].clone();
        let victim = enemies.find(|part| self.placement(position, *part).points & to != 0)?;
        let Part {
            group,
            smaller,
            smaller_strides,
            ..
        } = &self.parts[victim];
        let mut left = self.placement(position, victim).points ^ to;
        if king_step.is_some_and(|step| step.images == Images::Mirrored) {
            left = each(left).map(|point| point.mirrored().bit()).sum();
            for (part, digit) in digits[..self.parts.len()].iter_mut().enumerate() {
                *digit = self.placement(position, part).mirrored as u32;
            }
        }
        digits[victim] = group.digit(left) as u32;

        let kings = king_step.map_or(position.kings, |step| step.digit);
        let mut index = (1 - position.mover) * smaller.layout.side_stride;
        index += kings * smaller.layout.kings_stride;
        for (digit, stride) in digits[..self.parts.len()].iter().zip(smaller_strides) {
            index += *digit as usize * stride;
        }
        Verdict::from_byte(smaller.bytes[index]).map(Verdict::before_move)
    }
}

impl Ending for Generator<'_> {
    type Position = Decoded;

    fn size(&self) -> usize {
        self.layout.size()
    }

    #[inline(always)]
    fn position(&self, index: usize) -> Decoded {
        let mover = usize::from(index >= self.layout.side_stride);
        let mut rest = (index - mover * self.layout.side_stride) as u32;
        let mut digits = [0; MOST_GROUPS];
        let mut occupied = 0;
        for (digit, part) in digits.iter_mut().zip(&self.parts) {
            let size = part.placements.len() as u32;
            *digit = rest % size;
            rest /= size;
            occupied |= part.placements[*digit as usize].points;
        }
        let [red, black] = self.kings[rest as usize].points;
        Decoded {
            index,
            mover,
            kings: rest as usize,
            digits,
            occupied: occupied | red | black,
        }
    }

    /// Within a run only the lowest digit changes.
    #[inline(always)]
    fn positions(&self, mut indexes: Range<usize>, mut visit: impl FnMut(usize, &Decoded)) {
        while let Some(first) = indexes.next() {
            let mut position = self.position(first);
            let [red, black] = self.kings[position.kings].points;
            let mut others = red | black;
            for part in 1..self.parts.len() {
                others |= self.placement(&position, part).points;
            }
            let lowest = self.parts.first().map_or(&[][..], |part| &part.placements);
            let mut run = lowest.iter().skip(position.digits[0] as usize + 1);
            loop {
                visit(position.index, &position);
                let Some(placement) = run.next() else { break };
                let Some(index) = indexes.next() else { break };
                position.index = index;
                position.digits[0] += 1;
                position.occupied = others | placement.points;
            }
        }
    }

    #[inline(always)]
    fn is_legal(&self, position: &Decoded) -> bool {
        let kings = &self.kings[position.kings];
        let is_crowded = position.occupied.count_ones() != self.piece_count;
        if is_crowded || kings.between & position.occupied == 0 {
            return false;
        }
        let waiting = 1 - position.mover;
        for part in self.parts_of[position.mover].clone() {
            let placement = self.placement(position, part);
            if placement.reach & kings.points[waiting] != 0
                && each(placement.points)
                    .any(|from| self.hits(position, part, from, kings.kings[waiting]))
            {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn best_exit(&self, position: &Decoded) -> Option<Verdict> {
        let mut enemies = 0;
        for part in self.parts_of[1 - position.mover].clone() {
            enemies |= self.placement(position, part).points;
        }
        let mut best = None;
        for step in &self.kings[position.kings].steps[position.mover] {
            if step.to & enemies != 0 {
                best = best.max(self.capture(position, position.digits, step.to, Some(step)));
            }
        }
        for part in self.parts_of[position.mover].clone() {
            let placement = self.placement(position, part);
            for to in each(placement.reach & enemies) {
                for from in each(placement.points) {
                    if self.hits(position, part, from, to) {
                        let moved = placement.points ^ from.bit() ^ to.bit();
                        let mut digits = position.digits;
                        digits[part] = self.parts[part].group.digit(moved) as u32;
                        best = best.max(self.capture(position, digits, to.bit(), None));
                    }
                }
            }
        }
        best
    }

    #[inline(always)]
    fn moves(
        &self,
        position: &Decoded,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.follow_steps(
            position,
            position.mover,
            |placement| &placement.steps,
            &mut visit,
        )?;
        for step in &self.kings[position.kings].steps[position.mover] {
            if step.to & position.occupied == 0 {
                visit(self.after_king_step(position, step, step.images))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn un_moves(&self, position: &Decoded, mut visit: impl FnMut(usize)) {
        let side = 1 - position.mover;
        for step in &self.kings[position.kings].steps[side] {
            if step.to & position.occupied == 0 {
                visit(self.after_king_step(position, step, step.images));
                if step.images == Images::Both {
                    visit(self.after_king_step(position, step, Images::Mirrored));
                }
            }
        }
        let visit_all = |before| {
            visit(before);
            ControlFlow::Continue(())
        };
        let _ = self.follow_steps(position, side, |placement| &placement.un_steps, visit_all);
    }
}
