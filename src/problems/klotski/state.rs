//! A position as three words of bits, one bit a cell.

/// At each piece's first cell, the three words spell its shape's number. Pieces of one shape are
/// thus interchangeable.
pub(crate) type State = [u64; SHAPE_BITS];

const SHAPE_BITS: usize = 3;
/// Shape number 0 stands for no piece.
pub(super) const MAX_SHAPES: usize = (1 << SHAPE_BITS) - 1;
pub(super) const NO_PIECES: State = [0; SHAPE_BITS];

/// The shape of the piece whose first cell is `cell`.
pub(super) fn shape_at(state: &State, cell: usize) -> usize {
    let mut shape = 0;
    for (bit, word) in state.iter().enumerate() {
        shape |= (((word >> cell) & 1) as usize) << bit;
    }
    shape
}

/// The first cells of the pieces of one shape.
pub(super) fn of_shape(state: &State, shape: usize) -> u64 {
    let mut cells = u64::MAX;
    for (bit, &word) in state.iter().enumerate() {
        let has_bit = (shape >> bit) & 1 == 1;
        cells &= if has_bit { word } else { !word };
    }
    cells
}

/// The first cells of all the pieces.
pub(super) fn first_cells(state: &State) -> u64 {
    state[0] | state[1] | state[2]
}

/// Adds a piece of `shape` at each of `cells`, or removes the one that is there.
pub(super) fn toggled(state: State, shape: usize, cells: u64) -> State {
    std::array::from_fn(|bit| state[bit] ^ (cells * ((shape >> bit) & 1) as u64))
}
