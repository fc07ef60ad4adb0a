//! The exact value of every position with up to four pieces, by retrograde analysis.

use super::position::{Move, Position};
use super::squares::{BLACK, Diagonal, Square, Squares, WHITE, crowning_row, each};
use crate::adversarial::retrograde::{Ending, Verdict, analyse};
use crate::adversarial::{Choice, Side};
use crate::budget::{Limit, Meter};
use std::ops::ControlFlow;

pub(crate) const MOST_PIECES: u32 = 4;
const BITS_A_SQUARE: u32 = Square::COUNT.ilog2();

/// One side's pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Force {
    pub kings: u32,
    pub men: u32,
}

impl Force {
    fn of(position: &Position, side: Side) -> Self {
        let pieces = position.pieces_of(side);
        Self {
            kings: (pieces & position.kings).count_ones(),
            men: (pieces & !position.kings).count_ones(),
        }
    }

    fn size(self) -> u32 {
        self.kings + self.men
    }

    /// What a capture of one piece or a crowning leaves.
    fn successors(self) -> Vec<Self> {
        let Self { kings, men } = self;
        let mut forces = Vec::new();
        if let Some(kings) = kings.checked_sub(1) {
            forces.push(Self { kings, men });
        }
        if let Some(men) = men.checked_sub(1) {
            forces.push(Self { kings, men });
            let kings = kings + 1;
            forces.push(Self { kings, men });
        }
        forces
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Material {
    pub black: Force,
    pub white: Force,
}

impl Material {
    fn of(position: &Position) -> Self {
        Self {
            black: Force::of(position, BLACK),
            white: Force::of(position, WHITE),
        }
    }

    /// Every ending with a piece on each side, the smallest first.
    pub fn all(most_pieces: u32) -> Vec<Self> {
        let mut forces = Vec::new();
        for kings in 0..most_pieces {
            for men in 0..most_pieces {
                forces.push(Force { kings, men });
            }
        }
        forces.retain(|force| force.size() > 0);
        let mut all = Vec::new();
        for &black in &forces {
            all.extend(forces.iter().map(|&white| Self { black, white }));
        }
        all.retain(|material| material.size() <= most_pieces);
        all.sort_by_key(|material| material.size());
        all
    }

    fn size(self) -> u32 {
        self.black.size() + self.white.size()
    }

    /// An ending shares its table with the one that has the colours exchanged.
    fn stored(self) -> Self {
        Self {
            black: self.black.max(self.white),
            white: self.black.min(self.white),
        }
    }

    /// A number is the side to move, and then five bits for each piece's square.
    fn numbers(self) -> usize {
        2 << (BITS_A_SQUARE * self.size())
    }

    /// `None` if like pieces are out of order, or if no game could have the position.
    #[inline(always)]
    fn position(self, number: usize) -> Option<Position> {
        let mut digits = number >> 1;
        let mut take = |count: u32| {
            let mut squares: Squares = 0;
            for _ in 0..count {
                let bit = Square::nth(digits % Square::COUNT).bit();
                if bit <= squares {
                    return None;
                }
                squares |= bit;
                digits >>= BITS_A_SQUARE;
            }
            Some(squares)
        };
        let black_kings = take(self.black.kings)?;
        let black_men = take(self.black.men)?;
        let white_kings = take(self.white.kings)?;
        let white_men = take(self.white.men)?;
        let position = Position {
            own: black_kings | black_men,
            other: white_kings | white_men,
            kings: black_kings | white_kings,
            mover: BLACK,
        };
        let uncrowned = black_men & crowning_row(BLACK) | white_men & crowning_row(WHITE);
        if uncrowned != 0 || position.piece_count() != self.size() {
            return None;
        }
        Some(match number % 2 {
            0 => position,
            _ => position.passed(),
        })
    }
}

#[inline(always)]
fn number(position: &Position) -> usize {
    let mut number = usize::from(position.mover == WHITE);
    let mut shift = 1;
    for side in [BLACK, WHITE] {
        let pieces = position.pieces_of(side);
        for like_pieces in [pieces & position.kings, pieces & !position.kings] {
            for square in each(like_pieces) {
                number |= square.index() << shift;
                shift += BITS_A_SQUARE;
            }
        }
    }
    number
}

/// The results of an ending, with Black to move.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Totals {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// In plies.
    pub longest_win: u32,
}

struct Table {
    material: Material,
    verdicts: Vec<u8>,
}

/// The tables that have been built so far.
#[derive(Default)]
pub(crate) struct Endings {
    tables: Vec<Table>,
}

impl Endings {
    /// Builds an ending, after all that it can turn into. What is built stays if a limit stops it.
    pub fn build(&mut self, material: Material, meter: &mut Meter) -> Result<(), Limit> {
        let material = material.stored();
        let is_over = material.white.size() == 0;
        if is_over || self.table(material).is_some() {
            return Ok(());
        }
        for black in material.black.successors() {
            self.build(Material { black, ..material }, meter)?;
        }
        for white in material.white.successors() {
            self.build(Material { white, ..material }, meter)?;
        }
        let held: usize = self.tables.iter().map(|table| table.verdicts.len()).sum();
        meter.budget.require(held + material.numbers())?;
        let ending = Unsolved {
            material,
            smaller: self,
        };
        let verdicts = analyse(&ending, 1, meter)?;
        self.tables.push(Table { material, verdicts });
        Ok(())
    }

    fn table(&self, material: Material) -> Option<&Table> {
        self.tables.iter().find(|table| table.material == material)
    }

    /// For a position whose ending is built.
    fn verdict(&self, position: &Position) -> Verdict {
        if position.own == 0 {
            return Verdict::Loss(0);
        }
        let material = Material::of(position);
        let stored = material.stored();
        let number = if stored == material {
            number(position)
        } else {
            number(&position.turned())
        };
        let table = self.table(stored).expect("smaller endings are built first");
        Verdict::from_byte(table.verdicts[number]).expect("the position is legal")
    }

    fn after(&self, position: &Position, chosen: Move) -> Verdict {
        self.verdict(&position.after(chosen)).before_move()
    }

    fn best_move(&self, position: &Position) -> Option<Move> {
        let moves = position.legal_moves().into_iter();
        moves.min_by_key(|chosen| std::cmp::Reverse(self.after(position, *chosen)))
    }

    /// The result and best play, for a position of up to [`MOST_PIECES`].
    pub fn solve(&mut self, position: &Position, meter: &mut Meter) -> Result<Choice<Move>, Limit> {
        self.build(Material::of(position), meter)?;
        let chosen = self.best_move(position);
        let verdict = chosen.map_or(Verdict::Loss(0), |chosen| self.after(position, chosen));
        let mut line = Vec::new();
        let mut reached = *position;
        while line.len() < verdict.plies().unwrap_or(1) as usize
            && let Some(next) = self.best_move(&reached)
        {
            line.push(next);
            reached = reached.after(next);
        }
        Ok(Choice {
            value: verdict.value(),
            plies: verdict.plies(),
            line,
            ..Choice::unsearched(chosen)
        })
    }

    pub fn totals(&mut self, material: Material, meter: &mut Meter) -> Result<Totals, Limit> {
        self.build(material, meter)?;
        let stored = material.stored();
        let table = self.table(stored).expect("it was just built");
        let of_mover = table.verdicts.iter().skip(usize::from(stored != material));
        let mut totals = Totals::default();
        for &byte in of_mover.step_by(2) {
            match Verdict::from_byte(byte) {
                Some(Verdict::Win(plies)) => {
                    totals.wins += 1;
                    totals.longest_win = totals.longest_win.max(plies);
                }
                Some(Verdict::Draw) => totals.draws += 1,
                Some(Verdict::Loss(_)) => totals.losses += 1,
                None => {}
            }
        }
        Ok(totals)
    }
}

/// An ending as the analysis sees it. Captures and crownings leave it.
struct Unsolved<'a> {
    material: Material,
    smaller: &'a Endings,
}

impl Ending for Unsolved<'_> {
    type Position = Option<Position>;

    fn size(&self) -> usize {
        self.material.numbers()
    }

    #[inline(always)]
    fn position(&self, index: usize) -> Option<Position> {
        self.material.position(index)
    }

    fn is_legal(&self, position: &Option<Position>) -> bool {
        position.is_some()
    }

    fn best_exit(&self, position: &Option<Position>) -> Option<Verdict> {
        let position = position.as_ref()?;
        let mut best = None;
        position.for_each_move(|chosen| {
            if chosen.captured != 0 || position.crowns(chosen) {
                best = best.max(Some(self.smaller.after(position, chosen)));
            }
        });
        best
    }

    fn moves(
        &self,
        position: &Option<Position>,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut flow = ControlFlow::Continue(());
        if let Some(position) = position {
            position.for_each_move(|chosen| {
                if flow.is_continue() && chosen.captured == 0 && !position.crowns(chosen) {
                    flow = visit(number(&position.after(chosen)));
                }
            });
        }
        flow
    }

    fn un_moves(&self, position: &Option<Position>, mut visit: impl FnMut(usize)) {
        let Some(moved) = position.map(|position| position.passed()) else {
            return;
        };
        moved.for_each_way(|diagonal: Diagonal, pieces| {
            for to in each(pieces & diagonal.step(moved.empty())) {
                let ends = to.bit() | diagonal.step_back(to.bit());
                let mut before = moved;
                before.own ^= ends;
                if before.kings & to.bit() != 0 {
                    before.kings ^= ends;
                }
                // With a capture to take, the step would not have been legal.
                if before.capturers() == 0 {
                    visit(number(&before));
                }
            }
        });
    }
}
