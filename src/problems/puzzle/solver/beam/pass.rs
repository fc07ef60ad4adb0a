//! One beam search of a fixed width.

use super::guide::{Guide, MAX_CELLS};
use crate::budget::{Limit, Meter, Progress};
use crate::cpu::{accelerated, prefetch};
use crate::problems::puzzle::patterns::{Frame, cell_of};
use crate::problems::puzzle::solver::answer::Answer;

/// The index of a board in its level must fit in a [`Link`].
pub(super) const MAX_WIDTH: usize = 1 << 23;
const EXPANSIONS_BETWEEN_CHECKS: usize = 8192;
const SEEN_SLOTS_PER_WIDTH: usize = 8;
const MIN_SEEN_SLOTS: usize = 1 << 14;
/// How many candidates' slots among the seen boards are fetched at once.
const BATCH: usize = 64;
/// Scores further than this above the best count as equal.
const SCORE_BUCKETS: usize = 1024;
/// For each board of the beam: its candidates, its slots among the seen, and its score and key.
const OVERHEAD_BYTES: usize = 160;

/// What each board of the beam takes: a link for each move, and its tiles in two levels.
pub(super) fn bytes_per_width(cells: usize, moves: usize) -> usize {
    moves * size_of::<Link>() + 2 * cells.next_power_of_two() + OVERHEAD_BYTES
}

/// A board of up to `N` cells. A tile is known by its home cell.
#[derive(Clone, Copy)]
struct State<const N: usize> {
    tiles: [u8; N],
    /// A tile at home adds nothing to this hash, so the goal's is 0.
    key: u64,
    score: i32,
    blank: u8,
    came_from: u8,
}

/// How a board came from the level before. Only these are kept of earlier levels.
#[derive(Clone, Copy)]
struct Link {
    packed: u32,
}

impl Link {
    #[inline(always)]
    fn new(parent: usize, blank: u8) -> Self {
        Self {
            packed: (parent as u32) << u8::BITS | u32::from(blank),
        }
    }

    #[inline(always)]
    fn parent(self) -> usize {
        self.packed as usize >> u8::BITS
    }

    #[inline(always)]
    fn blank(self) -> u8 {
        self.packed as u8
    }
}

/// A child that is scored but not built. Most never are.
#[derive(Clone, Copy)]
struct Candidate {
    score: i32,
    link: Link,
}

/// Recent boards, each by half of its key. It forgets some, which costs only a little width.
struct Seen {
    slots: Vec<u32>,
}

impl Seen {
    fn new(width: usize) -> Self {
        let slots = (SEEN_SLOTS_PER_WIDTH * width).next_power_of_two();
        Self {
            slots: vec![0; slots.max(MIN_SEEN_SLOTS)],
        }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    /// Says whether the board is new.
    #[inline(always)]
    fn insert(&mut self, key: u64) -> bool {
        let index = self.index(key);
        let high_half = (key >> u32::BITS) as u32;
        std::mem::replace(&mut self.slots[index], high_half) != high_half
    }
}

pub(super) struct Pass<'a> {
    pub frame: &'a Frame,
    pub width: usize,
    pub length_to_beat: usize,
    pub meter: &'a mut Meter,
    pub answer: &'a mut Answer,
}

impl Pass<'_> {
    /// The cells that the blank visits, if this width finds a solution.
    pub fn run(&mut self, tiles: &[u8]) -> Result<Option<Vec<u8>>, Limit> {
        // A small board is copied by one or two vector instructions.
        match tiles.len() {
            ..=32 => accelerated(
                #[inline(always)]
                || self.search::<32>(tiles),
            ),
            33..=64 => accelerated(
                #[inline(always)]
                || self.search::<64>(tiles),
            ),
            _ => self.search::<MAX_CELLS>(tiles),
        }
    }

    #[inline(always)]
    fn search<const N: usize>(&mut self, tiles: &[u8]) -> Result<Option<Vec<u8>>, Limit> {
        let guide = &Guide::<N>::new(self.frame.grid, self.frame.blank);
        let start = Self::start(guide, tiles);
        let mut level = vec![start];
        let mut next = Vec::new();
        let mut candidates = Vec::new();
        let mut links: Vec<Vec<Link>> = Vec::new();
        let mut seen = Seen::new(self.width);
        while links.len() + 1 < self.length_to_beat && !level.is_empty() {
            let bytes = links.len() * self.width * size_of::<Link>();
            self.expand(guide, &level, bytes, &mut candidates)?;
            let counts = &mut self.answer.counts;
            counts.expanded += level.len() as u64;
            counts.generated += candidates.len() as u64;
            counts.max_frontier = counts.max_frontier.max(candidates.len());
            keep_best(&mut candidates, self.width);
            links.push(build_level(
                guide,
                &level,
                &candidates,
                &mut seen,
                &mut next,
            ));
            let is_goal =
                |state: &State<N>| state.key == 0 && state.tiles[..tiles.len()].is_sorted();
            if let Some(goal) = next.iter().position(is_goal) {
                return Ok(Some(retrace(&links, goal, start.blank)));
            }
            std::mem::swap(&mut level, &mut next);
        }
        Ok(None)
    }

    fn start<const N: usize>(guide: &Guide<N>, tiles: &[u8]) -> State<N> {
        let blank = cell_of(guide.blank_home, tiles);
        let mut start = State {
            tiles: [0; N],
            key: 0,
            score: 0,
            blank: blank as u8,
            came_from: blank as u8,
        };
        for (cell, &tile) in tiles.iter().enumerate() {
            start.tiles[cell] = tile;
            if cell != blank {
                start.key ^= guide.key_change(tile, tile.into(), cell);
            }
        }
        start
    }

    /// Scores every child of a level into `candidates`.
    #[inline(always)]
    fn expand<const N: usize>(
        &mut self,
        guide: &Guide<N>,
        level: &[State<N>],
        bytes: usize,
        candidates: &mut Vec<Candidate>,
    ) -> Result<(), Limit> {
        candidates.clear();
        for (index, state) in level.iter().enumerate() {
            if index % EXPANSIONS_BETWEEN_CHECKS == 0 {
                let expanded = self.answer.counts.expanded + index as u64;
                let progress = || Progress::new(expanded, self.answer.activity());
                self.meter.check(expanded, bytes, progress)?;
            }
            for step in &guide.moves[usize::from(state.blank)] {
                if step.from != state.came_from {
                    candidates.push(Candidate {
                        score: state.score + guide.score_change(&state.tiles, step),
                        link: Link::new(index, step.from),
                    });
                }
            }
        }
        Ok(())
    }
}

/// Builds the candidates that were not seen before into `next`, and gives their links.
#[inline(always)]
fn build_level<const N: usize>(
    guide: &Guide<N>,
    level: &[State<N>],
    candidates: &[Candidate],
    seen: &mut Seen,
    next: &mut Vec<State<N>>,
) -> Vec<Link> {
    let mut links = Vec::with_capacity(candidates.len());
    next.clear();
    for batch in candidates.chunks(BATCH) {
        let mut keys = [0; BATCH];
        for (candidate, key) in batch.iter().zip(&mut keys) {
            let parent = &level[candidate.link.parent()];
            let from = usize::from(candidate.link.blank());
            *key = parent.key ^ guide.key_change(parent.tiles[from % N], from, parent.blank.into());
            prefetch(&seen.slots, seen.index(*key));
        }
        for (candidate, key) in batch.iter().zip(keys) {
            if !seen.insert(key) {
                continue;
            }
            let parent = &level[candidate.link.parent()];
            let blank = candidate.link.blank();
            next.push(State {
                tiles: parent.tiles,
                key,
                score: candidate.score,
                blank,
                came_from: parent.blank,
            });
            // Moving the tile in place is quicker than changing a copy and pushing that.
            let last = next.len() - 1;
            let tiles = &mut next[last].tiles;
            tiles[usize::from(parent.blank) % N] = parent.tiles[usize::from(blank) % N];
            tiles[usize::from(blank) % N] = guide.blank_home as u8;
            links.push(candidate.link);
        }
    }
    links
}

/// Keeps the `width` lowest scores, found by counting rather than sorting.
#[inline(always)]
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    let scores = candidates.iter().map(|candidate| candidate.score);
    let lowest = scores.min().unwrap_or(0);
    let bucket_of =
        |candidate: &Candidate| ((candidate.score - lowest) as usize).min(SCORE_BUCKETS - 1);
    let mut counts = [0; SCORE_BUCKETS];
    for candidate in candidates.iter() {
        counts[bucket_of(candidate)] += 1;
    }
    // The buckets before the last are kept whole, and `room` candidates of the last.
    let mut last = 0;
    let mut room = width;
    while last < SCORE_BUCKETS - 1 && counts[last] < room {
        room -= counts[last];
        last += 1;
    }
    // Writing every candidate and counting only those that stay saves a branch.
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        let bucket = bucket_of(&candidate);
        let takes_room = (bucket == last) & (room > 0);
        room -= usize::from(takes_room);
        candidates[kept] = candidate;
        kept += usize::from((bucket < last) | takes_room);
    }
    candidates.truncate(kept);
}

/// The cells that the blank visits from `start`, by following links back from a board of the last
/// level.
fn retrace(links: &[Vec<Link>], mut board: usize, start: u8) -> Vec<u8> {
    let mut walk = Vec::new();
    for level in links.iter().rev() {
        walk.push(level[board].blank());
        board = level[board].parent();
    }
    walk.push(start);
    walk.reverse();
    walk
}
