//! A number for each 8-puzzle board, so that an array can take the place of hashing.
//!
//! A board is a deal of its tiles into three rows, and an order within each row. Both are read
//! from small tables, which is quicker than counting smaller tiles for a Lehmer code.

/// The ways to deal nine tiles into three rows: 9! / (3! · 3! · 3!).
const DEALS: usize = 1680;
/// Two rows have six orders each. The last has three, since parity fixes the order of its two
/// greater tiles.
const ORDERS: usize = 6 * 6 * 3;
/// Half of 9!: the boards that can reach any one goal.
pub(super) const BOARDS: usize = DEALS * ORDERS;

/// A packed row has four bits for each of its three tiles.
const ROW_BITS: usize = 12;
/// A deal is written in base 3, with a digit for the row of each tile. The blank needs none.
const DEAL_CODES: usize = 3_usize.pow(8);
const PLACE_VALUES: [u16; 9] = [0, 1, 3, 9, 27, 81, 243, 729, 2187];

#[derive(Clone, Copy)]
struct Row {
    /// A 1 in the base-3 digit of each of its tiles.
    tiles: u16,
    /// Twice the column of its least tile, and one more if the other two descend.
    order: u8,
}

impl Row {
    const fn new(left: usize, middle: usize, right: usize) -> Self {
        let order = if left < middle && left < right {
            (middle > right) as u8
        } else if middle < right {
            2 + (left > right) as u8
        } else {
            4 + (left > middle) as u8
        };
        let tiles = PLACE_VALUES[left] + PLACE_VALUES[middle] + PLACE_VALUES[right];
        Self { tiles, order }
    }
}

/// By packed row.
static ROWS: [Row; 1 << ROW_BITS] = {
    let mut rows = [Row { tiles: 0, order: 0 }; 1 << ROW_BITS];
    let mut triple = 0;
    while triple < 9 * 9 * 9 {
        let (left, middle, right) = (triple / 81, triple / 9 % 9, triple % 9);
        rows[left << 8 | middle << 4 | right] = Row::new(left, middle, right);
        triple += 1;
    }
    rows
};

/// By code: how many deals have a lower one.
static DEAL_RANKS: [u16; DEAL_CODES] = {
    let mut ranks = [0; DEAL_CODES];
    let mut deals = 0;
    let mut code = 0;
    while code < DEAL_CODES {
        ranks[code] = deals;
        deals += is_deal(code) as u16;
        code += 1;
    }
    assert!(deals as usize == DEALS);
    ranks
};

/// Whether no row gets more than three tiles.
const fn is_deal(code: usize) -> bool {
    let mut in_row = [0; 3];
    let mut tile = 1;
    while tile < 9 {
        in_row[code / PLACE_VALUES[tile] as usize % 3] += 1;
        tile += 1;
    }
    in_row[0] <= 3 && in_row[1] <= 3 && in_row[2] <= 3
}

/// A number below [`BOARDS`] that no other board within reach of this packed one has.
#[inline(always)]
pub(super) fn rank(board: u64) -> usize {
    let row = |index| ROWS[(board << (ROW_BITS * index) >> (64 - ROW_BITS)) as usize];
    let (top, middle, bottom) = (row(0), row(1), row(2));
    let deal = DEAL_RANKS[usize::from(middle.tiles + 2 * bottom.tiles)];
    let order = (top.order * 6 + middle.order) * 3 + bottom.order / 2;
    usize::from(deal) * ORDERS + usize::from(order)
}

#[test]
fn the_boards_of_either_parity_take_each_rank_once() {
    use super::Tiles;
    let grid = crate::grid::Grid::new(3, 3);
    for tiles in [[1, 2, 3, 4, 5, 6, 7, 8, 0], [2, 1, 3, 4, 5, 6, 7, 8, 0]] {
        let mut by_rank = vec![None; BOARDS];
        let mut unranked = vec![u64::pack(&tiles)];
        while let Some(board) = unranked.pop() {
            if let Some(holder) = by_rank[rank(board)].replace(board) {
                assert_eq!(holder, board);
                continue;
            }
            let blank = board.blank();
            unranked.extend(grid.neighbours(blank).map(|from| board.slid(blank, from)));
        }
        assert!(!by_rank.contains(&None));
    }
}
