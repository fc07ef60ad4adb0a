//! Distances between cells, walls aside: the usual heuristics on a grid.

use crate::notation::named_enum;
use crate::search::Cost;

/// A cell: (row, column).
pub(crate) type Cell = (u16, u16);

named_enum! {
    pub(crate) enum Distance {
        Manhattan = "manhattan",
        Octile = "octile",
        Euclidean = "euclidean",
        Chebyshev = "chebyshev",
        Zero = "zero",
    }
}

impl Distance {
    #[inline(always)]
    pub(super) fn between(self, (row, column): Cell, (to_row, to_column): Cell) -> Cost {
        let down = u32::from(row.abs_diff(to_row));
        let across = u32::from(column.abs_diff(to_column));
        match self {
            Self::Manhattan => (down + across).into(),
            Self::Octile => octile(down, across),
            Self::Euclidean => {
                let straight_line = f64::from(down * down + across * across).sqrt();
                // √2 is rounded down, so the line could otherwise be longer than the diagonal.
                Cost::from_f64(straight_line).min(octile(down, across))
            }
            Self::Chebyshev => down.max(across).into(),
            Self::Zero => Cost::ZERO,
        }
    }
}

/// As many diagonal steps as fit, and the rest straight.
#[inline(always)]
fn octile(down: u32, across: u32) -> Cost {
    Cost::from(down.abs_diff(across)) + Cost::SQRT_2.times(down.min(across))
}
