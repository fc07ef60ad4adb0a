//! Tables, worked out once, that turn the cells around an empty one into shapes.
//!
//! A *window* is the cells on both sides of that one along a line, at two bits each.

use super::shape::Shape;
use std::sync::OnceLock;

pub(super) const CELL_BITS: usize = 2;
const EMPTY: usize = 0b00;
/// X's stone. O's is the other bit.
const OWN: usize = 0b01;
pub(super) const WALL: u64 = 0b11;
/// The low bit of every cell.
pub(super) const LOW_BITS: u64 = 0x5555_5555_5555_5555;

pub(super) struct Patterns {
    /// How far along a line a stone's shape can depend.
    pub reach: usize,
    /// By window: X's shape, and O's in the high half.
    pub shapes: Vec<u8>,
}

impl Patterns {
    /// For a k of 4 or 5.
    pub fn get(k: usize, exact: bool) -> &'static Self {
        static KNOWN: [OnceLock<Patterns>; 4] = [const { OnceLock::new() }; 4];
        KNOWN[2 * (k % 2) + usize::from(exact)].get_or_init(|| Self::new(k, exact))
    }

    fn new(k: usize, exact: bool) -> Self {
        // Where a longer row does not win, one more cell shows whether it is too long.
        let reach = k - 1 + usize::from(exact);
        let windows = 1 << (2 * reach * CELL_BITS);
        let mut classifier = Classifier {
            k,
            exact,
            reach,
            known: vec![None; windows],
        };
        let both_shapes = |window| {
            let for_x = classifier.shape(window) as u8;
            let for_o = classifier.shape(with_colours_swapped(window)) as u8;
            for_x | for_o << Shape::BITS
        };
        Self {
            reach,
            shapes: (0..windows).map(both_shapes).collect(),
        }
    }
}

fn with_colours_swapped(window: usize) -> usize {
    let x_bits = window & LOW_BITS as usize;
    let o_bits = (window >> 1) & LOW_BITS as usize;
    x_bits << 1 | o_bits
}

/// Finds a window's shape from the shapes that one more stone would give.
struct Classifier {
    k: usize,
    exact: bool,
    reach: usize,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    /// The shape of an X between the low and the high half of `window`.
    #[inline]
    fn shape(&mut self, window: usize) -> Shape {
        if let Some(shape) = self.known[window] {
            return shape;
        }
        let shape = self.classify(window);
        self.known[window] = Some(shape);
        shape
    }

    fn classify(&mut self, window: usize) -> Shape {
        let content = |cell: usize| (window >> (CELL_BITS * cell)) & WALL as usize;
        let is_own = |cell: &usize| content(*cell) == OWN;
        let before = (0..self.reach).rev().take_while(is_own).count();
        let after = (self.reach..2 * self.reach).take_while(is_own).count();
        let length = before + 1 + after;
        if length > self.k && self.exact {
            return Shape::Dead;
        }
        if length >= self.k {
            return Shape::Five;
        }
        let mut ways = [0; Shape::ALL.len()];
        for cell in 0..2 * self.reach {
            if content(cell) == EMPTY {
                let next = self.shape(window | OWN << (CELL_BITS * cell));
                ways[next as usize] += 1;
            }
        }
        Shape::leading_to(&ways)
    }
}
