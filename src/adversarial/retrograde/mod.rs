//! Retrograde analysis: the value of every position of an ending, worked out backward from the
//! mates.
//!
//! 1. A position with no move is lost now. That is layer 0.
//! 2. A position with a move to a loss in n plies is a win in n + 1.
//! 3. A position whose moves all lead to wins, the slowest in n plies, is a loss in n + 1.
//! 4. When a layer adds nothing, the positions that are left are draws.
//!
//! Moves that leave the ending, such as captures, take their values from smaller endings.

mod cells;
#[cfg(test)]
mod tests;
mod verdict;
mod work;

pub(crate) use verdict::Verdict;

use crate::budget::{Limit, Meter};
use cells::{Cell, Cells, Layers};
use std::ops::{ControlFlow, Range};
use work::Workers;

/// A set of positions that are numbered from 0. The side to move is part of a position.
///
/// `moves` and `un_moves` may name illegal positions, and may name a position twice. If images of
/// a position share a number, `un_moves` must name every number whose `moves` name this one.
pub(crate) trait Ending: Sync {
    type Position;

    /// How many numbers there are. It must fit in a `u32`.
    fn size(&self) -> usize;

    fn position(&self, index: usize) -> Self::Position;

    /// Visits the positions of some numbers. An ending may know a quicker way to each from the last.
    #[inline(always)]
    fn positions(&self, indexes: Range<usize>, mut visit: impl FnMut(usize, &Self::Position)) {
        for index in indexes {
            visit(index, &self.position(index));
        }
    }

    /// False for a number that stands for no position of the game.
    fn is_legal(&self, position: &Self::Position) -> bool;

    /// The best that the mover can get by leaving the ending, if any legal move leaves it. For a
    /// game that is over it is the result; with no move at all and no result, the mover has lost.
    fn best_exit(&self, position: &Self::Position) -> Option<Verdict>;

    /// Visits the position after each move that stays in the ending, until `visit` breaks.
    fn moves(
        &self,
        position: &Self::Position,
        visit: impl FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// Visits each position of the ending that has a legal move to this one.
    fn un_moves(&self, position: &Self::Position, visit: impl FnMut(usize));
}

/// Gives a byte for each position, which [`Verdict::from_byte`] reads. The layers can be read from
/// it too: layer n is the positions with [`Verdict::plies`] of n.
///
/// A win too long for a byte is [`Limit::Depth`].
pub(crate) fn analyse(
    ending: &impl Ending,
    threads: usize,
    meter: &mut Meter,
) -> Result<Vec<u8>, Limit> {
    let size = ending.size();
    meter.budget.require(size)?;
    let analysis = Analysis {
        ending,
        cells: Cells::new(size),
    };
    let mut workers = Workers::new(threads, size, meter);
    workers.for_all(
        #[inline(always)]
        |indexes, _| analysis.mark_legal(indexes),
    )?;
    workers.for_all(
        #[inline(always)]
        |indexes, layers| analysis.seed(indexes, layers),
    )?;

    let mut plies = 0;
    while let Some(layer) = workers.take_layer(plies)? {
        if plies % 2 == 0 {
            workers.for_each(&layer, |lost, layers| {
                analysis.win_by_moving_to(lost, plies, layers);
            })?;
        } else {
            workers.for_each(&layer, |won, layers| {
                analysis.doubt_moves_to(won, plies, layers);
            })?;
            let doubted = workers.take_doubted();
            workers.for_each(&doubted, |index, layers| {
                analysis.lose_if_every_move_loses(index, plies, layers);
            })?;
        }
        plies += 1;
    }
    Ok(analysis.cells.into_bytes())
}

struct Analysis<'a, E> {
    ending: &'a E,
    cells: Cells,
}

impl<E: Ending> Analysis<'_, E> {
    #[inline(always)]
    fn mark_legal(&self, indexes: Range<usize>) {
        self.ending.positions(
            indexes,
            #[inline(always)]
            |index, position| {
                if self.ending.is_legal(position) {
                    self.cells.set(index, Cell::UNKNOWN);
                }
            },
        );
    }

    #[inline(always)]
    fn seed(&self, indexes: Range<usize>, layers: &mut Layers) {
        self.ending.positions(
            indexes,
            #[inline(always)]
            |index, position| {
                if self.cells.get(index) != Cell::ILLEGAL {
                    self.seed_one(index, position, layers);
                }
            },
        );
    }

    /// Step 1, and what the exits tell. A win by an exit may yet give way to a quicker one.
    #[inline(always)]
    fn seed_one(&self, index: usize, position: &E::Position, layers: &mut Layers) {
        match self.ending.best_exit(position).unwrap_or(Verdict::Loss(0)) {
            Verdict::Win(plies) => self.decide(index, plies, layers),
            Verdict::Draw => self.cells.set(index, Cell::SAFE),
            Verdict::Loss(plies) => {
                if self.every_move(position, |after| after == Cell::ILLEGAL) {
                    self.decide(index, plies, layers);
                }
            }
        }
    }

    /// Step 2.
    #[inline(always)]
    fn win_by_moving_to(&self, lost: usize, plies: u32, layers: &mut Layers) {
        let position = self.ending.position(lost);
        self.ending.un_moves(&position, |before| {
            if self.cells.get(before).is_improved_by_win_in(plies + 1) {
                self.decide(before, plies + 1, layers);
            }
        });
    }

    /// The first half of step 3: a position with a move to this one may now be lost.
    #[inline(always)]
    fn doubt_moves_to(&self, won: usize, plies: u32, layers: &mut Layers) {
        let was_won_sooner = self.cells.get(won) != Cell::decided(plies);
        if was_won_sooner {
            return;
        }
        self.ending.un_moves(&self.ending.position(won), |before| {
            if self.cells.get(before) == Cell::UNKNOWN {
                self.cells.set(before, Cell::DOUBTED);
                layers.doubted.push(before as u32);
            }
        });
    }

    /// The second half of step 3.
    #[inline(always)]
    fn lose_if_every_move_loses(&self, index: usize, plies: u32, layers: &mut Layers) {
        let position = self.ending.position(index);
        if self.every_move(&position, |after| after.is_illegal_or_won_within(plies)) {
            let by_exit = self.ending.best_exit(&position).and_then(Verdict::plies);
            self.decide(index, by_exit.unwrap_or(0).max(plies + 1), layers);
        } else {
            self.cells.set(index, Cell::UNKNOWN);
        }
    }

    #[inline(always)]
    fn every_move(&self, position: &E::Position, holds: impl Fn(Cell) -> bool) -> bool {
        let visit = |after| {
            if holds(self.cells.get(after)) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.ending.moves(position, visit).is_continue()
    }

    #[inline(always)]
    fn decide(&self, index: usize, plies: u32, layers: &mut Layers) {
        self.cells.set(index, Cell::decided(plies));
        layers.add(plies, index);
    }
}
