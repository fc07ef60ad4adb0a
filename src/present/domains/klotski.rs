//! A Klotski layout as rows of letters.

use crate::present::Block;
use crate::present::paths::{Wording, directions};
use crate::problems::klotski::{Layout, Move};
use crate::session::domains::klotski::KlotskiDomain;
use crate::text::joined;

impl Wording for KlotskiDomain {
    fn move_name(action: &Move) -> String {
        let route = action.route.iter().copied().map(directions::name);
        format!("{} {}", action.piece, joined(route, " "))
    }

    fn title(&self) -> String {
        phrase!("Klotski").into()
    }

    fn start_and_goal(&self) -> String {
        let square = self.layout.square();
        tr!(
            "From this layout, bring the 2×2 piece {square} to the bottom centre.",
            square
        )
    }

    fn statement(&self) -> Block {
        let rows = self.layout.letters.chunks(self.layout.grid.columns);
        Block::Code(joined(rows.map(String::from_iter), "\n"))
    }

    fn state_lines(layout: &Layout) -> Vec<String> {
        let rows = layout.letters.chunks(layout.grid.columns);
        rows.map(|row| joined(row, " ")).collect()
    }
}
