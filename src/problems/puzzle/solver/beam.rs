//! Short solutions for boards too large to solve exactly: beam search, ever wider while time lasts.

use super::{Answer, human};
use crate::budget::{Limit, Meter, Progress};
use crate::cpu::{accelerated, prefetch};
use crate::grid::Grid;
use crate::problems::puzzle::Board;
use crate::problems::puzzle::patterns::Frame;
use crate::random::Random;

/// On a larger board the beam takes over from the human method once this many cells are left.
const MAX_CELLS: usize = 256;

/// The guide's charge for two tiles that must pass each other in their home line; one step is 16.
const CROSSING: i32 = 48;

/// Improves `answer` until the meter runs out, or widening can gain no more.
pub(super) fn shorten(
    start: &Board,
    goal: &Board,
    meter: &mut Meter,
    answer: &mut Answer,
) -> Result<(), Limit> {
    let (opening, start, goal) = reduce(start, goal);
    let frame = Frame::new(&goal);
    let (homes, guide) = (
        frame.homes(&start.tiles),
        Guide::new(frame.grid, frame.blank),
    );
    let mut width = 64;
    while !answer.is_optimal() {
        let (began, depth) = (meter.seconds(), answer.length() - opening.len());
        let mut pass = Pass {
            guide: &guide,
            width,
            depth,
            meter,
            answer,
        };
        let walk = match homes.len() {
            ..=32 => accelerated(
                #[inline(always)]
                || pass.run::<32>(&homes),
            ),
            33..=64 => accelerated(
                #[inline(always)]
                || pass.run::<64>(&homes),
            ),
            _ => pass.run::<MAX_CELLS>(&homes),
        }?;
        if let Some(walk) = walk {
            answer.moves = Some([&opening[..], &frame.moves(&walk)].concat());
        }
        // Width is what pays, so after a few trial passes the last one gets all the time left.
        let affordable = width as f64 * 0.8 * meter.seconds_left() / (meter.seconds() - began);
        let bytes_each =
            4 * (answer.length() - opening.len()) + 2 * homes.len().next_power_of_two() + 160;
        let widest = (affordable as usize)
            .min(meter.budget.memory as usize / bytes_each)
            .min(1 << 23);
        if widest < width + width / 4 {
            break;
        }
        width = if widest > 48 * width {
            4 * width
        } else {
            widest
        };
    }
    Ok(())
}

/// The human method's moves up to where the rest is small enough, and that rest as a puzzle.
fn reduce(start: &Board, goal: &Board) -> (Vec<crate::grid::Direction>, Board, Board) {
    let mut method = human::solve(start, goal);
    let stage = method
        .stages
        .iter()
        .find(|stage| stage.open.0.len() * stage.open.1.len() <= MAX_CELLS);
    let Some(stage) = stage.filter(|_| start.tiles.len() > MAX_CELLS) else {
        return (Vec::new(), start.clone(), goal.clone());
    };
    method.moves.truncate(stage.start);
    let (rows, columns) = stage.open.clone();
    let grid = Grid::new(rows.len(), columns.len());
    let crop = |board: &Board| -> Vec<u16> {
        rows.clone()
            .flat_map(|row| &board.tiles[board.grid.cell(row, 0)..][columns.clone()])
            .copied()
            .collect()
    };
    let mut names = crop(goal);
    names.sort_unstable();
    let renumbered = |board| Board {
        grid,
        tiles: crop(board)
            .iter()
            .map(|tile| names.partition_point(|name| name < tile) as u16)
            .collect(),
    };
    let reached = start
        .after(method.moves.iter().copied())
        .unwrap_or_else(|| start.clone());
    (method.moves, renumbered(&reached), renumbered(goal))
}

/// What the beam ranks boards by. It is no lower bound, only a good guess at which board is nearer.
struct Guide {
    grid: Grid,
    blank_home: usize,
    /// By home, then cell.
    pull: Vec<[u16; 256]>,
    keys: Vec<[u64; 256]>,
    places: [[u8; 2]; 256],
    neighbours: Vec<Vec<u8>>,
}

impl Guide {
    fn new(grid: Grid, blank_home: usize) -> Self {
        let mut random = Random::new(0);
        // Far tiles pull more than in proportion, and so do those whose home is far from the blank's,
        // since they are the ones to place first. The weights come from trials on 5×5 to 7×7 boards.
        let pull = |home: usize, cell: usize| {
            let (a, b) = (grid.place(home), grid.place(cell));
            let (down, across) = (a.0.abs_diff(b.0) as f64, a.1.abs_diff(b.1) as f64);
            let d = 0.7 * (down + across) + 0.3 * (down * down + across * across).sqrt();
            let far =
                grid.distance(home, blank_home) as f64 / (grid.rows + grid.columns - 2) as f64;
            (16.0 * d * d.sqrt() * (1.0 + 0.5 * far)) as u16
        };
        let cells = grid.cells();
        let mut places: [[u8; 2]; 256] =
            std::array::from_fn(|cell| [(cell / grid.columns) as u8, (cell % grid.columns) as u8]);
        places[blank_home] = [255; 2];
        Self {
            grid,
            blank_home,
            pull: (0..cells)
                .map(|home| std::array::from_fn(|cell| pull(home, cell % cells)))
                .collect(),
            keys: (0..cells)
                .map(|_| std::array::from_fn(|_| random.bits()))
                .collect(),
            places,
            neighbours: (0..cells)
                .map(|cell| grid.neighbours(cell).map(|next| next as u8).collect())
                .collect(),
        }
    }

    /// The change in the score when the tile at `from` slides to the blank at `to`.
    #[inline(always)]
    fn change<const N: usize>(&self, homes: &[u8; N], from: usize, to: usize) -> i32 {
        let tile = usize::from(homes[from % N]);
        let mut change = i32::from(self.pull[tile][to]) - i32::from(self.pull[tile][from]);
        let axis = usize::from(from.abs_diff(to) == 1);
        let (home, columns) = (self.places[tile], self.grid.columns);
        let place = |cell: usize| [cell / columns, cell % columns];
        for (cell, sign) in [(from, -1), (to, 1)] {
            let here = place(cell);
            if usize::from(home[axis]) == here[axis] {
                let (first, stride, count) = if axis == 0 {
                    (here[0] * columns, 1, columns)
                } else {
                    (here[1], columns, self.grid.rows)
                };
                let mut crossings = 0;
                for along in 0..count {
                    let other = self.places[usize::from(homes[(first + along * stride) % N])];
                    crossings += i32::from(
                        (other[axis] == home[axis])
                            & ((along < here[1 - axis]) != (other[1 - axis] < home[1 - axis])),
                    );
                }
                change += sign * crossings * CROSSING;
            }
        }
        change
    }
}

#[derive(Clone, Copy)]
struct State<const N: usize> {
    homes: [u8; N],
    key: u64,
    score: i32,
    blank: u8,
    came_from: u8,
}

#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    score: i32,
    /// The parent's index times 256, plus the blank's new cell.
    link: u32,
}

struct Pass<'a> {
    guide: &'a Guide,
    width: usize,
    /// Only solutions shorter than this are wanted.
    depth: usize,
    meter: &'a mut Meter,
    answer: &'a mut Answer,
}

impl Pass<'_> {
    /// The cells that the blank visits, if this width finds a solution.
    #[inline(always)]
    fn run<const N: usize>(&mut self, homes: &[u8]) -> Result<Option<Vec<u8>>, Limit> {
        let guide = self.guide;
        let blank = homes
            .iter()
            .position(|home| usize::from(*home) == guide.blank_home)
            .unwrap_or(0);
        // A tile at home adds nothing to a key, so the goal's is 0.
        let tile_key = |home: u8, cell: usize| guide.keys[usize::from(home)][cell];
        let key = (0..homes.len())
            .filter(|cell| *cell != blank)
            .fold(0, |key, cell| {
                key ^ tile_key(homes[cell], cell) ^ tile_key(homes[cell], homes[cell].into())
            });
        let homes_array = std::array::from_fn(|cell| homes.get(cell).copied().unwrap_or(0));
        let mut level = vec![State::<N> {
            homes: homes_array,
            key,
            score: 0,
            blank: blank as u8,
            came_from: blank as u8,
        }];
        let (mut next, mut candidates, mut links) =
            (Vec::new(), Vec::new(), Vec::<Vec<u32>>::new());
        let mut seen = vec![0u32; (8 * self.width).next_power_of_two().max(1 << 14)];
        let slots = seen.len() - 1;
        while links.len() + 1 < self.depth && !level.is_empty() {
            candidates.clear();
            for (index, state) in level.iter().enumerate() {
                if index % 8192 == 0 {
                    let expanded = self.answer.counts.expanded + index as u64;
                    self.meter
                        .check(expanded, links.len() * self.width * 4, || {
                            Progress::new(expanded, self.answer.standing())
                        })?;
                }
                let to = usize::from(state.blank);
                for &from in guide.neighbours[to]
                    .iter()
                    .filter(|from| **from != state.came_from)
                {
                    let tile = state.homes[usize::from(from) % N];
                    let key = state.key ^ tile_key(tile, from.into()) ^ tile_key(tile, to);
                    let link = (index as u32) << 8 | u32::from(from);
                    if key == 0 && is_solved(&state.homes[..homes.len()], from.into(), to) {
                        return Ok(Some(retrace(&links, link, blank as u8)));
                    }
                    candidates.push(Candidate {
                        key,
                        score: state.score + guide.change(&state.homes, from.into(), to),
                        link,
                    });
                }
            }
            self.answer.counts.expanded += level.len() as u64;
            self.answer.counts.generated += candidates.len() as u64;
            self.answer.counts.max_frontier = self.answer.counts.max_frontier.max(candidates.len());
            keep_best(&mut candidates, self.width);
            next.clear();
            let mut level_links = Vec::with_capacity(candidates.len());
            for (index, candidate) in candidates.iter().enumerate() {
                prefetch(
                    &seen,
                    candidates
                        .get(index + 16)
                        .map_or(0, |later| later.key as usize & slots),
                );
                let mark = (candidate.key >> 32) as u32;
                if std::mem::replace(&mut seen[candidate.key as usize & slots], mark) != mark {
                    let (parent, from) =
                        (&level[candidate.link as usize >> 8], candidate.link as u8);
                    next.push(State {
                        homes: parent.homes,
                        key: candidate.key,
                        score: candidate.score,
                        blank: from,
                        came_from: parent.blank,
                    });
                    let last = next.len() - 1;
                    next[last].homes[usize::from(parent.blank) % N] =
                        parent.homes[usize::from(from) % N];
                    next[last].homes[usize::from(from) % N] = guide.blank_home as u8;
                    level_links.push(candidate.link);
                }
            }
            links.push(level_links);
            std::mem::swap(&mut level, &mut next);
        }
        Ok(None)
    }
}

/// Whether swapping two cells leaves every tile at home.
fn is_solved(homes: &[u8], a: usize, b: usize) -> bool {
    let mut homes = homes.to_vec();
    homes.swap(a, b);
    homes.is_sorted()
}

/// Keeps the `width` lowest scores, found by counting rather than sorting.
#[inline(always)]
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    let lowest = candidates
        .iter()
        .map(|candidate| candidate.score)
        .min()
        .unwrap_or(0);
    let bucket = |candidate: &Candidate| ((candidate.score - lowest) as usize).min(1023);
    let mut counts = [0; 1024];
    candidates
        .iter()
        .for_each(|candidate| counts[bucket(candidate)] += 1);
    let (mut last, mut room) = (0, width);
    while last < 1023 && counts[last] < room {
        room -= counts[last];
        last += 1;
    }
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        let takes_room = (bucket(&candidate) == last) & (room > 0);
        room -= usize::from(takes_room);
        candidates[kept] = candidate;
        kept += usize::from((bucket(&candidate) < last) | takes_room);
    }
    candidates.truncate(kept);
}

fn retrace(links: &[Vec<u32>], mut link: u32, start: u8) -> Vec<u8> {
    let mut walk = vec![link as u8];
    for level in links.iter().rev() {
        link = level[link as usize >> 8];
        walk.push(link as u8);
    }
    walk.push(start);
    walk.reverse();
    walk
}
