//! One ending's values, and their totals.

use super::layout::{KINGS, Layout, is_symmetric};
use crate::adversarial::Side;
use crate::adversarial::retrograde::Verdict;
use crate::games::xiangqi::position::Position;

pub(crate) struct Table {
    pub(super) layout: Layout,
    /// One for each number of the layout.
    pub(super) bytes: Vec<u8>,
}

/// The positions with one side to move, mirror images counted apart.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Totals {
    pub draws: u64,
    /// By the plies to the end: the even layers are lost, and the odd ones won.
    pub layers: Vec<u64>,
}

impl Totals {
    pub fn legal(&self) -> u64 {
        self.draws + self.layers.iter().sum::<u64>()
    }

    pub fn wins(&self) -> u64 {
        self.layers.iter().skip(1).step_by(2).sum()
    }

    pub fn losses(&self) -> u64 {
        self.layers.iter().step_by(2).sum()
    }

    pub fn longest_win(&self) -> Option<usize> {
        (1..self.layers.len())
            .step_by(2)
            .rfind(|plies| self.layers[*plies] > 0)
    }

    pub fn longest_loss(&self) -> Option<usize> {
        (0..self.layers.len())
            .step_by(2)
            .rfind(|plies| self.layers[*plies] > 0)
    }

    /// The plies of all the wins and losses together, by which two generators can be compared.
    pub fn ply_sum(&self) -> u64 {
        (0..)
            .zip(&self.layers)
            .map(|(plies, count)| plies * count)
            .sum()
    }

    fn add(&mut self, verdict: Verdict, count: u64) {
        let Some(plies) = verdict.plies().map(|plies| plies as usize) else {
            self.draws += count;
            return;
        };
        if self.layers.len() <= plies {
            self.layers.resize(plies + 1, 0);
        }
        self.layers[plies] += count;
    }
}

impl Table {
    pub(super) fn verdict(&self, position: &Position) -> Option<Verdict> {
        Verdict::from_byte(self.bytes[self.layout.index(position)])
    }

    fn half(&self, to_move: Side) -> &[u8] {
        let length = self.layout.side_stride;
        &self.bytes[to_move as usize * length..][..length]
    }

    pub fn totals(&self, to_move: Side) -> Totals {
        let mut counts = [0_u64; 256];
        let blocks = self.half(to_move).chunks(self.layout.kings_stride);
        for (block, kings) in blocks.zip(KINGS.iter()) {
            let images = if is_symmetric(*kings) { 1 } else { 2 };
            for run in block.chunk_by(u8::eq) {
                counts[usize::from(run[0])] += images * run.len() as u64;
            }
        }
        let mut totals = Totals::default();
        for (byte, count) in (0..=u8::MAX).zip(counts) {
            if let Some(verdict) = Verdict::from_byte(byte).filter(|_| count > 0) {
                totals.add(verdict, count);
            }
        }
        totals
    }

    /// A position of each layer, with either side to move, from layer 0 up.
    pub fn examples(&self) -> Vec<Option<Position>> {
        let mut first = [None; 256];
        // The first numbers have every piece in a corner, which makes poor examples.
        let start = self.layout.side_stride / 8;
        for index in (start..self.bytes.len()).chain(0..start) {
            first[usize::from(self.bytes[index])].get_or_insert(index);
        }
        let mut examples = Vec::new();
        for (byte, index) in (0..=u8::MAX).zip(first) {
            let plies = Verdict::from_byte(byte).and_then(Verdict::plies);
            if let Some((plies, index)) = plies.zip(index) {
                examples.resize(plies as usize, None);
                examples.push(Some(self.layout.position(index)));
            }
        }
        examples
    }
}
