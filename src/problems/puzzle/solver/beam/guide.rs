//! How each move changes a board's score and its hash, laid out in tables.
//!
//! The score is the sum of the board's `charges`. It is no lower bound, only a good guess at which
//! board is nearer. A tile is known by its home cell.

use super::charges::{offset, pair_charge, tile_charge};
use crate::grid::Grid;
use crate::random::Random;

/// A cell's number must fit in a byte.
pub(super) const MAX_CELLS: usize = 256;

/// A tile that crosses from one row to the next changes its bearing only to the tiles in those two
/// rows, its *bystanders*. Each is in the first row or the second, and before the tile or after it.
/// The same goes for columns.
const STANDPOINTS: [(isize, isize); 4] = [(0, -1), (0, 1), (1, -1), (1, 1)];
/// Bystanders are added up this many at a time, which is all of them on a 5×5 board.
const UNROLLED: usize = 8;

/// A tile's home is in the first of the two lines, in the second, or in neither.
const HOME_LINES: usize = 3;
/// Rows and columns.
const AXES: usize = 2;

/// By standpoint, then bystander: the change in their pair's charge as a tile crosses to the second
/// line.
type PairChanges<const N: usize> = [[i8; N]; STANDPOINTS.len()];

#[derive(Clone, Copy)]
struct Bystander {
    cell: u8,
    /// Where its standpoint's part of the [`PairChanges`] begins.
    start: u16,
}

/// What a move means for one tile.
#[derive(Clone, Copy, Default)]
struct Effect {
    charge: i32,
    /// Which [`PairChanges`] apply.
    pairs: u16,
}

/// A move of whichever tile is at `from`, on a board of up to `N` cells.
pub(super) struct Move<const N: usize> {
    pub from: u8,
    /// 1 if it goes to the second line, and -1 if it comes from there.
    sign: i32,
    bystanders: Vec<[Bystander; UNROLLED]>,
    /// By tile.
    effects: [Effect; N],
}

pub(super) struct Guide<const N: usize> {
    pub blank_home: usize,
    /// By the blank's cell.
    pub moves: Vec<Vec<Move<N>>>,
    /// By tile, then axis, then home line.
    pairs: Vec<PairChanges<N>>,
    /// Zobrist keys by tile, then cell.
    keys: Vec<[u64; N]>,
}

impl<const N: usize> Guide<N> {
    pub fn new(grid: Grid, blank_home: usize) -> Self {
        let cells = 0..grid.cells();
        let charges_at = |cell| {
            let charge = |home| tile_charge(grid, blank_home, home, cell);
            cells.clone().map(charge).collect()
        };
        let charges: Vec<Vec<i32>> = cells.clone().map(charges_at).collect();
        let moves_to = |to| {
            let move_from = |from| Move::new(grid, &charges, from, to);
            grid.neighbours(to).map(move_from).collect()
        };
        let mut pairs = Vec::new();
        for tile in cells.clone() {
            for axis in 0..AXES {
                let changes = |home_line| pair_changes(grid, blank_home, tile, axis, home_line);
                pairs.extend((0..HOME_LINES).map(changes));
            }
        }
        let mut random = Random::new(0);
        Self {
            blank_home,
            moves: cells.clone().map(moves_to).collect(),
            pairs,
            keys: cells
                .map(|_| std::array::from_fn(|_| random.bits()))
                .collect(),
        }
    }

    /// The change in a board's hash when a tile goes from one cell to another.
    #[inline(always)]
    pub fn key_change(&self, tile: u8, from: usize, to: usize) -> u64 {
        let keys = &self.keys[usize::from(tile)];
        keys[from % N] ^ keys[to % N]
    }

    #[inline(always)]
    pub fn score_change(&self, tiles: &[u8; N], step: &Move<N>) -> i32 {
        let tile_at = |cell: u8| usize::from(tiles[usize::from(cell) % N]);
        let effect = step.effects[tile_at(step.from) % N];
        let changes = self.pairs[usize::from(effect.pairs)].as_flattened();
        let mut pairs = 0;
        for bystanders in &step.bystanders {
            for bystander in bystanders {
                let index = usize::from(bystander.start) + tile_at(bystander.cell);
                pairs += i32::from(changes[index % changes.len()]);
            }
        }
        effect.charge + step.sign * pairs
    }
}

impl<const N: usize> Move<N> {
    /// The `charges` are by cell, then tile.
    fn new(grid: Grid, charges: &[Vec<i32>], from: usize, to: usize) -> Self {
        let first = from.min(to);
        let axis = usize::from(offset(grid, from, to)[0] == 0);
        let mut bystanders = Vec::new();
        let mut effects = [Effect::default(); N];
        for cell in 0..grid.cells() {
            let place = offset(grid, first, cell);
            let standpoint = (place[axis], place[1 - axis].signum());
            if let Some(number) = STANDPOINTS.iter().position(|each| *each == standpoint) {
                bystanders.push(Bystander {
                    cell: cell as u8,
                    start: (number * N) as u16,
                });
            }
            let home_line = place[axis].cast_unsigned().min(HOME_LINES - 1);
            effects[cell] = Effect {
                charge: charges[to][cell] - charges[from][cell],
                pairs: ((cell * AXES + axis) * HOME_LINES + home_line) as u16,
            };
        }
        // The blank is charged nothing, so it serves as padding.
        let blank = Bystander {
            cell: to as u8,
            start: 0,
        };
        bystanders.resize(bystanders.len().next_multiple_of(UNROLLED), blank);
        Self {
            from: from as u8,
            sign: if from < to { 1 } else { -1 },
            bystanders: bystanders.as_chunks().0.to_vec(),
            effects,
        }
    }
}

fn pair_changes<const N: usize>(
    grid: Grid,
    blank_home: usize,
    tile: usize,
    axis: usize,
    home_line: usize,
) -> PairChanges<N> {
    let mut changes = [[0; N]; STANDPOINTS.len()];
    for other in (0..grid.cells()).filter(|other| ![tile, blank_home].contains(other)) {
        let wanted = offset(grid, tile, other);
        for (changes, (line, side)) in changes.iter_mut().zip(STANDPOINTS) {
            let charge_in = |tiles_line: usize| {
                let mut bearing = [side; 2];
                bearing[axis] = line - tiles_line as isize;
                pair_charge(wanted, bearing, tiles_line == home_line)
            };
            changes[other] = charge_in(1) - charge_in(0);
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sum of every tile's charge and every pair's.
    fn score(grid: Grid, blank_home: usize, tiles: &[u8]) -> i32 {
        let cells = (0..grid.cells()).filter(|cell| usize::from(tiles[*cell]) != blank_home);
        let mut score = 0;
        for cell in cells.clone() {
            let home = usize::from(tiles[cell]);
            score += tile_charge(grid, blank_home, home, cell);
            for other in cells.clone().filter(|other| *other > cell) {
                let wanted = offset(grid, home, tiles[other].into());
                let bearing = offset(grid, cell, other).map(isize::signum);
                let line = usize::from(bearing[0] != 0);
                let is_in_home_line = offset(grid, cell, home)[line] == 0;
                score += i32::from(pair_charge(wanted, bearing, is_in_home_line));
            }
        }
        score
    }

    #[test]
    fn a_moves_change_is_the_difference_between_two_whole_scores() {
        let mut random = Random::new(1);
        for grid in [Grid::new(5, 5), Grid::new(7, 4), Grid::new(16, 2)] {
            let blank_home = random.below(grid.cells());
            let guide = Guide::<32>::new(grid, blank_home);
            let mut tiles = std::array::from_fn(|cell| cell as u8);
            let mut blank = blank_home;
            for _ in 0..1000 {
                let moves = &guide.moves[blank];
                let step = &moves[random.below(moves.len())];
                let expected = score(grid, blank_home, &tiles) + guide.score_change(&tiles, step);
                tiles.swap(blank, step.from.into());
                blank = step.from.into();
                assert_eq!(score(grid, blank_home, &tiles), expected, "{grid}");
            }
        }
    }
}
