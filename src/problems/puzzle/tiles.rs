//! The two ways to store a board in a search.

/// Both forms order boards by their numbers.
pub(crate) trait Tiles: Clone + Eq + Ord + std::hash::Hash + Send + Sync + 'static {
    fn pack(tiles: &[u16]) -> Self;

    /// Calls `read` with the tiles of the first `cells` cells.
    fn unpacked<R>(&self, cells: usize, read: impl FnOnce(&[u16]) -> R) -> R;

    /// The blank's cell.
    fn blank(&self) -> usize;

    /// The board after the tile at `from` slides into `blank`.
    fn slid(&self, blank: usize, from: usize) -> Self;

    /// The board as one word, if it is stored as one.
    fn word(&self) -> Option<u64>;
}

const CELLS_A_WORD: usize = 16;
const TILE_MASK: u64 = 0xf;
const LOWEST_BIT_OF_EACH_CELL: u64 = 0x1111_1111_1111_1111;

/// Where a cell's four bits begin. The first cell is the highest.
#[inline(always)]
fn shift(cell: usize) -> usize {
    60 - 4 * cell
}

/// Up to 16 cells. Unused cells hold 15, so the one 0 is the blank.
impl Tiles for u64 {
    fn pack(tiles: &[u16]) -> Self {
        let tile = |cell: usize| tiles.get(cell).map_or(TILE_MASK, |tile| u64::from(*tile));
        (0..CELLS_A_WORD)
            .map(|cell| tile(cell) << shift(cell))
            .sum()
    }

    fn unpacked<R>(&self, cells: usize, read: impl FnOnce(&[u16]) -> R) -> R {
        let tiles: [u16; CELLS_A_WORD] =
            std::array::from_fn(|cell| (self >> shift(cell) & TILE_MASK) as u16);
        read(&tiles[..cells])
    }

    #[inline]
    fn blank(&self) -> usize {
        // When 1 is taken from every cell, the lowest to borrow is the blank.
        let newly_set = self.wrapping_sub(LOWEST_BIT_OF_EACH_CELL) & !self;
        let borrowed = newly_set & LOWEST_BIT_OF_EACH_CELL << 3;
        CELLS_A_WORD - 1 - borrowed.trailing_zeros() as usize / 4
    }

    #[inline]
    fn slid(&self, blank: usize, from: usize) -> Self {
        let tile = self >> shift(from) & TILE_MASK;
        self ^ (tile << shift(from)) ^ (tile << shift(blank))
    }

    fn word(&self) -> Option<u64> {
        Some(*self)
    }
}

impl Tiles for Box<[u16]> {
    fn pack(tiles: &[u16]) -> Self {
        tiles.into()
    }

    fn unpacked<R>(&self, _cells: usize, read: impl FnOnce(&[u16]) -> R) -> R {
        read(self)
    }

    fn blank(&self) -> usize {
        self.iter().position(|tile| *tile == 0).unwrap_or(0)
    }

    fn slid(&self, blank: usize, from: usize) -> Self {
        let mut tiles = self.clone();
        tiles.swap(blank, from);
        tiles
    }

    fn word(&self) -> Option<u64> {
        None
    }
}
